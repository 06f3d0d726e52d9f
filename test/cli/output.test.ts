import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { formatDuration } from '../../src/cli/durations.js';
import { formatCsv } from '../../src/cli/output/csv.js';
import { formatTable } from '../../src/cli/output/table.js';
import { useScratch } from '../kube/scratch.js';
import { CLUSTER_NAME, condition, objectsIn, ownedBy } from '../problems/objects.js';
import { runCommand } from '../support/command.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { cellsOf, onTerminal, screenAfter } from './terminal.js';

const HOSTILE = 'x\u001b[2J\u009b31m\u202e\u0007\r\ny';
const ESCAPED = 'x\\u001b[2J\\u009b31m\\u202e\\u0007\\u000d\\u000ay';

/** 1,200 machines in a pool, each with an address. The last seven are down. */
function largeCluster() {
  const { cluster, deployment, machine, pool, lease } = objectsIn('large');
  const addresses = pool('nodes', ['10.0.0.0/16'], { spec: { prefix: 8 } });
  const labels = { [CLUSTER_NAME]: 'prod', 'cluster.x-k8s.io/deployment-name': 'workers' };
  const members = Array.from({ length: 1200 }, (_, n) => {
    const name = `m${String(n).padStart(4, '0')}`;
    const status = { conditions: [condition('Ready', n < 1193)] };
    const member = machine(name, { metadata: { labels }, status });
    return [
      member,
      ...lease(name, addresses, `10.0.${1 + (n >> 8)}.${n & 255}`, { metadata: ownedBy(member) }),
    ];
  });
  return [cluster(), deployment('workers', undefined), addresses, ...members.flat()];
}

function hostileCluster() {
  const { cluster, machine } = objectsIn('hostile');
  const status = {
    nodeRef: { name: '=HYPERLINK("a")' },
    nodeInfo: { kubeletVersion: HOSTILE },
    addresses: [{ type: 'InternalIP', address: HOSTILE }],
    conditions: [condition('Ready', false, 60, HOSTILE)],
  };
  return [
    cluster({
      spec: { topology: { version: HOSTILE } },
      status: { conditions: [condition('Available', false)] },
    }),
    machine('m', { metadata: { labels: { [CLUSTER_NAME]: 'prod' } }, status }),
  ];
}

const scratch = useScratch();
let gateway: TestGateway;
beforeAll(async () => {
  const objects = JSON.parse(JSON.stringify([...largeCluster(), ...hostileCluster()]));
  gateway = await serve({ sources: [{ name: 'default', objects, complete: true }] });
});
afterAll(() => gateway.stop());
const run = (args: string[], options = {}) => runCommand([...args, '--url', gateway.url], options);

test('get goes through every page', async () => {
  const [json, csv] = await Promise.all([
    run(['get', 'machines', '-n', 'large', '-o', 'json']),
    run(['get', 'addresses', '-o', 'csv']),
  ]);
  expect(new Set(JSON.parse(json.stdout).items.map(({ name }) => name)).size).toBe(1200);
  const lines = csv.stdout.split('\n');
  expect([lines.length, lines[0], lines[1200]]).toEqual([
    1202,
    'SOURCE,NAMESPACE,NAME,ADDRESS,POOL,CLUSTER,MACHINE,CREATED,PREFIX,GATEWAY,POOL-KIND,CLAIM,ID',
    'default,large,m1199,10.0.5.175,nodes,prod,m1199,,24,,InClusterIPPool,m1199,default/ipam.cluster.x-k8s.io/IPAddress/large/m1199',
  ]);
});

test('describe groups the machines of a large pool, with those that have problems first', async () => {
  const [grouped, whole] = await Promise.all([
    run(['describe', 'large/prod']),
    run(['describe', 'large/prod', '--no-grouping']),
  ]);
  const [problems, tree] = grouped.stdout.split('\n\n');
  expect(problems).toMatch(/\n {2}and \d+ more problems$/);
  expect(
    cellsOf(tree)
      .slice(3)
      .map((cells) => cells.filter((cell) => cell !== '-').join(' ')),
  ).toEqual([
    ...[3, 4, 5, 6, 7].map((n) =>
      expect.stringMatching(RegExp(`^├─Machine/m119${n} false RUNNING 10.0.5.${166 + n} NOT_READY`)),
    ),
    expect.stringMatching(/^├─2 Machines false RUNNING 10.0.5.174-10.0.5.175 NOT_READY/),
    '└─1193 Machines true RUNNING 10.0.1.0-10.0.5.168',
  ]);
  expect(whole.stdout.match(/─Machine\/m\d+ .* 10\.0\./g)).toHaveLength(1200);
  expect(whole.stdout).not.toContain('more problems');
});

test.each(
  [
    ['describe', 'hostile/prod'],
    ['get', 'machines', '-n', 'hostile', '-o', 'wide'],
    ['get', 'machines', '-n', 'hostile', '-o', 'csv'],
    ['get', 'machines', '-n', 'hostile', '-o', 'json'],
    ['wait', 'hostile/prod', '--for=ready'],
    ['upgrade', '-l', '!none', '-n', 'hostile', '--to=v1.34.1', '--dry-run'],
    ['query', '{ machines(filter: { name: "m" }) { nodes { version } } }'],
  ].map((args) => [args]),
)("in %j the fleet's text cannot control the terminal", async (args) => {
  const { stdout, stderr } = await run(args, onTerminal());
  const shown = screenAfter(stdout + stderr).join('\n');
  expect(shown.replace('\\r\\n', '\\u000d\\u000a')).toContain(
    args.includes('json') || args[0] === 'query' ? ESCAPED.slice(0, 30) : ESCAPED,
  );
  expect(shown).not.toContain('\u202e');
});

test('no CSV cell can be read as a formula, whatever the spreadsheet splits at', async () => {
  const cells = [
    '=1+1',
    '+1',
    '-1',
    '@SUM(A1)',
    ' =1',
    '\t=1',
    '\r=1',
    '＝1',
    'a;=1',
    'a;"=1',
    'a, -1',
    'a\n=1',
    'a-b=c',
    7,
    null,
  ];
  expect(cells.map((cell) => formatCsv([[cell, 'x']]).slice(0, -2))).toEqual([
    "'=1+1",
    "'+1",
    "'-1",
    "'@SUM(A1)",
    "' =1",
    '\\u0009=1',
    '\\u000d=1',
    "'＝1",
    "a;'=1",
    `"a;'""=1"`,
    `"a,' -1"`,
    'a\\u000a=1',
    'a-b=c',
    '7',
    '',
  ]);
  expect((await run(['get', 'machines', '-n', 'hostile', '-o', 'csv'])).stdout).toContain(
    `,"'=HYPERLINK(""a"")",`,
  );
});

test('a table aligns wide characters, and one long cell does not widen the other rows', () => {
  const long = 'x'.repeat(1000);
  expect(
    formatTable([
      ['東京', 1],
      ['abc', null],
      [long, true],
    ]),
  ).toEqual(['東京  1', 'abc   -', `${long}  true`]);
});

test('durations have their two largest units', () => {
  const seconds = [-5, 0.4, 59, 200, 3600, 8700, 86_400 * 2.5, 86_400 * 45.5];
  expect(seconds.map((count) => formatDuration(count * 1000)).join(' ')).toBe(
    '0s 0s 59s 3m20s 1h 2h25m 2d12h 45d',
  );
});

test('an empty list says so, a kind that was not read is an error, and a bad selector is named', async () => {
  const file = scratch.write('pool.json', JSON.stringify(objectsIn('a').pool('p', ['10.0.0.5'])));
  const [empty, csv, unread, bad] = await Promise.all([
    run(['get', 'pools', '-n', 'hostile']),
    run(['get', 'pools', '-n', 'hostile', '-o', 'csv']),
    runCommand(['get', 'machines', '--files', file]),
    run(['get', 'pools', '-l', 'a in (']),
  ]);
  expect(empty).toEqual({ status: 0, stdout: '', stderr: 'No pools found.\n' });
  expect(csv.stdout).toMatch(/^SOURCE,.*,ID\n$/);
  expect(unread).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Machine (cluster.x-k8s.io) cannot be read'),
  });
  expect(bad).toMatchObject({ status: 1, stderr: expect.stringMatching(/selector/i) });
});
