import { getEventListeners } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { ApiError, ConnectionError } from '../../src/kube/errors.js';
import { labelKeyFault, labelValueFault, nameFault, namespaceFault } from '../../src/kube/names.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import {
  any,
  certificate,
  CONFIG_MAPS,
  configMap,
  connect,
  connections,
  create,
  direct,
  nameOf,
  open,
  plane,
  proxy,
  started,
  useClients,
  version,
} from './clients.js';
import { startConnectProxy, startSocksProxy } from './local-proxies.js';

describeOnControlPlane('the Kubernetes client', () => {
  useClients();

  describe('requests', () => {
    test('share one connection, and leave nothing on their signal', async () => {
      const client = connect();
      const { signal } = new AbortController();
      for (let count = 0; count < 5; count++) await client.request({ ...version, signal });
      expect([proxy.requests.length, connections()]).toEqual([5, 1]);
      expect(getEventListeners(signal, 'abort')).toEqual([]);
    });

    test('keep a query value as text and leave out an undefined one', async () => {
      await connect().request({ ...version, query: { a: 'b&c=d é', n: 0, gone: undefined } });
      expect(proxy.requests[0].query).toEqual({ a: 'b&c=d é', n: '0' });
    });

    test('a refusal has the code, reason, message and causes of its Status', async () => {
      const error = await connect()
        .request(create(configMap('Bad')))
        .catch((thrown) => thrown);
      expect(error).toBeInstanceOf(ApiError);
      expect(error).toMatchObject({
        code: 422,
        reason: 'Invalid',
        message: expect.stringContaining('ConfigMap "Bad" is invalid'),
        causes: [{ field: 'metadata.name', reason: 'FieldValueInvalid' }],
      });
    });

    test.each([
      [502, 'the server answered 502 Bad Gateway'],
      [302, 'the server answered 302 Found'],
      [200, "the server's answer is not JSON"],
    ])(
      'a page with the status %i is a short error, and its Location is not followed',
      async (status, message) => {
        proxy.fail(any, { status, body: '<html>\n</html>', headers: { location: `${proxy.url}/api` } });
        await expect(connect().request(version)).rejects.toMatchObject({ name: 'ApiError', message });
        expect(proxy.requests).toHaveLength(1);
      },
    );

    test('for a health check give its text', async () => {
      expect(await connect().request({ path: '/readyz' })).toBe('ok');
    });

    test('report each warning', async () => {
      const warnings = [];
      const request = create(configMap('warned', { a: 1, é: 2 }));
      await connect().request({ ...request, onWarning: (warning) => warnings.push(warning) });
      expect(warnings).toEqual(['unknown field "a"', 'unknown field "é"']);
    });

    test.each([429, 503])('are sent again after a %i with Retry-After', async (status) => {
      proxy.fail(any, { status, retryAfter: 0, times: 2 });
      await connect().request(create(configMap(`after-${status}`)));
      expect(proxy.requests.map((request) => request.status)).toEqual([undefined, undefined, 201]);
    });

    test.each([
      [{ status: 429, retryAfter: 60 }, 1],
      [{ status: 503 }, 1],
      [{ status: 500, retryAfter: 0 }, 1],
      [{ status: 429, retryAfter: 0 }, 11],
    ])('give up on %j after %i tries', async (fault: { status: number; retryAfter?: number }, tries) => {
      proxy.fail(any, fault);
      const retryAfterMs = fault.retryAfter && fault.retryAfter * 1000;
      await expect(connect().request(version)).rejects.toMatchObject({ code: fault.status, retryAfterMs });
      expect(proxy.requests).toHaveLength(tries);
    });

    test('a read that a reused connection loses is sent again, once', async () => {
      const client = connect();
      await client.request(version);
      proxy.fail(any, { times: 1 });
      await expect(client.request(version)).resolves.toMatchObject({ major: '1' });
      proxy.fail(any, {});
      await expect(client.request(version)).rejects.toThrow(/^no answer from https:.*: connection reset$/);
      expect(proxy.requests).toHaveLength(5);
    });

    test('a write whose answer is lost is not sent again', async () => {
      const client = connect();
      await client.request(version);
      proxy.fail(any, { afterForwarding: true });
      await expect(client.request(create(configMap('lost')))).rejects.toBeInstanceOf(ConnectionError);
      expect(proxy.requests.map((request) => request.status)).toEqual([200, 201]);
    });

    test('an answer that is cut short is a ConnectionError', async () => {
      proxy.fail(any, { status: 200, body: '{', headers: { 'content-length': '9', connection: 'close' } });
      await expect(connect().request(version)).rejects.toBeInstanceOf(ConnectionError);
    });

    test('end at their deadline, on their signal, and when the client closes', async () => {
      const client = connect();
      proxy.stall();
      await expect(client.request({ ...version, timeoutMs: 50 })).rejects.toThrow(
        `no answer from ${proxy.url} within 0.05 s`,
      );
      const controller = new AbortController();
      const aborted = client.request({ ...version, signal: controller.signal });
      const closed = client.as('token').request(version);
      await eventually(() => expect(proxy.requests.at(-1)?.authorization).toBeDefined());
      controller.abort(new Error('enough'));
      await expect(aborted).rejects.toThrow('enough');
      client.close();
      await expect(closed).rejects.toThrow('is closed');
      await expect(client.request(version)).rejects.toThrow('is closed');
      await eventually(() => expect(proxy.openConnections()).toBe(0));
    });

    test('the deadline covers a body that never ends', async () => {
      const request = { path: CONFIG_MAPS, query: { watch: true }, timeoutMs: 200 };
      await expect(connect().request(request)).rejects.toThrow('within 0.2 s');
    });

    test('name a refused connection', async () => {
      const gone = await startFaultProxy(plane);
      await gone.stop();
      await expect(open(gone).request(version)).rejects.toThrow(
        `no answer from ${gone.url}: connection refused`,
      );
    });

    test('are served while more watches are open than they may have sockets', async () => {
      const client = connect();
      const { signal } = new AbortController();
      // With no version, each would wait for the server's cache to catch up with etcd.
      const watch = { path: CONFIG_MAPS, query: { watch: true, resourceVersion: '0' }, signal, onChunk() {} };
      // One at a time: a busy API server sheds a burst of watches.
      for (let count = 0; count < 70; count++) {
        await new Promise<void>((onOpen, failed) => client.stream({ ...watch, onOpen }).catch(failed));
      }
      expect(proxy.openWatches()).toBe(70);
      await expect(client.request(version)).resolves.toMatchObject({ major: '1' });
    });
  });

  describe('reaching the server', () => {
    test('its certificate is checked, under tls-server-name if there is one, unless that is turned off', async () => {
      const ask = (cluster) => nameOf(connect(undefined, cluster));
      await expect(ask({ 'certificate-authority': undefined })).rejects.toThrow(
        /^no answer .*self-signed.*$/,
      );
      await expect(ask({ 'tls-server-name': 'other.test' })).rejects.toThrow(
        /other\.test.* is not in the cert/,
      );
      expect(await ask({ 'tls-server-name': 'kubernetes.default' })).toBe('admin');
      expect(await ask({ 'certificate-authority': undefined, 'insecure-skip-tls-verify': true })).toBe(
        'admin',
      );
    });

    test('a path in its URL comes before every request', async () => {
      const prefixed = await started(startFaultProxy(plane, { prefix: '/k8s/clusters/c-1' }));
      expect(await nameOf(connect(undefined, { server: `${prefixed.url}/` }))).toBe('admin');
    });

    test('proxy-url is tunnelled through once, with its password', async () => {
      const tunnel = await started(startConnectProxy(plane.url));
      const client = connect(certificate, {
        ...direct(),
        'proxy-url': tunnel.url.replace('//', '//a:b%40@'),
      });
      expect([await nameOf(client), await nameOf(client)]).toEqual([
        'certificate-admin',
        'certificate-admin',
      ]);
      expect(tunnel.tunnels).toEqual([
        { to: new URL(plane.url).host, authorization: `Basic ${btoa('a:b@')}` },
      ]);
    });

    test('a proxy that refuses is named, without its password', async () => {
      const tunnel = await started(startConnectProxy(plane.url, 407));
      const client = connect(undefined, { 'proxy-url': tunnel.url.replace('//', '//a:b@') });
      await expect(client.request(version)).rejects.toThrow(/ through the proxy 127\.0\.0\.1:\d+: .*407$/);
    });

    test('a SOCKS proxy is used once for many requests, and the certificate is still checked', async () => {
      const socks = await started(startSocksProxy(plane.url));
      const cluster = { ...direct(), 'proxy-url': socks.url };
      const client = connect(certificate, cluster);
      expect([await nameOf(client), await nameOf(client)]).toEqual([
        'certificate-admin',
        'certificate-admin',
      ]);
      expect(socks.hosts).toEqual(['127.0.0.1']);
      const mistaken = connect(certificate, { ...cluster, 'tls-server-name': 'other.test' });
      await expect(nameOf(mistaken)).rejects.toThrow('is not in the cert');
    });

    test('a remote server is reached through HTTPS_PROXY, and only it is asked for gzip', async () => {
      const tunnel = await started(startConnectProxy(proxy.url));
      const env = { HTTPS_PROXY: tunnel.url };
      const data = { text: 'é'.repeat(200_000) };
      await connect(undefined, {}, env).request(create(configMap('large', { data })));
      const remote = connect(
        undefined,
        { server: 'https://kube.test', 'tls-server-name': 'kubernetes' },
        env,
      );
      const answer = await remote.exchange({ path: `${CONFIG_MAPS}/large` });
      expect(answer.headers['content-encoding']).toBe('gzip');
      expect(JSON.parse(answer.body).data).toEqual(data);
      expect(proxy.requests.map(({ headers }) => headers['accept-encoding'])).toEqual([undefined, 'gzip']);
      expect(tunnel.tunnels).toEqual([{ to: 'kube.test:443' }]);
    });
  });

  test('the checks of names agree with the API server', async () => {
    const accepts = async (plural: string, metadata: object) => {
      const path = plural === 'namespaces' ? '/api/v1/namespaces' : CONFIG_MAPS;
      return (
        (await plane.client.exchange({ method: 'POST', path, query: { dryRun: 'All' }, body: { metadata } }))
          .status === 201
      );
    };
    const lengths = [63, 64, 253, 254].map((length) => 'a'.repeat(length));
    const odd = ['', '0', 'a-b', 'a.b', 'a..b', 'a.-b', '-a', 'a.', 'A', 'a_b', 'a b', 'a\n', 'é'];
    for (const value of [
      ...odd,
      'a.b/C_d',
      'A/b',
      'a/',
      '/a',
      'a/b/c',
      ...lengths,
      ...lengths.map((long) => `${long}/a`),
    ]) {
      const ours = [nameFault, namespaceFault, labelKeyFault, labelValueFault].map((check) => !check(value));
      const theirs = await Promise.all([
        accepts('configmaps', { name: value }),
        accepts('namespaces', { name: value }),
        accepts('configmaps', { name: 'a', labels: { [value]: 'a' } }),
        accepts('configmaps', { name: 'a', labels: { a: value } }),
      ]);
      expect([value, ...ours]).toEqual([value, ...theirs]);
    }
  });
});
