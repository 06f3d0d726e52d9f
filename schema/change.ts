import { ArgsType, type ClassType, ID, InterfaceType, ObjectType } from 'type-graphql';
import type { ChangeType, RemovalReason } from '../src/subscriptions/frames.js';
import { Always, declareEnum, Maybe, type TypeThunk } from './declare.js';
import type { Signature } from './lists.js';

const ChangeTypeEnum = declareEnum<ChangeType>('ChangeType', 'What a message of a feed says.', {
  ADDED: 'It exists, or has come to match the filter.',
  MODIFIED: 'It has changed, or something that the subscription selects of it has.',
  DELETED: 'It is gone, no longer matches, or may no longer be seen.',
  SYNCED: 'The client now holds the whole current state.',
  STALE: 'Contact with a source is lost. SYNCED follows once it is back and caught up.',
  RESET: 'The cursor could not be resumed from: drop what you hold. The whole state follows.',
});

const RemovalReasonEnum = declareEnum<RemovalReason>('RemovalReason', 'Why an object left a feed.', {
  GONE: 'It no longer exists.',
  FILTERED: 'It no longer matches the filter.',
  HIDDEN: 'The caller may no longer see it.',
});

@InterfaceType('Change', { description: 'One message of a feed.' })
abstract class ChangeInterface {
  @Always(() => ChangeTypeEnum, 'What it says.') type!: ChangeType;
  @Maybe(() => String, 'Pass the last non-null one as `after` to resume.') cursor?: string;
  @Maybe(() => ID, 'The id of the object; null for SYNCED, STALE and RESET.') resourceId?: string;
  @Maybe(() => String, "Its concrete type, for a client cache's key.") resourceTypename?: string;
  @Maybe(() => RemovalReasonEnum, 'Set for DELETED.') reason?: RemovalReason;
}

/** Declares NAMEChange, which holds its object in `field`, and the arguments of its feed. */
export function feedOf(name: string, field: string, node: TypeThunk, filter: ClassType): Signature {
  @ObjectType(`${name}Change`, {
    implements: ChangeInterface,
    description: `One message of the ${name} feed.`,
  })
  class ChangeOfType {}
  Maybe(node, 'The object, for ADDED and MODIFIED.')(ChangeOfType.prototype, field);

  @ArgsType()
  class FeedArgs {
    @Maybe(() => filter, 'Which to follow.') filter?: unknown;
    @Maybe(() => String, 'The last cursor received, to resume from there.') after?: string;
  }
  return { type: () => ChangeOfType, args: FeedArgs };
}
