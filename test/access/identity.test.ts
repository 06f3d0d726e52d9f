import { createSign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { ask, codesOf, follow, send, STREAMS, TRANSPORTS } from '../server/transports.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import type { TestClient } from '../support/gateway.js';
import { CLUSTER_NAMES, isTokenReview, PAYMENTS, PROD, useWorld, type World } from './world.js';

const CLAIM = `mutation ($name: String!) {
  claimIPAddress(input: {
    namespace: "payments", name: $name, poolId: "default/ipam.cluster.x-k8s.io/InClusterIPPool/payments/payments-nodes"
  }) { userErrors { code } }
}`;
const claimNamed = (name: string) => ({
  apiVersion: 'ipam.cluster.x-k8s.io/v1beta2',
  kind: 'IPAddressClaim',
  metadata: { namespace: 'payments', name },
});
const WHO = '{ sources { name username } clusters { nodes { source namespace } } }';

/** The API server issues none for less than ten minutes, so this signs one with the test control plane's key. */
async function shortLivedToken({ plane }: World, seconds: number) {
  const [{ metadata }] = await plane.put({
    apiVersion: 'v1',
    kind: 'ServiceAccount',
    metadata: { namespace: 'default', name: 'brief' },
  });
  const issuer = 'https://kubernetes.default.svc';
  const leeway = 60;
  const exp = Math.ceil(Date.now() / 1000) + seconds - leeway;
  const claims = {
    iss: issuer,
    aud: [issuer],
    sub: 'system:serviceaccount:default:brief',
    iat: exp - 600,
    nbf: exp - 600,
    exp,
    'kubernetes.io': { namespace: 'default', serviceaccount: { name: 'brief', uid: metadata.uid } },
  };
  const signed = [{ alg: 'RS256' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const key = readFileSync(join(plane.folder, 'service-accounts.key'));
  return `${signed}.${createSign('RSA-SHA256').update(signed).sign(key, 'base64url')}`;
}

describeOnControlPlane('with --auth token', () => {
  const world = useWorld();

  describe('who a caller is', () => {
    const LIVE = 'subscription { live { sources { username } } }';
    let expiring: TestClient;
    let streams: ReturnType<typeof follow>[];
    /** The same user's, with a token that outlasts the tests. */
    let lasting: ReturnType<typeof follow>;
    let renewing: ReturnType<TestClient['subscribe']>;

    // These start first, so that the token runs out while the other tests run.
    beforeAll(async () => {
      lasting = follow('websocket', world.gateway.as(await shortLivedToken(world, 600)), LIVE);
      await lasting.until();
      const token = await shortLivedToken(world, 8);
      expiring = world.gateway.as(token);
      streams = STREAMS.map((transport) => follow(transport, expiring, LIVE));
      const tokens = [token, world.plane.tokenOf('tenant')];
      const socket = expiring.socket({
        retryAttempts: 3,
        retryWait: () => Promise.resolve(),
        connectionParams: () => ({ authorization: `Bearer ${tokens.shift()}` }),
      });
      renewing = expiring.subscribe(LIVE, {}, socket);
      await renewing.next();
      for (const { until } of streams) expect((await until()).errors).toBeUndefined();
    });

    test.each(TRANSPORTS)(
      'a missing, wrong or malformed token is refused over %s, and is never repeated',
      async (transport) => {
        const token = world.plane.tokenOf('tenant');
        const identities = [
          {},
          { token: `x${token}` },
          { token: `${token} x` },
          { token, sourceTokens: { [token]: token } },
        ];
        for (const identity of identities) {
          const answer = await ask(transport, world.gateway.as(identity), CLUSTER_NAMES);
          expect([answer.data, codesOf(answer)]).toEqual([undefined, ['UNAUTHENTICATED']]);
          if (transport === 'websocket') expect(answer).toMatchObject({ closeCode: 4403 });
          expect(JSON.stringify(answer)).not.toContain(token);
        }
        expect(await ask(transport, world.as('tenant'), CLUSTER_NAMES)).toEqual({ data: PAYMENTS });
        const { bytes: metrics } = await send(`${world.gateway.url}/metrics`);
        expect(world.gateway.log.join() + metrics).not.toContain(token);
      },
    );

    test('a gateway that is shared takes any Host, and asks a stranger for a bearer token', async () => {
      const response = await send(`${world.gateway.url}/graphql`, {
        headers: { host: 'fleet.example.com', authorization: 'Basic YTpi' },
      });
      expect(response).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
    });

    test.each(TRANSPORTS)(
      "a read-only caller's write is refused over %s, though the gateway has an administrator's certificate",
      async (transport) => {
        const name = `refused-over-${transport}`;
        expect(await ask(transport, world.as('reader'), CLAIM, { name })).toEqual({
          data: { claimIPAddress: { userErrors: [{ code: 'FORBIDDEN' }] } },
        });
        expect(await world.plane.get(claimNamed(name))).toBeUndefined();
      },
    );

    test("the gateway's certificate does not read Events for a caller who may not", async () => {
      const query = `{ cluster(id: "${PROD}") { events { reason } } }`;
      expect(codesOf(await world.as('reader').request(query))).toEqual(['FORBIDDEN']);
      expect(codesOf(await world.as('tenant').request(query))).toEqual([]);
    });

    test("writes and Events carry the caller's token, and the gateway's own only reads and reviews", async () => {
      const { gateway, proxy } = await world.proxied();
      const { plane } = world;
      await plane.put({
        apiVersion: 'v1',
        kind: 'Event',
        metadata: { namespace: 'payments', name: 'seen' },
        involvedObject: { kind: 'Cluster', namespace: 'payments', name: 'payments-prod' },
        reason: 'Seen',
      });
      for (const transport of TRANSPORTS) {
        const name = `written-over-${transport}`;
        const written = await ask(transport, world.as('writer', gateway), CLAIM, { name });
        const stored = await plane.get(claimNamed(name));
        await plane.remove(claimNamed(name));
        expect([written, stored?.metadata.name]).toEqual([
          { data: { claimIPAddress: { userErrors: [] } } },
          name,
        ]);
        expect(
          await ask(
            transport,
            world.as('tenant', gateway),
            `{ cluster(id: "${PROD}") { events { reason } } }`,
          ),
        ).toEqual({
          data: { cluster: { events: [{ reason: 'Seen' }] } },
        });
      }
      const senders = (matches) =>
        new Set(proxy.requests.filter(matches).map(({ authorization }) => authorization));
      const only = (user: string) => new Set([`Bearer ${plane.tokenOf(user)}`]);
      expect(senders(({ method, path }) => method !== 'GET' && !path.endsWith('reviews'))).toEqual(
        only('writer'),
      );
      expect(senders(({ path }) => path.endsWith('/events'))).toEqual(only('tenant'));
      expect(senders(isTokenReview)).toEqual(only('gateway'));
    });

    const placesIn = ({ clusters }) => [
      ...new Set(clusters.nodes.map(({ source, namespace }) => `${source}/${namespace}`)),
    ];
    const usersIn = ({ sources }) => sources.map(({ username }) => username);

    test('each of two sources judges the caller by its own token, and never gets the other', async () => {
      const { gateway, proxies } = await world.proxied({}, ['first', 'second']);
      const [tenant, member] = [world.plane.tokenOf('tenant'), world.plane.tokenOf('member')];
      for (const transport of TRANSPORTS) {
        const seenBy = async (identity) => {
          const { data, ...rest } = await ask(transport, gateway.as(identity), WHO);
          return [usersIn(data), placesIn(data), rest];
        };
        expect(await seenBy({ token: tenant })).toEqual([['tenant', null], ['first/payments'], {}]);
        expect(await seenBy({ sourceTokens: { second: member } })).toEqual([
          [null, 'member'],
          ['second/edge'],
          {},
        ]);
        expect(await seenBy({ token: tenant, sourceTokens: { second: 'unknown' } })).toEqual([
          ['tenant', null],
          ['first/payments'],
          {},
        ]);
        expect(await seenBy({ token: tenant, sourceTokens: { second: member } })).toEqual([
          ['tenant', 'member'],
          ['first/payments', 'second/edge'],
          {},
        ]);
      }
      await gateway
        .as({ token: tenant, sourceTokens: { second: member } })
        .request('{ clusters { nodes { events { reason } } } }');
      const received = proxies.map(({ requests }) =>
        [tenant, member].map((token) => JSON.stringify(requests).includes(token)),
      );
      expect(received).toEqual([
        [true, false],
        [false, true],
      ]);
    });

    test('a shared token goes to each source that has none of its own', async () => {
      const { gateway, proxies } = await world.proxied({ shareToken: true, limits: { failedSignIns: 1 } }, [
        'first',
        'second',
      ]);
      const [tenant, member] = [world.plane.tokenOf('tenant'), world.plane.tokenOf('member')];
      expect(
        usersIn(await gateway.as({ token: tenant, sourceTokens: { second: member } }).query(WHO)),
      ).toEqual(['tenant', 'member']);
      expect(JSON.stringify(proxies[1].requests)).not.toContain(tenant);
      for (const transport of TRANSPORTS)
        expect(placesIn((await ask(transport, gateway.as(tenant), WHO)).data)).toEqual([
          'first/payments',
          'second/payments',
        ]);
      expect(JSON.stringify(proxies[0].requests)).not.toContain(member);

      // A token that one source accepts is no failed sign-in, whatever the other says.
      proxies[1].fail(isTokenReview, { status: 201, body: '{"status":{"authenticated":false}}' });
      for (const user of ['reader', 'named', 'nobody'])
        expect(usersIn(await world.as(user, gateway).query(WHO))).toEqual([user, null]);
    });

    test('a token that expires ends its streams, and a graphql-ws client comes back with a new one', async () => {
      const [socket, events] = await Promise.all(
        streams.map(({ until }) => until(({ errors }) => errors, 50_000)),
      );
      expect([socket.closeCode, codesOf(socket), codesOf(events)]).toEqual([
        4403,
        ['UNAUTHENTICATED'],
        ['UNAUTHENTICATED'],
      ]);
      expect(codesOf(await expiring.request(CLUSTER_NAMES))).toEqual(['UNAUTHENTICATED']);
      await eventually(() =>
        expect(renewing.values.map(usersIn)).toEqual([['system:serviceaccount:default:brief'], ['tenant']]),
      );
      expect(lasting.results.map(codesOf)).toEqual([[]]);
    });
  });
});
