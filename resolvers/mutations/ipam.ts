import { TargetInput } from '../../schema/mutations/inputs.js';
import { ClaimIPAddressInput, CreateIPPoolInput, UpdateIPPoolInput } from '../../schema/mutations/ipam.js';
import { DeletePayload, IPAddressClaimPayload, IPPoolPayload } from '../../schema/mutations/payloads.js';
import { claimIPAddress, releaseIPAddress } from '../../src/operations/plans/ipam/claims.js';
import { createIPPool, deleteIPPool, updateIPPool } from '../../src/operations/plans/ipam/pools.js';
import { mutation } from './declare.js';

export const IPAM_MUTATIONS = [
  mutation(
    'createIPPool',
    createIPPool,
    [CreateIPPoolInput, IPPoolPayload],
    'Creates a pool, and warns if it overlaps another.',
  ),
  mutation(
    'updateIPPool',
    updateIPPool,
    [UpdateIPPoolInput, IPPoolPayload],
    'Adds and removes addresses. Refused with IN_USE if an allocated one would go.',
  ),
  mutation(
    'deleteIPPool',
    deleteIPPool,
    [TargetInput, DeletePayload],
    'Deletes a pool. Refused with IN_USE while it has addresses allocated.',
  ),
  mutation(
    'claimIPAddress',
    claimIPAddress,
    [ClaimIPAddressInput, IPAddressClaimPayload],
    'Asks a pool for an address, and can wait for it.',
  ),
  mutation(
    'releaseIPAddress',
    releaseIPAddress,
    [TargetInput, DeletePayload],
    'Deletes the claim with this id. Refused with IN_USE while a live machine holds it.',
  ),
];
