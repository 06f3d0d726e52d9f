import { afterAll, afterEach, beforeAll, describe, expect, jest } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { binaries } from '../support/control-plane.js';
import { serve } from '../support/gateway.js';
import { actionsSuite } from './actions.suite.js';
import { executablePath, startBrowser } from './browser.js';
import { connectionSuite } from './connection.suite.js';
import { guideSuite } from './guide.suite.js';
import { safetySuite } from './safety.suite.js';
import type { Stage } from './stage.js';
import { viewsSuite } from './views.suite.js';

jest.setTimeout(180_000);

if (!executablePath) {
  const why = 'There is no Chromium on PATH or in FLEETGRAPH_CHROMIUM.';
  if (process.env.CI === 'true')
    throw new Error(`With CI=true the console's tests may not be skipped. ${why}`);
  const rule = '!'.repeat(100);
  process.stderr.write(`\n${rule}\nSKIPPED: every test of the console in a browser.\n${why}\n${rule}\n\n`);
}

(executablePath && binaries ? describe : describe.skip)('the console', () => {
  const stage = { extras: [] } as unknown as Stage;

  beforeAll(async () => {
    stage.browser = await startBrowser();
    stage.sandbox = await startSandbox({ progress: () => undefined, stepMs: 100 });
    const { kubeconfig } = stage.sandbox;
    stage.api = new ObjectClient(new KubeClient(loadConnection({ kubeconfig })));
    stage.gateway = await serve({ kubeconfig });
  });

  // So every test also shows that its pages kept to their origin and their policy, and threw nothing.
  afterEach(async () => {
    await stage.browser.closeTabs();
    await Promise.all(stage.extras.splice(0).map((gateway) => gateway.stop()));
    expect(stage.browser.takeFaults()).toEqual([]);
  });

  afterAll(async () => {
    await Promise.all([stage.browser?.stop(), stage.gateway?.stop()]);
    stage.api?.client.close();
    await stage.sandbox?.stop();
  });

  describe('views', () => viewsSuite(stage));
  describe('actions', () => actionsSuite(stage));
  describe('safety', () => safetySuite(stage));
  describe('the guide for clients', () => guideSuite(stage));
  describe('connection', () => connectionSuite(stage));
});
