import { Backoff } from '../../kube/backoff.js';
import { pause } from '../../kube/signals.js';
import { CommandError, UnreachableError } from '../errors.js';
import { errorsOf } from './answers.js';
import type { Answer, Client, Operation, RequestOptions } from './client.js';

/** An expired token is among them, since its file may hold a new one. If it does not, the next request throws. */
const PASSING = new Set<unknown>(['UNAVAILABLE', 'UNAUTHENTICATED']);

/**
 * The answers of a live query until the signal aborts, through restarts of the gateway. A break shows as an answer
 * with an error and no data.
 * @throws CommandError if the query is refused for good
 */
export async function* follow<Data, Variables>(
  client: Client,
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  options: RequestOptions & { readonly signal: AbortSignal },
): AsyncGenerator<Answer<Data>, void> {
  const { signal } = options;
  const backoff = new Backoff(200, 5000);
  while (!signal.aborted) {
    try {
      for await (const answer of client.subscribe(operation, variables, options)) {
        if (answer.data) backoff.reset();
        else if (!PASSING.has(answer.errors?.[0]?.extensions?.code))
          throw new CommandError(errorsOf(answer).join(' '));
        yield answer;
      }
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
      yield { errors: [{ message: error.message }] };
    }
    await pause(backoff.next(), signal);
  }
}
