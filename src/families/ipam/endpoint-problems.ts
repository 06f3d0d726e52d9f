import { addressKey, formatAddress, parseAddress } from '../../base/addresses.js';
import { defineCheck, type Finding, firstFew, nameAll } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { describe } from '../../store/ids.js';
import { allCapiClusters, type CapiCluster } from '../cluster-api/cluster.js';
import { Machine, machinesByCluster } from '../cluster-api/machine.js';
import { addressesByValue } from './address-problems.js';
import { IPAddress } from './address.js';
import { clusterRefOfAddress } from './edges.js';
import { Metal3Pool } from './metal3.js';
import { poolsHolding } from './overlap.js';
import { IPPool } from './pool.js';

export const endpointChecks = [defineCheck(allCapiClusters, endpointInPool)];

function endpointInPool(graph: Graph, cluster: CapiCluster): Finding | undefined {
  const { source, namespace, endpointHost = '', deleting } = cluster;
  const endpoint = deleting ? undefined : parseAddress(endpointHost);
  if (!endpoint) return undefined;
  const what = `${formatAddress(endpoint)}, the API address of ${describe(cluster)}`;
  const holders = graph.list(addressesByValue, `${source} ${addressKey(endpoint)}`, source);

  const rivals = firstFew(holders, (address) => isRival(graph, address, cluster));
  if (rivals.length > 0) {
    const machines = rivals.flatMap((address) => graph.owner(Machine, address) ?? []);
    // Another namespace's own pool may serve another network.
    const isNear = rivals.some(
      (address) => (graph.get(IPPool, address.poolRef)?.namespace ?? namespace) === namespace,
    );
    return {
      code: 'ENDPOINT_IN_POOL',
      severity: isNear ? 'ERROR' : 'WARNING',
      message: `A pool has given ${what}, to ${nameAll(machines.length > 0 ? machines : rivals)}.`,
      remedy: 'Exclude the address from the pool, then replace whatever holds it.',
      related: [...rivals, ...machines],
    };
  }

  const reserving = new Set(holders.map(({ poolRef }) => graph.get(IPPool, poolRef)?.id));
  // A claim that the caller cannot see may be what reserves it.
  const seesHolders = (pool: IPPool): boolean =>
    graph.covers(IPAddress, source, pool.namespace) || !graph.links.covers(IPAddress, source, pool.namespace);
  const pools = firstFew(
    poolsHolding(graph, source, endpoint),
    (pool) => !reserving.has(pool.id) && !pool.records(endpoint) && seesHolders(pool),
  );
  if (pools.length === 0) return undefined;
  return {
    code: 'ENDPOINT_IN_POOL',
    severity: 'WARNING',
    message: `${nameAll(pools)} can hand out ${what}.`,
    remedy: `Unless the pool serves another network, add the address to its ${pools[0] instanceof Metal3Pool ? 'preAllocations' : 'excludedAddresses'}, or reserve it with a claim.`,
    related: pools,
  };
}

/** A claim of the cluster itself, or of no cluster, reserves the address. So does the only control plane machine. */
function isRival(graph: Graph, address: IPAddress, cluster: CapiCluster): boolean {
  const machine = graph.owner(Machine, address);
  if (!machine) return (clusterRefOfAddress(graph, address)?.id ?? cluster.id) !== cluster.id;
  const members = graph
    .list(machinesByCluster, cluster.id, cluster.source)
    .filter(({ role }) => role === 'CONTROL_PLANE');
  return members.length !== 1 || members[0]?.id !== machine.id;
}
