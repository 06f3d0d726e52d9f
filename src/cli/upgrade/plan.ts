import pLimit from 'p-limit';
import { compareVersions, isOlder, withV } from '../../writes/versions.js';
import { errorsOf, everything, warningsOf } from '../client/answers.js';
import type { Answer, Client } from '../client/client.js';
import { follow } from '../client/follow.js';
import { gapsOf, isAboutKind } from '../client/gaps.js';
import type { NamedCluster } from '../client/lookup.js';
import { sourcesOf, unreadSources } from '../client/sources.js';
import { CommandError } from '../errors.js';
import {
  ClustersByNameDocument,
  type ProblemCode,
  type RolloutFragment as Rollout,
  StartUpgradeDocument,
  type WarningCode,
  WatchRolloutDocument,
  type WatchRolloutSubscription,
} from '../generated/operations.js';
import { progressOf } from '../progress.js';
import type { UpgradeFlags } from '../upgrade.js';
import { CANNOT_TELL } from '../wait/verdict.js';

/** What is to be done with one cluster. It follows from the fleet alone, so a second run needs nothing of the first. */
export interface Step {
  readonly cluster: NamedCluster;
  /** `resume` is for a cluster that has been given the version, and has yet to settle on it. */
  readonly action: 'upgrade' | 'resume' | 'done' | 'skip';
  readonly from: string | null;
  /** Why it is skipped, or what its dry run said. */
  readonly notes: readonly string[];
}

export interface Plan {
  readonly steps: Step[];
  /** Sentences about the kinds of cluster that could not be listed. */
  readonly gaps: string[];
}

/** After any of these the cluster would not come to run the version throughout. */
const OBSTACLES = new Set<WarningCode>([
  'POOLS_LEFT_BEHIND',
  'IMAGE_UNCHANGED',
  'ADDRESSES_SHORT',
  'WILL_STALL',
]);
const HALTING = new Set<ProblemCode>([
  'NOT_READY',
  'CHANGE_STALLED',
  'FAILURE_REPORTED',
  'DELETION_STUCK',
  'REMEDIATION_BLOCKED',
]);
const AT_ONCE = 8;
const PATIENCE_MS = 60_000;

/** @throws CommandError if it cannot be known which clusters the selector matches */
export async function makePlan(client: Client, flags: UpgradeFlags): Promise<Plan> {
  const filter = { labelSelector: flags.selector, namespaces: flags.namespace };
  const [{ nodes, errors, warnings }, sources] = await Promise.all([
    everything(client, ClustersByNameDocument, { filter }, (data) => data.clusters),
    sourcesOf(client),
  ]);
  const stale = gapsOf(warnings.filter(({ code }) => code === 'SOURCE_STALE'));
  const [doubt] = [...unreadSources(sources), ...errors, ...stale];
  if (doubt !== undefined) throw new CommandError(doubt);
  return {
    steps: await pLimit(AT_ONCE).map(nodes, (cluster) => assess(client, cluster, flags.to)),
    gaps: gapsOf(warnings.filter(isAboutKind)),
  };
}

/** A later wave begins hours after the plan was made, so each of its clusters is looked at again. */
export async function reassess(client: Client, step: Step, flags: UpgradeFlags): Promise<Step> {
  const { id, uid, name, source } = step.cluster;
  const fresh = await assess(client, step.cluster, flags.to);
  if (fresh.action !== 'upgrade') return fresh;
  const filter = { labelSelector: flags.selector, name, source };
  const { nodes, errors } = await everything(
    client,
    ClustersByNameDocument,
    { filter },
    (data) => data.clusters,
  );
  if (errors.length > 0) throw new CommandError(errors.join(' '));
  if (nodes.some((match) => match.id === id && match.uid === uid)) return fresh;
  return {
    ...fresh,
    action: 'skip',
    notes: ['The selector no longer matches the cluster that was planned.'],
  };
}

export function wants({ desiredVersion }: Rollout, version: string): boolean {
  return desiredVersion !== null && withV(desiredVersion) === withV(version);
}

/** `settled` alone is also true of a cluster whose workers were left on the old version. */
export function isUpgraded(rollout: Rollout, version: string): boolean {
  const { settled, nodePools } = rollout;
  if (settled !== true || !nodePools || !wants(rollout, version)) return false;
  return ![rollout, ...nodePools].some(
    (part) => isOlder(part.version ?? undefined, version) || isBehind(part.desiredVersion, version),
  );
}

/** Builds of one release count too, such as rke2r1 and rke2r2. Only a spec is sure to spell those as --to does. */
function isBehind(desiredVersion: string | null, version: string): boolean {
  return desiredVersion !== null && compareVersions(desiredVersion, version) < 0;
}

/** An error that says that waiting is not expected to finish a change. An expired certificate, say, does not. */
export function haltingProblemOf({
  problems,
}: Rollout): NonNullable<Rollout['problems']>[number] | undefined {
  return problems?.find(({ severity, code }) => severity === 'ERROR' && HALTING.has(code));
}

async function assess(client: Client, cluster: NamedCluster, version: string): Promise<Step> {
  const answer = await observe(client, cluster);
  const { cluster: rollout, clusterRef } = answer.data?.live ?? {};
  const step = (action: Step['action'], ...notes: string[]): Step => ({
    cluster,
    action,
    from: rollout?.version ?? rollout?.desiredVersion ?? null,
    notes,
  });
  if (!rollout)
    return step('skip', clusterRef?.state === 'MISSING' ? 'It is gone.' : 'You may not get and watch it.');
  if (isUpgraded(rollout, version)) return step('done');
  if (rollout.phase === 'DELETING') return step('skip', 'It is being deleted.');
  if (rollout.paused) return step('skip', 'It is paused.');
  if (rollout.settled === null) return step('skip', `It cannot be watched. ${CANNOT_TELL}`);

  const apart = (rollout.nodePools ?? []).filter(
    ({ actions, desiredVersion }) =>
      actions?.some(({ mutation }) => mutation === 'upgradeNodePool') &&
      (desiredVersion === null || isBehind(desiredVersion, version)),
  );
  if (apart.length > 0) {
    const names = apart.map(({ name }) => name).join(', ');
    return step('skip', `No topology manages ${names}, which would be left behind. Use upgradeNodePool.`);
  }
  // One that has begun is never passed over for being unwell: that would be to carry on after a failure.
  if (wants(rollout, version)) return step('resume', progressOf(rollout));

  const dryRun = await client.execute(StartUpgradeDocument, { id: cluster.id, version, dryRun: true });
  const payload = dryRun.data?.upgradeCluster;
  if (!payload) throw new CommandError(`The dry run for ${cluster.id} failed. ${errorsOf(dryRun).join(' ')}`);
  const { userErrors, warningDetails, writes } = payload;
  const obstacles = [...userErrors, ...warningDetails.filter(({ code }) => OBSTACLES.has(code))];
  if (obstacles.length > 0) return step('skip', ...obstacles.map(({ message }) => message));
  if (!rollout.settled) {
    const cause = rollout.problems?.find((problem) => !problem.cause);
    return step('skip', `It is not settled: ${progressOf(rollout)}.`, ...(cause ? [cause.message] : []));
  }
  const halting = haltingProblemOf(rollout);
  if (halting) return step('skip', `It has an error that would stop the run. ${halting.message}`);
  // With no topology, only the control plane's object is written.
  if (!writes.some(({ resourceId }) => resourceId === cluster.id))
    return step('skip', 'It has no topology. Use upgradeCluster, and then upgradeNodePool.');
  return step(
    'upgrade',
    `The dry run passed, and would update ${writes.map(({ kind, name }) => `${kind}/${name}`).join(', ')}.`,
    ...warningDetails.map(({ message }) => `Warning: ${message}`),
  );
}

/**
 * The cluster as a subscription shows it, which takes more rights than a query. It waits out a short outage,
 * during which a cluster that has failed could pass for one to skip.
 */
async function observe(client: Client, { id }: NamedCluster): Promise<Answer<WatchRolloutSubscription>> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let doubts = ['There was no answer in time.'];
  for await (const answer of follow(client, WatchRolloutDocument, { id, planning: true }, { signal })) {
    const { cluster, clusterRef } = answer.data?.live ?? {};
    const stale = gapsOf(warningsOf(answer).filter(({ code }) => code === 'SOURCE_STALE'));
    if (clusterRef && (cluster?.settled != null || stale.length === 0)) return answer;
    doubts = [...errorsOf(answer), ...stale];
  }
  throw new CommandError(`The state of ${id} cannot be known. ${doubts.join(' ')}`);
}

/** Those that an earlier run began come first, and by themselves, since one of them may be what stopped it. */
export function wavesOf(steps: readonly Step[], size: number): Step[][] {
  const begun = steps.filter(({ action }) => action === 'resume');
  const fresh = steps.filter(({ action }) => action === 'upgrade');
  const waves = Array.from({ length: Math.ceil(fresh.length / size) }, (_, n) =>
    fresh.slice(n * size, (n + 1) * size),
  );
  return begun.length > 0 ? [begun, ...waves] : waves;
}
