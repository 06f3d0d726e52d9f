import { createContext, type ReactNode, use, useLayoutEffect, useRef, useState } from 'react';
import type { Live } from '../api/live';
import { Answer, Empty } from '../ui/states';

/** What the user has typed or chosen, by the names of fields. It outlives the fields, which come and go. */
export type Draft = ReadonlyMap<string, string>;

interface OpenDialog {
  readonly draft: Draft;
  readonly edit: (name: string, value: string) => void;
  readonly close: () => void;
}

const TITLE = 'dialog-title';

const DialogContext = createContext<OpenDialog | undefined>(undefined);

export function useDialog(): OpenDialog {
  const dialog = use(DialogContext);
  if (!dialog) throw new Error('A form needs a Dialog above it.');
  return dialog;
}

export function Dialog({ close, children }: { close: () => void; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const [draft, setDraft] = useState<Draft>(new Map());
  const [warnedOf, setWarnedOf] = useState<Draft>();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  const edit = (name: string, value: string): void => setDraft((last) => new Map(last).set(name, value));
  return (
    <dialog
      ref={element}
      className="card"
      aria-labelledby={TITLE}
      onCancel={(event) => {
        // A file picker that is dismissed sends this event too.
        if (event.target !== event.currentTarget) return;
        if (draft.size === 0 || warnedOf === draft || !event.cancelable) close();
        else {
          event.preventDefault();
          setWarnedOf(draft);
        }
      }}
    >
      <DialogContext value={{ draft, edit, close }}>{children}</DialogContext>
      {warnedOf === draft && (
        <p role="alert" className="notice warn">
          Press Escape again to close this, and lose what you have typed.
        </p>
      )}
    </dialog>
  );
}

export function DialogTitle({ children }: { children: string }): ReactNode {
  return <h2 id={TITLE}>{children}</h2>;
}

interface LoadedProps<Data, Part> {
  readonly title: string;
  readonly live: Live<Data>;
  readonly pick: (data: Data) => Part | null | undefined;
  readonly children: (part: Part) => ReactNode;
}

/** For a form that shows present values. It stays if its object goes, and the dry run then says so. */
export function Loaded<Data, Part>({ title, live, pick, children }: LoadedProps<Data, Part>): ReactNode {
  const { close } = useDialog();
  const found = live.data && pick(live.data);
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);
  if (last) return children(last);
  return (
    <>
      <DialogTitle>{title}</DialogTitle>
      <div className="dialog-body">
        <Answer live={live} pick={() => null} absent={<Empty title="It has gone, or is not yours to see" />}>
          {() => null}
        </Answer>
      </div>
      <div className="dialog-foot">
        <button className="button end" onClick={close}>
          Close
        </button>
      </div>
    </>
  );
}
