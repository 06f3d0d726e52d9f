import { compareText, groupBy } from '../base/collections.js';
import type { Cluster } from '../model/cluster.js';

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
  readonly byProvider: Tally[];
}

export function summarise(clusters: readonly Cluster[]): FleetSummary {
  return {
    clusters: clusters.length,
    readyClusters: clusters.filter(({ ready }) => ready).length,
    selected: clusters,
    byPhase: tally(clusters, ({ phase }) => phase),
    byProvider: tally(clusters, ({ provider }) => provider),
  };
}

export function tally<T>(items: readonly T[], keyOf: (item: T) => string | undefined): Tally[] {
  return [...groupBy(items, keyOf)]
    .map(([key, { length }]) => ({ key, count: length }))
    .sort((a, b) => b.count - a.count || compareText(a.key ?? '~', b.key ?? '~'));
}
