import { allConditionsOf } from '../model/conditions.js';
import type { Graph } from '../model/graph.js';
import { fails, tellsOfChange } from '../model/polarity.js';
import { defineIndex } from '../store/indexes.js';
import { LEVELS, Resource } from '../store/resource.js';

// Most objects are plainly well. These tell which are not, so that only those cost a closer look.

function showsTrouble(resource: Resource): boolean {
  if (resource.ready === false || resource.deleting || resource.failure) return true;
  return allConditionsOf(resource).some((condition) => fails(condition) || tellsOfChange(condition));
}

const placeOf = ({ source, namespace = '' }: Resource): string => `${source}/${namespace}`;

export const troubledParts = defineIndex('troubledParts', Resource, (resource) =>
  resource.level === LEVELS.part && showsTrouble(resource) ? [placeOf(resource)] : [],
);

/** Unchecked: whether any provider's object in its namespace is other than well. */
export function hasTroubledParts({ links }: Graph, resource: Resource): boolean {
  return links.list(troubledParts, placeOf(resource), resource.source).length > 0;
}

const verdicts = new WeakMap<Resource, boolean>();

/** False only if nothing in the object itself says that it is failing or changing. */
export function isTroubled(resource: Resource): boolean {
  let verdict = verdicts.get(resource);
  if (verdict === undefined) {
    verdict = (resource.level > LEVELS.part && !resource.ready) || showsTrouble(resource);
    verdicts.set(resource, verdict);
  }
  return verdict;
}
