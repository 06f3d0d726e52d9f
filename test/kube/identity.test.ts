import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { reviewAccess, reviewOwnAccess, reviewSelf, reviewToken } from '../../src/kube/reviews.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import {
  any,
  certificate,
  cleanups,
  configMap,
  connect,
  connections,
  create,
  direct,
  later,
  nameOf,
  open,
  pem,
  plane,
  proxy,
  scratch,
  useClients,
  version,
} from './clients.js';
import { idToken } from './scratch.js';

describeOnControlPlane('credentials', () => {
  useClients();

  test('a certificate is read from files beside the kubeconfig', async () => {
    scratch.write('tls.crt', pem('client-certificate-data'));
    scratch.write('tls.key', pem('client-key-data'));
    const client = connect({ 'client-certificate': 'tls.crt', 'client-key': 'tls.key' }, direct());
    expect(await nameOf(client)).toBe('certificate-admin');
  });

  test('a token file is read again after a 401 and after a minute, and may be missing meanwhile', async () => {
    const client = connect({ tokenFile: scratch.write('token', 'revoked') });
    await expect(nameOf(client)).rejects.toMatchObject({ code: 401 });
    expect(proxy.requests).toHaveLength(1);
    scratch.write('token', `${plane.tokenOf('ann')}\n`);
    expect(await nameOf(client)).toBe('ann');
    rmSync(scratch.path('token'));
    later(61_000);
    expect(await nameOf(client)).toBe('ann');
    scratch.write('token', plane.tokenOf('bob'));
    later(61_000);
    expect(await nameOf(client)).toBe('bob');
  });

  test("a pod uses its service account's token, and follows its rotation", async () => {
    scratch.write('ca.crt', readFileSync(plane.caFile, 'utf8'));
    scratch.write('token', plane.tokenOf('ann'));
    const env = { KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: new URL(plane.url).port };
    const client = open({ serviceAccountFolder: scratch.path() }, env);
    expect(await nameOf(client)).toBe('ann');
    scratch.write('token', plane.tokenOf('bob'));
    later(61_000);
    expect(await nameOf(client)).toBe('bob');
  });

  test('an exec plugin runs once for many requests, and again when its token expires', async () => {
    scratch.issue({ token: plane.tokenOf('ann'), expirationTimestamp: new Date(Date.now() + 600_000) });
    const client = connect(scratch.plugin());
    const names = await Promise.all(Array.from({ length: 10 }, () => nameOf(client)));
    scratch.issue({ token: plane.tokenOf('bob') });
    expect([...new Set(names), await nameOf(client), scratch.pluginRuns()]).toEqual(['ann', 'ann', 1]);
    later(600_000);
    expect([await nameOf(client), scratch.pluginRuns()]).toEqual(['bob', 2]);
  });

  test('many 401s run an exec plugin once more, and the certificate that it then gives is used', async () => {
    scratch.issue({ token: 'revoked' });
    const client = connect(scratch.plugin(), direct());
    await client.verify();
    scratch.issue({
      clientCertificateData: pem('client-certificate-data'),
      clientKeyData: pem('client-key-data'),
    });
    const names = await Promise.all(Array.from({ length: 10 }, () => nameOf(client)));
    expect([...new Set(names), scratch.pluginRuns()]).toEqual(['certificate-admin', 2]);
  });

  test('an exec plugin gets its arguments, variables and cluster, and a failure is not remembered', async () => {
    const script = `echo "$1 $A" > "$2/seen"; echo "$KUBERNETES_EXEC_INFO" > "$2/info"; cat "$2/credential"`;
    const exec = {
      args: ['$x;', scratch.path()],
      env: [{ name: 'A', value: 'b' }],
      provideClusterInfo: true,
    };
    const client = connect(scratch.plugin(script, exec));
    await expect(client.verify()).rejects.toThrow('exited with status 1');
    scratch.issue({ token: 'token' });
    await client.verify();
    expect(readFileSync(scratch.path('seen'), 'utf8')).toBe('$x; b\n');
    expect(JSON.parse(readFileSync(scratch.path('info'), 'utf8')).spec).toEqual({
      interactive: false,
      cluster: { server: proxy.url, 'certificate-authority-data': readFileSync(plane.caFile, 'base64') },
    });
    expect(proxy.requests).toEqual([]);
  });

  test('an OIDC token is used until it expires, then renewed with the latest refresh token', async () => {
    const tokens = [idToken(600), idToken(1200), idToken(1800)];
    const grants = [];
    const identity = { cert: readFileSync(plane.certFile), key: readFileSync(plane.keyFile) };
    const provider = createServer(identity, async (request, response) => {
      if (request.url === '/.well-known/openid-configuration') {
        return response.end(JSON.stringify({ token_endpoint: `${issuer}/token` }));
      }
      const count = grants.push(Object.fromEntries(new URLSearchParams(await text(request))));
      response.statusCode = tokens[count] ? 200 : 400;
      response.end(JSON.stringify({ id_token: tokens[count], refresh_token: `r${count}` }));
    });
    await once(provider.listen(0, '127.0.0.1'), 'listening');
    cleanups.push(() => provider.close());
    const issuer = `https://127.0.0.1:${(provider.address() as AddressInfo).port}`;
    const config = {
      'id-token': tokens[0],
      'refresh-token': 'r0',
      'client-id': 'id',
      'client-secret': 'secret',
      'idp-issuer-url': issuer,
      'idp-certificate-authority': plane.caFile,
    };
    const client = connect({ 'auth-provider': { name: 'oidc', config } });
    proxy.fail(any, { status: 200 });
    for (let step = 0; step < 3; step++) {
      await client.request(version);
      await client.request(version);
      later(600_000);
    }
    const sent = proxy.requests.map(({ authorization }) => authorization);
    expect(sent).toEqual(tokens.flatMap((token) => [`Bearer ${token}`, `Bearer ${token}`]));
    const grant = { grant_type: 'refresh_token', client_id: 'id', client_secret: 'secret' };
    expect(grants).toEqual(['r0', 'r1'].map((token) => ({ ...grant, refresh_token: token })));
    await expect(client.verify()).rejects.toThrow(`cannot renew the OIDC id-token: ${issuer} answered 400`);
  });

  test('impersonation carries the user, uid, groups and extras', async () => {
    const as = {
      as: 'zoë',
      'as-uid': '7',
      'as-groups': ['a', 'b'],
      'as-user-extra': { 'x.test/k': ['v'] },
    };
    expect(await reviewSelf(connect({ ...certificate, ...as }, direct()))).toEqual({
      username: 'zoë',
      uid: '7',
      groups: ['a', 'b', 'system:authenticated'],
      extra: { 'x.test/k': ['v'] },
    });
  });

  describe('acting as a caller', () => {
    test("uses the caller's rights, though the gateway has an administrator's certificate", async () => {
      const client = connect(certificate, direct());
      expect(await nameOf(client)).toBe('certificate-admin');
      const caller = client.as(plane.tokenOf('bob'));
      expect(await nameOf(caller)).toBe('bob');
      await expect(caller.request(create(configMap('denied')))).rejects.toMatchObject({ code: 403 });
      caller.close();
      expect(await nameOf(client)).toBe('certificate-admin');
    });

    test("sends nothing of the gateway's, over one connection that callers share", async () => {
      const client = connect({ ...certificate, token: plane.adminToken, as: 'zoe' });
      expect(await nameOf(client)).toBe('zoe');
      for (const name of ['ann', 'bob']) expect(await nameOf(client.as(plane.tokenOf(name)))).toBe(name);
      expect(proxy.requests.map((request) => request.certificate)).toEqual([
        'certificate-admin',
        undefined,
        undefined,
      ]);
      expect(connections()).toBe(2);
    });

    test.each(['', ' ', 'a\r\nb: c', 'unknown'])(
      'the token %j is a 401, never an anonymous request',
      async (token) => {
        await expect(connect().as(token).request(version)).rejects.toMatchObject({ code: 401 });
      },
    );

    test('is refused without TLS', async () => {
      const client = connect(undefined, { server: proxy.url.replace('https', 'http') });
      await expect(client.as('token').request(version)).rejects.toThrow('which has no TLS');
    });
  });

  describe('reviews', () => {
    test('say whose a token is', async () => {
      expect(await reviewToken(plane.client, plane.tokenOf('ann'))).toEqual({
        username: 'ann',
        uid: 'ann',
        groups: ['readers', 'system:authenticated'],
      });
      expect(await reviewToken(plane.client, 'unknown')).toBeUndefined();
      expect(await reviewToken(plane.client, '')).toBeUndefined();
    });

    test('follow RBAC, by group, namespace, verb and name', async () => {
      const rbac = {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        metadata: { name: 'read', namespace: 'default' },
      };
      const rules = [{ apiGroups: [''], resources: ['configmaps'], verbs: ['get'], resourceNames: ['one'] }];
      const binding = {
        roleRef: { kind: 'Role', name: 'read' },
        subjects: [{ kind: 'Group', name: 'readers' }],
      };
      await plane.put({ ...rbac, kind: 'Role', rules }, { ...rbac, kind: 'RoleBinding', ...binding });
      const ann = await reviewToken(plane.client, plane.tokenOf('ann'));
      const both = (attributes) =>
        Promise.all([
          reviewAccess(plane.client, ann, attributes),
          reviewOwnAccess(plane.client.as(plane.tokenOf('ann')), attributes),
        ]);
      const granted = { verb: 'get', group: '', resource: 'configmaps', namespace: 'default', name: 'one' };
      await eventually(async () => expect(await both(granted)).toEqual([true, true]));
      for (const change of [
        { verb: 'list' },
        { namespace: undefined },
        { name: 'two' },
        { subresource: 'x' },
      ]) {
        expect(await both({ ...granted, ...change })).toEqual([false, false]);
      }
    });

    test('that cannot be made are errors, not denials', async () => {
      const attributes = { verb: 'get', group: '', resource: 'pods' };
      const bob = plane.client.as(plane.tokenOf('bob'));
      await expect(reviewToken(bob, plane.adminToken)).rejects.toMatchObject({ code: 403 });
      proxy.fail(any, { status: 200, body: '{}' });
      await expect(reviewOwnAccess(connect(), attributes)).rejects.toThrow(
        'is not a SelfSubjectAccessReview',
      );
    });

    test('of oneself are undefined on a server that has none', async () => {
      proxy.fail(any, { status: 404 });
      expect(await reviewSelf(connect())).toBeUndefined();
    });
  });
});
