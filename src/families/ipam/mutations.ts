import { defineMutation } from '../../../resolvers/mutations/declare.js';
import { TargetInput } from '../../../schema/mutations/inputs.js';
import { DeletePayload } from '../../../schema/mutations/payloads.js';
import { offerFor, toCreate, toDelete, toUpdate } from '../../writes/mutation.js';
import { addressesByPool } from './address.js';
import { IPAddressClaim } from './claim.js';
import {
  ClaimIPAddressesInput,
  ClaimIPAddressInput,
  CreateIPPoolInput,
  UpdateIPPoolInput,
} from './inputs.js';
import { CLAIM, GLOBAL_POOL, NAMESPACED_POOL } from './names.js';
import { InClusterPool, IPPool } from './pool.js';
import { IPAddressClaimPayload, IPAddressClaimsPayload, IPPoolPayload } from './schema.js';
import { claimIPAddress, claimIPAddresses, isHeld, releaseIPAddress } from './writes/claims.js';
import { createIPPool, deleteIPPool, isProtected, updateIPPool } from './writes/pools.js';

export const ipamMutations = [
  defineMutation({
    name: 'createIPPool',
    description: 'Creates a pool, and warns if it overlaps another.',
    input: CreateIPPoolInput,
    payload: IPPoolPayload,
    plan: createIPPool,
    needs: ({ namespace }) => toCreate(namespace, namespace === undefined ? GLOBAL_POOL : NAMESPACED_POOL),
  }),
  defineMutation({
    name: 'updateIPPool',
    description: 'Adds and removes addresses. Refused with IN_USE if an allocated one would go.',
    input: UpdateIPPoolInput,
    payload: IPPoolPayload,
    plan: updateIPPool,
    offer: offerFor(InClusterPool, toUpdate),
  }),
  defineMutation({
    name: 'deleteIPPool',
    description: 'Deletes a pool. Refused with IN_USE while it has addresses allocated.',
    input: TargetInput,
    payload: DeletePayload,
    plan: deleteIPPool,
    offer(links, pool) {
      if (!(pool instanceof IPPool)) return undefined;
      const isInUse = (): boolean => isProtected(pool, links.list(addressesByPool, pool.id, pool.source));
      return { needs: toDelete(pool), obstacle: () => (isInUse() ? 'IN_USE' : undefined) };
    },
  }),
  defineMutation({
    name: 'claimIPAddress',
    description: 'Asks a pool for an address, and can wait for it.',
    input: ClaimIPAddressInput,
    payload: IPAddressClaimPayload,
    plan: claimIPAddress,
    needs: ({ namespace }) => toCreate(namespace, CLAIM),
  }),
  defineMutation({
    name: 'claimIPAddresses',
    description: 'All or none: if one gets no address in time, the claims that this call made are released.',
    input: ClaimIPAddressesInput,
    payload: IPAddressClaimsPayload,
    plan: claimIPAddresses,
    needs: ({ namespace }) => [...toCreate(namespace, CLAIM), ['delete', CLAIM, namespace]],
  }),
  defineMutation({
    name: 'releaseIPAddress',
    description: 'Deletes the claim with this id. Refused with IN_USE while a live machine holds it.',
    input: TargetInput,
    payload: DeletePayload,
    plan: releaseIPAddress,
    offer: (links, claim) =>
      claim instanceof IPAddressClaim
        ? { needs: toDelete(claim), obstacle: () => (isHeld(links, claim) ? 'IN_USE' : undefined) }
        : undefined,
  }),
];
