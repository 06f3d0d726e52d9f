import { isDeepStrictEqual } from 'node:util';
import { groupBy, obtain } from '../../base/collections.js';
import { entries, isObject } from '../../base/json.js';
import { groupOf, type KubeObject } from '../../kube/objects.js';
import type { Registry } from '../../model/registry.js';
import { compareVersions } from '../../store/table.js';
import type { Found } from './objects.js';
import { describePlace, type FileNote } from './warnings.js';

/** One copy of each object, and a note on each copy that says something else and is not simply older. */
export function chooseCopies(
  registry: Registry,
  all: readonly Found[],
): { found: Found[]; notes: FileNote[] } {
  const notes: FileNote[] = [];
  const found = [...groupBy(all, ({ object }) => identityOf(registry, object)).values()].map((copies) => {
    const chosen = copies.reduce((best, copy) => (compare(copy.object, best.object) >= 0 ? copy : best));
    if (!registry.holdsGroup(groupOf(chosen.object.apiVersion))) return chosen;
    for (const { object, place } of copies) {
      if (object === chosen.object || supersedes(chosen.object, object)) continue;
      const message = `This copy of an object is not read. It differs from the one that is, in ${describePlace(chosen.place)}.`;
      notes.push({ code: 'OBJECT_REPEATED', ...place, message });
    }
    return chosen;
  });
  return { found, notes };
}

function identityOf(registry: Registry, { apiVersion, kind, metadata }: KubeObject): string {
  const group = groupOf(apiVersion);
  const namespaced = registry.kindFor({ group, kind })?.namespaced ?? true;
  return JSON.stringify([group, kind, namespaced && (metadata.namespace ?? 'default'), metadata.name]);
}

/** Positive if the first is the better copy. A patch has no version, no status, and fewer fields than its object. */
function compare(a: KubeObject, b: KubeObject): number {
  const byVersion = compareVersions(a.metadata.resourceVersion ?? '', b.metadata.resourceVersion ?? '');
  if (byVersion !== 0) return byVersion;
  const [aReports, bReports] = [entries(a.status).length > 0, entries(b.status).length > 0];
  if (aReports || bReports) return Number(aReports) - Number(bReports);
  return countFields(a.spec) - countFields(b.spec);
}

/** One large copy may be compared with any number of others. */
const fieldCounts = new WeakMap<object, number>();

function countFields(value: unknown): number {
  if (!isObject(value)) return value == null ? 0 : 1;
  return obtain(fieldCounts, value, () =>
    Object.values(value).reduce((sum: number, inner) => sum + countFields(inner), 0),
  );
}

/** Whether nothing is lost with the other copy. A backup holds an object twice, or once for each API version. */
function supersedes(chosen: KubeObject, other: KubeObject): boolean {
  const [ours, theirs] = [chosen.metadata, other.metadata];
  if (ours.uid && theirs.uid && ours.uid !== theirs.uid) return false;
  const isOlderOrConverted =
    ours.resourceVersion !== theirs.resourceVersion || chosen.apiVersion !== other.apiVersion;
  if (theirs.resourceVersion && isOlderOrConverted) return true;
  const gist = ({ metadata, spec, status }: KubeObject): unknown => [
    metadata.labels,
    metadata.annotations,
    spec,
    status,
  ];
  return isDeepStrictEqual(gist(chosen), gist(other));
}
