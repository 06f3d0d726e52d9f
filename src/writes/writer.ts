import { GatewayError, unavailable } from '../base/errors.js';
import { countJsonValues, isObject } from '../base/json.js';
import { inTurn } from '../base/scheduler.js';
import { type Answer, contentOf } from '../kube/answers.js';
import type { KubeRequest } from '../kube/client.js';
import { unexpectedAnswer } from '../kube/errors.js';
import type { KubeObject } from '../kube/objects.js';
import { Registry } from '../model/registry.js';
import type { Fleet } from '../sources/fleet.js';
import { redactFor } from '../sources/redactor.js';
import type { Source } from '../sources/source.js';
import type { Ref } from '../store/ids.js';
import type { Context } from '../view/context.js';
import type { NodePoolId } from '../view/lookup.js';
import { explain, type Origins } from './api-errors.js';
import { changedFields } from './changed-fields.js';
import { Destination, type Location } from './destination.js';
import { withoutNulls } from './nulls.js';
import { refuseMarker } from './redacted-input.js';
import { Secrets } from './secrets.js';
import { awaitFacts, type Fact, factOf, latestOfEach, tableFor } from './store-wait.js';
import { type UserError, UserErrors } from './user-errors.js';
import type { WarningCode, WriteWarning } from './warnings.js';

export const FIELD_MANAGER = 'fleetgraph';
/** Of the annotations that the gateway keeps for itself. */
export const OWN_PREFIX = 'fleetgraph.io/';

/** The heap that a parsed key or value takes, with a copy of it. */
const HEAP_PER_VALUE = 100;

export type WriteAction = 'CREATED' | 'UPDATED' | 'UNCHANGED' | 'DELETED';

export interface Write {
  readonly action: WriteAction;
  readonly resourceId: string | undefined;
  readonly apiGroup: string;
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
  readonly manifest: KubeObject | undefined;
  /** The paths that an update changed, for the audit line. */
  readonly fields: readonly string[] | undefined;
}

/** What the audit line names beside the writes. A planner notes each as soon as it knows, so refusals have it too. */
interface Audited {
  /** The id of a node pool, or of the IP pool that a claim asks. */
  pool?: string | undefined;
  cluster?: string;
  secret?: { readonly namespace: string | undefined; readonly name: string };
}

/** What a payload's object fields are to show. They are looked up in the caller's view afterwards. */
export interface Subject {
  readonly ref?: Ref;
  readonly pool?: NodePoolId;
  readonly refs?: readonly Ref[];
  readonly targetId?: string;
  /** The one credential that an answer may hold. */
  readonly kubeconfig?: string | undefined;
}

export interface Outcome extends Subject {
  readonly writes: readonly Write[];
  readonly userErrors: readonly UserError[];
  readonly warnings: readonly string[];
  readonly warningDetails: readonly WriteWarning[];
  /** What its write token is made from. Undefined for a dry run, and if it was refused before any write. */
  readonly facts: readonly Fact[] | undefined;
}

/** How one mutation is done. It throws UserErrors for what the caller can mend. */
export type Planner<Input> = (writer: Writer, input: Input) => Promise<Subject>;

/** One mutation under way: where it writes, what it has written, and what it has to tell. */
export class Writer {
  readonly secrets: Secrets;
  readonly writes: Write[] = [];
  /** Creates that were taken back, with their deletes. Only the audit line tells of them. */
  readonly undone = new Set<Write>();
  readonly userErrors: UserError[] = [];
  /** By message, so that a step which is retried warns once. */
  readonly warnings = new Map<string, WriteWarning>();
  readonly audited: Audited = {};
  readonly facts: Fact[] = [];
  source: Source | undefined;

  private opened: Destination | undefined;
  private factsAwaited = 0;
  private hasSentWrite = false;

  constructor(
    readonly context: Context,
    readonly dryRun: boolean,
    private readonly input: object = {},
  ) {
    this.secrets = new Secrets(this.registry);
  }

  get registry(): Registry {
    return this.context.fleet.registry;
  }

  get fleet(): Fleet {
    return this.context.fleet;
  }

  get destination(): Destination {
    if (!this.opened) throw new Error('A planner must open its source before it reads or writes.');
    return this.opened;
  }

  /** Whether it has changed anything or, in a dry run, would have. */
  get hasChanged(): boolean {
    return this.writes.some(({ action }) => action !== 'UNCHANGED');
  }

  open(source: Source): Destination {
    this.source = source;
    return (this.opened = new Destination(source, this.context, (answer) => this.take(answer)));
  }

  /** Runs a step whose cost goes by the size of an object, after other callers' turns if time is short. */
  async inTurn<T>(step: () => T | Promise<T>): Promise<T> {
    return inTurn(this.context.view.caller.user, step);
  }

  /**
   * Counts what the mutation keeps in memory besides its input. A small input can name many large objects.
   * @throws LIMIT_EXCEEDED, unless it has begun to write and so must go on.
   */
  hold({ bytes = 0, values }: { bytes?: number; values: number }): void {
    const { view, limit } = this.context;
    const hasBegun = this.hasSentWrite || (!this.dryRun && this.writes.length > 0);
    if (!view.work.hold(bytes + HEAP_PER_VALUE * values) && !hasBegun) throw limit('requestBytes').exceeded();
  }

  private async take(answer: Answer): Promise<unknown> {
    const { body } = answer;
    await this.inTurn(() => this.hold({ bytes: body.length, values: countJsonValues(body) }));
    return this.inTurn(() => contentOf(answer));
  }

  warn(code: WarningCode, message: string): void {
    this.warnings.set(message, { code, message });
  }

  explain(error: unknown, origins?: Origins): unknown {
    return explain(error, this.secrets, origins);
  }

  /** Sends one create or patch as the caller, under strict validation. */
  async send(request: KubeRequest, dryRun: boolean): Promise<{ object: KubeObject; created: boolean }> {
    refuseMarker(this.input, request.body);
    const query = { fieldManager: FIELD_MANAGER, fieldValidation: 'Strict', ...request.query };
    this.hasSentWrite ||= !dryRun;
    const answer = await this.destination.client.exchange({
      ...request,
      query: { ...query, dryRun: dryRun ? 'All' : undefined },
      onWarning: (text) => this.warn('UPSTREAM', this.secrets.scrub(text)),
    });
    const object = await this.take(answer);
    if (!isObject(object) || !isObject(object.metadata)) throw unexpectedAnswer('an object');
    return { object: object as KubeObject, created: answer.status === 201 };
  }

  /** Notes a write. `object` is shown to the caller, redacted, and the store is to catch up with it. */
  record(action: WriteAction, location: Location, object?: KubeObject, before?: KubeObject): Write {
    const { id, group: apiGroup, kind, namespace, name } = location;
    const resourceId = this.registry.kindFor(location) ? id : undefined;
    const manifest = object && this.redact(location, object);
    const write = {
      action,
      resourceId,
      apiGroup,
      kind,
      namespace,
      name,
      manifest,
      fields: action === 'UPDATED' && before && object ? changedFields(before, object, manifest) : undefined,
    };
    this.writes.push(write);
    if (object?.metadata.resourceVersion)
      this.expect({ ...factOf(location, object), written: action !== 'UNCHANGED' });
    if (this.fleet.store.table(location)?.reaches(namespace) === false) {
      this.warn(
        'NOT_OBSERVED',
        `The gateway does not watch the namespace ${namespace ?? ''}, so queries will not show this.`,
      );
    }
    return write;
  }

  /** As a query would show it. */
  private redact(location: Location, object: KubeObject): KubeObject {
    const { registry, store } = this.fleet;
    const table = store.table(location);
    return table ? redactFor(registry, store, table, object) : registry.redact(object);
  }

  expect(fact: Fact): void {
    if (!this.dryRun) this.facts.push(fact);
  }

  /** For a planner that must read, in the store, an object that it has just read from the API server. */
  async awaitStored(location: Location, object: KubeObject): Promise<void> {
    if (tableFor(this.fleet.store, location) && (await this.storeHolds([factOf(location, object)]))) return;
    throw unavailable(`The gateway's copy of the source ${location.source} lacks what this needs.`);
  }

  /** Waits until the store holds what was written, so that the next query sees it. */
  async catchUp(): Promise<boolean> {
    const facts = latestOfEach(this.facts.slice(this.factsAwaited));
    this.factsAwaited = this.facts.length;
    if (await this.storeHolds(facts)) return true;
    this.warn(
      'NOT_OBSERVED',
      'The gateway has not heard of this write from its watch yet, so queries may not show it.',
    );
    return false;
  }

  /** A shutdown does not end this wait. It is short, and the payload and the later steps read the store. */
  private async storeHolds(facts: readonly Fact[]): Promise<boolean> {
    return (await awaitFacts(this.fleet, facts, Date.now())).length === 0;
  }
}

/** The one path of every mutation. */
export async function perform<Input extends { readonly dryRun: boolean }>(
  context: Context,
  mutation: string,
  plan: Planner<Input>,
  input: Input,
): Promise<Outcome> {
  const writer = new Writer(context, input.dryRun, input);
  const { userErrors, undone } = writer;
  let subject: Subject = {};
  try {
    const given = (await writer.inTurn(() => withoutNulls(input))) as Input;
    subject = await writer.inTurn(() => plan(writer, given));
    writer.audited.pool ??= subject.pool?.id;
  } catch (cause) {
    const error = writer.explain(cause);
    if (!(error instanceof UserErrors)) {
      await audit(writer, mutation, [error instanceof GatewayError ? error.code : 'INTERNAL_SERVER_ERROR']);
      throw error;
    }
    userErrors.push(...error.errors);
  }
  await audit(writer, mutation, userErrors.length > 0 ? userErrors.map(({ code }) => code) : ['OK']);
  await writer.catchUp();
  const writes = writer.writes.filter((write) => !undone.has(write));
  const { warnings } = writer;
  return {
    ...subject,
    writes,
    userErrors,
    warnings: [...warnings.keys()],
    warningDetails: [...warnings.values()],
    facts: input.dryRun || (writes.length === 0 && userErrors.length > 0) ? undefined : writer.facts,
  };
}

async function audit(
  { context, source, dryRun, writes, audited }: Writer,
  mutation: string,
  codes: string[],
): Promise<void> {
  const standing = source && context.view.caller.at(source.name);
  context.logger.info(
    {
      mutation,
      source: source?.name,
      user: standing?.state === 'known' ? await standing.username() : undefined,
      dryRun,
      ...audited,
      writes: writes.map(({ action, kind, namespace, name, fields }) => ({
        action,
        kind,
        namespace,
        name,
        fields,
      })),
      outcome: [...new Set(codes)],
    },
    'mutation',
  );
}
