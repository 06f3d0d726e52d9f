import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { calls, clusterId } from './calls.js';

const PATIENCE = { timeoutMs: 100_000 };
const TIMEOUT_MS = 180_000;

describeOnControlPlane('mutations under the simulated controllers', () => {
  const progress: string[] = [];
  let sandbox: Sandbox;
  let gateway: TestGateway;

  beforeAll(async () => {
    sandbox = await startSandbox({ stepMs: 10, progress: (line) => progress.push(line) });
    gateway = await serve({ kubeconfig: sandbox.kubeconfig, allowKubeconfig: true });
  }, TIMEOUT_MS);
  afterAll(async () => {
    await gateway?.stop();
    await sandbox?.stop();
  });

  test(
    'the example script takes a cluster through its life',
    async () => {
      const { stdout } = await promisify(execFile)(
        process.execPath,
        ['--import=tsx', 'examples/provision.ts', gateway.url],
        { timeout: PATIENCE.timeoutMs },
      );
      expect(stdout.split('\n').filter((line) => /^\w/.test(line))).toEqual([
        `created: ${clusterId('payments', 'example')}`,
        expect.stringMatching(/^ready: PROVISIONED/),
        'settled: PROVISIONED, ready machines: 3',
        'warning MACHINES_REPLACED: This replaces the machines of: control-plane, general.',
        'edited: PROVISIONED, ready machines: 3',
        'planned: v1.33.6, of v1.33.6, v1.34.1, v1.34.2',
        'upgraded: PROVISIONED, ready machines: 3',
        'deleted: no cluster',
      ]);
    },
    TIMEOUT_MS,
  );

  test(
    'every example in the pages on provisioning works, and their clusters come to life',
    async () => {
      const page = ['kubekey', 'provisioning']
        .map((name) => readFileSync(`docs/${name}.md`, 'utf8'))
        .join('');
      const blocks = Array.from(page.matchAll(/```graphql\n(.*?)```/gs), ([, block]) => block);
      const answers: Untyped = {};
      for (const block of blocks) {
        if (block.startsWith('subscription')) {
          const { values, stop } = gateway.subscribe(block);
          await eventually(
            () => expect(values.at(-1)).toMatchObject({ cluster: { ready: true, settled: true } }),
            PATIENCE,
          );
          answers.live = values.at(-1);
          stop();
          continue;
        }
        const data = await gateway.query(block);
        if (block.startsWith('mutation'))
          for (const payload of Object.values<Untyped>(data)) expect(payload.userErrors).toEqual([]);
        Object.assign(answers, data);
      }
      expect(answers).toMatchObject({
        live: { cluster: { version: 'v1.34.1' } },
        claimIPAddress: { ipAddressClaim: { ipAddress: { address: '10.21.0.10' } } },
        updateCluster: {
          warningDetails: [{ code: 'MACHINES_REPLACED', message: expect.stringContaining('general') }],
        },
        plan: { warningDetails: [] },
        claimIPAddresses: {
          ipAddressClaims: Array(2).fill({
            ipAddress: { address: expect.stringMatching(/^10.21.0.1[12]$/) },
          }),
        },
        canCreate: true,
        fetchKubeconfig: { kubeconfig: expect.stringMatching(/server: https:[^]*current-context: checkout/) },
      });
      for (const name of ['checkout', 'batch', 'edge-porto']) {
        const query =
          'query ($name: String) { clusters(filter: { name: $name, ready: false }) { totalCount } }';
        await eventually(
          async () => expect((await gateway.query(query, { name })).clusters.totalCount).toBe(0),
          PATIENCE,
        );
      }
    },
    TIMEOUT_MS,
  );

  test.each([
    ['a topology', clusterId('payments', 'payments-staging')],
    ['a MachineDeployment', clusterId('edge', 'edge-osaka')],
  ])(
    'in %s, a removed machine goes alone, and a replaced one is made again',
    async (_, id) => {
      const { succeed } = calls(gateway);
      const query =
        'query ($id: ID!) { cluster(id: $id) { settled machines(filter: { role: WORKER }) { nodes { id ready } } } }';
      const workers = (count: number, without?: string) =>
        eventually(async () => {
          const { settled, machines } = (await gateway.query(query, { id })).cluster;
          expect([settled, machines.nodes]).toEqual([
            true,
            Array(count).fill({ id: expect.any(String), ready: true }),
          ]);
          const ids: string[] = machines.nodes.map((machine) => machine.id);
          expect(ids).not.toContain(without);
          return ids;
        }, PATIENCE);
      const [kept, removed] = await workers(2);
      await succeed('removeMachine', { id: removed });
      await succeed('removeMachine', { id: removed });
      expect(await workers(1, removed)).toEqual([kept]);
      await succeed('replaceMachine', { id: kept });
      const live = gateway.subscribe(
        query.replace('query', 'subscription').replace(/\{ cluster.*/, '{ live $& }'),
        { id },
      );
      const { cluster } = (await live.until((answer) => answer.cluster.settled)).at(-1);
      expect(cluster.machines.nodes).toEqual([{ id: expect.not.stringMatching(`${kept}$`), ready: true }]);
      expect(progress.filter((line) => line.includes('failed'))).toEqual([]);
    },
    TIMEOUT_MS,
  );
});
