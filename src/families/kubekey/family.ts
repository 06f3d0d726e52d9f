import { INFRASTRUCTURE_GROUP } from '../cluster-api/names.js';
import type { Family } from '../family.js';
import { genericKind } from '../generic.js';
import { redacting, template } from '../redaction.js';
import { Inventory } from './inventory.js';
import { allKKClusters, KKCluster, kkClustersByCluster } from './kk-cluster.js';
import { KKMachine, kkMachinesByCluster, kkMachinesByHost, machinesByKKMachine } from './kk-machine.js';
import {
  CONFIG,
  INVENTORY,
  KK_CLUSTER,
  KK_INSTANCE,
  KK_MACHINE,
  KK_MACHINE_TEMPLATE,
  PIPELINE,
  PLAYBOOK,
} from './names.js';
import { KKPipeline, pipelinesByTarget } from './pipeline.js';
import { kkMachinesByProviderID, kubekeyChecks } from './problems.js';
import {
  kkClusterSpec,
  kkMachineSpec,
  redactConfig,
  redactInstance,
  redactInventory,
  redactJob,
} from './redaction.js';

export const kubekey: Family = {
  kinds: [
    { ...KK_CLUSTER, namespaced: true, model: KKCluster, redact: redacting({ spec: kkClusterSpec }) },
    { ...KK_MACHINE, namespaced: true, model: KKMachine, redact: redacting({ spec: kkMachineSpec }) },
    { ...INVENTORY, namespaced: true, model: Inventory, redact: redactInventory },
    { ...PIPELINE, namespaced: true, model: KKPipeline, redact: redactJob },
    { ...PLAYBOOK, namespaced: true, model: KKPipeline, redact: redactJob },
  ],
  followed: [
    genericKind(CONFIG, redactConfig),
    genericKind(KK_INSTANCE, redactInstance),
    genericKind(KK_MACHINE_TEMPLATE, redacting({ spec: template(kkMachineSpec) })),
    genericKind(
      { group: INFRASTRUCTURE_GROUP, kind: 'KKClusterTemplate' },
      redacting({ spec: template(kkClusterSpec) }),
    ),
  ],
  indexes: [
    allKKClusters,
    kkClustersByCluster,
    kkMachinesByCluster,
    kkMachinesByHost,
    machinesByKKMachine,
    kkMachinesByProviderID,
    pipelinesByTarget,
  ],
  checks: kubekeyChecks,
};
