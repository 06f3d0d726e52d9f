import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CAPI2, groupRef, IPAM2, object, POOLS, using } from '../families/objects.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { KEYS, selector, VALUES } from './selectors.js';

const PHASES = ['Running', 'Pending', 'Failed'];
const pool = groupRef(object(POOLS, 'InClusterIPPool', 'pool'));

/** The values that lists sort by repeat, and some are missing. */
const MAKERS = {
  machines: (number, metadata) =>
    object(
      CAPI2,
      'Machine',
      `n${(number * 37) % 101}`,
      { clusterName: 'c', infrastructureRef: pool },
      {
        phase: PHASES[number % 3],
        nodeInfo: { kubeletVersion: number % 4 ? `v1.${(number * 7) % 12}.0` : '' },
      },
      metadata,
    ),
  ipAddresses: (number, metadata) =>
    object(
      IPAM2,
      'IPAddress',
      `n${(number * 37) % 101}`,
      {
        address: ['none', `10.0.0.${(number * 13) % 120}`, `fd00::${number % 5}`][number % 3],
        prefix: 24,
        poolRef: pool,
        claimRef: {},
      },
      undefined,
      metadata,
    ),
};

describeOnControlPlane('lists on an API server', () => {
  let plane: TestPlane;
  beforeAll(async () => void (plane = await startPlane()), 180_000);
  afterAll(() => plane?.stop());

  test('a label selector takes what the API server takes, and is refused when the API server refuses it', async () => {
    const labelSets = fc.sample(
      fc.dictionary(fc.constantFrom(...KEYS), fc.constantFrom(...VALUES), { minKeys: 2 }),
      { seed: 1, numRuns: 14 },
    );
    await plane.put(
      ...[{}, ...labelSets].map((labels, position) =>
        object(CAPI2, 'ClusterClass', `c${position}`, undefined, undefined, {
          namespace: 'labelled',
          labels,
        }),
      ),
    );
    const commas = ['()', '(,)', '(,,)', '(,,,)', '(a,,)', '(a,,,)', '(,,a)', '(a,,,prod)'].map(
      (set) => `env in ${set}`,
    );
    const sameKey = [
      'tier>1,tier>7,tier<11',
      'tier<11,tier<8',
      'env in (prod,in),env in (in,1),env!=1',
      'env,!env',
    ];
    const long = sameKey.map((terms) => `${terms},!a,!b,!c,!d,!e,!f,!g,h!=1`);
    const selectors = [
      ...new Set([...commas, ...sameKey, ...long, ...fc.sample(selector, { seed: 3, numRuns: 600 })]),
    ];

    await using({ kubeconfig: plane.kubeconfig }, async (gateway) => {
      const path = `/apis/${CAPI2}/namespaces/labelled/clusterclasses`;
      const expected = {};
      for (const labelSelector of selectors) {
        const { status, body } = await plane.client.exchange({ path, query: { labelSelector } });
        expected[labelSelector] =
          status === 400
            ? 'BAD_USER_INPUT'
            : JSON.parse(body)
                .items.map(({ metadata }) => metadata.name)
                .join();
      }
      const found = {};
      for (let start = 0; start < selectors.length; start += 50) {
        const batch = selectors.slice(start, start + 50);
        const fields = batch.map(
          (text, position) =>
            `s${position}: clusterClasses(filter: { labelSelector: ${JSON.stringify(text)} }) { nodes { name } }`,
        );
        const { data, errors = [] } = await gateway.request(`{ ${fields.join(' ')} }`);
        batch.forEach((text, position) => {
          const alias = `s${position}`;
          found[text] =
            errors.find(({ path }) => path[0] === alias)?.extensions.code ??
            data[alias].nodes.map(({ name }) => name).join();
        });
      }
      expect(found).toEqual(expected);
      expect(new Set(Object.values(expected)).size).toBeGreaterThan(30);
    });
  });

  test.each([
    ['machines', ['NAME', 'NAMESPACE', 'CREATED_AT', 'PHASE', 'VERSION']],
    ['ipAddresses', ['ADDRESS']],
  ])(
    'pages of %s neither skip nor repeat while others come and go, in every order and both ways',
    async (list, fields) => {
      const namespaces = ['churn-a', 'churn-b'];
      let made = 0;
      const make = (count) =>
        Array.from({ length: count }, () => MAKERS[list](made++, { namespace: namespaces[made % 2] }));
      const lasting = await plane.put(...make(12));
      let passing = await plane.put(...make(4));

      await using({ kubeconfig: plane.kubeconfig }, async (gateway) => {
        const page = async (args) =>
          (
            await gateway.query(
              `query ($orderBy: [Order!], $first: Int, $after: String, $last: Int, $before: String) {
          ${list}(filter: { namespaces: ${JSON.stringify(namespaces)} }, orderBy: $orderBy, first: $first, after: $after, last: $last, before: $before) {
            nodes { name } pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
          }
        }`,
              args,
            )
          )[list];
        const namesOf = (objects) => objects.map((one) => one.name ?? one.metadata.name);
        const orders = [
          [],
          ...['ASC', 'DESC'].flatMap((direction) => fields.map((field) => [{ field, direction }])),
          fields.toReversed().map((field) => ({ field })),
        ];
        const walks = orders.flatMap((orderBy) =>
          [true, false].map((forward) => ({ orderBy, forward, seen: [], cursor: undefined, more: true })),
        );

        while (walks.some(({ more }) => more)) {
          for (const walk of walks.filter(({ more }) => more)) {
            const { orderBy, forward, cursor } = walk;
            const { nodes, pageInfo } = await page(
              forward ? { orderBy, first: 3, after: cursor } : { orderBy, last: 3, before: cursor },
            );
            walk.seen = forward ? [...walk.seen, ...namesOf(nodes)] : [...namesOf(nodes), ...walk.seen];
            walk.cursor = forward ? pageInfo.endCursor : pageInfo.startCursor;
            walk.more = forward ? pageInfo.hasNextPage : pageInfo.hasPreviousPage;
          }
          await Promise.all(passing.map((one) => plane.remove(one)));
          passing = await plane.put(...make(4));
          await eventually(async () =>
            expect(namesOf((await page({})).nodes).sort()).toEqual(namesOf([...lasting, ...passing]).sort()),
          );
        }

        const lasted = (names) => names.filter((name) => namesOf(lasting).includes(name));
        for (const { orderBy, seen } of walks) {
          expect(seen).toEqual([...new Set(seen)]);
          expect(lasted(seen)).toEqual(lasted(namesOf((await page({ orderBy })).nodes)));
        }
      });
    },
  );
});
