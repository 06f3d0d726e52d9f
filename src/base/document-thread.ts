import { Tinypool } from 'tinypool';
import type { Reading, Task } from './document-worker.js';
import { packagePath } from './package-path.js';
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
  const opened = new Tinypool({
    filename: packagePath('dist/src/base/document-worker.js'),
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
