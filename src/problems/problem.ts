import type { Finding } from '../model/findings.js';
import { Registry } from '../model/registry.js';
import { encodePart } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import { Ordering, type SortField } from '../view/ordering.js';

export interface Problem extends Finding {
  readonly id: string;
  readonly resource: Resource;
  readonly related: readonly Resource[];
  readonly cause?: Problem;
}

export function problemOf(resource: Resource, finding: Finding): Problem {
  const { code, key, related = [] } = finding;
  const id = `${resource.id}/problems/${code}${key === undefined ? '' : `/${encodePart(key)}`}`;
  return { ...finding, id, resource, related };
}

/** These spread upwards, from a provider's object to its machine, the machine's pool and the cluster. */
const STAGES: Readonly<Record<string, number>> = {
  FAILURE_REPORTED: 1,
  DELETION_STUCK: 2,
  CHANGE_STALLED: 3,
  NOT_READY: 3,
  DEGRADED: 3,
};
const USUAL_RANK = 50;

const bySeverity: SortField<Problem> = { keyOf: ({ severity }) => (severity === 'ERROR' ? '0' : '1') };
const byStage: SortField<Problem> = {
  keyOf({ code, resource }) {
    const stage = STAGES[code];
    return stage === undefined ? '0' : `${stage}${resource.level}`;
  },
};

function byCode({ problemCodes }: Registry): SortField<Problem> {
  return { keyOf: ({ code }) => String(problemCodes[code]?.rank ?? USUAL_RANK).padStart(2, '0') };
}

export function worstFirst(registry: Registry): Ordering<Problem> {
  return new Ordering('problems', [bySeverity, byStage, byCode(registry)]);
}

export function causesFirst(registry: Registry): Ordering<Problem> {
  return new Ordering('causes', [byStage, bySeverity, byCode(registry)]);
}
