import { TargetInput } from '../../schema/mutations/inputs.js';
import { ClaimIPAddressInput } from '../../schema/mutations/ipam.js';
import { DeletePayload, IPAddressClaimPayload } from '../../schema/mutations/payloads.js';
import { claimIPAddress, releaseIPAddress } from '../../src/operations/plans/ipam/claims.js';
import { mutation } from './declare.js';

export const IPAM_MUTATIONS = [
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
