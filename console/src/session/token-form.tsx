import { type ReactNode, useState } from 'react';
import { messageOf } from '../api/http';
import { Errors } from '../ui/states';

interface Props {
  readonly label: string;
  /** It is the only way in that the page offers. */
  readonly main?: boolean;
  readonly use: (token: string) => Promise<void>;
}

export function TokenForm({ label, main = false, use }: Props): ReactNode {
  const [token, setToken] = useState('');
  const [errors, setErrors] = useState<string[]>([]);
  return (
    <form
      className="token-form"
      onSubmit={(event) => {
        event.preventDefault();
        setErrors([]);
        use(token.trim()).catch((error: unknown) => setErrors([messageOf(error)]));
      }}
    >
      <Errors messages={errors} />
      <label className="field">
        <span>{label}</span>
        <input
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          title="A token is printable ASCII with no spaces."
          autoComplete="off"
          autoFocus={main}
          value={token}
          onChange={({ target }) => setToken(target.value)}
        />
      </label>
      <button className={main ? 'button primary' : 'button'}>Sign in</button>
    </form>
  );
}
