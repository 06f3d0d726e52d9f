import { at, entries, flag, items, text, texts, time } from '../../base/json.js';
import { Cluster } from '../../model/cluster.js';
import { withScheme } from '../../model/endpoints.js';
import type { Phase } from '../../model/status.js';
import { conditionHolds, hasCondition } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { type GroupKind, SECRET } from '../../store/resource.js';
import { parseQuantity, type Quantity } from './quantity.js';

export const MEMBER: GroupKind = { group: 'cluster.karmada.io', kind: 'Cluster' };
export const CORDON_TAINT = { key: 'cluster.karmada.io/unschedulable', effect: 'NoSchedule' } as const;

export interface Taint {
  readonly key: string;
  readonly value: string | undefined;
  readonly effect: string;
  readonly timeAdded: string | undefined;
}

export interface APIEnablement {
  readonly groupVersion: string;
  readonly resources: string[];
}

export interface ResourceUsage {
  readonly name: string;
  readonly allocatable: Quantity | undefined;
  readonly used: Quantity | undefined;
}

/** Reads both the CRD of 2021 and today's aggregated API, which share an apiVersion. */
export class KarmadaCluster extends Cluster {
  readonly typename = 'KarmadaCluster';
  readonly paused = false;
  readonly ready = conditionHolds(this.status, 'Ready');
  readonly provider = text(this.spec, 'provider');
  /** Karmada has no phases. A member has joined once anything is reported of its health. */
  readonly phase: Phase = this.deleting
    ? 'DELETING'
    : hasCondition(this.status, 'Ready')
      ? 'PROVISIONED'
      : 'PENDING';

  get endpoint(): string | undefined {
    const endpoint = text(this.spec, 'apiEndpoint');
    return endpoint && withScheme(endpoint);
  }

  get syncMode(): 'PUSH' | 'PULL' | undefined {
    const mode = text(this.spec, 'syncMode');
    return mode === 'Push' ? 'PUSH' : mode === 'Pull' ? 'PULL' : undefined;
  }

  get region(): string | undefined {
    return text(this.spec, 'region');
  }

  get zones(): string[] {
    const zone = text(this.spec, 'zone');
    return [...new Set([...texts(this.spec, 'zones'), ...(zone ? [zone] : [])])];
  }

  get taints(): Taint[] {
    return items(this.spec, 'taints').map((taint) => ({
      key: text(taint, 'key') ?? '',
      value: text(taint, 'value'),
      effect: text(taint, 'effect') ?? '',
      timeAdded: time(taint, 'timeAdded'),
    }));
  }

  get cordoned(): boolean {
    return this.taints.some(({ key, effect }) => key === CORDON_TAINT.key && effect === CORDON_TAINT.effect);
  }

  get proxyURL(): string | undefined {
    return text(this.spec, 'proxyURL');
  }

  get insecureSkipTLSVerification(): boolean {
    return flag(this.spec, 'insecureSkipTLSVerification') ?? false;
  }

  get secretRef(): Ref | undefined {
    return this.readRef(at(this.spec, 'secretRef'), SECRET);
  }

  get apiEnablements(): APIEnablement[] {
    return items(this.status, 'apiEnablements').map((enablement) => ({
      groupVersion: text(enablement, 'groupVersion') ?? '',
      resources: items(enablement, 'resources').flatMap((entry) => text(entry) ?? text(entry, 'name') ?? []),
    }));
  }

  get resources(): ResourceUsage[] {
    const today = at(this.status, 'resourceSummary');
    const before = at(this.status, 'nodeSummary');
    const allocatable = quantities(at(today, 'allocatable') ?? at(before, 'allocatable'));
    const used = quantities(at(today, 'allocated') ?? at(before, 'used'));
    const names = [...new Set([...allocatable.keys(), ...used.keys()])].sort();
    return names.map((name) => ({ name, allocatable: allocatable.get(name), used: used.get(name) }));
  }
}

function quantities(list: unknown): Map<string, Quantity> {
  return new Map(
    entries(list).flatMap(([name, amount]) =>
      typeof amount === 'string' || typeof amount === 'number' ? [[name, parseQuantity(String(amount))]] : [],
    ),
  );
}
