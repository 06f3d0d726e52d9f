import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { MachineChangesDocument } from '../generated/operations.js';
import { runCommand } from '../support/command.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';

describeOnControlPlane('when the API server is lost', () => {
  let plane: TestPlane;
  let proxy: FaultProxy;
  let gateway: TestGateway;

  beforeAll(async () => {
    plane = await startPlane();
    proxy = await startFaultProxy(plane);
  });
  afterEach(async () => {
    await gateway.stop();
    proxy.reset();
  });
  afterAll(async () => {
    await proxy.stop();
    await plane.stop();
  });

  const status = async (path: string) => (await fetch(`${gateway.url}${path}`)).status;
  const brief = (changes) =>
    changes.map(({ type, resourceId }) => `${type} ${resourceId?.split('/').at(-1) ?? ''}`.trim());
  const namesIn = (namespace: string) =>
    gateway.request(`{ machines(filter: {namespaces: ["${namespace}"]}) { nodes { name } } }`);

  test('a gateway serves the last state with a warning while it is killed, and catches up by itself after a restart', async () => {
    const tree = treeOf('restart');
    await plane.put(tree.machine('prod', 'kept'), tree.machine('prod', 'deleted'));
    gateway = await serve({ kubeconfig: plane.kubeconfig });
    const feed = gateway.subscribe(MachineChangesDocument, { filter: { namespaces: ['restart'] } });
    const live = gateway.subscribe('subscription { live { sources { state } } }');
    await feed.synced();

    await plane.killApiServer();

    expect(brief([await feed.next()])).toEqual(['STALE']);
    await live.until(({ sources }) => sources[0].state === 'STALE');
    expect(await namesIn('restart')).toEqual({
      data: { machines: { nodes: [{ name: 'deleted' }, { name: 'kept' }] } },
      extensions: {
        warnings: [
          { code: 'SOURCE_STALE', source: 'default', apiGroup: 'cluster.x-k8s.io', kind: 'Machine' },
        ],
      },
    });
    expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 200]);
    await eventually(async () =>
      expect(await runCommand(['check', '--json', '--url', gateway.url])).toMatchObject({
        status: 2,
        stdout: expect.stringContaining('Contact with it is lost'),
      }),
    );

    await plane.startApiServer();
    await plane.remove(tree.machine('prod', 'deleted'));
    await plane.put(tree.machine('prod', 'new'));

    await live.until(({ sources }) => sources[0].state === 'SYNCED');
    await eventually(async () => {
      expect(await namesIn('restart')).toEqual({
        data: { machines: { nodes: [{ name: 'kept' }, { name: 'new' }] } },
      });
      expect(brief(feed.values.slice(3))).toEqual(
        expect.arrayContaining(['DELETED deleted', 'ADDED new', 'SYNCED']),
      );
    });
    expect(brief(feed.values).filter((change) => change.endsWith(' kept'))).toEqual(['ADDED kept']);
  }, 120_000);

  test('what changed in the gap is sent before SYNCED, deletions and a namesake included', async () => {
    const tree = treeOf('gap');
    const [, , old] = await plane.put(
      ...['deleted', 'kept', 'reborn'].map((name) => tree.machine('prod', name)),
    );
    gateway = await serve({ kubeconfig: proxy.kubeconfig });
    const feed = gateway.subscribe(
      'subscription { machineChanges(filter: {namespaces: ["gap"]}) { type resourceId machine { uid } } }',
    );
    await feed.synced();

    const restore = proxy.fail(({ path }) => path.endsWith('/machines'), { status: 500 });
    proxy.cut();
    await feed.until(({ type }) => type === 'STALE');
    expect(feed.results.at(-1).extensions.warnings).toMatchObject([
      { code: 'SOURCE_STALE', kind: 'Machine' },
    ]);
    await plane.remove(tree.machine('prod', 'deleted'));
    await plane.remove(old);
    const [reborn] = await plane.put(tree.machine('prod', 'reborn'));
    restore();

    const changes = await feed.synced();
    expect(brief(changes)).toEqual(['DELETED deleted', 'MODIFIED reborn', 'SYNCED']);
    expect(changes[1].machine.uid).toBe(reborn.metadata.uid);
  });

  test('a watch that goes silent is noticed, and reported as STALE', async () => {
    const tree = treeOf('silent');
    await plane.put(tree.machine('prod', 'one'));
    gateway = await serve({
      kubeconfig: proxy.kubeconfig,
      timing: { watchSeconds: 1, silenceGraceMs: 1000 },
    });
    const feed = gateway.subscribe(MachineChangesDocument, { filter: { namespaces: ['silent'] } });
    await feed.synced();

    proxy.stall();
    await plane.patchStatus(tree.machine('prod', 'one'), { phase: 'Running' });
    await feed.until(({ type }) => type === 'STALE');
    proxy.resume();

    expect(await feed.synced()).toMatchObject([
      { type: 'MODIFIED', machine: { phase: 'RUNNING' } },
      { type: 'SYNCED' },
    ]);
  });

  test('a gateway that starts without it is not ready and says UNAVAILABLE, never that the fleet is empty', async () => {
    await plane.put(treeOf('late').machine('prod', 'one'));
    const restore = proxy.fail(() => true, {});
    gateway = await serve({ kubeconfig: proxy.kubeconfig, waitUntilReady: false });

    const { data, errors, extensions } = await namesIn('late');
    expect(data).toEqual({ machines: null });
    expect(errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);
    expect(extensions.warnings).toMatchObject([{ code: 'SOURCE_UNAVAILABLE', kind: 'Machine' }]);
    expect(await gateway.subscribe(MachineChangesDocument).ended()).toMatchObject([
      { extensions: { code: 'UNAVAILABLE' } },
    ]);
    expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 503]);
    const live = gateway.subscribe(
      'subscription { live { machines(filter: {namespaces: ["late"]}) { totalCount } } }',
    );
    expect(await live.next()).toEqual({ machines: null });

    restore();

    await live.until(({ machines }) => machines?.totalCount === 1);
    await eventually(async () => expect(await status('/readyz')).toBe(200));
  });

  test('it is not ready until the kinds that references lead to have been listed too', async () => {
    await plane.put(...treeOf('chain').addressedMachine('prod', 'one', ['10.0.0.10']));
    const release = proxy.hold(({ path }) => path.endsWith('/vspherevms'));
    gateway = await serve({ kubeconfig: proxy.kubeconfig, waitUntilReady: false });
    await release.reached;
    await eventually(async () => expect(await gateway.metric('kind_synced', '"VSphereMachine"')).toBe(1));

    expect(await status('/readyz')).toBe(503);
    release();
    await eventually(async () => expect(await status('/readyz')).toBe(200));
  });
});
