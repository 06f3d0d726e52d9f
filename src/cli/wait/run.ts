import type { Command } from 'commander';
import { abortable, within } from '../../kube/signals.js';
import type { Client } from '../client/client.js';
import { follow } from '../client/follow.js';
import { lookUpCluster, type NamedCluster, notFound, parseClusterName, titleOf } from '../client/lookup.js';
import { withClient } from '../client/open.js';
import { sourcesOf } from '../client/sources.js';
import { formatDuration } from '../durations.js';
import { CommandError } from '../errors.js';
import {
  ClusterProgressDocument,
  WatchGoalDocument,
  WatchProgressDocument,
} from '../generated/operations.js';
import { Screen } from '../output/screen.js';
import { progressOf } from '../progress.js';
import { rootCauseLines } from '../report.js';
import { complain, print, printableLine } from '../terminal.js';
import type { WaitFlags } from '../wait.js';
import { judgeAbsence } from './absence.js';
import { afterWriting } from './after-writing.js';
import { judge, unknown, type Verdict } from './verdict.js';

/** However short the timeout, the first answer is given this long. */
const FIRST_ANSWER_MS = 30_000;
const REPORT_MS = 5000;
const NO_ANSWER = unknown('There was no answer in time.', true);

export async function runWait(name: string, flags: WaitFlags, command: Command): Promise<Verdict['state']> {
  const wanted = parseClusterName(name, flags.namespace);
  const deadline = AbortSignal.timeout(flags.timeout);
  const patience = AbortSignal.timeout(Math.max(flags.timeout, FIRST_ANSWER_MS));

  async function conclude(subject: string, verdict: Verdict): Promise<Verdict['state']> {
    if (verdict.state === 'unknown')
      complain(`Cannot tell whether ${subject} is ${flags.for}. ${verdict.why}`);
    else await print(printableLine(`${subject} is ${flags.for}.`));
    return verdict.state;
  }

  async function wait(client: Client): Promise<Verdict['state']> {
    const reader = afterWriting(client, flags.afterWrite, patience);
    const looking = Promise.all([lookUpCluster(reader, wanted), sourcesOf(client)]);
    const [{ cluster, warnings }, sources] = await abortable(looking, patience);
    if (!cluster && flags.for !== 'deleted') throw notFound(wanted, warnings);
    if (!cluster)
      return conclude(`Cluster ${name}`, await abortable(judgeAbsence(reader, wanted, sources), patience));

    const isSaved = sources.some(({ name: source, readOnly }) => readOnly && source === cluster.source);
    const verdict = await watch(client, cluster, flags, isSaved ? AbortSignal.abort() : deadline, patience);
    if (verdict.state !== 'pending') return conclude(titleOf(cluster), verdict);
    const when = isSaved ? 'in the saved objects' : `after ${formatDuration(flags.timeout)}`;
    await reportTimeout(client, cluster, `${titleOf(cluster)} is not ${flags.for} ${when}`);
    return verdict.state;
  }

  try {
    return await withClient(command, wait, patience);
  } catch (error) {
    if (error !== patience.reason) throw error;
    return conclude(`Cluster ${name}`, NO_ANSWER);
  }
}

/** The first verdict that ends the wait, or else the last before the deadline. */
async function watch(
  client: Client,
  cluster: NamedCluster,
  flags: WaitFlags,
  deadline: AbortSignal,
  patience: AbortSignal,
): Promise<Verdict> {
  const { id, uid } = cluster;
  const over = new AbortController();
  const { signal } = over;
  let verdict = NO_ANSWER;
  deadline.addEventListener('abort', () => verdict !== NO_ANSWER && over.abort());
  patience.addEventListener('abort', () => over.abort());

  const showing = showProgress(client, cluster, `Waiting for ${titleOf(cluster)} to be ${flags.for}`, signal);
  try {
    const variables = { id, ready: flags.for === 'ready', settled: flags.for === 'settled' };
    for await (const answer of follow(client, WatchGoalDocument, variables, {
      signal,
      afterWrite: flags.afterWrite,
    })) {
      verdict = judge(flags.for, answer, uid);
      if (deadline.aborted || (verdict.state === 'unknown' ? verdict.final : verdict.state === 'holds'))
        break;
    }
    return verdict;
  } finally {
    over.abort();
    await showing;
  }
}

async function showProgress(
  client: Client,
  { id }: NamedCluster,
  title: string,
  signal: AbortSignal,
): Promise<void> {
  const screen = Screen.on(process.stderr);
  if (!screen) return;
  const startedAt = performance.now();
  let details: string[] = [];
  const draw = (): void =>
    screen.show(
      [`${title} (${formatDuration(performance.now() - startedAt)})`, ...details].map(printableLine),
    );
  const timer = setInterval(draw, 1000);
  try {
    for await (const { data, errors } of follow(client, WatchProgressDocument, { id }, { signal })) {
      const cluster = data?.live.cluster;
      details = cluster
        ? [`  ${progressOf(cluster)}`, ...rootCauseLines(cluster.problems ?? [], 1)]
        : [`  ${errors?.[0]?.message ?? ''}`];
      draw();
    }
  } catch (error) {
    // The wait has a subscription of its own, and does not depend on this one.
    if (!(error instanceof CommandError)) throw error;
  } finally {
    clearInterval(timer);
    screen.clear();
  }
}

/** The timeout stands even if the problems cannot be had. */
async function reportTimeout(client: Client, { id }: NamedCluster, what: string): Promise<void> {
  const cluster = await within(REPORT_MS, new AbortController().signal, (signal) =>
    abortable(client.execute(ClusterProgressDocument, { id }), signal),
  ).then(
    ({ data }) => data?.cluster,
    () => undefined,
  );
  complain(cluster ? `${what}: ${progressOf(cluster)}.` : `${what}.`);
  for (const line of rootCauseLines(cluster?.problems ?? []))
    process.stderr.write(`${printableLine(line)}\n`);
}
