import { ID } from 'type-graphql';
import type { Class } from '../src/family.js';
import type { ChangeType, Frame, RemovalReason } from '../src/subscriptions/frames.js';
import { Always, Arguments, declareEnum, InterfaceOf, Maybe, ObjectOf, type TypeThunk } from './declare.js';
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

@InterfaceOf<Frame>('Change', 'One message of a feed.')
abstract class ChangeInterface {
  @Always(() => ChangeTypeEnum, 'What it says.') type!: ChangeType;
  @Maybe(() => String, 'Pass the last non-null one as `after` to resume.') cursor?: string;
  @Maybe(() => ID, 'The id of the object or the problem; null for SYNCED, STALE and RESET.')
  resourceId?: string;
  @Maybe(() => String, "Its concrete type, for a client cache's key.") resourceTypename?: string;
  @Maybe(() => RemovalReasonEnum, 'Set for DELETED.') reason?: RemovalReason;
}

/** Ends the description of each feed. */
export const AS_A_FEED = 'as ADDED, then SYNCED, then their changes.';

/** Declares NAMEChange, which holds its object in `field`, and the arguments of its feed. */
export function feedOf(name: string, field: string, node: TypeThunk, filter: Class): Signature {
  @ObjectOf<Frame>(`${name}Change`, `One message of the ${name} feed.`, [ChangeInterface])
  class ChangeOfType {}
  Maybe(node, 'The object, for ADDED and MODIFIED.')(ChangeOfType.prototype, field);

  @Arguments()
  class FeedArgs {
    @Maybe(() => filter, 'Which to follow.') filter?: unknown;
    @Maybe(() => String, 'The last cursor received, to resume from there.') after?: string;
  }
  return { type: () => ChangeOfType, args: FeedArgs };
}
