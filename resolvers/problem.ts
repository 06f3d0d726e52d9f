import { AS_A_FEED } from '../schema/change.js';
import { ClusterInterface } from '../schema/cluster.js';
import { ProblemFeed, ProblemList, ProblemType } from '../schema/problem.js';
import { ResourceType } from '../schema/resource.js';
import type { Cluster } from '../src/model/cluster.js';
import { clusterOf } from '../src/model/relations.js';
import { pageOfProblems, type ProblemArgs, problemsOf } from '../src/problems/gather.js';
import type { Problem } from '../src/problems/problem.js';
import type { Resource } from '../src/store/resource.js';
import type { FeedDefinition } from '../src/subscriptions/topic.js';
import type { Connection } from '../src/view/connection.js';
import type { Context } from '../src/view/context.js';
import { Edge, Resolver, Root, Stream } from './declare.js';

@Resolver(() => ProblemType)
export class ProblemResolver {
  @Root(
    ProblemList,
    'What is wrong in the fleet. Worst first: errors, and among those causes before symptoms.',
  )
  problems({ view }: Context, args: ProblemArgs): Promise<Connection<Problem>> {
    return pageOfProblems(view, args);
  }

  @Stream(ProblemFeed, `The problems of the fleet ${AS_A_FEED}`)
  problemChanges(): FeedDefinition {
    return { field: 'problem', listing: 'problems' };
  }

  @Edge(() => ClusterInterface, 'The cluster that its object is, or is under.')
  cluster({ resource }: Problem, { view }: Context): Cluster | undefined {
    return clusterOf(view.graph, resource);
  }
}

@Resolver(() => ResourceType)
export class ResourceProblemsResolver {
  @Edge(() => [ProblemType], 'What is wrong with it and with everything under it, causes before symptoms.')
  problems(resource: Resource, { view }: Context): Problem[] | Promise<Problem[]> {
    return problemsOf(view, resource);
  }
}
