import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { WriteResultFragment } from '../generated/operations';
import { Errors } from '../ui/states';
import { DialogTitle, useDialog } from './dialog';
import { useDialogs } from './dialog-host';
import { DryRun, Writes } from './dry-run';
import { ErrorsContext, type FormErrors, NO_ERRORS, placeErrors, reworded } from './errors';
import { FormValues } from './form-values';
import { changesIn, hasPassed, type Mutation, type Outcome, send, sendAsPlanned } from './perform';

interface Props<Input, Payload> {
  /** It names the object, and that one's cluster or namespace. */
  readonly title: string;
  readonly about?: ReactNode;
  /** The label of the button that does it. */
  readonly verb: string;
  readonly mutation: Mutation<Input, Payload>;
  readonly input: (values: FormValues) => NoInfer<Input>;
  /** Called on success. Gives what to tell the user. */
  readonly done: (payload: Payload, input: NoInfer<Input>) => string;
  /** Where to go on success. */
  readonly next?: (payload: Payload) => string | null;
  /** For a change to one object: it is not made over another that has come since its dry run. */
  readonly asPlanned?: boolean;
  /** For a mutation that never writes. */
  readonly reads?: boolean;
  /** If the input is dangerous: what to type before it is done, and why. */
  readonly confirm?: (input: NoInfer<Input>) => { text: string; why?: string } | undefined;
  /** The fields. Without any, the dry run starts at once. */
  readonly children?: ReactNode;
}

interface Preview<Input, Payload> {
  readonly input: Input;
  readonly payload: Payload;
  /** It holds only while their draft is the dialog's. */
  readonly values: FormValues;
}

/** A mutation in two steps. What is applied is always the very input whose dry run is on show. */
export function ActionForm<Input extends object, Payload extends WriteResultFragment>(
  props: Props<Input, Payload>,
): ReactNode {
  const { title, about, verb, mutation, input, done, next, asPlanned, reads, confirm, children } = props;
  const { draft, close } = useDialog();
  const { report } = useDialogs();
  const form = useRef<HTMLFormElement>(null);
  const [tried, setTried] = useState<Preview<Input, Payload>>();
  const [errors, setErrors] = useState<FormErrors>(NO_ERRORS);
  const [written, setWritten] = useState<WriteResultFragment['writes']>([]);
  const [busy, setBusy] = useState<'checking' | 'writing'>();
  // From then on there may be a write that closing does not cancel.
  const [sent, setSent] = useState(false);
  const [typed, setTyped] = useState('');
  const preview = tried?.values.draft === draft ? tried : undefined;

  async function check(element: HTMLFormElement): Promise<void> {
    const values = new FormValues(element, draft);
    const given = input(values);
    setBusy('checking');
    show(await send(mutation, given, true), given, values);
  }

  function show({ payload, failures }: Outcome<Payload>, given: Input, values: FormValues): void {
    setBusy(undefined);
    setErrors(placeErrors(payload?.userErrors ?? [], failures, values));
    setTyped('');
    setTried(hasPassed(payload) ? { input: given, payload, values } : undefined);
  }

  async function apply(
    element: HTMLFormElement,
    { input: given, payload: plan, values }: Preview<Input, Payload>,
  ): Promise<void> {
    setBusy('writing');
    setSent(true);
    const outcome = await (asPlanned ? sendAsPlanned(mutation, given, plan) : send(mutation, given, false));
    const { payload, failures, outdated } = outcome;
    if (hasPassed(payload)) {
      const warnings = payload.warnings.map((warning) => reworded(warning, values));
      report(
        reads || changesIn(payload).length > 0
          ? { tone: 'good', message: done(payload, given), warnings }
          : { tone: 'idle', message: `${title}: nothing was written, because it is so already.`, warnings },
      );
      // The dialog may have been closed while the write was under way, which does not take the write back.
      if (!element.isConnected) return;
      close();
      const href = next?.(payload);
      if (href) location.assign(href);
    } else if (!element.isConnected) {
      const refusals = payload?.userErrors.map(({ message }) => message) ?? [];
      const kept = payload
        ? changesIn(payload).map((each) => `${each.kind} ${each.name} was written, and stays.`)
        : [];
      const message = `${title}: ${payload || outdated ? 'it was refused' : 'there was no answer'}.`;
      report({ tone: 'bad', message, warnings: [...refusals, ...kept, ...failures] });
    } else if (payload || outdated) {
      show(outcome, given, values);
      setWritten(payload ? changesIn(payload) : []);
    } else {
      // The dry run stays, so that the same input is sent again.
      setBusy(undefined);
      setErrors(placeErrors([], failures, values));
    }
  }

  // Effects run again when a page comes back from behind the sign-in.
  const start = useEffectEvent(() => {
    if (children === undefined && form.current && !tried && !busy) void check(form.current);
    else form.current?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  });
  useEffect(() => start(), []);
  useEffect(() => {
    const first = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    first?.focus();
    // Its message is under it, and must come into view too.
    first?.closest('.field')?.scrollIntoView({ block: 'nearest' });
  }, [errors]);

  const isNeedless = preview !== undefined && !reads && changesIn(preview.payload).length === 0;
  const danger = preview && !isNeedless ? confirm?.(preview.input) : undefined;
  const blocked = busy !== undefined || isNeedless || (danger !== undefined && typed.trim() !== danger.text);
  return (
    <form
      ref={form}
      // A held Enter or a double click must not apply a dry run that nobody has read.
      onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!blocked) void (preview ? apply(event.currentTarget, preview) : check(event.currentTarget));
      }}
    >
      <DialogTitle>{title}</DialogTitle>
      <div className="dialog-body">
        {about && <p className="muted">{about}</p>}
        {children && (
          <fieldset className="form" disabled={busy === 'writing'}>
            <ErrorsContext value={errors.byField}>{children}</ErrorsContext>
          </fieldset>
        )}
        {written.length > 0 && <Writes title="This was written, and stays:" writes={written} />}
        {preview && (
          <DryRun
            writes={preview.payload.writes}
            warnings={preview.payload.warnings.map((warning) => reworded(warning, preview.values))}
            reads={reads}
          />
        )}
        {danger?.why && <p className="notice bad">{danger.why}</p>}
        {danger && (
          <label className="field">
            <span>
              Type <code>{danger.text}</code> to confirm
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
      {errors.summary.length > 0 && (
        <div className="dialog-errors" tabIndex={0}>
          <Errors messages={errors.summary} />
        </div>
      )}
      <div className="dialog-foot">
        <span role="status" className="muted small">
          {busy === 'checking' && 'Waiting for the API server…'}
          {busy === 'writing' && 'It has been sent. Closing this does not take it back.'}
        </span>
        <button type="button" className="button end" onClick={close}>
          {sent ? 'Close' : 'Cancel'}
        </button>
        <button
          className={danger ? 'button primary bad' : 'button primary'}
          aria-disabled={blocked}
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {preview ? verb : 'Dry run'}
        </button>
      </div>
    </form>
  );
}
