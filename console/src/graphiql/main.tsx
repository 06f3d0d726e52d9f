import { createGraphiQLFetcher, type Fetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { getOperationAST, parse } from 'graphql';
import { authorizationHeaders } from '../api/credentials';
import { endpoint, socket } from '../api/socket';
import { mount } from '../shell/mount';
import { savedTheme } from '../shell/theme';
import './graphiql.css';
import { linkedTab } from './link';

const examples = Object.values(
  import.meta.glob<string>('./examples/*.graphql', { query: '?raw', import: 'default', eager: true }),
).map((query) => ({ query }));

const linked = linkedTab(location);
// GraphiQL prefers the tabs that it has stored to those that it is given.
if (linked)
  for (const key of ['tabState', 'query', 'variables']) sessionStorage.removeItem(`graphiql:${key}`);
history.replaceState(null, '', location.pathname);
addEventListener('hashchange', () => location.reload());

const send = createGraphiQLFetcher({
  url: endpoint,
  headers: authorizationHeaders(),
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
  return send({ ...request, operationName: operation?.name?.value }, { ...options, documentAST });
};

mount(
  <GraphiQL
    fetcher={fetcher}
    // Its history holds whatever was typed, tokens and passwords included, so it must not outlive the tab.
    storage={sessionStorage}
    defaultTabs={linked ? [linked, ...examples] : examples}
    variables={linked?.variables}
    defaultEditorToolsVisibility={linked?.variables ? 'variables' : false}
    showPersistHeadersSettings={false}
    forcedTheme={savedTheme()}
  >
    <GraphiQL.Logo>
      <a href="./">Console</a>
    </GraphiQL.Logo>
  </GraphiQL>,
);
