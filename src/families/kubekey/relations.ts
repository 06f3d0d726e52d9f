import type { Relations } from '../../family.js';
import { isKind, Resource } from '../../store/resource.js';
import { Machine } from '../cluster-api/machine.js';
import { CLUSTER } from '../cluster-api/names.js';
import { hostOf, pipelinesOf } from './edges.js';
import { KKCluster } from './kk-cluster.js';
import { KKMachine, kkMachinesByCluster } from './kk-machine.js';

export const kubekeyRelations: Relations = {
  partsOf: (links, resource) =>
    resource instanceof KKCluster
      ? [links.get(Resource, resource.inventoryRef), ...pipelinesOf(links, resource)]
      : [],
  membersOf: (links, cluster) =>
    isKind(cluster, CLUSTER) ? links.list(kkMachinesByCluster, cluster.id, cluster.source) : [],
  addressesOf(graph, resource) {
    const kkMachine =
      resource instanceof Machine ? graph.get(KKMachine, resource.infrastructureRef) : undefined;
    return kkMachine ? [hostOf(graph, kkMachine)?.address] : [];
  },
};
