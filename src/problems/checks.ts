import { allClusters } from '../model/cluster.js';
import { failed, terminating } from '../model/conditions.js';
import { type Check, defineCheck, type ProblemCodes } from '../model/findings.js';
import type { Index } from '../store/indexes.js';
import { Resource } from '../store/resource.js';
import { degraded } from './degradation.js';
import { deletionStuck } from './deletion.js';
import { failureReported, notReady } from './readiness.js';
import { neverReported, silent } from './silence.js';
import { changeStalled } from './stall.js';

/** Whether the objects of a kind of pool or machine are ready, whole and getting on. The core checks clusters so. */
export function stateChecks<T extends Resource>(subjects: Index<T>): Check<T>[] {
  return [notReady, degraded, changeStalled].map((run) => defineCheck<T>(subjects, run));
}

export const CORE_CHECKS: readonly Check[] = [
  defineCheck(failed, failureReported),
  defineCheck(terminating, deletionStuck),
  defineCheck(silent, neverReported),
  ...stateChecks(allClusters),
];

/** The codes of these checks, and those that any family may use. */
export const CORE_PROBLEM_CODES: ProblemCodes = {
  REFERENCE_MISSING: { rank: 1, description: 'An object refers to one that does not exist.' },
  ADDRESS_DUPLICATE: {
    rank: 10,
    description: 'One address is held twice, by IPAddress objects or by the machines of one cluster.',
  },
  VERSION_SKEW: {
    rank: 15,
    description: "A cluster's versions are further apart than Kubernetes' skew policy allows.",
  },
  CREDENTIAL_EXPIRING: {
    rank: 16,
    description: "A provisioner's token or a machine's certificates have expired, or soon will.",
  },
  FAILURE_REPORTED: { rank: 17, description: 'A controller has recorded a failure, which may be long past.' },
  DELETION_STUCK: {
    rank: 18,
    description: 'An object has been terminating for ten minutes. The message says what blocks it.',
  },
  NOT_READY: {
    rank: 19,
    description: 'An object is not ready. The message has the deepest failing condition below it.',
  },
  DEGRADED: { rank: 20, description: 'It counts as ready, but lacks nodes or has a failing condition.' },
  CHANGE_STALLED: {
    rank: 18,
    description:
      "An upgrade, a scaling, a rollout or a topology's change is not getting on. The message says what holds it.",
  },
  NEVER_REPORTED: { rank: 13, description: 'No controller has ever reported on it.' },
};
