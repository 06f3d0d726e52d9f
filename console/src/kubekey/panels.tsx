import type { ReactNode } from 'react';
import { AddHostsButton } from '../actions/hosts';
import type { JobFragment, KubeKeyClusterFragment } from '../generated/operations';
import { href, hrefOf } from '../shell/route';
import { ageColumn } from '../ui/age';
import { count } from '../ui/format';
import { Panel } from '../ui/page';
import { linkTo } from '../ui/resource-link';
import { Empty } from '../ui/states';
import { stateOf, Status } from '../ui/status';
import { Table } from '../ui/table';

export function tasksOf({ tasks }: Pick<JobFragment, 'tasks'>): string | null {
  if (!tasks) return null;
  const others = Object.entries({ failed: tasks.failed, ignored: tasks.ignored }).filter(
    ([, total]) => total > 0,
  );
  return [
    `${count(tasks.succeeded)} of ${count(tasks.total)} succeeded`,
    ...others.map(([outcome, total]) => `${count(total)} ${outcome}`),
  ].join(', ');
}

/** For a KKCluster's page, and for that of its cluster. */
export function KubeKeyPanels({ cluster }: { cluster: KubeKeyClusterFragment }): ReactNode {
  const jobs =
    cluster.pipelines?.toSorted((a, b) => (b.createdAt ?? '').localeCompare(a.createdAt ?? '')) ?? [];
  return (
    <>
      <Panel title="Hosts" aside={<AddHostsButton cluster={cluster} />}>
        <Table
          label="Hosts"
          stacked
          rows={cluster.hosts ?? []}
          keyOf={(_host, position) => position}
          empty={<Empty title="No hosts that you may see" />}
          columns={[
            { title: 'Name', cell: ({ name }) => name, className: 'name' },
            {
              title: 'Address',
              cell: ({ address }) => address && <a href={href('/addresses', { q: address })}>{address}</a>,
            },
            { title: 'Groups', cell: ({ groups }) => groups.join(', ') || null },
            { title: 'Machine', cell: ({ machine }) => linkTo(machine?.machine ?? machine) },
            {
              title: 'Phase',
              cell: ({ machine }) =>
                machine && (
                  <a href={hrefOf(machine)}>
                    <Status
                      tone={stateOf(machine).tone}
                      label={machine.reportedPhase ?? stateOf(machine).label}
                    />
                  </a>
                ),
            },
          ]}
        />
      </Panel>
      {jobs.length > 0 && (
        <Panel title="Jobs">
          <Table
            label="Jobs"
            stacked
            rows={jobs}
            keyOf={({ id }) => id}
            columns={[
              { title: 'Name', cell: linkTo, className: 'name' },
              { title: 'Phase', cell: ({ phase }) => <Status {...stateOf({ phase, ready: null })} /> },
              { title: 'Playbook', cell: ({ playbook }) => playbook },
              { title: 'Tasks', cell: tasksOf },
              ageColumn('Created', 'createdAt'),
            ]}
          />
        </Panel>
      )}
    </>
  );
}
