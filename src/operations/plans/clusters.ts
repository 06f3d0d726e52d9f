import { CLUSTER } from '../../families/cluster-api/names.js';
import { Cluster } from '../../families/cluster.js';
import { KarmadaCluster } from '../../families/karmada/member.js';
import { PROVISIONER_CLUSTER } from '../../families/provisioner/cluster.js';
import { isKind } from '../../store/resource.js';
import type { TargetInput } from '../expectations.js';
import { interpret } from '../guards.js';
import type { Operation, Subject } from '../operation.js';
import { remove } from '../remove.js';
import { openCluster, openTarget } from '../targets.js';
import { upgradeCapiCluster, type UpgradeInput } from './cluster-api/upgrades.js';
import { warnOfStalledUpgrade } from './kubekey/stalls.js';
import { upgradeProvisionerCluster } from './provisioner/clusters.js';
import { checkUpgradeInput } from './versions.js';

export async function upgradeCluster(operation: Operation, input: UpgradeInput): Promise<Subject> {
  const slot = openCluster(operation, input.id, {
    kinds: [CLUSTER, PROVISIONER_CLUSTER],
    otherwise: 'Karmada does not upgrade its members.',
  });
  checkUpgradeInput(input);
  await (isKind(slot, CLUSTER) ? upgradeCapiCluster : upgradeProvisionerCluster)(operation, slot, input);
  warnOfStalledUpgrade(operation, slot);
  return { ref: slot };
}

/** Only the Cluster is deleted. Its controller takes down the rest, in the right order. */
export async function deleteCluster(operation: Operation, input: TargetInput): Promise<Subject> {
  const slot = openTarget(operation, input.id, { model: Cluster, noun: 'a cluster' });
  const object = await remove(operation, { slot, expected: input });
  const cluster = object && interpret(operation.fleet, Cluster, slot, object);
  if (cluster?.paused)
    operation.warn('WILL_STALL', 'The cluster is paused, so its deletion will hang until it is resumed.');
  if (cluster instanceof KarmadaCluster) {
    if (cluster.ready) {
      operation.warn(
        'WORKLOADS_REMOVED',
        'Karmada deletes the workloads that it has propagated to this member.',
      );
    } else {
      operation.warn(
        'WORKLOADS_LEFT',
        'The member is not ready, so the workloads that Karmada has propagated to it are left running there.',
      );
    }
    if (cluster.syncMode === 'PULL')
      operation.warn('OTHER', "A Pull member's agent registers it again unless it is stopped.");
  }
  return { ref: slot, targetId: slot.id };
}
