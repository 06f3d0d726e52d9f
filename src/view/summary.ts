import { compareText, groupBy } from '../base/collections.js';
import { CapiCluster } from '../families/cluster-api/cluster.js';
import { machinesByCluster } from '../families/cluster-api/machine.js';
import type { Cluster } from '../families/cluster.js';
import { rulesOf } from '../families/registry.js';
import type { Resource } from '../store/resource.js';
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
  readonly machines: number;
  readonly readyMachines: number;
  readonly byPhase: Tally[];
  readonly byVersion: Tally[];
  readonly byProvider: Tally[];
}

/** Of the clusters that the filter takes, and their machines. */
export function summarise(view: View, filter: ClusterFilter | null | undefined): FleetSummary {
  const graph = view.graph.lenient;
  const clusters = select(view, clusterListing, filter);
  const machines = clusters.flatMap((cluster) =>
    cluster instanceof CapiCluster ? graph.list(machinesByCluster, cluster.id, cluster.source) : [],
  );
  const countReady = (resources: readonly Resource[]): number =>
    resources.filter(({ ready }) => ready).length;
  const tally = (keyOf: (cluster: Cluster) => string | undefined): Tally[] =>
    [...groupBy(clusters, keyOf)]
      .map(([key, { length }]) => ({ key, count: length }))
      .sort((a, b) => b.count - a.count || compareText(a.key ?? '~', b.key ?? '~'));

  return {
    clusters: clusters.length,
    readyClusters: countReady(clusters),
    machines: machines.length,
    readyMachines: countReady(machines),
    byPhase: tally(({ phase }) => phase),
    byVersion: tally((cluster) => rulesOf(cluster).version(graph, cluster)),
    byProvider: tally(({ provider }) => provider),
  };
}
