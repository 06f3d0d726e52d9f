import { onAbort } from '../../kube/signals.js';
import { errorsOf } from '../client/answers.js';
import type { Client } from '../client/client.js';
import { follow } from '../client/follow.js';
import type { NamedCluster } from '../client/lookup.js';
import { formatDuration } from '../durations.js';
import { CommandError } from '../errors.js';
import {
  type RolloutFragment as Rollout,
  StartUpgradeDocument,
  WatchRolloutDocument,
} from '../generated/operations.js';
import { progressOf } from '../progress.js';
import { rootCauseLines } from '../report.js';
import type { UpgradeFlags } from '../upgrade.js';
import { haltingProblemOf, isUpgraded, type Step, wants } from './plan.js';

export type Outcome =
  | { readonly state: 'done' }
  /** The wave was stopped while the cluster's controllers were still at work. */
  | { readonly state: 'unfinished' }
  | { readonly state: 'failed'; readonly why: string; readonly details?: readonly string[] };

/** Objects that change together reach the gateway apart, and can look broken in between. */
const CONFIRM_MS = 5000;

const failed = (why: string, rollout?: Rollout): Outcome => ({
  state: 'failed',
  why,
  details: rootCauseLines(rollout?.problems ?? []),
});

/** Gives one cluster the version, unless it has it, and follows it to the end. `stopped` abandons only the wait. */
export async function rollOut(
  client: Client,
  { cluster, action }: Step,
  flags: UpgradeFlags,
  stopped: AbortSignal,
  onProgress: (text: string) => void,
): Promise<Outcome> {
  try {
    if (action === 'resume')
      return await awaitUpgrade(client, cluster, undefined, flags, stopped, onProgress);
    const variables = { id: cluster.id, version: flags.to, dryRun: false };
    const answer = await client.execute(StartUpgradeDocument, variables, { writes: true });
    const payload = answer.data?.upgradeCluster;
    if (!payload) return failed(errorsOf(answer).join(' '));
    if (payload.userErrors.length > 0)
      return failed(`It was refused. ${payload.userErrors.map(({ message }) => message).join(' ')}`);
    return await awaitUpgrade(client, cluster, payload.writeToken, flags, stopped, onProgress);
  } catch (error) {
    if (error instanceof CommandError) return failed(error.message);
    throw error;
  }
}

async function awaitUpgrade(
  client: Client,
  { id, uid }: NamedCluster,
  afterWrite: string | null | undefined,
  { to, timeout }: UpgradeFlags,
  stopped: AbortSignal,
  onProgress: (text: string) => void,
): Promise<Outcome> {
  const over = new AbortController();
  let outcome: Outcome = { state: 'unfinished' };
  let last: Rollout | undefined;
  let progress = 'there was no answer';
  const giveUp = (why: string): void => {
    outcome = failed(`${why}: ${progress}.`, last);
    over.abort();
  };
  const stopListening = onAbort(stopped, () => over.abort());
  const deadline = setTimeout(giveUp, timeout, `It is not settled after ${formatDuration(timeout)}`);
  let confirming: NodeJS.Timeout | undefined;
  try {
    const options = { afterWrite, signal: over.signal };
    for await (const answer of follow(client, WatchRolloutDocument, { id, planning: false }, options)) {
      const { cluster, clusterRef } = answer.data?.live ?? {};
      if (clusterRef && cluster?.uid !== uid)
        return failed(
          clusterRef.state === 'FORBIDDEN' ? 'You may no longer watch it.' : 'It has been deleted.',
        );
      if (cluster && isUpgraded(cluster, to)) return { state: 'done' };
      if (cluster?.desiredVersion && !wants(cluster, to))
        return failed(`Something else has set its version to ${cluster.desiredVersion}.`);
      if (cluster?.settled) return failed(`It has settled, but not all of its node pools run ${to}.`);

      last = cluster ?? last;
      onProgress((progress = cluster ? progressOf(cluster) : errorsOf(answer).join(' ').replace(/\.$/, '')));
      if (cluster && haltingProblemOf(cluster))
        confirming ??= setTimeout(giveUp, CONFIRM_MS, 'It is not getting on');
      else {
        clearTimeout(confirming);
        confirming = undefined;
      }
    }
    return outcome;
  } finally {
    stopListening();
    clearTimeout(deadline);
    clearTimeout(confirming);
  }
}
