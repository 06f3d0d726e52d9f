import type { ReactNode } from 'react';
import { useLive } from '../api/live';
import {
  type AddressUse,
  WhoHasDocument,
  type WhoHasQuery,
  type WhoHasQueryVariables,
  SearchAddressesDocument,
  type SearchAddressesQueryVariables,
} from '../generated/operations';
import { Pager } from '../ui/pager';
import { linkTo, ResourceLink } from '../ui/resource-link';
import { Answer, Empty } from '../ui/states';
import { Table } from '../ui/table';
import { HolderTable } from './holder-table';

const IPV4 = /^(\d+\.){3}\d+\s*($|[/:-])/;
const IPV6 = /::|(:.*){7}/;

const USES: Record<AddressUse, string> = {
  ALLOCATED: 'Given by a pool',
  ENDPOINT: 'API address',
  HOST: 'Host',
  MACHINE: 'Reported by a machine',
};

/** What starts with a whole address is compared by value. Anything else, half an address included, as text. */
export function isAddress(text: string): boolean {
  return IPV4.test(text) || IPV6.test(text);
}

function Unused({ pools }: { pools: NonNullable<WhoHasQuery['ipPoolsOffering']> }): ReactNode {
  // A pool's `free` is null if it may have given addresses to claims that the user cannot see.
  const isFree = pools.length > 0 && pools.every(({ free }) => free !== null);
  return (
    <Empty title={isFree ? 'Free' : 'No holder found'}>
      Of what you may see, nothing uses it
      {pools.length === 0 ? ', and no pool can hand it out' : '. It is in'}
      {pools.map((pool, position) => (
        <span key={pool.id}>
          {position > 0 && ' and'} <ResourceLink to={pool} full />
        </span>
      ))}
      .
    </Empty>
  );
}

export function WhoHas({ search }: { search: WhoHasQueryVariables }): ReactNode {
  const live = useLive(WhoHasDocument, search);
  return (
    <Answer live={live} pick={({ addressHolders }) => addressHolders}>
      {(list) => (
        <div className="card panel" aria-busy={live.pending}>
          <Table
            label="Holders"
            rows={list.nodes}
            keyOf={({ address, use, resource }) => `${address} ${use} ${resource.id}`}
            empty={<Unused pools={live.data?.ipPoolsOffering ?? []} />}
            columns={[
              { title: 'Address', cell: ({ address }) => address, className: 'name' },
              { title: 'Use', cell: ({ use }) => USES[use] },
              { title: 'Cluster', cell: ({ cluster }) => linkTo(cluster) },
              { title: 'Machine', cell: ({ machine }) => linkTo(machine) },
              { title: 'Pool', cell: ({ resource }) => ('pool' in resource ? linkTo(resource.pool) : null) },
              { title: 'Stated by', cell: ({ resource }) => linkTo({ ...resource, name: resource.kind }) },
            ]}
          />
          <Pager list={list} forwardOnly />
        </div>
      )}
    </Answer>
  );
}

export function NameSearch({ search }: { search: SearchAddressesQueryVariables }): ReactNode {
  const live = useLive(SearchAddressesDocument, search);
  const empty = (
    <Empty title="No address from a pool matches this text">Give a whole address to find any holder.</Empty>
  );
  return (
    <Answer live={live} pick={({ ipAddresses }) => ipAddresses}>
      {(list) => (
        <div className="card panel" aria-busy={live.pending}>
          <HolderTable list={list} empty={empty} />
        </div>
      )}
    </Answer>
  );
}
