import {
  Args,
  type ClassType,
  Extensions,
  FieldResolver,
  Mutation,
  Query,
  Resolver as ResolverClass,
  Subscription,
} from 'type-graphql';
import type { TypeThunk } from '../schema/declare.js';
import type { Signature } from '../schema/lists.js';
import type { Class } from '../src/family.js';
import type { FeedDefinition } from '../src/subscriptions/topic.js';
import type { Context } from '../src/view/context.js';

// type-graphql builds the schema from these, but does not call the methods: its own call awaits the
// arguments, and a promise for each edge makes a large query several times slower. Each method is left
// in its field's extensions for src/engine/schema.ts to bind, and is called without a `this`.

export type Resolve = (parent: unknown, context: Context, args: unknown) => unknown;

export interface FieldBinding {
  readonly resolve?: Resolve;
  /** It is fetched and not watched, so a subscription could not keep it current. */
  readonly unwatched?: boolean;
  readonly feed?: (args: unknown) => FeedDefinition;
}

interface Options {
  /** A field that reads another kind is nullable by default, so that its failure spares the rest. */
  readonly nullable?: boolean;
  readonly unwatched?: boolean;
}

/** A class of resolvers. Its `@Edge` methods are fields of that type, which may be another family's. */
export function Resolver(type?: () => Class): ClassDecorator {
  return type ? ResolverClass(type as () => ClassType) : ResolverClass();
}

type Method = (...parameters: unknown[]) => unknown;
type Declare = (type: TypeThunk, options: { description: string; nullable: boolean }) => MethodDecorator;

function declarer(declare: Declare, bind: (method: Method) => FieldBinding) {
  return (signature: TypeThunk | Signature, description: string, options: Options = {}): MethodDecorator =>
    (prototype, name, descriptor) => {
      const { type, args } =
        typeof signature === 'function' ? { type: signature, args: undefined } : signature;
      const binding = { ...bind(descriptor.value as Method), unwatched: options.unwatched };
      if (args) Args(() => args)(prototype, name, 0);
      Extensions({ binding })(prototype, name, descriptor);
      declare(type, { description, nullable: options.nullable ?? true })(prototype, name, descriptor);
    };
}

const atRoot = (method: Method): FieldBinding => ({
  resolve: (_root, context, args) => method(context, args),
});

/** A field of the resolver's type: (parent, context, args). It may be run again, so it only reads. */
export const Edge = declarer(FieldResolver, (resolve) => ({ resolve }));

/** A field of Query: (context, args). It may be run again, so it only reads. */
export const Root = declarer(Query, atRoot);

/** A field of Mutation: (context, args). It is run once, and reads the graph through `view.settle`. */
export const MutationField = declarer(Mutation, atRoot);

/** A field of Subscription. Its method gives its feed: (args). */
export const Stream = declarer(
  (type, { description }) => Subscription(type, { description, subscribe: servedElsewhere }),
  (method) => ({ resolve: (message) => message, feed: (args) => method(args) as FeedDefinition }),
);

function servedElsewhere(): never {
  throw new Error('Subscriptions are served by src/subscriptions, which shares their executions.');
}
