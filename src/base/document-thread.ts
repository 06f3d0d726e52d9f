import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type { Reading, Task } from './document-worker.js';
import { Queues } from './queues.js';

/** The thread has a heap of its own, so it ends when nobody has used it for this long. */
const IDLE_MS = 30_000;

/** The gateways of a process share it. */
let pool: Tinypool | undefined;
const queues = new Queues(1);

/** Parses a caller's text on another thread, because the parser cannot pause. Callers take turns there. */
export function readOffThread(user: string, task: Task): Promise<Reading> {
  return queues.run(user, () => (pool ??= open()).run(task) as Promise<Reading>);
}

function open(): Tinypool {
  // The path starts from the package, because this module may have been joined with others.
  const root = pathToFileURL(createRequire(import.meta.url).resolve('fleetgraph/package.json'));
  const opened = new Tinypool({
    filename: new URL('dist/src/base/document-worker.js', root).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    // What the process preloads by its options or its environment, such as a tracer, is meant for its main thread.
    execArgv: [],
    env: {},
  });
  // The thread could not start. This rejects the texts that wait for it, and the next one tries again.
  opened.on('error', () => {
    if (pool === opened) pool = undefined;
    opened.destroy().catch(() => undefined);
  });
  return opened;
}
