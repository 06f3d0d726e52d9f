import { setMaxListeners } from 'node:events';

/** Calls `listener` when the signal aborts, or now if it has. Returns a function that stops listening. */
export function onAbort(signal: AbortSignal, listener: (reason: Error) => void): () => void {
  const notify = (): void => listener(signal.reason as Error);
  if (signal.aborted) notify();
  // One signal rightly serves many requests at once, which Node would report as a leak.
  setMaxListeners(0, signal);
  signal.addEventListener('abort', notify, { once: true });
  return () => signal.removeEventListener('abort', notify);
}

/**
 * Runs `work` with a controller that follows its parents until the work is done. AbortSignal.any
 * would do, but on Node 20 it leaves something on a long-lived parent for every call.
 */
export async function withAbort<T>(
  parents: (AbortSignal | undefined)[],
  work: (controller: AbortController) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const releases = parents.map((parent) => parent && onAbort(parent, (reason) => controller.abort(reason)));
  try {
    return await work(controller);
  } finally {
    for (const release of releases) release?.();
  }
}

/** Runs `work` with a signal that aborts after `ms`, or sooner if the given one does. */
export function within<T>(
  ms: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  return withAbort([signal], (controller) => {
    const timer = setTimeout(() => controller.abort(), ms);
    return work(controller.signal).finally(() => clearTimeout(timer));
  });
}

/** Stops waiting when the signal aborts. The work itself goes on, for whoever else awaits it. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const release = onAbort(signal, reject);
    work.then(resolve, reject).finally(release);
  });
}

/** Resolves after `ms`, or as soon as the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  if (ms <= 0 || signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      release();
      resolve();
    };
    const timer = setTimeout(finish, ms);
    const release = onAbort(signal, finish);
  });
}
