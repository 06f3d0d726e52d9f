import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve } from '../support/gateway.js';
import { hosts, isWrite, newBench, PASSWORD, SIZE } from './bench.js';
import { calls, clusterId, machineId, memberId, poolId, provisionedId } from './calls.js';
import { useRig } from './rig.js';

type Case = [mutation: string, change: object, ...expected: string[]];

describeOnControlPlane('refusals', () => {
  const rig = useRig();

  async function check(bench, base: Record<string, object>, cases: Case[]) {
    bench.proxy.reset();
    for (const [mutation, change, ...expected] of cases) {
      const found = await bench.refusals(mutation, { ...base[mutation], ...change });
      expect({ mutation, change, found }).toEqual({ mutation, change, found: expected });
    }
    expect(bench.proxy.requests.filter(isWrite)).toEqual([]);
  }

  test('a create with a bad input is refused at the field at fault, and writes nothing', async () => {
    const bench = await newBench(rig);
    const { inputs, namespace, network } = bench;
    await bench.putClass();
    const withHost = (host: object) => ({ hosts: [...hosts(5), { ...hosts(1, 6)[0], ...host }] });
    const base = {
      createKubeKeyCluster: inputs.kubeKey,
      createClusterFromClass: inputs.fromClass,
      createProvisionerCluster: inputs.provisioner,
      joinKarmadaCluster: inputs.join,
      createIPPool: inputs.pool,
      claimIPAddress: { namespace, name: 'vip', poolId: poolId(namespace, 'p') },
    };
    const [worker] = inputs.fromClass.workers;
    const [pool] = inputs.provisioner.workerPools;
    await check(bench, base, [
      ...Object.keys(base).flatMap((mutation): Case[] => [
        [mutation, { name: '..' }, 'INVALID name'],
        [mutation, { labels: { 'a b': 'c' } }, 'INVALID labels'],
      ]),
      ['createKubeKeyCluster', { name: 'x'.repeat(50) }, 'INVALID name'],
      ['createKubeKeyCluster', { namespace: 'a/b' }, 'INVALID namespace'],
      ['createKubeKeyCluster', { namespace: 'absent' }, 'NOT_FOUND namespace'],
      ['createKubeKeyCluster', { source: 'absent' }, 'INVALID source'],
      ['createKubeKeyCluster', { hosts: hosts(4) }, 'INVALID hosts'],
      ['createKubeKeyCluster', withHost({ name: 'node-1' }), 'INVALID hosts.5.name'],
      ['createKubeKeyCluster', withHost({ address: '10.1.0.1' }), 'INVALID hosts.5.address'],
      ['createKubeKeyCluster', withHost({ address: '10.1.0.256' }), 'INVALID hosts.5.address'],
      [
        'createKubeKeyCluster',
        { hosts: [...hosts(3), { name: 'x', address: 'fd00::1' }, { name: 'y', address: 'FD00:0::1' }] },
        'INVALID hosts.4.address',
      ],
      [
        'createKubeKeyCluster',
        { controlPlaneReplicas: 2, version: 'latest' },
        'INVALID version',
        'INVALID controlPlaneReplicas',
      ],
      ['createKubeKeyCluster', { workerReplicas: -1 }, 'INVALID workerReplicas'],
      [
        'createKubeKeyCluster',
        { endpoint: { host: 'a b', port: 0 } },
        'INVALID endpoint.host',
        'INVALID endpoint.port',
      ],
      ['createKubeKeyCluster', { podCidr: '10.0.0.0/16', serviceCidr: '10.0.5.0/24' }, 'INVALID serviceCidr'],
      ['createKubeKeyCluster', { podCidr: '10.0.0.0/8' }, 'INVALID podCidr'],
      ['createKubeKeyCluster', { config: [] }, 'INVALID config'],
      ['createKubeKeyCluster', { sshSecretName: 'key' }, 'UNSUPPORTED sshSecretName'],
      ['createClusterFromClass', { className: 'absent' }, 'NOT_FOUND className'],
      [
        'createClusterFromClass',
        { workers: [worker, { name: 'x', class: 'huge' }] },
        'INVALID workers.1.class',
      ],
      ['createClusterFromClass', { workers: [worker, worker] }, 'INVALID workers.1.name'],
      ['createClusterFromClass', { variables: null }, 'INVALID variables.zone'],
      ['createClusterFromClass', { variables: 'zone' }, 'INVALID variables'],
      ['createClusterFromClass', { variables: { zone: 'west' } }, 'INVALID variables.zone'],
      ['createClusterFromClass', { variables: { zone: 'north', cni: 1 } }, 'INVALID variables.cni'],
      ['createClusterFromClass', { variables: { zone: 'north', unknown: 1 } }, 'INVALID variables.unknown'],
      ['createClusterFromClass', { podCidr: '10.0.0.1' }, 'INVALID podCidr'],
      [
        'createProvisionerCluster',
        { workerPools: [pool, { ...pool, diskGb: 0 }] },
        'INVALID workerPools.1.name',
        'INVALID workerPools.1.diskGb',
      ],
      ['joinKarmadaCluster', { name: 'x'.repeat(49) }, 'INVALID name'],
      ['joinKarmadaCluster', { endpoint: null, token: null }, 'INVALID endpoint', 'INVALID token'],
      [
        'joinKarmadaCluster',
        { endpoint: 'https://u:p@host', proxyURL: 'ftp://host' },
        'INVALID endpoint',
        'INVALID proxyURL',
      ],
      ['joinKarmadaCluster', { syncMode: 'PULL' }, 'INVALID token', 'INVALID caBundle'],
      ['createIPPool', { ranges: [] }, 'INVALID ranges'],
      ['createIPPool', { ranges: [`${network}.1`, '010.0.0.1'] }, 'INVALID ranges.1'],
      ['createIPPool', { ranges: [`${network}.1`, 'fd00::1'] }, 'INVALID ranges.1'],
      ['createIPPool', { ranges: [`${network}.1`, '172.16.0.1'] }, 'INVALID ranges.1'],
      ['createIPPool', { prefix: 33 }, 'INVALID prefix'],
      [
        'createIPPool',
        { gateway: 'router', excludedRanges: ['x'] },
        'INVALID excludedRanges.0',
        'INVALID gateway',
      ],
      ['claimIPAddress', { poolId: bench.id }, 'INVALID poolId'],
      ['claimIPAddress', { poolId: poolId('elsewhere', 'p') }, 'INVALID poolId'],
      ['claimIPAddress', { clusterId: clusterId('elsewhere', 'c') }, 'INVALID clusterId'],
      ['claimIPAddress', { waitSeconds: 301 }, 'INVALID waitSeconds'],
    ]);
  });

  test('a change that is wrong, or that the family does not have, is refused and writes nothing', async () => {
    const bench = await newBench(rig);
    const { id, namespace, inputs, network } = bench;
    await bench.topologyCluster();
    await bench.succeed('createKubeKeyCluster', { ...inputs.kubeKey, name: 'c2' });
    await bench.succeed('createProvisionerCluster', inputs.provisioner);
    await bench.succeed('createIPPool', inputs.pool);
    const [kubeKey, member, provisioned] = [`${id}2`, memberId('any'), provisionedId(namespace, 'c')];
    const base = {
      scaleNodePool: { replicas: 2 },
      upgradeCluster: { version: 'v1.34.0' },
      upgradeNodePool: { version: 'v1.34.0' },
      addNodePool: { clusterId: id, name: 'new' },
      addKubeKeyHosts: { id: kubeKey, hosts: hosts(1, 9) },
      updateIPPool: { id: poolId(namespace, 'p') },
      updateMetadata: { id },
    };
    const malformed = [
      '',
      'x',
      clusterId(namespace, '..'),
      clusterId('%2e%2e', 'c'),
      clusterId(namespace, 'a%2Fb'),
      clusterId(namespace, 'c?x'),
      'default/cluster.x-k8s.io/Cluster/c',
      'default//Secret/a/b',
      id.replace('default', 'absent'),
      machineId(namespace, 'm'),
    ];
    await check(bench, base, [
      ...malformed.map((bad): Case => ['deleteCluster', { id: bad }, 'INVALID id']),
      ...[id, `${id}/deployments`, `${id}/deployments/..`].map((bad): Case => [
        'deleteNodePool',
        { id: bad },
        'INVALID id',
      ]),
      ...[id, kubeKey, provisioned].flatMap((cluster) =>
        ['v1.33.4', 'v1.32.9', 'v1.35.0', 'v2.0.0', 'v1.34'].map((version): Case => [
          'upgradeCluster',
          { id: cluster, version },
          'INVALID version',
        ]),
      ),
      ...['v1.33.4', 'v1.34.0'].map((version): Case => [
        'upgradeNodePool',
        { id: `${kubeKey}/deployments/c2-md-0`, version },
        'INVALID version',
      ]),
      ['upgradeCluster', { id: provisioned, version: 'v1.33.5+rke2r0' }, 'INVALID version'],
      ['upgradeCluster', { id: member }, 'UNSUPPORTED id'],
      ['upgradeCluster', { id: `${id}3` }, 'NOT_FOUND id'],
      ['upgradeNodePool', { id: `${id}/deployments/a` }, 'UNSUPPORTED id'],
      ['upgradeNodePool', { id: `${provisioned}/worker-pools/a` }, 'UNSUPPORTED id'],
      ['pauseCluster', { id: `${id}3` }, 'NOT_FOUND id'],
      ['pauseCluster', { id: member }, 'UNSUPPORTED id'],
      ['resumeCluster', { id: provisioned }, 'UNSUPPORTED id'],
      ['cordonCluster', { id }, 'UNSUPPORTED id'],
      ['uncordonCluster', { id: provisioned }, 'UNSUPPORTED id'],
      ['scaleNodePool', { id: `${id}/deployments/absent` }, 'NOT_FOUND id'],
      ['scaleNodePool', { id: `${id}/deployments/c2-md-0` }, 'NOT_FOUND id'],
      ['scaleNodePool', { id: `${id}/deployments/a`, replicas: -1 }, 'INVALID replicas'],
      ['scaleNodePool', { id: `${id}/control-plane` }, 'INVALID replicas'],
      ['scaleNodePool', { id: `${kubeKey}/control-plane`, replicas: 0 }, 'INVALID replicas'],
      ['deleteNodePool', { id: `${id}/control-plane` }, 'UNSUPPORTED id'],
      ['addNodePool', {}, 'INVALID class'],
      ['addNodePool', { class: 'huge' }, 'INVALID class'],
      ['addNodePool', { class: 'small', name: 'a' }, 'ALREADY_EXISTS name'],
      ['addNodePool', { class: 'small', machineSize: SIZE }, 'UNSUPPORTED machineSize'],
      ['addNodePool', { clusterId: kubeKey }, 'UNSUPPORTED clusterId'],
      ['addNodePool', { clusterId: member }, 'UNSUPPORTED clusterId'],
      ['addNodePool', { clusterId: provisioned, class: 'small' }, 'UNSUPPORTED class', 'INVALID machineSize'],
      ['addKubeKeyHosts', { id }, 'UNSUPPORTED id'],
      [
        'addKubeKeyHosts',
        { hosts: [{ name: 'node-1', address: '10.9.9.9' }] },
        'ALREADY_EXISTS hosts.0.name',
      ],
      [
        'addKubeKeyHosts',
        { hosts: [{ name: 'new', address: '10.1.0.1' }] },
        'ALREADY_EXISTS hosts.0.address',
      ],
      ['addKubeKeyHosts', { expectedResourceVersion: '1' }, 'CONFLICT expectedResourceVersion'],
      ['updateIPPool', { addRanges: [`${network}.30`, '172.16.0.1'] }, 'INVALID addRanges.1'],
      ['updateIPPool', { removeRanges: ['x'] }, 'INVALID removeRanges.0'],
      ['updateIPPool', { removeRanges: [`${network}.0/24`] }, 'INVALID removeRanges'],
      ['updateMetadata', { setLabels: { a: 'b' }, removeLabels: ['a'] }, 'INVALID removeLabels.0'],
      ['updateMetadata', { setAnnotations: { 'fleetgraph.io/input-digest': 'x' } }, 'INVALID setAnnotations'],
      ['updateMetadata', { setAnnotations: { big: 'x'.repeat(300_000) } }, 'INVALID setAnnotations'],
    ]);
  });

  test("an admission policy's refusal is a user error at its input, without the password that it quotes", async () => {
    const bench = await newBench(rig);
    const metadata = { name: bench.namespace };
    const apiVersion = 'admissionregistration.k8s.io/v1';
    const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': bench.namespace } };
    const resourceRules = [
      { apiGroups: ['*'], apiVersions: ['*'], operations: ['CREATE'], resources: ['inventories'] },
    ];
    const messageExpression = `'spec.hosts has the weak password ' + string(object.spec.hosts['node-1'].connector.password)`;
    const validations = [{ expression: 'false', reason: 'Forbidden', messageExpression }];
    await bench.plane.put(
      {
        apiVersion,
        kind: 'ValidatingAdmissionPolicy',
        metadata,
        spec: { matchConstraints: { namespaceSelector, resourceRules }, validations },
      },
      {
        apiVersion,
        kind: 'ValidatingAdmissionPolicyBinding',
        metadata,
        spec: { policyName: metadata.name, validationActions: ['Deny'] },
      },
    );
    const refused = {
      code: 'INVALID',
      field: ['input', 'hosts'],
      message: expect.stringMatching(/weak password \[REDACTED\]$/),
    };
    await eventually(async () =>
      expect(
        (await bench.call('createKubeKeyCluster', { ...bench.inputs.kubeKey, dryRun: true })).userErrors,
      ).toEqual([refused]),
    );
    expect(await bench.refusals('createKubeKeyCluster', bench.inputs.kubeKey)).toEqual(['INVALID hosts']);
    expect(bench.proxy.requests.filter(isWrite)).toEqual([]);
  });

  test("a webhook's causes are user errors at their inputs, without the stored secrets that they quote", async () => {
    const bench = await newBench(rig);
    const deny = (field: string, message: string) => {
      const status = {
        kind: 'Status',
        reason: 'Invalid',
        message: 'admission webhook "x" denied the request: no',
        details: { causes: [{ field, message }] },
      };
      bench.proxy.fail(({ query }) => query.dryRun === 'All', {
        status: 422,
        body: JSON.stringify(status),
        times: 1,
      });
    };
    deny('spec.workerPools[1].cpuCores', 'too many');
    expect(await bench.refusals('createProvisionerCluster', bench.inputs.provisioner)).toEqual([
      'INVALID workerPools.1.cpuCores',
    ]);

    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    deny('spec.hosts', `Invalid value: ${JSON.stringify(PASSWORD)}: expired`);
    const { userErrors } = await bench.call('addKubeKeyHosts', {
      id: bench.id,
      hosts: [{ name: 'new', address: '10.9.9.9' }],
    });
    expect(userErrors).toEqual([
      {
        code: 'INVALID',
        field: ['input', 'hosts'],
        message: 'spec.hosts: Invalid value: "[REDACTED]": expired',
      },
    ]);
  });

  test('an API server that cannot be reached is an UNAVAILABLE error', async () => {
    const bench = await newBench(rig);
    bench.proxy.fail(({ path }) => path.endsWith('reviews'), {});
    const { data, errors } = await bench.send('createIPPool', bench.inputs.pool);
    expect([data.payload, errors[0].extensions.code]).toEqual([null, 'UNAVAILABLE']);
  });

  test('files are read-only, and a kind that several sources serve needs its source named', async () => {
    const bench = await newBench(rig);
    const { kubeconfig } = bench.plane;
    const sources = [
      { name: 'default', objects: [bench.machine('m')] },
      { name: 'east', kubeconfig },
      { name: 'west', kubeconfig },
    ];
    const gateway = await serve({ sources });
    try {
      const { refusals, succeed } = calls(gateway);
      const id = machineId(bench.namespace, 'm');
      expect(await refusals('replaceMachine', { id })).toEqual(['UNSUPPORTED']);
      expect(await refusals('createIPPool', { ...bench.inputs.pool, source: 'default' })).toEqual([
        'UNSUPPORTED',
      ]);
      expect(await refusals('createIPPool', bench.inputs.pool)).toEqual(['INVALID source']);
      expect(
        (await succeed('createIPPool', { ...bench.inputs.pool, source: 'west' }, 'ipPool { source }')).ipPool,
      ).toEqual({ source: 'west' });
      const query = `query ($id: ID!) { machine(id: $id) { actions { reason } } canCreate(mutation: "createIPPool", source: "default") }`;
      expect(await gateway.query(query, { id })).toEqual({
        machine: { actions: Array(3).fill({ reason: 'UNSUPPORTED' }) },
        canCreate: false,
      });
    } finally {
      await gateway.stop();
    }
  });
});
