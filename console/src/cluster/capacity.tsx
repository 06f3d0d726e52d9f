import type { ReactNode } from 'react';
import type { ClusterViewFragment } from '../generated/operations';
import { Panel } from '../ui/page';
import { Meter } from '../ui/status';
import { Table } from '../ui/table';

type Resources = Extract<ClusterViewFragment, { __typename: 'KarmadaCluster' }>['resources'];

export function Capacity({ resources }: { resources: Resources }): ReactNode {
  if (resources.length === 0) return null;
  return (
    <Panel title="Capacity">
      <Table
        label="Capacity"
        rows={resources}
        keyOf={({ name }) => name}
        columns={[
          { title: 'Resource', cell: ({ name }) => name, className: 'name' },
          {
            title: 'Share',
            cell: ({ used, allocatable }) => (
              <Meter value={used?.value ?? 0} of={allocatable?.value ?? 0} tone="busy" />
            ),
            className: 'share',
          },
          { title: 'Used', cell: ({ used }) => used?.text, className: 'number' },
          { title: 'Allocatable', cell: ({ allocatable }) => allocatable?.text, className: 'number' },
        ]}
      />
    </Panel>
  );
}
