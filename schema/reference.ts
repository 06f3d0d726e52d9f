import type { ReferenceState } from '../src/model/graph.js';
import type { Ref } from '../src/store/ids.js';
import { Always, declareEnum, ObjectOf } from './declare.js';

@ObjectOf<Ref>('Reference', 'Where an object points, and why the target is absent when it is.')
export class ReferenceType {
  @Always(() => String, "The target's name.") name!: string;
}

export const ReferenceStateEnum = declareEnum<ReferenceState>(
  'ReferenceState',
  'What came of following a reference.',
  {
    RESOLVED: 'The target exists.',
    MISSING: 'The target does not exist.',
    FORBIDDEN: 'The caller may not get the target, whether or not it exists.',
    UNAVAILABLE: "The target's kind could not be read.",
    UNTRACKED:
      'The gateway never reads that kind, such as Secret, or that namespace. Or a bundle left the target out.',
  },
);
