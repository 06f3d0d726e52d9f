import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { GraphQLError } from 'graphql';
import { clusterApi } from '../../src/index.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { CAPI2, conditions, KARMADA, object, POOLS, using } from '../families/objects.js';

const fleet = exampleFleet(new Date());
const member = (name: string, status: string, spec = {}) =>
  object(KARMADA, 'Cluster', name, spec, conditions({ Ready: status }));

function scrape(options, search = '') {
  return using(options, async ({ url }) => {
    const response = await fetch(`${url}/metrics/fleet${search}`);
    const text = await response.text();
    /** The lines of one metric, without its name. */
    const lines = (name: string, having = '') =>
      text
        .split('\n')
        .filter((line) => line.startsWith(`fleetgraph_${name}{`) && line.includes(having))
        .map((line) => line.slice(line.indexOf('{')));
    return { status: response.status, headers: response.headers, text, lines };
  });
}

const valuesOf = (lines: string[]) => lines.map((line) => Number(line.split(' ').at(-1)));

describe('/metrics/fleet', () => {
  test('has the figures of the graph, under the names that docs/monitoring.md lists', async () => {
    const families = [clusterApi];
    const { headers, text, lines } = await scrape({ objects: fleet });
    expect(headers.get('content-type')).toBe('text/plain; version=0.0.4; charset=utf-8');
    const crowded = '{source="default",namespace="lab",cluster_name="lab-crowded",cluster_type="CLUSTER_API"';
    const { cluster } = await using({ objects: fleet }, ({ query }) =>
      query(`{ cluster(id: "default/cluster.x-k8s.io/Cluster/lab/lab-crowded") {
        version desiredVersion nodeCount { desired current ready upToDate }
      } }`),
    );
    const nodes = ['desired', 'current', 'ready', 'up_to_date'].map((state) => `cluster_nodes_${state}`);
    expect(valuesOf(nodes.flatMap((name) => lines(name, crowded)))).toEqual(Object.values(cluster.nodeCount));
    expect(lines('cluster_info', crowded)).toEqual([
      `${crowded},provider="vsphere",phase="PROVISIONED",version="${cluster.version}",desired_version="${cluster.desiredVersion}"} 1`,
    ]);
    expect(lines('cluster_health', crowded)).toEqual([`${crowded},health="DEGRADED"} 1`]);
    expect(lines('problems', crowded)).toContain(
      `${crowded},code="CLAIM_POOL_EXHAUSTED",severity="ERROR"} 1`,
    );
    const ofPool = (name: string) =>
      valuesOf(['ip_pool_addresses', 'ip_pool_free_addresses'].flatMap((gauge) => lines(gauge, `"${name}"`)));
    expect([ofPool('lab-small'), ofPool('data-v6')]).toEqual([
      [3, 0],
      [2 ** 64, 2 ** 64],
    ]);

    const listed = readFileSync('docs/monitoring.md', 'utf8').match(/(?<=^\| `)fleetgraph_\w+/gm);
    // Files are never complete, so they have no count of clusters.
    expect([...text.match(/(?<=^# TYPE )\w+/gm), 'fleetgraph_clusters'].sort()).toEqual(listed.sort());
    expect(await scrape({ objects: fleet, families })).toMatchObject({
      status: 200,
      text: expect.not.stringContaining('ip_pool'),
    });
  });

  test('gives no number for what is not known, and no good health while a kind is unread', async () => {
    const pool = object(POOLS, 'InClusterIPPool', 'p', { addresses: ['10.0.0.1-10.0.0.4'], prefix: 24 });
    const objects = [member('a', 'True'), member('b', 'False'), object(CAPI2, 'Cluster', 'c'), pool];
    const { lines } = await scrape({ objects });
    expect(lines('fleet_complete')).toEqual(['{source="default"} 0']);
    expect(valuesOf(lines('cluster_ready'))).toEqual([1, 0]);
    expect(lines('cluster_health').map((line) => /health="(\w+)"/.exec(line)[1])).toEqual([
      'UNKNOWN',
      'DOWN',
      'UNKNOWN',
    ]);
    expect(valuesOf(lines('ip_pool_addresses'))).toEqual([4]);
    expect(
      ['clusters', 'cluster_nodes_ready', 'ip_pool_free_addresses'].flatMap((name) => lines(name)),
    ).toEqual([]);
  });

  test('goes through every page, and cuts long text', async () => {
    const objects = Array.from({ length: 1001 }, (_, n) =>
      member(`m${n}`, 'False', { provider: n === 0 ? 'p'.repeat(5000) : 'p' }),
    );
    const { lines } = await scrape({ objects });
    expect(valuesOf(lines('cluster_ready'))).toEqual(objects.map(() => 0));
    expect(valuesOf(lines('problems', 'NOT_READY'))).toEqual(objects.map(() => 1));
    expect(lines('cluster_info', `provider="${'p'.repeat(253)}"`)).toHaveLength(1);
  });

  test('takes one source, and refuses one that there is not', async () => {
    const sources = ['east', 'west'].map((name) => ({ name, objects: [member('m', 'False')] }));
    const { text } = await scrape({ sources }, '?source=west');
    expect(new Set(text.match(/source="\w+"/g))).toEqual(new Set(['source="west"']));
    expect(await scrape({ sources }, '?source=north')).toMatchObject({
      status: 400,
      text: expect.stringContaining('The sources are: east, west.'),
    });
  });

  const pluginThat = (didResolveOperation) => [{ requestDidStart: async () => ({ didResolveOperation }) }];

  test.each([
    ['objects', { limits: { objects: 20 } }],
    ['answer-bytes', { limits: { answerBytes: 15_000 } }],
    // Each of its queries is within the limit, and all together are not.
    ['operation-ms', { limits: { operationMs: 250 }, apolloPlugins: pluginThat(() => sleep(100)) }],
  ])('fails whole past --max-%s', async (limit, options) => {
    const { status, text } = await scrape({ objects: fleet, ...options });
    expect([status, JSON.parse(text).errors[0].message]).toEqual([
      429,
      expect.stringContaining(`--max-${limit}`),
    ]);
  });

  test('counts as one operation in flight, and plugins can refuse it', async () => {
    const names = [];
    const apolloPlugins = pluginThat(async ({ operationName }) => {
      names.push(operationName);
      if (operationName === 'FleetMetricsProblems')
        throw new GraphQLError('Not today.', { extensions: { code: 'FORBIDDEN' } });
    });
    const options = { objects: fleet, limits: { operationsPerCaller: 1 }, apolloPlugins };
    await using(options, async ({ url }) => {
      const statusOf = async () => (await fetch(`${url}/metrics/fleet`)).status;
      expect([await statusOf(), await statusOf()]).toEqual([403, 403]);
    });
    expect(names.slice(0, 3)).toEqual(['FleetMetricsClusters', 'FleetMetricsPools', 'FleetMetricsProblems']);
  });
});
