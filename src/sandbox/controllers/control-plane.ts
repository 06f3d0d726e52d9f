import { at, flag, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { canSurge } from './kubekey.js';
import { clonedFrom, fields, FINALIZERS, labelsAt, lifecycle } from './lifecycle.js';
import { CONTROL_PLANE, createMachine, isRunning, relabel } from './machine.js';
import { desiredReplicas, inDeletionOrder, predatesRestart, replicaStatus } from './replicas.js';
import { isTerminating, type World } from './world.js';
import { adopt, remove } from './writes.js';

/** Adds and removes one machine at a time, as etcd's membership demands. */
export const reconcileControlPlane = lifecycle({
  finalizer: FINALIZERS.KubeadmControlPlane,
  *advance(controlPlane, world, cluster) {
    const infrastructureTemplate = world.follow(controlPlane, templateOf(controlPlane));
    if (infrastructureTemplate) yield adopt(infrastructureTemplate, cluster);
    const machines = world.dependents(controlPlane, 'Machine');
    const labels = {
      ...labelsAt(controlPlane, 'spec', 'machineTemplate', 'metadata', 'labels'),
      [CONTROL_PLANE]: '',
      'cluster.x-k8s.io/control-plane-name': controlPlane.metadata.name,
    };
    yield* relabel(machines, labels);
    if (
      !flag(cluster, 'status', 'initialization', 'infrastructureProvisioned') ||
      machines.some(isTerminating)
    )
      return;

    const outdated = outdatedOf(controlPlane, world);
    const surge = outdated.length > 0 && canSurge(cluster, 'controlPlane', world);
    const surplus = machines.length - desiredReplicas(controlPlane);
    const joining = !machines.every(isRunning);
    if (surplus < 0 || (surplus === 0 && surge)) {
      if (joining) return;
      const version = text(controlPlane, 'spec', 'version');
      const bootstrap = { config: fields(controlPlane, 'spec', 'kubeadmConfigSpec') };
      yield* createMachine(
        controlPlane,
        { cluster, version, labels, infrastructureTemplate, bootstrap },
        world,
      );
    } else if (outdated.length > 0 ? !joining : surplus > 0) {
      yield* inDeletionOrder(machines, outdated).slice(0, 1).map(remove);
    }
  },
  status(controlPlane, world) {
    const machines = world.dependents(controlPlane, 'Machine');
    const joined = machines.filter((machine) => text(machine, 'status', 'nodeRef', 'name'));
    const upToDate = machines.length - outdatedOf(controlPlane, world).length;
    const quorum = Math.floor(joined.length / 2) + 1;
    const versions = joined.map((machine) => text(machine, 'spec', 'version') ?? '');
    return {
      ...replicaStatus(controlPlane, { machines, upToDate, needed: quorum }, world.now),
      ...(joined.length > 0 && {
        initialization: { controlPlaneInitialized: true },
        version: versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))[0],
      }),
    };
  },
});

function templateOf(controlPlane: KubeObject): unknown {
  return at(controlPlane, 'spec', 'machineTemplate', 'spec', 'infrastructureRef');
}

function outdatedOf(controlPlane: KubeObject, world: World): KubeObject[] {
  return world.dependents(controlPlane, 'Machine').filter((machine) => {
    if (predatesRestart(machine, controlPlane, world.now)) return true;
    const source = clonedFrom(world.follow(machine, at(machine, 'spec', 'infrastructureRef')));
    if (source && source !== text(templateOf(controlPlane), 'name')) return true;
    return text(machine, 'spec', 'version') !== text(controlPlane, 'spec', 'version');
  });
}
