import { type Address, addressKey } from '../base/addresses.js';
import type { Index } from '../store/indexes.js';
import type { Model, Resource } from '../store/resource.js';
import type { Graph } from './graph.js';

export type AddressUse = 'ALLOCATED' | 'MACHINE' | 'HOST' | 'ENDPOINT';

/** How the objects of one model use addresses. A `key` is an address as `addressKey` spells it. */
interface Usage<T extends Resource> {
  readonly use: AddressUse;
  addressesOf(resource: T): readonly (Address | undefined)[];
  /** Objects that state the same use better, and are shown in its place. It is shown itself if there are none. */
  standInsFor?(graph: Graph, resource: T, key: string): readonly Resource[];
  /** The machine that has the address, where that is not the holder itself. */
  machineOf?(graph: Graph, holder: Resource, key: string): Resource | undefined;
}

export interface AddressIndex<T extends Resource = Resource> extends Index<T>, Usage<T> {}

/** Files objects by the addresses that they use. Among a family's `indexes`, it adds them to `addressHolders`. */
export function defineAddressIndex<T extends Resource>(
  name: string,
  model: Model<T>,
  usage: Usage<T>,
): AddressIndex<T> {
  const keys = (resource: T): (string | undefined)[] =>
    usage.addressesOf(resource).map((address) => address && addressKey(address));
  return { ...usage, name, model, keys, sorted: true };
}

export function isAddressIndex(index: Index): index is AddressIndex {
  return 'use' in index;
}
