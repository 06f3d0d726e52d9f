import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Takes a name or an address, with or without the brackets that IPv6 has in a URL. */
export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[(.*)\]$/, '$1').toLowerCase();
  return bare === 'localhost' || (isIP(bare) !== 0 && ipaddr.process(bare).range() === 'loopback');
}
