/** Options for `startCommand` under which its output is a terminal of this size. */
export function onTerminal(columns = 200, rows = 50) {
  const preload = `data:text/javascript,
    for (const stream of [process.stdout, process.stderr])
      Object.assign(stream, { isTTY: true, columns: ${columns}, rows: ${rows}, hasColors: () => false });`;
  return { nodeArgs: ['--import', preload], env: { TERM: 'xterm' } };
}

/** The lines that a terminal is left showing. It fails on any control but those that replace the last lines. */
export function screenAfter(output: string) {
  const lines: string[] = [];
  for (const part of output.split('\u001b[1G')) {
    const [, up = 0, text] = /^(?:\p{Cc}\[(\d+)A)?(?:\p{Cc}\[0J)?([^]*)$/u.exec(part);
    if (/[^\P{Cc}\n]/u.test(text)) throw new Error(`There is a control in ${JSON.stringify(text)}`);
    lines.length -= Number(up);
    lines.push(...text.split('\n').slice(0, -1));
  }
  return lines;
}

/** The cells of each line of a table. */
export const cellsOf = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.trim().split(/(?<![│ ]) {2,}/));
