import { createGraphiQLFetcher, type Fetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { getOperationAST, parse } from 'graphql';
import { endpoint } from '../api/http';
import { socket } from '../api/socket';
import { headersOf } from '../session/credentials';
import { freshCredentials } from '../session/oidc';
import { mount } from '../shell/mount';
import { savedTheme } from '../shell/theme';
import './graphiql.css';
import { linkedTab } from './link';

const examples = Object.values(
  import.meta.glob<string>('./examples/*.graphql', { query: '?raw', import: 'default', eager: true }),
).map((query) => ({ query }));

const linked = linkedTab(location);
// GraphiQL prefers the tabs that it has stored to those that it is given.
if (linked) {
  sessionStorage.removeItem('graphiql:tabState');
  // It stores only what is typed, and would lose the rest in a reload.
  sessionStorage.setItem('graphiql:query', linked.query);
  sessionStorage.setItem('graphiql:variables', linked.variables ?? '');
}
history.replaceState(null, '', location.pathname);
addEventListener('hashchange', () => location.reload());

const send = createGraphiQLFetcher({
  url: endpoint,
  // The user's own headers, from the editor, come last.
  fetch: async (url, init) =>
    fetch(url, {
      ...init,
      headers: { ...headersOf(await freshCredentials()), ...(init?.headers as Record<string, string>) },
    }),
  wsClient: socket,
  enableIncrementalDelivery: false,
});

/** For a moment after a change of tab, GraphiQL still gives the name and syntax tree of the tab before. */
const fetcher: Fetcher = (request, options) => {
  let documentAST;
  try {
    documentAST = parse(request.query);
  } catch {
    // The gateway says what is wrong with it.
    return send(request, options);
  }
  const operation = getOperationAST(documentAST, request.operationName) ?? getOperationAST(documentAST);
  const named = { ...request, operationName: operation?.name?.value };
  // Over HTTP it would be answered once.
  if (operation?.directives?.some(({ name }) => name.value === 'live'))
    return socket.iterate(named) as ReturnType<Fetcher>;
  return send(named, { ...options, documentAST });
};

mount(
  <GraphiQL
    fetcher={fetcher}
    // Its history holds whatever was typed, tokens and passwords included, so it must not outlive the tab.
    storage={sessionStorage}
    defaultTabs={linked ? [linked, ...examples] : examples}
    defaultEditorToolsVisibility={sessionStorage.getItem('graphiql:variables') ? 'variables' : false}
    showPersistHeadersSettings={false}
    forcedTheme={savedTheme()}
  >
    <GraphiQL.Logo>
      <a href="./">Console</a>
    </GraphiQL.Logo>
  </GraphiQL>,
);
