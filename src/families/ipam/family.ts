import type { GroupKind, Kind } from '../../store/resource.js';
import { INFRASTRUCTURE_GROUP } from '../cluster-api/names.js';
import type { Family } from '../family.js';
import { redactUnknown } from '../generic.js';
import { redacting } from '../redaction.js';
import { addressChecks, addressesByValue } from './address-problems.js';
import { addressesByLabel, addressesByPool, allAddresses, IPAddress } from './address.js';
import { claimChecks } from './claim-problems.js';
import { allClaims, claimsByCluster, claimsByPool, IPAddressClaim } from './claim.js';
import { ADDRESS, CLAIM, GLOBAL_POOL, IPAM_GROUP, NAMESPACED_POOL } from './names.js';
import { poolsByBlock } from './overlap.js';
import { poolChecks } from './pool-problems.js';
import { allPools, FloatingPool, InClusterPool, IPPool, PrefixPool } from './pool.js';

export function unknownPoolKind({ group, kind }: GroupKind): Kind {
  return { group, kind, namespaced: true, model: IPPool, redact: redactUnknown };
}

const redact = redacting();

export const ipam: Family = {
  kinds: [
    { ...CLAIM, namespaced: true, model: IPAddressClaim, redact },
    { ...ADDRESS, namespaced: true, model: IPAddress, redact },
    { ...NAMESPACED_POOL, namespaced: true, model: InClusterPool, redact },
    { ...GLOBAL_POOL, namespaced: false, model: InClusterPool, redact },
  ],
  followed: [
    { group: IPAM_GROUP, kind: 'InClusterPrefixPool', namespaced: true, model: PrefixPool, redact },
    { group: IPAM_GROUP, kind: 'GlobalInClusterPrefixPool', namespaced: false, model: PrefixPool, redact },
    {
      group: INFRASTRUCTURE_GROUP,
      kind: 'OpenStackFloatingIPPool',
      namespaced: true,
      model: FloatingPool,
      redact,
    },
  ],
  indexes: [
    allClaims,
    claimsByCluster,
    claimsByPool,
    allAddresses,
    addressesByPool,
    addressesByLabel,
    addressesByValue,
    allPools,
    poolsByBlock,
  ],
  checks: [...claimChecks, ...addressChecks, ...poolChecks],
};
