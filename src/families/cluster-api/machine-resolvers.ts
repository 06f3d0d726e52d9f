import { Int } from 'type-graphql';
import { Edge, Resolver, Root, Stream } from '../../../resolvers/declare.js';
import { AS_A_FEED, feedOf } from '../../../schema/change.js';
import { ClusterInterface } from '../../../schema/cluster.js';
import { FleetSummaryType } from '../../../schema/fleet.js';
import { byId, type IdArgs } from '../../../schema/lists.js';
import { MachineSizeType, NodePoolType } from '../../../schema/node-pool.js';
import { ResourceType } from '../../../schema/resource.js';
import { Cluster, type MachineSize, type NodePool } from '../../model/cluster.js';
import type { Graph } from '../../model/graph.js';
import type { Ref } from '../../store/ids.js';
import { Resource } from '../../store/resource.js';
import { defineFeed, type FeedDefinition } from '../../subscriptions/topic.js';
import type { Context } from '../../view/context.js';
import { type ListArgs, type Page, pageOf, pageOfAll } from '../../view/lists.js';
import { findById } from '../../view/lookup.js';
import type { FleetSummary } from '../../view/summary.js';
import { CapiCluster, capiRefOf } from './cluster.js';
import { hardwareOfMachine } from './hardware.js';
import { machines } from './listings.js';
import { Machine, machinesByCluster } from './machine.js';
import { poolOfMachine } from './node-pools.js';
import { CapiClusterType, MachineFilterInput, MachineList, MachineType } from './schema.js';

@Resolver(() => MachineType)
export class MachineResolver {
  @Root(byId(() => MachineType), 'One machine.')
  machine({ view }: Context, { id }: IdArgs): Machine | undefined {
    return findById(view, Machine, 'a machine', id);
  }

  @Root(MachineList, 'The machines of every cluster.')
  machines({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, machines, args);
  }

  @Edge(() => CapiClusterType, 'The cluster that it is part of.')
  cluster(machine: Machine, { view }: Context): CapiCluster | undefined {
    return view.graph.get(CapiCluster, machine.clusterRef);
  }

  @Edge(() => NodePoolType, 'The control plane or the pool that made it.')
  nodePool(machine: Machine, { view }: Context): NodePool | undefined {
    return poolOfMachine(view.graph, machine);
  }

  @Edge(() => ResourceType, "Its provider's machine object, such as a KKMachine or a VSphereMachine.")
  infrastructure(machine: Machine, { view }: Context): Resource | undefined {
    return view.graph.get(Resource, machine.infrastructureRef);
  }

  @Edge(() => MachineSizeType, "Its size, as far as its provider's machine object states it.")
  machineSize(machine: Machine, { view }: Context): MachineSize | undefined {
    return hardwareOfMachine(view.graph, machine)?.machineSize;
  }

  @Edge(() => String, "Its provider's name for its size, such as m6i.large.")
  instanceType(machine: Machine, { view }: Context): string | undefined {
    return hardwareOfMachine(view.graph, machine)?.instanceType;
  }

  @Edge(() => String, 'The image or VM template that it was made from.')
  image(machine: Machine, { view }: Context): string | undefined {
    return hardwareOfMachine(view.graph, machine)?.image;
  }

  @Stream(feedOf('Machine', 'machine', () => MachineType, MachineFilterInput), `The machines ${AS_A_FEED}`)
  machineChanges(): FeedDefinition {
    return defineFeed('machine', machines);
  }
}

@Resolver(() => ClusterInterface)
export class ClusterMachinesResolver {
  @Edge(MachineList, 'Empty for a type of cluster that has no Machine objects.')
  machines(cluster: Cluster, { view }: Context, args: ListArgs): Page {
    return pageOf(view, machines, machinesOfCluster(view.graph, cluster), args);
  }
}

@Resolver(() => NodePoolType)
export class NodePoolMachinesResolver {
  @Edge(MachineList, 'Empty for a pool that has no Machine objects.')
  machines(pool: NodePool, { view }: Context, args: ListArgs): Page {
    const { graph } = view;
    const found = graph.registry.clusterTypeOf(pool.clusterRef).pools?.machinesOf?.(graph, pool) ?? [];
    return pageOf(
      view,
      machines,
      found.filter((machine) => machine instanceof Machine),
      args,
    );
  }
}

@Resolver(() => FleetSummaryType)
export class SummaryMachinesResolver {
  @Edge(() => Int, 'How many machines they have.', { nullable: false })
  machines(summary: FleetSummary, { view }: Context): number {
    return countMachines(view.graph, summary, ({ length }) => length);
  }

  @Edge(() => Int, 'How many of those are ready.', { nullable: false })
  readyMachines(summary: FleetSummary, { view }: Context): number {
    return countMachines(view.graph, summary, (found) => found.filter(({ ready }) => ready).length);
  }
}

function machinesOfCluster(graph: Graph, cluster: Ref): readonly Machine[] {
  const ref = capiRefOf(graph, cluster);
  return ref ? graph.list(machinesByCluster, ref.id, ref.source) : [];
}

/** A cluster and its inner cluster have the same machines, which count once. */
function countMachines(
  { lenient }: Graph,
  { selected }: FleetSummary,
  count: (machines: readonly Machine[]) => number,
): number {
  const counted = new Set<string>();
  let sum = 0;
  for (const cluster of selected) {
    const ref = capiRefOf(lenient, cluster);
    if (!ref || counted.has(ref.id)) continue;
    counted.add(ref.id);
    sum += count(machinesOfCluster(lenient, ref));
  }
  return sum;
}
