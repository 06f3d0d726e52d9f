import type { Variable } from '../src/model/variables.js';
import { Always, Maybe, ObjectOf } from './declare.js';
import { Json } from './scalars.js';

@ObjectOf<Variable>(
  'Variable',
  "A value that a cluster or a pool gives to a variable of the cluster's class.",
)
export class VariableType {
  @Always(() => String, 'Its name.') name!: string;
  @Maybe(() => Json, 'Its value, with the parts that could be credentials as [REDACTED].') value?: unknown;
  @Always(() => Boolean, 'Whether any part of its value is hidden.') redacted!: boolean;
}
