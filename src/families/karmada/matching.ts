import { byId } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import type { Cluster } from '../../model/cluster.js';
import { endpointKey } from '../../model/endpoints.js';
import type { Graph } from '../../model/graph.js';
import { KarmadaCluster } from './member.js';

export interface ClusterMatch {
  readonly cluster: CapiCluster;
  readonly member: KarmadaCluster;
  readonly evidence: 'ENDPOINT' | 'NAME';
}

/** A name never looks like a URL, so one index holds both. */
function matchKeys({ endpoint, name }: Cluster): string[] {
  const key = endpointKey(endpoint);
  return key === undefined ? [name] : [key, name];
}

export const clustersByMatchKey = defineIndex('clustersByMatchKey', CapiCluster, matchKeys);
export const membersByMatchKey = defineIndex('membersByMatchKey', KarmadaCluster, matchKeys);

/** Only clusters that the caller may see count, or an ambiguity would tell of a hidden one. */
export function provisionedBy(graph: Graph, member: KarmadaCluster): ClusterMatch | undefined {
  const candidates = (key: string | undefined): readonly CapiCluster[] =>
    key === undefined ? [] : graph.list(clustersByMatchKey, key, undefined, 'get');

  const atEndpoint = candidates(endpointKey(member.endpoint));
  const [onlyThere, alsoThere] = atEndpoint;
  if (onlyThere && !alsoThere) return { cluster: onlyThere, member, evidence: 'ENDPOINT' };

  const [named, namesake] = candidates(member.name);
  if (!named || namesake || (onlyThere && !atEndpoint.includes(named))) return undefined;
  return { cluster: named, member, evidence: 'NAME' };
}

export function membershipsOf(graph: Graph, cluster: CapiCluster): ClusterMatch[] {
  const members = new Set(matchKeys(cluster).flatMap((key) => graph.list(membersByMatchKey, key)));
  return [...members]
    .sort(byId)
    .flatMap((member) => provisionedBy(graph, member) ?? [])
    .filter((match) => match.cluster.id === cluster.id);
}
