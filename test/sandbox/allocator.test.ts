import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startControllers } from '../../src/sandbox/controllers/controllers.js';
import { groupReference, manifest } from '../../src/sandbox/manifests.js';
import { describeOnControlPlane, startPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';

const RELEASE = 'ipam.cluster.x-k8s.io/ReleaseAddress';
const PAUSED = { 'cluster.x-k8s.io/paused': '' };

describeOnControlPlane('the simulated address allocator', () => {
  let plane, controllers;
  let barriers = 0;

  beforeAll(async () => {
    plane = await startPlane();
    controllers = startControllers({ client: plane.client, stepMs: 2, only: 'allocator', onError: () => {} });
  });
  afterAll(async () => {
    await controllers?.stop();
    await plane?.stop();
  });

  const pool = (namespace, addresses = ['10.0.0.10-10.0.0.20'], metadata = {}) =>
    manifest(
      'InClusterIPPool',
      { namespace, name: 'pool', ...metadata },
      { addresses, prefix: 24, gateway: '10.0.0.1' },
    );
  const claim = (name, from, metadata = {}, spec = {}) =>
    manifest(
      'IPAddressClaim',
      { namespace: from.metadata.namespace, name, ...metadata },
      { poolRef: groupReference(from), ...spec },
    );
  const held = (by) => plane.get({ ...by, kind: 'IPAddress' });
  const addressOf = (by) =>
    eventually(async () => {
      expect((await plane.get(by)).status).toEqual({ addressRef: { name: by.metadata.name } });
      return (await held(by)).spec.address;
    });
  const expectCounts = (of, counts) =>
    eventually(async () => expect((await plane.get(of)).status.ipAddresses).toEqual(counts));

  /** Once a later claim on a later pool has been served, the allocator has seen all that came before. */
  async function allocatorHasLooked() {
    const from = pool(`barrier-${++barriers}`);
    const cluster = manifest('Cluster', { namespace: from.metadata.namespace, name: 'c' }, {});
    const [, , last] = await plane.put(from, cluster, claim('last', from, {}, { clusterName: 'c' }));
    await addressOf(last);
  }

  test('gives the lowest free address, with the owners, finalizers and label of the provider', async () => {
    const labels = { 'cluster.x-k8s.io/cluster-name': 'prod' };
    const from = pool('lowest', ['10.0.0.0/30', '10.0.0.9']);
    const cluster = manifest('Cluster', { namespace: 'lowest', name: 'prod' }, {});
    const [stored, , first] = await plane.put(from, cluster, claim('a', from, { labels }));

    expect(await addressOf(first)).toBe('10.0.0.2');
    expect(await held(first)).toMatchObject({
      metadata: {
        labels,
        finalizers: ['ipam.cluster.x-k8s.io/ProtectAddress'],
        ownerReferences: [
          { uid: first.metadata.uid, controller: true },
          { uid: stored.metadata.uid, controller: false },
        ],
      },
      spec: { prefix: 24, gateway: '10.0.0.1', claimRef: { name: 'a' }, poolRef: groupReference(from) },
    });
    expect((await plane.get(first)).metadata.finalizers).toEqual([RELEASE]);
    await expectCounts(from, { total: 3, used: 1, free: 2, outOfRange: 0 });

    await plane.patch(from, { spec: { addresses: ['10.0.0.9'] } });
    await expectCounts(from, { total: 1, used: 1, free: 0, outOfRange: 1 });
  });

  test("a claim on a full pool waits in silence, and gets a released address despite its user's finalizer", async () => {
    const from = pool('full', ['10.0.0.7']);
    const [, first] = await plane.put(from, claim('a', from, { finalizers: ['example.com/in-use'] }));
    await addressOf(first);
    const [second] = await plane.put(claim('b', from));
    await allocatorHasLooked();
    expect((await plane.get(second)).metadata.finalizers).toEqual([RELEASE]);
    expect((await plane.get(second)).status).toBeUndefined();

    await plane.remove(first);
    expect(await addressOf(second)).toBe('10.0.0.7');
    expect(await held(first)).toBeUndefined();
    expect((await plane.get(first)).metadata.finalizers).toEqual(['example.com/in-use']);
  });

  test('a global pool serves every namespace from one range', async () => {
    const from = manifest(
      'GlobalInClusterIPPool',
      { name: 'global' },
      { addresses: ['fd00::/64'], prefix: 64 },
    );
    const [, east] = await plane.put(from, claim('a', from, { namespace: 'east' }));
    expect(await addressOf(east)).toBe('fd00::1');
    const [west] = await plane.put(claim('a', from, { namespace: 'west' }));
    expect(await addressOf(west)).toBe('fd00::2');
  });

  const cluster = (namespace, spec, annotations?) =>
    manifest('Cluster', { namespace, name: 'c', annotations }, spec);
  test.each([
    ['its pool is missing', (n) => [cluster(n, {})]],
    ['its cluster is missing', (n) => [pool(n)]],
    ['its cluster is paused', (n) => [pool(n), cluster(n, { paused: true })]],
    ['its cluster has the paused annotation', (n) => [pool(n), cluster(n, {}, PAUSED)]],
    [
      'its pool has the paused annotation',
      (n) => [pool(n, undefined, { annotations: PAUSED }), cluster(n, {})],
    ],
  ])('a claim waits for as long as %s', async (cause, objects) => {
    const namespace = cause.replaceAll(' ', '-');
    await plane.put(...objects(namespace));
    const [waiting] = await plane.put(claim('a', pool(namespace), {}, { clusterName: 'c' }));
    await allocatorHasLooked();
    expect(await held(waiting)).toBeUndefined();

    await plane.put(pool(namespace), cluster(namespace, {}));
    expect(await addressOf(waiting)).toBe('10.0.0.10');
  });

  test('a paused claim is not released, and a pool outlasts its last address', async () => {
    const from = pool('release');
    const [, paused] = await plane.put(from, claim('a', from));
    await expectCounts(from, { total: 11, used: 1, free: 10, outOfRange: 0 });
    await plane.patch(paused, { metadata: { annotations: PAUSED } });
    await plane.remove(paused);
    await plane.remove(from);
    await allocatorHasLooked();
    expect(await held(paused)).toBeDefined();
    expect(await plane.get(from)).toBeDefined();

    await plane.patch(paused, { metadata: { annotations: null } });
    await eventually(async () => expect(await plane.get(from)).toBeUndefined());
    expect([await plane.get(paused), await held(paused)]).toEqual([undefined, undefined]);
  });

  test('carries on when the API server is killed and restarted', async () => {
    const from = pool('restart');
    await addressOf((await plane.put(from, claim('a', from)))[1]);
    await plane.killApiServer();
    await expect(plane.request({ path: '/readyz' })).rejects.toThrow('ECONNREFUSED');
    await plane.startApiServer();
    expect(await addressOf((await plane.put(claim('b', from)))[0])).toBe('10.0.0.11');
  });
});
