import type { Family } from '../../family.js';
import { genericKind } from '../../model/generic.js';
import { redacting, template } from '../../model/redaction.js';
import type { GroupKind, Kind } from '../../store/resource.js';
import { allClusterClasses, ClusterClass } from './cluster-class.js';
import { capiClusterType } from './cluster-type.js';
import { CapiCluster, clustersByInfrastructure } from './cluster.js';
import { clusterApiDiagnostics } from './diagnostics.js';
import { ControlPlane, WorkerGroup, workerGroupsByCluster } from './machine-group.js';
import {
  ClusterMachinesResolver,
  MachineResolver,
  NodePoolMachinesResolver,
  SummaryMachinesResolver,
} from './machine-resolvers.js';
import { allMachines, Machine, machinesByCluster } from './machine.js';
import { clusterApiMutations } from './mutations.js';
import {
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
} from './names.js';
import { clusterApiChecks, clustersByControlPlane, machinesByAddress } from './problems.js';
import {
  kubeadmConfigSpec,
  redactCluster,
  redactClusterClass,
  redactControlPlane,
  redactKubeadmControlPlane,
  vsphereMachineSpec,
} from './redaction.js';
import { clusterApiRelations, troubledByCluster } from './relations.js';
import { CapiClusterResolver } from './resolvers.js';

function controlPlaneKind({ group, kind }: GroupKind, redact = redactControlPlane): Kind {
  return { group, kind, namespaced: true, model: ControlPlane, redact };
}

export const clusterApi: Family = {
  name: 'Cluster API',
  kinds: [
    { ...CLUSTER, namespaced: true, model: CapiCluster, redact: redactCluster },
    { ...CLUSTER_CLASS, namespaced: true, model: ClusterClass, redact: redactClusterClass },
    { ...MACHINE, namespaced: true, model: Machine, redact: redacting() },
    { ...MACHINE_DEPLOYMENT, namespaced: true, model: WorkerGroup, redact: redacting() },
    { ...MACHINE_POOL, namespaced: true, model: WorkerGroup, redact: redacting() },
  ],
  followed: [
    genericKind(MACHINE_SET, redacting()),
    controlPlaneKind({ group: CONTROL_PLANE_GROUP, kind: 'KubeadmControlPlane' }, redactKubeadmControlPlane),
    genericKind({ group: BOOTSTRAP_GROUP, kind: 'KubeadmConfig' }, redacting({ spec: kubeadmConfigSpec })),
    genericKind(
      { group: BOOTSTRAP_GROUP, kind: 'KubeadmConfigTemplate' },
      redacting({ spec: template(kubeadmConfigSpec) }),
    ),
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
    kindFor: (type) => (type.group === CONTROL_PLANE_GROUP ? controlPlaneKind(type) : undefined),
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
      ],
    },
    // Each provider adds kinds of its own to these groups.
    { apiGroups: [BOOTSTRAP_GROUP, CONTROL_PLANE_GROUP, INFRASTRUCTURE_GROUP], resources: ['*'] },
  ],
  indexes: [
    allClusterClasses,
    allMachines,
    clustersByControlPlane,
    clustersByInfrastructure,
    machinesByAddress,
    machinesByCluster,
    troubledByCluster,
    workerGroupsByCluster,
  ],
  relations: clusterApiRelations,
  clusterTypes: [capiClusterType],
  checks: clusterApiChecks,
  diagnostics: clusterApiDiagnostics,
  mutations: clusterApiMutations,
  graphql: {
    resolvers: [
      CapiClusterResolver,
      MachineResolver,
      ClusterMachinesResolver,
      NodePoolMachinesResolver,
      SummaryMachinesResolver,
    ],
  },
};
