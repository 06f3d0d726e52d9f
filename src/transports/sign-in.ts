import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Authenticator, Caller, CallerTokens } from '../access/caller.js';
import { obtain } from '../base/collections.js';
import { GatewayError } from '../base/errors.js';
import type { Fleet } from '../sources/fleet.js';
import type { TokenOf } from './hooks.js';
import { sentTokens, tokensFromHook } from './tokens.js';

const FIRST_READ_MS = 5000;
const RECHECK_MS = 1000;
const BEAT_MS = 100;

interface Recheck {
  readonly request: IncomingMessage;
  readonly connectionParams?: unknown;
  readonly caller: Caller;
  /** Takes the same caller with their current token, which `tokenOf` may have renewed. */
  renewed?(caller: Caller): void;
  lost(error: unknown): void;
}

type RecheckKey = string | Recheck;

/** Finds out who a request is from, in the same way for every transport. */
export class SignIn {
  private readonly firstRead: Promise<void>;
  /** The tokens that each caller signed in with, if any were read. */
  private readonly sent = new WeakMap<Caller, CallerTokens>();
  private readonly rechecks = new Map<RecheckKey, { connections: Set<Recheck>; timer: NodeJS.Timeout }>();

  constructor(
    fleet: Fleet,
    private readonly authenticator: Authenticator,
    private readonly tokenOf: TokenOf | undefined,
    private readonly signedIn: (request: IncomingMessage, caller: Caller) => void,
  ) {
    // A request that comes in the first moments waits for the kinds to be read, and is spared a partial answer.
    this.firstRead = Promise.race([fleet.when('tried'), sleep(FIRST_READ_MS, undefined, { ref: false })]);
  }

  /**
   * With `tokenOf`, the tokens that a client sends are ignored, so that the portal's sign-in cannot be skipped.
   * @throws UNAUTHENTICATED, UNAVAILABLE or LIMIT_EXCEEDED
   */
  async callerOf(request: IncomingMessage, connectionParams?: unknown): Promise<Caller> {
    const { authenticator, tokenOf } = this;
    await this.firstRead;
    const found = tokenOf && (await tokensFromHook(request, tokenOf));
    let sent: CallerTokens | undefined;
    const caller = await authenticator.authenticate(
      () => found ?? (sent = sentTokens(request, connectionParams)),
    );
    if (sent) this.sent.set(caller, sent);
    this.signedIn(request, caller);
    return caller;
  }

  /**
   * Signs a long-lived connection in again every second, and calls `lost` once that fails or gives another
   * caller. Gives the function that stops it. Connections that sent the same tokens share one check, but `tokenOf`
   * is asked about each.
   */
  recheck(recheck: Recheck): () => void {
    const { caller } = recheck;
    const sent = this.sent.get(caller);
    const key = this.tokenOf
      ? recheck
      : JSON.stringify([caller.key, sent?.token, [...(sent?.sourceTokens ?? [])]]);
    const alike = obtain(this.rechecks, key, () => ({
      connections: new Set<Recheck>(),
      timer: this.later(key),
    }));
    alike.connections.add(recheck);
    return () => {
      if (!alike.connections.delete(recheck) || alike.connections.size > 0) return;
      clearTimeout(alike.timer);
      this.rechecks.delete(key);
    };
  }

  /** The timers are aligned to 100 ms, so that a thousand callers wake the process only ten times a second. */
  private later(key: RecheckKey): NodeJS.Timeout {
    return setTimeout(() => void this.check(key), RECHECK_MS - Math.floor(performance.now() % BEAT_MS));
  }

  private async check(key: RecheckKey): Promise<void> {
    const alike = this.rechecks.get(key);
    // One that joins meanwhile has signed in later than this check began.
    const checked = [...(alike?.connections ?? [])];
    const [first] = checked;
    if (!alike || !first) return;
    try {
      const caller = await this.callerOf(first.request, first.connectionParams);
      if (caller.key !== first.caller.key)
        throw new GatewayError(
          'UNAUTHENTICATED',
          'What the sources know of the caller has changed. Connect again.',
        );
      for (const recheck of checked) recheck.renewed?.(caller);
    } catch (error) {
      for (const recheck of checked) if (alike.connections.delete(recheck)) recheck.lost(error);
    }
    if (alike.connections.size > 0) alike.timer = this.later(key);
    else if (this.rechecks.get(key) === alike) this.rechecks.delete(key);
  }
}
