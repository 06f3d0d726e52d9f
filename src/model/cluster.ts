import { int } from '../base/json.js';
import { encodePart, type Ref } from '../store/ids.js';
import { listOf } from '../store/indexes.js';
import { LEVELS, Resource } from '../store/resource.js';
import type { Graph } from './graph.js';
import type { Phase } from './status.js';

export type NodeRole = 'CONTROL_PLANE' | 'WORKER' | 'ETCD';

export interface NodeCount {
  readonly desired?: number | undefined;
  readonly current?: number | undefined;
  readonly ready?: number | undefined;
  readonly upToDate?: number | undefined;
}

/** What the clusters of every family have. */
export abstract class Cluster extends Resource {
  abstract readonly phase: Phase;
  abstract readonly paused: boolean;
  abstract readonly provider: string | undefined;
  abstract readonly endpoint: string | undefined;

  override get level(): number {
    return LEVELS.cluster;
  }
}

export const allClusters = listOf('clusters', Cluster);

export const POOL_CATEGORIES = ['control-plane', 'deployments', 'machine-pools', 'worker-pools'] as const;
export type PoolCategory = (typeof POOL_CATEGORIES)[number];

export interface MachineSize {
  readonly cpuCores: number | undefined;
  readonly memoryGb: number | undefined;
  readonly diskGb: number | undefined;
}

/** What a provider states of a machine. */
export interface Hardware {
  readonly machineSize: MachineSize | undefined;
  readonly instanceType: string | undefined;
  readonly image: string | undefined;
}

export interface Autoscaling {
  readonly min: number;
  readonly max: number;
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
  readonly autoscaling?: Autoscaling | undefined;
  /** Its worker class, in a topology. */
  readonly class?: string | undefined;
  /** Those that it gives its machines. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Its spec is an entry in the cluster's. */
  readonly inCluster: boolean;
  /** That entry, for its family to read. */
  readonly entry?: unknown;
  /** The object that holds its spec, which scaling it writes to. Undefined where that cannot be known. */
  readonly specRef: Ref | undefined;
  /** Of that object. */
  readonly resourceVersion: string | undefined;
  /** The object behind it, once that exists and if the caller may see it. */
  readonly resource?: Resource | undefined;
  readonly machineSize?: MachineSize;
  /** The list of its overrides, as its cluster's redacted topology has it. */
  readonly overrides?: unknown;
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

export function versionOf(graph: Graph, cluster: Cluster): string | undefined {
  return graph.registry.clusterTypeOf(cluster).version?.(graph, cluster);
}

export function desiredVersionOf(graph: Graph, cluster: Cluster): string | undefined {
  return graph.registry.clusterTypeOf(cluster).desiredVersion?.(graph, cluster);
}

export function nodePoolsOf(graph: Graph, cluster: Cluster): NodePool[] {
  return graph.registry.clusterTypeOf(cluster).pools?.find(graph, cluster, cluster, 'list') ?? [];
}

export function nodeCountOf(graph: Graph, cluster: Cluster): NodeCount | undefined {
  const type = graph.registry.clusterTypeOf(cluster);
  if (type.nodeCount) return type.nodeCount(graph, cluster);
  return sumCounts(nodePoolsOf(graph.lenient, cluster).map(({ nodeCount }) => nodeCount));
}
