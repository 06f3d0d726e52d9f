import { type ReactNode, use } from 'react';
import { useSocketState } from '../api/socket';
import type { SourceStatusFragment } from '../generated/operations';
import { href } from './route';
import { needsToken, SourcesContext, troubledKinds } from './sources';

function troubleWith(source: SourceStatusFragment): string | undefined {
  const { name, state } = source;
  if (state === 'STALE') return `Contact with the source ${name} is lost. This is its last known state.`;
  if (state === 'UNAVAILABLE') return `The source ${name} cannot be read. Its objects are missing here.`;
  if (needsToken(source)) return `You are not signed in to the source ${name}. Its objects are missing here.`;
  const kinds = troubledKinds(source).map(({ kind }) => kind);
  if (kinds.length === 0 || source.readOnly) return undefined;
  const named = kinds.length > 3 ? `${kinds.length} kinds` : kinds.join(', ');
  return `${named} cannot be read from the source ${name}. Some objects may be missing here.`;
}

/** Says so whenever the page may not be showing the whole, current fleet. */
export function Banners(): ReactNode {
  const troubles = use(SourcesContext).flatMap((source) => troubleWith(source) ?? []);
  const state = useSocketState();
  return (
    <div role="alert" className="banners">
      {state === 'down' ? (
        <p className="bad">The connection to the gateway is down, so nothing here is live. Trying again…</p>
      ) : (
        troubles.map((trouble) => (
          <p key={trouble} className="warn">
            {trouble} <a href={href('/sources')}>Details</a>
          </p>
        ))
      )}
    </div>
  );
}
