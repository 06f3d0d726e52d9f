import type { Relations } from '../../family.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { isKind, Resource } from '../../store/resource.js';
import { CapiCluster, clustersByInfrastructure } from './cluster.js';
import { WorkerGroup, workerGroupsByCluster } from './machine-group.js';
import { Machine, machinesByCluster } from './machine.js';
import { CLUSTER, labelledCluster } from './names.js';
import { clustersByControlPlane } from './problems.js';

/** The few objects, of any kind, that are terminating or have failed, by the cluster in their label. */
export const troubledByCluster = defineIndex('troubledByCluster', Resource, (resource) =>
  resource.deleting || resource.failure ? [labelledCluster(resource)?.id] : [],
);

export const clusterApiRelations: Relations = {
  partsOf(links, resource) {
    const named = (...refs: (Ref | undefined)[]): (Resource | undefined)[] =>
      refs.map((ref) => links.get(Resource, ref));
    if (resource instanceof CapiCluster) return named(resource.infrastructureRef, resource.controlPlaneRef);
    return resource instanceof Machine ? named(resource.bootstrapRef, resource.infrastructureRef) : [];
  },
  membersOf: (links, cluster) =>
    isKind(cluster, CLUSTER)
      ? [workerGroupsByCluster, machinesByCluster, troubledByCluster].flatMap((index) =>
          links.list<Resource>(index, cluster.id, cluster.source),
        )
      : [],
  clusterOf(links, resource) {
    const { id, source } = resource;
    if (resource instanceof Machine || resource instanceof WorkerGroup) return resource.clusterRef;
    return (
      labelledCluster(resource) ??
      links.list(clustersByInfrastructure, id, source)[0] ??
      links.list(clustersByControlPlane, id, source)[0]
    );
  },
};
