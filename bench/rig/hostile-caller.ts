// Sends the loads of the scenario `hostile`, in a process of its own so that they do not delay the bystander's client.
import { aliasBomb, hugeMap, scatteredPool } from '../../test/sharing/inputs.js';
import * as loads from '../../test/sharing/loads.js';
import { Api, pathOf } from '../fleet/api.js';
import type { Fleet } from '../fleet/fleet.js';
import { idOf, objectsOfCluster } from '../fleet/objects.js';
import { answerParent } from './child.js';
import { Client } from './http.js';
import { range, until } from './timing.js';

export interface Order {
  readonly load: keyof typeof LOADS;
  readonly url: string;
  readonly fleet: Fleet;
}

interface Means {
  readonly admin: loads.Target;
  /** A caller with no rights. */
  readonly nobody: loads.Target;
  readonly api: Api;
  readonly fleet: Fleet;
}

const APPLY = `mutation ($yaml: String!) { applyManifests(input: { manifests: $yaml, dryRun: true }) { userErrors { code } } }`;
const STORED = { namespace: 'default', name: 'hostile' };

const burst = (count: number, send: () => Promise<string>): Promise<string[]> =>
  Promise.all(range(count).map(send));

async function once(starting: Promise<loads.Load>): Promise<string[]> {
  const load = await starting;
  // The sender may have finished writing before the gateway has read enough to refuse it.
  await until('an outcome', () => Promise.resolve([...load.outcomes].length > 0));
  load.stop();
  return [...load.outcomes];
}

/** Stores an object, runs the work once the gateway has it, and removes it. */
async function withStored(
  { api, admin }: Means,
  kind: 'InClusterIPPool' | 'Cluster',
  store: () => Promise<unknown>,
  work: (id: string) => Promise<string[]>,
): Promise<string[]> {
  const id = idOf(kind, STORED);
  const gateway = new Client(admin.url, admin);
  const isHeld = async (): Promise<boolean> =>
    (await gateway.query<{ node: unknown }>(`{ node(id: "${id}") { id } }`)).node !== null;
  await store();
  try {
    await until(`the gateway to hold ${id}`, isHeld);
    return await work(id);
  } finally {
    await api.client.send('DELETE', pathOf(kind, STORED));
    await until(`the gateway to drop ${id}`, async () => !(await isHeld()));
  }
}

/** Each runs once, and gives the outcomes of its requests. */
const LOADS = {
  aliases: ({ admin }: Means) => burst(20, () => loads.post(admin, APPLY, { yaml: aliasBomb() })),
  map: ({ admin }: Means) => burst(4, () => loads.post(admin, APPLY, { yaml: hugeMap('default') })),
  pool: (means: Means) =>
    withStored(
      means,
      'InClusterIPPool',
      () =>
        means.api.create('InClusterIPPool', STORED.namespace, scatteredPool(STORED.namespace, STORED.name)),
      (id) =>
        burst(4, () => loads.post(means.admin, `{ ipPool(id: "${id}") { total free problems { code } } }`)),
    ),
  reviews: ({ nobody }: Means) => burst(100, () => loads.post(nobody, loads.manyReviews())),
  selector: ({ admin }: Means) =>
    burst(20, () => loads.post(admin, loads.SELECTED, loads.longSelector(10_000))),
  live: ({ admin }: Means) =>
    once(loads.clockedQueries(admin, 'machines(first: 1000) { nodes { problems { code } } }')),
  problems: ({ admin }: Means) => burst(4, () => loads.post(admin, '{ problems { totalCount } }')),
  yaml: (means: Means) =>
    withStored(
      means,
      'Cluster',
      async () => {
        const { apiVersion } = objectsOfCluster(means.fleet, 0).find(({ kind }) => kind === 'Cluster') ?? {};
        await means.api.create('Cluster', STORED.namespace, {
          apiVersion,
          kind: 'Cluster',
          metadata: STORED,
          spec: {},
        });
        await means.api.client.send('PATCH', `${pathOf('Cluster', STORED)}/status`, {
          status: { conditions: loads.manyConditions() },
        });
      },
      (id) => burst(4, () => loads.post(means.admin, `{ cluster(id: "${id}") { yaml } }`)),
    ),
  answers: ({ admin }: Means) =>
    burst(4, () =>
      loads.post(
        admin,
        `{ machines(first: 1000) { nodes { ${range(20)
          .map((n) => `a${n}: manifest`)
          .join(' ')} } } }`,
      ),
    ),
  slots: ({ nobody }: Means) => once(loads.everySlot(nobody)),
  variables: ({ nobody }: Means) => once(loads.unusedVariables(nobody)),
  bodies: ({ nobody }: Means) => once(loads.unfinishedBodies(nobody, 200)),
  messages: ({ nobody }: Means) => once(loads.unfinishedMessages(nobody, 200)),
  connections: ({ nobody }: Means) => once(loads.silentConnections(nobody, 16_000)),
};

answerParent(async ({ load, url, fleet }: Order) => {
  const as = (user: string): loads.Target => ({ url, token: fleet.tokens[user] ?? '' });
  const outcomes = await LOADS[load]({
    admin: as('operator-1'),
    nobody: as('tenant-5'),
    api: new Api(fleet),
    fleet,
  });
  return [...new Set(outcomes)];
});
