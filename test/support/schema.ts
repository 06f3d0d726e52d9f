import { registryOf } from '../../src/default-families.js';
import { buildSchemaFor } from '../../src/engine/schema.js';

/** The schema of a gateway with the default families. */
export const defaultSchema = buildSchemaFor(registryOf());
