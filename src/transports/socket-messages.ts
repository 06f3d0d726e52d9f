import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { STRANGERS } from '../base/allowance.js';
import { messageOf } from '../base/errors.js';
import type { Inbox } from './inbox.js';

// graphql-ws clients connect again after each of the first two, and after 4403.
export const GOING_AWAY = 1001;
export const TRY_AGAIN_LATER = 1013;
export const TOO_BIG = 1009;

const CLOSE_TIMEOUT_MS = 2000;
/** Messages before sign-in are kept small, because anyone can send one and its connectionParams stay in memory. */
const MAX_GREETING_BYTES = 65_536;

interface Options {
  readonly socket: WebSocket;
  readonly stream: Duplex;
  readonly inbox: Inbox;
  /** Undefined until the caller has signed in. */
  user(): string | undefined;
  handle(message: string, bytes: number): void;
}

/** Hands on a WebSocket's messages in order, each in its caller's turn, and within the limit on incoming bytes. */
export function receive({ socket, stream, inbox, ...connection }: Options): void {
  const user = (): string => connection.user() ?? STRANGERS;
  const refuse = (error: unknown): void => closeOverLimit(socket, error);
  inbox.watch(socket, stream, user, refuse);

  const read = (data: Buffer): void => {
    const isGreeting = connection.user() === undefined;
    if (isGreeting && data.length > MAX_GREETING_BYTES) {
      close(
        socket,
        TOO_BIG,
        `LIMIT_EXCEEDED: Before connection_ack, a message may take ${MAX_GREETING_BYTES} bytes.`,
      );
    }
    if (socket.readyState !== socket.OPEN) return;
    connection.handle(data.toString(), data.length);
  };

  let waiting: Promise<void> | undefined;
  socket.on('message', (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    const reading = inbox.parse(user(), data.length, () => read(data), waiting);
    if (!reading) return;
    const own: Promise<void> = reading.catch(refuse).then(() => {
      if (waiting === own) waiting = undefined;
    });
    waiting = own;
  });
}

export function closeOverLimit(socket: WebSocket, error: unknown): void {
  close(socket, TRY_AGAIN_LATER, `LIMIT_EXCEEDED: ${messageOf(error)}`);
  // Otherwise it would go on collecting the client's message until the close is answered.
  socket.pause();
}

/** A reason may take 123 bytes, and a peer that does not answer the close is not waited for. */
export function close(socket: WebSocket, code: number, reason: string): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, 123));
  setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS).unref();
}
