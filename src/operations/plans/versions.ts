import semver from 'semver';
import { quote } from '../../base/errors.js';
import { parseVersion, versionKey } from '../../families/versions.js';
import { type Faults, refuse } from '../user-errors.js';

export function checkVersionText(faults: Faults, version: string): void {
  if (parseVersion(version) && semver.valid(version) && version === version.trim()) return;
  faults.add('version', `${quote(version)} is not a Kubernetes version such as v1.33.5.`);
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

/** Kubernetes goes forward only. Of one release, so do its builds: rc.1 to rc.2, or rke2r1 to rke2r2. */
export function refuseDowngrade(from: string | undefined, to: string): void {
  if (from === undefined) return;
  const build = (version: string): string => version.split('+')[1] ?? '';
  const order = semver.valid(from) ? semver.compare(to, from) : isOlder(to, from) ? -1 : 1;
  const olderBuild = build(to) !== '' && build(to).localeCompare(build(from), 'en', { numeric: true }) < 0;
  if (order > 0 || (order === 0 && !olderBuild)) return;
  throw refuse('INVALID', `${to} is older than ${from}, and Kubernetes cannot be downgraded.`, 'version');
}

export function skipsMinor(from: string | undefined, to: string): boolean {
  const [a, b] = [parseVersion(from), parseVersion(to)];
  return a !== undefined && b !== undefined && (b.major !== a.major || b.minor > a.minor + 1);
}

export function checkUpgrade(from: string | undefined, to: string): void {
  refuseDowngrade(from, to);
  if (!skipsMinor(from, to)) return;
  throw refuse(
    'INVALID',
    `From ${from ?? ''}, ${to} skips a minor version. Upgrade one at a time.`,
    'version',
  );
}
