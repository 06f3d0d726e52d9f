import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { startControllers } from '../../src/sandbox/controllers/controllers.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { allocation, conditions, KARMADA, object, POOLS, using } from '../families/objects.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { CHART, describeWithHelm, render } from './helm.js';
import { describeWithPrometheus, startPrometheus } from './prometheus.js';

const RBAC = 'rbac.authorization.k8s.io/v1';
const VALUES = {
  serviceMonitor: { enabled: true, fleet: { tokenSecret: 'metrics' } },
  prometheusRule: { enabled: true },
  dashboard: { enabled: true },
};
const AWKWARD = 'a"} 1\nfleetgraph_injected{b="\\n\\ {{ . }} \r\0é';

const tight = object(POOLS, 'InClusterIPPool', 'tight', { addresses: ['10.7.0.1-10.7.0.10'], prefix: 24 });
const FURTHER = [
  tight,
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((n) => allocation(`a${n}`, tight, `10.7.0.${n}`)),
  object(KARMADA, 'Cluster', 'down', { provider: AWKWARD, syncMode: 'Push' }, conditions({ Ready: 'False' })),
  object(KARMADA, 'Cluster', 'silent', { syncMode: 'Push' }, conditions({ Ready: 'Unknown' })),
];

const binding = (user: string, role: string, namespace?: string) => ({
  apiVersion: RBAC,
  kind: namespace ? 'RoleBinding' : 'ClusterRoleBinding',
  metadata: { namespace, name: user },
  roleRef: { kind: 'ClusterRole', name: role },
  subjects: [{ kind: 'User', name: user }],
});

/** What the Prometheus Operator makes of an endpoint. Each replica is the same gateway, under another `instance`. */
function jobOf(endpoint: Untyped, name: string, url: string, credentials: string, replicas = ['a']) {
  return {
    job_name: name,
    metrics_path: endpoint.path,
    honor_labels: endpoint.honorLabels,
    authorization: { credentials },
    static_configs: replicas.map((instance) => ({
      targets: [new URL(url).host],
      labels: { namespace: 'gateway', instance },
    })),
    relabel_configs: endpoint.relabelings.map(({ sourceLabels, targetLabel }) => ({
      source_labels: sourceLabels,
      target_label: targetLabel,
    })),
  };
}

describeWithHelm("the chart's monitoring", () => {
  test('has the rule file, less the alerts that are left out, and refuses a name that it lacks', () => {
    const [{ rules }] = parse(readFileSync(`${CHART}/monitoring/alerts.yaml`, 'utf8')).groups;
    const without = (name: string) => render({ prometheusRule: { enabled: true, without: [name] } });
    expect(without(rules[0].alert).one('PrometheusRule').spec.groups[0].rules).toEqual(rules.slice(1));
    expect(() => without('PoolFull')).toThrow('the alerts are FleetgraphClusterDown,');
    const documented = readFileSync('docs/monitoring.md', 'utf8').matchAll(
      /^\| `(Fleetgraph\w+)` +\| (\w+) +\| (\w+)/gm,
    );
    expect([...documented].map((match) => match.slice(1))).toEqual(
      rules.map((rule) => [rule.alert, rule.for ?? 'none', rule.labels.severity]),
    );
  });

  test('scrapes the fleet only when it is given a token', () => {
    const endpointsOf = (fleet = {}) =>
      render({ serviceMonitor: { enabled: true, fleet } }).one('ServiceMonitor').spec.endpoints;
    expect(endpointsOf()).toMatchObject([{ path: '/metrics' }]);
    expect(endpointsOf({ tokenSecret: 'metrics', source: 'east' })).toMatchObject([
      { path: '/metrics' },
      {
        path: '/metrics/fleet',
        params: { source: ['east'] },
        authorization: { credentials: { name: 'metrics', key: 'token' } },
      },
    ]);
  });

  describeWithPrometheus('under a real Prometheus', () =>
    describeOnControlPlane("on the sandbox's fleet", () => {
      let plane: TestPlane, proxy: FaultProxy, gateway: TestGateway;
      let prometheus: Awaited<ReturnType<typeof startPrometheus>>;
      let allocator, dashboard;

      /** The shipped rules, or with `at_once` their copies that do not wait. */
      const firing = (selector: string) => prometheus.query(`ALERTS{alertstate="firing", ${selector}}`);
      const panel = (title: string, job = 'fleet') =>
        prometheus.query(filled(dashboard.panels.find((each) => each.title === title).targets[0].expr, job));
      const filled = (expression: string, job = 'fleet') =>
        expression.replaceAll('$job', job).replace(/\$(source|namespace)/g, '.*');

      beforeAll(async () => {
        const { one } = render(VALUES);
        dashboard = JSON.parse(one('ConfigMap').data['fleetgraph.json']);
        plane = await startPlane({ users: ['prometheus', 'tenant', 'blind'].map((name) => ({ name })) });
        const role = one('ClusterRole');
        const rules = [
          { apiGroups: ['ipam.cluster.x-k8s.io'], resources: ['inclusterippools'], verbs: ['list'] },
        ];
        await plane.put(
          ...exampleFleet(new Date()),
          ...FURTHER,
          role,
          { apiVersion: RBAC, kind: 'ClusterRole', metadata: { name: 'pools' }, rules },
          binding('prometheus', role.metadata.name),
          binding('tenant', role.metadata.name, 'payments'),
          binding('blind', 'pools', 'lab'),
        );
        allocator = startControllers({ client: plane.client, stepMs: 5, only: 'allocator', onError() {} });
        proxy = await startFaultProxy(plane);
        gateway = await serve({ auth: 'token', kubeconfig: proxy.kubeconfig, logLevel: 'warn' });

        const [, endpoint] = one('ServiceMonitor').spec.endpoints;
        const [shipped] = one('PrometheusRule').spec.groups;
        const atOnce = shipped.rules.map((rule) => ({ ...rule, for: '0s', labels: { at_once: 'yes' } }));
        prometheus = await startPrometheus(
          plane.folder,
          [
            jobOf(endpoint, 'fleet', gateway.url, plane.tokenOf('prometheus'), ['a', 'b']),
            jobOf(endpoint, 'tenant', gateway.url, plane.tokenOf('tenant')),
            jobOf(endpoint, 'blind', gateway.url, plane.tokenOf('blind')),
            jobOf(endpoint, 'expired', gateway.url, 'no-such-token'),
          ],
          [shipped, { name: 'at once', rules: atOnce }],
        );
      }, 180_000);
      afterAll(async () => {
        await prometheus?.stop();
        await gateway?.stop();
        await allocator?.stop();
        await proxy?.stop();
        await plane?.stop();
      });

      test('each alert fires for what it is about, once for all replicas', async () => {
        const expected = {
          FleetgraphClusterDown: ['fleet down'],
          FleetgraphClusterDegraded: ['fleet lab lab-crowded', 'fleet lab lab-flaky'],
          FleetgraphClusterUnknown: ['fleet silent'],
          FleetgraphPoolFull: ['fleet lab lab-small'],
          FleetgraphPoolNearlyFull: ['fleet ns tight'],
          FleetgraphPoolUnknown: ['blind lab lab-small'],
          FleetgraphSourceIncomplete: [],
          FleetgraphNoClusters: ['blind'],
          FleetgraphScrapeFailing: ['expired'],
        };
        const subjectOf = ({ job, namespace, cluster_name, pool }: Untyped) =>
          [job, namespace, cluster_name, pool].filter(Boolean).join(' ');
        await eventually(
          async () => {
            const alerts = await firing('at_once="yes"');
            const of = (name: string) => alerts.filter(({ alertname }) => alertname === name);
            const found = Object.keys(expected).map((name) => [name, of(name).map(subjectOf).sort()]);
            expect(Object.fromEntries(found)).toEqual(expected);
            expect(of('FleetgraphProblem')).toContainEqual(
              expect.objectContaining({ cluster_name: 'lab-crowded', code: 'CLAIM_POOL_EXHAUSTED' }),
            );
          },
          { timeoutMs: 60_000 },
        );
        const { alerts } = await prometheus.api('alerts');
        expect(JSON.stringify(alerts)).not.toMatch(/error expanding|<no value>|\{\{/);
      }, 90_000);

      test('every expression of the dashboard is valid, and has series', async () => {
        const expressions = dashboard.panels.flatMap(({ targets }) => targets.map(({ expr }) => expr));
        expect(expressions.length).toBeGreaterThan(dashboard.panels.length);
        for (const expression of expressions)
          await eventually(async () => {
            const series = await prometheus.query(filled(expression));
            expect({ expression, series }).not.toEqual({ expression, series: [] });
          });
        for (const { query } of dashboard.templating.list.filter(({ type }) => type === 'query')) {
          const [, selector, label] = /^label_values\((.*), (\w+)\)$/.exec(query);
          expect(await prometheus.api(`label/${label}/values`, { 'match[]': filled(selector) })).not.toEqual(
            [],
          );
        }

        const { summary, problems } = await gateway
          .as(plane.adminToken)
          .query('{ summary { clusters } problems(filter: {severity: ERROR}) { totalCount } }');
        await eventually(async () => {
          expect(await panel('Clusters')).toEqual([{ value: summary.clusters }]);
          expect(await panel('Errors')).toEqual([{ value: problems.totalCount }]);
          expect(await panel('Full pools')).toEqual([{ value: 1 }]);
          expect(await panel('Down', 'tenant')).toEqual([{ value: 0 }]);
        });
        for (const title of ['Down', 'Errors', 'Full pools']) expect(await panel(title, 'blind')).toEqual([]);
      });

      test("an object's text comes back as it was", async () => {
        await eventually(async () => {
          const series = await prometheus.query('fleetgraph_cluster_info{cluster_name="down", instance="a"}');
          expect(series).toMatchObject([{ provider: AWKWARD }]);
        });
        expect(await prometheus.query('fleetgraph_injected')).toEqual([]);
      });

      test("a scrape needs a token, and has only what that token's queries have", async () => {
        const scrape = (user?: string) =>
          fetch(`${gateway.url}/metrics/fleet`, {
            headers: user ? { authorization: `Bearer ${plane.tokenOf(user)}` } : {},
          });
        expect((await scrape()).status).toBe(401);
        const text = await (await scrape('tenant')).text();
        expect(new Set(text.match(/namespace="[^"]*"/g))).toEqual(new Set(['namespace="payments"']));
        expect(text).toContain('fleetgraph_clusters{source="default"} 2\n');

        const whole = await (await scrape('prometheus')).text();
        const { machines, ipAddresses } = await gateway
          .as(plane.adminToken)
          .query(
            '{ machines(first: 1000) { nodes { name } } ipAddresses(first: 1000) { nodes { name: address } } }',
          );
        const singles = [...machines.nodes, ...ipAddresses.nodes].map(({ name }) => name);
        expect(singles.filter((name) => whole.includes(name))).toEqual([]);
      });

      test('a source that does not know the token is incomplete, and not empty', async () => {
        const sources = ['default', 'east'].map((name) => ({ name, kubeconfig: plane.kubeconfig }));
        await using({ auth: 'token', sources }, async ({ url, as }) => {
          const text = await (
            await fetch(`${url}/metrics/fleet`, { headers: as(plane.adminToken).headers })
          ).text();
          expect(text).toContain('fleetgraph_fleet_complete{source="default"} 1\n');
          expect(text.match(/^.*source="east".*$/gm)).toEqual(['fleetgraph_fleet_complete{source="east"} 0']);
        });
      });

      test('in an outage nothing reads as healthy, and the alerts keep firing', async () => {
        const mend = proxy.fail(({ path }) => !path.endsWith('reviews'), { status: 503 });
        proxy.cut();
        await eventually(async () => {
          expect(await firing('alertname="FleetgraphSourceIncomplete", job="fleet"')).toHaveLength(1);
          const goodNews = [
            'fleetgraph_cluster_ready == 1',
            'fleetgraph_cluster_health{health=~"HEALTHY|PROGRESSING"}',
            'fleetgraph_cluster_nodes_ready',
            'fleetgraph_ip_pool_free_addresses > 0',
            'fleetgraph_clusters',
          ];
          expect(await prometheus.query(goodNews.join(' or '))).toEqual([]);
          expect(await firing('alertname=~"Fleetgraph(PoolFull|ClusterDown)", at_once="yes"')).toHaveLength(
            2,
          );
          expect(await firing('alertname="FleetgraphClusterUnknown"')).toEqual([]);
          expect(await panel('Down', 'tenant')).toEqual([]);
        });
        await using({ kubeconfig: proxy.kubeconfig, waitUntilReady: false }, async ({ url }) =>
          expect((await fetch(`${url}/metrics/fleet`)).status).toBe(503),
        );
        mend();
        await eventually(async () => expect(await panel('Incomplete sources')).toEqual([{ value: 0 }]), {
          timeoutMs: 60_000,
        });
      }, 90_000);

      test('the shipped rule fires for the full pool, and clears when it is mended', async () => {
        const full = () => firing('alertname="FleetgraphPoolFull", at_once=""');
        const blocked = () => prometheus.query('ALERTS{code="CLAIM_POOL_EXHAUSTED"}');
        await eventually(async () => {
          expect(await full()).toMatchObject([{ namespace: 'lab', pool: 'lab-small', severity: 'warning' }]);
          expect(await blocked()).not.toEqual([]);
        });
        await plane.patch(object(POOLS, 'InClusterIPPool', 'lab-small', {}, {}, { namespace: 'lab' }), {
          spec: { addresses: ['10.90.0.10-10.90.0.19'] },
        });
        await eventually(async () => {
          const free = await prometheus.query('max(fleetgraph_ip_pool_free_addresses{pool="lab-small"})');
          expect([free, await full(), await blocked()]).toEqual([[{ value: 6 }], [], []]);
        });
      });
    }),
  );
});
