import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { eventually } from './eventually.js';
import { connect } from './gateway.js';

const BIN = fileURLToPath(new URL('../../dist/src/cli/bin.js', import.meta.url));

/** Answers each message with the size of the heap after a full collection. */
const HEAP_PROBE = `data:text/javascript,
  process.on('message', () => { gc(); gc(); process.send(process.memoryUsage().heapUsed); });
  process.channel.unref();`;

/** Starts the built command as a process of its own. `input` is all of its standard input, and null leaves that open. */
export function startCommand(
  args: string[],
  { env = {}, bin = BIN, nodeArgs = [] as string[], input = '' as string | Buffer | null } = {},
) {
  const child = spawn(process.execPath, ['--expose-gc', '--import', HEAP_PROBE, ...nodeArgs, bin, ...args], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  // It may end without reading.
  child.stdin.on('error', () => undefined);
  if (input !== null) child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = once(child, 'close').then(([code]) => code as number | null);

  return {
    pid: child.pid,
    stdin: child.stdin,
    stdout: child.stdout,
    output,
    exited,
    /** The first match in what it has printed. */
    printed: (pattern: RegExp, timeoutMs = 60_000) =>
      eventually(
        () => {
          const match = pattern.exec(output.stdout + output.stderr);
          if (!match) throw new Error(`It has not printed ${pattern}:\n${output.stdout}${output.stderr}`);
          return match;
        },
        { timeoutMs },
      ),
    async heap(): Promise<number> {
      child.send('heap');
      return (await once(child, 'message'))[0];
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** Runs the command to its end. */
export async function runCommand(...parameters: Parameters<typeof startCommand>) {
  const { exited, output } = startCommand(...parameters);
  return { status: await exited, ...output };
}

/** Runs `fleetgraph serve` as a process, and waits until it is ready. */
export async function serveProcess(args: string[], options?: Parameters<typeof startCommand>[1]) {
  const command = startCommand(['serve', '--port', '0', ...args], options);
  try {
    const [, url] = await command.printed(/"url":"([^"]+)"[^]*"msg":"ready"/);
    return { ...command, client: connect(url) };
  } catch (error) {
    await command.stop('SIGKILL');
    throw error;
  }
}
