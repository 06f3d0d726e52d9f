import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Tinypool } from 'tinypool';
import type { Reading, Task } from './document-worker.js';
import { Queues } from './queues.js';

/** The thread has a heap of its own, so it ends when nobody has used it for this long. */
const IDLE_MS = 30_000;

/** The gateways of a process share it. */
let pool: Promise<Tinypool> | undefined;
const queues = new Queues(1);

async function openPool(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  // The path starts from the package, because this module may have been joined with others.
  const root = pathToFileURL(createRequire(import.meta.url).resolve('fleetgraph/package.json'));
  return new Tinypool({
    filename: new URL('dist/src/base/document-worker.js', root).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    // What the process preloads, such as a tracer, is meant for its main thread.
    execArgv: [],
  });
}

/** Parses a caller's text on another thread, because the parser cannot pause. Callers take turns there. */
export function readOffThread(user: string, task: Task): Promise<Reading> {
  return queues.run(user, async () => (await (pool ??= openPool())).run(task) as Promise<Reading>);
}
