import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { headersOf, type Tokens } from '../session/credentials';

/** The text of an operation, with its types. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> & { toString(): string };

export interface Result<Data> {
  readonly data?: Data | null | undefined;
  readonly errors?:
    | readonly { readonly message: string; readonly extensions?: { readonly code?: unknown } }[]
    | undefined;
}

export const endpoint = new URL('graphql', location.href).href;

export function unavailable(message: string): Result<never> {
  return { errors: [{ message, extensions: { code: 'UNAVAILABLE' } }] };
}

/** It never rejects: a gateway that cannot be reached is an UNAVAILABLE error like any other. */
export async function post<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  tokens: Tokens,
): Promise<Result<Data>> {
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headersOf(tokens) },
    body: JSON.stringify({ query: operation.toString(), variables }),
  }).catch(() => undefined);
  if (!response) return unavailable('The gateway cannot be reached.');
  const result = (await response.json().catch(() => null)) as Result<Data> | null;
  return result?.data || result?.errors?.length
    ? result
    : unavailable(`The gateway answered with status ${response.status}.`);
}

/** Each distinct message: a field that fails in every row of a list says the same each time. */
export function messagesOf(result: Result<unknown> | undefined): string[] {
  return [...new Set(result?.errors?.map(({ message }) => message))];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasCode({ errors = [] }: Result<unknown>, ...codes: string[]): boolean {
  return errors.some(({ extensions }) => codes.includes(extensions?.code as string));
}
