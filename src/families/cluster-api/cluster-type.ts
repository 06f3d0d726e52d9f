import { partitionPoint } from '../../base/collections.js';
import { text } from '../../base/json.js';
import type { ClusterType } from '../../family.js';
import { isUnready } from '../../model/conditions.js';
import { type Graph, remembered } from '../../model/graph.js';
import { lowestVersion } from '../../model/versions.js';
import { conditionHolds } from '../../store/conditions.js';
import { interpret } from '../../writes/guards.js';
import { toUpdate } from '../../writes/mutation.js';
import { remove } from '../../writes/remove.js';
import { compareVersions } from '../../writes/versions.js';
import { countNodes } from './census.js';
import { isPending } from './changes.js';
import { ClusterClass } from './cluster-class.js';
import { CapiCluster } from './cluster.js';
import { hardwareOfPool } from './hardware.js';
import {
  controlPlaneOf,
  machinesOfPool,
  membersOf,
  poolsOf,
  versionOfPool,
  WORKER_LISTS,
} from './node-pools.js';
import { isSettled } from './settled.js';
import { addTopologyPool } from './writes/add-pool.js';
import { deleteCapiPool, scaleCapiPool } from './writes/node-pools.js';
import {
  offerPoolDeletion,
  offerPoolUpdate,
  offerPoolUpgrade,
  offerScale,
  offerUpgrade,
} from './writes/offers.js';
import { offerRestart, restartCapiPool } from './writes/restart.js';
import { updateCapiPool } from './writes/update-pool.js';
import { upgradeCapiCluster, upgradeWorkers } from './writes/upgrades.js';

export const capiClusterType: ClusterType<CapiCluster> = {
  name: 'CLUSTER_API',
  description: 'A Cluster API cluster, KubeKey ones included.',
  model: CapiCluster,
  version(graph, cluster) {
    const reported = controlPlaneOf(graph, cluster)?.version;
    if (reported !== undefined) return reported;
    return lowestVersion(membersOf(graph.lenient, cluster).map(({ version }) => version));
  },
  desiredVersion: (graph, cluster) =>
    text(cluster.topology, 'version') ?? controlPlaneOf(graph, cluster)?.desiredVersion,
  availableVersions,
  nodeCount: countNodes,
  settled: isSettled,
  serves,
  kubeconfig: { secretOf: (cluster) => cluster.kubeconfigSecretRef, key: 'value' },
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
    hardwareOf: hardwareOfPool,
    machinesOf: machinesOfPool,
    isPending,
    add: {
      plan: addTopologyPool,
      offer: (_links, cluster) => (cluster.topology ? { needs: toUpdate(cluster) } : undefined),
    },
    scale: { plan: scaleCapiPool, offer: offerScale },
    update: { plan: updateCapiPool, offer: offerPoolUpdate },
    restart: { plan: restartCapiPool, offer: offerRestart },
    upgrade: { plan: upgradeWorkers, offer: offerPoolUpgrade },
    remove: { plan: deleteCapiPool, offer: offerPoolDeletion },
  },
};

const versionsInOrder = remembered((_graph: Graph, { versions }: ClusterClass) =>
  versions.toSorted(compareVersions),
);

function availableVersions(graph: Graph, cluster: CapiCluster): string[] | undefined {
  const clusterClass = graph.get(ClusterClass, cluster.clusterClassRef);
  if (!clusterClass?.versions.length) return undefined;
  const listed = versionsInOrder(graph, clusterClass);
  const current = text(cluster.topology, 'version') ?? '';
  return listed.slice(partitionPoint(listed, (version) => compareVersions(version, current) <= 0));
}

/** A cluster's own `ready` also counts its workers in v1beta2, and stays set when its control plane dies in v1beta1. */
function serves(graph: Graph, cluster: CapiCluster): boolean | undefined {
  const { status } = cluster;
  if (conditionHolds(status, 'RemoteConnectionProbe') === false) return false;
  const members = membersOf(graph, cluster);
  if (members.length > 0 && members.every((machine) => !machine.ready && isUnready(machine))) return false;
  return (
    controlPlaneOf(graph, cluster)?.ready ?? conditionHolds(status, 'ControlPlaneAvailable') ?? cluster.ready
  );
}
