import { ID, InputType } from 'type-graphql';
import type { Class } from '../../src/family.js';
import { Always, Arguments, Defaulted, Input, Maybe } from '../declare.js';
import type { Signature } from '../lists.js';
import { StringMap } from '../scalars.js';

/** Every mutation takes one argument, `input`. */
export function taking(input: Class, payload: Class): Signature {
  @Arguments()
  class InputArgs {
    @Always(() => input, 'What to do.') input!: unknown;
  }
  return { type: () => payload, args: InputArgs };
}

@InputType()
export abstract class WriteInput {
  @Defaulted(() => Boolean, false, 'Checks everything, on the API server too, and writes nothing.')
  dryRun!: boolean;
}

@InputType()
export abstract class NamedInput extends WriteInput {
  @Always(() => String, 'Its name.') name!: string;
  @Maybe(() => StringMap, 'Its labels.') labels?: Record<string, string>;
}

@InputType()
export abstract class CreateInput extends NamedInput {
  @Maybe(() => String, 'May be left out where only one source serves the kind.') source?: string;
}

@InputType()
export abstract class CreateClusterInput extends CreateInput {
  @Always(() => String, 'Its namespace, which must exist.') namespace!: string;
  @Always(() => String, 'Its Kubernetes version, such as v1.33.5.') version!: string;
}

@InputType()
export abstract class ChangeInput extends WriteInput {
  @Always(() => ID, 'The id of what to act on.') id!: string;
  @Maybe(
    () => String,
    'Refuses with CONFLICT if there is something to write and the object has changed since.',
  )
  expectedResourceVersion?: string;
}

@Input('TargetInput', 'Names what a mutation acts on.')
export class TargetInput extends ChangeInput {
  @Maybe(() => String, 'Guards a late retry against a new object of the same name.') expectedUid?: string;
}
