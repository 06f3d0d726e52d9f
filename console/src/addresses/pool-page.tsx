import type { ReactNode } from 'react';
import { ClaimButton } from '../actions/addresses/claim';
import { DeletePoolButton, EditAddressesButton } from '../actions/addresses/pool';
import { LabelsButton } from '../actions/metadata';
import { useLive } from '../api/live';
import { PoolDocument } from '../generated/operations';
import { ProblemPanel } from '../problems/problem-list';
import { ResourcePage } from '../resource/resource-page';
import { useRoute } from '../shell/route';
import { Facts, Panel } from '../ui/page';
import { pageIn } from '../ui/pager';
import { Empty } from '../ui/states';
import { HolderTable } from './holder-table';
import { PoolUse } from './pool-use';

export function PoolPage({ id }: { id: string }): ReactNode {
  const live = useLive(PoolDocument, { id, ...pageIn(useRoute().parameters) });
  return (
    <ResourcePage
      id={id}
      live={live}
      resource={live.data?.ipPool}
      actions={(pool) => (
        <>
          <ClaimButton pool={pool} />
          <EditAddressesButton pool={pool} />
          <LabelsButton resource={pool} />
          <DeletePoolButton pool={pool} />
        </>
      )}
    >
      {(pool) => (
        <>
          <ProblemPanel problems={pool.problems} />
          <Facts
            facts={{
              Ranges: pool.ranges.join(', '),
              Excluded: pool.excludedRanges.join(', '),
              Prefix: pool.prefix !== null && `/${pool.prefix}`,
              Gateway: pool.gateway,
            }}
          />
          <Panel title="Use">
            <PoolUse pool={pool} />
          </Panel>
          {pool.ipAddresses && (
            <Panel title="Addresses">
              <HolderTable
                list={pool.ipAddresses}
                empty={<Empty title="No addresses in use that you may see" />}
              />
            </Panel>
          )}
        </>
      )}
    </ResourcePage>
  );
}
