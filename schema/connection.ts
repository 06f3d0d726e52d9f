import { Int } from 'type-graphql';
import type { Class } from '../src/family.js';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type PageInfo } from '../src/view/connection.js';
import type { OrderField } from '../src/view/listings.js';
import type { Order, Page } from '../src/view/lists.js';
import {
  Always,
  Arguments,
  declareEnum,
  Defaulted,
  Input,
  Maybe,
  ObjectOf,
  type TypeThunk,
} from './declare.js';

@ObjectOf<PageInfo>('PageInfo', 'Where a page lies in its list.')
class PageInfoType {
  @Always(() => Boolean, 'Whether anything comes after it.') hasNextPage!: boolean;
  @Always(() => Boolean, 'Whether anything comes before it.') hasPreviousPage!: boolean;
  @Maybe(() => String, 'Pass it as `before` for the previous page.') startCursor?: string;
  @Maybe(() => String, 'Pass it as `after` for the next page.') endCursor?: string;
}

/** Declares NAMEConnection and NAMEEdge. */
export function connectionOf(name: string, node: TypeThunk): Class {
  @ObjectOf<Page['edges'][number]>(`${name}Edge`, `One ${name} in a list.`)
  class EdgeType {
    @Always(() => String, 'Its place in the list, which holds after it has gone.') cursor!: string;
    @Always(node, 'The item.') node!: unknown;
  }

  @ObjectOf<Page>(`${name}Connection`, `A page of a list of ${name} items.`)
  class ConnectionType {
    @Always(() => Int, 'How many the whole list holds.') totalCount!: number;
    @Always(() => [node()], 'The items on this page.') nodes!: unknown[];
    @Always(() => [EdgeType], 'The same, with their cursors.') edges!: EdgeType[];
    @Always(() => PageInfoType, 'Where this page lies.') pageInfo!: PageInfo;
  }
  return ConnectionType;
}

const OrderFieldEnum = declareEnum<OrderField>(
  'OrderField',
  'Versions and addresses sort by value, not as text. A field that the type lacks is an error.',
  {
    NAME: 'For every list.',
    NAMESPACE: 'For every list.',
    CREATED_AT: 'For every list.',
    PHASE: 'For clusters and machines, by its name.',
    VERSION: 'For clusters and machines.',
    ADDRESS: 'For addresses, with IPv4 first.',
  },
);

const OrderDirectionEnum = declareEnum<Order['direction']>(
  'OrderDirection',
  'Which way to sort. Objects without a value come last either way.',
  { ASC: 'Lowest first.', DESC: 'Highest first.' },
);

@Input('Order', 'One field to sort by.')
class OrderInput implements Order {
  @Always(() => OrderFieldEnum, 'The field.') field!: OrderField;
  @Defaulted(() => OrderDirectionEnum, 'ASC', 'Which way.') direction!: Order['direction'];
}

@Arguments()
export class ForwardArgs {
  @Maybe(
    () => Int,
    `How many to take from the start: ${DEFAULT_PAGE_SIZE} by default, ${MAX_PAGE_SIZE} at most.`,
  )
  first?: number;
  @Maybe(() => String, 'Begin after this cursor.') after?: string;
}

/** The arguments of a list with that filter. */
export function listArgsOf(filter: Class): Class {
  @Arguments()
  class ListArgs extends ForwardArgs {
    @Maybe(() => filter, 'Which to take.') filter?: unknown;
    @Maybe(() => [OrderInput], 'What to sort by. Ties, and the default order, go by id.') orderBy?: Order[];
    @Maybe(() => Int, `How many to take from the end: ${MAX_PAGE_SIZE} at most.`) last?: number;
    @Maybe(() => String, 'End before this cursor.') before?: string;
  }
  return ListArgs;
}
