import type { Family } from '../family.js';
import { redacting } from '../redaction.js';
import { PROVISIONER_CLUSTER, ProvisionerCluster } from './cluster.js';
import { provisionerChecks } from './problems.js';

export const provisioner: Family = {
  kinds: [{ ...PROVISIONER_CLUSTER, namespaced: true, model: ProvisionerCluster, redact: redacting() }],
  checks: provisionerChecks,
};
