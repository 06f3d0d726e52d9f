// Fails if the schema would break a client of the last release.
// Usage: node scripts/check-schema.mjs [RELEASED CURRENT]
// With no files, it compares schema/released.graphql with what the build emits.
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';
import { CriticalityLevel, diff } from '@graphql-inspector/core';
import { buildSchema } from 'graphql';

function read(file) {
  try {
    return buildSchema(readFileSync(file, 'utf8'));
  } catch (error) {
    process.stderr.write(`Cannot read the schema ${file}: ${error.message}\n`);
    process.exit(2);
  }
}

const [released = new URL('../schema/released.graphql', import.meta.url), current] = process.argv.slice(2);
const changes = await diff(
  read(released),
  current ? read(current) : buildSchema((await import('../dist/src/index.js')).printSdl()),
);

const breaking = changes.filter(({ criticality }) => criticality.level === CriticalityLevel.Breaking);
for (const { message } of breaking) process.stdout.write(`BREAKING: ${message}\n`);
process.stdout.write(
  `Schema changes since the release: ${changes.length}, of which breaking: ${breaking.length}.\n`,
);
if (breaking.length > 0) process.exitCode = 1;
