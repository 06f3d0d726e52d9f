import { at, items, text } from '../../../base/json.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Graph } from '../../../model/graph.js';
import { parseVersion } from '../../../model/versions.js';
import { isKind, Resource } from '../../../store/resource.js';
import { survey } from '../../../writes/guards.js';
import type { Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { MachineSet, WorkerGroup } from '../machine-group.js';
import { BOOTSTRAP_GROUP } from '../names.js';
import { controlPlaneOf } from '../node-pools.js';

// A MachineSet makes no machine while its version fails one of Cluster API's preflight checks.

const SKIP = 'machineset.cluster.x-k8s.io/skip-preflight-checks';
const KUBEADM_TEMPLATE = { group: BOOTSTRAP_GROUP, kind: 'KubeadmConfigTemplate' };
const MAX_KUBELET_LAG = 3;

/** It names no version, because the caller may have no right to read the control plane. */
export function warnOfPreflight(writer: Writer, pool: NodePool | undefined): void {
  const failed = pool ? survey(writer.fleet, (graph) => failedChecks(graph, pool)) : [];
  if (failed.length === 0) return;
  const remedy = pool?.inCluster
    ? 'Let its deferred upgrade go ahead'
    : 'Bring it level with upgradeNodePool';
  writer.warn(
    'WILL_STALL',
    `The pool makes no new machine while its version differs from the control plane's: it fails the preflight check ${failed.join(' and ')}. ${remedy}.`,
  );
}

function failedChecks(graph: Graph, pool: NodePool): string[] {
  const { category, resource: group, inCluster } = pool;
  const cluster = graph.get(CapiCluster, pool.clusterRef);
  if (category !== 'deployments' || !(group instanceof WorkerGroup) || !cluster) return [];
  // A topology brings its pools level by itself, so they only wait their turn.
  if (inCluster && !heldBack(cluster, 'machineDeployments').includes(pool.name)) return [];
  const wanted = text(controlPlaneOf(graph, cluster)?.spec, 'version');
  const [server, kubelet] = [parseVersion(wanted), parseVersion(group.desiredVersion)];
  if (!server || !kubelet) return [];
  const lag = server.minor - kubelet.minor;
  const bootstrap = group.readRef(at(group.spec, 'template', 'spec', 'bootstrap', 'configRef'));
  const fails = {
    KubernetesVersionSkew: lag < 0 || lag > MAX_KUBELET_LAG,
    KubeadmVersionSkew: lag !== 0 && bootstrap !== undefined && isKind(bootstrap, KUBEADM_TEMPLATE),
    ControlPlaneVersionSkew: cluster.topology !== undefined && wanted !== group.desiredVersion,
  };
  // A MachineDeployment hands its annotations to its current MachineSet. The template's count only where that has none.
  const sets = graph
    .owned(MachineSet, group)
    .filter(({ spec }) => text(spec, 'template', 'spec', 'version') === group.desiredVersion);
  const skip = [group, ...sets, graph.get(Resource, bootstrap)]
    .map((holder) => text(holder?.annotations, SKIP))
    .find(Boolean);
  const skipped = skip?.split(',').map((name) => name.trim()) ?? [];
  if (skipped.includes('All')) return [];
  return Object.entries(fails).flatMap(([check, failing]) =>
    failing && !skipped.includes(check) ? check : [],
  );
}

/** The names of a list's entries that defer their own upgrade, or hold their own and those of all after them. */
export function heldBack({ topology }: CapiCluster, list: string): string[] {
  const entries = items(topology, 'workers', list);
  const has = (entry: unknown, key: string): boolean =>
    at(entry, 'metadata', 'annotations', `topology.cluster.x-k8s.io/${key}`) !== undefined;
  const hold = entries.findIndex((entry) => has(entry, 'hold-upgrade-sequence'));
  return entries
    .filter((entry, position) => has(entry, 'defer-upgrade') || (hold >= 0 && position >= hold))
    .flatMap((entry) => text(entry, 'name') ?? []);
}
