import {
  type KindArgs,
  type OfKindArgs,
  ResourceFeed,
  ResourceList,
  ResourcesBelow,
} from '../schema/any-kind.js';
import { AS_A_FEED } from '../schema/change.js';
import { ClusterInterface } from '../schema/cluster.js';
import { ResourceType } from '../schema/resource.js';
import type { Cluster } from '../src/model/cluster.js';
import type { Resource } from '../src/store/resource.js';
import { defineFeed, type FeedDefinition } from '../src/subscriptions/topic.js';
import { childrenOf, listingOf, partsOfCluster } from '../src/view/any-kind.js';
import type { Context } from '../src/view/context.js';
import type { KindFilter } from '../src/view/coverage.js';
import { type ListArgs, type Page, pageOf, pageOfAll } from '../src/view/lists.js';
import { Edge, Resolver, Root, Stream } from './declare.js';

@Resolver(() => ResourceType)
export class AnyKindResolver {
  @Root(ResourceList, 'The objects of any kind that the graph holds.')
  resources({ view }: Context, args: OfKindArgs & ListArgs): Page {
    return pageOfAll(view, listingOf({ group: args.apiGroup, kind: args.kind }), args);
  }

  @Stream(ResourceFeed, `The objects of any kind that the graph holds ${AS_A_FEED}`)
  resourceChanges({ apiGroup, kind }: OfKindArgs): FeedDefinition {
    return defineFeed('resource', listingOf({ group: apiGroup, kind }));
  }

  @Edge(ResourcesBelow, 'The objects that name it as an owner, by id.')
  children(resource: Resource, { view }: Context, args: KindArgs): Page {
    return pageOf(view, listingOf(), childrenOf(view, resource, kindsOf(args)), args);
  }
}

@Resolver(() => ClusterInterface)
export class ClusterPartsResolver {
  @Edge(ResourcesBelow, 'Every object that belongs to it, at any depth, by id.')
  parts(cluster: Cluster, { view }: Context, args: KindArgs): Page {
    return pageOf(view, listingOf(), partsOfCluster(view, cluster, kindsOf(args)), args);
  }
}

function kindsOf({ apiGroup, kind }: KindArgs): KindFilter {
  return { group: apiGroup ?? undefined, kind: kind ?? undefined };
}
