import { expect } from '@jest/globals';
import { clusterApi } from '../../../src/index.js';
import { calls } from '../../operations/calls.js';
import { describeOnUpstream } from '../../support/control-plane.js';
import { CAPI2, groupRef, idOf, INFRA2, MARKER, object } from '../objects.js';
import { useUpstream } from './upstream.js';

const CLUSTERS = 'capi-v1.14.0/cluster.x-k8s.io_clusters.yaml';
const GROUP = 'controlplane.cluster.x-k8s.io';
const COUNTS = { replicas: 3, readyReplicas: 2 };

/** Each has the marker in a field that can hold a credential. */
const CONTROL_PLANES = [
  {
    crd: `k3s-v0.3.1/${GROUP}_kthreescontrolplanes.yaml`,
    controlPlane: object(
      `${GROUP}/v1beta2`,
      'KThreesControlPlane',
      'cp',
      { version: 'v1.33.5+k3s1', replicas: 3, kthreesConfigSpec: { preK3sCommands: [MARKER] } },
      COUNTS,
    ),
  },
  {
    crd: `rke2-v0.25.0/${GROUP}_rke2controlplanes.yaml`,
    controlPlane: object(
      `${GROUP}/v1beta2`,
      'RKE2ControlPlane',
      'cp',
      { version: 'v1.33.5+rke2r1', replicas: 3, rolloutStrategy: {}, preRKE2Commands: [MARKER] },
      COUNTS,
    ),
  },
  {
    crd: `talos-v0.5.12/${GROUP}_taloscontrolplanes.yaml`,
    controlPlane: object(
      `${GROUP}/v1alpha3`,
      'TalosControlPlane',
      'cp',
      {
        version: 'v1.33.5',
        replicas: 3,
        infrastructureTemplate: {},
        controlPlaneConfig: { controlplane: { generateType: 'none', data: MARKER } },
      },
      COUNTS,
    ),
  },
  {
    crd: `capa-v2.11.1/${GROUP}_awsmanagedcontrolplanes.yaml`,
    controlPlane: object(
      `${GROUP}/v1beta2`,
      'AWSManagedControlPlane',
      'cp',
      { version: 'v1.33.0', region: 'eu-west-1', additionalTags: { note: MARKER } },
      { ready: true },
    ),
  },
];

/** Of API groups that the graph does not hold. */
const FOREIGN = [
  {
    crd: 'flux-helm-v1.6.3/helm.toolkit.fluxcd.io_helmreleases.yaml',
    foreign: object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'x', {
      interval: '5m',
      chartRef: { kind: 'OCIRepository', name: 'chart' },
    }),
  },
  {
    crd: 'hypershift-v0.1.81/nodepools-Default.crd.yaml',
    foreign: object('hypershift.openshift.io/v1beta1', 'NodePool', 'x', {
      clusterName: 'hosted',
      management: { upgradeType: 'Replace' },
      platform: { type: 'None' },
      release: { image: 'registry.example.com/release:4.20.0' },
    }),
  },
  {
    crd: 'metal3-bmo-v0.13.2/metal3.io_baremetalhosts.yaml',
    foreign: object('metal3.io/v1alpha1', 'BareMetalHost', 'x', { online: true }),
  },
  {
    crd: 'metal3-ipam-v1.13.2/ipam.metal3.io_ippools.yaml',
    foreign: object('ipam.metal3.io/v1alpha1', 'IPPool', 'x', { namePrefix: 'x' }),
  },
];

describeOnUpstream('other providers, on the published CRDs', () => {
  const upstream = useUpstream();

  for (const { crd, controlPlane } of CONTROL_PLANES) {
    const { kind, spec, status } = controlPlane;
    const cluster = object(CAPI2, 'Cluster', 'c', { controlPlaneRef: groupRef(controlPlane) });
    upstream.test(
      `a ${kind} is its cluster's control plane, and its other fields are hidden`,
      [CLUSTERS, crd],
      [controlPlane, cluster],
      async (gateway) => {
        const answer = await gateway.query(
          `query ($id: ID!) { cluster(id: $id) {
            nodePools { role desiredVersion nodeCount { desired ready } }
            ... on CapiCluster { controlPlaneRef { state resource { kind manifest } } }
          } }`,
          { id: idOf(cluster) },
        );
        const nodeCount = { desired: spec.replicas ?? null, ready: status.readyReplicas ?? null };
        expect(answer.cluster).toMatchObject({
          nodePools: [{ role: 'CONTROL_PLANE', desiredVersion: spec.version, nodeCount }],
          controlPlaneRef: { state: 'RESOLVED', resource: { kind } },
        });
        expect(answer.cluster.controlPlaneRef.resource.manifest.spec.region).toBe(spec.region);
        expect(JSON.stringify(answer)).not.toContain(MARKER);
      },
    );
  }

  const instance = object(
    INFRA2,
    'AWSMachine',
    'm',
    {
      instanceType: 'm7i.large',
      ami: { id: 'ami-1' },
      rootVolume: { size: 50 },
      tenancy: 'dedicated',
      additionalTags: { a: MARKER },
    },
    { ready: true },
  );
  const machine = object(CAPI2, 'Machine', 'm', {
    clusterName: 'c',
    bootstrap: { dataSecretName: 'm' },
    infrastructureRef: groupRef(instance),
  });
  upstream.test(
    "an AWSMachine is its machine's infrastructure, and shows its ordinary fields and enums",
    [
      'capi-v1.14.0/cluster.x-k8s.io_machines.yaml',
      'capa-v2.11.1/infrastructure.cluster.x-k8s.io_awsmachines.yaml',
    ],
    [instance, machine],
    async (gateway) => {
      const { machines } = await gateway.query(
        '{ machines { nodes { instanceType image machineSize { diskGb } infrastructure { __typename kind ready manifest } } } }',
      );
      expect(machines.nodes).toMatchObject([
        {
          instanceType: 'm7i.large',
          image: 'ami-1',
          machineSize: { diskGb: 50 },
          infrastructure: {
            __typename: 'GenericResource',
            kind: 'AWSMachine',
            ready: true,
            manifest: { spec: { ...instance.spec, additionalTags: '[REDACTED]' } },
          },
        },
      ]);
    },
  );

  for (const { crd, foreign } of FOREIGN) {
    const ownerReferences = [{ apiVersion: foreign.apiVersion, kind: foreign.kind, name: 'x' }];
    const cluster = object(CAPI2, 'Cluster', 'c', { paused: false }, undefined, { ownerReferences });
    upstream.test(
      `a ${foreign.kind} of ${foreign.apiVersion} is neither read nor written with Cluster API alone, though it owns a cluster`,
      [CLUSTERS, crd],
      [foreign, cluster],
      async (gateway) => {
        const { clusters, sources } = await gateway.query(
          '{ clusters { nodes { owners { kind state resource { id } } } } sources { kinds { apiGroup } } }',
        );
        expect(clusters.nodes).toEqual([
          { owners: [{ kind: foreign.kind, state: 'UNTRACKED', resource: null }] },
        ]);
        expect(sources[0].kinds).not.toContainEqual({ apiGroup: groupRef(foreign).apiGroup });
        expect(
          await calls(gateway).refusals('applyManifests', { manifests: JSON.stringify(foreign) }),
        ).toEqual(['UNSUPPORTED manifests']);
      },
      { families: [clusterApi] },
    );
  }
});
