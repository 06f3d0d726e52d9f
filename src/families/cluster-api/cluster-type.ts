import { text } from '../../base/json.js';
import type { ClusterType } from '../../family.js';
import { lowestVersion } from '../../model/versions.js';
import { interpret } from '../../writes/guards.js';
import { toUpdate } from '../../writes/mutation.js';
import { remove } from '../../writes/remove.js';
import { countNodes } from './census.js';
import { CapiCluster } from './cluster.js';
import { machinesByCluster } from './machine.js';
import { controlPlaneOf, machinesOfPool, poolsOf, versionOfPool, WORKER_LISTS } from './node-pools.js';
import { isSettled } from './settled.js';
import { addTopologyPool, deleteCapiPool, scaleCapiPool } from './writes/node-pools.js';
import { offerPoolDeletion, offerPoolUpgrade, offerScale, offerUpgrade } from './writes/offers.js';
import { upgradeCapiCluster, upgradeWorkers } from './writes/upgrades.js';

export const capiClusterType: ClusterType<CapiCluster> = {
  name: 'CLUSTER_API',
  description: 'A Cluster API cluster, KubeKey ones included.',
  model: CapiCluster,
  version(graph, cluster) {
    const reported = controlPlaneOf(graph, cluster)?.version;
    if (reported !== undefined) return reported;
    const machines = graph.lenient.list(machinesByCluster, cluster.id, cluster.source);
    return lowestVersion(
      machines.filter(({ role }) => role === 'CONTROL_PLANE').map(({ version }) => version),
    );
  },
  desiredVersion: (graph, cluster) =>
    text(cluster.topology, 'version') ?? controlPlaneOf(graph, cluster)?.desiredVersion,
  nodeCount: countNodes,
  settled: isSettled,
  upgrade: { plan: upgradeCapiCluster, offer: offerUpgrade },
  remove: {
    // Only the Cluster is deleted. Its controller takes down the rest, in the right order.
    async plan(writer, location, expected) {
      const object = await remove(writer, { location, expected });
      if (object && interpret(writer.fleet, CapiCluster, location, object).paused)
        writer.warn('WILL_STALL', 'The cluster is paused, so its deletion will hang until it is resumed.');
    },
  },
  pools: {
    find: poolsOf,
    kindOf: (category) => WORKER_LISTS.find((list) => list.category === category)?.kind,
    version: versionOfPool,
    machinesOf: machinesOfPool,
    add: {
      plan: addTopologyPool,
      offer: (_links, cluster) => (cluster.topology ? { needs: toUpdate(cluster) } : undefined),
    },
    scale: { plan: scaleCapiPool, offer: offerScale },
    upgrade: { plan: upgradeWorkers, offer: offerPoolUpgrade },
    remove: { plan: deleteCapiPool, offer: offerPoolDeletion },
  },
};
