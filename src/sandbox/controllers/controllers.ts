import type { KubeClient } from '../../kube/client.js';
import { hasStatus } from '../../kube/errors.js';
import type { ApiResource, KubeObject } from '../../kube/objects.js';
import { reflect, type Sink } from '../../kube/reflector.js';
import { pause } from '../../kube/signals.js';
import { KIND_NAMES, type KindName, KINDS } from '../kinds.js';
import { ObjectClient } from '../object-client.js';
import { Mirror } from './mirror.js';
import { ALLOCATOR, RECONCILERS, round } from './reconcilers.js';
import { isTerminating } from './world.js';
import { outcome, type Write } from './writes.js';

export interface ControllersOptions {
  client: KubeClient;
  /** The pause between rounds, in each of which an object takes one step. */
  stepMs: number;
  only?: 'allocator';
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
export function startControllers({ client, stepMs, only, onError }: ControllersOptions): Controllers {
  const reconcilers = only ? ALLOCATOR : RECONCILERS;
  const kinds: (KindName | 'Secret')[] = only
    ? ['Cluster', 'IPAddress', ...ALLOCATOR.map(([kind]) => kind)]
    : ['Secret', ...KIND_NAMES];
  const stopping = new AbortController();
  const { signal } = stopping;
  const api = new ObjectClient(client);
  const mirror = new Mirror();
  const unlisted = new Set(kinds);
  // Held until a round starts, so that nothing but its own writes changes the world under a controller.
  const news: (() => void)[] = [];
  let wake = (): void => undefined;

  function hear(apply: () => void): void {
    news.push(apply);
    wake();
  }

  function watch(kind: KindName | 'Secret'): Promise<void> {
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
      resource: kind === 'Secret' ? SECRETS : KINDS[kind],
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

  /** Returns whether anything must be tried again. */
  async function reconcile(): Promise<boolean> {
    let failed = false;
    mirror.world.now = new Date();
    for (const writes of round(mirror.world, reconcilers)) {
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

  const running = Promise.all([run(), ...kinds.map(watch)]);
  return {
    async stop() {
      stopping.abort();
      hear(() => undefined);
      await running;
    },
  };
}
