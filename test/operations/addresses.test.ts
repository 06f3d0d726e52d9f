import { describe, expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve } from '../support/gateway.js';
import { addressLog } from './address-log.js';
import { batchClaims } from './batch-claims.js';
import { newBench } from './bench.js';
import { calls, claimId, poolId } from './calls.js';
import { useRig } from './rig.js';

describeOnControlPlane('writes of addresses', () => {
  const rig = useRig();

  test('an allocated address keeps its range and its pool', async () => {
    const bench = await newBench(rig);
    const { network: n } = bench;
    const id = poolId(bench.namespace, 'p');
    await bench.succeed('createIPPool', bench.inputs.pool);
    await bench.put(bench.address('vip', `${n}.15`));
    expect(await bench.refusals('updateIPPool', { id, removeRanges: [`${n}.12/30`] })).toEqual([
      'IN_USE removeRanges',
    ]);
    expect(await bench.refusals('deleteIPPool', { id })).toEqual(['IN_USE id']);
    await bench.succeed('updateIPPool', { id, removeRanges: [`${n}.16/30`] });
  });

  test('addresses that a pool cannot hand out are warned of', async () => {
    const bench = await newBench(rig);
    const { network: n } = bench;
    const add = (range: string) =>
      bench.warnings('updateIPPool', { id: poolId(bench.namespace, 'p'), addRanges: [range] });
    expect(
      await bench.warnings('createIPPool', { ...bench.inputs.pool, excludedRanges: [`${n}.0/27`] }),
    ).toEqual([expect.stringMatching(/^OTHER The pool has no address/)]);
    expect(await add(`${n}.40`)).toEqual([]);
    expect(await add(`${n}.25`)).toEqual([expect.stringMatching(/^OTHER .* stay excluded/)]);
  });

  test('a guard refuses while it cannot see all that it guards', async () => {
    const bench = await newBench(rig);
    const { namespace, proxy } = bench;
    await bench.succeed('createIPPool', bench.inputs.pool);
    await bench.succeed('createIPPool', { ...bench.inputs.pool, namespace: null, name: namespace });
    await bench.put(
      bench.machine('m'),
      bench.claim('vip', { ownerReferences: [{ ...bench.owner('Machine', 'gone'), uid: '1' }] }),
    );
    const narrow = await serve({ kubeconfig: proxy.kubeconfig, namespaces: [namespace] });
    const unavailable = async (name: string, id: string) =>
      expect((await calls(narrow).send(name, { id, dryRun: true })).errors).toMatchObject([
        { extensions: { code: 'UNAVAILABLE' } },
      ]);
    try {
      await unavailable('deleteIPPool', `default/ipam.cluster.x-k8s.io/GlobalInClusterIPPool/${namespace}`);
      await calls(narrow).succeed('releaseIPAddress', { id: claimId(namespace, 'vip'), dryRun: true });
      proxy.fail(({ path }) => new RegExp(`${namespace}/(machines|ipaddresses)$`).test(path), {
        status: 500,
      });
      proxy.cut();
      await eventually(() => unavailable('deleteIPPool', poolId(namespace, 'p')));
      await eventually(() => unavailable('releaseIPAddress', claimId(namespace, 'vip')));
    } finally {
      await narrow.stop();
    }
  });

  test('a claim that waits is given its address, or told why it got none', async () => {
    const bench = await newBench(rig);
    const { namespace, network } = bench;
    const claim = (name: string, waitSeconds: number, rest = {}) =>
      bench.call(
        'claimIPAddress',
        { namespace, name, poolId: poolId(namespace, 'p'), waitSeconds, ...rest },
        'ipAddressClaim { ipAddress { address } }',
      );
    expect((await claim('first', 0)).warningDetails).toEqual([
      { code: 'WILL_STALL', message: expect.stringContaining('does not exist') },
    ]);
    await bench.succeed('createIPPool', { ...bench.inputs.pool, ranges: [`${network}.10`] });
    const waiting = claim('first', 60);
    await bench.plane.patchStatus(bench.claim('first'), { addressRef: { name: 'first' } });
    await bench.plane.put(bench.address('first', `${network}.10`));
    expect(await waiting).toMatchObject({
      userErrors: [],
      ipAddressClaim: { ipAddress: { address: `${network}.10` } },
    });

    await bench.topologyCluster();
    await bench.succeed('pauseCluster', { id: bench.id });
    const answers = await Promise.all([
      claim('full', 1),
      claim('lost', 1, { poolId: poolId(namespace, 'absent') }),
      claim('held', 1, { clusterId: bench.id }),
    ]);
    expect(answers).toMatchObject(
      ['is full', 'does not exist', 'is paused'].map((why) => ({
        userErrors: [{ code: 'TIMEOUT', message: expect.stringContaining(why) }],
        ipAddressClaim: { ipAddress: null },
      })),
    );
  });

  test('a wait for an address ends when the gateway shuts down, or the claim is deleted', async () => {
    const bench = await newBench(rig);
    const { namespace } = bench;
    const leaving = await serve({ kubeconfig: bench.plane.kubeconfig });
    const wait = async (name: string) => {
      const answer = calls(leaving).call('claimIPAddress', {
        namespace,
        name,
        poolId: poolId(namespace, 'p'),
        waitSeconds: 300,
      });
      await eventually(async () => expect(await bench.get('IPAddressClaim', name)).toBeDefined());
      return { answer };
    };
    const [deleted, cut] = [await wait('deleted'), await wait('cut')];
    await bench.plane.remove(bench.claim('deleted'));
    expect((await deleted.answer).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
    await leaving.stop();
    expect((await cut.answer).userErrors).toMatchObject([
      { code: 'TIMEOUT', message: expect.stringContaining('shut down') },
    ]);
  });

  test('a live list of holders follows machines, hosts and endpoints into its range and out of it', async () => {
    const { plane, gateway, network, object, machine } = await newBench(rig);
    const live = gateway.subscribe(
      `subscription { live { addressHolders(within: "${network}.0/25") { nodes { address use } } } }`,
    );
    const comesTo = (...holders: string[]) =>
      eventually(() =>
        expect(
          live.values
            .at(-1)
            .addressHolders.nodes.map(({ address, use }) => `${address.slice(network.length)} ${use}`),
        ).toEqual(holders),
      );
    const report = (last: number) =>
      plane.patchStatus(machine('m'), { addresses: [{ type: 'InternalIP', address: `${network}.${last}` }] });
    await comesTo();
    const [cluster, kkCluster] = await plane.put(
      object('Cluster', 'c', { spec: { controlPlaneEndpoint: { host: `${network}.100`, port: 6443 } } }),
      object('KKCluster', 'c', {
        spec: {
          controlPlaneEndpoint: { host: 'c.example.com', port: 6443 },
          inventory: [{ name: 'spare', connector: { host: `${network}.20` } }],
        },
      }),
      machine('m'),
    );
    await report(30);
    await comesTo('.20 HOST', '.30 MACHINE', '.100 ENDPOINT');
    await report(3);
    await plane.remove(cluster);
    await comesTo('.3 MACHINE', '.20 HOST');
    await report(200);
    await plane.remove(kkCluster);
    await comesTo();
    await report(30);
    await comesTo('.30 MACHINE');
    live.stop();
  });

  describe('the log of addresses', () => addressLog(rig));
  describe('claimIPAddresses', () => batchClaims(rig));
});
