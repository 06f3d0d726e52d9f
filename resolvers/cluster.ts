import { AS_A_FEED, feedOf } from '../schema/change.js';
import { ClusterInterface, ClusterTypeEnum, HealthEnum, NodeCountType } from '../schema/cluster.js';
import { ClusterFilterInput } from '../schema/filters.js';
import { byId, ClusterList, type IdArgs } from '../schema/lists.js';
import { NodePoolType } from '../schema/node-pool.js';
import { ReferenceType } from '../schema/reference.js';
import {
  Cluster,
  desiredVersionOf,
  type NodeCount,
  nodeCountOf,
  type NodePool,
  nodePoolsOf,
  versionOf,
} from '../src/model/cluster.js';
import { type Health, healthOfCluster } from '../src/problems/health.js';
import { defineFeed, type FeedDefinition } from '../src/subscriptions/topic.js';
import { parseId, type Ref } from '../src/store/ids.js';
import type { Context } from '../src/view/context.js';
import { type ListArgs, type Page, pageOf, pageOfAll } from '../src/view/lists.js';
import { findById } from '../src/view/lookup.js';
import { clusters, type ClusterListFilter, selectClusters } from './cluster-listing.js';
import { Edge, Resolver, Root, Stream } from './declare.js';

@Resolver(() => ClusterInterface)
export class ClusterResolver {
  @Root(byId(() => ClusterInterface), 'One cluster of any family.')
  cluster({ view }: Context, { id }: IdArgs): Cluster | undefined {
    return findById(view, Cluster, 'a cluster', id);
  }

  @Root(
    byId(() => ReferenceType),
    'Whether there is a cluster of this id. Its `state` tells one that is gone from one that the caller may not see.',
  )
  clusterRef({ view }: Context, { id }: IdArgs): Ref {
    // This refuses an id that no cluster could have.
    findById(view, Cluster, 'a cluster', id);
    return parseId(id);
  }

  @Root(ClusterList, 'The clusters of every family and source.')
  clusters({ view }: Context, args: ListArgs<ClusterListFilter>): Page | Promise<Page> {
    if (!args.filter?.healths) return pageOfAll(view, clusters, args);
    return selectClusters(view, args.filter).then((selected) =>
      view.settle(() => pageOf(view, clusters, selected, { ...args, filter: null })),
    );
  }

  @Stream(
    feedOf('Cluster', 'cluster', () => ClusterInterface, ClusterFilterInput),
    `The clusters ${AS_A_FEED}`,
  )
  clusterChanges(): FeedDefinition {
    return defineFeed('cluster', clusters);
  }

  @Edge(() => ClusterTypeEnum, 'The system that it belongs to.', { nullable: false })
  type(cluster: Cluster, { view }: Context): string {
    return view.graph.registry.clusterTypeOf(cluster).name;
  }

  @Edge(
    () => Boolean,
    'Its latest spec has been observed and rolled out: what to wait for after a change. Null where that cannot be known.',
  )
  settled(cluster: Cluster, { view }: Context): boolean | undefined {
    return view.graph.registry.clusterTypeOf(cluster).settled?.(view.graph, cluster);
  }

  @Edge(() => HealthEnum, 'How it is, with everything under it that the caller may see.')
  health(cluster: Cluster, { view }: Context): Health {
    return healthOfCluster(view.graph, cluster);
  }

  @Edge(() => String, 'The Kubernetes version that it runs.')
  version(cluster: Cluster, { view }: Context): string | undefined {
    return versionOf(view.graph, cluster);
  }

  @Edge(() => String, 'The Kubernetes version that it should run.')
  desiredVersion(cluster: Cluster, { view }: Context): string | undefined {
    return desiredVersionOf(view.graph, cluster);
  }

  @Edge(() => [String], 'What it may be upgraded to, lowest first. Null where nothing lists versions.')
  availableVersions(cluster: Cluster, { view }: Context): readonly string[] | undefined {
    return view.graph.registry.clusterTypeOf(cluster).availableVersions?.(view.graph, cluster);
  }

  @Edge(() => NodeCountType, 'How many nodes it has.')
  nodeCount(cluster: Cluster, { view }: Context): NodeCount | undefined {
    return nodeCountOf(view.graph, cluster);
  }

  @Edge(() => [NodePoolType], 'Its control plane, then its pools of workers.')
  nodePools(cluster: Cluster, { view }: Context): NodePool[] {
    return nodePoolsOf(view.graph, cluster);
  }
}
