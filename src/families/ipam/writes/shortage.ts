import { isPresent, obtain } from '../../../base/collections.js';
import { at, int, isObject, text } from '../../../base/json.js';
import type { MachineDemand } from '../../../family.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { NodePool } from '../../../model/cluster.js';
import { plural } from '../../../model/findings.js';
import type { Graph } from '../../../model/graph.js';
import { describe, type Ref, refTo } from '../../../store/ids.js';
import { EVERY } from '../../../store/indexes.js';
import type { Writer } from '../../../writes/writer.js';
import { machinesOfPool } from '../../cluster-api/node-pools.js';
import { IPAddress } from '../address.js';
import { claimsByPool, IPAddressClaim } from '../claim.js';
import { freeUpTo } from '../free.js';
import { IPAM_GROUP } from '../names.js';
import { allPools, InClusterPool, IPPool } from '../pool.js';

/** No machine has more. It bounds the work for a template that a tenant wrote. */
const MOST_CLAIMS = 64;

/** Warns of each IP pool that cannot serve these machines. It goes by what the caller sees, so it tells nothing hidden. */
export async function warnOfShortage(writer: Writer, demands: readonly MachineDemand[]): Promise<void> {
  const { view } = writer.context;
  if (view.graph.links.list(allPools, EVERY, writer.destination.name).length === 0) return;
  const needs = new Map<string, { ref: Ref; needed: number }>();
  for (const demand of demands)
    for (const { ref, needed } of await needsOf(writer, demand))
      obtain(needs, ref.id, () => ({ ref, needed: 0 })).needed += needed;
  for (const { ref, needed } of needs.values()) {
    const message = await view.settle(() => {
      const ipPool = needed > 0 ? view.graph.lenient.get(IPPool, ref) : undefined;
      return ipPool && shortageOf(view.graph.lenient, ipPool, needed);
    });
    if (message) writer.warn('ADDRESSES_SHORT', message);
  }
}

/** By IP pool, the most addresses that a pool of machines holds at once, beyond those that it has now. */
async function needsOf(
  { context: { view } }: Writer,
  demand: MachineDemand,
): Promise<{ ref: Ref; needed: number }[]> {
  const { pool, machines } = demand;
  const namedIn = (template?: KubeObject): Ref[] =>
    poolsNamedIn(at(template, 'spec'), pool.clusterRef).slice(0, MOST_CLAIMS);
  const named = namedIn(await demand.template());
  const present =
    named.length > 0 ? named : await view.settle(() => poolsClaimedFrom(view.graph.lenient, pool));
  const [from, to] = (await demand.change?.()) ?? [];
  const [old, next] = from && to ? [namedIn(from), namedIn(to)] : [[], []];

  return [...new Map([...present, ...next].map((ref) => [ref.id, ref])).values()].map((ref) => {
    const claimsIn = (refs: readonly Ref[]): number => refs.filter(({ id }) => id === ref.id).length;
    const [had, gets] = [claimsIn(old), claimsIn(next)];
    if (had === gets) return { ref, needed: machines * claimsIn(present) };
    // An old machine frees only what it had, so whatever the new ones claim beyond that is needed for them all.
    return {
      ref,
      needed: machines * Math.min(had, gets) + (pool.nodeCount.desired ?? 0) * Math.max(0, gets - had),
    };
  });
}

/** Each provider has its own place for them, so they are found by their shape. A machine claims once for each. */
function poolsNamedIn(value: unknown, cluster: Ref): Ref[] {
  if (!isObject(value) && !Array.isArray(value)) return [];
  const [kind, name] = [text(value, 'kind'), text(value, 'name')];
  if (name === undefined || !kind?.endsWith('Pool'))
    return Object.values(value).flatMap((part) => poolsNamedIn(part, cluster));
  const { source, namespace } = cluster;
  return [refTo({ source, namespace, group: text(value, 'apiGroup') ?? IPAM_GROUP, kind, name })];
}

/** Some providers name no pool in the template. A new machine is then taken to claim what an existing one has. */
function poolsClaimedFrom(graph: Graph, pool: NodePool): Ref[] {
  const machine = machinesOfPool(graph, pool).find(({ running }) => running);
  return machine
    ? graph
        .owned(IPAddressClaim, machine)
        .map(({ poolRef }) => poolRef)
        .filter(isPresent)
    : [];
}

/** The same for claims that are about to be made. Those that exist and have their addresses need no more. */
export async function warnOfShortageFor(writer: Writer, claims: readonly Ref[], poolRef: Ref): Promise<void> {
  const { view } = writer.context;
  const message = await view.settle(() => {
    const graph = view.graph.lenient;
    const ipPool = graph.get(IPPool, poolRef);
    if (!ipPool) return undefined;
    const unserved = claims.filter((ref) => {
      const existing = graph.get(IPAddressClaim, ref);
      return !ipPool.reserves(ref.name) && (!existing || isWaiting(graph, existing));
    });
    return unserved.length > 0 ? shortageOf(graph, ipPool, unserved.length, unserved) : undefined;
  });
  if (message) writer.warn('ADDRESSES_SHORT', message);
}

function isWaiting(graph: Graph, claim: IPAddressClaim): boolean {
  return !claim.bound && !claim.deleting && graph.owned(IPAddress, claim).length === 0;
}

/** `claims` are those that need the addresses, unless new machines do. */
function shortageOf(
  graph: Graph,
  ipPool: IPPool,
  needed: number,
  claims?: readonly Ref[],
): string | undefined {
  const own = new Set(claims?.map(({ id }) => id));
  const waiting = graph
    .list(claimsByPool, ipPool.id, ipPool.source)
    .filter((claim) => !own.has(claim.id) && isWaiting(graph, claim) && !ipPool.reserves(claim.name)).length;
  // A tenant of a global pool cannot count its addresses, but may read what the pool reports.
  const free = freeUpTo(graph, ipPool, BigInt(needed + waiting)) ?? int(ipPool.status, 'ipAddresses', 'free');
  if (free === undefined || free >= needed + waiting) return undefined;
  const who = !claims ? 'The new machines need' : needed === 1 ? 'The claim needs' : 'The claims need';
  const queue = waiting > 0 ? ` and ${plural(waiting, 'claim')} waiting` : '';
  const how = ipPool instanceof InClusterPool ? 'with updateIPPool' : 'to the pool';
  return `${who} ${plural(needed, 'address', 'addresses')} from ${describe(ipPool)}, which has ${free > 0 ? free : 0} free${queue}. Add addresses ${how}.`;
}
