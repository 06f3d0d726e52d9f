import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DocumentError, DocumentReader } from '../../src/base/documents.js';
import { PIECE_LENGTH } from '../../src/base/yaml-list.js';
import { machine, useFiles, yamlOf } from './saved.js';

const { write, read, refusal } = useFiles();

/** The next line that looks like an item is where a piece ends. */
const LONG = 'x'.repeat(PIECE_LENGTH);

const ITEMS = [
  `- a: ${LONG}`,
  '- metadata: { name: 007, labels: { release: 1.30 } }\n  paused: yes',
  '- &shared { a: 1 }',
  '- *shared',
  '- { <<: *shared, b: 2 }',
  `- "${LONG}\n- still the string"`,
  `- '${LONG}\nkind: still the string'`,
  `- [${LONG},\n- b]`,
  `- |+\n  ${LONG}\n  - still the text\n\n`,
  `- ${LONG}\n  - still the scalar`,
  `- - ${LONG}\n  - nested`,
  '-\n  a: on the next line',
  '# - a comment',
  '- __proto__: { a: 1 }',
  '- a: 1\n  a: twice',
];
const HEADS = ['', '', 'apiVersion: v1\n', '%YAML 1.2\n---\n', 'a: &shared {}\n', 'a: "\n', 'items: []\n'];
const TAILS = [
  '',
  '\n',
  '\nkind: List\n',
  '\nkind: List\n- late',
  '\nb: *shared\n',
  '\n"\n',
  '\n"\nitems: [null]\n',
];

function outcomeOf(reader: DocumentReader, text: string) {
  try {
    return JSON.stringify([...reader.read(text)]).replaceAll(LONG, '…');
  } catch (error) {
    if (error instanceof DocumentError) return `line ${error.line}: ${error.message}`;
    throw error;
  }
}

test('a List that is read in pieces gives the values, or the mistake, that it gives when read whole', () => {
  // A reader with limits reads each document whole.
  const none = { most: Infinity, exceeded: () => undefined };
  const outcomes = new Set<boolean>();
  const property = fc.property(
    fc.constantFrom(...HEADS),
    fc.array(fc.constantFrom(...ITEMS), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...TAILS),
    fc.constantFrom('', '  '),
    fc.constantFrom('\n', '\r\n'),
    (head, items, tail, indent, ending) => {
      const lines = `${head}items:\n${[...items, ITEMS[0], ITEMS[1]].join('\n').replace(/^/gm, indent)}${tail}`;
      const whole = outcomeOf(new DocumentReader({ document: none, total: none }), lines);
      expect(outcomeOf(new DocumentReader(), lines.replaceAll('\n', ending))).toBe(whole);
      outcomes.add(whole.startsWith('line'));
    },
  );
  fc.assert(property, { seed: 20, numRuns: 200, endOnFailure: true });
  expect(outcomes).toEqual(new Set([true, false]));
});

test('a long List has all its objects, and a mistake near its end is named by its line', async () => {
  const items = Array.from({ length: 2000 }, (_, index) => machine(`m${index}`));
  const text = yamlOf({ apiVersion: 'v1', items, kind: 'List' });
  expect(text.length).toBeGreaterThan(2 * PIECE_LENGTH);
  write({ 'whole.yaml': text, 'wrong.yaml': text.replace('name: m1999', 'name: "m1999') });
  const { data } = await read('whole.yaml', {
    query: '{ machines(first: 1) { totalCount nodes { name } } }',
  });
  expect(data.machines.totalCount).toBe(2000);
  const line = text.split('name: m1999')[0].split('\n').length;
  expect(await refusal('wrong.yaml')).toMatch(`wrong.yaml, line ${line}: `);
});
