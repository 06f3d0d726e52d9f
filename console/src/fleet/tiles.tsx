import { type ReactNode, use } from 'react';
import type { SummaryQuery } from '../generated/operations';
import { ProblemCountsContext } from '../problems/counts';
import { href } from '../shell/route';
import { count, plural } from '../ui/format';
import { HEALTHS, Meter } from '../ui/status';
import './tiles.css';

type Summary = SummaryQuery['summary'];

const MAX_VERSIONS = 4;
const UNHEALTHY = ['DOWN', 'DEGRADED', 'PROGRESSING', 'UNKNOWN'] as const;

export function Tiles({ summary }: { summary: Summary | undefined }): ReactNode {
  return (
    <div className="tiles">
      <Health summary={summary} />
      <Machines summary={summary} />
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

function Health({ summary }: { summary: Summary | undefined }): ReactNode {
  if (!summary) return <Tile title="Clusters healthy">{null}</Tile>;
  const totalOf = (health: string): number => summary.byHealth.find(({ key }) => key === health)?.count ?? 0;
  return (
    <Tile title="Clusters healthy">
      <p className="figure">
        {count(totalOf('HEALTHY'))} <small>of {count(summary.clusters)}</small>
      </p>
      <p className="row">
        {UNHEALTHY.filter((health) => totalOf(health) > 0).map((health) => (
          <a key={health} className={`status ${HEALTHS[health].tone}`} href={href('/', { health })}>
            {count(totalOf(health))} {health.toLowerCase()}
          </a>
        ))}
      </p>
    </Tile>
  );
}

function Machines({ summary }: { summary: Summary | undefined }): ReactNode {
  if (!summary) return <Tile title="Machines ready">{null}</Tile>;
  return (
    <Tile title="Machines ready">
      <p className="figure">
        {count(summary.readyMachines)} <small>of {count(summary.machines)}</small>
      </p>
      <Meter value={summary.readyMachines} of={summary.machines} tone="good" />
    </Tile>
  );
}

function Problems(): ReactNode {
  const { errors, warnings } = use(ProblemCountsContext) ?? {};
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
  const unreported = tallies.find(({ key }) => key === null)?.count ?? 0;
  const most = Math.max(...rows.map(({ total }) => total));
  return (
    <>
      {unreported > 0 && <p className="aside muted small">{count(unreported)} not reported</p>}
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
    </>
  );
}
