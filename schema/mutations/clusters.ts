import { Always, Input, Maybe } from '../declare.js';
import { ChangeInput } from './inputs.js';

@Input('UpgradeInput', 'An upgrade of Kubernetes.')
export class UpgradeInput extends ChangeInput {
  @Always(
    () => String,
    'The version to go to: one of `availableVersions` or, where that is null, at most one minor ahead.',
  )
  version!: string;
  @Maybe(
    () => String,
    "With no topology: an existing machine template of the same kind, with the new version's image. Both change in one write.",
  )
  machineTemplate?: string;
}
