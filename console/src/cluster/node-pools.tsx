import type { ReactNode } from 'react';
import { AddPoolButton } from '../actions/node-pool/add';
import { PoolActions } from '../actions/node-pool/pool-actions';
import type { ClusterViewFragment, NodePoolViewFragment } from '../generated/operations';
import { hrefOf } from '../shell/route';
import { sentenceCase } from '../ui/format';
import { Panel } from '../ui/page';
import { Empty } from '../ui/states';
import { HEALTHS, Status } from '../ui/status';
import { Table } from '../ui/table';
import { hardwareOf, nodesOf, versionOf } from './figures';

function roleOf({ role, autoscaled, autoscaling }: NodePoolViewFragment): string {
  const bounds = autoscaling ? ` ${autoscaling.min}–${autoscaling.max}` : '';
  return `${sentenceCase(role)}${autoscaled ? `, autoscaled${bounds}` : ''}`;
}

export function NodePools({ cluster }: { cluster: ClusterViewFragment }): ReactNode {
  if (!cluster.nodePools) return null;
  return (
    <Panel title="Node pools" aside={<AddPoolButton cluster={cluster} />}>
      <Table
        label="Node pools"
        stacked
        rows={cluster.nodePools}
        keyOf={({ id }) => id}
        empty={<Empty title="No node pools that you may see" />}
        columns={[
          {
            title: 'Name',
            cell: ({ name, resource }) => (resource ? <a href={hrefOf(resource)}>{name}</a> : name),
            className: 'name',
          },
          { title: 'Role', cell: roleOf },
          { title: 'Hardware', cell: hardwareOf },
          { title: 'Version', cell: versionOf },
          { title: 'Nodes ready', cell: nodesOf, className: 'number' },
          { title: 'Health', cell: ({ health }) => health && <Status {...HEALTHS[health]} /> },
          {
            title: 'Actions',
            cell: (pool) => <PoolActions cluster={cluster} pool={pool} />,
          },
        ]}
      />
    </Panel>
  );
}
