import type { Family } from '../family.js';
import { hide, redacting, url, within } from '../redaction.js';
import { clustersByMatchKey, membersByMatchKey } from './matching.js';
import { KarmadaCluster, MEMBER } from './member.js';
import { karmadaChecks } from './problems.js';

const redact = redacting({ spec: within({ proxyHeader: hide, proxyURL: url, apiEndpoint: url }) });

export const karmada: Family = {
  kinds: [{ ...MEMBER, namespaced: false, model: KarmadaCluster, redact }],
  indexes: [clustersByMatchKey, membersByMatchKey],
  checks: karmadaChecks,
};
