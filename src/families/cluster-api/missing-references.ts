import { isPresent } from '../../base/collections.js';
import { unreadySince } from '../../model/conditions.js';
import { type Check, defineCheck, type Finding, hasLasted, MINUTE, MOMENT } from '../../model/findings.js';
import type { Graph } from '../../model/graph.js';
import { describe, type Ref } from '../../store/ids.js';
import type { Index } from '../../store/indexes.js';
import type { Resource } from '../../store/resource.js';
import { CapiCluster } from './cluster.js';
import { labelledCluster } from './names.js';

/** `needs` gives the references that must resolve: not those to what a controller makes later, or clears away. */
export function referenceCheck<T extends Resource>(
  subjects: Index<T>,
  needs: (resource: T) => readonly (Ref | undefined)[],
): Check<T> {
  return defineCheck(subjects, (graph, resource) => {
    if (resource.deleting) return undefined;
    const distinct = new Map(needs(resource).flatMap((ref) => (ref ? [[ref.id, ref]] : [])));
    return [...distinct.values()].map((ref) => missingReference(graph, resource, ref)).filter(isPresent);
  });
}

function missingReference(graph: Graph, resource: Resource, ref: Ref): Finding | undefined {
  const { state, namespace } = graph.reference(ref);
  if (state !== 'MISSING' || !hasLasted(graph, resource.createdAt, MOMENT)) return undefined;
  // A cluster's objects go in stages, and those that are left still name those that went.
  if (graph.get(CapiCluster, labelledCluster(resource))?.deleting) return undefined;
  const target = describe({ ...ref, namespace });
  const harmed =
    resource.ready !== true && hasLasted(graph, unreadySince(resource) ?? resource.createdAt, MINUTE);
  return {
    code: 'REFERENCE_MISSING',
    key: ref.id,
    severity: harmed ? 'ERROR' : 'WARNING',
    message: `${describe(resource)} refers to ${target}, which does not exist.`,
    remedy: `Create or restore ${target}, or replace the reference or the object that holds it.`,
    blocking: resource.ready !== true,
  };
}
