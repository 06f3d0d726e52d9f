// Runs on the thread that document-thread.ts starts. What it takes and gives must be plain data.
import { DocumentError, DocumentReader, type ReadingLimits } from './documents.js';
import { GatewayError, type Limit } from './errors.js';

type LimitName = keyof ReadingLimits;

export interface Task {
  readonly source: string;
  readonly limits: Readonly<Record<LimitName, number>>;
  /** It stops after this many that are not empty. */
  readonly maxDocuments: number;
}

export interface Reading {
  /** Those that are not empty, up to any fault. They come as JSON, so that each can be unpacked in a step of its own. */
  readonly documents: { readonly json: string; readonly line: number; readonly values: number }[];
  fault?: { readonly line: number; readonly message: string };
  exceeded?: LimitName;
}

export default function read({ source, limits, maxDocuments }: Task): Reading {
  const reading: Reading = { documents: [] };
  const limit = (name: LimitName): Limit => ({
    most: limits[name],
    exceeded: () => new GatewayError('LIMIT_EXCEEDED', (reading.exceeded = name)),
  });
  const reader = new DocumentReader({ document: limit('document'), total: limit('total') });
  let counted = 0;
  try {
    for (const { value, line } of reader.read(source)) {
      if (value === null) continue;
      reading.documents.push({ json: JSON.stringify(value), line, values: reader.values - counted });
      if (reading.documents.length === maxDocuments) break;
      counted = reader.values;
    }
  } catch (error) {
    if (error instanceof DocumentError) reading.fault = { line: error.line, message: error.message };
    else if (!reading.exceeded) throw error;
  }
  return reading;
}
