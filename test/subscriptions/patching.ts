import { applyLiveQueryJSONPatch } from '@n1ru4l/graphql-live-query-patch-json-patch';
import type { Untyped } from '../support/gateway.js';

/** The results that the published client makes of these messages. It throws if a revision or a patch is wrong. */
export async function applied(messages: readonly Untyped[]) {
  async function* received() {
    yield* messages;
  }
  const results: Untyped[] = [];
  for await (const result of applyLiveQueryJSONPatch(received())) results.push(result);
  return results;
}
