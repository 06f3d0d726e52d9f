import { at, text } from '../../base/json.js';
import { readEndpoint } from '../../model/endpoints.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex, listOf } from '../../store/indexes.js';
import { isKind, Resource } from '../../store/resource.js';
import { CLUSTER, labelledCluster } from '../cluster-api/names.js';
import { CONFIG, DEFAULT_GROUPS, INVENTORY, PIPELINE, reportedReady } from './names.js';

/** Four shapes share one apiVersion. Each is known by where it keeps its hosts. */
export class KKCluster extends Resource {
  readonly typename = 'KKCluster';
  readonly ready = reportedReady(this.status);
  /** As it says itself, which it does once Cluster API has adopted it. */
  readonly clusterRef =
    this.sibling(CLUSTER, this.ownerRefs.find((owner) => isKind(owner, CLUSTER))?.name) ??
    labelledCluster(this);

  /** v3 lists `nodes`; the shapes of 2024 refer to an Inventory; today's has its `inventory` inline. */
  get hostsIn(): 'nodes' | 'inventoryRef' | 'inventory' {
    return at(this.spec, 'nodes') ? 'nodes' : at(this.spec, 'inventory') ? 'inventory' : 'inventoryRef';
  }

  get reportedPhase(): string | undefined {
    return text(this.status, 'phase');
  }

  get distribution(): string | undefined {
    return text(this.spec, 'distribution');
  }

  get nodeSelectorMode(): string | undefined {
    return text(this.spec, 'nodeSelectorMode');
  }

  get controlPlaneEndpoint(): string | undefined {
    return readEndpoint(at(this.spec, 'controlPlaneEndpoint'));
  }

  get loadBalancerHost(): string | undefined {
    return text(this.spec, 'controlPlaneLoadBalancer', 'host');
  }

  get clusterGroupName(): string | undefined {
    return this.groupName('cluster', 'cluster');
  }

  get controlPlaneGroupName(): string | undefined {
    return this.groupName('controlPlane', 'control-plane');
  }

  get workerGroupName(): string | undefined {
    return this.groupName('worker', 'worker');
  }

  get configRef(): Ref | undefined {
    return this.readRef(at(this.spec, 'configRef') ?? at(this.spec, 'pipelineTemplate', 'configRef'), CONFIG);
  }

  /** Where the hosts are inline, the controller makes an Inventory and names it as the Cluster. */
  get inventoryRef(): Ref | undefined {
    if (this.hostsIn === 'inventory') return this.sibling(INVENTORY, this.clusterRef?.name ?? this.name);
    const reference = at(this.spec, 'inventoryRef') ?? at(this.spec, 'pipelineTemplate', 'inventoryRef');
    return this.readRef(reference, INVENTORY);
  }

  get pipelineRef(): Ref | undefined {
    return this.readRef(at(this.spec, 'pipelineRef'), PIPELINE);
  }

  override get references(): (Ref | undefined)[] {
    return [this.configRef, this.inventoryRef, this.pipelineRef];
  }

  private groupName(group: keyof typeof DEFAULT_GROUPS, annotated: string): string | undefined {
    if (this.hostsIn === 'nodes') return undefined;
    return (
      text(this.spec, `${group}GroupName`) ??
      text(this.annotations, `capkk.kubekey.kubesphere.io/${annotated}-group-name`) ??
      DEFAULT_GROUPS[group]
    );
  }
}

export const allKKClusters = listOf('kkClusters', KKCluster);
export const kkClustersByCluster = defineIndex('kkClustersByCluster', KKCluster, ({ clusterRef }) => [
  clusterRef?.id,
]);
