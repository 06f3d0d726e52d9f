/** What a file's name says that it holds. `packed` may hold objects, in a format that is not read. */
export function formatOf(name: string): 'text' | 'archive' | 'packed' | undefined {
  if (/\.(ya?ml|json)$/i.test(name)) return 'text';
  if (/\.(tar\.gz|tgz|tar)$/i.test(name)) return 'archive';
  return /\.(zip|7z|txz|tbz2?|(tar|ya?ml|json)\.(gz|xz|bz2|zst))$/i.test(name) ? 'packed' : undefined;
}

/** Hidden entries are .git, editors' backups and the ._ twins that macOS puts in archives. */
export function isHidden(name: string): boolean {
  return name.startsWith('.') && name !== '..';
}

/** The type of a bundle's index. */
export const BUNDLE_TYPE = { apiVersion: 'fleetgraph.io/v1', kind: 'Bundle' } as const;
