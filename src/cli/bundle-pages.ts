import type { GraphQLFormattedError } from 'graphql';
import { dataOf, type Page } from './client/answers.js';
import type { Answer, Client, Operation } from './client/client.js';
import { CommandError } from './errors.js';
import type { SavedFragment } from './generated/operations.js';

export type Saved = SavedFragment;

const PAGE_SIZE = 500;

/** The data, in which these fields are null where the caller or the gateway cannot read them. @throws CommandError */
export function dataWithout<Data>(fields: readonly string[], answer: Answer<Data>): Data {
  const isFatal = ({ path, extensions }: GraphQLFormattedError): boolean =>
    !fields.includes(String(path?.at(-1))) ||
    !['FORBIDDEN', 'UNAVAILABLE'].includes(String(extensions?.code));
  const errors = answer.errors?.filter(isFatal);
  return dataOf({ ...answer, errors: errors?.length ? errors : undefined });
}

/** Every object of a list. Manifests can be large, so the pages shrink for as long as one passes a limit. */
export async function* objectsIn<
  Data,
  Variables extends { first: number; after?: string | null | undefined },
>(
  client: Client,
  operation: Operation<Data, Variables>,
  variables: Omit<NoInfer<Variables>, 'first'>,
  listOf: (data: Data) => Page<Saved> | null | undefined,
  unreadable: readonly string[] = [],
): AsyncGenerator<Saved, void> {
  let first = PAGE_SIZE;
  for (let after: string | null = null; ;) {
    const answer: Answer<Data> = await client.execute(operation, { ...variables, first, after } as Variables);
    if (first > 1 && answer.errors?.some(({ extensions }) => extensions?.code === 'LIMIT_EXCEEDED')) {
      first = Math.ceil(first / 4);
      continue;
    }
    const page = listOf(dataWithout(['events', ...unreadable], answer));
    if (!page && answer.errors) return;
    if (!page) throw new CommandError('An object was deleted while it was being saved. Try again.');
    yield* page.nodes;
    if (!page.pageInfo.hasNextPage) return;
    after = page.pageInfo.endCursor;
  }
}
