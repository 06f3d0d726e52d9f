import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Backoff } from '../../src/kube/backoff.js';
import { splitLines } from '../../src/kube/watch.js';

test('lines come out whole wherever the chunks end, and an unfinished one does not', () => {
  const line = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => !text.includes('\n'));
  const property = fc.property(
    fc.array(line),
    fc.infiniteStream(fc.integer({ min: 1, max: 40 })),
    (lines, sizes) => {
      const seen = [];
      const feed = splitLines((text) => seen.push(text));
      const bytes = Buffer.from(`${lines.join('\n')}\nunfinished`);
      for (let at = 0; at < bytes.length;) feed(bytes.subarray(at, (at += sizes.next().value)));
      expect(seen).toEqual(lines);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('backoff doubles, stays spread out under its limit, and starts over when reset', () => {
  const backoff = new Backoff(200, 15_000);
  const delays = Array.from({ length: 2000 }, () => backoff.next());
  expect(delays.slice(0, 6).map((ms, index) => Math.floor(ms / (200 * 2 ** index)))).toEqual([
    1, 1, 1, 1, 1, 1,
  ]);
  expect(Math.max(...delays)).toBeLessThanOrEqual(15_000);
  expect(Math.min(...delays.slice(6))).toBeGreaterThanOrEqual(10_000);
  expect(new Set(delays).size).toBeGreaterThan(1000);
  backoff.reset();
  expect(backoff.next()).toBeLessThanOrEqual(300);
});

test('backoff waits as long as the server asks, up to a minute', () => {
  expect(new Backoff(200, 15_000).next(3000)).toBeGreaterThanOrEqual(3000);
  expect(new Backoff(200, 15_000).next(3_600_000)).toBeCloseTo(60_000, -3);
});
