import { type Bench, hosts, SIZE } from '../operations/bench.js';
import { claimId, machineId, poolId } from '../operations/calls.js';
import { kubeKeyCluster, member, provisionerCluster } from '../operations/checks.js';
import { clusterWithKubeconfig } from '../operations/kubeconfig.js';

const HEALTHY = ['Ready', 'Available', 'NodeReady', 'NodeHealthy', 'EtcdMemberHealthy'].map((type) => ({
  type,
  status: 'True',
}));

/** Gives the id of the first of these healthy machines. */
async function putMachines(bench: Bench, count: number, labels: object) {
  const machines = Array.from({ length: count }, (_, index) => ({
    ...bench.machine(`m${index}`, { labels }),
    status: { phase: 'Running', nodeRef: { name: `m${index}` }, conditions: HEALTHY },
  }));
  await bench.put(...machines);
  return { id: machineId(bench.namespace, 'm0') };
}

const EDIT = { setLabels: { a: 'b' } };
const RESTART = { before: '2026-03-01T09:30:00Z' };

const workersOf = (deployment: string) => ({ 'cluster.x-k8s.io/deployment-name': deployment });

/** For each entry in the column "On" of the manual's table: makes such a target, and gives each mutation's input. */
export const TARGETS: Record<string, (bench: Bench) => Promise<Record<string, object>>> = {
  async 'a new object'(bench) {
    const { namespace, inputs } = bench;
    await bench.putClass();
    return {
      createClusterFromClass: inputs.fromClass,
      createKubeKeyCluster: inputs.kubeKey,
      createProvisionerCluster: inputs.provisioner,
      createIPPool: inputs.pool,
      claimIPAddress: { namespace, name: 'vip', poolId: poolId(namespace, 'p') },
      claimIPAddresses: { namespace, names: ['a', 'b'], poolId: poolId(namespace, 'p'), waitSeconds: 0 },
      applyManifests: { manifests: JSON.stringify(bench.machine('m')) },
    };
  },

  async 'an existing object'(bench) {
    const manifests = (labels: object) => JSON.stringify(bench.machine('m', { labels }));
    await bench.succeed('applyManifests', { manifests: manifests({}) });
    return {
      applyManifests: { manifests: manifests({ a: 'b' }) },
      updateMetadata: { id: machineId(bench.namespace, 'm'), setLabels: { a: 'b' } },
    };
  },

  async 'a Cluster API cluster'(bench) {
    const { id } = bench;
    await bench.topologyCluster();
    await bench.patch('Cluster', 'c', { metadata: { annotations: { 'cluster.x-k8s.io/paused': '' } } });
    return { pauseCluster: { id }, resumeCluster: { id }, deleteCluster: { id } };
  },

  'a cluster with a kubeconfig': async (bench) => ({ fetchKubeconfig: await clusterWithKubeconfig(bench) }),

  async 'a topology'(bench) {
    const { id, object } = bench;
    await bench.topologyCluster();
    // These are what its controller would make. The gateway reads them to check a change.
    const labels = {
      'topology.cluster.x-k8s.io/owned': '',
      'topology.cluster.x-k8s.io/deployment-name': 'a',
    };
    const template = { spec: bench.machine('m').spec };
    await bench.put(
      object('KubeadmControlPlane', 'c-cp', {
        spec: { version: 'v1.33.5', replicas: 3, machineTemplate: {} },
      }),
      object('MachineDeployment', 'c-a', {
        metadata: { labels },
        spec: { clusterName: 'c', replicas: 2, template },
      }),
    );
    const controlPlaneRef = {
      apiGroup: 'controlplane.cluster.x-k8s.io',
      kind: 'KubeadmControlPlane',
      name: 'c-cp',
    };
    await bench.patch('Cluster', 'c', { spec: { controlPlaneRef } });
    return {
      upgradeCluster: { id, version: 'v1.34.1' },
      addNodePool: { clusterId: id, name: 'new', class: 'small' },
      updateCluster: { id, setVariables: { zone: 'south' } },
      scaleNodePool: { id: `${id}/deployments/a`, replicas: 3 },
      updateNodePool: { id: `${id}/deployments/a`, ...EDIT },
      restartNodePool: { id: `${id}/deployments/a`, ...RESTART },
      deleteNodePool: { id: `${id}/deployments/a` },
      removeMachine: await putMachines(bench, 2, workersOf('c-a')),
    };
  },

  async 'a control plane with no topology'(bench) {
    await kubeKeyCluster(bench);
    // Stacked etcd can shrink only to an odd number.
    await bench.patch('KubeadmControlPlane', 'c-control-plane', { spec: { replicas: 4 } });
    return {
      upgradeCluster: { id: bench.id, version: 'v1.34.1' },
      scaleNodePool: { id: `${bench.id}/control-plane`, replicas: 5 },
      updateNodePool: { id: `${bench.id}/control-plane`, ...EDIT },
      restartNodePool: { id: `${bench.id}/control-plane`, ...RESTART },
      removeMachine: await putMachines(bench, 4, { 'cluster.x-k8s.io/control-plane': '' }),
    };
  },

  async 'workers with no topology'(bench) {
    const id = `${bench.id}/deployments/c-md-0`;
    await kubeKeyCluster(bench);
    await bench.succeed('upgradeCluster', { id: bench.id, version: 'v1.34.1' });
    return {
      scaleNodePool: { id, replicas: 3 },
      updateNodePool: { id, ...EDIT },
      restartNodePool: { id, ...RESTART },
      upgradeNodePool: { id, version: 'v1.34.1' },
      deleteNodePool: { id },
      removeMachine: await putMachines(bench, 2, workersOf('c-md-0')),
    };
  },

  async 'a worker'(bench) {
    await kubeKeyCluster(bench);
    return { replaceMachine: await putMachines(bench, 2, workersOf('c-md-0')) };
  },

  async 'a control-plane machine'(bench) {
    await kubeKeyCluster(bench);
    return { replaceMachine: await putMachines(bench, 3, { 'cluster.x-k8s.io/control-plane': '' }) };
  },

  async 'hosts in an Inventory'(bench) {
    await kubeKeyCluster(bench);
    return { addKubeKeyHosts: { id: bench.id, hosts: hosts(1, 9) } };
  },

  async 'hosts in the KKCluster'(bench) {
    await kubeKeyCluster(bench);
    await bench.patch('KKCluster', 'c', { spec: { inventory: [{ name: 'node-1' }] } });
    return { addKubeKeyHosts: { id: bench.id, hosts: hosts(1, 9) } };
  },

  async "a provisioner's cluster"(bench) {
    const id = await provisionerCluster(bench);
    return {
      upgradeCluster: { id, version: 'v1.34.1+rke2r1' },
      addNodePool: { clusterId: id, name: 'new', replicas: 1, machineSize: SIZE },
      scaleNodePool: { id: `${id}/worker-pools/a`, replicas: 3 },
      updateNodePool: { id: `${id}/worker-pools/a`, machineSize: { ...SIZE, cpuCores: 8 } },
      deleteNodePool: { id: `${id}/worker-pools/a` },
      deleteCluster: { id },
    };
  },

  'a Push member': async ({ inputs }) => ({ joinKarmadaCluster: inputs.join }),

  'a Pull member': async ({ namespace }) => ({
    joinKarmadaCluster: { name: namespace, syncMode: 'PULL', memberId: namespace },
  }),

  async 'a Karmada member'(bench) {
    const id = await member(bench);
    return { cordonCluster: { id }, deleteCluster: { id } };
  },

  async 'a cordoned member'(bench) {
    const id = await member(bench);
    await bench.succeed('cordonCluster', { id });
    return { uncordonCluster: { id } };
  },

  async 'an IP pool'(bench) {
    const id = poolId(bench.namespace, 'p');
    await bench.succeed('createIPPool', bench.inputs.pool);
    return { updateIPPool: { id, removeRanges: [`${bench.network}.12`] }, deleteIPPool: { id } };
  },

  async 'a claim'(bench) {
    await bench.put(bench.claim('vip'));
    return { releaseIPAddress: { id: claimId(bench.namespace, 'vip') } };
  },
};
