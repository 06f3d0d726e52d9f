import { stringify } from 'csv-stringify/sync';
import { printableLine } from '../terminal.js';
import type { Cell } from './table.js';

/**
 * Where a spreadsheet could begin a cell with a formula: at the start, or after a separator, since some are set to
 * split at semicolons and then pay no heed to these quotes. They skip spaces, and read the full-width signs too.
 */
const FORMULA = /(?<=^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function formatCsv(rows: readonly (readonly Cell[])[]): string {
  const inert = (cell: Cell): string => printableLine(String(cell ?? '')).replace(FORMULA, "'");
  return stringify(
    rows.map((row) => row.map(inert)),
    { eof: false },
  );
}
