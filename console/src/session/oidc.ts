import { ErrorResponse, InMemoryWebStorage, User, UserManager, WebStorageStateStore } from 'oidc-client-ts';
import { type Credentials, credentials, keepCredentials, type OidcGrant, onCredentials } from './credentials';
import { lastSignOut, onSignOut, randomId } from './session';
import { signIn } from './sign-in';

// Each tab has a refresh token of its own. A provider that sees one used twice takes it for stolen, and ends them all.

interface Settings {
  readonly issuer: string;
  readonly clientId: string;
  readonly scope: string;
}

const RETURN_TO = 'fleetgraph.returnTo';
const SIGNED_IN_AFTER = 'fleetgraph.signedInAfter';
const LOCK = 'fleetgraph.grant.';
const LOCK_WAIT_MS = 500;
const RENEW_AFTER_SHARE = 2 / 3;
const RETRY_MS = 5000;
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

const root = new URL('./', location.href);
/** For a page that is about to go. */
const forever = new Promise<never>(() => undefined);

const settings = await fetch('oidc.json')
  .then((response) => (response.ok ? (response.json() as Promise<Settings | null>) : null))
  .catch(() => null);

const manager =
  settings &&
  new UserManager({
    authority: settings.issuer,
    client_id: settings.clientId,
    scope: settings.scope,
    redirect_uri: root.href,
    redirectMethod: 'replace',
    requestTimeoutInSeconds: 10,
    // The library would go by the access token's life, and it is the ID token that is sent.
    automaticSilentRenew: false,
    userStore: new WebStorageStateStore({ store: new InMemoryWebStorage() }),
  });

/** The provider's host, if there is one. */
export const provider = settings && new URL(settings.issuer).host;

/** False if another tab has the lock. It is held until this page goes. */
function hold(lock: string): Promise<boolean> {
  return new Promise((resolve) => {
    const held = (): Promise<never> => {
      resolve(true);
      return forever;
    };
    navigator.locks
      .request(lock, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, held)
      .catch(() => resolve(false));
  });
}

/** The token's life is counted from now, because this computer's clock may be wrong. */
function grantOf(user: User, lock: string): OidcGrant {
  const lifeMs = (user.profile.exp - user.profile.iat) * 1000;
  const renewAt = user.refresh_token ? Date.now() + lifeMs * RENEW_AFTER_SHARE : null;
  return { user: user.toStorageString(), lock, renewAt };
}

async function adopt(user: User): Promise<void> {
  const lock = LOCK + randomId();
  await signIn(user.id_token ?? '', grantOf(user, lock));
  localStorage.setItem(SIGNED_IN_AFTER, lastSignOut());
  await hold(lock);
}

/** Whether nobody has signed in at the provider since the last sign-out. */
function isSignedOut(): boolean {
  return (localStorage.getItem(SIGNED_IN_AFTER) ?? '') !== lastSignOut();
}

/** A page that is to be kept has the provider open in a window of its own. */
export async function signInAtProvider({ keepPage }: { keepPage: boolean }): Promise<void> {
  if (!manager) return;
  if (!isSecureContext) throw new Error('Single sign-on needs the console to be served over HTTPS.');
  // The provider still knows whoever signed out here, and would let the next user in as them.
  const login = isSignedOut() ? ['login'] : [];
  // OpenID Connect ignores that scope without this prompt.
  const consent = manager.settings.scope.split(' ').includes('offline_access') ? ['consent'] : [];
  const request = { prompt: [...login, ...consent].join(' ') || undefined };
  if (keepPage) return adopt(await manager.signinPopup({ ...request, popupAbortOnClose: true }));
  sessionStorage.setItem(RETURN_TO, location.href);
  await manager.signinRedirect(request);
}

async function renew(users: UserManager, grant: OidcGrant): Promise<void> {
  const kept = User.fromStorageString(grant.user);
  let next: Pick<Credentials, 'token' | 'oidc'> = { oidc: { ...grant, renewAt: null } };
  try {
    await users.storeUser(kept);
    const user = await users.signinSilent();
    if (user?.id_token && user.id_token !== kept.id_token)
      next = { token: user.id_token, oidc: grantOf(user, grant.lock) };
  } catch (error) {
    // Only the provider's own refusal is final.
    if (
      !(error instanceof ErrorResponse) ||
      /^(server_error|temporarily_unavailable)$/.test(error.error ?? '')
    )
      next = { oidc: { ...grant, renewAt: Date.now() + RETRY_MS } };
  }
  if (credentials().oidc === grant) keepCredentials({ ...credentials(), ...next });
}

let renewing: Promise<void> | undefined;

/** Renews first if that is overdue, as it is after the computer has slept. */
export async function freshCredentials(): Promise<Credentials> {
  const { oidc } = credentials();
  if (manager && oidc?.renewAt && oidc.renewAt <= Date.now())
    await (renewing ??= renew(manager, oidc).finally(() => (renewing = undefined)));
  return credentials();
}

let timer: number | undefined;

function scheduleRenewal(): void {
  clearTimeout(timer);
  const renewAt = manager && credentials().oidc?.renewAt;
  if (!renewAt) return;
  const wait = Math.min(renewAt - Date.now(), MAX_TIMEOUT_MS);
  timer = window.setTimeout(() => void freshCredentials().then(scheduleRenewal), wait);
}

async function finishSignIn(users: UserManager): Promise<void> {
  const [answer, back] = [location.href, new URL(sessionStorage.getItem(RETURN_TO) ?? root)];
  history.replaceState(null, '', root);
  const user = await users.signinCallback(answer);
  // With no user this is the popup, and its opener has taken over.
  if (!user) return forever;
  await adopt(user);
  history.replaceState(null, '', back);
  if (back.pathname === root.pathname) return;
  location.reload();
  return forever;
}

async function start(users: UserManager): Promise<void> {
  onSignOut(async () => {
    const { oidc } = credentials();
    await users.storeUser(oidc ? User.fromStorageString(oidc.user) : null);
    await users.revokeTokens(['refresh_token']);
  });
  void users.clearStaleState();
  const { token, oidc, ...rest } = credentials();
  // A tab that another has opened starts with a copy of that one's storage.
  if (oidc && !(await hold(oidc.lock))) keepCredentials(rest);
  if (new URLSearchParams(location.search).has('state')) return finishSignIn(users);
  if ((token && credentials().token) || isSignedOut()) return;
  // Where another tab is signed in, the provider will answer without a question.
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name?.startsWith(LOCK))) await signInAtProvider({ keepPage: false });
}

/** Why the sign-in that led to this page has failed, if it has. Nothing connects before this is known. */
export const failure: unknown =
  manager && isSecureContext ? await start(manager).catch((error: unknown) => error) : undefined;

onCredentials(scheduleRenewal);
scheduleRenewal();
