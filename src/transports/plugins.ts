import type { IncomingMessage } from 'node:http';
import {
  type ApolloServerPlugin,
  type BaseContext,
  type GraphQLRequestListener,
  HeaderMap,
} from '@apollo/server';
import type { Caller } from '../access/caller.js';
import type { User } from './hooks.js';

/** Any other header could be where a portal keeps its token, and plugins often log or report the headers. */
const SHOWN_HEADERS = [
  'accept',
  'apollo-require-preflight',
  'apollographql-client-name',
  'apollographql-client-version',
  'content-type',
  'origin',
  'traceparent',
  'tracestate',
  'user-agent',
  'x-apollo-operation-name',
  'x-request-id',
];

/** The headers that Apollo Server and its plugins are given. */
export function shownHeaders({ headers }: IncomingMessage): HeaderMap {
  const shown = new HeaderMap();
  for (const name of SHOWN_HEADERS) if (headers[name] !== undefined) shown.set(name, String(headers[name]));
  return shown;
}

export async function userAt(caller: Caller, source: string): Promise<User | undefined> {
  const session = caller.at(source);
  if (session.state !== 'known') return undefined;
  const username = await session.username();
  return username === undefined ? undefined : { username, groups: [...(session.groups ?? [])] };
}

/**
 * Fits a user's plugin to the gateway. What it throws from `didResolveOperation` passes through `refuse`,
 * because Apollo would show the caller any error's message. A `willResolveField` hook fails the operation:
 * the engine never calls it, so a guard that was written there would otherwise let everything through.
 */
export function adaptPlugin<Context extends BaseContext>(
  plugin: ApolloServerPlugin<Context>,
  refuse: (error: unknown, context: Context) => Error,
): ApolloServerPlugin<Context> {
  const adaptListener = (listener: GraphQLRequestListener<Context>): GraphQLRequestListener<Context> =>
    overriding(listener, {
      async didResolveOperation(requestContext) {
        try {
          await listener.didResolveOperation?.(requestContext);
        } catch (error) {
          throw refuse(error, requestContext.contextValue);
        }
      },
      async executionDidStart(requestContext) {
        const hooks = await listener.executionDidStart?.(requestContext);
        if (!hooks?.willResolveField) return hooks;
        throw new Error(
          'Fleetgraph does not call willResolveField. Check operations in didResolveOperation.',
        );
      },
    });
  return overriding(plugin, {
    async requestDidStart(requestContext) {
      const listener = await plugin.requestDidStart?.(requestContext);
      return listener ? adaptListener(listener) : undefined;
    },
  });
}

/** An object with some methods replaced. The others keep their `this`, so an instance of a class still works. */
function overriding<T extends object>(original: T, replacements: NoInfer<T>): T {
  return new Proxy(replacements, {
    get(_, name) {
      const value: unknown = Reflect.get(name in replacements ? replacements : original, name);
      return typeof value === 'function' ? (value.bind(original) as unknown) : value;
    },
  });
}
