import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from '@jest/globals';
import { freePort, untilReady } from '../../../src/sandbox/control-plane.js';
import { installCrds } from '../../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../../src/sandbox/object-client.js';
import type { Daemon, Workspace } from '../../../src/sandbox/workspace.js';
import type { TestPlane } from '../../support/control-plane.js';
import { readDocuments } from '../../support/crds.js';
import type { Untyped } from '../../support/gateway.js';
import { CONTRACT } from './provider.js';

/** Cluster API's managers, each with the flags that it alone needs. */
const MANAGERS = {
  core: ['--feature-gates=ClusterTopology=true'],
  bootstrap: [],
  'control-plane': ['--feature-gates=ClusterTopology=true'],
};
const LOG_LINES = 25;

/**
 * Runs Cluster API's managers and Kubernetes' garbage collector against a management cluster, and resolves once
 * the webhooks answer. Any other CRDs must be installed first, because the collector is slow to notice new kinds.
 */
export async function startManagers(plane: TestPlane, workspace: Workspace) {
  const built = process.env.FLEETGRAPH_TEST_CLUSTER_API;
  const controllerManager = process.env.FLEETGRAPH_TEST_CONTROLLER_MANAGER;
  if (!built || !controllerManager) throw new Error('Run these tests with "npm run test:controllers"');

  const caBundle = readFileSync(plane.caFile, 'base64');
  const managers = await Promise.all(
    Object.entries(MANAGERS).map(async ([name, flags]) => {
      const [webhookPort, healthPort] = await Promise.all([freePort(), freePort()]);
      const endpoint = (path: string) => ({ url: `https://127.0.0.1:${webhookPort}${path}`, caBundle });
      const documents = readDocuments(join(built, `${name}.yaml`)).filter(Boolean);
      return {
        name,
        webhookPort,
        healthPort,
        crds: documents.filter(isCrd).map((crd) => withConversion(crd, endpoint('/convert'))),
        webhooks: documents
          .filter((document) => !isCrd(document))
          .map((configuration) => withEndpoints(configuration, name, endpoint)),
        args: [
          ...flags,
          `--kubeconfig=${plane.kubeconfig}`,
          `--webhook-port=${webhookPort}`,
          // The API server's own certificate is valid for 127.0.0.1, so it serves for the webhooks too.
          `--webhook-cert-dir=${plane.folder}`,
          `--webhook-cert-name=${basename(plane.certFile)}`,
          `--webhook-key-name=${basename(plane.keyFile)}`,
          `--health-addr=127.0.0.1:${healthPort}`,
          '--diagnostics-address=0',
        ],
      };
    }),
  );

  await installCrds(
    new ObjectClient(plane.client),
    managers.flatMap(({ crds }) => crds),
  );
  await plane.put(...managers.flatMap(({ webhooks }) => webhooks));
  const collector = workspace.run(controllerManager, [
    `--kubeconfig=${plane.kubeconfig}`,
    '--controllers=garbagecollector,namespace',
    '--leader-elect=false',
    '--secure-port=0',
  ]);
  const logOf = (name: string) => readFileSync(join(workspace.folder, `${name}.log`), 'utf8');
  const daemons = await Promise.all(
    managers.map(async ({ name, args, webhookPort, healthPort }) => {
      const daemon = workspace.run(join(built, name), args);
      await untilReady(daemon, async () => (await fetch(`http://127.0.0.1:${healthPort}/readyz`)).ok);
      // No flag chooses this address. The build sets it, and the bed does not run a manager that lacks it.
      expect(logOf(name).match(/"Serving webhook server".*/)?.[0]).toContain(
        `host="127.0.0.1" port=${webhookPort}`,
      );
      return daemon;
    }),
  );

  function tail({ name, running }: Daemon, namespace: string) {
    const lines = logOf(name).trim().split('\n');
    const relevant = running ? lines.filter((line) => line.includes(namespace)) : lines;
    const shown = relevant.slice(-LOG_LINES).map((line) => line.slice(0, 400));
    return [`--- ${name}${running ? '' : ', which has stopped'}`, ...shown].join('\n');
  }

  return {
    /** The last lines that each manager has logged about a namespace. */
    logs: (namespace: string) => [...daemons, collector].map((daemon) => tail(daemon, namespace)).join('\n'),
  };
}

const isCrd = (document: Untyped) => document.kind === 'CustomResourceDefinition';

/** A release gets its contract label and its conversion webhook from kustomize, which does not run here. */
function withConversion(crd: Untyped, clientConfig: object) {
  const conversion = { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig } };
  return { ...crd, metadata: { ...crd.metadata, labels: CONTRACT }, spec: { ...crd.spec, conversion } };
}

/** Points each webhook at a URL in place of a Service. The managers' configurations all come with one name. */
function withEndpoints(configuration: Untyped, name: string, endpoint: (path: string) => object) {
  const webhooks = configuration.webhooks.map((webhook) => ({
    ...webhook,
    clientConfig: endpoint(webhook.clientConfig.service.path),
  }));
  return { ...configuration, metadata: { name }, webhooks };
}
