import { type ReactNode, use } from 'react';
import { ApplyButton } from '../actions/apply';
import { CreateClusterButton } from '../actions/create/create-cluster';
import { useLive } from '../api/live';
import {
  type ClusterFilter,
  FleetDocument,
  SummaryDocument,
  VersionsDocument,
} from '../generated/operations';
import { href, hrefWith, useRoute } from '../shell/route';
import { SourcesContext } from '../shell/sources';
import { ChoiceFilter, TextFilter } from '../ui/filters';
import { plural } from '../ui/format';
import { Page } from '../ui/page';
import { pageIn, Pager } from '../ui/pager';
import { Answer, Empty } from '../ui/states';
import { filterIn, HEALTH, nameOfType, orderIn, PHASES, READINESS } from './cluster-query';
import { ClusterTable } from './cluster-table';
import { Tiles } from './tiles';

function asChoices(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}

export function FleetPage(): ReactNode {
  const { parameters } = useRoute();
  const sources = use(SourcesContext).map(({ name }) => name);
  const { summary, clusterTypes } = useLive(SummaryDocument, {}).data ?? {};
  const filter = filterIn(parameters, clusterTypes);
  const order = orderIn(parameters);
  const fleet = useLive(FleetDocument, { filter, orderBy: [order], ...pageIn(parameters) });
  const types = Object.fromEntries(clusterTypes?.map((type) => [type, nameOfType(type)]) ?? []);
  const providers = summary?.byProvider.flatMap(({ key }) => key ?? []) ?? [];
  const filtered = Object.values<unknown>(filter).some((value) => value !== undefined);

  const empty = filtered ? (
    <Empty title="No cluster matches these filters" />
  ) : (
    <Empty title="No clusters">Those that you may list appear here as soon as they are created.</Empty>
  );
  return (
    <Page
      title="Fleet"
      link={fleet.link}
      actions={
        <>
          <ApplyButton />
          <CreateClusterButton source={filter.source ?? undefined} namespace={filter.namespaces?.[0]} />
        </>
      }
    >
      <Tiles summary={summary} />
      <section className="card panel" aria-label="Clusters" aria-busy={fleet.pending}>
        <div role="search" className="filters">
          <TextFilter main name="q" label="Search clusters" />
          <ChoiceFilter name="health" label="Health" choices={HEALTH} />
          {filter.ready != null && <ChoiceFilter name="ready" label="Readiness" choices={READINESS} />}
          <ChoiceFilter name="phase" label="Phase" choices={PHASES} />
          <ChoiceFilter name="type" label="Type" choices={types} />
          <ChoiceFilter name="provider" label="Provider" choices={asChoices(providers)} />
          {sources.length > 1 && <ChoiceFilter name="source" label="Source" choices={asChoices(sources)} />}
          <TextFilter name="namespace" label="Namespaces" />
          <TextFilter name="version" label="Version" hint="Version: <1.33" />
          {filter.desiredVersion && <TextFilter name="desired" label="Desired version" />}
          <TextFilter name="labels" label="Labels" hint="Labels: env=test" />
          {filtered && (
            <a className="button quiet" href={href('/', { order: parameters.get('order') })}>
              Clear
            </a>
          )}
        </div>
        {filter.version && <Unreported filter={filter} />}
        <Answer live={fleet} pick={({ clusters }) => clusters}>
          {(clusters) => (
            <>
              <ClusterTable
                rows={clusters.nodes}
                order={order}
                withSource={sources.length > 1}
                empty={empty}
              />
              <Pager list={clusters} />
            </>
          )}
        </Answer>
      </section>
    </Page>
  );
}

/** The version filter goes by what clusters report, so this tells of those that only want such a version. */
function Unreported({ filter: { version, ...others } }: { filter: ClusterFilter }): ReactNode {
  const route = useRoute();
  const { data } = useLive(VersionsDocument, { filter: { ...others, desiredVersion: version } });
  const total = data?.summary?.byVersion.find(({ key }) => key === null)?.count;
  if (!total) return null;
  return (
    <p className="notice idle">
      Left out: {plural(total, 'cluster')} with such a desired version, and no reported one.{' '}
      <a href={hrefWith(route, { version: null, desired: version, page: null })}>Filter by desired version</a>
    </p>
  );
}
