// Jest loads this file without its module mapper, so it imports the build, which `npm test` makes first.
import { NoControlPlaneError, obtainBinaries } from '../../dist/src/sandbox/binaries.js';

export default async function globalSetup() {
  // Short-lived control planes start much faster when Go collects less often, for about twice the memory.
  process.env.GOGC ??= '400';
  try {
    const binaries = await obtainBinaries({ progress: (line) => process.stderr.write(`${line}\n`) });
    process.env.FLEETGRAPH_TEST_BINARIES = JSON.stringify(binaries);
  } catch (error) {
    if (!(error instanceof NoControlPlaneError)) throw error;
    if (process.env.CI === 'true') {
      throw new Error(`With CI=true no test may be skipped for want of a control plane. ${error.message}`, {
        cause: error,
      });
    }
    delete process.env.FLEETGRAPH_TEST_BINARIES;
    const rule = '!'.repeat(100);
    const warn = () =>
      process.stderr.write(
        `\n${rule}\nSKIPPED: every test that needs a control plane, which is most of them.\n${error.message}\n${rule}\n\n`,
      );
    warn();
    process.once('exit', warn);
  }
}
