import { Edge, Resolver, Root } from '../../../resolvers/declare.js';
import type { Context } from '../../view/context.js';
import { COMMON_ORDERS, type Listing } from '../../view/listings.js';
import { type ListArgs, type Page, pageOfAll } from '../../view/lists.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import type { Machine } from '../cluster-api/machine.js';
import { CapiClusterType, MachineType } from '../cluster-api/schema.js';
import {
  clusterRefOf,
  hostOf,
  hostsOf,
  kkClusterOf,
  type KKHost,
  kkMachineOn,
  kkMachinesOf,
  machineOf,
  pipelinesOf,
} from './edges.js';
import { allKKClusters, type KKCluster } from './kk-cluster.js';
import type { KKMachine } from './kk-machine.js';
import type { KKPipeline } from './pipeline.js';
import { KKClusterList, KKClusterType, KKHostType, KKMachineType, KKPipelineType } from './schema.js';

const kkClusters: Listing<KKCluster> = { index: allKKClusters, orders: COMMON_ORDERS };

@Resolver(() => KKClusterType)
export class KKClusterResolver {
  @Root(KKClusterList, "KubeKey's cluster objects, whether or not a Cluster API cluster uses them.")
  kkClusters({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, kkClusters, args);
  }

  @Edge(() => CapiClusterType, 'The cluster that it is the infrastructure of.')
  cluster(kkCluster: KKCluster, { view: { graph } }: Context): CapiCluster | undefined {
    return graph.get(CapiCluster, clusterRefOf(graph, kkCluster));
  }

  @Edge(() => [KKHostType], 'Its hosts, from its spec or its Inventory.')
  hosts(kkCluster: KKCluster, { view }: Context): KKHost[] {
    return hostsOf(view.graph, kkCluster);
  }

  @Edge(() => [KKMachineType], "The infrastructure of its cluster's machines.")
  kkMachines(kkCluster: KKCluster, { view }: Context): readonly KKMachine[] {
    return kkMachinesOf(view.graph, kkCluster);
  }

  @Edge(() => [KKPipelineType], 'Pipelines or Playbooks, newest first.')
  pipelines(kkCluster: KKCluster, { view }: Context): KKPipeline[] {
    return pipelinesOf(view.graph, kkCluster);
  }
}

@Resolver(() => KKHostType)
export class KKHostResolver {
  @Edge(() => [String], 'The groups that it is in, directly or through other groups. In v3, its roles.', {
    nullable: false,
  })
  groups(host: KKHost): readonly string[] {
    return host.groups();
  }

  @Edge(() => KKMachineType, 'The machine that was given this host.')
  machine(host: KKHost, { view }: Context): KKMachine | undefined {
    return kkMachineOn(view.graph, host);
  }
}

@Resolver(() => KKMachineType)
export class KKMachineResolver {
  @Edge(() => KKHostType, 'The host that it was given.')
  host(kkMachine: KKMachine, { view }: Context): KKHost | undefined {
    return hostOf(view.graph, kkMachine);
  }

  @Edge(() => MachineType, 'The machine that it is the infrastructure of.')
  machine(kkMachine: KKMachine, { view }: Context): Machine | undefined {
    return machineOf(view.graph, kkMachine);
  }

  @Edge(() => KKClusterType, 'The infrastructure of its cluster.')
  kkCluster(kkMachine: KKMachine, { view }: Context): KKCluster | undefined {
    return kkClusterOf(view.graph, kkMachine);
  }
}
