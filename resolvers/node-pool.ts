import { ClusterInterface } from '../schema/cluster.js';
import { NodePoolType } from '../schema/node-pool.js';
import { Cluster, type NodePool } from '../src/model/cluster.js';
import type { Context } from '../src/view/context.js';
import { Edge, Resolver } from './declare.js';

@Resolver(() => NodePoolType)
export class NodePoolResolver {
  @Edge(() => ClusterInterface, 'The cluster that it is part of.')
  cluster(pool: NodePool, { view }: Context): Cluster | undefined {
    return view.graph.get(Cluster, pool.clusterRef);
  }

  @Edge(() => String, 'The lowest Kubernetes version that its nodes run.')
  version(pool: NodePool, { view }: Context): string | undefined {
    return view.graph.registry.clusterTypeOf(pool.clusterRef).pools?.version?.(view.graph, pool);
  }
}
