import type { ReactNode } from 'react';
import { poll } from '../api/follow';
import { useAnswer } from '../api/live';
import { EventsDocument } from '../generated/operations';
import { ageColumn } from '../ui/age';
import { Answer, Empty } from '../ui/states';
import { Status } from '../ui/status';
import { Table } from '../ui/table';

/** The gateway does not watch Events, so these are polled. */
export function Events({ id }: { id: string }): ReactNode {
  const live = useAnswer(poll, EventsDocument, { id });
  return (
    <Answer live={live} pick={({ node }) => (node && 'events' in node ? node.events : null)}>
      {(events) => (
        <Table
          label="Events"
          stacked
          rows={events.toReversed()}
          keyOf={(_event, position) => position}
          empty={<Empty title="No recent events">By default, Kubernetes keeps an event for an hour.</Empty>}
          columns={[
            {
              title: 'Type',
              cell: ({ type }) => type && <Status tone={type === 'Warning' ? 'warn' : 'idle'} label={type} />,
            },
            { title: 'Reason', cell: ({ reason }) => reason },
            { title: 'Message', cell: ({ message }) => message, className: 'prose' },
            { title: 'Count', cell: ({ count }) => count && `${count}×`, className: 'number' },
            ageColumn('Last seen', 'lastSeenAt'),
          ]}
        />
      )}
    </Answer>
  );
}
