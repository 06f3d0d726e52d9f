import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { idOf, type Stage, WAYS } from './stage.js';
import { cellsOf, onTerminal, screenAfter } from './terminal.js';

const withoutAges = (text: string) => cellsOf(text.replace(/ \d+[dhms](\d+[hms])?(?= |$)/gm, ' AGE'));

export function readingChecks(stage: Stage) {
  const both = (...args: string[]) => Promise.all(WAYS.map((way) => stage.run(way, args)));

  test('check gives the same report directly and by --url', async () => {
    const [direct, byUrl] = await both('check');
    expect(direct).toMatchObject({ status: 1, stdout: expect.stringContaining('8 errors and 2 warnings.') });
    expect(byUrl).toEqual(direct);
  });

  test('query can apply manifests, which the command parses on a thread of its own', async () => {
    const manifests = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { namespace: payments, name: parsed }';
    const input = `{ manifests: ${JSON.stringify(manifests)}, dryRun: true }`;
    const { status, stdout } = await stage.run('directly', [
      'query',
      `mutation { applyManifests(input: ${input}) { writes { action } } }`,
    ]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout).data.applyManifests.writes).toEqual([{ action: 'CREATED' }]);
  });

  test('check by --url passes only if the token sees something', async () => {
    const [tenant, nobody, narrowed, empty] = await Promise.all([
      stage.run('tenant', ['check']),
      stage.run('nobody', ['check']),
      stage.run('by --url', ['check', '-n', 'payments']),
      stage.run('by --url', ['check', '-n', 'absent']),
    ]);
    expect([tenant.status, nobody.status, narrowed.status, empty.status]).toEqual([0, 2, 0, 2]);
    expect(nobody.stderr).toContain('Nothing was checked');
  });

  test('a missing or refused token is named as the cause', async () => {
    const [missing, refused] = await Promise.all(
      ['', 'not-a-token'].map((token) =>
        stage.run('by --url', ['check'], { env: { FLEETGRAPH_TOKEN: token } }),
      ),
    );
    expect(missing).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/needs a token.*FLEETGRAPH_TOKEN/),
    });
    expect(refused).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('does not accept the token'),
    });
    expect(refused.stderr).not.toContain('not-a-token');
  });

  test('describe prints the same directly and by --url, as the README shows it', async () => {
    const [direct, byUrl] = await both('describe', 'lab/lab-crowded');
    expect(direct).toMatchObject({ status: 0, stderr: '' });
    expect(withoutAges(byUrl.stdout)).toEqual(withoutAges(direct.stdout));
    const [, shown] = /^\$ fleetgraph describe lab\/lab-crowded\n([^]*?)^```/m.exec(
      readFileSync('README.md', 'utf8'),
    );
    expect(withoutAges(direct.stdout)).toEqual(withoutAges(shown));
  });

  test("a KubeKey machine has its host's address", async () => {
    const { stdout } = await stage.run('by --url', ['describe', 'edge-osaka']);
    expect(stdout.match(/Machine\/.* 192\.168\.20\.\d+$/gm)).toHaveLength(3);
  });

  test('an ambiguous name lists its matches, and each id or a namespace settles it', async () => {
    const { status, stderr } = await stage.run('by --url', ['describe', 'payments-prod']);
    const ids = stderr.match(/(?<=^ {2})\S+/gm);
    expect([status, ids]).toEqual([
      1,
      ['default/cluster.karmada.io/Cluster/payments-prod', idOf('payments/payments-prod')],
    ]);
    const runs = await Promise.all(
      [[ids[0]], [ids[1]], ['payments-prod', '-n', 'payments']].map((args) =>
        stage.run('by --url', ['describe', ...args]),
      ),
    );
    expect(runs.map(({ stdout }) => stdout.split('\n')[0])).toEqual([
      'Karmada member payments-prod: no problems.',
      'Cluster payments/payments-prod: no problems.',
      'Cluster payments/payments-prod: no problems.',
    ]);
  });

  test("get prints the same directly and by --url, and only what the token's user may list", async () => {
    const [direct, byUrl] = await both('get', 'clusters', '-l', 'region=eu-west,env!=test', '-o', 'wide');
    expect(withoutAges(byUrl.stdout)).toEqual(withoutAges(direct.stdout));
    expect(cellsOf(direct.stdout).map((cells) => cells.slice(0, 8).join(' '))).toEqual([
      'NAMESPACE NAME TYPE HEALTH READY NODES READY-NODES VERSION',
      '- payments-prod KARMADA HEALTHY true - 6 v1.33.5',
      'payments payments-prod CLUSTER_API HEALTHY true 6 6 v1.33.5',
      'payments payments-staging CLUSTER_API HEALTHY true 3 3 v1.34.1',
    ]);
    const { stdout } = await stage.run('tenant', ['get', 'clusters', '-o', 'json']);
    expect(JSON.parse(stdout).items.map(({ name }) => name)).toEqual(['payments-prod', 'payments-staging']);
  });

  test.each([
    [
      ['machines', '-l', 'cluster.x-k8s.io/control-plane'],
      2,
      /^lab \S+ lab-crowded CONTROL_PLANE RUNNING true v1.34.1 10.90.0.10 /,
    ],
    [['addresses'], 6, /^lab \S+ 10.90.0.12 lab-small lab-crowded lab-crowded-md-0/],
    [['pool'], 1, /^lab lab-small InClusterIPPool 3 3 0 /],
    [['problems'], 10, /^lab IPAddressClaim\/old-ingress - ERROR CLAIM_POOL_MISSING /],
    [['problems', '-l', 'env=test'], 8, /^lab Cluster\/lab-flaky lab-flaky ERROR NOT_READY /],
  ])('get %j in a namespace has %i rows', async (args, count, row) => {
    const { status, stdout } = await stage.run('by --url', ['get', ...args, '-n', 'lab', '--no-headers']);
    const rows = cellsOf(stdout).map((cells) => cells.join(' '));
    expect([status, rows.length]).toEqual([0, count]);
    expect(rows).toContainEqual(expect.stringMatching(row));
  });

  test.each(WAYS)(
    'query %s exits 0 for a refused mutation, and 1 with --fail-on-user-errors',
    async (way) => {
      const input = `mutation { ...Both } fragment Both on Mutation {
      bad: upgradeCluster(input: { id: "${idOf('payments/payments-prod')}", version: "v1.20.0" }) { warnings }
      good: pauseCluster(input: { id: "${idOf('payments/payments-prod')}", dryRun: true }) { said: userErrors { code } }
    }`;
      const [lenient, strict, accepted] = await Promise.all([
        stage.run(way, ['query'], { input }),
        stage.run(way, ['query', '-', '--fail-on-user-errors'], { input }),
        stage.run('by --url', ['query', input.replace(/bad:.*/, ''), '--fail-on-user-errors']),
      ]);
      expect(JSON.parse(lenient.stdout)).toEqual({ data: { bad: { warnings: [] }, good: { said: [] } } });
      expect([lenient.status, strict.status, accepted.status]).toEqual([0, 1, 0]);
      expect(strict.stdout).toBe(lenient.stdout);
      expect(strict.stderr).toMatch(/^fleetgraph: bad was refused: v1.20.0 is older than v1.33.5[^\n]*\n$/);
    },
  );

  test.each([
    ['directly', 'a signal'],
    ['by --url', 'its reader leaving'],
  ] as const)('query %s prints a subscription as JSON lines, until %s', async (way, end) => {
    const label = (step: string | null) => stage.patch('data/analytics', { metadata: { labels: { step } } });
    const command = stage.start(way, [
      'query',
      `subscription { live { cluster(id: "${idOf('data/analytics')}") { labels } } }`,
    ]);
    await command.printed(/\n/);
    await label('two');
    await command.printed(/"two".*\n/);
    const lines = command.output.stdout.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line).data.live.cluster.labels.step)).toEqual([undefined, 'two']);
    if (end === 'a signal') void command.stop('SIGINT');
    else command.stdout.destroy();
    await label(null);
    expect([await command.exited, command.output.stderr]).toEqual([0, '']);
  });

  test('describe --watch follows a cluster until it is gone, in a pipe and on a terminal', async () => {
    await stage.cluster('payments/watched');
    const args = ['describe', 'payments/watched', '--watch'];
    const [piped, terminal] = [
      stage.start('directly', args),
      stage.start('by --url', args, onTerminal(60, 6)),
    ];
    await Promise.all([piped.printed(/no problems/), terminal.printed(/no problems/)]);
    await stage.patch('payments/watched', { spec: { paused: true } });
    await piped.printed(/^Cluster payments\/watched, paused: no problems.\n\nNAME/m);
    await eventually(() => {
      const lines = screenAfter(terminal.output.stdout);
      expect(lines).toHaveLength(5);
      expect([lines[0], lines[4]]).toEqual([
        expect.stringContaining('paused'),
        expect.stringMatching(/^… and \d+ more/),
      ]);
      expect(lines.filter((line) => line.length > 60)).toEqual([]);
    });
    await stage.patch('payments/watched', { spec: { paused: false } });
    await stage.remove('payments/watched');
    expect(await Promise.all([piped.exited, terminal.exited])).toEqual([0, 0]);
    expect(piped.output.stdout).toMatch(/\nCluster payments\/watched is gone.\n$/);
    expect(piped.output.stdout).not.toContain('\u001b');
  });
}
