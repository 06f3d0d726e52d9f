import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { startCommand } from '../support/command.js';
import { condition, objectsIn } from './objects.js';

const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

const { pool, claim, machine } = objectsIn('a');
const fleet = exampleFleet(new Date());
let files = 0;

async function check(items: object[], ...args: string[]) {
  const file = join(folder, `${++files}.json`);
  writeFileSync(file, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  const { exited, output } = startCommand(['check', '--files', file, ...args]);
  return { status: await exited, ...output };
}

test('the report groups problems by cluster, causes first, and exits 1 for errors', async () => {
  const { status, stdout } = await check(fleet);
  expect(status).toBe(1);
  expect(stdout.match(/^\S.*/gm)).toEqual([
    'Cluster lab/lab-crowded',
    'Cluster lab/lab-flaky',
    'Provisioner cluster lab/lab-scratch',
    'In no cluster',
    'Not checked in files: The files hold no object of this kind.',
    '8 errors and 2 warnings.',
  ]);
  expect(stdout).toMatch(
    /^Cluster lab\/lab-crowded\n {2}ERROR +CLAIM_POOL_EXHAUSTED\n +IPAddressClaim .* 3 of 3 .*\n +Remedy: Add/,
  );
  const [crowded] = stdout.split('\n\n');
  expect(
    crowded.match(/^ {2}\S.*|Symptom.*\n +\w+/gm).map((line) => line.trim().replace(/\s+/g, ' ')),
  ).toEqual([
    'ERROR CLAIM_POOL_EXHAUSTED',
    'Symptom: ERROR NOT_READY Machine',
    'Symptom: ERROR NOT_READY MachineDeployment',
    'Symptom: ERROR NOT_READY Cluster',
  ]);
});

test('a healthy fleet exits 0, and so do warnings unless they are told to fail', async () => {
  const overlapping = [pool('p', ['10.0.0.5']), pool('q', ['10.0.0.5'])];
  const [healthy, lenient, strict] = await Promise.all([
    check(fleet, '--namespace', 'payments'),
    check(overlapping),
    check(overlapping, '--fail-on', 'warning'),
  ]);
  expect([healthy.status, lenient.status, strict.status]).toEqual([0, 0, 1]);
  expect(healthy.stdout).toContain('No problems in the kinds that were checked.');
  expect(lenient.stdout).toContain('0 errors and 2 warnings.');
});

test('JSON holds every page of problems, and the kinds that were not read', async () => {
  const claims = Array.from({ length: 1005 }, (_, n) => claim(`c${n}`, pool('absent', [])));
  const { status, stdout } = await check([pool('p', ['10.0.0.5']), ...claims], '--json');
  const { problems, warnings, errors } = JSON.parse(stdout);
  expect([status, errors]).toEqual([1, []]);
  expect(problems.map(({ resource }) => resource.name).sort()).toEqual(
    claims.map(({ metadata }) => metadata.name).sort(),
  );
  expect(warnings).toContainEqual(
    expect.objectContaining({ code: 'SOURCE_UNAVAILABLE', source: 'files', kind: 'Machine' }),
  );
});

test("an object's text cannot control the terminal", async () => {
  const message = 'x\u001b[2J\u009b31m\u202e\u0007y';
  const objects = [machine('m', { status: { conditions: [condition('Ready', false, 60, message)] } })];
  const [report, json] = await Promise.all([check(objects), check(objects, '--json')]);
  expect(report.stdout).toContain('x\\u001b[2J\\u009b31m\\u202e\\u0007y');
  expect(json.stdout).toMatch(/^[\n -~]+$/);
  expect(JSON.parse(json.stdout).problems[0].message).toContain(message);
});

test('files with nothing to check, a missing file and a bad option exit 2', async () => {
  const [foreign, absent, misused] = await Promise.all([
    check([{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' } }]),
    check(fleet, '--files', join(folder, 'absent.yaml')),
    check(fleet, '--fail-on', 'never'),
  ]);
  expect([foreign.status, absent.status, misused.status]).toEqual([2, 2, 2]);
  expect(foreign.stderr).toContain('The source files could not be read');
  expect(foreign.stdout).not.toMatch(/no problems/i);
  expect(absent.stderr).toContain('absent.yaml');
});
