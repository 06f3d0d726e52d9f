import { Edge, Resolver, Root } from '../../../resolvers/declare.js';
import { ResourceType } from '../../../schema/resource.js';
import { Resource } from '../../store/resource.js';
import type { Context } from '../../view/context.js';
import { type ListArgs, type Page, pageOfAll } from '../../view/lists.js';
import { ClusterClass } from './cluster-class.js';
import type { CapiCluster } from './cluster.js';
import { clusterClasses } from './listings.js';
import { CapiClusterType, ClusterClassList, ClusterClassType } from './schema.js';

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
}
