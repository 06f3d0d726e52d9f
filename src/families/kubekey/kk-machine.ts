import { text, texts } from '../../base/json.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { isKind, Resource } from '../../store/resource.js';
import { Machine } from '../cluster-api/machine.js';
import { labelledCluster } from '../cluster-api/names.js';
import { KK_INSTANCE, KK_MACHINE, reportedReady } from './names.js';

export class KKMachine extends Resource {
  readonly typename = 'KKMachine';
  readonly ready = reportedReady(this.status);
  readonly clusterRef = labelledCluster(this);

  get reportedPhase(): string | undefined {
    return text(this.status, 'phase') ?? text(this.status, 'instanceState');
  }

  get roles(): string[] {
    return texts(this.spec, 'roles');
  }

  get providerID(): string | undefined {
    return text(this.spec, 'providerID');
  }

  /** A providerID is kk:///CLUSTER/HOST, kk://CLUSTER/HOST or HOST, by shape. */
  get hostName(): string | undefined {
    return this.providerID?.split('/').at(-1);
  }

  get instanceRef(): Ref | undefined {
    return this.sibling(KK_INSTANCE, text(this.spec, 'instanceID'));
  }

  override get references(): (Ref | undefined)[] {
    return [this.instanceRef];
  }
}

export const kkMachinesByCluster = defineIndex('kkMachinesByCluster', KKMachine, ({ clusterRef }) => [
  clusterRef?.id,
]);

/** Those with no providerID yet are under the empty host name. */
export function keyOnHost({ source, namespace }: Resource, hostName = ''): string {
  return JSON.stringify([source, namespace, hostName]);
}

export const kkMachinesByHost = defineIndex('kkMachinesByHost', KKMachine, (machine) => [
  keyOnHost(machine, machine.hostName),
]);

export const machinesByKKMachine = defineIndex('machinesByKKMachine', Machine, ({ infrastructureRef }) =>
  infrastructureRef && isKind(infrastructureRef, KK_MACHINE) ? [infrastructureRef.id] : [],
);
