import { messagesOf, post } from '../api/http';
import { UsernamesDocument, type UsernamesQuery } from '../generated/operations';
import { credentials, keepCredentials, type OidcGrant, type Tokens } from './credentials';
import { beginSession, returnToFleet } from './session';

/** @throws if the gateway refuses them. */
async function usernamesOf(tokens: Tokens): Promise<UsernamesQuery['sources']> {
  const result = await post(UsernamesDocument, {}, tokens);
  if (!result.data) throw new Error(messagesOf(result).join(' '));
  return result.data.sources;
}

/** The page stays as it is, with whatever was typed, unless it was another user's. */
export async function signIn(token: string, oidc?: OidcGrant): Promise<void> {
  const username = (await usernamesOf({ token })).find((source) => source.username)?.username ?? undefined;
  const last = credentials();
  if (last.username === undefined || last.username === username) {
    keepCredentials({ ...last, token, username, oidc });
    return;
  }
  beginSession();
  keepCredentials({ token, username, oidc });
  returnToFleet();
}

export async function signInToSource(name: string, token: string): Promise<void> {
  const sourceTokens = { ...credentials().sourceTokens, [name]: token };
  const sources = await usernamesOf({ ...credentials(), sourceTokens });
  if (!sources.find((source) => source.name === name)?.username)
    throw new Error(`The source ${name} does not accept this token.`);
  keepCredentials({ ...credentials(), sourceTokens });
}
