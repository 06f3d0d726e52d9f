import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildSchema, TypeInfo, visit, visitWithTypeInfo } from 'graphql';
import type { GatewayOptions, GatewayPlugin } from '../../src/index.js';
import { addOnCrd } from '../../src/sandbox/add-ons.js';
import { idOf, oracleFor, WORLD_KINDS } from '../access/oracle.js';
import { PROD, useWorld } from '../access/world.js';
import { ask, codesOf, follow, STREAMS, TRANSPORTS } from '../server/transports.js';
import { startCommand } from '../support/command.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { connect, serve, type TestClient, type TestGateway, type Untyped } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';
import { compose, COMPOSERS, fileInManual, startRouter, startTeams } from './supergraph.js';

const ENTITIES = `query ($all: [_Any!]!) {
  _entities(representations: $all) { __typename ... on Node { id } ... on Problem { id } }
}`;
const SDL = '{ _service { sdl } }';
const STOREFRONT = 'default/cluster.x-k8s.io/Cluster/storefront/storefront-eu';

describeOnControlPlane('on an API server', () => {
  const world = useWorld();
  const subgraphAs = (user: string) =>
    world.gateway.as({ token: world.plane.tokenOf(user), path: '/graphql/subgraph' });
  let sdl: string;
  let teams: Awaited<ReturnType<typeof startTeams>>;
  /** Every entity, as /graphql shows it. */
  let all: { __typename: string; id: string }[];

  beforeAll(async () => {
    ({ sdl } = (await subgraphAs('nobody').query(SDL))._service);
    teams = await startTeams({ payments: PROD, storefront: STOREFRONT });
    const { clusters, problems } = await world.as('reader').query(`{
      clusters { nodes { nodePools { __typename id } } }
      problems(first: 1000) { nodes { __typename id } }
    }`);
    const ids = world.objects
      .map(idOf)
      .filter((id) => WORLD_KINDS.some(({ group, kind }) => id.includes(`/${group}/${kind}/`) && group));
    const nodes = ids.map((id, n) => `n${n}: node(id: "${id}") { __typename id }`);
    const resources = Object.values<Untyped>(
      (await world.as('reader').request(`{ ${nodes.join(' ')} }`)).data,
    );
    all = [
      ...resources.filter(Boolean),
      ...clusters.nodes.flatMap(({ nodePools }) => nodePools ?? []),
      ...problems.nodes,
    ];
  });
  afterAll(() => teams?.stop());

  test('every type with an id has a key, declared kinds too, and only Node has none', () => {
    const types = Object.values<Untyped>(buildSchema(sdl, { assumeValidSDL: true }).getTypeMap());
    const withId = types.filter((type) => type.getInterfaces && type.getFields().id).map(String);
    const withKey = types.filter(({ astNode }) =>
      astNode?.directives.some(({ name }) => name.value === 'key'),
    );

    expect(withKey.map(String)).toEqual(withId.filter((name) => name !== 'Node'));
    expect(withId).toEqual(expect.arrayContaining(['Cluster', 'HelmRelease', 'NodePool', 'Problem']));
  });

  test('every entity is found by its id, in order, and as often as it is asked for', async () => {
    expect(all.map(({ __typename }) => __typename)).toEqual(
      expect.arrayContaining([
        'CapiCluster',
        'KarmadaCluster',
        'GenericResource',
        'HelmRelease',
        'NodePool',
        'Problem',
      ]),
    );
    const twice = [...all, ...all.toReversed()];
    // The answers for a document's objects are kept when it comes again.
    for (let run = 0; run < 3; run++)
      expect(await subgraphAs('reader').query(ENTITIES, { all: twice })).toEqual({ _entities: twice });
  });

  test('a problem has the same fields as in the list, its cause too', async () => {
    const fields = '{ id code message cause { id } cluster { id } resource { id } }';
    const { nodes } = (await world.as('reader').query(`{ problems(first: 1000) { nodes ${fields} } }`))
      .problems;
    const { _entities } = await subgraphAs('reader').query(
      `query ($all: [_Any!]!) { _entities(representations: $all) { ... on Problem ${fields} } }`,
      { all: nodes.map(({ id }) => ({ __typename: 'Problem', id })) },
    );

    expect(_entities).toEqual(nodes);
    expect(nodes.some(({ cause }) => cause)).toBe(true);
  });

  test.each(['tenant', 'named', 'lister', 'hooked'])(
    '%s gets the objects that the API server would give them, and no problem of another',
    async (user) => {
      const oracle = oracleFor(world.plane, world.plane.tokenOf(user));
      const objects = new Set(world.objects.map(idOf));
      const asked = all.filter(({ id }) => objects.has(id));
      const allowed = await Promise.all(asked.map(({ id }) => oracle.gets(id)));
      oracle.close();
      const found = async (some) => (await subgraphAs(user).query(ENTITIES, { all: some }))._entities;

      expect(await found(asked)).toEqual(asked.map((entity, place) => (allowed[place] ? entity : null)));
      const hidden = new Set(asked.filter((_, place) => !allowed[place]).map(({ id }) => id));
      const problems = all.filter(
        ({ id }) => id.includes('/problems/') && hidden.has(id.split('/problems/')[0]),
      );
      expect(problems.length).toBeGreaterThan(0);
      expect(await found(problems)).toEqual(problems.map(() => null));
    },
  );

  test('an answer that is asked for again has the change that came between, and its errors in place', async () => {
    const query =
      'query ($all: [_Any!]!) { _entities(representations: $all) { ... on Resource { labels } } }';
    const asked = [PROD, 'bad', STOREFRONT, PROD].map((id) => ({ __typename: 'Cluster', id }));
    const labelsOf = async (user: string) => {
      const { data, errors } = await subgraphAs(user).request(query, { all: asked });
      expect(errors.map(({ path }) => path)).toEqual([['_entities', 1]]);
      return data._entities.map((entity) => entity && (entity.labels.again ?? 'none'));
    };
    for (let run = 0; run < 3; run++)
      expect(await labelsOf('reader')).toEqual(['none', null, 'none', 'none']);
    await world
      .as('writer')
      .query(
        `mutation { updateMetadata(input: { id: "${PROD}", setLabels: { again: "yes" } }) { __typename } }`,
      );

    expect(await labelsOf('reader')).toEqual(['yes', null, 'none', 'yes']);
    expect(await labelsOf('tenant')).toEqual(['yes', null, null, 'yes']);
  });

  test('a hidden object of another type gives the same answer as one that is absent', async () => {
    const asked = [STOREFRONT, `${STOREFRONT}-gone`].map((id) => ({ __typename: 'Machine', id }));
    expect(await subgraphAs('tenant').request(ENTITIES, { all: asked })).toEqual({
      data: { _entities: [null, null] },
    });
  });

  test.each(TRANSPORTS)('a caller with no token is refused over %s', async (transport) => {
    const stranger = world.gateway.as({ path: '/graphql/subgraph' });
    expect(codesOf(await ask(transport, stranger, SDL))).toEqual(['UNAUTHENTICATED']);
  });

  describe.each(Object.keys(COMPOSERS))("under %s's composition, in Hive Gateway", (composer) => {
    let router: Awaited<ReturnType<typeof startRouter>>;
    const through = (user: string) => connect(router.url, { token: world.plane.tokenOf(user) });
    beforeAll(async () => {
      const fleetgraph = { sdl, url: `${world.gateway.url}/graphql/subgraph` };
      router = await startRouter(compose(composer, { fleetgraph, teams }));
    });
    afterAll(() => router?.stop());

    test("a query goes from a team to its cluster's machines, with each caller's rights", async () => {
      const direct = async (id: string) =>
        (
          await world
            .as('reader')
            .query(
              'query ($id: ID!) { cluster(id: $id) { name ... on CapiCluster { machines { nodes { name } } } } }',
              { id },
            )
        ).cluster;
      const payments = { name: 'payments', cluster: await direct(PROD) };
      const query = fileInManual('query.graphql');

      expect(payments.cluster.machines.nodes.length).toBeGreaterThan(2);
      expect(await through('reader').query(query)).toEqual({
        teams: [payments, { name: 'storefront', cluster: await direct(STOREFRONT) }],
      });
      expect((await through('tenant').request(query)).data).toEqual({
        teams: [payments, { name: 'storefront', cluster: null }],
      });
      expect(teams.tokensSeen).toEqual([]);
    });

    test('a query goes from the clusters to their teams', async () => {
      const { clusters } = await through('tenant').query('{ clusters { nodes { name team { name } } } }');
      expect(clusters.nodes).toEqual([
        { name: 'payments-prod', team: { name: 'payments' } },
        { name: 'payments-staging', team: null },
      ]);
    });

    test("a mutation is the caller's, and its change comes through a feed with the team", async () => {
      const feed = follow(
        'sse',
        through('tenant'),
        'subscription { clusterChanges { type cluster { labels team { name } } } }',
      );
      await feed.until(({ data }) => data?.clusterChanges.type === 'SYNCED');
      const label = async (user: string) =>
        (
          await through(user).query(
            'mutation ($input: UpdateMetadataInput!) { updateMetadata(input: $input) { userErrors { code } } }',
            { input: { id: PROD, setLabels: { composer } } },
          )
        ).updateMetadata.userErrors;

      expect(await label('tenant')).toEqual([{ code: 'FORBIDDEN' }]);
      expect(await label('writer')).toEqual([]);
      const { data } = await feed.until(
        (result) => result.data?.clusterChanges.cluster?.labels.composer === composer,
      );
      feed.stop();
      expect(data.clusterChanges.cluster.team).toEqual({ name: 'payments' });
    });

    test('it composes with a subgraph that has its own Node, node and PageInfo, and refers to single types', () => {
      const shop = `
        extend schema @link(url: "https://specs.apollo.dev/federation/v2.3", import: ["@key", "@shareable", "@override", "@interfaceObject"])
        interface Node { id: ID! }
        type PageInfo @shareable { hasNextPage: Boolean! hasPreviousPage: Boolean! startCursor: String endCursor: String }
        type Ticket implements Node { id: ID! page: PageInfo problem: Problem release: HelmRelease }
        type Problem @key(fields: "id") { id: ID! ticket: Ticket }
        type HelmRelease @key(fields: "id", resolvable: false) { id: ID! }
        "The shop."
        type Query { node(id: ID!): Node @override(from: "fleetgraph") }`;
      expect(compose(composer, { fleetgraph: { sdl }, shop: { sdl: shop } })).toMatch(
        /The shop\.\s*"""\s*type Query/,
      );
    });
  });
});

describe('on saved objects', () => {
  const tree = treeOf('team');
  const CLUSTER = { __typename: 'CapiCluster', id: tree.id('Cluster', 'problems') };
  const objects = [tree.cluster('problems'), tree.machine('gone', 'problems')];
  const gateways: TestGateway[] = [];
  let gateway: TestGateway;
  let subgraph: TestClient;

  async function start(options: GatewayOptions = {}) {
    const started = await serve({ objects, ...options });
    gateways.push(started);
    return [started, started.as({ path: '/graphql/subgraph' })] as const;
  }
  beforeAll(async () => void ([gateway, subgraph] = await start()));
  afterAll(() => Promise.all(gateways.map((started) => started.stop())));

  test.each(TRANSPORTS)(
    'over %s each path has its own fields, whichever saw the document first',
    async (transport) => {
      for (const client of [gateway, subgraph, gateway, subgraph]) {
        const codes = codesOf(await ask(transport, client, ENTITIES, { all: [CLUSTER] }));
        expect([...new Set(codes)]).toEqual(client === subgraph ? [] : ['GRAPHQL_VALIDATION_FAILED']);
        expect(await ask(transport, client, '{ summary { clusters } }')).toMatchObject({
          data: { summary: { clusters: 1 } },
        });
      }
    },
  );

  test.each(STREAMS)('over %s it has feeds, and no live query', async (transport) => {
    const feed = await ask(transport, subgraph, 'subscription { clusterChanges { type } }');
    expect(feed).toEqual({ data: { clusterChanges: { type: 'ADDED' } } });
    for (const query of ['subscription { live { __typename } }', 'query @live { __typename }']) {
      expect(codesOf(await ask(transport, gateway, query))).toEqual([]);
      expect(codesOf(await ask(transport, subgraph, query))).toEqual(['GRAPHQL_VALIDATION_FAILED']);
    }
  });

  test.each<[unknown, string]>([
    ['hunter2', 'must have a "__typename" and an "id"'],
    [[CLUSTER], 'must have a "__typename" and an "id"'],
    [{ id: CLUSTER.id }, 'must have a "__typename" and an "id"'],
    [{ ...CLUSTER, id: 7 }, 'must have a "__typename" and an "id"'],
    [{ ...CLUSTER, __typename: 'Source' }, '"Source" is not an entity'],
    [{ ...CLUSTER, __typename: 'constructor' }, '"constructor" is not an entity'],
    [{ ...CLUSTER, __typename: 'Machine' }, 'is the id of a CapiCluster, not of a Machine'],
    [
      { __typename: 'Cluster', id: tree.id('Machine', 'problems') },
      'is the id of a Machine, not of a Cluster',
    ],
    [{ ...CLUSTER, id: 'prod' }, 'is malformed'],
    [{ ...CLUSTER, id: CLUSTER.id.replace('default', 'other') }, 'There is no source "other"'],
    [{ ...CLUSTER, __typename: 'Problem' }, 'then /problems/CODE'],
  ])('the representation %j is an error in its own place', async (bad, message) => {
    expect(await subgraph.request(ENTITIES, { all: [CLUSTER, bad, CLUSTER] })).toEqual({
      data: { _entities: [CLUSTER, null, CLUSTER] },
      errors: [
        expect.objectContaining({
          message: expect.stringContaining(message),
          path: ['_entities', 1],
          extensions: { code: 'BAD_USER_INPUT' },
        }),
      ],
    });
  });

  test('an interface stands for its types, and a representation may be written in the document', async () => {
    const query = `query ($id: ID) {
      _entities(representations: [{ __typename: "Cluster", id: $id }, { __typename: "Resource", id: "${CLUSTER.id}", more: 1 }]) {
        __typename ... on Cluster { id }
      }
    }`;
    for (let run = 0; run < 3; run++)
      expect(await subgraph.query(query, { id: CLUSTER.id })).toEqual({ _entities: [CLUSTER, CLUSTER] });
  });

  test('a problem is found on an object named "problems", and one that is over is null', async () => {
    const { nodes } = (await gateway.query('{ problems { nodes { __typename id } } }')).problems;
    const over = { __typename: 'Problem', id: `${CLUSTER.id}/problems/DELETION_STUCK` };
    expect(nodes.map(({ id }) => id).join()).toContain('/team/problems/problems/');
    expect(await subgraph.query(ENTITIES, { all: [...nodes, over] })).toEqual({
      _entities: [...nodes, null],
    });
  });

  test('a call takes 9,999 representations and no more, and aliases cannot multiply them', async () => {
    const many = (length: number) => ({ all: Array.from({ length }, () => CLUSTER) });
    const aliases = Array.from(
      { length: 200 },
      (_, n) => `a${n}: _entities(representations: $all) { __typename }`,
    );
    const absent = { all: many(9999).all.map((one) => ({ ...one, id: `${one.id}-gone` })) };

    expect((await subgraph.query(ENTITIES, many(9999)))._entities).toHaveLength(9999);
    expect((await subgraph.request(ENTITIES, many(10_000))).errors[0].message).toContain('--max-values');
    const { data, errors } = await subgraph.request(
      `query ($all: [_Any!]!) { ${aliases.join(' ')} }`,
      absent,
    );
    expect([data, errors.map(({ message }) => message)]).toEqual([
      null,
      [expect.stringContaining('--max-answer-bytes')],
    ]);
  });

  test('the two paths count against the same limits', async () => {
    const [limited, itsSubgraph] = await start({ limits: { subscriptions: 1, depth: 2 } });
    const FEED = 'subscription { clusterChanges { type } }';
    await limited.subscribe(FEED).synced();

    expect(codesOf(await ask('websocket', itsSubgraph, FEED))).toEqual(['LIMIT_EXCEEDED']);
    expect(codesOf(await itsSubgraph.request('{ clusters { nodes { id } } }'))).toEqual(['LIMIT_EXCEEDED']);
  });

  test('a plugin starts once, and sees the operations of every transport with the schema that they use', async () => {
    const seen: unknown[] = [];
    const plugin: GatewayPlugin = {
      serverWillStart: async () => void seen.push('started'),
      requestDidStart: async () => ({
        async didResolveOperation({ schema, document, contextValue }) {
          const types = new TypeInfo(schema);
          const Field = () => (seen.push([contextValue.subgraph, String(types.getType())]), false);
          visit(document, visitWithTypeInfo(types, { Field }));
        },
      }),
    };
    const [plain, itsSubgraph] = await start({ apolloPlugins: [plugin] });
    for (const transport of TRANSPORTS) await ask(transport, itsSubgraph, ENTITIES, { all: [] });
    await plain.query('{ summary { clusters } }');

    expect(seen).toEqual(['started', ...TRANSPORTS.map(() => [true, '[_Entity]!']), [false, 'FleetSummary']]);
  });

  test('with introspection off it keeps its schema to itself, and the command prints it', async () => {
    const [, discreet] = await start({ introspection: false });
    const command = startCommand(['schema', '--subgraph']);

    expect((await discreet.request(SDL)).errors[0].message).toContain('fleetgraph schema --subgraph');
    expect(await discreet.query(ENTITIES, { all: [CLUSTER] })).toEqual({ _entities: [CLUSTER] });
    expect(await command.exited).toBe(0);
    expect(command.output.stdout).toBe((await subgraph.query(SDL))._service.sdl);
  });

  test("an id in a declared kind's spec does not make an entity", async () => {
    const spec = { type: 'object', properties: { id: { type: 'string' } } };
    const crd = structuredClone(addOnCrd) as Untyped;
    crd.spec.versions[0].schema.openAPIV3Schema.properties.spec = spec;
    const [, declared] = await start({
      sources: [{ name: 'default', objects: [crd] }],
      config: { kinds: [{ apiGroup: crd.spec.group, kind: 'HelmRelease', show: ['spec.id'] }] },
    });
    const { sdl } = (await declared.query(SDL))._service;

    expect(sdl).toMatch(/^type HelmReleaseSpec \{[^}]* id: String/m);
    expect(sdl).toMatch(/^type HelmRelease implements .* @key/m);
  });
});
