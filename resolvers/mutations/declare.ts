import { type ClassType, Resolver } from 'type-graphql';
import { taking } from '../../schema/mutations/inputs.js';
import { perform, type Plan } from '../../src/operations/operation.js';
import type { Context } from '../../src/view/context.js';
import { Action } from '../declare.js';

/** Declares the mutation of that name, which carries out the plan. Gives a resolver class to register. */
export function mutation<Input extends { readonly dryRun: boolean }>(
  name: string,
  plan: Plan<Input>,
  [input, payload]: [input: ClassType<Input>, payload: ClassType],
  description: string,
): ClassType {
  @Resolver()
  class MutationResolver {}
  const value = (context: Context, args: { input: Input }): unknown =>
    perform(context, name, plan, args.input);
  Action(taking(input, payload), description)(MutationResolver.prototype, name, { value });
  return MutationResolver;
}
