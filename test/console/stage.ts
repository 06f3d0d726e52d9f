import { afterAll, afterEach, beforeAll, describe, expect, jest } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import type { KubeObject } from '../../src/kube/objects.js';
import { manifest } from '../../src/sandbox/manifests.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.js';
import { binaries } from '../support/control-plane.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { executablePath, startBrowser, type TestBrowser } from './browser.js';

/** It is filled before the tests run. */
export interface Stage {
  browser: TestBrowser;
  sandbox: Sandbox;
  /** Acts as the administrator. */
  api: ObjectClient;
  gateway: TestGateway;
  /** Gateways that one test has started, which are stopped after it. */
  extras: TestGateway[];
}

jest.setTimeout(180_000);

if (!executablePath) {
  const why = 'There is no Chromium on PATH or in FLEETGRAPH_CHROMIUM.';
  if (process.env.CI === 'true')
    throw new Error(`With CI=true the console's tests may not be skipped. ${why}`);
  const rule = '!'.repeat(100);
  process.stderr.write(`\n${rule}\nSKIPPED: every test of the console in a browser.\n${why}\n${rule}\n\n`);
}

export const describeInBrowser = executablePath && binaries ? describe : describe.skip;

/** A browser, a sandbox and a gateway over it, for the tests of the enclosing block. */
export function useStage() {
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

  return stage;
}

export async function serveExtra(stage: Stage, options: Parameters<typeof serve>[0]) {
  const gateway = await serve(options);
  stage.extras.push(gateway);
  return gateway;
}

export async function visit(stage: Stage, path: string, { url }: TestGateway = stage.gateway) {
  const page = await stage.browser.tab(url);
  await page.goto(`${url}${path}`);
  return page;
}

export const clusterPath = (namespace: string, name: string) =>
  `/#/clusters/default/cluster.x-k8s.io/Cluster/${namespace}/${name}`;

export const member = (name: string): KubeObject =>
  manifest('KarmadaCluster', { name }, { syncMode: 'Pull' });
