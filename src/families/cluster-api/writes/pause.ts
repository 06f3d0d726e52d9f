import { flag } from '../../../base/json.js';
import type { Ref } from '../../../store/ids.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { removing, setting } from '../../../writes/json-patch.js';
import { openClusterOf } from '../../../writes/targets.js';
import { update } from '../../../writes/update.js';
import type { Subject, Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { PAUSED_ANNOTATION } from '../names.js';

const PAUSED = ['spec', 'paused'];

export async function pauseCluster(writer: Writer, input: TargetInput): Promise<Subject> {
  const location = openClusterOf(writer, input.id, CapiCluster, 'pauseCluster');
  await update(writer, { location, expected: input, edit: (object) => setting(object, PAUSED, true) });
  return { ref: location };
}

export async function resumeCluster(writer: Writer, input: TargetInput): Promise<Subject> {
  const location = openClusterOf(writer, input.id, CapiCluster, 'resumeCluster');
  await update(writer, {
    location,
    expected: input,
    edit: (object) => [
      ...(flag(object, ...PAUSED) ? setting(object, PAUSED, false) : []),
      ...removing(object, ['metadata', 'annotations', PAUSED_ANNOTATION]),
    ],
  });
  return { ref: location };
}

/** Only a caller who sees the cluster is told. */
export async function warnIfPaused(
  writer: Writer,
  cluster: Ref | undefined,
  consequence: string,
): Promise<void> {
  const { view } = writer.context;
  if (await view.settle(() => view.graph.lenient.get(CapiCluster, cluster)?.paused))
    writer.warn('WILL_STALL', `The cluster is paused, so ${consequence}.`);
}
