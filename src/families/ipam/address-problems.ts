import { quote } from '../../base/errors.js';
import { describe } from '../../store/ids.js';
import { defineIndex } from '../../store/indexes.js';
import {
  defineCheck,
  enumerate,
  type Finding,
  firstFew,
  hasLasted,
  isMissing,
  MOMENT,
  nameAll,
} from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { referenceCheck } from '../cluster-api/missing-references.js';
import { allAddresses, IPAddress } from './address.js';
import { addressKey } from '../../base/addresses.js';
import { poolIdsOf } from './names.js';
import { IPPool } from './pool.js';

export const addressChecks = [
  defineCheck(allAddresses, orphaned),
  defineCheck(allAddresses, duplicate),
  defineCheck(allAddresses, outOfRange),
  referenceCheck(allAddresses, (address) => [address.poolRef]),
];

/** `scope` is a source's name or a pool's id. */
function valueKey({ parsed }: IPAddress, scope: string): string | undefined {
  return parsed && `${scope} ${addressKey(parsed)}`;
}

/** Within its pool as well, because separate networks can repeat one address any number of times. */
export const addressesByValue = defineIndex('addressesByValue', IPAddress, (address) =>
  [address.source, ...poolIdsOf(address)].map((scope) => valueKey(address, scope)),
);

function orphaned(graph: Graph, address: IPAddress): Finding | undefined {
  const { claimRef } = address;
  if (!claimRef || !isMissing(graph, claimRef)) return undefined;
  if (!hasLasted(graph, address.deletionRequestedAt ?? address.createdAt, MOMENT)) return undefined;
  return {
    code: 'ADDRESS_ORPHANED',
    severity: 'WARNING',
    message: `${describe(address)} still holds ${address.address}, although ${describe(claimRef)} is gone.`,
    remedy: 'If nothing uses the address, delete the IPAddress and remove its finalizers to free it.',
  };
}

function duplicate(graph: Graph, address: IPAddress): Finding | undefined {
  const holders = (scope: string | undefined): readonly IPAddress[] => {
    const key = scope && valueKey(address, scope);
    return key ? graph.list(addressesByValue, key, address.source) : [];
  };
  const everywhere = holders(address.source);
  const isOther = (other: IPAddress): boolean => other.id !== address.id;
  if (!everywhere.some(isOther)) return undefined;

  const inPool = holders(graph.get(IPPool, address.poolRef)?.id ?? address.poolRef?.id);
  const samePool = inPool.some(isOther);
  const all = samePool ? inPool : everywhere;
  const related = firstFew(all, isOther);
  const others = nameAll(related, Math.max(related.length, all.length - 1));
  return {
    code: 'ADDRESS_DUPLICATE',
    severity: samePool ? 'ERROR' : 'WARNING',
    message: `${describe(address)} holds ${address.address}, which ${samePool ? 'the same' : 'another'} pool also gave to ${others}.`,
    remedy: samePool
      ? 'Replace the machine, or release the claim, of all holders but one.'
      : 'Unless the pools serve separate networks, make their ranges disjoint and replace all holders but one.',
    related,
  };
}

function outOfRange(graph: Graph, address: IPAddress): Finding | undefined {
  const pool = graph.get(IPPool, address.poolRef);
  if (pool?.offers(address.parsed) !== false || !hasLasted(graph, address.createdAt, MOMENT))
    return undefined;
  const held = address.parsed ? address.address : quote(address.address);
  return {
    code: 'ADDRESS_OUT_OF_RANGE',
    severity: 'WARNING',
    message:
      `${describe(address)} holds ${held}, which ${describe(pool)} cannot hand out: it is excluded, ` +
      `reserved, or outside ${enumerate(pool.ranges)}.`,
    remedy: 'Make the pool include the address again, or replace the machine that uses it.',
    related: [pool],
  };
}
