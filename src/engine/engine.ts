import { setMaxListeners } from 'node:events';
import {
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
  type GraphQLSchema,
  OperationTypeNode,
} from 'graphql';
import type { Caller } from '../access/caller.js';
import type { Logger } from '../base/logger.js';
import { shortened } from '../sources/files/warnings.js';
import type { Fleet } from '../sources/fleet.js';
import { SubscriptionManager, type SubscriptionTiming } from '../subscriptions/manager.js';
import type { Subscriber } from '../subscriptions/topic.js';
import { View } from '../view/view.js';
import { Admission } from './admission.js';
import { Budget } from './budget.js';
import { Documents, type Operation } from './documents.js';
import { codeOf, formatError, type Refusal, refusalOf } from './errors.js';
import { affordsIntrospection } from './introspection.js';
import type { Limits } from './limits.js';
import type { Metrics } from './metrics.js';
import { readSubscription } from './subscription.js';
import { coerceVariables, type Variables } from './variables.js';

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
  readonly caller: Caller;
  readonly transport: 'http' | 'websocket' | 'sse' | 'cli';
  /** The size of the body or message that it came in. */
  readonly bytes?: number;
  /** Carries the request's id. */
  readonly logger: Logger;
}

/** Executes operations for every transport, so that none can miss a limit, a mask or a metric. */
export class Engine {
  readonly schema: GraphQLSchema;
  readonly fleet: Fleet;
  readonly metrics: Metrics;
  readonly documents: Documents;
  readonly limits: Limits;

  private readonly subscriptions: SubscriptionManager;
  private readonly draining = new AbortController();
  private readonly admission: Admission;

  constructor(private readonly options: Options) {
    const { schema, fleet, limits, introspection, logger, metrics, timing } = options;
    this.schema = schema;
    this.fleet = fleet;
    this.metrics = metrics;
    this.limits = limits;
    this.documents = new Documents(this.schema, limits, introspection);
    this.subscriptions = new SubscriptionManager({
      fleet,
      timing,
      maxBacklog: limits.backlog,
      maxHeldBytes: limits.subscriptionBytes,
      formatError: (error) => formatError(error, logger),
    });
    this.admission = new Admission(limits, (bytes) => this.subscriptions.hold(bytes));
    metrics.observe(fleet, this.subscriptions);
    // Every waiting mutation listens to this signal, so Node's warning about many listeners does not apply.
    setMaxListeners(0, this.draining.signal);
  }

  /** Counts a query or a mutation as in flight, until the returned function is called. @throws Refusal */
  admit({ caller, operation, bytes }: OperationRequest): () => void {
    return this.admission.admitOperation(caller.key, operation.document, bytes);
  }

  /** Executes a query or a mutation. It calls `admit` itself, unless that has been done. @throws Refusal */
  async execute(request: OperationRequest, admitted = false): Promise<FormattedExecutionResult> {
    const { operation, caller, transport, logger } = request;
    const { fleet, metrics } = this.options;
    const type = operation.node.operation;
    metrics.operations.inc({ type, transport });
    const variables = this.variablesOf(request);
    const release = admitted ? undefined : this.admit(request);
    const startedAt = performance.now();
    try {
      const view = new View(fleet, caller);
      const { result, budget } = await this.run(operation, undefined, variables, view, logger);
      if (!budget.exceeded) return this.count(result);
      return this.count({ data: result.data, errors: [formatError(budget.exceeded, logger)] });
    } finally {
      release?.();
      const ms = performance.now() - startedAt;
      metrics.duration.observe({ type }, ms / 1000);
      logger.debug({ type, name: operation.node.name?.value.slice(0, 100), transport, ms }, 'operation');
    }
  }

  /** Starts a subscription. The returned function ends it, and may be called again. @throws Refusal or GatewayError */
  subscribe(request: OperationRequest, subscriber: Subscriber): () => void {
    const { operation, caller, transport } = request;
    const { metrics, logger } = this.options;
    metrics.operations.inc({ type: 'subscription', transport });
    const variables = this.variablesOf(request);
    const { after, ...topic } = readSubscription(this.schema, operation, variables);

    const run = async (root: object, view: View): Promise<FormattedExecutionResult> => {
      metrics.executions.inc();
      const { result, budget } = await this.run(operation, root, variables, view, logger);
      if (budget.exceeded) throw budget.exceeded;
      return result;
    };
    const release = this.admission.admitSubscription(operation.document, request.bytes);
    let leave: (() => void) | undefined;
    try {
      leave = this.subscriptions.subscribe({ ...topic, run }, caller, after, subscriber);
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
  }

  private variablesOf({ operation, variables }: OperationRequest): Variables {
    return coerceVariables(this.schema, operation.node, variables ?? {}, operation.nonNull);
  }

  private async run(
    operation: Operation,
    root: object | undefined,
    variables: Variables,
    view: View,
    logger: Logger,
  ): Promise<{ result: FormattedExecutionResult; budget: Budget }> {
    const { fleet, limits } = this.options;
    const { executor, node, size } = operation;
    const budget = new Budget(limits, size.widths);
    if (size.introspects && !affordsIntrospection(this.schema, operation, variables, budget))
      return { result: { data: null }, budget };
    const running = executor.run(
      root,
      { view, budget, fleet, logger, signal: this.draining.signal },
      variables,
    );
    const mayBeCut = running instanceof Promise && node.operation !== OperationTypeNode.MUTATION;
    const { data = null, errors = [] } = mayBeCut ? await withinTime(running, budget, limits) : await running;

    const warnings = [...view.warnings, ...shortened(fleet.fileWarnings)];
    const shown = budget.exceeded
      ? []
      : errors.map((error) => formatError(error.originalError ?? error, logger, error));
    const result = {
      data,
      ...(shown.length > 0 && { errors: shown }),
      ...(warnings.length > 0 && { extensions: { warnings } }),
    };
    // A query that passed a limit loses its answer. A mutation keeps it, because its writes have been made.
    const discarded = budget.exceeded !== undefined && node.operation !== OperationTypeNode.MUTATION;
    return { result: !discarded && budget.admits(result) ? result : { data: null }, budget };
  }

  private count<T extends { errors?: readonly GraphQLFormattedError[] | undefined }>(result: T): T {
    for (const code of new Set(result.errors?.map(codeOf))) this.options.metrics.errors.inc({ code });
    return result;
  }
}

/** Enforces the deadline while an API server is awaited. The budget checks the clock only when a field is resolved. */
async function withinTime(
  running: Promise<ExecutionResult>,
  budget: Budget,
  limits: Limits,
): Promise<ExecutionResult> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<ExecutionResult>((resolve) => {
    timer = setTimeout(() => {
      budget.exceed('operationMs');
      resolve({});
    }, limits.operationMs);
  });
  try {
    return await Promise.race([running, late]);
  } finally {
    clearTimeout(timer);
  }
}
