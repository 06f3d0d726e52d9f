import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { at, isObject, text } from '../../base/json.js';
import { isLoopback } from '../../base/loopback.js';
import { ConnectionPool } from '../../kube/connection-pool.js';
import { ApiError, ConnectionError, systemFault } from '../../kube/errors.js';
import { proxyFromEnvironment } from '../../kube/proxy.js';
import { onAbort, within } from '../../kube/signals.js';
import { CommandError, UnreachableError } from '../errors.js';
import { warn } from '../terminal.js';
import type { Answer, Client, Operation, RequestOptions } from './client.js';
import { openTokens, type TokenFlags } from './tokens.js';

/** A gateway pings an event stream every 20 s, and by default gives a query 30 s. */
const SILENCE_MS = 65_000;
/** Some mutations wait for a controller, for as long as their input says. */
const WRITE_MS = 15 * 60_000;
const MAX_ANSWER_BYTES = 256 * 1024 * 1024;
const BUSY = new Set([429, 502, 503, 504]);

/** A client of the gateway at `address`, over HTTP and Server-Sent Events. It follows no redirect, for the token's sake. */
export function openByUrl(address: string, flags: TokenFlags): Client {
  const url = endpointOf(address);
  const tokens = openTokens(flags);
  if (tokens.given && url.protocol === 'http:' && !isLoopback(url.hostname))
    warn(`The token is sent to ${url.origin} unencrypted.`);
  const closed = new AbortController();
  const pool = new ConnectionPool({ url, proxy: proxyFromEnvironment(url, process.env) }, closed.signal);

  const post = (
    body: string,
    how: { streaming: boolean; repeatable: boolean; signal: AbortSignal },
  ): Promise<IncomingMessage> =>
    pool.send({
      ...how,
      method: 'POST',
      path: url.pathname,
      body,
      headers: {
        ...tokens.headers(),
        'content-type': 'application/json',
        ...(how.streaming
          ? { accept: 'text/event-stream' }
          : { accept: 'application/json', 'accept-encoding': 'gzip' }),
      },
    });

  async function answerOf<Data>(response: IncomingMessage, signal: AbortSignal): Promise<Answer<Data>> {
    const { statusCode: status = 0, headers } = response;
    const answer = parseAnswer<Data>(await pool.read(response, signal, MAX_ANSWER_BYTES));
    if (status === 401) {
      const why = answer?.errors?.[0]?.message ?? '';
      throw new CommandError(
        tokens.given
          ? `${url.origin} does not accept the token. ${why}`.trim()
          : `${url.origin} needs a token. Set FLEETGRAPH_TOKEN, or give --token-file.`,
      );
    }
    if (answer) return answer;
    const said = `${url.href} answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
    if (BUSY.has(status)) throw new UnreachableError(`${said}.`);
    // A sign-in page's query can hold a secret.
    const target = headers.location?.split('?')[0];
    throw new CommandError(
      `${said}${target ? `, with a redirect to ${target}` : ', and not with GraphQL'}. Is --url the gateway's address?`,
    );
  }

  /** `silence` is how long nothing came, if that is why the request was given up. */
  function failure(error: unknown, silence: number | false): unknown {
    if (silence)
      return new UnreachableError(`There was no answer from ${url.origin} in ${silence / 1000} s.`);
    if (error instanceof ConnectionError) return new UnreachableError(`There was ${error.message}.`);
    if (error instanceof ApiError) return new CommandError(`${url.origin} cannot be used: ${error.message}.`);
    return error;
  }

  return {
    execute<Data, V>(
      operation: Operation<Data, V>,
      variables: V,
      { writes = false, ...request }: RequestOptions & { writes?: boolean } = {},
    ) {
      const ms = writes ? WRITE_MS : SILENCE_MS;
      return within(ms, closed.signal, async (signal) => {
        try {
          const body = bodyOf(String(operation), variables, request);
          const response = await post(body, { streaming: false, repeatable: !writes, signal });
          return await answerOf<Data>(response, signal);
        } catch (error) {
          throw failure(error, signal.aborted && ms);
        }
      });
    },

    async *subscribe<Data, V>(
      operation: Operation<Data, V>,
      variables: V,
      request: RequestOptions & { signal: AbortSignal },
    ) {
      const ending = new AbortController();
      const { signal } = ending;
      const stopListening = onAbort(request.signal, () => ending.abort());
      const expectData = (): NodeJS.Timeout => setTimeout(() => ending.abort(), SILENCE_MS);
      let timer = expectData();
      try {
        const body = bodyOf(String(operation), variables, request);
        const response = await post(body, { streaming: true, repeatable: true, signal });
        if (!response.headers['content-type']?.startsWith('text/event-stream')) {
          yield await answerOf<Data>(response, signal);
          return;
        }
        for await (const events of eventsOf(response, url)) {
          // The time that a slow reader takes is not the gateway's silence.
          clearTimeout(timer);
          for (const { event, data } of events) {
            if (event === 'complete') return;
            if (event !== 'next') continue;
            const answer = parseAnswer<Data>(data);
            if (!answer) throw new CommandError(`${url.href} sent an event that is not GraphQL.`);
            yield answer;
          }
          timer = expectData();
        }
      } catch (error) {
        if (!request.signal.aborted) throw failure(error, signal.aborted && SILENCE_MS);
      } finally {
        clearTimeout(timer);
        stopListening();
        ending.abort();
      }
    },

    close: () => closed.abort(),
  };
}

/** No message repeats the text, which may be a token in the wrong place. */
function endpointOf(address: string): URL {
  const url = URL.parse(address.trim());
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.search || url.hash)
    throw new CommandError('--url must be an address such as https://fleet.example.com, with no query.');
  if (url.username || url.password)
    throw new CommandError('--url must hold no credentials. Set FLEETGRAPH_TOKEN, or give --token-file.');
  url.pathname = url.pathname.replace(/(\/graphql)?\/?$/, '/graphql');
  return url;
}

function bodyOf(query: string, variables: unknown, { operationName, afterWrite }: RequestOptions): string {
  return JSON.stringify({
    query,
    variables,
    operationName,
    extensions: afterWrite ? { afterWrite } : undefined,
  });
}

function parseAnswer<Data>(body: string): Answer<Data> | undefined {
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch {
    return undefined;
  }
  const errors = at(value, 'errors');
  const valid =
    errors === undefined
      ? isObject(at(value, 'data'))
      : Array.isArray(errors) && errors.length > 0 && errors.every((error) => text(error, 'message'));
  return valid ? (value as Answer<Data>) : undefined;
}

/** The events that each chunk completes, which for a ping are none. @throws when the stream ends */
async function* eventsOf(response: IncomingMessage, url: URL): AsyncGenerator<EventSourceMessage[], never> {
  const events: EventSourceMessage[] = [];
  const parser = createParser({
    maxBufferSize: MAX_ANSWER_BYTES,
    onEvent: (event) => events.push(event),
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded') throw error;
    },
  });
  let why = 'it was closed';
  try {
    for await (const chunk of response.setEncoding('utf8') as AsyncIterable<string>) {
      parser.feed(chunk);
      yield events.splice(0);
    }
  } catch (error) {
    why = systemFault(error);
  }
  throw new UnreachableError(`The stream from ${url.origin} broke off: ${why}.`);
}
