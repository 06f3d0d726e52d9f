import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Authenticator, Caller } from '../access/caller.js';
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

/** Finds out who a request is from, in the same way for every transport. */
export class SignIn {
  private readonly firstRead: Promise<void>;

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
    const caller = await authenticator.authenticate(() => found ?? sentTokens(request, connectionParams));
    this.signedIn(request, caller);
    return caller;
  }

  /**
   * Signs a long-lived connection in again every second, and calls `lost` once that fails or gives another
   * caller. Gives the function that stops it.
   */
  recheck(recheck: Recheck): () => void {
    let stopped = false;
    const check = async (): Promise<void> => {
      try {
        const caller = await this.callerOf(recheck.request, recheck.connectionParams);
        if (caller.key !== recheck.caller.key) {
          throw new GatewayError(
            'UNAUTHENTICATED',
            'What the sources know of the caller has changed. Connect again.',
          );
        }
        recheck.renewed?.(caller);
        if (!stopped) timer = later();
      } catch (error) {
        if (!stopped) recheck.lost(error);
      }
    };
    // The timers are aligned to 100 ms, so that a thousand connections wake the process only ten times a second.
    const later = (): NodeJS.Timeout =>
      setTimeout(() => void check(), RECHECK_MS - Math.floor(performance.now() % BEAT_MS));
    let timer = later();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }
}
