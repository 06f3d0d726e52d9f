import type { ReactNode } from 'react';
import { useLive } from '../api/live';
import { ProblemCountsDocument, type SummarySubscription } from '../generated/operations';
import { href } from '../shell/route';
import { count, plural } from '../ui/format';
import { Meter } from '../ui/status';
import './tiles.css';

type Summary = SummarySubscription['live']['summary'];

const MAX_VERSIONS = 4;

export function Tiles({ summary }: { summary: Summary | undefined }): ReactNode {
  const unready = summary ? summary.clusters - summary.readyClusters : 0;
  return (
    <div className="tiles">
      <Readiness title="Clusters ready" ready={summary?.readyClusters} of={summary?.clusters}>
        {unready > 0 && <a href={href('/', { ready: 'false' })}>{count(unready)} not ready</a>}
      </Readiness>
      <Readiness title="Machines ready" ready={summary?.readyMachines} of={summary?.machines} />
      <Problems />
      <Tile title="Versions">{summary && <Versions tallies={summary.byVersion} />}</Tile>
    </div>
  );
}

function Tile({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card tile" aria-label={title}>
      <h2>{title}</h2>
      {children ?? <p className="figure muted">–</p>}
    </section>
  );
}

function Readiness({
  title,
  ready,
  of,
  children,
}: {
  title: string;
  ready?: number;
  of?: number;
  children?: ReactNode;
}): ReactNode {
  if (ready === undefined || of === undefined) return <Tile title={title}>{null}</Tile>;
  return (
    <Tile title={title}>
      <p className="figure">
        {count(ready)} <small>of {count(of)}</small> {children}
      </p>
      <Meter value={ready} of={of} tone="good" />
    </Tile>
  );
}

function Problems(): ReactNode {
  const { errors, warnings } = useLive(ProblemCountsDocument, {}).data ?? {};
  if (!errors || !warnings) return <Tile title="Problems">{null}</Tile>;
  const tally = (total: number, noun: string, tone: string): ReactNode => (
    <a
      className={`status ${total > 0 ? tone : 'idle'}`}
      href={href('/problems', { severity: noun.toUpperCase() })}
    >
      {plural(total, noun)}
    </a>
  );
  return (
    <Tile title="Problems">
      <p className="figure">{count(errors.totalCount + warnings.totalCount)}</p>
      <p className="row">
        {tally(errors.totalCount, 'error', 'bad')}
        {tally(warnings.totalCount, 'warning', 'warn')}
      </p>
    </Tile>
  );
}

/** By minor version, newest first. The oldest are taken together when there are many. */
function Versions({ tallies }: { tallies: NonNullable<Summary>['byVersion'] }): ReactNode {
  const minors = new Map<number, number>();
  for (const tally of tallies) {
    const minor = /^v?1\.(\d+)/.exec(tally.key ?? '')?.[1];
    if (minor) minors.set(Number(minor), (minors.get(Number(minor)) ?? 0) + tally.count);
  }
  const sorted = [...minors].sort(([a], [b]) => b - a);
  const rows = sorted.slice(0, MAX_VERSIONS).map(([minor, total], position) => {
    const rest = position === MAX_VERSIONS - 1 ? sorted.slice(MAX_VERSIONS) : [];
    return {
      range: `${rest.length > 0 ? '<=' : ''}1.${minor}`,
      total: rest.reduce((sum, [, more]) => sum + more, total),
    };
  });
  if (rows.length === 0) return <p className="figure muted">–</p>;
  const most = Math.max(...rows.map(({ total }) => total));
  return (
    <div className="versions">
      {rows.map(({ range, total }) => (
        <a
          key={range}
          href={href('/', { version: range })}
          aria-label={`${range}: ${plural(total, 'cluster')}`}
        >
          <span className="muted">{count(total)}</span>
          <span className="bar" style={{ height: `${Math.max(2, (24 * total) / most)}px` }} />
          {range}
        </a>
      ))}
    </div>
  );
}
