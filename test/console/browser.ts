import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@jest/globals';
import { chromium, type Locator, type Page } from 'playwright-core';
import { eventually } from '../support/eventually.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const DEADLINE_MS = 45_000;

export const executablePath =
  process.env.FLEETGRAPH_CHROMIUM ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export type TestBrowser = Awaited<ReturnType<typeof startBrowser>>;

export async function startBrowser() {
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  // One for all the tests, which so share its caches. A tab's sessionStorage is its own.
  const context = await browser.newContext({ viewport: { width: 1360, height: 900 } });
  const faults: string[] = [];
  const allowed = new Set<string>();

  const checkUrl = (url: string) => {
    const { origin, protocol } = new URL(url.replace(/^ws/, 'http'));
    if (protocol !== 'data:' && !allowed.has(origin)) faults.push(`A request to ${url}`);
  };
  context.setDefaultTimeout(DEADLINE_MS);
  context.on('request', (request) => checkUrl(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkUrl(socket.url())));
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().message}`));
  await context.exposeFunction('violated', (what: string) => faults.push(`Policy violated: ${what}`));
  await context.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => violated(event.effectiveDirective))`,
  );

  return {
    /** A new tab, which may talk only to `origins`. */
    tab(...origins: string[]) {
      for (const origin of origins) allowed.add(origin);
      return context.newPage();
    },

    /** What the tabs have done wrong since the last call. */
    takeFaults: () => faults.splice(0),
    async closeTabs() {
      await Promise.all(context.pages().map((page) => page.close()));
      allowed.clear();
    },
    stop: () => browser.close(),
  };
}

export const soon = <T>(check: () => T | Promise<T>) => eventually(check, { timeoutMs: DEADLINE_MS });

export function expectText(locator: Locator, text: string | RegExp) {
  return soon(async () => expect(await locator.innerText()).toMatch(text));
}

/** Waits until a column of a table holds exactly these texts. */
export function expectColumn(page: Page, table: string, column: number, texts: string[]) {
  const cells = page.getByRole('table', { name: table }).locator(`td:nth-child(${column})`);
  return soon(async () => expect(await cells.allInnerTexts()).toEqual(texts));
}

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });

/** In both themes. Only contrast can differ between them. */
export async function expectAccessible(page: Page) {
  // The legacy mode spares a second page, which only frames need.
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const light = await axe().analyze();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await axe().withRules('color-contrast').analyze();
  await page.emulateMedia({ colorScheme: 'light' });
  const serious = [...light.violations, ...dark.violations]
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} on ${page.url()}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect(serious).toEqual([]);
}
