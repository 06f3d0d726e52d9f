import { getEventListeners } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { discover } from '../../src/kube/discovery.js';
import { reflect } from '../../src/kube/reflector.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { cleanups, client, CONFIG_MAPS, crd, namespace, plane, proxy, useNamespaces } from './namespaces.js';

const isWatch = (request) => request.watch;
const isList = (request) => !request.watch;
const isLaterPage = (request) => 'continue' in request.query;

describeOnControlPlane('following an API server', () => {
  useNamespaces();

  const item = (name: string, value = '') => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace },
    data: { value },
  });
  const watching = () => eventually(() => expect(proxy.openWatches()).toBe(1));

  /** Starts a reflector whose sink writes each call into a log. */
  function follow({ timing = {}, sink = {}, ...options } = {}) {
    const controller = new AbortController();
    const log: string[] = [];
    const counts = { restarted: 0, heard: 0 };
    const done = reflect({
      client,
      resource: CONFIG_MAPS,
      namespace,
      signal: controller.signal,
      prepare: ({ metadata, data }) => metadata.name + (data?.value ? `=${data.value}` : ''),
      timing: { minBackoffMs: 10, maxBackoffMs: 100, ...timing },
      sink: {
        replace: (items) => void log.push(`replace [${items}]`),
        upsert: (prepared) => log.push(`upsert ${prepared}`),
        remove: ({ metadata }) => log.push(`remove ${metadata.name}`),
        failed: ({ message }) => log.push(`failed ${message}`),
        resumed: () => log.push('resumed'),
        restarted: () => counts.restarted++,
        heard: () => counts.heard++,
        ...sink,
      },
      ...options,
    });
    const stop = () => (controller.abort(), done);
    cleanups.push(stop);
    const sees = (...expected) => eventually(() => expect(log).toEqual(expected));
    return { log, counts, stop, sees, signal: controller.signal };
  }

  describe('the reflector', () => {
    test('lists its namespace, then passes on each change', async () => {
      await plane.put(item('a'));
      const { sees, counts } = follow();
      await watching();
      await plane.put(item('b'), item('a', '2'), {
        ...item('c'),
        metadata: { name: 'c', namespace: 'default' },
      });
      await plane.remove(item('b'));
      await sees('replace [a]', 'upsert b', 'upsert a=2', 'remove b');
      expect(counts).toEqual({ restarted: 0, heard: 3 });
      expect(proxy.requests.map(({ query }) => query)).toEqual([
        { limit: '500' },
        {
          watch: 'true',
          allowWatchBookmarks: 'true',
          resourceVersion: expect.stringMatching(/^[1-9]/),
          timeoutSeconds: expect.stringMatching(/^[23]\d$/),
        },
      ]);
    });

    test('prepares pages as they come and hands them over together, as of one moment', async () => {
      await plane.put(...['a', 'b', 'c', 'd', 'e'].map((name) => item(name)));
      const prepared = [];
      const prepare = ({ apiVersion, kind, metadata }) => (
        prepared.push(`${apiVersion} ${kind}`),
        metadata.name
      );
      const hold = proxy.hold(isLaterPage);
      const { log, sees } = follow({ prepare, timing: { pageSize: 2 } });
      await hold.reached;
      await plane.remove(item('e'));
      expect([prepared, log]).toEqual([['v1 ConfigMap', 'v1 ConfigMap'], []]);
      hold.release();
      await sees('replace [a,b,c,d,e]', 'remove e');
    });

    test('asks again for fewer objects where a page is too large to parse at once', async () => {
      const names = [...'abcdefghi'];
      await plane.put(...names.map((name) => item(name, 'x'.repeat(1_000_000))));
      const { sees } = follow({ prepare: ({ metadata }) => metadata.name, timing: { pageSize: 16 } });
      await sees(`replace [${names}]`);
      expect(proxy.requests.flatMap(({ query }) => query.limit ?? [])).toEqual(['16', '2', '4', '8']);
    });

    test('starts a list over when its continue token expires, and says so if that keeps happening', async () => {
      await plane.put(item('a'), item('b'));
      proxy.fail(isLaterPage, { status: 410, times: 5 });
      await follow({ timing: { pageSize: 1 } }).sees('failed injected 410', 'replace [a,b]');
      expect(proxy.requests.filter(isLaterPage)).toHaveLength(6);
    });

    test('reads events that are split inside a character', async () => {
      proxy.splitChunks(true);
      const { sees } = follow();
      await watching();
      const value = `é→🚀${'長'.repeat(50_000)}`;
      await plane.put(item('a', value), item('b'));
      await sees('replace []', `upsert a=${value}`, 'upsert b');
    });

    test('resumes a cut watch where it stopped, with no list and no failure', async () => {
      const { sees, counts } = follow();
      await watching();
      await plane.put(item('a'));
      await sees('replace []', 'upsert a');
      proxy.stall();
      await plane.put(item('b'));
      proxy.cut();
      proxy.resume();
      await sees('replace []', 'upsert a', 'upsert b');
      expect(counts.restarted).toBe(1);
    });

    test("goes on from the server's bookmark when a quiet watch ends", async () => {
      // The server sends a bookmark two seconds before the end, of a watch that is long enough.
      const { log, counts } = follow({ timing: { watchSeconds: 3.1 } });
      await watching();
      await plane.put({ ...item('elsewhere'), metadata: { name: 'elsewhere', namespace: 'default' } });
      await eventually(() => expect(proxy.requests.filter(isWatch)).toHaveLength(2));
      const [first, second] = proxy.requests
        .filter(isWatch)
        .map(({ query }) => Number(query.resourceVersion));
      expect(second).toBeGreaterThan(first);
      expect(counts.heard).toBeGreaterThanOrEqual(2);
      expect(log).toEqual(['replace []']);
    });

    test.each([false, true])(
      'lists again after a 410 (in the stream: %s), with no failure',
      async (inStream) => {
        await plane.put(item('a'), item('b'));
        const hold = proxy.hold(isWatch);
        proxy.fail(isWatch, { status: 410, inStream, times: 1 });
        const { sees } = follow();
        await hold.reached;
        await plane.remove(item('a'));
        hold.release();
        await sees('replace [a,b]', 'replace [b]');
      },
    );

    test.each([
      [{ status: 500 }, 'injected 500'],
      [{ status: 500, inStream: true }, 'injected 500'],
      [{ status: 403 }, 'injected 403'],
      [{ status: 200, body: '<html>\n' }, "the server's answer is not a stream of watch events"],
      [{}, 'connection reset'],
    ])('reports a watch that meets %j, and recovers by a list', async (fault, message) => {
      proxy.fail(isWatch, { ...fault, times: 1 });
      const { sees } = follow();
      await watching();
      await plane.put(item('a'));
      await sees('replace []', expect.stringMatching(`^failed .*${message}$`), 'replace []', 'upsert a');
    });

    test.each([
      { status: 429 },
      { status: 429, inStream: true },
      { status: 429, retryAfter: 3600 },
      { status: 500, inStream: true, retryAfter: 1 },
      { status: 502, body: '<html>' },
      { status: 503 },
      { status: 504, inStream: true },
    ])('resumes a watch that a busy server puts off with %j, with no list and no failure', async (fault) => {
      const hold = proxy.hold(isWatch);
      proxy.fail(isWatch, { ...fault, times: 2 });
      const { sees } = follow({ timing: { maxBackoffMs: 20, silenceGraceMs: 60_000 } });
      await hold.reached;
      await plane.put(item('a'));
      hold.release();
      await sees('replace []', 'upsert a');
      expect(proxy.requests.map(isWatch)).toEqual([false, true, true, true]);
    });

    test.each([false, true])(
      'waits out Retry-After (in the stream: %s), and says that it is out of date until a watch works',
      async (inStream) => {
        const askedAt = [];
        const isTimed = (request) => isWatch(request) && askedAt.push(performance.now()) === 1;
        proxy.fail(isTimed, { status: 429, retryAfter: 1, inStream });
        const { sees } = follow({ timing: { silenceGraceMs: 500, maxBackoffMs: 500 } });
        await sees('replace []', 'failed injected 429', 'resumed');
        expect(askedAt[1] - askedAt[0]).toBeGreaterThanOrEqual(1000);
      },
    );

    test('never takes a failed or foreign answer for an empty list', async () => {
      await plane.put(item('a'));
      proxy.fail(isList, { status: 500, times: 1 });
      proxy.fail(isList, { status: 200, body: '{}', times: 1 });
      await follow().sees(
        'failed injected 500',
        "failed the server's answer is not a list of configmaps",
        'replace [a]',
      );
    });

    test('gives up a watch that has gone silent', async () => {
      const { log } = follow({ timing: { watchSeconds: 1, silenceGraceMs: 100 } });
      await watching();
      proxy.stall({ watchesOnly: true });
      await plane.put(item('a'));
      await eventually(() =>
        expect(log.slice(-2)).toEqual([expect.stringMatching(/^failed no answer .* within/), 'replace [a]']),
      );
    });

    test('gives up a watch that never opens', async () => {
      proxy.hold(isWatch);
      const { log } = follow({ timing: { requestTimeoutMs: 200 } });
      await eventually(() => expect(log.join()).toMatch(/replace \[\],failed no answer/));
    });

    test.each([
      ['end at once', { status: 200, body: '' }],
      ['expire at once', { status: 410 }],
      ['fail', { status: 500 }],
      ['are throttled', { status: 429 }],
    ])('pauses between watches that %s', async (_, fault) => {
      proxy.fail(isWatch, fault);
      const { stop } = follow({ timing: { minBackoffMs: 60_000, maxBackoffMs: 60_000 } });
      await eventually(() => expect(proxy.requests.some(isWatch)).toBe(true));
      // A loop with no pause would keep pace with these requests.
      for (let count = 0; count < 20; count++) await client.request({ path: '/version' });
      await stop();
      expect(proxy.requests.filter(isWatch).length).toBeLessThan(8);
    });

    test('treats an exception from prepare or the sink as a failure, and outlives one from failed', async () => {
      const failures = [];
      const throwOnce = (name: string) => {
        if (!failures.includes(name)) throw new Error(name);
      };
      let state;
      await plane.put(item('a'));
      follow({
        prepare: ({ metadata }) => (throwOnce('prepare'), metadata.name),
        sink: {
          replace: async (items) => (throwOnce('replace'), void (state = items)),
          upsert: () => throwOnce('upsert'),
          failed(error) {
            failures.push(error.message);
            throw error;
          },
        },
      });
      await watching();
      await plane.put(item('b'));
      await eventually(() => expect(state).toEqual(['a', 'b']));
      expect(failures).toEqual(['prepare', 'replace', 'upsert']);
    });

    test('calls nothing after the abort, even for events that it has already received', async () => {
      const event = JSON.stringify({
        type: 'ADDED',
        object: { metadata: { name: 'a', resourceVersion: '9' } },
      });
      proxy.fail(isWatch, { status: 200, body: `${event}\n${event}\n` });
      const run = follow({ sink: { upsert: () => (run.log.push('abort'), run.stop()) } });
      await run.sees('replace []', 'abort');
      await run.stop();
      expect([run.log, run.counts]).toEqual([['replace []', 'abort'], { restarted: 0, heard: 0 }]);
    });

    test('closes its watch on abort, and leaves nothing on the signal', async () => {
      const { stop, signal, log } = follow();
      await watching();
      await stop();
      await eventually(() => expect(proxy.openWatches()).toBe(0));
      expect([log, getEventListeners(signal, 'abort')]).toEqual([['replace []'], []]);
    });

    test('reports that the kind it follows has been removed', async () => {
      const definition = crd('fresh.test', 'Widget', 'v1');
      await plane.put(definition);
      const resource = await eventually(async () => {
        const found = (await discover(plane.client)).find('fresh.test', 'Widget');
        expect(found).toBeDefined();
        return found;
      });
      const { log } = follow({ resource });
      await watching();
      expect(log.at(-1)).toBe('replace []');
      await plane.remove(definition);
      await eventually(() => expect(log.at(-1)).toMatch(/^failed .*(not find|Not Found)/));
    });

    test('catches up after the API server is killed, while discovery never shows a kind as gone', async () => {
      await plane.put(crd('lasting.test', 'Widget', 'v1'), item('a'));
      const isServed = async () =>
        (await discover(plane.client)).find('lasting.test', 'Widget') !== undefined;
      await eventually(async () => expect(await isServed()).toBe(true));
      const { log } = follow();
      await watching();
      await plane.killApiServer();
      await eventually(() => expect(log.at(-1)).toMatch(/^failed no answer/));
      const starting = plane.startApiServer();
      const firstAnswer = await eventually(isServed, { timeoutMs: 50_000 });
      await starting;
      expect(firstAnswer).toBe(true);
      await plane.put(item('b'));
      await eventually(() => expect(['upsert b', 'replace [a,b]']).toContain(log.at(-1)));
    });
  });
});
