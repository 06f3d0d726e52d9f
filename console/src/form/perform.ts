import { hasCode, messagesOf, type Operation } from '../api/http';
import { request } from '../api/request';
import type { WriteResultFragment } from '../generated/operations';

export type Mutation<Input, Payload> = Operation<{ payload: Payload | null }, { input: Input }>;

export interface Outcome<Payload> {
  /** Undefined if the gateway gave none, which `failures` explain. */
  readonly payload: Payload | undefined;
  readonly failures: readonly string[];
  /** Nothing was written, because the object has changed. The payload is that of a new dry run. */
  readonly outdated?: true;
}

interface Manifest {
  readonly metadata?: { readonly resourceVersion?: string };
}

const MAX_TRIES = 4;
const UNSURE = 'It may or may not have been written. It is safe to send it again.';

export function hasPassed<Payload extends WriteResultFragment>(
  payload: Payload | undefined,
): payload is Payload {
  return payload?.userErrors.length === 0;
}

export function changesIn({ writes }: WriteResultFragment): WriteResultFragment['writes'] {
  return writes.filter(({ action }) => action !== 'UNCHANGED');
}

export async function send<Input, Payload>(
  mutation: Mutation<Input, Payload>,
  input: Input,
  dryRun: boolean,
): Promise<Outcome<Payload>> {
  const result = await request(mutation, { input: { ...input, dryRun } });
  const payload = result.data?.payload ?? undefined;
  if (payload) return { payload, failures: [] };
  const unsure = !dryRun && hasCode(result, 'UNAVAILABLE', 'INTERNAL_SERVER_ERROR');
  return { payload, failures: [...messagesOf(result), ...(unsure ? [UNSURE] : [])] };
}

/** All that a dry run shows, but for what a controller's reports change. A new spec shows in `generation`. */
function gistOf({ writes, warnings }: WriteResultFragment): string {
  const gists = writes.map(({ action, manifest }) => {
    const { metadata, ...rest } = (manifest ?? {}) as Manifest;
    return [action, { ...rest, status: null }, { ...metadata, resourceVersion: null, managedFields: null }];
  });
  return JSON.stringify([gists, warnings]);
}

/**
 * Writes only if the object is still as the dry run found it. A busy cluster's status, and so its resourceVersion,
 * changes all the time, so a conflict counts only if a new dry run shows something else.
 */
export async function sendAsPlanned<Input, Payload extends WriteResultFragment>(
  mutation: Mutation<Input, Payload>,
  input: Input,
  planned: Payload,
): Promise<Outcome<Payload>> {
  let plan = planned;
  for (let tries = 1; ; tries++) {
    const expectedResourceVersion = (changesIn(plan)[0]?.manifest as Manifest | null)?.metadata
      ?.resourceVersion;
    const outcome = await send(mutation, { ...input, expectedResourceVersion }, false);
    if (!outcome.payload?.userErrors.some(({ field }) => field?.[1] === 'expectedResourceVersion'))
      return outcome;
    const again = await send(mutation, input, true);
    if (!hasPassed(again.payload) || gistOf(again.payload) !== gistOf(planned) || tries === MAX_TRIES)
      return { ...again, outdated: true };
    plan = again.payload;
  }
}
