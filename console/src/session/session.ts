// A session is one user's time in one tab. All that it knows is in sessionStorage, and goes when the tab is closed.
// A sign-out is noted in localStorage, which reaches every tab, even one that is asleep or is restored later.

const SIGN_OUT = 'fleetgraph.signOut';
const SESSION = 'fleetgraph.session';
const FAREWELL_MS = 2000;

let farewell: (() => Promise<unknown>) | undefined;

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** It differs after each sign-out in this browser. */
export function lastSignOut(): string {
  return localStorage.getItem(SIGN_OUT) ?? '';
}

/** Forgets the last session, and gives the id of a new one. */
export function beginSession(): string {
  const id = randomId();
  sessionStorage.clear();
  sessionStorage.setItem(SIGN_OUT, lastSignOut());
  sessionStorage.setItem(SESSION, id);
  return id;
}

function hasEnded(): boolean {
  return sessionStorage.getItem(SIGN_OUT) !== lastSignOut();
}

export const sessionId = (hasEnded() ? null : sessionStorage.getItem(SESSION)) ?? beginSession();

/** Loads the console anew, so that nothing that the last user saw is left in the page. */
export function returnToFleet(): void {
  document.body.hidden = true;
  location.replace('./');
}

/** What to do before this tab leaves, if it does not take long. */
export function onSignOut(action: () => Promise<unknown>): void {
  farewell = action;
}

async function leaveIfEnded(): Promise<void> {
  if (!hasEnded()) return;
  document.body.hidden = true;
  await Promise.race([
    Promise.allSettled([farewell?.()]),
    new Promise((resolve) => setTimeout(resolve, FAREWELL_MS)),
  ]);
  sessionStorage.clear();
  returnToFleet();
}

/** Ends the session of every tab. */
export function signOut(): void {
  localStorage.setItem(SIGN_OUT, randomId());
  void leaveIfEnded();
}

addEventListener('storage', ({ key }) => key === SIGN_OUT && void leaveIfEnded());
// A page that comes back from the browser's cache has missed any such event.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted && (hasEnded() || sessionStorage.getItem(SESSION) !== sessionId)) returnToFleet();
});
