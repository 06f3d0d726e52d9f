import type { ReactNode } from 'react';
import type { Live } from '../api/live';
import type { DetailsFragment } from '../generated/operations';
import { Age } from '../ui/age';
import { Page } from '../ui/page';
import { Answer, Empty } from '../ui/states';
import { Details, type Tabs } from './details';

interface Props<Data, Resource> {
  readonly id: string;
  readonly live: Live<Data>;
  readonly resource: Resource | null | undefined;
  /** What to call it, if not its kind. */
  readonly noun?: string;
  readonly badges?: (resource: Resource) => ReactNode;
  readonly actions?: (resource: Resource) => ReactNode;
  readonly tabs?: Tabs;
  readonly children: (resource: Resource) => ReactNode;
}

/** The frame of any one object's page: its name above, and its details below. */
export function ResourcePage<Data, Resource extends DetailsFragment>(
  props: Props<Data, Resource>,
): ReactNode {
  const { id, live, resource, noun, badges, actions, tabs, children } = props;
  const absent = (
    <div className="card">
      <Empty title="Not found">It has been deleted, never existed, or is not yours to see.</Empty>
    </div>
  );
  return (
    <Page
      title={resource?.name ?? (id.split('/').at(-1) || 'Not found')}
      context={resource ? <Whereabouts resource={resource} noun={noun ?? resource.kind} /> : id}
      badges={resource && badges?.(resource)}
      actions={resource && actions?.(resource)}
      link={live.link}
    >
      <Answer live={live} pick={() => resource} absent={absent}>
        {(found) => (
          <>
            {children(found)}
            <Details resource={found} more={tabs} />
          </>
        )}
      </Answer>
    </Page>
  );
}

function Whereabouts({ resource, noun }: { resource: DetailsFragment; noun: string }): ReactNode {
  const { namespace, source, createdAt } = resource;
  return (
    <>
      {noun} {namespace && `in ${namespace}`} · source {source}
      {createdAt && (
        <>
          {' '}
          · created <Age since={createdAt} suffix="ago" />
        </>
      )}
    </>
  );
}
