import { hasCode, messagesOf, type Operation } from '../api/http';
import { request } from '../api/request';
import type { WriteResultFragment } from '../generated/operations';

export type Mutation<Input, Payload> = Operation<{ payload: Payload | null }, { input: Input }>;

export interface Outcome<Payload> {
  /** Undefined if the gateway gave none, which `failures` explain. */
  readonly payload: Payload | undefined;
  readonly failures: readonly string[];
  /** Nothing was written, because the object has changed. */
  readonly outdated?: true;
}

interface Manifest {
  readonly metadata?: { readonly resourceVersion?: string };
}

const MAX_TRIES = 4;
const OUTDATED = 'Nothing was written, because it has changed since the dry run. Look at it again.';
const UNSURE = 'It may or may not have been written. It is safe to send it again.';

export function hasPassed<Payload extends WriteResultFragment>(
  payload: Payload | undefined,
): payload is Payload & { userErrors: [] } {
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

/** The last write is the one that was asked for. One before it notes on the cluster which members are to go. */
function targetOf(plan: WriteResultFragment): Manifest | undefined {
  return changesIn(plan).at(-1)?.manifest ?? undefined;
}

/** All that a dry run shows, but for what a controller's reports change. A new spec shows in `generation`. */
function gistOf(plan: WriteResultFragment): string {
  const { metadata, ...rest } = targetOf(plan) ?? {};
  const bare = { ...metadata, resourceVersion: null, managedFields: null };
  return JSON.stringify([{ ...rest, status: null }, bare, plan.warnings]);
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
    const expectedResourceVersion = targetOf(plan)?.metadata?.resourceVersion;
    const outcome = await send(mutation, { ...input, expectedResourceVersion }, false);
    if (!outcome.payload?.userErrors.some(({ field }) => field?.[1] === 'expectedResourceVersion'))
      return outcome;
    const { payload } = await send(mutation, { ...input, expectedResourceVersion: undefined }, true);
    if (!hasPassed(payload) || gistOf(payload) !== gistOf(planned) || tries === MAX_TRIES)
      return { payload: undefined, failures: [OUTDATED], outdated: true };
    plan = payload;
  }
}
