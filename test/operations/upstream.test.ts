import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { specProperties } from '../../src/kube/openapi.js';
import { describeOnUpstream, startPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve } from '../support/gateway.js';
import { type Bench, hosts, newBench, PASSWORD, type Rig } from './bench.js';
import { poolId } from './calls.js';
import { everyMutation } from './every-mutation.js';
import { kubeKeyStalls, kubeKeyToday, kubeKeyV3 } from './kubekey-shapes.js';
import { machineTemplates } from './machine-templates.js';
import { repeatedPasswords } from './repeated-passwords.js';

const TIMEOUT_MS = 180_000;

const OLD = {
  capi: 'capi-v1.10.10',
  capv: 'capv-v1.13.1',
  pools: 'ipam-incluster-v1.0.3',
  karmada: 'karmada-2021-05',
};
const NEW = {
  capi: 'capi-v1.14.0',
  capv: 'capv-v1.16.1',
  pools: 'ipam-incluster-main',
  karmada: 'karmada-2021-12',
};
const MARKERS = {
  'capkk-main': 'inventory',
  'capkk-pr2409': 'pipelineRef',
  'capkk-pr2419': 'pipelineTemplate',
  'capkk-v3.1.12': 'nodes',
};

const VARIABLES = {
  CLUSTER_NAME: 'c',
  CONTROL_PLANE_MACHINE_COUNT: '1',
  WORKER_MACHINE_COUNT: '1',
  KUBERNETES_VERSION: 'v1.33.5',
  INSTANCES: '[{ address: 10.1.0.1 }]',
  INVENTORY_HOSTS: '[{ name: node-1, connector: { host: 10.1.0.1 } }]',
  NODE_IPAM_POOL_API_GROUP: 'ipam.cluster.x-k8s.io',
  NODE_IPAM_POOL_KIND: 'InClusterIPPool',
};

/** A template's documents, without those of kinds that there is no CRD for. */
function template(file: string) {
  const text = readFileSync(
    join(process.env.FLEETGRAPH_UPSTREAM_CRDS, '../manifests', `${file}.yaml`),
    'utf8',
  );
  const unserved = /^kind: (Docker|Dev|ClusterResourceSet|KubeadmControlPlaneTemplate)/m;
  return text.split(/^---$/m).filter((document) => /^kind:/m.test(document) && !unserved.test(document));
}

async function applies(rig: Rig, documents: string[]) {
  const { namespace, thrice, call } = await newBench(rig);
  // Some samples name a namespace of their own, and would meet there.
  const text = documents
    .join('---')
    .replace(/namespace: (default|karmada-cluster)$/gm, 'namespace: ${NAMESPACE}');
  if (text.includes('${CLUSTER_NAME}')) {
    const { userErrors } = await call('applyManifests', { manifests: text, namespace });
    expect(userErrors).toContainEqual(
      expect.objectContaining({ code: 'INVALID', message: expect.stringContaining('${CLUSTER_NAME}') }),
    );
  }
  const values = { ...VARIABLES, NAMESPACE: namespace };
  const manifests = text.replace(
    /\$\{(\w+)(?::?=([^}]*))?\}/g,
    (_, name, fallback) => values[name] ?? fallback ?? 'filled',
  );
  const { writes } = await thrice('applyManifests', { manifests, namespace });
  expect(writes.map(({ action }) => action)).toEqual(documents.map(() => 'CREATED'));
}

const CONFIG = { cni: { type: 'calico' } };

/** Where each shape keeps the hosts, the configuration and the SSH key. */
const SHAPES: Record<string, (bench: Bench, input: object) => Promise<void>> = {
  async 'capkk-main'({ succeed, get }, input) {
    await succeed('createKubeKeyCluster', { ...input, config: CONFIG, sshSecretName: 'key' });
    const { spec, metadata } = await get('KKCluster', 'c');
    expect(spec.controlPlaneEndpointType).toBe('kube_vip');
    expect(spec.inventory[1]).toEqual({
      name: 'node-2',
      connector: { type: 'ssh', host: '10.1.0.2', user: 'ops', password: PASSWORD },
      vars: { internal_ipv4: '10.1.0.2' },
    });
    expect(metadata.annotations['kkcluster.infrastructure.cluster.x-k8s.io/ssh-auth']).toBe('key');
    expect((await get('KKMachineTemplate', 'c-control-plane')).spec.template.spec).toEqual({
      roles: ['control-plane', 'master'],
      config: CONFIG,
    });
  },
  async 'capkk-pr2409'({ succeed, refusals, get }, input) {
    expect(await refusals('createKubeKeyCluster', { ...input, sshSecretName: 'key' })).toEqual([
      'UNSUPPORTED sshSecretName',
    ]);
    await succeed('createKubeKeyCluster', { ...input, config: CONFIG });
    expect((await get('KKCluster', 'c')).spec).toMatchObject({
      controlPlaneEndpoint: { host: '10.1.0.100', port: 6443 },
      inventoryRef: { kind: 'Inventory', name: 'c' },
      configRef: { kind: 'Config', name: 'c' },
    });
    expect((await get('Config', 'c')).spec).toEqual(CONFIG);
    expect((await get('Inventory', 'c')).spec).toMatchObject({
      hosts: { 'node-3': { connector: { host: '10.1.0.3', password: PASSWORD } } },
      groups: { kube_control_plane: { hosts: ['node-1'] }, kube_worker: { hosts: ['node-2'] } },
    });
  },
  async 'capkk-v3.1.12'({ succeed, refusals, get }, input) {
    expect(await refusals('createKubeKeyCluster', { ...input, config: CONFIG })).toEqual([
      'UNSUPPORTED config',
    ]);
    await succeed('createKubeKeyCluster', { ...input, sshSecretName: 'key' });
    const { nodes, controlPlaneLoadBalancer } = (await get('KKCluster', 'c')).spec;
    expect([nodes.auth, controlPlaneLoadBalancer]).toEqual([{ secret: 'key' }, { host: '10.1.0.100' }]);
    expect(nodes.instances[1]).toEqual({
      name: 'node-2',
      address: '10.1.0.2',
      internalAddress: '10.1.0.2',
      auth: { user: 'ops', password: PASSWORD },
    });
    const [file] = (await get('KubeadmControlPlane', 'c-control-plane')).spec.kubeadmConfigSpec.files;
    expect(parse(file.content).spec.containers[0].env).toContainEqual({
      name: 'address',
      value: '10.1.0.100',
    });
  },
  async 'capkk-pr2419'({ refusals }, input) {
    expect(await refusals('createKubeKeyCluster', input)).toEqual(['UNSUPPORTED']);
  },
};

describeOnUpstream('mutations against the upstream CRDs', () => {
  const rig = {} as Rig;
  let installed: string[] = [];

  beforeAll(async () => {
    rig.plane = await startPlane({ crds: ['k8sprovisioner'] });
    rig.proxy = await startFaultProxy(rig.plane);
  });
  afterAll(async () => {
    await rig.gateway?.stop();
    await rig.proxy?.stop();
    await rig.plane?.stop();
  });

  /** Makes these the CRDs of the enclosing suite. The last word on a kind is the last folder's. */
  function using(set: typeof OLD, kubeKey: keyof typeof MARKERS, ...more: string[]) {
    beforeAll(async () => {
      const { plane, proxy } = rig;
      const wanted = [...Object.values(set), kubeKey, ...more];
      await rig.gateway?.stop();
      await plane.removeCrds(installed.filter((folder) => !wanted.includes(folder)));
      for (const folder of wanted.filter((each) => !installed.includes(each)))
        await plane.installCrds([folder]);
      installed = wanted;
      const kkCluster = { group: 'infrastructure.cluster.x-k8s.io', version: 'v1beta1', kind: 'KKCluster' };
      await eventually(async () =>
        expect(await specProperties(plane.client, kkCluster)).toContain(MARKERS[kubeKey]),
      );
      rig.capi = set === OLD ? 'v1beta1' : 'v1beta2';
      rig.gateway = await serve({ kubeconfig: proxy.kubeconfig });
    }, TIMEOUT_MS);
  }

  function writesShape(kubeKey: keyof typeof MARKERS) {
    test('createKubeKeyCluster puts each input where this shape keeps it, or refuses it', async () => {
      const bench = await newBench(rig);
      await SHAPES[kubeKey](bench, {
        ...bench.inputs.kubeKey,
        hosts: hosts(3),
        controlPlaneReplicas: 1,
        workerReplicas: 1,
      });
    });
  }

  const templates = (...files: string[]) =>
    test.each(files)('the template %s applies', (file) => applies(rig, template(file)));
  const ownTemplates = ({ capi, capv }: typeof OLD) => [
    ...['simple-cluster', 'machine-pool', 'cluster-template-development', 'clusterclass-quick-start'].map(
      (name) => `${capi}--${name}`,
    ),
    `${capv}--cluster-template-node-ipam`,
  ];
  const KUBEKEY_MUTATIONS = ['createKubeKeyCluster', 'addKubeKeyHosts'];

  describe('Cluster API 1.14 with KubeKey of October 2024', () => {
    using(NEW, 'capkk-pr2409');
    everyMutation(rig);
    writesShape('capkk-pr2409');
    machineTemplates(rig);
    templates(...ownTemplates(NEW));

    test('a Karmada that records no ids joins a Pull member without one, and refuses one', async () => {
      const bench = await newBench(rig);
      const input = { name: bench.namespace, syncMode: 'PULL' };
      expect(await bench.refusals('joinKarmadaCluster', { ...input, memberId: 'uid' })).toEqual([
        'UNSUPPORTED memberId',
      ]);
      expect((await bench.thrice('joinKarmadaCluster', input)).warnings).toEqual([]);
      expect((await bench.stored(bench.member)).spec).toEqual({ syncMode: 'Pull' });
    });
  });

  describe("Cluster API 1.14 with today's KubeKey", () => {
    using(NEW, 'capkk-main');
    kubeKeyToday(rig);
    everyMutation(rig, KUBEKEY_MUTATIONS);
  });

  describe("Cluster API 1.10 with today's KubeKey", () => {
    using(OLD, 'capkk-main');
    everyMutation(rig);
    writesShape('capkk-main');
    machineTemplates(rig);
    kubeKeyToday(rig);
    kubeKeyStalls(rig, true);
    repeatedPasswords(rig);
    templates(
      ...ownTemplates(OLD),
      'capkk-main--cluster-template',
      'ipam--claim',
      'ipam--ipam_v1alpha2_inclusterippool',
      'ipam--ipam_v1alpha2_globalinclusterippool',
      'karmada--cr_cluster',
    );

    test("the sample Inventory of KubeKey's command line applies, once it has the hosts that its CRD requires", async () => {
      const [sample] = template('capkk-main-inventory--localhost');
      const { namespace, call } = await newBench(rig);
      expect((await call('applyManifests', { manifests: sample, namespace })).userErrors).toMatchObject([
        { code: 'INVALID', message: expect.stringContaining('spec.groups.k8s_cluster.hosts: Required') },
        { code: 'INVALID', message: expect.stringContaining('spec.hosts: Required') },
      ]);
      await applies(rig, [
        sample.replace('hosts:', 'hosts: {}').replace('k8s_cluster:', '$&\n      hosts: []'),
      ]);
    });
  });

  describe('Cluster API 1.10 with KubeKey of October 2024', () => {
    using(OLD, 'capkk-pr2409');
    everyMutation(rig, KUBEKEY_MUTATIONS);
  });

  describe('Cluster API 1.10 with KubeKey v3', () => {
    using(OLD, 'capkk-v3.1.12');
    everyMutation(rig, KUBEKEY_MUTATIONS);
    writesShape('capkk-v3.1.12');
    kubeKeyV3(rig);
    kubeKeyStalls(rig, false);
    repeatedPasswords(rig);
    templates('capkk-v3.1.12--cluster-template');
  });

  describe("KubeKey with a pipeline template, and HyperShift's claims", () => {
    using(OLD, 'capkk-pr2419', 'ipam-hypershift-2024-07');
    writesShape('capkk-pr2419');
    everyMutation(rig, ['releaseIPAddress']);

    test('a claim with no clusterName in its schema names its cluster by the label alone', async () => {
      const { namespace, id, thrice, get, claim } = await newBench(rig);
      const type = { group: 'ipam.cluster.x-k8s.io', version: 'v1beta1', kind: 'IPAddressClaim' };
      await eventually(async () => expect(await specProperties(rig.plane.client, type)).toEqual(['poolRef']));
      await thrice('claimIPAddress', {
        namespace,
        name: 'vip',
        poolId: poolId(namespace, 'p'),
        clusterId: id,
      });
      const { spec, metadata } = await get('IPAddressClaim', 'vip');
      expect([spec, metadata.labels]).toEqual([claim('vip').spec, { 'cluster.x-k8s.io/cluster-name': 'c' }]);
    });
  });
});
