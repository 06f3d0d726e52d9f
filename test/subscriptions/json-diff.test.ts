import { expect, test } from '@jest/globals';
import { applyJSONPatch } from '@n1ru4l/graphql-live-query-patch-json-patch';
import fc from 'fast-check';
import { diffJson } from '../../src/subscriptions/json-diff.js';

/** It holds each value beside one that does not change, so that a patch is always shorter than the whole. */
function diff(before: unknown, after: unknown) {
  const padding = 'x'.repeat(200);
  const [from, to] = [before, after].map((v) => JSON.stringify({ padding, v }));
  const steps = diffJson(from, to);
  for (let pauses = 0; ; pauses++) {
    const { done, value } = steps.next();
    if (!done) continue;
    const patch = JSON.parse(`[${value}]`);
    // The client's own function, which validates each operation. Comparing texts checks the order of keys too.
    expect(JSON.stringify(applyJSONPatch(JSON.parse(from), patch)) === to).toBe(true);
    expect(value.length).toBeLessThan(to.length);
    return { patch, pauses, characters: from.length + to.length };
  }
}

const machine = (number: number, rest = {}) => ({ name: `m-${number}`, note: 'x'.repeat(100), ...rest });
const machines = (count: number, rest = {}) =>
  Array.from({ length: count }, (_, index) => machine(index, rest));
const briefly = ({ patch }) => patch.map(({ op, path }) => `${op} ${path}`);

test('whatever is edited, the patch gives the new text', () => {
  const text = fc.constantFrom(
    '',
    'a',
    'id',
    '0',
    '-',
    '~1',
    'a/b',
    '"',
    '\\',
    '\\"',
    '],[',
    '{"a":',
    '\n',
    'é😀',
    '\ud800',
    '__proto__',
    'constructor',
    'prototype',
    'toString',
    'long'.repeat(60),
  );
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(text, fc.constantFrom(null, true, 0, -1.5e-9)),
      fc.array(tie('json'), { maxLength: 8 }),
      fc.array(fc.tuple(text, tie('json')), { maxLength: 5 }).map(Object.fromEntries),
    ),
  }));
  const edit = (value, [step, ...path]: number[], action: number, fresh) => {
    if (step === undefined || typeof value !== 'object' || value === null) return fresh;
    const entries = Object.entries(value);
    const [at, other] = [step % (entries.length || 1), action % (entries.length || 1)];
    if (entries.length === 0 || (path.length === 0 && action % 4 === 0))
      entries.splice(at, 0, ['new', fresh]);
    else if (path.length === 0 && action % 4 === 1) entries.splice(at, 1);
    else if (path.length === 0 && action % 4 === 2) entries.splice(other, 0, ...entries.splice(at, 1));
    else entries[at][1] = edit(entries[at][1], path, action, fresh);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  const edits = fc.array(fc.tuple(fc.array(fc.nat(20), { minLength: 1, maxLength: 4 }), fc.nat(99), json), {
    maxLength: 4,
  });
  const seen = new Set();
  const property = fc.property(fc.array(json, { minLength: 3 }), edits, (before, drawn) => {
    const after = drawn.reduce((value, [path, action, fresh]) => edit(value, path, action, fresh), before);
    for (const { op, path } of diff(before, after).patch) seen.add(`${op} ${path.split('/').length > 3}`);
  });
  fc.assert(property, { seed: 20, numRuns: 2000 });
  expect(seen.size).toBe(6);
});

test.each([
  ['nothing changes', (list) => list, []],
  ['an item enters at the head', (list) => [machine(-1), ...list], ['add /v/0']],
  [
    'three enter',
    (list) => [machine(-1), machine(-2), machine(-3), ...list],
    ['add /v/0', 'add /v/1', 'add /v/2'],
  ],
  ['two leave', (list) => list.toSpliced(7, 2), ['remove /v/7', 'remove /v/7']],
  ['a page shifts by one', (list) => [machine(-1), ...list.slice(0, -1)], ['add /v/0', 'remove /v/1000']],
  ['the first moves to the end', ([first, ...rest]) => [...rest, first], ['remove /v/0', 'add /v/999']],
  [
    'the last moves to the head',
    (list) => [list.at(-1), ...list.slice(0, -1)],
    ['add /v/0', 'remove /v/1000'],
  ],
  [
    'one enters and its neighbour changes',
    (list) => [machine(-1), ...list.with(0, machine(0, { note: 'new' }))],
    ['add /v/0', 'replace /v/1/note'],
  ],
])('the patch of a long list is small when %s', (_, change, expected) => {
  expect(briefly(diff(machines(1000), change(machines(1000))))).toEqual(expected);
});

test('items are recognised by name when all of them change as they shift', () => {
  const patch = briefly(diff(machines(100, { of: 100 }), [machine(-1), ...machines(100, { of: 101 })]));
  expect(patch).toEqual(['add /v/0', ...machines(100).map((_, index) => `replace /v/${index + 1}/of`)]);
});

test('a list of repeated values keeps its alignment', () => {
  const phases = fc.sample(fc.constantFrom('RUNNING', 'PENDING'), { seed: 1, numRuns: 1000 });
  const flipped = phases.map((phase, index) =>
    index % 300 === 100 ? phases.find((other) => other !== phase) : phase,
  );
  expect(diff(phases, ['RUNNING', ...flipped]).patch.length).toBeLessThanOrEqual(7);
});

test.each(['__proto__', 'constructor'])('no path leads through %s, which the client refuses', (key) => {
  const holding = (prototype) => Object.fromEntries([[key, { prototype, note: 'x'.repeat(100) }]]);
  expect(briefly(diff(holding(1), holding(2)))).toEqual(['replace /v']);
});

const nested = (depth: number, value) => (depth === 0 ? value : [nested(depth - 1, value)]);

test.each([
  ['reversed', () => [machines(5000), machines(5000).reverse()]],
  [
    'changed in more places than a patch may have',
    () => [machines(21_000, { of: 1 }), machines(21_000, { of: 2 })],
  ],
  ['changed far down', () => [nested(1000, machines(5000)), nested(1000, machines(5001))]],
  ['one long string', () => ['\\"'.repeat(200_000), '"\\'.repeat(200_000)]],
])('an answer that is %s takes steps in proportion to its size', (_, make) => {
  const [before, after] = make();
  const { pauses, characters } = diff(before, after);
  expect(pauses).toBeGreaterThan(characters / 40_000);
  expect(pauses).toBeLessThan(characters / 10_000);
});

test('an answer of over two million values is not diffed', () => {
  const steps = diffJson(`[${'0,'.repeat(2_100_000)}0]`, `[${'0,'.repeat(2_100_000)}1]`);
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(step.value).toBeUndefined();
});
