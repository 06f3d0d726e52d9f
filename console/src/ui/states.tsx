import type { ReactNode } from 'react';
import type { Live } from '../api/live';

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

function Loading(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="loading">
      <span />
      <span />
      <span />
    </div>
  );
}

export function Errors({ messages }: { messages: readonly string[] }): ReactNode {
  return messages.map((message) => (
    <p key={message} role="alert" className="notice bad">
      {message}
    </p>
  ));
}

interface AnswerProps<Data, Part> {
  readonly live: Pick<Live<Data>, 'data' | 'errors' | 'pending'>;
  readonly pick: (data: Data) => Part | null | undefined;
  /** For a part that is null with no error to explain it. */
  readonly absent?: ReactNode;
  readonly children: (part: Part) => ReactNode;
}

/** Whatever came of an operation: its errors, and as much of its answer as there is. */
export function Answer<Data, Part>({ live, pick, absent, children }: AnswerProps<Data, Part>): ReactNode {
  const { data, errors, pending } = live;
  const part = data && pick(data);
  return (
    <>
      <Errors messages={errors} />
      {part ? children(part) : errors.length === 0 && (pending || !data ? <Loading /> : absent)}
    </>
  );
}
