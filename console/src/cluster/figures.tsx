import type { ReactNode } from 'react';
import type { ClusterStateFragment, NodePoolViewFragment } from '../generated/operations';
import { count, plural } from '../ui/format';
import { stateOf, Status } from '../ui/status';

export function ClusterBadges({
  cluster,
}: {
  cluster: ClusterStateFragment & { paused: boolean; cordoned?: boolean };
}): ReactNode {
  return (
    <>
      <Status {...stateOf(cluster)} />
      {cluster.paused && <span className="tag">Paused</span>}
      {cluster.cordoned && <span className="tag">Cordoned</span>}
    </>
  );
}

/** With the version that it is moving to, if that is another. */
export function versionOf({
  version,
  desiredVersion,
}: Pick<NodePoolViewFragment, 'version' | 'desiredVersion'>): ReactNode {
  if (!desiredVersion || desiredVersion === version) return version;
  return version ? `${version} → ${desiredVersion}` : <span className="muted">{desiredVersion} wanted</span>;
}

/** "2 of 3", or as much of that as is reported. */
export function nodesOf({ nodeCount }: Pick<NodePoolViewFragment, 'nodeCount'>): string | null {
  const wanted = nodeCount?.desired ?? nodeCount?.current;
  if (!nodeCount || wanted == null) return null;
  return nodeCount.ready === null
    ? `${count(wanted)} wanted`
    : `${count(nodeCount.ready)} of ${count(wanted)}`;
}

/** "m6i.large · 2 cores · 8 GB · 80 GB disk", or as much of that as the provider states. */
export function hardwareOf({
  instanceType,
  machineSize,
}: Pick<NodePoolViewFragment, 'instanceType' | 'machineSize'>): string | null {
  const { cpuCores, memoryGb, diskGb } = machineSize ?? {};
  const known = [
    instanceType,
    cpuCores && plural(cpuCores, 'core'),
    memoryGb && `${count(memoryGb)} GB`,
    diskGb && `${count(diskGb)} GB disk`,
  ];
  return known.filter(Boolean).join(' · ') || null;
}
