import type { Family } from '../../family.js';
import { defineCheck } from '../../model/findings.js';
import { genericKind } from '../../model/generic.js';
import { redacting, template } from '../../model/redaction.js';
import { notReady } from '../../problems/readiness.js';
import { clusterApi } from '../cluster-api/index.js';
import { INFRASTRUCTURE_GROUP } from '../cluster-api/names.js';
import { kubekeyAddressIndexes } from './addresses.js';
import { Inventory } from './inventory.js';
import { allKKClusters, KKCluster, kkClustersByCluster } from './kk-cluster.js';
import { KKMachine, kkMachinesByCluster, kkMachinesByHost, machinesByKKMachine } from './kk-machine.js';
import { kubekeyMutations } from './mutations.js';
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
import { kubekeyRelations } from './relations.js';
import { KKClusterResolver, KKHostResolver, KKMachineResolver } from './resolvers.js';
import {
  warnOfStalledRollout,
  warnOfStalledScaling,
  warnOfStalledUpgrade,
  warnOfTooFewHosts,
} from './writes/stalls.js';

export const kubekey: Family = {
  name: 'KubeKey',
  builtOn: [clusterApi],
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
  roleRules: [
    { apiGroups: [INVENTORY.group], resources: ['configs', 'inventories', 'pipelines', 'playbooks'] },
  ],
  indexes: [
    allKKClusters,
    kkClustersByCluster,
    kkMachinesByCluster,
    kkMachinesByHost,
    machinesByKKMachine,
    kkMachinesByProviderID,
    pipelinesByTarget,
    ...kubekeyAddressIndexes,
  ],
  relations: kubekeyRelations,
  checks: [...kubekeyChecks, defineCheck(allKKClusters, notReady)],
  problemCodes: {
    HOST_DUPLICATE: {
      rank: 13,
      description: 'A KubeKey host is listed twice, or is given to several machines.',
    },
  },
  diagnostics: {
    isBusy: (_graph, resource) => (resource instanceof KKPipeline ? resource.phase === 'RUNNING' : undefined),
  },
  mutations: kubekeyMutations,
  oversight: {
    async afterScale(writer, pool, replicas) {
      await warnOfTooFewHosts(writer, pool, replicas);
      warnOfStalledScaling(writer, pool, replicas);
    },
    afterUpgrade: warnOfStalledUpgrade,
    afterReplace: warnOfStalledRollout,
  },
  graphql: { resolvers: [KKClusterResolver, KKHostResolver, KKMachineResolver] },
};
