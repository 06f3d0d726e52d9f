import type { Kind } from '../store/resource.js';
import { Table } from '../store/table.js';

/** The GraphQL type of a kind's objects, which only an instance of its model can tell. */
export function typenameOf(kind: Kind): string {
  const blank = { apiVersion: `${kind.group}/v1`, kind: kind.kind, metadata: { name: 'blank' } };
  return new kind.model(new Table('blank', kind, [], undefined), blank).typename;
}
