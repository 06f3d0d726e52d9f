import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatAddress, parseAddress } from '../../src/base/addresses.js';
import { parseQuantity } from '../../src/families/karmada/quantity.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { idOf, parseId } from '../../src/store/ids.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { selector } from './selectors.js';

const SEEDED = { seed: 11, numRuns: 500 };
const madeOf = (parts: string[], separator = '') =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...parts), weight: 12 },
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
      { maxLength: 8 },
    )
    .map((chosen) => chosen.join(separator));

const stem = fc.constantFrom(
  '',
  'default/cluster.x-k8s.io/Cluster/',
  'default/cluster.x-k8s.io/Cluster/lab/lab-flaky/',
);
const id = fc
  .tuple(
    stem,
    madeOf(
      [
        'lab',
        'lab-flaky',
        'deployments',
        'control-plane',
        '',
        '..',
        '%',
        '%2F',
        '%00',
        '\ud800',
        '__proto__',
      ],
      '/',
    ),
  )
  .map((parts) => parts.join(''));
const cursor = fc
  .tuple(
    fc.constantFrom('machines', 'clusters', 1),
    fc.array(fc.oneof(fc.string(), fc.jsonValue()), { maxLength: 2 }),
  )
  .map(([name, keys]) => Buffer.from(JSON.stringify([name, ...keys])).toString('base64url'));
const range = fc.oneof(
  fc.ipV4(),
  fc.ipV6(),
  fc.ipV4Extended(),
  madeOf(['10.0.0.1', '::', ':', 'fd00', '.', '-', '/', '8', '129', '%', ' ']),
);

/** Long inputs of the sort that make a pattern backtrack or a parser recurse. */
const LONG = ['1', '/', '(', 'a,', 'a-', ':', '1.', '>=', ' '].map((unit) => `${unit.repeat(10_000)}!`);

describe('what a user types', () => {
  let gateway: TestGateway;
  beforeAll(
    async () =>
      void (gateway = await serve({
        sources: [{ name: 'default', objects: exampleFleet(new Date()), complete: true }],
      })),
  );
  afterAll(() => gateway.stop());

  test.each([
    ['an id', 'ID', 'node(id: $)', id],
    ['the id of a cluster', 'ID', 'ipAddresses(filter: { clusterId: $ })', id],
    ['a cursor', 'String', 'machines(after: $)', fc.oneof(cursor, fc.string(), fc.base64String())],
    ['a label selector', 'String', 'clusters(filter: { labelSelector: $ })', selector],
    ['a range of addresses', 'String', 'ipAddresses(filter: { within: $ })', range],
    [
      'a range of versions',
      'String',
      'clusters(filter: { version: $ })',
      madeOf(['1', '.', 'x', '1.31.2', '-', ' - ', '+', '<', '~', '||', 'v', '0']),
    ],
  ])('any text given as %s gets an answer or BAD_USER_INPUT', async (_, type, field, text) => {
    const texts = [...fc.sample(text, { seed: 11, numRuns: 141 }), ...LONG];
    const variables = Object.fromEntries(texts.map((value, position) => [`v${position}`, value]));
    const names = Object.keys(variables);
    const { errors } = await gateway.request(
      `query (${names.map((name) => `$${name}: ${type}!`)}) { ${names.map((name) => `${name}: ${field.replace('$', `$${name}`)} { __typename }`)} }`,
      variables,
    );
    expect(new Set(errors.map(({ extensions }) => extensions.code))).toEqual(new Set(['BAD_USER_INPUT']));
    expect(errors.filter(({ path, message }) => !path || message.length > 1000)).toEqual([]);
    expect(errors.length).toBeLessThan(texts.length);
  });

  test('an id reads back as the place that it was made from', () => {
    const part = fc
      .string({ unit: 'grapheme', minLength: 1 })
      .filter((text) => !/^\.\.?$|[/%\p{Cc}]/u.test(text));
    const place = fc.record({
      source: part,
      group: part,
      kind: part,
      namespace: fc.option(part, { nil: undefined }),
      name: part,
    });
    fc.assert(
      fc.property(place, (given) => expect(parseId(idOf(given))).toMatchObject({ ...given })),
      SEEDED,
    );
  });

  test('an IPv6 address means the same to us as it does in a URL', () => {
    const canonical = (text) => new URL(`http://[${text}]`).hostname;
    fc.assert(
      fc.property(fc.ipV6(), (text) =>
        expect(canonical(formatAddress(parseAddress(text)))).toBe(canonical(text)),
      ),
      SEEDED,
    );
  });

  test('a quantity is its number times its suffix, and other text has no value or a finite one', () => {
    const suffixes = Object.entries({
      n: 1e-9,
      m: 1e-3,
      '': 1,
      k: 1e3,
      M: 1e6,
      E: 1e18,
      Ki: 2 ** 10,
      Ti: 2 ** 40,
      e3: 1e3,
      'E-2': 0.01,
    });
    fc.assert(
      fc.property(fc.integer({ min: 1 }), fc.constantFrom(...suffixes), (hundredths, [suffix, factor]) =>
        expect(
          parseQuantity(`${hundredths / 100}${suffix}`).value / ((hundredths / 100) * factor),
        ).toBeCloseTo(1, 12),
      ),
      SEEDED,
    );
    fc.assert(
      fc.property(madeOf(['1', '9999', '.', '-', '+', 'e', 'E', 'i', 'K', 'm']), (text) =>
        expect(Number.isFinite(parseQuantity(text).value ?? 0)).toBe(true),
      ),
      SEEDED,
    );
    for (const text of [...LONG, '', '1K', '1e999', '0x10', '1 Gi'])
      expect(parseQuantity(text).value).toBeUndefined();
  });
});
