import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { text } from '../../src/base/json.js';
import { button, expectAccessible, expectColumn, expectText, field, region, soon } from './browser.js';
import { clusterPath, describeInBrowser, member, serveExtra, useStage, visit } from './stage.js';

const RBAC = 'rbac.authorization.k8s.io';

const banners = (page: Page) => page.locator('.banners');

describeInBrowser("the console's connection", () => {
  const stage = useStage();

  /** The token of an account that may read one namespace and the global pools, and write nothing. */
  async function readerToken(namespace: string) {
    const account = { namespace, name: 'reader' };
    const apiVersion = `${RBAC}/v1`;
    await stage.api.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: account });
    for (const [kind, metadata, resource] of [
      ['Role', account, '*'],
      ['ClusterRole', { name: 'reader' }, 'globalinclusterippools'],
    ] as const) {
      const rules = [{ apiGroups: ['*'], resources: [resource], verbs: ['get', 'list', 'watch'] }];
      await stage.api.create({ apiVersion, kind, metadata, rules });
      await stage.api.create({
        apiVersion,
        kind: `${kind}Binding`,
        metadata,
        roleRef: { apiGroup: RBAC, kind, name: 'reader' },
        subjects: [{ kind: 'ServiceAccount', ...account }],
      });
    }
    const path = `/api/v1/namespaces/${namespace}/serviceaccounts/reader/token`;
    return (
      text(await stage.api.client.request({ method: 'POST', path, body: { spec: {} } }), 'status', 'token') ??
      ''
    );
  }

  async function signIn(page: Page, label: string, token: string) {
    await field(page, label).fill(token);
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  }

  test('with --auth token it asks for one, and offers only what that token may see and do', async () => {
    const token = await readerToken('edge');
    const gateway = await serveExtra(stage, { kubeconfig: stage.sandbox.kubeconfig, auth: 'token' });
    const page = await visit(stage, '/', gateway);
    const urls: string[] = [];
    page.context().on('request', (request) => urls.push(request.url()));
    page.on('websocket', (socket) => urls.push(socket.url()));

    await signIn(page, 'Kubernetes bearer token', 'not-a-token');
    await expectText(page.getByRole('alert'), /token/);
    await expectAccessible(page);
    await signIn(page, 'Kubernetes bearer token', token);
    await expectColumn(page, 'Clusters', 1, ['edge-lisbon', 'edge-osaka']);
    await expectText(page.getByRole('banner'), 'system:serviceaccount:edge:reader');
    expect(await button(page, 'Create a cluster').isDisabled()).toBe(true);

    // A map would tell of addresses in other namespaces.
    await page.getByRole('link', { name: 'Addresses' }).click();
    const pool = page.getByRole('article', { name: 'shared-v4' });
    await expectText(pool, 'Use not visible');
    expect(await pool.getByRole('img').count()).toBe(0);

    await page.goto(`${gateway.url}${clusterPath('edge', 'edge-osaka')}?tab=events`);
    await page.getByText('No recent events').waitFor();
    expect(await button(page, 'Delete').isDisabled()).toBe(true);
    expect(await button(page, 'Delete').getAttribute('title')).toMatch('permissions');

    const opened = page.waitForEvent('popup');
    await page.getByRole('link', { name: 'Open in GraphiQL' }).click();
    const graphiql = await opened;
    await expectText(graphiql.locator('.graphiql-query-editor'), 'subscription Cluster');
    await graphiql.getByRole('tab', { name: 'Fleet' }).click();
    await graphiql.getByRole('button', { name: /^Execute/ }).click();
    await expectText(graphiql.locator('.result-window'), '"totalCount": 2');

    expect(JSON.stringify([urls, page.url(), await page.context().storageState()])).not.toContain(token);
    await button(page, 'Sign out').click();
    await field(page, 'Kubernetes bearer token').waitFor();
  });

  test('a second source is said to be missing until it has a token of its own', async () => {
    const { kubeconfig, controlPlane } = stage.sandbox;
    const sources = ['east', 'west'].map((name) => ({ name, kubeconfig }));
    const page = await visit(stage, '/#/?q=analytics', await serveExtra(stage, { sources, auth: 'token' }));
    await signIn(page, 'Kubernetes bearer token', controlPlane.adminToken);
    await expectColumn(page, 'Clusters', 3, ['east']);
    await expectText(banners(page), 'You are not signed in to the source west');
    await banners(page).getByRole('link').click();
    await expectAccessible(page);
    await signIn(page, 'Bearer token for west', controlPlane.adminToken);
    await page.goBack();
    await expectColumn(page, 'Clusters', 3, ['east', 'west']);
    await soon(async () => expect(await button(page, 'Create a cluster').isDisabled()).toBe(false));
  });

  test('a banner says that the socket is down, and the page catches up when the gateway is back', async () => {
    const first = await serveExtra(stage, { objects: [member('before')] });
    const page = await visit(stage, '/', first);
    await expectColumn(page, 'Clusters', 1, ['before']);
    await stage.extras.pop()?.stop();
    await expectText(banners(page), 'The connection to the gateway is down');
    await expectColumn(page, 'Clusters', 1, ['before']);

    await serveExtra(stage, { objects: [member('after')], port: Number(new URL(first.url).port) });
    await expectColumn(page, 'Clusters', 1, ['after']);
    await expectText(banners(page), /^$/);
  });

  test('a banner says that the API server is stopped, over the last known state, until it is back', async () => {
    const page = await visit(stage, '/#/?q=analytics');
    await expectColumn(page, 'Clusters', 1, ['analytics']);
    await expectText(banners(page), /^$/);
    await stage.sandbox.controlPlane.killApiServer();
    try {
      await expectText(banners(page), 'Contact with the source default is lost');
      await expectText(region(page, 'Clusters'), 'analytics');
      await expectAccessible(page);
    } finally {
      await stage.sandbox.controlPlane.startApiServer();
    }
    await expectText(banners(page), /^$/);
  });
});
