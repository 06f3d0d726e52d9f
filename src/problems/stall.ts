import {
  allConditionsOf,
  faultsOf,
  isUnready,
  latest,
  mostTellingFirst,
  readySince,
} from '../model/conditions.js';
import { type Finding, hasLasted, MINUTE, type Severity } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { fails, tellsOfChange, tellsOfFailedChange } from '../model/polarity.js';
import { clusterOf, descend, visible } from '../model/relations.js';
import type { Condition } from '../store/conditions.js';
import { describe } from '../store/ids.js';
import { LEVELS, type Resource } from '../store/resource.js';
import {
  BUSY_PATIENCE,
  changeConditionsOf,
  changeOf,
  isChanging,
  MAX_PATIENCE,
  PATIENCE,
  withNodes,
} from './activity.js';
import { partsToBlame } from './blame.js';
import { aboutPart, quoteCondition, remedyFor } from './wording.js';

/** How controllers word a change that something holds back, and one that somebody holds back on purpose. */
const HELD = /block(ed|ing)|preflight|on hold|deferred|hook/i;
const ON_PURPOSE = /deferred|hook/i;

const wordsOf = ({ reason = '', message = '' }: Condition): string => `${reason} ${message}`;

/** Whether it says that a change has failed or is held back. */
export function isHold(condition: Condition): boolean {
  if (tellsOfFailedChange(condition)) return true;
  return (fails(condition) || tellsOfChange(condition)) && HELD.test(wordsOf(condition));
}

interface Stall {
  readonly severity: Severity;
  /** What follows the name of the change, with no full stop. */
  readonly why: string;
  readonly remedy?: string;
  readonly blames?: readonly Resource[];
  readonly related?: readonly Resource[];
}

/** A cluster or pool whose upgrade, scaling or rollout is held, or has not moved for a long time. */
export function changeStalled(graph: Graph, resource: Resource): Finding | undefined {
  const change = resource.deleting ? undefined : changeOf(graph, resource);
  if (change === undefined || clusterOf(graph, resource)?.deleting) return undefined;
  const nodes = withNodes(graph, resource);
  // An unready object has NOT_READY, which already says what is wrong below it.
  const stall =
    pausedStall(graph, resource) ??
    heldStall(graph, resource, nodes) ??
    (isUnready(resource) ? undefined : (blockedStall(graph, resource) ?? idleStall(graph, resource, nodes)));
  if (!stall) return undefined;
  const { severity, why, blames = [], related = blames.slice(-1) } = stall;
  return {
    code: 'CHANGE_STALLED',
    severity,
    message: `${describe(resource)} is not getting on with its ${change}${why}.`,
    remedy: stall.remedy ?? remedyFor(graph, [resource, ...blames]),
    related,
    blocking: true,
    blames,
  };
}

function pausedStall(graph: Graph, resource: Resource): Stall | undefined {
  const pauser = graph.registry.first(({ diagnostics }) => diagnostics?.pauserOf?.(graph, resource));
  if (!pauser) return undefined;
  return {
    severity: 'WARNING',
    why: `: ${pauser === resource ? 'it' : describe(pauser)} is paused`,
    remedy: `Resume ${describe(pauser)}, or take the change back.`,
    related: pauser === resource ? [] : [pauser],
  };
}

/** A condition says what holds it. A change that goes well says so too, while it waits for its own machines. */
function heldStall(graph: Graph, resource: Resource, nodes: readonly Resource[]): Stall | undefined {
  const isPart = ({ level }: Resource): boolean => level === LEVELS.part;
  // The parts of a pool make its machines. Those of a cluster have nothing to do with its changes.
  const parts =
    resource.level === LEVELS.pool ? [...descend(graph, [resource], isPart).keys()].filter(isPart) : [];
  const holds = [resource, ...visible(graph, parts, resource.source)].flatMap((holder) =>
    allConditionsOf(holder).filter((condition) => isHold(condition) && !holder.expects(condition)),
  );
  const failure = mostTellingFirst(holds.filter(tellsOfFailedChange))[0];
  const hold = failure ?? mostTellingFirst(holds)[0];
  if (!hold) return undefined;

  const awaited = graph.registry.first(({ diagnostics }) => diagnostics?.awaitedBy?.(graph, resource));
  const others = [...nodes.slice(1), ...(awaited ? withNodes(graph, awaited) : [])];
  // Whatever it waits for has a problem of its own if that does not get on.
  const isWaiting = others.some((other) => isChanging(graph, other));
  if (isWaiting && (!failure || /preflight/i.test(wordsOf(failure)))) return undefined;
  const since = failure ? failure.lastTransitionTime : lastMovement(resource, [resource, ...others]);
  if (!hasLasted(graph, since, MINUTE)) return undefined;

  const onPurpose = !failure && ON_PURPOSE.test(wordsOf(hold));
  const blames = onPurpose || failure ? [] : partsToBlame(graph, resource);
  const grave = hold.severity === 'Error' || failure !== undefined || hasLasted(graph, since, BUSY_PATIENCE);
  return {
    severity: grave && !onPurpose ? 'ERROR' : 'WARNING',
    why: `: ${quoteCondition(hold)}${below(graph, blames)}`,
    ...(blames.length === 0 && {
      remedy: onPurpose
        ? 'Lift the hook or the annotation that the message names, once the change may go on.'
        : 'Mend what the message names. The change then goes on by itself.',
    }),
    blames,
  };
}

/** Something that its new machines need cannot be had. */
function blockedStall(graph: Graph, resource: Resource): Stall | undefined {
  const blames = resource.level === LEVELS.pool ? partsToBlame(graph, resource) : [];
  const machine = blames.find(({ level }) => level === LEVELS.machine);
  const blocker =
    machine && graph.registry.first(({ diagnostics }) => diagnostics?.blockerOf?.(graph, machine));
  if (!blocker) return undefined;
  return {
    severity: blocker.severity,
    why: `. ${blocker.message.replace(/\.$/, '')}`,
    remedy: blocker.remedy,
    blames,
  };
}

function idleStall(graph: Graph, resource: Resource, nodes: readonly Resource[]): Stall | undefined {
  const pools = nodes.slice(1).filter(({ level }) => level >= LEVELS.pool);
  if (resource.status === undefined || pools.some((pool) => isChanging(graph, pool))) return undefined;
  const blames = partsToBlame(graph, resource);
  const machine = blames.find(({ level }) => level === LEVELS.machine);
  // A pool makes no new machine while one of its own is down, and does not say so.
  const isHeldByMachine = machine !== undefined && !isChanging(graph, machine);
  const since = lastMovement(resource, nodes);
  // With no times at all, a change that has just begun and one that has stopped look the same.
  if (!since || !hasLasted(graph, since, isHeldByMachine ? PATIENCE : BUSY_PATIENCE)) return undefined;
  const [said] = mostTellingFirst(changeConditionsOf(resource));
  const hasKnownStart = (said?.lastTransitionTime ?? resource.editedAt) !== undefined;
  return {
    severity: hasKnownStart && hasLasted(graph, since, MAX_PATIENCE) ? 'ERROR' : 'WARNING',
    why: `, and has not moved since ${since}${said ? `: ${quoteCondition(said)}` : ''}${below(graph, blames)}`,
    blames,
  };
}

function below(graph: Graph, blames: readonly Resource[]): string {
  const deepest = blames.at(-1);
  return deepest ? `. ${aboutPart(graph, deepest)}` : '';
}

/** When the change began or last got on. Machines that come and go and never become ready count only for a while. */
function lastMovement(resource: Resource, nodes: readonly Resource[]): string | undefined {
  const progress = latest([
    resource.createdAt,
    resource.editedAt,
    ...nodes.flatMap((node) => [
      readySince(node),
      // A pool that has finished tells when by the conditions that have turned.
      ...allConditionsOf(node)
        .filter((condition) => node.level > LEVELS.machine && (!fails(condition) || tellsOfChange(condition)))
        .map(({ lastTransitionTime }) => lastTransitionTime),
    ]),
  ]);
  // With no condition to date the change, the last progress may be that of an earlier one.
  const isDated = progress !== undefined && changeConditionsOf(resource).length > 0;
  const limit = isDated ? Date.parse(progress) + MAX_PATIENCE : Infinity;
  const attempts = [
    ...nodes.flatMap(({ createdAt, deletionRequestedAt }) => [createdAt, deletionRequestedAt]),
    ...faultsOf(resource).map(({ lastTransitionTime }) => lastTransitionTime),
  ].filter((time) => time !== undefined && Date.parse(time) < limit);
  return latest([progress, ...attempts]);
}
