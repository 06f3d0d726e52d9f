import type { Client } from '../client/client.js';
import type { NamedCluster } from '../client/lookup.js';
import { formatDuration } from '../durations.js';
import { Screen } from '../output/screen.js';
import { printableLine } from '../terminal.js';
import type { UpgradeFlags } from '../upgrade.js';
import { reassess, type Step } from './plan.js';
import { rollOut } from './rollout.js';

export type Standing =
  | 'upgraded'
  | 'already upgraded'
  | 'failed'
  | 'still upgrading'
  | 'not begun'
  | 'skipped';
export type Namer = (cluster: NamedCluster) => string;

interface Ledger {
  readonly nameOf: Namer;
  record(cluster: NamedCluster, standing: Standing): void;
}

/** Runs one wave after another, up to the first failure. */
export async function runWaves(
  client: Client,
  waves: readonly Step[][],
  flags: UpgradeFlags,
  ledger: Ledger,
): Promise<void> {
  const { nameOf } = ledger;
  const screen = Screen.on(process.stderr);
  const progress = new Map<string, string>();
  const draw = (): void =>
    screen?.show([...progress].map(([name, text]) => printableLine(`  ${name}: ${text}`)));
  const log = (...lines: string[]): void => {
    screen?.clear();
    process.stdout.write(`${lines.map(printableLine).join('\n')}\n`);
    draw();
  };
  const stopping = new AbortController();

  async function carryOut(step: Step): Promise<void> {
    const { cluster, action, notes } = step;
    const name = nameOf(cluster);
    if (action === 'skip' || action === 'done') {
      ledger.record(cluster, action === 'skip' ? 'skipped' : 'already upgraded');
      log(action === 'skip' ? `  ${name} is skipped. ${notes.join(' ')}` : `  ${name} is already upgraded.`);
      return;
    }
    const startedAt = performance.now();
    const outcome = await rollOut(client, step, flags, stopping.signal, (text) => {
      if (progress.get(name) === text) return;
      progress.set(name, text);
      if (screen) draw();
      else log(`  ${name}: ${text}`);
    });
    progress.delete(name);
    if (outcome.state === 'done') {
      ledger.record(cluster, 'upgraded');
      log(`  ${name} is upgraded, after ${formatDuration(performance.now() - startedAt)}.`);
    } else if (outcome.state === 'failed') {
      stopping.abort();
      ledger.record(cluster, 'failed');
      log(`  ${name} has failed. ${outcome.why}`, ...(outcome.details ?? []).map((line) => `  ${line}`));
    } else ledger.record(cluster, 'still upgrading');
  }

  try {
    for (const [position, wave] of waves.entries()) {
      log(
        '',
        `Wave ${position + 1} of ${waves.length}: ${wave.map(({ cluster }) => nameOf(cluster)).join(', ')}`,
      );
      const steps = await Promise.all(
        wave.map(async (step) => (step.action === 'resume' ? step : reassess(client, step, flags))),
      );
      await Promise.all(steps.map(carryOut));
      if (stopping.signal.aborted) return;
    }
  } finally {
    stopping.abort();
    screen?.clear();
  }
}
