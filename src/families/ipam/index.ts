import type { Family } from '../../family.js';
import { redactUnknown } from '../../model/generic.js';
import { redacting } from '../../model/redaction.js';
import type { Ref } from '../../store/ids.js';
import type { GroupKind, Kind, Model } from '../../store/resource.js';
import { clusterApi } from '../cluster-api/index.js';
import { INFRASTRUCTURE_GROUP } from '../cluster-api/names.js';
import { AddressLog } from './address-log.js';
import { addressChecks, addressesByValue } from './address-problems.js';
import { addressesByLabel, addressesByPool, allAddresses, IPAddress } from './address.js';
import { claimChecks } from './claim-problems.js';
import { allClaims, claimsByCluster, claimsByPool, IPAddressClaim, unlabelledClaims } from './claim.js';
import { ClusterAddressesResolver, MachineAddressesResolver } from './cluster-resolvers.js';
import { endpointChecks } from './endpoint-problems.js';
import { AddressHolderResolver } from './holder-resolvers.js';
import { holderIndexes } from './holders.js';
import { METAL3_POOL, Metal3Pool } from './metal3.js';
import { ipamMutations } from './mutations.js';
import { ADDRESS, CLAIM, GLOBAL_POOL, IPAM_GROUP, NAMESPACED_POOL } from './names.js';
import { poolsBySource } from './overlap.js';
import { poolChecks } from './pool-problems.js';
import { allPools, FloatingPool, InClusterPool, IPPool, PrefixPool } from './pool.js';
import { ipamDiagnostics, ipamRelations } from './relations.js';
import {
  IPAddressClaimPayloadResolver,
  IPAddressClaimResolver,
  IPAddressClaimsPayloadResolver,
  IPAddressResolver,
  IPPoolPayloadResolver,
  IPPoolResolver,
} from './resolvers.js';
import { warnOfShortage } from './writes/shortage.js';

/** Pools are watched before any claim names them, or nobody could make the first claim. */
function looksLikePool({ group, kind }: GroupKind): boolean {
  return kind.endsWith(group === IPAM_GROUP ? 'Pool' : 'IPPool');
}

/** Whoever may write a claim can name any kind as its pool. That must not change how these are read. */
const NEVER_A_POOL = /(Cluster|ControlPlane|Machine(Pool|Set)?|Template|Config|VM|Server)$/;

function unknownPoolKind({ group, kind }: GroupKind): Kind {
  return { group, kind, namespaced: true, model: IPPool, redact: redactUnknown };
}

const redact = redacting();

const typedReferences = ({ poolRef }: IPAddress | IPAddressClaim): [Ref | undefined, Model][] => [
  [poolRef, IPPool],
];

export const ipam: Family = {
  name: 'IPAM',
  builtOn: [clusterApi],
  kinds: [
    { ...CLAIM, namespaced: true, model: IPAddressClaim, redact, typedReferences },
    { ...ADDRESS, namespaced: true, model: IPAddress, redact, typedReferences },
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
    { ...METAL3_POOL, namespaced: true, model: Metal3Pool, redact },
  ],
  providers: {
    watches: looksLikePool,
    kindFor: (type, expected) =>
      looksLikePool(type) || (expected === IPPool && !NEVER_A_POOL.test(type.kind))
        ? unknownPoolKind(type)
        : undefined,
  },
  roleRules: [
    { apiGroups: [IPAM_GROUP], resources: ['*'] },
    { apiGroups: [METAL3_POOL.group], resources: ['ippools'] },
    {
      apiGroups: [IPAM_GROUP],
      resources: ['globalinclusterippools', 'globalinclusterprefixpools'],
      clusterScoped: true,
    },
  ],
  indexes: [
    allClaims,
    claimsByCluster,
    claimsByPool,
    unlabelledClaims,
    allAddresses,
    addressesByPool,
    addressesByLabel,
    addressesByValue,
    allPools,
    poolsBySource,
    ...holderIndexes,
  ],
  relations: ipamRelations,
  checks: [...claimChecks, ...addressChecks, ...poolChecks, ...endpointChecks],
  problemCodes: {
    POOL_INVALID: { rank: 0, description: "A pool's spec is malformed, or leaves no address to hand out." },
    CLAIM_POOL_MISSING: { rank: 2, description: 'A claim has no address because its pool does not exist.' },
    CLAIM_CLUSTER_MISSING: {
      rank: 3,
      description:
        'A claim names a cluster that does not exist, so it is neither served nor released. Or it names none, so a pause misses it.',
    },
    CLAIM_PAUSED: {
      rank: 4,
      description: 'A claim has no address because it, its pool or its cluster is paused.',
    },
    CLAIM_POOL_EXHAUSTED: { rank: 5, description: 'A claim has no address because its pool has none free.' },
    CLAIM_UNHANDLED: {
      rank: 6,
      description: 'A claim has had no address for a minute, and none of the other causes is seen.',
    },
    CLAIM_ORPHANED: { rank: 7, description: 'A claim names an owner that no longer exists.' },
    POOL_OVERLAP: { rank: 8, description: 'Two pools can hand out the same address.' },
    POOL_NEARLY_FULL: { rank: 9, description: 'At least 90% of a pool is in use.' },
    ENDPOINT_IN_POOL: {
      rank: 10,
      description: "A pool can hand out, or has handed out to something else, a cluster's API address.",
    },
    ADDRESS_OUT_OF_RANGE: {
      rank: 11,
      description: 'An IPAddress holds an address that its pool cannot hand out.',
    },
    ADDRESS_ORPHANED: { rank: 12, description: 'An IPAddress has outlived its claim.' },
  },
  diagnostics: ipamDiagnostics,
  changeLog: (links, logger) => new AddressLog(links, logger),
  mutations: ipamMutations,
  oversight: { afterDemand: warnOfShortage },
  graphql: {
    resolvers: [
      IPAddressClaimResolver,
      IPAddressResolver,
      IPPoolResolver,
      AddressHolderResolver,
      ClusterAddressesResolver,
      MachineAddressesResolver,
      IPPoolPayloadResolver,
      IPAddressClaimPayloadResolver,
      IPAddressClaimsPayloadResolver,
    ],
  },
};
