import { at, int, text } from '../../base/json.js';
import type { NodePool } from '../../model/cluster.js';
import { allConditionsOf, isUnready } from '../../model/conditions.js';
import type { Graph } from '../../model/graph.js';
import { changeConditionsOf, hasUnseenSpec } from '../../problems/activity.js';
import { isKind, Resource } from '../../store/resource.js';
import { isWithin } from '../../writes/comparison.js';
import { takeCensus } from './census.js';
import { isPending, meets, runsItsVersion } from './changes.js';
import { CapiCluster } from './cluster.js';
import { ControlPlane, MachineGroup, WorkerGroup } from './machine-group.js';
import { Machine } from './machine.js';
import { MACHINE_POOL, MACHINE_SET } from './names.js';

/** A restart that is due this soon counts as begun, since the clocks of its caller and its controller differ. */
const IMMINENT_MS = 30_000;

const POOL_SUMMARIES = new Set(['ControlPlaneAvailable', 'WorkersAvailable']);

/** Whether the last change is over. False as soon as anything is seen to lag, and true only if everything was seen. */
export function isSettled(graph: Graph, cluster: CapiCluster): boolean | undefined {
  const { generation, phase, source, namespace, controlPlaneRef } = cluster;
  if (phase === 'DELETING' || phase === 'PENDING' || phase === 'PROVISIONING') return false;
  if (generation === undefined) return undefined;
  if (!hasObserved(cluster)) return false;

  // The cluster hears of its pools last, and `ready` must not still say that they are unavailable.
  const isBehind = cluster.conditions.some(
    ({ type, status }) => POOL_SUMMARIES.has(type) && status !== 'TRUE',
  );
  if (isBehind) return false;

  const census = takeCensus(graph, cluster);
  const verdicts = census.pools.map((pool) => {
    const group = pool.resource;
    if (group instanceof MachineGroup)
      return (
        reportsRolledOut(graph, pool, group) && hasItsMachines(graph, pool, group, census.machinesOf(pool))
      );
    const isMissing =
      pool.category !== 'control-plane'
        ? graph.covers(WorkerGroup, source, namespace)
        : !controlPlaneRef || graph.reference(controlPlaneRef).state === 'MISSING';
    return isMissing ? false : undefined;
  });
  if (verdicts.includes(false) || census.standalone.some(({ running }) => !running)) return false;

  // A change can be under way in a kind whose watch is down.
  const isCurrent = [CapiCluster, MachineGroup, Machine].every((model) => graph.isCurrent(model, source));
  return verdicts.includes(undefined) || !census.listsWorkers || !isCurrent ? undefined : true;
}

/** The topology has a controller of its own, which can be behind the one that sets `observedGeneration`. */
function hasObserved(cluster: CapiCluster): boolean {
  const observed = int(cluster.status, 'observedGeneration');
  if (observed === undefined || hasUnseenSpec(cluster)) return false;
  return (
    !cluster.topology ||
    allConditionsOf(cluster)
      .filter((condition) => condition.type === 'TopologyReconciled' && !cluster.expects(condition))
      .every(
        ({ status, observedGeneration = observed }) => status !== 'FALSE' && observedGeneration >= observed,
      )
  );
}

function reportsRolledOut(graph: Graph, pool: NodePool, group: MachineGroup): boolean {
  const leftTopology = group instanceof WorkerGroup && group.topologyName !== undefined && !pool.inCluster;
  if (group.deleting || leftTopology || isPending(graph, pool)) return false;
  // A managed service has no counts, and tells only by these.
  if (isUnready(group) || changeConditionsOf(group).length > 0) return false;
  // Providers of control planes need not report a generation.
  const observed = group.observedGeneration ?? (group.status === undefined ? 0 : group.generation);
  if ((observed ?? 0) < (group.generation ?? 0)) return false;

  const { desired, current, ready, upToDate } = group.nodeCount;
  if (desired !== undefined && [current, ready, upToDate ?? desired].some((count) => count !== desired))
    return false;
  return runsItsVersion(graph.links, group);
}

/** A pool's counts follow its machines seconds late, while its `observedGeneration` is already current. */
function hasItsMachines(
  graph: Graph,
  pool: NodePool,
  group: MachineGroup,
  machines: readonly Machine[],
): boolean {
  // Hosted control planes and most MachinePools have no Machine objects. A MachineDeployment always has.
  const mustHaveSome =
    pool.category === 'deployments' && graph.links.covers(Machine, group.source, group.namespace);
  if (machines.length === 0 && !mustHaveSome) return true;
  return (
    machines.length === (pool.nodeCount.desired ?? machines.length) &&
    machines.every(
      (machine) =>
        machine.running &&
        machine.joined &&
        !isOutdated(graph, group, machine) &&
        hasItsLabels(graph, pool, machine),
    )
  );
}

/** Whether its pool will replace it or update it in place. */
function isOutdated(graph: Graph, group: MachineGroup, machine: Machine): boolean {
  const differs = (a: string | undefined, b: string | undefined): boolean =>
    a !== undefined && b !== undefined && a !== b;
  // The machines of a MachinePool only mirror its provider's instances.
  if (!meets(machine.desiredVersion, group.desiredVersion, isKind(group, MACHINE_POOL))) return true;
  if (allConditionsOf(machine).some(({ type, status }) => type === 'UpToDate' && status === 'FALSE'))
    return true;

  const restartAt = Date.parse(group.rolloutAfter ?? '');
  if (predates(graph, machine, restartAt) && graph.hasReached(restartAt - IMMINENT_MS)) return true;
  const set = setOf(graph, machine);

  if (group instanceof ControlPlane) {
    const annotations = graph.links.get(Resource, machine.infrastructureRef)?.annotations;
    return differs(text(annotations, 'cluster.x-k8s.io/cloned-from-name'), group.machineTemplateRef?.name);
  }
  return set !== undefined && differs(rolloutKey(set), rolloutKey(group));
}

/** Only MachineSets and kubeadm's control plane are known to relabel their machines, which they do before they report. */
function hasItsLabels(graph: Graph, { labels, resource }: NodePool, machine: Machine): boolean {
  const set = setOf(graph, machine);
  if (set && hasUnseenSpec(set)) return false;
  return !(set ?? resource?.kind === 'KubeadmControlPlane') || isWithin(labels, machine.labels);
}

function setOf({ links }: Graph, machine: Machine): Resource | undefined {
  return links.get(
    Resource,
    machine.ownerRefs.find((owner) => isKind(owner, MACHINE_SET)),
  );
}

/** Whether a restart at this time replaces the machine. A MachineDeployment goes by the age of its MachineSets. */
export function predates(graph: Graph, machine: Machine, restartAt: number): boolean {
  return Date.parse((setOf(graph, machine) ?? machine).createdAt ?? '') < restartAt;
}

/** The fields of a machine template whose change makes Cluster API replace machines. */
function rolloutKey({ spec }: Resource): string | undefined {
  const template = at(spec, 'template', 'spec');
  if (template === undefined) return undefined;
  const references = [at(template, 'infrastructureRef'), at(template, 'bootstrap', 'configRef')];
  return JSON.stringify([
    text(template, 'version'),
    text(template, 'failureDomain'),
    text(template, 'bootstrap', 'dataSecretName'),
    references.map((reference) => [text(reference, 'kind'), text(reference, 'name')]),
  ]);
}
