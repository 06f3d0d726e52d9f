import type { PoolUseFragment } from '../generated/operations';
import { count } from '../ui/format';
import type { State } from '../ui/status';

const NEARLY_FULL = 0.9;

/** How full a pool is, as far as the caller may know. */
export function fillOf({ total, used, free }: Pick<PoolUseFragment, 'total' | 'used' | 'free'>): State {
  if (used === null) return { tone: 'idle', label: 'Use not visible' };
  if (total === null || free === null) return { tone: 'idle', label: `${count(used)} used` };
  if (free === '0') return { tone: 'bad', label: 'Full' };
  return {
    tone: Number(used) >= NEARLY_FULL * Number(total) ? 'warn' : 'good',
    label: `${count(free)} free`,
  };
}
