import type { ReactNode } from 'react';
import { ClaimButton } from '../actions/claim';
import { operationLink, useLive } from '../api/live';
import { PoolsDocument, type PoolsSubscriptionVariables, WhoHasDocument } from '../generated/operations';
import { hrefOf, useRoute } from '../shell/route';
import { TextFilter, textIn } from '../ui/filters';
import { Page } from '../ui/page';
import { pageIn, Pager } from '../ui/pager';
import { Answer, Empty } from '../ui/states';
import { PoolUse } from './pool-use';
import { searchFor, WhoHas } from './who-has';

const POOLS_PER_PAGE = 12;

export function AddressesPage(): ReactNode {
  const { parameters } = useRoute();
  const text = textIn(parameters, 'q');
  const search = text === undefined ? undefined : { ...searchFor(text), ...pageIn(parameters) };
  // The cursor in the URL is that of the search, while there is one.
  const pools = search ? { search: text, first: POOLS_PER_PAGE } : pageIn(parameters, POOLS_PER_PAGE);
  return (
    <Page
      title="Addresses"
      link={search ? operationLink(WhoHasDocument, search) : operationLink(PoolsDocument, pools)}
    >
      <div role="search" className="who-has row">
        <TextFilter
          main
          name="q"
          label="Who has this address?"
          hint="Who has this address? Give an IP, a range, a CIDR or a name"
        />
      </div>
      {search && <WhoHas search={search} />}
      <Pools variables={pools} />
    </Page>
  );
}

function Pools({ variables }: { variables: PoolsSubscriptionVariables }): ReactNode {
  const live = useLive(PoolsDocument, variables);
  return (
    <Answer live={live} pick={({ ipPools }) => ipPools}>
      {(pools) => (
        <>
          {pools.totalCount === 0 && !variables.search && !live.pending && (
            <div className="card">
              <Empty title="No address pools">
                Those that you may list appear here as soon as they are created.
              </Empty>
            </div>
          )}
          <div className="pools">
            {pools.nodes.map((pool) => (
              <article key={pool.id} className="card panel" aria-label={pool.name}>
                <div className="panel-head">
                  <h2>
                    <a href={hrefOf(pool)}>{pool.name}</a>
                  </h2>
                  <span className="muted">
                    {pool.namespace ? `in ${pool.namespace}` : 'for every namespace'}
                  </span>
                  <span className="end">
                    <ClaimButton pool={pool} small />
                  </span>
                </div>
                {pool.ranges.length > 0 && <p className="ranges mono">{pool.ranges.join(', ')}</p>}
                <PoolUse pool={pool} />
              </article>
            ))}
          </div>
          {!variables.search && <Pager list={pools} />}
        </>
      )}
    </Answer>
  );
}
