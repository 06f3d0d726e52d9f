import { CloseCode, createClient } from 'graphql-ws';
import { useSyncExternalStore } from 'react';
import { credentials } from './credentials';

export type SocketStatus =
  | { readonly state: 'connecting' | 'open' | 'down' }
  | { readonly state: 'refused'; readonly reason: string };

const PING_MS = 10_000;
const MAX_RETRY_MS = 5000;

export const endpoint = new URL('graphql', location.href).href;

let status: SocketStatus = { state: 'connecting' };
let silence: number | undefined;
const listeners = new Set<() => void>();

function report(next: SocketStatus): void {
  status = next;
  for (const listener of listeners) listener();
}

/** The page's one WebSocket. It connects again for as long as its credentials are not refused. */
export const socket = createClient({
  url: endpoint.replace(/^http/, 'ws'),
  connectionParams: { authorization: credentials.token, sourceTokens: credentials.sourceTokens },
  lazy: false,
  keepAlive: PING_MS,
  retryAttempts: Infinity,
  shouldRetry: () => status.state !== 'refused',
  retryWait: (retries) =>
    new Promise((resolve) =>
      setTimeout(resolve, Math.min(MAX_RETRY_MS, 250 * 2 ** retries) * (1 + Math.random() / 2)),
    ),
  onNonLazyError: () => undefined,
  on: {
    connected: () => report({ state: 'open' }),
    // A connection that was lost without being closed would otherwise pass for a quiet fleet.
    ping(received) {
      if (!received) silence = window.setTimeout(() => socket.terminate(), PING_MS);
    },
    pong(received) {
      if (received) clearTimeout(silence);
    },
    closed(event) {
      clearTimeout(silence);
      const { code, reason } = event as { code: CloseCode; reason: string };
      // An open socket is also closed this way when its caller's groups change, so it gets one more try.
      const refused = code === CloseCode.Forbidden && status.state !== 'open';
      report(refused ? { state: 'refused', reason: reason.replace(/^[A-Z]+: /, '') } : { state: 'down' });
    },
  },
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSocketStatus(): SocketStatus {
  return useSyncExternalStore(subscribe, () => status);
}
