import { expect, test } from '@jest/globals';
import { CAPI2, conditions, INFRA2, object, POOLS, WHEN } from '../families/objects.js';
import { startCommand } from '../support/command.js';
import { useFiles, yamlOf } from './saved.js';

const { path, write, read, refusal } = useFiles();
const pool = object(POOLS, 'InClusterIPPool', 'p', { addresses: ['10.0.0.5-10.0.0.9'], prefix: 24 });
const building = object(
  CAPI2,
  'Machine',
  'new',
  {},
  { phase: 'Provisioning', ...conditions({ Ready: 'False' }) },
  { creationTimestamp: WHEN },
);

async function run(command: string, name: string, ...args: string[]) {
  const { exited, output } = startCommand([command, '--files', path(name), ...args]);
  return { status: await exited, ...output };
}

test('check exits 2 if it checked nothing, and 0 once there is one object to check', async () => {
  const unchecked = object(INFRA2, 'DockerMachineTemplate', 'small', {});
  write({ 'none.yaml': yamlOf(unchecked), 'one.yaml': yamlOf(unchecked, pool) });
  const [none, elsewhere, one] = await Promise.all([
    run('check', 'none.yaml', '--json'),
    run('check', 'one.yaml', '--namespace', 'other'),
    run('check', 'one.yaml'),
  ]);
  expect([none.status, elsewhere.status, one.status]).toEqual([2, 2, 0]);
  expect(JSON.parse(none.stdout).errors).toEqual([expect.stringContaining('Nothing was checked')]);
  expect(elsewhere.stdout).not.toMatch(/no problems/i);
});

test('warnings about files are in the report, its JSON and the answer to a query, after those about kinds', async () => {
  write({
    'in/pool.yaml': yamlOf(pool),
    'in/b.yaml': 'a: ***',
    'in/a.yaml': 'a: ***',
    'in/c.yaml': 'a: ***',
  });
  const exclude = ['--exclude', 'c.yaml'];
  const [report, json, query] = await Promise.all([
    run('check', 'in', ...exclude),
    run('check', 'in', '--json', ...exclude),
    run('query', 'in', '{ problems { totalCount } }', ...exclude),
  ]);
  expect(report.status).toBe(0);
  expect(report.stdout).toMatch(
    /Skipped: .*\n .*a.yaml, line 1\n .*b.yaml, line 1\n\nNo problems in what was read/,
  );
  for (const warnings of [JSON.parse(json.stdout).warnings, JSON.parse(query.stdout).extensions.warnings]) {
    const kinds = warnings.slice(0, -2).map(({ apiGroup, kind }) => `${apiGroup} ${kind}`);
    expect(kinds.length).toBeGreaterThan(1);
    expect(kinds).toEqual([...kinds].sort());
    expect(warnings.slice(-2)).toMatchObject(
      ['in/a.yaml', 'in/b.yaml'].map((name) => ({ code: 'FILE_SKIPPED', source: 'files', file: path(name) })),
    );
  }
});

test('a machine that was new when it was saved is no error as of then, and is one hours later', async () => {
  write({ 'dump.yaml': yamlOf(building) });
  const [then, later, now] = await Promise.all([
    run('check', 'dump.yaml', '--as-of', '2025-03-01 11:32+02:00'),
    run('check', 'dump.yaml', '--as-of', '2025-03-01T15:00:00Z'),
    run('check', 'dump.yaml'),
  ]);
  expect([then.status, later.status, now.status]).toEqual([0, 1, 1]);
  expect(then.stdout).toMatch(/WARNING +NOT_READY/);
  expect(later.stdout).not.toContain('--as-of');
  expect(now.stdout).toMatch(new RegExp(`last changed at ${WHEN}.*--as-of`));
});

test('a clock that is set before the objects changed is warned of', async () => {
  write({ 'dump.yaml': yamlOf(building) });
  expect((await read('dump.yaml', { asOf: new Date(WHEN) })).notes).toEqual([]);
  expect((await read('dump.yaml', { asOf: '2025-03-01T09:00:00Z' })).notes).toEqual([
    'OBJECT_AFTER_CLOCK dump.yaml',
  ]);
});

test.each(['yesterday', '2025-03-01', '2025-03-01T09:30:00', '2025-02-30T09:30:00Z', new Date(NaN)])(
  'the time %s is refused',
  async (asOf) => expect(await refusal('dump.yaml', { asOf })).toContain('a date and a time with its zone'),
);

test('the clock cannot be set beside a live source', async () => {
  const sources = [
    { name: 'mgmt', kubeconfig: path('absent') },
    { name: 'saved', objects: [] },
  ];
  expect(await refusal('', { sources, asOf: WHEN })).toContain('the source mgmt is an API server');
});
