import { at, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import type { RedactionContext } from '../store/resource.js';
import { namesCredential } from './credential-names.js';

/** What all the places in one object share. */
export interface Whole extends RedactionContext {
  readonly object: KubeObject;
  /** How many more of its free-form values may be looked at. */
  allowance: number;
}

/** Where a value stands in the object that is being redacted. */
export class Place {
  readonly depth: number;
  private secret: boolean | undefined;

  constructor(
    readonly whole: Whole,
    /** The value's OpenAPI schema, if that is known. */
    readonly schema: unknown,
    private readonly name = '',
    private readonly parent?: Place,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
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
