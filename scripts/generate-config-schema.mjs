// Writes the config file's JSON Schema, from the definition that the reader checks against.
import { writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { configJsonSchema } from '../dist/src/families/declared/config-schema.js';

writeFileSync(
  new URL('../schema/config.schema.json', import.meta.url),
  `${JSON.stringify(configJsonSchema(), null, 2)}\n`,
);
