import { Int } from 'type-graphql';
import { ClusterInterface } from '../schema/cluster.js';
import { Arguments, Maybe } from '../schema/declare.js';
import { DateTime } from '../schema/scalars.js';
import { TimelineEntryObject } from '../schema/timeline.js';
import { badInput } from '../src/base/errors.js';
import { givenTime } from '../src/base/json.js';
import type { Cluster } from '../src/model/cluster.js';
import { checkSize } from '../src/view/connection.js';
import type { Context } from '../src/view/context.js';
import { type TimelineEntry, timelineOf } from '../src/view/timeline.js';
import { Edge, Resolver } from './declare.js';

@Arguments()
class TimelineArgs {
  @Maybe(() => DateTime, 'Take only what happened at or after this time.') since?: unknown;
  @Maybe(() => Int, 'Take only this many of the newest.') last?: number | null;
}

@Resolver(() => ClusterInterface)
export class TimelineResolver {
  @Edge(
    { type: () => [TimelineEntryObject], args: TimelineArgs },
    'What it and its parts say has happened, Events included, oldest first. Like `events`, it is not watched.',
    { unwatched: true },
  )
  timeline(cluster: Cluster, { view }: Context, { since, last }: TimelineArgs): Promise<TimelineEntry[]> {
    checkSize('last', last);
    return timelineOf(view, cluster, {
      since: since == null ? undefined : instantOf(since),
      last: last ?? undefined,
    });
  }
}

function instantOf(since: unknown): number {
  const instant = givenTime(since);
  if (instant) return Date.parse(instant);
  throw badInput('"since" must be a date and a time with its zone, such as 2026-03-01T09:30:00Z.');
}
