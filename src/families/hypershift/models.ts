import { at, int, items, text, time } from '../../base/json.js';
import { type Autoscaling, Cluster, type Hardware, type NodeCount } from '../../model/cluster.js';
import { readEndpoint } from '../../model/endpoints.js';
import type { Graph } from '../../model/graph.js';
import { NodeGroup } from '../../model/node-group.js';
import type { Phase } from '../../model/status.js';
import { lowestVersion } from '../../model/versions.js';
import { type Condition, conditionHolds } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex, EVERY } from '../../store/indexes.js';
import { type GroupKind, Resource } from '../../store/resource.js';
import { readHardware } from '../cluster-api/hardware.js';
import type { HardwarePaths } from '../cluster-api/providers.js';
import { CLUSTER } from '../cluster-api/names.js';

export const HYPERSHIFT_GROUP = 'hypershift.openshift.io';
export const HOSTED_CLUSTER: GroupKind = { group: HYPERSHIFT_GROUP, kind: 'HostedCluster' };
export const NODE_POOL: GroupKind = { group: HYPERSHIFT_GROUP, kind: 'NodePool' };

/** `pausedUntil` is a boolean in text, or the time at which the pause ends. */
export function isPaused({ spec }: Resource, graph?: Graph): boolean {
  const end = Date.parse(time(spec, 'pausedUntil') ?? '');
  if (Number.isNaN(end)) return /^true$/i.test(text(spec, 'pausedUntil') ?? '');
  return graph ? !graph.hasReached(end) : Date.now() < end;
}

/** An OpenShift cluster whose control plane runs as pods of the management cluster. */
export class HostedCluster extends Cluster {
  readonly typename = 'HostedCluster';
  readonly ready = conditionHolds(this.status, 'Available');
  readonly endpoint = readEndpoint(at(this.status, 'controlPlaneEndpoint'));
  readonly provider = providerOf(text(this.spec, 'platform', 'type'));

  /** HyperShift has no phases. It reports the endpoint once the infrastructure exists. */
  get phase(): Phase {
    if (this.deleting) return 'DELETING';
    if (this.endpoint !== undefined || this.ready) return 'PROVISIONED';
    return this.conditions.length > 0 ? 'PROVISIONING' : 'PENDING';
  }

  get paused(): boolean {
    return isPaused(this);
  }

  /** These tell whether another release is on offer, or may be taken, and not how the cluster is. */
  override expects({ type }: Condition): boolean {
    return /^(ClusterVersion(Upgradeable|RetrievedUpdates)|ReconciliationActive|ClusterSize\w+)$/.test(type);
  }

  get releaseImage(): string | undefined {
    return text(this.spec, 'release', 'image');
  }

  /** The rollouts of releases, newest first. */
  get history(): unknown[] {
    return items(this.status, 'version', 'history');
  }

  /** The last release that was rolled out in full. Until there is one, the release that is being installed. */
  get releaseVersion(): string | undefined {
    const completed = this.history.find((rollout) => text(rollout, 'state') === 'Completed');
    return text(completed, 'version') ?? text(this.status, 'version', 'desired', 'version');
  }

  /** Where HyperShift makes its Cluster API cluster. No owner crosses the namespaces. */
  get innerRef(): Ref | undefined {
    const namespace = `${this.namespace ?? ''}-${this.name.replaceAll('.', '-')}`;
    return this.sibling(CLUSTER, text(this.spec, 'infraID'), namespace);
  }
}

function providerOf(platform: string | undefined): string | undefined {
  return platform === 'None' ? undefined : platform?.toLowerCase();
}

const PLATFORMS: HardwarePaths = {
  instanceType: ['aws.instanceType', 'azure.vmSize'],
  image: [
    'aws.ami',
    'azure.image.imageID',
    ['publisher', 'offer', 'sku', 'version'].map((part) => `azure.image.azureMarketplace.${part}`),
  ],
  diskGiB: ['aws.rootVolume.size', 'azure.osDisk.sizeGiB'],
};

/** HyperShift's NodePool object. The graph's NodePool is made from it. */
export class HostedNodePool extends NodeGroup {
  readonly clusterRef = this.sibling(HOSTED_CLUSTER, text(this.spec, 'clusterName'));

  override get ready(): boolean | undefined {
    return conditionHolds(this.status, 'Ready');
  }

  get hardware(): Hardware {
    return readHardware(at(this.spec, 'platform'), PLATFORMS);
  }

  get autoscaled(): boolean {
    return at(this.spec, 'autoScaling') != null;
  }

  get autoscaling(): Autoscaling | undefined {
    const [min, max] = ['min', 'max'].map((end) => int(this.spec, 'autoScaling', end));
    return min === undefined || max === undefined ? undefined : { min, max };
  }

  get nodeCount(): NodeCount {
    const groups = this.nodeGroups;
    const ready = groups.reduce((sum: number, group) => sum + (int(group, 'readyNodeCount') ?? 0), 0);
    return {
      desired: this.autoscaled ? undefined : (int(this.spec, 'replicas') ?? 0),
      current: int(this.status, 'replicas'),
      ready: groups.length > 0 ? int(ready) : undefined,
    };
  }

  /** The lowest version of its kubelets. `status.version` is an OpenShift release, and no Kubernetes version. */
  get version(): string | undefined {
    return lowestVersion(this.nodeGroups.map((group) => text(group, 'kubeletVersion')));
  }

  private get nodeGroups(): unknown[] {
    return items(this.status, 'nodesInfo', 'nodeVersions');
  }
}

/** Every pool, and each by its cluster. */
export const hostedNodePools = defineIndex('hostedNodePools', HostedNodePool, ({ clusterRef }) => [
  EVERY,
  clusterRef?.id,
]);
