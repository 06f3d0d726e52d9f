// Times the first run of the problem checks, with nothing kept, over saved fleets of two sizes: npx tsx bench/problems.ts
import { cpus } from 'node:os';
import { startGateway } from '../src/index.js';
import type { KubeObject } from '../src/kube/objects.js';
import { groupReference, manifest, ownerReference } from '../src/sandbox/manifests.js';

const SIZES = [2000, 20_000] as const;
const MACHINES_PER_CLUSTER = 10;
const RUNS = 3;

const dotted = (n: number): string => `10.${n >> 16}.${(n >> 8) & 255}.${n & 255}`;
const range = (first: number, count: number) => ({
  addresses: [`${dotted(first)}-${dotted(first + count - 1)}`],
  prefix: 8,
});

/** A cluster's pool, and the first address that its machines hold. Every pool is full. */
type Layout = (cluster: number, addresses: number) => { pool: KubeObject; first: number };

const ownPool = (cluster: number, first: number) => ({
  pool: manifest(
    'InClusterIPPool',
    { namespace: `team-${cluster}`, name: 'nodes' },
    range(first, MACHINES_PER_CLUSTER),
  ),
  first,
});

const LAYOUTS: Record<string, Layout> = {
  'one shared pool': (cluster, addresses) => ({
    pool: manifest('GlobalInClusterIPPool', { name: 'shared' }, range(1, addresses)),
    first: 1 + cluster * MACHINES_PER_CLUSTER,
  }),
  'a pool per cluster': (cluster) => ownPool(cluster, 1 + cluster * MACHINES_PER_CLUSTER),
  'all pools overlap': (cluster) => ownPool(cluster, 1),
};

const unready = (type: string) => ({
  conditions: [{ type, status: 'False', lastTransitionTime: '2025-01-01T00:00:00Z' }],
});

/** Each cluster has one more machine than it has addresses, so each has a claim that waits. */
function fleetOf(addresses: number, layout: Layout): KubeObject[] {
  const objects: KubeObject[] = [];
  for (let cluster = 0; cluster < addresses / MACHINES_PER_CLUSTER; cluster++) {
    const namespace = `team-${cluster}`;
    const { pool, first } = layout(cluster, addresses);
    const poolRef = groupReference(pool);
    if (cluster === 0 || pool.metadata.namespace) objects.push(pool);
    objects.push(manifest('Cluster', { namespace, name: 'prod' }, {}, unready('Available')));
    for (let n = 0; n <= MACHINES_PER_CLUSTER; n++) {
      const name = `node-${n}`;
      const address = n < MACHINES_PER_CLUSTER ? dotted(first + n) : undefined;
      const status = address
        ? { phase: 'Running', addresses: [{ type: 'InternalIP', address }] }
        : unready('Ready');
      const machine = manifest('Machine', { namespace, name }, { clusterName: 'prod' }, status);
      const metadata = { namespace, name, ownerReferences: [ownerReference(machine)] };
      const bound = address ? { addressRef: { name } } : {};
      objects.push(machine, manifest('IPAddressClaim', metadata, { clusterName: 'prod', poolRef }, bound));
      if (address)
        objects.push(manifest('IPAddress', { namespace, name }, { address, poolRef, claimRef: { name } }));
    }
  }
  return objects;
}

interface Page {
  totalCount: number;
  nodes?: { problems: unknown[] }[];
  pageInfo?: { hasNextPage: boolean; endCursor: string };
}

let documents = 0;

/** Counts the problems of the fleet, or of every object of a list, over all of its pages. */
async function countProblems(url: string, list: string): Promise<number> {
  const query =
    list === 'problems'
      ? '{ list: problems { totalCount } }'
      : `query ($after: String) { list: ${list}(first: 1000, after: $after) { nodes { problems { code } } pageInfo { hasNextPage endCursor } } }`;
  let count = 0;
  for (let after: string | undefined, more = true; more;) {
    const body = JSON.stringify({ query: `${query} # ${documents++}`, variables: { after } });
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { data, errors } = (await response.json()) as { data: { list: Page }; errors?: unknown };
    if (errors) throw new Error(JSON.stringify(errors));
    const { totalCount, nodes, pageInfo } = data.list;
    count += nodes?.reduce((sum, { problems }) => sum + problems.length, 0) ?? totalCount;
    [after, more] = [pageInfo?.endCursor, pageInfo?.hasNextPage ?? false];
  }
  return count;
}

const LISTS = ['problems', 'clusters', 'machines', 'ipPools'];

/** Each run has a gateway of its own. */
async function measure(objects: KubeObject[]): Promise<{ list: string; ms: number; count: number }[]> {
  const results = LISTS.map((list) => ({ list, count: 0, times: [] as number[] }));
  for (let run = 0; run < RUNS; run++) {
    const gateway = await startGateway({
      port: 0,
      logLevel: 'error',
      sources: [{ name: 'default', objects }],
    });
    try {
      for (const result of results) {
        const start = performance.now();
        result.count = await countProblems(gateway.url, result.list);
        result.times.push(performance.now() - start);
      }
    } finally {
      await gateway.stop();
    }
  }
  return results.map(({ times, ...rest }) => ({
    ...rest,
    ms: times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN,
  }));
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Median of ${RUNS}; linear is a ratio of 10.\n`,
);
console.log(
  `| Fleet | Query | ${SIZES.map((size) => `${size} addresses`).join(' | ')} | Ratio |\n|---|---|---|---|---|`,
);
for (const [name, layout] of Object.entries(LAYOUTS)) {
  const small = await measure(fleetOf(SIZES[0], layout));
  const large = await measure(fleetOf(SIZES[1], layout));
  for (const [position, after] of large.entries()) {
    const before = small[position] ?? after;
    const cells = [before, after].map(({ ms, count }) => `${ms.toFixed(0)} ms, ${count} problems`);
    const query = after.list === 'problems' ? 'problems' : `${after.list} { problems }`;
    console.log(`| ${name} | \`${query}\` | ${cells.join(' | ')} | ${(after.ms / before.ms).toFixed(1)} |`);
  }
}
