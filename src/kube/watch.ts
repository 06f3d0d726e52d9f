import { at, int, text } from '../base/json.js';
import { pauseReading } from '../base/scheduler.js';
import { parseJson } from './answers.js';
import type { KubeClient } from './client.js';
import { statusError, unexpectedAnswer } from './errors.js';
import type { KubeObject } from './objects.js';
import { withAbort } from './signals.js';

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  object: KubeObject;
  resourceVersion: string;
}

export interface WatchOptions {
  client: KubeClient;
  path: string;
  resourceVersion: string;
  signal: AbortSignal;
  watchSeconds: number;
  silenceGraceMs: number;
  requestTimeoutMs: number;
  onOpen: () => void;
  /** The next event waits for it. */
  onEvent: (event: WatchEvent) => Promise<void>;
}

const NEWLINE = 0x0a;

/**
 * Takes chunks and gives whole lines. It splits bytes, not text: no UTF-8 character contains the
 * byte of a newline, and each byte is scanned once however many chunks its line spans.
 */
export function splitLines(onLine: (line: string) => void): (chunk: Buffer) => void {
  let held: Buffer[] = [];
  return (chunk) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const tail = chunk.subarray(start, end);
      const line = held.length > 0 ? Buffer.concat([...held, tail]) : tail;
      held = [];
      if (line.length > 0) onLine(line.toString());
    }
    if (start < chunk.length) held.push(chunk.subarray(start));
  };
}

/**
 * One watch, to its end. An ERROR event is thrown as an ApiError.
 *
 * A quiet kind and a dead connection look alike, so the server is asked to end the watch after a
 * while. One that has passed that time and still says nothing is given up with a ConnectionError.
 */
export function watchOnce(options: WatchOptions): Promise<'ended' | 'cut'> {
  const { client, path, resourceVersion, silenceGraceMs, onEvent } = options;
  const timeoutSeconds = Math.max(1, Math.round(options.watchSeconds * (0.8 + 0.4 * Math.random())));

  return withAbort([options.signal], async (controller) => {
    const { signal } = controller;
    let heardAt = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const checkIn = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        const silentMs = performance.now() - heardAt;
        // Events that are still coming are a backlog, not a fault.
        if (silentMs < Math.min(ms, silenceGraceMs) - 1) checkIn(silenceGraceMs);
        else controller.abort(client.giveUp(Math.round(silentMs / 100) * 100));
      }, ms);
    };
    const lifetimeMs = timeoutSeconds * 1000 + silenceGraceMs;
    const lines: string[] = [];
    const feed = splitLines((line) => lines.push(line));

    checkIn(Math.min(options.requestTimeoutMs, lifetimeMs));
    try {
      return await client.stream({
        path,
        query: { watch: true, resourceVersion, allowWatchBookmarks: true, timeoutSeconds },
        signal,
        onOpen: () => {
          checkIn(lifetimeMs);
          options.onOpen();
        },
        onChunk: async (chunk) => {
          feed(chunk);
          heardAt = performance.now();
          for (const line of lines.splice(0)) {
            await pauseReading();
            signal.throwIfAborted();
            await onEvent(readEvent(line));
            heardAt = performance.now();
          }
        },
      });
    } finally {
      clearTimeout(timer);
    }
  });
}

function readEvent(line: string): WatchEvent {
  const event = parseJson(line);
  const type = text(event, 'type');
  const object = at(event, 'object');
  if (type === 'ERROR') throw statusError(int(object, 'code') ?? 500, object);
  const resourceVersion = text(object, 'metadata', 'resourceVersion');
  if (
    !resourceVersion ||
    (type !== 'ADDED' && type !== 'MODIFIED' && type !== 'DELETED' && type !== 'BOOKMARK')
  ) {
    throw unexpectedAnswer('a stream of watch events');
  }
  return { type, object: object as KubeObject, resourceVersion };
}
