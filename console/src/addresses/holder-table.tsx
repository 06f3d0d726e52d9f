import type { ReactNode } from 'react';
import type { HoldersFragment } from '../generated/operations';
import { hrefOf } from '../shell/route';
import { ageColumn } from '../ui/age';
import { Pager } from '../ui/pager';
import { linkTo } from '../ui/resource-link';
import { Table } from '../ui/table';

export function HolderTable({ list, empty }: { list: HoldersFragment; empty: ReactNode }): ReactNode {
  return (
    <>
      <Table
        label="Addresses"
        rows={list.nodes}
        keyOf={({ id }) => id}
        empty={empty}
        columns={[
          { title: 'Address', cell: (each) => <a href={hrefOf(each)}>{each.address}</a>, className: 'name' },
          { title: 'Namespace', cell: ({ namespace }) => namespace },
          { title: 'Cluster', cell: ({ cluster }) => linkTo(cluster) },
          { title: 'Machine', cell: ({ machine }) => linkTo(machine) },
          { title: 'Claim', cell: ({ claim }) => linkTo(claim) },
          { title: 'Pool', cell: ({ pool }) => linkTo(pool) },
          ageColumn('Given', 'createdAt'),
        ]}
      />
      <Pager list={list} />
    </>
  );
}
