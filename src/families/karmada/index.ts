import { at, int, text } from '../../base/json.js';
import type { ClusterType, Family } from '../../family.js';
import { hide, redacting, url, within } from '../../model/redaction.js';
import { clusterApi } from '../cluster-api/index.js';
import { clustersByMatchKey, membersByMatchKey } from './matching.js';
import { KarmadaCluster, MEMBER } from './member.js';
import { karmadaMutations } from './mutations.js';
import { karmadaChecks, remedyFor } from './problems.js';
import { KarmadaClusterResolver, MembershipsResolver } from './resolvers.js';
import { KarmadaClusterType } from './schema.js';
import { unjoin } from './writes/unjoin.js';

const redact = redacting({ spec: within({ proxyHeader: hide, proxyURL: url, apiEndpoint: url }) });

const memberType: ClusterType<KarmadaCluster> = {
  name: 'KARMADA',
  description: 'A member of Karmada.',
  model: KarmadaCluster,
  version: (_graph, { status }) => text(status, 'kubernetesVersion'),
  nodeCount(_graph, { status }) {
    const summary = at(status, 'nodeSummary');
    // A count of zero is left out.
    const count = (field: string): number | undefined =>
      at(summary, field) === undefined ? 0 : int(summary, field);
    return summary ? { current: count('totalNum'), ready: count('readyNum') } : undefined;
  },
  remove: { plan: unjoin },
};

export const karmada: Family = {
  name: 'Karmada',
  builtOn: [clusterApi],
  kinds: [{ ...MEMBER, namespaced: false, model: KarmadaCluster, redact }],
  indexes: [clustersByMatchKey, membersByMatchKey],
  roleRules: [{ apiGroups: [MEMBER.group], resources: ['clusters'], clusterScoped: true }],
  clusterTypes: [memberType],
  checks: karmadaChecks,
  problemCodes: {
    MEMBER_DUPLICATE: { rank: 14, description: 'One cluster is joined to Karmada under several names.' },
  },
  diagnostics: { remedyFor },
  mutations: karmadaMutations,
  graphql: { resolvers: [KarmadaClusterResolver, MembershipsResolver], types: [KarmadaClusterType] },
};
