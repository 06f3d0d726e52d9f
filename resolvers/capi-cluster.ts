import { Resolver } from 'type-graphql';
import { CapiClusterType, ClusterClassType } from '../schema/capi-cluster.js';
import { ClusterMatchType } from '../schema/karmada-cluster.js';
import { ClusterClassList } from '../schema/lists.js';
import { ResourceType } from '../schema/resource.js';
import { ClusterClass } from '../src/families/cluster-api/cluster-class.js';
import type { CapiCluster } from '../src/families/cluster-api/cluster.js';
import { type ClusterMatch, membershipsOf } from '../src/families/karmada/matching.js';
import { Resource } from '../src/store/resource.js';
import type { Context } from '../src/view/context.js';
import { clusterClasses } from '../src/view/listings.js';
import { type ListArgs, type Page, pageOfAll } from '../src/view/lists.js';
import { Edge, Root } from './declare.js';

@Resolver(() => CapiClusterType)
export class CapiClusterResolver {
  @Root(ClusterClassList, 'The classes that clusters can be created from.')
  clusterClasses({ view }: Context, args: ListArgs): Page {
    return pageOfAll(view, clusterClasses, args);
  }

  @Edge(() => ResourceType, "Its provider's cluster object, such as a KKCluster or a VSphereCluster.")
  infrastructure(cluster: CapiCluster, { view }: Context): Resource | undefined {
    return view.graph.get(Resource, cluster.infrastructureRef);
  }

  @Edge(() => ClusterClassType, 'The class of its topology.')
  clusterClass(cluster: CapiCluster, { view }: Context): ClusterClass | undefined {
    return view.graph.get(ClusterClass, cluster.clusterClassRef);
  }

  @Edge(() => [ClusterMatchType], 'The Karmada members that are this cluster.')
  karmadaMemberships(cluster: CapiCluster, { view }: Context): ClusterMatch[] {
    return membershipsOf(view.graph, cluster);
  }
}
