import { expect, test } from '@jest/globals';
import { type Bench, CA, hosts, newBench, PASSWORD, type Rig, SIZE, TOKEN } from './bench.js';
import { actionsOf, claimId, machineId, memberId, mutationNames, poolId, provisionedId } from './calls.js';

const CORDON = { key: 'cluster.karmada.io/unschedulable', effect: 'NoSchedule' };
const base64 = (text: string) => Buffer.from(text).toString('base64');

const topologyOf = async (bench: Bench) => (await bench.get('Cluster', 'c')).spec.topology;
const workerPoolsOf = async (bench: Bench) => (await bench.stored(bench.provisioned)).spec.workerPools;

async function provisionerCluster(bench: Bench) {
  await bench.succeed('createProvisionerCluster', bench.inputs.provisioner);
  return provisionedId(bench.namespace, 'c');
}

async function kubeKeyCluster(bench: Bench) {
  await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
}

async function member(bench: Bench) {
  await bench.succeed('joinKarmadaCluster', bench.inputs.join);
  return memberId(bench.namespace);
}

/** What each mutation must leave stored, for each family that has it. */
const CHECKS: Record<string, (bench: Bench) => Promise<void>> = {
  async createKubeKeyCluster(bench) {
    const input = { ...bench.inputs.kubeKey, labels: { team: 'edge' }, podCidr: '10.200.0.0/16' };
    const payload = await bench.thrice(
      'createKubeKeyCluster',
      input,
      'cluster { provider nodePools { name } }',
    );
    expect(actionsOf(payload).slice(-7)).toEqual([
      'CREATED KKCluster c',
      'CREATED KKMachineTemplate c-control-plane',
      'CREATED KKMachineTemplate c-md-0',
      'CREATED KubeadmConfigTemplate c-md-0',
      'CREATED KubeadmControlPlane c-control-plane',
      'CREATED MachineDeployment c-md-0',
      'CREATED Cluster c',
    ]);
    expect(payload.cluster).toEqual({
      provider: 'kubekey',
      nodePools: [{ name: 'control-plane' }, { name: 'c-md-0' }],
    });
    expect(await bench.get('Cluster', 'c')).toMatchObject({
      metadata: { labels: { team: 'edge' } },
      spec: {
        controlPlaneEndpoint: { host: '10.1.0.100', port: 6443 },
        clusterNetwork: {
          pods: { cidrBlocks: ['10.200.0.0/16'] },
          services: { cidrBlocks: ['10.233.0.0/18'] },
        },
        infrastructureRef: {
          kind: 'KKCluster',
          name: 'c',
          [bench.old ? 'apiVersion' : 'apiGroup']: expect.any(String),
        },
        controlPlaneRef: { kind: 'KubeadmControlPlane', name: 'c-control-plane' },
      },
    });
    const machine = { infrastructureRef: { kind: 'KKMachineTemplate', name: 'c-control-plane' } };
    expect((await bench.get('KubeadmControlPlane', 'c-control-plane')).spec).toMatchObject({
      version: 'v1.33.5',
      replicas: 3,
      machineTemplate: bench.old ? machine : { spec: machine },
    });
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec).toMatchObject({
      clusterName: 'c',
      replicas: 2,
      template: {
        spec: {
          version: 'v1.33.5',
          bootstrap: { configRef: { name: 'c-md-0' } },
          infrastructureRef: { name: 'c-md-0' },
        },
      },
    });
    expect((await bench.get('KKMachineTemplate', 'c-md-0')).spec.template.spec.roles).toEqual(['worker']);
  },

  async addKubeKeyHosts(bench) {
    await kubeKeyCluster(bench);
    const payload = await bench.thrice(
      'addKubeKeyHosts',
      {
        id: bench.id,
        hosts: [
          { ...hosts(1)[0], password: 'not the stored one' },
          { ...hosts(1, 7)[0], password: 'seventh' },
        ],
      },
      'cluster { ... on CapiCluster { infrastructure { ... on KKCluster { hosts { address } } } } }',
    );
    expect(payload.cluster.infrastructure.hosts).toEqual(hosts(7).map(({ address }) => ({ address })));
    const stored = JSON.stringify((await bench.get(payload.writes[0].kind, 'c')).spec);
    const passwords = Array.from(stored.matchAll(/"password":("(?:[^"\\]|\\.)*")/g), ([, quoted]) =>
      JSON.parse(quoted),
    );
    expect(passwords).toEqual([...Array(6).fill(PASSWORD), 'seventh']);
  },

  async createClusterFromClass(bench) {
    await bench.putClass();
    const { workers, ...input } = bench.inputs.fromClass;
    const elastic = { name: 'burst', class: 'elastic' };
    await bench.thrice('createClusterFromClass', {
      ...input,
      version: '1.33.5',
      workers: [...workers, elastic],
    });
    expect(await topologyOf(bench)).toEqual({
      ...(bench.old ? { class: 'standard' } : { classRef: { name: 'standard' } }),
      version: 'v1.33.5',
      controlPlane: { replicas: 3 },
      workers: { machineDeployments: workers, machinePools: [elastic] },
      variables: [{ name: 'zone', value: 'north' }],
    });
  },

  async createProvisionerCluster(bench) {
    const { workerPools } = bench.inputs.provisioner;
    await bench.thrice('createProvisionerCluster', { ...bench.inputs.provisioner, controlPlaneHA: true });
    expect((await bench.stored(bench.provisioned)).spec).toEqual({
      kubernetesVersion: 'v1.33.5+rke2r1',
      infraRef: 'harvester',
      controlPlaneHA: true,
      workerPools,
    });
  },

  async joinKarmadaCluster(bench) {
    const place = { provider: 'metal', region: 'eu', zone: 'a', proxyURL: 'socks5://proxy.example.com' };
    const { writes } = await bench.thrice('joinKarmadaCluster', { ...bench.inputs.join, ...place });
    const { spec, metadata } = await bench.stored(bench.member);
    const secretRef = { namespace: 'karmada-cluster', name: bench.namespace };
    expect(spec).toEqual({ syncMode: 'Push', apiEndpoint: 'https://10.1.0.100:6443', secretRef, ...place });
    expect(await bench.stored({ apiVersion: 'v1', kind: 'Secret', metadata: secretRef })).toMatchObject({
      data: { token: base64(TOKEN), caBundle: base64(CA) },
      metadata: { ownerReferences: [{ kind: 'Cluster', uid: metadata.uid, controller: true }] },
    });
    expect(writes.at(-1)).toMatchObject({
      kind: 'Secret',
      resourceId: null,
      manifest: { data: '[REDACTED]' },
    });

    const pulled = { name: `${bench.namespace}-pull` };
    await bench.thrice('joinKarmadaCluster', { ...pulled, syncMode: 'PULL' });
    expect((await bench.stored({ ...bench.member, metadata: pulled })).spec).toEqual({ syncMode: 'Pull' });
  },

  async addNodePool(bench) {
    await bench.topologyCluster();
    const input = { clusterId: bench.id, name: 'new', replicas: 4 };
    const { nodePool } = await bench.thrice('addNodePool', { ...input, class: 'elastic' }, 'nodePool { id }');
    expect(nodePool).toEqual({ id: `${bench.id}/machine-pools/new` });
    await bench.thrice('addNodePool', { ...input, class: 'small' });
    expect((await topologyOf(bench)).workers).toEqual({
      machineDeployments: [...bench.inputs.fromClass.workers, { name: 'new', class: 'small', replicas: 4 }],
      machinePools: [{ name: 'new', class: 'elastic', replicas: 4 }],
    });

    await bench.thrice('addNodePool', {
      ...input,
      clusterId: await provisionerCluster(bench),
      machineSize: SIZE,
    });
    expect(await workerPoolsOf(bench)).toEqual([
      ...bench.inputs.provisioner.workerPools,
      { name: 'new', quantity: 4, ...SIZE },
    ]);
  },

  async scaleNodePool(bench) {
    await bench.topologyCluster();
    const selection = 'nodePool { nodeCount { desired } } cluster { name }';
    expect(
      await bench.thrice('scaleNodePool', { id: `${bench.id}/deployments/b`, replicas: 0 }, selection),
    ).toMatchObject({
      nodePool: { nodeCount: { desired: 0 } },
      cluster: { name: 'c' },
    });
    await bench.thrice('scaleNodePool', { id: `${bench.id}/control-plane`, replicas: 5 });
    expect(await topologyOf(bench)).toMatchObject({
      controlPlane: { replicas: 5 },
      workers: {
        machineDeployments: [
          { name: 'a', replicas: 2 },
          { name: 'b', class: 'small', replicas: 0 },
        ],
      },
    });

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    await bench.thrice('scaleNodePool', { id: `${bench.id}2/deployments/c2-md-0`, replicas: 3 });
    await bench.thrice('scaleNodePool', { id: `${bench.id}2/control-plane`, replicas: 1 });
    expect((await bench.get('MachineDeployment', 'c2-md-0')).spec.replicas).toBe(3);
    expect((await bench.get('KubeadmControlPlane', 'c2-control-plane')).spec.replicas).toBe(1);

    const template = { spec: { ...bench.machine('m').spec, clusterName: 'c2' } };
    await bench.plane.put(
      bench.object('MachinePool', 'spot', { spec: { clusterName: 'c2', replicas: 1, template } }),
    );
    await bench.thrice('scaleNodePool', { id: `${bench.id}2/machine-pools/spot`, replicas: 2 });
    expect((await bench.get('MachinePool', 'spot')).spec.replicas).toBe(2);

    await bench.thrice('scaleNodePool', {
      id: `${await provisionerCluster(bench)}/worker-pools/b`,
      replicas: 7,
    });
    expect((await workerPoolsOf(bench)).map(({ quantity }) => quantity)).toEqual([2, 7]);
  },

  async deleteNodePool(bench) {
    await bench.topologyCluster();
    const id = `${bench.id}/deployments/a`;
    expect((await bench.thrice('deleteNodePool', { id }, 'targetId')).targetId).toBe(id);
    expect((await topologyOf(bench)).workers).toEqual({
      machineDeployments: bench.inputs.fromClass.workers.slice(1),
    });
    await bench.thrice('deleteNodePool', { id: `${bench.id}/deployments/b` });
    expect(await topologyOf(bench)).not.toHaveProperty('workers');

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    await bench.thrice('deleteNodePool', { id: `${bench.id}2/deployments/c2-md-0` });
    expect(await bench.get('MachineDeployment', 'c2-md-0')).toBeUndefined();

    await bench.thrice('deleteNodePool', { id: `${await provisionerCluster(bench)}/worker-pools/a` });
    expect(await workerPoolsOf(bench)).toEqual(bench.inputs.provisioner.workerPools.slice(1));
  },

  async upgradeCluster(bench) {
    await bench.topologyCluster();
    await bench.thrice('upgradeCluster', { id: bench.id, version: 'v1.34.1' });
    expect((await topologyOf(bench)).version).toBe('v1.34.1');

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    const { warnings } = await bench.thrice('upgradeCluster', { id: `${bench.id}2`, version: 'v1.34.1' });
    expect(warnings).toEqual([expect.stringMatching(/upgradeNodePool for: c2-md-0\.$/)]);
    expect((await bench.get('KubeadmControlPlane', 'c2-control-plane')).spec.version).toBe('v1.34.1');
    expect((await bench.get('MachineDeployment', 'c2-md-0')).spec.template.spec.version).toBe('v1.33.5');

    await bench.thrice('upgradeCluster', { id: await provisionerCluster(bench), version: 'v1.33.5+rke2r2' });
    expect((await bench.stored(bench.provisioned)).spec.kubernetesVersion).toBe('v1.33.5+rke2r2');
  },

  async upgradeNodePool(bench) {
    await kubeKeyCluster(bench);
    await bench.succeed('upgradeCluster', { id: bench.id, version: 'v1.34.1' });
    await bench.thrice('upgradeNodePool', { id: `${bench.id}/deployments/c-md-0`, version: 'v1.34.1' });
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.template.spec.version).toBe('v1.34.1');
  },

  async pauseCluster(bench) {
    await bench.topologyCluster();
    expect((await bench.thrice('pauseCluster', { id: bench.id }, 'cluster { paused }')).cluster).toEqual({
      paused: true,
    });
    expect((await bench.get('Cluster', 'c')).spec.paused).toBe(true);
  },

  async resumeCluster(bench) {
    await bench.topologyCluster();
    await bench.patch('Cluster', 'c', {
      spec: { paused: true },
      metadata: { annotations: { 'cluster.x-k8s.io/paused': '' } },
    });
    expect((await bench.thrice('resumeCluster', { id: bench.id }, 'cluster { paused }')).cluster).toEqual({
      paused: false,
    });
    const { spec, metadata } = await bench.get('Cluster', 'c');
    expect([spec.paused, Object.keys(metadata.annotations)]).toEqual([false, ['fleetgraph.io/input-digest']]);
  },

  async cordonCluster(bench) {
    await bench.thrice('cordonCluster', { id: await member(bench) });
    expect((await bench.stored(bench.member)).spec.taints).toEqual([CORDON]);
  },

  async uncordonCluster(bench) {
    const id = await member(bench);
    const other = { ...CORDON, effect: 'NoExecute' };
    await bench.plane.patch(bench.member, { spec: { taints: [CORDON, other, CORDON] } });
    await bench.thrice('uncordonCluster', { id });
    expect((await bench.stored(bench.member)).spec.taints).toEqual([other]);
  },

  async deleteCluster(bench) {
    await kubeKeyCluster(bench);
    await bench.patch('Cluster', 'c', { metadata: { finalizers: ['cluster.cluster.x-k8s.io'] } });
    const payload = await bench.thrice(
      'deleteCluster',
      { id: bench.id },
      'targetId resource { deletionRequestedAt }',
    );
    expect(actionsOf(payload)).toEqual(['DELETED Cluster c']);
    expect(payload).toMatchObject({
      targetId: bench.id,
      resource: { deletionRequestedAt: expect.any(String) },
    });
    expect((await bench.get('Cluster', 'c')).metadata.deletionTimestamp).toBeDefined();
    expect((await bench.get('KKCluster', 'c')).metadata.deletionTimestamp).toBeUndefined();

    for (const id of [await member(bench), await provisionerCluster(bench)])
      expect((await bench.thrice('deleteCluster', { id }, 'resource { id }')).resource).toBeNull();
    expect([await bench.stored(bench.member), await bench.stored(bench.provisioned)]).toEqual([
      undefined,
      undefined,
    ]);
  },

  async replaceMachine(bench) {
    await kubeKeyCluster(bench);
    await bench.plane.put(bench.machine('m1'));
    await bench.thrice('replaceMachine', { id: machineId(bench.namespace, 'm1') });
    expect(await bench.get('Machine', 'm1')).toBeUndefined();
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.replicas).toBe(2);
  },

  async removeMachine(bench) {
    await kubeKeyCluster(bench);
    await bench.put(bench.machine('m1'), bench.machine('m2'));
    const payload = await bench.thrice('removeMachine', { id: machineId(bench.namespace, 'm2') });
    expect(actionsOf(payload)).toEqual(['UPDATED Machine m2', 'UPDATED MachineDeployment c-md-0']);
    expect((await bench.get('Machine', 'm2')).metadata.annotations).toEqual({
      'cluster.x-k8s.io/delete-machine': 'yes',
    });
    await bench.plane.remove(bench.machine('m2'));
    expect(actionsOf(await bench.succeed('removeMachine', { id: machineId(bench.namespace, 'm2') }))).toEqual(
      ['UNCHANGED Machine m2'],
    );
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.replicas).toBe(1);
  },

  async createIPPool(bench) {
    const { namespace, ...input } = {
      ...bench.inputs.pool,
      gateway: `${bench.network}.1`,
      excludedRanges: [`${bench.network}.12`],
    };
    const spec = {
      addresses: input.ranges,
      excludedAddresses: input.excludedRanges,
      prefix: 24,
      gateway: input.gateway,
    };
    expect((await bench.thrice('createIPPool', { ...input, namespace }, 'ipPool { total }')).ipPool).toEqual({
      total: '10',
    });
    expect((await bench.get('InClusterIPPool', 'p')).spec).toEqual(spec);
    const { warnings } = await bench.thrice('createIPPool', { ...input, name: namespace });
    expect((await bench.get('GlobalInClusterIPPool', namespace)).spec).toEqual(spec);
    expect(warnings).toEqual([expect.stringContaining(`overlaps InClusterIPPool ${namespace}/p`)]);
  },

  async updateIPPool(bench) {
    const { network: n } = bench;
    await bench.succeed('createIPPool', bench.inputs.pool);
    const change = {
      addRanges: [`${n}.64/28`, `${n}.100-${n}.110`],
      removeRanges: [`${n}.12-${n}.13`, `${n}.110`],
    };
    await bench.thrice('updateIPPool', { id: poolId(bench.namespace, 'p'), ...change });
    expect((await bench.get('InClusterIPPool', 'p')).spec.addresses).toEqual([
      `${n}.10-${n}.11`,
      `${n}.14-${n}.20`,
      `${n}.64/28`,
      `${n}.100-${n}.109`,
    ]);
  },

  async deleteIPPool(bench) {
    await bench.succeed('createIPPool', bench.inputs.pool);
    await bench.thrice('deleteIPPool', { id: poolId(bench.namespace, 'p') });
    expect(await bench.get('InClusterIPPool', 'p')).toBeUndefined();
  },

  async claimIPAddress(bench) {
    const { namespace } = bench;
    await bench.thrice('claimIPAddress', {
      namespace,
      name: 'vip',
      poolId: poolId(namespace, 'p'),
      clusterId: bench.id,
    });
    const { spec, metadata } = await bench.get('IPAddressClaim', 'vip');
    expect(spec).toEqual({ ...bench.claim('vip').spec, clusterName: 'c' });
    expect(metadata.labels).toEqual({ 'cluster.x-k8s.io/cluster-name': 'c' });
  },

  async releaseIPAddress(bench) {
    await bench.plane.put(bench.claim('vip'), bench.address('vip', `${bench.network}.10`));
    await bench.thrice('releaseIPAddress', { id: claimId(bench.namespace, 'vip') });
    expect(await bench.get('IPAddressClaim', 'vip')).toBeUndefined();
    expect(await bench.get('IPAddress', 'vip')).toBeDefined();
  },

  async updateMetadata(bench) {
    await bench.plane.put(bench.machine('m', { labels: { keep: '1', 'a.io/drop': '2' } }));
    const change = {
      setLabels: { 'a.io/new': '' },
      removeLabels: ['a.io/drop', 'absent'],
      setAnnotations: { a: '~/', b: 'x' },
    };
    const { resource } = await bench.thrice(
      'updateMetadata',
      { id: machineId(bench.namespace, 'm'), ...change },
      'resource { labels annotations }',
    );
    expect(resource).toEqual({ labels: { keep: '1', 'a.io/new': '' }, annotations: change.setAnnotations });
    expect((await bench.get('Machine', 'm')).metadata).toMatchObject(resource);
  },

  async applyManifests(bench) {
    const objects = [bench.claim('vip'), bench.object('Secret', 's', { stringData: { token: TOKEN } })];
    const manifests = objects.map((object) => JSON.stringify(object)).join('\n');
    const payload = await bench.thrice('applyManifests', { manifests }, 'resources { id }');
    expect(actionsOf(payload)).toEqual(['CREATED IPAddressClaim vip', 'CREATED Secret s']);
    expect(payload.resources).toEqual([{ id: claimId(bench.namespace, 'vip') }]);
    expect((await bench.get('IPAddressClaim', 'vip')).spec).toEqual(objects[0].spec);
    expect((await bench.get('Secret', 's')).data).toEqual({ token: base64(TOKEN) });
  },
};

/** The names come from the schema, so a new mutation fails here until it has a check. */
export function everyMutation(rig: Rig, names = mutationNames()) {
  test.each(names)(
    '%s stores what it should, previews that in a dry run, and changes nothing when repeated',
    async (name) => {
      expect(CHECKS).toHaveProperty(name);
      await CHECKS[name](await newBench(rig));
    },
  );
}
