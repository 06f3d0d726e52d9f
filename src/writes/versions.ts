import semver from 'semver';
import { quote } from '../base/errors.js';
import { parseVersion, versionKey } from '../model/versions.js';
import { nameFault } from '../kube/names.js';
import type { Writer } from './writer.js';
import { Faults, reject } from './user-errors.js';

export function checkVersionText(faults: Faults, version: string): void {
  if (parseVersion(version) && semver.valid(version) && version === version.trim()) return;
  faults.add('version', `${quote(version)} is not a Kubernetes version such as v1.33.5.`);
}

export function checkUpgradeInput({
  version,
  machineTemplate,
}: {
  version: string;
  machineTemplate?: string;
}): void {
  const faults = new Faults();
  checkVersionText(faults, version);
  if (machineTemplate !== undefined)
    faults.check('machineTemplate', 'The name of the template', nameFault(machineTemplate));
  faults.raise();
}

/** Cluster API's spelling. */
export function withV(version: string): string {
  return version.startsWith('v') ? version : `v${version}`;
}

/** By its numbers alone. False if either is unknown. */
export function isOlder(version: string | undefined, than: string | undefined): boolean {
  const [a, b] = [versionKey(version), versionKey(than)];
  return a !== undefined && b !== undefined && a < b;
}

/** Negative if `a` is the older. The builds of one release have an order too: rc.1 and rc.2, or rke2r1 and rke2r2. */
export function compareVersions(a: string, b: string): number {
  if (!semver.valid(a) || !semver.valid(b)) return Number(isOlder(b, a)) - Number(isOlder(a, b));
  const [first, second] = [a.split('+')[1], b.split('+')[1]];
  return semver.compare(a, b) || (first && second ? first.localeCompare(second, 'en', { numeric: true }) : 0);
}

export function rejectDowngrade(from: string | undefined, to: string): void {
  if (from === undefined || compareVersions(to, from) >= 0) return;
  throw reject('INVALID', `${to} is older than ${from}, and Kubernetes cannot be downgraded.`, 'version');
}

function skipsMinor(from: string | undefined, to: string): boolean {
  const [a, b] = [parseVersion(from), parseVersion(to)];
  return a !== undefined && b !== undefined && (b.major !== a.major || b.minor > a.minor + 1);
}

export function checkUpgrade(from: string | undefined, to: string): void {
  rejectDowngrade(from, to);
  if (!skipsMinor(from, to)) return;
  throw reject(
    'INVALID',
    `From ${from ?? ''}, ${to} skips a minor version. Upgrade one at a time.`,
    'version',
  );
}

/** These publish their releases only under a suffix of their own, such as +rke2r1. */
const DISTRIBUTION = /\+(rke2|k3s|k0s)/;
/** Any suffix but that of Kubernetes' own prereleases. */
const VENDOR_SUFFIX = /^v?[\d.]+(?:-(?:alpha|beta|rc)[\d.]*)?(.*)$/s;

/** A version's suffix says whose build it is, and is easily left off. */
export function checkSuffix(writer: Writer, from: string | undefined, to: string): void {
  const suffixOf = (version = ''): string => VENDOR_SUFFIX.exec(version)?.[1] ?? '';
  const [old, given] = [suffixOf(from), suffixOf(to)];
  const distribution = DISTRIBUTION.exec(old)?.[1];
  if (distribution !== undefined && distribution !== DISTRIBUTION.exec(given)?.[1]) {
    const example = `${to.slice(0, to.length - given.length)}${old}`;
    const message = `${from ?? ''} is a release of ${distribution}, and ${to} is not. Name one such as ${example}.`;
    throw reject('INVALID', message, 'version');
  }
  if (old !== '' && given === '')
    writer.warn('OTHER', `${to} lacks the suffix ${old} that ${from ?? ''} has.`);
}
