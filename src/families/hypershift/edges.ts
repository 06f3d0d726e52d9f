import { identifyPools, type NodePool } from '../../model/cluster.js';
import type { Graph, ReadVerb } from '../../model/graph.js';
import { namedCluster } from '../../model/relations.js';
import { type Ref, refTo } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { isKind, Resource } from '../../store/resource.js';
import { CapiCluster, capiRefOf } from '../cluster-api/cluster.js';
import { Machine, machinesByCluster } from '../cluster-api/machine.js';
import { CAPI_GROUP, CLUSTER, MACHINE, MACHINE_DEPLOYMENT, MACHINE_SET } from '../cluster-api/names.js';
import { workerGroupIdOf } from '../cluster-api/node-pools.js';
import { HostedCluster, hostedNodePools, HYPERSHIFT_GROUP } from './models.js';

// HyperShift marks what it makes with the NAMESPACE/NAME of the object that it was made for.
const CLUSTER_ANNOTATION = 'hypershift.openshift.io/cluster';
const POOL_ANNOTATION = 'hypershift.openshift.io/nodePool';

/** Two HostedClusters can come to one namespace and infraID, and then the annotation says whose the cluster is. */
export function innerClusterOf(links: Graph, hosted: HostedCluster): Ref | undefined {
  const { innerRef, namespace = '', name } = hosted;
  const madeFor = links.get(CapiCluster, innerRef)?.annotations[CLUSTER_ANNOTATION];
  return madeFor === undefined || madeFor === `${namespace}/${name}` ? innerRef : undefined;
}

export const hostedClustersByInner = defineIndex('hostedClustersByInner', HostedCluster, ({ innerRef }) => [
  innerRef?.id,
]);

/** Unchecked. Whoever writes a cluster can annotate it, so the HostedCluster must lead to it as well. */
export function hostedClusterOf(links: Graph, inner: Ref): HostedCluster | undefined {
  return links
    .list(hostedClustersByInner, inner.id, inner.source)
    .find((hosted) => innerClusterOf(links, hosted));
}

/** HyperShift keeps its inner cluster, control plane and pools as it made them. A deleted Machine is only made again, as was meant. */
export function hostedClusterAbove(links: Graph, ref: Ref): HostedCluster | undefined {
  if (isKind(ref, CLUSTER)) return hostedClusterOf(links, ref);
  const isKept = ref.group === HYPERSHIFT_GROUP || (ref.group === CAPI_GROUP && !isKind(ref, MACHINE));
  const resource = isKept ? links.get(Resource, ref) : undefined;
  const cluster = resource && namedCluster(links, resource);
  return cluster && isKind(cluster, CLUSTER) ? hostedClusterOf(links, cluster) : undefined;
}

export function findPools(graph: Graph, clusterRef: Ref, _cluster: unknown, verb: ReadVerb): NodePool[] {
  return identifyPools(
    graph.list(hostedNodePools, clusterRef.id, clusterRef.source, verb).map((resource) => ({
      category: 'worker-pools',
      name: resource.name,
      role: 'WORKER',
      clusterRef,
      nodeCount: resource.nodeCount,
      desiredVersion: undefined,
      autoscaled: resource.autoscaled,
      autoscaling: resource.autoscaling,
      inCluster: false,
      specRef: resource,
      resourceVersion: resource.resourceVersion,
      resource,
    })),
  );
}

/** A pool makes a MachineDeployment of its own name or, to upgrade in place, a MachineSet. */
export function machinesOfHostedPool(graph: Graph, { clusterRef, name }: NodePool): readonly Machine[] {
  const { links } = graph;
  const inner = capiRefOf(graph, clusterRef);
  if (!inner) return [];
  const deployment = refTo({ ...inner, ...MACHINE_DEPLOYMENT, name });
  return graph
    .list(machinesByCluster, inner.id, inner.source)
    .filter(
      (machine) =>
        machine.annotations[POOL_ANNOTATION] === `${clusterRef.namespace ?? ''}/${name}` ||
        workerGroupIdOf(links, machine) === deployment.id ||
        machine.ownerRefs.some((owner) => isKind(owner, MACHINE_SET) && owner.name === name),
    );
}
