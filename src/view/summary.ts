import { compareText, groupBy } from '../base/collections.js';
import { type Cluster, versionOf } from '../model/cluster.js';
import type { ClusterFilter } from './filters.js';
import { clusters as clusterListing } from './listings.js';
import { select } from './lists.js';
import type { View } from './view.js';

export interface Tally {
  readonly key: string | undefined;
  readonly count: number;
}

export interface FleetSummary {
  readonly clusters: number;
  readonly readyClusters: number;
  /** The clusters themselves, for the fields that families add. */
  readonly selected: readonly Cluster[];
  readonly byPhase: Tally[];
  readonly byVersion: Tally[];
  readonly byProvider: Tally[];
}

/** Of the clusters that the filter takes. */
export function summarise(view: View, filter: ClusterFilter | null | undefined): FleetSummary {
  const graph = view.graph.lenient;
  const clusters = select(view, clusterListing, filter);
  const tally = (keyOf: (cluster: Cluster) => string | undefined): Tally[] =>
    [...groupBy(clusters, keyOf)]
      .map(([key, { length }]) => ({ key, count: length }))
      .sort((a, b) => b.count - a.count || compareText(a.key ?? '~', b.key ?? '~'));

  return {
    clusters: clusters.length,
    readyClusters: clusters.filter(({ ready }) => ready).length,
    selected: clusters,
    byPhase: tally(({ phase }) => phase),
    byVersion: tally((cluster) => versionOf(graph, cluster)),
    byProvider: tally(({ provider }) => provider),
  };
}
