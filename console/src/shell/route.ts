import { useSyncExternalStore } from 'react';

// The route is the URL's fragment, #/PATH?PARAMETERS, so the console works under any path of any proxy.

export interface Route {
  readonly path: string;
  readonly parameters: URLSearchParams;
}

/** A parameter that is empty or undefined is left out. */
export type Changes = Readonly<Record<string, string | null | undefined>>;

function parse(hash: string): Route {
  const [path = '', ...search] = hash.slice(1).split('?');
  return { path: path || '/', parameters: new URLSearchParams(search.join('?')) };
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): Route {
  return parse(useSyncExternalStore(subscribe, () => location.hash));
}

export function href(path: string, changes: Changes = {}): string {
  const given = Object.entries(changes).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `#${path}?${new URLSearchParams(given)}` : `#${path}`;
}

/** Only a cluster has a `type`. An id's parts are already percent-encoded, so it is a path as it stands. */
export function hrefOf({ __typename, id, type }: { __typename: string; id: string; type?: string }): string {
  return href(`/${type ? 'clusters' : __typename === 'IPPool' ? 'pools' : 'objects'}/${id}`);
}

/** This page with some parameters changed. */
export function hrefWith({ path, parameters }: Route, changes: Changes): string {
  return href(path, { ...Object.fromEntries(parameters), ...changes });
}

/** Adds nothing to the history, so that Back leaves the page and does not undo each keystroke. */
export function setParameters(changes: Changes): void {
  location.replace(hrefWith(parse(location.hash), changes));
}

/** For a filter or an order. A cursor belongs to the last one, so the list starts again. */
export function setSelection(changes: Changes): void {
  setParameters({ ...changes, page: null });
}

/** The parameter, if it is one of the choices' keys. */
export function choiceOf<Key extends string>(
  choices: Readonly<Record<Key, unknown>>,
  value: string | null,
): Key | undefined {
  return value !== null && Object.hasOwn(choices, value) ? (value as Key) : undefined;
}
