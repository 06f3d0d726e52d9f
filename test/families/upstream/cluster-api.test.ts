import { expect } from '@jest/globals';
import { describeOnUpstream } from '../../support/control-plane.js';
import {
  CAPI1,
  CAPI2,
  conditions,
  groupRef,
  INFRA1,
  INFRA2,
  MARKER,
  named,
  object,
  ownedBy,
  typedRef,
} from '../objects.js';
import { useUpstream } from './upstream.js';

const RELEASES = [
  ['capi-v1.10.10', 'capv-v1.13.1', CAPI1, INFRA1],
  ['capi-v1.14.0', 'capv-v1.16.1', CAPI2, INFRA2],
];

function estate(capi, infra) {
  const old = capi === CAPI1;
  const ref = old ? typedRef : groupRef;
  const template = { apiVersion: infra, kind: 'VSphereClusterTemplate', name: 'template' };
  const templated = old ? { ref: template } : { templateRef: template };
  const workerTemplates = { bootstrap: templated, infrastructure: templated };
  const clusterClass = object(
    capi,
    'ClusterClass',
    'standard',
    {
      controlPlane: templated,
      infrastructure: templated,
      workers: {
        machinePools: [{ class: 'spot', ...(old ? { template: workerTemplates } : workerTemplates) }],
      },
      variables: [
        {
          name: 'sshPassword',
          required: true,
          schema: { openAPIV3Schema: { type: 'string', default: MARKER } },
        },
      ],
    },
    undefined,
    { namespace: 'platform' },
  );

  const site = object(
    infra,
    'VSphereCluster',
    'site',
    { server: 'vcenter.example.com' },
    old ? { ready: true } : { initialization: { provisioned: true } },
  );
  const classRef = old
    ? { class: 'standard', classNamespace: 'platform' }
    : { classRef: { name: 'standard', namespace: 'platform' } };
  const cluster = object(
    capi,
    'Cluster',
    'prod',
    {
      infrastructureRef: ref(site),
      topology: {
        ...classRef,
        version: 'v1.31.2',
        controlPlane: { replicas: 3 },
        workers: { machinePools: [{ class: 'spot', name: 'batch', replicas: 2 }] },
        variables: [{ name: 'sshPassword', value: MARKER }],
      },
    },
    { phase: 'Provisioned', ...conditions(old ? { Ready: 'True' } : { Available: 'True' }) },
  );

  const vmSpec = {
    template: 'ubuntu',
    network: { devices: [{ networkName: 'nodes' }] },
    customVMXKeys: { a: MARKER },
  };
  const vm = object(infra, 'VSphereMachine', 'vm', vmSpec);
  const spec = {
    clusterName: 'prod',
    version: 'v1.31.2',
    bootstrap: { dataSecretName: 'data' },
    infrastructureRef: ref(vm),
  };
  const pool = object(
    capi,
    'MachinePool',
    'prod-batch-x7k2p',
    { clusterName: 'prod', replicas: 2, template: { spec } },
    { replicas: 1, readyReplicas: 1 },
    { labels: { 'topology.cluster.x-k8s.io/pool-name': 'batch' } },
  );
  const machine = object(
    capi,
    'Machine',
    'worker',
    spec,
    { phase: 'Running', ...conditions({ Ready: 'True' }) },
    ownedBy(pool),
  );
  return [clusterClass, site, cluster, vm, pool, machine];
}

describeOnUpstream('Cluster API, on the published CRDs', () => {
  const upstream = useUpstream();

  for (const [core, provider, capi, infra] of RELEASES) {
    const crds = [
      ...['clusters', 'clusterclasses', 'machines', 'machinepools'].map(
        (plural) => `${core}/cluster.x-k8s.io_${plural}.yaml`,
      ),
      ...['clusters', 'machines'].map(
        (plural) => `${provider}/infrastructure.cluster.x-k8s.io_vsphere${plural}.yaml`,
      ),
    ];
    upstream.test(
      `${core} with ${provider} gives a class, a machine pool and generic infrastructure`,
      crds,
      estate(capi, infra),
      async (gateway) => {
        const data = await gateway.query(`{ clusters { nodes {
        apiVersion ready phase provider desiredVersion settled yaml
        ... on CapiCluster {
          clusterClass { namespace workerClasses variables { name required schema } yaml }
          infrastructure { __typename kind ready }
        }
        nodePools {
          name role nodeCount { desired current ready } resource { name }
          machines { nodes { name ready infrastructure { kind yaml } } }
        }
      } } }`);
        expect(data.clusters.nodes).toMatchObject([
          {
            apiVersion: capi,
            ready: true,
            phase: 'PROVISIONED',
            provider: 'vsphere',
            desiredVersion: 'v1.31.2',
            settled: false,
            clusterClass: {
              namespace: 'platform',
              workerClasses: ['spot'],
              variables: [{ name: 'sshPassword', required: true, schema: { type: 'string' } }],
            },
            infrastructure: { __typename: 'GenericResource', kind: 'VSphereCluster', ready: true },
            nodePools: [
              {
                name: 'control-plane',
                role: 'CONTROL_PLANE',
                nodeCount: { desired: 3, current: null },
                resource: null,
              },
              {
                name: 'batch',
                role: 'WORKER',
                nodeCount: { desired: 2, current: 1, ready: 1 },
                resource: { name: 'prod-batch-x7k2p' },
                machines: {
                  nodes: [{ name: 'worker', ready: true, infrastructure: { kind: 'VSphereMachine' } }],
                },
              },
            ],
          },
        ]);
        expect(await gateway.query('{ clusterClasses { nodes { name } } }')).toEqual({
          clusterClasses: { nodes: named('standard') },
        });
        expect(JSON.stringify([data, gateway.log])).not.toContain(MARKER);
      },
    );
  }
});
