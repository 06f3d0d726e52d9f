import { badInput, quote } from '../base/errors.js';
import { intern } from '../base/intern.js';

/** Where an object is, whether or not it exists. */
export interface Place {
  readonly source: string;
  readonly group: string;
  readonly kind: string;
  readonly namespace?: string | undefined;
  readonly name: string;
}

export interface Ref extends Place {
  readonly id: string;
  /** Set for an owner, which is one incarnation of an object and not any later namesake. */
  readonly uid?: string | undefined;
}

export function encodePart(part: string): string {
  // encodeURIComponent throws on a lone surrogate, which JSON can hold.
  return /^[\w.-]*$/.test(part) ? part : encodeURIComponent(Buffer.from(part).toString());
}

export function idOf({ source, group, kind, namespace, name }: Place): string {
  const parts =
    namespace === undefined ? [source, group, kind, name] : [source, group, kind, namespace, name];
  return intern(parts.map(encodePart).join('/'));
}

export function refTo(place: Place, uid?: string): Ref {
  const { source, group, kind, namespace, name } = place;
  return { source, group, kind, namespace, name, uid, id: idOf(place) };
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : a.id > b.id ? 1 : 0;
}

const MAX_ID_LENGTH = 2048;

/** The decoded parts of an id. None can change the path of a URL that it is put in. */
export function splitId(id: string): string[] {
  if (id.length > MAX_ID_LENGTH) throw malformedId(id, `it is longer than ${MAX_ID_LENGTH} characters`);
  return id.split('/').map((encoded, position) => {
    let part: string;
    try {
      part = decodeURIComponent(encoded);
    } catch {
      throw malformedId(id, `${quote(encoded)} is not percent-encoded correctly`);
    }
    // The group is second, and the core group's name is empty.
    if (part === '' && position !== 1) throw malformedId(id, 'one of its parts is empty');
    if (part === '.' || part === '..' || (position < 5 && /[/%\p{Cc}]/u.test(part))) {
      throw malformedId(id, `${quote(part)} cannot be a name`);
    }
    return part;
  });
}

/** @throws BAD_USER_INPUT unless it is the id of a Kubernetes object. */
export function parseId(id: string): Ref {
  const parts = splitId(id);
  const [source = '', group = '', kind = '', fourth = '', fifth] = parts;
  if (parts.length < 4 || parts.length > 5) {
    throw malformedId(id, 'expected source/group/Kind/namespace/name, or source/group/Kind/name');
  }
  return refTo(
    fifth === undefined
      ? { source, group, kind, name: fourth }
      : { source, group, kind, namespace: fourth, name: fifth },
  );
}

export function malformedId(id: string, why: string): Error {
  return badInput(`The id ${quote(id)} is malformed: ${why}.`);
}

/** How a message names an object: Machine team-a/worker-1. */
export function describe({ kind, namespace, name }: Omit<Place, 'source' | 'group'>): string {
  return `${kind} ${namespace === undefined ? '' : `${namespace}/`}${name}`;
}
