import { allConditionsOf, isUnready } from '../../model/conditions.js';
import type { Machine } from './machine.js';
import { ETCD_CLUSTER_LABEL } from './roles.js';

/** The conditions without which a member neither serves nor votes. */
const VITAL = /^(NodeHealthy|InfrastructureReady|APIServerPodHealthy|Etcd(Member|Pod)Healthy)$/;

/** Nothing tells when a machine that never has a node has joined etcd, so it is taken to have. */
export function hasJoined(machine: Machine): boolean {
  return machine.joined || ETCD_CLUSTER_LABEL in machine.labels;
}

/** A dead machine keeps its `nodeRef`, so only its conditions tell. Unknown is how a node that is off reads. */
export function isHealthyMember(machine: Machine): boolean {
  const vital = allConditionsOf(machine).filter(({ type }) => VITAL.test(type));
  if (ETCD_CLUSTER_LABEL in machine.labels) {
    const holds = vital.every(({ type, status }) => type === 'NodeHealthy' || status === 'TRUE');
    return machine.running && holds;
  }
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
  /** The machines that run etcd, or the API server. Those that are being deleted are included. */
  readonly machines: readonly Machine[];
  /** How many it should have. */
  readonly desired: number;
  /** Whether a member is known to be taken out of etcd by the time that its machine has gone. */
  readonly tidy: boolean;
  /** The uids of machines whose removal is under way, though they may not show it yet. */
  readonly leaving: ReadonlySet<string | undefined>;
}

/** How many healthy members would remain without these. */
export function survivorsOf(going: readonly Machine[], { machines, leaving }: Membership): number {
  return without(machines, going).filter((other) => isHealthyMember(other) && !leaving.has(other.uid)).length;
}

/** How many healthy members of etcd must remain when these go at once. */
export function quorumWithout(
  going: readonly Machine[],
  { machines, desired, tidy, leaving }: Membership,
): number {
  const others = without(machines, going);
  const voters = going.filter(hasJoined).length;
  if (voters === 0) return majorityOf(others.filter(hasJoined).length);
  // The seat of one that has just left counts until it is filled. Else one call after another could take them all but one.
  const left = [...leaving].filter((uid) => !machines.some((present) => present.uid === uid)).length;
  // Any empty seat may still be in etcd's list of members. That is no reason to keep a machine that does not vote.
  const doubtful = !tidy && going.some(isHealthyMember);
  const vacant = Math.min(doubtful ? Infinity : left, Math.max(0, desired - machines.length));
  // One that is still joining may already be a member. And etcd drops one member at a time, while the rest may be down.
  return majorityOf(others.length + vacant + voters - 1);
}

function majorityOf(members: number): number {
  return Math.floor(members / 2) + 1;
}

function without(machines: readonly Machine[], going: readonly Machine[]): Machine[] {
  return machines.filter(({ id }) => !going.some((machine) => machine.id === id));
}
