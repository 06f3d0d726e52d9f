import type { ServerResponse } from 'node:http';
import { ApolloServer, type ApolloServerPlugin, HeaderMap, type HTTPGraphQLResponse } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import {
  type ExecutionResult,
  type FormattedExecutionResult,
  GraphQLError,
  type GraphQLSchema,
} from 'graphql';
import Negotiator from 'negotiator';
import { answerPieces } from '../base/answer-text.js';
import { GatewayError } from '../base/errors.js';
import { isObject } from '../base/json.js';
import type { Logger } from '../base/logger.js';
import type { Admitted } from '../engine/admission.js';
import type { Operation } from '../engine/documents.js';
import type { Engine } from '../engine/engine.js';
import { asGraphQLError, codeOf, locationsOf, Refusal, refusalOf } from '../engine/errors.js';
import { staysOpen } from '../engine/lifetime.js';
import { subgraphOf } from '../engine/subgraph.js';
import type { GatewayPlugin, PluginContext } from './hooks.js';
import type { Endpoint } from './mount.js';
import { GRAPHQL_RESPONSE } from './origins.js';
import type { Outbox } from './outbox.js';
import { badRequest, type ClientRequest, type Parameters } from './parameters.js';
import { adaptPlugin, shownHeaders, userAt } from './plugins.js';
import { sendBody } from './sender.js';
import { noteErrors } from './tracing.js';

interface Options {
  readonly engine: Engine;
  readonly outbox: Outbox;
  readonly plugins: readonly GatewayPlugin[];
  readonly logger: Logger;
}

/** One operation on its way through Apollo Server. */
interface Call {
  readonly request: ClientRequest;
  /** Runs once every plugin has let the operation pass. */
  execute(request: ClientRequest): Promise<FormattedExecutionResult>;
  /** Set if a plugin or the engine refused it. */
  refusal?: Refusal;
}

const CALL = Symbol('call');

interface Context extends PluginContext {
  /** It is a function so that a plugin which logs its context does not log the request's headers. */
  readonly [CALL]: () => Call;
}

/** An operation as the plugins have passed it. */
interface Passed {
  readonly source: string;
  readonly operationName: string | null;
  readonly request: { readonly variables?: ClientRequest['variables'] };
}

const SHA256_HEX_LENGTH = 64;
const ANSWER_TYPES = ['application/json', GRAPHQL_RESPONSE].map((type) => `${type}; charset=utf-8`);

/**
 * One server has one schema, and a second would start and stop each plugin twice. So this goes first and gives the
 * others the operation's own schema. With the wrong one, a plugin that weighs a query would skip `_entities`.
 */
const SCHEMA_OF_OPERATION: ApolloServerPlugin<Context> = {
  requestDidStart(requestContext) {
    Object.assign(requestContext, { schema: requestContext.contextValue[CALL]().request.operation.schema });
    return Promise.resolve();
  },
};

/**
 * With no plugins, Apollo only checks a request, which is executed afterwards. Its way to the executor wants the answer
 * as one string, and makes an object with a getter, by which V8 keeps the whole request until a full collection.
 */
const CHECK_ONLY: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      responseForOperation: () =>
        Promise.resolve({ http: { headers: new HeaderMap() }, body: { kind: 'single', singleResult: {} } }),
    }),
};

/**
 * Stands between the transports and the engine. Apollo Server speaks GraphQL over HTTP (media types, no mutation
 * by GET, no request that a page could forge) and runs the plugins. If there are plugins, the operations of
 * WebSockets and event streams pass through it as well, so that no transport is a way round them.
 */
export class Apollo {
  private readonly server: ApolloServer<Context>;
  private readonly hasPlugins: boolean;
  private readonly firstSource: string;
  /** Made when it is first asked for. */
  private subgraph: GraphQLSchema | undefined;

  constructor(private readonly options: Options) {
    const { engine, plugins, logger } = options;
    this.hasPlugins = plugins.length > 0;
    this.firstSource = [...engine.fleet.sources.keys()][0] ?? '';
    this.server = new ApolloServer<Context>({
      // This option is how Apollo documents replacing its executor. Answering from a plugin's
      // `responseForOperation` instead would skip the other plugins' hooks for execution and errors.
      gateway: {
        load: () =>
          Promise.resolve({
            executor: (passed) => executeCall((passed.context as Context)[CALL](), passed),
          }),
        onSchemaLoadOrUpdate(update) {
          update({ apiSchema: engine.schema, coreSupergraphSdl: '' });
          return () => undefined;
        },
        stop: () => Promise.resolve(),
      },
      // The engine has just parsed and checked the document, so Apollo finds it here and does neither. That its
      // keys end in the text's SHA-256 is not documented, so the package is pinned.
      documentStore: {
        get: (key) => Promise.resolve(engine.documents.find(key.slice(-SHA256_HEX_LENGTH))),
        set: () => Promise.resolve(),
        delete: () => Promise.resolve(),
      },
      dangerouslyDisableValidation: true,
      logger,
      formatError: (error) =>
        codeOf(error) === 'BAD_REQUEST' ? { ...error, extensions: { code: 'BAD_USER_INPUT' } } : error,
      introspection: true,
      includeStacktraceInErrorResponses: false,
      persistedQueries: false,
      stopOnTerminationSignals: false,
      plugins: [
        // The environment alone cannot make it report to Apollo, and no page is loaded from there.
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginInlineTraceDisabled(),
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
        this.hasPlugins ? SCHEMA_OF_OPERATION : CHECK_ONLY,
        ...plugins.map((plugin) => adaptPlugin(plugin as ApolloServerPlugin<Context>, refuseForPlugin)),
      ],
    });
  }

  start(): Promise<void> {
    return this.server.start();
  }

  stop(): Promise<void> {
    return this.server.stop();
  }

  /** Has the engine check a document, and tells the plugins if it is refused. @throws Refusal */
  prepare({ query, operationName }: Parameters, endpoint: Endpoint): Operation {
    const { engine, plugins, logger } = this.options;
    try {
      const schema = endpoint === 'subgraph' ? (this.subgraph ??= subgraphOf(engine.schema)) : engine.schema;
      return engine.documents.prepare(query, operationName, schema);
    } catch (error) {
      if (error instanceof Refusal) {
        const invalid = asGraphQLError(error.errors[0] ?? { message: error.message });
        const told = plugins.map(async (plugin) => plugin.invalidRequestWasReceived?.({ error: invalid }));
        Promise.all(told).catch((fault: unknown) => refusalOf(fault, logger));
      }
      throw error;
    }
  }

  /** Answers a query or a mutation over plain HTTP. @throws Refusal */
  async answer(request: ClientRequest, search: string, response: ServerResponse): Promise<void> {
    const { engine, outbox } = this.options;
    const { incoming, parameters, caller, logger } = request;
    // Apollo finds this only after the plugins have run, by when a mutation has made its writes.
    if (this.hasPlugins && incoming.headers.accept && !new Negotiator(incoming).mediaType(ANSWER_TYPES))
      throw badRequest(`The header "Accept" must allow application/json or ${GRAPHQL_RESPONSE}.`, 406);
    // An operation that waits for a plugin is in flight, and counts against its caller's limit.
    const admitted = this.hasPlugins ? engine.admit(request) : undefined;
    const call: Call = { request, execute: (passed) => this.executeFor(passed, admitted) };
    let answer: HTTPGraphQLResponse;
    try {
      const headers = shownHeaders(incoming);
      // urql's GET has only this to show that it is not forged, and Apollo does not look at it. See `checkReferer`.
      if (headers.get('accept')?.includes(GRAPHQL_RESPONSE)) headers.set('apollo-require-preflight', 'true');
      answer = await this.server.executeHTTPGraphQLRequest({
        httpGraphQLRequest: { method: incoming.method ?? 'GET', headers, search, body: parameters.body },
        context: () => Promise.resolve(this.contextOf(call)),
      });
    } finally {
      admitted?.release();
    }
    // Only incremental delivery, which the schema does not offer, has a body in chunks.
    let pieces = [answer.body.kind === 'complete' ? answer.body.string : ''];
    // Apollo gives a status only to what it refuses.
    if (!this.hasPlugins && answer.status === undefined) pieces = await this.answerChecked(call);
    if (call.refusal) noteErrors(engine.refusal(call.refusal, logger).errors);
    response.statusCode = answer.status ?? call.refusal?.status ?? 200;
    for (const [name, value] of answer.headers) response.setHeader(name, value);
    await sendBody(response, pieces, caller.user, outbox);
  }

  /** Executes a query or a mutation for a WebSocket, an event stream or a scrape, which admits its own. @throws Refusal */
  async execute(request: ClientRequest, partOf?: Admitted): Promise<FormattedExecutionResult> {
    const { engine } = this.options;
    if (!this.hasPlugins) return engine.execute(request, partOf);
    const admitted = partOf ?? engine.admit(request);
    return this.runPlugins({ request, execute: (passed) => this.executeFor(passed, admitted) }).finally(
      partOf ? undefined : admitted.release,
    );
  }

  /**
   * Lets the plugins refuse a subscription before it starts. They do not see its messages, which subscribers
   * share. Gives the request to subscribe with. @throws Refusal or GatewayError
   */
  async approve(request: ClientRequest): Promise<ClientRequest> {
    if (!this.hasPlugins) return request;
    let approved: ClientRequest | undefined;
    const execute = (passed: ClientRequest): Promise<FormattedExecutionResult> => {
      approved = passed;
      return Promise.resolve({ data: null });
    };
    const { errors } = await this.runPlugins({ request, execute });
    if (errors?.length) throw new Refusal(errors);
    if (approved) return approved;
    throw new GatewayError('FORBIDDEN', 'A plugin answered this subscription, so it was not started.');
  }

  private async answerChecked(call: Call): Promise<string[]> {
    try {
      const { errors, ...result } = await this.options.engine.execute(call.request);
      noteErrors(errors);
      return answerPieces({ errors, ...result });
    } catch (error) {
      call.refusal = refusalOf(error, call.request.logger);
      return answerPieces({ errors: call.refusal.errors });
    }
  }

  /** A plugin may change an answer, whose parts can be shared with other callers' and with the store. */
  private async executeFor(request: ClientRequest, admitted?: Admitted): Promise<FormattedExecutionResult> {
    return structuredClone(await this.options.engine.execute(request, admitted));
  }

  /** @throws Refusal */
  private async runPlugins(call: Call): Promise<FormattedExecutionResult> {
    const { incoming, parameters } = call.request;
    const { query, operationName, variables, extensions } = parameters;
    const { body, http } = await this.server.executeOperation(
      {
        query,
        operationName,
        variables,
        extensions,
        // An upgrade is a GET, by which Apollo would allow only queries.
        http: { method: 'POST', headers: shownHeaders(incoming), search: '', body: undefined },
      },
      { contextValue: this.contextOf(call) },
    );
    if (body.kind !== 'single')
      throw new Error('A plugin answered in several parts, which is not supported.');
    const { singleResult } = body;
    if (singleResult.errors && singleResult.data === undefined)
      throw new Refusal(singleResult.errors, http.status);
    return singleResult;
  }

  private contextOf(call: Call): Context {
    const { transport, requestId, caller, incoming, operation } = call.request;
    return {
      transport,
      subscribes: transport !== 'http' && staysOpen(operation.node),
      subgraph: operation.schema === this.subgraph,
      requestId,
      user: (source = this.firstSource) => userAt(caller, source),
      request: () => incoming,
      [CALL]: () => call,
    };
  }
}

/** What runs must be what the plugins saw. So it takes the variables as they left them, and the same document. */
async function executeCall(call: Call, passed: Passed): Promise<ExecutionResult> {
  const { request } = call;
  const { variables } = passed.request;
  try {
    if (
      passed.source !== request.parameters.query ||
      passed.operationName !== (request.operation.node.name?.value ?? null)
    )
      throw new Error('A plugin replaced the query or the operationName, which Fleetgraph does not support.');
    const { errors, ...result } = await call.execute(
      variables === request.variables ? request : { ...request, variables },
    );
    noteErrors(errors);
    return errors ? { ...result, errors: errors.map(asGraphQLError) } : result;
  } catch (error) {
    return { errors: refuseCall(call, error) };
  }
}

/** A GraphQLError is meant for the caller. Any other error of a plugin is logged and masked, as ours are. */
function refuseForPlugin(error: unknown, context: Context): Error {
  const shown =
    error instanceof GraphQLError && new Refusal([{ ...error.toJSON(), locations: locationsOf(error) }]);
  return refuseCall(context[CALL](), shown || error)[0] ?? new Error('Refused.');
}

/** Apollo takes the HTTP status from `extensions.http`, and removes that from the answer. */
function refuseCall(call: Call, error: unknown): GraphQLError[] {
  const { errors, status } = (call.refusal = refusalOf(error, call.request.logger));
  return errors.map(({ extensions, ...rest }) => {
    const http = { status, ...(isObject(extensions?.http) && extensions.http) };
    return asGraphQLError({ ...rest, extensions: { ...extensions, http } });
  });
}
