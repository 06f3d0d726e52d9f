import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { apiVersionOf } from '../../src/kube/objects.js';
import { isTrue } from '../../src/sandbox/controllers/conditions.js';
import { settle } from '../../src/sandbox/controllers/simulate.js';
import { World } from '../../src/sandbox/controllers/world.js';
import { KINDS } from '../../src/sandbox/kinds.js';
import { manifest, ownerReference } from '../../src/sandbox/manifests.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { leftovers } from './leftovers.js';

describeOnControlPlane('the sandbox', () => {
  let sandbox, api, seeded;
  const lines: string[] = [];

  const everything = async () =>
    (await Promise.all(Object.values(KINDS).map((kind) => api.list(apiVersionOf(kind), kind.kind)))).flat();

  beforeAll(async () => {
    sandbox = await startSandbox({ progress: (line) => lines.push(line), stepMs: 2 });
    api = new ObjectClient(new KubeClient(loadConnection({ kubeconfig: sandbox.kubeconfig })));
    seeded = await everything();
  });
  afterAll(async () => {
    api?.client.close();
    await sandbox.stop();
    expect(leftovers(sandbox.controlPlane.folder)).toEqual([]);
    expect(lines.filter((line) => line.includes('failed'))).toEqual([]);
  });

  test('its controllers find nothing to change in the fleet as the API server stores it', () => {
    const world = new World();
    for (const object of seeded) world.set(object);
    let writes = 0;
    settle(world, () => writes++);
    expect(world.all('Machine').length).toBeGreaterThan(30);
    expect(writes).toBe(0);
  });

  test('a cluster is created, scaled, upgraded and deleted, and the rest of the fleet is not touched', async () => {
    const workers = (replicas) => ({
      machineDeployments: [{ name: 'md-0', class: 'default-worker', replicas }],
    });
    const topology = { classRef: { name: 'vsphere-standard' }, version: 'v1.33.5', workers: workers(1) };
    const cluster = await api.create(
      manifest('Cluster', { namespace: 'payments', name: 'newborn' }, { topology }),
    );
    const expectSettled = (replicas, version) =>
      eventually(async () => {
        const current = await api.get(cluster);
        expect(current.status).toMatchObject({
          observedGeneration: current.metadata.generation,
          workers: { replicas, readyReplicas: replicas, upToDateReplicas: replicas },
        });
        expect(isTrue(current, 'Available')).toBe(true);
        const machines = await api.list(cluster.apiVersion, 'Machine', 'payments');
        expect(
          machines
            .filter(({ spec }) => spec.clusterName === 'newborn')
            .map(({ status }) => status.nodeInfo.kubeletVersion),
        ).toEqual(Array(replicas + 1).fill(version));
      });

    await expectSettled(1, 'v1.33.5');
    await api.patch(cluster, { spec: { topology: { workers: workers(2) } } });
    await expectSettled(2, 'v1.33.5');
    await api.patch(cluster, { spec: { topology: { version: 'v1.34.1' } } });
    await expectSettled(2, 'v1.34.1');
    await api.remove(cluster);
    await eventually(async () => expect(await api.get(cluster)).toBeUndefined());

    const essence = ({ kind, metadata: { name, resourceVersion }, status }) =>
      name === 'payments-nodes' ? status : `${kind} ${name} ${resourceVersion}`;
    expect((await everything()).map(essence)).toEqual(seeded.map(essence));
  });

  test('a Karmada member becomes ready, and takes its Secret with it when it goes', async () => {
    const member = await api.create(manifest('KarmadaCluster', { name: 'joiner' }, { syncMode: 'Push' }));
    const metadata = {
      namespace: 'payments',
      name: 'joiner',
      ownerReferences: [ownerReference(member, 'controller')],
    };
    const secret = await api.create({ apiVersion: 'v1', kind: 'Secret', metadata });
    await eventually(async () => expect(isTrue(await api.get(member), 'Ready')).toBe(true));
    await api.remove(member);
    await eventually(async () =>
      expect([await api.get(member), await api.get(secret)]).toEqual([undefined, undefined]),
    );
  });

  test('a provisioner cluster becomes ready', async () => {
    const spec = {
      infraRef: 'harvester',
      kubernetesVersion: 'v1.34.1',
      controlPlaneHA: false,
      workerPools: [],
    };
    const cluster = await api.create(
      manifest('ProvisionerCluster', { namespace: 'data', name: 'fresh' }, spec),
    );
    await eventually(async () =>
      expect((await api.get(cluster)).status).toMatchObject({
        ready: true,
        generatedAccount: { serviceAccountName: 'prov-fresh' },
      }),
    );
    await api.remove(cluster);
  });
});
