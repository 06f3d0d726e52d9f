import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { ADDRESS_CASES } from './address-cases.js';
import { CLUSTER_CASES } from './cluster-cases.js';
import { deletedAgo, objectsIn, ownedBy, PROBLEM, problemsIn, summary, withSaved } from './objects.js';
import { STATE_CASES } from './state-cases.js';
import { SYMPTOM_CASES } from './symptom-cases.js';

const CASES = { ...ADDRESS_CASES, ...CLUSTER_CASES, ...SYMPTOM_CASES, ...STATE_CASES };
const CROWDED = 'default/cluster.x-k8s.io/Cluster/lab/lab-crowded';
const manual = readFileSync(new URL('../../docs/problems.md', import.meta.url), 'utf8');
const fleet = exampleFleet(new Date());
const { pool, claim, lease, machine, cluster } = objectsIn('a');

const isRaised = (code: string, found: string[]) => found.some((line) => line.includes(` ${code} `));

describe.each(Object.entries(CASES))('%s', (code, cases) => {
  for (const { when, objects, found, says = '' } of cases) {
    test(`is ${isRaised(code, found) ? 'raised' : 'not raised'} when ${when}`, () =>
      withSaved(objects(), async ({ query }) => {
        const { nodes } = (await query(`{ problems { nodes { ${PROBLEM} resource { problems { id } } } } }`))
          .problems;
        expect(nodes.map(summary)).toEqual(found);
        if (says) expect(nodes[0].message).toContain(says);
        for (const { id, message, remedy, resource } of nodes) {
          expect(message).toContain(resource.name);
          expect(remedy).toMatch(/^[A-Z].+\.$/);
          expect(resource.problems).toContainEqual({ id });
        }
      }));
  }
});

test('every code has a case that raises it, a near miss and a row in the manual', async () => {
  const { __type } = await withSaved([cluster()], ({ query }) =>
    query('{ __type(name: "ProblemCode") { enumValues { name } } }'),
  );
  expect(__type.enumValues).toHaveLength(Object.keys(CASES).length);
  for (const { name } of __type.enumValues) {
    expect(new Set(CASES[name].map(({ found }) => isRaised(name, found)))).toEqual(new Set([true, false]));
    expect(manual).toContain(`| \`${name}\``);
  }
});

describe('the example fleet', () => {
  test('has no problems without its lab', async () => {
    expect(await problemsIn(fleet.filter(({ metadata }) => metadata.namespace !== 'lab'))).toEqual([]);
  });

  test("tells why a cluster is not ready, causes first, in the manual's queries", () =>
    withSaved(fleet, async ({ query, subscribe }) => {
      const [why, errors, live, ...rest] = [...manual.matchAll(/```graphql\n([^]*?)```/g)].map(
        ([, text]) => text,
      );
      expect(rest).toEqual([]);
      const { problems } = (await query(why)).cluster;
      expect(problems.map(({ code, resource }) => `${code} ${resource.kind}`)).toEqual([
        'CLAIM_POOL_EXHAUSTED IPAddressClaim',
        'NOT_READY Machine',
        'NOT_READY MachineDeployment',
        'NOT_READY Cluster',
      ]);
      const [{ id }] = (
        await query(`{ problems(filter: { clusterId: "${CROWDED}", rootCauses: true }) { nodes { id } } }`)
      ).problems.nodes;
      expect(id).toMatch(/CLAIM_POOL_EXHAUSTED$/);
      expect(problems.map(({ cause }) => cause?.id)).toEqual([undefined, id, id, id]);
      expect(problems[3].message).toMatch(/Below it, VSphereVM .* 0 of 1 IPAddressClaims have an address/);
      const { totalCount, nodes } = (await query(errors)).problems;
      expect(totalCount).toBe(8);
      expect(nodes.slice(0, 2)).toMatchObject([
        { code: 'CLAIM_POOL_MISSING', cluster: null },
        { code: 'CLAIM_POOL_EXHAUSTED', cluster: { name: 'lab-crowded' }, related: [{ name: 'lab-small' }] },
      ]);
      expect(await subscribe(live).next()).toEqual({ problems: { totalCount: 8 } });
    }));

  test('filters its problems by each field, and refuses bad arguments', () =>
    withSaved(fleet, async ({ query, request }) => {
      const codes = async (filter: object) =>
        (
          await query('query ($filter: ProblemFilter) { problems(filter: $filter) { nodes { code } } }', {
            filter,
          })
        ).problems.nodes.map(({ code }) => code);
      expect(await codes({ severity: 'WARNING', source: 'default', namespaces: ['lab'] })).toEqual([
        'POOL_NEARLY_FULL',
        'CREDENTIAL_EXPIRING',
      ]);
      expect(await codes({ namespaces: ['payments'] })).toEqual([]);
      expect(await codes({ codes: [] })).toEqual([]);
      expect(
        await codes({ clusterId: CROWDED, codes: ['CLAIM_POOL_MISSING', 'CLAIM_POOL_EXHAUSTED'] }),
      ).toEqual(['CLAIM_POOL_EXHAUSTED']);
      expect(await codes({ clusterId: CROWDED, namespaces: ['payments'] })).toEqual([]);
      const notACluster = 'filter: {clusterId: "default/cluster.x-k8s.io/Machine/a/b"}';
      for (const args of [
        'filter: {source: "nowhere"}',
        'filter: {clusterId: "x"}',
        notACluster,
        'first: 1001',
        'after: "x"',
      ]) {
        const { errors } = await request(`{ problems(${args}) { totalCount } }`);
        expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT' } }]);
      }
    }));
});

test('a cursor holds after its problem has gone', async () => {
  const page = (objects, after?: string) =>
    withSaved([pool('p', ['10.0.0.1']), objects], async ({ query }) => {
      const text =
        'query ($after: String) { problems(first: 2, after: $after) { edges { cursor node { resource { name } } } } }';
      return (await query(text, { after })).problems.edges;
    });
  const claims = ['c1', 'c2', 'c3', 'c4', 'c5'].map((name) => claim(name, pool('absent', [])));
  const [, second] = await page(claims);
  const next = await page(claims.slice(2), second.cursor);
  expect(next.map(({ node }) => node.resource.name)).toEqual(['c3', 'c4']);
});

test('the id of a cluster that has gone finds what it left behind', () =>
  withSaved([cluster({ metadata: { name: 'other' } }), machine('m')], async ({ query }) => {
    const { problems } = await query(
      `{ problems(filter: {clusterId: "default/cluster.x-k8s.io/Cluster/a/prod"}) { nodes { ${PROBLEM} } } }`,
    );
    expect(problems.nodes.map(summary)).toEqual(['WARNING REFERENCE_MISSING m']);
  }));

test('a problem names a few of many namesakes, and counts the rest', async () => {
  const nodes = pool('nodes', ['10.0.0.10-10.0.0.29']);
  const [first, ...rest] = await problemsIn([
    nodes,
    ...Array.from({ length: 30 }, (_, n) => lease(`n${n}`, nodes, '10.0.0.10')),
  ]);
  expect(rest).toHaveLength(29);
  expect(first.related).toHaveLength(5);
  expect(first.message).toContain('and 24 more');
});

test('owners that form a cycle are checked once each', async () => {
  const looped = (name: string, owner: string) =>
    machine(name, { metadata: { ...deletedAgo(11, 'a/b'), ...ownedBy(machine(owner)) } });
  expect((await problemsIn([looped('m1', 'm2'), looped('m2', 'm1')])).map(summary)).toEqual([
    'ERROR DELETION_STUCK m1',
    'ERROR DELETION_STUCK m2',
  ]);
});

test('the index of pools finds the overlaps that comparing all pairs does', async () => {
  let seed = 7;
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const spell = (n: number) => `10.0.${n >> 8}.${n & 255}`;
  const pools = Array.from({ length: 120 }, () =>
    Array.from({ length: 1 + random(2) }, () => 1 + random(8000)).map((first) => [
      first,
      first + random(2 ** random(7)),
    ]),
  );
  const meet = (a, b) => a.some(([first, last]) => b.some(([from, to]) => first <= to && from <= last));
  const expected = pools.flatMap((own, n) =>
    pools.flatMap((other, m) => (n !== m && meet(own, other) ? `p${n} p${m}` : [])),
  );
  const found = await problemsIn(
    pools.map((ranges, n) =>
      pool(
        `p${n}`,
        ranges.map((range) => range.map(spell).join('-')),
        { spec: { prefix: 8 } },
      ),
    ),
  );
  expect(expected.length).toBeGreaterThan(30);
  expect(
    found.flatMap(({ resource, related }) => related.map(({ name }) => `${resource.name} ${name}`)).sort(),
  ).toEqual(expected.sort());
});
