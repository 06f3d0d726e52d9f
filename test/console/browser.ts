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
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    ignoreHTTPSErrors: true,
  });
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

export async function fill(within: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

export async function openDialog(page: Page, name: string) {
  await button(page, name).click();
  return page.getByRole('dialog');
}

/** Takes a filled form through its dry run, and does it. */
export async function submit(dialog: Locator, verb: string) {
  await button(dialog, 'Dry run').click();
  await button(dialog, verb).click();
  await dialog.waitFor({ state: 'hidden' });
}

/** What a screen reader is told is wrong with a field. */
export async function errorBeside(control: Locator) {
  await soon(async () => expect(await control.getAttribute('aria-invalid')).toBe('true'));
  return control
    .locator('..')
    .locator(`[id="${await control.getAttribute('aria-describedby')}"]`)
    .innerText();
}

/** Whether its middle is on the screen, with nothing drawn over it. */
export function isInView(locator: Locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
  });
}

export const heading = (page: Page) => page.locator('.page-head');
export const toast = (page: Page) => page.locator('.report');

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
