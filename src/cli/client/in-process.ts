import { Readable } from 'node:stream';
import { ownCaller } from '../../access/kubeconfig-auth.js';
import { createLogger } from '../../base/logger.js';
import { loadRegistry } from '../../default-families.js';
import type { OperationRequest } from '../../engine/engine.js';
import { openEngine } from '../../engine/open.js';
import type { Variables } from '../../engine/variables.js';
import { onAbort } from '../../kube/signals.js';
import { checkInputs, type GatewayOptions, type InputOptions } from '../../options.js';
import type { Subscriber } from '../../subscriptions/topic.js';
import { collectSooner } from '../heap.js';
import type { Answer, Client, Operation, RequestOptions } from './client.js';
import { extentOf } from './extent.js';

/**
 * The graph with no server, for one command. It resolves once every kind has been read or has failed to be, or
 * sooner if the signal aborts.
 */
export async function openInProcess(
  options: InputOptions & Pick<GatewayOptions, 'logLevel' | 'limits' | 'allowKubeconfig'>,
  signal?: AbortSignal,
): Promise<Client> {
  collectSooner();
  const logger = createLogger(options.logLevel ?? 'error');
  const engine = await openEngine({
    ...checkInputs(options),
    registry: await loadRegistry(options, logger),
    limits: options.limits,
    logger,
  });
  await new Promise((resolve, reject) => {
    if (signal) onAbort(signal, resolve);
    engine.fleet.when('tried').then(resolve, reject);
  });
  const caller = ownCaller(engine.fleet);

  const requestOf = (
    text: string,
    variables: unknown,
    { operationName, afterWrite }: RequestOptions,
  ): OperationRequest => ({
    operation: engine.documents.prepare(text, operationName),
    variables: variables as Variables | undefined,
    parameters: { extensions: { afterWrite } },
    caller,
    transport: 'cli',
    logger,
  });
  const refusalOf = (error: unknown): Answer<never> => ({ errors: engine.refusal(error, logger).errors });

  return {
    async execute<Data, V>(operation: Operation<Data, V>, variables: V, request: RequestOptions = {}) {
      try {
        return (await engine.execute(requestOf(String(operation), variables, request))) as Answer<Data>;
      } catch (error) {
        return refusalOf(error);
      }
    },

    async *subscribe<Data, V>(
      operation: Operation<Data, V>,
      variables: V,
      request: RequestOptions & { signal: AbortSignal },
    ) {
      const { answers, subscriber, end } = openQueue();
      let unsubscribe: () => void;
      try {
        unsubscribe = engine.subscribe(requestOf(String(operation), variables, request), subscriber);
      } catch (error) {
        yield refusalOf(error);
        return;
      }
      const stopListening = onAbort(request.signal, end);
      try {
        yield* answers as AsyncIterable<Answer<Data>>;
      } finally {
        stopListening();
        unsubscribe();
      }
    },

    local: { fileWarnings: engine.fleet.fileWarnings, extent: () => extentOf(engine.fleet) },
    close: () => engine.stop(),
  };
}

/** A subscriber whose answers are read from a stream. It is congested while the reader is behind. */
function openQueue(): { answers: Readable; subscriber: Subscriber; end: () => void } {
  let ended = false;
  let congested = false;
  const waiting: (() => void)[] = [];
  const answers = new Readable({
    objectMode: true,
    read() {
      congested = false;
      for (const resume of waiting.splice(0)) resume();
    },
  });
  const push = (answer: unknown): void => {
    if (!ended) congested = !answers.push(answer);
  };
  const end = (): void => {
    push(null);
    ended = true;
  };
  const subscriber: Subscriber = {
    send: (shared, opening = '') => push(JSON.parse(opening + shared)),
    isCongested: () => congested,
    whenDrained: (resume) => void waiting.push(resume),
    fail(error) {
      push({ errors: [error] });
      end();
    },
  };
  return { answers, subscriber, end };
}
