import { Edge, Resolver } from '../../../resolvers/declare.js';
import type { Context } from '../../view/context.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { CapiClusterType } from '../cluster-api/schema.js';
import { type ClusterMatch, membershipsOf, provisionedBy } from './matching.js';
import type { KarmadaCluster } from './member.js';
import { ClusterMatchType, KarmadaClusterType } from './schema.js';

@Resolver(() => KarmadaClusterType)
export class KarmadaClusterResolver {
  @Edge(() => ClusterMatchType, 'The Cluster API cluster that it is, in any source.')
  provisionedBy(member: KarmadaCluster, { view }: Context): ClusterMatch | undefined {
    return provisionedBy(view.graph, member);
  }
}

@Resolver(() => CapiClusterType)
export class MembershipsResolver {
  @Edge(() => [ClusterMatchType], 'The Karmada members that are this cluster.')
  karmadaMemberships(cluster: CapiCluster, { view }: Context): ClusterMatch[] {
    return membershipsOf(view.graph, cluster);
  }
}
