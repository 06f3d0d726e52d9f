import type { ReactNode } from 'react';
import type { PermitFragment, UserErrorCode } from '../generated/operations';
import { useDialogs } from './dialog-host';

const REASONS: Partial<Record<UserErrorCode, string>> = {
  FORBIDDEN: 'Your Kubernetes permissions do not allow this.',
  UNSUPPORTED: 'The object, its source or the gateway does not support this.',
  IN_USE: 'It is in use.',
  CONFLICT: 'Its present state does not allow this.',
};

interface Props {
  readonly label: string;
  /** Without one, the action does not apply, and there is no button. */
  readonly permit: Omit<PermitFragment, 'mutation'> | undefined;
  readonly dialog: ReactNode;
  readonly className?: string;
  /** Tells it from the same button in other rows. */
  readonly subject?: string;
}

/** What a caller of a button may change of its look. */
export type Look = Partial<Pick<Props, 'label' | 'className'>>;

export function permitFor(
  { actions }: { actions: readonly PermitFragment[] | null },
  mutation: string,
): PermitFragment | undefined {
  return actions?.find((action) => action.mutation === mutation);
}

/** For a create. The gateway knows no empty namespace, so only the form can tell whether the user may make it. */
export function permitIf(isServed: boolean): Props['permit'] {
  return { allowed: isServed, reason: 'UNSUPPORTED' };
}

export function ActionButton({ label, permit, dialog, className = '', subject }: Props): ReactNode {
  const { open } = useDialogs();
  if (!permit) return null;
  const { allowed, reason } = permit;
  return (
    <button
      className={`button ${className}`}
      aria-label={subject && `${label} ${subject}`}
      aria-haspopup="dialog"
      aria-disabled={!allowed}
      title={allowed ? undefined : ((reason && REASONS[reason]) ?? 'You cannot do this here.')}
      onClick={() => allowed && open(dialog)}
    >
      {label}
    </button>
  );
}
