import { NodePoolType } from '../schema/node-pool.js';
import { GenericResourceType } from '../schema/resource.js';
import type { Family } from '../src/family.js';
import { CORE_CHECKS, CORE_PROBLEM_CODES } from '../src/problems/checks.js';
import { troubledParts } from '../src/problems/trouble.js';
import { AnyKindResolver, ClusterPartsResolver } from './any-kind.js';
import { ClusterResolver } from './cluster.js';
import { FleetResolver, SourceKindResolver, SummaryResolver } from './fleet.js';
import { NodePoolActionsResolver, ResourceActionsResolver } from './mutations/actions.js';
import { CORE_MUTATIONS } from './mutations/core.js';
import { PAYLOAD_RESOLVERS } from './mutations/payloads.js';
import { NodePoolResolver } from './node-pool.js';
import { ProblemResolver, ResourceProblemsResolver } from './problem.js';
import { ReferenceResolver } from './reference.js';
import { ResourceResolver } from './resource.js';
import { TimelineResolver } from './timeline.js';

/** What every gateway has, in the form of a family that comes before all others. */
export const core: Family = {
  name: 'core',
  kinds: [],
  indexes: [troubledParts],
  checks: CORE_CHECKS,
  problemCodes: CORE_PROBLEM_CODES,
  mutations: CORE_MUTATIONS,
  graphql: {
    resolvers: [
      FleetResolver,
      SourceKindResolver,
      SummaryResolver,
      ResourceResolver,
      ReferenceResolver,
      AnyKindResolver,
      ClusterResolver,
      ClusterPartsResolver,
      TimelineResolver,
      NodePoolResolver,
      ProblemResolver,
      ResourceProblemsResolver,
      ResourceActionsResolver,
      NodePoolActionsResolver,
      ...PAYLOAD_RESOLVERS,
    ],
    types: [GenericResourceType, NodePoolType],
  },
};
