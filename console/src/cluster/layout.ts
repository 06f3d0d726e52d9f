import { type Box, COLUMNS } from './tree';

export interface Placed {
  readonly box: Box;
  readonly column: number;
  /** Need not be whole: a parent is level with the middle of its children. */
  readonly row: number;
}

export interface Layout {
  /** Parents before their children, which is the order to read and to tab through them in. */
  readonly boxes: Placed[];
  readonly edges: [Placed, Placed][];
  readonly rows: number;
}

/** Boxes of these columns have two lines, and need this many rows to themselves. */
const TALL = 1.5;
const TWIN_GAP = 2.2;
/** So that the parents of a long column are on the first screen. */
const MAX_DROP = 7;

/** Gives each leaf a row, from left to right. `twins` go under the root, and the shared pools beside their addresses. */
export function layOut(root: Box, twins: readonly Box[]): Layout {
  const edges: [Placed, Placed][] = [];
  const at = (box: Box, row: number): Placed => ({ box, row, column: COLUMNS.indexOf(box.column) });
  let nextRow = 0;

  const place = (box: Box): [Placed, ...Placed[]] => {
    const top = nextRow;
    const subtrees = (box.children ?? []).map(place);
    if (subtrees.length === 0) nextRow += 1;
    const middle = ((subtrees[0]?.[0].row ?? top) + (subtrees.at(-1)?.[0].row ?? top)) / 2;
    const placed = at(box, Math.min(middle, top + MAX_DROP));
    if (box.column === 'Node pools') nextRow += TALL - 1;
    for (const [child] of subtrees) edges.push([placed, child]);
    return [placed, ...subtrees.flat()];
  };
  const boxes = place(root);
  const [first] = boxes;

  twins.forEach((twin, position) => {
    const placed = at(twin, first.row + TWIN_GAP * (position + 1));
    edges.push([first, placed]);
    boxes.push(placed);
  });

  const users = Map.groupBy(boxes, ({ box }) => box.pool?.key);
  let freeRow = 0;
  for (const addresses of users.values()) {
    const { box, row: top } = addresses[0] as Placed;
    if (!box.pool) continue;
    const middle = (top + (addresses.at(-1) as Placed).row) / 2;
    const placed = at(box.pool, Math.max(freeRow, Math.min(middle, top + MAX_DROP)));
    freeRow = placed.row + TALL;
    for (const address of addresses) edges.push([address, placed]);
    boxes.push(placed);
  }
  return { boxes, edges, rows: Math.max(...boxes.map(({ row }) => row)) + 1 };
}
