import { NodePoolActionsResolver, ResourceActionsResolver } from './actions.js';
import { CLUSTER_MUTATIONS } from './clusters.js';
import { IPAM_MUTATIONS } from './ipam.js';
import { NODE_POOL_MUTATIONS } from './node-pools.js';
import { PAYLOAD_RESOLVERS } from './payloads.js';
import { RESOURCE_MUTATIONS } from './resources.js';

export const MUTATION_RESOLVERS = [
  ResourceActionsResolver,
  NodePoolActionsResolver,
  ...PAYLOAD_RESOLVERS,
  ...CLUSTER_MUTATIONS,
  ...NODE_POOL_MUTATIONS,
  ...IPAM_MUTATIONS,
  ...RESOURCE_MUTATIONS,
] as const;
