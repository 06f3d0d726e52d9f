import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import semver from 'semver';
import { quote } from '../../base/errors.js';
import { plural } from '../../model/findings.js';
import type { Client } from '../client/client.js';
import { pathOf } from '../client/lookup.js';
import { withClient } from '../client/open.js';
import { CommandError } from '../errors.js';
import { formatTable } from '../output/table.js';
import { print, printableLine, warn } from '../terminal.js';
import type { Ending, UpgradeFlags } from '../upgrade.js';
import { makePlan, type Step, wavesOf } from './plan.js';
import { type Namer, runWaves, type Standing } from './waves.js';

export async function runUpgrade(flags: UpgradeFlags, command: Command): Promise<Ending> {
  if (!semver.valid(flags.to) || !/^v?\d\S*$/.test(flags.to))
    throw new CommandError(`--to must be a Kubernetes version such as v1.34.1, not ${quote(flags.to)}.`);
  return withClient(command, (client) => upgrade(client, flags));
}

async function upgrade(client: Client, flags: UpgradeFlags): Promise<Ending> {
  const { steps, gaps } = await makePlan(client, flags);
  gaps.forEach(warn);
  if (steps.length === 0)
    throw new CommandError(`No cluster that you may see matches ${quote(flags.selector)}.`);
  const waves = wavesOf(steps, flags.waveSize);
  const nameOf = namerFor(steps);
  await print(formatPlan(steps, waves, nameOf, flags.to).join('\n'));

  const standings = new Map<string, Standing>(
    steps.map(({ cluster, action }) => [
      cluster.id,
      action === 'done' ? 'already upgraded' : action === 'skip' ? 'skipped' : 'not begun',
    ]),
  );
  if (!flags.dryRun) {
    if (waves.length > 0 && !flags.yes)
      await confirm(`Upgrade ${plural(waves.flat().length, 'cluster')} to ${flags.to}?`);
    try {
      await runWaves(client, waves, flags, {
        nameOf,
        record: ({ id }, standing) => void standings.set(id, standing),
      });
    } finally {
      // Earlier waves have changed clusters even if a later one cannot begin.
      await print(`\n${formatSummary(steps, standings, nameOf).join('\n')}`);
    }
  }
  const seen = new Set(standings.values());
  return seen.has('failed') ? 'failed' : seen.has('skipped') || gaps.length > 0 ? 'skipped' : 'done';
}

/** NAMESPACE/NAME, or the id where two clusters share that. */
function namerFor(steps: readonly Step[]): Namer {
  const counts = new Map<string, number>();
  for (const { cluster } of steps) counts.set(pathOf(cluster), (counts.get(pathOf(cluster)) ?? 0) + 1);
  return (cluster) => (counts.get(pathOf(cluster)) === 1 ? pathOf(cluster) : cluster.id);
}

function formatPlan(
  steps: readonly Step[],
  waves: readonly Step[][],
  nameOf: Namer,
  version: string,
): string[] {
  const having = (wanted: Step['action']): Step[] => steps.filter(({ action }) => action === wanted);
  const sections: [string, readonly Step[]][] = [
    ...waves.map((wave, n): [string, Step[]] => [
      `Wave ${n + 1}${wave[0]?.action === 'resume' ? ', already under way' : ''}`,
      wave,
    ]),
    ['Already upgraded', having('done')],
    ['Skipped', having('skip')],
  ];
  const rows = sections.flatMap(([heading, members]) =>
    members.flatMap(({ cluster, from, notes: [first = '', ...rest] }, position) => [
      [position === 0 ? heading : '', nameOf(cluster), from, first],
      ...rest.map((note) => ['', '', '', note]),
    ]),
  );
  return [printableLine(`The plan for ${version}:`), '', ...formatTable(rows)];
}

function formatSummary(
  steps: readonly Step[],
  standings: ReadonlyMap<string, Standing>,
  nameOf: Namer,
): string[] {
  const order: Standing[] = [
    'upgraded',
    'already upgraded',
    'failed',
    'still upgrading',
    'not begun',
    'skipped',
  ];
  const lines = order.flatMap((standing) => {
    const names = steps
      .filter(({ cluster }) => standings.get(cluster.id) === standing)
      .map(({ cluster }) => nameOf(cluster));
    return names.length > 0 ? `${names.length} ${standing}: ${names.join(', ')}` : [];
  });
  const stopped = [...standings.values()].includes('failed');
  return [...lines, ...(stopped ? ['Mend what failed, then run the same command to carry on.'] : [])].map(
    printableLine,
  );
}

/** @throws CommandError unless the answer is yes */
async function confirm(question: string): Promise<void> {
  process.stderr.write(`\n${printableLine(question)} [y/N] `);
  let answer: string | undefined;
  const lines = createInterface({ input: process.stdin, terminal: false });
  for await (answer of lines) break;
  // An open pipe would keep the process from ending.
  process.stdin.destroy();
  if (answer === undefined || !process.stdin.isTTY) process.stderr.write('\n');
  if (answer === undefined)
    throw new CommandError('Nothing was changed. Give --yes to go ahead without a question.');
  if (!/^y(es)?$/i.test(answer.trim())) throw new CommandError('Nothing was changed.');
}
