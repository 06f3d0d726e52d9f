import { expect } from '@jest/globals';
import { describeOnUpstream } from '../../support/control-plane.js';
import { conditions, KARMADA, MARKER, object, PROVISIONER, WHEN } from '../objects.js';
import { useUpstream } from './upstream.js';

const allocatable = { cpu: 8, memory: '16Gi' };
const used = { cpu: '1500m' };
const count = { totalNum: 3, readyNum: 2 };

const KARMADA_STATUSES = {
  'karmada-2021-05': {
    apiEnablements: [{ groupVersion: 'apps/v1', resources: ['deployments'] }],
    nodeSummary: { ...count, allocatable, used },
  },
  'karmada-2021-12': {
    apiEnablements: [{ groupVersion: 'apps/v1', resources: [{ name: 'deployments', kind: 'Deployment' }] }],
    nodeSummary: count,
    resourceSummary: { allocatable, allocated: used },
  },
};

describeOnUpstream('Karmada and k8sprovisioner, on the published CRDs', () => {
  const upstream = useUpstream();

  for (const [folder, status] of Object.entries(KARMADA_STATUSES)) {
    const taint = { key: 'cluster.karmada.io/unschedulable', effect: 'NoSchedule', timeAdded: WHEN };
    const member = object(
      KARMADA,
      'Cluster',
      'member1',
      {
        syncMode: 'Push',
        apiEndpoint: '10.0.0.5:6443',
        provider: 'metal',
        region: 'eu',
        zone: 'eu-1',
        taints: [taint],
        proxyURL: `http://user:${MARKER}@proxy:3128`,
        insecureSkipTLSVerification: true,
        secretRef: { namespace: 'karmada-cluster', name: 'member1' },
      },
      { ...status, ...conditions({ Ready: 'True' }), kubernetesVersion: 'v1.21.1' },
    );

    upstream.test(`a member of ${folder} gives every field`, [folder], [member], async (gateway) => {
      const { clusters } = await gateway.query(`{ clusters { nodes {
        id type ready phase endpoint provider version nodeCount { current ready } nodePools { name } machines { totalCount }
        ... on KarmadaCluster {
          syncMode region zones cordoned taints { key effect timeAdded } proxyURL insecureSkipTLSVerification
          secretRef { kind namespace state } apiEnablements { groupVersion resources } provisionedBy { evidence }
          resources { name allocatable { text value } used { text value } }
        }
      } } }`);
      expect(clusters.nodes).toEqual([
        {
          id: 'default/cluster.karmada.io/Cluster/member1',
          type: 'KARMADA',
          ready: true,
          phase: 'PROVISIONED',
          endpoint: 'https://10.0.0.5:6443',
          provider: 'metal',
          version: 'v1.21.1',
          nodeCount: { current: 3, ready: 2 },
          nodePools: [],
          machines: { totalCount: 0 },
          syncMode: 'PUSH',
          region: 'eu',
          zones: ['eu-1'],
          cordoned: true,
          taints: [taint],
          proxyURL: 'http://proxy:3128',
          insecureSkipTLSVerification: true,
          secretRef: { kind: 'Secret', namespace: 'karmada-cluster', state: 'UNTRACKED' },
          apiEnablements: [{ groupVersion: 'apps/v1', resources: ['deployments'] }],
          provisionedBy: null,
          resources: [
            { name: 'cpu', allocatable: { text: '8', value: 8 }, used: { text: '1500m', value: 1.5 } },
            { name: 'memory', allocatable: { text: '16Gi', value: 2 ** 34 }, used: null },
          ],
        },
      ]);
    });
  }

  const machineSize = { cpuCores: 4, memoryGb: 16, diskGb: 80 };
  const provisioned = object(
    PROVISIONER,
    'Cluster',
    'ml',
    {
      infraRef: 'harvester',
      kubernetesVersion: 'v1.30.4+rke2r1',
      controlPlaneHA: true,
      workerPools: ['gpu', 'gpu', 'gpu~2', 'a/b'].map((name, position) => ({
        name,
        quantity: position + 1,
        ...machineSize,
      })),
    },
    {
      ready: true,
      generatedAccount: {
        serviceAccountName: 'prov-ml',
        secretRef: 'harvesterconfig-ml',
        tokenExpiresAt: WHEN,
      },
    },
  );

  upstream.test(
    'a k8sprovisioner cluster gives every field, and each worker pool an id of its own',
    ['k8sprovisioner'],
    [provisioned],
    async (gateway) => {
      const { clusters } = await gateway.query(`{ clusters { nodes {
      type ready phase version desiredVersion nodeCount { desired current }
      nodePools { id nodeCount { desired } machineSize { cpuCores memoryGb diskGb } cluster { name } }
      ... on ProvisionerCluster {
        controlPlaneHA infraRef generatedAccount { serviceAccountName tokenExpiresAt secretRef { name state } }
      }
    } } }`);
      const nodePools = ['gpu', 'gpu~3', 'gpu~2', 'a%2Fb'].map((name, position) => ({
        id: `default/k8sprovisioner.appstack.io/Cluster/ns/ml/worker-pools/${name}`,
        nodeCount: { desired: position + 1 },
        machineSize,
        cluster: { name: 'ml' },
      }));
      expect(clusters.nodes).toEqual([
        {
          type: 'PROVISIONER',
          ready: true,
          phase: 'PROVISIONED',
          version: null,
          desiredVersion: 'v1.30.4+rke2r1',
          nodeCount: { desired: 10, current: null },
          nodePools,
          controlPlaneHA: true,
          infraRef: 'harvester',
          generatedAccount: {
            serviceAccountName: 'prov-ml',
            tokenExpiresAt: WHEN,
            secretRef: { name: 'harvesterconfig-ml', state: 'UNTRACKED' },
          },
        },
      ]);
      for (const { id, nodeCount } of nodePools) {
        const found = await gateway.query(
          'query ($id: ID!) { node(id: $id) { ... on NodePool { nodeCount { desired } } } }',
          { id },
        );
        expect(found.node).toEqual({ nodeCount });
      }
    },
  );
});
