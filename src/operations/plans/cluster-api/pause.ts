import { flag } from '../../../base/json.js';
import { CLUSTER, PAUSED_ANNOTATION } from '../../../families/cluster-api/names.js';
import type { TargetInput } from '../../expectations.js';
import { removing, setting } from '../../json-patch.js';
import type { Operation, Subject } from '../../operation.js';
import { openCluster } from '../../targets.js';
import { update } from '../../update.js';

const PAUSED = ['spec', 'paused'];
const ONLY = { kinds: [CLUSTER], otherwise: 'Only a Cluster API cluster can be paused and resumed.' };

export async function pauseCluster(operation: Operation, input: TargetInput): Promise<Subject> {
  const slot = openCluster(operation, input.id, ONLY);
  await update(operation, { slot, expected: input, edit: (object) => setting(object, PAUSED, true) });
  return { ref: slot };
}

export async function resumeCluster(operation: Operation, input: TargetInput): Promise<Subject> {
  const slot = openCluster(operation, input.id, ONLY);
  await update(operation, {
    slot,
    expected: input,
    edit: (object) => [
      ...(flag(object, ...PAUSED) ? setting(object, PAUSED, false) : []),
      ...removing(object, ['metadata', 'annotations', PAUSED_ANNOTATION]),
    ],
  });
  return { ref: slot };
}
