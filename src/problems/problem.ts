import { MachineGroup } from '../families/cluster-api/machine-group.js';
import { Machine } from '../families/cluster-api/machine.js';
import { Cluster } from '../families/cluster.js';
import { type Finding, PROBLEM_CODES } from '../families/findings.js';
import { encodePart } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import { Ordering, type SortField } from '../view/ordering.js';

export interface Problem extends Finding {
  readonly id: string;
  readonly resource: Resource;
  readonly related: readonly Resource[];
}

export function problemOf(resource: Resource, finding: Finding): Problem {
  const { code, key, related = [] } = finding;
  const id = `${resource.id}/problems/${code}${key === undefined ? '' : `/${encodePart(key)}`}`;
  return { ...finding, id, resource, related };
}

/** These spread upwards, from a provider's object to its machine, the machine's pool and the cluster. */
const SYMPTOMS = ['FAILURE_REPORTED', 'DELETION_STUCK', 'NOT_READY'];
const LEVELS = [Machine, MachineGroup, Cluster];

const bySeverity: SortField<Problem> = { keyOf: ({ severity }) => (severity === 'ERROR' ? '0' : '1') };
const byCode: SortField<Problem> = {
  keyOf: ({ code }) => String(PROBLEM_CODES.indexOf(code)).padStart(2, '0'),
};
const byStage: SortField<Problem> = {
  keyOf({ code, resource }) {
    const stage = SYMPTOMS.indexOf(code) + 1;
    return stage === 0 ? '0' : `${stage}${LEVELS.findIndex((model) => resource instanceof model) + 1}`;
  },
};

export const WORST_FIRST = new Ordering('problems', [bySeverity, byStage, byCode]);
export const CAUSES_FIRST = new Ordering('causes', [byStage, bySeverity, byCode]);
