import { describe, expect, test } from '@jest/globals';
import { REVIEWS_AT_ONCE } from '../../src/access/reviewer.js';
import { SIGN_INS_AT_ONCE } from '../../src/access/sign-ins.js';
import { ask, codesOf, follow, leaveUnread, TRANSPORTS } from '../server/transports.js';
import { manyReviews, post } from '../sharing/loads.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { treeOf } from '../support/tree.js';
import { CLUSTER_NAMES, isAccessReview, isTokenReview, PAYMENTS, PROD, useWorld } from './world.js';

const EVENTS = `{ cluster(id: "${PROD}") { events { reason } } }`;
const isForEvents = ({ path }) => path.endsWith('/events');
const over = (option: string) => [
  { message: expect.stringContaining(`(${option})`), extensions: { code: 'LIMIT_EXCEEDED' } },
];

describeOnControlPlane('with --auth token', () => {
  const world = useWorld();

  describe('limits that need an API server', () => {
    test('a query that waits past its time is cut off on every transport, and one that does not is answered', async () => {
      const { gateway, proxy } = await world.proxied({ limits: { operationMs: 1000 } });
      const tenant = world.as('tenant', gateway);
      const askAll = () => Promise.all(TRANSPORTS.map((transport) => ask(transport, tenant, EVENTS)));
      await eventually(async () => expect((await askAll()).flatMap(codesOf)).toEqual([]));
      proxy.hold(isForEvents);
      for (const answer of await askAll())
        expect(answer).toEqual({ data: null, errors: over('--max-operation-ms') });
    });

    test('a caller has as many operations in flight as the limit, over all transports, and others are not held up', async () => {
      const { gateway, proxy } = await world.proxied({ limits: { operationsPerCaller: 3 } });
      const tenant = world.as('tenant', gateway);
      const release = proxy.hold(isForEvents);
      const held = TRANSPORTS.map((transport) => ask(transport, tenant, EVENTS));
      await eventually(() => expect(proxy.requests.filter(isForEvents)).toHaveLength(3));
      for (const transport of TRANSPORTS) {
        expect((await ask(transport, tenant, CLUSTER_NAMES)).errors).toEqual(
          over('--max-operations-per-caller'),
        );
        expect(await ask(transport, world.as('writer', gateway), CLUSTER_NAMES)).toEqual({ data: PAYMENTS });
      }
      release();
      expect((await Promise.all(held)).flatMap(codesOf)).toEqual([]);
      expect(await tenant.query(CLUSTER_NAMES)).toEqual(PAYMENTS);
    });

    test('large requests in flight hold as much as the limit, and small ones still pass', async () => {
      const { gateway, proxy } = await world.proxied({ limits: { requestBytes: 2_000_000 } });
      const tenant = world.as('tenant', gateway);
      const padding = (length: number) => ({ unused: 'x'.repeat(length) });
      const release = proxy.hold(isForEvents);
      const held = tenant.request(EVENTS, padding(50_000));
      await release.reached;
      for (const transport of TRANSPORTS) {
        expect(await ask(transport, tenant, CLUSTER_NAMES, padding(49_000))).toEqual({ data: PAYMENTS });
        expect((await ask(transport, tenant, CLUSTER_NAMES, padding(50_000))).errors).toEqual(
          over('--max-request-bytes'),
        );
      }
      release();
      await held;
      expect(await tenant.query(CLUSTER_NAMES, padding(200_000))).toEqual(PAYMENTS);
    });

    test("a caller's large query is ended when another needs its room", async () => {
      const { gateway, proxy } = await world.proxied({ limits: { requestBytes: 2_000_000 } });
      const release = proxy.hold(isForEvents);
      const held = world.as('tenant', gateway).request(EVENTS, { unused: 'x'.repeat(90_000) });
      await release.reached;
      expect(await world.as('writer', gateway).query(CLUSTER_NAMES, { unused: 'x'.repeat(20_000) })).toEqual(
        PAYMENTS,
      );
      expect(await held).toEqual({ data: null, errors: over('--max-request-bytes') });
    });

    test('a mutation whose answer passes a limit among large and small objects keeps the gateway up', async () => {
      const { gateway } = await world.proxied({ limits: { answerBytes: 20_000 } });
      const padding = (count: number) =>
        Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, 'v']));
      const machines = [5000, 400, 400, 400, 400, 400].map((count, n) =>
        treeOf('payments').machine('payments-prod', `a${n}`, { labels: padding(count) }),
      );
      await world.plane.put(...machines);
      const mutation = `mutation { updateMetadata(input: { id: "${PROD}", setLabels: { a: "b" }, dryRun: true }) {
        resource { ... on CapiCluster { machines { nodes { yaml } } } } } }`;
      await eventually(async () =>
        expect((await world.as('writer', gateway).request(mutation)).errors).toEqual(
          over('--max-answer-bytes'),
        ),
      );
      expect(await world.as('tenant', gateway).query(CLUSTER_NAMES)).toEqual(PAYMENTS);
      for (const machine of machines) await world.plane.remove(machine);
    });

    test('reviews stop when their query runs out of time, unless another query waits for them too', async () => {
      const { gateway, proxy } = await world.proxied({ limits: { operationMs: 1000 } });
      const nobody = world.as('nobody', gateway);
      const release = proxy.hold(isAccessReview);
      const queries = Array.from({ length: 5 }, manyReviews);
      for (const answer of await Promise.all(queries.map((query) => nobody.request(query))))
        expect(answer).toEqual({ data: null, errors: over('--max-operation-ms') });
      const sent = proxy.requests.filter(isAccessReview).length;
      // This one is behind the others in the queue, and shares the questions that one of them left there.
      const again = ask('websocket', nobody, `subscription { live ${queries[4].replace(/ a2:.*/, '}')} }`);
      await eventually(async () => expect(await gateway.metric('subscription_executions_total')).toBe(1));
      release();
      expect(await again).toEqual({ data: { live: { a0: false, a1: false } } });
      expect(proxy.requests.filter(isAccessReview).length - sent).toBeLessThanOrEqual(2 + REVIEWS_AT_ONCE);
    });

    test.each(TRANSPORTS)('a query over %s stops when its client no longer wants it', async (transport) => {
      const { gateway, proxy } = await world.proxied({ limits: { operationsPerCaller: 1 } });
      const tenant = world.as('tenant', gateway);
      const release = proxy.hold(isForEvents);
      const leaving = new AbortController();
      const target = { url: gateway.url, token: world.plane.tokenOf('tenant') };
      if (transport === 'http') post(target, EVENTS, {}, leaving.signal).catch(() => undefined);
      // The socket stays open, so only the client's "complete" can stop the query.
      else if (transport === 'websocket')
        leaving.signal.onabort = tenant.subscribe(EVENTS, {}, tenant.socket({ lazy: false })).stop;
      else leaving.signal.onabort = follow(transport, tenant, EVENTS).stop;
      await release.reached;
      leaving.abort();
      await eventually(async () => expect(await tenant.query(CLUSTER_NAMES)).toEqual(PAYMENTS), {
        timeoutMs: 8000,
      });
    });

    test("a caller who leaves answers unread loses their own connections, and not another's", async () => {
      const small = await world.as('tenant').query('{ __schema { types { name } } }');
      const alias = 'a'.repeat(Math.round(16_000_000 / small.__schema.types.length));
      const large = `{ __schema { types { ${alias}: name } } }`;
      const { gateway } = await world.proxied({ limits: { unsentBytes: 3.5 * 16_000_000 } });
      const waiting = [];
      for (const user of ['writer', 'tenant', 'tenant', 'tenant'])
        waiting.push(await leaveUnread('http', world.as(user, gateway), large));
      expect(await Promise.all(waiting.map(({ read }) => read()))).toEqual([true, false, true, true]);
    });

    test('an address is locked out after as many different bad tokens as the limit, but not who has signed in', async () => {
      const { gateway } = await world.proxied({ limits: { failedSignIns: 3 }, timing: { grantMs: 1 } });
      const codesFor = async (transport: string, token: string) =>
        codesOf(await ask(transport, gateway.as(token), '{ __typename }'));
      for (const transport of TRANSPORTS)
        for (const token of ['bad-1', 'bad-2'])
          expect(await codesFor(transport, token)).toEqual(['UNAUTHENTICATED']);
      expect(await codesFor('http', world.plane.tokenOf('tenant'))).toEqual([]);
      expect(await codesFor('http', 'bad-3')).toEqual(['UNAUTHENTICATED']);
      for (const transport of TRANSPORTS) {
        expect(await codesFor(transport, 'bad-4')).toEqual(['LIMIT_EXCEEDED']);
        expect(await codesFor(transport, world.plane.tokenOf('reader'))).toEqual(['LIMIT_EXCEEDED']);
        expect(await codesFor(transport, world.plane.tokenOf('tenant'))).toEqual([]);
      }
    });

    test('ten times as many bad tokens at once do not reach the API server', async () => {
      const { gateway, proxy } = await world.proxied({ limits: { failedSignIns: 10 } });
      const release = proxy.hold(isTokenReview);
      const answers = Array.from({ length: 100 }, (_, n) => gateway.as(`bad-${n}`).request('{ __typename }'));
      await eventually(() =>
        expect(proxy.requests.filter(isTokenReview).length).toBeGreaterThanOrEqual(SIGN_INS_AT_ONCE),
      );
      release();
      const refused = (await Promise.all(answers))
        .flatMap(codesOf)
        .filter((code) => code === 'LIMIT_EXCEEDED');
      expect(proxy.requests.filter(isTokenReview).length).toBeLessThan(10 + SIGN_INS_AT_ONCE);
      expect(refused.length).toBeGreaterThan(100 - 10 - SIGN_INS_AT_ONCE);
    });
  });
});
