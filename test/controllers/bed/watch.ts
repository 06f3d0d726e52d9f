import type { KubeClient } from '../../../src/kube/client.js';
import { type ApiResource, apiVersionOf } from '../../../src/kube/objects.js';
import { reflect } from '../../../src/kube/reflector.js';
import type { Untyped } from '../../support/gateway.js';

interface WatchOptions {
  client: KubeClient;
  resource: ApiResource;
  signal: AbortSignal;
  changed: (object: Untyped) => Promise<unknown>;
  removed?: (object: Untyped) => Promise<unknown>;
  onError: (error: unknown) => void;
}

/**
 * Calls a handler for each change of a kind, until the signal aborts. One object's changes are handled in order,
 * and different objects side by side. It resolves when the last handler has finished.
 */
export async function watch({ client, resource, signal, changed, removed, onError }: WatchOptions) {
  const queues = new Map<string, Promise<unknown>>();
  const type = { apiVersion: apiVersionOf(resource), kind: resource.kind };
  const enqueue = (handle: WatchOptions['removed']) => (object: Untyped) => {
    const { uid } = object.metadata;
    const next = Promise.resolve(queues.get(uid))
      .then(() => (signal.aborted ? undefined : handle?.({ ...object, ...type })))
      .catch((error) => signal.aborted || onError(error));
    queues.set(uid, next);
  };
  await reflect({
    client,
    resource,
    signal,
    prepare: (object) => object,
    sink: {
      replace: (objects) => objects.forEach(enqueue(changed)),
      upsert: enqueue(changed),
      remove: enqueue(removed),
      failed: onError,
    },
  });
  await Promise.all(queues.values());
}
