import { Cluster } from '../model/cluster.js';
import type { Check, Severity } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { descend, membersOf, visible } from '../model/relations.js';
import { parseId } from '../store/ids.js';
import { EVERY } from '../store/indexes.js';
import { Resource } from '../store/resource.js';
import { Connection, type PageArgs } from '../view/connection.js';
import { findById } from '../view/lookup.js';
import type { View } from '../view/view.js';
import { causesFirst, type Problem, problemOf, worstFirst } from './problem.js';

export interface ProblemFilter {
  readonly source?: string | null;
  readonly namespaces?: readonly string[] | null;
  readonly clusterId?: string | null;
  readonly codes?: readonly string[] | null;
  readonly severity?: Severity | null;
}

export interface ProblemArgs extends PageArgs {
  readonly filter?: ProblemFilter | null;
}

/** The problems of an object that the caller may see, and of everything under it, with causes first. */
export function problemsOf(graph: Graph, resource: Resource): Problem[] {
  return causesFirst(graph.registry).sort(checkEach(graph, withParts(graph, resource)));
}

/** @throws BAD_USER_INPUT, or UNAVAILABLE if no kind at all can be read. */
export function pageOfProblems(view: View, args: ProblemArgs): Connection<Problem> {
  const { source, namespaces, clusterId, codes, severity } = args.filter ?? {};
  if (source != null) view.source(source);
  const wanted = namespaces && new Set<string | undefined>(namespaces);
  const isPlaced = (resource: Resource): boolean =>
    (source == null || resource.source === source) && (!wanted || wanted.has(resource.namespace));

  const found =
    clusterId == null
      ? checkFleet(view.graph, source ?? undefined, isPlaced)
      : checkEach(view.graph, inCluster(view, clusterId).filter(isPlaced));
  const matching = found.filter(
    (problem) =>
      (codes?.includes(problem.code) ?? true) && (severity == null || problem.severity === severity),
  );
  const ordering = worstFirst(view.graph.registry);
  return new Connection(ordering.sort(matching), ordering, args);
}

function checkFleet(
  graph: Graph,
  source: string | undefined,
  isPlaced: (resource: Resource) => boolean,
): Problem[] {
  // Checks read leniently, and with nothing readable that would pass for a healthy fleet.
  graph.admit(Resource, [], source);
  const { lenient, links } = graph;
  return graph.registry.checks.flatMap((check) => {
    const placed = links.list(check.subjects, EVERY, source).filter(isPlaced);
    return lenient
      .admit(check.subjects.model, placed, source)
      .flatMap((subject) => run(check, lenient, subject));
  });
}

function checkEach({ lenient }: Graph, resources: readonly Resource[]): Problem[] {
  const problems: Problem[] = [];
  for (const resource of resources) {
    for (const check of lenient.registry.checks) {
      if (resource instanceof check.subjects.model) problems.push(...run(check, lenient, resource));
    }
  }
  return problems;
}

function run(check: Check, graph: Graph, resource: Resource): Problem[] {
  const found = check.run(graph, resource);
  return found ? [found].flat().map((finding) => problemOf(resource, finding)) : [];
}

function withParts(graph: Graph, resource: Resource): Resource[] {
  // The store may hold a later version of the object by now, which is not a part of it.
  const parts = [...descend(graph, [resource]).keys()].filter(({ id }) => id !== resource.id);
  return [resource, ...visible(graph, parts, resource.source)];
}

/** A cluster that is hidden gives the same answer as one that is gone: the objects that name it. */
function inCluster(view: View, id: string): readonly Resource[] {
  const { graph } = view;
  const cluster = findById(view, Cluster, 'a cluster', id);
  if (cluster) return withParts(graph, cluster);
  const ref = parseId(id);
  return visible(graph, descend(graph, membersOf(graph, ref)).keys(), ref.source);
}
