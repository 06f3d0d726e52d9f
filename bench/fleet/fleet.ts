import pLimit from 'p-limit';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import type { KubeObject } from '../../src/kube/objects.js';
import { obtainBinaries } from '../../src/sandbox/binaries.js';
import { type ControlPlane, startControlPlane } from '../../src/sandbox/control-plane.js';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { KIND_NAMES, type KindName, KINDS } from '../../src/sandbox/kinds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { Client } from '../rig/http.js';
import { range } from '../rig/timing.js';
import { Api } from './api.js';
import { typedCrds } from './crds.js';
import { clusterAt, type Layout, objectsOfCluster } from './objects.js';

/** A control plane that holds a fleet. Plain data, so that another process can use it too. */
export interface Fleet extends Layout {
  readonly objects: number;
  readonly url: string;
  readonly etcdVersion: string;
  readonly caFile: string;
  readonly kubeconfig: string;
  readonly tokens: Readonly<Record<string, string>>;
}

/** Callers who may read everything, each under a name of their own. */
export const OPERATORS = range(50).map((index) => `operator-${index}`);
/** Callers with no rights until a scenario grants some. */
export const TENANTS = range(6).map((index) => `tenant-${index}`);

/** etcd takes 128 operations in a transaction, and a cluster has up to 54 objects. */
const CLUSTERS_PER_TRANSACTION = 2;

export async function startFleet(layout: Layout): Promise<{ fleet: Fleet; stop: () => Promise<void> }> {
  const users = [
    ...OPERATORS.map((name) => ({ name, groups: ['system:masters'] })),
    ...TENANTS.map((name) => ({ name })),
  ];
  const plane = await startControlPlane({
    binaries: await obtainBinaries({ progress: console.error }),
    users,
  });
  try {
    const etcd = new Client(plane.etcdUrl);
    const fleet: Fleet = {
      ...layout,
      objects: await fill(etcd, layout),
      url: plane.url,
      etcdVersion: (await etcd.json<{ etcdserver: string }>('GET', '/version')).etcdserver,
      caFile: plane.caFile,
      kubeconfig: plane.kubeconfig,
      tokens: Object.fromEntries(
        ['admin', ...users.map(({ name }) => name)].map((name) => [name, plane.tokenOf(name)]),
      ),
    };
    await declare(plane, layout);
    const api = new Api(fleet);
    await Promise.all(KIND_NAMES.map((kind) => api.untilCached(kind)));
    return { fleet, stop: () => plane.stop() };
  } catch (error) {
    await plane.stop();
    throw error;
  }
}

/**
 * Writes straight to etcd, where custom resources are plain JSON: the API server would take minutes.
 * The CRDs come afterwards, so it reads each kind once, as after a restart.
 */
async function fill(etcd: Client, layout: Layout): Promise<number> {
  const base64 = (text: string): string => Buffer.from(text).toString('base64');
  const put = (object: KubeObject): object => {
    const { group, plural } = KINDS[object.kind as KindName];
    const key = `/registry/${group}/${plural}/${object.metadata.namespace}/${object.metadata.name}`;
    return { requestPut: { key: base64(key), value: base64(JSON.stringify(object)) } };
  };
  const clusters = range(layout.clusters);
  const firsts = clusters.filter((index) => index % CLUSTERS_PER_TRANSACTION === 0);
  const counts = await pLimit(4).map(firsts, async (first) => {
    const batch = clusters.slice(first, first + CLUSTERS_PER_TRANSACTION);
    const success = batch.flatMap((index) => objectsOfCluster(layout, index)).map(put);
    await etcd.send('POST', '/v3/kv/txn', { success });
    return success.length;
  });
  return counts.reduce((sum, count) => sum + count);
}

async function declare(plane: ControlPlane, layout: Layout): Promise<void> {
  const client = new KubeClient(loadConnection({ kubeconfig: plane.kubeconfig }));
  const api = new ObjectClient(client);
  const namespaces = new Set(range(layout.clusters).map((index) => clusterAt(layout, index).namespace));
  try {
    await pLimit(8).map(namespaces, (name) =>
      api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }),
    );
    await installCrds(api, typedCrds(objectsOfCluster(layout, 0)));
  } finally {
    client.close();
  }
}
