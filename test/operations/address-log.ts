import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { groupRef, idOf, METAL3, ownedBy } from '../families/objects.js';
import { openCrdOf } from '../support/crds.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { type Bench, newBench, type Rig } from './bench.js';
import { claimId, machineId, poolId } from './calls.js';

/** A machine, the provider's machine under it, its claim and its address. */
function chain(bench: Bench, name: string, last: number, machineName = name) {
  const machine = bench.machine(machineName);
  const link = bench.object('KKMachine', machineName, { metadata: ownedBy(machine), spec: {} });
  const claim = bench.claim(name, ownedBy(link));
  const address = bench.address(name, `${bench.network}.${last}`);
  return [machine, link, claim, { ...address, metadata: { ...address.metadata, ...ownedBy(claim) } }];
}

export function addressLog(rig: Rig) {
  const metal3 = (namespace: string, indexes?: object) => ({
    apiVersion: METAL3,
    kind: 'IPPool',
    metadata: { namespace, name: 'metal' },
    status: { indexes },
  });
  let gateway: TestGateway;
  const start = async ({ proxy, namespace }: Bench) =>
    void (gateway = await serve({ kubeconfig: proxy.kubeconfig, namespaces: [namespace] }));
  const lines = () =>
    gateway.log.map((line) => JSON.parse(line)).filter(({ msg }) => msg.startsWith('address '));
  /** Each line so far as "allocated LAST-NUMBER HOLDER". */
  const told = () =>
    lines().map(
      ({ msg, address, machine, claim }) =>
        `${msg.slice(8)} ${address.split('.')[3]} ${(machine ?? claim).split('/').at(-1)}`,
    );
  const heard = (object, present = true) =>
    eventually(async () =>
      expect((await gateway.query(`{ node(id: "${idOf(object)}") { id } }`)).node !== null).toBe(present),
    );

  beforeAll(() => installCrds(new ObjectClient(rig.plane.client), [openCrdOf(metal3('any'))]));
  afterEach(() => gateway?.stop());

  test('a start logs nothing, and a release names the holder although it went first', async () => {
    const bench = await newBench(rig);
    const { namespace, plane } = bench;
    const old = await plane.put(...chain(bench, 'old', 1));
    await start(bench);
    expect(lines()).toEqual([]);

    const fresh = await plane.put(...chain(bench, 'new', 2));
    await eventually(() => expect(told()).toEqual(['allocated 2 new']));
    await plane.patch(fresh[3], { metadata: { labels: { touched: '' } } });
    // From the top down, and from the claim up.
    for (const object of [...old, fresh[2], fresh[1], fresh[0], fresh[3]]) {
      await plane.remove(object);
      await heard(object, false);
    }
    const line = (msg: string, name: string, { spec, metadata }) => ({
      level: 'info',
      time: expect.any(String),
      msg,
      address: spec.address,
      source: 'default',
      pool: poolId(namespace, 'p'),
      claim: claimId(namespace, name),
      machine: machineId(namespace, name),
      cluster: bench.id,
      allocatedAt: metadata.creationTimestamp,
      uid: metadata.uid,
    });
    expect(lines()).toEqual([
      line('address allocated', 'new', fresh[3]),
      line('address released', 'old', old[3]),
      line('address released', 'new', fresh[3]),
    ]);
  });

  test.each(['ipaddresses', 'ipaddressclaims'])(
    'a relist logs what changed meanwhile, when %s are read last',
    async (plural) => {
      const bench = await newBench(rig);
      const { plane, proxy } = bench;
      const [gone, replaced] = [chain(bench, 'gone', 2), chain(bench, 'vip', 3, 'first')];
      await plane.put(...chain(bench, 'kept', 1), ...gone, ...replaced);
      await start(bench);

      const isOwn = ({ path }) => path.includes(`/${bench.namespace}/`);
      const others = proxy.hold((request) => isOwn(request) && !request.path.endsWith(`/${plural}`));
      const last = proxy.hold((request) => isOwn(request) && request.path.endsWith(`/${plural}`));
      proxy.cut();
      for (const object of [...gone, ...replaced]) await plane.remove(object);
      const [, , claim, address] = await plane.put(...chain(bench, 'vip', 3, 'second'));
      for (const kind of ['machines', 'kkmachines', 'ipaddressclaims', 'ipaddresses'])
        proxy.fail((request) => isOwn(request) && request.path.endsWith(`/${kind}`), {
          status: 410,
          inStream: true,
          times: 1,
        });
      others.release();
      const early = plural === 'ipaddresses' ? claim : address;
      await eventually(async () =>
        expect(
          (await gateway.query(`{ node(id: "${idOf(early)}") { ... on Resource { uid } } }`)).node?.uid,
        ).toBe(early.metadata.uid),
      );
      last.release();
      await eventually(() =>
        expect(told()).toEqual(['released 2 gone', 'released 3 first', 'allocated 3 second']),
      );
    },
  );

  test('a claim that has passed to another machine is released by that one', async () => {
    const bench = await newBench(rig);
    const { plane } = bench;
    const [, link, , address] = await plane.put(...chain(bench, 'vip', 1, 'first'));
    await start(bench);
    await plane.remove(link);
    await heard(link, false);
    await plane.put(...chain(bench, 'vip', 1, 'second').slice(0, 3));
    const query = `{ ipAddress(id: "${idOf(address)}") { machine { name } } }`;
    await eventually(async () =>
      expect((await gateway.query(query)).ipAddress.machine).toEqual({ name: 'second' }),
    );
    await plane.remove(address);
    await eventually(() => expect(told()).toEqual(['released 1 second']));
  });

  test('an address whose claim never comes is logged before its release, or as the gateway stops', async () => {
    const bench = await newBench(rig);
    await start(bench);
    const [brief, orphan] = await bench.plane.put(
      bench.address('brief', `${bench.network}.1`),
      bench.address('orphan', `${bench.network}.2`),
    );
    await heard(orphan);
    await bench.plane.remove(brief);
    await heard(brief, false);
    await gateway.stop();
    expect(told().sort()).toEqual(['allocated 1 brief', 'allocated 2 orphan', 'released 1 brief']);
    expect(told().indexOf('allocated 1 brief')).toBeLessThan(told().indexOf('released 1 brief'));
  });

  test("Metal3's native allocations are logged from its status, and those of Cluster API's claims only once", async () => {
    const bench = await newBench(rig);
    const { namespace, network, plane } = bench;
    const pool = metal3(namespace, { old: `${network}.1`, capi: `${network}.2` });
    const [claim, address] = [bench.claim('capi'), bench.address('capi', `${network}.2`)].map((object) => ({
      ...object,
      spec: { ...object.spec, poolRef: groupRef(pool) },
    }));
    await plane.put(pool, claim, address);
    await start(bench);
    for (const object of [address, claim]) {
      await plane.remove(object);
      await heard(object, false);
    }
    await plane.patch(pool, { status: { indexes: { old: null, capi: null, fresh: `${network}.1` } } });
    await plane.remove(pool);
    await heard(pool, false);
    expect(told()).toEqual(['released 2 capi', 'released 1 old', 'allocated 1 fresh', 'released 1 fresh']);
    expect(lines().at(-1)).toMatchObject({
      pool: idOf(pool),
      claim: `default/ipam.metal3.io/IPClaim/${namespace}/fresh`,
      allocatedAt: lines().at(-2).allocatedAt,
    });
  });
}
