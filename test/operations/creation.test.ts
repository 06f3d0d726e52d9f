import { expect, test } from '@jest/globals';
import { serveProcess } from '../support/command.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import type { ProxiedRequest } from '../support/fault-proxy.js';
import { serve } from '../support/gateway.js';
import { type Bench, hosts, isWrite, newBench } from './bench.js';
import { actionsOf, calls } from './calls.js';
import { useRig } from './rig.js';

const PARTS = [
  ['Config', 'c'],
  ['Inventory', 'c'],
  ['KKCluster', 'c'],
  ['KKMachineTemplate', 'c-control-plane'],
  ['KKMachineTemplate', 'c-md-0'],
  ['KubeadmConfigTemplate', 'c-md-0'],
  ['KubeadmControlPlane', 'c-control-plane'],
  ['MachineDeployment', 'c-md-0'],
  ['Cluster', 'c'],
] as const;

const creating = (kind: string, name?: string) => (request: ProxiedRequest) => {
  if (request.method !== 'POST' || !isWrite(request)) return false;
  const body = JSON.parse(request.body);
  return body.kind === kind && (name === undefined || body.metadata.name === name);
};

const partsOf = (bench: Bench) => Promise.all(PARTS.map(([kind, name]) => bench.get(kind, name)));
const present = async (bench: Bench) => (await partsOf(bench)).flatMap((part) => part?.kind ?? []);
const WHOLE = PARTS.map(([kind]) => kind);

describeOnControlPlane('creation', () => {
  const rig = useRig();

  test.each([
    ['is refused', { status: 422 }, PARTS],
    ['lands, and its answer is lost,', { afterForwarding: true }, PARTS.slice(0, -1)],
  ] as const)(
    'whichever write of a creation %s nothing is left, and nothing else is touched',
    async (_, fault, parts) => {
      const bench = await newBench(rig);
      const [neighbour] = await bench.plane.put(bench.object('Inventory', 'neighbour', { spec: {} }));
      for (const [kind, name] of parts) {
        bench.proxy.fail(creating(kind, name), { ...fault, times: 1 });
        const { data, errors } = await bench.send('createKubeKeyCluster', bench.inputs.kubeKey);
        if ('status' in fault)
          expect(data.payload).toMatchObject({ writes: [], userErrors: [{ code: 'INVALID' }] });
        else expect(errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);
        expect(await present(bench)).toEqual([]);
      }
      expect(await bench.stored(neighbour)).toEqual(neighbour);
      for (const { body } of bench.proxy.requests.filter(({ method }) => method === 'DELETE'))
        expect(JSON.parse(body).preconditions.uid).toEqual(expect.any(String));
    },
  );

  test('a creation whose Cluster landed succeeds, though the answer was lost', async () => {
    const bench = await newBench(rig);
    bench.proxy.fail(creating('Cluster'), { afterForwarding: true, times: 1 });
    expect(actionsOf(await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey)).at(-1)).toBe(
      'CREATED Cluster c',
    );
    expect(await present(bench)).toEqual(WHOLE);
  });

  test.each(['Secret', 'Cluster'])('a join that fails at its %s leaves neither object', async (kind) => {
    const bench = await newBench(rig);
    bench.proxy.fail(creating(kind), { status: 500, times: 1 });
    expect((await bench.send('joinKarmadaCluster', bench.inputs.join)).errors).toMatchObject([
      { extensions: { code: 'UNAVAILABLE' } },
    ]);
    const secret = bench.object('Secret', bench.namespace, { metadata: { namespace: 'karmada-cluster' } });
    expect([await bench.stored(secret), await bench.stored(bench.member)]).toEqual([undefined, undefined]);
  });

  test('a join that fails after its Cluster is completed by the same call', async () => {
    const bench = await newBench(rig);
    bench.proxy.fail((request) => isWrite(request) && request.method === 'PATCH', { status: 500, times: 1 });
    expect((await bench.send('joinKarmadaCluster', bench.inputs.join)).errors).toHaveLength(1);
    const payload = await bench.succeed('joinKarmadaCluster', {
      ...bench.inputs.join,
      token: 'a-newer-token',
    });
    expect(payload.writes.map(({ action }) => action)).toEqual(['UNCHANGED', 'UNCHANGED', 'UPDATED']);
    expect(payload.warningDetails).toMatchObject([{ code: 'SECRETS_UNCHANGED' }]);
  });

  test("a join replaces an earlier member as its Secret's owner, and keeps any other owner", async () => {
    const bench = await newBench(rig);
    await bench.succeed('joinKarmadaCluster', bench.inputs.join);
    const secret = bench.object('Secret', bench.namespace, { metadata: { namespace: 'karmada-cluster' } });
    const [member] = (await bench.stored(secret)).metadata.ownerReferences;
    const other = { apiVersion: 'v1', kind: 'ConfigMap', name: 'inventory', uid: '1' };
    await bench.plane.patch(secret, { metadata: { ownerReferences: [{ ...member, uid: '2' }, other] } });
    await bench.succeed('joinKarmadaCluster', bench.inputs.join);
    expect((await bench.stored(secret)).metadata.ownerReferences).toEqual([other, member]);
  });

  test('a failed undo lists what is left, which a later failure leaves alone and a later success adopts', async () => {
    const bench = await newBench(rig);
    const { namespace, proxy, inputs } = bench;
    proxy.fail(creating('Cluster'), { status: 500, times: 2 });
    const mend = proxy.fail(
      ({ method, path }) => method === 'DELETE' && /inventories|kkclusters/.test(path),
      { status: 500 },
    );
    const { errors } = await bench.send('createKubeKeyCluster', inputs.kubeKey);
    expect(errors[0].message).toContain(`are left: Inventory ${namespace}/c, KKCluster ${namespace}/c.`);
    const left = await partsOf(bench);
    expect(await present(bench)).toEqual(['Inventory', 'KKCluster']);

    mend();
    expect((await bench.send('createKubeKeyCluster', inputs.kubeKey)).errors).toHaveLength(1);
    expect(await partsOf(bench)).toEqual(left);
    await bench.succeed('createKubeKeyCluster', inputs.kubeKey);
    expect(await present(bench)).toEqual(WHOLE);
  });

  test('nothing is taken back while it cannot be told whether the Cluster landed', async () => {
    const bench = await newBench(rig);
    const held = bench.proxy.hold(creating('Cluster'));
    const answer = bench.send('createKubeKeyCluster', bench.inputs.kubeKey);
    await held.reached;
    bench.proxy.fail(({ path }) => path.includes(`${bench.namespace}/clusters`), {
      status: 500,
      afterForwarding: true,
    });
    held.release();
    expect((await answer).errors[0].message).toContain(`Cluster ${bench.namespace}/c.`);
    expect(await present(bench)).toEqual(WHOLE);
  });

  test('after a gateway is killed halfway, the same call to another completes the cluster', async () => {
    const bench = await newBench(rig);
    const doomed = await serveProcess(['--kubeconfig', bench.proxy.kubeconfig]);
    const held = bench.proxy.hold(creating('KubeadmConfigTemplate'));
    try {
      const lost = calls(doomed.client)
        .send('createKubeKeyCluster', bench.inputs.kubeKey)
        .catch(() => 'lost');
      await held.reached;
      await doomed.stop('SIGKILL');
      expect(await lost).toBe('lost');
    } finally {
      await doomed.stop('SIGKILL');
    }
    expect(await present(bench)).toEqual(WHOLE.slice(0, 5));
    held.release();
    const { writes } = await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    expect(writes.map(({ action }) => action).slice(0, 5)).toEqual(Array(5).fill('UNCHANGED'));
    expect(await present(bench)).toEqual(WHOLE);
  });

  test('a repeated create is UNCHANGED after controllers have added defaults, labels and owners', async () => {
    const bench = await newBench(rig);
    await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    const ownerReferences = [
      { ...bench.owner('Cluster', 'c'), uid: (await bench.get('Cluster', 'c')).metadata.uid },
    ];
    for (const [kind, name] of PARTS)
      await bench.patch(kind, name, {
        metadata: { labels: { added: 'yes' }, ownerReferences },
        spec: { defaulted: 1 },
      });
    const before = await partsOf(bench);
    const { writes } = await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
    expect(writes.map(({ action }) => action)).toEqual(Array(PARTS.length).fill('UNCHANGED'));
    expect(await partsOf(bench)).toEqual(before);
  });

  test('another input under the name is ALREADY_EXISTS, and a terminating namesake is CONFLICT', async () => {
    const bench = await newBench(rig);
    const { fromClass } = bench.inputs;
    await bench.topologyCluster();
    for (const other of [{ version: 'v1.34.0' }, { variables: { zone: 'south' } }, { labels: { a: 'b' } }])
      expect(await bench.refusals('createClusterFromClass', { ...fromClass, ...other })).toEqual([
        'ALREADY_EXISTS name',
      ]);
    expect(await bench.refusals('createKubeKeyCluster', bench.inputs.kubeKey)).toEqual([
      'ALREADY_EXISTS name',
    ]);
    expect(await present(bench)).toEqual(['Cluster']);

    await bench.patch('Cluster', 'c', { metadata: { finalizers: ['example.com/hold'] } });
    await bench.succeed('deleteCluster', { id: bench.id });
    expect(await bench.refusals('createClusterFromClass', fromClass)).toEqual(['CONFLICT name']);
  });

  test('a topology with an even control plane is warned of', async () => {
    const bench = await newBench(rig);
    await bench.putClass();
    const warnings = (controlPlaneReplicas: number) =>
      bench.warnings('createClusterFromClass', {
        ...bench.inputs.fromClass,
        controlPlaneReplicas,
        dryRun: true,
      });
    expect(await warnings(2)).toEqual([expect.stringMatching(/^WILL_STALL .* even number/)]);
    expect(await warnings(3)).toEqual([]);
  });

  test('a join whose namespace is missing says that its Secret was not dry-run', async () => {
    const bench = await newBench(rig);
    bench.proxy.fail(({ path }) => path.endsWith('/namespaces/karmada-cluster'), { status: 404, times: 1 });
    expect(await bench.warnings('joinKarmadaCluster', { ...bench.inputs.join, dryRun: true })).toContainEqual(
      expect.stringMatching(/^NOT_DRY_RUN Secret karmada-cluster/),
    );
  });

  test("the API server's own warnings are passed on", async () => {
    const bench = await newBench(rig);
    const claim = (finalizer: string) => ({
      manifests: JSON.stringify(bench.claim('vip', { finalizers: [finalizer] })),
      dryRun: true,
    });
    expect(await bench.warnings('applyManifests', claim('unqualified'))).toEqual([
      expect.stringMatching(/^UPSTREAM .*finalizer/),
    ]);
    expect(await bench.warnings('applyManifests', claim('example.com/hold'))).toEqual([]);
  });

  test('a create in a namespace that the gateway does not watch is warned of', async () => {
    const bench = await newBench(rig);
    const narrow = await serve({ kubeconfig: bench.plane.kubeconfig, namespaces: ['default'] });
    try {
      const warnings = (namespace: string) =>
        calls(narrow).warnings('createProvisionerCluster', {
          ...bench.inputs.provisioner,
          namespace,
          dryRun: true,
        });
      expect(await warnings(bench.namespace)).toEqual([
        expect.stringMatching(/^NOT_OBSERVED .* does not watch/),
      ]);
      expect(await warnings('default')).toEqual([]);
    } finally {
      await narrow.stop();
    }
  });

  test('the digest on an object tells nothing of the secrets in its input', async () => {
    const bench = await newBench(rig);
    const digest = async (secret: string, workerReplicas = 0) => {
      const secrets = {
        hosts: hosts(4).map((host) => ({ ...host, password: secret })),
        config: { registry: secret },
      };
      const { writes } = await bench.succeed('createKubeKeyCluster', {
        ...bench.inputs.kubeKey,
        ...secrets,
        workerReplicas,
        dryRun: true,
      });
      return writes.at(-1).manifest.metadata.annotations['fleetgraph.io/input-digest'];
    };
    expect(await digest('one')).toBe(await digest('two'));
    expect(await digest('one')).not.toBe(await digest('one', 1));
  });

  test.each([
    ['replicas', { workerReplicas: 1 }],
    ['configuration', { config: { cni: 'calico' } }],
  ])(
    'of two racing creates that differ in their %s, one wins and its cluster is whole',
    async (_, difference) => {
      const bench = await newBench(rig);
      const first = { ...bench.inputs.kubeKey, config: { cni: 'cilium' } };
      const inputs = [first, { ...first, ...difference }];
      const held = bench.proxy.hold(creating('Config'));
      const racing = Promise.all(inputs.map((input) => bench.call('createKubeKeyCluster', input)));
      await eventually(() => expect(bench.proxy.requests.filter(creating('Config'))).toHaveLength(2));
      held.release();
      const codes = (await racing).map(({ userErrors }) => userErrors[0]?.code ?? 'OK');
      expect(codes.toSorted()).toEqual(['ALREADY_EXISTS', 'OK']);
      const winner = inputs[codes.indexOf('OK')];
      expect(await present(bench)).toEqual(WHOLE);
      expect((await bench.get('Config', 'c')).spec).toEqual(winner.config);
      expect((await bench.get('MachineDeployment', 'c-md-0')).spec.replicas).toBe(winner.workerReplicas);
    },
  );

  test('a create that loses its Cluster to another mutation takes its own parts back', async () => {
    const bench = await newBench(rig);
    const held = bench.proxy.hold(creating('MachineDeployment'));
    const loser = bench.refusals('createKubeKeyCluster', bench.inputs.kubeKey);
    await held.reached;
    await bench.topologyCluster();
    held.release();
    expect(await loser).toEqual(['ALREADY_EXISTS name']);
    expect(await present(bench)).toEqual(['Cluster']);
  });

  test.each(['before', 'after'])(
    'a cluster stays whole when a failed twin call takes its parts back %s the commit',
    async (when) => {
      const bench = await newBench(rig);
      const { proxy, inputs } = bench;
      proxy.fail(creating('MachineDeployment'), { status: 500, times: 1 });
      const undoing = proxy.hold(({ method }) => method === 'DELETE');
      const failing = bench.send('createKubeKeyCluster', inputs.kubeKey);
      await undoing.reached;
      const committing = proxy.hold(creating('Cluster'));
      const twin = bench.succeed('createKubeKeyCluster', inputs.kubeKey);
      await committing.reached;
      const order = [
        [undoing, failing],
        [committing, twin],
      ] as const;
      for (const [hold, answer] of when === 'before' ? order : order.toReversed()) {
        hold.release();
        await answer;
      }
      expect(await present(bench)).toEqual(WHOLE);
    },
  );
});
