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
import { Inquiry } from './inquiry.js';
import { causesFirst, type Problem, worstFirst } from './problem.js';

export interface ProblemFilter {
  readonly source?: string | null;
  readonly namespaces?: readonly string[] | null;
  readonly clusterId?: string | null;
  readonly codes?: readonly string[] | null;
  readonly severity?: Severity | null;
  readonly rootCauses?: boolean | null;
}

export interface ProblemArgs extends PageArgs {
  readonly filter?: ProblemFilter | null;
}

/** A machine has fewer, so a list of machines makes no promises. */
const PARTS_WITHOUT_PAUSE = 30;

/** The problems of an object that the caller may see, and of everything under it, with causes first. */
export function problemsOf(view: View, resource: Resource): Problem[] | Promise<Problem[]> {
  const begin = (): ((part: Resource) => Problem[]) => {
    const inquiry = new Inquiry(view.graph);
    return (part) => inquiry.problemsOf(part).map((problem) => inquiry.withCause(problem));
  };
  const inOrder = (found: Problem[][]): Problem[] => causesFirst(view.graph.registry).sort(found.flat());
  const parts = view.settle(() => withParts(view.graph, resource));
  if (Array.isArray(parts) && parts.length <= PARTS_WITHOUT_PAUSE) return inOrder(parts.map(begin()));
  return Promise.resolve(parts)
    .then((all) => view.mapInTurns(all, begin))
    .then(inOrder);
}

/** @throws BAD_USER_INPUT, or UNAVAILABLE if no kind at all can be read. */
export async function pageOfProblems(view: View, args: ProblemArgs): Promise<Connection<Problem>> {
  const { source, namespaces, clusterId, codes, severity, rootCauses } = args.filter ?? {};
  if (source != null) view.source(source);
  const wanted = namespaces && new Set<string | undefined>(namespaces);
  const isPlaced = (resource: Resource): boolean =>
    (source == null || resource.source === source) && (!wanted || wanted.has(resource.namespace));

  const wantedCodes = codes && new Set(codes);
  const isWanted = (problem: Problem): boolean =>
    (wantedCodes?.has(problem.code) ?? true) && (severity == null || problem.severity === severity);

  const subjects = await view.settle((): Subject[] =>
    clusterId == null
      ? subjectsInFleet(view.graph, source ?? undefined, isPlaced)
      : inCluster(view, clusterId)
          .filter(isPlaced)
          .map((resource) => ({ resource })),
  );
  const found = await view.mapInTurns(subjects, () => {
    const inquiry = new Inquiry(view.graph);
    return ({ check, resource }) =>
      (check ? inquiry.run(check, resource) : inquiry.problemsOf(resource))
        .filter(isWanted)
        .map((problem) => inquiry.withCause(problem));
  });
  const matching = found.flat().filter(({ cause }) => !rootCauses || !cause);
  const ordering = worstFirst(view.graph.registry);
  return new Connection(await view.inTurn(() => ordering.sort(matching)), ordering, args);
}

/** An object to run one check on, or all that apply to it. */
interface Subject {
  readonly resource: Resource;
  readonly check?: Check;
}

function subjectsInFleet(
  graph: Graph,
  source: string | undefined,
  isPlaced: (resource: Resource) => boolean,
): Subject[] {
  // Checks read leniently, and with nothing readable that would pass for a healthy fleet.
  graph.admit(Resource, [], source);
  const { lenient, links } = graph;
  return graph.registry.checks.flatMap((check) => {
    const placed = links.list(check.subjects, EVERY, source).filter(isPlaced);
    return lenient.admit(check.subjects.model, placed, source).map((resource) => ({ resource, check }));
  });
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
