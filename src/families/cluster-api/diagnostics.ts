import { at, flag } from '../../base/json.js';
import type { Diagnostics } from '../../family.js';
import { enumerate, hasLasted } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { reportsActivity, unreadySince } from '../../model/health.js';
import { clusterOf } from '../../model/relations.js';
import { BUSY_PATIENCE, quoteCondition } from '../../problems/readiness.js';
import { readConditions } from '../../store/conditions.js';
import { describe } from '../../store/ids.js';
import { Resource } from '../../store/resource.js';
import { CapiCluster } from './cluster.js';
import { Machine } from './machine.js';
import { hasPausedAnnotation } from './names.js';

/** v1beta1's conditions for the stages of a deletion. v1beta2 names the stage in Deleting. */
const STAGES = /^(DrainingSucceeded|VolumeDetachSucceeded|Pre(Drain|Terminate)DeleteHookSucceeded)$/;
const HOOK = /^pre-(drain|terminate)\.delete\.hook\.machine\.cluster\.x-k8s\.io\//;
/** Every kubeadm control plane machine has it. */
const ROUTINE_HOOK = 'pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup';

export const clusterApiDiagnostics: Diagnostics = { isBusy, pauserOf: pauserOfDeletion, obstaclesTo };

function isBusy(graph: Graph, resource: Resource): boolean | undefined {
  const { status } = resource;
  if (resource instanceof Machine) return resource.phase !== 'RUNNING' || isJoining(graph, resource);
  if (!(resource instanceof CapiCluster)) return undefined;
  const initialized =
    flag(status, 'initialization', 'controlPlaneInitialized') ?? flag(status, 'controlPlaneReady');
  return reportsActivity(resource) || resource.phase !== 'PROVISIONED' || initialized === false;
}

/** A new machine is Running as soon as it has a node, which can be minutes before that is healthy. */
function isJoining(graph: Graph, machine: Machine): boolean {
  const { createdAt, ready } = machine;
  if (ready || createdAt === undefined || hasLasted(graph, createdAt, BUSY_PATIENCE)) return false;
  // A restore makes a machine look younger than its trouble.
  return (unreadySince(machine) ?? createdAt) >= createdAt;
}

function pauserOfDeletion(graph: Graph, resource: Resource): Resource | undefined {
  if (hasPausedAnnotation(resource)) return resource;
  // The annotation on a cluster pauses nothing but the cluster itself.
  const cluster = clusterOf(graph, resource);
  return at(cluster?.spec, 'paused') === true ? cluster : undefined;
}

function obstaclesTo(_graph: Graph, resource: Resource): string[] {
  const { status } = resource;
  const conditions = [status, at(status, 'v1beta2'), at(status, 'deprecated', 'v1beta1')].flatMap(
    readConditions,
  );
  const stage =
    conditions.find(
      ({ type, status: holds, message }) => type === 'Deleting' && holds === 'TRUE' && message,
    ) ?? conditions.find(({ type, status: holds }) => STAGES.test(type) && holds === 'FALSE');
  const hooks = Object.keys(resource.annotations).filter((key) => HOOK.test(key) && key !== ROUTINE_HOOK);
  return [
    ...(stage ? [`On ${describe(resource)}, ${quoteCondition(stage, true)}`] : []),
    ...(hooks.length > 0 ? [`${describe(resource)} has the deletion hook ${enumerate(hooks)}`] : []),
  ];
}
