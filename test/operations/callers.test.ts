import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { KINDS } from '../../src/sandbox/kinds.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { grant } from './alice.js';
import { type Bench, hosts, isWrite, newBench, PASSWORD, TOKEN } from './bench.js';
import { actionsOf, calls, claimId, machineId, memberId, mutationNames, poolId } from './calls.js';
import { base64 } from './checks.js';
import { kubeconfigs } from './kubeconfig.js';
import { useRig } from './rig.js';

const EVERYTHING = { apiGroups: ['*'], resources: ['*'] };
const READ = ['get', 'list', 'watch'];

/** With `auth: 'token'`, on a gateway whose own kubeconfig has an administrator's client certificate. */
describeOnControlPlane('mutations by callers with their own tokens', () => {
  const rig = useRig();

  let gateway: TestGateway;
  beforeAll(async () => {
    gateway = await serve({
      auth: 'token',
      allowKubeconfig: true,
      kubeconfig: rig.plane.writeKubeconfig({ clientCertificate: true }),
    });
  });
  afterAll(() => gateway?.stop());

  const alice = (bench: Bench, rules: object[], through = gateway) => grant(bench, rules, through);

  describe('fetchKubeconfig', () => kubeconfigs(rig));

  test("every write carries the caller's token, and leaves one audit line with no input in it", async () => {
    const bench = await newBench(rig);
    const proxied = await serve({ auth: 'token', kubeconfig: bench.proxy.kubeconfig });
    try {
      const caller = await alice(bench, [{ ...EVERYTHING, verbs: ['*'] }], proxied);
      const { namespace } = bench;
      await caller.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
      await caller.succeed('updateMetadata', { id: bench.id, setLabels: { a: 'a-label-value' } });
      await caller.call('upgradeCluster', { id: bench.id, version: 'v1.20.0', dryRun: true });
      await caller.succeed('deleteCluster', { id: bench.id });
      const writers = bench.proxy.requests.filter(isWrite).map(({ authorization }) => authorization);
      expect(writers).toEqual(Array(11).fill(`Bearer ${caller.token}`));

      const lines = proxied.log.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'mutation');
      const common = {
        level: 'info',
        msg: 'mutation',
        time: expect.any(String),
        requestId: expect.any(String),
        source: 'default',
        user: 'alice',
      };
      const written = (action: string) => ({ action, kind: 'Cluster', namespace, name: 'c' });
      expect(lines).toEqual([
        {
          ...common,
          mutation: 'createKubeKeyCluster',
          dryRun: false,
          writes: expect.arrayContaining([written('CREATED')]),
          outcome: ['OK'],
        },
        {
          ...common,
          mutation: 'updateMetadata',
          dryRun: false,
          writes: [{ ...written('UPDATED'), fields: ['metadata.labels.a'] }],
          outcome: ['OK'],
        },
        { ...common, mutation: 'upgradeCluster', dryRun: true, writes: [], outcome: ['INVALID'] },
        {
          ...common,
          mutation: 'deleteCluster',
          dryRun: false,
          writes: [written('DELETED')],
          outcome: ['OK'],
        },
      ]);
    } finally {
      await proxied.stop();
    }
  });

  test('the audit line names the pool and the fields that changed, and none of their values', async () => {
    const bench = await newBench(rig);
    const { id, object } = bench;
    const audited = async (name: string, input: object) => {
      await bench.call(name, input);
      const { pool, writes } = JSON.parse(
        bench.gateway.log.findLast((line) => line.includes('"msg":"mutation"')),
      );
      return [pool, ...writes.flatMap(({ fields = [] }) => fields)];
    };
    await bench.topologyCluster();
    const workers = 'spec.topology.workers.machineDeployments';
    const pool = (name: string) => `${id}/deployments/${name}`;
    expect(await audited('scaleNodePool', { id: pool('b'), replicas: 7 })).toEqual([
      pool('b'),
      `${workers}[name=b].replicas`,
    ]);
    expect(await audited('scaleNodePool', { id: pool('b'), replicas: 7 })).toEqual([pool('b')]);
    expect(await audited('scaleNodePool', { id: pool('b'), replicas: -1 })).toEqual([pool('b')]);
    expect(await audited('addNodePool', { clusterId: id, name: 'gpu', class: 'small' })).toEqual([
      pool('gpu'),
      `${workers}[name=gpu]`,
    ]);
    expect(await audited('deleteNodePool', { id: pool('a') })).toEqual([pool('a'), `${workers}[name=a]`]);

    const secret = (stringData: object) => ({
      manifests: JSON.stringify(object('Secret', 's', { stringData })),
    });
    await bench.succeed('applyManifests', secret({ a: 'first' }));
    expect(await audited('applyManifests', secret({ a: TOKEN, [TOKEN]: 'x' }))).toEqual([undefined, 'data']);
    expect(bench.gateway.log.join('')).not.toContain(TOKEN);
  });

  const everyInput = ({ id, namespace, inputs, claim }: Bench) => {
    const pool = { id: `${id}/deployments/c-md-0` };
    const [machine, member] = [{ id: machineId(namespace, 'm') }, { id: memberId(namespace) }];
    const ipPool = poolId(namespace, 'p');
    return {
      createKubeKeyCluster: inputs.kubeKey,
      createClusterFromClass: inputs.fromClass,
      createProvisionerCluster: inputs.provisioner,
      joinKarmadaCluster: inputs.join,
      addKubeKeyHosts: { id, hosts: hosts(1, 9) },
      upgradeCluster: { id, version: 'v1.34.0' },
      updateCluster: { id, setVariables: { zone: 'south' } },
      pauseCluster: { id },
      resumeCluster: { id },
      cordonCluster: member,
      uncordonCluster: member,
      deleteCluster: { id },
      fetchKubeconfig: { id },
      addNodePool: { clusterId: id, name: 'new', class: 'small' },
      scaleNodePool: { ...pool, replicas: 1 },
      updateNodePool: { ...pool, setLabels: { a: 'b' } },
      restartNodePool: { ...pool, before: '2026-03-01T09:30:00Z' },
      upgradeNodePool: { ...pool, version: 'v1.33.5' },
      deleteNodePool: pool,
      replaceMachine: machine,
      removeMachine: machine,
      createIPPool: inputs.pool,
      updateIPPool: { id: ipPool },
      deleteIPPool: { id: ipPool },
      claimIPAddress: { namespace, name: 'vip', poolId: ipPool },
      claimIPAddresses: { namespace, names: ['vip', 'other'], poolId: ipPool },
      releaseIPAddress: { id: claimId(namespace, 'vip') },
      updateMetadata: { id, setLabels: { a: 'b' } },
      applyManifests: { manifests: JSON.stringify(claim('vip')) },
    };
  };

  async function fill(bench: Bench) {
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    await bench.succeed('joinKarmadaCluster', bench.inputs.join);
    await bench.succeed('createIPPool', bench.inputs.pool);
    await bench.put(bench.machine('m'), bench.claim('vip'));
  }

  async function answersTo(caller, bench: Bench) {
    const inputs = everyInput(bench);
    const answers = await Promise.all(mutationNames().map((name) => caller.call(name, inputs[name])));
    expect(answers).toMatchObject(answers.map(() => ({ writes: [], userErrors: [{ code: 'FORBIDDEN' }] })));
    return answers;
  }

  test("a read-only caller is refused every mutation, whatever the gateway's own rights", async () => {
    const bench = await newBench(rig);
    await fill(bench);
    const before = await bench.get('Cluster', 'c');
    // A read of Secrets is all that fetchKubeconfig needs.
    const apiGroups = Object.values(KINDS).map(({ group }) => group);
    await answersTo(await alice(bench, [{ ...EVERYTHING, apiGroups, verbs: READ }]), bench);
    expect(await bench.get('Cluster', 'c')).toEqual(before);
  });

  test('a caller without rights gets the same answers whether or not the objects exist', async () => {
    const bench = await newBench(rig);
    const caller = await alice(bench, []);
    const absent = await answersTo(caller, bench);
    await fill(bench);
    expect(await answersTo(caller, bench)).toEqual(absent);
  });

  test('a caller who lacks one of the rights that a create needs writes nothing', async () => {
    const bench = await newBench(rig);
    const apiGroups = [
      'cluster.x-k8s.io',
      'infrastructure.cluster.x-k8s.io',
      'kubekey.kubesphere.io',
      'bootstrap.cluster.x-k8s.io',
    ];
    const caller = await alice(bench, [{ apiGroups, resources: ['*'], verbs: ['*'] }]);
    expect(await caller.refusals('createKubeKeyCluster', bench.inputs.kubeKey)).toEqual(['FORBIDDEN']);
    expect(await bench.get('Config', 'c')).toBeUndefined();
    const query = `query ($namespace: String) {
      kubeKey: canCreate(mutation: "createKubeKeyCluster", namespace: $namespace)
      fromClass: canCreate(mutation: "createClusterFromClass", namespace: $namespace)
      elsewhere: canCreate(mutation: "createClusterFromClass", namespace: "default")
      join: canCreate(mutation: "joinKarmadaCluster")
    }`;
    const variables = { namespace: bench.namespace };
    expect(await caller.query(query, variables)).toEqual({
      kubeKey: false,
      fromClass: true,
      elsewhere: false,
      join: false,
    });
    expect(await bench.gateway.query(query, variables)).toEqual({
      kubeKey: true,
      fromClass: true,
      elsewhere: true,
      join: true,
    });
    expect((await bench.gateway.request('{ canCreate(mutation: "deleteCluster") }')).errors).toMatchObject([
      { extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  });

  test('a caller who may create but not get sees null, and can still repeat the call', async () => {
    const bench = await newBench(rig);
    const caller = await alice(bench, [{ ...EVERYTHING, verbs: ['create'] }]);
    for (const action of ['CREATED', 'UNCHANGED']) {
      const payload = await caller.succeed('createIPPool', bench.inputs.pool, 'ipPool { id }');
      expect([actionsOf(payload), payload.ipPool]).toEqual([[`${action} InClusterIPPool p`], null]);
    }
  });

  test('a caller who may create but not get cannot tell a right guess at a stored secret from a wrong one', async () => {
    const bench = await newBench(rig);
    const { kubeKey, fromClass } = bench.inputs;
    await bench.putClass();
    const caller = await alice(bench, [{ ...EVERYTHING, verbs: ['create'] }]);
    const guesses: [string, (secret: string) => object][] = [
      [
        'createKubeKeyCluster',
        (password) => ({ ...kubeKey, hosts: hosts(6).map((host) => ({ ...host, password })) }),
      ],
      ['createKubeKeyCluster', (password) => ({ ...kubeKey, name: 'c2', config: { password } })],
      [
        'createClusterFromClass',
        (token) => ({ ...fromClass, name: 'c3', variables: { zone: 'north', registry: { token } } }),
      ],
    ];
    for (const [name, inputWith] of guesses) {
      const first = await caller.warnings(name, inputWith('right'));
      expect(first).toEqual(
        name === 'createClusterFromClass'
          ? [expect.stringMatching(/^OTHER .* may not read ClusterClass/)]
          : [],
      );
      for (const dryRun of [true, false]) {
        const right = await caller.succeed(name, { ...inputWith('right'), dryRun });
        expect(await caller.call(name, { ...inputWith('wrong'), dryRun })).toEqual(right);
        expect(right.warningDetails).toContainEqual({
          code: 'SECRETS_UNCHANGED',
          message: expect.stringContaining('not compared'),
        });
      }
    }
    await caller.succeed('createProvisionerCluster', bench.inputs.provisioner);
    expect(await caller.warnings('createProvisionerCluster', bench.inputs.provisioner)).toEqual([]);
  });

  test('a caller who may patch but not get is told of removed fields, and not whether a value was the stored one', async () => {
    const bench = await newBench(rig);
    const caller = await alice(bench, [{ ...EVERYTHING, verbs: ['create', 'patch'] }]);
    const secret = (data: object) => ({ manifests: JSON.stringify(bench.object('Secret', 's', { data })) });
    const [right, wrong] = [base64('right'), base64('wrong')];
    expect(await caller.warnings('applyManifests', secret({ a: right, b: right }))).toEqual([]);
    for (const dryRun of [true, false]) {
      expect(await caller.warnings('applyManifests', { ...secret({ a: right }), dryRun })).toEqual([
        expect.stringMatching(/^FIELDS_REMOVED .*: "data.b"\.$/),
      ]);
    }
    const guess = (a: string) => caller.succeed('applyManifests', { ...secret({ a }), dryRun: true });
    expect(await guess(right)).toEqual(await guess(wrong));
  });

  test('a caller with rights to MachineDeployments alone can scale one', async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    const caller = await alice(bench, [
      { apiGroups: ['*'], resources: ['machinedeployments'], verbs: ['get', 'patch'] },
    ]);
    const payload = await caller.succeed(
      'scaleNodePool',
      { id: `${bench.id}/deployments/c-md-0`, replicas: 1 },
      'cluster { id } nodePool { name }',
    );
    expect(payload).toMatchObject({ cluster: null, nodePool: { name: 'c-md-0' } });
    expect((await bench.get('MachineDeployment', 'c-md-0')).spec.replicas).toBe(1);
  });

  test('deleting a pool tells that its cluster is paused only to a caller who may see the cluster', async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    await bench.succeed('pauseCluster', { id: bench.id });
    const caller = await alice(bench, [
      { apiGroups: ['*'], resources: ['machinedeployments'], verbs: ['*'] },
    ]);
    const input = { id: `${bench.id}/deployments/c-md-0`, dryRun: true };
    expect((await bench.succeed('deleteNodePool', input)).warnings).toEqual([
      expect.stringMatching('paused'),
    ]);
    expect((await caller.succeed('deleteNodePool', input)).warnings).toEqual([]);
  });

  test('a caller who cannot see a machine cannot release its address, and is not told its name', async () => {
    const bench = await newBench(rig);
    const id = claimId(bench.namespace, 'vip');
    await bench.plane.put(
      bench.machine('hidden-machine'),
      bench.object('KKMachine', 'link', {
        metadata: { ownerReferences: [bench.owner('Machine', 'hidden-machine')] },
        spec: {},
      }),
      bench.claim('vip', { ownerReferences: [bench.owner('KKMachine', 'link')] }),
    );
    const caller = await alice(bench, [
      { apiGroups: ['ipam.cluster.x-k8s.io'], resources: ['*'], verbs: ['*'] },
    ]);
    const query =
      'query ($id: ID!) { ipAddressClaim(id: $id) { machine { id } actions { mutation reason } } }';
    const actions = (reason: string | null) => [
      { mutation: 'releaseIPAddress', reason },
      { mutation: 'updateMetadata', reason: null },
    ];
    const shown = (reason: string | null) =>
      eventually(async () =>
        expect((await caller.query(query, { id })).ipAddressClaim).toEqual({
          machine: null,
          actions: actions(reason),
        }),
      );
    await shown('IN_USE');
    const payload = await caller.call('releaseIPAddress', { id });
    expect(payload).toMatchObject({ writes: [], userErrors: [{ code: 'IN_USE' }] });
    expect(JSON.stringify(payload)).not.toContain('hidden-machine');

    await bench.plane.remove(bench.machine('hidden-machine'));
    await shown(null);
    expect(actionsOf(await caller.succeed('releaseIPAddress', { id }))).toEqual([
      'DELETED IPAddressClaim vip',
    ]);
  });

  test('actions lists what applies to each object, and agrees with what the mutations then answer', async () => {
    const bench = await newBench(rig);
    await fill(bench);
    await bench.plane.put(bench.object('Secret', 'c-kubeconfig', { data: { value: base64(TOKEN) } }));
    const caller = await alice(bench, [
      { ...EVERYTHING, verbs: READ },
      { apiGroups: ['*'], resources: ['machinedeployments', 'inventories', 'machines'], verbs: ['patch'] },
      { apiGroups: ['*'], resources: ['clusters', 'inclusterippools'], verbs: ['delete'] },
    ]);
    const inputs = everyInput(bench);
    const query =
      'query ($id: ID!) { node(id: $id) { ... on Resource { actions { ...A } } ... on NodePool { actions { ...A } } } } fragment A on Action { mutation allowed reason }';
    const expected = {
      [bench.id]:
        '+addKubeKeyHosts -upgradeCluster +fetchKubeconfig -pauseCluster -resumeCluster +deleteCluster -updateMetadata',
      [inputs.scaleNodePool.id]:
        '+scaleNodePool +updateNodePool +restartNodePool +upgradeNodePool -deleteNodePool',
      [inputs.removeMachine.id]: '-replaceMachine +removeMachine +updateMetadata',
      [inputs.deleteIPPool.id]: '-updateIPPool +deleteIPPool -updateMetadata',
    };
    for (const [id, summary] of Object.entries(expected)) {
      const { actions } = await eventually(
        async () => (await caller.query(query, { id })).node ?? Promise.reject(new Error(id)),
      );
      expect(actions.map(({ mutation, allowed }) => (allowed ? '+' : '-') + mutation).join(' ')).toBe(
        summary,
      );
      for (const { mutation, reason } of actions) {
        const { userErrors } = await caller.call(mutation, { ...inputs[mutation], id, dryRun: true });
        expect([mutation, userErrors[0]?.code ?? null]).toEqual([mutation, reason]);
      }
    }
  });

  test('passwords and tokens given as input are in no answer and no line of the log', async () => {
    const bench = await newBench(rig);
    const admin = calls(gateway.as(bench.plane.adminToken));
    const { inputs, id } = bench;
    await bench.putClass();
    const secret = (stringData: unknown) => ({
      manifests: JSON.stringify(bench.object('Secret', 's', { stringData })),
    });
    const sent: [string, object][] = [
      ['createKubeKeyCluster', { ...inputs.kubeKey, config: { registry: { password: PASSWORD } } }],
      ['addKubeKeyHosts', { id, hosts: hosts(1, 9) }],
      [
        'createClusterFromClass',
        { ...inputs.fromClass, name: 'c2', variables: { zone: 'north', registry: { token: TOKEN } } },
      ],
      ['joinKarmadaCluster', { ...inputs.join, proxyURL: `http://user:${TOKEN}@proxy.example.com` }],
      ['applyManifests', secret({ token: TOKEN })],
      ['applyManifests', secret({ other: 'value' })],
    ];
    const answers = [];
    for (const [name, input] of sent) {
      const selection = name === 'applyManifests' ? '' : 'cluster { manifest yaml }';
      for (const dryRun of [true, false, false])
        answers.push(await admin.succeed(name, { ...input, dryRun }, selection));
    }
    answers.push(
      await admin.call('applyManifests', secret({ token: [TOKEN] })),
      await admin.call('applyManifests', { manifests: `token: "${TOKEN}` }),
    );
    const everything = JSON.stringify(answers) + gateway.log.join('');
    for (const hidden of ['hunter2', TOKEN, Buffer.from(TOKEN).toString('base64')])
      expect(everything).not.toContain(hidden);
  });
});
