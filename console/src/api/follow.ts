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
