import { obtain } from '../../base/collections.js';
import { text } from '../../base/json.js';
import { groupOf, type KubeObject } from '../../kube/objects.js';
import { KIND_NAMES, type KindName, KINDS } from '../kinds.js';

export const CLUSTER_NAME = 'cluster.x-k8s.io/cluster-name';

const BY_GROUP_AND_KIND = new Map(
  KIND_NAMES.map((name) => [`${KINDS[name].group}/${KINDS[name].kind}`, name]),
);

/** Of an object, or of a reference in either of Cluster API's forms. */
export function kindOf(value: unknown): KindName | undefined {
  const group = text(value, 'apiGroup') ?? groupOf(text(value, 'apiVersion') ?? '');
  return BY_GROUP_AND_KIND.get(`${group}/${text(value, 'kind') ?? ''}`);
}

export function isTerminating(object: KubeObject): boolean {
  return object.metadata.deletionTimestamp !== undefined;
}

/** Every object that the controllers know of, and the time. */
export class World {
  now = new Date();
  readonly #byKind = new Map<string, Map<string, KubeObject>>();
  readonly #byOwner = new Map<string | undefined, Set<KubeObject>>();

  /** A kind that the sandbox does not serve, such as Secret, goes by its own name. */
  all(kind: string): KubeObject[] {
    return [...(this.#byKind.get(kind)?.values() ?? [])];
  }

  get(
    kind: KindName | undefined,
    namespace: string | undefined,
    name: string | undefined,
  ): KubeObject | undefined {
    return (
      kind && this.#byKind.get(kind)?.get(keyOf({ namespace: KINDS[kind].namespaced ? namespace : '', name }))
    );
  }

  /** What is now stored under this object's name. */
  latest(object: KubeObject): KubeObject | undefined {
    return this.#tableOf(object).get(keyOf(object.metadata));
  }

  follow(from: KubeObject, reference: unknown): KubeObject | undefined {
    return this.get(kindOf(reference), from.metadata.namespace, text(reference, 'name'));
  }

  dependents(owner: KubeObject, kind?: KindName): KubeObject[] {
    const owned = [...(this.#byOwner.get(owner.metadata.uid) ?? [])];
    return kind ? owned.filter((object) => kindOf(object) === kind) : owned;
  }

  owner(object: KubeObject, kind: KindName): KubeObject | undefined {
    const reference = object.metadata.ownerReferences?.find((candidate) => kindOf(candidate) === kind);
    return this.follow(object, reference);
  }

  clusterOf(object: KubeObject): KubeObject | undefined {
    if (kindOf(object) === 'Cluster') return object;
    return this.get('Cluster', object.metadata.namespace, clusterNameOf(object));
  }

  inCluster(cluster: KubeObject, kind: KindName): KubeObject[] {
    const { name, namespace } = cluster.metadata;
    return this.all(kind).filter(
      (object) => object.metadata.namespace === namespace && clusterNameOf(object) === name,
    );
  }

  set(object: KubeObject): void {
    this.#disown(object);
    this.#tableOf(object).set(keyOf(object.metadata), object);
    for (const { uid } of object.metadata.ownerReferences ?? [])
      obtain(this.#byOwner, uid, () => new Set()).add(object);
  }

  delete(object: KubeObject): void {
    this.#disown(object);
    this.#tableOf(object).delete(keyOf(object.metadata));
  }

  #disown(object: KubeObject): void {
    const previous = this.latest(object);
    if (!previous) return;
    for (const { uid } of previous.metadata.ownerReferences ?? []) {
      const owned = this.#byOwner.get(uid);
      if (owned?.delete(previous) && owned.size === 0) this.#byOwner.delete(uid);
    }
  }

  #tableOf(object: KubeObject): Map<string, KubeObject> {
    return obtain(this.#byKind, kindOf(object) ?? object.kind, () => new Map<string, KubeObject>());
  }
}

export function clusterNameOf(object: KubeObject): string | undefined {
  return text(object, 'spec', 'clusterName') ?? object.metadata.labels?.[CLUSTER_NAME];
}

function keyOf({ namespace = '', name = '' }: { namespace?: string; name?: string }): string {
  return `${namespace}/${name}`;
}
