import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { openByUrl } from '../../src/cli/client/by-url.js';
import { useScratch } from '../kube/scratch.js';
import { objectsIn } from '../problems/objects.js';
import { runCommand } from '../support/command.js';
import { serve } from '../support/gateway.js';

const QUERY = '{ __typename }';
const scratch = useScratch();

// This server stands for whatever may be at an address in place of a gateway, or in front of one.
const requests: IncomingMessage[] = [];
let respond: (response: ServerResponse) => void;
const server = createServer((request, response) => {
  requests.push(request);
  request.resume().on('end', () => respond(response));
});
let url: string;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
beforeEach(() => {
  requests.length = 0;
  respond = (response) => response.end('{"data":{}}');
});
afterAll(() => server.close().closeAllConnections());

async function ask(address = url, flags = {}, times = [() => undefined]) {
  const client = openByUrl(address, flags);
  try {
    for (const before of times) await client.execute(QUERY, before());
  } finally {
    client.close();
  }
}

describe('the address and the tokens', () => {
  test('a base path is kept, with or without /graphql', async () => {
    for (const path of ['', '/', '/graphql', '/fleet/', '/fleet/graphql/']) await ask(url + path);
    expect(requests.map((request) => request.url).join(' ')).toBe(
      '/graphql /graphql /graphql /fleet/graphql /fleet/graphql',
    );
  });

  test('a token file is read for each request, however it was saved', async () => {
    const tokenFile = scratch.path('token');
    const saved = ['one', 'two\n', '\ufeffthree\r\n', Buffer.from('\ufefffour\r\n', 'utf16le')];
    const sourceTokenFile = [`east=${scratch.write('east', 'e=\n')}`, `west=${scratch.write('west', 'w')}`];
    await ask(
      url,
      { tokenFile, sourceTokenFile },
      saved.map((content) => () => writeFileSync(tokenFile, content)),
    );
    expect(requests.map(({ headers }) => headers.authorization)).toEqual(
      ['one', 'two', 'three', 'four'].map((token) => `Bearer ${token}`),
    );
    expect(requests[0].headers['x-source-token']).toBe('east=e=, west=w');
  });

  test('a pipe is read once, and outranks FLEETGRAPH_TOKEN', async () => {
    execFileSync('mkfifo', [scratch.path('pipe')]);
    respond = (response) => response.end('{"data":{"sources":[]}}');
    await Promise.all([
      runCommand(['get', 'pools', '--token-file', scratch.path('pipe')], {
        env: { FLEETGRAPH_URL: url, FLEETGRAPH_TOKEN: 'other' },
      }),
      writeFile(scratch.path('pipe'), 'piped\n'),
    ]);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer piped', 'Bearer piped']);
  });

  test.each([
    ['an address with no scheme', () => ask('localhost:4000'), /--url must be an address/],
    ['credentials in the address', () => ask(url.replace('//', '//me:s3cret@')), /must hold no credentials/],
    [
      'a token in place of its file',
      () => ask(url, { tokenFile: 's3cret' }),
      /Cannot read --token-file: no such file/,
    ],
    [
      'a long token in place of its file',
      () => ask(url, { tokenFile: 's3cret'.repeat(100) }),
      /Cannot read --token-file/,
    ],
    [
      'a file of two tokens',
      () => ask(url, { tokenFile: scratch.write('two', 's3cret\ns3cret') }),
      /one token and nothing else/,
    ],
    [
      'an empty file',
      () => ask(url, { tokenFile: scratch.write('empty', '') }),
      /one token and nothing else/,
    ],
    ['a source token with no name', () => ask(url, { sourceTokenFile: ['s3cret'] }), /NAME=FILE/],
  ])('%s is refused, and is neither sent nor repeated', async (_, attempt, message) => {
    const error = await attempt().catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('s3cret');
    expect(requests).toEqual([]);
  });
});

describe('what is not a gateway', () => {
  test.each([
    [200, {}, '<html>', /answered 200 OK, and not with GraphQL/],
    [404, {}, '{"errors":["no"]}', /answered 404 Not Found, and not with GraphQL/],
    [502, {}, '', /answered 502 Bad Gateway\.$/],
    [307, { location: '/sign-in?state=s3cret' }, '', /with a redirect to \/sign-in\. Is --url/],
  ])('an answer of %i %j %s is told in one sentence', async (status, headers, body, message) => {
    respond = (response) => response.writeHead(status, headers).end(body);
    await expect(ask()).rejects.toThrow(message);
    expect(requests).toHaveLength(1);
  });

  test('a stream that goes silent is given up', async () => {
    respond = (response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write('event: next\ndata: {"data":{}}\n\n');
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
    const client = openByUrl(url, {});
    try {
      const stream = client.subscribe(QUERY, {}, { signal: new AbortController().signal });
      const answers = stream[Symbol.asyncIterator]();
      await answers.next();
      const next = expect(answers.next()).rejects.toThrow(/no answer from .* in 65 s/);
      await jest.advanceTimersByTimeAsync(65_000);
      await next;
    } finally {
      jest.useRealTimers();
      client.close();
    }
  });

  test('query exits 1 when its stream breaks off', async () => {
    respond = (response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end('event: next\ndata: {"data":{}}\n\n');
    expect(await runCommand(['query', 'subscription { live { __typename } }', '--url', url])).toEqual({
      status: 1,
      stdout: '{"data":{}}\n',
      stderr: `fleetgraph: The stream from ${url} broke off: it was closed.\n`,
    });
  });
});

describe('the options', () => {
  test('a source that is given as a flag outranks FLEETGRAPH_URL', async () => {
    const file = scratch.write('pool.json', JSON.stringify(objectsIn('a').pool('p', ['10.0.0.5'])));
    expect((await runCommand(['check', '--files', file], { env: { FLEETGRAPH_URL: url } })).status).toBe(0);
    expect(requests).toEqual([]);
  });

  test.each([
    [['check', '--files=a'], {}, 2, /--files cannot be used with --url/],
    [['get', 'pools', '--max-depth=3'], {}, 1, /--max-depth cannot be used with --url/],
    [['query', QUERY], { FLEETGRAPH_NAMESPACE: 'a' }, 1, /cannot apply --namespace/],
    [['query', QUERY, '-f', 'a'], {}, 1, /not both/],
    [['query', '-f', 'absent.graphql'], {}, 1, /Cannot read absent.graphql: no such file/],
    [['query'], {}, 1, /Give an operation/],
    [['get', 'pods'], {}, 1, /one of clusters, machines/],
    [['describe', 'a/b/c'], {}, 1, /must be NAMESPACE\/NAME/],
    [['wait', 'a/b', '--for=ready', '-n', 'c'], {}, 2, /outside --namespace c/],
    [['wait', 'a/b'], {}, 2, /--for/],
    [['wait', 'a/b', '--for=ready', '--timeout=30'], {}, 2, /such as 90s/],
    [['upgrade', '-l', '', '--to=v1.34.1'], {}, 2, /must not be empty/],
    [['upgrade', '-l', 'a', '--to=1.34'], {}, 2, /--to must be a Kubernetes version/],
  ])('%j with %j exits %i before any request', async (args, env, status, message) => {
    expect(await runCommand([...args, '--url', url], { env })).toEqual({
      status,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(requests).toEqual([]);
  });
});

test('query reads a file as PowerShell saves it, and gives the errors of a subscription that is refused', async () => {
  const gateway = await serve({ objects: [objectsIn('a').cluster()] });
  try {
    writeFileSync(scratch.path('q.graphql'), '\ufeff# é\r\n{ __typename }\r\n', 'utf16le');
    const [read, refused] = await Promise.all([
      runCommand(['query', '-f', scratch.path('q.graphql'), '--url', gateway.url]),
      runCommand(['query', 'subscription { nothing }', '--url', gateway.url]),
    ]);
    expect([read.status, JSON.parse(read.stdout)]).toEqual([0, { data: { __typename: 'Query' } }]);
    expect([refused.status, JSON.parse(refused.stdout).errors[0].message]).toEqual([
      1,
      expect.stringContaining('nothing'),
    ]);
  } finally {
    await gateway.stop();
  }
});
