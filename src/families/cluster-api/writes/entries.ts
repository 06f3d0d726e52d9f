import { quote } from '../../../base/errors.js';
import { at, items, type JsonObject, text } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { NodePool } from '../../../model/cluster.js';
import { isGiven } from '../../../writes/checks.js';
import { type Path, valueAt } from '../../../writes/json-patch.js';
import type { NewPool } from '../../../writes/planners/node-pools.js';
import type { Faults } from '../../../writes/user-errors.js';
import { annotationsFor } from '../autoscaling.js';
import { WORKER_LISTS } from '../node-pools.js';
import { valuesFor } from '../patches.js';
import { checkVariablesInput, variableList } from './variables.js';

// The entries by which a topology describes its pools.

export const TOPOLOGY = ['spec', 'topology'];
export const WORKERS = [...TOPOLOGY, 'workers'];

/** Of the pool's entry in a cluster's topology. A control plane has one even where it is left out. */
export function entryPath(cluster: KubeObject | undefined, { category, name }: NodePool): Path | undefined {
  if (category === 'control-plane')
    return at(cluster, ...TOPOLOGY) ? [...TOPOLOGY, 'controlPlane'] : undefined;
  const list = WORKER_LISTS.find((workers) => workers.category === category)?.list ?? '';
  const position = items(cluster, ...WORKERS, list).findIndex((entry) => text(entry, 'name') === name);
  return position < 0 ? undefined : [...WORKERS, list, position];
}

export function entryOf(cluster: KubeObject | undefined, pool: NodePool): unknown {
  const path = entryPath(cluster, pool);
  return path && valueAt(cluster, path);
}

/** The values of variables that apply to the pool, in this version of its cluster. */
export function valuesOfPool(
  classSpec: unknown,
  cluster: KubeObject | undefined,
  pool: NodePool,
): Map<string, unknown> {
  return valuesFor(classSpec, at(cluster, ...TOPOLOGY), entryOf(cluster, pool));
}

/** Cluster API finds a machine's cluster, pool and role by such labels. */
export function checkOwnLabels(faults: Faults, field: string, keys: readonly string[]): void {
  for (const key of keys.filter((one) => /^(topology\.)?cluster\.x-k8s\.io\//.test(one)))
    faults.add(field, `The label ${quote(key)} is one that Cluster API keeps for itself.`);
}

/** What `checkNewPool` leaves to Cluster API's family. */
export function checkNewEntry(faults: Faults, prefix: string, { variables, labels = {} }: NewPool): void {
  checkVariablesInput(faults, `${prefix}variables`, variables);
  checkOwnLabels(faults, `${prefix}labels`, Object.keys(labels));
}

/** It has no empty list or object, which v1beta2 refuses. */
export function newEntry(pool: NewPool, workerClass: string): JsonObject {
  const { name, replicas, autoscaling } = pool;
  const labels = isGiven(pool.labels) ? pool.labels : undefined;
  const annotations = autoscaling && annotationsFor(autoscaling);
  const overrides = variableList(pool.variables);
  return {
    name,
    class: workerClass,
    replicas,
    metadata: (labels ?? annotations) && { labels, annotations },
    variables: overrides && { overrides },
  };
}

/** How Cluster API's webhook names the list of a pool's overrides. */
export function overridesField(list: string, name: string): string {
  return `spec.topology.workers.${list}[${name}].variables.overrides`;
}
