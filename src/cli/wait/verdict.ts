import { errorsOf, warningsOf } from '../client/answers.js';
import type { Answer } from '../client/client.js';
import { gapsOf, isAboutKind } from '../client/gaps.js';
import type { ReferenceState, WatchGoalSubscription } from '../generated/operations.js';
import type { Goal } from '../wait.js';

export type Verdict =
  | { readonly state: 'holds' | 'pending' }
  /** It is `final` if waiting will not help. */
  | { readonly state: 'unknown'; readonly why: string; readonly final: boolean };

export const unknown = (why: string, final: boolean): Verdict => ({ state: 'unknown', why, final });

const HIDDEN: Partial<Record<ReferenceState, string>> = {
  FORBIDDEN: 'You may not get and watch it.',
  UNTRACKED: 'Its namespace is not read.',
};

export const CANNOT_TELL =
  'Its type of cluster does not report when a change is over, or you may not list and watch its node pools.';

/** Why an answer says nothing sure of the cluster, if so. What is out of date proves nothing either way. */
export function doubtAbout(answer: Answer, state: ReferenceState | undefined): Verdict | undefined {
  const hidden = state && HIDDEN[state];
  if (hidden) return unknown(hidden, true);
  const stale = warningsOf(answer).filter(({ code }) => code === 'SOURCE_STALE');
  const doubts = [...errorsOf(answer), ...gapsOf(stale)];
  return doubts.length > 0 ? unknown(doubts.join(' '), false) : undefined;
}

/** `uid` is that of the cluster that the wait began with. A namesake is another cluster. */
export function judge(goal: Goal, answer: Answer<WatchGoalSubscription>, uid: string | null): Verdict {
  const { cluster, clusterRef } = answer.data?.live ?? {};
  // The gateway itself withholds `settled: true` while a kind that it rests on is out of date.
  if (cluster?.uid === uid && cluster.settled === true) return { state: 'holds' };
  const doubt = doubtAbout(answer, clusterRef?.state);
  if (doubt) return doubt;
  if (cluster?.uid !== uid)
    return goal === 'deleted' ? { state: 'holds' } : unknown('It has been deleted.', true);
  if (goal !== 'settled' || cluster.settled === false) return { state: cluster.ready ? 'holds' : 'pending' };
  const unread = gapsOf(warningsOf(answer).filter(isAboutKind));
  return unread.length > 0 ? unknown(unread.join(' '), false) : unknown(CANNOT_TELL, true);
}
