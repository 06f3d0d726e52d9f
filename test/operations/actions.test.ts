import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { openCrdOf } from '../support/crds.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { grant } from './alice.js';
import { type Bench, hosts, newBench, SIZE } from './bench.js';
import {
  calls,
  claimId,
  clusterId,
  machineId,
  memberId,
  mutationNames,
  poolId,
  provisionedId,
} from './calls.js';
import { useRig } from './rig.js';

const HOSTED = { apiGroup: 'controlplane.cluster.x-k8s.io', kind: 'HostedPlane' };
const FOREIGN = { apiGroup: 'planes.example.com', kind: 'ForeignPlane' };

/** The mutations that take each kind of id. To any other, such an id is INVALID. */
const TAKEN_BY = {
  cluster:
    'addKubeKeyHosts addNodePool upgradeCluster updateCluster pauseCluster resumeCluster cordonCluster uncordonCluster fetchKubeconfig deleteCluster updateMetadata',
  kkCluster: 'addKubeKeyHosts updateMetadata',
  nodePool: 'scaleNodePool updateNodePool restartNodePool upgradeNodePool deleteNodePool',
  machine: 'replaceMachine removeMachine updateMetadata',
  ipPool: 'updateIPPool deleteIPPool updateMetadata',
  claim: 'releaseIPAddress updateMetadata',
  other: 'updateMetadata',
};

/** One of every kind of target, by the kind of its id. */
async function targetsIn(bench: Bench): Promise<Record<keyof typeof TAKEN_BY, string[]>> {
  const { namespace, inputs, object, machine } = bench;
  const cluster = (name: string) => clusterId(namespace, name);
  await bench.putClass();
  await bench.succeed('createKubeKeyCluster', inputs.kubeKey);
  await bench.succeed('createClusterFromClass', { ...inputs.fromClass, name: 'topology' });
  await bench.succeed('createProvisionerCluster', inputs.provisioner);
  await bench.succeed('joinKarmadaCluster', inputs.join);
  await bench.succeed('createIPPool', inputs.pool);
  const { spec } = await bench.get('MachineDeployment', 'c-md-0');
  const group = (kind: string, name: string, clusterName: string, metadata = {}) =>
    object(kind, name, { metadata, spec: { ...spec, clusterName } });
  const entry = (name: string) => ({ labels: { 'topology.cluster.x-k8s.io/deployment-name': name } });
  const machineOf = (name: string, clusterName: string, labels: object) => {
    const made = machine(name, { labels });
    return { ...made, spec: { ...made.spec, clusterName }, status: { nodeRef: { name } } };
  };
  const member = { 'cluster.x-k8s.io/control-plane': '' };
  const etcd = { 'rke.cattle.io/etcd-role': 'true', 'cluster.x-k8s.io/deployment-name': 'etcd' };
  const machines = [
    machineOf('etcd-member', 'bare', etcd),
    machine('worker'),
    machine('alone', { labels: {} }),
    machineOf('member', 'c', member),
    machineOf('foreign-member', 'foreign', member),
    machineOf('pooled', 'c', { 'cluster.x-k8s.io/pool-name': 'spot' }),
    machineOf('managed', 'topology', { 'cluster.x-k8s.io/deployment-name': 'topology-a' }),
  ];
  const plane = ({ apiGroup, kind }, content: object) => ({
    apiVersion: `${apiGroup}/v1`,
    kind,
    metadata: { namespace, name: 'p' },
    spec: content,
  });
  await bench.plane.put(plane(HOSTED, {}), plane(FOREIGN, { version: 'v1.33.5', replicas: 3 }));
  await bench.put(
    object('Cluster', 'bare', { spec: {} }),
    object('Cluster', 'hosted', { spec: { controlPlaneRef: { ...HOSTED, name: 'p' } } }),
    object('Cluster', 'foreign', { spec: { controlPlaneRef: { ...FOREIGN, name: 'p' } } }),
    group('MachinePool', 'spot', 'c'),
    object('MachineDeployment', 'etcd', {
      spec: { ...spec, clusterName: 'bare', template: { ...spec.template, metadata: { labels: etcd } } },
    }),
    group('MachineDeployment', 'auto', 'c', { annotations: { 'cluster.x-k8s.io/replicas-managed-by': '' } }),
    group('MachineDeployment', 'topology-a', 'topology', entry('a')),
    group('MachineDeployment', 'topology-gone', 'topology', entry('gone')),
    ...machines,
    bench.claim('vip'),
  );
  const hosted = `{ node(id: "default/${HOSTED.apiGroup}/${HOSTED.kind}/${namespace}/p") { id } }`;
  await eventually(async () => expect((await bench.gateway.query(hosted)).node).not.toBeNull());
  const provisioned = provisionedId(namespace, 'c');
  return {
    cluster: [
      ...['c', 'topology', 'bare', 'hosted', 'foreign'].map(cluster),
      provisioned,
      memberId(namespace),
    ],
    kkCluster: [`default/infrastructure.cluster.x-k8s.io/KKCluster/${namespace}/c`],
    nodePool: [
      ...['c', 'topology', 'hosted', 'foreign'].map((name) => `${cluster(name)}/control-plane`),
      ...['deployments/c-md-0', 'deployments/auto', 'machine-pools/spot'].map(
        (path) => `${cluster('c')}/${path}`,
      ),
      ...['a', 'b', 'gone'].map((name) => `${cluster('topology')}/deployments/${name}`),
      `${cluster('bare')}/deployments/etcd`,
      `${provisioned}/worker-pools/a`,
    ],
    machine: machines.map(({ metadata }) => machineId(namespace, metadata.name)),
    ipPool: [poolId(namespace, 'p')],
    claim: [claimId(namespace, 'vip')],
    other: [`default/cluster.x-k8s.io/MachineDeployment/${namespace}/c-md-0`],
  };
}

function inputOf(mutation: string, id: string) {
  const size = id.includes('k8sprovisioner') ? { machineSize: SIZE } : { class: 'small' };
  if (mutation === 'addNodePool') return { clusterId: id, name: 'new', ...size };
  const more = {
    addKubeKeyHosts: { hosts: hosts(1, 9) },
    upgradeCluster: { version: 'v1.34.1+rke2r1' },
    upgradeNodePool: { version: 'v1.33.5' },
    scaleNodePool: { replicas: 5 },
    updateCluster: { setVariables: { zone: 'south' } },
    restartNodePool: { before: '2026-03-01T09:30:00Z' },
  };
  return { id, ...more[mutation] };
}

const ACTIONS = `query ($id: ID!) { node(id: $id) { ... on Resource { actions { ...A } } ... on NodePool { actions { ...A } } } }
  fragment A on Action { mutation allowed reason }`;
const READ = { apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch'] };
const may = (verb: string, ...resources: string[]) => [READ, { apiGroups: ['*'], resources, verbs: [verb] }];

describeOnControlPlane('actions', () => {
  const rig = useRig();

  let bench: Bench;
  let targets: Awaited<ReturnType<typeof targetsIn>>;
  let gateway: TestGateway;

  beforeAll(async () => {
    await installCrds(
      new ObjectClient(rig.plane.client),
      [HOSTED, FOREIGN].map(({ apiGroup, kind }) =>
        openCrdOf({ apiVersion: `${apiGroup}/v1`, kind, metadata: { namespace: 'any', name: 'p' } }),
      ),
    );
    bench = await newBench(rig);
    targets = await targetsIn(bench);
  });
  afterAll(() => gateway?.stop());

  const CREATES = ({ inputs, namespace, claim }: Bench) => ({
    createKubeKeyCluster: { ...inputs.kubeKey, name: 'new' },
    createClusterFromClass: { ...inputs.fromClass, name: 'new' },
    createProvisionerCluster: { ...inputs.provisioner, name: 'new' },
    joinKarmadaCluster: { ...inputs.join, name: 'new' },
    createIPPool: { ...inputs.pool, name: 'new' },
    claimIPAddress: { namespace, name: 'new', poolId: poolId(namespace, 'p') },
    claimIPAddresses: { namespace, names: ['new'], poolId: poolId(namespace, 'p') },
    applyManifests: { manifests: JSON.stringify(claim('new')) },
  });

  test('every mutation is among those that the next test tries', () => {
    const tried = [...Object.values(TAKEN_BY).join(' ').split(' '), ...Object.keys(CREATES(bench))];
    expect(new Set(tried)).toEqual(new Set(mutationNames()));
  });

  test.each([
    ['an administrator', undefined],
    ['a reader', [READ]],
    ['one who may patch anything', may('patch', '*')],
    ['one who may delete anything', may('delete', '*')],
    ['one who may create anything', may('create', '*')],
    ['one who may patch clusters and machines', may('patch', 'clusters', 'machines')],
    ['one who may patch pools', may('patch', 'machinedeployments', 'kubeadmcontrolplanes', 'machines')],
    ['one who sees and changes only pools', [{ ...READ, resources: ['machinedeployments'], verbs: ['*'] }]],
  ])(
    'for %s, a mutation is offered exactly when its dry run is neither FORBIDDEN nor UNSUPPORTED',
    async (_, rules) => {
      // A new gateway has no decisions left from the last caller's rights.
      await gateway?.stop();
      gateway = await serve({ auth: 'token', allowKubeconfig: true, kubeconfig: bench.plane.kubeconfig });
      const admin = gateway.as(bench.plane.adminToken);
      const caller = rules ? await grant(bench, rules, gateway) : { ...calls(admin), query: admin.query };
      const dryRun = async (mutation: string, input: object) =>
        (await caller.call(mutation, { ...input, dryRun: true })).userErrors[0]?.code;
      const isRefused = (code: string) => code === 'FORBIDDEN' || code === 'UNSUPPORTED';
      const disagreements = [];
      let tried = 0;

      for (const [kind, ids] of Object.entries(targets)) {
        for (const id of ids) {
          const { node } = await caller.query(ACTIONS, { id });
          for (const mutation of node ? TAKEN_BY[kind].split(' ') : []) {
            const action = node.actions.find((offered) => offered.mutation === mutation);
            const code = await dryRun(mutation, inputOf(mutation, id));
            // An action that the object's state rules out for now gives the very code that the call does.
            const isBlocked = action && !action.allowed && !isRefused(action.reason);
            const agrees = isBlocked
              ? action.reason === code
              : (action?.allowed ?? false) === !isRefused(code);
            if (!agrees) disagreements.push({ id, mutation, action, code });
            tried++;
          }
        }
      }
      for (const [mutation, input] of Object.entries(CREATES(bench))) {
        const { canCreate } = await caller.query(
          `{ canCreate(mutation: "${mutation}", namespace: "${bench.namespace}") }`,
        );
        const code = await dryRun(mutation, input);
        if (canCreate === isRefused(code)) disagreements.push({ mutation, canCreate, code });
      }
      expect(disagreements).toEqual([]);
      expect(tried).toBeGreaterThan(10);
    },
  );
});
