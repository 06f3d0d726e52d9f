import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery, type GraphQLSchema, Kind, parse, validate } from 'graphql';
import { addOnCrd, addOns, sandboxConfig } from '../src/sandbox/add-ons.js';
import { exampleFleet } from '../src/sandbox/fleet/example-fleet.js';
import { serve, type TestGateway } from './support/gateway.js';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md') && existsSync(page),
);
const FENCE = /^ *```(\w*)[^\n]*\n([^]*?)^ *```$/gm;

/** A `json` block right after an operation that declares variables gives their values. */
function examplesIn(page: string) {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(FENCE)];
  return blocks.flatMap(({ 1: language, 2: source, index }, position) => {
    if (language !== 'graphql') return [];
    const [, nextLanguage, next] = blocks[position + 1] ?? [];
    const variables = /\$\w/.test(source) && nextLanguage === 'json' ? next : '{}';
    return { place: `${page}:${text.slice(0, index).split('\n').length}`, source, variables };
  });
}

/** Whether it holds a value that says something: not null, nothing or a count of none. */
function isInformative(value: unknown): boolean {
  return value && typeof value === 'object'
    ? Object.values(value).some(isInformative)
    : value !== null && value !== 0;
}

const proseOf = (page) => readFileSync(page, 'utf8').replace(FENCE, '');

/** As GitHub makes them. */
function anchorsOf(page: string) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)];
  return headings.map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe('the examples in the manual', () => {
  let gateway: TestGateway;
  beforeAll(
    async () =>
      void (gateway = await serve({
        sources: [
          {
            name: 'default',
            objects: [...exampleFleet(new Date()), addOnCrd, ...addOns(new Date())],
            complete: true,
          },
        ],
        config: sandboxConfig,
      })),
  );
  let schema: GraphQLSchema;
  beforeAll(async () => void (schema = buildClientSchema(await gateway.query(getIntrospectionQuery()))));
  afterAll(() => gateway.stop());

  // These pages' examples build on each other's writes, so the mutations' tests run them in order.
  test.each(PAGES.filter((page) => !/provisioning|kubekey/.test(page)).flatMap(examplesIn))(
    'the one at $place is valid and, unless it writes, has an answer',
    async ({ source, variables }) => {
      const document = parse(source);
      expect(validate(schema, document)).toEqual([]);
      for (const definition of document.definitions) {
        if (definition.kind !== Kind.OPERATION_DEFINITION || definition.operation === 'mutation') continue;
        const payload = {
          query: source,
          variables: JSON.parse(variables),
          operationName: definition.name?.value,
        };
        const results = gateway.socket().iterate(payload);
        const { data, errors } = (await results.next()).value;
        await results.return();
        expect(errors).toBeUndefined();
        // A feed that has nothing to send begins with SYNCED.
        const empty = Object.entries(data).filter(
          ([, value]) => !isInformative(value) || value['type'] === 'SYNCED',
        );
        expect(empty).toEqual([]);
      }
    },
  );
});

test.each(PAGES)('every relative link in %s leads to a file and a heading that exist', (page) => {
  const links = [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: (\S+)/gm),
  ]
    .map((match) => match[1] ?? match[2] ?? match[3])
    .filter((link) => !/^[a-z]+:/.test(link));
  const broken = links.filter((link) => {
    const [path, anchor] = decodeURI(link).split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
