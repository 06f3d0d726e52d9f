import { Command, Option } from 'commander';
import { addClientOptions, type ClientFlags, withClient } from './client/open.js';
import { stopSignal } from './signals.js';
import { complain, warn } from './terminal.js';

interface Flags extends ClientFlags {
  readonly output: string;
}

export function bundleCommand(): Command {
  const command = new Command('bundle')
    .description('save the fleet or one cluster, redacted and with its Events, for --files to read')
    .argument('[cluster]', 'NAMESPACE/NAME, NAME or an id; without it, everything that you may list')
    .addOption(
      new Option('-o, --output <file>', 'where to save it, ending in .tar.gz').makeOptionMandatory(),
    );
  return addClientOptions(command).action(bundle);
}

async function bundle(
  named: string | undefined,
  { output, namespace }: Flags,
  command: Command,
): Promise<void> {
  const [{ parseClusterName }, { checkOutput, writeArchive }, { makeBundle }] = await Promise.all([
    import('./client/lookup.js'),
    import('./bundle-archive.js'),
    import('./bundle-making.js'),
  ]);
  const cluster = named === undefined ? undefined : parseClusterName(named, namespace);
  const file = await checkOutput(output);
  const made = await withClient(command, (client) => makeBundle(client, cluster, namespace));
  // Until now a signal could end the process at once, since nothing had been written.
  await writeArchive(file, made.files, made.savedAt, stopSignal());
  made.warnings.forEach(warn);
  complain(`Saved ${made.summary} in ${output}.`);
}
