import { type Graph, remembered } from '../model/graph.js';
import { malformedId } from '../store/ids.js';
import { Resource } from '../store/resource.js';
import { findById } from '../view/lookup.js';
import type { View } from '../view/view.js';
import { problemsWithCauses } from './inquiry.js';
import type { Problem } from './problem.js';

/** An object's id has four or five parts. The code may be followed by a key. */
const PROBLEM_ID = /^((?:[^/]*\/){3,4}[^/]+)\/problems\/[^/]+(?:\/[^/]*)?$/;

const problemsById = remembered(
  (graph: Graph, resource: Resource) =>
    new Map(problemsWithCauses(graph, resource).map((problem) => [problem.id, problem])),
);

/** The problem with that id, if it still lasts and the caller may get its object. @throws BAD_USER_INPUT */
export function findProblem(view: View, id: string): Problem | undefined {
  const resourceId = PROBLEM_ID.exec(id)?.[1];
  if (!resourceId) throw malformedId(id, "a problem's is its object's id, then /problems/CODE");
  const resource = findById(view, Resource, 'anything that the graph holds', resourceId);
  return resource && problemsById(view.graph, resource).get(id);
}
