import { taking } from '../../schema/mutations/inputs.js';
import type { Class } from '../../src/family.js';
import type { Context } from '../../src/view/context.js';
import type { Availability, Mutation } from '../../src/writes/mutation.js';
import { perform, type Planner } from '../../src/writes/writer.js';
import { MutationField, Resolver } from '../declare.js';

interface Definition<Input> extends Availability {
  readonly name: string;
  readonly description: string;
  readonly input: Class<Input>;
  readonly payload: Class;
  readonly plan: Planner<Input>;
}

/** A mutation that takes one argument, `input`, and carries out its planner on the one write path. */
export function defineMutation<Input extends { readonly dryRun: boolean }>(
  definition: Definition<Input>,
): Mutation {
  const { description, input, payload, plan, ...mutation } = definition;
  @Resolver()
  class MutationResolver {}
  const value = (context: Context, args: { input: Input }): unknown =>
    perform(context, mutation.name, plan, args.input);
  MutationField(taking(input, payload), description)(MutationResolver.prototype, mutation.name, { value });
  return { ...mutation, resolver: MutationResolver };
}
