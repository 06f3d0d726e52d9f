import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { executablePath, startBrowser } from '../../console/browser.js';
import { calls } from '../../operations/calls.js';
import { describeOnUpstream, startPlane, type TestPlane } from '../../support/control-plane.js';
import { openCrdOf } from '../../support/crds.js';
import { eventually } from '../../support/eventually.js';
import { serve, type TestGateway } from '../../support/gateway.js';
import { ask, CAPI2, conditions, groupRef, idOf, MARKER, object, ownedBy, WHEN } from '../objects.js';

const HYPERSHIFT = 'hypershift.openshift.io/v1beta1';
const IMAGE = 'registry.example.com/release:4.20.1';
const KUBELET = 'v1.33.5';

/** A HostedCluster at rest, with a pool of one machine, an autoscaled pool, and what HyperShift makes of them. */
function hostedFleet() {
  const inner = { namespace: 'ns-shop' };
  const rollout = (version, image, state) => ({
    version,
    image,
    state,
    startedTime: WHEN,
    completionTime: WHEN,
    verified: true,
  });
  const hosted = object(
    HYPERSHIFT,
    'HostedCluster',
    'shop',
    {
      infraID: 'shop-x7k2p',
      release: { image: IMAGE },
      platform: { type: 'Agent', agent: { agentNamespace: 'agents' } },
      pullSecret: { name: 'pull' },
      configuration: { proxy: { httpProxy: `http://user:${MARKER}@proxy.example.com` } },
      services: ['APIServer', 'OAuthServer', 'Konnectivity', 'Ignition'].map((service) => ({
        service,
        servicePublishingStrategy: { type: 'Route' },
      })),
    },
    {
      ...conditions({ Available: 'True', Degraded: 'False', Progressing: 'False' }),
      controlPlaneEndpoint: { host: 'api.shop.example.com', port: 443 },
      version: {
        observedGeneration: 1,
        availableUpdates: [],
        desired: { version: '4.20.1', image: IMAGE },
        history: [rollout('4.20.1', IMAGE, 'Completed')],
      },
    },
  );
  const poolOf = (name, size, status) =>
    object(
      HYPERSHIFT,
      'NodePool',
      name,
      {
        clusterName: 'shop',
        management: { upgradeType: 'Replace' },
        platform: { type: 'Agent' },
        release: { image: IMAGE },
        ...size,
      },
      { ...conditions({ Ready: 'True', UpdatingVersion: 'False' }), version: '4.20.1', ...status },
    );
  const nodeVersions = [
    { kubeletVersion: KUBELET, ocpVersion: '4.20.1', readyNodeCount: 1, unreadyNodeCount: 0 },
  ];
  const pool = poolOf('general', { replicas: 1 }, { replicas: 1, nodesInfo: { nodeVersions } });
  const elastic = poolOf('elastic', { autoScaling: { min: 1, max: 3 } }, { replicas: 0 });

  const controlPlane = object(HYPERSHIFT, 'HostedControlPlane', 'shop', {}, { version: '4.20.1' }, inner);
  const cluster = object(
    CAPI2,
    'Cluster',
    'shop-x7k2p',
    { controlPlaneRef: groupRef(controlPlane) },
    undefined,
    {
      ...inner,
      annotations: { 'hypershift.openshift.io/cluster': 'ns/shop' },
    },
  );
  const spec = {
    clusterName: 'shop-x7k2p',
    bootstrap: { dataSecretName: 'ignition' },
    infrastructureRef: {
      apiGroup: 'capi-provider.agent-install.openshift.io',
      kind: 'AgentMachine',
      name: 'm',
    },
  };
  const deployment = object(
    CAPI2,
    'MachineDeployment',
    'general',
    { clusterName: 'shop-x7k2p', replicas: 1, selector: { matchLabels: { a: 'b' } }, template: { spec } },
    undefined,
    inner,
  );
  const machine = object(CAPI2, 'Machine', 'general-1', spec, conditions({ Ready: 'True' }), {
    ...inner,
    labels: { 'cluster.x-k8s.io/deployment-name': 'general' },
  });
  return { hosted, pool, elastic, controlPlane, cluster, deployment, machine };
}

describe('HyperShift, from saved objects', () => {
  const hostedOf = async (objects, fields) =>
    (await ask(Object.values(objects), `{ cluster(id: "${idOf(objects.hosted)}") { ${fields} } }`)).cluster;

  test.each(
    Object.entries({
      'a new release has not begun': ({ hosted }) => (hosted.spec.release.image += '-next'),
      'a release is partly rolled out': ({ hosted }) => (hosted.status.version.history[0].state = 'Partial'),
      'a pool has not reached its size': ({ pool }) => pool.spec.replicas++,
      'a pool is being updated': ({ pool }) => (pool.status.conditions[1].status = 'True'),
      "a pool's spec has not been observed": ({ pool }) => {
        pool.metadata.generation = 2;
        for (const condition of pool.status.conditions) condition.observedGeneration = 1;
      },
      'a machine is being deleted': ({ machine }) => (machine.metadata.deletionTimestamp = WHEN),
    }),
  )('it is not settled while %s', async (_, change) => {
    const objects = hostedFleet();
    expect(await hostedOf(objects, 'settled')).toEqual({ settled: true });
    change(objects);
    expect(await hostedOf(objects, 'settled')).toEqual({ settled: false });
  });

  test.each([
    ['true', true],
    ['2999-01-01T00:00:00Z', true],
    [WHEN, false],
    ['false', false],
  ])('pausedUntil %s is paused: %s', async (pausedUntil, paused) => {
    const objects = hostedFleet();
    objects.hosted.spec.pausedUntil = pausedUntil;
    expect(await hostedOf(objects, 'paused')).toEqual({ paused });
  });

  test("a HostedCluster whose names come to another's inner cluster does not get it", async () => {
    const objects = hostedFleet();
    objects.cluster.metadata.annotations['hypershift.openshift.io/cluster'] = 'elsewhere/shop';
    expect(
      await hostedOf(objects, 'machines { totalCount } ... on HostedCluster { capiCluster { id } }'),
    ).toEqual({
      machines: { totalCount: 0 },
      capiCluster: null,
    });
  });

  test('a pool that is upgraded in place has the machines of its MachineSet', async () => {
    const { deployment, ...objects } = hostedFleet();
    Object.assign(objects.machine.metadata, { labels: {} }, ownedBy({ ...deployment, kind: 'MachineSet' }));
    expect((await hostedOf(objects, 'nodePools { machines { totalCount } }')).nodePools).toEqual([
      { machines: { totalCount: 0 } },
      { machines: { totalCount: 1 } },
    ]);
  });

  test('a pool that is not ready is a problem of its cluster', async () => {
    const objects = hostedFleet();
    objects.pool.status.conditions[0].status = 'False';
    const { problems } = await hostedOf(objects, 'problems { code message cluster { type } }');
    expect(problems).toEqual([
      {
        code: 'NOT_READY',
        message: expect.stringMatching(/^NodePool ns\/general .*Ready is False/),
        cluster: { type: 'HYPERSHIFT' },
      },
    ]);
  });
});

describeOnUpstream('HyperShift, on the published CRDs', () => {
  const { hosted, pool, cluster, deployment, machine, controlPlane, elastic } = hostedFleet();
  const [id, innerId] = [idOf(hosted), idOf(cluster)];
  let plane: TestPlane;
  let gateway: TestGateway;

  beforeAll(async () => {
    const capi = ['clusters', 'machinedeployments', 'machines'].map(
      (name) => `capi-v1.14.0/cluster.x-k8s.io_${name}.yaml`,
    );
    plane = await startPlane({ crds: ['hypershift-v0.1.81', ...capi] });
    await plane.put(openCrdOf(controlPlane));
    await eventually(() => plane.put(controlPlane));
    await plane.put(hosted, pool, elastic, cluster, deployment, machine);
    gateway = await serve({ kubeconfig: plane.kubeconfig });
  }, 180_000);
  afterAll(async () => {
    await gateway?.stop();
    await plane?.stop();
  });

  test('a HostedCluster is a cluster, with its pools, its inner cluster and its machines', async () => {
    const answer = await gateway.query(`{
      clusters(filter: { types: [HYPERSHIFT] }) { nodes {
        id type phase ready settled provider endpoint version desiredVersion yaml nodeCount { desired current ready }
        machines { nodes { name } }
        nodePools { id autoscaled version resource { kind } machines { nodes { name } } }
        ... on HostedCluster { releaseImage releaseVersion capiCluster { id hostedCluster { id } } }
      } }
      machines(filter: { clusterId: "${id}" }) { totalCount }
      summary { machines }
    }`);
    const machines = { nodes: [{ name: 'general-1' }] };
    const resource = { kind: 'NodePool' };
    expect(answer).toEqual({
      clusters: {
        nodes: [
          {
            id,
            type: 'HYPERSHIFT',
            phase: 'PROVISIONED',
            ready: true,
            settled: true,
            provider: 'agent',
            endpoint: 'https://api.shop.example.com:443',
            version: KUBELET,
            desiredVersion: null,
            yaml: expect.not.stringContaining(MARKER),
            nodeCount: { desired: 1, current: 1, ready: 1 },
            machines,
            nodePools: [
              {
                id: `${id}/worker-pools/elastic`,
                autoscaled: true,
                version: null,
                resource,
                machines: { nodes: [] },
              },
              { id: `${id}/worker-pools/general`, autoscaled: false, version: KUBELET, resource, machines },
            ],
            releaseImage: IMAGE,
            releaseVersion: '4.20.1',
            capiCluster: { id: innerId, hostedCluster: { id } },
          },
        ],
      },
      machines: { totalCount: 1 },
      summary: { machines: 1 },
    });
  });

  (executablePath ? test : test.skip)(
    'the console lists it, and has a page for it',
    async () => {
      const browser = await startBrowser();
      try {
        const page = await browser.tab(gateway.url);
        await page.goto(gateway.url);
        await page.getByRole('combobox', { name: 'Type' }).selectOption('HYPERSHIFT');
        await page.getByRole('link', { name: 'shop-x7k2p' }).waitFor({ state: 'detached' });
        await page.getByRole('link', { name: 'shop', exact: true }).click();
        const pools = page.getByRole('table', { name: 'Node pools' });
        await pools.getByText('Worker, autoscaled').waitFor();
        expect(await pools.getByRole('button', { name: /Scale/ }).count()).toBe(2);
        expect(browser.takeFaults()).toEqual([]);
      } finally {
        await browser.stop();
      }
    },
    120_000,
  );

  test('writes to the inner objects are refused, and point to the HostedCluster', async () => {
    const workers = `${innerId}/deployments/general`;
    const refused: [string, object][] = [
      ['pauseCluster', { id: innerId }],
      ['deleteCluster', { id: innerId }],
      ['upgradeCluster', { id: innerId, version: 'v1.34.1' }],
      ['updateMetadata', { id: idOf(deployment), setLabels: { a: 'b' } }],
      ['scaleNodePool', { id: workers, replicas: 5 }],
      ['updateNodePool', { id: workers, setLabels: { a: 'b' } }],
      ['restartNodePool', { id: workers, before: '2026-03-01T09:30:00Z' }],
      ['deleteNodePool', { id: workers }],
      ['removeMachine', { id: idOf(machine) }],
      ['applyManifests', { manifests: JSON.stringify(deployment), force: true }],
    ];
    for (const [name, input] of refused) {
      expect({ name, ...(await calls(gateway).call(name, input)) }).toMatchObject({
        writes: [],
        userErrors: [{ code: 'UNSUPPORTED', message: expect.stringContaining('HostedCluster ns/shop') }],
      });
    }
    const offered = await gateway.query(`{
      cluster(id: "${innerId}") { actions { allowed } nodePools { actions { allowed } } }
    }`);
    expect(JSON.stringify(offered)).not.toContain('true');
    await calls(gateway).succeed('replaceMachine', { id: idOf(machine), dryRun: true });
  });

  test('a pool scales, unless it is autoscaled, and a paused one warns', async () => {
    const { succeed, refusals, warnings } = calls(gateway);
    const input = { id: `${id}/worker-pools/general`, replicas: 3 };
    expect(
      await succeed('scaleNodePool', input, 'nodePool { nodeCount { desired } } cluster { settled }'),
    ).toMatchObject({
      writes: [{ action: 'UPDATED', kind: 'NodePool' }],
      warnings: [],
      nodePool: { nodeCount: { desired: 3 } },
      cluster: { settled: false },
    });
    expect((await plane.get(pool)).spec).toMatchObject({ replicas: 3 });
    expect((await succeed('scaleNodePool', input)).writes).toMatchObject([{ action: 'UNCHANGED' }]);
    expect(await refusals('scaleNodePool', { ...input, id: `${id}/worker-pools/elastic` })).toEqual([
      'CONFLICT id',
    ]);
    await plane.patch(pool, { spec: { pausedUntil: 'true' } });
    expect(await warnings('scaleNodePool', { ...input, replicas: 2 })).toEqual([
      expect.stringMatching(/^WILL_STALL/),
    ]);
  });

  test("a pool's size is handed to the autoscaler, and taken back as it is", async () => {
    const { succeed, refusals } = calls(gateway);
    const input = { id: `${id}/worker-pools/general`, autoscaling: { min: 1, max: 5 } };
    const { nodePool } = await succeed('updateNodePool', input, 'nodePool { autoscaling { min max } }');
    expect(nodePool).toEqual({ autoscaling: input.autoscaling });
    await plane.patchStatus(pool, { replicas: 4 });
    await succeed('updateNodePool', { id: input.id, removeAutoscaling: true });
    expect((await plane.get(pool)).spec).toMatchObject({ replicas: 4 });
    expect(await refusals('updateNodePool', { id: input.id, setLabels: { a: 'b' } })).toEqual([
      'UNSUPPORTED setLabels',
    ]);
  });

  test('once the HostedCluster has gone, what is left of it can be deleted', async () => {
    await plane.remove(hosted);
    await eventually(() => calls(gateway).succeed('deleteCluster', { id: innerId }));
    expect(await plane.get(cluster)).toBeUndefined();
  });
});
