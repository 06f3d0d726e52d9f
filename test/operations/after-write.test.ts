import { randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { clusterApi } from '../../src/families/index.js';
import { claimantRights, poolIn } from '../deploy/claims.js';
import { CAPI2, object, using } from '../families/objects.js';
import { ask, codesOf, follow, STREAMS, TRANSPORTS } from '../server/transports.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestClient, type TestGateway, type Untyped } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';

const PAYLOAD = 'writeToken writes { action } userErrors { message }';
const LABELS = 'query ($id: ID!) { node(id: $id) { ... on Resource { labels } } }';
const LABEL = `mutation ($id: ID!, $labels: StringMap, $dryRun: Boolean! = false) {
  updateMetadata(input: { id: $id, setLabels: $labels, dryRun: $dryRun }) { ${PAYLOAD} }
}`;
const NOT_OBSERVED = {
  code: 'WRITE_NOT_OBSERVED',
  source: 'default',
  apiGroup: 'cluster.x-k8s.io',
  kind: 'Machine',
};
const FAR = '9'.repeat(18);

/** A token that no mutation gave. Each row is an id, and a resourceVersion or the time when it was absent. */
const forged = (...rows) =>
  deflateRawSync(JSON.stringify([1, Date.now(), false, null, rows])).toString('base64url');
const contentOf = (token: string) => inflateRawSync(Buffer.from(token, 'base64url')).toString();

describeOnControlPlane('reading a write on another replica', () => {
  const tree = treeOf('ours');
  const id = tree.id('Machine', 'a');
  let plane: TestPlane, proxy: FaultProxy;
  /** The second is behind the proxy. Both read the one API server under two names. */
  let gateways: TestGateway[] = [];
  let near: TestClient, far: TestClient;
  let serial = 0;

  const as = (gateway: TestGateway, user?: string) =>
    gateway.as(user ? plane.tokenOf(user) : plane.adminToken);
  const mutate = async (document: string, variables = {}, client = near): Promise<Untyped> =>
    Object.values(await client.query(document, variables))[0];
  const label = (target = id, value = `v${++serial}`) =>
    mutate(LABEL, { id: target, labels: { value } }).then((payload) => ({ ...payload, labels: { value } }));
  const apply = (objects, client = near) =>
    mutate(
      `mutation ($manifests: String!) { applyManifests(input: { source: "default", manifests: $manifests }) { ${PAYLOAD} } }`,
      {
        manifests: objects.map((each) => JSON.stringify({ ...each, status: undefined })).join('\n---\n'),
      },
      client,
    );
  const operations = () => gateways[1].metric('operations_total');

  /** Sends a request while the far replica's watches are held back, and lets them go once it has arrived. */
  async function whileBehind<T>(write: () => Promise<Untyped>, read: (afterWrite: string) => Promise<T>) {
    proxy.stall({ watchesOnly: true });
    const written = await write();
    const before = await operations();
    const reading = read(written.writeToken);
    await eventually(async () => expect(await operations()).toBeGreaterThan(before));
    proxy.resume();
    return { ...written, answer: await reading };
  }

  beforeAll(async () => {
    plane = await startPlane({ users: [{ name: 'tenant' }, { name: 'creator' }] });
    proxy = await startFaultProxy(plane);
    const [role, binding]: Untyped[] = claimantRights('ours', 'creator');
    role.rules[0].verbs = ['create'];
    await plane.put(
      ...['a', 'b', 'c', 'd'].map((name) => tree.machine('prod', name)),
      poolIn('ours').object,
      treeOf('theirs').machine('prod', 'a'),
      ...claimantRights('ours', 'tenant'),
      role,
      binding,
    );
    const replica = (kubeconfig: string, options = {}) =>
      serve({
        auth: 'token',
        shareToken: true,
        // Nothing that goes on by itself is to be taken for a request that a token caused.
        timing: { discoveryMs: 600_000, watchSeconds: 600 },
        sources: ['default', 'second'].map((name) => ({ name, kubeconfig })),
        ...options,
      });
    gateways = await Promise.all([
      replica(plane.kubeconfig),
      replica(proxy.kubeconfig, { namespaces: ['ours', 'theirs'], limits: { operationsPerCaller: 8 } }),
    ]);
    [near, far] = gateways.map((gateway) => as(gateway));
    for (const client of [near, far])
      await eventually(async () =>
        expect(JSON.stringify(await client.query('{ sources { kinds { state } } }'))).not.toMatch(
          /STALE|UNAVAILABLE/,
        ),
      );
  }, 180_000);
  beforeEach(() => proxy.reset());
  afterAll(async () => {
    await Promise.all(gateways.map((gateway) => gateway.stop()));
    await proxy?.stop();
    await plane?.stop();
  });

  test('behind a slowed watch, a query with afterWrite sees it 200 times out of 200', async () => {
    proxy.slowWatches(100);
    const seen = { with: 0, without: 0 };
    const rounds = async (name: string) => {
      const variables = { id: tree.id('Machine', name) };
      for (let round = 0; round < 50; round++) {
        const { writeToken, labels } = await label(variables.id);
        const [plain, waited] = await Promise.all([
          far.query(LABELS, variables),
          far.request(LABELS, variables, { afterWrite: writeToken }),
        ]);
        expect(waited).toEqual({ data: { node: { labels } } });
        seen.with++;
        if (plain.node.labels.value === labels.value) seen.without++;
      }
    };
    await Promise.all(['a', 'b', 'c', 'd'].map(rounds));
    expect(seen.with).toBe(200);
    expect(gateways[1].log.join()).not.toContain('restore');
    expect(seen.without).toBeLessThan(200);
    const reads = proxy.requests.filter(({ path, watch }) => !watch && path.endsWith('/machines'));
    expect(reads.filter(({ query }) => !query.fieldSelector)).toEqual([]);
    // On a slow machine the watch is renewed meanwhile, and the check for a restore then looks a machine up.
    expect(reads.length).toBeLessThanOrEqual(12);
  }, 180_000);

  test.each([...TRANSPORTS, 'get'])('a query waits over %s', async (transport) => {
    const { labels, answer } = await whileBehind(label, async (afterWrite) => {
      if (transport !== 'get') return ask(transport, far, LABELS, { id }, { afterWrite });
      const [variables, extensions] = [{ id }, { afterWrite }].map((value) => JSON.stringify(value));
      const search = new URLSearchParams({ query: LABELS, variables, extensions });
      return (await fetch(`${far.url}/graphql?${search.toString()}`, { headers: far.headers })).json();
    });
    expect(answer).toEqual({ data: { node: { labels } } });
  });

  test.each(TRANSPORTS)('a mutation waits over %s', async (transport) => {
    const unrelated = `mutation { updateMetadata(input: { id: "${id}", setLabels: { x: "y" }, dryRun: true }) { resource { labels } } }`;
    const { labels, answer } = await whileBehind(label, (afterWrite) =>
      ask(transport, far, unrelated, {}, { afterWrite }),
    );
    expect(answer).toEqual({ data: { updateMetadata: { resource: { labels } } } });
  });

  test.each(STREAMS)('a live query and a feed begin with the write over %s', async (transport) => {
    const first = (document: string) =>
      whileBehind(label, (afterWrite) => ask(transport, far, document, {}, { afterWrite }));
    const live = await first(`subscription { live { machine(id: "${id}") { labels } } }`);
    expect(live.answer.data.live.machine.labels).toEqual(live.labels);
    const feed = await first(
      'subscription { machineChanges(filter: { source: "default", namespaces: ["ours"], name: "a" }) { machine { labels } } }',
    );
    expect(feed.answer.data.machineChanges.machine.labels).toEqual(feed.labels);
  });

  test('a token covers creates of several kinds and namespaces, a delete, and a repeat of either', async () => {
    const made = [tree.cluster('made'), treeOf('theirs').machine('made', 'made'), tree.pool()];
    const counts = (afterWrite: string) =>
      far.request(
        `{ clusters(filter: { source: "default", name: "made" }) { totalCount }
           machines(filter: { source: "default", name: "made" }) { totalCount }
           ipPools(filter: { source: "default", name: "nodes" }) { totalCount } }`,
        {},
        { afterWrite },
      );
    const outcome = async (...steps: (() => Promise<Untyped>)[]) => {
      const write = async () => {
        for (const step of steps.slice(0, -1)) await step();
        return steps.at(-1)();
      };
      const { writes, answer } = await whileBehind(write, counts);
      expect(answer.extensions).toBeUndefined();
      return [writes[0].action, ...Object.values(answer.data).map(({ totalCount }) => totalCount)];
    };
    const remove = () =>
      mutate(`mutation { deleteCluster(input: { id: "${tree.id('Cluster', 'made')}" }) { ${PAYLOAD} } }`);
    const create = () => apply(made);

    expect(await outcome(create)).toEqual(['CREATED', 1, 1, 1]);
    expect(await outcome(remove)).toEqual(['DELETED', 0, 1, 1]);
    expect(await outcome(create, create)).toEqual(['UNCHANGED', 1, 1, 1]);
    expect(await outcome(remove, remove)).toEqual(['UNCHANGED', 0, 1, 1]);
  });

  test("a claim's token covers the address that its payload showed", async () => {
    const claim = tree.claim('prod', 'waited');
    const write = async () => {
      const claiming = mutate(
        `mutation { claimIPAddress(input: { namespace: "ours", name: "waited", poolId: "${poolIn('ours').id}", waitSeconds: 30 }) { ${PAYLOAD} } }`,
      );
      await eventually(() => plane.patchStatus(claim, { addressRef: { name: 'waited' } }));
      await plane.put(tree.address('waited', '10.9.0.5'));
      return claiming;
    };
    const { writeToken } = await write();
    expect(contentOf(writeToken)).toContain('/IPAddress/ours/waited');
    const query = `{ ipAddressClaim(id: "${tree.id('IPAddressClaim', 'waited')}") { ipAddress { address } } }`;
    expect(await far.request(query, {}, { afterWrite: writeToken })).toEqual({
      data: { ipAddressClaim: { ipAddress: { address: '10.9.0.5' } } },
    });
  });

  test('a list of tokens covers several sources', async () => {
    const other = tree.id('Machine', 'b').replace('default', 'second');
    const write = async () => {
      const payloads = [await label(id, 'one'), await label(other, 'two')];
      return { writeToken: [...payloads.map(({ writeToken }) => writeToken), null] };
    };
    const query = `{ a: machine(id: "${id}") { labels } b: machine(id: "${other}") { labels } }`;
    const { answer } = await whileBehind(write, (afterWrite) => far.request(query, {}, { afterWrite }));
    expect(answer).toEqual({ data: { a: { labels: { value: 'one' } }, b: { labels: { value: 'two' } } } });
  });

  test('the token of a large write is small, and still covers it', async () => {
    const names = Array.from({ length: 70 }, () => randomBytes(30).toString('hex'));
    const query = '{ clusters(filter: { source: "default", namespaces: ["theirs"] }) { totalCount } }';
    const { writeToken, answer } = await whileBehind(
      () => apply(names.map((name) => treeOf('theirs').cluster(name))),
      (afterWrite) => far.request(query, {}, { afterWrite }),
    );
    expect(writeToken.length).toBeLessThan(400);
    expect(answer).toEqual({ data: { clusters: { totalCount: 70 } } });
  });

  test('a write that no token has room for gets one that warns', async () => {
    const namespaces = Array.from({ length: 12 }, (_, index) => `wide-${index}`);
    const name = () => Array.from(randomBytes(240), (byte) => (byte % 36).toString(36)).join('');
    await plane.put(
      ...namespaces.map((namespace) => ({
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: { name: namespace },
      })),
    );
    await using({ kubeconfig: plane.kubeconfig, namespaces, families: [clusterApi] }, async (wide) => {
      const objects = namespaces.flatMap((namespace) =>
        ['Cluster', 'ClusterClass'].map((kind) => object(CAPI2, kind, name(), {}, undefined, { namespace })),
      );
      const { writeToken, userErrors } = await apply(objects, wide);
      expect(userErrors).toEqual([]);
      expect(writeToken.length).toBeLessThanOrEqual(4096);
      const { extensions } = await wide.request('{ __typename }', {}, { afterWrite: writeToken });
      expect(extensions.warnings).toMatchObject([{ code: 'WRITE_NOT_OBSERVED' }]);
    });
  });

  test('the token of a pool that was already deleted covers its deletion', async () => {
    const pool = object(
      CAPI2,
      'MachineDeployment',
      'spare',
      {
        clusterName: 'pooled',
        replicas: 1,
        selector: {},
        template: { spec: tree.machine('pooled', 'spare').spec },
      },
      undefined,
      { namespace: 'ours' },
    );
    await plane.put(tree.cluster('pooled'), pool);
    const query = `{ cluster(id: "${tree.id('Cluster', 'pooled')}") { nodePools { id } } }`;
    const [{ id: poolId }] = await eventually(async () => {
      const { nodePools } = (await far.query(query)).cluster;
      expect(nodePools).toHaveLength(1);
      return nodePools;
    });
    const remove = () => mutate(`mutation { deleteNodePool(input: { id: "${poolId}" }) { ${PAYLOAD} } }`);
    const { writes, answer } = await whileBehind(
      () => remove().then(remove),
      (afterWrite) => far.request(query, {}, { afterWrite }),
    );
    expect([writes, answer]).toEqual([[{ action: 'UNCHANGED' }], { data: { cluster: { nodePools: [] } } }]);
  });

  test('a write that a later one has replaced counts as seen', async () => {
    const { writeToken } = await label();
    const later = await label();
    await far.request(LABELS, { id }, { afterWrite: later.writeToken });
    expect(await far.request(LABELS, { id }, { afterWrite: writeToken })).toEqual({
      data: { node: { labels: later.labels } },
    });
  });

  test('a dry run and a refusal have no token, and a null is taken for none', async () => {
    const dry = await mutate(LABEL, { id, labels: { dry: 'run' }, dryRun: true });
    const refused = await label(tree.id('Machine', 'absent'));
    expect([dry.writeToken, refused.writeToken, refused.userErrors.length]).toEqual([null, null, 1]);
    expect(await far.request('{ __typename }', {}, { afterWrite: null })).toEqual({
      data: { __typename: 'Query' },
    });
  });

  describe('hides what the caller may not see', () => {
    test('a token names what they wrote, and not what the gateway read for them', async () => {
      const claim = `mutation { claimIPAddress(input: { namespace: "ours", name: "blind", poolId: "${poolIn('ours').id}" }) { ${PAYLOAD} } }`;
      const creator = as(gateways[0], 'creator');
      const [made, repeated] = [await mutate(claim, {}, creator), await mutate(claim, {}, creator)];
      expect([made, repeated].map(({ writes }) => writes[0].action)).toEqual(['CREATED', 'UNCHANGED']);
      expect([made, repeated].map(({ writeToken }) => contentOf(writeToken).includes('blind'))).toEqual([
        true,
        false,
      ]);
    });

    test('a token that was made up does not tell whether a hidden object exists', async () => {
      const tenant = as(gateways[1], 'tenant');
      for (const row of [
        [id, Date.now()],
        [tree.id('Machine', 'absent'), Date.now()],
        [id, FAR],
      ])
        expect(await tenant.request('{ __typename }', {}, { afterWrite: forged(row) })).toEqual({
          data: { __typename: 'Query' },
        });
    });

    test('a tenant still waits for their own write', async () => {
      const pool = poolIn('ours').id;
      const { answer } = await whileBehind(
        () => mutate(LABEL, { id: pool, labels: { by: 'tenant' } }, as(gateways[0], 'tenant')),
        (afterWrite) => as(gateways[1], 'tenant').request(LABELS, { id: pool }, { afterWrite }),
      );
      expect(answer).toEqual({ data: { node: { labels: { by: 'tenant' } } } });
    });
  });

  test.each(TRANSPORTS)('a malformed token is BAD_USER_INPUT over %s', async (transport) => {
    const good = forged([id, '1']);
    const bomb = deflateRawSync(`[1,0,false,null,[]${' '.repeat(1_000_000)}]`).toString('base64url');
    const rows = Array.from({ length: 65 }, () => [id, '1']);
    const malformed = ['', 7, {}, [[good]], 'no token', good.slice(0, -8), 'A'.repeat(100_000), bomb];
    const misshapen = [
      forged(...rows),
      forged(['../x', '1']),
      forged([id, '-1']),
      forged(null),
      Array(9).fill(good),
    ];
    const documents = [
      '{ __typename }',
      ...(transport === 'http' ? [] : ['subscription { live { __typename } }']),
    ];
    for (const document of documents)
      for (const afterWrite of [...malformed, ...misshapen])
        expect((await ask(transport, far, document, {}, { afterWrite })).errors).toMatchObject([
          { message: expect.stringContaining('"afterWrite"'), extensions: { code: 'BAD_USER_INPUT' } },
        ]);
  });

  test('a token that is never reached warns a query, and stops a mutation or a subscription', async () => {
    const extensions = { afterWrite: forged([id, FAR]) };
    const [query, ...others] = await Promise.all([
      far.request(LABELS, { id }, extensions),
      far.request(LABEL, { id, labels: { never: 'written' } }, extensions),
      ...STREAMS.map((transport) =>
        ask(transport, far, 'subscription { live { __typename } }', {}, extensions),
      ),
      ask('websocket', far, 'query @live { __typename }', {}, extensions),
    ]);
    expect(query).toEqual({
      data: { node: { labels: expect.anything() } },
      extensions: { warnings: [NOT_OBSERVED] },
    });
    expect(others.map(codesOf)).toEqual(Array(4).fill(['UNAVAILABLE']));
    expect((await plane.get(tree.machine('prod', 'a'))).metadata.labels.never).toBeUndefined();
    expect(
      proxy.requests.filter(
        ({ watch, query: { limit, fieldSelector } }) => !watch && limit && !fieldSelector,
      ),
    ).toEqual([]);
  });

  test('a token of a source that the replica lacks gets a warning', async () => {
    const afterWrite = forged([id.replace('default', 'elsewhere'), '1']);
    expect((await far.request('{ __typename }', {}, { afterWrite })).extensions.warnings).toEqual([
      { ...NOT_OBSERVED, source: 'elsewhere' },
    ]);
  });

  test.each([
    ['http', '{ __typename }'],
    ['http', 'mutation { __typename }'],
    ['websocket', '{ __typename }'],
    ['websocket', 'subscription { live { __typename } }'],
    ['sse', 'subscription { live { __typename } }'],
  ])(
    'over %s, the wait of %s is an operation in flight until its client leaves',
    async (transport, query) => {
      const extensions = { afterWrite: forged([id, FAR]) };
      const start = () => {
        if (transport !== 'http') return follow(transport, far, query, {}, extensions).stop;
        const leaving = new AbortController();
        const body = JSON.stringify({ query, extensions });
        fetch(`${far.url}/graphql`, {
          method: 'POST',
          headers: far.headers,
          body,
          signal: leaving.signal,
        }).catch(() => undefined);
        return () => leaving.abort();
      };
      const before = await operations();
      const stops = Array.from({ length: 8 }, start);
      await eventually(async () => expect(await operations()).toBe(before + 8));
      expect(codesOf(await far.request('{ __typename }'))).toEqual(['LIMIT_EXCEEDED']);
      for (const stop of stops) stop();
      // Left alone, they would wait for five seconds.
      await eventually(() => far.query('{ __typename }'), { timeoutMs: 3000 });
      await far.close();
    },
  );
});
