import { GatewayError, type Limit } from '../base/errors.js';

const MIB = 1024 * 1024;

/** With this much unsent on its connection, a subscriber's changes are merged and not written. */
export const CONGESTED_BYTES = MIB / 4;

/** Each limit's default, and what it counts. The command line has a --max-… option for each. */
export const LIMITS = {
  bodyBytes: [2 * MIB, 'bytes in a request body or a WebSocket message'],
  characters: [MIB / 4, 'characters in a document, not counting its variables'],
  tokens: [10_000, 'tokens in a document'],
  depth: [25, 'levels of nested fields'],
  aliases: [200, 'aliases in a document, with its fragments expanded'],
  fields: [2000, 'fields in a document, with its fragments expanded'],
  comparisons: [100_000, 'comparisons between repeated fields and fragments in a document'],
  values: [50_000, "keys and values in an operation's variables, or in one manifest"],
  filterBytes: [MIB / 4, 'bytes in one filter'],
  manifestValues: [250_000, 'keys, values and lines in all the manifests of one call'],
  objects: [250_000, 'objects resolved in one operation'],
  answerBytes: [32 * MIB, 'bytes in one answer, as estimated while it is built'],
  operationMs: [30_000, 'milliseconds to answer one query'],
  operationsPerCaller: [100, 'queries and mutations in flight for one caller'],
  reviews: [50_000, 'access reviews that operations and subscriptions are waiting for'],
  connections: [15_000, 'open connections'],
  idleConnections: [2000, 'connections that carry no request of a caller who has signed in'],
  incomingBytes: [128 * MIB, 'bytes of requests that are arriving or waiting'],
  requestBytes: [128 * MIB, 'bytes held for large requests in flight, as estimated'],
  unsentBytes: [256 * MIB, 'bytes of answers that clients have yet to read'],
  subscriptionsPerConnection: [200, 'subscriptions on one WebSocket'],
  subscriptions: [10_000, 'subscriptions in all'],
  subscriptionBytes: [256 * MIB, 'bytes held for all subscriptions, as estimated'],
  backlog: [10_000, 'objects that a slow subscriber may fall behind by'],
  fileBytes: [256 * MIB, 'bytes in one saved file, or on standard input'],
  failedSignIns: [60, 'different tokens refused from one address in a minute'],
} as const satisfies Record<string, readonly [number, string]>;

export type LimitName = keyof typeof LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

export function withDefaults(given: Partial<Limits> = {}): Limits {
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, given[name] ?? LIMITS[name][0]])) as Limits;
}

export function optionOf(name: LimitName): string {
  return `--max-${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function exceeded(limits: Limits, name: LimitName): GatewayError {
  return new GatewayError(
    'LIMIT_EXCEEDED',
    `Over the limit of ${limits[name]} ${LIMITS[name][1]} (${optionOf(name)}).`,
  );
}

export function limitOf(limits: Limits, name: LimitName): Limit {
  return { most: limits[name], exceeded: () => exceeded(limits, name) };
}
