import { Cluster } from '../model/cluster.js';
import type { Severity } from '../model/findings.js';
import type { Graph } from '../model/graph.js';
import { descend, membersOf, visible } from '../model/relations.js';
import { parseId } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import { Connection, type PageArgs } from '../view/connection.js';
import { findById } from '../view/lookup.js';
import type { View } from '../view/view.js';
import { problemsWithCauses } from './inquiry.js';
import { isPlacedIn, type Placement, problemsIn } from './ledger.js';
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
  const begin = () => (part: Resource) => problemsWithCauses(view.graph, part);
  const inOrder = (found: Problem[][]): Problem[] => causesFirst(view.graph.registry).sort(found.flat());
  const parts = view.settle(() => withParts(view.graph, resource));
  if (Array.isArray(parts) && parts.length <= PARTS_WITHOUT_PAUSE) return inOrder(parts.map(begin()));
  return Promise.resolve(parts)
    .then((all) => view.mapInTurns(all, begin))
    .then(inOrder);
}

/** @throws BAD_USER_INPUT, or UNAVAILABLE if no kind at all can be read. */
export async function pageOfProblems(view: View, args: ProblemArgs): Promise<Connection<Problem>> {
  return new Connection(
    await matchingProblems(view, args.filter ?? {}),
    worstFirst(view.graph.registry),
    args,
  );
}

/** Worst first. @throws as `pageOfProblems` does. */
export async function matchingProblems(view: View, filter: ProblemFilter): Promise<readonly Problem[]> {
  const { source, namespaces, clusterId, codes, severity, rootCauses } = filter;
  if (source != null) view.source(source);
  const placement = { source: source ?? undefined, namespaces: namespaces ?? undefined };
  const all = await (clusterId == null
    ? problemsIn(view, placement)
    : problemsInCluster(view, clusterId, placement));

  const wantedCodes = codes && new Set(codes);
  const isWanted = (problem: Problem): boolean =>
    (wantedCodes?.has(problem.code) ?? true) &&
    (severity == null || problem.severity === severity) &&
    (!rootCauses || !problem.cause);
  return codes || severity || rootCauses ? all.filter(isWanted) : all;
}

async function problemsInCluster(view: View, id: string, placement: Placement): Promise<Problem[]> {
  const parts = await view.settle(() => inCluster(view, id).filter(isPlacedIn(placement)));
  const found = await view.mapInTurns(parts, () => (part) => problemsWithCauses(view.graph, part));
  return view.inTurn(() => worstFirst(view.graph.registry).sort(found.flat()));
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
