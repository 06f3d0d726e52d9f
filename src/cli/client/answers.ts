import { CommandError } from '../errors.js';
import type { Answer, AnswerWarning, Client, Operation } from './client.js';

export interface Page<Node> {
  readonly nodes: Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

/** Its messages, each once. */
export function errorsOf({ errors = [] }: Answer): string[] {
  return [...new Set(errors.map(({ message }) => message))];
}

export function warningsOf({ extensions }: Answer): readonly AnswerWarning[] {
  return extensions?.warnings ?? [];
}

/** @throws CommandError if the answer has any error */
export function dataOf<Data>(answer: Answer<Data>): Data {
  if (answer.data && !answer.errors) return answer.data;
  throw new CommandError(errorsOf(answer).join(' '));
}

/** The answers for all the pages of a list. They end early at one that lacks the list, whose errors say why. */
async function* pagesOf<Data, Variables extends { after?: string | null | undefined }, Node>(
  client: Client,
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  listOf: (data: Data) => Page<Node> | null | undefined,
): AsyncGenerator<Answer<Data> & { readonly nodes: Node[] }, void> {
  for (let { after } = variables; ;) {
    const answer = await client.execute(operation, { ...variables, after });
    const page = answer.data ? listOf(answer.data) : undefined;
    yield { ...answer, nodes: page?.nodes ?? [] };
    if (!page?.pageInfo.hasNextPage) return;
    after = page.pageInfo.endCursor;
  }
}

export interface Everything<Node> {
  readonly nodes: Node[];
  readonly errors: string[];
  readonly warnings: AnswerWarning[];
}

/** A whole list, with each error and warning once. A node that moved between two pages is there once too. */
export async function everything<
  Data,
  Variables extends { after?: string | null | undefined },
  Node extends { id: string },
>(
  client: Client,
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  listOf: (data: Data) => Page<Node> | null | undefined,
): Promise<Everything<Node>> {
  const [nodes, errors, warnings] = [
    new Map<string, Node>(),
    new Set<string>(),
    new Map<string, AnswerWarning>(),
  ];
  for await (const page of pagesOf(client, operation, variables, listOf)) {
    for (const node of page.nodes) nodes.set(node.id, node);
    for (const error of errorsOf(page)) errors.add(error);
    for (const warning of warningsOf(page)) warnings.set(JSON.stringify(warning), warning);
  }
  return { nodes: [...nodes.values()], errors: [...errors], warnings: [...warnings.values()] };
}
