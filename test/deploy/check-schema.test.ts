import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';

describe('the check for breaking changes to the schema', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-schema-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function check(...schemas: string[]) {
    const files = schemas.map((_, position) => join(folder, `${position}.graphql`));
    files.forEach((file, position) => writeFileSync(file, schemas[position]));
    return spawnSync(process.execPath, ['scripts/check-schema.mjs', ...files], { encoding: 'utf8' });
  }

  test('passes additions', () => {
    expect(check('type Query { a: Int }', 'type Query { a(first: Int): Int!, b: Int }')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('breaking: 0'),
    });
  });

  test('fails on a removal, a new required argument and a field that may now be null, and names each', () => {
    const { status, stdout } = check(
      'enum Phase { UP DOWN } type Query { gone: Int, list: Int, phase: Phase! }',
      'enum Phase { UP } type Query { list(first: Int!): Int, phase: Phase }',
    );
    expect(status).toBe(1);
    expect(stdout.match(/^BREAKING: .*/gm)).toHaveLength(4);
    for (const name of ['gone', 'first', 'Query.phase', 'DOWN']) expect(stdout).toContain(name);
  });

  test('by default judges the schema that the build emits', () => {
    const released = readFileSync('schema/released.graphql', 'utf8');
    const { status, stdout } = check(released.replace('type Query {', 'type Query {\n  withdrawn: Int'));
    expect(status).toBe(1);
    expect(stdout).toMatch(/^BREAKING: .*withdrawn/m);
    expect(stdout).not.toMatch(/^BREAKING: .*'clusters'/m);
  });

  test('fails on a baseline that is not a schema', () => {
    expect(check('', 'type Query { a: Int }')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Cannot read the schema .*0\.graphql: Syntax Error/),
    });
  });
});
