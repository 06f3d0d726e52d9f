import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { clusterApi } from '../../src/families/index.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { advanceTo, backUpEtcd, compact, revisionOf } from '../support/etcd.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve, type Untyped } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';

const families = [clusterApi];
const CAPI = 'cluster.x-k8s.io/v1beta2';
const FIELDS = 'name uid resourceVersion labels';
const MACHINES = `{ machines { nodes { ${FIELDS} } } }`;
const FEED = `subscription ($after: String) {
  machineChanges(after: $after) { type cursor resourceId machine { ${FIELDS} } }
}`;
const LABEL = `mutation ($id: ID!, $labels: StringMap) {
  updateMetadata(input: { id: $id, setLabels: $labels }) { writeToken warnings resource { labels } }
}`;
/** Each test has a namespace, whose machines `a` and `b` are in the backup. */
const NAMESPACES = Array.from({ length: 16 }, (_, index) => `restored-${index}`);

const isList = ({ watch, path, query }) => !watch && path.endsWith('/machines') && !query.fieldSelector;
const isCheck = ({ query }) => 'fieldSelector' in query;

// The proxy is the load balancer. It moves from one API server to another that runs on a backup of the first.
describeOnControlPlane('when etcd is restored from a snapshot', () => {
  const cleanups = [];
  const unused = [...NAMESPACES];
  let old: TestPlane, restored: TestPlane;

  beforeAll(async () => {
    old = await startPlane();
    await old.put(
      ...NAMESPACES.flatMap((name) => ['a', 'b'].map((each) => treeOf(name).machine('prod', each))),
    );
    restored = await startPlane({ crds: 'none', etcdBackup: await backUpEtcd(old) });
    // A cold watch cache would refuse the gateway's watches, and so give the restore away.
    const warming = await serve({ kubeconfig: restored.kubeconfig, families });
    await eventually(async () => {
      const path = `/apis/${CAPI}/machines?resourceVersion=0`;
      expect((await restored.request({ path })).body.items).toHaveLength(2 * NAMESPACES.length);
    }).finally(() => warming.stop());
  }, 180_000);
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });
  afterAll(() => Promise.all([old?.stop(), restored?.stop()]));

  /** One test's namespace. The old history is taken well ahead, so that the restored one is behind it. */
  async function stage() {
    const namespace = unused.shift();
    const tree = treeOf(namespace);
    await advanceTo(old, (await revisionOf(restored)) + 40);
    const machine = (name: string) => tree.machine('prod', name);
    const truth = async (plane: TestPlane) =>
      (await plane.list(CAPI, 'Machine', namespace)).map(({ metadata }) => {
        const { name, uid, resourceVersion, labels = {} } = metadata;
        return { name, uid, resourceVersion, labels };
      });

    async function replica(timing = {}, others = []) {
      const proxy = await startFaultProxy(old);
      const gateway = await serve({
        kubeconfig: proxy.kubeconfig,
        namespaces: [namespace, ...others],
        families,
        timing,
      });
      cleanups.push(proxy.stop, gateway.stop);
      const feed = gateway.subscribe(FEED);
      await feed.synced();
      const held = () => {
        const objects = new Map();
        for (const change of feed.values)
          if (change.machine) objects.set(change.resourceId, change.machine);
          else objects.delete(change.resourceId);
        return [...objects.values()].sort((a, b) => a.name.localeCompare(b.name));
      };
      return {
        ...gateway,
        proxy,
        feed,
        restores: () => gateway.log.filter((line) => line.includes('source was restored')).length,
        label: async (name: string, labels) =>
          (await gateway.query(LABEL, { id: tree.id('Machine', name), labels })).updateMetadata,
        switchOver({ cut = true } = {}) {
          proxy.moveTo(restored);
          if (cut) proxy.cut();
        },
        /** Until its query and its feed equal the API server, with no warning. */
        agrees: (plane = restored) =>
          eventually(
            async () => {
              const nodes = await truth(plane);
              expect(await gateway.request(MACHINES)).toEqual({ data: { machines: { nodes } } });
              expect([held(), feed.values.at(-1).type === 'STALE']).toEqual([nodes, false]);
            },
            { timeoutMs: 30_000 },
          ),
      };
    }
    return { namespace, tree, machine, replica };
  }

  const label = (plane: TestPlane, object, by: string) =>
    plane.patch(object, { metadata: { labels: { by } } });
  const overtake = async () => advanceTo(restored, (await revisionOf(old)) + 20);

  test('queries and feeds end equal to the API server, and cursors resume', async () => {
    const { machine, replica } = await stage();
    const [first, second] = await Promise.all([replica({}, ['empty']), replica({}, ['empty'])]);
    await old.put(machine('lost'));
    await old.remove(machine('a'));
    await label(old, machine('b'), 'old');
    await Promise.all([first.agrees(old), second.agrees(old)]);
    const before = first.feed.values.at(-1).cursor;

    first.switchOver();
    await first.agrees();
    // The second lists at another revision than the first did, and hears nothing more.
    await advanceTo(restored, (await revisionOf(restored)) + 1);
    second.switchOver();
    await second.agrees();
    expect(await revisionOf(restored)).toBeLessThan(await revisionOf(old));
    expect([first.restores(), second.restores()]).toEqual([1, 1]);
    expect(first.feed.values.map(({ type }) => type)).toContain('STALE');

    const resume = async (gateway, after) =>
      (await gateway.subscribe(FEED, { after }).synced()).map(({ type, resourceId }) =>
        [type, resourceId?.split('/').at(-1)].join(' ').trim(),
      );
    const whole = ['RESET', 'ADDED a', 'ADDED b', 'SYNCED'];
    const [fromFirst, fromSecond] = [first, second].map(({ feed }) => feed.values.at(-1).cursor);
    expect(await resume(first, fromFirst)).toEqual(['SYNCED']);
    expect(await resume(second, fromFirst)).toEqual(whole);
    expect(await resume(first, fromSecond)).toEqual(whole);
    expect((await resume(first, before)).sort()).toEqual(['ADDED a', 'DELETED lost', 'MODIFIED b', 'SYNCED']);
    expect(await resume(second, before)).toEqual(['STALE', ...whole]);

    await restored.put(machine('new'));
    await first.agrees();
  });

  test('it is noticed though no watch is dropped', async () => {
    const { machine, replica } = await stage();
    const gateway = await replica({ watchSeconds: 2 });
    await old.put(machine('lost'));
    await gateway.agrees(old);
    gateway.switchOver({ cut: false });
    await gateway.agrees();
  });

  describe('and its revision has passed the old one before the gateway looks', () => {
    test.each<[string, (machine: Untyped) => Promise<unknown>, ((machine: Untyped) => Promise<unknown>)?]>([
      ['a create', (machine) => old.put(machine('lost'))],
      ['an update', (machine) => label(old, machine('a'), 'old')],
      ['a delete', (machine) => old.remove(machine('a'))],
      [
        'an update of an object that is then written again',
        async (machine) => {
          await label(old, machine('b'), 'old');
          await label(old, machine('a'), 'old');
        },
        (machine) => label(restored, machine('a'), 'new'),
      ],
    ])('the loss of %s is noticed', async (...[, lose, afterwards]) => {
      const { machine, replica } = await stage();
      const gateway = await replica();
      await lose(machine);
      await gateway.agrees(old);
      await overtake();
      await afterwards?.(machine);
      gateway.switchOver();
      await gateway.agrees();
      expect(gateway.restores()).toBe(1);
    });

    test('another write under the same resourceVersion is noticed', async () => {
      const { machine, replica } = await stage();
      const gateway = await replica();
      // Either API server may renew its lease in between.
      await eventually(async () => {
        const revision = Math.max(await revisionOf(old), await revisionOf(restored));
        await Promise.all([advanceTo(old, revision), advanceTo(restored, revision)]);
        const [lost, kept] = await Promise.all([
          label(old, machine('a'), `old-${revision}`),
          label(restored, machine('a'), `new-${revision}`),
        ]);
        expect(lost.metadata.resourceVersion).toBe(kept.metadata.resourceVersion);
      });
      await gateway.agrees(old);
      await overtake();
      gateway.switchOver();
      await gateway.agrees();
    });

    test('a loss in one kind has every kind listed again', async () => {
      const { tree, machine, replica } = await stage();
      const gateway = await replica();
      await old.put(tree.cluster('lost'));
      await eventually(async () =>
        expect(await gateway.query('{ clusters { totalCount } }')).toEqual({ clusters: { totalCount: 1 } }),
      );
      // The machines' watch resumes from after this.
      await restored.put(machine('skipped'));
      await overtake();
      gateway.switchOver();
      await gateway.agrees();
    });
  });

  test("a mutation's payload shows its own write, though the watch still follows the old history", async () => {
    const { machine, replica } = await stage();
    const gateway = await replica({ watchSeconds: 600 });
    await label(old, machine('a'), 'old');
    await gateway.agrees(old);
    gateway.switchOver({ cut: false });
    const { warnings, resource } = await gateway.label('a', { by: 'new' });
    expect([warnings, resource]).toEqual([[], { labels: { by: 'new' } }]);
    await gateway.agrees();
  });

  test('a new write token makes a replica notice, and one whose write was lost gets a warning', async () => {
    const { replica } = await stage();
    const [first, second] = await Promise.all([replica(), replica({ watchSeconds: 600 })]);
    const lost = await first.label('a', { by: 'old' });
    await second.agrees(old);
    first.switchOver();
    second.switchOver({ cut: false });
    const kept = await first.label('a', { by: 'new' });

    const after = ({ writeToken }) => second.request(MACHINES, {}, { afterWrite: writeToken });
    const answer = await after(kept);
    expect(answer.data.machines.nodes[0].labels).toEqual({ by: 'new' });
    expect(JSON.stringify(answer)).not.toContain('WRITE_NOT_OBSERVED');

    await overtake();
    await first.label('a', { by: 'later' });
    await second.agrees();
    expect((await after(lost)).extensions.warnings).toEqual([
      { code: 'WRITE_NOT_OBSERVED', source: 'default', apiGroup: 'cluster.x-k8s.io', kind: 'Machine' },
    ]);
  });

  test('a change that is too old to look up has its kind listed again', async () => {
    const { machine, replica } = await stage();
    const gateway = await replica();
    await old.put(machine('lost'));
    await gateway.agrees(old);
    await overtake();
    await compact(restored);
    gateway.switchOver();
    await gateway.agrees();
  });

  describe('but not', () => {
    test('when watches lag and are cut while objects come, change and go, which costs a few small reads', async () => {
      const { machine, replica } = await stage();
      const gateway = await replica({ watchSeconds: 3 });
      const { proxy } = gateway;
      proxy.reset();
      proxy.slowWatches(50);
      for (let round = 0; round < 3; round++) {
        await old.put(machine('brief'));
        await gateway.agrees(old);
        await old.remove(machine('brief'));
        await label(old, machine('a'), `round-${round}`);
        const checked = proxy.hold((request) => isCheck(request) && request.path.endsWith('/machines'));
        proxy.cut();
        await checked.reached;
        checked.release();
        await gateway.agrees(old);
      }
      expect([gateway.restores(), proxy.requests.filter(isList)]).toEqual([0, []]);
      expect(gateway.feed.values.map(({ type }) => type)).not.toContain('STALE');
    });

    test('when the API server throttles, which is STALE for a while and causes no list', async () => {
      const { machine, replica } = await stage();
      const gateway = await replica({ silenceGraceMs: 100, discoveryMs: 20, maxBackoffMs: 500 });
      const { proxy, feed } = gateway;
      proxy.reset();
      const mend = proxy.fail(() => true, { status: 429 });
      proxy.cut();
      await feed.until(({ type }) => type === 'STALE');
      await eventually(() =>
        expect(proxy.requests.filter(({ path }) => path === '/apis').length).toBeGreaterThan(3),
      );
      await old.remove(machine('a'));
      mend();
      expect(await feed.synced()).toMatchObject([{ type: 'DELETED' }, { type: 'SYNCED' }]);
      expect([gateway.restores(), proxy.requests.filter(isList)]).toEqual([0, []]);
    });
  });
});
