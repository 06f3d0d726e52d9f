import { allClusters } from '../model/cluster.js';
import { type Check, defineCheck, type ProblemCodes } from '../model/findings.js';
import { failed, terminating } from '../model/health.js';
import { deletionStuck } from './deletion.js';
import { failureReported, notReady } from './readiness.js';

/** A family checks the readiness of its other kinds itself, with `notReady`. */
export const CORE_CHECKS: readonly Check[] = [
  defineCheck(failed, failureReported),
  defineCheck(terminating, deletionStuck),
  defineCheck(allClusters, notReady),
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
};
