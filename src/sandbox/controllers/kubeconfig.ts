import { at } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { readEndpoint } from '../../model/endpoints.js';
import { kubeconfigText } from '../kubeconfig.js';
import { isPaused, under } from './lifecycle.js';
import { isTerminating, type World } from './world.js';
import { create, type Writes } from './writes.js';

/** Makes the Secret that Cluster API would once a cluster has an endpoint. No server listens there. */
export function* reconcileKubeconfig(cluster: KubeObject, world: World): Writes {
  const server = readEndpoint(at(cluster, 'spec', 'controlPlaneEndpoint'));
  if (!server || isTerminating(cluster) || isPaused(cluster, world)) return;
  const { name } = cluster.metadata;
  const kubeconfig = kubeconfigText(name, { server }, { token: 'simulated' });
  yield create({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: under(cluster, { name: `${name}-kubeconfig` }),
    type: 'cluster.x-k8s.io/secret',
    data: { value: Buffer.from(kubeconfig).toString('base64') },
  });
}
