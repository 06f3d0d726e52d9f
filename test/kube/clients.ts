import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, jest } from '@jest/globals';
import { parse } from 'yaml';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { reviewSelf } from '../../src/kube/reviews.js';
import { startPlane, type TestPlane } from '../support/control-plane.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { useScratch } from './scratch.js';

export const CONFIG_MAPS = '/api/v1/namespaces/default/configmaps';
export const any = () => true;
export const configMap = (name: string, more = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name },
  ...more,
});
export const create = (body: object) => ({ method: 'POST', path: CONFIG_MAPS, body });
export const version = { path: '/version' };
export const nameOf = async (client: KubeClient) => (await reviewSelf(client)).username;

// Set by useClients.
export let scratch: ReturnType<typeof useScratch>;
export const cleanups = [];
export let plane: TestPlane;
export let proxy: FaultProxy;
export let certificate;

/** One control plane for all the suites of a test file. */
export function useClients() {
  scratch = useScratch();
  beforeAll(async () => {
    const users = [{ name: 'ann', groups: ['readers'] }, { name: 'bob' }];
    plane = await startPlane({ crds: 'none', clientCertificate: true, users });
    proxy = await startFaultProxy(plane);
    certificate = parse(readFileSync(plane.writeKubeconfig({ clientCertificate: true }), 'utf8')).users[0]
      .user;
  });
  afterEach(async () => {
    jest.restoreAllMocks();
    for (const cleanup of cleanups.splice(0)) await cleanup();
    proxy.reset();
  });
  afterAll(async () => {
    await proxy?.stop();
    await plane?.stop();
  });
}

export function open(options, env = {}) {
  const client = new KubeClient(loadConnection(options, { PATH: process.env.PATH, ...env }));
  cleanups.push(() => client.close());
  return client;
}
export function connect(user: object = { token: plane.adminToken }, cluster = {}, env = {}) {
  const fields = { server: proxy.url, 'certificate-authority': plane.caFile, ...cluster };
  return open({ kubeconfig: scratch.kubeconfig(fields, user) }, env);
}
export async function started<T extends { stop(): unknown }>(starting: Promise<T>) {
  const server = await starting;
  cleanups.push(() => server.stop());
  return server;
}
export const direct = () => ({ server: plane.url });
export const later = (ms: number) => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
export const pem = (field: string) => Buffer.from(certificate[field], 'base64').toString();
export const connections = () => new Set(proxy.requests.map((request) => request.connection)).size;
