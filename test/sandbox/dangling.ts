import { kindOf, type World } from '../../src/sandbox/controllers/world.js';
import { KIND_NAMES } from '../../src/sandbox/kinds.js';

function referencesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return value.kind && value.name ? [value] : Object.values(value).flatMap(referencesIn);
}

/** Owners that are gone, and references of live objects that lead nowhere. */
export function dangling(world: World): string[] {
  return KIND_NAMES.flatMap((kind) => world.all(kind)).flatMap((object) => {
    const { name, ownerReferences = [], deletionTimestamp } = object.metadata;
    const lost = [
      ...ownerReferences.filter((owner) => world.follow(object, owner)?.metadata.uid !== owner.uid),
      ...(deletionTimestamp ? [] : referencesIn(object.spec).filter((to) => !world.follow(object, to))),
    ];
    return lost.map((to) => `${kindOf(object)} ${name} -> ${to.kind} ${to.name}`);
  });
}
