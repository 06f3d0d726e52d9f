import { type ReactNode, use } from 'react';
import { ApplyButton } from '../actions/apply';
import { useLive } from '../api/live';
import { ResourcesDocument } from '../generated/operations';
import { href, useRoute } from '../shell/route';
import { SourcesContext } from '../shell/sources';
import { listIn, TextFilter, textIn } from '../ui/filters';
import { Page } from '../ui/page';
import { pageIn, Pager } from '../ui/pager';
import { Answer } from '../ui/states';
import { ResourceTable } from './resource-table';

/** Every kind that the graph holds, the declared ones included, or the objects of one. */
export function KindsPage({ apiGroup, kind }: { apiGroup?: string; kind?: string }): ReactNode {
  return apiGroup !== undefined && kind ? <OneKind apiGroup={apiGroup} kind={kind} /> : <AllKinds />;
}

function AllKinds(): ReactNode {
  const served = use(SourcesContext).flatMap(({ kinds }) =>
    kinds.filter(({ state }) => state !== 'NOT_INSTALLED'),
  );
  const groups = [...Map.groupBy(served, ({ apiGroup }) => apiGroup)].sort(([a], [b]) => a.localeCompare(b));
  return (
    <Page title="Objects" actions={<ApplyButton />}>
      <dl className="card kinds">
        {groups.map(([apiGroup, kinds]) => (
          <div key={apiGroup}>
            <dt>{apiGroup}</dt>
            <dd className="row">
              {[...new Set(kinds.map(({ kind }) => kind))].sort().map((kind) => (
                <a key={kind} href={href(`/kinds/${apiGroup}/${kind}`)}>
                  {kind}
                </a>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}

function OneKind({ apiGroup, kind }: { apiGroup: string; kind: string }): ReactNode {
  const { parameters } = useRoute();
  const filter = {
    search: textIn(parameters, 'q'),
    namespaces: listIn(parameters, 'namespace'),
    labelSelector: textIn(parameters, 'labels'),
  };
  const live = useLive(ResourcesDocument, { apiGroup, kind, filter, ...pageIn(parameters) });
  return (
    <Page title={kind} context={apiGroup} link={live.link} actions={<ApplyButton />}>
      <section className="card panel" aria-label="Objects" aria-busy={live.pending}>
        <div role="search" className="filters">
          <TextFilter main name="q" label="Search by name" />
          <TextFilter name="namespace" label="Namespaces" />
          <TextFilter name="labels" label="Labels" hint="Labels: env=test" />
        </div>
        <Answer live={live} pick={({ resources }) => resources}>
          {(list) => (
            <>
              <ResourceTable label={kind} rows={list.nodes} ofOneKind />
              <Pager list={list} />
            </>
          )}
        </Answer>
      </section>
    </Page>
  );
}
