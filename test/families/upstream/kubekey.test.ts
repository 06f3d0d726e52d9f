import { describe, expect } from '@jest/globals';
import { describeOnUpstream } from '../../support/control-plane.js';
import { CAPI1, inCluster, INFRA1, KUBEKEY, MARKER, named, object, ownedBy, typedRef } from '../objects.js';
import { useUpstream } from './upstream.js';

const QUERY = `{
  kkClusters { nodes {
    name ready reportedPhase failure { reason message } distribution nodeSelectorMode
    controlPlaneEndpoint loadBalancerHost clusterGroupName controlPlaneGroupName workerGroupName yaml
    configRef { ...Target } inventoryRef { ...Target } pipelineRef { ...Target }
    cluster { name provider infrastructure { __typename } }
    hosts { name address groups machine { name } }
    kkMachines { name ready reportedPhase roles host { name } machine { name } kkCluster { name } yaml }
    pipelines { name kind playbook phase tasks { total succeeded failed ignored } yaml }
  } }
  machines(filter: { address: "10.0.0.11" }) { nodes { name } }
}
fragment Target on Reference { kind name state resource { ready yaml } }`;

const kkCluster = (spec, status, metadata?) => object(INFRA1, 'KKCluster', 'site', spec, status, metadata);
const kkMachine = (spec, status) =>
  object(INFRA1, 'KKMachine', 'kk-0', { roles: ['control-plane'], ...spec }, status);
const cluster = object(CAPI1, 'Cluster', 'edge', { infrastructureRef: typedRef(kkCluster({}, {})) });
const machine = object(CAPI1, 'Machine', 'edge-0', {
  clusterName: 'edge',
  bootstrap: {},
  infrastructureRef: typedRef(kkMachine({}, {})),
});

const endpoint = {
  controlPlaneEndpoint: { host: '10.0.0.5', port: 6443 },
  controlPlaneLoadBalancer: { host: '10.0.0.5' },
};
const project = { addr: `https://git:${MARKER}@example.com/playbooks`, token: MARKER };
const config = object(KUBEKEY, 'Config', 'settings', { registry: { password: MARKER } });
const counts = { total: 9, success: 7, failed: 1, ignored: 1 };
const tasks = { total: 9, succeeded: 7, failed: 1, ignored: 1 };

const inventory = (name, status?) =>
  object(
    KUBEKEY,
    'Inventory',
    name,
    {
      hosts: {
        node1: { connector: { host: '10.0.0.11', password: MARKER }, anything: MARKER },
        node2: { internal_ipv4: '10.0.0.12' },
      },
      groups: {
        k8s_cluster: { hosts: [], groups: ['kube_control_plane', 'kube_worker'] },
        kube_control_plane: { hosts: ['node1'], vars: { token: MARKER } },
        kube_worker: { hosts: ['node2'] },
      },
      vars: { connector: { private_key_content: MARKER } },
    },
    status,
  );

const HOSTS = [
  {
    name: 'node1',
    address: '10.0.0.11',
    groups: ['k8s_cluster', 'kube_control_plane'],
    machine: { name: 'kk-0' },
  },
  { name: 'node2', address: '10.0.0.12', groups: ['k8s_cluster', 'kube_worker'], machine: null },
];

/** Whatever its shape, it is joined to Cluster API's objects and shows no credential. */
const answers = (expected) => async (gateway) => {
  const answer = await gateway.request(QUERY);
  expect(Object.keys(answer)).toEqual(['data']);
  const [found] = answer.data.kkClusters.nodes;
  expect(found).toMatchObject(expected);
  expect(found).toMatchObject({
    cluster: { name: 'edge', provider: 'kubekey', infrastructure: { __typename: 'KKCluster' } },
    kkMachines: [
      {
        roles: ['control-plane'],
        host: { name: 'node1' },
        machine: { name: 'edge-0' },
        kkCluster: { name: 'site' },
      },
    ],
  });
  expect(answer.data.machines.nodes).toEqual(named('edge-0'));
  expect(JSON.stringify([answer, gateway.log])).not.toContain(MARKER);
};

describeOnUpstream('KubeKey, on the published CRDs', () => {
  const upstream = useUpstream();

  describe('KubeKey', () => {
    upstream.installed(
      ['clusters', 'machines'].map((plural) => `capi-v1.10.10/cluster.x-k8s.io_${plural}.yaml`),
    );

    upstream.test(
      'a KKCluster with a pipelineRef gives its references, group names, phase and failure',
      ['capkk-pr2409'],
      [
        cluster,
        machine,
        config,
        inventory('hosts'),
        kkCluster(
          {
            ...endpoint,
            distribution: 'kubernetes',
            nodeSelectorMode: 'Sequence',
            workerGroupName: 'pool',
            inventoryRef: { name: 'hosts' },
            configRef: typedRef(config),
            pipelineRef: { name: 'create' },
          },
          { ready: false, phase: 'Failed', failureReason: 'CreateError', failureMessage: 'no route' },
        ),
        kkMachine({ providerID: 'node1' }, { ready: true, phase: 'Running' }),
        object(
          KUBEKEY,
          'Pipeline',
          'create',
          { playbook: 'create.yaml', project },
          {
            phase: 'Succeed',
            taskResult: counts,
            reason: MARKER,
            failedDetail: [{ task: 'join', hosts: [{ host: 'node1', stdout: MARKER, stdErr: MARKER }] }],
          },
        ),
      ],
      answers({
        ready: false,
        reportedPhase: 'Failed',
        failure: { reason: 'CreateError', message: 'no route' },
        distribution: 'kubernetes',
        nodeSelectorMode: 'Sequence',
        controlPlaneEndpoint: 'https://10.0.0.5:6443',
        loadBalancerHost: '10.0.0.5',
        clusterGroupName: 'k8s_cluster',
        controlPlaneGroupName: 'kube_control_plane',
        workerGroupName: 'pool',
        configRef: { kind: 'Config', name: 'settings', state: 'RESOLVED' },
        inventoryRef: { kind: 'Inventory', name: 'hosts', state: 'RESOLVED' },
        pipelineRef: { kind: 'Pipeline', name: 'create', state: 'RESOLVED' },
        hosts: HOSTS,
        kkMachines: [{ ready: true, reportedPhase: 'Running' }],
        pipelines: [{ name: 'create', playbook: 'create.yaml', phase: 'SUCCEEDED', tasks }],
      }),
    );

    const templated = kkCluster(
      {
        ...endpoint,
        inventoryRef: { name: 'hosts' },
        pipelineTemplate: { project, configRef: typedRef(config) },
      },
      { ready: true, phase: 'Succeed' },
      { annotations: { 'capkk.kubekey.kubesphere.io/control-plane-group-name': 'masters' } },
    );
    upstream.test(
      'a KKCluster with a pipelineTemplate names groups in annotations and owns its Pipelines',
      ['capkk-pr2419'],
      [
        cluster,
        machine,
        config,
        templated,
        inventory('hosts', { hostMachineMapping: { node1: { machine: 'kk-0' } } }),
        kkMachine({}, undefined),
        object(
          KUBEKEY,
          'Pipeline',
          'setup',
          { playbook: 'setup.yaml' },
          { phase: 'Running' },
          ownedBy(templated),
        ),
        object(KUBEKEY, 'Pipeline', 'unrelated', { playbook: 'other.yaml' }),
      ],
      answers({
        ready: true,
        reportedPhase: 'Succeed',
        failure: null,
        controlPlaneGroupName: 'masters',
        workerGroupName: 'kube_worker',
        configRef: { state: 'RESOLVED' },
        pipelineRef: null,
        hosts: HOSTS,
        kkMachines: [{ ready: null }],
        pipelines: [{ name: 'setup', phase: 'RUNNING', tasks: null }],
      }),
    );

    upstream.test(
      'a KKCluster with inline hosts finds the Inventory that was made for it, and Playbooks',
      ['capkk-main'],
      [
        cluster,
        machine,
        inventory('edge', { phase: 'Failed' }),
        kkCluster(
          {
            inventory: [
              {
                name: 'node1',
                connector: { host: '10.0.0.11', password: MARKER, privateKey: MARKER },
                vars: { x: MARKER },
              },
              { name: 'node2', connector: { host: '10.0.0.12' } },
            ],
          },
          { failureReason: 'unknown' },
          ownedBy(cluster),
        ),
        kkMachine(
          { providerID: 'kk://edge/node1', config: { spec: { password: MARKER } } },
          { failureReason: 'add node failed' },
        ),
        object(
          KUBEKEY,
          'Playbook',
          'add-node',
          { playbook: 'add_node.yaml', project, config: { spec: { password: MARKER } } },
          { phase: 'Succeeded', statistics: counts, result: { out: MARKER }, failureMessage: MARKER },
          inCluster('edge'),
        ),
      ],
      answers({
        ready: false,
        reportedPhase: null,
        controlPlaneEndpoint: null,
        controlPlaneGroupName: 'kube_control_plane',
        inventoryRef: { name: 'edge', state: 'RESOLVED', resource: { ready: false } },
        hosts: HOSTS,
        kkMachines: [{ ready: false }],
        pipelines: [{ kind: 'Playbook', phase: 'SUCCEEDED', tasks }],
      }),
    );

    const auth = { user: 'root', password: MARKER, privateKey: MARKER };
    upstream.test(
      'a KKCluster of v3 lists its nodes, and a machine finds its host by its KKInstance',
      ['capkk-v3.1.12'],
      [
        cluster,
        machine,
        kkCluster(
          {
            ...endpoint,
            nodes: {
              auth,
              instances: [{ name: 'node1', address: '10.0.0.11', roles: ['control-plane'], auth }],
            },
          },
          { ready: true },
        ),
        kkMachine({ instanceID: 'instance-0' }, { instanceState: 'bootstrapping' }),
        object(INFRA1, 'KKInstance', 'instance-0', { name: 'node1', address: '10.0.0.11', auth }),
      ],
      answers({
        ready: true,
        loadBalancerHost: '10.0.0.5',
        clusterGroupName: null,
        inventoryRef: null,
        hosts: [{ ...HOSTS[0], groups: ['control-plane'] }],
        kkMachines: [{ ready: false, reportedPhase: 'bootstrapping' }],
        pipelines: [],
      }),
    );
  });
});
