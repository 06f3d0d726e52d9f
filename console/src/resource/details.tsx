import type { ReactNode } from 'react';
import type { DetailsFragment } from '../generated/operations';
import { choiceOf, setParameters, useRoute } from '../shell/route';
import { ageColumn } from '../ui/age';
import { sentenceCase } from '../ui/format';
import { Empty } from '../ui/states';
import { Status, type Tone } from '../ui/status';
import { Table } from '../ui/table';
import { Events } from './events';

type Condition = DetailsFragment['conditions'][number];

/** By the value of the URL's `tab`. */
export type Tabs = Readonly<Record<string, { readonly title: string; readonly content: ReactNode }>>;

/** These report work under way, so False is their resting state and no fault. */
const ACTIVITIES = /^(Deleting|Paused|Updating|RollingOut|Remediating|Scaling(Up|Down))$/;

function toneOf({ type, status }: Condition): Tone {
  if (status === 'UNKNOWN') return 'warn';
  if (ACTIVITIES.test(type)) return status === 'TRUE' ? 'busy' : 'idle';
  return status === 'TRUE' ? 'good' : 'bad';
}

/** What every object has, with any tabs of its own kind. */
export function Details({
  resource,
  more,
}: {
  resource: DetailsFragment;
  more: Tabs | undefined;
}): ReactNode {
  const tabs: Tabs = {
    conditions: { title: 'Conditions', content: <Conditions conditions={resource.conditions} /> },
    ...more,
    events: { title: 'Events', content: <Events id={resource.id} /> },
    metadata: { title: 'Labels and annotations', content: <Metadata resource={resource} /> },
    yaml: { title: 'YAML', content: <pre className="padded">{resource.yaml}</pre> },
  };
  const tab = choiceOf(tabs, useRoute().parameters.get('tab')) ?? 'conditions';
  return (
    <section className="card panel" aria-label="Details">
      <div className="tabs">
        {Object.entries(tabs).map(([key, { title }]) => (
          <button key={key} aria-current={key === tab} onClick={() => setParameters({ tab: key })}>
            {title}
          </button>
        ))}
      </div>
      {tabs[tab]?.content}
    </section>
  );
}

function Conditions({ conditions }: { conditions: readonly Condition[] }): ReactNode {
  return (
    <Table
      label="Conditions"
      stacked
      rows={conditions}
      keyOf={(_condition, position) => position}
      empty={<Empty title="No conditions">Its controller has reported none.</Empty>}
      columns={[
        { title: 'Type', cell: ({ type }) => type, className: 'name' },
        { title: 'Status', cell: (each) => <Status tone={toneOf(each)} label={sentenceCase(each.status)} /> },
        { title: 'Reason', cell: ({ reason }) => reason },
        { title: 'Message', cell: ({ message }) => message, className: 'prose' },
        ageColumn('Changed', 'lastTransitionTime'),
      ]}
    />
  );
}

function Metadata({ resource: { labels, annotations } }: { resource: DetailsFragment }): ReactNode {
  const rows = Object.entries({ Label: labels, Annotation: annotations }).flatMap(([kind, map]) =>
    Object.entries(map).map(([key, value]) => ({ kind, key, value })),
  );
  return (
    <Table
      label="Labels and annotations"
      stacked
      rows={rows}
      keyOf={({ kind, key }) => `${kind} ${key}`}
      empty={<Empty title="No labels or annotations" />}
      columns={[
        { title: 'Kind', cell: ({ kind }) => kind, className: 'muted' },
        { title: 'Key', cell: ({ key }) => key, className: 'mono' },
        { title: 'Value', cell: ({ value }) => value, className: 'mono prose' },
      ]}
    />
  );
}
