import type { ReactNode } from 'react';
import type { BlockFragment, PoolUseFragment } from '../generated/operations';
import { href } from '../shell/route';
import { count, plural } from '../ui/format';
import { Meter, Status } from '../ui/status';
import './addresses.css';
import { fillOf } from './fill';

/** A pool's use, as a bar and a map. */
export function PoolUse({
  pool,
}: {
  pool: PoolUseFragment & { blocks: readonly BlockFragment[] | null };
}): ReactNode {
  const { total, used, waiting, blocks } = pool;
  const fill = fillOf(pool);
  return (
    <div className="pool-use">
      <p className="row">
        <Status {...fill} />
        {waiting && waiting.totalCount > 0 && (
          <span className="tag warn">{plural(waiting.totalCount, 'claim')} waiting</span>
        )}
        {total !== null && (
          <span className="end muted">
            {used === null ? `${count(total)} in all` : `${count(used)} of ${count(total)} used`}
          </span>
        )}
      </p>
      {total !== null && used !== null && (
        <Meter value={Number(used)} of={Number(total)} tone={fill.tone === 'good' ? 'busy' : fill.tone} />
      )}
      {blocks && <PoolMap blocks={blocks} />}
    </div>
  );
}

/** A pointer's shortcut to the search, which a keyboard reaches directly. */
function PoolMap({ blocks }: { blocks: readonly BlockFragment[] }): ReactNode {
  const [start, end] = [blocks[0], blocks.at(-1)];
  if (!start || !end) return null;
  const taken = blocks.filter(({ used }) => used > 0).length;
  return (
    <>
      <div
        className="pool-map"
        role="img"
        aria-label={`Map: ${taken} of ${blocks.length} blocks hold addresses in use`}
      >
        {blocks.map(({ first, last, size, used }) => {
          const range = first === last ? first : `${first}-${last}`;
          if (used === 0) return <i key={first} title={`${range}: free`} />;
          return (
            <i
              key={first}
              className={String(used) === size ? 'full' : 'part'}
              title={`${range}: ${count(used)} of ${count(size)} used`}
              onClick={() => location.assign(href('/addresses', { q: range }))}
            />
          );
        })}
      </div>
      <p className="muted small">
        From {start.first}, {start.size === '1' ? 'one address' : `${count(start.size)} addresses`} to a
        square
      </p>
    </>
  );
}
