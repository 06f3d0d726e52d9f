import { CloseCode, createClient } from 'graphql-ws';
import { useSyncExternalStore } from 'react';
import { credentials, onCredentials, type Tokens } from '../session/credentials';
import { freshCredentials } from '../session/oidc';
import { endpoint } from './http';

export type SocketState = 'connecting' | 'open' | 'down' | 'refused';

const PING_MS = 10_000;
const MAX_RETRY_MS = 5000;

let state: SocketState = 'connecting';
let acknowledged = false;
/** Whether the last connection was closed because of its tokens. */
let forbidden = false;
let sent: Tokens = {};
let silence: number | undefined;
let wake: (() => void) | undefined;
const listeners = new Set<() => void>();

function report(next: SocketState): void {
  state = next;
  for (const listener of listeners) listener();
}

function hasNewTokens(): boolean {
  const { token, sourceTokens } = credentials();
  return token !== sent.token || sourceTokens !== sent.sourceTokens;
}

/** The page's one WebSocket. It connects again whenever it is closed, or once it is refused, with other tokens. */
export const socket = createClient({
  url: endpoint.replace(/^http/, 'ws'),
  async connectionParams() {
    sent = await freshCredentials();
    return { authorization: sent.token, sourceTokens: sent.sourceTokens };
  },
  lazy: false,
  keepAlive: PING_MS,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (retries) =>
    new Promise((resolve) => {
      wake = resolve;
      if (!forbidden || state !== 'refused' || hasNewTokens())
        setTimeout(resolve, Math.min(MAX_RETRY_MS, 250 * 2 ** retries) * (1 + Math.random() / 2));
    }),
  onNonLazyError: () => undefined,
  on: {
    connected() {
      acknowledged = true;
      forbidden = false;
      report('open');
      if (hasNewTokens()) socket.terminate();
    },
    // A connection that was lost without being closed would otherwise pass for a quiet fleet.
    ping(received) {
      if (!received) silence = window.setTimeout(() => socket.terminate(), PING_MS);
    },
    pong(received) {
      if (received) clearTimeout(silence);
    },
    closed(event) {
      clearTimeout(silence);
      const wasOpen = acknowledged;
      acknowledged = false;
      forbidden = (event as { code: CloseCode }).code === CloseCode.Forbidden;
      // It is closed for new tokens, or when its caller's groups change. The next try tells how things stand.
      if (wasOpen && (forbidden || hasNewTokens())) return;
      if (forbidden) report('refused');
      // The page stays hidden until a token has been accepted.
      else if (state !== 'refused') report('down');
    },
  },
});

onCredentials(() => {
  if (!hasNewTokens()) return;
  if (acknowledged) socket.terminate();
  else wake?.();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSocketState(): SocketState {
  return useSyncExternalStore(subscribe, () => state);
}
