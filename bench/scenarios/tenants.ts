import { KINDS } from '../../src/sandbox/kinds.js';
import { Api, pathOf } from '../fleet/api.js';
import { TENANTS } from '../fleet/fleet.js';
import { clusterAt, MACHINES_PER_CLUSTER } from '../fleet/objects.js';
import { readTrees, TREE } from '../fleet/tree.js';
import type { Scenario } from '../rig/bench.js';
import { StatusError } from '../rig/http.js';
import { figure, judge, row, spread } from '../rig/report.js';
import { check, median, paced, race, timed, until } from '../rig/timing.js';

const GRANTED = 3;
// A page of three gives an administrator an answer as large as the tenant's.
const TREES = `{ clusters(first: ${GRANTED}) { totalCount nodes { ${TREE} } } }`;
const COUNTS = '{ clusters { totalCount } machines { totalCount } ipAddresses { totalCount } }';
const REVIEWS = /^fleetgraph_reviews_total.*type="access"/;
const RBAC = '/apis/rbac.authorization.k8s.io/v1';

export const tenants: Scenario = {
  name: 'tenants',
  title: `fleet-wide queries from a caller with rights in ${GRANTED} namespaces, where each cluster has its own`,
  sizes: ['tenanted'],
  async run(bench) {
    const site = await bench.site('tenanted');
    const { fleet, api } = site;
    const gateway = await site.gateway();
    const namespaceOf = (cluster: number): string => clusterAt(fleet, cluster).namespace;
    const granted = [1, fleet.clusters >> 1, fleet.clusters - 1].map(namespaceOf);
    const direct = new Api(fleet, TENANTS[0]);
    for (const namespace of granted) await grant(api, direct, namespace);

    const pageOf = async (as: Api, namespaces: string[], totalCount: number): Promise<object> => {
      const nodes = (await Promise.all(namespaces.map((namespace) => readTrees(as, namespace)))).flat();
      return { clusters: { totalCount, nodes } };
    };
    const tenantPage = await pageOf(direct, granted, GRANTED);
    const adminPage = await pageOf(api, [0, 1, 2].map(namespaceOf), fleet.clusters);
    const machines = { totalCount: GRANTED * MACHINES_PER_CLUSTER };
    const counts = { clusters: { totalCount: GRANTED }, machines, ipAddresses: machines };

    /** Each of these callers is new to the gateway. */
    async function firstAnswers(
      what: string,
      users: string[],
      query: string,
      expected: object,
    ): Promise<void> {
      const before = await gateway.metric(REVIEWS);
      const samples: number[] = [];
      for (const user of users) {
        const [ms, answer] = await timed(() => gateway.as(user).query(query));
        check(`a first query by ${user}`, answer, expected);
        samples.push(ms);
      }
      spread(`first answer, ${what}`, samples);
      row('  access reviews for each', figure(((await gateway.metric(REVIEWS)) - before) / users.length));
      judge(`tenants: slowest first answer, ${what}`, Math.max(...samples), ' ms', { atMost: 2000 });
    }
    await gateway.profiled('tenants first', async () => {
      await firstAnswers('cluster trees', TENANTS.slice(0, 3), TREES, tenantPage);
      await firstAnswers('counts of three kinds', TENANTS.slice(3), COUNTS, counts);
    });

    const tenant = gateway.as(TENANTS[0] ?? '');
    const [ofTenant = [], ofAdmin = []] = await gateway.profiled('tenants later', () =>
      race(
        [
          { name: 'the tenant', ask: () => tenant.query(TREES), expected: () => tenantPage },
          { name: 'the administrator', ask: () => gateway.admin.query(TREES), expected: () => adminPage },
        ],
        bench.pick({ rounds: 500, warmMs: 1000 }, { rounds: 10, warmMs: 50 }),
      ),
    );
    spread('later answers, tenant', ofTenant);
    spread('later answers, administrator', ofAdmin);
    judge("tenants: later answers over an administrator's", median(ofTenant) / median(ofAdmin), '×', {
      atMost: 1.25,
    });

    // Long enough for grants to be refreshed several times, but not for denials, which are kept longer.
    const seconds = bench.pick(8, 1);
    const before = await gateway.metric(REVIEWS);
    await paced(
      10,
      (step) => step <= seconds * 10,
      async () => check('the tenant', await tenant.query(TREES), tenantPage),
    );
    const rate = ((await gateway.metric(REVIEWS)) - before) / seconds;
    judge(`tenants: reviews a second, over ${seconds} s of queries`, rate, '', { atMost: 20 });
  },
};

async function grant(admin: Api, tenant: Api, namespace: string): Promise<void> {
  const metadata = { name: 'reader' };
  const apiGroups = [...new Set(Object.values(KINDS).map(({ group }) => group))];
  const objects = {
    roles: { metadata, rules: [{ apiGroups, resources: ['*'], verbs: ['get', 'list', 'watch'] }] },
    rolebindings: {
      metadata,
      roleRef: { kind: 'Role', ...metadata },
      subjects: TENANTS.map((name) => ({ kind: 'User', name })),
    },
  };
  const tolerating = (status: number) => (error: unknown) => {
    if (!(error instanceof StatusError && error.status === status)) throw error;
  };
  for (const [plural, object] of Object.entries(objects)) {
    await admin.client
      .send('POST', `${RBAC}/namespaces/${namespace}/${plural}`, object)
      .catch(tolerating(409));
  }
  await until('a RoleBinding to take effect', async () =>
    Boolean(await tenant.client.send('GET', pathOf('Cluster', { namespace })).catch(tolerating(403))),
  );
}
