import { setImmediate as breathe } from 'node:timers/promises';
import { flag, text } from '../../../base/json.js';
import { TimeLimit } from '../../../base/time-limit.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Ref } from '../../../store/ids.js';
import { isSame } from '../../../writes/comparison.js';
import { valueAt } from '../../../writes/json-patch.js';
import { listSome } from '../../../writes/warnings.js';
import type { Writer } from '../../../writes/writer.js';
import type { ClusterClass } from '../cluster-class.js';
import { hasExternalPatches, readsAny } from '../patches.js';
import { targetOf } from './classes.js';
import { warnOfUnhealthyMembers } from './control-plane.js';
import { valuesOfPool } from './entries.js';
import { Forecast, strategyOf, type TemplateChange } from './forecast.js';
import { warnOfPreflight } from './preflight.js';

// The warnings for a write that replaces machines.

interface Rollout extends TemplateChange {
  readonly pools: readonly NodePool[];
  /** False where it depends on something that the gateway cannot evaluate. */
  readonly certain: boolean;
}

export async function warnOfRollout(writer: Writer, forecast: Forecast, rollout: Rollout): Promise<void> {
  const pools = rollout.pools.filter(({ nodeCount }) => nodeCount.desired !== 0);
  if (pools.length === 0) return;
  const verb = rollout.certain ? 'replaces' : 'may replace';
  writer.warn('MACHINES_REPLACED', `This ${verb} the machines of: ${listSome(pools, ({ name }) => name)}.`);
  await forecast.rollout(pools, rollout);
  for (const pool of pools) {
    await breathe();
    warnOfHeldRollout(writer, pool);
    warnOfPreflight(writer, pool);
    if (pool.category === 'control-plane')
      await warnOfUnhealthyMembers(writer, pool.clusterRef, 'its rollout');
    for (const { oversight } of writer.registry.families) await oversight?.afterReplace?.(writer, pool);
  }
}

/** For a pool whose own spec keeps it from replacing its machines. */
export function warnOfHeldRollout(writer: Writer, { name, resource, nodeCount }: NodePool): void {
  if (nodeCount.desired === 0) return;
  if (flag(resource?.spec, 'paused'))
    writer.warn('WILL_STALL', `The rollouts of ${name} are paused by its spec.paused.`);
  if (text(strategyOf(resource?.spec), 'type') === 'OnDelete')
    writer.warn(
      'WILL_STALL',
      `By its strategy, ${name} replaces a machine only once that is deleted. Use replaceMachine.`,
    );
}

/** For an edit of a topology. `of` is its class, unless the caller may not read that. */
export async function warnOfEditedVariables(
  writer: Writer,
  cluster: Ref,
  of: ClusterClass | undefined,
  [before, after]: readonly [before: KubeObject | undefined, after: KubeObject],
): Promise<void> {
  const forecast = await Forecast.of(writer, cluster, after);
  const certain = of !== undefined && !hasExternalPatches(of.spec);
  const isAffected = (pool: NodePool): boolean => {
    const [old, now] = [valuesOfPool(of?.spec, before, pool), valuesOfPool(of?.spec, after, pool)];
    const changes = ([name = '', ...within]: readonly string[]): boolean =>
      !isSame(valueAt(old.get(name), within), valueAt(now.get(name), within));
    return certain
      ? readsAny(of.spec, targetOf(pool), changes)
      : [...old.keys(), ...now.keys()].some((name) => changes([name]));
  };
  const managed = forecast.pools.filter(({ inCluster }) => inCluster);
  const affected = await new TimeLimit().run(() => managed.filter(isAffected));
  await warnOfRollout(writer, forecast, {
    pools: affected ?? managed,
    certain: certain && affected !== undefined,
    before,
  });
}
