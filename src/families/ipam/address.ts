import { int, text } from '../../base/json.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex, listOf } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';
import { labelledCluster } from '../cluster-api/names.js';
import { type IPFamily, parseAddress } from '../../base/addresses.js';
import { CLAIM, poolIdsOf, readPoolRef } from './names.js';

export class IPAddress extends Resource {
  readonly typename = 'IPAddress';
  readonly ready = undefined;
  readonly address = text(this.spec, 'address') ?? '';
  /** Undefined when what the object holds is not an address. */
  readonly parsed = parseAddress(this.address);
  readonly claimRef = this.sibling(CLAIM, text(this.spec, 'claimRef', 'name'));

  get prefix(): number | undefined {
    return int(this.spec, 'prefix');
  }

  get gateway(): string | undefined {
    return text(this.spec, 'gateway');
  }

  get family(): IPFamily | undefined {
    return this.parsed?.family;
  }

  get poolRef(): Ref | undefined {
    return readPoolRef(this);
  }

  /** Its claim, whether or not the provider made that an owner. Its other owner, the pool, leads to no machine. */
  override get parents(): Ref[] {
    return this.claimRef ? [this.claimRef] : [];
  }

  override get references(): (Ref | undefined)[] {
    return [this.poolRef, this.claimRef];
  }
}

export const allAddresses = listOf('addresses', IPAddress);
export const addressesByPool = defineIndex('addressesByPool', IPAddress, poolIdsOf);
export const addressesByLabel = defineIndex('addressesByLabel', IPAddress, (address) => [
  labelledCluster(address)?.id,
]);
