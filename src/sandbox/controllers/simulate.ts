import type { KubeObject } from '../../kube/objects.js';
import { timestamp, uuidFrom } from '../manifests.js';
import { RECONCILERS, round } from './reconcilers.js';
import { isTerminating, type World } from './world.js';
import { outcome, type Write } from './writes.js';

const MAX_ROUNDS = 500;

/** Does to a world what an API server would, with uids that are the same each time. Returns whether it changed. */
export function applyInMemory(write: Write, world: World): boolean {
  const next = outcome(write, world);
  if (!next) return false;
  const stamped = { ...next, metadata: { ...next.metadata, ...stampsFor(write, world.now) } };
  if (isTerminating(stamped) && !stamped.metadata.finalizers?.length) world.delete(stamped);
  else world.set(stamped);
  return true;
}

function stampsFor({ verb, object }: Write, now: Date): Partial<KubeObject['metadata']> {
  if (verb === 'remove') return { deletionTimestamp: timestamp(now) };
  if (verb !== 'create') return {};
  const { name, namespace } = object.metadata;
  const uid = uuidFrom([object.apiVersion, object.kind, namespace, name].join('/'));
  // The generation stays 1, which is what it will be when the finished object is seeded.
  return { uid, generation: 1, creationTimestamp: timestamp(now) };
}

/** Runs the controllers with no API server, until they have nothing left to do. */
export function settle(world: World, afterWrite?: () => void): void {
  for (let rounds = 0, changed = true; changed; rounds++) {
    if (rounds === MAX_ROUNDS)
      throw new Error(`The controllers were still writing after ${MAX_ROUNDS} rounds`);
    changed = false;
    for (const writes of round(world, RECONCILERS)) {
      for (const write of writes) {
        if (!applyInMemory(write, world)) continue;
        changed = true;
        afterWrite?.();
      }
    }
  }
}
