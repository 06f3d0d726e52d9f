import { expect } from '@jest/globals';
import { messageOf } from '../../../src/base/errors.js';
import type { TestPlane } from '../../support/control-plane.js';
import { eventually } from '../../support/eventually.js';
import type { Answer, TestClient } from '../../support/gateway.js';
import { expectShape, machineCount, type Shape } from './shape.js';

/** How long the controllers may take over one change. */
export const PATIENCE = { timeoutMs: 240_000 };

const CLUSTER = 'cluster(id: $id) { settled ready nodeCount { desired current ready upToDate } }';

/**
 * Waits for the first `settled: true` by query, and for the first by subscription. As each arrives, the cluster
 * must already have the shape on the API server, and that same answer's `ready` and `nodeCount` must agree.
 */
export async function settle(plane: TestPlane, gateway: TestClient, id: string, shape: Shape) {
  const [namespace, name] = id.split('/').slice(-2);
  const count = machineCount(shape);

  async function check(how: string, cluster: object) {
    try {
      await expectShape(plane, namespace, name, shape);
      expect(cluster).toEqual({
        settled: true,
        ready: true,
        nodeCount: { desired: count, current: count, ready: count, upToDate: count },
      });
    } catch (error) {
      throw new Error(`The first "settled: true" by ${how} came too early.\n${messageOf(error)}`, {
        cause: error,
      });
    }
  }

  const socket = gateway.socket();
  // Both are awaited even if one fails, so that neither is left running after its test.
  const outcomes = await Promise.allSettled([
    firstByQuery(gateway, id).then((cluster) => check('query', cluster)),
    firstBySubscription(socket, id).then((cluster) => check('subscription', cluster)),
  ]);
  await socket.dispose();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

function firstByQuery(gateway: TestClient, id: string) {
  return eventually(async () => {
    const answer = await gateway.request(`query ($id: ID!) { ${CLUSTER} }`, { id });
    if (!answer.data?.cluster?.settled)
      throw new Error(`The cluster never settled: ${JSON.stringify(answer)}`);
    return answer.data.cluster;
  }, PATIENCE);
}

/** It takes each result as it arrives, since the API server may have moved on by the next poll. */
async function firstBySubscription(socket: ReturnType<TestClient['socket']>, id: string) {
  const query = `subscription ($id: ID!) { live { ${CLUSTER} } }`;
  const results = socket.iterate({ query, variables: { id } });
  const deadline = setTimeout(() => void results.return?.(), PATIENCE.timeoutMs);
  let last: Answer | undefined;
  try {
    for await (const result of results) {
      last = result as Answer;
      if (last.data?.live.cluster?.settled) return last.data.live.cluster;
    }
  } finally {
    clearTimeout(deadline);
  }
  throw new Error(`The subscription never said that the cluster had settled: ${JSON.stringify(last)}`);
}
