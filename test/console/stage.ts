import { afterAll, afterEach, beforeAll, describe, expect, jest } from '@jest/globals';
import type { Page } from 'playwright-core';
import { text } from '../../src/base/json.js';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import type { KubeObject } from '../../src/kube/objects.js';
import { sandboxConfig } from '../../src/sandbox/add-ons.js';
import { manifest } from '../../src/sandbox/manifests.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { type Sandbox, type SandboxOptions, startSandbox } from '../../src/sandbox/sandbox.js';
import { binaries } from '../support/control-plane.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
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
export function useStage(sandboxOptions: () => Partial<SandboxOptions> = () => ({})) {
  const stage = { extras: [] } as unknown as Stage;

  beforeAll(async () => {
    stage.browser = await startBrowser();
    stage.sandbox = await startSandbox({ progress: () => undefined, stepMs: 100, ...sandboxOptions() });
    const { kubeconfig } = stage.sandbox;
    stage.api = new ObjectClient(new KubeClient(loadConnection({ kubeconfig })));
    stage.gateway = await serve({ kubeconfig, allowKubeconfig: true, config: sandboxConfig });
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

/** Names an object, to read or patch it. */
export const named = (kind: Parameters<typeof manifest>[0], namespace: string | undefined, name: string) =>
  manifest(kind, { namespace, name }, {});

export const stored = (stage: Stage, ...object: Parameters<typeof named>): Promise<Untyped> =>
  stage.api.get(named(...object));

const RBAC = 'rbac.authorization.k8s.io';
let grants = 0;

/** Gives a subject these verbs on these resources, in a namespace or everywhere. */
export async function grant(
  stage: Stage,
  subject: object,
  namespace: string | undefined,
  verbs: string[],
  resources = ['*'],
) {
  const [apiVersion, kind] = [`${RBAC}/v1`, namespace ? 'Role' : 'ClusterRole'];
  const metadata = { namespace, name: `grant-${grants++}` };
  await stage.api.create({ apiVersion, kind, metadata, rules: [{ apiGroups: ['*'], resources, verbs }] });
  const roleRef = { apiGroup: RBAC, kind, name: metadata.name };
  await stage.api.create({
    apiVersion,
    kind: `${kind}Binding`,
    metadata,
    roleRef,
    subjects: [subject],
  } as KubeObject);
}

export const READ = ['get', 'list', 'watch'];

/** A service account with no rights. */
export async function account(stage: Stage, namespace: string, name: string) {
  const object = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace, name } };
  await stage.api.create(object);
  const path = `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`;
  const answer = await stage.api.client.request({ method: 'POST', path, body: { spec: {} } });
  return {
    subject: { kind: 'ServiceAccount', namespace, name },
    token: text(answer, 'status', 'token') ?? '',
  };
}

export async function signIn(page: Page, token: string, label = 'Kubernetes bearer token') {
  await page.getByLabel(label, { exact: true }).fill(token);
  await page.keyboard.press('Enter');
}
