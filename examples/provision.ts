// Creates a cluster in the sandbox, waits until it is ready, scales, edits and upgrades it, and deletes it.
//
//   npm start                        # in one terminal
//   npx tsx examples/provision.ts    # in another; it takes the gateway's URL as an argument
//
// The types come from provision.graphql, through `npm run generate`.

import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import {
  CreateClusterDocument,
  DeleteClusterDocument,
  EditClusterDocument,
  ScalePoolDocument,
  UpgradeClusterDocument,
  type VerdictFragment,
  WatchClusterDocument,
  type WatchClusterSubscription,
} from './generated/operations.js';

type ClusterState = WatchClusterSubscription['live']['cluster'];

const gateway = process.argv[2] ?? 'http://127.0.0.1:4000';

// After a lost connection the client sends its operations again, which every mutation allows.
const client = createClient({
  url: new URL('/graphql', gateway.replace(/^http/, 'ws')).href,
  webSocketImpl: WebSocket,
  lazyCloseTimeout: 1000,
});

async function* results<Data, Variables extends Record<string, unknown>>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): AsyncGenerator<Data> {
  for await (const { data, errors } of client.iterate<Data>({ query: print(document), variables })) {
    if (errors || !data) throw new Error(errors?.[0]?.message ?? 'The answer is empty.');
    yield data;
  }
}

async function mutate<Payload extends VerdictFragment, Variables extends Record<string, unknown>>(
  document: TypedDocumentNode<{ payload: Payload | null }, Variables>,
  variables: Variables,
): Promise<Payload> {
  for await (const { payload } of results(document, variables)) {
    const [refusal] = payload?.userErrors ?? [];
    if (refusal) throw new Error(`${refusal.code}: ${refusal.message}`);
    for (const { code, message } of payload?.warningDetails ?? []) console.log(`warning ${code}: ${message}`);
    if (payload) return payload;
  }
  throw new Error('The mutation was not answered.');
}

/** A live query is answered at once, so a state that has been reached already is not missed. */
async function waitUntil(
  id: string,
  goal: string,
  reached: (cluster: ClusterState) => boolean,
): Promise<void> {
  for await (const { live } of results(WatchClusterDocument, { id })) {
    const { cluster } = live;
    const state = cluster
      ? `${cluster.phase}, ready machines: ${cluster.machines?.totalCount ?? 0}`
      : 'no cluster';
    console.log(`${reached(cluster) ? goal : '  waiting'}: ${state}`);
    if (reached(cluster)) return;
  }
  throw new Error(`The subscription ended before the cluster was ${goal}.`);
}

try {
  const { cluster } = await mutate(CreateClusterDocument, {
    input: {
      namespace: 'payments',
      name: 'example',
      className: 'vsphere-standard',
      version: 'v1.33.5',
      controlPlaneReplicas: 1,
      workers: [{ name: 'general', class: 'default-worker', replicas: 1 }],
    },
  });
  const workers = cluster?.nodePools?.find(({ role }) => role === 'WORKER');
  if (!cluster || !workers) throw new Error('The cluster was created, but cannot be read.');
  const { id, uid } = cluster;
  console.log(`created: ${id}`);
  await waitUntil(id, 'ready', (state) => state?.ready === true);

  await mutate(ScalePoolDocument, { id: workers.id, replicas: 2 });
  // It stays ready while it grows. `settled` is false from the moment that the mutation returns.
  await waitUntil(id, 'settled', (state) => state?.settled === true);

  // The other variables and fields stay as they are, whether or not this caller can read them.
  await mutate(EditClusterDocument, { id, variables: { workerCPUs: 8, 'placement.datastore': 'vsan-2' } });
  await waitUntil(id, 'edited', (state) => state?.settled === true);

  const versions = cluster.availableVersions ?? [];
  const [version] = versions;
  if (!version) throw new Error('Its class lists no later version.');
  const plan = await mutate(UpgradeClusterDocument, { id, version, dryRun: true });
  if (plan.warningDetails.some(({ code }) => code === 'ADDRESSES_SHORT' || code === 'WILL_STALL'))
    throw new Error('The upgrade would not finish.');
  console.log(`planned: ${version}, of ${versions.join(', ')}`);
  await mutate(UpgradeClusterDocument, { id, version, dryRun: false });
  await waitUntil(id, 'upgraded', (state) => state?.settled === true);

  await mutate(DeleteClusterDocument, { id, uid });
  await waitUntil(id, 'deleted', (state) => state === null);
} catch (error) {
  console.error(error instanceof Error ? error.message : `No gateway answers at ${gateway}.`);
  process.exitCode = 1;
} finally {
  await client.dispose();
}
