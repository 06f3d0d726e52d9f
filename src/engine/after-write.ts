import { OperationTypeNode } from 'graphql';
import { type GatewayError, quote, unavailable } from '../base/errors.js';
import { withAbort } from '../kube/signals.js';
import type { Fleet } from '../sources/fleet.js';
import type { Ref } from '../store/ids.js';
import { View } from '../view/view.js';
import { awaitWrites } from '../writes/after-write.js';
import type { WriteToken } from '../writes/write-token.js';
import type { Admitted } from './admission.js';
import type { OperationRequest } from './engine.js';

/** Holds an operation back until this replica has the writes that its `afterWrite` names. */
export class AfterWrite {
  constructor(
    private readonly fleet: Fleet,
    private readonly draining: AbortSignal,
  ) {}

  /**
   * If the writes do not come, a query is answered with a warning. A mutation is refused, because its guards
   * would judge by an older state, and so is whatever has no one answer to carry the warning. @throws UNAVAILABLE
   */
  async wait(
    tokens: readonly WriteToken[],
    request: OperationRequest,
    view: View,
    mayWarn = request.operation.node.operation === OperationTypeNode.QUERY,
  ): Promise<void> {
    const unseen = await withAbort([this.draining, view.work.signal], async (waiting) => {
      const stopListening = request.onAbandoned?.(() => waiting.abort());
      return awaitWrites(view, this.fleet, tokens, waiting.signal).finally(stopListening);
    });
    const [first] = unseen;
    if (first && !mayWarn) throw notObserved(first);
    view.renew();
    for (const { source, group, kind } of unseen)
      view.warn({ code: 'WRITE_NOT_OBSERVED', source, apiGroup: group, kind });
  }

  /** Calls `start` after the wait, during which the subscription is an operation in flight. Gives the function that ends both. */
  subscribe(
    tokens: readonly WriteToken[],
    request: OperationRequest,
    { work, release }: Admitted,
    start: () => () => void,
    fail: (error: unknown) => void,
  ): () => void {
    let cancelled = false;
    let unsubscribe: (() => void) | undefined;
    this.wait(tokens, request, new View(this.fleet, request.caller, work), false)
      .finally(release)
      .then(() => {
        if (!cancelled) unsubscribe = start();
      })
      .catch((error: unknown) => {
        if (!cancelled) fail(error);
      });
    return () => {
      cancelled = true;
      work.end(unavailable('The subscription has ended.'));
      unsubscribe?.();
    };
  }
}

function notObserved({ source, kind }: Ref): GatewayError {
  return unavailable(
    `This replica cannot confirm the write to ${quote(kind)} in the source ${quote(source)} that "afterWrite" names. ` +
      'Its watch is behind, or a restore has undone the write. Try again, or leave the token out.',
  );
}
