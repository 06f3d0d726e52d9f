import { groupBy } from '../base/collections.js';
import { digest } from '../base/digest.js';
import { GatewayError, messageOf, unavailable } from '../base/errors.js';
import { reviewAccess, reviewToken, type UserInfo } from '../kube/reviews.js';
import type { ApiSource } from '../sources/source.js';
import type { Authenticator, Caller, CallerTokens, Session, Standing } from './caller.js';
import { REVIEW_TIMEOUT_MS, Reviewer, type ReviewOptions } from './reviewer.js';
import { SignIns } from './sign-ins.js';
import { Verdicts } from './verdicts.js';

export interface TokenOptions extends ReviewOptions {
  /** The sources trust one issuer, so the main token may go to all of them. */
  readonly shareToken: boolean;
  /** How many different tokens may be refused from one address in a minute. */
  readonly maxFailedSignIns: number;
}

interface User extends UserInfo {
  readonly identity: string;
}

interface SourceReviews {
  readonly reviewer: Reviewer;
  /** By the hash of their token. */
  readonly users: Verdicts<User>;
}

interface Attempt {
  readonly name: string;
  readonly reviews: SourceReviews;
  readonly token: string;
  readonly hash: string;
}

const MAX_TOKENS = 20_000;
const UNKNOWN: Standing = { state: 'unknown' };

/** Each source says who the caller is, from the token that is meant for it and no other. */
export class TokenAuthenticator implements Authenticator {
  private readonly sources = new Map<string, SourceReviews>();
  private readonly signIns: SignIns;

  constructor(
    sources: readonly ApiSource[],
    private readonly options: TokenOptions,
  ) {
    this.signIns = new SignIns(options.maxFailedSignIns);
    // A token that was refused may be one that the API server is about to learn of.
    const lifetimes = { ...options.lifetimes, denialMs: options.lifetimes.grantMs };
    for (const source of sources) {
      this.sources.set(source.name, {
        reviewer: new Reviewer(source, options),
        users: new Verdicts(MAX_TOKENS, lifetimes),
      });
    }
  }

  async authenticate(readTokens: () => CallerTokens): Promise<Caller> {
    const { token, sourceTokens, address } = readTokens();
    for (const name of sourceTokens.keys()) {
      if (this.sources.has(name)) continue;
      throw unauthenticated(
        `A source token names no source. The sources are: ${[...this.sources.keys()].join(', ')}.`,
      );
    }
    const presented = [...this.sources].flatMap(([name, reviews], position) => {
      const own = sourceTokens.get(name) ?? (position === 0 || this.options.shareToken ? token : undefined);
      return own === undefined ? [] : { name, reviews, token: own, hash: digest(own) };
    });
    if (presented.length === 0)
      throw unauthenticated('Send a Kubernetes token as "Authorization: Bearer TOKEN".');

    const standings = new Map<string, Standing>(presented.map(({ name }) => [name, UNKNOWN]));
    const tokens = [...groupBy(presented, ({ hash }) => hash)];
    const admitted = await Promise.all(
      tokens.map(async ([hash, attempts]) => {
        const signIn = async (): Promise<boolean> => {
          const found = await Promise.all(attempts.map(standingAt));
          attempts.forEach(({ name }, position) => standings.set(name, found[position] ?? UNKNOWN));
          return found.some(({ state }) => state !== 'unknown');
        };
        // Many callers can share an address behind a proxy, so those who have signed in before are not locked out.
        if (!attempts.some(({ reviews }) => reviews.users.wasGranted(hash)))
          return this.signIns.attempt(address, hash, signIn);
        await signIn();
        return true;
      }),
    );
    if (admitted.every(Boolean)) return callerOf(standings);
    throw new GatewayError(
      'LIMIT_EXCEEDED',
      `Over the limit of ${this.options.maxFailedSignIns} different tokens refused from one address in a minute (--max-failed-sign-ins).`,
    );
  }
}

async function standingAt({ reviews: { reviewer, users }, token, hash }: Attempt): Promise<Standing> {
  const { client } = reviewer.source;
  const review = async (): Promise<User | false> => {
    const user = await reviewer.send('token', () => reviewToken(client, token, REVIEW_TIMEOUT_MS));
    return user ? { ...user, identity: identityOf(user) } : false;
  };
  try {
    const user = await users.ask(hash, review);
    return user ? sessionOf(reviewer, user, token) : UNKNOWN;
  } catch (error) {
    return { state: 'unreachable', message: messageOf(error) };
  }
}

function unauthenticated(message: string): GatewayError {
  return new GatewayError('UNAUTHENTICATED', message);
}

/** An authoriser may go by any of these, so users who differ in one share no decisions. */
function identityOf({ username, uid, groups, extra }: UserInfo): string {
  return digest(JSON.stringify([username, uid, groups?.toSorted(), extra]));
}

function sessionOf(reviewer: Reviewer, { identity, ...user }: User, token: string): Session {
  const { client } = reviewer.source;
  return {
    state: 'known',
    identity,
    user: user.username,
    groups: user.groups,
    readsAll: false,
    client: client.as(token),
    username: () => Promise.resolve(user.username),
    ...reviewer.rightsOf(identity, user.username, (attributes) =>
      reviewAccess(client, user, attributes, REVIEW_TIMEOUT_MS),
    ),
  };
}

function callerOf(standings: ReadonlyMap<string, Standing>): Caller {
  const all = [...standings];
  const [user] = all.flatMap(([name, standing]) =>
    standing.state === 'known' ? `${name} ${standing.user}` : [],
  );
  if (user === undefined) {
    for (const [name, standing] of all) {
      if (standing.state !== 'unreachable') continue;
      throw unavailable(`The source ${name} cannot check the token: ${standing.message}`);
    }
    throw unauthenticated('The API server does not accept the token. It may have expired.');
  }
  return {
    key: all
      .map(([name, standing]) => `${name}=${standing.state === 'known' ? standing.identity : standing.state}`)
      .join(),
    user,
    at: (source) => standings.get(source) ?? UNKNOWN,
  };
}
