import { parseAddress } from '../../base/addresses.js';
import { badInput, quote } from '../../base/errors.js';
import { Cluster, type NodeRole } from '../../model/cluster.js';
import type { Graph } from '../../model/graph.js';
import { Registry } from '../../model/registry.js';
import { versionKey } from '../../model/versions.js';
import { parseId, type Ref } from '../../store/ids.js';
import { extendsModel, type Index } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';
import {
  given,
  type Optional,
  type ResourceFilter,
  type StateFilter,
  stateTests,
  type Test,
  versionTest,
} from '../../view/filters.js';
import { COMMON_ORDERS, type Listing } from '../../view/listings.js';
import { allClusterClasses, ClusterClass } from './cluster-class.js';
import { capiRefOf } from './cluster.js';
import { allMachines, Machine, machinesByCluster } from './machine.js';

export type MachineFilter = ResourceFilter &
  StateFilter &
  Optional<{ clusterId: string; role: NodeRole; nodeName: string; address: string }>;

export const machines: Listing<Machine, MachineFilter> = {
  index: allMachines,
  orders: { ...COMMON_ORDERS, PHASE: ({ phase }) => phase, VERSION: ({ version }) => versionKey(version) },
  tests: machineTests,
  anchorOf: ({ clusterId }) => clusterId,
  narrow: (links, { clusterId }) => filedUnderCluster(links, machinesByCluster, clusterId),
};

export const clusterClasses: Listing<ClusterClass> = { index: allClusterClasses, orders: COMMON_ORDERS };

/** Undefined when the filter names no cluster. */
function filedUnderCluster<T extends Resource>(
  links: Graph,
  index: Index<T>,
  clusterId?: string | null,
): readonly T[] | undefined {
  if (clusterId == null) return undefined;
  const ref = capiRefOf(links, parseId(clusterId));
  return ref ? links.list(index, ref.id, ref.source) : [];
}

export function clusterTest<T>(
  registry: Registry,
  clusterId: string | null | undefined,
  refOf: (resource: T, graph: Graph) => Ref | undefined,
): Test<T>[] {
  return given(clusterId, (text): Test<T> => {
    const ref = parseId(text);
    const kind = registry.kindFor(ref);
    if (!kind || !extendsModel(kind.model, Cluster) || kind.namespaced !== (ref.namespace !== undefined))
      throw badInput(`${quote(text)} is not the id of a cluster.`);
    return (resource, graph) => {
      const wanted = capiRefOf(graph, ref);
      return wanted !== undefined && refOf(resource, graph)?.id === wanted.id;
    };
  });
}

function machineTests(filter: MachineFilter, registry: Registry): Test<Machine>[] {
  return [
    ...clusterTest<Machine>(registry, filter.clusterId, ({ clusterRef }) => clusterRef),
    ...stateTests(filter),
    ...given(
      filter.role,
      (wanted): Test<Machine> =>
        ({ role }) =>
          role === wanted,
    ),
    ...given(
      filter.nodeName,
      (wanted): Test<Machine> =>
        ({ nodeName }) =>
          nodeName === wanted,
    ),
    ...versionTest<Machine>(filter.version, ({ version }) => version),
    ...versionTest<Machine>(filter.desiredVersion, ({ desiredVersion }) => desiredVersion),
    ...given(filter.address, hasAddress),
  ];
}

/** A machine also reports host names, so text that is not an IP address is compared as one of those. */
function hasAddress(text: string): Test<Machine> {
  const name = text.trim().toLowerCase();
  const wanted = parseAddress(name);
  const isWanted = (address: string | undefined): boolean => {
    if (address?.toLowerCase() === name) return true;
    // Only IPv6 has several spellings.
    return (
      wanted?.family === 'IPV6' &&
      address?.includes(':') === true &&
      parseAddress(address)?.value === wanted.value
    );
  };
  return (machine, graph) => {
    if (machine.addresses.some(({ address }) => isWanted(address))) return true;
    return graph.registry.families.some(({ relations }) =>
      relations?.addressesOf?.(graph, machine).some(isWanted),
    );
  };
}
