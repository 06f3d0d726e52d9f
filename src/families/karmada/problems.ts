import { text } from '../../base/json.js';
import { endpointKey } from '../../model/endpoints.js';
import { defineCheck, type Finding, firstFew, nameAll } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { describe } from '../../store/ids.js';
import { defineIndex, EVERY } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';
import { KarmadaCluster } from './member.js';

/** The uid of the member's kube-system namespace, which Karmada has recorded only since its later releases. */
function memberIdOf({ spec }: KarmadaCluster): string | undefined {
  return text(spec, 'id');
}

/** One cluster may join several Karmadas, and one private address behind two proxies is two clusters. */
function identityKeys(member: KarmadaCluster): [byId: string | undefined, byEndpoint: string | undefined] {
  const { source, proxyURL } = member;
  const [id, endpoint] = [memberIdOf(member), endpointKey(member.endpoint)];
  return [id && JSON.stringify([source, id]), endpoint && JSON.stringify([source, endpoint, proxyURL])];
}

/** A member that is being unjoined is no duplicate: that is how one is renamed. */
const membersByIdentity = defineIndex('membersByIdentity', KarmadaCluster, (member) =>
  member.deleting ? [] : [EVERY, ...identityKeys(member)],
);

export function membersWithId(graph: Graph, source: string, id: string): readonly KarmadaCluster[] {
  return graph.list(membersByIdentity, JSON.stringify([source, id]), source);
}

export const karmadaChecks = [defineCheck(membersByIdentity, duplicate)];

function duplicate(graph: Graph, member: KarmadaCluster): Finding | undefined {
  if (member.deleting) return undefined;
  const id = memberIdOf(member);
  const [sameId = [], sameEndpoint = []] = identityKeys(member).map((key) =>
    firstFew(key ? graph.list(membersByIdentity, key, member.source) : [], (other) => {
      const otherId = memberIdOf(other);
      return other.id !== member.id && (id === undefined || otherId === undefined || id === otherId);
    }),
  );
  const certain = sameId.length > 0;
  const related = certain ? sameId : sameEndpoint;
  if (related.length === 0) return undefined;
  const evidence = certain ? `the cluster id ${id ?? ''}` : `the endpoint ${member.endpoint ?? ''}`;
  return {
    code: 'MEMBER_DUPLICATE',
    severity: certain ? 'ERROR' : 'WARNING',
    message: `The Karmada member ${describe(member)} shares ${evidence} with ${nameAll(related)}: one cluster is joined under several names.`,
    remedy: 'Keep one name. Unjoining another can remove its workloads from the cluster, so move them first.',
    related,
  };
}

/** In Pull mode the member's agent reports. In Push mode Karmada calls the member. */
export function remedyFor(_graph: Graph, member: Resource): string | undefined {
  if (!(member instanceof KarmadaCluster) || member.ready) return undefined;
  const reason = member.conditions.find(({ type }) => type === 'Ready')?.reason;
  if (reason === 'ClusterNotReady')
    return "The member's API server answers, but fails its health check. Look at its /readyz and its etcd.";
  if (member.syncMode === 'PULL')
    return "Check that karmada-agent runs in the member, reaches Karmada's API server, and has a certificate that has not expired.";
  if (member.ready === undefined)
    return 'Check that karmada-controller-manager is running, and read its log.';
  return `Check that ${member.endpoint ?? "the member's API server"} is up and can be reached from Karmada's control plane, and that the token and the CA in the member's Secret are still valid.`;
}
