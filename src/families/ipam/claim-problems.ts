import {
  defineCheck,
  enumerate,
  type Finding,
  hasLasted,
  isMissing,
  MINUTE,
  MOMENT,
} from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { describe } from '../../store/ids.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { referenceCheck } from '../cluster-api/missing-references.js';
import { CLUSTER_NAME_LABEL, hasPausedAnnotation } from '../cluster-api/names.js';
import { allClaims, type IPAddressClaim } from './claim.js';
import { diagnoseClaim, missingCluster } from './diagnosis.js';
import { clusterRefOfClaim } from './edges.js';

export const claimChecks = [
  defineCheck(allClaims, stalled),
  defineCheck(allClaims, missedByPause),
  defineCheck(allClaims, orphaned),
  referenceCheck(allClaims, (claim) => [claim.ipAddressRef]),
];

/** Why a claim is not being served or released. Its machine waits for it, unless it has its address. */
export function stalled(graph: Graph, claim: IPAddressClaim): Finding | undefined {
  const finding = whyStalled(graph, claim);
  return finding && { ...finding, blocking: !claim.bound || claim.deleting };
}

function whyStalled(graph: Graph, claim: IPAddressClaim): Finding | undefined {
  if (claim.deleting) {
    const finding = missingCluster(graph, claim);
    return finding && hasLasted(graph, claim.deletionRequestedAt, MINUTE) ? finding : undefined;
  }
  const finding = claim.bound ? missingCluster(graph, claim) : diagnoseClaim(graph, claim);
  if (!finding) return undefined;
  if (finding.code === 'CLAIM_UNHANDLED')
    return hasLasted(graph, claim.createdAt, MINUTE) ? finding : undefined;
  // The cause is told at once, although a pool or a cluster that was written with the claim may be about to show.
  return hasLasted(graph, claim.createdAt, MOMENT) ? finding : { ...finding, severity: 'WARNING' };
}

/** The provider learns of a pause only from the cluster that the claim names. */
function missedByPause(graph: Graph, claim: IPAddressClaim): Finding | undefined {
  if (claim.clusterRef || hasPausedAnnotation(claim)) return undefined;
  const cluster = graph.get(CapiCluster, clusterRefOfClaim(graph, claim));
  if (!cluster?.paused) return undefined;
  return {
    code: 'CLAIM_CLUSTER_MISSING',
    severity: 'WARNING',
    message: `${describe(claim)} names no cluster, so the pause of ${describe(cluster)} does not reach it. Its address can be released or given anew while the cluster is moved.`,
    remedy: `Give the claim the label ${CLUSTER_NAME_LABEL}=${cluster.name}.`,
    related: [cluster],
  };
}

function orphaned(graph: Graph, claim: IPAddressClaim): Finding | undefined {
  const lost = claim.ownerRefs.filter((owner) => isMissing(graph, owner));
  if (lost.length === 0 || !hasLasted(graph, claim.deletionRequestedAt ?? claim.createdAt, MOMENT))
    return undefined;
  const namesakes = lost.flatMap((owner) => graph.reference({ ...owner, uid: undefined }).resource ?? []);
  const owners = enumerate(
    lost.map((ref) => describe({ ...ref, namespace: graph.reference(ref).namespace })),
  );
  const restored = namesakes.length > 0;
  return {
    code: 'CLAIM_ORPHANED',
    severity: 'WARNING',
    message:
      `${describe(claim)} names an owner that no longer exists: ${owners}.` +
      (restored ? ' An object of that name has another uid, as after a restore from backup.' : ''),
    remedy: restored
      ? "Put the present owner's uid in the claim's ownerReferences, or the garbage collector may release the address."
      : 'Delete the claim if nothing uses its address, or else remove the owner from its ownerReferences.',
    related: namesakes,
  };
}
