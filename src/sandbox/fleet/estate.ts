import type { JsonObject } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { memberStatus } from '../controllers/members.js';
import { groupReference, manifest, timestamp } from '../manifests.js';
import { labelled, type Site } from './clusters.js';
import { kubeKeyCluster } from './kubekey.js';
import { topologyCluster, vsphereClass, vsphereCluster } from './vsphere.js';

/** What the fleet's owners applied, and how long ago. The controllers make the rest. */
export interface Batch {
  daysAgo: number;
  objects: KubeObject[];
}

type Row = [
  namespace: string,
  env: Site['env'],
  region: string,
  version: string,
  endpoint: string,
  controlPlanes: number,
  workers: Site['workers'],
];

const SITES = {
  'payments-prod': ['payments', 'production', 'eu-west', 'v1.33.5', '10.20.0.5', 3, { 'md-0': 3 }],
  'payments-staging': ['payments', 'staging', 'eu-west', 'v1.34.1', '10.20.0.6', 1, { 'md-0': 2 }],
  'storefront-eu': [
    'storefront',
    'production',
    'eu-central',
    'v1.33.5',
    '10.40.0.5',
    3,
    { 'md-0': 2, memory: 1 },
  ],
  'storefront-us': ['storefront', 'production', 'us-east', 'v1.32.9', '10.40.0.6', 3, { 'md-0': 2 }],
  analytics: ['data', 'production', 'us-east', 'v1.32.9', '10.40.0.7', 1, { 'md-0': 2, batch: 1 }],
  'edge-lisbon': ['edge', 'production', 'eu-south', 'v1.31.13', '192.168.10.5', 3, { 'md-0': 2 }],
  'edge-osaka': ['edge', 'production', 'ap-northeast', 'v1.32.9', '192.168.20.5', 1, { 'md-0': 2 }],
  'lab-flaky': ['lab', 'test', 'eu-west', 'v1.34.1', '10.40.0.8', 1, { 'md-0': 2 }],
  'lab-crowded': ['lab', 'test', 'eu-west', 'v1.34.1', '10.90.0.5', 1, { 'md-0': 3 }],
} satisfies Record<string, Row>;

function site(name: keyof typeof SITES): Site {
  const [namespace, env, region, version, endpoint, controlPlanes, workers] = SITES[name];
  return { name, namespace, env, region, version, endpoint, controlPlanes, workers };
}

function pool(namespace: string | undefined, name: string, spec: JsonObject): KubeObject {
  return manifest(namespace ? 'InClusterIPPool' : 'GlobalInClusterIPPool', { namespace, name }, spec);
}

function claim(namespace: string, name: string, from: KubeObject, clusterName?: string): KubeObject {
  return manifest('IPAddressClaim', { namespace, name }, { clusterName, poolRef: groupReference(from) });
}

function provisioned(where: Parameters<typeof labelled>[0], version: string, workers: number): KubeObject {
  return manifest('ProvisionerCluster', labelled(where), {
    infraRef: `harvester-${where.region}`,
    kubernetesVersion: `${version}+rke2r1`,
    controlPlaneHA: where.env === 'production',
    workerPools: [{ name: 'general', quantity: workers, cpuCores: 8, memoryGb: 32, diskGb: 120 }],
  });
}

function member(name: string, of: Site, since: Date, spec: JsonObject = {}): KubeObject {
  const { env, region, version, endpoint, controlPlanes, workers } = of;
  const nodes = Object.values(workers).reduce((sum, replicas) => sum + replicas, controlPlanes);
  return manifest(
    'KarmadaCluster',
    { name, labels: { env, region } },
    {
      syncMode: 'Push',
      apiEndpoint: `https://${endpoint}:6443`,
      secretRef: { namespace: 'karmada-cluster', name },
      provider: 'vsphere',
      region,
      ...spec,
    },
    memberStatus(version, nodes, since),
  );
}

export function estate(now: Date): Batch[] {
  const paymentsNodes = pool('payments', 'payments-nodes', {
    addresses: ['10.20.0.10-10.20.0.250'],
    prefix: 24,
    gateway: '10.20.0.1',
  });
  const sharedV4 = pool(undefined, 'shared-v4', {
    addresses: ['10.40.0.0/22'],
    excludedAddresses: ['10.40.0.2-10.40.0.31'],
    prefix: 22,
    gateway: '10.40.0.1',
  });
  const dataV6 = pool('data', 'data-v6', { addresses: ['fd00:40::/64'], prefix: 64, gateway: 'fd00:40::1' });
  // Three addresses, for a cluster of four machines.
  const labSmall = pool('lab', 'lab-small', {
    addresses: ['10.90.0.10-10.90.0.12'],
    prefix: 24,
    gateway: '10.90.0.1',
  });
  const neverCreated = pool('lab', 'lab-retired', {});
  const sharedClass = { namespace: 'platform', name: 'vsphere-shared' };

  const joined = new Date(timestamp(now, -45));
  const cordon = {
    key: 'cluster.karmada.io/unschedulable',
    effect: 'NoSchedule',
    timeAdded: timestamp(now, -1),
  };
  const partner = {
    ...site('storefront-us'),
    region: 'us-west',
    version: 'v1.33.4',
    workers: { default: 5 },
  };
  const members = [
    member('payments-prod', site('payments-prod'), joined),
    // Known to be storefront-eu by its endpoint alone.
    member('shop-europe', site('storefront-eu'), joined),
    // Behind a load balancer, and so known by its name alone.
    member('storefront-us', site('storefront-us'), joined, {
      apiEndpoint: 'https://storefront-us.example.com',
    }),
    member('edge-lisbon', site('edge-lisbon'), joined, { provider: 'kubekey', taints: [cordon] }),
    member('partner-cloud', partner, joined, {
      syncMode: 'Pull',
      provider: 'gcp',
      apiEndpoint: undefined,
      secretRef: undefined,
    }),
  ];

  return [
    {
      daysAgo: 210,
      objects: [
        paymentsNodes,
        sharedV4,
        ...vsphereClass('payments', 'vsphere-standard', paymentsNodes),
        topologyCluster(site('payments-prod'), { name: 'vsphere-standard' }),
        ...kubeKeyCluster(site('edge-lisbon'), '192.168.10'),
      ],
    },
    {
      daysAgo: 120,
      objects: [
        dataV6,
        ...vsphereClass(sharedClass.namespace, sharedClass.name, sharedV4),
        topologyCluster(site('storefront-eu'), sharedClass),
        topologyCluster(site('storefront-us'), sharedClass),
        ...vsphereCluster(site('analytics'), [sharedV4, dataV6]),
        claim('payments', 'payments-prod-ingress', paymentsNodes, 'payments-prod'),
        provisioned(
          { namespace: 'data', name: 'ml-training', env: 'production', region: 'us-east' },
          'v1.33.5',
          6,
        ),
        provisioned({ namespace: 'lab', name: 'lab-scratch', env: 'test', region: 'eu-west' }, 'v1.32.9', 1),
      ],
    },
    {
      daysAgo: 45,
      objects: [
        topologyCluster(site('payments-staging'), { name: 'vsphere-standard' }),
        ...kubeKeyCluster(site('edge-osaka'), '192.168.20'),
        ...vsphereCluster(site('lab-flaky'), [sharedV4]),
        provisioned(
          { namespace: 'storefront', name: 'previews', env: 'staging', region: 'eu-central' },
          'v1.34.1',
          2,
        ),
        ...members,
      ],
    },
    {
      daysAgo: 0.1,
      objects: [
        labSmall,
        ...vsphereCluster(site('lab-crowded'), [labSmall]),
        claim('lab', 'old-ingress', neverCreated),
      ],
    },
  ];
}
