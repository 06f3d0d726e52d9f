import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';

/** A control plane's folder if it exists, and the processes that name it: all of its own do. */
export function leftovers(folder: string): string[] {
  const commands = execFileSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' }).split('\n');
  return [
    ...commands.filter((command) => command.includes(basename(folder))),
    ...(existsSync(folder) ? [folder] : []),
  ];
}
