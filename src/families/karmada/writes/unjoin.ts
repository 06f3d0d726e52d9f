import type { Location } from '../../../writes/destination.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { interpret } from '../../../writes/guards.js';
import { remove } from '../../../writes/remove.js';
import { Writer } from '../../../writes/writer.js';
import { KarmadaCluster } from '../member.js';

export async function unjoin(writer: Writer, location: Location, expected: TargetInput): Promise<void> {
  const object = await remove(writer, { location, expected });
  if (!object) return;
  const { ready, syncMode } = interpret(writer.fleet, KarmadaCluster, location, object);
  if (ready)
    writer.warn('WORKLOADS_REMOVED', 'Karmada deletes the workloads that it has propagated to this member.');
  else
    writer.warn(
      'WORKLOADS_LEFT',
      'The member is not ready, so the workloads that Karmada has propagated to it are left running there.',
    );
  if (syncMode === 'PULL')
    writer.warn('OTHER', "A Pull member's agent registers it again unless it is stopped.");
}
