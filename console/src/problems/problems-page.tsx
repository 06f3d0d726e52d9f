import type { ReactNode } from 'react';
import { once } from '../api/follow';
import { useAnswer, useLive } from '../api/live';
import {
  type ProblemCode,
  ProblemCodesDocument,
  ProblemsDocument,
  type Severity,
} from '../generated/operations';
import { choiceOf, href, useRoute } from '../shell/route';
import { ChoiceFilter, listIn, TextFilter, textIn } from '../ui/filters';
import { sentenceCase } from '../ui/format';
import { Page } from '../ui/page';
import { pageIn, Pager } from '../ui/pager';
import { Answer, Empty } from '../ui/states';
import { ProblemList } from './problem-list';

const SEVERITIES: Record<Severity, string> = { ERROR: 'Errors', WARNING: 'Warnings' };

export function ProblemsPage(): ReactNode {
  const { parameters } = useRoute();
  // The gateway may know codes that this page does not, so it is left to check this one.
  const code = textIn(parameters, 'code') as ProblemCode | undefined;
  const filter = {
    severity: choiceOf(SEVERITIES, parameters.get('severity')),
    codes: code && [code],
    namespaces: listIn(parameters, 'namespace'),
    clusterId: textIn(parameters, 'cluster'),
  };
  const { first, after } = pageIn(parameters);
  const live = useLive(ProblemsDocument, { filter, first, after });
  const known = useAnswer(once, ProblemCodesDocument, {}).data?.problemCodes ?? [];
  const codes = known.toSorted().map((each) => [each, sentenceCase(each)] as const);
  const filtered = Object.values(filter).some(Boolean);

  return (
    <Page title="Problems" link={live.link}>
      <section className="card panel" aria-label="All problems" aria-busy={live.pending}>
        <div role="search" className="filters">
          <TextFilter main name="namespace" label="Namespaces" />
          <ChoiceFilter name="severity" label="Severity" choices={SEVERITIES} />
          <ChoiceFilter name="code" label="Kind of problem" choices={Object.fromEntries(codes)} />
          {filter.clusterId && <span className="tag busy">Cluster {filter.clusterId.split('/').at(-1)}</span>}
          {filtered && (
            <a className="button quiet" href={href('/problems')}>
              Clear
            </a>
          )}
        </div>
        <Answer live={live} pick={({ problems }) => problems}>
          {(problems) => (
            <>
              {problems.totalCount > 0 ? (
                <ProblemList problems={problems.nodes} withCluster />
              ) : (
                <Empty title={filtered ? 'No problem matches these filters' : 'No problems'}>
                  {!filtered && 'Everything that you may see is checked again whenever it changes.'}
                </Empty>
              )}
              <Pager list={problems} forwardOnly />
            </>
          )}
        </Answer>
      </section>
    </Page>
  );
}
