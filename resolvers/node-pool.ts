import { Resolver } from 'type-graphql';
import { ClusterInterface } from '../schema/cluster.js';
import { MachineList } from '../schema/lists.js';
import { NodePoolType } from '../schema/node-pool.js';
import { machinesOfPool, versionOfPool } from '../src/families/cluster-api/node-pools.js';
import { Cluster, type NodePool } from '../src/families/cluster.js';
import type { Context } from '../src/view/context.js';
import { machines } from '../src/view/listings.js';
import { type ListArgs, type Page, pageOf } from '../src/view/lists.js';
import { Edge } from './declare.js';

@Resolver(() => NodePoolType)
export class NodePoolResolver {
  @Edge(() => ClusterInterface, 'The cluster that it is part of.')
  cluster(pool: NodePool, { view }: Context): Cluster | undefined {
    return view.graph.get(Cluster, pool.clusterRef);
  }

  @Edge(() => String, 'The lowest Kubernetes version that its nodes run.')
  version(pool: NodePool, { view }: Context): string | undefined {
    return versionOfPool(view.graph, pool);
  }

  @Edge(MachineList, 'Empty for a pool that has no Machine objects.')
  machines(pool: NodePool, { view }: Context, args: ListArgs): Page {
    return pageOf(view, machines, machinesOfPool(view.graph, pool), args);
  }
}
