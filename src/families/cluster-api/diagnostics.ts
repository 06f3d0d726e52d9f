import { at, flag } from '../../base/json.js';
import type { Diagnostics } from '../../family.js';
import { allConditionsOf, isUnready, reportsActivity, unreadySince } from '../../model/conditions.js';
import { enumerate, hasLasted } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { clusterOf } from '../../model/relations.js';
import { BUSY_PATIENCE, isChanging } from '../../problems/activity.js';
import { quoteCondition } from '../../problems/wording.js';
import { type Condition, readConditions } from '../../store/conditions.js';
import { describe } from '../../store/ids.js';
import { Resource } from '../../store/resource.js';
import { changeOf } from './changes.js';
import { CapiCluster } from './cluster.js';
import { WorkerGroup } from './machine-group.js';
import { Machine } from './machine.js';
import { hasPausedAnnotation } from './names.js';
import { controlPlaneOf } from './node-pools.js';

/** v1beta1's conditions for the stages of a deletion. v1beta2 names the stage in Deleting. */
const STAGES = /^(DrainingSucceeded|VolumeDetachSucceeded|Pre(Drain|Terminate)DeleteHookSucceeded)$/;
const HOOK = /^pre-(drain|terminate)\.delete\.hook\.machine\.cluster\.x-k8s\.io\//;
/** Every kubeadm control plane machine has it. */
const ROUTINE_HOOK = 'pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup';

export const clusterApiDiagnostics: Diagnostics = {
  isBusy,
  changeOf,
  awaitedBy,
  remedyFor,
  pauserOf,
  obstaclesTo,
};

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
  return (unreadySince(machine) ?? createdAt) >= createdAt && !hasBroken(machine);
}

function conditionOf(resource: Resource, wanted: string): Condition | undefined {
  return allConditionsOf(resource).find(({ type }) => type === wanted);
}

/** A node that is starting reports that it is not ready. One that is off reports nothing. */
function isSilentNode(machine: Machine): boolean {
  return machine.joined && conditionOf(machine, 'NodeHealthy')?.status === 'UNKNOWN';
}

/** Whether its node has been up. One that never was has been unavailable since before its infrastructure was ready. */
function hasBroken(machine: Machine): boolean {
  if (isSilentNode(machine) || conditionOf(machine, 'HealthCheckSucceeded')?.status === 'FALSE') return true;
  const [lost = '', built = lost] = ['Available', 'InfrastructureReady'].map(
    (type) => conditionOf(machine, type)?.lastTransitionTime,
  );
  return Date.parse(lost) > Date.parse(built);
}

/** Machines wait for their cluster's infrastructure, and workers for its control plane too. */
function awaitedBy(graph: Graph, resource: Resource): Resource | undefined {
  if (!(resource instanceof Machine || resource instanceof WorkerGroup)) return undefined;
  const cluster = graph.get(CapiCluster, resource.clusterRef);
  if (!cluster) return undefined;
  const controlPlane = resource.role === 'WORKER' ? controlPlaneOf(graph, cluster) : undefined;
  if (resource instanceof WorkerGroup)
    return controlPlane && (isUnready(controlPlane) || isChanging(graph, controlPlane))
      ? controlPlane
      : undefined;
  if (!resource.joined && graph.get(Resource, cluster.infrastructureRef)?.ready === false) return cluster;
  // With the API server down, nothing is heard of any node.
  const isUnheard =
    isSilentNode(resource) &&
    /Connection|Inspection/.test(conditionOf(resource, 'NodeHealthy')?.reason ?? '');
  return controlPlane && isUnready(controlPlane) && (!resource.joined || isUnheard)
    ? controlPlane
    : undefined;
}

function remedyFor(_graph: Graph, resource: Resource): string | undefined {
  if (!(resource instanceof Machine)) return undefined;
  if (resource.deleting)
    return `Clear what holds ${describe(resource)}, such as a disruption budget that lets no pod go.`;
  if (!resource.joined || (conditionOf(resource, 'NodeHealthy')?.status ?? 'TRUE') === 'TRUE')
    return undefined;
  const look = isSilentNode(resource)
    ? `The node of ${describe(resource)} has stopped reporting. Check that its host is powered on, reaches the API server and runs its kubelet.`
    : `Look at the kubelet, the network plugin and the free disk and memory on the node of ${describe(resource)}.`;
  return `${look} If it cannot be mended, replace the machine.`;
}

function pauserOf(graph: Graph, resource: Resource): Resource | undefined {
  if (hasPausedAnnotation(resource)) return resource;
  // The annotation on a cluster pauses nothing but the cluster itself.
  const cluster = clusterOf(graph, resource);
  return flag(cluster?.spec, 'paused') ? cluster : undefined;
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
    ...(stage ? [`On ${describe(resource)}, ${quoteCondition(stage)}`] : []),
    ...(hooks.length > 0 ? [`${describe(resource)} has the deletion hook ${enumerate(hooks)}`] : []),
  ];
}
