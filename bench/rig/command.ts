import { spawnSync } from 'node:child_process';
import { now } from './timing.js';

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
  readonly cpuMs: number;
  readonly peakRss: number;
}

const REPORT_USAGE = `data:text/javascript,
  process.on('exit', () => process.getBuiltinModule('fs').writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs Node to its end. The times are those of the whole process. */
export function runNode(args: readonly string[]): Run {
  const startedAt = now();
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, ...args],
    {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const ms = now() - startedAt;
  if (!output[3]) throw new Error(`node ${args.join(' ')} did not end by itself:\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]) as NodeJS.ResourceUsage;
  return { status, stdout, stderr, ms, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakRss: maxRSS * 1024 };
}
