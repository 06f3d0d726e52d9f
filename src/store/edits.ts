import { intern } from '../base/intern.js';
import { items, text, time } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';

/** The last write of one field manager to an object's spec or metadata. */
export interface Edit {
  readonly manager: string;
  /** In milliseconds. */
  readonly at: number;
}

/**
 * All that is kept of `managedFields`: each manager's name, followed by its time in seconds. Every object has one,
 * and a flat array of shared names and small integers is a third of the size of a list of records.
 */
export type PackedEdits = readonly (string | number)[];

export function packEdits({ metadata }: KubeObject): PackedEdits | undefined {
  const latest = new Map<string, number>();
  for (const entry of items(metadata, 'managedFields')) {
    const [manager, at] = [text(entry, 'manager'), time(entry, 'time')];
    if (!manager || !at || text(entry, 'subresource') === 'status') continue;
    latest.set(intern(manager), Math.max(latest.get(manager) ?? 0, Math.floor(Date.parse(at) / 1000)));
  }
  // A copy has none of the spare room that an array gets as it grows.
  return latest.size === 0 ? undefined : [...latest].flat().slice();
}

export function unpackEdits(packed: PackedEdits = []): Edit[] {
  return packed.flatMap((manager, position) =>
    typeof manager === 'string' ? { manager, at: 1000 * Number(packed[position + 1]) } : [],
  );
}

export interface ShownEdit {
  readonly manager: string | undefined;
  readonly at: string;
}

/** `editedAt` is later than all of them after a write that left no time. */
export function showEdits(packed: PackedEdits | undefined, editedAt: string | undefined): ShownEdit[] {
  const edits = unpackEdits(packed);
  const shown = edits.map(({ manager, at }) => ({
    manager,
    at: new Date(at).toISOString().replace('.000Z', 'Z'),
  }));
  const isUnrecorded = editedAt !== undefined && edits.every(({ at }) => at < Date.parse(editedAt));
  return isUnrecorded ? [...shown, { manager: undefined, at: editedAt }] : shown;
}
