import type { ReactNode } from 'react';
import type { DetailsFragment } from '../generated/operations';
import { choiceOf, setParameters, useRoute } from '../shell/route';
import { Age } from '../ui/age';
import { sentenceCase } from '../ui/format';
import { Empty } from '../ui/states';
import { Status, type Tone } from '../ui/status';
import { Table } from '../ui/table';
import { Events } from './events';

type Condition = DetailsFragment['conditions'][number];

const TABS = { conditions: 'Conditions', events: 'Events', metadata: 'Labels and annotations', yaml: 'YAML' };

/** These report work under way, so False is their resting state and no fault. */
const ACTIVITIES = /^(Deleting|Paused|Updating|RollingOut|Remediating|Scaling(Up|Down))$/;

function toneOf({ type, status }: Condition): Tone {
  if (status === 'UNKNOWN') return 'warn';
  if (ACTIVITIES.test(type)) return status === 'TRUE' ? 'busy' : 'idle';
  return status === 'TRUE' ? 'good' : 'bad';
}

/** What every object has. */
export function Details({ resource }: { resource: DetailsFragment }): ReactNode {
  const tab = choiceOf(TABS, useRoute().parameters.get('tab')) ?? 'conditions';
  return (
    <section className="card panel" aria-label="Details">
      <div className="tabs">
        {Object.entries(TABS).map(([key, title]) => (
          <button key={key} aria-current={key === tab} onClick={() => setParameters({ tab: key })}>
            {title}
          </button>
        ))}
      </div>
      {tab === 'conditions' && <Conditions conditions={resource.conditions} />}
      {tab === 'events' && <Events id={resource.id} />}
      {tab === 'metadata' && <Metadata resource={resource} />}
      {tab === 'yaml' && <pre className="padded">{resource.yaml}</pre>}
    </section>
  );
}

function Conditions({ conditions }: { conditions: readonly Condition[] }): ReactNode {
  return (
    <Table
      label="Conditions"
      rows={conditions}
      keyOf={(_condition, position) => position}
      empty={<Empty title="No conditions">Its controller has reported none.</Empty>}
      columns={[
        { title: 'Type', cell: ({ type }) => type, className: 'name' },
        { title: 'Status', cell: (each) => <Status tone={toneOf(each)} label={sentenceCase(each.status)} /> },
        { title: 'Reason', cell: ({ reason }) => reason },
        { title: 'Message', cell: ({ message }) => message, className: 'prose' },
        {
          title: 'Changed',
          cell: ({ lastTransitionTime: at }) => at && <Age since={at} suffix="ago" />,
          className: 'number muted',
        },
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
