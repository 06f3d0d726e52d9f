import { items, text } from '../../../base/json.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { appending, removing } from '../../../writes/json-patch.js';
import { openClusterOf } from '../../../writes/targets.js';
import { update } from '../../../writes/update.js';
import { type Subject, Writer } from '../../../writes/writer.js';
import { CORDON_TAINT, KarmadaCluster } from '../member.js';

const TAINTS = ['spec', 'taints'];

function isCordon(taint: unknown): boolean {
  return text(taint, 'key') === CORDON_TAINT.key && text(taint, 'effect') === CORDON_TAINT.effect;
}

export async function cordonCluster(writer: Writer, input: TargetInput): Promise<Subject> {
  const location = openClusterOf(writer, input.id, KarmadaCluster, 'cordonCluster');
  await update(writer, {
    location,
    expected: input,
    edit: (member) =>
      items(member, ...TAINTS).some(isCordon) ? [] : appending(member, TAINTS, [CORDON_TAINT]),
  });
  return { ref: location };
}

export async function uncordonCluster(writer: Writer, input: TargetInput): Promise<Subject> {
  const location = openClusterOf(writer, input.id, KarmadaCluster, 'uncordonCluster');
  await update(writer, {
    location,
    expected: input,
    edit: (member) =>
      items(member, ...TAINTS)
        .flatMap((taint, position) => (isCordon(taint) ? removing(member, [...TAINTS, position]) : []))
        .reverse(),
  });
  return { ref: location };
}
