import { pause } from '../../kube/signals.js';
import { warningsOf } from '../client/answers.js';
import type { Client } from '../client/client.js';

/** The same client, whose queries have this write in view. One that the gateway answers without it is sent again. */
export function afterWriting(client: Client, afterWrite: string | undefined, patience: AbortSignal): Client {
  return {
    subscribe: (...request) => client.subscribe(...request),
    close: () => client.close(),
    async execute(operation, variables, options) {
      for (;;) {
        const answer = await client.execute(operation, variables, { ...options, afterWrite });
        if (!warningsOf(answer).some(({ code }) => (code as string) === 'WRITE_NOT_OBSERVED')) return answer;
        await pause(1000, patience);
        patience.throwIfAborted();
      }
    },
  };
}
