import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ClaimDocument, MachineChangesDocument } from '../generated/operations.js';
import { serveProcess, startCommand } from '../support/command.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { treeOf } from '../support/tree.js';

test('fleetgraph serve with no credentials says so in one line', async () => {
  const command = startCommand(['serve', '--kubeconfig', '/no/such/kubeconfig']);

  expect(await command.exited).toBe(1);
  expect(command.output.stderr).toMatch(/^fleetgraph: .*\/no\/such\/kubeconfig.*\n$/);
});

describeOnControlPlane('fleetgraph serve, on SIGTERM', () => {
  const tree = treeOf('team');
  const input = { namespace: 'team', poolId: tree.id('InClusterIPPool', 'nodes') };
  let plane: TestPlane;
  let proxy: FaultProxy;

  beforeAll(async () => {
    plane = await startPlane();
    proxy = await startFaultProxy(plane);
    await plane.put(tree.pool());
  });
  afterAll(async () => {
    await proxy.stop();
    await plane.stop();
  });

  test('finishes a write under way, sends subscribers elsewhere, takes nothing new, and exits', async () => {
    const { client, stop } = await serveProcess(['--kubeconfig', proxy.kubeconfig]);
    const feed = client.subscribe(MachineChangesDocument);
    await feed.synced();
    const release = proxy.hold(({ method, path }) => method === 'POST' && path.endsWith('/ipaddressclaims'));
    const answer = client.query(ClaimDocument, { input: { ...input, name: 'under-way' } });
    await release.reached;

    const exited = stop();

    expect((await feed.ended()).code).toBe(1001);
    await eventually(() => expect(fetch(`${client.url}/healthz`)).rejects.toThrow());
    // The payload is read from the store, so it must wait for the watch even now.
    proxy.slowWatches(300);
    release();
    expect((await answer).claimIPAddress).toMatchObject({
      userErrors: [],
      ipAddressClaim: { name: 'under-way' },
    });
    expect(await exited).toBe(0);
  });

  test('answers a mutation that is only waiting, without waiting it out', async () => {
    const { client, stop } = await serveProcess(['--kubeconfig', plane.kubeconfig]);
    const answer = client.query(ClaimDocument, { input: { ...input, name: 'waiting', waitSeconds: 100 } });
    await eventually(async () => expect(await plane.get(tree.claim('', 'waiting'))).toBeDefined());

    const exited = stop();

    expect((await answer).claimIPAddress.userErrors).toMatchObject([{ code: 'TIMEOUT' }]);
    expect(await exited).toBe(0);
  });
});
