import { ClusterInterface, HealthEnum } from '../schema/cluster.js';
import { NodePoolType } from '../schema/node-pool.js';
import { Cluster, type NodePool } from '../src/model/cluster.js';
import { type Health, healthOfPool } from '../src/problems/health.js';
import type { Context } from '../src/view/context.js';
import { Edge, Resolver } from './declare.js';

@Resolver(() => NodePoolType)
export class NodePoolResolver {
  @Edge(() => ClusterInterface, 'The cluster that it is part of.')
  cluster(pool: NodePool, { view }: Context): Cluster | undefined {
    return view.graph.get(Cluster, pool.clusterRef);
  }

  @Edge(() => HealthEnum, 'How it is, with its machines.')
  health(pool: NodePool, { view }: Context): Health {
    return healthOfPool(view.graph, pool);
  }

  @Edge(() => String, 'The lowest Kubernetes version that its nodes run.')
  version(pool: NodePool, { view }: Context): string | undefined {
    return view.graph.registry.clusterTypeOf(pool.clusterRef).pools?.version?.(view.graph, pool);
  }
}
