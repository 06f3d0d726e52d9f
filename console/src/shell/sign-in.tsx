import type { ReactNode } from 'react';
import { credentials, signIn } from '../api/credentials';
import { useSocketStatus } from '../api/socket';
import { TokenField, tokenIn } from './token-field';

/** Shows its children unless the gateway wants a token. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const status = useSocketStatus();
  if (status.state === 'connecting') return null;
  return status.state === 'refused' ? <TokenPrompt reason={status.reason} /> : children;
}

function TokenPrompt({ reason }: { reason: string }): ReactNode {
  return (
    <main className="sign-in">
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          signIn({ token: tokenIn(event.currentTarget) });
        }}
      >
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} /> Sign in to Fleetgraph
        </h1>
        <p className="muted">You see and change only what Kubernetes lets you.</p>
        {credentials.token && (
          <p role="alert" className="notice bad">
            {reason}
          </p>
        )}
        <TokenField label="Kubernetes bearer token" first />
        <button className="button primary">Sign in</button>
        <p className="muted small">
          It is kept in this tab until you close it. For a service account,{' '}
          <code>kubectl create token NAME</code> makes one.
        </p>
      </form>
    </main>
  );
}
