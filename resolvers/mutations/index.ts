import { IPAM_MUTATIONS } from './ipam.js';
import { PAYLOAD_RESOLVERS } from './payloads.js';

export const MUTATION_RESOLVERS = [...PAYLOAD_RESOLVERS, ...IPAM_MUTATIONS] as const;
