import type { ReactNode } from 'react';
import type { ResourceRowsFragment } from '../generated/operations';
import { ageColumn } from '../ui/age';
import { linkTo } from '../ui/resource-link';
import { Empty } from '../ui/states';
import { stateOf, Status } from '../ui/status';
import { Table } from '../ui/table';

interface Props {
  readonly label: string;
  readonly rows: ResourceRowsFragment['nodes'];
  /** They are of one kind, from all over the fleet. */
  readonly ofOneKind?: boolean;
}

export function ResourceTable({ label, rows, ofOneKind = false }: Props): ReactNode {
  return (
    <Table
      label={label}
      stacked
      rows={rows}
      keyOf={({ id }) => id}
      empty={<Empty title="None that you may see" />}
      columns={[
        !ofOneKind && { title: 'Kind', cell: ({ kind }) => kind, className: 'muted' },
        { title: 'Name', cell: linkTo, className: 'name' },
        ofOneKind && { title: 'Namespace', cell: ({ namespace }) => namespace },
        ofOneKind && { title: 'Source', cell: ({ source }) => source },
        { title: 'State', cell: (row) => (row.ready === null ? null : <Status {...stateOf(row)} />) },
        ageColumn('Created', 'createdAt'),
      ]}
    />
  );
}
