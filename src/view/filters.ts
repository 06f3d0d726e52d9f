import semver from 'semver';
import { badInput, quote } from '../base/errors.js';
import type { Machine } from '../families/cluster-api/machine.js';
import { Cluster, type ClusterType, type NodeRole } from '../families/cluster.js';
import type { Graph } from '../families/graph.js';
import { IPAddress } from '../families/ipam/address.js';
import { contains, parseAddress, parseRange } from '../families/ipam/addresses.js';
import type { IPAddressClaim } from '../families/ipam/claim.js';
import { clusterRefOfAddress } from '../families/ipam/edges.js';
import { poolIdsOf } from '../families/ipam/names.js';
import { IPPool } from '../families/ipam/pool.js';
import { hostOf } from '../families/kubekey/edges.js';
import { KKMachine } from '../families/kubekey/kk-machine.js';
import { kindFor, rulesOf } from '../families/registry.js';
import type { Phase } from '../families/status.js';
import { parseVersion } from '../families/versions.js';
import { parseId, type Ref } from '../store/ids.js';
import { extendsModel } from '../store/indexes.js';
import type { Resource } from '../store/resource.js';
import { parseSelector } from './selector.js';

/** A field that is null is one that was left out. */
type Optional<T> = { readonly [Field in keyof T]?: T[Field] | null };

export type ResourceFilter = Optional<{
  source: string;
  namespaces: readonly string[];
  name: string;
  search: string;
  labelSelector: string;
}>;

type StateFilter = Optional<{
  phases: readonly Phase[];
  ready: boolean;
  version: string;
  desiredVersion: string;
}>;
type PlaceFilter = Optional<{ clusterId: string; poolId: string }>;

export type ClusterFilter = ResourceFilter &
  StateFilter &
  Optional<{ types: readonly ClusterType[]; provider: string }>;
export type MachineFilter = ResourceFilter &
  StateFilter &
  Optional<{ clusterId: string; role: NodeRole; nodeName: string; address: string }>;
export type IPAddressFilter = ResourceFilter & PlaceFilter & Optional<{ within: string }>;
export type IPAddressClaimFilter = ResourceFilter & PlaceFilter & Optional<{ bound: boolean }>;

/** It is given a lenient graph, and only objects that the caller may see. */
export type Test<T> = (resource: T, graph: Graph) => boolean;

/** The test for a field, if it was given. Making one checks the value, and throws BAD_USER_INPUT. */
function given<V, T>(value: V | null | undefined, make: (value: V) => Test<T>): Test<T>[] {
  return value == null ? [] : [make(value)];
}

/** Source, namespaces and name are not here: they narrow the list before rights are checked. */
export function resourceTests({ search, labelSelector }: ResourceFilter): Test<Resource>[] {
  return [
    ...given(search, (text): Test<Resource> => {
      const wanted = text.trim().toLowerCase();
      return (resource) =>
        resource.name.toLowerCase().includes(wanted) ||
        (resource instanceof IPAddress && resource.address.toLowerCase().includes(wanted));
    }),
    ...given(labelSelector, (selector): Test<Resource> => {
      const selects = parseSelector(selector);
      return ({ labels }) => selects(labels);
    }),
  ];
}

function stateTests({ phases, ready }: StateFilter): Test<Cluster | Machine>[] {
  return [
    ...given(
      phases,
      (wanted): Test<Cluster | Machine> =>
        ({ phase }) =>
          wanted.includes(phase),
    ),
    ...given(
      ready,
      (wanted): Test<Resource> =>
        (resource) =>
          (resource.ready === true) === wanted,
    ),
  ];
}

const MAX_RANGE_LENGTH = 256;
/** To semver, 1.30.2-eks-1552ad0 is a prerelease, which 1.30.2 would not match. */
const SUFFIX = /(\d\.\d+\.\d+)-[\w.-]+/g;

function versionTest<T>(
  range: string | null | undefined,
  versionOf: (resource: T, graph: Graph) => string | undefined,
): Test<T>[] {
  return given(range, (text): Test<T> => {
    if (text.length > MAX_RANGE_LENGTH || semver.validRange(text) === null) {
      throw badInput(`${quote(text)} is not a semver range, such as "<1.31" or "1.30.x".`);
    }
    const parsed = new semver.Range(text.replace(SUFFIX, '$1'));
    return (resource, graph) => {
      const version = parseVersion(versionOf(resource, graph));
      return version !== undefined && parsed.test(`${version.major}.${version.minor}.${version.patch}`);
    };
  });
}

function clusterTest<T>(
  clusterId: string | null | undefined,
  refOf: (resource: T, graph: Graph) => Ref | undefined,
): Test<T>[] {
  return given(clusterId, (text): Test<T> => {
    const ref = parseId(text);
    const kind = kindFor(ref);
    if (!kind || !extendsModel(kind.model, Cluster) || kind.namespaced !== (ref.namespace !== undefined))
      throw badInput(`${quote(text)} is not the id of a cluster.`);
    return (resource, graph) => refOf(resource, graph)?.id === ref.id;
  });
}

function poolTest({ poolId }: PlaceFilter): Test<IPAddress | IPAddressClaim>[] {
  return given(poolId, (text): Test<IPAddress | IPAddressClaim> => {
    const ref = parseId(text);
    // A claim can name a pool of a group that the graph does not hold.
    const model = kindFor(ref, true)?.model ?? IPPool;
    if (!extendsModel(model, IPPool)) throw badInput(`${quote(text)} is not the id of an address pool.`);
    return (resource) => poolIdsOf(resource).includes(ref.id);
  });
}

export function clusterTests(filter: ClusterFilter): Test<Cluster>[] {
  return [
    ...stateTests(filter),
    ...given(
      filter.provider,
      (wanted): Test<Cluster> =>
        ({ provider }) =>
          provider?.toLowerCase() === wanted.toLowerCase(),
    ),
    ...versionTest<Cluster>(filter.version, (cluster, graph) => rulesOf(cluster).version(graph, cluster)),
    ...versionTest<Cluster>(filter.desiredVersion, (cluster, graph) =>
      rulesOf(cluster).desiredVersion(graph, cluster),
    ),
  ];
}

export function machineTests(filter: MachineFilter): Test<Machine>[] {
  return [
    ...clusterTest<Machine>(filter.clusterId, ({ clusterRef }) => clusterRef),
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
    if (graph.owned(IPAddress, machine).some(({ address }) => isWanted(address))) return true;
    const kkMachine = graph.get(KKMachine, machine.infrastructureRef);
    return kkMachine !== undefined && isWanted(hostOf(graph, kkMachine)?.address);
  };
}

export function addressTests(filter: IPAddressFilter): Test<IPAddress>[] {
  return [
    ...poolTest(filter),
    ...given(filter.within, (text): Test<IPAddress> => {
      const range = parseRange(
        text
          .split('-')
          .map((end) => end.trim())
          .join('-'),
      );
      if (!range) throw badInput(`${quote(text)} is not an IP address, a range (first-last) or a CIDR.`);
      const ranges = [range];
      return ({ parsed }) => parsed !== undefined && contains(ranges, parsed);
    }),
    ...clusterTest<IPAddress>(filter.clusterId, (address, graph) => clusterRefOfAddress(graph, address)),
  ];
}

export function claimTests(filter: IPAddressClaimFilter): Test<IPAddressClaim>[] {
  return [
    ...given(
      filter.bound,
      (wanted): Test<IPAddressClaim> =>
        ({ bound }) =>
          bound === wanted,
    ),
    ...poolTest(filter),
    ...clusterTest<IPAddressClaim>(filter.clusterId, ({ clusterRef }) => clusterRef),
  ];
}
