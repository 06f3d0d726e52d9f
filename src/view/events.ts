import DataLoader from 'dataloader';
import pLimit from 'p-limit';
import type { Caller } from '../access/caller.js';
import { Queues } from '../base/queues.js';
import type { Work } from '../access/work.js';
import { compareText, groupBy } from '../base/collections.js';
import { GatewayError, messageOf, unavailable } from '../base/errors.js';
import { at, int, items, text, time } from '../base/json.js';
import type { KubeClient } from '../kube/client.js';
import { hasStatus } from '../kube/errors.js';
import { groupOf } from '../kube/objects.js';
import { resourcePath } from '../kube/paths.js';
import { scrubberFor } from '../model/sweep.js';
import type { Fleet } from '../sources/fleet.js';
import type { Resource } from '../store/resource.js';
import type { Execution } from './execution.js';

export interface Event {
  readonly type: string | undefined;
  readonly reason: string | undefined;
  readonly message: string | undefined;
  readonly count: number | undefined;
  readonly lastSeenAt: string | undefined;
  /** The component that reported it. */
  readonly reporter: string | undefined;
}

/** Whom the Events are fetched for. */
interface Asker {
  readonly caller: Caller;
  readonly work: Work;
  readonly execution: Execution | undefined;
}

export type EventLoader = DataLoader<Resource, Event[], string>;

const EVENTS = { group: '', version: 'v1', plural: 'events' };
const MAX_MESSAGE_LENGTH = 4096;
const REQUESTS_AT_ONCE = 8;
const PAGE = { events: 500, bytes: 8 * 1024 * 1024 };
const BYTES_PER_EVENT = 200;

/** All callers' requests share a few sockets to each API server, so each caller may take only some of them. */
const requests = new Queues(2 * REQUESTS_AT_ONCE);

/** Makes one request for all the objects in one namespace. */
export function createEventLoader(fleet: Fleet, asker: Asker): EventLoader {
  const { caller } = asker;
  const limit = pLimit(REQUESTS_AT_ONCE);

  const fetchFor = async (batch: readonly Resource[], first: Resource): Promise<readonly unknown[]> => {
    const source = fleet.sources.get(first.source);
    const saved = source?.readOnly && source.eventsIn(first.namespace ?? 'default');
    if (saved) return saved;
    const session = caller.at(first.source);
    if (session.state !== 'known' || !session.client)
      throw unavailable(`The source ${first.source} holds no Events.`);
    if (!source?.reachable)
      throw unavailable(`Events cannot be read: the source ${first.source} cannot be reached.`);
    const { client } = session;
    return limit(() => requests.run(caller.user, () => listEvents(client, batch, asker)));
  };

  const loadBatch = async (batch: readonly Resource[]): Promise<[Resource, Event[] | Error][]> => {
    try {
      const events = await fetchFor(batch, batch[0] as Resource);
      const byName = groupBy(events, (event) => text(subjectOf(event), 'name'));
      return batch.map((resource) => [resource, eventsAbout(resource, byName.get(resource.name) ?? [])]);
    } catch (error) {
      const explained = explain(error, batch[0] as Resource);
      return batch.map((resource) => [resource, explained]);
    }
  };

  return new DataLoader(
    async (resources) => {
      const batches = groupBy(resources, ({ source, namespace = '' }) => `${source}/${namespace}`);
      const loaded = new Map((await Promise.all([...batches.values()].map(loadBatch))).flat());
      return resources.map((resource) => loaded.get(resource) ?? []);
    },
    {
      cacheKeyFn: ({ id }) => id,
      batchScheduleFn: (dispatch) => setImmediate(whenUnpaused, asker, dispatch),
    },
  );
}

/** A long list is resolved in several turns. Waiting for the last of them keeps it in one batch. */
function whenUnpaused(asker: Asker, dispatch: () => void): void {
  if (asker.execution?.waiting.length) setImmediate(whenUnpaused, asker, dispatch);
  else dispatch();
}

/** As narrow as covers the batch. A selector cannot list kinds, but most Events of other kinds are about pods. */
function selectorOf(batch: readonly Resource[]): string {
  const { kind, name } = batch[0] as Resource;
  if (batch.some((resource) => resource.kind !== kind)) return 'involvedObject.kind!=Pod';
  const escape = (value: string): string => value.replace(/[\\,=]/g, '\\$&');
  return `involvedObject.kind=${escape(kind)}${batch.length === 1 ? `,involvedObject.name=${escape(name)}` : ''}`;
}

/** Events about an object with no namespace are kept in `default`. */
async function listEvents(client: KubeClient, batch: readonly Resource[], asker: Asker): Promise<unknown[]> {
  const { namespace } = batch[0] as Resource;
  const names = new Set<string | undefined>(batch.map((resource) => resource.name));
  const fieldSelector = selectorOf(batch);
  const path = resourcePath(EVENTS, { namespace: namespace ?? 'default' });
  const pages: unknown[][] = [];
  let token: string | undefined;
  do {
    const page = await client.request({
      path,
      query: { fieldSelector, limit: PAGE.events, continue: token },
      timeoutMs: 10_000,
      maxBytes: PAGE.bytes,
      signal: asker.work.signal,
    });
    const wanted = items(page, 'items').filter((event) => names.has(text(subjectOf(event), 'name')));
    for (const event of wanted)
      asker.execution?.spendBytes(BYTES_PER_EVENT + (text(event, 'message')?.length ?? 0));
    pages.push(wanted);
    token = text(page, 'metadata', 'continue');
  } while (token);
  return pages.flat();
}

function explain(error: unknown, { source, namespace = 'default' }: Resource): Error {
  if (error instanceof GatewayError) return error;
  if (hasStatus(error, 401))
    return new GatewayError('UNAUTHENTICATED', `The source ${source} does not accept the token.`);
  if (hasStatus(error, 403)) {
    return new GatewayError('FORBIDDEN', `You may not list Events in the namespace ${namespace}.`);
  }
  return unavailable(`Events cannot be read from the source ${source}: ${messageOf(error)}`);
}

/** Saved Events may be those of events.k8s.io, which names its fields differently. */
function subjectOf(event: unknown): unknown {
  return at(event, 'involvedObject') ?? at(event, 'regarding');
}

function eventsAbout(resource: Resource, named: readonly unknown[]): Event[] {
  if (named.length === 0) return [];
  const scrub = scrubberFor(resource.manifest);
  return named
    .filter((event) => isAbout(resource, subjectOf(event)))
    .map((event) => readEvent(event, scrub))
    .sort(
      (a, b) =>
        Date.parse(a.lastSeenAt ?? '0') - Date.parse(b.lastSeenAt ?? '0') ||
        compareText(a.reason ?? '', b.reason ?? ''),
    );
}

/** Three groups have a kind Cluster, and an earlier object may have had the same name. */
function isAbout({ group, kind, namespace, uid }: Resource, subject: unknown): boolean {
  const apiVersion = text(subject, 'apiVersion');
  const subjectUid = text(subject, 'uid');
  return (
    text(subject, 'kind') === kind &&
    (namespace === undefined || text(subject, 'namespace') === namespace) &&
    (!apiVersion || groupOf(apiVersion) === group) &&
    (!subjectUid || !uid || subjectUid === uid)
  );
}

function readEvent(event: unknown, scrub: (message: string) => string): Event {
  const message = text(event, 'message') ?? text(event, 'note');
  return {
    type: text(event, 'type'),
    reason: text(event, 'reason'),
    // More is scrubbed than is shown, so that the cut leaves no start of a credential.
    message: message && scrub(message.slice(0, 2 * MAX_MESSAGE_LENGTH)).slice(0, MAX_MESSAGE_LENGTH),
    count: int(event, 'series', 'count') ?? int(event, 'count') ?? int(event, 'deprecatedCount'),
    lastSeenAt:
      time(event, 'series', 'lastObservedTime') ??
      time(event, 'lastTimestamp') ??
      time(event, 'deprecatedLastTimestamp') ??
      time(event, 'eventTime') ??
      time(event, 'metadata', 'creationTimestamp'),
    reporter:
      text(event, 'reportingComponent') ??
      text(event, 'reportingController') ??
      text(event, 'source', 'component') ??
      text(event, 'deprecatedSource', 'component'),
  };
}
