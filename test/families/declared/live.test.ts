import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import type { Config } from '../../../src/index.js';
import { installCrds } from '../../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../../src/sandbox/object-client.js';
import { describeOnUpstream, startPlane, type TestPlane } from '../../support/control-plane.js';
import { openCrdOf } from '../../support/crds.js';
import { eventually } from '../../support/eventually.js';
import { startFaultProxy } from '../../support/fault-proxy.js';
import { serve, type TestGateway } from '../../support/gateway.js';
import { CAPI2, conditions, idOf, inCluster, MARKER, object, using, warned } from '../objects.js';
import { crdOf, GROUP, WIDGET, widget } from './widgets.js';

const RBAC = 'rbac.authorization.k8s.io/v1';
const FLUX = 'helm.toolkit.fluxcd.io';

const config: Config = {
  kinds: [
    {
      apiGroup: FLUX,
      kind: 'HelmRelease',
      show: ['spec.chart', 'spec.suspend', 'status.history'],
      cluster: { label: 'cluster.x-k8s.io/cluster-name' },
      references: { chartSource: 'spec.chartRef' },
    },
    {
      apiGroup: 'metal3.io',
      kind: 'BareMetalHost',
      show: ['spec.bootMACAddress', 'status.hardware'],
      references: { consumer: 'spec.consumerRef' },
      ready: { field: 'status.operationalStatus', values: ['OK'] },
    },
    {
      apiGroup: 'apps',
      kind: 'Deployment',
      show: ['spec.strategy', 'spec.template.spec.containers.resources'],
    },
    { ...WIDGET, show: ['spec.colour'] },
  ],
};

const prod = object(CAPI2, 'Cluster', 'prod', { paused: false });
const release = (name: string, version = '1.17.8') =>
  object(
    `${FLUX}/v2`,
    'HelmRelease',
    name,
    {
      interval: '5m',
      chart: { spec: { chart: name, version, sourceRef: { kind: 'HelmRepository', name: 'charts' } } },
      values: { anything: MARKER },
    },
    undefined,
    inCluster('prod'),
  );
const host = object(
  'metal3.io/v1alpha1',
  'BareMetalHost',
  'rack-1',
  {
    online: true,
    bootMACAddress: '00:11:22:33:44:55',
    description: MARKER,
    consumerRef: { apiVersion: CAPI2, kind: 'Cluster', name: 'prod' },
  },
  {
    operationalStatus: 'OK',
    errorCount: 0,
    errorMessage: '',
    poweredOn: true,
    provisioning: { ID: MARKER, state: 'provisioned' },
    hardware: { ramMebibytes: 65_536, storage: [{ sizeBytes: 4_000_787_030_016 }] },
  },
  inCluster('prod'),
);
const healthCheck = object(CAPI2, 'MachineHealthCheck', 'workers', {
  clusterName: 'prod',
  selector: { matchLabels: { a: 'b' } },
});
const resourceSet = object(`addons.${CAPI2}`, 'ClusterResourceSet', 'cni', { strategy: 'ApplyOnce' });

const APPLY = `mutation ($manifests: String!) { applyManifests(input: {manifests: $manifests}) {
  writes { resourceId manifest } resources { __typename } userErrors { code message }
} }`;

describeOnUpstream('declared kinds, on their upstream CRDs', () => {
  let plane: TestPlane;
  let gateway: TestGateway;

  beforeAll(async () => {
    plane = await startPlane({
      crds: [
        'flux-helm-v1.6.3',
        'metal3-bmo-v0.13.2',
        'capi-v1.14.0/cluster.x-k8s.io_clusters.yaml',
        'capi-v1.14.0/cluster.x-k8s.io_machinehealthchecks.yaml',
      ],
      users: [{ name: 'older' }],
    });
    await installCrds(new ObjectClient(plane.client), [openCrdOf(resourceSet)]);
    await plane.put(prod, release('cilium'), host, resourceSet);
    gateway = await serve({ kubeconfig: plane.kubeconfig, config, timing: { discoveryMs: 100 } });
  }, 180_000);
  afterAll(async () => {
    await gateway?.stop();
    await plane?.stop();
  });

  test('are queried typed, from a cluster and back, and a marker outside `show` appears nowhere', async () => {
    const answer = await gateway.request(`{ cluster(id: "${idOf(prod)}") {
      helmReleases { nodes { spec { chart { spec { chart version } } } chartSource { id } cluster { name } manifest yaml } }
      parts(kind: "BareMetalHost") { nodes { manifest yaml ... on BareMetalHost {
        ready consumer { id } cluster { name } spec { bootMACAddress } status { hardware { ramMebibytes storage { sizeBytes } } }
      } } }
    } }`);
    expect(answer).toEqual({ data: expect.anything() });
    expect(answer.data.cluster.helmReleases.nodes).toMatchObject([
      {
        spec: { chart: { spec: { chart: 'cilium', version: '1.17.8' } } },
        chartSource: null,
        cluster: { name: 'prod' },
      },
    ]);
    expect(answer.data.cluster.parts.nodes).toMatchObject([
      {
        ready: true,
        consumer: { id: idOf(prod) },
        cluster: { name: 'prod' },
        spec: { bootMACAddress: '00:11:22:33:44:55' },
        status: { hardware: { ramMebibytes: 65_536, storage: [{ sizeBytes: '4000787030016' }] } },
      },
    ]);
    expect(JSON.stringify([answer, gateway.log])).not.toContain(MARKER);
  });

  test('are applied, and their feeds and live queries follow', async () => {
    const typed = gateway.subscribe(
      'subscription { helmReleaseChanges(filter: {name: "flux"}) { type helmRelease { ready manifest spec { chart { spec { version } } } } } }',
    );
    const [anyRelease, anyHost] = [
      `"${FLUX}", kind: "HelmRelease"`,
      '"metal3.io", kind: "BareMetalHost"',
    ].map((args) =>
      gateway.subscribe(`subscription { resourceChanges(apiGroup: ${args}) { type resourceTypename } }`),
    );
    const live = gateway.subscribe(
      `subscription { live { cluster(id: "${idOf(prod)}") { helmReleases { totalCount } problems { code } } } }`,
    );
    await Promise.all([typed.synced(), anyRelease.synced(), anyHost.synced(), live.next()]);

    const applied = await gateway.query(APPLY, { manifests: stringify(release('flux', '2.0.0')) });
    expect(applied.applyManifests).toMatchObject({
      resources: [{ __typename: 'HelmRelease' }],
      userErrors: [],
    });
    expect(await typed.next()).toMatchObject({
      type: 'ADDED',
      helmRelease: { spec: { chart: { spec: { version: '2.0.0' } } } },
    });
    await live.until(({ cluster }) => cluster.helmReleases.totalCount === 2);

    await plane.patchStatus(release('flux'), conditions({ Ready: 'False' }));
    await typed.until(({ helmRelease }) => helmRelease.ready === false);
    await live.until(({ cluster }) => cluster.problems.some(({ code }) => code === 'NOT_READY'));
    await plane.remove(release('flux'));
    await anyRelease.until(({ type }) => type === 'DELETED');
    await live.until(({ cluster }) => cluster.helmReleases.totalCount === 1);

    expect(anyHost.values.map(Object.values)).toEqual([
      ['ADDED', 'BareMetalHost'],
      ['SYNCED', null],
    ]);
    expect(JSON.stringify([applied, typed.results, gateway.log])).not.toContain(MARKER);
  });

  test("one of Kubernetes' own kinds is typed too, and the rest of its group cannot be applied", async () => {
    const labels = { app: 'a' };
    const containers = [{ name: 'a', image: 'a', resources: { limits: { memory: '1Gi' } } }];
    const spec = {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
    };
    const apply = async (kind) =>
      (await gateway.query(APPLY, { manifests: stringify(object('apps/v1', kind, 'a', spec)) }))
        .applyManifests;
    expect((await apply('Deployment')).userErrors).toEqual([]);
    expect((await apply('DaemonSet')).userErrors).toMatchObject([
      { code: 'UNSUPPORTED', message: expect.stringContaining('config file') },
    ]);
    const { deployments } = await gateway.query(
      '{ deployments { nodes { spec { strategy { rollingUpdate { maxSurge } } template { spec { containers { resources { limits { key value } } } } } } } } }',
    );
    expect(deployments.nodes[0].spec).toEqual({
      strategy: { rollingUpdate: { maxSurge: '25%' } },
      template: { spec: { containers: [{ resources: { limits: [{ key: 'memory', value: '1Gi' }] } }] } },
    });
  });

  test('a kind that was not served at start is empty, and is read as JSON once it is', async () => {
    const widgets = async () => (await gateway.query('{ widgets { nodes { spec } } }')).widgets.nodes;
    expect(await widgets()).toEqual([]);
    expect(gateway.log.filter((line) => line.includes('kind has no schema'))).toEqual([
      expect.stringContaining(GROUP),
    ]);
    await installCrds(new ObjectClient(plane.client), [
      crdOf({ spec: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } }),
    ]);
    await plane.put(widget('w', { colour: 'red', note: MARKER }));
    await eventually(async () =>
      expect(await widgets()).toEqual([{ spec: { colour: 'red', note: '[REDACTED]' } }]),
    );
  });

  test.each(['Helmrelease', 'HelmReleases'])(
    '%s is a mistake, and not a kind that has yet to be installed',
    async (kind) => {
      await expect(
        serve({ kubeconfig: plane.kubeconfig, config: { kinds: [{ apiGroup: FLUX, kind }] } }),
      ).rejects.toThrow('kinds[0].kind must be written HelmRelease.');
    },
  );

  test('a source that is down neither stops the start nor passes for empty', async () => {
    const proxy = await startFaultProxy(plane);
    const down = { name: 'down', kubeconfig: plane.writeKubeconfig({ server: proxy.url }) };
    await proxy.stop();
    await using(
      { config, sources: [down, { name: 'up', kubeconfig: plane.kubeconfig }] },
      async ({ request }) => {
        const answer = await request('{ helmReleases { nodes { spec { suspend } } } }');
        expect(answer.data.helmReleases.nodes).toHaveLength(1);
        expect(warned(answer)).toEqual(['SOURCE_UNAVAILABLE down HelmRelease']);
      },
    );
  });

  test("Cluster API's own kinds are held with nothing that refers to them", async () => {
    const { applyManifests } = await gateway.query(APPLY, { manifests: stringify(healthCheck) });
    expect(
      await gateway.query(`{
        node(id: "${applyManifests.writes[0].resourceId}") { ... on MachineHealthCheck { cluster { healthChecks { name } } } }
        resources(apiGroup: "addons.cluster.x-k8s.io", kind: "ClusterResourceSet") { nodes { manifest } }
      }`),
    ).toMatchObject({
      node: { cluster: { healthChecks: [{ name: 'workers' }] } },
      resources: { nodes: [{ manifest: { spec: resourceSet.spec } }] },
    });
  });

  test('under a role without them, only the fields that ask for them say so', async () => {
    const rules = [{ apiGroups: ['cluster.x-k8s.io'], resources: ['clusters'], verbs: ['list', 'watch'] }];
    await plane.put(
      { apiVersion: RBAC, kind: 'ClusterRole', metadata: { name: 'older' }, rules },
      {
        apiVersion: RBAC,
        kind: 'ClusterRoleBinding',
        metadata: { name: 'older' },
        roleRef: { kind: 'ClusterRole', name: 'older' },
        subjects: [{ kind: 'User', name: 'older' }],
      },
    );
    await using({ kubeconfig: plane.writeKubeconfig({ token: plane.tokenOf('older') }) }, async (older) => {
      const before = '{ clusters { nodes { name health problems { code } } } problems { totalCount } }';
      expect(await older.request(before)).toEqual({ data: expect.anything() });
      const feed = older.subscribe('subscription { clusterChanges { type cluster { problems { code } } } }');
      await feed.synced();
      expect(feed.results.flatMap(warned)).toEqual([]);

      const asked = await older.request(
        '{ clusters { nodes { parts { totalCount } ... on CapiCluster { healthChecks { id } } } } }',
      );
      expect(asked.errors).toMatchObject([
        { path: ['clusters', 'nodes', 0, 'healthChecks'], extensions: { code: 'UNAVAILABLE' } },
      ]);
      expect(warned(asked)).toEqual([
        'SOURCE_UNAVAILABLE default ClusterResourceSet',
        'SOURCE_UNAVAILABLE default MachineHealthCheck',
      ]);
    });
  });
});
