import { GenericResource } from '../../model/generic.js';
import { lastChangeOf } from '../../sources/files/times.js';
import type { Fleet } from '../../sources/fleet.js';
import type { Source } from '../../sources/source.js';
import type { Resource } from '../../store/resource.js';

/** How far a check of the fleet reaches, which the graph's answers do not tell. */
export interface Extent {
  /** No source has anything that the checks understand. */
  readonly nothingToCheck: boolean;
  /** The latest change to a saved object, if all are saved and no time was set for them. In milliseconds. */
  readonly savedAfter: number | undefined;
}

export function extentOf({ sources, asOf }: Fleet): Extent {
  const all = [...sources.values()];
  const undated = asOf === undefined && all.every(({ readOnly }) => readOnly);
  const latest = (undated ? all.flatMap(resourcesOf) : []).reduce(
    (found, { manifest }) => Math.max(found, lastChangeOf(manifest)),
    0,
  );
  return { nothingToCheck: !all.some(isCheckable), savedAfter: latest || undefined };
}

/** An API server that lists no object of a kind has told that there is none. Files that hold none tell nothing. */
function isCheckable({ readOnly, tables }: Source): boolean {
  return tables.some(
    ({ kind, readable, sync, resources }) =>
      kind.model !== GenericResource &&
      (readOnly ? resources.size > 0 : readable && sync.state !== 'NOT_INSTALLED'),
  );
}

function resourcesOf({ tables }: Source): Resource[] {
  return tables.flatMap(({ resources }) => [...resources.values()]);
}
