import { GCProfiler } from 'node:v8';
import { expect } from '@jest/globals';
import fc from 'fast-check';

/** Each makes the text of a value, in which `earlier` is an alias to the value on the line before. */
const FORMS: Record<string, (count: number, earlier: string) => string> = {
  emptyList: () => '[]',
  emptyMap: () => '{}',
  text: (count) => 'x'.repeat(count * 20),
  numbers: (count) => `[${'1,'.repeat(count)}]`,
  map: (count) => `{${Array.from({ length: count }, (_, index) => `k${index}: v`).join()}}`,
  aliases: (count, earlier) => `[${`${earlier},`.repeat(count)}]`,
  aliasesInMap: (count, earlier) =>
    `{${Array.from({ length: count }, (_, index) => `k${index}: ${earlier}`).join()}}`,
  merges: (count, earlier) => `[${`{<<: ${earlier}},`.repeat(count)}]`,
  aliasAsKey: (count, earlier) => `[${`{? ${earlier} : v},`.repeat(count)}]`,
  nested: (count, earlier) => '['.repeat(count % 150) + earlier + ']'.repeat(count % 150),
};

const form = fc.oneof(fc.constantFrom(...Object.keys(FORMS)), fc.constantFrom('aliases', 'aliasesInMap'));
const lines = fc.array(fc.tuple(form, fc.constantFrom(1, 3, 9, 40, 1000)), {
  minLength: 1,
  maxLength: 12,
  size: 'max',
});

/** KubeKey's Config takes any spec, so whatever is not refused goes all the way. */
const config = (drawn: [string, number][], name: string) =>
  [
    `apiVersion: kubekey.kubesphere.io/v1\nkind: Config\nmetadata: { namespace: wild, name: ${name} }\nspec:\n  a0: &a0 {}`,
    ...drawn.map(
      ([shape, count], index) => `  a${index + 1}: &a${index + 1} ${FORMS[shape](count, `*a${index}`)}`,
    ),
  ].join('\n');

/** What aliases may add is for a whole text. It must not be had again for each document or item. */
const LAYOUTS: ((objects: string[]) => string)[] = [
  (objects) => objects.join('\n---\n'),
  (objects) =>
    `apiVersion: v1\nitems:\n${objects.map((one) => `- ${one.replaceAll('\n', '\n  ')}\n`).join('')}kind: List`,
];

const manifests = fc
  .tuple(lines, fc.constantFrom(1, 1, 3, 30), fc.constantFrom(...LAYOUTS))
  .map(([drawn, length, layOut]) => layOut(Array.from({ length }, (_, index) => config(drawn, `n${index}`))));

/** All that is allocated meanwhile, kept or not, which is more than it ever holds at once. */
async function allocatedBy(work: () => Promise<unknown>): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = process.memoryUsage().heapUsed;
  await work();
  const after = process.memoryUsage().heapUsed;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return collected.reduce((sum, bytes) => sum + bytes, after - before);
}

/** Aliases may add a fixed amount to any text. */
const FIXED_BYTES = 100e6;
const BYTES_PER_CHARACTER = 2000;

/** `read` gives whether the text was accepted. Some must be, and some not, or the texts would show little. */
export async function expectMemoryInProportion(numRuns: number, read: (text: string) => Promise<boolean>) {
  const outcomes = new Set<boolean>();
  const property = fc.asyncProperty(manifests, async (text) => {
    const bytes = await allocatedBy(async () => outcomes.add(await read(text)));
    expect(bytes).toBeLessThan(FIXED_BYTES + BYTES_PER_CHARACTER * text.length);
  });
  await fc.assert(property, { seed: 17, numRuns, endOnFailure: true });
  expect(outcomes).toEqual(new Set([true, false]));
}
