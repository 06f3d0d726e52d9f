import { setMaxListeners } from 'node:events';
import {
  execute,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
  type GraphQLSchema,
  OperationTypeNode,
} from 'graphql';
import type { Caller } from '../access/caller.js';
import { type ReviewLimit, Work } from '../access/work.js';
import { Allowance } from '../base/allowance.js';
import { type GatewayError, unavailable } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { inTurn } from '../base/scheduler.js';
import { shortened } from '../sources/files/warnings.js';
import type { Fleet } from '../sources/fleet.js';
import { SubscriptionManager, type SubscriptionTiming } from '../subscriptions/manager.js';
import type { Subscriber } from '../subscriptions/topic.js';
import { View } from '../view/view.js';
import { readAfterWrite } from '../writes/after-write.js';
import { Admission, type Admitted } from './admission.js';
import { AfterWrite } from './after-write.js';
import { Budget } from './budget.js';
import { startChangeLogs } from './change-logs.js';
import { Documents, type Operation } from './documents.js';
import { codeOf, formatError, type Refusal, refusalOf, refuse } from './errors.js';
import { affordsIntrospection } from './introspection.js';
import { KeptAnswers, queryKeyOf } from './kept-answers.js';
import type { KeptLists } from './kept-lists.js';
import { exceeded, limitOf, type Limits } from './limits.js';
import type { Metrics } from './metrics.js';
import type { ExecutionContext } from './schema.js';
import { readPatches, readSubscription } from './subscription.js';
import { coerceVariables, hasMoreValuesThan, type Variables } from './variables.js';

interface Options {
  readonly schema: GraphQLSchema;
  readonly fleet: Fleet;
  readonly limits: Limits;
  readonly introspection: boolean;
  readonly logger: Logger;
  readonly metrics: Metrics;
  readonly timing?: SubscriptionTiming | undefined;
}

export interface OperationRequest {
  readonly operation: Operation;
  readonly variables: Variables | null | undefined;
  readonly parameters?: {
    readonly extensions: { readonly afterWrite?: unknown; readonly patches?: unknown } | undefined;
  };
  readonly caller: Caller;
  readonly transport: 'http' | 'websocket' | 'sse' | 'cli';
  /** The size of the body or message that it came in. */
  readonly bytes?: number;
  /** Calls back if the client goes away before it is answered. Gives the function that stops listening. */
  onAbandoned?(listener: () => void): () => void;
  /** Carries the request's id. */
  readonly logger: Logger;
}

/** An operation with all that it is executed with but a view. */
interface Job {
  readonly operation: Operation;
  readonly root?: object;
  readonly variables: Variables;
  /** Undefined if nothing of its answer is to be kept. */
  readonly queryKey: string | undefined;
  readonly logger: Logger;
}

const ABANDONED = unavailable('The client has gone.');

/** Executes operations for every transport, so that none can miss a limit, a mask or a metric. */
export class Engine {
  readonly schema: GraphQLSchema;
  readonly fleet: Fleet;
  readonly metrics: Metrics;
  readonly documents: Documents;
  readonly limits: Limits;
  readonly subscriptions: SubscriptionManager;

  private readonly reviews: ReviewLimit;
  private readonly draining = new AbortController();
  private readonly admission: Admission;
  private readonly stopChangeLogs: () => void;
  private readonly afterWrite: AfterWrite;
  private readonly kept: KeptAnswers;

  constructor(private readonly options: Options) {
    const { schema, fleet, limits, introspection, logger, metrics, timing } = options;
    this.schema = schema;
    this.fleet = fleet;
    this.metrics = metrics;
    this.limits = limits;
    this.documents = new Documents(this.schema, limits, introspection);
    this.reviews = { allowance: new Allowance(limits.reviews), exceeded: () => exceeded(limits, 'reviews') };
    this.subscriptions = new SubscriptionManager({
      fleet,
      timing,
      reviews: this.reviews,
      maxBacklog: limits.backlog,
      maxHeldBytes: limits.subscriptionBytes,
      formatError: (error) => formatError(error, logger),
    });
    this.admission = new Admission(limits, this.subscriptions);
    this.afterWrite = new AfterWrite(fleet, this.draining.signal);
    this.kept = new KeptAnswers(fleet);
    metrics.observe(fleet, this.subscriptions);
    this.stopChangeLogs = startChangeLogs(fleet, logger);
    // Every waiting mutation listens to this signal, so Node's warning about many listeners does not apply.
    setMaxListeners(0, this.draining.signal);
  }

  /** Counts a query or a mutation as in flight, until it is released. @throws Refusal */
  admit(request: OperationRequest): Admitted {
    // A mutation is carried through, because stopping between its writes would leave more to mend.
    const isEvictable = request.operation.node.operation !== OperationTypeNode.MUTATION;
    const work = new Work(request.caller.user, this.reviews, isEvictable);
    const release = this.admission.admitOperation(work, request);
    const stopListening = isEvictable ? request.onAbandoned?.(() => work.end(ABANDONED)) : undefined;
    return {
      work,
      release() {
        stopListening?.();
        release();
      },
    };
  }

  /** Executes a query or a mutation. It calls `admit` itself, unless that has been done. @throws Refusal */
  async execute(request: OperationRequest, admitted?: Admitted): Promise<FormattedExecutionResult> {
    const { operation, caller, transport, logger } = request;
    const { fleet, metrics } = this.options;
    const type = operation.node.operation;
    metrics.operations.inc({ type, transport });
    const variables = this.variablesOf(request);
    const tokens = readAfterWrite(request.parameters?.extensions?.afterWrite);
    const { work, release } = admitted ?? this.admit(request);
    const startedAt = performance.now();
    try {
      const view = new View(fleet, caller, work);
      if (tokens.length > 0) await this.afterWrite.wait(tokens, request, view);
      const queryKey =
        type === OperationTypeNode.QUERY ? queryKeyOf(operation, request.variables) : undefined;
      const result = await inTurn(caller.user, () =>
        this.run({ operation, variables, queryKey, logger }, view),
      );
      if (!work.ended) return this.count(result);
      const cut = { data: result.data, errors: [formatError(work.ended, logger)] };
      return work.ended === ABANDONED ? cut : this.count(cut);
    } finally {
      if (!admitted) release();
      const ms = performance.now() - startedAt;
      metrics.duration.observe({ type }, ms / 1000);
      logger.debug({ type, name: operation.node.name?.value.slice(0, 100), transport, ms }, 'operation');
    }
  }

  /** Starts a subscription. The returned function ends it, and may be called again. @throws Refusal or GatewayError */
  subscribe(request: OperationRequest, subscriber: Subscriber): () => void {
    this.metrics.operations.inc({ type: 'subscription', transport: request.transport });
    const tokens = readAfterWrite(request.parameters?.extensions?.afterWrite);
    const start = (): (() => void) => this.startSubscription(request, subscriber);
    if (tokens.length === 0) return start();
    return this.afterWrite.subscribe(tokens, request, this.admit(request), start, (error) =>
      subscriber.fail(this.refusal(error, request.logger).errors[0] ?? { message: 'Refused.' }),
    );
  }

  private startSubscription(request: OperationRequest, subscriber: Subscriber): () => void {
    const { operation, caller } = request;
    const { metrics, logger } = this.options;
    const variables = this.variablesOf(request);
    const { after, ...topic } = readSubscription(operation.schema, operation, variables, this.limits);
    const patches = readPatches(request.parameters?.extensions?.patches);

    // A feed runs only for the objects that have changed, so it has nothing to gain.
    const queryKey = topic.feed ? undefined : queryKeyOf(operation, request.variables);

    const run = async (root: object, view: View): Promise<FormattedExecutionResult> => {
      metrics.executions.inc();
      const result = await inTurn(caller.user, () =>
        this.run({ operation, root, variables, queryKey, logger }, view),
      );
      if (view.work.ended) throw view.work.ended;
      return result;
    };
    const evict = (error: GatewayError): void =>
      subscriber.fail(this.refusal(error, logger).errors[0] ?? error);
    const release = this.admission.admitSubscription(request, evict);
    let leave: (() => void) | undefined;
    try {
      leave = this.subscriptions.subscribe({ ...topic, run }, caller, { after, patches }, subscriber);
    } catch (error) {
      release();
      throw error;
    }
    metrics.subscriptions.inc();
    return () => {
      if (!leave) return;
      leave();
      leave = undefined;
      release();
      metrics.subscriptions.dec();
    };
  }

  /** Turns whatever stopped a request into what its caller is told. */
  refusal(error: unknown, logger: Logger): Refusal {
    const refusal = refusalOf(error, logger);
    this.count(refusal);
    return refusal;
  }

  /** Asks the mutations that are waiting for something to answer now. */
  drain(): void {
    this.draining.abort();
  }

  stop(): void {
    this.drain();
    this.subscriptions.stop();
    this.fleet.stop();
    this.stopChangeLogs();
  }

  private variablesOf({ operation, variables }: OperationRequest): Variables {
    const { limits } = this;
    if (variables && hasMoreValuesThan(operation.node, variables, limits.values))
      throw refuse(exceeded(limits, 'values'));
    return coerceVariables(operation.schema, operation.node, variables ?? {}, operation.nonNull);
  }

  private async run(
    { operation, root, variables, queryKey, logger }: Job,
    view: View,
  ): Promise<FormattedExecutionResult> {
    const { fleet, limits } = this.options;
    const { schema, document, node, size } = operation;
    const budget = new Budget(view.work, limits, size.widths);
    view.execution = budget;
    if (size.introspects && !affordsIntrospection(operation.schema, operation, variables, budget))
      return { data: null };

    let lists: KeptLists | undefined;
    const start = (opened: KeptLists | undefined): ExecutionResult | Promise<ExecutionResult> => {
      lists = opened;
      const limit: ExecutionContext['limit'] = (name) => limitOf(limits, name);
      const { signal } = this.draining;
      return execute({
        schema,
        document,
        operationName: node.name?.value,
        rootValue: root,
        contextValue: { view, budget, lists, fleet, logger, limit, signal } satisfies ExecutionContext,
        variableValues: variables,
      });
    };
    const opening = queryKey === undefined ? undefined : this.kept.open(view, queryKey);
    const running = opening instanceof Promise ? opening.then(start) : start(opening);
    const mayBeCut = running instanceof Promise && node.operation !== OperationTypeNode.MUTATION;
    const executed = mayBeCut ? await untilEnded(running, budget, view.work) : await running;
    lists?.restore(executed);
    const { data = null, errors = [] } = executed;

    const warnings = [...view.warnings, ...shortened(fleet.fileWarnings)];
    const shown = budget.ended
      ? []
      : errors.map((error) => formatError(error.originalError ?? error, logger, error));
    const result = {
      data,
      ...(shown.length > 0 && { errors: shown }),
      ...(warnings.length > 0 && { extensions: { warnings } }),
    };
    // A query that passed a limit loses its answer. A mutation keeps it, because its writes have been made.
    const discarded = budget.ended !== undefined && node.operation !== OperationTypeNode.MUTATION;
    if (discarded || !(await budget.admits(result, lists?.holders))) return { data: null };
    // If the work ends meanwhile, whoever called says so.
    await lists?.keep().catch((error: unknown) => {
      if (error !== view.work.ended) throw error;
    });
    return result;
  }

  private count<T extends { errors?: readonly GraphQLFormattedError[] | undefined }>(result: T): T {
    for (const code of new Set(result.errors?.map(codeOf))) this.options.metrics.errors.inc({ code });
    return result;
  }
}

/** Answers as soon as the work ends. The deadline needs a timer, because the budget sees the clock only at a field. */
async function untilEnded(
  running: Promise<ExecutionResult>,
  budget: Budget,
  work: Work,
): Promise<ExecutionResult> {
  const timer = setTimeout(() => budget.exceed('operationMs'), budget.limits.operationMs);
  let stopListening: (() => void) | undefined;
  const ended = new Promise<ExecutionResult>((resolve) => (stopListening = work.onEnd(() => resolve({}))));
  try {
    return await Promise.race([running, ended]);
  } finally {
    clearTimeout(timer);
    stopListening?.();
  }
}
