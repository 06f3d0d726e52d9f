import { allClusterClasses, type ClusterClass } from '../families/cluster-api/cluster-class.js';
import { CapiCluster } from '../families/cluster-api/cluster.js';
import { allMachines, type Machine, machinesByCluster } from '../families/cluster-api/machine.js';
import { allClusters, type Cluster, type ClusterType } from '../families/cluster.js';
import type { Graph } from '../families/graph.js';
import { addressesByPool, allAddresses, type IPAddress } from '../families/ipam/address.js';
import { addressKey } from '../families/ipam/addresses.js';
import { allClaims, claimsByCluster, claimsByPool, type IPAddressClaim } from '../families/ipam/claim.js';
import { addressesOfCluster } from '../families/ipam/edges.js';
import { allPools, type IPPool } from '../families/ipam/pool.js';
import { KarmadaCluster } from '../families/karmada/member.js';
import { allKKClusters, type KKCluster } from '../families/kubekey/kk-cluster.js';
import { ProvisionerCluster } from '../families/provisioner/cluster.js';
import { rulesOf } from '../families/registry.js';
import { versionKey } from '../families/versions.js';
import { parseId } from '../store/ids.js';
import type { Index } from '../store/indexes.js';
import type { Model, Resource } from '../store/resource.js';
import {
  addressTests,
  claimTests,
  type ClusterFilter,
  clusterTests,
  type IPAddressClaimFilter,
  type IPAddressFilter,
  type MachineFilter,
  machineTests,
  type ResourceFilter,
  type Test,
} from './filters.js';

export const ORDER_FIELDS = ['NAME', 'NAMESPACE', 'CREATED_AT', 'PHASE', 'VERSION', 'ADDRESS'] as const;
export type OrderField = (typeof ORDER_FIELDS)[number];

/** What sets one list of the API apart from the others. */
export interface Listing<T extends Resource, F extends ResourceFilter = ResourceFilter> {
  readonly index: Index<T>;
  /** Keys that come from the object alone, so that the store can keep the list in their order. */
  readonly orders: Partial<Record<OrderField, (resource: T) => string | undefined>>;
  /** Keys that read other objects. */
  readonly derivedOrders?: Partial<Record<OrderField, (resource: T, graph: Graph) => string | undefined>>;
  tests?(filter: F): Test<T>[];
  /** The only models that the filter takes, if not all. */
  models?(filter: F): Model[] | undefined;
  /** From an index, objects among which are all that the filter takes. */
  narrow?(links: Graph, filter: F): readonly T[] | undefined;
}

const COMMON_ORDERS: Listing<Resource>['orders'] = {
  NAME: ({ name }) => name,
  NAMESPACE: ({ namespace }) => namespace,
  // Without its Z, a whole second sorts before its fractions.
  CREATED_AT: ({ createdAt }) => createdAt?.slice(0, -1),
};

const CLUSTER_MODELS: Record<ClusterType, Model> = {
  CLUSTER_API: CapiCluster,
  KARMADA: KarmadaCluster,
  PROVISIONER: ProvisionerCluster,
};

function filedUnder<T extends Resource>(
  links: Graph,
  index: Index<T>,
  id?: string | null,
): readonly T[] | undefined {
  if (id == null) return undefined;
  const ref = parseId(id);
  return links.list(index, ref.id, ref.source);
}

export const clusters: Listing<Cluster, ClusterFilter> = {
  index: allClusters,
  orders: { ...COMMON_ORDERS, PHASE: ({ phase }) => phase },
  derivedOrders: { VERSION: (cluster, graph) => versionKey(rulesOf(cluster).version(graph, cluster)) },
  tests: clusterTests,
  models: ({ types }) => types?.map((type) => CLUSTER_MODELS[type]),
};

export const machines: Listing<Machine, MachineFilter> = {
  index: allMachines,
  orders: { ...COMMON_ORDERS, PHASE: ({ phase }) => phase, VERSION: ({ version }) => versionKey(version) },
  tests: machineTests,
  narrow: (links, { clusterId }) => filedUnder(links, machinesByCluster, clusterId),
};

export const ipAddresses: Listing<IPAddress, IPAddressFilter> = {
  index: allAddresses,
  orders: { ...COMMON_ORDERS, ADDRESS: ({ parsed }) => parsed && addressKey(parsed) },
  tests: addressTests,
  narrow: (links, { clusterId, poolId }) =>
    clusterId == null
      ? filedUnder(links, addressesByPool, poolId)
      : addressesOfCluster(links, parseId(clusterId)),
};

export const ipAddressClaims: Listing<IPAddressClaim, IPAddressClaimFilter> = {
  index: allClaims,
  orders: COMMON_ORDERS,
  tests: claimTests,
  narrow: (links, { clusterId, poolId }) =>
    filedUnder(links, claimsByCluster, clusterId) ?? filedUnder(links, claimsByPool, poolId),
};

export const ipPools: Listing<IPPool> = { index: allPools, orders: COMMON_ORDERS };
export const kkClusters: Listing<KKCluster> = { index: allKKClusters, orders: COMMON_ORDERS };
export const clusterClasses: Listing<ClusterClass> = { index: allClusterClasses, orders: COMMON_ORDERS };
