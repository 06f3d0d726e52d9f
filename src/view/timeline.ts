import { GatewayError } from '../base/errors.js';
import type { Cluster } from '../model/cluster.js';
import { allConditionsOf } from '../model/conditions.js';
import type { Condition } from '../store/conditions.js';
import { unpackEdits } from '../store/edits.js';
import { describe } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import { partsOfCluster } from './any-kind.js';
import type { Event } from './events.js';
import type { View } from './view.js';

/** Kubernetes keeps most times to the second. Within one, entries go in this order. */
const TYPES = ['CREATED', 'EDITED', 'DELETING', 'CONDITION', 'EVENT'] as const;
export type TimelineEntryType = (typeof TYPES)[number];

export class TimelineEntry {
  constructor(
    /** In milliseconds. */
    readonly instant: number,
    readonly type: TimelineEntryType,
    readonly resource: Resource,
    /** What follows the object's name in the message. */
    private readonly story: string,
    readonly actor?: string,
  ) {}

  get at(): string {
    return new Date(this.instant).toISOString().replace('.000Z', 'Z');
  }

  get message(): string {
    return `${describe(this.resource)}${this.story}`;
  }
}

/** What a cluster and the parts that the caller may list say has happened from `since` on, oldest first. */
export async function timelineOf(
  view: View,
  cluster: Cluster,
  { since = 0, last = Infinity }: { since?: number | undefined; last?: number | undefined },
): Promise<TimelineEntry[]> {
  const parts = [cluster, ...(await view.settle(() => partsOfCluster(view, cluster)))];
  const events = await eventsOf(view, parts);
  // Some CRDs default a condition's time to the start of 1970, which stands for never.
  const isWanted = ({ instant }: TimelineEntry): boolean => instant > 0 && instant >= since;
  const entriesOf = ([position, part]: [number, Resource]): TimelineEntry[] => {
    const told = (events[position] ?? []).map((event) => eventEntry(part, event));
    return [...ownEntriesOf(part), ...told].filter(isWanted);
  };
  const entries = (await view.mapInTurns([...parts.entries()], () => entriesOf)).flat();
  entries.sort((a, b) => a.instant - b.instant || TYPES.indexOf(a.type) - TYPES.indexOf(b.type));
  return entries.slice(Math.max(0, entries.length - last));
}

/** Events that the caller may not list are absent, as hidden objects are. Those that cannot be read are warned of. */
function eventsOf(view: View, parts: readonly Resource[]): Promise<Event[][]> {
  return Promise.all(
    parts.map((part) =>
      view.events(part).catch((error: unknown) => {
        const code = error instanceof GatewayError ? error.code : undefined;
        if (code === 'UNAVAILABLE')
          view.warn({ code: 'SOURCE_UNAVAILABLE', source: part.source, apiGroup: '', kind: 'Event' });
        else if (code !== 'FORBIDDEN') throw error;
        return [];
      }),
    ),
  );
}

function ownEntriesOf(resource: Resource): TimelineEntry[] {
  const created = instantOf(resource.createdAt);
  const edits = unpackEdits(resource.edits);
  // With several managers, one whose time is the creation's may only have been quick to add a finalizer.
  const creator = edits.length === 1 && edits[0]?.at === created ? edits.pop()?.manager : undefined;
  return [
    new TimelineEntry(created, 'CREATED', resource, ' was created.', creator),
    ...edits.map(
      ({ manager, at }) => new TimelineEntry(at, 'EDITED', resource, ` was edited by ${manager}.`, manager),
    ),
    new TimelineEntry(instantOf(resource.deletionRequestedAt), 'DELETING', resource, ' began to be deleted.'),
    ...distinct(allConditionsOf(resource)).map((condition) => conditionEntry(resource, condition)),
  ];
}

/** An object may carry the conditions of two API versions, which often tell of one change. */
function distinct(conditions: readonly Condition[]): Condition[] {
  const keyOf = ({ type, status, lastTransitionTime = '' }: Condition): string =>
    `${type} ${status} ${lastTransitionTime}`;
  return [...new Map(conditions.map((condition) => [keyOf(condition), condition])).values()];
}

const STATUSES = { TRUE: 'True', FALSE: 'False', UNKNOWN: 'Unknown' } as const;

function conditionEntry(resource: Resource, condition: Condition): TimelineEntry {
  const { type, status, reason, message, lastTransitionTime } = condition;
  const why = `${reason && reason !== type ? ` (${reason})` : ''}${message ? `: ${message}` : '.'}`;
  return new TimelineEntry(
    instantOf(lastTransitionTime),
    'CONDITION',
    resource,
    `: ${type} became ${STATUSES[status]}${why}`,
  );
}

function eventEntry(resource: Resource, event: Event): TimelineEntry {
  const { type, reason = 'Event', message, count = 1, lastSeenAt, reporter } = event;
  const what = `${type === 'Warning' ? 'Warning ' : ''}${reason}${count > 1 ? ` (${count} times)` : ''}`;
  return new TimelineEntry(
    instantOf(lastSeenAt),
    'EVENT',
    resource,
    `: ${what}${message ? `: ${message}` : '.'}`,
    reporter,
  );
}

/** 0 where the object does not say. */
function instantOf(time: string | undefined): number {
  return time === undefined ? 0 : Date.parse(time);
}
