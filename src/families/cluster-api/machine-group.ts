import { at, flag, int, items, text, time } from '../../base/json.js';
import type { NodeCount, NodeRole } from '../../model/cluster.js';
import { GenericResource } from '../../model/generic.js';
import { NodeGroup } from '../../model/node-group.js';
import { lowestVersion } from '../../model/versions.js';
import { type Condition, conditionHolds, hasCondition } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { CLUSTER, hasOldStatus, labelledCluster, MACHINE_POOL } from './names.js';
import { roleByLabels } from './roles.js';

/** Where pools, and the control planes of each provider and version, name the template of their machines. */
export const MACHINE_TEMPLATE_PATHS = [
  ['spec', 'template', 'spec', 'infrastructureRef'],
  ['spec', 'machineTemplate', 'spec', 'infrastructureRef'],
  ['spec', 'machineTemplate', 'infrastructureRef'],
  ['spec', 'infrastructureRef'],
  ['spec', 'infrastructureTemplate'],
];

/** The kinds that are known to count their up-to-date machines. Talos and many providers of machine pools do not. */
const COUNTS_UPDATES = /^(MachineDeployment|(Kubeadm|RKE2|KThrees)ControlPlane)$/;

/** An object that keeps a number of machines at a version. */
export abstract class MachineGroup extends NodeGroup {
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
      upToDate: upToDate ?? (COUNTS_UPDATES.test(this.kind) ? zero : undefined),
    };
  }

  get observedGeneration(): number | undefined {
    return int(this.status, 'observedGeneration');
  }

  /** A MachinePool names its provider's pool in that place, and a hosted control plane names nothing. */
  get machineTemplateRef(): Ref | undefined {
    return MACHINE_TEMPLATE_PATHS.map((path) => this.readRef(at(this.manifest, ...path))).find((ref) =>
      ref?.kind.endsWith('Template'),
    );
  }

  /** The part of its spec that describes each machine. */
  get machineTemplate(): unknown {
    return at(this.spec, 'template') ?? at(this.spec, 'machineTemplate');
  }

  /** From this time on, the machines that are older than it are replaced. */
  get rolloutAfter(): string | undefined {
    return time(this.spec, 'rollout', 'after') ?? time(this.spec, 'rolloutAfter');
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
    // k3s calls its API v1beta2, and still has the flags of the old contract.
    const flagged = flag(status, 'ready');
    const isOld = hasOldStatus(this) || (flagged ?? flag(status, 'initialized')) !== undefined;
    if (!isOld && hasCondition(status, 'Available')) return conditionHolds(status, 'Available');
    // In the old contract, the flag and Available both stay set when every node, or a managed service, has failed.
    const { current = 0, ready } = this.nodeCount;
    const hasFailed = this.conditions.some(({ type, severity }) => type === 'Ready' && severity === 'Error');
    if (current > 0 ? ready === 0 : hasFailed) return false;
    return flagged ?? conditionHolds(status, 'Ready');
  }

  /** RKE2's first API and Rancher each have it in a place of their own. */
  get desiredVersion(): string | undefined {
    const { spec } = this;
    return text(spec, 'version') ?? text(spec, 'agentConfig', 'version') ?? text(spec, 'kubernetesVersion');
  }

  /** It cannot inspect an etcd that is not its own. */
  override expects({ type, status }: Condition): boolean {
    return type === 'EtcdClusterHealthy' && status === 'UNKNOWN' && this.hasExternalEtcd;
  }

  /** Only kubeadm's is known to have it. Any other is taken to run etcd on its own machines. */
  get hasExternalEtcd(): boolean {
    return at(this.spec, 'kubeadmConfigSpec', 'clusterConfiguration', 'etcd', 'external') != null;
  }

  /** Its provider runs it, and it has no size to set. Kubeadm's has one even where it does not state it. */
  get isHosted(): boolean {
    return this.kind !== 'KubeadmControlPlane' && this.nodeCount.desired === undefined;
  }

  override get references(): (Ref | undefined)[] {
    return [this.machineTemplateRef];
  }
}

/** A MachineDeployment or a MachinePool. */
export class WorkerGroup extends MachineGroup {
  readonly clusterRef = this.sibling(CLUSTER, text(this.spec, 'clusterName')) ?? labelledCluster(this);

  override get ready(): boolean | undefined {
    const [first, second] = hasOldStatus(this)
      ? (['Ready', 'Available'] as const)
      : (['Available', 'Ready'] as const);
    const type = [first, second].find((summary) => hasCondition(this.status, summary));
    // A MachinePool of v1beta2 has neither.
    return type
      ? conditionHolds(this.status, type)
      : conditionHolds(at(this.status, 'deprecated', 'v1beta1'), 'Ready');
  }

  /** Rancher makes its control planes and etcd of MachineDeployments. */
  get role(): NodeRole {
    return roleByLabels(at(this.spec, 'template', 'metadata', 'labels'));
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

export class MachineSet extends GenericResource {
  /** One that a rollout has emptied keeps the conditions that it had last. */
  override expects(): boolean {
    return int(this.spec, 'replicas') === 0;
  }
}

export const workerGroupsByCluster = defineIndex('workerGroupsByCluster', WorkerGroup, ({ clusterRef }) => [
  clusterRef?.id,
]);
