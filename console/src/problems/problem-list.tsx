import type { ReactNode } from 'react';
import type { ProblemItemFragment } from '../generated/operations';
import { href } from '../shell/route';
import { count, sentenceCase } from '../ui/format';
import { Panel } from '../ui/page';
import { ResourceLink } from '../ui/resource-link';
import { Status } from '../ui/status';
import './problems.css';

const MAX_RELATED = 4;

export function ProblemList({
  problems,
  withCluster = false,
}: {
  problems: readonly ProblemItemFragment[];
  withCluster?: boolean;
}): ReactNode {
  return (
    <ul className="problems">
      {problems.map(({ id, code, severity, message, remedy, resource, cluster, related }) => (
        <li key={id}>
          <Status tone={severity === 'ERROR' ? 'bad' : 'warn'} label={sentenceCase(severity)} />
          <div>
            <p className="subject">
              <a className="code" href={href('/problems', { code })}>
                {sentenceCase(code)}
              </a>
              <ResourceLink to={resource} full />
              {withCluster && cluster && cluster.id !== resource.id && (
                <ResourceLink to={{ ...cluster, namespace: null }} full />
              )}
            </p>
            <p>{message}</p>
            {related.length > 0 && (
              <p className="subject small">
                {related.slice(0, MAX_RELATED).map((other) => (
                  <ResourceLink key={other.id} to={other} full />
                ))}
                {related.length > MAX_RELATED && (
                  <span className="muted">and {count(related.length - MAX_RELATED)} more</span>
                )}
              </p>
            )}
          </div>
          {remedy && <p className="remedy">{remedy}</p>}
        </li>
      ))}
    </ul>
  );
}

/** For the top of an object's page. Causes come before their symptoms, so only the first is open. */
export function ProblemPanel({
  problems,
  aside,
}: {
  problems: readonly ProblemItemFragment[] | null | undefined;
  aside?: ReactNode;
}): ReactNode {
  if (!problems?.length) return null;
  return (
    <Panel title="Problems" aside={aside}>
      <ProblemList problems={problems.slice(0, 1)} />
      {problems.length > 1 && (
        <details className="more-problems">
          <summary>
            {count(problems.length - 1)} more:{' '}
            {[...new Set(problems.slice(1).map(({ code }) => sentenceCase(code)))].join(', ')}
          </summary>
          <ProblemList problems={problems.slice(1)} />
        </details>
      )}
    </Panel>
  );
}
