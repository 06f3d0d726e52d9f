import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { Client, fetchExchange } from '@urql/core';
import { createClient } from 'graphql-sse';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';
import { compileForRelay } from './relay.js';

const PAGE = readFileSync(new URL('../../docs/subscriptions.md', import.meta.url), 'utf8');
const CLIENTS = readFileSync(new URL('../../docs/clients.md', import.meta.url), 'utf8');
const tree = treeOf('team');

describeOnControlPlane('the clients in the manual', () => {
  let plane: TestPlane;
  let gateway: TestGateway;
  let child: ChildProcess | undefined;

  beforeAll(async () => {
    plane = await startPlane();
  });
  beforeEach(async () => {
    await plane.put(tree.cluster('prod'), tree.machine('prod', 'a'), tree.machine('prod', 'b'));
    gateway = await serve({ kubeconfig: plane.kubeconfig });
  });
  afterEach(async () => {
    child?.kill();
    await gateway.stop();
  });
  afterAll(() => plane.stop());

  /** Runs the page's block that holds the text, against this test's gateway. Gives a wait for its output. */
  function runBlock(marker: string, page = PAGE, compile = (code: string) => code) {
    const [, language, block] = [...page.matchAll(/```(js|sh)\n([^]*?)```/g)].find(([whole]) =>
      whole.includes(marker),
    );
    const code = compile(block.replace(/127\.0\.0\.1:4000|localhost:4001/, new URL(gateway.url).host));
    child =
      language === 'sh'
        ? spawn('sh', ['-c', `exec ${code}`])
        : // Node 20 has a browser's WebSocket only behind this flag.
          spawn(process.execPath, ['--experimental-websocket', '--input-type=module', '-e', code]);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    return (text: string) => eventually(() => expect(output).toContain(text));
  }

  test('Apollo Client over graphql-ws follows a live query', async () => {
    const printed = runBlock('ApolloClient');
    await printed('2 machines');

    await plane.remove(tree.machine('prod', 'b'));

    await printed('1 machines');
  });

  test('curl over Server-Sent Events follows a live query', async () => {
    const printed = runBlock('curl');
    await printed('event: next\ndata: {"data":{"live":{"summary":{"machines":2}}}}\n\n');

    await plane.remove(tree.machine('prod', 'b'));

    await printed('event: next\ndata: {"data":{"live":{"summary":{"machines":1}}}}\n\n');
  });

  test('the loop that resumes a feed learns of a deletion while its gateway was down', async () => {
    const printed = runBlock('machineChanges(after');
    await printed('2 machines');

    await gateway.stop();
    await plane.remove(tree.machine('prod', 'b'));
    gateway = await serve({ kubeconfig: plane.kubeconfig, port: Number(new URL(gateway.url).port) });

    await printed('1 machines');
  });

  test.each([
    ['urql', "'@urql/core'", undefined],
    ['graphql-sse', "'graphql-sse'", undefined],
    ['Relay', "'relay-runtime'", compileForRelay],
  ])('%s runs a query, and follows a list as it shrinks and grows', async (_, marker, compile) => {
    const printed = runBlock(marker, CLIENTS, compile);
    await printed('2 machines\nnow: a,b.');

    await plane.remove(tree.machine('prod', 'a'));
    await printed('now: b.');
    await plane.put(tree.machine('prod', 'c'));
    await printed('now: b,c.');
    await plane.remove(tree.machine('prod', 'c'));
  });

  test('urql sends a query by GET, follows a feed, and shows why an operation is refused', async () => {
    const methods = [];
    const client = new Client({
      url: `${gateway.url}/graphql`,
      exchanges: [fetchExchange],
      fetchSubscriptions: true,
      fetch: (url, options) => (methods.push(options.method), fetch(url, options)),
    });
    const types = [];
    const feed = client
      .subscription('subscription { machineChanges { type } }', {})
      .subscribe(({ data }) => types.push(data.machineChanges.type));
    await eventually(() => expect(types).toEqual(['ADDED', 'ADDED', 'SYNCED']));
    feed.unsubscribe();

    expect((await client.query('{ summary { machines } }', {})).data).toEqual({ summary: { machines: 2 } });
    expect((await client.query('{ nope }', {})).error.message).toContain('Cannot query field "nope"');
    expect((await client.subscription('subscription { nope }', {})).error.message).toContain(
      'Cannot query field',
    );
    expect(methods).toEqual(['POST', 'GET', 'GET', 'POST']);
    await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(0));
  });

  test('the graphql-sse client runs a feed and a query, and is told of a refusal', async () => {
    const client = createClient({ url: `${gateway.url}/graphql`, retryAttempts: 0 });
    const types = [];
    for await (const { data } of client.iterate({ query: 'subscription { machineChanges { type } }' })) {
      if (types.push(data.machineChanges) === 3) break;
    }
    const query = await client.iterate({ query: '{ machines { totalCount } }' }).next();
    const refused = client.iterate({ query: 'subscription { machineChanges(after: "?") { type } }' }).next();

    expect(types).toEqual([{ type: 'ADDED' }, { type: 'ADDED' }, { type: 'SYNCED' }]);
    expect(query.value).toEqual({ data: { machines: { totalCount: 2 } } });
    expect((await refused).value).toMatchObject({ errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] });
    await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(0));
  });
});
