import { at, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import type { RedactionContext } from '../store/resource.js';
import { namesCredential } from './credential-names.js';

/** What the places in one object's spec, or in its status, share. */
export interface Whole extends Pick<RedactionContext, 'publicVariables' | 'discloser'> {
  readonly object: KubeObject;
  /** How many more fields and items the rules may look at, and how many of those may be free-form. */
  readonly allowance: { any: number; free: number };
  /** Whether a value has been hidden unread, for want of an allowance. */
  exceeded: boolean;
}

/** Past these bounds a value is hidden unread, so that one object costs a bounded time. */
const ALLOWANCE = { any: 25_000, free: 10_000 };

/** Where a value stands in the object that is being redacted. */
export class Place {
  readonly depth: number;
  private secret: boolean | undefined;

  private constructor(
    readonly whole: Whole,
    /** The value's OpenAPI schema, if that is known. */
    readonly schema: unknown,
    private readonly name = '',
    private readonly parent?: Place,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** Of a top-level field. Each has its own allowance, so that a huge spec leaves the status readable. */
  static of(object: KubeObject, field: string, context: RedactionContext): Place {
    const { schema, publicVariables, discloser } = context;
    const whole = { object, publicVariables, discloser, allowance: { ...ALLOWANCE }, exceeded: false };
    return new Place(whole, at(schema, 'properties', field));
  }

  /** Takes that many values from an allowance, if it has them. */
  affords(count: number, kind: keyof Whole['allowance'] = 'any'): boolean {
    const { allowance } = this.whole;
    const isAffordable = count <= allowance[kind];
    if (isAffordable) allowance[kind] -= count;
    else this.whole.exceeded = true;
    return isAffordable;
  }

  /** Whether it, or anything that it is within, is named or declared as a credential. */
  get isSecret(): boolean {
    return (this.secret ??=
      this.parent?.isSecret === true ||
      (this.name !== '' && namesCredential(this.name)) ||
      text(this.schema, 'format') === 'password');
  }

  /** In a pair of a name and a value, such as an environment variable, the value goes by that name. */
  field(name: string, holder?: unknown): Place {
    const schema = at(this.schema, 'properties', name) ?? at(this.schema, 'additionalProperties');
    const paired = name === 'value' ? (text(holder, 'name') ?? text(holder, 'key')) : undefined;
    return new Place(this.whole, schema, paired ?? name, this);
  }

  item(): Place {
    return new Place(this.whole, at(this.schema, 'items'), '', this);
  }

  /** The same place, for a value whose schema is given elsewhere, as a variable's is by its class. */
  withSchema(schema: unknown, name = this.name): Place {
    return new Place(this.whole, schema, name, this.parent);
  }
}
