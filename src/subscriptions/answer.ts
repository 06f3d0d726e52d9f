import type { FormattedExecutionResult } from 'graphql';
import type { Work } from '../access/work.js';
import { answerText } from '../base/answer-text.js';
import { obtain } from '../base/collections.js';
import { inTurns } from '../base/steps.js';
import { diffJson } from './json-diff.js';

const BEFORE_DATA = '"data":'.length;

/** One answer of a live query, as JSON. The channels of callers with the same access share it, and its patches. */
export class Answer {
  /** All but the opening brace, so that a revision can be put before it. */
  readonly text: string;
  /** What follows the data: any errors and extensions, and the closing brace. */
  readonly ending: string;

  private readonly data: string;
  private readonly patches = new WeakMap<Answer, Promise<string | undefined>>();

  constructor({ data = null, ...rest }: FormattedExecutionResult) {
    this.text = answerText({ data, ...rest }).slice(1);
    const endingLength = JSON.stringify({ data: 0, ...rest }).length - '{"data":0'.length;
    this.ending = this.text.slice(-endingLength);
    this.data = this.text.slice(BEFORE_DATA, -endingLength);
  }

  get hasData(): boolean {
    return this.data !== 'null';
  }

  /**
   * The operations that turn an earlier answer's data into this one's, worked out in the turns of whoever asks first.
   * Undefined if this answer is to be sent whole, as it is if their work ends meanwhile.
   */
  patchFrom(earlier: Answer, work: Work): Promise<string | undefined> {
    return obtain(this.patches, earlier, async () => {
      if (!earlier.hasData || !this.hasData) return undefined;
      return inTurns(work.user, diffJson(earlier.data, this.data), () => work.ended !== undefined);
    });
  }
}
