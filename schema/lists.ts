import { ID } from 'type-graphql';
import type { Class } from '../src/family.js';
import { ClusterInterface } from './cluster.js';
import { connectionOf, listArgsOf } from './connection.js';
import { Always, Arguments, type TypeThunk } from './declare.js';
import { ClusterFilterInput } from './filters.js';

/** The type of a field, with its arguments. */
export interface Signature {
  readonly type: TypeThunk;
  readonly args?: Class;
}

/** Declares NAMEConnection and NAMEEdge, and the arguments of a list with this filter. */
export function declareList(name: string, node: TypeThunk, filter: Class): Signature {
  const connection = connectionOf(name, node);
  return { type: () => connection, args: listArgsOf(filter) };
}

export const ClusterList = declareList('Cluster', () => ClusterInterface, ClusterFilterInput);

@Arguments()
export class IdArgs {
  @Always(() => ID, 'Its id.') id!: string;
}

export function byId(type: TypeThunk): Signature {
  return { type, args: IdArgs };
}
