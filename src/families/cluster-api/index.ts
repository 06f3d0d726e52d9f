import type { Family } from '../../family.js';
import { genericKind } from '../../model/generic.js';
import { redacting, template } from '../../model/redaction.js';
import { type GroupKind, isKind, type Kind, type Model, Resource } from '../../store/resource.js';
import { allClusterClasses, ClusterClass } from './cluster-class.js';
import { capiClusterType } from './cluster-type.js';
import { CapiCluster, clustersByControlPlane, clustersByInfrastructure } from './cluster.js';
import { clusterApiDiagnostics } from './diagnostics.js';
import { providerKind } from './hardware.js';
import { ClusterHealthChecksResolver, HealthCheckResolver } from './health-check-resolvers.js';
import { ControlPlane, MachineSet, WorkerGroup, workerGroupsByCluster } from './machine-group.js';
import {
  ClusterMachinesResolver,
  MachineResolver,
  NodePoolMachinesResolver,
  SummaryMachinesResolver,
} from './machine-resolvers.js';
import { allMachines, Machine, machineAddresses, machinesByCluster, machinesByPoolLabel } from './machine.js';
import { clusterApiMutations } from './mutations.js';
import {
  ADDONS_GROUP,
  BOOTSTRAP_GROUP,
  CAPI_GROUP,
  CLUSTER,
  CLUSTER_CLASS,
  CONTROL_PLANE_GROUP,
  INFRASTRUCTURE_GROUP,
  MACHINE,
  MACHINE_DEPLOYMENT,
  MACHINE_POOL,
  MACHINE_SET,
  RUNTIME_GROUP,
} from './names.js';
import { optionalKinds } from './optional-kinds.js';
import { clusterApiChecks, machinesByAddress } from './problems.js';
import {
  controlPlaneRedaction,
  kubeadmConfigSpec,
  redactCluster,
  redactClusterClass,
  redactKubeadmControlPlane,
  vsphereMachineSpec,
} from './redaction.js';
import { byClusterName, clusterApiRelations, troubledByCluster } from './relations.js';
import { healthChecksByCluster } from './remediation.js';
import { CapiClusterResolver } from './resolvers.js';

function controlPlaneKind({ group, kind }: GroupKind, redact = controlPlaneRedaction({ group, kind })): Kind {
  return { group, kind, namespaced: true, model: ControlPlane, redact };
}

/** Whoever may write a Cluster can name any kind as its control plane. That must not change how these are read. */
const NEVER_A_CONTROL_PLANE = /(Machine(Set)?|Pool|Template|Config|VM|[^V]Cluster)$/;

function isControlPlane({ group, kind }: GroupKind, expected: Model | undefined): boolean {
  if (group === CONTROL_PLANE_GROUP) return !kind.endsWith('Template');
  return expected === ControlPlane ? !NEVER_A_CONTROL_PLANE.test(kind) : kind.endsWith('ControlPlane');
}

const clusterKind: Kind<CapiCluster> = {
  ...CLUSTER,
  namespaced: true,
  model: CapiCluster,
  redact: redactCluster,
  discloserOf: ({ clusterClassRef }) => clusterClassRef,
  typedReferences: ({ controlPlaneRef, infrastructureRef }) => [
    [controlPlaneRef, ControlPlane],
    [infrastructureRef, Resource],
  ],
};

const machineKind: Kind<Machine> = {
  ...MACHINE,
  namespaced: true,
  model: Machine,
  redact: redacting(),
  typedReferences: ({ infrastructureRef, bootstrapRef }) => [
    [infrastructureRef, Resource],
    [bootstrapRef, Resource],
  ],
};

/** The rest of Cluster API's own kinds. They are watched wherever they are served, whatever refers to them. */
const ownKinds: readonly Kind[] = [
  { ...MACHINE_SET, namespaced: true, model: MachineSet, redact: redacting() },
  controlPlaneKind({ group: CONTROL_PLANE_GROUP, kind: 'KubeadmControlPlane' }, redactKubeadmControlPlane),
  genericKind({ group: CONTROL_PLANE_GROUP, kind: 'KubeadmControlPlaneTemplate' }),
  genericKind(
    { group: BOOTSTRAP_GROUP, kind: 'KubeadmConfig' },
    redacting({ spec: kubeadmConfigSpec, usesSchema: true }),
  ),
  genericKind(
    { group: BOOTSTRAP_GROUP, kind: 'KubeadmConfigTemplate' },
    redacting({ spec: template(kubeadmConfigSpec), usesSchema: true }),
  ),
  ...optionalKinds,
];

export const clusterApi: Family = {
  name: 'Cluster API',
  kinds: [
    clusterKind,
    { ...CLUSTER_CLASS, namespaced: true, model: ClusterClass, redact: redactClusterClass },
    machineKind,
    { ...MACHINE_DEPLOYMENT, namespaced: true, model: WorkerGroup, redact: redacting() },
    { ...MACHINE_POOL, namespaced: true, model: WorkerGroup, redact: redacting() },
  ],
  followed: [
    ...ownKinds,
    genericKind(
      { group: INFRASTRUCTURE_GROUP, kind: 'VSphereMachine' },
      redacting({ spec: vsphereMachineSpec }),
    ),
    genericKind({ group: INFRASTRUCTURE_GROUP, kind: 'VSphereVM' }, redacting({ spec: vsphereMachineSpec })),
    genericKind(
      { group: INFRASTRUCTURE_GROUP, kind: 'VSphereMachineTemplate' },
      redacting({ spec: template(vsphereMachineSpec) }),
    ),
  ],
  providers: {
    holdsGroup: (group) => group.endsWith(`.${CAPI_GROUP}`),
    inAnyGroup: [ControlPlane, Resource],
    watches: (type) => ownKinds.some((own) => isKind(own, type)),
    kindFor: (type, expected) =>
      isControlPlane(type, expected) ? controlPlaneKind(type) : providerKind(type),
  },
  roleRules: [
    {
      apiGroups: [CAPI_GROUP],
      resources: [
        'clusters',
        'clusterclasses',
        'machines',
        'machinesets',
        'machinedeployments',
        'machinepools',
        'machinehealthchecks',
        'machinedrainrules',
      ],
    },
    { apiGroups: [ADDONS_GROUP], resources: ['clusterresourcesets', 'clusterresourcesetbindings'] },
    { apiGroups: [RUNTIME_GROUP], resources: ['extensionconfigs'], clusterScoped: true },
    // Each provider adds kinds of its own to these groups.
    { apiGroups: [BOOTSTRAP_GROUP, CONTROL_PLANE_GROUP, INFRASTRUCTURE_GROUP], resources: ['*'] },
  ],
  indexes: [
    allClusterClasses,
    allMachines,
    byClusterName,
    clustersByControlPlane,
    clustersByInfrastructure,
    healthChecksByCluster,
    machineAddresses,
    machinesByAddress,
    machinesByCluster,
    machinesByPoolLabel,
    troubledByCluster,
    workerGroupsByCluster,
  ],
  relations: clusterApiRelations,
  clusterTypes: [capiClusterType],
  checks: clusterApiChecks,
  problemCodes: {
    REMEDIATION_BLOCKED: {
      rank: 16,
      description:
        'Unhealthy machines are not being replaced: a health check has stopped, or their owner refuses.',
    },
  },
  diagnostics: clusterApiDiagnostics,
  mutations: clusterApiMutations,
  graphql: {
    resolvers: [
      CapiClusterResolver,
      ClusterHealthChecksResolver,
      HealthCheckResolver,
      MachineResolver,
      ClusterMachinesResolver,
      NodePoolMachinesResolver,
      SummaryMachinesResolver,
    ],
  },
};
