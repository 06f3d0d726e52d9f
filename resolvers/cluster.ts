import { Resolver } from 'type-graphql';
import { ClusterInterface, NodeCountType } from '../schema/cluster.js';
import {
  byId,
  ClusterList,
  type IdArgs,
  IPAddressClaimList,
  IPAddressList,
  MachineList,
} from '../schema/lists.js';
import { NodePoolType } from '../schema/node-pool.js';
import { CapiCluster } from '../src/families/cluster-api/cluster.js';
import { machinesByCluster } from '../src/families/cluster-api/machine.js';
import { Cluster, type NodeCount, type NodePool } from '../src/families/cluster.js';
import { claimsByCluster } from '../src/families/ipam/claim.js';
import { addressesOfCluster } from '../src/families/ipam/edges.js';
import { rulesOf } from '../src/families/registry.js';
import type { Context } from '../src/view/context.js';
import { clusters, ipAddressClaims, ipAddresses, machines } from '../src/view/listings.js';
import { type ListArgs, type Page, pageOf, pageOfAll } from '../src/view/lists.js';
import { findById } from '../src/view/lookup.js';
import { Edge, Root } from './declare.js';

@Resolver(() => ClusterInterface)
export class ClusterResolver {
  @Root(byId(() => ClusterInterface), 'One cluster of any family.')
  cluster({ view }: Context, { id }: IdArgs): Cluster | undefined {
    return findById(view, Cluster, 'a cluster', id);
  }

  @Root(ClusterList, 'The clusters of every family and source.')
  clusters({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, clusters, args);
  }

  @Edge(
    () => Boolean,
    'Its latest spec has been observed and rolled out: what to wait for after a change. Null where that cannot be known.',
  )
  settled(cluster: Cluster, { view }: Context): boolean | undefined {
    return rulesOf(cluster).settled(view.graph, cluster);
  }

  @Edge(() => String, 'The Kubernetes version that it runs.')
  version(cluster: Cluster, { view }: Context): string | undefined {
    return rulesOf(cluster).version(view.graph, cluster);
  }

  @Edge(() => String, 'The Kubernetes version that it should run.')
  desiredVersion(cluster: Cluster, { view }: Context): string | undefined {
    return rulesOf(cluster).desiredVersion(view.graph, cluster);
  }

  @Edge(() => NodeCountType, 'How many nodes it has.')
  nodeCount(cluster: Cluster, { view }: Context): NodeCount | undefined {
    return rulesOf(cluster).nodeCount(view.graph, cluster);
  }

  @Edge(() => [NodePoolType], 'Its control plane, then its pools of workers.')
  nodePools(cluster: Cluster, { view }: Context): NodePool[] {
    return rulesOf(cluster).nodePools(view.graph, cluster);
  }

  @Edge(MachineList, 'Empty for a type of cluster that has no Machine objects.')
  machines(cluster: Cluster, { view }: Context, args: ListArgs): Page {
    const found =
      cluster instanceof CapiCluster ? view.graph.list(machinesByCluster, cluster.id, cluster.source) : [];
    return pageOf(view, machines, found, args);
  }

  @Edge(IPAddressClaimList, 'The claims that name it, in their spec or their label.')
  ipAddressClaims(cluster: Cluster, { view }: Context, args: ListArgs): Page {
    const found =
      cluster instanceof CapiCluster ? view.graph.list(claimsByCluster, cluster.id, cluster.source) : [];
    return pageOf(view, ipAddressClaims, found, args);
  }

  @Edge(IPAddressList, 'The addresses of its claims.')
  ipAddresses(cluster: Cluster, { view }: Context, args: ListArgs): Page {
    const found = cluster instanceof CapiCluster ? addressesOfCluster(view.graph, cluster) : [];
    return pageOf(view, ipAddresses, found, args);
  }
}
