import { compareText, groupBy, isPresent } from '../../base/collections.js';
import { at, items, text, texts } from '../../base/json.js';
import { byId, type Ref } from '../../store/ids.js';
import { CapiCluster, clustersByInfrastructure } from '../cluster-api/cluster.js';
import { Machine, machinesByCluster } from '../cluster-api/machine.js';
import { GenericResource } from '../../model/generic.js';
import { type Graph, remembered } from '../../model/graph.js';
import { hostAddress, Inventory, type InventoryHost } from './inventory.js';
import { KKCluster, kkClustersByCluster } from './kk-cluster.js';
import {
  keyOnHost,
  KKMachine,
  kkMachinesByCluster,
  kkMachinesByHost,
  machinesByKKMachine,
} from './kk-machine.js';
import { KKPipeline, pipelinesByTarget } from './pipeline.js';

export interface KKHost extends InventoryHost {
  readonly kkCluster: KKCluster;
}

// Cluster API's objects point to KubeKey's from the start; owners and labels come back only later.

export function clusterRefOf(graph: Graph, kkCluster: KKCluster): Ref | undefined {
  return (
    kkCluster.clusterRef ?? graph.links.list(clustersByInfrastructure, kkCluster.id, kkCluster.source)[0]
  );
}

export function machineOf(graph: Graph, kkMachine: KKMachine): Machine | undefined {
  const { links } = graph;
  const machine =
    links.list(machinesByKKMachine, kkMachine.id, kkMachine.source)[0] ?? links.owner(Machine, kkMachine);
  return graph.get(Machine, machine);
}

export function kkClusterOf(graph: Graph, kkMachine: KKMachine): KKCluster | undefined {
  const { links } = graph;
  const clusterRef = kkMachine.clusterRef ?? machineOf(links, kkMachine)?.clusterRef;
  if (!clusterRef) return undefined;
  const named = links.get(CapiCluster, clusterRef)?.infrastructureRef;
  return graph.get(KKCluster, named ?? links.list(kkClustersByCluster, clusterRef.id, clusterRef.source)[0]);
}

export function kkMachinesOf(graph: Graph, kkCluster: KKCluster): readonly KKMachine[] {
  const { links } = graph;
  const { source } = kkCluster;
  const clusterId = clusterRefOf(graph, kkCluster)?.id;
  if (clusterId === undefined) return [];
  const labelled = links.list(kkMachinesByCluster, clusterId, source);
  const named = links
    .list(machinesByCluster, clusterId, source)
    .map(({ infrastructureRef }) => links.get(KKMachine, infrastructureRef))
    .filter(isPresent);
  return graph.admit(KKMachine, [...new Set([...labelled, ...named])].sort(byId), source);
}

export function hostsOf(graph: Graph, kkCluster: KKCluster): KKHost[] {
  return readHosts(graph, kkCluster).map((host) => ({ ...host, kkCluster }));
}

function readHosts(graph: Graph, { hostsIn, spec, inventoryRef }: KKCluster): InventoryHost[] {
  if (hostsIn === 'inventoryRef') return [...(graph.get(Inventory, inventoryRef)?.hosts.values() ?? [])];
  if (hostsIn === 'nodes') {
    return items(spec, 'nodes', 'instances').map((instance) => {
      const address = text(instance, 'address') ?? text(instance, 'internalAddress');
      return {
        name: text(instance, 'name') ?? address ?? '',
        address,
        groups: () => texts(instance, 'roles'),
      };
    });
  }
  // The controller records the groups that it chose in the Inventory that it makes.
  const grouped = graph.lenient.get(Inventory, inventoryRef)?.hosts;
  return items(spec, 'inventory').map((host) => {
    const name = text(host, 'name') ?? '';
    const address = hostAddress(name, at(host, 'connector'), at(host, 'vars'));
    return { name, address, groups: () => grouped?.get(name)?.groups() ?? [] };
  });
}

/** Before its providerID is set, v3 tells a machine's host by its KKInstance, and one later shape by the Inventory. */
function hostNameOf({ links }: Graph, kkMachine: KKMachine, kkCluster: KKCluster): string | undefined {
  return (
    kkMachine.hostName ??
    text(links.get(GenericResource, kkMachine.instanceRef)?.spec, 'name') ??
    links.get(Inventory, kkCluster.inventoryRef)?.hostBoundTo(kkMachine.name)
  );
}

export function hostOf(graph: Graph, kkMachine: KKMachine): KKHost | undefined {
  const kkCluster = kkClusterOf(graph, kkMachine);
  const name = kkCluster && hostNameOf(graph, kkMachine, kkCluster);
  if (!kkCluster || name === undefined) return undefined;
  const host = hostsByName(graph, kkCluster).get(name)?.[0];
  return host && { ...host, kkCluster };
}

const hostsByName = remembered((graph: Graph, kkCluster: KKCluster) =>
  groupBy(readHosts(graph, kkCluster), ({ name }) => name),
);

export function kkMachineOn(
  graph: Graph,
  { name, kkCluster }: Pick<KKHost, 'name' | 'kkCluster'>,
): KKMachine | undefined {
  const { links } = graph;
  const found = [
    ...kkMachinesNaming(links, kkCluster, name),
    ...(unnamingByHost(links, kkCluster).get(name) ?? []),
  ];
  return graph.admit(KKMachine, found, kkCluster.source, 'get')[0];
}

/** Those of the cluster whose providerID names this host or, with undefined, none. */
function kkMachinesNaming(links: Graph, kkCluster: KKCluster, hostName: string | undefined): KKMachine[] {
  return links
    .list(kkMachinesByHost, keyOnHost(kkCluster, hostName), kkCluster.source)
    .filter((machine) => machine.hostName === hostName && kkClusterOf(links, machine)?.id === kkCluster.id);
}

const unnamingByHost = remembered((links: Graph, kkCluster: KKCluster) =>
  groupBy(kkMachinesNaming(links, kkCluster, undefined), (machine) => hostNameOf(links, machine, kkCluster)),
);

/** Newest first. */
export function pipelinesOf(graph: Graph, kkCluster: KKCluster): KKPipeline[] {
  if (kkCluster.hostsIn === 'nodes') return [];
  const { links } = graph;
  const { source } = kkCluster;
  const targets = [clusterRefOf(graph, kkCluster), kkCluster.inventoryRef].filter(isPresent);
  const found = new Set([
    links.get(KKPipeline, kkCluster.pipelineRef),
    ...links.owned(KKPipeline, kkCluster),
    ...targets.flatMap(({ id }) => links.list(pipelinesByTarget, id, source)),
  ]);
  return graph
    .admit(KKPipeline, [...found].filter(isPresent), source)
    .toSorted((a, b) => compareText(b.createdAt ?? '', a.createdAt ?? '') || byId(a, b));
}
