import type { ReactNode } from 'react';
import type { ProblemItemFragment } from '../generated/operations';
import { href } from '../shell/route';
import { count, plural, sentenceCase } from '../ui/format';
import { Panel } from '../ui/page';
import { ResourceLink } from '../ui/resource-link';
import { Status } from '../ui/status';
import './problems.css';
import { Remedy } from './remedy';

const MAX_RELATED = 4;

/** A problem, with those in the same list that it causes. */
interface Group {
  readonly problem: ProblemItemFragment;
  readonly symptoms: readonly ProblemItemFragment[];
}

/** A symptom whose cause is not in the list stands by itself. */
function groupsOf(problems: readonly ProblemItemFragment[]): Group[] {
  const listed = new Set(problems.map(({ id }) => id));
  const byCause = Map.groupBy(problems, ({ cause }) =>
    cause && listed.has(cause.id) ? cause.id : undefined,
  );
  return (byCause.get(undefined) ?? []).map((problem) => ({
    problem,
    symptoms: byCause.get(problem.id) ?? [],
  }));
}

export function ProblemList({
  problems,
  withCluster = false,
}: {
  problems: readonly ProblemItemFragment[];
  withCluster?: boolean;
}): ReactNode {
  return <Groups groups={groupsOf(problems)} withCluster={withCluster} />;
}

function Symptoms({ symptoms }: Pick<Group, 'symptoms'>): ReactNode {
  if (symptoms.length === 0) return null;
  return (
    <details className="symptoms">
      <summary>{plural(symptoms.length, 'symptom')}</summary>
      {symptoms.map(({ id, code, message, resource }) => (
        <p key={id}>
          <b>{sentenceCase(code)}</b> <ResourceLink to={resource} full />
          <br />
          {message}
        </p>
      ))}
    </details>
  );
}

function Groups({ groups, withCluster }: { groups: readonly Group[]; withCluster?: boolean }): ReactNode {
  return (
    <ul className="problems">
      {groups.map(
        ({
          problem,
          problem: { id, code, severity, message, resource, cluster, related, cause },
          symptoms,
        }) => (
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
              {cause && (
                <p className="subject small">
                  <span className="muted">Cause: {sentenceCase(cause.code)}</span>
                  <ResourceLink to={cause.resource} full />
                </p>
              )}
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
              <Symptoms symptoms={symptoms} />
            </div>
            <Remedy problem={problem} />
          </li>
        ),
      )}
    </ul>
  );
}

/** For the top of an object's page. Only the first cause is open. */
export function ProblemPanel({
  problems,
  aside,
}: {
  problems: readonly ProblemItemFragment[] | null | undefined;
  aside?: ReactNode;
}): ReactNode {
  if (!problems?.length) return null;
  const groups = groupsOf(problems);
  const rest = groups.slice(1);
  return (
    <Panel title="Problems" aside={aside}>
      <Groups groups={groups.slice(0, 1)} />
      {rest.length > 0 && (
        <details className="more-problems">
          <summary>
            {count(rest.length)} more:{' '}
            {[...new Set(rest.map(({ problem }) => sentenceCase(problem.code)))].join(', ')}
          </summary>
          <Groups groups={rest} />
        </details>
      )}
    </Panel>
  );
}
