import { int } from '../../base/json.js';
import { excerpt, type Finding, isMissing, plural } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { describe } from '../../store/ids.js';
import type { Resource } from '../../store/resource.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { hasPausedAnnotation, PAUSED_ANNOTATION } from '../cluster-api/names.js';
import { IPAddress } from './address.js';
import type { IPAddressClaim } from './claim.js';
import { freeUpTo } from './free.js';
import { InClusterPool, IPPool } from './pool.js';

const RELEASE_FINALIZER = 'ipam.cluster.x-k8s.io/ReleaseAddress';

/**
 * Why a claim has no address, by what the graph shows, however young the claim is. Undefined if it has one.
 * With no cause in sight, the code is CLAIM_UNHANDLED.
 */
export function diagnoseClaim({ lenient: graph }: Graph, claim: IPAddressClaim): Finding | undefined {
  if (claim.bound) return undefined;
  const pool = graph.get(IPPool, claim.poolRef);
  return (
    missingPool(graph, claim) ??
    missingCluster(graph, claim) ??
    paused(graph, claim, pool) ??
    exhausted(graph, claim, pool) ??
    unhandled(graph, claim, pool)
  );
}

function waits(claim: IPAddressClaim, why: string): string {
  return `${describe(claim)} has no address: ${why}.`;
}

function missingPool(graph: Graph, claim: IPAddressClaim): Finding | undefined {
  const { poolRef } = claim;
  if (!poolRef) return undefined;
  const { state, namespace } = graph.reference(poolRef);
  if (state !== 'MISSING') return undefined;
  return {
    code: 'CLAIM_POOL_MISSING',
    severity: 'ERROR',
    message: waits(claim, `its pool, ${describe({ ...poolRef, namespace })}, does not exist`),
    remedy: 'Create the pool, or replace the claim with one that names another: its spec cannot be changed.',
  };
}

/** The provider ignores such a claim altogether, so this also keeps a bound one from being released. */
export function missingCluster(graph: Graph, claim: IPAddressClaim): Finding | undefined {
  const { clusterRef, bound, deleting } = claim;
  if (!clusterRef || !isMissing(graph, clusterRef)) return undefined;
  const why = `its cluster, ${describe(clusterRef)}, does not exist`;
  return {
    code: 'CLAIM_CLUSTER_MISSING',
    severity: bound && !deleting ? 'WARNING' : 'ERROR',
    message:
      bound || deleting
        ? `${describe(claim)} ${deleting ? 'is not being released' : 'still holds an address'}: ${why}.`
        : waits(claim, why),
    remedy: deleting
      ? 'Once nothing uses the address, remove the finalizers of the claim and of its IPAddress.'
      : 'Create or restore the cluster, or delete the claim if the cluster has gone for good.',
  };
}

/** The object whose pause stops the provider from allocating or releasing the claim's address. */
export function pauserOf(graph: Graph, claim: IPAddressClaim): Resource | undefined {
  const cluster = graph.get(CapiCluster, claim.clusterRef);
  if (cluster?.paused) return cluster;
  return [claim, graph.get(IPPool, claim.poolRef)].find((object) => object && hasPausedAnnotation(object));
}

function paused(graph: Graph, claim: IPAddressClaim, pool: IPPool | undefined): Finding | undefined {
  const pauser = pauserOf(graph, claim);
  if (!pauser) return undefined;
  const which = pauser === claim ? 'it' : `its ${pauser === pool ? 'pool' : 'cluster'}, ${describe(pauser)},`;
  return {
    code: 'CLAIM_PAUSED',
    severity: 'WARNING',
    message: waits(claim, `${which} is paused`),
    remedy: hasPausedAnnotation(pauser)
      ? `Remove the annotation ${PAUSED_ANNOTATION} from ${describe(pauser)}.`
      : `Resume ${describe(pauser)}.`,
    related: pauser === claim ? [] : [pauser],
  };
}

function exhausted(graph: Graph, claim: IPAddressClaim, pool: IPPool | undefined): Finding | undefined {
  const why = whyExhausted(graph, claim, pool);
  // The provider makes the IPAddress before it tells the claim, and that one may have been the last.
  if (why === undefined || graph.owned(IPAddress, claim).length > 0) return undefined;
  return {
    code: 'CLAIM_POOL_EXHAUSTED',
    severity: 'ERROR',
    message: waits(claim, why),
    remedy: 'Add addresses to the pool, or release claims that are no longer needed.',
    related: pool ? [pool] : [],
  };
}

/** What the pool or the claim reports counts only where the addresses cannot be counted. */
function whyExhausted(graph: Graph, claim: IPAddressClaim, pool: IPPool | undefined): string | undefined {
  const name = pool ? `its pool, ${describe(pool)},` : 'its pool';
  if (pool?.total === 0n) return `${name} has none to hand out`;
  if (pool?.reserves(claim.name)) return undefined;
  const counted = pool && freeUpTo(graph, pool, 1n);
  if (pool?.total !== undefined && counted !== undefined) {
    if (counted > 0n) return undefined;
    return `${name} is full, with ${String(pool.total)} of ${plural(pool.total, 'address', 'addresses')} in use`;
  }
  if (pool instanceof InClusterPool && pool.total === undefined) return undefined;
  const free = int(pool?.status, 'ipAddresses', 'free');
  if (free !== undefined && free <= 0) return `${name} reports that none is free`;
  const said = claim.conditions.find(
    ({ status, reason }) => status === 'FALSE' && reason === 'PoolExhausted',
  );
  return said && `its provider reports that ${name} is exhausted`;
}

function unhandled(graph: Graph, claim: IPAddressClaim, pool: IPPool | undefined): Finding {
  const finding = (why: string, remedy: string, certain = true): Finding => ({
    code: 'CLAIM_UNHANDLED',
    severity: certain ? 'ERROR' : 'WARNING',
    message: waits(claim, why),
    remedy,
    related: pool ? [pool] : [],
  });
  if (!claim.poolRef) return finding('it names no pool', 'Replace the claim with one that has a poolRef.');
  if (pool instanceof InClusterPool && pool.total === undefined)
    return finding(`its pool, ${describe(pool)}, is invalid`, "Correct the pool's spec.");

  const provider = 'Check that the IPAM provider is running and watches this namespace, and read its log.';
  const said = [claim, pool]
    .flatMap((object) => object?.conditions ?? [])
    .find(({ type, status, reason }) => type === 'Ready' && status === 'FALSE' && reason !== 'PoolExhausted');
  if (said)
    return finding(`its provider reports ${excerpt(said.reason ?? 'a failure', said.message)}`, provider);

  const seesCluster = !claim.clusterRef || graph.get(CapiCluster, claim.clusterRef) !== undefined;
  if (!pool || !seesCluster || !graph.covers(IPAddress, pool.source, pool.namespace)) {
    const unseen = !pool ? 'its pool' : !seesCluster ? 'its cluster' : "some of its pool's addresses";
    const remedy = `Ask someone who can read ${unseen}. ${provider}`;
    return finding(`the cause may lie in ${unseen}, which cannot be read`, remedy, false);
  }
  const unseenByProvider = pool instanceof InClusterPool && !claim.finalizers.includes(RELEASE_FINALIZER);
  const state = unseenByProvider ? 'no provider has taken it up' : 'its provider has not given it one';
  return finding(`${state}, although nothing is seen to be wrong with ${describe(pool)}`, provider);
}
