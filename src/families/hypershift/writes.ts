import type { KubeObject } from '../../kube/objects.js';
import { describe } from '../../store/ids.js';
import { checkUnsupported } from '../../writes/checks.js';
import type { Expectations } from '../../writes/expectations.js';
import { interpret } from '../../writes/guards.js';
import { type PatchStep, removing, setting } from '../../writes/json-patch.js';
import type { ScaleNodePoolInput, UpdateNodePoolInput } from '../../writes/planners/node-pools.js';
import type { PoolTarget } from '../../writes/planners/pool-target.js';
import { update } from '../../writes/update.js';
import { Faults, reject } from '../../writes/user-errors.js';
import type { Writer } from '../../writes/writer.js';
import { HostedNodePool, isPaused } from './models.js';

// A pool has one of these, never both.
const REPLICAS = ['spec', 'replicas'];
const AUTOSCALING = ['spec', 'autoScaling'];

export function scaleHostedPool(
  writer: Writer,
  target: PoolTarget,
  input: ScaleNodePoolInput,
): Promise<void> {
  return editPool(writer, target, input, 'replicas', (object, { autoscaled }) => {
    if (autoscaled)
      throw reject('CONFLICT', "An autoscaler decides this pool's size. Change its bounds instead.", 'id');
    return setting(object, REPLICAS, input.replicas);
  });
}

export async function updateHostedPool(
  writer: Writer,
  target: PoolTarget,
  input: UpdateNodePoolInput,
): Promise<void> {
  const { autoscaling, removeAutoscaling } = input;
  const faults = new Faults();
  checkUnsupported(faults, 'A HyperShift pool', input, [
    'setVariables',
    'removeVariables',
    'setLabels',
    'removeLabels',
    'machineSize',
    'machineTemplate',
  ]);
  faults.raise();
  await editPool(writer, target, input, 'autoscaling', (object, pool) => {
    if (autoscaling) return [...removing(object, REPLICAS), ...setting(object, AUTOSCALING, autoscaling)];
    if (!removeAutoscaling || !pool.autoscaled) return [];
    const size = Math.max(pool.nodeCount.current ?? 0, pool.autoscaling?.min ?? 0);
    return [...removing(object, AUTOSCALING), ...setting(object, REPLICAS, size)];
  });
}

/** `field` is the input to blame for what the API server refuses. */
async function editPool(
  writer: Writer,
  { location }: PoolTarget,
  expected: Expectations,
  field: string,
  stepsFor: (object: KubeObject, pool: HostedNodePool) => PatchStep[],
): Promise<void> {
  const read = (object: KubeObject): HostedNodePool =>
    interpret(writer.fleet, HostedNodePool, location, object);
  const stored = await update(writer, {
    location,
    expected,
    origins: { '': field },
    edit(object) {
      const pool = read(object);
      if (pool.deleting) throw reject('CONFLICT', 'The pool is being deleted.', 'id');
      return stepsFor(object, pool);
    },
  });
  if (isPaused(read(stored)))
    writer.warn('WILL_STALL', `${describe(location)} is paused, so it changes only once that ends.`);
}
