import { Resolver } from 'type-graphql';
import { CapiClusterType } from '../schema/capi-cluster.js';
import { KKClusterType, KKHostType, KKMachineType, KKPipelineType } from '../schema/kubekey.js';
import { KKClusterList } from '../schema/lists.js';
import { MachineType } from '../schema/machine.js';
import { CapiCluster } from '../src/families/cluster-api/cluster.js';
import type { Machine } from '../src/families/cluster-api/machine.js';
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
} from '../src/families/kubekey/edges.js';
import type { KKCluster } from '../src/families/kubekey/kk-cluster.js';
import type { KKMachine } from '../src/families/kubekey/kk-machine.js';
import type { KKPipeline } from '../src/families/kubekey/pipeline.js';
import type { Context } from '../src/view/context.js';
import { kkClusters } from '../src/view/listings.js';
import { type ListArgs, type Page, pageOfAll } from '../src/view/lists.js';
import { Edge, Root } from './declare.js';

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
