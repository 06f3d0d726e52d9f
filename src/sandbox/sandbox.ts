import { messageOf } from '../base/errors.js';
import { KubeClient } from '../kube/client.js';
import { loadConnection } from '../kube/credentials.js';
import { addOnCrd, addOns } from './add-ons.js';
import { obtainBinaries } from './binaries.js';
import { type ControlPlane, startControlPlane, type User } from './control-plane.js';
import { type Controllers, startControllers } from './controllers/controllers.js';
import { sandboxCrds } from './crds.js';
import { exampleFleet } from './fleet/example-fleet.js';
import { installCrds } from './install-crds.js';
import { ObjectClient } from './object-client.js';
import { seed } from './seed.js';

export interface SandboxOptions {
  /** Told of each stage of the start, and later of any failure of a simulated controller. */
  progress: (line: string) => void;
  /** The pace of the simulated controllers. */
  stepMs?: number;
  /** Each gets a token, and no rights until RBAC grants some. */
  users?: readonly User[];
  /** More flags for kube-apiserver. */
  apiServerArgs?: readonly string[];
  /** Abandons the start, which then rejects with the signal's reason and leaves nothing behind. */
  signal?: AbortSignal;
}

export interface Sandbox {
  /** The path of the administrator's kubeconfig. */
  readonly kubeconfig: string;
  /** The path of a kubectl, if there is one. */
  readonly kubectl?: string;
  readonly controlPlane: ControlPlane;
  stop(): Promise<void>;
}

const SEED_CONCURRENCY = 8;

/** A real control plane that holds the example fleet, under simulated controllers. */
export async function startSandbox({
  progress,
  stepMs = 1000,
  users,
  apiServerArgs,
  signal,
}: SandboxOptions): Promise<Sandbox> {
  const binaries = await obtainBinaries({ progress, signal });
  progress('Starting kube-apiserver and etcd');
  const controlPlane = await startControlPlane({ binaries, users, apiServerArgs, signal });
  const { kubeconfig } = controlPlane;
  let client: KubeClient | undefined;
  let controllers: Controllers | undefined;

  async function stop(): Promise<void> {
    const stopped = controllers?.stop();
    client?.close();
    await Promise.all([stopped, controlPlane.stop()]);
  }

  const abandon = (): void => client?.close();
  signal?.addEventListener('abort', abandon);
  try {
    client = new KubeClient(loadConnection({ kubeconfig }));
    signal?.throwIfAborted();
    progress('Loading the example fleet');
    const api = new ObjectClient(client);
    await installCrds(api, [...sandboxCrds(), addOnCrd]);
    const now = new Date();
    await seed(api, [...exampleFleet(now), ...addOns(now)], SEED_CONCURRENCY);

    const told = new Set<string>();
    const onError = (error: unknown): void => {
      const line = `A simulated controller failed, and will try again: ${messageOf(error)}`;
      if (!told.has(line)) progress(line);
      told.add(line);
    };
    controllers = startControllers({ client, stepMs, onError });
    return { kubeconfig, kubectl: binaries.kubectl, controlPlane, stop };
  } catch (error) {
    await stop();
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', abandon);
  }
}
