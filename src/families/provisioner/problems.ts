import { describe } from '../../store/ids.js';
import { listOf } from '../../store/indexes.js';
import { DAY, defineCheck, expiry, type Finding } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { ProvisionerCluster } from './cluster.js';

const allProvisionerClusters = listOf('provisionerClusters', ProvisionerCluster);

export const provisionerChecks = [defineCheck(allProvisionerClusters, expiringToken)];

function expiringToken(graph: Graph, cluster: ProvisionerCluster): Finding | undefined {
  if (cluster.deleting) return undefined;
  return expiry(graph, {
    what: `The token of the account generated for ${describe(cluster)}`,
    at: cluster.generatedAccount?.tokenExpiresAt,
    noticeMs: 14 * DAY,
    remedy: "Renew the service account's token, and update the Secret that status.generatedAccount names.",
  });
}
