import { quote } from '../../../base/errors.js';
import type { JsonObject } from '../../../base/json.js';
import { intersect, parseRange, type Range } from '../../../base/addresses.js';
import type { Origins } from '../../../writes/api-errors.js';
import type { Faults } from '../../../writes/user-errors.js';

export interface NetworkInput {
  readonly podCidr?: string | undefined;
  readonly serviceCidr?: string | undefined;
}

export const NETWORK_ORIGINS: Origins = {
  'spec.clusterNetwork.pods': 'podCidr',
  'spec.clusterNetwork.services': 'serviceCidr',
};

/** `blamed` is the input to point at when the two overlap. */
export function checkNetwork(
  faults: Faults,
  network: NetworkInput,
  blamed: keyof NetworkInput = 'serviceCidr',
): void {
  const read = (field: keyof NetworkInput): Range[] => {
    const cidr = network[field];
    const range = cidr?.includes('/') ? parseRange(cidr) : undefined;
    if (cidr !== undefined && !range)
      faults.add(field, `${quote(cidr)} is not a CIDR such as 10.233.0.0/18.`);
    return range ? [range] : [];
  };
  if (intersect(read('podCidr'), read('serviceCidr')).length === 0) return;
  const { podCidr = '', serviceCidr = '' } = network;
  faults.add(blamed, `The pod range ${podCidr} and the service range ${serviceCidr} overlap.`);
}

export function clusterNetwork({ podCidr, serviceCidr }: NetworkInput): JsonObject | undefined {
  if (podCidr === undefined && serviceCidr === undefined) return undefined;
  return {
    pods: podCidr && { cidrBlocks: [podCidr] },
    services: serviceCidr && { cidrBlocks: [serviceCidr] },
  };
}
