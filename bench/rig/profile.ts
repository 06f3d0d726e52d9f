import { mkdirSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { fromRoot } from './child.js';
import { figure, row } from './report.js';

const SHOWN = 15;

/** Writes the profile for a viewer, and prints the functions with the most time of their own. */
export function saveProfile(name: string, profile: Profiler.Profile): void {
  const file = `bench/profiles/${name.replace(/\W+/g, '-')}.cpuprofile`;
  mkdirSync(fromRoot('bench/profiles'), { recursive: true });
  writeFileSync(fromRoot(file), JSON.stringify(profile));

  const places = new Map(
    profile.nodes.map(({ id, callFrame: { functionName, url, lineNumber } }) => [
      id,
      `${functionName || '(anonymous)'} ${url && `${url.replace(/.*\/(dist|node_modules)\//, '')}:${lineNumber + 1}`}`,
    ]),
  );
  const own = new Map<string, number>();
  for (const [position, id] of (profile.samples ?? []).entries()) {
    const place = places.get(id) ?? '';
    own.set(place, (own.get(place) ?? 0) + (profile.timeDeltas?.[position] ?? 0) / 1000);
  }
  const busy = [...own].filter(([place]) => !place.startsWith('(idle)')).sort(([, a], [, b]) => b - a);
  row(file, `${figure(busy.reduce((sum, [, ms]) => sum + ms, 0))} ms busy`);
  for (const [place, ms] of busy.slice(0, SHOWN)) console.log(`    ${figure(ms).padStart(7)} ms  ${place}`);
}
