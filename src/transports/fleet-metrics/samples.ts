import { groupBy } from '../../base/collections.js';
import { groupOf } from '../../kube/objects.js';
import type { NamedCluster, Survey, SurveyedCluster, SurveyedPool, SurveyedProblem } from './survey.js';

// What is not known has no sample. While a source is in doubt, its bad news stays, so that no alert resolves because
// of an outage, and its good news goes.

const CLUSTER = ['source', 'namespace', 'cluster_name', 'cluster_type'];
const POOL = ['source', 'namespace', 'pool', 'group', 'kind'];

/** Each gauge's name after `fleetgraph_`, its help and its labels. */
export const GAUGES = {
  fleet_complete: ['1 if the source knows the caller, and all that was read of it is current.', ['source']],
  clusters: ['Clusters that the caller may list.', ['source']],
  cluster_info: ['Always 1.', [...CLUSTER, 'provider', 'phase', 'version', 'desired_version']],
  cluster_ready: ['1 if its controller says that it is ready, and 0 if it says not.', CLUSTER],
  cluster_health: ['1 for the health that it has.', [...CLUSTER, 'health']],
  cluster_nodes_desired: ['Nodes that it should have.', CLUSTER],
  cluster_nodes_current: ['Nodes that exist.', CLUSTER],
  cluster_nodes_ready: ['Nodes that are ready.', CLUSTER],
  cluster_nodes_up_to_date: ['Nodes that have the latest spec.', CLUSTER],
  problems: [
    'Problems under one cluster, or in a namespace and under none.',
    [...CLUSTER, 'code', 'severity'],
  ],
  ip_pool_addresses: ['Addresses that it can hand out in all.', POOL],
  ip_pool_free_addresses: ['Addresses that it has left.', POOL],
} as const satisfies Record<string, readonly [string, readonly string[]]>;

/** The samples of one gauge that have the same labels add up. One with no value is left out. */
export type Sample = readonly [
  gauge: keyof typeof GAUGES,
  labels: Readonly<Record<string, string>>,
  value: number | null | undefined,
];

/** An object's name has no more, but a provider or a version can be any text. */
const MAX_TEXT_LENGTH = 253;

export function* samplesOf(survey: Survey): Generator<Sample> {
  const bySource = groupBy(survey.clusters, ({ source }) => source);
  for (const source of survey.sources) {
    const isComplete = !survey.incomplete.has(source);
    yield ['fleet_complete', { source }, Number(isComplete)];
    if (isComplete) yield ['clusters', { source }, bySource.get(source)?.length ?? 0];
  }
  for (const cluster of survey.clusters) yield* ofCluster(cluster, survey);
  for (const pool of survey.pools) yield* ofPool(pool, survey);
  for (const problem of survey.problems) yield ofProblem(problem);
}

function labelsOf({ source, namespace, name, type }: NamedCluster): Sample[1] {
  return { source, namespace: namespace ?? '', cluster_name: name, cluster_type: type };
}

function* ofCluster(cluster: SurveyedCluster, { incomplete, stale }: Survey): Generator<Sample> {
  const { source, ready, health, phase, nodeCount } = cluster;
  const labels = labelsOf(cluster);
  const cut = (given: string | null): string => given?.slice(0, MAX_TEXT_LENGTH) ?? '';
  const [provider, version] = [cut(cluster.provider), cut(cluster.version)];
  yield [
    'cluster_info',
    { ...labels, provider, phase, version, desired_version: cut(cluster.desiredVersion) },
    1,
  ];

  // Health looks at every kind, and one that cannot be read could hide a failure.
  const isTold = health === 'DOWN' || health === 'DEGRADED' || (health !== null && !incomplete.has(source));
  yield ['cluster_health', { ...labels, health: isTold ? health : 'UNKNOWN' }, 1];
  if (ready === false) yield ['cluster_ready', labels, 0];
  if (stale.has(source)) return;
  if (ready) yield ['cluster_ready', labels, 1];
  yield ['cluster_nodes_desired', labels, nodeCount?.desired];
  yield ['cluster_nodes_current', labels, nodeCount?.current];
  yield ['cluster_nodes_ready', labels, nodeCount?.ready];
  yield ['cluster_nodes_up_to_date', labels, nodeCount?.upToDate];
}

function* ofPool(pool: SurveyedPool, { stale }: Survey): Generator<Sample> {
  const { source, namespace, name, apiVersion, kind, total, free } = pool;
  const labels = { source, namespace: namespace ?? '', pool: name, group: groupOf(apiVersion), kind };
  if (total !== null) yield ['ip_pool_addresses', labels, Number(total)];
  if (free === '0' || (free !== null && !stale.has(source)))
    yield ['ip_pool_free_addresses', labels, Number(free)];
}

function ofProblem({ code, severity, resource, cluster }: SurveyedProblem): Sample {
  return ['problems', { ...labelsOf(cluster ?? { ...resource, name: '', type: '' }), code, severity }, 1];
}
