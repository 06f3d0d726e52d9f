import { int } from '../../base/json.js';
import type { Diagnostics, Relations } from '../../family.js';
import { plural } from '../../model/findings.js';
import { isKind, Resource } from '../../store/resource.js';
import { CLUSTER } from '../cluster-api/names.js';
import { addressesByLabel, addressesByPool, IPAddress } from './address.js';
import { stalled } from './claim-problems.js';
import { claimsByCluster, IPAddressClaim } from './claim.js';
import { pauserOf } from './diagnosis.js';
import { IPPool } from './pool.js';

export const ipamRelations: Relations = {
  membersOf: (links, cluster) =>
    isKind(cluster, CLUSTER)
      ? [claimsByCluster, addressesByLabel].flatMap((index) =>
          links.list<Resource>(index, cluster.id, cluster.source),
        )
      : [],
  clusterOf: (_links, resource) => (resource instanceof IPAddressClaim ? resource.clusterRef : undefined),
  addressesOf: (graph, resource) => graph.owned(IPAddress, resource).map(({ address }) => address),
};

export const ipamDiagnostics: Diagnostics = {
  pauserOf: (graph, resource) => (resource instanceof IPAddressClaim ? pauserOf(graph, resource) : undefined),
  blockerOf: (graph, machine) =>
    graph
      .owned(IPAddressClaim, machine)
      .map((claim) => stalled(graph, claim))
      .find((finding) => finding?.blocking && finding.severity === 'ERROR'),
  obstaclesTo(graph, resource) {
    if (!(resource instanceof IPPool)) return [];
    const users = graph.list(addressesByPool, resource.id, resource.source).length;
    const count = Math.max(users, resource.allocations.length);
    return count > 0 ? [`The pool is still named by ${plural(count, 'IPAddress', 'IPAddresses')}`] : [];
  },
  // A pool can hold a released claim back on purpose, so that its address is not reused at once.
  gracePeriodOf(graph, resource) {
    if (!(resource instanceof IPAddressClaim)) return undefined;
    return 1000 * (int(graph.get(IPPool, resource.poolRef)?.spec, 'addressReuseGracePeriodSeconds') ?? 0);
  },
};
