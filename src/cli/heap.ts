import { setFlagsFromString } from 'node:v8';

export function collectSooner(): void {
  // By default V8 lets garbage grow to several times the live heap, which here is the whole fleet.
  setFlagsFromString('--heap-growing-percent=30');
  // Once a line's objects have lived long, V8 would put all later ones where only a full collection frees them.
  // The same lines serve subscriptions and small queries, and each such object keeps its whole request.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
