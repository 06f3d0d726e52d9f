// A gateway that openapi-to-graphql generates from the API server's OpenAPI documents, set up to be as
// fast as it can: bare node:http, documents parsed once, connections kept alive, nothing compressed.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Agent } from 'node:https';
import { createRequire } from 'node:module';
import { json } from 'node:stream/consumers';
import { answerParent } from '../rig/child.js';

const require = createRequire(import.meta.url);
const { execute, parse } = require('graphql');
const { createGraphQLSchema } = require('openapi-to-graphql');

answerParent(async ({ openApi, url, caFile }) => {
  const { schema } = await createGraphQLSchema(openApi, {
    baseUrl: url,
    viewer: false,
    operationIdFieldNames: true,
    simpleNames: true,
    headers: (_method, _path, _title, resolving) => ({ authorization: resolving?.context.authorization }),
    requestOptions: { agent: new Agent({ keepAlive: true, ca: readFileSync(caFile) }), compress: false },
  });
  const documents = new Map();
  const server = createServer(async (request, response) => {
    const { query } = await json(request);
    if (!documents.has(query)) documents.set(query, parse(query));
    const result = await execute({ schema, document: documents.get(query), contextValue: request.headers });
    response.setHeader('content-type', 'application/json').end(JSON.stringify(result));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
});
