import { allClusters, type Cluster, versionOf } from '../src/model/cluster.js';
import { versionKey } from '../src/model/versions.js';
import { type Health, healthOfCluster } from '../src/problems/health.js';
import { type ClusterFilter, clusterTests, given, type Optional, type Test } from '../src/view/filters.js';
import { COMMON_ORDERS, type Listing } from '../src/view/listings.js';

export const clusters: Listing<Cluster, ClusterFilter & Optional<{ healths: readonly Health[] }>> = {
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

function hasHealth(wanted: ReadonlySet<Health>): Test<Cluster> {
  return (cluster, graph) => wanted.has(healthOfCluster(graph, cluster));
}
