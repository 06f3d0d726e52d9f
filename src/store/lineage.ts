import { obtain } from '../base/collections.js';
import { byId, type Ref } from './ids.js';
import type { Model, Resource } from './resource.js';
import type { Table } from './table.js';

/** What lies below an owner. */
export interface Descent<T extends Resource> {
  /** In the order of their ids. */
  readonly found: readonly T[];
  /** The owner and the links whose children were looked at. */
  readonly through: readonly Resource[];
}

/** How many links a search up an owner chain passes through. Real chains have a handful, but a tenant's can have any. */
export const MAX_ANCESTORS = 64;
/** Owners can share all that is below them, so the walks can add up to the square of the store. */
const MAX_KEPT_LINKS = 2_000_000;

interface Relatives {
  childrenOf(id: string): readonly Resource[];
  find(ref: Ref): Resource | undefined;
}

/**
 * Walks down owner chains. A walk touches objects all over the heap and was a quarter of a fleet-wide
 * query, so each is kept until something under its owner changes.
 */
export class Lineage {
  private readonly kept = new Map<Model, Map<Resource, Descent<Resource>>>();
  /** Since it last forgot all. */
  private keptLinks = 0;

  constructor(private readonly relatives: Relatives) {}

  /** `links` are the tables to pass through. They may depend on nothing but the store's layout. */
  descend<T extends Resource>(model: Model<T>, owner: Resource, links: ReadonlySet<Table>): Descent<T> {
    const byOwner = obtain(this.kept, model, newDescents);
    let descent = byOwner.get(owner);
    if (!descent) {
      descent = this.walk(model, owner, links);
      // Nothing would ever forget the walk of a version that the store no longer holds.
      if (owner.origin.resources.get(owner.id) === owner) byOwner.set(owner, descent);
      if ((this.keptLinks += descent.found.length + descent.through.length) > MAX_KEPT_LINKS)
        this.forgetAll();
    }
    return descent as Descent<T>;
  }

  /** For an object that has just come or is about to go. */
  forgetAbove(resource: Resource): void {
    if (this.kept.size === 0) return;
    const chain = new Set([resource]);
    for (const link of chain) {
      for (const byOwner of this.kept.values()) byOwner.delete(link);
      for (const ref of link.parents) {
        const parent = this.relatives.find(ref);
        if (parent) chain.add(parent);
      }
    }
  }

  forgetAll(): void {
    this.kept.clear();
    this.keptLinks = 0;
  }

  private walk(model: Model, owner: Resource, links: ReadonlySet<Table>): Descent<Resource> {
    const found = new Set<Resource>();
    const through = new Set([owner]);
    for (const link of through) {
      for (const child of this.relatives.childrenOf(link.id)) {
        const target = links.has(child.origin) ? through : child instanceof model ? found : undefined;
        if (target && isChildOf(child, link)) target.add(child);
      }
    }
    return { found: [...found].sort(byId), through: [...through] };
  }
}

function newDescents(): Map<Resource, Descent<Resource>> {
  return new Map();
}

/** Files that someone typed have no uids, and then the name decides. */
export function isSameIncarnation(uid: string | undefined, found: Resource): boolean {
  return !uid || !found.uid || uid === found.uid;
}

function isChildOf({ parents }: Resource, owner: Resource): boolean {
  return parents.some(({ id, uid }) => id === owner.id && isSameIncarnation(uid, owner));
}
