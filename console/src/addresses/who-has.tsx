import type { ReactNode } from 'react';
import { useLive } from '../api/live';
import { WhoHasDocument, type WhoHasSubscriptionVariables as Search } from '../generated/operations';
import { Panel } from '../ui/page';
import { linkTo } from '../ui/resource-link';
import { Answer, Empty } from '../ui/states';
import { stateOf, Status } from '../ui/status';
import { Table } from '../ui/table';
import { HolderTable } from './holder-table';

const IPV4 = /^(\d+\.){3}\d+\s*($|[/-])/;
const IPV6 = /::|(:.*){7}/;

/** What starts with a whole address is compared by value. Anything else, half an address included, as text. */
export function searchFor(text: string): Search {
  return { address: text, filter: IPV4.test(text) || IPV6.test(text) ? { within: text } : { search: text } };
}

export function WhoHas({ search }: { search: Search }): ReactNode {
  const live = useLive(WhoHasDocument, search);
  const holders = new Set(live.data?.ipAddresses?.nodes.map(({ machine }) => machine?.id));
  // Such as a KubeKey host, whose address comes from no pool.
  const others = live.data?.machines?.nodes.filter(({ id }) => !holders.has(id)) ?? [];
  const empty = (
    <Empty title="No holder found">
      Of what you may see, no pool has handed this out and no machine reports it.
    </Empty>
  );
  return (
    <>
      <Answer live={live} pick={({ ipAddresses }) => ipAddresses}>
        {(list) =>
          (list.totalCount > 0 || others.length === 0) && (
            <div className="card panel" aria-busy={live.pending}>
              <HolderTable list={list} empty={empty} />
            </div>
          )
        }
      </Answer>
      {others.length > 0 && (
        <Panel title="Machines that report it">
          <Table
            label="Machines"
            rows={others}
            keyOf={({ id }) => id}
            columns={[
              { title: 'Machine', cell: linkTo, className: 'name' },
              { title: 'Namespace', cell: ({ namespace }) => namespace },
              { title: 'Cluster', cell: ({ cluster }) => linkTo(cluster) },
              { title: 'State', cell: (machine) => <Status {...stateOf(machine)} /> },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
