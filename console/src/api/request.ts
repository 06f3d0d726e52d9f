import { freshCredentials } from '../session/oidc';
import { type Operation, post, type Result } from './http';

/** One answer, as the user. Writes go this way too: graphql-ws would send one again after losing its connection. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result<Data>> {
  return post(operation, variables, await freshCredentials());
}
