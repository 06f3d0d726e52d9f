import { clearScreenDown, cursorTo, moveCursor } from 'node:readline';
import type { WriteStream } from 'node:tty';
import wrapAnsi from 'wrap-ansi';

/** Lines at the end of a terminal, which each call replaces. */
export class Screen {
  private height = 0;

  private constructor(private readonly stream: WriteStream) {}

  /** Undefined unless the stream is a terminal that can move its cursor. */
  static on(stream: WriteStream): Screen | undefined {
    return stream.isTTY && process.env.TERM !== 'dumb' ? new Screen(stream) : undefined;
  }

  /** The lines must be printable. Those past the terminal's height are left out, as they could not be replaced. */
  show(lines: readonly string[]): void {
    const { stream } = this;
    const [columns, room] = [stream.columns || 80, Math.max(2, (stream.rows || 24) - 1)];
    const rows = lines.flatMap((line) =>
      wrapAnsi(line, columns, { hard: true, wordWrap: false, trim: false }).split('\n'),
    );
    if (rows.length > room) rows.splice(room - 1, Infinity, `… and ${rows.length - room + 1} more lines`);
    stream.cork();
    cursorTo(stream, 0);
    moveCursor(stream, 0, -this.height);
    clearScreenDown(stream);
    stream.write(rows.map((row) => `${row}\n`).join(''));
    stream.uncork();
    this.height = rows.length;
  }

  clear(): void {
    if (this.height > 0) this.show([]);
  }
}
