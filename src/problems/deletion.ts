import { at, int } from '../base/json.js';
import { MachineGroup } from '../families/cluster-api/machine-group.js';
import { hasPausedAnnotation } from '../families/cluster-api/names.js';
import { enumerate, type Finding, hasLasted, MINUTE, plural } from '../families/findings.js';
import type { Graph } from '../families/graph.js';
import { addressesByPool } from '../families/ipam/address.js';
import { IPAddressClaim } from '../families/ipam/claim.js';
import { pauserOf } from '../families/ipam/diagnosis.js';
import { IPPool } from '../families/ipam/pool.js';
import { readConditions } from '../store/conditions.js';
import { describe } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import { quoteCondition } from './readiness.js';
import { clusterOf, descend, visible } from './tree.js';

const PATIENCE = 10 * MINUTE;

/** v1beta1's conditions for the stages of a deletion. v1beta2 names the stage in Deleting. */
const STAGES = /^(DrainingSucceeded|VolumeDetachSucceeded|Pre(Drain|Terminate)DeleteHookSucceeded)$/;
const HOOK = /^pre-(drain|terminate)\.delete\.hook\.machine\.cluster\.x-k8s\.io\//;
/** Every kubeadm control plane machine has it. */
const ROUTINE_HOOK = 'pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup';

export function deletionStuck(graph: Graph, resource: Resource): Finding | undefined {
  if (!resource.deleting || !isOverdue(graph, resource)) return undefined;
  const blocker = deepestTerminating(graph, resource);
  const pauser = pauserOfDeletion(graph, blocker);
  const finalizers = enumerate(blocker.finalizers);
  const held = finalizers
    ? `is held by ${blocker.finalizers.length > 1 ? 'the finalizers' : 'the finalizer'} ${finalizers}`
    : 'has not gone';
  const since = resource.deletionRequestedAt;
  const sentences = [
    `${describe(resource)} has been terminating${since ? ` since ${since}` : ''}`,
    blocker === resource ? `It ${held}` : `It waits for ${describe(blocker)}, which ${held}`,
    ...obstacles(graph, blocker),
    ...(blocker === resource ? [] : obstacles(graph, resource)),
    ...(pauser ? [`${describe(pauser)} is paused`] : []),
  ];
  return {
    code: 'DELETION_STUCK',
    // A large cluster can take longer than this to go, a few objects at a time.
    severity: isOverdue(graph, blocker) ? 'ERROR' : 'WARNING',
    message: `${sentences.join('. ')}.`,
    remedy: pauser
      ? `Resume ${describe(pauser)}: nothing is deleted while it is paused.`
      : `Clear what holds ${describe(blocker)}; its controller's log may say more. Remove a finalizer by hand only once what it guards is gone.`,
    related: [...new Set([blocker, pauser ?? resource])].filter((other) => other !== resource),
  };
}

function isOverdue(graph: Graph, resource: Resource): boolean {
  // A pool can hold a released claim back on purpose, so that its address is not reused at once.
  const pool = resource instanceof IPAddressClaim ? graph.get(IPPool, resource.poolRef) : undefined;
  const intended = 1000 * (int(pool?.spec, 'addressReuseGracePeriodSeconds') ?? 0);
  return hasLasted(graph, resource.deletionRequestedAt, PATIENCE + intended);
}

/**
 * Of the terminating objects that wait for none below them, the deepest, and one that is overdue if there is one.
 * With nothing terminating below it, the object itself.
 */
function deepestTerminating(graph: Graph, resource: Resource): Resource {
  const depths = descend(graph, [resource]);
  const terminating = new Set(
    visible(
      graph,
      [...depths.keys()].filter(({ deleting }) => deleting),
      resource.source,
    ),
  );
  const leaves: { part: Resource; depth: number }[] = [];
  // The last leaf, for as long as the walk is still under it.
  let open: number | undefined;
  for (const [part, depth] of depths) {
    if (open !== undefined && depth <= open) open = undefined;
    if (depth === 0 || !terminating.has(part)) continue;
    if (open !== undefined) leaves.pop();
    leaves.push({ part, depth });
    open = depth;
  }
  // A group and its machines are side by side under their cluster when the kind between them cannot be read.
  const isGroup = (part: Resource): number => Number(part instanceof MachineGroup);
  leaves.sort((a, b) => b.depth - a.depth || isGroup(a.part) - isGroup(b.part));
  return (leaves.find(({ part }) => isOverdue(graph, part)) ?? leaves[0])?.part ?? resource;
}

function pauserOfDeletion(graph: Graph, resource: Resource): Resource | undefined {
  if (resource instanceof IPAddressClaim) return pauserOf(graph, resource);
  if (hasPausedAnnotation(resource)) return resource;
  // The annotation on a cluster pauses nothing but the cluster itself.
  const cluster = clusterOf(graph, resource);
  return at(cluster?.spec, 'paused') === true ? cluster : undefined;
}

function obstacles(graph: Graph, resource: Resource): string[] {
  const { status } = resource;
  const conditions = [status, at(status, 'v1beta2'), at(status, 'deprecated', 'v1beta1')].flatMap(
    readConditions,
  );
  const stage =
    conditions.find(
      ({ type, status: holds, message }) => type === 'Deleting' && holds === 'TRUE' && message,
    ) ?? conditions.find(({ type, status: holds }) => STAGES.test(type) && holds === 'FALSE');
  const hooks = Object.keys(resource.annotations).filter((key) => HOOK.test(key) && key !== ROUTINE_HOOK);
  const users = resource instanceof IPPool ? graph.list(addressesByPool, resource.id, resource.source) : [];
  return [
    ...(stage ? [`On ${describe(resource)}, ${quoteCondition(stage, true)}`] : []),
    ...(hooks.length > 0 ? [`${describe(resource)} has the deletion hook ${enumerate(hooks)}`] : []),
    ...(users.length > 0
      ? [`The pool is still named by ${plural(users.length, 'IPAddress', 'IPAddresses')}`]
      : []),
  ];
}
