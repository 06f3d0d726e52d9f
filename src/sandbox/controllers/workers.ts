import { isPresent } from '../../base/collections.js';
import { at, flag, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { manifest } from '../manifests.js';
import { canSurge } from './kubekey.js';
import { fields, FINALIZERS, freshName, labelsAt, lifecycle, replacing, under } from './lifecycle.js';
import { createMachine, isRunning, relabel } from './machine.js';
import { desiredReplicas, inDeletionOrder, predatesRestart, replicaStatus } from './replicas.js';
import { isTerminating, type World } from './world.js';
import { adopt, create, isSame, patch, remove, type Write } from './writes.js';

const SET_NAME = 'cluster.x-k8s.io/set-name';

/** So that a slip of the keyboard cannot keep the other controllers waiting. */
const MAX_CREATED_IN_A_STEP = 10;

export const reconcileMachineSet = lifecycle({
  finalizer: FINALIZERS.MachineSet,
  *advance(set, world, cluster) {
    const machines = world.dependents(set, 'Machine').filter((machine) => !isTerminating(machine));
    const labels = labelsAt(set, 'spec', 'template', 'metadata', 'labels');
    yield* relabel(machines, labels);
    const missing = desiredReplicas(set) - machines.length;
    if (missing < 0) yield* inDeletionOrder(machines).slice(0, -missing).map(remove);

    const [infrastructureTemplate, configTemplate] = templatesOf(set, world);
    const dataSecretName = text(machineSpecOf(set), 'bootstrap', 'dataSecretName');
    if (!configTemplate && !dataSecretName) return;
    const plan = {
      cluster,
      version: text(machineSpecOf(set), 'version'),
      labels,
      infrastructureTemplate,
      bootstrap: dataSecretName
        ? { dataSecretName }
        : { config: fields(configTemplate, 'spec', 'template', 'spec') },
    };
    for (let made = 0; made < Math.min(missing, MAX_CREATED_IN_A_STEP); made++)
      yield* createMachine(set, plan, world);
  },
  status(set, world) {
    const machines = world.dependents(set, 'Machine');
    const upToDate = isCurrent(set, world.owner(set, 'MachineDeployment') ?? set, world)
      ? machines.length
      : 0;
    return replicaStatus(set, { machines, upToDate, needed: desiredReplicas(set) }, world.now);
  },
});

/** Rolls out one machine at a time. */
export const reconcileMachineDeployment = lifecycle({
  finalizer: FINALIZERS.MachineDeployment,
  *advance(deployment, world, cluster) {
    const templates = templatesOf(deployment, world).filter(isPresent);
    yield* [deployment, ...templates].map((object) => adopt(object, cluster));

    const desired = desiredReplicas(deployment);
    const sets = world.dependents(deployment, 'MachineSet').filter((set) => !isTerminating(set));
    const current = sets.find((set) => isCurrent(set, deployment, world));
    if (current) {
      const labels = replacing(
        at(current, 'spec', 'template', 'metadata', 'labels'),
        machineLabels(deployment, current.metadata.name),
      );
      yield patch(current, { spec: { template: { metadata: { labels } } } });
    }
    const old = sets.filter((set) => set !== current);
    const [shrinking] = old.filter((set) => desiredReplicas(set) > 0);
    if (flag(deployment, 'spec', 'paused')) {
      // That holds back a rollout, but not scaling.
      if (sets.length === 1) yield* sets.map((set) => scale(set, desired));
    } else if (!current) {
      yield create(machineSetFor(deployment, shrinking ? 0 : desired, world));
    } else if (!shrinking) {
      yield scale(current, desired);
      yield* old.map(remove);
    } else if (desiredReplicas(current) > desired) {
      yield scale(current, desired);
    } else if (
      sets.every((set) => hasItsMachines(set, world)) &&
      world.dependents(current, 'Machine').every(isRunning)
    ) {
      const room = desired + Number(canSurge(cluster, 'worker', world));
      const total = sets.reduce((sum, set) => sum + desiredReplicas(set), 0);
      yield total < room
        ? scale(current, desiredReplicas(current) + 1)
        : scale(shrinking, desiredReplicas(shrinking) - 1);
    }
  },
  status(deployment, world) {
    const sets = world.dependents(deployment, 'MachineSet');
    const machinesOf = (set: KubeObject): KubeObject[] => world.dependents(set, 'Machine');
    const machines = sets.flatMap(machinesOf);
    const upToDate = sets.filter((set) => isCurrent(set, deployment, world)).flatMap(machinesOf).length;
    const needed = desiredReplicas(deployment);
    const shrinks = isTerminating(deployment) || machines.length > needed;
    return {
      ...replicaStatus(deployment, { machines, upToDate, needed }, world.now),
      phase: shrinks ? 'ScalingDown' : machines.length < needed ? 'ScalingUp' : 'Running',
    };
  },
});

function machineSetFor(deployment: KubeObject, replicas: number, world: World): KubeObject {
  const name = freshName(deployment, 'MachineSet', world);
  const { [SET_NAME]: _, ...labels } = machineLabels(deployment, name);
  const matchLabels = { [SET_NAME]: name };
  return manifest(
    'MachineSet',
    under(deployment, { name, labels, finalizers: [FINALIZERS.MachineSet] }, 'controller'),
    {
      clusterName: text(deployment, 'spec', 'clusterName'),
      replicas,
      selector: { matchLabels },
      template: { metadata: { labels: { ...labels, ...matchLabels } }, spec: machineSpecOf(deployment) },
    },
  );
}

function machineLabels(deployment: KubeObject, setName: string): Record<string, string> {
  return {
    ...labelsAt(deployment, 'spec', 'template', 'metadata', 'labels'),
    'cluster.x-k8s.io/deployment-name': deployment.metadata.name,
    [SET_NAME]: setName,
  };
}

function machineSpecOf(pool: KubeObject): unknown {
  return at(pool, 'spec', 'template', 'spec');
}

function templatesOf(pool: KubeObject, world: World): (KubeObject | undefined)[] {
  const spec = machineSpecOf(pool);
  return [at(spec, 'infrastructureRef'), at(spec, 'bootstrap', 'configRef')].map((ref) =>
    world.follow(pool, ref),
  );
}

function isCurrent(set: KubeObject, deployment: KubeObject, world: World): boolean {
  return (
    isSame(machineSpecOf(set), machineSpecOf(deployment)) && !predatesRestart(set, deployment, world.now)
  );
}

function hasItsMachines(set: KubeObject, world: World): boolean {
  return world.dependents(set, 'Machine').length === desiredReplicas(set);
}

function scale(set: KubeObject, replicas: number): Write {
  return patch(set, { spec: { replicas } });
}
