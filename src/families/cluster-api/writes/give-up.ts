import { randomUUID } from 'node:crypto';
import { int, text } from '../../../base/json.js';
import { ApiError } from '../../../kube/errors.js';
import { describe } from '../../../store/ids.js';
import type { Location } from '../../../writes/destination.js';
import { interpret, survey } from '../../../writes/guards.js';
import { update } from '../../../writes/update.js';
import { UserErrors } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { DELETE_FIRST, OUR_MARK } from '../names.js';
import { isHealthyMember } from '../quorum.js';
import { clusterRefOf, isVital, type Loss, machinesLost, requireQuorum } from './control-plane.js';
import { entryFor, reviseHere, type Revision, revising } from './departures.js';
import { generationOf, seatsAround } from './memberships.js';

/**
 * Checks the quorum once more, records that the machines are leaving so that no other call counts on them,
 * and then makes the `write` to `target`. The record is taken back if that write is known not to have landed.
 */
export async function giveUp(
  writer: Writer,
  loss: Loss,
  target: Location,
  write: () => Promise<unknown>,
): Promise<void> {
  if (!isVital(loss)) {
    await write();
    return;
  }
  const { destination, fleet, dryRun } = writer;
  const clusterRef = clusterRefOf(loss);
  const generation = 'pool' in loss ? generationOf(loss.pool) : undefined;
  const call = randomUUID().slice(0, 8);
  const going = survey(fleet, (graph) => machinesLost(graph, loss));
  const entries = survey(fleet, (graph) =>
    going.map((machine) =>
      entryFor({ uid: machine.uid, seats: seatsAround(graph, machine), generation }, call),
    ),
  );
  const dropping: Revision = (known) => known.filter((entry) => !entries.includes(entry));
  const adding: Revision = (known) => [...new Set([...known, ...entries])];

  // No call counts on an unhealthy machine, so other replicas need not hear of it.
  const location = going.some(isHealthyMember) && clusterRef ? destination.location(clusterRef) : undefined;
  const stored = location && (await destination.inspect(location));
  const shared = location && stored && (await mayRecord(writer, location)) ? location : undefined;
  const firstWrite = writer.writes.length;
  if (shared) {
    await update(writer, {
      location: shared,
      edit(object) {
        requireQuorum(writer, loss, interpret(fleet, CapiCluster, shared, object));
        return revising(object, adding);
      },
    });
  }

  let sent = false;
  try {
    requireQuorum(writer, loss, location && stored && interpret(fleet, CapiCluster, location, stored));
    if (!dryRun) reviseHere(clusterRef, adding);
    sent = true;
    await write();
  } catch (error) {
    if (dryRun || (sent && !(isRefusal(error) && (await isUntouched(writer, target, generation)))))
      throw error;
    reviseHere(clusterRef, dropping);
    if (shared) await takeBack(writer, shared, dropping, firstWrite);
    throw error;
  }
}

async function mayRecord(writer: Writer, cluster: Location): Promise<boolean> {
  const { destination } = writer;
  if ((await destination.may(['patch', cluster])) && (await destination.may(['get', cluster]))) return true;
  const risk = 'so another replica of the gateway could give up a second member at the same time';
  writer.warn('OTHER', `The caller may not get and patch ${describe(cluster)}, ${risk}.`);
  return false;
}

/** After a timeout, a failure of the server or a lost answer, the write may still land. */
function isRefusal(error: unknown): boolean {
  if (error instanceof ApiError) return error.code >= 400 && error.code < 500 && error.code !== 408;
  return error instanceof UserErrors;
}

/** A request is sent again when its connection is lost, so a refusal can follow an attempt that landed. */
async function isUntouched(
  { destination }: Writer,
  target: Location,
  generation = Infinity,
): Promise<boolean> {
  const object = await destination.inspect(target).catch(() => undefined);
  return (
    object !== undefined &&
    !object.metadata.deletionTimestamp &&
    text(object.metadata.annotations, DELETE_FIRST) !== OUR_MARK &&
    (int(object.metadata, 'generation') ?? 0) <= generation
  );
}

async function takeBack(
  writer: Writer,
  cluster: Location,
  dropping: Revision,
  firstWrite: number,
): Promise<void> {
  try {
    await update(writer, { location: cluster, edit: (object) => revising(object, dropping) });
    for (const write of writer.writes.slice(firstWrite)) writer.undone.add(write);
  } catch {
    // The caller is to hear of the refusal, and not of this failure in its place.
    writer.warn('OTHER', `For ten minutes, ${describe(cluster)} still lists what was to go as leaving.`);
  }
}
