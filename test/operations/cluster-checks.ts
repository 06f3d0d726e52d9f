import { expect } from '@jest/globals';
import { CA, hosts, PASSWORD, TOKEN } from './bench.js';
import { actionsOf } from './calls.js';
import { type Checks, base64, kubeKeyCluster, member, provisionerCluster, topologyOf } from './checks.js';

const CORDON = { key: 'cluster.karmada.io/unschedulable', effect: 'NoSchedule' };

export const CLUSTER_CHECKS: Checks = {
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
    const { spec } = await bench.get(payload.writes[0].kind, 'c');
    const stored = JSON.stringify(spec.nodes?.instances ?? spec);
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
  },

  async upgradeCluster(bench) {
    await bench.topologyCluster();
    await bench.thrice('upgradeCluster', { id: bench.id, version: 'v1.34.1' });
    expect((await topologyOf(bench)).version).toBe('v1.34.1');

    await bench.succeed('createKubeKeyCluster', { ...bench.inputs.kubeKey, name: 'c2' });
    const { warnings } = await bench.thrice('upgradeCluster', { id: `${bench.id}2`, version: 'v1.34.1' });
    expect(warnings).toContainEqual(expect.stringMatching(/upgradeNodePool for: c2-md-0\.$/));
    expect((await bench.get('KubeadmControlPlane', 'c2-control-plane')).spec.version).toBe('v1.34.1');
    expect((await bench.get('MachineDeployment', 'c2-md-0')).spec.template.spec.version).toBe('v1.33.5');

    await bench.thrice('upgradeCluster', { id: await provisionerCluster(bench), version: 'v1.33.5+rke2r2' });
    expect((await bench.stored(bench.provisioned)).spec.kubernetesVersion).toBe('v1.33.5+rke2r2');
  },

  async updateCluster(bench) {
    await bench.topologyCluster();
    const { id } = bench;
    const before = await topologyOf(bench);
    const registry = { name: 'registry', value: { host: 'mirror', port: 5000 } };
    await bench.thrice('updateCluster', {
      id,
      setVariables: { zone: 'south', cni: 'calico', registry: registry.value },
    });
    await bench.thrice('updateCluster', { id, removeVariables: ['cni', 'never-set'] });
    const variables = [{ name: 'zone', value: 'south' }, registry];
    expect(await topologyOf(bench)).toEqual({ ...before, variables });

    const fields = { setVariables: { 'registry.port': 443 }, removeVariables: ['registry.host'] };
    await bench.thrice('updateCluster', { id, ...fields });
    await bench.thrice('updateNodePool', {
      id: `${id}/deployments/a`,
      setVariables: { 'registry.tls': true },
    });
    const topology = await topologyOf(bench);
    expect([topology.variables[1].value, topology.workers.machineDeployments[0].variables.overrides]).toEqual(
      [{ port: 443 }, [{ name: 'registry', value: { port: 443, tls: true } }]],
    );

    await bench.putClass({}, 'next');
    const { cluster } = await bench.thrice(
      'updateCluster',
      { id, className: 'next' },
      'cluster { ... on CapiCluster { clusterClassRef { name } } }',
    );
    expect(cluster.clusterClassRef).toEqual({ name: 'next' });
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
};
