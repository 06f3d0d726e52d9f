import { Command } from 'commander';
import type { LogLevel } from '../base/logger.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { SourceOptions } from '../sources/fleet.js';
import { allowKubeconfigOption, logLevelOption, portOption } from './options.js';
import { stopSignal, whenAborted } from './signals.js';
import { startTracing } from './tracing.js';

interface Flags {
  readonly port: number;
  readonly allowKubeconfig?: boolean;
  readonly logLevel: LogLevel;
}

export function sandboxCommand(): Command {
  return new Command('sandbox')
    .description('run the gateway over a local control plane with an example fleet')
    .addOption(portOption())
    .addOption(allowKubeconfigOption())
    .addOption(logLevelOption('error'))
    .action(async (flags: Flags) => {
      const signal = stopSignal();
      await run(flags, signal).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    });
}

function progress(line: string): void {
  process.stderr.write(`${line}\n`);
}

async function run({ port, logLevel, allowKubeconfig }: Flags, signal: AbortSignal): Promise<void> {
  const [sandbox, { startGateway }] = await Promise.all([startIfPossible(signal), import('../gateway.js')]);
  try {
    const stopTracing = await startTracing(logLevel);
    const gateway = await startGateway({
      port,
      logLevel,
      allowKubeconfig,
      config: (await import('../sandbox/add-ons.js')).sandboxConfig,
      sources: [await sourceOf(sandbox)],
    });
    await Promise.race([gateway.ready, whenAborted(signal)]);
    if (!signal.aborted) process.stdout.write(welcome(gateway.url, sandbox));
    await whenAborted(signal);
    await gateway.stop();
    await stopTracing?.();
  } finally {
    await sandbox?.stop();
  }
}

async function startIfPossible(signal: AbortSignal): Promise<Sandbox | undefined> {
  const { NoControlPlaneError } = await import('../sandbox/binaries.js');
  const { startSandbox } = await import('../sandbox/sandbox.js');
  try {
    return await startSandbox({ progress, signal });
  } catch (error) {
    if (!(error instanceof NoControlPlaneError)) throw error;
    progress(error.message);
    return undefined;
  }
}

/** It has the same name either way, so that the ids in the manual work. */
async function sourceOf(sandbox: Sandbox | undefined): Promise<SourceOptions> {
  if (sandbox) return { name: 'default', kubeconfig: sandbox.kubeconfig };
  const { exampleFleet } = await import('../sandbox/fleet/example-fleet.js');
  const { addOnCrd, addOns } = await import('../sandbox/add-ons.js');
  const now = new Date();
  return { name: 'default', objects: [...exampleFleet(now), addOnCrd, ...addOns(now)], complete: true };
}

function shellWord(path: string): string {
  return /^[\w./@+-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;
}

function welcome(url: string, sandbox: Sandbox | undefined): string {
  const about = sandbox
    ? [
        `  kubectl    ${shellWord(sandbox.kubectl ?? 'kubectl')} --kubeconfig ${shellWord(sandbox.kubeconfig)} get machines -A`,
        '',
        'The API server is real. The controllers are simulated, and build no real machines.',
        'Ctrl-C stops everything and removes its data.',
      ]
    : ['', 'There is no control plane, so the example fleet is served read-only, as saved objects.'];
  const links = [`  Console    ${url}/`, `  GraphiQL   ${url}/graphiql`, `  GraphQL    ${url}/graphql`];
  return ['', 'The Fleetgraph sandbox is ready.', '', ...links, ...about, ''].join('\n');
}
