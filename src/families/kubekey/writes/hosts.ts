import { quote } from '../../../base/errors.js';
import type { JsonObject } from '../../../base/json.js';
import { hostKey, parseAddress } from '../../../base/addresses.js';
import { nameFault } from '../../../kube/names.js';
import { checkDistinct, shortNameFault } from '../../../writes/checks.js';
import type { Faults } from '../../../writes/user-errors.js';

export interface HostInput {
  readonly name: string;
  readonly address: string;
  readonly user?: string;
  readonly password?: string;
}

/** Digits and dots alone are a mistyped address, and no DNS name. */
function isDnsName(address: string): boolean {
  return !/^[\d.]*$/.test(address) && !nameFault(address.toLowerCase());
}

export function checkAddress(faults: Faults, field: string, address: string): void {
  if (parseAddress(address) || isDnsName(address)) return;
  faults.add(field, `${quote(address)} is neither an IP address nor a DNS name.`);
}

export function checkHosts(faults: Faults, hosts: readonly HostInput[]): void {
  for (const [position, { name, address }] of hosts.entries()) {
    faults.check(`hosts.${position}.name`, 'The name of a host', shortNameFault(name));
    checkAddress(faults, `hosts.${position}.address`, address);
  }
  checkDistinct(
    faults,
    'hosts.[].name',
    'host name',
    hosts.map(({ name }) => name),
  );
  checkDistinct(
    faults,
    'hosts.[].address',
    'address',
    hosts.map(({ address }) => address),
    hostKey,
  );
}

/** What v3 asks of a host besides. `sharesLogin` says that the cluster has a key or password for all its hosts. */
export function checkInstance(
  faults: Faults,
  { address, password }: HostInput,
  position: number,
  sharesLogin: boolean,
): void {
  if (isDnsName(address)) {
    const message = `KubeKey v3 takes only IP addresses for hosts, and ${quote(address)} is a DNS name.`;
    faults.add(`hosts.${position}.address`, message, 'UNSUPPORTED');
  }
  if (!password && !sharesLogin) {
    const message =
      'KubeKey v3 needs a password for each host, unless the cluster has an SSH key (sshSecretName).';
    faults.add(`hosts.${position}.password`, message);
  }
}

function connector({ address, user, password }: HostInput): JsonObject {
  return { type: 'ssh', host: address, user, password };
}

function variables({ address }: HostInput): JsonObject | undefined {
  const family = parseAddress(address)?.family;
  return family && { [family === 'IPV4' ? 'internal_ipv4' : 'internal_ipv6']: address };
}

/** An entry of a KKCluster's `inventory`. */
export function inlineHost(host: HostInput): JsonObject {
  return { name: host.name, connector: connector(host), vars: variables(host) };
}

/** An Inventory's `hosts`. */
export function inventoryHosts(hosts: readonly HostInput[]): JsonObject {
  return Object.fromEntries(
    hosts.map((host) => [host.name, { connector: connector(host), ...variables(host) }]),
  );
}

/** An entry of a v3 KKCluster's `nodes.instances`. With no roles, it can take any. */
export function instance({ name, address, user, password }: HostInput): JsonObject {
  const auth = user === undefined && password === undefined ? undefined : { user, password };
  return { name, address, internalAddress: address, auth };
}
