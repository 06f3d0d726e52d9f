import { fork } from 'node:child_process';
import type { Profiler } from 'node:inspector';
import { availableParallelism } from 'node:os';
import type { Fleet } from '../fleet/fleet.js';
import { call, fromRoot, stop } from './child.js';
import { Client, StatusError } from './http.js';
import { saveProfile } from './profile.js';
import { now, until } from './timing.js';

/** What the chart gives a pod that may use this many cores. */
const POOL_FLAG = `--v8-pool-size=${Math.min(4, Math.max(1, availableParallelism() - 1))}`;

export interface GatewayOptions {
  readonly nodeFlags: readonly string[];
  readonly profile: boolean;
}

export interface Usage extends NodeJS.MemoryUsage {
  readonly peakRss: number;
  readonly cpuMs: number;
}

/** What each command of probe.js gives. */
interface Probe {
  usage: Usage;
  collect: Usage;
  /** In milliseconds, since it was last asked for. */
  longestStall: number;
  startRecording: true;
  recorded: { path: string; at: number }[];
  stopRecording: true;
  startProfile: true;
  stopProfile: Profiler.Profile;
}

export interface Gateway {
  readonly url: string;
  /** From the start of the process to a 200 from /readyz. */
  readonly readyMs: number;
  readonly admin: Client;
  as(user: string): Client;
  /** One command at a time. */
  probe<Command extends keyof Probe>(command: Command): Promise<Probe[Command]>;
  /** Runs the work, under the CPU profiler if that was asked for. */
  profiled<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** The sum of the series that match. */
  metric(series: RegExp): Promise<number>;
  stop(): Promise<void>;
}

/** The built gateway in a process of its own, with token auth and every other option at its default. */
export async function startGateway(fleet: Fleet, { nodeFlags, profile }: GatewayOptions): Promise<Gateway> {
  const startedAt = now();
  const args = ['serve', '--auth=token', '--port=0', `--kubeconfig=${fleet.kubeconfig}`];
  const child = fork(fromRoot('dist/src/cli/main.js'), args, {
    execArgv: [POOL_FLAG, '--expose-gc', '--import', import.meta.resolve('./probe.js'), ...nodeFlags],
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  let log = '';
  let url = '';
  child.stderr?.on('data', (chunk: Buffer) => {
    url ||= /"url":"(http:[^"]+)"/.exec(log + chunk)?.[1] ?? '';
    log = (log + chunk).slice(-3000);
  });
  child.once('close', () => child.killed || console.error(`The gateway ended by itself:\n${log}`));

  try {
    await until('the gateway to listen', () => {
      if (child.exitCode !== null || child.signalCode) throw new Error('The gateway did not start');
      return url !== '';
    });
    const client = new Client(url);
    await until('the gateway to be ready', () => isReady(client), 50);
  } catch (error) {
    await stop(child);
    throw error;
  }

  const as = (user: string): Client => new Client(url, { token: fleet.tokens[user] });
  const admin = as('admin');
  const probe: Gateway['probe'] = (command) => call(child, command);
  return {
    url,
    readyMs: now() - startedAt,
    admin,
    as,
    probe,
    async profiled(name, work) {
      if (!profile) return work();
      await probe('startProfile');
      try {
        return await work();
      } finally {
        saveProfile(name, await probe('stopProfile'));
      }
    },
    async metric(series) {
      const lines = (await admin.send('GET', '/metrics')).toString().split('\n');
      return lines.reduce((sum, line) => sum + (series.test(line) ? Number(line.split(' ').at(-1)) : 0), 0);
    },
    stop: () => stop(child),
  };
}

async function isReady(client: Client): Promise<boolean> {
  try {
    await client.send('GET', '/readyz');
    return true;
  } catch (error) {
    if (error instanceof StatusError && error.status === 503) return false;
    throw error;
  }
}
