import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { GraphQLError } from 'graphql';
import { vsphereClass, vsphereCluster } from '../../src/sandbox/fleet/vsphere.js';
import { writeKubeconfig } from '../../src/sandbox/kubeconfig.js';
import { manifest } from '../../src/sandbox/manifests.js';
import { seed } from '../../src/sandbox/seed.js';
import { runCommand } from '../support/command.js';
import { eventually } from '../support/eventually.js';
import { serve, type Untyped } from '../support/gateway.js';
import { type Stage, WAYS } from './stage.js';
import { cellsOf, onTerminal, screenAfter } from './terminal.js';

const [OLD, NEW] = ['v1.33.5', 'v1.33.6'];

export function upgradeChecks(stage: Stage) {
  const upgrade = (set: string, ...more: string[]) => ['upgrade', '-l', `set=${set}`, '--to', NEW, ...more];
  const versionsOf = (paths: string[]) =>
    Promise.all(paths.map(async (path) => (await stage.stored(path)).spec.topology.version));
  const summaryOf = (stdout: string) => stdout.trimEnd().split('\n\n').at(-1).split('\n');
  const machinesOf = async (path: string): Promise<Untyped[]> =>
    (await stage.api.list('cluster.x-k8s.io/v1beta2', 'Machine', path.split('/')[0])).filter(
      ({ spec }) => spec['clusterName'] === path.split('/')[1],
    );

  async function clusters(set: string, count: number) {
    const paths = Array.from({ length: count }, (_, n) => `payments/${set}-${n + 1}`);
    await Promise.all(paths.map((path) => stage.cluster(path, { set })));
    return paths;
  }

  /** Keeps a cluster's upgrade from finishing, in a way that no dry run sees, until the result is called. */
  async function hold(path: string) {
    const [machine] = await machinesOf(path);
    await stage.api.patch(machine, {
      metadata: { finalizers: [...machine.metadata.finalizers, 'example.com/held'] },
    });
    return () => stage.api.patch(machine, { metadata: { finalizers: [] } });
  }

  test('the plan says why each cluster that it cannot finish or watch is skipped, and nothing changes without a yes', async () => {
    const args = ['upgrade', '-l', 'env=production,region in (eu-west,us-east)', '--to', NEW];
    const [dry, unasked, declined] = await Promise.all([
      stage.run('directly', [...args, '--dry-run']),
      stage.run('by --url', args),
      stage.run('by --url', args, { input: 'no\n' }),
    ]);
    expect([dry.status, unasked.status, declined.status]).toEqual([3, 2, 2]);
    expect(unasked.stdout).toBe(dry.stdout);
    expect(unasked.stderr).toMatch(/Upgrade 2 clusters to v1.33.6\? \[y\/N\] \n.*Give --yes/);
    expect(cellsOf(dry.stdout).map((cells) => cells.join(' | '))).toEqual([
      'The plan for v1.33.6:',
      '',
      'Wave 1 | payments/payments-prod | v1.33.5 | The dry run passed, and would update Cluster/payments-prod.',
      'Wave 2 | storefront/storefront-us | v1.32.9 | The dry run passed, and would update Cluster/storefront-us.',
      expect.stringMatching(/^Skipped \| payments-prod .* cannot be watched/),
      expect.stringMatching(/^storefront-us .* cannot be watched/),
      expect.stringMatching(/^data\/analytics .* No topology manages .* left behind/),
      expect.stringMatching(/^data\/ml-training .* cannot be watched/),
    ]);
    expect(await versionsOf(['payments/payments-prod', 'storefront/storefront-us'])).toEqual([
      OLD,
      'v1.32.9',
    ]);
  });

  test.each([
    ['no-watch', 'env=staging', 'v1.34.2', 3, /Skipped .* may not get and watch/],
    ['by --url', 'team=payments,env=staging', NEW, 3, /Skipped .* cannot be downgraded/],
    [
      'by --url',
      'team=payments,env=staging',
      '1.34.1',
      0,
      /1 already upgraded: payments\/payments-staging\n$/,
    ],
    ['by --url', 'env=nowhere', NEW, 2, /No cluster that you may see matches/],
    ['by --url', 'env in (', NEW, 2, /selector/i],
  ] as const)('%s, -l %s --to %s exits %i and writes nothing', async (way, selector, to, status, message) => {
    const ended = await stage.run(way, ['upgrade', '-l', selector, '--to', to, '--yes']);
    expect([ended.status, ended.stdout + ended.stderr]).toEqual([status, expect.stringMatching(message)]);
    expect(await versionsOf(['payments/payments-staging'])).toEqual(['v1.34.1']);
  });

  test.each(WAYS)(
    '%s, a wave begins only when the one before is over, and a run that is killed carries on',
    async (way) => {
      const set = way === 'directly' ? 'direct' : 'remote';
      const paths = await clusters(set, 3);
      const release = await hold(paths[0]);
      const args = upgrade(set, '--wave-size', '2');
      const first = stage.start(way, args, { input: 'y\n' });
      await first.printed(RegExp(`${paths[1]} is upgraded`));
      await first.stop('SIGKILL');
      expect(await versionsOf(paths)).toEqual([NEW, NEW, OLD]);

      const second = stage.start(way, [...args, '--yes']);
      await second.printed(RegExp(`Wave 1 of 2: ${paths[0]}\n {2}${paths[0]}: `));
      expect(await versionsOf(paths)).toEqual([NEW, NEW, OLD]);
      await release();
      expect(await second.exited).toBe(0);
      expect(summaryOf(second.output.stdout)).toEqual([
        `2 upgraded: ${paths[0]}, ${paths[2]}`,
        `1 already upgraded: ${paths[1]}`,
      ]);
      const machines = (await Promise.all(paths.map(machinesOf))).flat();
      expect(machines.map(({ status }) => status.nodeInfo.kubeletVersion)).toEqual(Array(6).fill(NEW));
    },
  );

  test('a paused or deferred cluster is skipped, even if it became so after the plan, and is never counted as done', async () => {
    const paths = await clusters('skips', 4);
    const { spec } = await stage.stored(paths[0]);
    const metadata = { annotations: { 'topology.cluster.x-k8s.io/defer-upgrade': '' } };
    const machineDeployments = [{ ...spec.topology.workers.machineDeployments[0], metadata }];
    await stage.patch(paths[0], { spec: { topology: { workers: { machineDeployments } } } });

    const command = stage.start('by --url', upgrade('skips'), { ...onTerminal(), input: null });
    await command.printed(/Skipped +payments\/skips-1 .* defers or holds the upgrade of: md-0[^]*\[y\/N\]/);
    await stage.patch(paths[1], { spec: { paused: true } });
    await stage.patch(paths[2], { metadata: { labels: { set: 'other' } } });
    await stage.shows(paths[2], { labels: { set: 'other' } });
    command.stdin.write('yes\n');
    expect(await command.exited).toBe(3);
    expect(command.output.stdout).toMatch(
      /skips-2 is skipped. It is paused.[^]*skips-3 is skipped. The selector no longer/,
    );
    expect(summaryOf(command.output.stdout)).toEqual([
      `1 upgraded: ${paths[3]}`,
      `3 skipped: ${paths.slice(0, 3).join(', ')}`,
    ]);
    expect(await versionsOf(paths)).toEqual([OLD, OLD, OLD, NEW]);
    expect(command.output.stderr).toContain('payments/skips-4: ');
    expect(screenAfter(command.output.stderr).join()).not.toContain('skips-4');
  });

  test('a cluster whose pool replaces no machine by itself, or that has an error already, is skipped', async () => {
    const paths = await clusters('unfit', 2);
    const deployments: Untyped[] = await stage.api.list(
      'cluster.x-k8s.io/v1beta2',
      'MachineDeployment',
      'payments',
    );
    await stage.api.patch(
      deployments.find(({ spec }) => spec.clusterName === 'unfit-1'),
      { spec: { paused: true } },
    );
    const { apiVersion, kind, metadata } = await stage.stored(paths[1]);
    const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }];
    await stage.api.create(
      manifest('KubeadmConfig', { namespace: 'payments', name: 'broken', ownerReferences }, {}),
    );
    await stage.api.client.request({
      method: 'PATCH',
      path: '/apis/bootstrap.cluster.x-k8s.io/v1beta2/namespaces/payments/kubeadmconfigs/broken/status',
      contentType: 'application/merge-patch+json',
      body: { status: { failureMessage: 'It cannot be rendered.' } },
    });
    await eventually(async () => {
      const { status, stdout } = await stage.run('by --url', upgrade('unfit', '--dry-run'));
      expect([status, stdout]).toEqual([
        3,
        expect.stringMatching(
          /unfit-1 .* paused by its spec.paused[^]*unfit-2 .* an error that would stop the run/,
        ),
      ]);
    });
  });

  test('without a topology, a cluster is skipped though it has no pool, and so is one whose pool is a build behind', async () => {
    const [first, second] = [`${OLD}+build.1`, `${OLD}+build.2`];
    const site = { namespace: 'data', env: 'test', region: 'us-east', controlPlanes: 1, version: second };
    const from = [manifest('GlobalInClusterIPPool', { name: 'shared-v4' }, {})];
    const objects = [
      ...vsphereCluster({ ...site, name: 'bare', endpoint: '10.40.0.9', workers: {} }, from),
      ...vsphereCluster({ ...site, name: 'built', endpoint: '10.40.0.2', workers: { 'md-0': 1 } }, from),
    ];
    (objects.find(({ kind }) => kind === 'MachineDeployment') as Untyped).spec.template.spec.version = first;
    await seed(stage.api, objects, 1);
    for (const name of ['bare', 'built']) {
      await stage.patch(`data/${name}`, { metadata: { labels: { set: name } } });
      await stage.shows(`data/${name}`, { settled: true, ready: true, labels: { set: name } });
    }

    const [bare, built] = await Promise.all([
      stage.run('by --url', upgrade('bare', '--yes')),
      stage.run('by --url', ['upgrade', '-l', 'set=built', '--to', second, '--yes']),
    ]);
    expect([bare.status, bare.stdout]).toEqual([3, expect.stringMatching(/Skipped .* give machineTemplate/)]);
    expect([built.status, built.stdout]).toEqual([
      3,
      expect.stringMatching(/built-md-0, which would be left behind/),
    ]);
  });

  test('it does not exit 0 if some kind of cluster could not be listed, though all that it found are done', async () => {
    const { folder, url, caFile, tokenOf } = stage.sandbox.controlPlane;
    const user = { token: tokenOf('tenant') };
    const kubeconfig = writeKubeconfig(join(folder, 'tenant'), { server: url, caFile, user });
    const source = ['--kubeconfig', kubeconfig, '-n', 'payments'];
    const ended = await runCommand(['upgrade', '-l', 'env=staging', '--to', 'v1.34.1', '--yes', ...source]);
    expect(ended).toEqual({
      status: 3,
      stdout: expect.stringMatching(/1 already upgraded: payments\/payments-staging\n$/),
      stderr: expect.stringMatching(/Not read from default: .*Cluster \(cluster.karmada.io\)/),
    });
  });

  test('if a later wave cannot begin, it still says what the earlier ones have changed', async () => {
    const paths = await clusters('cut', 2);
    let hasWritten = false;
    const didResolveOperation = async ({ operationName, request }) => {
      if (hasWritten && operationName === 'ClustersByName') throw new GraphQLError('Closed for the night.');
      hasWritten ||= request.variables?.dryRun === false;
    };
    const gateway = await serve({
      kubeconfig: stage.sandbox.kubeconfig,
      apolloPlugins: [{ requestDidStart: async () => ({ didResolveOperation }) }],
    });
    const { status, stdout, stderr } = await runCommand(
      upgrade('cut', '--yes', '--url', gateway.url),
    ).finally(() => gateway.stop());
    expect([status, stderr]).toEqual([2, expect.stringContaining('Closed for the night.')]);
    expect(summaryOf(stdout)).toEqual([`1 upgraded: ${paths[0]}`, `1 not begun: ${paths[1]}`]);
    expect(await versionsOf(paths)).toEqual([NEW, OLD]);
  });

  test('it stops at a wave that takes too long, and at a version that something else takes back', async () => {
    const paths = await clusters('slow', 2);
    await hold(paths[0]);
    const late = await stage.run('by --url', upgrade('slow', '--yes', '--timeout=1s'));
    expect([late.status, late.stdout]).toEqual([
      1,
      expect.stringContaining('slow-1 has failed. It is not settled after 1s'),
    ]);

    const command = stage.start('by --url', upgrade('slow', '--yes'));
    await command.printed(/ {2}payments\/slow-1: /);
    await stage.patch(paths[0], { spec: { topology: { version: OLD } } });
    expect(await command.exited).toBe(1);
    expect(command.output.stdout).toContain(`Something else has set its version to ${OLD}.`);
    expect(await versionsOf(paths)).toEqual([OLD, OLD]);
  });

  test('it stops at a cluster whose new machine gets no address, and stops there again', async () => {
    const pool = manifest(
      'InClusterIPPool',
      { namespace: 'fragile', name: 'nodes' },
      { addresses: ['10.77.0.10-10.77.0.20'], prefix: 24 },
    );
    await seed(stage.api, [pool, ...vsphereClass('fragile', 'vsphere-standard', pool)], 1);
    const paths = ['fragile/first', 'payments/second'];
    await Promise.all(paths.map((path) => stage.cluster(path, { set: 'fragile' })));
    await stage.api.remove(pool);
    await stage.api.patch(pool, { metadata: { finalizers: null } });
    await eventually(async () =>
      expect(
        (await stage.admin.query('{ ipPools(filter: { name: "nodes" }) { totalCount } }')).ipPools.totalCount,
      ).toBe(0),
    );

    for (const plan of [/Wave 1 +fragile\/first/, /Wave 1, already under way +fragile\/first/]) {
      const { status, stdout } = await stage.run('by --url', upgrade('fragile', '--yes'));
      expect([status, stdout]).toEqual([1, expect.stringMatching(plan)]);
      expect(stdout).toMatch(/fragile\/first has failed. It is not getting on[^]*ERROR +CLAIM_POOL_MISSING/);
      expect(summaryOf(stdout).slice(0, 2)).toEqual([
        '1 failed: fragile/first',
        '1 not begun: payments/second',
      ]);
    }
    expect(await versionsOf(paths)).toEqual([NEW, OLD]);
  });
}
