import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { calls } from '../operations/calls.js';
import { ask, codesOf, follow, STREAMS, TRANSPORTS } from '../server/transports.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import type { FaultProxy } from '../support/fault-proxy.js';
import type { TestClient } from '../support/gateway.js';
import { CLUSTER_NAMES, isAccessReview, isTokenReview, PAYMENTS, PROD, useWorld } from './world.js';

const LONG = { grantMs: 600_000, denialMs: 600_000 };
const NONE = { clusters: { nodes: [] } };

const reviewsAt = ({ requests }: FaultProxy) =>
  requests.filter(isAccessReview).map(({ body }) => JSON.parse(body).spec.resourceAttributes);
const changesIn = ({ results }) => results.flatMap(({ data }) => data?.clusterChanges ?? []);

/** A feed and a live query on each transport, once they have sent the present state. */
async function watchClusters(client: TestClient) {
  const feeds = STREAMS.map((transport) =>
    follow(transport, client, 'subscription { clusterChanges { type reason } }'),
  );
  const lives = STREAMS.map((transport) =>
    follow(transport, client, `subscription { live ${CLUSTER_NAMES} }`),
  );
  await Promise.all(feeds.map(({ until }) => until(({ data }) => data?.clusterChanges.type === 'SYNCED')));
  await Promise.all(lives.map(({ until }) => until()));
  return { feeds, lives, stop: () => [...feeds, ...lives].forEach(({ stop }) => stop()) };
}

describeOnControlPlane('with --auth token', () => {
  const world = useWorld();

  test('where a webhook cannot list its rules, manifests are read before their rights are reviewed', async () => {
    const { refusals } = calls(world.as('reader'));
    const object = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace: 'payments', name: 'm' } };
    expect(await refusals('applyManifests', { manifests: 'not: [yaml' })).toEqual(['INVALID manifests']);
    expect(await refusals('applyManifests', { manifests: JSON.stringify(object) })).toEqual([
      'FORBIDDEN manifests',
    ]);
  });

  describe('reviews', () => {
    test('a removed RoleBinding has taken effect after five seconds, on open subscriptions too', async () => {
      const binding = await world.grant('leaver', { namespace: 'payments' });
      await world.untilListGives('leaver', 200);
      const client = world.as('leaver');
      const { feeds, lives, stop } = await watchClusters(client);
      // Another gateway, where no subscription keeps the decision fresh.
      const idle = world.as('leaver', (await world.proxied()).gateway);
      expect(await idle.query(CLUSTER_NAMES)).toEqual(PAYMENTS);

      await world.plane.remove(binding);
      await Promise.all([sleep(5000), world.untilListGives('leaver', 403)]);
      for (const transport of TRANSPORTS)
        expect(await ask(transport, idle, CLUSTER_NAMES)).toEqual({ data: NONE });
      const [added, hidden] = [
        { type: 'ADDED', reason: null },
        { type: 'DELETED', reason: 'HIDDEN' },
      ];
      await eventually(() => {
        for (const feed of feeds)
          expect(changesIn(feed)).toEqual([added, added, { type: 'SYNCED', reason: null }, hidden, hidden]);
        for (const { results } of lives)
          expect(results).toEqual([{ data: { live: PAYMENTS } }, { data: { live: NONE } }]);
      });
      stop();
    });

    test('a newly granted right appears once the denial has run out', async () => {
      const { gateway } = await world.proxied({ timing: { denialMs: 1000 } });
      const client = world.as('joiner', gateway);
      const { feeds, lives, stop } = await watchClusters(client);
      expect(await client.query(CLUSTER_NAMES)).toEqual(NONE);
      await world.grant('joiner', { namespace: 'payments' });
      await eventually(async () => {
        for (const feed of feeds)
          expect(changesIn(feed).map(({ type }) => type)).toEqual(['SYNCED', 'ADDED', 'ADDED']);
        for (const { results } of lives) expect(results.at(-1)).toEqual({ data: { live: PAYMENTS } });
        expect(await client.query(CLUSTER_NAMES)).toEqual(PAYMENTS);
      });
      stop();
    });

    test('a kind is reviewed only when it is asked for, and once however many ask', async () => {
      const { gateway, proxy } = await world.proxied({ timing: LONG });
      const tenant = world.as('tenant', gateway);
      await tenant.query('{ sources { name } }');
      expect(reviewsAt(proxy)).toEqual([]);

      const query = '{ machines { totalCount } again: machines { nodes { name } } }';
      const askAll = () =>
        Promise.all([...TRANSPORTS, ...TRANSPORTS].map((transport) => ask(transport, tenant, query)));
      await askAll();
      await askAll();
      const namespaces = new Set(
        world.objects.filter(({ kind }) => kind === 'Machine').map(({ metadata }) => metadata.namespace),
      );
      const asked = () =>
        reviewsAt(proxy)
          .map(({ verb, resource, namespace }) => `${verb} ${resource} ${namespace}`)
          .sort();
      const lists = [undefined, ...namespaces].map((namespace) => `list machines ${namespace}`);
      expect(asked()).toEqual(lists.sort());
      expect(proxy.requests.filter(isTokenReview)).toHaveLength(1);

      // A subscription asks about watch only where list is allowed.
      await ask('websocket', tenant, `subscription { live ${query} }`);
      expect(asked()).toEqual([...lists, 'watch machines payments', 'watch machines undefined']);

      proxy.reset();
      await world.as('reader', gateway).query(query);
      expect(asked()).toEqual(['list machines undefined']);
    });

    test('grants in use are refreshed, denials are kept, and an idle caller costs nothing', async () => {
      const { gateway, proxy } = await world.proxied({ timing: { ...LONG, grantMs: 200 } });
      await world.as('member', gateway).query('{ machines { totalCount } }');
      const live = follow(
        'websocket',
        world.as('tenant', gateway),
        'subscription { live { machines { totalCount } } }',
      );
      await live.until();
      const from = proxy.requests.length;
      const since = () =>
        proxy.requests.slice(from).filter((request) => isAccessReview(request) || isTokenReview(request));
      await eventually(() => expect(since().filter(isAccessReview).length).toBeGreaterThan(5));
      const subjects = since().map(({ body }) => {
        const { token, user, resourceAttributes } = JSON.parse(body).spec;
        return token ?? `${user} ${resourceAttributes.resource} ${resourceAttributes.namespace}`;
      });
      expect(subjects.filter((subject) => subject !== world.plane.tokenOf('tenant'))).toEqual(
        since()
          .filter(isAccessReview)
          .map(() => 'tenant machines payments'),
      );
    });

    const OUTAGE = { grantMs: 300, discoveryMs: 100 };
    function takeDown(proxy: FaultProxy) {
      const bringBack = proxy.fail(() => true, {});
      proxy.cut();
      return bringBack;
    }

    test('while the source is down, its decisions hold, and what it has not decided is UNAVAILABLE', async () => {
      const { gateway, proxy } = await world.proxied({ timing: OUTAGE });
      const tenant = world.as('tenant', gateway);
      const { feeds, stop } = await watchClusters(tenant);
      const bringBack = takeDown(proxy);
      await Promise.all(feeds.map(({ until }) => until(({ data }) => data?.clusterChanges.type === 'STALE')));
      await sleep(2 * OUTAGE.grantMs);

      for (const transport of TRANSPORTS) {
        const held = await ask(transport, tenant, CLUSTER_NAMES);
        expect(held).toMatchObject({
          data: PAYMENTS,
          extensions: {
            warnings: expect.arrayContaining([expect.objectContaining({ code: 'SOURCE_STALE' })]),
          },
        });
        const undecided = await ask(
          transport,
          tenant,
          `{ machines { totalCount } cluster(id: "${PROD}") { id } }`,
        );
        expect([undecided.data, codesOf(undecided)]).toEqual([
          { machines: null, cluster: null },
          ['UNAVAILABLE', 'UNAVAILABLE'],
        ]);
        const newcomer = await ask(transport, world.as('reader', gateway), CLUSTER_NAMES);
        expect([newcomer.data, codesOf(newcomer)]).toEqual([undefined, ['UNAVAILABLE']]);
      }
      for (const transport of STREAMS)
        expect(codesOf(await ask(transport, tenant, 'subscription { machineChanges { type } }'))).toEqual([
          'UNAVAILABLE',
        ]);

      bringBack();
      await eventually(async () => {
        for (const feed of feeds)
          expect(
            changesIn(feed)
              .map(({ type }) => type)
              .join(' '),
          ).toMatch(/^ADDED ADDED SYNCED( STALE)+ SYNCED$/);
        expect(await world.as('reader', gateway).request('{ machines { totalCount } }')).not.toHaveProperty(
          'errors',
        );
      });
      stop();
    });

    test.each([
      ['the source is down', takeDown],
      ['its access reviews fail', (proxy: FaultProxy) => proxy.fail(isAccessReview, { status: 500 })],
    ])(
      'when %s for longer than decisions hold, the answer is UNAVAILABLE and nothing is DELETED',
      async (_, breakIt) => {
        const { gateway, proxy } = await world.proxied({
          timing: { ...OUTAGE, denialMs: 300, holdMs: 1000 },
        });
        const tenant = world.as('tenant', gateway);
        const { feeds, lives, stop } = await watchClusters(tenant);
        breakIt(proxy);
        for (const { until } of [...feeds, ...lives])
          expect(codesOf(await until(({ errors }) => errors))).toEqual(['UNAVAILABLE']);
        for (const feed of feeds)
          expect(changesIn(feed).filter(({ type }) => type === 'DELETED')).toEqual([]);
        for (const { results } of lives)
          expect(results.map(({ data }) => data?.live)).not.toContainEqual(NONE);
        for (const transport of TRANSPORTS) {
          const answer = await ask(transport, tenant, CLUSTER_NAMES);
          expect([answer.data?.clusters ?? null, codesOf(answer)]).toEqual([null, ['UNAVAILABLE']]);
        }
        stop();
      },
    );
  });
});
