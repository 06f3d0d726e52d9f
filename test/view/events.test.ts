import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { CAPI2, object, typedRef, using, warned } from '../families/objects.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { startFaultProxy } from '../support/fault-proxy.js';

describeOnControlPlane('Events', () => {
  let plane: TestPlane;
  beforeAll(async () => void (plane = await startPlane()), 180_000);
  afterAll(() => plane?.stop());

  const namespaces = ['events-a', 'events-b'];
  const clusters = (selection, name = null) =>
    `{ clusters(filter: { namespaces: ${JSON.stringify(namespaces)}, name: ${JSON.stringify(name)} }) { nodes { ${selection} } } }`;

  beforeAll(async () => {
    const [subject] = await plane.put(
      ...namespaces.flatMap((namespace) =>
        [0, 1, 2, 3, 4].map((number) => object(CAPI2, 'Cluster', `c${number}`, {}, undefined, { namespace })),
      ),
    );
    const { namespace, uid } = subject.metadata;
    const event = (name, reason, minute, about = {}) => ({
      apiVersion: 'v1',
      kind: 'Event',
      metadata: { namespace, name },
      involvedObject: { ...typedRef(subject), namespace, uid, ...about },
      type: 'Normal',
      reason,
      message: `${reason}.`,
      count: minute,
      lastTimestamp: `2025-03-01T09:0${minute}:00Z`,
    });
    await plane.put(
      event('a', 'Newest', 3),
      event('b', 'Oldest', 1),
      event('c', 'Middle', 2),
      event('d', 'OfAnEarlierNamesake', 4, { uid: 'earlier' }),
      event('e', 'OfAnotherGroup', 5, { apiVersion: 'k8sprovisioner.appstack.io/v1alpha1', uid: undefined }),
    );
  });

  test('an object has its own Events, newest last', async () => {
    const data = await using({ kubeconfig: plane.kubeconfig }, (gateway) =>
      gateway.query(
        clusters('events { reason } newest: events(last: 1) { type message count lastSeenAt }', 'c0'),
      ),
    );
    expect(data.clusters.nodes).toEqual([
      {
        events: [{ reason: 'Oldest' }, { reason: 'Middle' }, { reason: 'Newest' }],
        newest: [{ type: 'Normal', message: 'Newest.', count: 3, lastSeenAt: '2025-03-01T09:03:00Z' }],
      },
      { events: [], newest: [] },
    ]);
  });

  test('a list costs one request for each namespace, and a refusal spares the other fields', async () => {
    const proxy = await startFaultProxy(plane);
    await using({ kubeconfig: proxy.kubeconfig }, async (gateway) => {
      const query = clusters('name events { reason } again: events(last: 1) { reason }');
      const { nodes } = (await gateway.query(query)).clusters;
      expect(nodes.map(({ events }) => events.length)).toEqual([3, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
      const asked = proxy.requests.map(({ path }) => path).filter((path) => path.endsWith('/events'));
      expect(asked.sort()).toEqual(namespaces.map((namespace) => `/api/v1/namespaces/${namespace}/events`));

      proxy.fail(({ path }) => path.endsWith('events-b/events'), { status: 403 });
      const { data, errors } = await gateway.request(query);
      expect(data.clusters.nodes).toEqual([
        ...nodes.slice(0, 5),
        ...nodes.slice(5).map(({ name }) => ({ name, events: null, again: null })),
      ]);
      expect(new Set(errors.map(({ extensions }) => extensions.code))).toEqual(new Set(['FORBIDDEN']));
    }).finally(() => proxy.stop());
  });

  test("timelines cost one request for each namespace, name the API server's field managers, and outlive a failure", async () => {
    const [namespace] = namespaces;
    const [machine] = await plane.put(
      ...['c0', 'c1'].map((clusterName) =>
        object(
          CAPI2,
          'Machine',
          `${clusterName}-m`,
          { clusterName, bootstrap: {}, infrastructureRef: { kind: 'None', name: 'none' } },
          undefined,
          { namespace },
        ),
      ),
    );
    await plane.put({
      apiVersion: 'v1',
      kind: 'Event',
      metadata: { namespace, name: 'drain' },
      involvedObject: { ...typedRef(machine), namespace },
      reason: 'Drained',
      source: { component: 'machine-controller' },
    });
    await plane.request({
      method: 'PATCH',
      path: `/apis/${CAPI2}/namespaces/${namespace}/clusters/c0?fieldManager=portal`,
      contentType: 'application/merge-patch+json',
      body: { spec: { paused: true } },
    });
    const proxy = await startFaultProxy(plane);
    await using({ kubeconfig: proxy.kubeconfig }, async (gateway) => {
      const query = clusters('timeline(since: "2025-03-01T09:03:00Z") { type actor resource { name } }');
      const told = ({ data }) =>
        data.clusters.nodes[0].timeline.map(
          ({ type, actor, resource }) => `${type} ${resource.name} ${actor}`,
        );
      const whole = told(await gateway.request(query));
      expect(whole).toEqual(
        expect.arrayContaining(['CREATED c0 null', 'EDITED c0 portal', 'EVENT c0-m machine-controller']),
      );
      expect(whole.filter((line) => line.startsWith('EVENT'))).toHaveLength(2);
      expect(proxy.requests.filter(({ path }) => path.endsWith('/events'))).toHaveLength(2);

      proxy.fail(({ path }) => path.endsWith('/events'), { status: 500 });
      const answer = await gateway.request(query);
      expect(told(answer)).toEqual(whole.filter((line) => !line.startsWith('EVENT')));
      expect(warned(answer)).toEqual(['SOURCE_UNAVAILABLE default Event']);
    }).finally(() => proxy.stop());
  });
});
