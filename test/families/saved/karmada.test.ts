import { describe, expect, test } from '@jest/globals';
import { ask, CAPI2, conditions, KARMADA, object } from '../objects.js';

const member = (name, apiEndpoint?) => object(KARMADA, 'Cluster', name, { apiEndpoint });
const cluster = (namespace, name, host, port = 6443) =>
  object(CAPI2, 'Cluster', name, { controlPlaneEndpoint: { host, port } }, undefined, { namespace });

describe('Karmada, from saved objects', () => {
  test('a member of the aggregated API gives its zones, capacity and counts', async () => {
    const today = object(
      KARMADA,
      'Cluster',
      'member1',
      {
        id: '9a1f',
        syncMode: 'Pull',
        zones: ['a', 'b'],
        impersonatorSecretRef: { namespace: 'karmada-cluster', name: 'member1-impersonator' },
        resourceModels: [{ grade: 0, ranges: [{ name: 'cpu', min: '0', max: '9223372036854775807' }] }],
        taints: [{ key: 'cluster.karmada.io/unreachable', effect: 'NoSchedule' }],
      },
      {
        ...conditions({ Ready: 'Unknown', CompleteAPIEnablements: 'True' }),
        kubernetesVersion: 'v1.33.1',
        nodeSummary: { totalNum: 2 },
        apiEnablements: [{ groupVersion: 'v1', resources: [{ name: 'pods', kind: 'Pod' }] }],
        resourceSummary: {
          allocatable: { 'ephemeral-storage': '1.5e12', pods: '220' },
          allocated: { pods: '17' },
          allocatableModelings: [{ grade: 0, count: 2 }],
        },
      },
    );
    const { clusters } = await ask(
      [today],
      `{ clusters { nodes {
      ready version endpoint nodeCount { current ready }
      ... on KarmadaCluster { syncMode zones cordoned apiEnablements { resources } resources { name allocatable { value } used { value } } manifest }
    } } }`,
    );
    expect(clusters.nodes).toEqual([
      {
        ready: null,
        version: 'v1.33.1',
        endpoint: null,
        nodeCount: { current: 2, ready: 0 },
        syncMode: 'PULL',
        zones: ['a', 'b'],
        cordoned: false,
        apiEnablements: [{ resources: ['pods'] }],
        resources: [
          { name: 'ephemeral-storage', allocatable: { value: 1.5e12 }, used: null },
          { name: 'pods', allocatable: { value: 220 }, used: { value: 17 } },
        ],
        manifest: today,
      },
    ]);
  });

  const clusters = [
    cluster('a', 'prod', 'API.example.com', 443),
    cluster('b', 'prod', 'fd00:0:0::5'),
    cluster('a', 'edge', '10.0.0.5'),
    cluster('a', 'twin-1', '10.0.0.9'),
    cluster('b', 'twin-2', '10.0.0.9'),
  ];

  test.each([
    ['any', 'https://api.example.com/', 'a/prod by ENDPOINT'],
    ['any', 'https://[fd00::5]:6443', 'b/prod by ENDPOINT'],
    ['any', '10.0.0.5:6443', 'a/edge by ENDPOINT'],
    ['edge', 'api.example.com', 'a/prod by ENDPOINT'],
    ['edge', 'https://balancer.example.com', 'a/edge by NAME'],
    ['edge', undefined, 'a/edge by NAME'],
    ['twin-2', 'https://10.0.0.9:6443', 'b/twin-2 by NAME'],
    ['prod', 'https://balancer.example.com', 'nothing'],
    ['any', 'https://10.0.0.9:6443', 'nothing'],
    ['edge', 'https://10.0.0.9:6443', 'nothing'],
    ['any', 'https://10.0.0.5:8443', 'nothing'],
  ])('the member %s at %s is matched to %s, from either side', async (name, endpoint, expected) => {
    const data = await ask(
      [...clusters, member(name, endpoint)],
      `
      { clusters { nodes { ... on KarmadaCluster { provisionedBy { ...Match } } ... on CapiCluster { karmadaMemberships { ...Match } } } } }
      fragment Match on ClusterMatch { evidence cluster { namespace name } }`,
    );
    const said = (field) =>
      data.clusters.nodes
        .flatMap((node) => node[field] ?? [])
        .map(({ evidence, cluster }) => `${cluster.namespace}/${cluster.name} by ${evidence}`)
        .join() || 'nothing';
    expect([said('provisionedBy'), said('karmadaMemberships')]).toEqual([expected, expected]);
  });
});
