import { compareText, groupBy } from '../base/collections.js';
import { type Cluster, versionOf } from '../model/cluster.js';
import type { Graph } from '../model/graph.js';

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

export function summarise({ lenient: graph }: Graph, clusters: readonly Cluster[]): FleetSummary {
  return {
    clusters: clusters.length,
    readyClusters: clusters.filter(({ ready }) => ready).length,
    selected: clusters,
    byPhase: tally(clusters, ({ phase }) => phase),
    byVersion: tally(clusters, (cluster) => versionOf(graph, cluster)),
    byProvider: tally(clusters, ({ provider }) => provider),
  };
}

export function tally<T>(items: readonly T[], keyOf: (item: T) => string | undefined): Tally[] {
  return [...groupBy(items, keyOf)]
    .map(([key, { length }]) => ({ key, count: length }))
    .sort((a, b) => b.count - a.count || compareText(a.key ?? '~', b.key ?? '~'));
}
