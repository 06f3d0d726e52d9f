import type { ReactNode } from 'react';
import type { Order, OrderField } from '../generated/operations';
import { setSelection } from '../shell/route';

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => ReactNode;
  readonly className?: string;
  readonly orderBy?: OrderField;
}

interface TableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly keyOf: (row: Row, position: number) => string | number;
  /** A column that is false is left out. */
  readonly columns: readonly (Column<Row> | false)[];
  readonly order?: Order;
  readonly empty?: ReactNode;
  /** On a phone it does not scroll sideways. Its cells must make sense with no headings. */
  readonly stacked?: boolean;
}

export function Table<Row>({
  label,
  rows,
  keyOf,
  columns,
  order,
  empty,
  stacked,
}: TableProps<Row>): ReactNode {
  if (rows.length === 0) return empty;
  const shown = columns.filter((column) => column !== false);
  return (
    <div className="scroller">
      <table aria-label={label} className={stacked ? 'stacked' : undefined}>
        <thead>
          <tr>
            {shown.map((column) => (
              <Heading key={column.title} column={column} order={order} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, position) => (
            <tr key={keyOf(row, position)}>
              {shown.map(({ title, cell, className }) => (
                <td key={title} className={className}>
                  {cell(row) ?? <span className="absent muted">–</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Heading<Row>({ column, order }: { column: Column<Row>; order: Order | undefined }): ReactNode {
  const { title, orderBy, className } = column;
  if (!orderBy) return <th className={className}>{title}</th>;
  const direction = order?.field === orderBy ? order.direction : undefined;
  return (
    <th className={className} aria-sort={direction && (direction === 'ASC' ? 'ascending' : 'descending')}>
      <button
        onClick={() => setSelection({ order: `${direction === 'ASC' ? '-' : ''}${orderBy.toLowerCase()}` })}
      >
        {title}
      </button>
    </th>
  );
}
