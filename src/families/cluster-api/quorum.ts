import { allConditionsOf, isUnready } from '../../model/conditions.js';
import type { Machine } from './machine.js';

/** The conditions without which a member neither serves nor votes. */
const VITAL = /^(NodeHealthy|InfrastructureReady|APIServerPodHealthy|Etcd(Member|Pod)Healthy)$/;

/** A dead machine keeps its `nodeRef`, so only its conditions tell. Unknown is how a node that is off reads. */
export function isHealthyMember(machine: Machine): boolean {
  const vital = allConditionsOf(machine).filter(({ type }) => VITAL.test(type));
  const reportsNode = vital.some(({ type }) => type === 'NodeHealthy');
  return (
    machine.joined &&
    !machine.deleting &&
    vital.every(({ status }) => status === 'TRUE') &&
    (reportsNode || !isUnready(machine))
  );
}

/** A control plane makes no new machine while one that has joined fails a health check. */
export function holdsUpChanges(machine: Machine): boolean {
  const fails = allConditionsOf(machine).some(
    ({ type, status }) => type.endsWith('Healthy') && status !== 'TRUE',
  );
  return machine.joined && !machine.deleting && (fails || !isHealthyMember(machine));
}

export interface Membership {
  /** The control plane's machines, those that are being deleted included. */
  readonly machines: readonly Machine[];
  /** How many it should have, if that is known. */
  readonly desired: number | undefined;
  readonly externalEtcd: boolean;
  /** The uids of machines whose removal is under way, though they may not show it yet. */
  readonly leaving: ReadonlySet<string | undefined>;
}

/** How many healthy members would remain without this one, and how many must. */
export function quorumWithout(
  machine: Machine,
  { machines, desired = 0, externalEtcd, leaving }: Membership,
): { healthy: number; needed: number } {
  const others = machines.filter(({ id }) => id !== machine.id);
  const healthy = others.filter((other) => isHealthyMember(other) && !leaving.has(other.uid)).length;
  // One that is still joining may already be a member of etcd, so it counts against taking one that has joined.
  const members = machine.joined ? others : others.filter(({ joined }) => joined);
  // So does the seat of one that has just left, until it is filled. Else one call after another could take them all but one.
  const left = [...leaving].filter((uid) => !machines.some((present) => present.uid === uid));
  const vacant = Math.min(left.length, Math.max(0, desired - machines.length));
  return { healthy, needed: externalEtcd ? 1 : Math.floor((members.length + vacant) / 2) + 1 };
}
