import { at, flag, int, items, text } from '../../base/json.js';
import { conditionHolds, hasCondition } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import type { NodeCount } from '../cluster.js';
import { GenericResource } from '../generic.js';
import { lowestVersion } from '../versions.js';
import { CLUSTER, hasOldStatus, labelledCluster, MACHINE_POOL } from './names.js';

/** An object that keeps a number of machines at a version. */
export abstract class MachineGroup extends GenericResource {
  abstract readonly desiredVersion: string | undefined;

  get nodeCount(): NodeCount {
    const { status } = this;
    const desired = int(this.spec, 'replicas');
    const current = int(status, 'replicas');
    // Once the controller has reported, a counter that it left out is zero. A managed control plane has none.
    const counted = current !== undefined || (desired !== undefined && this.observedGeneration !== undefined);
    const zero = counted ? 0 : undefined;
    const upToDate =
      int(status, 'v1beta2', 'upToDateReplicas') ??
      int(status, 'upToDateReplicas') ??
      int(status, 'updatedReplicas');
    return {
      desired,
      current: current ?? zero,
      ready: int(status, 'v1beta2', 'readyReplicas') ?? int(status, 'readyReplicas') ?? zero,
      // Not every provider of machine pools counts this.
      upToDate: upToDate ?? (this.kind === MACHINE_POOL.kind ? undefined : zero),
    };
  }

  get observedGeneration(): number | undefined {
    return int(this.status, 'observedGeneration');
  }

  /** The lowest version that its machines run, where its status says. */
  get version(): string | undefined {
    const versions = items(this.status, 'versions').map((entry) => text(entry, 'version'));
    return lowestVersion(versions) ?? text(this.status, 'version');
  }
}

/** Any provider's control plane. */
export class ControlPlane extends MachineGroup {
  override get ready(): boolean | undefined {
    const { status } = this;
    // In v1beta1, Available only says that the control plane was once initialised.
    if (!hasOldStatus(this) && hasCondition(status, 'Available')) return conditionHolds(status, 'Available');
    return flag(status, 'ready') ?? conditionHolds(status, 'Ready');
  }

  get desiredVersion(): string | undefined {
    return text(this.spec, 'version');
  }

  override get references(): (Ref | undefined)[] {
    const machine = at(this.spec, 'machineTemplate');
    return [this.readRef(at(machine, 'spec', 'infrastructureRef') ?? at(machine, 'infrastructureRef'))];
  }
}

/** A MachineDeployment or a MachinePool. */
export class WorkerGroup extends MachineGroup {
  readonly clusterRef = this.sibling(CLUSTER, text(this.spec, 'clusterName')) ?? labelledCluster(this);

  override get ready(): boolean | undefined {
    const [first, second] = hasOldStatus(this)
      ? (['Ready', 'Available'] as const)
      : (['Available', 'Ready'] as const);
    return conditionHolds(this.status, hasCondition(this.status, first) ? first : second);
  }

  get desiredVersion(): string | undefined {
    return text(this.spec, 'template', 'spec', 'version');
  }

  /** The name of the entry in its cluster's topology that it was made from. */
  get topologyName(): string | undefined {
    const label = this.kind === MACHINE_POOL.kind ? 'pool-name' : 'deployment-name';
    return text(this.labels, `topology.cluster.x-k8s.io/${label}`);
  }

  override get references(): (Ref | undefined)[] {
    const machine = at(this.spec, 'template', 'spec');
    return [
      this.clusterRef,
      this.readRef(at(machine, 'infrastructureRef')),
      this.readRef(at(machine, 'bootstrap', 'configRef')),
    ];
  }
}

export const workerGroupsByCluster = defineIndex('workerGroupsByCluster', WorkerGroup, ({ clusterRef }) => [
  clusterRef?.id,
]);
