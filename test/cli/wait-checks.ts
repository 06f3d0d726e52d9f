import { expect, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { runCommand, startCommand } from '../support/command.js';
import { serve } from '../support/gateway.js';
import { idOf, type Stage, WAYS } from './stage.js';
import { onTerminal, screenAfter } from './terminal.js';

export function waitChecks(stage: Stage) {
  /** Starts a wait on a terminal, and resolves once it shows progress. */
  async function waiting(way: Parameters<Stage['start']>[0], path: string, goal: string) {
    const command = stage.start(way, ['wait', path, '--for', goal], onTerminal());
    await command.printed(/Waiting for [^]* nodes ready/);
    return command;
  }

  test('it exits 0 once the cluster is settled, or deleted, and leaves no progress on the terminal', async () => {
    const path = 'payments/awaited';
    await stage.cluster(path);
    await stage.patch(path, { spec: { paused: true, topology: { version: 'v1.33.6' } } });
    await stage.shows(path, { settled: false });
    const [settled, deleted] = await Promise.all(
      ['settled', 'deleted'].map((goal) => Promise.all(WAYS.map((way) => waiting(way, path, goal)))),
    );
    expect(screenAfter(settled[0].output.stderr).slice(0, 2)).toEqual([
      expect.stringMatching(/^Waiting for Cluster payments\/awaited to be settled \(\d+s\)$/),
      expect.stringContaining('paused, v1.33.5→v1.33.6, 2 of 2 nodes ready'),
    ]);

    await stage.patch(path, { spec: { paused: false } });
    expect(await Promise.all(settled.map(({ exited }) => exited))).toEqual([0, 0]);
    const machines = await stage.api.list('cluster.x-k8s.io/v1beta2', 'Machine', 'payments');
    const own = machines.filter(({ spec }) => spec['clusterName'] === 'awaited');
    expect(own.map(({ spec }) => spec['version'])).toEqual(['v1.33.6', 'v1.33.6']);
    expect(settled[0].output.stdout).toBe('Cluster payments/awaited is settled.\n');
    expect(screenAfter(settled[0].output.stderr)).toEqual([]);

    expect(deleted.map(({ output }) => output.stdout)).toEqual(['', '']);
    await stage.remove(path);
    expect(await Promise.all(deleted.map(({ exited }) => exited))).toEqual([0, 0]);
    expect(await stage.stored(path)).toBeUndefined();
  });

  test.each(WAYS)("%s, it exits 1 on a timeout, with the cluster's problems", async (way) => {
    const ended = await stage.run(way, ['wait', 'lab/lab-crowded', '--for=ready', '--timeout=1s']);
    expect(ended).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^fleetgraph: Cluster lab\/lab-crowded is not ready after 1s: .*3 of 4 nodes ready.*\n {2}ERROR +CLAIM_POOL_EXHAUSTED\n.*\n +Remedy: .*\n$/,
      ),
    });
  });

  test.each([
    ['by --url', 'payments/payments-prod', 'ready', 0, /is ready/],
    ['tenant', 'payments-prod', 'settled', 0, /is settled/],
    ['by --url', 'payments/never', 'deleted', 0, /is deleted/],
    ['tenant', idOf('payments/never'), 'deleted', 0, /is deleted/],
    ['by --url', 'payments/never', 'ready', 2, /no cluster "payments\/never"/],
    ['by --url', 'data/ml-training', 'settled', 2, /does not report when a change is over/],
    ['no-watch', 'payments/payments-prod', 'ready', 2, /may not get and watch/],
    ['no-watch', 'payments/payments-prod', 'deleted', 2, /may not get and watch/],
    ['tenant', 'lab/lab-flaky', 'deleted', 2, /It may be default\/\S+\/lab\/lab-flaky/],
    ['tenant', idOf('lab/lab-flaky'), 'deleted', 2, /may not get/],
    ['tenant', 'lab-flaky', 'deleted', 2, /Give NAMESPACE\/NAME/],
  ] as const)('%s, %s --for %s exits %i without waiting', async (way, name, goal, status, message) => {
    const ended = await stage.run(way, ['wait', name, '--for', goal]);
    expect([ended.status, status === 0 ? ended.stdout : ended.stderr]).toEqual([
      status,
      expect.stringMatching(message),
    ]);
  });

  test('it passes --after-write to the gateway', async () => {
    const id = idOf('payments/payments-prod');
    const { updateMetadata } = await stage.admin.query(
      'mutation ($id: ID!) { updateMetadata(input: { id: $id, setLabels: { seen: "yes" } }) { writeToken } }',
      { id },
    );
    const wait = (token: string) =>
      stage.run('by --url', ['wait', id, '--for=settled', '--after-write', token]);
    const [seen, malformed] = await Promise.all([wait(updateMetadata.writeToken), wait('nonsense')]);
    expect([seen.status, malformed.status]).toEqual([0, 2]);
    expect(malformed.stderr).toContain('afterWrite');
    // The look-up has the write in view too, or a cluster that it made could pass for deleted.
    const absent = await stage.run('by --url', [
      'wait',
      'payments/never',
      '--for=deleted',
      '--after-write=nonsense',
    ]);
    expect([absent.status, absent.stderr]).toEqual([2, expect.stringContaining('afterWrite')]);
  });

  test('a cluster that the caller loses the right to see is not deleted', async () => {
    const binding = await stage.api.get({
      ...manifest('Cluster', { namespace: 'payments', name: 'tenant' }, {}),
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'RoleBinding',
    });
    const command = await waiting('tenant', 'payments/payments-prod', 'deleted');
    await stage.api.remove(binding);
    try {
      expect(await command.exited).toBe(2);
    } finally {
      await stage.api.create({ ...binding, metadata: { namespace: 'payments', name: 'tenant' } });
    }
  });

  test('it outlasts a restart of the gateway, and exits 2 if the gateway stays away', async () => {
    const path = 'payments/outlasting';
    await stage.cluster(path);
    const options = { kubeconfig: stage.sandbox.kubeconfig, namespaces: ['payments'] };
    let gateway = await serve(options);
    const { url } = gateway;
    const start = (...args: string[]) =>
      startCommand(['wait', ...args, '--for=deleted', '--url', url], onTerminal());
    const patient = start(path);
    try {
      expect(await runCommand(['wait', 'lab/lab-flaky', '--for=deleted', '--url', url])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Its namespace is not read'),
      });
      const hasty = start(path, '--timeout=6s');
      await Promise.all([patient, hasty].map((command) => command.printed(/nodes ready/)));
      await gateway.stop();
      expect(await hasty.exited).toBe(2);
      expect(hasty.output.stderr).toMatch(/Cannot tell whether .* connection refused/);

      await stage.remove(path);
      gateway = await serve({ ...options, port: Number(new URL(url).port) });
      expect(await patient.exited).toBe(0);
    } finally {
      await patient.stop('SIGKILL');
      await gateway.stop();
    }
  });
}
