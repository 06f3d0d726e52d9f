import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from '../../src/base/json.js';
import { LIMITS } from '../../src/engine/limits.js';
import { MACHINES_PER_CLUSTER, objectsOfCluster } from '../fleet/objects.js';
import { DENSE_YAML, type Format, FORMATS, PER_NAMESPACE, save } from '../fleet/saved.js';
import type { Bench, Scenario } from '../rig/bench.js';
import { fromRoot } from '../rig/child.js';
import { type Run, runNode } from '../rig/command.js';
import { figure, judge, megabytes, row } from '../rig/report.js';
import { check, median, range } from '../rig/timing.js';

const MAIN = fromRoot('dist/src/cli/bin.js');

/** The last machine is at the end of the file, and its address comes by way of four other objects. */
const QUERY = `{
  clusters { totalCount }
  ipAddresses { totalCount }
  machines(last: 1) { totalCount nodes { manifest ipAddresses { nodes { address } } } }
}`;

export const files: Scenario = {
  name: 'files',
  title: 'saved YAML and JSON, and the start of a command',
  sizes: [],
  async run(bench) {
    const folder = await mkdtemp(join(tmpdir(), 'fleetgraph-bench-'));
    bench.defer(() => rmSync(folder, { recursive: true }));
    for (const part of [start, speed, memory, refusal]) part(bench, folder);
  },
};

/** One for each lane, in turn, so that a busy moment is shared among them. */
function inRounds(rounds: number, lanes: readonly (() => Run)[]): Run[][] {
  const results = range(rounds).map(() => lanes.map((lane) => lane()));
  return lanes.map((_, position) => results.flatMap((round) => round[position] ?? []));
}

/** Prints the medians, and gives that of the time. */
function report(label: string, runs: readonly Run[]): number {
  const of = (field: 'ms' | 'cpuMs' | 'peakRss'): number => median(runs.map((run) => run[field]));
  row(
    label,
    `${figure(of('ms'))} ms, ${figure(of('cpuMs'))} ms of CPU, ${megabytes(of('peakRss'))} resident`,
  );
  return of('ms');
}

function read(bench: Bench, file: string, clusters: number): Run {
  const run = runNode([...bench.options.nodeFlags, MAIN, 'query', '--files', file, QUERY]);
  const objects = objectsOfCluster({ clusters, perNamespace: PER_NAMESPACE }, clusters - 1);
  const machine = objects.findLast(({ kind }) => kind === 'Machine');
  const address = text(objects.at(-1), 'spec', 'address');
  const manifest = { ...machine, metadata: { ...machine?.metadata, managedFields: undefined } };
  const totalCount = clusters * MACHINES_PER_CLUSTER;
  if (run.status !== 0) throw new Error(`${file} was not read:\n${run.stderr}${run.stdout}`);
  check(file, (JSON.parse(run.stdout) as { data: unknown }).data, {
    clusters: { totalCount: clusters },
    ipAddresses: { totalCount },
    machines: { totalCount, nodes: [{ manifest, ipAddresses: { nodes: [{ address }] } }] },
  });
  return run;
}

function labelOf({ name }: Format, file: string, clusters: number): string {
  return `${name}: ${megabytes(statSync(file).size)}, ${figure(clusters)} clusters`;
}

function start(bench: Bench, folder: string): void {
  const file = join(folder, 'small.yaml');
  // The cluster at this position is not ready.
  const objects = objectsOfCluster({ clusters: 3, perNamespace: 1 }, 2);
  writeFileSync(file, objects.map(FORMATS.yamlDocuments.item).join('---\n'));
  const checkWith = (main: string) => (): Run => {
    const run = runNode([main, 'check', '--json', '--files', file]);
    const { problems } = JSON.parse(run.stdout) as {
      problems: { code: string; resource: { name: string } }[];
    };
    // Another build may have other checks.
    const found = problems.filter(({ code }) => code === 'NOT_READY').map(({ resource }) => resource.name);
    check(main, [run.status, found], [1, ['site-0002']]);
    return run;
  };
  const { against } = bench.options;
  const lanes = [() => runNode(['--eval', '']), ...[MAIN, ...(against ? [against] : [])].map(checkWith)];
  const [floor = [], ours = [], theirs] = inRounds(bench.pick(9, 1), lanes);
  report('Node with nothing to do', floor);
  const ms = report('check on one cluster', ours);
  if (theirs)
    judge('files: check, over the other build', ms / report('the other build', theirs), '×', { atMost: 0.5 });
}

function speed(bench: Bench, folder: string): void {
  const clusters = bench.pick(200, 10);
  const saved = Object.entries(FORMATS).map(([key, format]) => {
    const file = join(folder, `${key}.${format.extension}`);
    save(file, format, (written) => written.clusters === clusters);
    return { format, file };
  });
  const lanes = saved.map(({ file }) => read.bind(undefined, bench, file, clusters));
  const runs = inRounds(bench.pick(3, 1), lanes);
  const times = saved.map(({ format, file }, at) => report(labelOf(format, file, clusters), runs[at] ?? []));
  const of = (extension: string): number[] =>
    times.filter((_, at) => saved[at]?.format.extension === extension);
  const ratio = Math.max(...of('yaml')) / Math.min(...of('json'));
  judge('files: the slower YAML over the faster JSON', ratio, '×', { atMost: 2 });
}

function memory(bench: Bench, folder: string): void {
  const peaks = [...Object.values(FORMATS), DENSE_YAML].map((format) => {
    const file = join(folder, `large.${format.extension}`);
    const clusters = save(file, format, ({ bytes }) => bytes >= bench.pick(100e6, 1e6));
    const run = read(bench, file, clusters);
    report(labelOf(format, file, clusters), [run]);
    return run.peakRss;
  });
  judge('files: the most that 100 MB keeps resident', Math.max(...peaks) / 1e6, ' MB', { atMost: 1000 });
}

function refusal(_bench: Bench, folder: string): void {
  const file = join(folder, 'over.yaml');
  writeFileSync(file, '');
  truncateSync(file, LIMITS.fileBytes[0] + 1);
  const run = runNode([MAIN, 'check', '--files', file]);
  check('the refusal', [run.status, run.stderr.includes(`${file}: it is over the limit`)], [2, true]);
  report('refusing a file one byte over --max-file-bytes', [run]);
}
