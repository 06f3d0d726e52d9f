import type { IncomingMessage } from 'node:http';
import type { ApolloServerPlugin } from '@apollo/server';

/** The Kubernetes tokens of one caller. */
export interface Tokens {
  /** For the first source, and with `shareToken` for every source that has none of its own. */
  readonly token?: string | undefined;
  /** By the name of the source. */
  readonly sourceTokens?: Readonly<Record<string, string>> | undefined;
}

type FoundTokens = string | Tokens | null | undefined;

/**
 * Finds the caller's Kubernetes token, or nothing if they are not signed in. It is called for each request, and
 * about once a second for each open WebSocket or event stream, with the request that opened it.
 */
export type TokenOf = (request: IncomingMessage) => FoundTokens | PromiseLike<FoundTokens>;

/** Who an API server says that the caller is. */
export interface User {
  readonly username: string;
  /** Empty with `auth: 'kubeconfig'`. */
  readonly groups: readonly string[];
}

/** The `contextValue` of an Apollo plugin. It can be logged whole, because it holds no token. */
export interface PluginContext {
  readonly transport: 'http' | 'websocket' | 'sse';
  /** Whether it is a subscription, or a query that `@live` keeps open. The plugins see none of its messages. */
  readonly subscribes: boolean;
  /** Whether it came to /graphql/subgraph, where `_entities` reaches any object as `node` does. */
  readonly subgraph: boolean;
  /** As in the gateway's log. The operations of one WebSocket share it. */
  readonly requestId: string;
  /** The caller at a source, by default the first. Undefined if that source does not know them. */
  user(source?: string): Promise<User | undefined>;
  /** The HTTP request or WebSocket upgrade, with all of its headers. It does hold the caller's token or cookie. */
  request(): IncomingMessage;
}

export type GatewayPlugin = ApolloServerPlugin<PluginContext>;
