import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

export interface Daemon {
  readonly name: string;
  readonly running: boolean;
  /** The end of what it has printed. */
  lastWords(): string;
  /** By SIGKILL: nothing that it holds is worth a graceful stop. */
  kill(): Promise<void>;
}

/** A private temporary folder and the processes that run in it. None of them outlives this process. */
export interface Workspace {
  readonly folder: string;
  run(program: string, args: readonly string[]): Daemon;
  close(): Promise<void>;
}

// Each line of input lists the running processes. The input ends when we close it or die, even by SIGKILL.
const WATCHDOG = `
trap '' HUP INT TERM
while read -r line; do running=$line; done
[ -z "$running" ] || kill -9 $running
rm -rf "$1" || { sleep 1; rm -rf "$1"; }`;

export function openWorkspace(): Workspace {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-'));
  // Detached, so that Ctrl-C reaches this process alone, which then stops things in order.
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'fleetgraph-watchdog', folder], {
    detached: true,
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const swept = once(watchdog, 'exit');
  watchdog.stdin.on('error', () => undefined);
  const daemons = new Map<number, Daemon>();
  const report = (): void => void watchdog.stdin.write(`${[...daemons.keys()].join(' ')}\n`);
  let closed = false;

  function run(program: string, args: readonly string[]): Daemon {
    if (closed) throw new Error('The control plane has been stopped');
    const name = basename(program);
    const logFile = join(folder, `${name}.log`);
    const log = openSync(logFile, 'w');
    // etcd reads ETCD_* variables as flags, so of the user's environment only Go's own tuning passes.
    const env = { PATH: process.env.PATH, GOGC: process.env.GOGC };
    const child = spawn(program, args, { cwd: folder, detached: true, env, stdio: ['ignore', log, log] });
    closeSync(log);

    let running = true;
    let failure: string | undefined;
    child.on('error', (error) => (failure = error.message));
    const ended = new Promise<void>((resolve) => {
      child.once('close', () => {
        running = false;
        if (child.pid && daemons.delete(child.pid)) report();
        resolve();
      });
    });
    const daemon: Daemon = {
      name,
      get running() {
        return running;
      },
      lastWords: () =>
        failure ?? readFileSync(logFile, 'utf8').trim().split('\n').slice(-3).join(' ').slice(-600),
      async kill() {
        child.kill('SIGKILL');
        await ended;
      },
    };
    if (child.pid) daemons.set(child.pid, daemon);
    report();
    return daemon;
  }

  async function close(): Promise<void> {
    closed = true;
    await Promise.all([...daemons.values()].map((daemon) => daemon.kill()));
    watchdog.stdin.end();
    await swept;
  }

  return { folder, run, close };
}
