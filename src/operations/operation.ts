import { GatewayError, unavailable } from '../base/errors.js';
import { isObject } from '../base/json.js';
import { kindFor, redact } from '../families/registry.js';
import { contentOf } from '../kube/answers.js';
import type { KubeRequest } from '../kube/client.js';
import { unexpectedAnswer } from '../kube/errors.js';
import type { KubeObject } from '../kube/objects.js';
import type { Fleet } from '../sources/fleet.js';
import type { Source } from '../sources/source.js';
import type { Ref } from '../store/ids.js';
import type { Context } from '../view/context.js';
import type { NodePoolId } from '../view/lookup.js';
import { Destination, type Slot } from './destination.js';
import { withoutNulls } from './nulls.js';
import { explain, type Origins } from './refusals.js';
import { Secrets } from './secrets.js';
import { type Fact, factOf, holds, storeComesTo, tableFor } from './store-wait.js';
import { Refused, type UserError } from './user-errors.js';
import type { WarningCode, WriteWarning } from './warnings.js';

export const FIELD_MANAGER = 'fleetgraph';
/** Of the annotations that the gateway keeps for itself. */
export const OWN_PREFIX = 'fleetgraph.io/';

const STORE_WAIT_MS = 5000;

export type WriteAction = 'CREATED' | 'UPDATED' | 'UNCHANGED' | 'DELETED';

export interface Write {
  readonly action: WriteAction;
  readonly resourceId: string | undefined;
  readonly apiGroup: string;
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
  readonly manifest: KubeObject | undefined;
}

/** What a payload's object fields are to show. They are looked up in the caller's view afterwards. */
export interface Subject {
  readonly ref?: Ref;
  readonly pool?: NodePoolId;
  readonly refs?: readonly Ref[];
  readonly targetId?: string;
}

export interface Outcome extends Subject {
  readonly writes: readonly Write[];
  readonly userErrors: readonly UserError[];
  readonly warnings: readonly string[];
  readonly warningDetails: readonly WriteWarning[];
}

/** How one mutation is done. It throws Refused for what the caller can mend. */
export type Plan<Input> = (operation: Operation, input: Input) => Promise<Subject>;

/** One mutation under way: where it writes, what it has written, and what it has to tell. */
export class Operation {
  readonly secrets = new Secrets();
  readonly writes: Write[] = [];
  /** Creates that were taken back, with their deletes. Only the audit line tells of them. */
  readonly undone = new Set<Write>();
  readonly userErrors: UserError[] = [];
  /** By message, so that a step which is retried warns once. */
  readonly warnings = new Map<string, WriteWarning>();
  source: Source | undefined;

  private opened: Destination | undefined;
  private facts: Fact[] = [];

  constructor(
    readonly context: Context,
    readonly dryRun: boolean,
  ) {}

  get fleet(): Fleet {
    return this.context.fleet;
  }

  get destination(): Destination {
    if (!this.opened) throw new Error('A plan must open its source before it reads or writes.');
    return this.opened;
  }

  open(source: Source): Destination {
    this.source = source;
    return (this.opened = new Destination(source, this.context.view));
  }

  warn(code: WarningCode, message: string): void {
    this.warnings.set(message, { code, message });
  }

  explain(error: unknown, origins?: Origins): unknown {
    return explain(error, this.secrets, origins);
  }

  /** Sends one create or patch as the caller, under strict validation. */
  async send(request: KubeRequest, dryRun: boolean): Promise<{ object: KubeObject; created: boolean }> {
    const query = { fieldManager: FIELD_MANAGER, fieldValidation: 'Strict', ...request.query };
    const answer = await this.destination.client.exchange({
      ...request,
      query: { ...query, dryRun: dryRun ? 'All' : undefined },
      onWarning: (text) => this.warn('UPSTREAM', this.secrets.scrub(text)),
    });
    const object = contentOf(answer);
    if (!isObject(object) || !isObject(object.metadata)) throw unexpectedAnswer('an object');
    return { object: object as KubeObject, created: answer.status === 201 };
  }

  /** Notes a write. `object` is shown to the caller, redacted, and the store is to catch up with it. */
  record(action: WriteAction, slot: Slot, object?: KubeObject): Write {
    const { id, group: apiGroup, kind, namespace, name } = slot;
    const resourceId = kindFor(slot) ? id : undefined;
    const write = { action, resourceId, apiGroup, kind, namespace, name, manifest: object && redact(object) };
    this.writes.push(write);
    if (object) this.expect(factOf(slot, object));
    if (this.fleet.store.table(slot)?.reaches(namespace) === false) {
      this.warn(
        'NOT_OBSERVED',
        `The gateway does not watch the namespace ${namespace ?? ''}, so queries will not show this.`,
      );
    }
    return write;
  }

  expect(fact: Fact): void {
    if (!this.dryRun) this.facts.push(fact);
  }

  /** For a plan that must read, in the store, an object that it has just read from the API server. */
  async awaitStored(slot: Slot, object: KubeObject): Promise<void> {
    const { store } = this.fleet;
    const held = (): boolean => holds(store, factOf(slot, object));
    if (tableFor(store, slot) && (await storeComesTo(store, held, STORE_WAIT_MS, this.context.signal)))
      return;
    throw unavailable(`The gateway's copy of the source ${slot.source} lacks what this needs.`);
  }

  /** Waits until the store holds what was written, so that the next query sees it. */
  async catchUp(): Promise<boolean> {
    const { store } = this.fleet;
    const { facts } = this;
    this.facts = [];
    const held = (): boolean => facts.every((fact) => holds(store, fact));
    if (await storeComesTo(store, held, STORE_WAIT_MS, this.context.signal)) return true;
    this.warn(
      'NOT_OBSERVED',
      'The gateway has not heard of this write from its watch yet, so queries may not show it.',
    );
    return false;
  }
}

/** The one path of every mutation. */
export async function perform<Input extends { readonly dryRun: boolean }>(
  context: Context,
  mutation: string,
  plan: Plan<Input>,
  input: Input,
): Promise<Outcome> {
  const operation = new Operation(context, input.dryRun);
  const { userErrors, undone } = operation;
  let subject: Subject = {};
  try {
    subject = await plan(operation, withoutNulls(input) as Input);
  } catch (cause) {
    const error = operation.explain(cause);
    if (!(error instanceof Refused)) {
      await audit(operation, mutation, [
        error instanceof GatewayError ? error.code : 'INTERNAL_SERVER_ERROR',
      ]);
      throw error;
    }
    userErrors.push(...error.errors);
  }
  await audit(operation, mutation, userErrors.length > 0 ? userErrors.map(({ code }) => code) : ['OK']);
  await operation.catchUp();
  const writes = operation.writes.filter((write) => !undone.has(write));
  const { warnings } = operation;
  return {
    ...subject,
    writes,
    userErrors,
    warnings: [...warnings.keys()],
    warningDetails: [...warnings.values()],
  };
}

async function audit(
  { context, source, dryRun, writes }: Operation,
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
      writes: writes.map(({ action, kind, namespace, name }) => ({ action, kind, namespace, name })),
      outcome: [...new Set(codes)],
    },
    'mutation',
  );
}
