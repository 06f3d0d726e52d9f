import { titleOf } from '../client/lookup.js';
import type { DescribeFlags } from '../describe.js';
import { ageOf } from '../durations.js';
import { type Cell, formatTable, hasColors } from '../output/table.js';
import { rootCauseLines } from '../report.js';
import { printableLine } from '../terminal.js';
import { type Branch, type Description, treeOf } from './tree.js';

/** Printable lines: what the cluster is, its problems, and its tree. */
export function formatDescription(description: Description, { grouping, asOf }: DescribeFlags): string[] {
  const { cluster } = description;
  const { problems } = cluster;
  const notes = [cluster.phase !== 'PROVISIONED' && cluster.phase, cluster.paused && 'paused'].filter(
    Boolean,
  );
  const title = [titleOf(cluster), ...notes].join(', ');
  const heading = !problems
    ? [`${title}: its problems are not known.`]
    : problems.length === 0
      ? [`${title}: no problems.`]
      : [title, ...rootCauseLines(problems, grouping ? undefined : Infinity)];

  const rowsOf = (branch: Branch, lead: string, indent: string): Cell[][] => {
    const { label, ready, status = '', version = '', createdAt, addresses = [], codes, children } = branch;
    const age = createdAt === undefined ? '' : ageOf(createdAt, asOf);
    return [
      [lead + label, ready, status, version, age, addresses.join(', '), codes.join(', ')],
      ...children.flatMap((child, position) =>
        position < children.length - 1
          ? rowsOf(child, `${indent}├─`, `${indent}│ `)
          : rowsOf(child, `${indent}└─`, `${indent}  `),
      ),
    ];
  };
  const columns = [
    'NAME',
    'READY',
    'STATUS',
    'VERSION',
    'AGE',
    'ADDRESSES',
    problems?.length ? 'PROBLEMS' : '',
  ];
  const rows = [columns, ...rowsOf(treeOf(description, grouping), '', '')];
  return [...heading.map(printableLine), '', ...formatTable(rows, { colored: hasColors() })];
}
