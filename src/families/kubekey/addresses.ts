import { type Address, addressKey, parseHost } from '../../base/addresses.js';
import { obtain } from '../../base/collections.js';
import { at, entries, items, text } from '../../base/json.js';
import { defineAddressIndex } from '../../model/address-index.js';
import { type Graph, remembered } from '../../model/graph.js';
import { defineIndex } from '../../store/indexes.js';
import type { Resource } from '../../store/resource.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { clusterRefOf, kkMachineOn, machineOf } from './edges.js';
import { Inventory } from './inventory.js';
import { KKCluster } from './kk-cluster.js';

interface HostAddress {
  readonly name: string;
  readonly address: Address;
}

const kept = new WeakMap<Resource, ReadonlyMap<string, HostAddress>>();

/** Every address of every host that the object lists, by its key. A host can have one for SSH and others inside. */
function hostAddressesOf(resource: KKCluster | Inventory): ReadonlyMap<string, HostAddress> {
  return obtain(kept, resource, () => {
    const found = new Map<string, HostAddress>();
    for (const [name = '', ...others] of namesOfHosts(resource)) {
      for (const address of [name, ...others].flatMap((host) => parseHost(host ?? '') ?? []))
        found.set(addressKey(address), { name, address });
    }
    return found;
  });
}

/** For each host, its name and then its addresses. A host may be named by its address. */
function namesOfHosts(resource: KKCluster | Inventory): (string | undefined)[][] {
  const { spec } = resource;
  const addresses = (connector: unknown, variables: unknown): (string | undefined)[] => [
    text(connector, 'host'),
    text(variables, 'internal_ipv4'),
    text(variables, 'internal_ipv6'),
  ];
  if (resource instanceof Inventory) {
    const declared = new Map(entries(spec, 'hosts'));
    return [...resource.hosts.keys()].map((name) => {
      const variables = declared.get(name);
      return [name, ...addresses(at(variables, 'connector'), variables)];
    });
  }
  return [
    ...items(spec, 'inventory').map((host) => [
      text(host, 'name'),
      ...addresses(at(host, 'connector'), at(host, 'vars')),
    ]),
    ...items(spec, 'nodes', 'instances').map((host) =>
      ['name', 'address', 'internalAddress'].map((field) => text(host, field)).filter(Boolean),
    ),
  ];
}

function addressesOf(resource: KKCluster | Inventory): Address[] {
  return [...hostAddressesOf(resource).values()].map(({ address }) => address);
}

function machineOnHost(graph: Graph, kkCluster: Resource, key: string): Resource | undefined {
  if (!(kkCluster instanceof KKCluster)) return undefined;
  const { links } = graph;
  const inventory = links.get(Inventory, kkCluster.inventoryRef);
  const host = hostAddressesOf(kkCluster).get(key) ?? (inventory && hostAddressesOf(inventory).get(key));
  const kkMachine = host && kkMachineOn(links, { name: host.name, kkCluster });
  return kkMachine && machineOf(graph, kkMachine);
}

const kkClustersByInventory = defineIndex('kkClustersByInventory', KKCluster, ({ inventoryRef }) => [
  inventoryRef?.id,
]);

/** Each of them holds each of its hosts, so without a bound the holders would be the product of the two. */
const MAX_USERS = 10;

const usersOf = remembered((graph: Graph, { id, source }: Inventory) =>
  graph.list(kkClustersByInventory, id, source).slice(0, MAX_USERS),
);

export const kubekeyAddressIndexes = [
  kkClustersByInventory,
  defineAddressIndex('kkClusterHosts', KKCluster, { use: 'HOST', addressesOf, machineOf: machineOnHost }),
  defineAddressIndex('inventoryHosts', Inventory, {
    use: 'HOST',
    addressesOf,
    standInsFor: usersOf,
    machineOf: machineOnHost,
  }),
  // The Cluster's endpoint may be a DNS name for the load balancer, or may not have been copied to it yet.
  defineAddressIndex('kkClusterEndpoints', KKCluster, {
    use: 'ENDPOINT',
    addressesOf: ({ loadBalancerHost = '', controlPlaneEndpoint = '' }) =>
      [loadBalancerHost, controlPlaneEndpoint].map(parseHost),
    standInsFor(graph, kkCluster, key) {
      const cluster = graph.links.get(CapiCluster, clusterRefOf(graph, kkCluster));
      const address = parseHost(cluster?.endpoint ?? '');
      const statesIt = cluster && address && addressKey(address) === key;
      return statesIt ? graph.admit(CapiCluster, [cluster], cluster.source) : [];
    },
  }),
];
