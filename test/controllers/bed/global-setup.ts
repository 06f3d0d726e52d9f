// Jest loads this file without its module mapper, so it imports the build, which the npm script makes first.
import { obtainBinaries, obtainControllerManager } from '../../../dist/src/sandbox/binaries.js';
import { buildManagers } from './build.mjs';

/** Finds every program that the bed runs. Nothing is skipped: a missing program fails the run. */
export default async function globalSetup() {
  // The Go programs use much less processor time when they collect garbage less often.
  process.env.GOGC ??= '400';
  const progress = (line: string) => process.stderr.write(`${line}\n`);
  process.env.FLEETGRAPH_TEST_BINARIES = JSON.stringify(await obtainBinaries({ progress }));
  process.env.FLEETGRAPH_TEST_CONTROLLER_MANAGER = await obtainControllerManager({ progress });
  process.env.FLEETGRAPH_TEST_CLUSTER_API = buildManagers();
}
