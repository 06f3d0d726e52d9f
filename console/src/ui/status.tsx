import type { ReactNode } from 'react';
import type { Health, Phase } from '../generated/operations';
import { sentenceCase } from './format';

export type Tone = 'good' | 'busy' | 'warn' | 'bad' | 'idle';

export interface State {
  readonly tone: Tone;
  readonly label: string;
  /** For its tooltip. */
  readonly note?: string;
}

interface Stateful {
  readonly ready: boolean | null;
  readonly phase?: Phase;
  readonly health?: Health | null;
}

export const HEALTHS: Record<Health, State> = {
  HEALTHY: { tone: 'good', label: 'Healthy' },
  PROGRESSING: { tone: 'busy', label: 'Progressing' },
  DEGRADED: { tone: 'warn', label: 'Degraded' },
  DOWN: { tone: 'bad', label: 'Down' },
  UNKNOWN: { tone: 'idle', label: 'Unknown' },
};

/** One word for an object. A cluster has `health`, which is its phase only where that says more. */
export function stateOf({ phase, ready, health }: Stateful): State {
  const isPassing = phase === 'PENDING' || phase === 'PROVISIONING' || phase === 'DELETING';
  if (health)
    return health === 'PROGRESSING' && isPassing
      ? { tone: 'busy', label: sentenceCase(phase) }
      : HEALTHS[health];
  if (phase === 'FAILED') return { tone: 'bad', label: 'Failed' };
  if (phase === 'SUCCEEDED') return { tone: 'good', label: 'Succeeded' };
  if (phase === 'DELETING' || phase === 'UPDATING') return { tone: 'busy', label: sentenceCase(phase) };
  if (ready) return { tone: 'good', label: 'Ready' };
  if (isPassing) return { tone: 'busy', label: sentenceCase(phase) };
  if (ready === false) return { tone: 'bad', label: 'Not ready' };
  return phase === 'RUNNING' ? { tone: 'busy', label: 'Running' } : HEALTHS.UNKNOWN;
}

export function Status({ tone, label, note }: State): ReactNode {
  return (
    <span className={`status ${tone}`} title={note}>
      {label}
    </span>
  );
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
