import { formatAddress } from '../../base/addresses.js';
import { isPresent } from '../../base/collections.js';
import type { Graph } from '../../model/graph.js';
import { byId, type Ref } from '../../store/ids.js';
import { isKind } from '../../store/resource.js';
import { CapiCluster, capiRefOf } from '../cluster-api/cluster.js';
import { Machine, machinesByCluster } from '../cluster-api/machine.js';
import { labelledCluster } from '../cluster-api/names.js';
import { addressesByLabel, addressesByPool, IPAddress } from './address.js';
import { type AddressBlock, cutIntoBlocks } from './blocks.js';
import { claimsByCluster, IPAddressClaim, unlabelledClaims } from './claim.js';
import { METAL3_POOL } from './metal3.js';
import { IPPool, RangedPool, type Usage } from './pool.js';

/** The cluster that it names. Some providers name none, and then it is that of its machine or its other owners. */
export function clusterRefOfClaim({ links }: Graph, claim: IPAddressClaim): Ref | undefined {
  return claim.clusterRef ?? links.owner(Machine, claim)?.clusterRef ?? links.owner(CapiCluster, claim);
}

/** Unchecked. */
export function claimsOfCluster(graph: Graph, cluster: Ref): readonly IPAddressClaim[] {
  const ref = capiRefOf(graph, cluster);
  if (!ref) return [];
  const { links } = graph;
  const { id, source, namespace = '' } = ref;
  const naming = links.list(claimsByCluster, id, source);
  if (links.list(unlabelledClaims, `${source}/${namespace}`, source).length === 0) return naming;
  const owners = [links.get(CapiCluster, ref), ...links.list(machinesByCluster, id, source)].filter(
    isPresent,
  );
  const owned = owners
    .flatMap((owner) => links.owned(IPAddressClaim, owner))
    .filter((claim) => !claim.clusterRef && clusterRefOfClaim(graph, claim)?.id === id);
  return [...naming, ...new Set(owned)].sort(byId);
}

/** Not every provider labels its addresses, so the label counts only once the claim is gone. */
export function clusterRefOfAddress(graph: Graph, address: IPAddress): Ref | undefined {
  const claim = graph.links.get(IPAddressClaim, address.claimRef);
  return claim ? clusterRefOfClaim(graph, claim) : labelledCluster(address);
}

export function addressesOfCluster(graph: Graph, cluster: Ref): readonly IPAddress[] {
  const ref = capiRefOf(graph, cluster);
  if (!ref) return [];
  const { id, source } = ref;
  const { links } = graph;
  const claimed = claimsOfCluster(graph, ref).flatMap((claim) => links.owned(IPAddress, claim));
  const left = links
    .list(addressesByLabel, id, source)
    .filter(({ claimRef }) => !links.get(IPAddressClaim, claimRef));
  return graph.admit(IPAddress, [...claimed, ...left].sort(byId), source);
}

/** A role that predates Metal3's pools cannot read them, which must not fail a query that it could answer before. */
export function poolOf(graph: Graph, { poolRef }: IPAddress | IPAddressClaim): IPPool | undefined {
  return (poolRef && isKind(poolRef, METAL3_POOL) ? graph.lenient : graph).get(IPPool, poolRef);
}

/** Undefined unless the caller sees every address that the pool can serve: a count would tell of the others. */
function heldFrom(graph: Graph, pool: IPPool): readonly IPAddress[] | undefined {
  if (!graph.covers(IPAddress, pool.source, pool.namespace)) return undefined;
  return graph.list(addressesByPool, pool.id, pool.source);
}

export function usageOfPool(graph: Graph, pool: IPPool): Usage | undefined {
  const held = heldFrom(graph, pool);
  return held && pool.usage(held);
}

export function nextFreeOfPool(graph: Graph, pool: IPPool, count: number): string[] | undefined {
  const held = heldFrom(graph, pool);
  return held && pool.nextFree(held, count)?.map(formatAddress);
}

/** Undefined when its usage is, and for a pool that does not hand out single addresses from known ranges. */
export function blocksOfPool(graph: Graph, pool: IPPool, limit: number): AddressBlock[] | undefined {
  if (!(pool instanceof RangedPool) || pool.total === undefined) return undefined;
  const held = heldFrom(graph, pool);
  return held && cutIntoBlocks(pool.allocatable.ranges, pool.taken(held), limit);
}
