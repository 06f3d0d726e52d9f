import { Resolver } from 'type-graphql';
import { ClusterMatchType, KarmadaClusterType } from '../schema/karmada-cluster.js';
import { type ClusterMatch, provisionedBy } from '../src/families/karmada/matching.js';
import type { KarmadaCluster } from '../src/families/karmada/member.js';
import type { Context } from '../src/view/context.js';
import { Edge } from './declare.js';

@Resolver(() => KarmadaClusterType)
export class KarmadaClusterResolver {
  @Edge(() => ClusterMatchType, 'The Cluster API cluster that it is, in any source.')
  provisionedBy(member: KarmadaCluster, { view }: Context): ClusterMatch | undefined {
    return provisionedBy(view.graph, member);
  }
}
