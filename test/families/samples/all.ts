import * as builtIn from '../../../src/families/index.js';
import type { Family } from '../../../src/index.js';
import type { Untyped } from '../../support/gateway.js';

/** Each built-in family, with the objects in the file that has its name. */
export const SAMPLES: [name: string, family: Family, objects: Untyped[]][] = [];
for (const [name, family] of Object.entries(builtIn))
  SAMPLES.push([name, family, (await import(`./${name}.js`)).default]);
