import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { serveProcess } from '../support/command.js';
import { connect } from '../support/gateway.js';
import {
  button,
  expectAccessible,
  expectColumn,
  expectText,
  field,
  fill,
  heading,
  openDialog,
  region,
  soon,
} from './browser.js';
import { CLIENT_ID, startProvider } from './provider.js';
import {
  account,
  clusterPath,
  describeInBrowser,
  grant,
  named,
  READ,
  serveExtra,
  signIn,
  useStage,
} from './stage.js';

const TOKEN_SECONDS = 9;
const EDGE = ['edge-lisbon', 'edge-osaka'];

const storageOf = (page: Page) => page.evaluate<string>('JSON.stringify([sessionStorage, localStorage])');
const tokenIn = (page: Page) =>
  page.evaluate<string>(`JSON.parse(sessionStorage['fleetgraph.credentials']).token`);

async function openGraphiql(page: Page) {
  const opened = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'Open in GraphiQL' }).click();
  const graphiql = await opened;
  await expectText(graphiql.locator('.graphiql-query-editor'), 'query Cluster');
  await graphiql.getByRole('button', { name: /^Execute/ }).click();
  await expectText(graphiql.locator('.result-window'), 'edge-osaka');
  return graphiql;
}

async function logIn(page: Page, login: string) {
  await field(page, 'Login').fill(login);
  await field(page, 'Login')
    .press('Enter', { noWaitAfter: true })
    .catch(() => undefined);
}

describeInBrowser('signing in to the console', () => {
  let provider: Awaited<ReturnType<typeof startProvider>>;
  beforeAll(async () => {
    provider = await startProvider(TOKEN_SECONDS);
  });
  afterAll(() => provider.stop());
  const stage = useStage(() => ({ apiServerArgs: provider.apiServerArgs }));

  beforeAll(async () => {
    await grant(stage, { kind: 'User', name: 'oidc:ada' }, 'edge', ['*']);
    await grant(stage, { kind: 'User', name: 'oidc:ben' }, 'data', READ);
  });
  afterEach(() => {
    provider.state.refusesRenewal = false;
  });

  async function open(path: string) {
    const oidc = { issuer: provider.issuer, clientId: CLIENT_ID };
    const { url } = await serveExtra(stage, { kubeconfig: stage.sandbox.kubeconfig, auth: 'token', oidc });
    const page = await stage.browser.tab(url, provider.issuer);
    await page.context().clearCookies();
    await page.goto(`${url}${path}`);
    return { page, url };
  }
  const singleSignOn = (page: Page) => page.getByRole('button', { name: /^Sign in with 127/ });

  test("a user sees only their namespace, stays signed in past their token's expiry, and signs out of two tabs", async () => {
    const { page, url } = await open('/#/?order=name');
    await singleSignOn(page).waitFor();
    await expectAccessible(page);
    await singleSignOn(page).click();
    await logIn(page, 'ada');
    await expectColumn(page, 'Clusters', 1, EDGE);
    await expectText(page.getByRole('banner'), 'oidc:ada');
    expect(page.url()).toBe(`${url}/#/?order=name`);
    const first = connect(url, { token: await tokenIn(page) });
    expect((await first.request('{ __typename }')).errors).toBeUndefined();

    await page.getByRole('link', { name: 'edge-lisbon' }).click();
    await page.goto(`${url}${clusterPath('edge', 'edge-osaka')}`);
    await expectText(heading(page), /edge-osaka\s+Healthy/);
    const graphiql = await openGraphiql(page);
    const tokens = [await tokenIn(page), await tokenIn(graphiql)].map((token) => connect(url, { token }));

    await page.evaluate(
      `window.alarms = []; new MutationObserver(() => alarms.push(...document.querySelectorAll('.banners p, .sign-in'))).observe(document.body, { childList: true, subtree: true })`,
    );
    for (const old of tokens)
      await soon(async () =>
        expect((await old.request('{ __typename }')).errors?.[0].extensions.code).toBe('UNAUTHENTICATED'),
      );
    await stage.api.patch(named('Cluster', 'edge', 'edge-osaka'), {
      metadata: { labels: { aaa: 'renewed' } },
    });
    await expectText(graphiql.locator('.result-window'), '"aaa": "renewed"');
    await button(await openDialog(page, 'Pause'), 'Pause').click();
    await expectText(heading(page), 'Paused');
    expect(await page.evaluate('alarms.length')).toBe(0);
    expect(provider.state.grants).toContain('refresh_token');

    await button(page, 'Sign out').click();
    for (const tab of [page, graphiql]) {
      await singleSignOn(tab).waitFor();
      expect(tab.url()).toBe(`${url}/`);
      expect(await storageOf(tab)).not.toMatch(/ada|edge|eyJ/);
    }
    expect(provider.state.revocations).toBeGreaterThan(0);

    // The provider still knows the last user, and has to ask again.
    await singleSignOn(page).click();
    await logIn(page, 'ben');
    await expectColumn(page, 'Clusters', 1, ['analytics', 'ml-training']);
  });

  test('a sign-in that ends keeps the form for the same user, and shows another user nothing of it', async () => {
    const { page, url } = await open(clusterPath('edge', 'edge-lisbon'));
    await singleSignOn(page).click();
    await logIn(page, 'ada');
    const dialog = await openDialog(page, 'Add hosts');
    await fill(dialog, { 'Host name': 'spare', Address: '192.168.10.99' });
    provider.state.refusesRenewal = true;
    await page.getByText('The sign-in of oidc:ada has ended').waitFor();
    expect(await page.locator('body').innerText()).not.toContain('edge-lisbon');

    await singleSignOn(page).click();
    await button(dialog, 'Dry run').click();
    await region(page, 'Dry run').waitFor();
    expect(await field(dialog, 'Address').inputValue()).toBe('192.168.10.99');

    const { subject, token } = await account(stage, 'lab', 'other');
    await grant(stage, subject, 'lab', READ);
    await signIn(page, token);
    await expectColumn(page, 'Clusters', 2, ['lab', 'lab', 'lab']);
    expect([page.url(), await dialog.count()]).toEqual([`${url}/`, 0]);
  });

  test('a pasted token is signed out of every tab, and its history leads to the fleet', async () => {
    const { page, url } = await open(clusterPath('edge', 'edge-lisbon'));
    const { adminToken } = stage.sandbox.controlPlane;
    await signIn(page, adminToken);
    await expectText(heading(page), /edge-lisbon\s+Healthy/);
    await page.goto(`${url}${clusterPath('edge', 'edge-osaka')}`);
    await expectText(heading(page), /edge-osaka\s+Healthy/);
    const graphiql = await openGraphiql(page);
    await button(page, 'Sign out').click();
    await singleSignOn(graphiql).waitFor();
    expect(await storageOf(graphiql)).not.toMatch(new RegExp(`edge|${adminToken}`));

    await signIn(page, adminToken);
    await expectText(heading(page), /^Fleet/);
    await page.goBack();
    await soon(() => expect(page.url()).toBe(`${url}/#/`));
    await expectText(heading(page), /^Fleet/);
  });

  test("a page that comes back from the browser's cache stays as it was, unless it has missed a sign-out", async () => {
    const { page, url } = await open(clusterPath('edge', 'edge-lisbon'));
    await signIn(page, stage.sandbox.controlPlane.adminToken);
    await expectText(heading(page), /edge-lisbon\s+Healthy/);
    // Playwright turns that cache off. A page is told nothing of its own change to localStorage, like one in there.
    const comeBack = `dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })); document.body.hidden`;
    expect(await page.evaluate(comeBack)).toBe(false);
    expect(await page.evaluate(`localStorage['fleetgraph.signOut'] = 'elsewhere'; ${comeBack}`)).toBe(true);
    await singleSignOn(page).waitFor();
    expect(page.url()).toBe(`${url}/`);
    expect(await storageOf(page)).not.toContain('edge');
  });

  test('the command tells the pages of the provider, and lets them call only that', async () => {
    const flags = [
      '--auth=token',
      `--kubeconfig=${stage.sandbox.kubeconfig}`,
      `--oidc-issuer=${provider.issuer}/realm`,
    ];
    await expect(serveProcess(flags)).rejects.toThrow('needs both --oidc-issuer and --oidc-client-id');
    const gateway = await serveProcess([
      ...flags,
      '--oidc-client-id=a',
      '--oidc-scope=groups',
      '--oidc-endpoint-origin=https://127.0.0.1:1',
    ]);
    try {
      const { url } = gateway.client;
      expect(await (await fetch(`${url}/oidc.json`)).json()).toEqual({
        issuer: `${provider.issuer}/realm`,
        clientId: 'a',
        scope: 'openid groups',
      });
      expect((await fetch(url)).headers.get('content-security-policy')?.split('; ')).toContain(
        `connect-src 'self' ${provider.issuer} https://127.0.0.1:1`,
      );
    } finally {
      await gateway.stop();
    }
  });

  test("the provider's refusal is shown", async () => {
    const { page, url } = await open('/');
    await singleSignOn(page).click();
    await logIn(page, 'mallory');
    await expectText(page.getByRole('alert'), 'Single sign-on failed: This account is locked.');
    expect(page.url()).toBe(`${url}/`);
  });
});
