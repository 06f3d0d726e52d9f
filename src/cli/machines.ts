import type { MachineAddressesFragment } from './generated/operations.js';

/** Those that it has claimed, those that it reports without its host names, and that of its KubeKey host. */
export function addressesOf({ ipAddresses, addresses, infrastructure }: MachineAddressesFragment): string[] {
  const reported = addresses.filter(({ type }) => type.endsWith('IP'));
  const host = infrastructure && 'host' in infrastructure ? infrastructure.host : null;
  return [
    ...new Set([...(ipAddresses?.nodes ?? []), ...reported, host].flatMap((each) => each?.address ?? [])),
  ];
}
