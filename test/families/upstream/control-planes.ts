import {
  CAPI1,
  CAPI2,
  groupRef,
  inCluster,
  INFRA1,
  INFRA2,
  object,
  ownedBy,
  typedRef,
  WHEN,
} from '../objects.js';
import type { Untyped } from '../../support/gateway.js';

// A cluster of each provider, as its controllers report it when it is healthy, rolling out and down.

export type State = 'healthy' | 'rolling' | 'down';

const GROUP = 'controlplane.cluster.x-k8s.io';
const [OLD, NEW] = ['v1.32.9', 'v1.33.5'];

const holds = (type: string, status: boolean | 'Unknown' = true, reason = 'Reported', more = {}) => {
  const word = status === 'Unknown' ? status : status ? 'True' : 'False';
  return { type, status: word, reason, message: 'Checked.', lastTransitionTime: WHEN, ...more };
};

export interface Provider {
  name: string;
  /** The published CRD. A provider with none gets one that admits anything. */
  crd?: string;
  /** The version of Cluster API that it runs under. */
  capi: string;
  type: [apiVersion: string, kind: string];
  /** The version that it reports, before and after its upgrade. */
  versions: [string, string];
  hasMachines: boolean;
  spec(version: string): object;
  status(state: State, version: string): object;
  /** A pool of workers for a managed control plane. */
  pool?(state: State): Untyped[];
}

const counts = (state: State) => ({
  replicas: 3,
  readyReplicas: state === 'down' ? 0 : 3,
  observedGeneration: 1,
});
const updated = (state: State) => (state === 'rolling' ? 0 : 3);

/** The flags and Available stay set when every node has failed. */
const oldContract = (state: State, ...conditions: object[]) => ({
  ...counts(state),
  ready: true,
  initialized: true,
  conditions: [holds('Available'), holds('MachinesReady', state !== 'down'), ...conditions],
});

const rollingUpdate = (state: State) =>
  state === 'rolling'
    ? ['Ready', 'MachinesSpecUpToDate'].map((type) =>
        holds(type, false, 'RollingUpdateInProgress', { severity: 'Warning' }),
      )
    : [holds('Ready')];

const newContract = (state: State, version: string) => ({
  ...counts(state),
  version,
  upToDateReplicas: updated(state),
  initialization: { controlPlaneInitialized: true },
  conditions: [
    holds('Available', state !== 'down'),
    holds('RollingOut', state === 'rolling'),
    holds('Deleting', false),
  ],
});

const templateRef = { apiGroup: 'infrastructure.example.com', kind: 'BoxTemplate', name: 'box' };
const oldTemplateRef = { apiVersion: 'infrastructure.example.com/v1', kind: 'BoxTemplate', name: 'box' };
const suffixed = (suffix: string): [string, string] => [OLD + suffix, NEW + suffix];

/** A MachinePool of v1beta2, which has its health only among the deprecated conditions. */
function managedPool(version: string | undefined, kubelet: string, infrastructure: Untyped): Untyped[] {
  const template = {
    clusterName: 'c',
    version,
    bootstrap: { dataSecretName: '' },
    infrastructureRef: groupRef(infrastructure),
  };
  const status = {
    ...counts('healthy'),
    versions: [{ version: kubelet, replicas: 3 }],
    conditions: [holds('Paused', false)],
    deprecated: { v1beta1: { conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: WHEN }] } },
  };
  return [
    infrastructure,
    object(
      CAPI2,
      'MachinePool',
      'pool',
      { clusterName: 'c', replicas: 3, template: { spec: template } },
      status,
    ),
  ];
}

export const PROVIDERS: Provider[] = [
  {
    name: 'kubeadm, v1beta1',
    crd: `capi-v1.10.10/${GROUP}_kubeadmcontrolplanes.yaml`,
    capi: CAPI1,
    type: [`${GROUP}/v1beta1`, 'KubeadmControlPlane'],
    versions: [OLD, NEW],
    hasMachines: true,
    spec: (version) => ({
      version,
      replicas: 3,
      kubeadmConfigSpec: {},
      machineTemplate: { infrastructureRef: oldTemplateRef },
    }),
    status: (state, version) => ({
      ...oldContract(state, ...rollingUpdate(state)),
      version,
      updatedReplicas: updated(state),
    }),
  },
  {
    name: 'kubeadm, v1beta2',
    crd: `capi-v1.14.0/${GROUP}_kubeadmcontrolplanes.yaml`,
    capi: CAPI2,
    type: [`${GROUP}/v1beta2`, 'KubeadmControlPlane'],
    versions: [OLD, NEW],
    hasMachines: true,
    spec: (version) => ({
      version,
      replicas: 3,
      machineTemplate: { spec: { infrastructureRef: templateRef } },
    }),
    status: newContract,
  },
  {
    name: 'RKE2',
    crd: `rke2-v0.25.0/${GROUP}_rke2controlplanes.yaml`,
    capi: CAPI2,
    type: [`${GROUP}/v1beta2`, 'RKE2ControlPlane'],
    versions: suffixed('+rke2r1'),
    hasMachines: true,
    spec: (version) => ({ version, replicas: 3, rolloutStrategy: {} }),
    status: newContract,
  },
  {
    name: 'k3s',
    crd: `k3s-v0.3.1/${GROUP}_kthreescontrolplanes.yaml`,
    capi: CAPI1,
    type: [`${GROUP}/v1beta2`, 'KThreesControlPlane'],
    versions: suffixed('+k3s1'),
    hasMachines: true,
    spec: (version) => ({ version, replicas: 3 }),
    status: (state, version) => ({
      ...oldContract(state, ...rollingUpdate(state)),
      version,
      updatedReplicas: updated(state) || undefined,
    }),
  },
  {
    name: 'Talos',
    crd: `talos-v0.5.12/${GROUP}_taloscontrolplanes.yaml`,
    capi: CAPI1,
    type: [`${GROUP}/v1alpha3`, 'TalosControlPlane'],
    versions: [OLD, NEW],
    hasMachines: true,
    spec: (version) => ({
      version,
      replicas: 3,
      infrastructureTemplate: oldTemplateRef,
      controlPlaneConfig: { controlplane: { generateType: 'controlplane' } },
    }),
    status: (state, version) => ({ ...oldContract(state, holds('Ready')), version, bootstrapped: true }),
  },
  {
    name: 'Kamaji',
    capi: CAPI2,
    type: [`${GROUP}/v1alpha1`, 'KamajiControlPlane'],
    versions: [OLD, NEW],
    hasMachines: false,
    spec: (version) => ({ version: version.slice(1), replicas: 3 }),
    status: (state, version) => ({
      replicas: 3,
      readyReplicas: counts(state).readyReplicas,
      updatedReplicas: updated(state),
      version,
      initialized: true,
      ready: state !== 'down',
      conditions: [holds('TenantControlPlaneCreated'), holds('KamajiControlPlaneIsReady', state !== 'down')],
    }),
  },
  {
    name: 'EKS',
    crd: `capa-v2.11.1/${GROUP}_awsmanagedcontrolplanes.yaml`,
    capi: CAPI2,
    type: [`${GROUP}/v1beta2`, 'AWSManagedControlPlane'],
    versions: ['1.32', '1.33'],
    hasMachines: false,
    spec: (version) => ({ version: `v${version}.7` }),
    status: (state, version) => ({
      version,
      initialized: true,
      ready: state !== 'down',
      conditions: [
        holds('Ready', state !== 'down'),
        holds('EKSControlPlaneCreating', false, 'created', { severity: 'Info' }),
        holds('EKSControlPlaneReady', state !== 'down'),
        state === 'rolling'
          ? holds('EKSControlPlaneUpdating')
          : holds('EKSControlPlaneUpdating', false, 'updated', { severity: 'Info' }),
      ],
    }),
    pool: () =>
      managedPool(
        undefined,
        'v1.32.9-eks-113cf36',
        object(INFRA2, 'AWSManagedMachinePool', 'pool', {}, { ready: true, replicas: 3 }),
      ),
  },
  {
    name: 'AKS',
    capi: CAPI2,
    type: [INFRA1, 'AzureManagedControlPlane'],
    versions: [OLD, NEW],
    hasMachines: false,
    spec: (version) => ({ version }),
    status: (state, version) => ({
      version,
      initialized: true,
      ready: true,
      conditions: ['Ready', 'ManagedClusterRunning'].map((type) =>
        state === 'healthy'
          ? holds(type)
          : state === 'rolling'
            ? holds(type, false, 'Updating', { severity: 'Info' })
            : holds(type, false, 'Failed', { severity: 'Error' }),
      ),
    }),
    // Its upgrade channel has taken the nodes past the patch that the pool asks for.
    pool: () =>
      managedPool('v1.32.3', OLD, object(INFRA1, 'AzureManagedMachinePool', 'pool', {}, { ready: true })),
  },
];

/** The version that a cluster runs in each state. One that is rolling out has yet to leave the old one. */
export const versionIn = ({ versions }: Provider, state: State) => versions[state === 'rolling' ? 0 : 1];

export function objectsOf(provider: Provider, state: State): Untyped[] {
  const { capi, type, versions, hasMachines } = provider;
  const isOld = capi === CAPI1;
  const version = versionIn(provider, state);
  const controlPlane = object(
    ...type,
    'cp',
    provider.spec(versions[1]),
    provider.status(state, version),
    inCluster('c'),
  );
  const cluster = object(
    capi,
    'Cluster',
    'c',
    { controlPlaneRef: (isOld ? typedRef : groupRef)(controlPlane) },
    { phase: 'Provisioned', observedGeneration: 1, conditions: [holds(isOld ? 'Ready' : 'Available')] },
  );
  const box = { ...(isOld ? oldTemplateRef : templateRef), kind: 'Box' };
  const node = state === 'down' ? 'Unknown' : true;
  const machines = (hasMachines ? ['a', 'b', 'c'] : []).map((name) =>
    object(
      capi,
      'Machine',
      name,
      { clusterName: 'c', version, bootstrap: { dataSecretName: name }, infrastructureRef: box },
      {
        phase: 'Running',
        nodeRef: { name },
        conditions: [holds('Ready', isOld || node), holds('NodeHealthy', node)],
      },
      ownedBy(controlPlane),
    ),
  );
  return [controlPlane, cluster, ...machines, ...(provider.pool?.(state) ?? [])];
}
