import { styleText } from 'node:util';
import widthOf from 'fast-string-width';
import { printableLine } from '../terminal.js';

export type Cell = string | number | boolean | null | undefined;

/** One longer cell pushes its own row aside, and not every other row. */
const MAX_PADDED = 80;
const GAP = '  ';

const COLORS = new Map<Cell, 'red' | 'yellow' | 'green'>([
  ['HEALTHY', 'green'],
  ['PROGRESSING', 'yellow'],
  ['WARNING', 'yellow'],
  ['DEGRADED', 'red'],
  ['DOWN', 'red'],
  ['ERROR', 'red'],
  ['FAILED', 'red'],
  [false, 'red'],
]);

/** Printable lines in aligned columns. A missing value is a dash, so that awk counts the same fields in each row. */
export function formatTable(rows: readonly (readonly Cell[])[], { colored = false } = {}): string[] {
  const widths: number[] = [];
  const measured = rows.map((row) =>
    row.map((cell, column) => {
      const text = printableLine(String(cell ?? '-'));
      const width = widthOf(text);
      widths[column] = Math.max(widths[column] ?? 0, width > MAX_PADDED ? 0 : width);
      const color = colored ? COLORS.get(cell) : undefined;
      return { text: color ? styleText(color, text) : text, width };
    }),
  );
  return measured.map((row) =>
    row
      .map(({ text, width }, column) => text + ' '.repeat(Math.max(0, (widths[column] ?? 0) - width)))
      .join(GAP)
      .trimEnd(),
  );
}

export function hasColors(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}
