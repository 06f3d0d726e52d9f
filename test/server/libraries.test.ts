import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  getIntrospectionQuery,
  introspectionTypes,
  isObjectType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from 'graphql';

const manifestOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

test("printing the schema and serving introspection leave graphql-js's resolvers as they were", async () => {
  const fields = [
    ...introspectionTypes.filter(isObjectType).flatMap((type) => Object.values(type.getFields())),
    SchemaMetaFieldDef,
    TypeMetaFieldDef,
    TypeNameMetaFieldDef,
  ];
  const resolvers = new Map(fields.map((field) => [field, field.resolve]));

  // These are loaded only now, so that a change made on import would show too.
  const { printSdl } = await import('../../src/index.js');
  const { serve } = await import('../support/gateway.js');
  expect(printSdl()).toContain('type Query');
  const gateway = await serve({ objects: [] });
  const { __schema } = await gateway.query(getIntrospectionQuery()).finally(() => gateway.stop());

  expect(__schema.queryType.name).toBe('Query');
  expect(fields.filter((field) => field.resolve !== resolvers.get(field))).toEqual([]);
});

// Before changing a version here, check that what we rely on still holds. The test that is named does so.
test.each([
  ['@apollo/server', '5.5.4', "its document store's keys end in the text's SHA-256 (plugins.test.ts)"],
  ['@kubernetes/client-node', '1.4.0', 'dist/config_types.js reads kubeconfig entries (credentials.test.ts)'],
  ['ws', '8.23.4', 'it ends a socket whose message is too long by calling `close` (limits.test.ts)'],
])('%s is pinned to %s, where %s', (name, version) => {
  expect([manifestOf('.').dependencies[name], manifestOf(`node_modules/${name}`).version]).toEqual([
    version,
    version,
  ]);
});

test('only one file is imported from inside a package that does not export it', () => {
  const inner = ['src', 'schema', 'resolvers']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/from '((?:@[\w-]+\/)?[\w-]+)(\/[^']+)'/g)])
    .filter(([, name, path]) => !manifestOf(`node_modules/${name}`).exports?.[`.${path}`])
    .map(([, name, path]) => name + path);
  expect(inner).toEqual(['@kubernetes/client-node/dist/config_types.js']);
});
