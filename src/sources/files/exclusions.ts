import { posix, resolve } from 'node:path';
import { Minimatch } from 'minimatch';

/** Whether to leave out a file or a folder, given its path below the one that was named. */
export type Excludes = (below: string) => boolean;

const OPTIONS = { dot: true, nonegate: true, nocomment: true };

/** A glob matches at any depth below the root. It may also spell out the whole path, as messages do. */
export function excluding(globs: readonly string[], root: string): Excludes {
  const matchers = globs.map((given) => {
    const glob = posix.normalize(given).replace(/\/$/, '');
    const anywhere = new Minimatch(`**/${glob}`, OPTIONS);
    // A glob that starts with a wildcard could match the folders above the root, and so everything.
    const whole = glob.startsWith('*') ? undefined : new Minimatch(glob, OPTIONS);
    return (below: string): boolean =>
      anywhere.match(below) ||
      [posix.join(root, below), resolve(root, below)].some((path) => whole?.match(path));
  });
  return (below) => matchers.some((matches) => matches(below));
}
