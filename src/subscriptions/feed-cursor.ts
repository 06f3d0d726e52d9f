import { entries, isObject } from '../base/json.js';
import { decodeCursor, malformedCursor } from '../view/ordering.js';

export interface FeedCursor {
  /** Names one feed in one process. To any other, the position means nothing. */
  readonly epoch: string;
  /** The client holds every change up to this one. Null while it holds only part of the first state. */
  readonly position: number | null;
  /** The newest resourceVersion sent, for each watch. Another replica sends nothing until it has reached these. */
  readonly marks: Readonly<Record<string, string>>;
}

const FORMAT = 1;

export function encodeFeedCursor({ epoch, position, marks }: FeedCursor): string {
  return Buffer.from(JSON.stringify([FORMAT, epoch, position, marks])).toString('base64url');
}

/** @throws BAD_USER_INPUT */
export function parseFeedCursor(cursor: string): FeedCursor {
  const [format, epoch, position, marks] = decodeCursor(cursor);
  // A cursor from a later release is treated like one from another replica: its client gets a RESET.
  if (typeof format === 'number' && format > FORMAT) return { epoch: '', position: null, marks: {} };
  const valid =
    format === FORMAT &&
    typeof epoch === 'string' &&
    (position === null || Number.isSafeInteger(position)) &&
    isObject(marks) &&
    entries(marks).every(([, mark]) => typeof mark === 'string' && /^\d{1,40}$/.test(mark));
  if (!valid) throw malformedCursor(cursor);
  return { epoch, position: position as number | null, marks: marks as Record<string, string> };
}
