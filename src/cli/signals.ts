import { once } from 'node:events';

/** Aborts on SIGTERM or SIGINT. A second one, a moment later, ends the process without waiting. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  let firstAt: number | undefined;
  for (const name of ['SIGTERM', 'SIGINT'] as const) {
    process.on(name, () => {
      // npm passes on the Ctrl-C that the terminal has already sent, so one key press arrives twice.
      if (performance.now() - (firstAt ??= performance.now()) > 1000) process.exit(1);
      stopping.abort();
    });
  }
  return stopping.signal;
}

export async function whenAborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}

/** For a command that prints until it is stopped: by a signal, or by a reader such as `head` that has had enough. */
export function untilStopped(): AbortSignal {
  const unread = new AbortController();
  process.stdout.once('error', () => unread.abort());
  return AbortSignal.any([stopSignal(), unread.signal]);
}
