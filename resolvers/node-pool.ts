import { ClusterInterface, HealthEnum } from '../schema/cluster.js';
import { MachineSizeType, NodePoolType } from '../schema/node-pool.js';
import { StringMap } from '../schema/scalars.js';
import { VariableType } from '../schema/variable.js';
import { Cluster, type Hardware, type MachineSize, type NodePool } from '../src/model/cluster.js';
import { readVariables, type Variable } from '../src/model/variables.js';
import { type Health, healthOfPool } from '../src/problems/health.js';
import type { Context } from '../src/view/context.js';
import { Edge, Resolver } from './declare.js';

@Resolver(() => NodePoolType)
export class NodePoolResolver {
  @Edge(() => ClusterInterface, 'The cluster that it is part of.')
  cluster(pool: NodePool, { view }: Context): Cluster | undefined {
    return view.graph.get(Cluster, pool.clusterRef);
  }

  @Edge(
    () => StringMap,
    'The labels that it gives its machines. Cluster API, and a worker class, add their own.',
    { nullable: false },
  )
  labels(pool: NodePool): Readonly<Record<string, string>> {
    return pool.labels ?? {};
  }

  @Edge(() => HealthEnum, 'How it is, with its machines.')
  health(pool: NodePool, { view }: Context): Health {
    return healthOfPool(view.graph, pool);
  }

  @Edge(() => String, 'The lowest Kubernetes version that its nodes run.')
  version(pool: NodePool, { view }: Context): string | undefined {
    return view.graph.registry.clusterTypeOf(pool.clusterRef).pools?.version?.(view.graph, pool);
  }

  @Edge(
    () => [VariableType],
    "Its overrides of its cluster's variables. Empty if you may not see the cluster.",
    {
      nullable: false,
    },
  )
  variables(pool: NodePool): Variable[] {
    return readVariables(pool.overrides);
  }

  @Edge(() => MachineSizeType, 'The size of each new machine, as far as its provider states it.')
  machineSize(pool: NodePool, context: Context): MachineSize | undefined {
    return pool.machineSize ?? hardwareOf(pool, context)?.machineSize;
  }

  @Edge(() => String, "Its provider's name for the size of each new machine, such as m6i.large.")
  instanceType(pool: NodePool, context: Context): string | undefined {
    return hardwareOf(pool, context)?.instanceType;
  }

  @Edge(() => String, 'The image or VM template that each new machine is made from.')
  image(pool: NodePool, context: Context): string | undefined {
    return hardwareOf(pool, context)?.image;
  }
}

function hardwareOf(pool: NodePool, { view: { graph } }: Context): Hardware | undefined {
  return graph.registry.clusterTypeOf(pool.clusterRef).pools?.hardwareOf?.(graph, pool);
}
