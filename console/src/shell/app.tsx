import { type ReactNode, useEffect, useRef } from 'react';
import { DialogHost } from '../form/dialog-host';
import { AddressesPage } from '../addresses/addresses-page';
import { PoolPage } from '../addresses/pool-page';
import { watch } from '../api/follow';
import { useAnswer, WatchableContext } from '../api/live';
import { ClusterPage } from '../cluster/cluster-page';
import { FleetPage } from '../fleet/fleet-page';
import { SourcesDocument, WatchableDocument } from '../generated/operations';
import { ProblemCounts } from '../problems/counts';
import { ProblemsPage } from '../problems/problems-page';
import { KindsPage } from '../resource/kinds-page';
import { ObjectPage } from '../resource/object-page';
import { Page } from '../ui/page';
import { Empty } from '../ui/states';
import { Banners } from './banners';
import { Boundary } from './boundary';
import { useScrollPosition } from './history';
import { href, useRoute } from './route';
import { SourcesContext } from './sources';
import { SourcesPage } from './sources-page';
import { type Section, TopBar } from './top-bar';

function pageAt(path: string, sourcesLink: string): [ReactNode, Section?] {
  const [, name, ...parts] = path.split('/');
  const id = parts.join('/');
  if (path === '/') return [<FleetPage />, 'fleet'];
  if (path === '/addresses') return [<AddressesPage />, 'addresses'];
  if (path === '/problems') return [<ProblemsPage />, 'problems'];
  if (path === '/sources') return [<SourcesPage link={sourcesLink} />, 'sources'];
  if (name === 'kinds') return [<KindsPage apiGroup={parts[0]} kind={parts[1]} />, 'kinds'];
  if (name === 'clusters') return [<ClusterPage id={id} />, 'fleet'];
  if (name === 'pools') return [<PoolPage id={id} />, 'addresses'];
  if (name === 'objects') return [<ObjectPage id={id} />];
  return [
    <Page title="Not found">
      <Empty title="There is no such page">
        <a href={href('/')}>Go to the fleet</a>
      </Empty>
    </Page>,
  ];
}

export function App(): ReactNode {
  const { path, parameters } = useRoute();
  const sources = useAnswer(watch, SourcesDocument, {});
  // Apart from the sources, because for a user of few namespaces it takes many access reviews.
  const watchable = useAnswer(watch, WatchableDocument, {}).data?.sources.every((source) => source.watchable);
  const [page, section] = pageAt(path, sources.link);

  // As after loading a page: Tab goes on from the top of what is new.
  const main = useRef<HTMLElement>(null);
  useEffect(() => main.current?.focus({ preventScroll: true }), [path]);
  useScrollPosition(path, parameters.toString());

  return (
    <SourcesContext value={sources.data?.sources ?? []}>
      <WatchableContext value={watchable}>
        <ProblemCounts>
          <DialogHost path={path}>
            <div className="masthead">
              <TopBar section={section} />
              <Banners />
            </div>
            <main key={path} ref={main} tabIndex={-1} className="page">
              <Boundary>{page}</Boundary>
            </main>
          </DialogHost>
        </ProblemCounts>
      </WatchableContext>
    </SourcesContext>
  );
}
