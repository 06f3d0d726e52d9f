import type { ReactNode } from 'react';
import { ClaimButton } from '../actions/addresses/claim';
import { CreatePoolButton } from '../actions/addresses/pool';
import { operationLink, useLive } from '../api/live';
import {
  PoolsDocument,
  type PoolsQueryVariables,
  SearchAddressesDocument,
  WhoHasDocument,
} from '../generated/operations';
import { hrefOf, useRoute } from '../shell/route';
import { TextFilter, textIn } from '../ui/filters';
import { Page } from '../ui/page';
import { PAGE_SIZE, pageIn, Pager } from '../ui/pager';
import { Answer, Empty } from '../ui/states';
import { PoolUse } from './pool-use';
import { isAddress, NameSearch, WhoHas } from './who-has';

const POOLS_PER_PAGE = 12;

export function AddressesPage(): ReactNode {
  const { parameters } = useRoute();
  const text = textIn(parameters, 'q');
  const page = pageIn(parameters);
  const byValue = text !== undefined &&
    isAddress(text) && { within: text, first: PAGE_SIZE, after: page.after };
  const byText = text !== undefined && !byValue && { text, ...page };
  // The cursor in the URL is that of the search, while there is one.
  const pools = text ? { search: text, first: POOLS_PER_PAGE } : pageIn(parameters, { size: POOLS_PER_PAGE });
  const link = byValue
    ? operationLink(WhoHasDocument, byValue)
    : byText
      ? operationLink(SearchAddressesDocument, byText)
      : operationLink(PoolsDocument, pools);
  return (
    <Page title="Addresses" link={link} actions={<CreatePoolButton />}>
      <div role="search" className="who-has row">
        <TextFilter
          main
          name="q"
          label="Who has this address?"
          hint="Who has this IP, range, CIDR or name?"
        />
      </div>
      {byValue && <WhoHas search={byValue} />}
      {byText && <NameSearch search={byText} />}
      <Pools variables={pools} />
    </Page>
  );
}

function Pools({ variables }: { variables: PoolsQueryVariables }): ReactNode {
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
