import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fromRoot } from '../rig/child.js';
import type { Fleet } from './fleet.js';
import type { Layout } from './objects.js';

function fileOf({ clusters, perNamespace }: Layout): string {
  return fromRoot(`node_modules/.cache/fleetgraph-bench/${clusters}-${perNamespace}.json`);
}

/** Offers a fleet to other runs for as long as this process lives. */
export function hold(fleet: Fleet): void {
  const file = fileOf(fleet);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(fleet), { mode: 0o600 });
  process.once('exit', () => rmSync(file, { force: true }));
}

export function findHeld(layout: Layout): Fleet | undefined {
  if (!existsSync(fileOf(layout))) return undefined;
  const fleet = JSON.parse(readFileSync(fileOf(layout), 'utf8')) as Fleet;
  // A control plane's folder goes with it, even if its owner was killed.
  return existsSync(fleet.kubeconfig) ? fleet : undefined;
}
