import type { GroupKind, Kind } from '../../store/resource.js';
import type { Family } from '../family.js';
import { genericKind } from '../generic.js';
import { redacting, template } from '../redaction.js';
import { allClusterClasses, ClusterClass } from './cluster-class.js';
import { CapiCluster, clustersByInfrastructure } from './cluster.js';
import { ControlPlane, WorkerGroup, workerGroupsByCluster } from './machine-group.js';
import { allMachines, Machine, machinesByCluster } from './machine.js';
import {
  BOOTSTRAP_GROUP,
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

export function controlPlaneKind({ group, kind }: GroupKind, redact = redactControlPlane): Kind {
  return { group, kind, namespaced: true, model: ControlPlane, redact };
}

export const clusterApi: Family = {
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
  indexes: [
    allClusterClasses,
    allMachines,
    clustersByControlPlane,
    clustersByInfrastructure,
    machinesByAddress,
    machinesByCluster,
    workerGroupsByCluster,
  ],
  checks: clusterApiChecks,
};
