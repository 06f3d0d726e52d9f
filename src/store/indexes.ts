import { type Model, Resource } from './resource.js';

/** A way to find resources: each is filed under the keys that it gives. */
export interface Index<T extends Resource = Resource> {
  readonly name: string;
  readonly model: Model<T>;
  /** It is searched by spans of keys, and never by one. So a change to any key is told as one to EVERY. */
  readonly sorted?: boolean;
  keys(resource: T): readonly (string | undefined)[];
}

export function defineIndex<T extends Resource>(
  name: string,
  model: Model<T>,
  keys: (resource: T) => readonly (string | undefined)[],
): Index<T> {
  return { name, model, keys };
}

/** The one key of an index that lists a whole model. */
export const EVERY = '';

export function listOf<T extends Resource>(name: string, model: Model<T>): Index<T> {
  return defineIndex(name, model, () => [EVERY]);
}

/** Every resource, by the ids of its parents. */
export const children = defineIndex('children', Resource, ({ parents }) => parents.map(({ id }) => id));

/** By the ids of those of its owners that are not its parents, as a pool is to its IPAddress. */
export const byOtherOwner = defineIndex('byOtherOwner', Resource, ({ ownerRefs, parents }) =>
  parents === ownerRefs
    ? []
    : ownerRefs.filter((owner) => !parents.some(({ id }) => id === owner.id)).map(({ id }) => id),
);

/** Every resource, by the key of its kind. */
export const byKind = defineIndex('byKind', Resource, ({ origin }) => [origin.kindKey]);

export function extendsModel(model: Model, base: Model): boolean {
  return model === base || model.prototype instanceof base;
}
