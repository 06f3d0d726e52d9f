import { Activity, type ReactNode, useState } from 'react';
import { messageOf } from '../api/http';
import { useSocketState } from '../api/socket';
import { Errors } from '../ui/states';
import { credentials } from './credentials';
import { failure, provider, signInAtProvider } from './oidc';
import { signOut } from './session';
import { signIn } from './sign-in';
import { TokenForm } from './token-form';

/** Shows its children unless the gateway wants a token. When one expires they are hidden, and keep what was typed. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const state = useSocketState();
  const [begun, setBegun] = useState(false);
  if (!begun && (state === 'open' || state === 'down')) setBegun(true);
  return (
    <>
      {begun && <Activity mode={state === 'refused' ? 'hidden' : 'visible'}>{children}</Activity>}
      {state === 'refused' && <Prompt keepPage={begun} />}
    </>
  );
}

function Prompt({ keepPage }: { keepPage: boolean }): ReactNode {
  const [error, setError] = useState(keepPage ? undefined : failure);
  const { username } = credentials();
  return (
    <main className="sign-in">
      <div className="card">
        <h1>
          <img src="icon.svg" alt="" width={28} height={28} /> Sign in to Fleetgraph
        </h1>
        <p className="muted">
          {username
            ? `The sign-in of ${username} has ended. Sign in again to go on where you were.`
            : 'You see and change only what Kubernetes lets you.'}
        </p>
        {provider && (
          <>
            <Errors messages={error ? [`Single sign-on failed: ${messageOf(error)}`] : []} />
            <button
              className="button primary"
              autoFocus
              onClick={() => void signInAtProvider({ keepPage }).catch(setError)}
            >
              Sign in with {provider}
            </button>
            <p className="or muted small">or</p>
          </>
        )}
        <TokenForm label="Kubernetes bearer token" main={!provider} use={(token) => signIn(token)} />
        <p className="muted small">
          It is kept in this tab until you close it. For a service account,{' '}
          <code>kubectl create token NAME</code> makes one.
        </p>
        {username && (
          <button className="button quiet" onClick={signOut}>
            Sign out
          </button>
        )}
      </div>
    </main>
  );
}
