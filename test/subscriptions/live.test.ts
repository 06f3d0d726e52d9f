import { afterAll, describe, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { ask, codesOf, follow, STREAMS, TRANSPORTS } from '../server/transports.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';

const ADDRESSES = `
  subscription ($id: ID!) { live { cluster(id: $id) { ...Machines } } }
  fragment Machines on Cluster { machines { nodes { ... on Machine { ...Addresses } } } }
  fragment Addresses on Machine { phase ipAddresses { nodes { address } } }`;

const addressesIn = ({ cluster }) =>
  cluster.machines.nodes.flatMap(({ ipAddresses }) => ipAddresses.nodes.map(({ address }) => address));

describeOnControlPlane('a live query', () => {
  let plane: TestPlane;
  let gateway: TestGateway;

  beforeAll(async () => {
    plane = await startPlane({
      users: [
        { name: 'ops-1', groups: ['ops'] },
        { name: 'ops-2', groups: ['ops'] },
        { name: 'outsider' },
        { name: 'lister' },
      ],
    });
    await plane.kubectl('create', 'clusterrolebinding', 'ops', '--clusterrole=cluster-admin', '--group=ops');
    await plane.put(...treeOf('first').addressedMachine('prod', 'one', ['10.0.0.10']));
  });
  beforeEach(async () => {
    gateway = await serve({ kubeconfig: plane.kubeconfig, auth: 'token' });
  });
  afterEach(() => gateway.stop());
  afterAll(() => plane.stop());

  const executions = () => gateway.metric('subscription_executions_total');
  const admin = () => gateway.as(plane.adminToken);

  /** Waits until the gateway has taken in the write, without running any subscription to find out. */
  async function arrived(id: string, { metadata }) {
    await eventually(async () => {
      const { node } = await admin().query(`{ node(id: "${id}") { ... on Resource { resourceVersion } } }`);
      expect(node).toEqual({ resourceVersion: metadata.resourceVersion });
    });
  }

  /** Two clusters with one machine each, whose claims have no address yet. */
  async function twoClusters(namespace: string) {
    const tree = treeOf(namespace);
    const stored = await plane.put(
      ...['a', 'b'].flatMap((name) => [
        tree.cluster(name),
        ...tree.addressedMachine(name, `${name}-0`, ['unused']).slice(0, -1),
      ]),
    );
    for (const object of stored) {
      await arrived(
        `default/${object.apiVersion.split('/')[0]}/${object.kind}/${namespace}/${object.metadata.name}`,
        object,
      );
    }
    return tree;
  }

  test("of a cluster's machines' addresses, in fragments, updates as an IPAddress comes and goes", async () => {
    const tree = await twoClusters('appear');
    const live = admin().subscribe(ADDRESSES, { id: tree.id('Cluster', 'a') });
    const answers = [await live.next()];

    const [address] = await plane.put(tree.address('a-0-0-0', '10.0.0.10'));
    answers.push(await live.next());
    await plane.remove(address);
    answers.push(await live.next());

    expect(answers.map(addressesIn)).toEqual([[], ['10.0.0.10'], []]);
  });

  test('follows a link in the middle of an owner chain as it goes, and as a namesake takes its place', async () => {
    const tree = await twoClusters('links');
    const [, , link, claim, address] = tree.addressedMachine('a', 'a-0', ['10.0.0.10']);
    await plane.put(address);
    const live = admin().subscribe(ADDRESSES, { id: tree.id('Cluster', 'a') });
    await live.until((answer) => addressesIn(answer).length === 1);

    await plane.remove(link);
    expect(addressesIn(await live.next())).toEqual([]);

    // The claim still names the earlier one by its uid, until it is written again.
    await arrived(
      `default/infrastructure.cluster.x-k8s.io/VSphereVM/links/a-0-vm`,
      (await plane.put(link))[0],
    );
    const { machine } = await admin().query(
      `{ machine(id: "${tree.id('Machine', 'a-0')}") { ipAddresses { totalCount } } }`,
    );
    expect(machine.ipAddresses.totalCount).toBe(0);
    await plane.put(claim);
    expect(addressesIn(await live.next())).toEqual(['10.0.0.10']);
  });

  test('is not run by changes in another cluster', async () => {
    const tree = await twoClusters('apart');
    const live = admin().subscribe(ADDRESSES, { id: tree.id('Cluster', 'a') });
    await live.next();
    const before = await executions();

    await arrived(
      tree.id('IPAddress', 'b-0-0-0'),
      (await plane.put(tree.address('b-0-0-0', '10.0.0.11')))[0],
    );
    await arrived(
      tree.id('Machine', 'b-0'),
      await plane.patchStatus(tree.machine('b', 'b-0'), { phase: 'Running' }),
    );
    await arrived(tree.id('Cluster', 'b'), await plane.patch(tree.cluster('b'), { spec: { paused: true } }));
    await plane.patchStatus(tree.machine('a', 'a-0'), { phase: 'Running' });
    await live.next();

    expect(await executions()).toBe(before + 1);
  });

  test('that found nothing is answered again when the object appears', async () => {
    const tree = treeOf('absent');
    const live = admin().subscribe(
      `subscription { live { cluster(id: "${tree.id('Cluster', 'a')}") { name } } }`,
    );
    expect(await live.next()).toEqual({ cluster: null });

    await plane.put(tree.cluster('a'));

    expect(await live.next()).toEqual({ cluster: { name: 'a' } });
  });

  test('sends nothing when it is run again and its answer is the same', async () => {
    const tree = await twoClusters('same');
    const live = admin().subscribe(ADDRESSES, { id: tree.id('Cluster', 'a') });
    await live.next();
    const before = await executions();

    await plane.patch(tree.machine('a', 'a-0'), { metadata: { labels: { not: 'selected' } } });
    await eventually(async () => expect(await executions()).toBe(before + 1));
    await plane.patchStatus(tree.machine('a', 'a-0'), { phase: 'Running' });

    expect((await live.next()).cluster.machines.nodes[0].phase).toBe('RUNNING');
  });

  test('merges a burst, and ends on the latest state', async () => {
    const tree = treeOf('burst');
    const live = admin().subscribe(
      'subscription { live { machines(filter: {namespaces: ["burst"]}) { totalCount } } }',
    );
    await live.next();

    await plane.put(...Array.from({ length: 200 }, (_, index) => tree.machine('a', `m-${index}`, {}, null)));

    const counts = (await live.until(({ machines }) => machines.totalCount === 200)).map(
      ({ machines }) => machines.totalCount,
    );
    expect(counts.length).toBeLessThan(200);
    expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  });

  test.each([
    ['live', (id) => `live { machine(id: "${id}") { phase } }`],
    [
      'a feed',
      () => 'machineChanges(filter: {namespaces: ["shared"], name: "a-0"}) { type machine { phase } }',
    ],
  ])(
    'as %s is executed once for callers with the same access, and never shown to one without',
    async (title, selectionOf) => {
      const tree = await twoClusters('shared');
      const document = `subscription { ${selectionOf(tree.id('Machine', 'a-0'))} }`;
      const [outsider, ...insiders] = ['outsider', 'ops-1', 'ops-1', 'ops-2'].map((user) =>
        gateway.as(plane.tokenOf(user)).subscribe(document),
      );
      for (const subscription of [outsider, ...insiders])
        await (title === 'live' ? subscription.next() : subscription.synced());

      // A result is offered to others only until the next check of rights, which can fall between two callers' turns.
      const costs = [];
      for (const phase of ['Running', 'Failed', 'Running']) {
        const before = await executions();
        await plane.patchStatus(tree.machine('a', 'a-0'), { phase });
        for (const insider of insiders)
          expect((await insider.next()).machine).toEqual({ phase: phase.toUpperCase() });
        costs.push((await executions()) - before);
      }
      expect(Math.min(...costs)).toBe(1);
      expect(Math.max(...costs)).toBeLessThanOrEqual(2);
      expect(outsider.values.map(({ machine }) => machine)).toEqual([null]);
    },
  );

  test("that holds the caller's name is not shared between callers", async () => {
    const document = 'subscription { live { sources { username } } }';
    const lives = ['ops-1', 'ops-2'].map((user) => gateway.as(plane.tokenOf(user)).subscribe(document));

    expect(await Promise.all(lives.map((live) => live.next()))).toEqual([
      { sources: [{ username: 'ops-1' }] },
      { sources: [{ username: 'ops-2' }] },
    ]);
  });

  describe('written with @live', () => {
    const NAMES = `query Names($namespace: String!) @live {
      machines(filter: { namespaces: [$namespace] }) { nodes { name } } }`;
    const named = (...names: string[]) => ({
      data: { machines: { nodes: names.map((name) => ({ name })) } },
    });

    test.each(STREAMS)(
      "is answered again over %s, in the query's own shape, until its client leaves",
      async (transport) => {
        const namespace = `directive-${transport}`;
        const [live, other] = [namespace, 'first'].map((each) =>
          follow(transport, admin(), NAMES, { namespace: each }),
        );
        await Promise.all([live.until(), other.until()]);

        await plane.put(treeOf(namespace).machine('a', 'new', {}, null));

        await live.until(({ data }) => data.machines.nodes.length > 0);
        expect([live.results, other.results]).toEqual([[named(), named('new')], [named('one')]]);
        expect(await gateway.metric('subscriptions')).toBe(2);
        for (const { stop } of [live, other]) stop();
        await eventually(async () => expect(await gateway.metric('subscription_channels')).toBe(0));
      },
    );

    test('is answered once over plain HTTP, and as a stream if the client takes either', async () => {
      expect(await admin().request(NAMES, { namespace: 'first' })).toEqual(named('one'));
      expect(await gateway.metric('subscription_executions_total')).toBe(0);

      const response = await fetch(`${gateway.url}/graphql`, {
        method: 'POST',
        headers: { ...admin().headers, accept: 'application/json, text/event-stream' },
        body: JSON.stringify({ query: NAMES, variables: { namespace: 'first' } }),
      });
      expect(response.headers.get('content-type')).toContain('text/event-stream');
      expect(await gateway.metric('subscriptions')).toBe(1);
      await response.body.cancel();
    });

    test('leaves the other operations of its document as they are', async () => {
      const query = `${NAMES} query Once { machines(first: 1) { nodes { events { reason } } } }`;
      const results = [];
      for await (const result of admin().socket().iterate({ query, operationName: 'Once' }))
        results.push(result);
      expect(results).toEqual([{ data: { machines: { nodes: [{ events: [] }] } } }]);
    });

    test('needs the right to watch', async () => {
      await plane.kubectl(
        'create',
        'clusterrole',
        'lister',
        '--verb=list',
        '--resource=machines.cluster.x-k8s.io',
      );
      await plane.kubectl('create', 'clusterrolebinding', 'lister', '--clusterrole=lister', '--user=lister');
      await eventually(() =>
        plane.kubectl('auth', 'can-i', 'list', 'machines.cluster.x-k8s.io', '--as=lister'),
      );
      const lister = gateway.as(plane.tokenOf('lister'));
      const answers = TRANSPORTS.map((transport) => ask(transport, lister, NAMES, { namespace: 'first' }));
      expect(await Promise.all(answers)).toEqual([named('one'), named(), named()]);
    });

    test.each(TRANSPORTS)('is refused over %s if it selects what is not watched', async (transport) => {
      const query =
        'query @live { machines { nodes { ...Events } } } fragment Events on Machine { events { reason } }';
      expect((await ask(transport, admin(), query)).errors).toMatchObject([
        { message: expect.stringContaining('"events" is not watched') },
      ]);
    });

    test('counts against the limits on subscriptions', async () => {
      const limited = await serve({
        objects: [],
        limits: { subscriptions: 2, subscriptionsPerConnection: 1 },
      });
      const query = 'query @live { __typename }';
      try {
        const socket = limited.socket();
        await limited.subscribe(query, {}, socket).next();
        expect((await limited.subscribe(query, {}, socket).ended())[0].message).toContain(
          '--max-subscriptions-per-connection',
        );
        await limited.subscribe(query).next();
        for (const transport of STREAMS)
          expect(codesOf(await ask(transport, limited, query))).toEqual(['LIMIT_EXCEEDED']);
      } finally {
        await limited.stop();
      }
    });
  });
});
