import { createContext, type ReactNode, use, useEffect, useRef, useState } from 'react';
import './actions.css';

interface Report {
  readonly tone: 'good' | 'bad';
  readonly message: string;
  readonly warnings: readonly string[];
}

interface Dialogs {
  readonly open: (content: ReactNode) => void;
  readonly close: () => void;
  readonly report: (report: Report) => void;
}

export const DIALOG_TITLE = 'dialog-title';
const REPORT_MS = 6000;

const DialogContext = createContext<Dialogs | undefined>(undefined);

export function useDialogs(): Dialogs {
  const dialogs = use(DialogContext);
  if (!dialogs) throw new Error('A dialog needs a DialogHost above it.');
  return dialogs;
}

/** Holds the one dialog, apart from the live page, which may change or lose the button that opened it. */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [content, setContent] = useState<ReactNode>();
  const [report, setReport] = useState<Report>();
  const [dialogs] = useState<Dialogs>(() => ({
    open: setContent,
    close: () => dialog.current?.close(),
    report: setReport,
  }));

  useEffect(() => {
    if (content) dialog.current?.showModal();
  }, [content]);
  useEffect(() => {
    // Warnings stay until they are dismissed.
    const timer =
      report?.warnings.length === 0 ? setTimeout(() => setReport(undefined), REPORT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [report]);

  return (
    <DialogContext value={dialogs}>
      {children}
      <dialog
        ref={dialog}
        className="card"
        aria-labelledby={DIALOG_TITLE}
        onClose={() => setContent(undefined)}
      >
        {content}
      </dialog>
      <div role="status">
        {report && (
          <div className="card report">
            <p className="row">
              <span className={`status ${report.tone}`} /> {report.message}
              <button className="button quiet small end" onClick={() => setReport(undefined)}>
                Dismiss
              </button>
            </p>
            {report.warnings.map((warning) => (
              <p key={warning} className="notice warn">
                {warning}
              </p>
            ))}
          </div>
        )}
      </div>
    </DialogContext>
  );
}
