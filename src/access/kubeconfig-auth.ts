import { reviewOwnAccess, reviewSelf } from '../kube/reviews.js';
import type { Fleet } from '../sources/fleet.js';
import type { Source } from '../sources/source.js';
import type { Authenticator, Caller, Session } from './caller.js';
import { REVIEW_TIMEOUT_MS, Reviewer, type ReviewOptions } from './reviewer.js';
import { DEFAULT_LIFETIMES } from './verdicts.js';

const IDENTITY = 'gateway';

/** Every caller is the kubeconfig's user, as with `kubectl proxy`. */
export function kubeconfigAuthenticator(fleet: Fleet, options: ReviewOptions): Authenticator {
  const caller = Promise.resolve(ownCaller(fleet, options));
  return { authenticate: () => caller };
}

/** The gateway itself, which sees the whole store. */
export function ownCaller(fleet: Fleet, options: ReviewOptions = { lifetimes: DEFAULT_LIFETIMES }): Caller {
  const sessions = new Map([...fleet.sources].map(([name, source]) => [name, ownSession(source, options)]));
  return { key: IDENTITY, user: IDENTITY, at: (source) => sessions.get(source) ?? { state: 'unknown' } };
}

function ownSession(source: Source, options: ReviewOptions): Session {
  const common = { state: 'known', identity: IDENTITY, readsAll: true } as const;
  if (source.readOnly) {
    const username = (): Promise<undefined> => Promise.resolve(undefined);
    return {
      ...common,
      client: undefined,
      username,
      peek: () => false,
      closedNamespaces: () => undefined,
      ask: () => Promise.resolve(false),
    };
  }

  const { client } = source;
  let known: Promise<string | undefined> | undefined;
  const forget = (): undefined => (known = undefined);
  return {
    ...common,
    client,
    username: async () =>
      source.reachable ? (known ??= reviewSelf(client).then((user) => user?.username, forget)) : known,
    ...new Reviewer(source, options).rightsOf(IDENTITY, IDENTITY, (attributes) =>
      reviewOwnAccess(client, attributes, REVIEW_TIMEOUT_MS),
    ),
  };
}
