import { isPresent } from '../base/collections.js';

export interface Version {
  readonly major: number;
  readonly minor: number;
  readonly patch: number;
}

/** Reads v1.27.10+rke2r1 and 1.30.2-eks-1552ad0 alike, and ignores what follows the numbers. */
export function parseVersion(text: string | undefined): Version | undefined {
  const match = /^v?(\d{1,6})\.(\d{1,6})(?:\.(\d{1,6}))?(?:$|[-+])/.exec(text ?? '');
  return match
    ? { major: Number(match[1]), minor: Number(match[2]), patch: Number(match[3] ?? 0) }
    : undefined;
}

/** Text that sorts as the version does. */
export function versionKey(text: string | undefined): string | undefined {
  const version = parseVersion(text);
  if (!version) return undefined;
  return [version.major, version.minor, version.patch].map((part) => String(part).padStart(6, '0')).join('');
}

/** During an upgrade, a group of nodes runs the lowest of its versions. */
export function lowestVersion(versions: readonly (string | undefined)[]): string | undefined {
  let lowest: { version: string; key: string } | undefined;
  for (const version of new Set(versions.filter(isPresent))) {
    const key = versionKey(version) ?? '~';
    if (!lowest || key < lowest.key) lowest = { version, key };
  }
  return lowest?.version;
}
