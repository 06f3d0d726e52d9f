import ipaddr from 'ipaddr.js';
import { isIP } from 'node:net';
import { isLoopback } from '../base/loopback.js';
import { CredentialsError } from './errors.js';

/** A URL's host as a socket wants it: an IPv6 address has no brackets. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

/** `origin` names the setting in an error, which never shows the URL: it may hold a password. */
export function parseProxy(value: string, origin: string): URL {
  const url = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (!url?.hostname || !['http:', 'https:', 'socks5:', 'socks5h:'].includes(url.protocol)) {
    throw new CredentialsError(`${origin} is not an http, https or socks5 URL`);
  }
  return url;
}

/** The proxy that the environment names for a server, by the rules of Go and so of kubectl. */
export function proxyFromEnvironment(server: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const read = (name: string): string => env[name] || env[name.toLowerCase()] || '';
  const variable = server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  if (!read(variable) || isLoopback(server.hostname)) return undefined;
  const exemptions = read('NO_PROXY').toLowerCase().split(',');
  if (exemptions.some((entry) => exempts(entry.trim(), server))) return undefined;
  return parseProxy(read(variable), variable);
}

function exempts(entry: string, server: URL): boolean {
  if (entry === '*') return true;
  const host = hostOf(server);
  if (ipaddr.isValidCIDR(entry)) return isIP(host) !== 0 && isWithin(host, ipaddr.parseCIDR(entry));

  const withPort = /^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(entry);
  if (withPort && withPort[3] !== (server.port || (server.protocol === 'https:' ? '443' : '80')))
    return false;
  const name = withPort?.[1] ?? withPort?.[2] ?? entry;
  if (isIP(host))
    return isIP(name) !== 0 && ipaddr.process(name).toString() === ipaddr.process(host).toString();

  // "example.com" covers itself and its subdomains; ".example.com" and "*.example.com" only the latter.
  const domain = name.replace(/^\*\./, '.');
  if (domain === '') return false;
  return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}

function isWithin(host: string, range: [ipaddr.IPv4 | ipaddr.IPv6, number]): boolean {
  const address = ipaddr.process(host);
  return address.kind() === range[0].kind() && address.match(range);
}
