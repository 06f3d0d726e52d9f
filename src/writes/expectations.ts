import type { KubeObject } from '../kube/objects.js';
import { describe } from '../store/ids.js';
import type { Location } from './destination.js';
import { reject } from './user-errors.js';

export interface Expectations {
  readonly expectedUid?: string | undefined;
  readonly expectedResourceVersion?: string | undefined;
}

export interface TargetInput extends Expectations {
  readonly id: string;
  readonly dryRun: boolean;
}

export function checkUid(location: Location, { metadata }: KubeObject, { expectedUid }: Expectations): void {
  if (expectedUid === undefined || expectedUid === metadata.uid) return;
  throw reject(
    'CONFLICT',
    `${describe(location)} is another object of that name than the one expected.`,
    'expectedUid',
  );
}

/** Checked only when there is something to write, so that the repeat of a call that landed is no conflict. */
export function checkVersion(location: Location, { metadata }: KubeObject, expected: Expectations): void {
  const { expectedResourceVersion = metadata.resourceVersion } = expected;
  if (expectedResourceVersion === metadata.resourceVersion) return;
  throw reject('CONFLICT', `${describe(location)} has changed since it was read.`, 'expectedResourceVersion');
}
