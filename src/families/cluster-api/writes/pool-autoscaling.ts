import { at, int } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { Autoscaling } from '../../../model/cluster.js';
import { guard, requireCoverage } from '../../../writes/guards.js';
import { type Patch, type Path, valueAt } from '../../../writes/json-patch.js';
import type { PoolTarget } from '../../../writes/planners/pool-target.js';
import { reject } from '../../../writes/user-errors.js';
import type { Writer } from '../../../writes/writer.js';
import {
  annotationsFor,
  BOUNDS,
  boundsIn,
  hasBounds,
  hasOwnBounds,
  isManagedElsewhere,
  MANAGED_BY,
} from '../autoscaling.js';
import { CapiCluster } from '../cluster.js';
import { WorkerGroup } from '../machine-group.js';
import { definitionOf, inspectClass } from './classes.js';
import { inspectGroup } from './node-pools.js';

// In both, `path` leads to the pool's entry in a topology, or is empty for a pool's own object.

/** An entry may not have a size beside its bounds. Its object keeps the size that it has, if that is within them. */
export function setAutoscaling(patch: Patch, path: Path, bounds: Autoscaling): void {
  patch.setAll([...path, 'metadata', 'annotations'], annotationsFor(bounds));
  if (path.length > 0) patch.removeAll(path, ['replicas']);
}

/** An entry gets the size that its object has now. With none, Cluster API could put the pool back to one machine. */
export async function removeAutoscaling(
  writer: Writer,
  target: PoolTarget,
  patch: Patch<KubeObject>,
  path: Path,
): Promise<void> {
  const { pool, cluster } = target;
  const annotationsPath = [...path, 'metadata', 'annotations'];
  const annotations = valueAt(patch.result, annotationsPath);
  const group = pool.inCluster ? await inspectGroup(writer, target) : undefined;
  const refuse = (why: string): Error => reject('CONFLICT', why, 'removeAutoscaling');
  if ([annotations, group?.metadata.annotations].some(isManagedElsewhere))
    throw refuse(
      `The annotation ${MANAGED_BY} leaves this pool's size to an autoscaler that has no bounds here.`,
    );

  if (!hasBounds(annotations) && hasOwnBounds(group))
    throw refuse(
      "The bounds are on the pool's own object, not in the topology. Remove them with updateMetadata.",
    );

  if (pool.inCluster && int(valueAt(patch.result, path), 'replicas') === undefined) {
    const definition =
      cluster instanceof CapiCluster && definitionOf(await inspectClass(writer, cluster), pool);
    if (hasBounds(at(at(definition, 'template') ?? definition, 'metadata', 'annotations')))
      throw refuse("This pool's worker class sets bounds, so it is always autoscaled.");
    if (hasBounds(annotations)) {
      // Only a pool that truly has no object yet is at its minimum.
      if (!group) guard(writer.fleet, (graph) => requireCoverage(graph, WorkerGroup, target.location));
      patch.set([...path, 'replicas'], int(group, 'spec', 'replicas') ?? boundsIn(annotations)?.min ?? 1);
    }
  }
  patch.removeAll(annotationsPath, BOUNDS);
}
