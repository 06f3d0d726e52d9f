import { applyLiveQueryJSONPatch } from '@n1ru4l/graphql-live-query-patch-json-patch';
import { hasCode, messageOf, type Operation, type Result, unavailable } from './http';
import { request } from './request';
import { socket } from './socket';

/** Gives a query's results to `next` until `signal` is aborted. */
export type Follow = (
  operation: Operation<unknown, never>,
  variables: Record<string, unknown>,
  next: (result: Result<unknown>) => void,
  signal: AbortSignal,
) => Promise<void>;

const AGAIN_MS = 5000;

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
}

/** For a query with `@live`. The gateway sends the first answer whole, and then only what changes. */
export const watch: Follow = async (operation, variables, next, signal) => {
  while (!signal.aborted) {
    const messages = socket.iterate({
      query: operation.toString(),
      variables,
      extensions: { patches: true },
    });
    const stop = (): void => void messages.return?.();
    signal.addEventListener('abort', stop);
    try {
      for await (const result of applyLiveQueryJSONPatch(messages)) next(result);
      return;
    } catch (error) {
      const result: Result<unknown> = Array.isArray(error)
        ? { errors: error }
        : unavailable(messageOf(error));
      next(result);
      if (!hasCode(result, 'UNAVAILABLE')) return;
    } finally {
      signal.removeEventListener('abort', stop);
    }
    await pause();
  }
};

export const once: Follow = async (operation, variables, next) =>
  next(await request(operation, variables as never));

/** A request that fails leaves the last answer in view, under its error. */
export const poll: Follow = async (operation, variables, next, signal) => {
  let data: unknown;
  while (!signal.aborted) {
    if (!document.hidden || !data) {
      const result = await request(operation, variables as never);
      data = result.data ?? data;
      next({ ...result, data });
    }
    await pause();
  }
};

/**
 * Nothing tells beforehand of an object that the user may get but not watch. So where a watch finds nothing under
 * a root field and a query does, the query is polled instead.
 */
export const watchOrPoll: Follow = async (operation, variables, next, signal) => {
  const absent = ({ data }: Result<unknown>): number =>
    Object.values(data ?? {}).filter((value) => value === null).length;
  const watching = new AbortController();
  signal.addEventListener('abort', () => watching.abort());
  let latest: Result<unknown> | undefined;
  async function confirm(result: Result<unknown>): Promise<void> {
    const asked = await request(operation, variables as never);
    if (result !== latest || watching.signal.aborted) return;
    if (!asked.data || absent(asked) >= absent(result)) {
      next(result);
      return;
    }
    watching.abort();
    await poll(operation, variables, next, signal);
  }
  const take = (result: Result<unknown>): void => {
    latest = result;
    if (absent(result) > 0 && !result.errors) void confirm(result);
    else if (!watching.signal.aborted) next(result);
  };
  await watch(operation, variables, take, watching.signal);
};
