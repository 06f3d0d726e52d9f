import type { KubeObject } from '../../kube/objects.js';
import { conditions } from '../controllers/conditions.js';
import { applyInMemory, settle } from '../controllers/simulate.js';
import { World } from '../controllers/world.js';
import { create, setStatus, type Writes } from '../controllers/writes.js';
import { KIND_NAMES } from '../kinds.js';
import { timestamp } from '../manifests.js';
import { estate } from './estate.js';

/**
 * A fleet of every family, with statuses, uids and owners, whose problems are all in the namespace
 * `lab`. The simulated controllers build it in memory, so on an API server they find nothing to change.
 */
export function exampleFleet(now: Date): KubeObject[] {
  const world = new World();
  for (const { daysAgo, objects } of estate(now)) {
    world.now = new Date(timestamp(now, -daysAgo));
    for (const object of objects) applyInMemory(create(object), world);
    settle(world);
  }
  world.now = new Date(timestamp(now, -0.02));
  for (const write of mishaps(world, now)) applyInMemory(write, world);
  settle(world);
  // Through JSON, so that no two objects share a part and no field is undefined.
  return JSON.parse(JSON.stringify(KIND_NAMES.flatMap((kind) => world.all(kind)))) as KubeObject[];
}

function* mishaps(world: World, now: Date): Writes {
  const flaky = world
    .all('Machine')
    .find(({ metadata }) => metadata.labels?.['cluster.x-k8s.io/deployment-name'] === 'lab-flaky-md-0');
  const scratch = world.get('ProvisionerCluster', 'lab', 'lab-scratch');
  if (!flaky || !scratch) throw new Error('The example fleet lacks the clusters of the lab');
  const silent = 'Node.Ready: Kubelet stopped posting node status';
  const verdicts = { NodeHealthy: silent, Ready: silent, Available: silent };
  yield setStatus(flaky, { conditions: conditions(flaky, world.now, verdicts) });
  yield setStatus(scratch, { generatedAccount: { tokenExpiresAt: timestamp(now, 3) } });
}
