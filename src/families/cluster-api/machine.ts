import { parseHost } from '../../base/addresses.js';
import { at, items, text } from '../../base/json.js';
import { defineAddressIndex } from '../../model/address-index.js';
import type { NodeRole } from '../../model/cluster.js';
import { isUnready } from '../../model/conditions.js';
import { reportedPhase } from '../../model/status.js';
import { type Condition, conditionHolds, hasCondition } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex, listOf } from '../../store/indexes.js';
import { LEVELS, Resource } from '../../store/resource.js';
import {
  CLUSTER,
  CONTROL_PLANE_GROUP,
  DELETE_FIRST,
  labelledCluster,
  MACHINE_DEPLOYMENT,
  MACHINE_POOL,
  OUR_MARK,
} from './names.js';
import { ETCD_CLUSTER_LABEL, roleByLabels } from './roles.js';

export interface MachineAddress {
  readonly type: string;
  readonly address: string;
}

export class Machine extends Resource {
  readonly typename = 'Machine';
  readonly phase = reportedPhase(this);
  readonly ready = readinessOf(this);
  readonly role = roleOf(this);
  readonly version = text(this.status, 'nodeInfo', 'kubeletVersion');
  readonly clusterRef = this.sibling(CLUSTER, text(this.spec, 'clusterName')) ?? labelledCluster(this);

  get desiredVersion(): string | undefined {
    return text(this.spec, 'version');
  }

  get providerID(): string | undefined {
    return text(this.spec, 'providerID');
  }

  get failureDomain(): string | undefined {
    return text(this.status, 'failureDomain') ?? text(this.spec, 'failureDomain');
  }

  get nodeName(): string | undefined {
    return text(this.status, 'nodeRef', 'name');
  }

  /** It has become a node. That stays so after the node has died. */
  get joined(): boolean {
    return (this.nodeName ?? this.version) !== undefined;
  }

  /** It is up, and nothing says otherwise. */
  get running(): boolean {
    return !this.deleting && (this.ready ?? (this.joined && !isUnready(this)));
  }

  /** `removeMachine` has chosen it, and its pool will delete it. */
  get removalRequested(): boolean {
    return this.annotations[DELETE_FIRST] === OUR_MARK;
  }

  get addresses(): MachineAddress[] {
    return items(this.status, 'addresses').flatMap((entry) => {
      const address = text(entry, 'address');
      return address ? { type: text(entry, 'type') ?? '', address } : [];
    });
  }

  get infrastructureRef(): Ref | undefined {
    return this.readRef(at(this.spec, 'infrastructureRef'));
  }

  get bootstrapRef(): Ref | undefined {
    return this.readRef(at(this.spec, 'bootstrap', 'configRef'));
  }

  override expects({ type }: Condition): boolean {
    return ETCD_CLUSTER_LABEL in this.labels && type.startsWith('Node');
  }

  override get level(): number {
    return LEVELS.machine;
  }

  override get references(): (Ref | undefined)[] {
    return [this.clusterRef, this.infrastructureRef, this.bootstrapRef];
  }
}

/** In v1beta1 the Ready condition leaves out the node's health, which is Unknown once the node is off. */
function readinessOf({ status, labels }: Resource): boolean | undefined {
  const ready = conditionHolds(status, 'Ready');
  if (ETCD_CLUSTER_LABEL in labels || !hasCondition(status, 'NodeHealthy')) return ready;
  const node = conditionHolds(status, 'NodeHealthy');
  return node === false || (node === undefined && ready) ? false : ready;
}

function roleOf({ labels, ownerRefs }: Resource): NodeRole {
  return ownerRefs.some(({ group }) => group === CONTROL_PLANE_GROUP)
    ? 'CONTROL_PLANE'
    : roleByLabels(labels);
}

export const allMachines = listOf('machines', Machine);
export const machinesByCluster = defineIndex('machinesByCluster', Machine, ({ clusterRef }) => [
  clusterRef?.id,
]);

/** A provider may report an address with the length of its prefix, or with its zone. */
export const machineAddresses = defineAddressIndex('machineAddresses', Machine, {
  use: 'MACHINE',
  addressesOf: ({ addresses }) => addresses.map(({ address }) => parseHost(address.replace(/[/%].*/s, ''))),
});

/** By the id of the pool that their labels name. A control plane's are under its cluster's id. */
export const machinesByPoolLabel = defineIndex('machinesByPoolLabel', Machine, (machine) => [
  labelledPool(machine)?.id ?? (machine.role === 'CONTROL_PLANE' ? machine.clusterRef?.id : undefined),
]);

export function labelledPool(machine: Machine): Ref | undefined {
  const { labels } = machine;
  return (
    machine.sibling(MACHINE_DEPLOYMENT, labels['cluster.x-k8s.io/deployment-name']) ??
    machine.sibling(MACHINE_POOL, labels['cluster.x-k8s.io/pool-name'])
  );
}
