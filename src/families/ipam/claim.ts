import { text } from '../../base/json.js';
import { conditionHolds } from '../../store/conditions.js';
import type { Ref } from '../../store/ids.js';
import { defineIndex, listOf } from '../../store/indexes.js';
import { Resource } from '../../store/resource.js';
import { CLUSTER, labelledCluster } from '../cluster-api/names.js';
import { ADDRESS, poolIdsOf, readPoolRef } from './names.js';

export class IPAddressClaim extends Resource {
  readonly typename = 'IPAddressClaim';
  readonly bound = text(this.status, 'addressRef', 'name') !== undefined;

  /** The in-cluster provider writes no conditions, so a claim that waits for it has not reported. */
  get ready(): boolean | undefined {
    return this.bound ? true : conditionHolds(this.status, 'Ready') === false ? false : undefined;
  }

  get ipAddressRef(): Ref | undefined {
    return this.sibling(ADDRESS, text(this.status, 'addressRef', 'name'));
  }

  get poolRef(): Ref | undefined {
    return readPoolRef(this);
  }

  /** Most providers set only the label, and HyperShift's CRD has no clusterName at all. */
  get clusterRef(): Ref | undefined {
    return this.sibling(CLUSTER, text(this.spec, 'clusterName')) ?? labelledCluster(this);
  }

  override get references(): (Ref | undefined)[] {
    return [this.poolRef, this.clusterRef, this.ipAddressRef];
  }
}

export const allClaims = listOf('claims', IPAddressClaim);
export const claimsByCluster = defineIndex('claimsByCluster', IPAddressClaim, ({ clusterRef }) => [
  clusterRef?.id,
]);
export const claimsByPool = defineIndex('claimsByPool', IPAddressClaim, poolIdsOf);

/** Those that name no cluster and have an owner, by their source and namespace. */
export const unlabelledClaims = defineIndex('unlabelledClaims', IPAddressClaim, (claim) =>
  claim.clusterRef || claim.ownerRefs.length === 0 ? [] : [`${claim.source}/${claim.namespace ?? ''}`],
);
