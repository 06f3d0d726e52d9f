import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery, getNamedType, isLeafType } from 'graphql';
import { type Family, printSdl } from '../../src/index.js';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { openCrdOf } from '../support/crds.js';
import { serve, type TestClient, type TestGateway, type Untyped } from '../support/gateway.js';
import { idOf, MARKER } from './objects.js';
import { SAMPLES } from './samples/all.js';

// What every family must do. Each is served with nothing but those that it builds on, by an account that has only
// its roleRules, over the objects in samples/NAME.ts.

const RBAC = 'rbac.authorization.k8s.io/v1';
const withBases = (family: Family): Family[] => [family, ...(family.builtOn ?? []).flatMap(withBases)];

/** The mutations that each type of cluster carries out in its own way, and an input that any of them can take. */
const WRITES = {
  upgradeCluster: [(type) => type.upgrade, ({ id }) => ({ id, version: 'v1.34.1' })],
  deleteCluster: [(type) => type.remove, ({ id }) => ({ id })],
  addNodePool: [
    (type) => type.pools?.add,
    ({ id, nodePools }) => ({
      clusterId: id,
      name: 'new',
      ...(nodePools[0]?.machineSize
        ? { machineSize: { cpuCores: 1, memoryGb: 1, diskGb: 1 } }
        : { class: 'small' }),
    }),
  ],
};
const POOL_WRITES = {
  scaleNodePool: [(type) => type.pools?.scale, ({ id }) => ({ id, replicas: 3 })],
  upgradeNodePool: [(type) => type.pools?.upgrade, ({ id }) => ({ id, version: 'v1.33.6' })],
  deleteNodePool: [(type) => type.pools?.remove, ({ id }) => ({ id })],
};

describeOnControlPlane('every family', () => {
  let plane: TestPlane;

  const bind = (user: string, role: string) => ({
    apiVersion: RBAC,
    kind: 'ClusterRoleBinding',
    metadata: { name: `${user}-${role}` },
    roleRef: { kind: 'ClusterRole', name: role },
    subjects: [{ kind: 'User', name: user }],
  });

  beforeAll(async () => {
    plane = await startPlane({ users: [...SAMPLES.map(([name]) => ({ name })), { name: 'nobody' }] });
    const api = new ObjectClient(plane.client);
    const objects = SAMPLES.flatMap(([, , samples]) => samples);
    for (const object of objects)
      if (!(await api.resourceOf(object.apiVersion, object.kind)))
        await installCrds(api, [openCrdOf(object)]);
    for (const [name, family] of SAMPLES) {
      const rules = withBases(family)
        .flatMap(({ roleRules = [] }) => roleRules)
        .map(({ apiGroups, resources }) => ({ apiGroups, resources, verbs: ['get', 'list', 'watch'] }));
      const role = { apiVersion: RBAC, kind: 'ClusterRole', metadata: { name }, rules };
      await plane.put(role, bind(name, name), bind(name, 'system:auth-delegator'));
    }
    await plane.put({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'ns' } }, ...objects);
  }, 180_000);
  afterAll(() => plane?.stop());

  describe.each(SAMPLES)('%s', (name, family, samples) => {
    const isOwn = ({ apiVersion, kind }) =>
      family.kinds.some((own) => own.kind === kind && apiVersion.startsWith(`${own.group}/`));
    const ids = samples.filter(isOwn).map((object) => idOf(object));
    let gateway: TestGateway;
    let admin: TestClient;
    let schema: Untyped;

    beforeAll(async () => {
      const kubeconfig = plane.writeKubeconfig({ token: plane.tokenOf(name) });
      gateway = await serve({ families: [family], auth: 'token', kubeconfig });
      admin = gateway.as(plane.adminToken);
      schema = buildClientSchema(await admin.query(getIntrospectionQuery()));
    });
    afterAll(() => gateway?.stop());

    const node = async (caller: TestClient, id: string, selection: string) =>
      (await caller.query(`query ($id: ID!) { node(id: $id) { ${selection} } }`, { id })).node;
    const typenameOf = async (id: string) => (await node(admin, id, '__typename')).__typename;
    const holds = (type, typename: string) =>
      type.name === typename || schema.isSubType(type, schema.getType(typename));

    /** The lists of resources at the root, each with the ids of the samples that belong in it. */
    async function lists() {
      const typenames = await Promise.all(ids.map(typenameOf));
      return Object.values<Untyped>(schema.getQueryType().getFields()).flatMap(({ name: list, type }) => {
        const item = getNamedType<Untyped>(getNamedType<Untyped>(type).getFields?.().nodes?.type);
        const own = item ? ids.filter((_, position) => holds(item, typenames[position])) : [];
        if (list !== 'resources') return own.length > 0 ? { list, item, own, args: '' } : [];
        const [{ group, kind }] = family.kinds;
        const args = `apiGroup: "${group}", kind: "${kind}"`;
        return { list, item, own: own.filter((id) => id.includes(`/${group}/${kind}/`)), args };
      });
    }

    test('has a sample of each kind that it watches, and its role lets it read them all', async () => {
      const sampled = family.kinds.filter(({ group, kind }) =>
        ids.some((id) => id.includes(`/${group}/${kind}/`)),
      );
      expect(sampled).toEqual(family.kinds);
      const { sources } = await admin.query('{ sources { kinds { kind state } } }');
      expect(sources[0].kinds.filter(({ state }) => state === 'STALE' || state === 'UNAVAILABLE')).toEqual(
        [],
      );
    });

    test("brings its own types and no other family's, whatever was built before it", async () => {
      printSdl();
      const wanted = withBases(family).flatMap(({ clusterTypes = [] }) =>
        clusterTypes.map((type) => type.name),
      );
      expect((await admin.query('{ clusterTypes }')).clusterTypes.sort()).toEqual(
        [...new Set(wanted)].sort(),
      );
      const sdl = printSdl([family]);
      for (const [, other] of SAMPLES.filter(([, each]) => !withBases(family).includes(each))) {
        for (const mutation of other.mutations ?? []) expect(sdl).not.toContain(`${mutation.name}(`);
        for (const type of other.graphql?.types ?? [])
          expect(sdl).not.toContain(type.name.replace(/Type$/, ' impl'));
      }
    });

    test('finds each object by its id, and every field of it resolves with no credential in it', async () => {
      for (const id of ids) {
        const typename = await typenameOf(id);
        const fields = Object.values<Untyped>(schema.getType(typename).getFields())
          .filter(({ args }) =>
            args.every(({ type, defaultValue }) => defaultValue !== undefined || !String(type).endsWith('!')),
          )
          .map(
            ({ name: field, type }) => `${field} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'}`,
          );
        const found = await node(admin, id, `... on ${typename} { ${fields.join(' ')} }`);
        expect(found).toMatchObject({ id, manifest: { kind: id.split('/')[2] } });
        expect(JSON.stringify(found)).not.toContain(MARKER);
      }
    });

    test('has its objects in their lists, page by page', async () => {
      const found = await lists();
      expect(found).not.toEqual([]);
      for (const { list, own, args } of found) {
        const query = `query ($after: String) { page: ${list}(first: 1, after: $after ${args}) { nodes { id } pageInfo { endCursor } } }`;
        const listed: string[] = [];
        for (let page = (await admin.query(query)).page; page.nodes.length > 0;) {
          listed.push(page.nodes[0].id);
          page = (await admin.query(query, { after: page.pageInfo.endCursor })).page;
        }
        expect(listed.filter((id) => ids.includes(id))).toEqual(own.sort());
      }
    });

    test('shows nothing to a caller with no rights', async () => {
      const nobody = gateway.as(plane.tokenOf('nobody'));
      for (const id of ids) expect(await node(nobody, id, 'id')).toBeNull();
      for (const { list, args } of [...(await lists()), { list: 'problems', args: '' }])
        expect(await nobody.query(`{ page: ${list}(first: 1 ${args}) { totalCount } }`)).toEqual({
          page: { totalCount: 0 },
        });
    });

    test('keeps live queries and its feeds current', async () => {
      const feeds = (await lists()).flatMap(({ item, own, args }) => {
        const field = `${item.name.replace(/^IP|^./, (start) => start.toLowerCase())}Changes`;
        if (!(field in schema.getSubscriptionType().getFields())) return [];
        return {
          own,
          feed: admin.subscribe(`subscription { ${field}(after: null ${args}) { type resourceId } }`),
        };
      });
      for (const { own, feed } of feeds)
        expect((await feed.synced()).map(({ resourceId }) => resourceId)).toEqual(
          expect.arrayContaining(own),
        );
      for (const object of samples.filter(isOwn)) {
        const id = idOf(object);
        const live = admin.subscribe(
          `subscription { live { node(id: "${id}") { ... on Resource { labels } } } }`,
        );
        await live.next();
        await plane.patch(object, { metadata: { labels: { touched: name } } });
        await live.until((answer) => answer.node.labels.touched === name);
        for (const { feed } of feeds.filter(({ own }) => own.includes(id)))
          await feed.until(({ type, resourceId }) => type === 'MODIFIED' && resourceId === id);
      }
    });

    test.each(family.clusterTypes?.map((type) => [type.name, type]) ?? [['no type', undefined]])(
      'for %s, each write works where it is offered, and is otherwise UNSUPPORTED',
      async (typeName, type) => {
        const { clusters } = await admin.query(`{ clusters { nodes {
          id type actions { ...A } nodePools { id machineSize { cpuCores } actions { ...A } }
        } } } fragment A on Action { mutation allowed }`);
        const own = clusters.nodes.filter(({ id }) => ids.includes(id));
        expect([...new Set(own.map((cluster) => cluster.type))]).toEqual(type ? [typeName] : []);
        const targets = own.flatMap((cluster) => [
          [cluster, WRITES],
          ...cluster.nodePools.map((pool) => [pool, POOL_WRITES]),
        ]);
        for (const [target, writes] of targets) {
          for (const [mutation, [writeOf, inputOf]] of Object.entries<Untyped>(writes)) {
            const inputType = schema.getMutationType().getFields()[mutation].args[0].type;
            const { payload } = await admin.query(
              `mutation ($input: ${inputType}) { payload: ${mutation}(input: $input) { writes { action } userErrors { code message } } }`,
              { input: { ...inputOf(target), dryRun: true } },
            );
            const isOffered = target.actions.some((action) => action.mutation === mutation && action.allowed);
            const message = writeOf(type) ? expect.any(String) : expect.stringContaining(typeName);
            expect({ id: target.id, mutation, ...payload }).toMatchObject(
              isOffered
                ? { writes: [{ action: expect.stringMatching(/UPDATED|DELETED/) }], userErrors: [] }
                : { writes: [], userErrors: [{ code: 'UNSUPPORTED', message }] },
            );
          }
        }
      },
    );
  });
});
