import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { Dialog } from './dialog';
import './form.css';

interface Report {
  readonly tone: 'good' | 'idle' | 'bad';
  readonly message: string;
  readonly warnings: readonly string[];
}

interface Dialogs {
  readonly open: (content: ReactNode) => void;
  readonly report: (report: Report) => void;
}

const REPORT_MS = 6000;

const DialogsContext = createContext<Dialogs>({ open: () => undefined, report: () => undefined });

export function useDialogs(): Dialogs {
  return use(DialogsContext);
}

/**
 * Holds the one dialog, apart from the live page, which may change or lose the button that opened it.
 * It lasts only while `path` does, so it never stands over the page of another object.
 */
export function DialogHost({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const [opened, setOpened] = useState<{ path: string; content: ReactNode }>();
  const [report, setReport] = useState<Report>();
  if (opened && opened.path !== path) setOpened(undefined);

  useEffect(() => {
    // Warnings stay until they are dismissed.
    const timer =
      report?.warnings.length === 0 ? setTimeout(() => setReport(undefined), REPORT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [report]);

  return (
    <DialogsContext value={{ open: (content) => setOpened({ path, content }), report: setReport }}>
      {children}
      {opened && <Dialog close={() => setOpened(undefined)}>{opened.content}</Dialog>}
      <div role="status">
        {report && (
          <div className="card report">
            <p>
              <span className={`status ${report.tone}`} /> <span>{report.message}</span>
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
    </DialogsContext>
  );
}
