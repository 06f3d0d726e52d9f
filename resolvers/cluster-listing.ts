import { allClusters, type Cluster, versionOf } from '../src/model/cluster.js';
import { versionKey } from '../src/model/versions.js';
import { type Health, healthOfCluster } from '../src/problems/health.js';
import { type ClusterFilter, clusterTests, given, type Optional, type Test } from '../src/view/filters.js';
import { COMMON_ORDERS, type Listing } from '../src/view/listings.js';
import { select } from '../src/view/lists.js';
import type { View } from '../src/view/view.js';

export type ClusterListFilter = ClusterFilter & Optional<{ healths: readonly Health[] }>;

export const clusters: Listing<Cluster, ClusterListFilter> = {
  index: allClusters,
  orders: { ...COMMON_ORDERS, PHASE: ({ phase }) => phase },
  derivedOrders: { VERSION: (cluster, graph) => versionKey(versionOf(graph, cluster)) },
  // Health comes last, since it costs most.
  tests: (filter) => [
    ...clusterTests(filter),
    ...given(filter.healths && new Set(filter.healths), hasHealth),
  ],
  models: ({ types }, { clusterTypes }) =>
    types ? clusterTypes.filter(({ name }) => types.includes(name)).map(({ model }) => model) : undefined,
};

/** As `select`, but it pauses for other callers, because the health of a whole fleet takes long to work out. */
export async function selectClusters(
  view: View,
  filter: ClusterListFilter | null | undefined,
): Promise<readonly Cluster[]> {
  const selected = await view.settle(() => [...select(view, clusters, { ...filter, healths: null })]);
  if (!filter?.healths) return selected;
  const test = hasHealth(new Set(filter.healths));
  const kept = await view.mapInTurns(
    selected,
    () => (cluster) => (test(cluster, view.graph) ? [cluster] : []),
  );
  return kept.flat();
}

function hasHealth(wanted: ReadonlySet<Health>): Test<Cluster> {
  return (cluster, graph) => wanted.has(healthOfCluster(graph, cluster));
}
