import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { sandboxCrds } from '../../src/sandbox/crds.js';
import { groupReference, manifest } from '../../src/sandbox/manifests.js';
import { MachineChangesDocument } from '../generated/operations.js';
import { objectsIn } from '../problems/objects.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';

const brief = (changes) =>
  changes.map(({ type, resourceId, reason }) =>
    [type, resourceId?.split('/').at(-1), reason].filter(Boolean).join(' '),
  );

describeOnControlPlane('a change feed', () => {
  let plane: TestPlane;
  let gateway: TestGateway;

  beforeAll(async () => {
    plane = await startPlane();
    // With the links of an owner chain known from the start, no test sees them being read for the first time.
    await plane.put(...treeOf('first').addressedMachine('prod', 'one', ['10.0.0.10']));
    gateway = await serve({ kubeconfig: plane.kubeconfig });
  });
  afterAll(async () => {
    await gateway.stop();
    await plane.stop();
  });

  /** Writes objects, and waits until the gateway holds them. */
  async function put(...objects) {
    for (const { kind, apiVersion, metadata } of await plane.put(...objects)) {
      const id = ['default', apiVersion.split('/')[0], kind, metadata.namespace, metadata.name]
        .filter(Boolean)
        .join('/');
      await eventually(async () => {
        const { node } = await gateway.query(`{ node(id: "${id}") { ... on Resource { resourceVersion } } }`);
        expect(node).toEqual({ resourceVersion: metadata.resourceVersion });
      });
    }
  }

  test('of clusters carries every family, each under its own type', async () => {
    const labels = { feed: 'families' };
    await put(manifest('Cluster', { namespace: 'families', name: 'a', labels }, {}));
    const feed = gateway.subscribe(`subscription {
      clusterChanges(filter: {labelSelector: "feed=families"}) {
        type resourceTypename cluster { name ... on KarmadaCluster { syncMode } }
      }
    }`);
    const first = await feed.synced();
    await put(manifest('KarmadaCluster', { name: 'b', labels }, { syncMode: 'Pull' }));
    const spec = { infraRef: 'lab', kubernetesVersion: 'v1.33.5', controlPlaneHA: false, workerPools: [] };
    await put(manifest('ProvisionerCluster', { namespace: 'families', name: 'c', labels }, spec));

    expect([first[0], await feed.next(), await feed.next()]).toEqual([
      { type: 'ADDED', resourceTypename: 'CapiCluster', cluster: { name: 'a' } },
      { type: 'ADDED', resourceTypename: 'KarmadaCluster', cluster: { name: 'b', syncMode: 'PULL' } },
      { type: 'ADDED', resourceTypename: 'ProvisionerCluster', cluster: { name: 'c' } },
    ]);
  });

  test('adds an object that comes to match, and deletes one that stops matching or goes, saying which', async () => {
    const claim = treeOf('matching').claim('prod', 'one');
    await put(claim);
    const feed = gateway.subscribe(
      'subscription { ipAddressClaimChanges(filter: {namespaces: ["matching"], bound: true}) { type resourceId reason } }',
    );
    const seen = await feed.synced();

    for (const addressRef of [{ name: 'one' }, null, { name: 'one' }]) {
      await plane.patchStatus(claim, { addressRef });
      seen.push(await feed.next());
    }
    await plane.remove(claim);
    seen.push(await feed.next());

    expect(brief(seen)).toEqual([
      'SYNCED',
      'ADDED one',
      'DELETED one FILTERED',
      'ADDED one',
      'DELETED one GONE',
    ]);
  });

  test("moves an address in and out when its claim's cluster changes", async () => {
    const tree = treeOf('moved');
    await put(tree.claim('a', 'one'), tree.address('one', '10.0.0.10'));
    const feed = gateway.subscribe(
      `subscription { ipAddressChanges(filter: {clusterId: "${tree.id('Cluster', 'b')}"}) { type resourceId reason } }`,
    );
    const seen = await feed.synced();

    for (const cluster of ['b', 'a']) {
      await plane.patch(tree.claim('a', 'one'), { metadata: tree.claim(cluster, 'one').metadata });
      seen.push(await feed.next());
    }

    expect(brief(seen)).toEqual(['SYNCED', 'ADDED one', 'DELETED one FILTERED']);
  });

  test('moves a machine in and out when an address three links below it comes and goes', async () => {
    const tree = treeOf('below');
    const objects = [
      ...tree.addressedMachine('prod', 'other', []),
      ...tree.addressedMachine('prod', 'one', ['10.7.0.10']),
    ];
    const address = objects.pop();
    await put(...objects);
    const feed = gateway.subscribe(MachineChangesDocument, { filter: { address: '10.7.0.10' } });
    const seen = await feed.synced();

    await plane.put(address);
    seen.push(await feed.next());
    await plane.remove(address);
    seen.push(await feed.next());

    expect(brief(seen)).toEqual(['SYNCED', 'ADDED one', 'DELETED one FILTERED']);
  });

  test('sends MODIFIED when another object changes what is selected, and not when it changes something else', async () => {
    const tree = treeOf('selected');
    await put(tree.cluster('prod'), tree.machine('prod', 'one'));
    const feed = gateway.subscribe(
      'subscription { machineChanges(filter: {namespaces: ["selected"]}) { type machine { cluster { paused } } } }',
    );
    await feed.synced();

    await put({ ...tree.cluster('prod'), status: { phase: 'Provisioned' } });
    await plane.patch(tree.cluster('prod'), { spec: { paused: true } });

    expect(await feed.next()).toEqual({ type: 'MODIFIED', machine: { cluster: { paused: true } } });
  });

  test('honours aliases, fragments and directives on the change itself', async () => {
    await put(treeOf('shape').machine('prod', 'one'));
    const feed = gateway.subscribe(
      `subscription ($no: Boolean!) { ...Root }
      fragment Root on Subscription {
        feed: machineChanges(filter: {namespaces: ["shape"]}) {
          __typename ...Envelope cursor @include(if: $no) a: machine { name } b: machine { phase } a: machine { kind }
        }
      }
      fragment Envelope on Change { type what: type }`,
      { no: false },
    );
    await feed.synced();

    expect(feed.results.map((result) => JSON.stringify(result))).toEqual([
      '{"data":{"feed":{"__typename":"MachineChange","type":"ADDED","what":"ADDED","a":{"name":"one","kind":"Machine"},"b":{"phase":"PROVISIONING"}}}}',
      '{"data":{"feed":{"__typename":"MachineChange","type":"SYNCED","what":"SYNCED","a":null,"b":null}}}',
    ]);
  });

  test('outlives its kind being removed, and follows it once it is installed again', async () => {
    const crd = sandboxCrds().find(({ spec }: Untyped) => spec.names.kind === 'IPAddress');
    const address = treeOf('installed').address('one', '10.0.0.10');
    await put(address);
    const feed = gateway.subscribe(
      'subscription { ipAddressChanges(filter: {namespaces: ["installed"]}) { type resourceId reason } }',
    );
    await feed.synced();

    await plane.remove(crd);
    await eventually(async () => {
      const { sources } = await gateway.query('{ sources { kinds { kind state } } }');
      expect(sources[0].kinds).toContainEqual({ kind: 'IPAddress', state: 'NOT_INSTALLED' });
    });
    await plane.put(crd);
    await eventually(() => put(address));

    const changes = (await feed.until(({ type }) => type === 'ADDED')).filter(({ resourceId }) => resourceId);
    expect(brief(changes)).toEqual(['DELETED one GONE', 'ADDED one']);
  });

  test('that began in an outage is not SYNCED before it has sent what happened meanwhile', async () => {
    const tree = treeOf('early');
    await put(tree.machine('prod', 'a'));
    const proxy = await startFaultProxy(plane);
    const timing = { maxBackoffMs: 200 };
    const second = await serve({ kubeconfig: proxy.kubeconfig, auth: 'token', timing });
    try {
      const admin = second.as(plane.adminToken);
      const machinesAre = (state) =>
        eventually(async () => {
          const { sources } = await admin.query('{ sources { kinds { kind state } } }');
          expect(sources[0].kinds).toContainEqual({ kind: 'Machine', state });
        });
      const mend = proxy.fail(({ path }) => path.endsWith('/machines'), { status: 500 });
      proxy.cut();
      await machinesAre('STALE');
      await plane.put(tree.machine('prod', 'b'));

      const reviews = proxy.hold(({ path }) => path.endsWith('/subjectaccessreviews'));
      const feed = admin.subscribe(
        'subscription { machineChanges(filter: {namespaces: ["early"]}) { type resourceId } }',
      );
      await reviews.reached;
      mend();
      await machinesAre('SYNCED');
      reviews.release();

      expect(brief(await feed.synced())).toEqual(['ADDED a', 'ADDED b', 'SYNCED']);
    } finally {
      await second.stop();
      await proxy.stop();
    }
  });

  test('takes back `settled` while a kind that it rests on is out of sync, as a query does', async () => {
    const { cluster, object } = objectsIn('settled');
    const [version, observedGeneration] = ['v1.33.0', 1];
    const controlPlane = object('KubeadmControlPlane', 'main', {
      spec: { replicas: 1, version, machineTemplate: {} },
      status: { observedGeneration, version, replicas: 1, readyReplicas: 1, upToDateReplicas: 1 },
    });
    await put(
      controlPlane,
      cluster({ spec: { controlPlaneRef: groupReference(controlPlane) }, status: { observedGeneration } }),
    );
    const proxy = await startFaultProxy(plane);
    const second = await serve({ kubeconfig: proxy.kubeconfig, timing: { maxBackoffMs: 200 } });
    try {
      const feed = second.subscribe(
        'subscription { clusterChanges(filter: {namespaces: ["settled"]}) { type cluster { settled } } }',
      );
      expect((await feed.synced())[0].cluster).toEqual({ settled: true });

      const mend = proxy.fail(({ path }) => path.endsWith('/machines'), { status: 500 });
      proxy.cut();
      await feed.until((change) => change.cluster?.settled === null);
      mend();
      await feed.until((change) => change.cluster?.settled === true);
    } finally {
      await second.stop();
      await proxy.stop();
    }
  });

  test.each([
    [
      'a malformed cursor',
      'machineChanges(after: "not a cursor") { type }',
      'BAD_USER_INPUT',
      /cursor .* is malformed/,
    ],
    [
      'a malformed filter',
      'machineChanges(filter: {labelSelector: "a in"}) { type }',
      'BAD_USER_INPUT',
      /label selector/,
    ],
    [
      'an unknown source',
      'machineChanges(filter: {source: "nowhere"}) { type }',
      'BAD_USER_INPUT',
      /no source "nowhere"/,
    ],
    [
      'events',
      'machineChanges { machine { events { reason } } }',
      'GRAPHQL_VALIDATION_FAILED',
      /"events" is not watched/,
    ],
    [
      'events in live',
      'live { machines { nodes { ... on Resource { events { reason } } } } }',
      'GRAPHQL_VALIDATION_FAILED',
      /not watched/,
    ],
  ])('refuses %s', async (_title, selection, code, message) => {
    const errors = await gateway.subscribe(`subscription { ${selection} }`).ended();

    expect(errors).toMatchObject([{ message: expect.stringMatching(message), extensions: { code } }]);
  });

  describe('resumed with a cursor', () => {
    async function follow(namespace: string, after?: string, at = gateway) {
      const feed = at.subscribe(MachineChangesDocument, { filter: { namespaces: [namespace] }, after });
      const changes = await feed.synced();
      feed.stop();
      return {
        changes: brief(changes),
        cursors: changes.map(({ cursor }) => cursor),
        last: changes.at(-1).cursor,
      };
    }

    test('sends only what was missed, merged by object', async () => {
      const tree = treeOf('resume');
      await put(...['changed', 'deleted', 'kept'].map((name) => tree.machine('prod', name)));
      const { last } = await follow('resume');
      await eventually(async () => expect((await follow('resume', last)).changes).toEqual(['SYNCED']));

      await plane.patchStatus(tree.machine('prod', 'changed'), { phase: 'Provisioned' });
      await plane.patchStatus(tree.machine('prod', 'changed'), { phase: 'Running' });
      await plane.remove(tree.machine('prod', 'deleted'));
      await put(tree.machine('prod', 'new'));

      expect((await follow('resume', last)).changes.sort()).toEqual([
        'ADDED new',
        'DELETED deleted GONE',
        'MODIFIED changed',
        'SYNCED',
      ]);
    });

    test('starts again with RESET after a cursor of another filter, or from the middle of the first state', async () => {
      const tree = treeOf('reset');
      await put(tree.machine('prod', 'a'), tree.machine('prod', 'b'));
      const whole = ['RESET', 'ADDED a', 'ADDED b', 'SYNCED'];

      expect((await follow('reset', (await follow('first')).last)).changes).toEqual(whole);
      expect((await follow('reset', (await follow('reset')).cursors[0])).changes).toEqual(whole);
    });

    test('starts again with RESET on another replica, and then on the first if that was cut short', async () => {
      await put(treeOf('replica').machine('prod', 'a'));
      const second = await serve({ kubeconfig: plane.kubeconfig });
      try {
        const there = await follow('replica', (await follow('replica')).last, second);

        expect(there.changes).toEqual(['RESET', 'ADDED a', 'SYNCED']);
        expect((await follow('replica', there.cursors[0])).changes).toEqual(['RESET', 'ADDED a', 'SYNCED']);
      } finally {
        await second.stop();
      }
    });

    test('does not bring back, on a third replica that is behind, what the first said was deleted', async () => {
      const tree = treeOf('third');
      await put(tree.machine('prod', 'deleted'), tree.machine('prod', 'kept'));
      const proxy = await startFaultProxy(plane);
      const third = await serve({ kubeconfig: proxy.kubeconfig });
      proxy.stall({ watchesOnly: true });
      const feed = gateway.subscribe(MachineChangesDocument, { filter: { namespaces: ['third'] } });
      await feed.synced();
      await plane.remove(tree.machine('prod', 'deleted'));
      const { cursor } = await feed.next();
      const second = await serve({ kubeconfig: plane.kubeconfig });
      try {
        const { last } = await follow('third', cursor, second);

        expect((await follow('third', last, third)).changes).toEqual([
          'STALE',
          'RESET',
          'ADDED kept',
          'SYNCED',
        ]);
      } finally {
        await Promise.all([second.stop(), third.stop()]);
        await proxy.stop();
      }
    });

    test('waits, on a replica that is behind, until it cannot take the client back in time', async () => {
      const machine = treeOf('behind').machine('prod', 'a');
      await put(machine);
      const proxy = await startFaultProxy(plane);
      const second = await serve({ kubeconfig: proxy.kubeconfig });
      try {
        proxy.stall({ watchesOnly: true });
        await put({ ...machine, status: { phase: 'Running' } });
        const { last: after } = await follow('behind');

        const feed = second.subscribe(MachineChangesDocument, { filter: { namespaces: ['behind'] }, after });

        expect(await feed.synced()).toMatchObject([
          { type: 'STALE' },
          { type: 'RESET' },
          { type: 'ADDED', machine: { phase: 'RUNNING' } },
          { type: 'SYNCED' },
        ]);
      } finally {
        await second.stop();
        await proxy.stop();
      }
    });
  });
});

test('a feed is SYNCED when a kind that was first met as an owner has turned out to be a pool', async () => {
  const tree = treeOf('subnets');
  const apiVersion = 'ipam.cluster.x-k8s.io/v1alpha1';
  const subnet = { apiVersion, kind: 'Subnet', metadata: { namespace: 'subnets', name: 'nodes' } };
  const [owned, pooled]: Untyped[] = ['owned', 'pooled'].map((name) => tree.claim('prod', name));
  owned.metadata.ownerReferences = [{ apiVersion, kind: 'Subnet', name: 'nodes' }];
  pooled.spec = { poolRef: { apiGroup: 'ipam.cluster.x-k8s.io', kind: 'Subnet', name: 'nodes' } };
  const objects = [tree.machine('prod', 'a'), owned, pooled, tree.address('owned', '10.0.0.10'), subnet];
  const gateway = await serve({ objects });
  try {
    const feed = gateway.subscribe(
      'subscription { machineChanges { type machine { ipAddresses { totalCount } } } }',
    );

    expect([await feed.next(), await feed.next()]).toMatchObject([{ type: 'ADDED' }, { type: 'SYNCED' }]);
  } finally {
    await gateway.stop();
  }
});
