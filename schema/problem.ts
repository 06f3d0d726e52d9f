import { ID } from 'type-graphql';
import type { Severity } from '../src/model/findings.js';
import type { Problem } from '../src/problems/problem.js';
import type { Resource } from '../src/store/resource.js';
import { feedOf } from './change.js';
import { connectionOf, ForwardArgs } from './connection.js';
import { Always, Arguments, declareEnum, Input, Maybe, ObjectOf } from './declare.js';
import type { Signature } from './lists.js';
import { ResourceType } from './resource.js';

const SeverityEnum = declareEnum<Severity>('Severity', 'How bad a problem is.', {
  ERROR: 'Something is broken, and waiting is not expected to mend it.',
  WARNING: 'It may pass, be intended, or do harm only later.',
});

/** Each gateway's families add the values. */
export const ProblemCodeEnum = declareEnum('ProblemCode', 'What kind of problem it is. It can grow.', {});

@ObjectOf<Problem>('Problem', 'Something that is wrong, as far as the caller may see.')
export class ProblemType {
  @Always(() => ID, 'The same for as long as the problem lasts.') id!: string;
  @Always(() => ProblemCodeEnum, 'What kind of problem it is.') code!: string;
  @Always(() => SeverityEnum, 'How bad it is. A warning can become an error as it lasts.')
  severity!: Severity;
  @Always(() => String, 'What is wrong, with the objects and the figures.') message!: string;
  @Maybe(() => String, 'What an operator can do about it.') remedy?: string;
  @Always(() => ResourceType, 'The object that has the problem.') resource!: Resource;
  @Always(() => [ResourceType], 'Other objects that the message names.') related!: Resource[];
  @Maybe(
    () => ProblemType,
    'The deepest problem that explains this one, among those that the caller can see. Null for a root cause.',
  )
  cause?: Problem;
}

@Input('ProblemFilter', 'Which problems to take. Fields combine with AND, and the values in a list with OR.')
class ProblemFilterInput {
  @Maybe(() => String, "The name of their object's source.") source?: string;
  @Maybe(() => [String], 'The namespaces that their object may be in.') namespaces?: string[];
  @Maybe(() => ID, 'The id of the cluster that their object is, or is under.') clusterId?: string;
  @Maybe(() => [ProblemCodeEnum], 'The codes that they may have.') codes?: string[];
  @Maybe(() => SeverityEnum, 'Their exact severity.') severity?: Severity;
  @Maybe(() => Boolean, 'True takes only those with no `cause`.') rootCauses?: boolean;
}

@Arguments()
class ProblemListArgs extends ForwardArgs {
  @Maybe(() => ProblemFilterInput, 'Which to take.') filter?: ProblemFilterInput;
}

const ProblemConnection = connectionOf('Problem', () => ProblemType);

export const ProblemList: Signature = { type: () => ProblemConnection, args: ProblemListArgs };
export const ProblemFeed = feedOf('Problem', 'problem', () => ProblemType, ProblemFilterInput);
