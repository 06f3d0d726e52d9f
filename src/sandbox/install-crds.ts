import { setTimeout as sleep } from 'node:timers/promises';
import { at, flag, items, type JsonObject, text } from '../base/json.js';
import type { KubeObject } from '../kube/objects.js';
import { ignoring, type ObjectClient } from './object-client.js';
import { put } from './seed.js';

const TIMEOUT_MS = 60_000;
const POLL_MS = 25;

/** Resolves once every kind is established and in discovery, and its group's schema is published. */
export async function installCrds(api: ObjectClient, crds: readonly KubeObject[]): Promise<void> {
  await Promise.all(crds.map((crd) => put(api, { ...crd, status: undefined })));
  api.forgetDiscovery();
  for (const crd of crds) {
    await until(
      `${crd.metadata.name} to be served`,
      async () => (await isServed(api, crd)) && backdate(api, crd),
    );
  }
  // This lags by up to a second, and KubeKey's shapes are told apart by it.
  await until('the schemas to be published', async () => {
    const index = await api.client.request({ path: '/openapi/v3' });
    return crds.every((crd) => at(index, 'paths', `apis/${servedAs(crd)[0]}`) !== undefined);
  });
}

/** Resolves once every kind has left discovery. Objects go with their CRD, whatever their finalizers. */
export async function removeCrds(api: ObjectClient, crds: readonly KubeObject[]): Promise<void> {
  for (const crd of crds) {
    if (!(await isServed(api, crd))) continue;
    for (const object of await api.list(...servedAs(crd))) {
      if (object.metadata.finalizers)
        await api.patch(object, { metadata: { finalizers: null } }).catch(ignoring(404));
    }
  }
  await Promise.all(crds.map((crd) => api.remove(crd)));
  for (const crd of crds) {
    await until(`${crd.metadata.name} to go`, async () => {
      api.forgetDiscovery();
      return !(await api.get(crd)) && !(await isServed(api, crd));
    });
  }
}

function servedAs(crd: KubeObject): [apiVersion: string, kind: string] {
  const stored = items(crd, 'spec', 'versions').find((version) => flag(version, 'storage'));
  const apiVersion = [text(crd, 'spec', 'group'), text(stored, 'name')].join('/');
  return [apiVersion, text(crd, 'spec', 'names', 'kind') ?? ''];
}

async function isServed(api: ObjectClient, crd: KubeObject): Promise<boolean> {
  return (await api.resourceOf(...servedAs(crd))) !== undefined;
}

/**
 * For five seconds after a CRD is established, kube-apiserver holds every create of its kind for
 * two, so that other API servers can catch up. There are no others here.
 */
async function backdate(api: ObjectClient, crd: KubeObject): Promise<boolean> {
  const stored = await api.get(crd);
  const conditions = items(stored, 'status', 'conditions') as JsonObject[];
  const established = conditions.find(({ type, status }) => type === 'Established' && status === 'True');
  if (!established) return false;
  established.lastTransitionTime = new Date(Date.now() - 60_000).toISOString();
  await api.patchStatus(crd, { conditions });
  return true;
}

async function until(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Waited ${TIMEOUT_MS / 1000} s for ${what}`);
    await sleep(POLL_MS);
  }
}
