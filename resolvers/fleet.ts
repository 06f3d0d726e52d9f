import { ClusterTypeEnum } from '../schema/cluster.js';
import { Arguments, Maybe } from '../schema/declare.js';
import { ClusterFilterInput } from '../schema/filters.js';
import { FleetSummaryType, SourceKindType, SourceType, TallyType } from '../schema/fleet.js';
import { byId, type IdArgs } from '../schema/lists.js';
import { ProblemCodeEnum } from '../schema/problem.js';
import { NodeType } from '../schema/resource.js';
import { DateTime } from '../schema/scalars.js';
import { badInput, quote } from '../src/base/errors.js';
import { namespaceFault } from '../src/kube/names.js';
import { type NodePool, versionOf } from '../src/model/cluster.js';
import { healthOfCluster } from '../src/problems/health.js';
import type { Resource } from '../src/store/resource.js';
import type { Context } from '../src/view/context.js';
import { findNode } from '../src/view/lookup.js';
import {
  absentKinds,
  isWatchable,
  type SourceKind,
  type SourceStatus,
  sourceStatuses,
  usernameAt,
} from '../src/view/source-status.js';
import { type FleetSummary, summarise, tally, type Tally } from '../src/view/summary.js';
import { selectClusters } from './cluster-listing.js';
import { Edge, Resolver, Root } from './declare.js';

@Arguments()
class SummaryArgs {
  @Maybe(() => ClusterFilterInput, 'Which clusters to count.') filter?: ClusterFilterInput;
}

@Arguments()
class CompleteArgs {
  @Maybe(() => String, 'Left out, the whole source.') namespace?: string | null;
}

@Resolver(() => SourceType)
export class FleetResolver {
  @Root(
    byId(() => NodeType),
    'Any object or node pool. Null if it does not exist or the caller may not get it.',
  )
  node({ view }: Context, { id }: IdArgs): Resource | NodePool | undefined {
    return findNode(view, id);
  }

  @Root({ type: () => FleetSummaryType, args: SummaryArgs }, 'Counts of the clusters and their machines.')
  async summary({ view }: Context, { filter }: SummaryArgs): Promise<FleetSummary> {
    return summarise(await selectClusters(view, filter));
  }

  @Root(() => [SourceType], 'Where the objects come from, and how well each kind is known.', {
    nullable: false,
  })
  sources({ view }: Context): SourceStatus[] {
    return sourceStatuses(view);
  }

  @Root(() => [ClusterTypeEnum], "The types of cluster that this gateway's families have.", {
    nullable: false,
  })
  clusterTypes({ view }: Context): string[] {
    return view.graph.registry.clusterTypes.map(({ name }) => name);
  }

  @Root(() => [ProblemCodeEnum], "The kinds of problem that this gateway's families look for.", {
    nullable: false,
  })
  problemCodes({ view }: Context): string[] {
    return Object.keys(view.graph.registry.problemCodes);
  }

  @Edge(
    () => [SourceKindType],
    'The kinds that a family knows, that `kinds` lacks, and that it is known not to serve.',
    { nullable: false },
  )
  absentKinds(source: SourceStatus, { view }: Context): SourceKind[] {
    return absentKinds(view, source);
  }

  @Edge(
    () => Boolean,
    'Whether the caller may watch all that they may list in it. If not, a subscription shows less than a query.',
    { nullable: false },
  )
  watchable(source: SourceStatus, { view }: Context): boolean {
    return isWatchable(view, source);
  }

  @Edge(() => String, 'The caller, as this source knows them.')
  username({ name }: SourceStatus, { view }: Context): Promise<string | undefined> {
    return usernameAt(view, name);
  }

  @Edge(
    () => DateTime,
    "The time that ages are measured up to: the gateway's, or when the objects were saved.",
    { nullable: false },
  )
  now(_source: SourceStatus, { view }: Context): string {
    return new Date(view.graph.now()).toISOString();
  }
}

@Resolver(() => SourceKindType)
export class SourceKindResolver {
  @Edge(
    { type: () => Boolean, args: CompleteArgs },
    'Whether lists show the caller every object of it there, so that an empty one means that there are none.',
    { nullable: false },
  )
  complete({ table, state }: SourceKind, { view }: Context, { namespace }: CompleteArgs): boolean {
    const fault = namespace == null ? undefined : namespaceFault(namespace);
    if (fault) throw badInput(`The namespace ${quote(namespace ?? '')} ${fault}.`);
    return state === 'NOT_INSTALLED' || (table !== undefined && view.covers(table, namespace ?? undefined));
  }
}

@Resolver(() => FleetSummaryType)
export class SummaryResolver {
  @Edge(() => [TallyType], 'The clusters by `version`, commonest first.', { nullable: false })
  byVersion({ selected }: FleetSummary, { view }: Context): Tally[] {
    return tally(selected, (cluster) => versionOf(view.graph.lenient, cluster));
  }

  @Edge(() => [TallyType], 'The clusters by `health`, commonest first.', { nullable: false })
  async byHealth({ selected }: FleetSummary, { view }: Context): Promise<Tally[]> {
    const healths = await view.mapInTurns(selected, () => (cluster) => healthOfCluster(view.graph, cluster));
    return tally(healths, (health) => health);
  }
}
