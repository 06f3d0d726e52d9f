import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import { version as graphqlVersion } from 'graphql';
import { hold } from './fleet/held.js';
import { Bench } from './rig/bench.js';
import { fromRoot } from './rig/child.js';
import { figure, verdicts } from './rig/report.js';
import { now } from './rig/timing.js';
import { byId } from './scenarios/by-id.js';
import { fairness } from './scenarios/fairness.js';
import { fanOut } from './scenarios/fan-out.js';
import { files } from './scenarios/files.js';
import { hostile } from './scenarios/hostile.js';
import { live } from './scenarios/live.js';
import { problems } from './scenarios/problems.js';
import { scale } from './scenarios/scale.js';
import { soak } from './scenarios/soak.js';
import { tenants } from './scenarios/tenants.js';
import { tree } from './scenarios/tree.js';

// In the order in which they run, which keeps the large fleet from disturbing the others.
const SCENARIOS = [files, tenants, tree, byId, fanOut, scale, problems, live, fairness, hostile, soak];
const HOLD_MS = 3_600_000;

const command = new Command('npm run bench --')
  .description('Measures the built gateway on a real control plane. A wrong answer fails the run.')
  .addArgument(
    new Argument('[scenario...]', 'by default all but soak').choices(SCENARIOS.map(({ name }) => name)),
  )
  .option('--quick', 'a few clusters for a few seconds: shows that it works, and measures nothing')
  .option('--profile', "save the gateway's CPU profile of each timed part, and print the costliest functions")
  .option(
    '--node-flag <flag>',
    "for the gateway's process; repeatable",
    (flag, flags: string[]) => [...flags, flag],
    [],
  )
  .option('--against <main.js>', "another build's dist/src/cli/main.js, to compare the start of `check` with")
  .option('--hold', "only start the scenarios' fleets, and keep them for other runs for up to an hour")
  .addHelpText(
    'after',
    `\nScenarios:\n${SCENARIOS.map(({ name, title }) => `  ${name.padEnd(9)} ${title}`).join('\n')}`,
  )
  .parse();
const flags = command.opts<{
  quick?: true;
  profile?: true;
  hold?: true;
  against?: string;
  nodeFlag: string[];
}>();
const { quick = false, profile = false, nodeFlag: nodeFlags, against } = flags;
const chosen = SCENARIOS.filter((scenario) =>
  command.args.length > 0 ? command.args.includes(scenario.name) : scenario !== soak,
);

// Every process that the benchmark starts ends when this one does.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')) as { version: string };
console.log(`Fleetgraph ${version}, Node ${process.versions.node}, graphql ${graphqlVersion}`, ...nodeFlags);
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, ${figure(totalmem() / 2 ** 30)} GiB, ` +
    `${process.platform} ${process.arch}, load ${figure(loadavg()[0] ?? 0)}`,
);
if (quick) console.log('A quick run: its figures mean nothing.');
if (profile)
  console.log('The profiler slows the gateway and adds to its memory: do not quote these figures.');

const bench = new Bench({ quick, profile, nodeFlags, against });
if (flags.hold) {
  for (const size of new Set(chosen.flatMap(({ sizes }) => sizes))) hold((await bench.site(size)).fleet);
  console.log(`Holding these fleets until process ${process.pid} is stopped.`);
  await sleep(HOLD_MS);
  process.exit();
}

const startedAt = now();
const failed: string[] = [];
for (const [position, scenario] of chosen.entries()) {
  console.log(`\n${scenario.name}: ${scenario.title}`);
  const from = now();
  await scenario.run(bench).catch((error: unknown) => {
    failed.push(scenario.name);
    console.error(error);
  });
  await bench.tidy(chosen.slice(position + 1).flatMap(({ sizes }) => sizes));
  console.log(`  (${figure((now() - from) / 1000)} s)`);
}
console.log(`\nTargets, after ${figure((now() - startedAt) / 1000)} s\n${verdicts.join('\n')}`);
if (failed.length > 0) console.log(`FAILED: ${failed.join(', ')}`);
process.exit(failed.length > 0 ? 1 : 0);
