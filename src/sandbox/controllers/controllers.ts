import type { KubeClient } from '../../kube/client.js';
import { hasStatus } from '../../kube/errors.js';
import type { ApiResource, KubeObject } from '../../kube/objects.js';
import { reflect, type Sink } from '../../kube/reflector.js';
import { pause } from '../../kube/signals.js';
import { KIND_NAMES, type KindName, KINDS } from '../kinds.js';
import { ObjectClient } from '../object-client.js';
import { Mirror } from './mirror.js';
import { ALLOCATOR, RECONCILERS, round, SECRET_MAKERS } from './reconcilers.js';
import { isTerminating } from './world.js';
import { outcome, type Reconciler, type Write, type Writes } from './writes.js';

export interface ControllersOptions {
  client: KubeClient;
  /** The pause between rounds, in each of which an object takes one step. */
  stepMs: number;
  only?: 'allocator';
  /** Also simulates this kind of infrastructure machine. Its reconciler can see Cluster API's Machines. */
  machines?: { resource: ApiResource; reconcile: Reconciler };
  /** Told of failures, which are retried. */
  onError: (error: unknown) => void;
}

export interface Controllers {
  /** Resolves after the last write. */
  stop(): Promise<void>;
}

const SECRETS: ApiResource = {
  group: '',
  version: 'v1',
  kind: 'Secret',
  plural: 'secrets',
  namespaced: true,
};
const RETRY_MS = 2000;

/** Simulates the controllers of every family. They make no request while nothing changes. */
export function startControllers(options: ControllersOptions): Controllers {
  const { client, stepMs, only, machines, onError } = options;
  const reconcilers = only ? ALLOCATOR : [...RECONCILERS, ...SECRET_MAKERS];
  const kinds: KindName[] = only ? ['Cluster', 'IPAddress', ...ALLOCATOR.map(([kind]) => kind)] : KIND_NAMES;
  const watched = new Map<string, ApiResource>(kinds.map((kind) => [kind, KINDS[kind]]));
  if (!only) watched.set('Secret', SECRETS);
  if (machines) watched.set('Machine', KINDS.Machine).set(machines.resource.kind, machines.resource);
  const stopping = new AbortController();
  const { signal } = stopping;
  const api = new ObjectClient(client);
  const mirror = new Mirror();
  const unlisted = new Set(watched.keys());
  // Held until a round starts, so that nothing but its own writes changes the world under a controller.
  const news: (() => void)[] = [];
  let wake = (): void => undefined;

  function hear(apply: () => void): void {
    news.push(apply);
    wake();
  }

  function watch([kind, resource]: [string, ApiResource]): Promise<void> {
    const replace: Sink<KubeObject>['replace'] = (objects, resourceVersion) =>
      hear(() => {
        mirror.replace(kind, objects, resourceVersion);
        unlisted.delete(kind);
      });
    const sink: Sink<KubeObject> = {
      replace,
      upsert: (object) => hear(() => mirror.store(object)),
      remove: (object) => hear(() => mirror.forget(object)),
      failed: (error) => (hasStatus(error, 404) ? void replace([], 'Infinity') : onError(error)),
    };
    return reflect({
      client,
      resource,
      signal,
      prepare: (o) => o,
      sink,
    });
  }

  async function carryOut(write: Write): Promise<void> {
    const next = outcome(write, mirror.world);
    if (!next) return;
    signal.throwIfAborted();
    if (write.verb === 'create') mirror.store(await api.create(next));
    else if (write.verb === 'status') mirror.store(await api.replaceStatus(next, next.status));
    else if (write.verb === 'patch') {
      const stored = await api.replace({ ...next, status: undefined });
      if (isTerminating(next) && !next.metadata.finalizers?.length) mirror.bury(next);
      else mirror.store(stored);
    } else {
      await api.remove(next, next.metadata.uid);
      const left = await api.get(next);
      if (left) mirror.store(left);
      else mirror.bury(next);
    }
  }

  function* steps(): Generator<Writes> {
    const { world } = mirror;
    yield* round(world, reconcilers);
    if (!machines) return;
    for (const machine of world.all(machines.resource.kind)) yield machines.reconcile(machine, world);
  }

  /** Returns whether anything must be tried again. */
  async function reconcile(): Promise<boolean> {
    let failed = false;
    mirror.world.now = new Date();
    for (const writes of steps()) {
      try {
        for (const write of writes) await carryOut(write);
      } catch (error) {
        // After a 404 or 409 a watch is about to bring the change that caused it.
        if (signal.aborted || hasStatus(error, 404, 409)) continue;
        failed = true;
        onError(error);
      }
    }
    return failed;
  }

  async function run(): Promise<void> {
    while (!signal.aborted) {
      for (const apply of news.splice(0)) apply();
      const failed = unlisted.size === 0 && (await reconcile());
      if (unlisted.size === 0) await pause(failed ? Math.max(stepMs, RETRY_MS) : stepMs, signal);
      if (!failed && news.length === 0) await new Promise<void>((resolve) => (wake = resolve));
    }
  }

  const running = Promise.all([run(), ...[...watched].map(watch)]);
  return {
    async stop() {
      stopping.abort();
      hear(() => undefined);
      await running;
    },
  };
}
