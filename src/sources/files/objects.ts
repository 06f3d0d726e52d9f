import { DocumentError } from '../../base/documents.js';
import { at, entries, isObject, type JsonObject, text } from '../../base/json.js';
import { groupOf, type KubeObject } from '../../kube/objects.js';
import type { Registry } from '../../model/registry.js';
import { gapsIn } from './gaps.js';
import { readMetadata, stringOf } from './metadata.js';
import { misnamings, misspelling } from './spelling.js';
import type { FileNote, Place } from './warnings.js';

export interface Found {
  readonly object: KubeObject;
  readonly place: Place;
}

/** One file, as it is being read. */
export interface Reading {
  readonly registry: Registry;
  /** The user gave this very file, so it cannot be some tool's configuration that happened to lie there. */
  readonly named: boolean;
  readonly found: Found[];
  readonly notes: FileNote[];
}

export const NO_OBJECT = "It holds no Kubernetes object. It may be a tool's configuration.";
const NOT_A_NAME = /^\.\.?$|[/%\p{Cc}]/u;

export function isList(value: unknown): boolean {
  return (
    Array.isArray(value) || (/list$/i.test(text(value, 'kind') ?? '') && at(value, 'items') !== undefined)
  );
}

/**
 * Adds the objects in a document to the reading. The items of a list from the API itself, such as a
 * MachineList, may leave their type to the list.
 * @throws DocumentError for an object of the graph that cannot be told from what is written.
 */
export function collect(
  reading: Reading,
  value: unknown,
  place: Place,
  inherited?: { apiVersion?: string; kind?: string },
): void {
  const { registry, found, notes } = reading;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      collect(reading, item, { ...place, item: index + 1 }, inherited);
    return;
  }
  if (!isObject(value)) {
    if (place.item && typeof value === 'string' && /^(\.{3,}|…)$/.test(value))
      notes.push({
        code: 'OBJECT_INCOMPLETE',
        ...place,
        message: 'A list has "..." in place of some items.',
      });
    return;
  }
  const apiVersion = text(value, 'apiVersion') ?? inherited?.apiVersion;
  const kind = text(value, 'kind') ?? inherited?.kind;
  if (isList(value)) {
    if (text(value, 'metadata', 'continue')) {
      const message = 'The list is one page of a longer one, so objects may be missing.';
      notes.push({ code: 'OBJECT_INCOMPLETE', ...place, message });
    }
    const itemKind = kind?.slice(0, -'List'.length);
    collect(reading, value.items, place, itemKind ? { apiVersion, kind: itemKind } : undefined);
    return;
  }

  const refuse = (fault: string | undefined): void => {
    if (fault)
      throw new DocumentError(place.line ?? 1, place.item ? `in item ${place.item}, ${fault}` : fault);
  };
  refuse(misspelling(registry, { ...inherited, ...value }));
  const ours = registry.holdsGroup(groupOf(apiVersion ?? ''));
  const name = stringOf(at(value, 'metadata', 'name'));
  if (apiVersion && kind && name) {
    const object = { ...value, apiVersion, kind, metadata: readMetadata(value.metadata, name) };
    found.push({ object, place });
    if (!ours) return;
    if ([name, object.metadata.namespace ?? ''].some((part) => NOT_A_NAME.test(part)))
      refuse(
        'an object has a name or namespace with a slash, a percent sign or a control character, or of dots alone',
      );
    // The metadata as it was written, since reading it drops what has the wrong shape.
    const gaps = gapsIn({ ...object, metadata: value.metadata as KubeObject['metadata'] });
    for (const message of gaps) notes.push({ code: 'OBJECT_INCOMPLETE', ...place, message });
    // An unfilled variable is no valid name either, but that would be the lesser thing to say of it.
    if (gaps.length === 0)
      for (const message of misnamings(object)) notes.push({ code: 'OBJECT_MISNAMED', ...place, message });
    mendConditions(object);
    return;
  }

  const lack = lackOf(registry, value, apiVersion, kind);
  if (lack && !reading.named && isConfiguration(registry, value, apiVersion, kind))
    notes.push({ code: 'FILE_SKIPPED', file: place.file, line: place.line, message: NO_OBJECT });
  else if (lack) refuse(lack);
  else if (!apiVersion && ['metadata', 'spec', 'status', 'conditions'].some((field) => field in value)) {
    const message = 'This part of an object has no apiVersion, so it is not read.';
    notes.push({ code: 'OBJECT_INCOMPLETE', ...place, message });
  }
}

/** One of ours that lacks its identity was probably cut short, and must not vanish quietly. */
function lackOf(
  registry: Registry,
  value: JsonObject,
  apiVersion?: string,
  kind?: string,
): string | undefined {
  const watched = registry.watchedKinds.find((known) => known.kind === kind);
  const subject = watched ? `an object of kind ${watched.kind}` : 'an object';
  if (!apiVersion) return watched && `${subject} has no apiVersion`;
  // kubectl writes a list's kind after its items.
  if (!kind && Array.isArray(value.items)) return 'a list has no kind, so it was probably cut short';
  if (!registry.holdsGroup(groupOf(apiVersion))) return undefined;
  if (!kind) return 'an object has no kind';
  // clusterctl's own files, such as metadata.yaml, have a type but are not objects.
  const isResource = watched !== undefined || 'metadata' in value || 'spec' in value;
  return isResource ? `${subject} has no metadata.name` : undefined;
}

/** Tools give their settings a kind, or a whole type, but no metadata and no status. A watched type is never that. */
function isConfiguration(registry: Registry, value: JsonObject, apiVersion?: string, kind?: string): boolean {
  const group = groupOf(apiVersion ?? '');
  return (
    kind !== undefined &&
    !registry.watchedKinds.some((known) => known.kind === kind && known.group === group) &&
    [...entries(value, 'metadata'), ...entries(value, 'status')].every(([, inner]) => inner === null)
  );
}

/** A condition's status is the text "True" or "False", which YAML reads as a boolean once it has lost its quotes. */
function mendConditions({ status }: KubeObject): void {
  const pending = [status];
  for (const part of pending) {
    for (const [field, inner] of entries(part)) {
      if (field !== 'conditions' || !Array.isArray(inner)) pending.push(inner);
      else {
        for (const condition of inner.filter(isObject)) {
          const truth = stringOf(condition.status)?.toLowerCase();
          if (truth === 'true' || truth === 'false') condition.status = truth === 'true' ? 'True' : 'False';
        }
      }
    }
  }
}
