import { describe } from '../../store/ids.js';
import type { Resource } from '../../store/resource.js';
import { enumerate, type Finding, MAX_NAMED } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { parseVersion } from '../../model/versions.js';
import type { CapiCluster } from './cluster.js';
import { workerGroupsByCluster } from './machine-group.js';
import { machinesByCluster } from './machine.js';
import { controlPlaneOf } from './node-pools.js';

/** The version of Kubernetes 1 that an object runs, or is asked to. */
interface Release {
  readonly resource: Resource;
  readonly text: string;
  readonly minor: number;
}

function releases<T extends Resource>(
  resources: readonly (T | undefined)[],
  versionOf: (resource: T) => string | undefined,
): Release[] {
  const found = resources.flatMap((resource) => {
    const text = resource && !resource.deleting ? versionOf(resource) : undefined;
    const version = parseVersion(text);
    return resource && text && version?.major === 1 ? { resource, text, minor: version.minor } : [];
  });
  return found.sort((a, b) => a.minor - b.minor);
}

/** How many minor versions a kubelet may be behind an API server. */
function allowedLag({ minor }: Release): number {
  return minor < 25 ? 2 : 3;
}

/** By Kubernetes' version skew policy. What runs is an error, and what is only asked for a warning. */
export function versionSkew(graph: Graph, cluster: CapiCluster): Finding[] {
  if (cluster.deleting) return [];
  const controlPlane = controlPlaneOf(graph, cluster);
  const machines = graph.list(machinesByCluster, cluster.id, cluster.source);
  const groups = graph.list(workerGroupsByCluster, cluster.id, cluster.source);
  const running = (role: string): Release[] =>
    releases(machines, (machine) => (machine.role === role ? machine.version : undefined));

  // Machines are preferred, because a group's status follows theirs.
  const orElse = (first: Release[], second: Release[]): Release[] => (first.length > 0 ? first : second);
  const servers = orElse(
    running('CONTROL_PLANE'),
    releases([controlPlane], ({ version }) => version),
  );
  const kubelets = orElse(
    running('WORKER'),
    releases(groups, ({ version }) => version),
  );
  const wantedServers = orElse(
    releases([controlPlane], ({ desiredVersion }) => desiredVersion),
    servers,
  );
  const wantedKubelets = releases(groups, ({ desiredVersion }) => desiredVersion);

  const actual = [...serversApart(cluster, servers), ...kubeletsApart(cluster, servers, kubelets, 'runs')];
  if (actual.length > 0) return actual;
  const planned = kubeletsApart(cluster, wantedServers, wantedKubelets, 'is set to');
  const unconfirmed =
    servers.length === 0 ? kubeletsApart(cluster, wantedServers, kubelets, 'is set to') : [];
  return (planned.length > 0 ? planned : unconfirmed).map((finding) => ({ ...finding, severity: 'WARNING' }));
}

function serversApart(cluster: CapiCluster, servers: Release[]): Finding[] {
  const [oldest, newest] = [servers[0], servers.at(-1)];
  if (!oldest || !newest || newest.minor - oldest.minor <= 1) return [];
  return [
    {
      code: 'VERSION_SKEW',
      key: 'control-plane',
      severity: 'ERROR',
      message: `The API servers of ${describe(cluster)} are more than one minor version apart: ${nameAll([oldest, newest])}.`,
      remedy: 'Replace the oldest control plane machines, and upgrade one minor version at a time.',
      related: [oldest.resource, newest.resource],
    },
  ];
}

function kubeletsApart(
  cluster: CapiCluster,
  servers: Release[],
  kubelets: Release[],
  verb: string,
): Finding[] {
  const [oldest, newest] = [servers[0], servers.at(-1)];
  if (!oldest || !newest) return [];
  const finding = (
    key: string,
    server: Release,
    found: Release[],
    how: string,
    remedy: string,
  ): Finding[] => {
    if (found.length === 0) return [];
    const message = `The control plane of ${describe(cluster)} ${verb} ${server.text}, and workers ${how}: ${nameAll(found)}.`;
    const related = [...found.slice(0, MAX_NAMED), server].map(({ resource }) => resource);
    return [{ code: 'VERSION_SKEW', key, severity: 'ERROR', message, remedy, related }];
  };
  return [
    ...finding(
      'ahead',
      oldest,
      kubelets.filter(({ minor }) => minor > oldest.minor),
      'may not be newer',
      'Upgrade the control plane first, or take the workers back to its version.',
    ),
    ...finding(
      'behind',
      newest,
      kubelets.filter((kubelet) => newest.minor - kubelet.minor > allowedLag(kubelet)),
      'may be at most three minor versions older, or two if before v1.25',
      'Upgrade these workers before the control plane goes any further.',
    ),
  ];
}

function nameAll(found: readonly Release[]): string {
  const named = found.slice(0, MAX_NAMED).map(({ resource, text }) => `${describe(resource)} at ${text}`);
  return enumerate(named, found.length);
}
