import { type ReactNode, use, useState } from 'react';
import { WatchableContext } from '../api/live';
import { useSocketState } from '../api/socket';
import { ProblemCountsContext } from '../problems/counts';
import { credentials } from '../session/credentials';
import { signOut } from '../session/session';
import { count, sentenceCase } from '../ui/format';
import { type State, Status } from '../ui/status';
import { href } from './route';
import { SourcesContext } from './sources';
import { savedTheme, saveTheme, type Theme, THEMES } from './theme';

export type Section = 'fleet' | 'addresses' | 'problems' | 'kinds' | 'sources';

export function TopBar({ section }: { section: Section | undefined }): ReactNode {
  const current = (name: Section): 'page' | undefined => (name === section ? 'page' : undefined);
  const username = use(SourcesContext)[0]?.username;
  return (
    <header className="top-bar">
      <a className="brand" href={href('/')}>
        <img src="icon.svg" alt="" width={22} height={22} /> Fleetgraph
      </a>
      <nav aria-label="Main" className="tabs">
        <a href={href('/')} aria-current={current('fleet')}>
          Fleet
        </a>
        <a href={href('/addresses')} aria-current={current('addresses')}>
          Addresses
        </a>
        <a href={href('/problems')} aria-current={current('problems')}>
          Problems <ProblemCount />
        </a>
        <a href={href('/kinds')} aria-current={current('kinds')}>
          Objects
        </a>
        <a href={href('/sources')} aria-current={current('sources')}>
          Sources
        </a>
      </nav>
      <div className="row end">
        <Liveness />
        {username && <span className="muted">{username}</span>}
        <ThemeChoice />
        {credentials().token && (
          <button className="button quiet" onClick={signOut}>
            Sign out
          </button>
        )}
      </div>
    </header>
  );
}

function ProblemCount(): ReactNode {
  const data = use(ProblemCountsContext);
  const errors = data?.errors?.totalCount ?? 0;
  const total = errors + (data?.warnings?.totalCount ?? 0);
  return total > 0 && <span className={`tag ${errors > 0 ? 'bad' : 'warn'}`}>{count(total)}</span>;
}

function Liveness(): ReactNode {
  const sources = use(SourcesContext);
  const watchable = use(WatchableContext);
  let state: State = { tone: 'good', label: 'Live' };
  if (useSocketState() !== 'open') state = { tone: 'bad', label: 'Offline' };
  else if (sources.length === 0) state = { tone: 'idle', label: 'Connecting' };
  else if (sources.some((source) => source.state !== 'SYNCED')) state = { tone: 'warn', label: 'Stale' };
  else if (watchable === false)
    state = {
      tone: 'idle',
      label: 'Polling',
      note: 'You may not watch all that you may list, so pages ask again every few seconds.',
    };
  else if (sources.every(({ readOnly }) => readOnly)) state = { tone: 'idle', label: 'Read-only' };
  return <Status {...state} />;
}

function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(savedTheme);
  return (
    <select
      className="control bare"
      aria-label="Theme"
      value={theme}
      onChange={({ target }) => {
        saveTheme(target.value as Theme);
        setTheme(target.value as Theme);
      }}
    >
      {THEMES.map((name) => (
        <option key={name} value={name}>
          {sentenceCase(name)} theme
        </option>
      ))}
    </select>
  );
}
