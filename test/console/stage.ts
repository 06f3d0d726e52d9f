import type { KubeObject } from '../../src/kube/objects.js';
import { manifest } from '../../src/sandbox/manifests.js';
import type { ObjectClient } from '../../src/sandbox/object-client.js';
import type { Sandbox } from '../../src/sandbox/sandbox.js';
import { serve, type TestGateway } from '../support/gateway.js';
import type { TestBrowser } from './browser.js';

/** What the suites share. It is filled before their tests run. */
export interface Stage {
  browser: TestBrowser;
  sandbox: Sandbox;
  /** Acts as the administrator. */
  api: ObjectClient;
  gateway: TestGateway;
  /** Gateways that one test has started, which are stopped after it. */
  extras: TestGateway[];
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
