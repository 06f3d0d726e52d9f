import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';
import { ask, follow, STREAMS, TRANSPORTS } from '../server/transports.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import type { TestClient, Untyped } from '../support/gateway.js';
import { idOf, keep, type Oracle, oracleFor } from './oracle.js';
import { PROD, useWorld } from './world.js';

/** The kinds in each list, as they show in an id. */
const LISTS = {
  clusters: /^[^/]+\/[^/]+\/Cluster\//,
  machines: /\/Machine\//,
  ipAddresses: /\/IPAddress\//,
  ipAddressClaims: /\/IPAddressClaim\//,
  ipPools: /\/(Global)?InClusterIPPool\//,
  kkClusters: /\/KKCluster\//,
  clusterClasses: /\/ClusterClass\//,
  helmReleases: /\/HelmRelease\//,
  resources: /\/MachineHealthCheck\//,
};
const OF_KIND = 'apiGroup: "cluster.x-k8s.io", kind: "MachineHealthCheck"';
const allOf = (list: string) => `${list}(first: 1000 ${list === 'resources' ? OF_KIND : ''})`;
const BY_ID = {
  cluster: 'clusters',
  machine: 'machines',
  ipAddress: 'ipAddresses',
  ipAddressClaim: 'ipAddressClaims',
  ipPool: 'ipPools',
  helmRelease: 'helmReleases',
};
const FEEDS = {
  clusterChanges: 'clusters',
  machineChanges: 'machines',
  ipAddressChanges: 'ipAddresses',
  ipAddressClaimChanges: 'ipAddressClaims',
  helmReleaseChanges: 'helmReleases',
  [`resourceChanges(${OF_KIND})`]: 'resources',
};
const EVERY_LIST = Object.keys(LISTS)
  .map((list) => `${allOf(list)} { totalCount nodes { id } }`)
  .join(' ');

/** Every field from one object to others, read from the schema, so that a new one is tested too. */
function edgesOfEveryType(schema: GraphQLSchema) {
  const resource = schema.getType('Resource') as GraphQLInterfaceType;
  const isResource = (type: GraphQLNamedType) =>
    type === resource || schema.isSubType(resource, type as Untyped);
  const selections = schema.getPossibleTypes(resource).map((type) => {
    const edges = Object.values(type.getFields()).flatMap((field) => {
      const target = getNamedType(field.type);
      if (target.name === 'Reference')
        return `${field.name} { state apiGroup kind namespace name resource { id } }`;
      if (target.name.endsWith('Connection') && target.name !== 'ProblemConnection')
        return `${field.name} { totalCount nodes { id } }`;
      return isResource(target) ? `${field.name} { id }` : [];
    });
    return `... on ${type.name} { ${edges.join(' ')} }`;
  });
  return `fragment Edges on Resource { id ${selections.join(' ')} }`;
}

const connectionOf = (ids: string[]) => ({ totalCount: ids.length, nodes: ids.map((id) => ({ id })) });
const idsOf = (nodes: Untyped[]) => nodes.map(({ id }) => id);

/** What is left of the administrator's answer for an edge, by the API server's word on each of its ends. */
async function prune(edge: Untyped, oracle: Oracle): Promise<Untyped> {
  if (edge === null || typeof edge === 'string') return edge;
  if (edge.nodes) return connectionOf(await keep(idsOf(edge.nodes), oracle.lists));
  if (Array.isArray(edge)) {
    if (edge[0]?.state) return Promise.all(edge.map((reference) => prune(reference, oracle)));
    return connectionOf(await keep(idsOf(edge), oracle.lists)).nodes;
  }
  if (edge.id) return (await oracle.gets(edge.id)) ? edge : null;
  if (edge.state === 'UNTRACKED') return edge;
  const id = ['default', edge.apiGroup, edge.kind, edge.namespace, edge.name].filter(Boolean).join('/');
  return (await oracle.gets(id)) ? edge : { ...edge, state: 'FORBIDDEN', resource: null };
}

describeOnControlPlane('with --auth token', () => {
  const world = useWorld();

  describe('what a caller sees', () => {
    let EDGES: string;
    /** The administrator's answer for each object that the graph holds. */
    const whole = new Map<string, Untyped>();
    let ids: string[];
    const byIds = (some: string[]) =>
      `{ ${some.map((id, n) => `a${n}: node(id: "${id}") { ...Edges }`).join(' ')} } ${EDGES}`;
    const inList = (list: string) => ids.filter((id) => LISTS[list].test(id));

    beforeAll(async () => {
      await world.plane.put({
        apiVersion: 'v1',
        kind: 'Event',
        metadata: { namespace: 'payments', name: 'for-the-timeline' },
        involvedObject: { kind: 'Cluster', namespace: 'payments', name: 'payments-prod' },
      });
      EDGES = edgesOfEveryType(buildClientSchema(await world.as('admin').query(getIntrospectionQuery())));
      const all = world.objects.map(idOf);
      const { data } = await world.as('admin').request(byIds(all));
      for (const node of Object.values<Untyped>(data)) if (node) whole.set(node.id, node);
      ids = [...whole.keys()].sort();
      for (const [list, pattern] of Object.entries(LISTS)) {
        expect(inList(list)).toEqual(
          world.objects
            .map(idOf)
            .filter((id) => pattern.test(id))
            .sort(),
        );
        expect(inList(list)).not.toEqual([]);
      }
    });

    describe.each([
      ['admin', 'everything', 17, 17],
      ['tenant', 'one namespace', 2, 2],
      ['named', 'one object by name', 0, 1],
      ['getter', 'get without list', 0, 3],
      ['lister', 'list without get or watch', 17, 0],
      ['member', "a group's namespace", 2, 2],
      ['machinist', 'two kinds, and none that links them', 0, 0],
      ['hooked', 'get from a webhook that denies one name', 0, 1],
      ['nobody', 'nothing', 0, 0],
    ])('%s, who has %s,', (user, _, listedClusters, gottenClusters) => {
      let oracle: Oracle;
      let client: TestClient;
      let listed: string[];
      let gotten: string[];
      const lists = (visible: string[]) =>
        Object.fromEntries(
          Object.entries(LISTS).map(([list, kinds]) => [
            list,
            connectionOf(visible.filter((id) => kinds.test(id))),
          ]),
        );
      const expectedEdges = async (id: string) =>
        Object.fromEntries(
          await Promise.all(
            Object.entries(whole.get(id)).map(async ([name, edge]) => [name, await prune(edge, oracle)]),
          ),
        );

      beforeAll(async () => {
        oracle = oracleFor(world.plane, world.plane.tokenOf(user));
        client = world.as(user);
        [listed, gotten] = [await keep(ids, oracle.lists), await keep(ids, oracle.gets)];
        // The callers differ as their names say.
        const clustersIn = (some: string[]) => lists(some).clusters.totalCount;
        expect([clustersIn(listed), clustersIn(gotten)]).toEqual([listedClusters, gottenClusters]);
      });
      afterAll(() => (oracle.close(), client.close()));

      test.each(TRANSPORTS)(
        'gets over %s the lists, counts and lookups that direct requests give',
        async (transport) => {
          const lookups = Object.entries(BY_ID).flatMap(([field, list]) =>
            inList(list)
              .filter((_, n) => n % 2 === 0 || field === 'cluster')
              .map((id) => [field, id]),
          );
          const query = `{
          ${EVERY_LIST}
          ${lookups.map(([field, id], n) => `a${n}: ${field}(id: "${id}") { id }`).join(' ')}
          byName: clusters(filter: {name: "payments-prod"}) { totalCount nodes { id } }
          ofCluster: machines(filter: {clusterId: "${PROD}"}) { totalCount nodes { id } }
          summary { clusters machines }
          sources { username }
        }`;
          const namesakes = inList('clusters').filter((id) => id.endsWith('/payments-prod'));
          const machinesOf = (cluster: string) =>
            idsOf(whole.get(cluster).machines.nodes).filter((id) => listed.includes(id));
          const clusters = idsOf(lists(listed).clusters.nodes);
          expect(await ask(transport, client, query)).toEqual({
            data: {
              ...lists(listed),
              ...Object.fromEntries(
                lookups.map(([, id], n) => [`a${n}`, gotten.includes(id) ? { id } : null]),
              ),
              byName: connectionOf(await keep(namesakes, (id) => oracle.lists(id, true))),
              ofCluster: connectionOf(machinesOf(PROD)),
              summary: {
                clusters: clusters.length,
                machines: clusters.flatMap((id) => (id.includes('x-k8s') ? machinesOf(id) : [])).length,
              },
              sources: [{ username: user }],
            },
          });
        },
      );

      test.each(TRANSPORTS)(
        'follows over %s each edge of each listed object only to what they may see',
        async (transport) => {
          for (const [list, { nodes }] of Object.entries(lists(listed))) {
            const expected = await Promise.all(idsOf(nodes).map(expectedEdges));
            const query = `{ ${allOf(list)} { nodes { ...Edges } } } ${EDGES}`;
            expect(await ask(transport, client, query)).toEqual({ data: { [list]: { nodes: expected } } });
          }
        },
      );

      test('finds by id, with their edges, just the objects of any kind that they may get', async () => {
        const expected = await Promise.all(ids.map((id) => (gotten.includes(id) ? expectedEdges(id) : null)));
        expect(Object.values(await client.query(byIds(ids)))).toEqual(expected);
      });

      test('is told who holds an address just by the objects that they may list', async () => {
        const query = `{ addressHolders(within: "0.0.0.0/0", first: 1000) {
          totalCount nodes { address use resource { id } machine { id } cluster { id } }
        } }`;
        const all = (await world.as('admin').query(query)).addressHolders.nodes;
        expect(new Set(all.map(({ use }) => use)).size).toBe(4);
        const shown = (edge: Untyped) => (gotten.includes(edge?.id) ? edge : null);
        const among = (some: string[]) => {
          const nodes = all
            .filter(({ resource }) => some.includes(resource.id))
            .map((holder) => ({ ...holder, machine: shown(holder.machine), cluster: shown(holder.cluster) }));
          return { addressHolders: { totalCount: nodes.length, nodes } };
        };
        expect(await client.query(query)).toEqual(among(listed));
        const live = client.subscribe(`subscription { live ${query} }`);
        expect(await live.next().finally(live.stop)).toEqual(among(await keep(listed, oracle.watches)));
      });

      test('is told of just the pools that they may list, among those that offer an address', async () => {
        const query = '{ ipPoolsOffering(within: "0.0.0.0/0") { id } }';
        const all = (await world.as('admin').query(query)).ipPoolsOffering;
        expect(all.length).toBeGreaterThan(2);
        expect((await client.query(query)).ipPoolsOffering).toEqual(
          all.filter(({ id }) => listed.includes(id)),
        );
      });

      test('is told whether a subscription shows all that they may list', async () => {
        const { sources } = await client.query('{ sources { watchable } }');
        expect(sources).toEqual([
          { watchable: (await keep(listed, oracle.watches)).length === listed.length },
        ]);
      });

      test('has in a timeline just the parts, and the Events, that they may list', async () => {
        const query = `{ cluster(id: "${PROD}") { timeline { at type message resource { id } } } }`;
        const all = (await world.as('admin').query(query)).cluster.timeline;
        expect(all.map(({ type }) => type)).toContain('EVENT');
        const { status } = await world.plane.request({
          path: '/api/v1/namespaces/payments/events',
          token: world.plane.tokenOf(user),
        });
        const timeline = all.filter(
          ({ type, resource }) =>
            (resource.id === PROD || listed.includes(resource.id)) && (type !== 'EVENT' || status === 200),
        );
        expect(await client.request(query)).toEqual({
          data: { cluster: gotten.includes(PROD) ? { timeline } : null },
        });
      });

      test("is told a pool's next address only if they may list every address that it can serve", async () => {
        const query = '{ ipPools { nodes { id namespace nextFree } } }';
        const all = (await world.as('admin').query(query)).ipPools.nodes;
        expect(all.filter(({ nextFree }) => nextFree?.length === 1)).not.toEqual([]);
        const seesAll = ({ namespace }) =>
          inList('ipAddresses').every(
            (id) => listed.includes(id) || (namespace && id.split('/')[3] !== namespace),
          );
        expect((await client.query(query)).ipPools.nodes).toEqual(
          all
            .filter(({ id }) => listed.includes(id))
            .map((pool) => (seesAll(pool) ? pool : { ...pool, nextFree: null })),
        );
      });

      test('meets nothing hidden in node pools, hosts, memberships or problems', async () => {
        const data = await client.query(`{
          clusters { nodes {
            nodePools { cluster { id } resource { id } machines { nodes { id } } }
            ... on CapiCluster { karmadaMemberships { member { id } } }
            ... on KarmadaCluster { provisionedBy { cluster { id } } }
          } }
          machines { nodes { nodePool { cluster { id } resource { id } machines { nodes { id } } } } }
          kkClusters { nodes { hosts { machine { id } } } }
          problems { totalCount nodes { resource { id } related { id } } }
        }`);
        const met = [...JSON.stringify(data).matchAll(/"id":"([^"]+)"/g)].map(([, id]) => id);
        expect(met.filter((id) => !listed.includes(id) && !gotten.includes(id))).toEqual([]);
        expect(met.length > 0).toBe(listed.length > 0);
        expect(data.problems.totalCount).toBe(data.problems.nodes.length);
      });

      test("reads a machine's or a pool's hardware only from an object that they may get, and variables only from a cluster that they may see", async () => {
        const hardware = 'image instanceType machineSize { cpuCores }';
        const query = `{ machines(first: 1000) { nodes {
          id infrastructure { id } ${hardware}
          cluster { id variables { name value } }
          nodePool { ${hardware} variables { name } resource { id manifest } }
        } } }`;
        const unknown = { image: null, instanceType: null, machineSize: null };
        const all = (await world.as('admin').query(query)).machines.nodes;
        expect(
          all.some(({ image, nodePool, cluster }) => image && nodePool.image && cluster.variables[0]),
        ).toBe(true);
        for (const { nodePool, ...machine } of (await client.query(query)).machines.nodes) {
          const { nodePool: fullPool, ...full } = all.find(({ id }) => id === machine.id);
          expect(machine).toEqual({
            ...full,
            ...(!gotten.includes(full.infrastructure?.id) && { infrastructure: null, ...unknown }),
            ...(!gotten.includes(full.cluster?.id) && { cluster: null }),
          });
          if (!nodePool) continue;
          const { metadata, spec } = nodePool.resource?.manifest ?? {};
          const ref = (spec?.template ?? spec?.machineTemplate)?.spec.infrastructureRef;
          const template = `default/${ref?.apiGroup}/${ref?.kind}/${metadata?.namespace}/${ref?.name}`;
          expect(nodePool).toMatchObject(gotten.includes(template) ? fullPool : unknown);
        }
      });

      test.each(STREAMS)('is sent over %s just what they may also watch', async (transport) => {
        const inLists = listed.filter((id) => Object.values(LISTS).some((kinds) => kinds.test(id)));
        const watched = lists(await keep(inLists, oracle.watches));
        const fed = async (field: string) => {
          const { results, until, stop } = follow(
            transport,
            client,
            `subscription { change: ${field} { type resourceId } }`,
          );
          await until(({ data }) => data?.change.type === 'SYNCED').finally(stop);
          return results
            .slice(0, -1)
            .map(({ data }) => data.change.resourceId)
            .sort();
        };
        for (const [feed, list] of Object.entries(FEEDS))
          expect(await fed(feed)).toEqual(idsOf(watched[list].nodes));

        const namesakes = inList('clusters').filter((id) => id.endsWith('/payments-prod'));
        expect(await fed('clusterChanges(filter: {name: "payments-prod"})')).toEqual(
          await keep(namesakes, async (id) => (await oracle.lists(id, true)) && oracle.watches(id, true)),
        );
        const cluster = gotten.includes(PROD) && (await oracle.watches(PROD, true)) ? { id: PROD } : null;
        expect(
          await ask(
            transport,
            client,
            `subscription { live { ${EVERY_LIST} cluster(id: "${PROD}") { id } } }`,
          ),
        ).toEqual({
          data: { live: { ...watched, cluster } },
        });
      });
    });

    test.each(TRANSPORTS)(
      'a hidden object and an absent one give the same response over %s',
      async (transport) => {
        const query = `query ($id: ID!, $pool: ID!, $name: String, $namespace: String!) {
        cluster(id: $id) { id }
        node(id: $id) { id }
        pool: node(id: $pool) { id }
        machines(filter: {clusterId: $id}) { totalCount pageInfo { endCursor } }
        ipAddresses(filter: {clusterId: $id}) { totalCount }
        ipAddressClaims(filter: {clusterId: $id}) { totalCount }
        clusters(filter: {name: $name, namespaces: [$namespace]}) { totalCount }
        summary(filter: {name: $name}) { clusters byPhase { key } }
      }`;
        const about = (user: string, namespace: string, name: string) => {
          const id = `default/cluster.x-k8s.io/Cluster/${namespace}/${name}`;
          return ask(transport, world.as(user), query, { id, pool: `${id}/control-plane`, name, namespace });
        };
        const absent = await about('admin', 'payments', 'never-made');
        expect(await about('admin', 'payments', 'payments-staging')).not.toEqual(absent);
        for (const user of ['member', 'named', 'nobody']) {
          expect(await about(user, 'payments', 'payments-staging')).toEqual(absent);
          expect(await about(user, 'payments', 'never-made')).toEqual(absent);
          expect(await about(user, 'nowhere', 'never-made')).toEqual(absent);
        }
      },
    );
  });
});
