import type { KubeObject } from '../kube/objects.js';
import { describe } from '../store/ids.js';
import type { Slot } from './destination.js';
import { refuse } from './user-errors.js';

export interface Expectations {
  readonly expectedUid?: string | undefined;
  readonly expectedResourceVersion?: string | undefined;
}

export interface TargetInput extends Expectations {
  readonly id: string;
  readonly dryRun: boolean;
}

export function checkUid(slot: Slot, { metadata }: KubeObject, { expectedUid }: Expectations): void {
  if (expectedUid === undefined || expectedUid === metadata.uid) return;
  throw refuse(
    'CONFLICT',
    `${describe(slot)} is another object of that name than the one expected.`,
    'expectedUid',
  );
}

/** Checked only when there is something to write, so that the repeat of a call that landed is no conflict. */
export function checkVersion(slot: Slot, { metadata }: KubeObject, expected: Expectations): void {
  const { expectedResourceVersion = metadata.resourceVersion } = expected;
  if (expectedResourceVersion === metadata.resourceVersion) return;
  throw refuse('CONFLICT', `${describe(slot)} has changed since it was read.`, 'expectedResourceVersion');
}
