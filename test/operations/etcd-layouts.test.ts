import { expect, test } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { serve } from '../support/gateway.js';
import { type Bench, isWrite, newBench } from './bench.js';
import { calls, machineId } from './calls.js';
import { useRig } from './rig.js';

const codesOf = ({ userErrors }) => userErrors.map(({ code }) => code);
const nodeStatus = (name: string, state: string) =>
  state === 'joining'
    ? undefined
    : {
        nodeRef: { name },
        conditions: [{ type: 'NodeHealthy', status: state === 'up' ? 'True' : 'Unknown' }],
      };

/** Rancher's layout. Each pool is "ROLE+ROLE STATE STATE…"; they are named p0, p1, and their machines p0-0, p0-1. */
async function pooled(bench: Bench, ...pools: string[]) {
  const objects = pools.flatMap((pool, position) => {
    const [roles, ...states] = pool.split(' ');
    const name = `p${position}`;
    const labels = {
      ...Object.fromEntries(roles.split('+').map((role) => [`rke.cattle.io/${role}-role`, 'true'])),
      'cluster.x-k8s.io/deployment-name': name,
    };
    const template = { metadata: { labels }, spec: bench.machine(name).spec };
    return [
      bench.object('MachineDeployment', name, {
        spec: { clusterName: 'c', replicas: states.length, selector: { matchLabels: labels }, template },
      }),
      ...states.map((state, index) => ({
        ...bench.machine(`${name}-${index}`, { labels }),
        status: nodeStatus(`${name}-${index}`, state),
      })),
    ];
  });
  await bench.put(bench.object('Cluster', 'c', { spec: { paused: false } }), ...objects);
  return {
    pool: (position: number) => ({ id: `${bench.id}/deployments/p${position}` }),
    machine: (name: string) => ({ id: machineId(bench.namespace, name) }),
  };
}

/** EKS Anywhere's layout: etcd machines e0, e1 and so on, which have no node, and the control plane cp0 to cp2. */
async function dedicated(bench: Bench, readiness: string) {
  await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
  const owner = {
    apiVersion: 'etcdcluster.cluster.x-k8s.io/v1beta1',
    kind: 'EtcdadmCluster',
    name: 'e',
    uid: 'e',
  };
  const metadata = { labels: { 'cluster.x-k8s.io/etcd-cluster': 'e' }, ownerReferences: [owner] };
  await bench.put(
    ...readiness.split(' ').map((status, index) => ({
      ...bench.machine(`e${index}`, metadata),
      status: {
        conditions: [
          { type: 'Ready', status },
          { type: 'NodeHealthy', status: 'False' },
        ],
      },
    })),
    ...['up', 'up', 'off'].map((state, index) => ({
      ...bench.machine(`cp${index}`, { labels: { 'cluster.x-k8s.io/control-plane': '' } }),
      status: nodeStatus(`cp${index}`, state),
    })),
  );
  return (name: string) => ({ id: machineId(bench.namespace, name) });
}

/** The codes of a dry run, which the action must foretell. */
async function outcome(bench: Bench, mutation: string, { id }: { id: string }) {
  const { node } = await bench.gateway.query(
    `{ node(id: "${id}") { ... on Resource { actions { ...A } } ... on NodePool { actions { ...A } } } }
    fragment A on Action { mutation reason }`,
  );
  const codes = codesOf(await bench.call(mutation, { id, dryRun: true }));
  expect(node.actions).toContainEqual({ mutation, reason: codes[0] ?? null });
  return codes;
}

describeOnControlPlane('a control plane or etcd on machines of other owners', () => {
  const rig = useRig();

  test.each([
    [['control-plane up up'], ['IN_USE']],
    [['control-plane up', 'etcd up'], ['IN_USE']],
    [['control-plane up', 'control-plane off', 'etcd up'], ['IN_USE']],
    [['control-plane up up up', 'control-plane up', 'etcd up'], []],
    [['etcd up', 'control-plane up up'], ['IN_USE']],
    [['etcd+worker up', 'control-plane up'], ['IN_USE']],
    [['etcd up up up', 'control-plane+etcd up'], ['IN_USE']],
    [['etcd up', 'control-plane+etcd up up'], []],
    [['control-plane+etcd up', 'etcd up up'], ['IN_USE']],
    [['etcd', 'control-plane+etcd off'], []],
    [['worker up', 'control-plane+etcd up'], []],
  ])('emptying the first of the pools %j gives %j', async (pools, codes) => {
    const bench = await newBench(rig);
    const { pool } = await pooled(bench, ...pools);
    expect(await outcome(bench, 'deleteNodePool', pool(0))).toEqual(codes);
    expect(codesOf(await bench.call('scaleNodePool', { ...pool(0), replicas: 0 }))).toEqual(codes);
    expect(codesOf(await bench.call('deleteNodePool', pool(0)))).toEqual(codes);
    expect((await bench.get('MachineDeployment', 'p0')) === undefined).toBe(codes.length === 0);
  });

  test.each([
    ['up up up', 2, []],
    ['up up up', 1, ['IN_USE']],
    ['up up off', 2, ['IN_USE']],
    ['up off off', 5, []],
    ['up joining joining', 1, []],
  ])('scaling the etcd pool "%s" to %i gives %j', async (states, replicas, codes) => {
    const bench = await newBench(rig);
    const { pool } = await pooled(bench, `control-plane+etcd ${states}`);
    for (const dryRun of [true, false, false])
      expect(codesOf(await bench.call('scaleNodePool', { ...pool(0), replicas, dryRun }))).toEqual(codes);
  });

  test('no call counts on the machines that a pool has shrunk by, until it has chosen which go', async () => {
    const bench = await newBench(rig);
    const { pool, machine } = await pooled(bench, 'control-plane+etcd up up up');
    await bench.succeed('scaleNodePool', { ...pool(0), replicas: 2 });
    expect(await bench.refusals('scaleNodePool', { ...pool(0), replicas: 1 })).toEqual(['IN_USE id']);
    await bench.plane.remove(bench.machine('p0-2'));
    await bench.succeed('updateMetadata', machine('p0-0'));
    await bench.put(bench.machine('bystander'));
    await bench.succeed('removeMachine', machine('p0-1'));
    expect(await bench.refusals('removeMachine', machine('p0-0'))).toEqual(['IN_USE id']);
  });

  test('of two replicas that each empty one of two pools at once, one is refused', async () => {
    const bench = await newBench(rig);
    const { pool } = await pooled(bench, 'control-plane up', 'control-plane up', 'etcd up');
    const other = await serve({ kubeconfig: bench.plane.kubeconfig });
    try {
      const held = bench.proxy.hold(isWrite);
      const late = bench.call('deleteNodePool', pool(0));
      await held.reached;
      bench.proxy.stall({ watchesOnly: true });
      await calls(other).succeed('scaleNodePool', { ...pool(1), replicas: 0 });
      held.release();
      expect(await late).toMatchObject({ writes: [], userErrors: [{ code: 'IN_USE' }] });
    } finally {
      await other.stop();
    }
  });

  test.each([
    ['deleteNodePool', {}],
    ['scaleNodePool', { replicas: 0 }],
  ])('a pool whose %s was refused still carries on', async (mutation, more) => {
    const bench = await newBench(rig);
    const { pool } = await pooled(bench, 'control-plane up', 'control-plane up', 'etcd up');
    bench.proxy.fail((request) => isWrite(request) && request.path.endsWith('/p0'), { status: 403 });
    expect(codesOf(await bench.call(mutation, { ...pool(0), ...more }))).toEqual(['FORBIDDEN']);
    await bench.succeed(mutation, { ...pool(1), ...more });
    expect(await outcome(bench, 'deleteNodePool', pool(0))).toEqual(['IN_USE']);
  });

  test('an empty seat counts where nothing says that etcd has dropped it', async () => {
    const bench = await newBench(rig);
    const { pool, machine } = await pooled(bench, 'etcd up up', 'control-plane up');
    expect(await outcome(bench, 'replaceMachine', machine('p0-0'))).toEqual([]);
    await bench.succeed('scaleNodePool', { ...pool(0), replicas: 3 });
    expect(await outcome(bench, 'replaceMachine', machine('p0-0'))).toEqual(['IN_USE']);
  });

  test.each([
    ['True True True', 1],
    ['True True True True True', 2],
    ['False True True', 1],
    ['True True False', 0],
  ])(
    'of etcd machines with no node that are ready "%s", the first %i can be replaced',
    async (readiness, count) => {
      const bench = await newBench(rig);
      const machine = await dedicated(bench, readiness);
      for (let index = 0; index < count; index++) await bench.succeed('replaceMachine', machine(`e${index}`));
      expect(await outcome(bench, 'replaceMachine', machine(`e${count}`))).toEqual(['IN_USE']);
    },
  );

  test('beside etcd machines, a control plane needs only one healthy machine', async () => {
    const bench = await newBench(rig);
    const machine = await dedicated(bench, 'True True True');
    await bench.succeed('replaceMachine', machine('cp0'));
    expect(await outcome(bench, 'replaceMachine', machine('cp1'))).toEqual(['IN_USE']);
    expect(await outcome(bench, 'replaceMachine', machine('e0'))).toEqual([]);
  });
});
