import type { Fleet } from '../sources/fleet.js';
import type { Resource } from '../store/resource.js';
import { takesKind } from '../view/coverage.js';
import type { ResourceFilter } from '../view/filters.js';
import type { Listing } from '../view/listings.js';
import { candidatesOf, matcherOf } from '../view/lists.js';
import type { FeedItems } from './feed-items.js';

/** The objects of a list. They are listed as the indexes offer them, before rights and the filter apply. @throws BAD_USER_INPUT */
export function objectItems(
  { registry, store }: Fleet,
  listing: Listing<Resource>,
  filter: ResourceFilter,
): FeedItems<Resource> {
  const matching = matcherOf(registry, listing, filter);
  return {
    get tables() {
      return store.tablesOf(listing.index.model).filter(({ kind }) => takesKind(listing.kind ?? {}, kind));
    },
    isDerived: false,
    list(view) {
      // This throws if none of the kinds has been read.
      matching(view, []);
      return [...candidatesOf(view, listing, filter)];
    },
    matching,
    exclusionOf(view, resource) {
      const { name, source } = resource;
      const rightsAlone = matcherOf(registry, listing, filter.name == null ? { source } : { source, name });
      return rightsAlone(view, [resource]).length > 0 ? 'FILTERED' : 'HIDDEN';
    },
    departureOf(_view, known) {
      const left = known.origin.resources.get(known.id);
      return { item: left ?? known, reason: left ? 'FILTERED' : 'GONE' };
    },
    isUnchanged: (before, after) => before === after,
    versionOf: ({ id, apiVersion, resourceVersion = '', redactions = 1 }) =>
      `${id} ${apiVersion} ${resourceVersion} ${redactions}`,
    typenameOf: ({ typename }) => typename,
    objectsOf: (resource) => [resource],
  };
}
