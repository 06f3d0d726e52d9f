import { isPresent } from '../../base/collections.js';
import { at, flag, int, type JsonObject, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { allTrue, conditions, isTrue } from './conditions.js';
import { FINALIZERS, isPaused, isProvisioned, lifecycle, removeDependents } from './lifecycle.js';
import { desiredReplicas } from './replicas.js';
import { controlPlaneOf, reconcileTopology, topologyVerdict } from './topology.js';
import { CLUSTER_NAME, isTerminating, type World } from './world.js';
import { adopt, patch, remove, setStatus, type Writes } from './writes.js';

export function* reconcileCluster(cluster: KubeObject, world: World): Writes {
  if (!isPaused(cluster, world)) yield* reconcileUnpaused(cluster, world);
  else yield setStatus(cluster, { conditions: conditions(cluster, world.now, { Paused: true }) });
}

const reconcileUnpaused = lifecycle({
  finalizer: FINALIZERS.Cluster,
  *advance(cluster, world) {
    yield* reconcileTopology(cluster, world);
    const infrastructure = infrastructureOf(cluster, world);
    for (const part of [infrastructure, controlPlaneOf(cluster, world)].filter(isPresent)) {
      yield adopt(part, cluster, 'controller');
      yield patch(part, { metadata: { labels: { [CLUSTER_NAME]: cluster.metadata.name } } });
    }
    if (!text(cluster, 'spec', 'controlPlaneEndpoint', 'host')) {
      yield patch(cluster, {
        spec: { controlPlaneEndpoint: at(infrastructure, 'spec', 'controlPlaneEndpoint') },
      });
    }
  },
  *dismantle(cluster, world) {
    // Each stage may refer to those after it, and to the templates and inventory that go last.
    const stage = [
      [...world.inCluster(cluster, 'MachineDeployment'), ...world.inCluster(cluster, 'MachinePool')],
      world.inCluster(cluster, 'MachineSet'),
      [controlPlaneOf(cluster, world)].filter(isPresent),
      world.inCluster(cluster, 'Machine'),
      [infrastructureOf(cluster, world)].filter(isPresent),
      [
        ...world.inCluster(cluster, 'Pipeline'),
        ...world.dependents(cluster, 'Pipeline'),
        ...world.inCluster(cluster, 'IPAddressClaim'),
      ],
    ].find((objects) => objects.length > 0);
    if (!stage) return yield* removeDependents(cluster, world);
    yield* stage.map(remove);
    return false;
  },
  status(cluster, world) {
    const infrastructure = infrastructureOf(cluster, world);
    const controlPlane = controlPlaneOf(cluster, world);
    const controlPlanes = controlPlane ? [controlPlane] : [];
    const workers = world.inCluster(cluster, 'MachineDeployment');
    const anyPool = (type: string): boolean =>
      [...controlPlanes, ...workers].some((pool) => isTrue(pool, type));
    const latches = at(cluster, 'status', 'initialization');
    const provisioned = flag(latches, 'infrastructureProvisioned') === true || isProvisioned(infrastructure);
    const initialized = [latches, at(controlPlane, 'status', 'initialization')].some((latch) =>
      flag(latch, 'controlPlaneInitialized'),
    );
    const deleting = isTerminating(cluster);
    const parts = {
      InfrastructureReady: isProvisioned(infrastructure) || 'Waiting for the infrastructure to be ready',
      ControlPlaneAvailable: controlPlane ? allTrue(controlPlanes, 'Available') : 'There is no control plane',
      WorkersAvailable: allTrue(workers, 'Available'),
    };
    const hindrance = Object.values(parts).find((verdict) => verdict !== true);
    const hasTopology = at(cluster, 'spec', 'topology') !== undefined && !deleting;
    return {
      observedGeneration: cluster.metadata.generation,
      phase: deleting
        ? 'Deleting'
        : provisioned
          ? 'Provisioned'
          : infrastructure
            ? 'Provisioning'
            : 'Pending',
      initialization: { infrastructureProvisioned: provisioned, controlPlaneInitialized: initialized },
      controlPlane: counters(controlPlanes),
      workers: counters(workers),
      conditions: conditions(cluster, world.now, {
        Available: deleting ? 'The cluster is being deleted' : (hindrance ?? true),
        ...parts,
        ControlPlaneInitialized: initialized,
        ...(hasTopology && { TopologyReconciled: topologyVerdict(cluster, world) }),
        RollingOut: anyPool('RollingOut'),
        ScalingUp: anyPool('ScalingUp'),
        ScalingDown: anyPool('ScalingDown'),
        Deleting: deleting,
        Paused: false,
      }),
    };
  },
});

function infrastructureOf(cluster: KubeObject, world: World): KubeObject | undefined {
  return world.follow(cluster, at(world.latest(cluster), 'spec', 'infrastructureRef'));
}

function counters(pools: KubeObject[]): JsonObject {
  const sum = (read: (pool: KubeObject) => number): number =>
    pools.reduce((total, pool) => total + read(pool), 0);
  const observed = ['replicas', 'readyReplicas', 'availableReplicas', 'upToDateReplicas'].map(
    (name) => [name, sum((pool) => int(pool, 'status', name) ?? 0)] as const,
  );
  return { desiredReplicas: sum(desiredReplicas), ...Object.fromEntries(observed) };
}
