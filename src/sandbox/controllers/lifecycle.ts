import { at, entries, flag, int, type JsonObject, text } from '../../base/json.js';
import { groupOf, type KubeObject, type ObjectMeta } from '../../kube/objects.js';
import { generatedName, manifest, ownerReference } from '../manifests.js';
import type { KindName } from '../kinds.js';
import { CLUSTER_NAME, clusterNameOf, isTerminating, kindOf, type World } from './world.js';
import {
  addFinalizer,
  dropFinalizer,
  patch,
  type Reconciler,
  remove,
  setStatus,
  type Writes,
} from './writes.js';

export const FINALIZERS = {
  Cluster: 'cluster.cluster.x-k8s.io',
  MachineDeployment: 'cluster.x-k8s.io/machinedeployment',
  MachineSet: 'cluster.x-k8s.io/machineset',
  KubeadmControlPlane: 'kubeadm.controlplane.cluster.x-k8s.io',
  Machine: 'machine.cluster.x-k8s.io',
  VSphereMachine: 'vspheremachine.infrastructure.cluster.x-k8s.io',
  VSphereVM: 'vspherevm.infrastructure.cluster.x-k8s.io',
} as const;

export function hasPausedAnnotation(object: KubeObject | undefined): boolean {
  return object?.metadata.annotations?.['cluster.x-k8s.io/paused'] !== undefined;
}

export function isPaused(object: KubeObject, world: World): boolean {
  return hasPausedAnnotation(object) || flag(world.clusterOf(object), 'spec', 'paused') === true;
}

export interface Lifecycle {
  finalizer?: string;
  /** While the object lives, in a cluster that exists. */
  advance: (object: KubeObject, world: World, cluster: KubeObject) => Writes;
  /** Returns whether nothing is left under the object. By default, removes its dependents. */
  dismantle?: (object: KubeObject, world: World) => Writes<boolean>;
  status?: (object: KubeObject, world: World) => JsonObject;
}

/**
 * What the controllers of a cluster's objects share. There is no garbage collector, so an owner's
 * finalizer holds it until its dependents have gone, and nothing ever outlives its owner.
 */
export function lifecycle({
  finalizer,
  advance,
  dismantle = removeDependents,
  status,
}: Lifecycle): Reconciler {
  return function* (object, world) {
    if (isPaused(object, world)) return;
    if (isTerminating(object)) {
      if ((yield* dismantle(object, world)) && finalizer) yield dropFinalizer(object, finalizer);
    } else {
      const cluster = world.clusterOf(object);
      if (!cluster) return;
      if (finalizer) yield addFinalizer(object, finalizer);
      // As upstream, a new spec counts as observed before anything is done about it, and while the counts are old.
      const { generation } = object.metadata;
      if (status && (int(object.status, 'observedGeneration') ?? generation) !== generation) {
        yield setStatus(object, { observedGeneration: generation });
        return;
      }
      yield* advance(object, world, cluster);
    }
    if (status) yield setStatus(object, status(object, world));
  };
}

/** Returns whether there were none. One that has another owner, such as a shared template, is left to it. */
export function* removeDependents(owner: KubeObject, world: World): Writes<boolean> {
  const dependents = world.dependents(owner);
  for (const dependent of dependents) {
    const others = dependent.metadata.ownerReferences?.filter(({ uid }) => uid !== owner.metadata.uid) ?? [];
    yield others.length > 0 ? patch(dependent, { metadata: { ownerReferences: others } }) : remove(dependent);
  }
  return dependents.length === 0;
}

/** In the owner's namespace and cluster. */
export function under(owner: KubeObject, metadata: ObjectMeta, role?: 'controller'): ObjectMeta {
  const cluster = kindOf(owner) === 'Cluster' ? owner.metadata.name : clusterNameOf(owner);
  return {
    ...metadata,
    namespace: owner.metadata.namespace,
    labels: { ...metadata.labels, ...(cluster && { [CLUSTER_NAME]: cluster }) },
    ownerReferences: [ownerReference(owner, role)],
  };
}

/** Not taken, and unlike the names that the owner gave out before its last change. */
export function freshName(owner: KubeObject, kind: KindName, world: World): string {
  const { name, namespace, resourceVersion = '' } = owner.metadata;
  for (let attempt = 0; ; attempt++) {
    const candidate = generatedName(name, `${resourceVersion}/${attempt}`);
    if (!world.get(kind, namespace, candidate)) return candidate;
  }
}

/** The object that a template describes, if the sandbox serves its kind. */
export function cloneOf(template: KubeObject | undefined, metadata: ObjectMeta): KubeObject | undefined {
  if (!template?.kind.endsWith('Template')) return undefined;
  const kind = kindOf({ apiVersion: template.apiVersion, kind: template.kind.replace(/Template$/, '') });
  const annotations = {
    'cluster.x-k8s.io/cloned-from-name': template.metadata.name,
    'cluster.x-k8s.io/cloned-from-groupkind': `${template.kind}.${groupOf(template.apiVersion)}`,
  };
  return kind && manifest(kind, { ...metadata, annotations }, at(template, 'spec', 'template', 'spec') ?? {});
}

export function clonedFrom(object: KubeObject | undefined): string | undefined {
  return text(object, 'metadata', 'annotations', 'cluster.x-k8s.io/cloned-from-name');
}

/** By either of the provider contracts. */
export function isProvisioned(infrastructure: KubeObject | undefined): boolean {
  const status = infrastructure?.status;
  return flag(status, 'initialization', 'provisioned') ?? flag(status, 'ready') ?? false;
}

export function fields(value: unknown, ...path: string[]): JsonObject {
  return Object.fromEntries(entries(value, ...path));
}

export function labelsAt(value: unknown, ...path: string[]): Record<string, string> {
  return fields(value, ...path) as Record<string, string>;
}

/** The merge patch that makes one map into another. */
export function replacing(old: unknown, wanted: JsonObject): JsonObject {
  return { ...Object.fromEntries(entries(old).map(([key]) => [key, undefined])), ...wanted };
}
