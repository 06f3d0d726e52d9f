import { ArgsType, ID, InputType, ObjectType } from 'type-graphql';
import type { ProblemCode, Severity } from '../src/families/findings.js';
import type { Resource } from '../src/store/resource.js';
import { connectionOf, ForwardArgs } from './connection.js';
import { Always, declareEnum, Maybe } from './declare.js';
import type { Signature } from './lists.js';
import { ResourceType } from './resource.js';

const SeverityEnum = declareEnum<Severity>('Severity', 'How bad a problem is.', {
  ERROR: 'Something is broken, and waiting is not expected to mend it.',
  WARNING: 'It may pass, be intended, or do harm only later.',
});

const ProblemCodeEnum = declareEnum<ProblemCode>('ProblemCode', 'What kind of problem it is. It can grow.', {
  CLAIM_POOL_MISSING: 'A claim has no address because its pool does not exist.',
  CLAIM_POOL_EXHAUSTED: 'A claim has no address because its pool has none free.',
  CLAIM_CLUSTER_MISSING: 'A claim names a cluster that does not exist, so it is neither served nor released.',
  CLAIM_PAUSED: 'A claim has no address because it, its pool or its cluster is paused.',
  CLAIM_UNHANDLED: 'A claim has had no address for a minute, and none of the other causes is seen.',
  CLAIM_ORPHANED: 'A claim names an owner that no longer exists.',
  ADDRESS_ORPHANED: 'An IPAddress has outlived its claim.',
  ADDRESS_DUPLICATE: 'One address is held twice, by IPAddress objects or by the machines of one cluster.',
  ADDRESS_OUT_OF_RANGE: 'An IPAddress holds an address that its pool cannot hand out.',
  POOL_INVALID: "A pool's spec is malformed, or leaves no address to hand out.",
  POOL_OVERLAP: 'Two pools can hand out the same address.',
  POOL_NEARLY_FULL: 'At least 90% of a pool is in use.',
  REFERENCE_MISSING: 'An object refers to one that does not exist.',
  NOT_READY: 'An object is not ready. The message has the deepest failing condition below it.',
  FAILURE_REPORTED: 'A controller has recorded a failure, which may be long past.',
  DELETION_STUCK: 'An object has been terminating for ten minutes. The message says what blocks it.',
  VERSION_SKEW: "A cluster's versions are further apart than Kubernetes' skew policy allows.",
  CREDENTIAL_EXPIRING: "A provisioner's token or a machine's certificates have expired, or soon will.",
  MEMBER_DUPLICATE: 'One cluster is joined to Karmada under several names.',
  HOST_DUPLICATE: 'A KubeKey host is listed twice, or is given to several machines.',
});

@ObjectType('Problem', { description: 'Something that is wrong, as far as the caller may see.' })
export class ProblemType {
  @Always(() => ID, 'The same for as long as the problem lasts.') id!: string;
  @Always(() => ProblemCodeEnum, 'What kind of problem it is.') code!: ProblemCode;
  @Always(() => SeverityEnum, 'How bad it is. A warning can become an error as it lasts.')
  severity!: Severity;
  @Always(() => String, 'What is wrong, with the objects and the figures.') message!: string;
  @Maybe(() => String, 'What an operator can do about it.') remedy?: string;
  @Always(() => ResourceType, 'The object that has the problem.') resource!: Resource;
  @Always(() => [ResourceType], 'Other objects that the message names.') related!: Resource[];
}

@InputType('ProblemFilter', {
  description: 'Which problems to take. Fields combine with AND, and the values in a list with OR.',
})
class ProblemFilterInput {
  @Maybe(() => String, "The name of their object's source.") source?: string;
  @Maybe(() => [String], 'The namespaces that their object may be in.') namespaces?: string[];
  @Maybe(() => ID, 'The id of the cluster that their object is, or is under.') clusterId?: string;
  @Maybe(() => [ProblemCodeEnum], 'The codes that they may have.') codes?: ProblemCode[];
  @Maybe(() => SeverityEnum, 'Their exact severity.') severity?: Severity;
}

@ArgsType()
class ProblemListArgs extends ForwardArgs {
  @Maybe(() => ProblemFilterInput, 'Which to take.') filter?: ProblemFilterInput;
}

const ProblemConnection = connectionOf('Problem', () => ProblemType);

export const ProblemList: Signature = { type: () => ProblemConnection, args: ProblemListArgs };
