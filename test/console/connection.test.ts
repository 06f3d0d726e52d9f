import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  button,
  expectAccessible,
  expectColumn,
  expectText,
  field,
  fill,
  isInView,
  openDialog,
  region,
  submit,
  soon,
} from './browser.js';
import {
  account,
  clusterPath,
  describeInBrowser,
  grant,
  member,
  named,
  READ,
  serveExtra,
  signIn,
  useStage,
  visit,
} from './stage.js';

const banners = (page: Page) => page.locator('.banners');

describeInBrowser("the console's connection", () => {
  const stage = useStage();
  const serveWithTokens = () => serveExtra(stage, { kubeconfig: stage.sandbox.kubeconfig, auth: 'token' });

  test('with --auth token it asks for one, and offers only what that token may see and do', async () => {
    const { subject, token } = await account(stage, 'edge', 'reader');
    await grant(stage, subject, 'edge', READ);
    await grant(stage, subject, undefined, READ, ['globalinclusterippools']);
    const gateway = await serveWithTokens();
    const page = await visit(stage, '/', gateway);
    const urls: string[] = [];
    page.context().on('request', (request) => urls.push(request.url()));
    page.on('websocket', (socket) => urls.push(socket.url()));

    await signIn(page, 'not-a-token');
    await expectText(page.getByRole('alert'), /token/);
    await expectAccessible(page);
    await signIn(page, token);
    await expectColumn(page, 'Clusters', 1, ['edge-lisbon', 'edge-osaka']);
    await expectText(page.getByRole('banner'), 'system:serviceaccount:edge:reader');
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Kind of cluster').selectOption('kubeKey');
    await fill(dialog, { Namespace: 'edge' });
    await expectText(dialog, 'You may not create this in edge.');
    await button(dialog, 'Cancel').click();

    // A map would tell of addresses in other namespaces.
    await page.getByRole('link', { name: 'Addresses' }).click();
    const pool = page.getByRole('article', { name: 'shared-v4' });
    await expectText(pool, 'Use not visible');
    expect(await pool.getByRole('img').count()).toBe(0);
    await pool.getByRole('link').click();
    // It appears once the gateway has answered that they may claim in no namespace that it knows.
    await field(page, 'Namespace to claim in').waitFor();
    expect(await button(page, 'Claim an address from shared-v4').isDisabled()).toBe(true);

    await page.goto(`${gateway.url}${clusterPath('edge', 'edge-osaka')}?tab=events`);
    await page.getByText('No recent events').waitFor();
    expect(await button(page, 'Delete').isDisabled()).toBe(true);
    expect(await button(page, 'Delete').getAttribute('title')).toMatch('permissions');

    const opened = page.waitForEvent('popup');
    await page.getByRole('link', { name: 'Open in GraphiQL' }).click();
    const graphiql = await opened;
    await expectText(graphiql.locator('.graphiql-query-editor'), 'query Cluster');
    await graphiql.getByRole('tab', { name: 'Fleet' }).click();
    await graphiql.getByRole('button', { name: /^Execute/ }).click();
    await expectText(graphiql.locator('.result-window'), '"totalCount": 2');

    expect(JSON.stringify([urls, page.url(), await page.context().storageState()])).not.toContain(token);
    await button(page, 'Sign out').click();
    await field(page, 'Kubernetes bearer token').waitFor();
  });

  test('a user may create a cluster and a claim in a namespace that holds nothing yet', async () => {
    await stage.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'newcomers' } });
    const { subject, token } = await account(stage, 'newcomers', 'builder');
    await grant(stage, subject, 'newcomers', ['*']);
    await grant(stage, subject, 'data', READ);
    await grant(stage, subject, undefined, READ, ['globalinclusterippools']);
    const page = await visit(stage, '/#/addresses', await serveWithTokens());
    await signIn(page, token);
    await page.getByRole('link', { name: 'shared-v4' }).click();
    await field(page, 'Namespace to claim in').fill('newcomers');
    const claim = await openDialog(page, 'Claim an address from shared-v4');
    await fill(claim, { 'Name of the claim': 'first' });
    await button(claim, 'Dry run').click();
    await expectText(region(page, 'Dry run'), 'IPAddressClaim newcomers/first');
    await button(claim, 'Cancel').click();

    await page.getByRole('link', { name: 'Fleet', exact: true }).click();
    await expectColumn(page, 'Clusters', 2, ['data', 'data']);
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Kind of cluster').selectOption('provisioner');
    await fill(dialog, {
      Name: 'first',
      Namespace: 'newcomers',
      'Kubernetes version': 'v1.33.5+rke2r1',
      Infrastructure: 'harvester',
    });
    await submit(dialog, 'Create');
    await expectText(page.getByRole('heading', { level: 1 }), 'first');

    // Now the gateway knows that namespace.
    await page.getByRole('link', { name: 'Addresses' }).click();
    await openDialog(page, 'Claim an address from shared-v4');
    await field(page, 'Name of the claim').waitFor();
  });

  test('a user who may list but not watch sees their clusters, and their changes', async () => {
    const { subject, token } = await account(stage, 'storefront', 'lister');
    await grant(stage, subject, 'storefront', ['get', 'list']);
    const page = await visit(stage, '/#/?labels=!hidden', await serveWithTokens());
    await signIn(page, token);
    await expectText(page.getByRole('banner'), 'Polling');
    await expectColumn(page, 'Clusters', 1, ['previews', 'storefront-eu', 'storefront-us']);
    await stage.api.patch(named('ProvisionerCluster', 'storefront', 'previews'), {
      metadata: { labels: { hidden: 'yes' } },
    });
    await expectColumn(page, 'Clusters', 1, ['storefront-eu', 'storefront-us']);
  });

  test('a user who may only get a cluster sees its page, and its changes', async () => {
    const { subject, token } = await account(stage, 'payments', 'getter');
    await grant(stage, subject, 'payments', ['get']);
    const page = await visit(
      stage,
      `${clusterPath('payments', 'payments-prod')}?tab=metadata`,
      await serveWithTokens(),
    );
    await signIn(page, token);
    for (const round of ['first', 'second']) {
      await stage.api.patch(named('Cluster', 'payments', 'payments-prod'), {
        metadata: { labels: { round } },
      });
      await expectText(page.getByRole('table', { name: 'Labels' }), `round\t${round}`);
    }
  });

  test('a second source is said to be missing until it has a token of its own', async () => {
    const { kubeconfig, controlPlane } = stage.sandbox;
    const sources = ['east', 'west'].map((name) => ({ name, kubeconfig }));
    const page = await visit(stage, '/#/?q=analytics', await serveExtra(stage, { sources, auth: 'token' }));
    await signIn(page, controlPlane.adminToken);
    await expectColumn(page, 'Clusters', 3, ['east']);
    await expectText(banners(page), 'You are not signed in to the source west');
    await banners(page).getByRole('link').click();
    await expectAccessible(page);
    await signIn(page, 'not-a-token', 'Bearer token for west');
    await expectText(region(page, 'west'), 'does not accept this token');
    await signIn(page, controlPlane.adminToken, 'Bearer token for west');
    await expectText(banners(page), /^$/);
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
    await page.setViewportSize({ width: 360, height: 300 });
    await page.evaluate('scrollTo(0, document.body.scrollHeight)');
    expect(await isInView(page.getByRole('navigation', { name: 'Main' }))).toBe(false);
    expect(await isInView(banners(page))).toBe(true);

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
