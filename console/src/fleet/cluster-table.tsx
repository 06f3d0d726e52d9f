import type { ReactNode } from 'react';
import { ClusterBadges, nodesOf, versionOf } from '../cluster/figures';
import type { ClusterRowFragment, Order } from '../generated/operations';
import { ageColumn } from '../ui/age';
import { plural, sentenceCase } from '../ui/format';
import { linkTo } from '../ui/resource-link';
import { Table } from '../ui/table';
import { nameOfType } from './cluster-query';

interface Props {
  readonly rows: readonly ClusterRowFragment[];
  readonly order: Order;
  readonly withSource: boolean;
  readonly empty: ReactNode;
}

function problemsOf({ problems }: ClusterRowFragment): ReactNode {
  if (!problems?.length) return null;
  const tone = problems.some(({ severity }) => severity === 'ERROR') ? 'bad' : 'warn';
  return <span className={`tag ${tone}`}>{plural(problems.length, 'problem')}</span>;
}

export function ClusterTable({ rows, order, withSource, empty }: Props): ReactNode {
  return (
    <Table
      label="Clusters"
      rows={rows}
      keyOf={({ id }) => id}
      order={order}
      empty={empty}
      columns={[
        { title: 'Name', orderBy: 'NAME', cell: linkTo, className: 'name' },
        { title: 'Namespace', orderBy: 'NAMESPACE', cell: ({ namespace }) => namespace },
        withSource && { title: 'Source', cell: ({ source }) => source },
        {
          title: 'State',
          cell: (cluster) => (
            <span className="row">
              <ClusterBadges cluster={cluster} />
              {problemsOf(cluster)}
            </span>
          ),
        },
        { title: 'Phase', orderBy: 'PHASE', cell: ({ phase }) => sentenceCase(phase), className: 'muted' },
        { title: 'Type', cell: ({ type }) => nameOfType(type) },
        { title: 'Provider', cell: ({ provider }) => provider },
        { title: 'Version', orderBy: 'VERSION', cell: versionOf },
        { title: 'Nodes ready', cell: nodesOf, className: 'number' },
        { ...ageColumn('Created', 'createdAt'), orderBy: 'CREATED_AT' },
      ]}
    />
  );
}
