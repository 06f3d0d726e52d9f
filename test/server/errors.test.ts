import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { View } from '../../src/view/view.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { largeFleet } from './large-fleet.js';
import { ask, codesOf, TRANSPORTS } from './transports.js';

let gateway: TestGateway;
beforeAll(async () => {
  gateway = await serve({ objects: largeFleet(2, 1) });
});
afterAll(() => gateway.stop());
afterEach(() => void jest.restoreAllMocks());

const SECRET = '9876543210';
const filtered = (filter: string) => `{ clusters(filter: ${filter}) { totalCount } }`;
const BY_FILTER = `query ($f: ClusterFilter) ${filtered('$f')}`;
const [PARSE, VALIDATION, INPUT] = ['GRAPHQL_PARSE_FAILED', 'GRAPHQL_VALIDATION_FAILED', 'BAD_USER_INPUT'];

describe.each(TRANSPORTS)('over %s', (transport) => {
  test('a value that does not fit is refused with a code, and is in no error and no log line', async () => {
    const cases: [string, string, object?][] = [
      [PARSE, `{ node(id "${SECRET}") { id } }`],
      [PARSE, `{ """${SECRET}""" }`],
      [PARSE, `{ node(id: 1 ${SECRET}) { id } }`],
      [PARSE, `{ node(id: my own a${SECRET}) { id } }`],
      [PARSE, `{ node(id: "\\u{${SECRET}}") { id } }`],
      [VALIDATION, filtered(`{name: ${SECRET}.5}`)],
      [VALIDATION, filtered(`{name: ["""${SECRET}"""]}`)],
      [VALIDATION, `query ($f: ClusterFilter = "${SECRET}") ${filtered('$f')}`],
      [VALIDATION, `{ __typename @skip(if: "${SECRET}") }`],
      [VALIDATION, filtered(`"${SECRET}"`)],
      [VALIDATION, filtered(SECRET)],
      [VALIDATION, filtered(`{name: ${SECRET}}`)],
      [VALIDATION, filtered(`{name: {password: "${SECRET}"}}`)],
      [VALIDATION, filtered(`{ready: "${SECRET}"}`)],
      [VALIDATION, filtered(`{phases: ["${SECRET}"]}`)],
      [VALIDATION, filtered(`{phases: [a${SECRET}]}`)],
      [VALIDATION, `{ clusters(first: ${SECRET}) { totalCount } }`],
      [VALIDATION, `{ node(id: ["${SECRET}"]) { id } }`],
      [INPUT, BY_FILTER, { f: SECRET }],
      [INPUT, BY_FILTER, { f: { password: SECRET } }],
      [INPUT, BY_FILTER, { f: { name: [SECRET] } }],
      [INPUT, BY_FILTER, { f: { ready: SECRET } }],
      [INPUT, BY_FILTER, { f: { phases: [SECRET] } }],
      [INPUT, BY_FILTER, { f: { phases: [SECRET.repeat(500)] } }],
      [INPUT, 'query ($id: ID!) { node(id: $id) { id } }', { id: { password: SECRET } }],
      [INPUT, 'query ($n: Int) { clusters(first: $n) { totalCount } }', { n: Number(SECRET) }],
    ];
    for (const [code, query, variables] of cases) {
      const answer = await ask(transport, gateway, query, variables);
      expect([query, codesOf(answer)]).toEqual([query, [code]]);
      expect(JSON.stringify(answer)).not.toContain(SECRET);
    }
    expect(gateway.log.join()).not.toContain(SECRET);
  });

  test('an error says where it is: in the document, in the answer, or in the variables', async () => {
    const errorsOf = async (query: string, variables?: object) =>
      (await ask(transport, gateway, query, variables)).errors;
    expect(await errorsOf('{\n  sources {')).toMatchObject([{ locations: [{ line: 2, column: 12 }] }]);
    expect(await errorsOf('{\r\n # é\n  nope }')).toMatchObject([{ locations: [{ line: 3, column: 3 }] }]);
    expect(await errorsOf('{\n  a: node(id: "x") { id } }')).toEqual([
      {
        message: expect.stringContaining('is malformed'),
        locations: [{ line: 2, column: 3 }],
        path: ['a'],
        extensions: { code: INPUT },
      },
    ]);
    expect(await errorsOf(BY_FILTER, { f: { phases: ['RUNNING', 1] } })).toMatchObject([
      { message: expect.stringMatching(/^Variable "\$f.phases.1" is invalid/) },
    ]);
    expect(await errorsOf('query ($id: ID = "a") { node(id: $id) { id } }', { id: null })).toEqual([
      { message: 'Variable "$id" must not be null where it is used.', extensions: { code: INPUT } },
    ]);
  });

  test('an error that hides a value still says what was expected, and the others are unchanged', async () => {
    const messagesOf = async (query: string, variables?: object) =>
      (await ask(transport, gateway, query, variables)).errors.map(({ message }) => message);
    expect(await messagesOf(`{ node(id "${SECRET}") { id } }`)).toEqual(['Syntax Error: Unexpected String.']);
    expect(await messagesOf('{ node(id: ) { id } }')).toEqual(['Syntax Error: Unexpected ")".']);
    expect(
      await messagesOf(filtered(`{ready: "${SECRET}", nme: "${SECRET}", types: [NONE], name: [1]}`)),
    ).toEqual([
      'Expected a value of type "Boolean".',
      expect.stringMatching(/^Field "nme" is not defined by type "ClusterFilter". Did you mean "name"/),
      expect.stringMatching(/^Expected a value of type "ClusterType": one of .*CLUSTER_API/),
      'Expected a value of type "String".',
    ]);
    expect(await messagesOf('{ node(id: "a") { id } node(id: "b") { id } }')).toEqual([
      expect.stringContaining('differing arguments'),
    ]);
    const ordered = 'query ($o: [Order!]) { clusters(orderBy: $o) { totalCount } }';
    expect(await messagesOf(ordered, { o: [{ feild: SECRET }, null, { field: SECRET }] })).toEqual([
      'Variable "$o.0" is invalid: Field "field" of type "OrderField!" is required. Field "feild" is not defined by type "Order".',
      'Variable "$o.1" is invalid: It must not be null.',
      expect.stringMatching(
        /^Variable "\$o.2.field" is invalid: Expected a value of type "OrderField": one of/,
      ),
    ]);
  });

  test('an error stays short, whatever it is about', async () => {
    for (const query of [`{ ${'a'.repeat(100_000)} }`, `{ node(${'id: 1 '.repeat(3000)}) { id } }`]) {
      const answer = await ask(transport, gateway, query);
      expect(codesOf(answer)).toEqual([VALIDATION]);
      expect(JSON.stringify(answer).length).toBeLessThan(1500);
    }
  });

  test('variables that nest without end are refused', async () => {
    const f = JSON.parse('['.repeat(500) + ']'.repeat(500));
    expect(codesOf(await ask(transport, gateway, BY_FILTER, { f }))).toEqual(['LIMIT_EXCEEDED']);
  });

  test('a fault in a resolver is masked and logged, and spares the other fields', async () => {
    jest.spyOn(View.prototype, 'everything').mockImplementation(() => {
      throw new TypeError(`broken over ${transport}`);
    });
    expect(await ask(transport, gateway, '{ __typename clusters { totalCount } }')).toEqual({
      data: { __typename: 'Query', clusters: null },
      errors: [
        {
          message: 'Internal server error.',
          locations: [{ line: 1, column: 14 }],
          path: ['clusters'],
          extensions: { code: 'INTERNAL_SERVER_ERROR' },
        },
      ],
    });
    expect(gateway.log.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({
        level: 'error',
        requestId: expect.any(String),
        stack: expect.stringContaining(`broken over ${transport}`),
      }),
    );
  });

  test('a fault outside any resolver is masked too', async () => {
    jest.spyOn(View.prototype, 'warnings', 'get').mockImplementation(() => {
      throw new TypeError('broken');
    });
    const masked = [{ message: 'Internal server error.', extensions: { code: 'INTERNAL_SERVER_ERROR' } }];
    expect((await ask(transport, gateway, '{ __typename }')).errors).toEqual(masked);
    if (transport !== 'http')
      expect((await ask(transport, gateway, 'subscription { live { __typename } }')).errors).toEqual(masked);
  });
});
