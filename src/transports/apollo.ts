import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApolloServer, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { DocumentNode, ExecutionResult } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Logger } from '../base/logger.js';
import type { Engine, OperationRequest } from '../engine/engine.js';
import { asGraphQLError, codeOf } from '../engine/errors.js';
import { weightOf } from '../engine/measure.js';
import type { Outbox } from './outbox.js';
import type { Parameters } from './parameters.js';
import { isLarge, senderFor } from './sender.js';

interface ApolloContext {
  readonly request: OperationRequest;
}

export interface Apollo {
  answer(
    incoming: IncomingMessage,
    response: ServerResponse,
    search: string,
    parameters: Parameters,
    request: OperationRequest,
  ): Promise<void>;
  stop(): Promise<void>;
}

const CACHE_BYTES = 16 * 1024 * 1024;

/**
 * Queries and mutations over HTTP. Apollo Server speaks the protocol (media types, no mutation by GET, no
 * request that a page could forge) and hands each operation to the engine, as a gateway's executor.
 */
export async function startApollo(engine: Engine, outbox: Outbox, logger: Logger): Promise<Apollo> {
  const execute = async ({ request }: ApolloContext): Promise<ExecutionResult> => {
    try {
      const { errors, ...result } = await engine.execute(request);
      return errors ? { ...result, errors: errors.map(asGraphQLError) } : result;
    } catch (error) {
      const { errors, status } = engine.refusal(error, request.logger);
      return {
        errors: errors.map((one) =>
          asGraphQLError({ ...one, extensions: { ...one.extensions, http: { status } } }),
        ),
      };
    }
  };

  // Apollo's own cache leaves a document's text and tokens out of its size, so it could fill the heap.
  const documents = new LRUCache<string, DocumentNode>({ maxSize: CACHE_BYTES, sizeCalculation: weightOf });

  const server = new ApolloServer<ApolloContext>({
    gateway: {
      load: () => Promise.resolve({ executor: ({ context }) => execute(context as ApolloContext) }),
      onSchemaLoadOrUpdate(update) {
        update({ apiSchema: engine.schema, coreSupergraphSdl: '' });
        return () => undefined;
      },
      stop: () => Promise.resolve(),
    },
    logger,
    documentStore: {
      get: (key) => Promise.resolve(documents.get(key)),
      set: (key, document) => Promise.resolve(void documents.set(key, document)),
      delete: (key) => Promise.resolve(documents.delete(key)),
    },
    formatError: (error) =>
      codeOf(error) === 'BAD_REQUEST' ? { ...error, extensions: { code: 'BAD_USER_INPUT' } } : error,
    // The engine has checked the document, by the rules that all transports share.
    dangerouslyDisableValidation: true,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    // Apollo's own adds a line break, which copies the whole answer once more.
    stringifyResult: (result) => JSON.stringify(result),
    stopOnTerminationSignals: false,
    // Nothing is reported to Apollo, whatever the environment says, and no page is loaded from it.
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await server.start();

  return {
    stop: () => server.stop(),
    async answer(incoming, response, search, { body }, request) {
      const headers = new HeaderMap();
      for (const [name, value] of Object.entries(incoming.headers)) headers.set(name, String(value));
      const answer = await server.executeHTTPGraphQLRequest({
        httpGraphQLRequest: { method: incoming.method ?? 'GET', headers, search, body },
        context: () => Promise.resolve({ request }),
      });
      response.statusCode = answer.status ?? 200;
      for (const [name, value] of answer.headers) response.setHeader(name, value);
      // Only incremental delivery, which the schema does not offer, has a body in chunks.
      const text = answer.body.kind === 'complete' ? answer.body.string : '';
      if (!isLarge(text)) {
        response.end(text);
        return;
      }
      response.setHeader('content-length', Buffer.byteLength(text));
      const sender = senderFor(response, request.caller.key, outbox);
      sender.send(text);
      // Not awaited, so that the text can leave the heap meanwhile.
      void sender.flushed().then(() => response.end());
    },
  };
}
