import type { ReactNode } from 'react';
import type { Health, Phase } from '../generated/operations';
import { sentenceCase } from './format';

export type Tone = 'good' | 'busy' | 'warn' | 'bad' | 'idle';

export interface State {
  readonly tone: Tone;
  readonly label: string;
}

interface Stateful {
  readonly ready: boolean | null;
  readonly phase?: Phase;
  readonly health?: Health | null;
}

export const HEALTHS: Record<Health, State> = {
  HEALTHY: { tone: 'good', label: 'Ready' },
  PROGRESSING: { tone: 'busy', label: 'Progressing' },
  DEGRADED: { tone: 'warn', label: 'Degraded' },
  DOWN: { tone: 'bad', label: 'Down' },
  UNKNOWN: { tone: 'idle', label: 'Unknown' },
};

/** One word for an object's phase and health together: whichever matters more. */
export function stateOf({ phase, ready, health }: Stateful): State {
  const isPassing = phase === 'PENDING' || phase === 'PROVISIONING' || phase === 'DELETING';
  if (health && !(health === 'PROGRESSING' && isPassing)) return HEALTHS[health];
  if (phase === 'FAILED') return { tone: 'bad', label: 'Failed' };
  if (phase === 'DELETING') return { tone: 'busy', label: 'Deleting' };
  if (ready && !health) return phase === 'UPDATING' ? { tone: 'busy', label: 'Updating' } : HEALTHS.HEALTHY;
  if (isPassing) return { tone: 'busy', label: sentenceCase(phase) };
  return ready === false ? { tone: 'bad', label: 'Not ready' } : HEALTHS.UNKNOWN;
}

export function Status({ tone, label }: State): ReactNode {
  return <span className={`status ${tone}`}>{label}</span>;
}

export function Meter({ value, of, tone }: { value: number; of: number; tone: Tone }): ReactNode {
  // What is used at all is seen to be, however large the whole.
  const width = value > 0 && of > 0 ? `max(3px, ${Math.min(100, (100 * value) / of)}%)` : 0;
  return (
    <span className={`meter ${tone}`} aria-hidden>
      <span style={{ width }} />
    </span>
  );
}
