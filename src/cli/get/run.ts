import type { Command } from 'commander';
import { gapsOf } from '../client/gaps.js';
import { withClient } from '../client/open.js';
import { sourcesOf, unreadSources } from '../client/sources.js';
import { ageOf } from '../durations.js';
import type { GetFlags, ListName } from '../get.js';
import { type Cell, formatTable, hasColors } from '../output/table.js';
import { complain, print, printableLines, warn } from '../terminal.js';
import { type List, LISTS } from './lists.js';

type Node = { id: string };

export async function runGet(name: ListName, flags: GetFlags, command: Command): Promise<void> {
  const list = LISTS[name];
  const filter = { namespaces: flags.namespace, labelSelector: flags.selector };
  const [{ nodes, warnings, errors: failures }, sources] = await withClient(command, (client) =>
    Promise.all([list.fetch(client, filter), sourcesOf(client)]),
  );
  const unread = unreadSources(sources);
  // With every source unread, the graph's own error only says so again.
  const errors = unread.length === sources.length ? unread : [...unread, ...failures];
  const rows = (): Cell[][] => rowsOf(list, nodes, flags, sources.length > 1);

  if (flags.output === 'json')
    await print(printableLines(JSON.stringify({ items: nodes, warnings, errors }, null, 2)));
  else if (flags.output === 'csv') {
    const csv = (await import('../output/csv.js')).formatCsv(rows());
    if (csv !== '') await print(csv);
  } else if (nodes.length > 0) await print(formatTable(rows(), { colored: hasColors() }).join('\n'));
  else if (errors.length === 0) process.stderr.write(`No ${name} found.\n`);

  gapsOf(warnings).forEach(warn);
  errors.forEach(complain);
  if (errors.length > 0) process.exitCode = 1;
}

/** A CSV is kept and read later, so it has times for ages, and the same columns whatever the fleet. */
function rowsOf(
  list: List,
  nodes: Node[],
  { output, headers, asOf }: GetFlags,
  hasSources: boolean,
): Cell[][] {
  const { sourceOf, createdAt } = list;
  const isCsv = output === 'csv';
  const columns = Object.entries<(node: Node) => Cell>({
    ...((isCsv || hasSources) && { SOURCE: sourceOf }),
    ...list.columns,
    ...(createdAt && (isCsv ? { CREATED: createdAt } : { AGE: (node) => ageOf(createdAt(node), asOf) })),
    ...(output !== 'table' && list.wide),
    ...(isCsv && { ID: ({ id }) => id }),
  });
  const rows = nodes.map((node) => columns.map(([, cellOf]) => cellOf(node)));
  return headers ? [columns.map(([heading]) => heading), ...rows] : rows;
}
