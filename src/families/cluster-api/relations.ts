import { text } from '../../base/json.js';
import type { Relations } from '../../family.js';
import type { Graph } from '../../model/graph.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { isKind, Resource } from '../../store/resource.js';
import { CapiCluster, clustersByControlPlane, clustersByInfrastructure } from './cluster.js';
import { MachineGroup, WorkerGroup, workerGroupsByCluster } from './machine-group.js';
import { Machine, machinesByCluster, machinesByPoolLabel } from './machine.js';
import { ADDONS_GROUP, CAPI_GROUP, CLUSTER, labelledCluster } from './names.js';
import { MachineHealthCheck, stoppedHealthChecks } from './remediation.js';

/** The few objects, of any kind, that are terminating or have failed, by the cluster in their label. */
export const troubledByCluster = defineIndex('troubledByCluster', Resource, (resource) =>
  resource.deleting || resource.failure ? [labelledCluster(resource)?.id] : [],
);

/** Objects of any kind by the cluster in their label, or in their spec for Cluster API's own, which may have no label. */
export const byClusterName = defineIndex('byClusterName', Resource, (resource) => {
  const isOwn = resource.group === CAPI_GROUP || resource.group === ADDONS_GROUP;
  const stated = isOwn ? resource.sibling(CLUSTER, text(resource.spec, 'clusterName')) : undefined;
  return [(stated ?? labelledCluster(resource))?.id];
});

export const clusterApiRelations: Relations = {
  partsOf(links, resource) {
    const named = (...refs: (Ref | undefined)[]): (Resource | undefined)[] =>
      refs.map((ref) => links.get(Resource, ref));
    if (resource instanceof CapiCluster) return named(resource.infrastructureRef, resource.controlPlaneRef);
    if (resource instanceof MachineGroup) return strayMachinesOf(links, resource);
    return resource instanceof Machine ? named(resource.bootstrapRef, resource.infrastructureRef) : [];
  },
  membersOf: (links, cluster) =>
    isKind(cluster, CLUSTER)
      ? [workerGroupsByCluster, machinesByCluster, stoppedHealthChecks, troubledByCluster].flatMap((index) =>
          links.list<Resource>(index, cluster.id, cluster.source),
        )
      : [],
  labelledFor: (links, { id, source }) => links.list(byClusterName, id, source),
  clusterOf(links, resource) {
    const { id, source } = resource;
    if (
      resource instanceof Machine ||
      resource instanceof WorkerGroup ||
      resource instanceof MachineHealthCheck
    )
      return resource.clusterRef;
    return (
      labelledCluster(resource) ??
      links.list(clustersByInfrastructure, id, source)[0] ??
      links.list(clustersByControlPlane, id, source)[0]
    );
  },
};

/** The machines of a pool that no chain of owners leads to, as when MachineSets are not among the saved objects. */
function strayMachinesOf(links: Graph, group: MachineGroup): Machine[] {
  const { id, source } = group;
  const key = group instanceof WorkerGroup ? id : links.list(clustersByControlPlane, id, source)[0]?.id;
  const labelled = key === undefined ? [] : links.list(machinesByPoolLabel, key, source);
  return labelled.filter((machine) => !links.owner(MachineGroup, machine));
}
