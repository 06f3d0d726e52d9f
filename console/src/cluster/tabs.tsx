import type { ReactNode } from 'react';
import { poll } from '../api/follow';
import { useAnswer, useLive } from '../api/live';
import {
  type ClusterViewFragment,
  MachinesDocument,
  PartsDocument,
  TimelineDocument,
  type TimelineEntryType,
} from '../generated/operations';
import type { Tabs } from '../resource/details';
import { ResourceTable } from '../resource/resource-table';
import { useRoute } from '../shell/route';
import { Age, ageColumn } from '../ui/age';
import { sentenceCase } from '../ui/format';
import { pageIn, Pager } from '../ui/pager';
import { linkTo, ResourceLink } from '../ui/resource-link';
import { Answer, Empty } from '../ui/states';
import { stateOf, Status } from '../ui/status';
import { Table } from '../ui/table';
import { hardwareOf, versionOf } from './figures';

const TIMELINE_LENGTH = 200;

const TONES: Partial<Record<TimelineEntryType, string>> = {
  CREATED: 'good',
  EDITED: 'busy',
  DELETING: 'bad',
};

export function tabsOf({ id, machines }: ClusterViewFragment): Tabs {
  return {
    ...(machines?.totalCount ? { machines: { title: 'Machines', content: <Machines id={id} /> } } : {}),
    timeline: { title: 'Timeline', content: <Timeline id={id} /> },
    parts: { title: 'Parts', content: <Parts id={id} /> },
  };
}

function Machines({ id }: { id: string }): ReactNode {
  const live = useLive(MachinesDocument, { id, ...pageIn(useRoute().parameters, { name: 'machines' }) });
  return (
    <Answer live={live} pick={({ cluster }) => cluster?.machines}>
      {(list) => (
        <>
          <Table
            label="Machines"
            stacked
            rows={list.nodes}
            keyOf={(machine) => machine.id}
            empty={<Empty title="No machines that you may see" />}
            columns={[
              { title: 'Name', cell: linkTo, className: 'name' },
              { title: 'State', cell: (machine) => <Status {...stateOf(machine)} /> },
              { title: 'Version', cell: versionOf },
              { title: 'Hardware', cell: hardwareOf },
              { title: 'Image', cell: ({ image }) => image },
              { title: 'Failure domain', cell: ({ failureDomain }) => failureDomain },
              ageColumn('Created', 'createdAt'),
            ]}
          />
          <Pager list={list} name="machines" />
        </>
      )}
    </Answer>
  );
}

/** It holds Events, which the gateway does not watch, so it is polled. */
function Timeline({ id }: { id: string }): ReactNode {
  const live = useAnswer(poll, TimelineDocument, { id, last: TIMELINE_LENGTH });
  return (
    <Answer live={live} pick={({ cluster }) => cluster?.timeline}>
      {(entries) => (
        <>
          <Table
            label="Timeline"
            stacked
            rows={entries.toReversed()}
            keyOf={(_entry, position) => position}
            empty={<Empty title="Nothing is on record" />}
            columns={[
              { title: 'When', cell: ({ at }) => <Age since={at} suffix="ago" />, className: 'muted' },
              {
                title: 'What',
                cell: ({ type }) => (
                  <span className={`tag ${TONES[type] ?? 'idle'}`}>{sentenceCase(type)}</span>
                ),
              },
              {
                title: 'Object',
                cell: ({ resource }) =>
                  resource && <ResourceLink to={{ ...resource, namespace: null }} full />,
              },
              {
                title: 'Message', // That of a creation only repeats the row.
                cell: ({ type, message }) => (type === 'CREATED' ? null : message),
                className: 'prose',
              },
              { title: 'By', cell: ({ actor }) => actor, className: 'muted' },
            ]}
          />
          {entries.length === TIMELINE_LENGTH && (
            <p className="pager muted">These are the latest {TIMELINE_LENGTH}.</p>
          )}
        </>
      )}
    </Answer>
  );
}

function Parts({ id }: { id: string }): ReactNode {
  const { first, after } = pageIn(useRoute().parameters, { name: 'parts' });
  const live = useLive(PartsDocument, { id, first, after });
  return (
    <Answer live={live} pick={({ cluster }) => cluster?.parts}>
      {(list) => (
        <>
          <ResourceTable label="Parts" rows={list.nodes} />
          <Pager list={list} name="parts" forwardOnly />
        </>
      )}
    </Answer>
  );
}
