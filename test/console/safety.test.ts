import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { button, expectText, region, soon } from './browser.js';
import { clusterPath, describeInBrowser, serveExtra, useStage, visit } from './stage.js';

const HTML = '<b id="planted">bold</b><img src="x">';

describeInBrowser("the console's safety", () => {
  const stage = useStage();

  test('HTML in a condition, an annotation or an event is shown as text', async () => {
    const condition = {
      type: 'Available',
      status: 'False',
      message: HTML,
      lastTransitionTime: '2020-01-01T00:00:00Z',
    };
    const metadata = { namespace: 'a', name: 'marked', annotations: { note: HTML } };
    const objects = [
      manifest('Cluster', metadata, {}, { phase: 'Provisioned', conditions: [condition] }),
      {
        apiVersion: 'v1',
        kind: 'Event',
        metadata: { namespace: 'a', name: 'event' },
        involvedObject: { kind: 'Cluster', namespace: 'a', name: 'marked' },
        message: HTML,
      },
    ];
    const page = await visit(stage, clusterPath('a', 'marked'), await serveExtra(stage, { objects }));
    await expectText(region(page, 'Problems'), HTML);
    for (const tab of ['Conditions', 'Timeline', 'Events', 'Labels and annotations', 'YAML']) {
      await button(page, tab).click();
      const shown = tab === 'YAML' ? page.locator('pre') : page.getByRole('table', { name: tab });
      await expectText(shown, HTML);
      expect(await page.locator('#planted, main img').count()).toBe(0);
    }
  });

  test.each(['/', '/index.html', '/graphiql', '/graphiql/'])(
    '%s has a strict Content-Security-Policy',
    async (path) => {
      const response = await fetch(`${stage.gateway.url}${path}`);
      expect(await response.text()).toContain('<div id="root">');
      const policy = response.headers.get('content-security-policy') ?? '';
      expect(policy.split('; ')).toEqual(
        expect.arrayContaining([
          "default-src 'none'",
          "script-src 'self'",
          "style-src 'self'",
          "connect-src 'self'",
          "base-uri 'none'",
          "frame-ancestors 'none'",
        ]),
      );
      expect(policy).not.toMatch(/unsafe|\*|https?:/);
    },
  );

  test('the browser enforces the policy, and these tests hear of a violation', async () => {
    const page = await visit(stage, '/');
    await expect(page.evaluate(`document.body.innerHTML = '<b>markup</b>'`)).rejects.toThrow('TrustedHTML');
    await soon(() =>
      expect(stage.browser.takeFaults()).toEqual(['Policy violated: require-trusted-types-for']),
    );
  });

  test('only what was built for the browser is served', async () => {
    for (const path of ['/..%2fsrc/index.js', '/%2e%2e/%2e%2e/package.json', '/assets/', '/nothing']) {
      expect([path, (await fetch(`${stage.gateway.url}${path}`)).status]).toEqual([path, 404]);
    }
    expect((await fetch(stage.gateway.url, { headers: { range: 'bytes=9-1' } })).status).toBe(200);
  });

  test("the console's packages are not installed with the gateway", () => {
    const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
    for (const name of ['react', 'react-dom', '@apollo/client', 'graphiql', 'vite', 'playwright-core']) {
      expect([name, packages[`node_modules/${name}`].dev]).toEqual([name, true]);
    }
  });
});
