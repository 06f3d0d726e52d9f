import { text } from '../../base/json.js';
import type { ClusterRules } from '../cluster.js';
import { lowestVersion } from '../versions.js';
import { countNodes } from './census.js';
import type { CapiCluster } from './cluster.js';
import { machinesByCluster } from './machine.js';
import { controlPlaneOf, poolsOf } from './node-pools.js';
import { isSettled } from './settled.js';

export const capiClusterRules: ClusterRules<CapiCluster> = {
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
  nodePools: (graph, cluster, verb = 'list') => poolsOf(graph, cluster, cluster, verb),
  settled: isSettled,
};
