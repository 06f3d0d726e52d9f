import { setFlagsFromString } from 'node:v8';

/** By default V8 lets garbage grow to several times the live heap, which here is the whole fleet. */
export function collectSooner(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
