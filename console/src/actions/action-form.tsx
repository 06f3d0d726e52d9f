import type { TypedDocumentNode } from '@apollo/client';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { client } from '../api/client';
import { messagesOf } from '../api/errors';
import type { WriteResultFragment } from '../generated/operations';
import { Errors } from '../ui/states';
import { DIALOG_TITLE, useDialogs } from './dialog-host';
import { DryRun } from './dry-run';
import { FormContext } from './fields';
import { FormValues, placeErrors } from './form-values';

interface Props<Input, Payload> {
  readonly title: string;
  readonly about?: ReactNode;
  /** The label of the button that does it. */
  readonly verb: string;
  readonly mutation: TypedDocumentNode<{ payload: Payload | null }, { input: Input }>;
  readonly input: (values: FormValues) => NoInfer<Input>;
  /** Called on success. Gives what to tell the user. */
  readonly done: (payload: Payload, input: NoInfer<Input>) => string;
  /** Makes it a dangerous action, which is done only once this has been typed. */
  readonly confirmWith?: string;
  /** The fields. Without any, the dry run starts at once. */
  readonly children?: ReactNode;
}

const NO_ERRORS = new Map<string, string[]>();

/** A mutation in two steps. What is applied is always the very input whose dry run is on show. */
export function ActionForm<Input extends object, Payload extends WriteResultFragment>(
  props: Props<Input, Payload>,
): ReactNode {
  const { title, about, verb, mutation, input, done, confirmWith, children } = props;
  const { close, report } = useDialogs();
  const form = useRef<HTMLFormElement>(null);
  const [preview, setPreview] = useState<{ input: Input; payload: Payload }>();
  const [errors, setErrors] = useState(NO_ERRORS);
  const [busy, setBusy] = useState(false);
  const [typed, setTyped] = useState('');
  const edits = useRef(0);

  async function send(element: HTMLFormElement, given: Input, dryRun: boolean): Promise<void> {
    const editsBefore = edits.current;
    setBusy(true);
    const { data, error } = await client.mutate({
      mutation,
      variables: { input: { ...given, dryRun } },
      fetchPolicy: 'no-cache',
      errorPolicy: 'all',
    });
    setBusy(false);
    if (dryRun && edits.current !== editsBefore) return;
    const payload = data?.payload;
    const passed = payload?.userErrors.length === 0;
    setErrors(payload ? placeErrors(payload.userErrors, element) : new Map([['', messagesOf(error)]]));
    setPreview(passed && dryRun ? { input: given, payload } : undefined);
    if (dryRun) return;
    // The dialog may have been closed while the write was under way, which does not take the write back.
    if (passed) {
      if (element.isConnected) close();
      report({ tone: 'good', message: done(payload, given), warnings: payload.warnings });
    } else if (!element.isConnected) {
      const warnings = payload?.userErrors.map(({ message }) => message) ?? messagesOf(error);
      report({ tone: 'bad', message: `${title} failed.`, warnings });
    }
  }

  function edited(): void {
    edits.current++;
    setPreview(undefined);
  }

  const start = useEffectEvent(() => children === undefined && form.current?.requestSubmit());
  useEffect(() => void start(), []);
  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [errors]);

  const blocked = busy || (preview !== undefined && confirmWith !== undefined && typed !== confirmWith);
  return (
    <form
      ref={form}
      // A held Enter or a double click must not apply a dry run that nobody has read.
      onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        const element = event.currentTarget;
        if (!blocked) void send(element, preview?.input ?? input(new FormValues(element)), !preview);
      }}
    >
      <h2 id={DIALOG_TITLE}>{title}</h2>
      <div className="dialog-body">
        {about && <p className="muted">{about}</p>}
        {children && (
          <div className="form" onChange={edited}>
            <FormContext value={{ errors, edited }}>{children}</FormContext>
          </div>
        )}
        <Errors messages={errors.get('') ?? []} />
        {preview && <DryRun outcome={preview.payload} />}
        {preview && confirmWith !== undefined && (
          <label className="field">
            <span>
              Type <code>{confirmWith}</code> to confirm
            </span>
            <input
              autoFocus
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
        )}
      </div>
      <div className="row dialog-foot">
        {busy && <span className="muted small">Waiting for the API server…</span>}
        <button type="button" className="button end" onClick={() => close()}>
          {busy && preview ? 'Close' : 'Cancel'}
        </button>
        <button
          className={`button primary ${preview && confirmWith ? 'bad' : ''}`}
          aria-disabled={blocked}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {preview ? verb : 'Dry run'}
        </button>
      </div>
    </form>
  );
}
