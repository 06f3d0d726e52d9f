import { int } from '../base/json.js';
import { encodePart, type Ref } from '../store/ids.js';
import { listOf } from '../store/indexes.js';
import { Resource } from '../store/resource.js';
import type { Graph, ReadVerb } from './graph.js';
import type { Phase } from './status.js';

export const CLUSTER_TYPES = ['CLUSTER_API', 'KARMADA', 'PROVISIONER'] as const;
export type ClusterType = (typeof CLUSTER_TYPES)[number];

export type NodeRole = 'CONTROL_PLANE' | 'WORKER';

export interface NodeCount {
  readonly desired?: number | undefined;
  readonly current?: number | undefined;
  readonly ready?: number | undefined;
  readonly upToDate?: number | undefined;
}

/** What the clusters of every family have. */
export abstract class Cluster extends Resource {
  abstract readonly type: ClusterType;
  abstract readonly phase: Phase;
  abstract readonly paused: boolean;
  abstract readonly provider: string | undefined;
  abstract readonly endpoint: string | undefined;
}

export const allClusters = listOf('clusters', Cluster);

/** How one family works out the values of a cluster that can depend on other objects. */
export interface ClusterRules<T extends Cluster = Cluster> {
  version(graph: Graph, cluster: T): string | undefined;
  desiredVersion(graph: Graph, cluster: T): string | undefined;
  settled(graph: Graph, cluster: T): boolean | undefined;
  nodeCount(graph: Graph, cluster: T): NodeCount | undefined;
  nodePools(graph: Graph, cluster: T, verb?: ReadVerb): NodePool[];
}

export const POOL_CATEGORIES = ['control-plane', 'deployments', 'machine-pools', 'worker-pools'] as const;
export type PoolCategory = (typeof POOL_CATEGORIES)[number];

export interface MachineSize {
  readonly cpuCores: number | undefined;
  readonly memoryGb: number | undefined;
  readonly diskGb: number | undefined;
}

export interface NodePool {
  readonly typename: 'NodePool';
  readonly id: string;
  readonly category: PoolCategory;
  readonly name: string;
  readonly role: NodeRole;
  readonly clusterRef: Ref;
  readonly nodeCount: NodeCount;
  readonly desiredVersion: string | undefined;
  readonly autoscaled: boolean;
  /** Its spec is an entry in the cluster's, so the cluster is what scaling it writes to. */
  readonly inCluster: boolean;
  readonly resourceVersion: string | undefined;
  /** The control plane, MachineDeployment or MachinePool, once it exists and if the caller may see it. */
  readonly resource?: Resource | undefined;
  readonly machineSize?: MachineSize;
}

/** Gives each pool its id. Nothing upstream keeps names unique, so a repeat gets ~2, ~3 and so on. */
export function identifyPools(pools: readonly Omit<NodePool, 'id' | 'typename'>[]): NodePool[] {
  const pathOf = ({ category, name }: (typeof pools)[number]): string =>
    category === 'control-plane' ? category : `${category}/${encodePart(name)}`;
  const taken = new Map(pools.map((pool) => [pathOf(pool), 0]));
  return pools.map((pool) => {
    const path = pathOf(pool);
    let count = (taken.get(path) ?? 0) + 1;
    // Another pool's own name may end that way.
    while (count > 1 && taken.has(`${path}~${count}`)) count++;
    taken.set(path, count);
    return {
      ...pool,
      typename: 'NodePool',
      id: `${pool.clusterRef.id}/${path}${count > 1 ? `~${count}` : ''}`,
    };
  });
}

/** A sum is unknown where no part states it. */
export function sumCounts(counts: readonly NodeCount[]): NodeCount | undefined {
  const sum = (field: keyof NodeCount): number | undefined => {
    const known = counts.flatMap((count) => count[field] ?? []);
    return known.length === 0 ? undefined : int(known.reduce((a, b) => a + b));
  };
  if (counts.length === 0) return undefined;
  return { desired: sum('desired'), current: sum('current'), ready: sum('ready'), upToDate: sum('upToDate') };
}
