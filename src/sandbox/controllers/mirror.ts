import type { KubeObject } from '../../kube/objects.js';
import { World } from './world.js';

/**
 * Keeps a world equal to an API server, from watches and from the answers to our own writes, so that
 * a controller never acts on a state older than its last write. Whichever comes later is dropped by
 * comparing resourceVersions, which are etcd's revisions on the API server that we run.
 */
export class Mirror {
  readonly world = new World();
  /** Deleted by us, while the watch has yet to say so. */
  readonly #buried = new Set<string | undefined>();

  store(object: KubeObject): void {
    const known = this.world.latest(object);
    if (this.#buried.has(object.metadata.uid) || (known && revisionOf(known) >= revisionOf(object))) return;
    this.world.set(object);
  }

  bury(object: KubeObject): void {
    this.forget(object);
    this.#buried.add(object.metadata.uid);
  }

  forget(object: KubeObject): void {
    this.#buried.delete(object.metadata.uid);
    if (this.world.latest(object)?.metadata.uid === object.metadata.uid) this.world.delete(object);
  }

  replace(kind: string, objects: KubeObject[], resourceVersion: string): void {
    const listed = new Set(objects.map(({ metadata }) => metadata.uid));
    for (const known of this.world.all(kind)) {
      if (!listed.has(known.metadata.uid) && revisionOf(known) <= Number(resourceVersion)) this.forget(known);
    }
    for (const object of objects) this.store(object);
  }
}

function revisionOf(object: KubeObject): number {
  return Number(object.metadata.resourceVersion);
}
