import { type ReactNode, use } from 'react';
import type { SourceStatusFragment, SyncState } from '../generated/operations';
import { signInToSource } from '../session/sign-in';
import { TokenForm } from '../session/token-form';
import { Page, Panel } from '../ui/page';
import { type State, Status } from '../ui/status';
import { Table } from '../ui/table';
import { needsToken, SourcesContext } from './sources';

const STATES: Record<SyncState, State> = {
  SYNCED: { tone: 'good', label: 'Synced' },
  STALE: { tone: 'warn', label: 'Stale' },
  UNAVAILABLE: { tone: 'bad', label: 'Unavailable' },
  NOT_INSTALLED: { tone: 'idle', label: 'Not installed' },
};

export function SourcesPage({ link }: { link: string }): ReactNode {
  return (
    <Page title="Sources" link={link}>
      {use(SourcesContext).map((source) => (
        <Source key={source.name} source={source} />
      ))}
    </Page>
  );
}

function Source({ source }: { source: SourceStatusFragment }): ReactNode {
  const { name, state, readOnly, username, kinds } = source;
  const aside = (
    <>
      {readOnly && <span className="tag">Read-only</span>}
      {username && <span className="muted">as {username}</span>}
      <Status {...STATES[state]} />
    </>
  );
  return (
    <Panel title={name} aside={aside}>
      {needsToken(source) ? (
        <div className="padded">
          <TokenForm label={`Bearer token for ${name}`} use={(token) => signInToSource(name, token)} />
        </div>
      ) : (
        <Table
          label={`Kinds of ${name}`}
          stacked
          rows={kinds}
          keyOf={({ apiGroup, kind }) => `${apiGroup}/${kind}`}
          columns={[
            { title: 'Kind', cell: ({ kind }) => kind },
            { title: 'State', cell: (kind) => <Status {...STATES[kind.state]} /> },
            { title: 'Group', cell: ({ apiGroup }) => apiGroup, className: 'muted' },
            { title: 'Message', cell: ({ message }) => message, className: 'prose' },
          ]}
        />
      )}
    </Panel>
  );
}
