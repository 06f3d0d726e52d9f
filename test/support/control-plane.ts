import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as httpsRequest } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe } from '@jest/globals';
import type { JsonObject } from '../../src/base/json.js';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import type { KubeObject } from '../../src/kube/objects.js';
import type { Binaries } from '../../src/sandbox/binaries.js';
import { startControlPlane, type User } from '../../src/sandbox/control-plane.js';
import { installCrds, removeCrds } from '../../src/sandbox/install-crds.js';
import { writeKubeconfig } from '../../src/sandbox/kubeconfig.js';
import { type Identity, ObjectClient } from '../../src/sandbox/object-client.js';
import { seed } from '../../src/sandbox/seed.js';
import { issueClientCertificate } from './client-certificate.js';
import { type Crds, readCrds } from './crds.js';

/** What the global setup found, or null. */
export const binaries: Binaries = JSON.parse(process.env.FLEETGRAPH_TEST_BINARIES ?? 'null');

export const describeOnControlPlane = binaries ? describe : describe.skip;
export const describeOnUpstream = process.env.FLEETGRAPH_UPSTREAM_CRDS
  ? describeOnControlPlane
  : describe.skip;

export interface PlaneOptions {
  crds?: Crds;
  users?: User[];
  /** Makes the API server trust a client CA, for `writeKubeconfig({clientCertificate: true})`. */
  clientCertificate?: boolean;
  apiServerArgs?: string[];
  /** From `backUpEtcd`. */
  etcdBackup?: string;
}

export interface RawRequest {
  method?: string;
  path: string;
  /** A string is sent as it is, and anything else as JSON. */
  body?: unknown;
  token?: string;
  contentType?: string;
}

export type TestPlane = Awaited<ReturnType<typeof startPlane>>;

/** Up to this many objects are written one at a time, so that a test can rely on their order. */
const ORDERED_PUT = 50;

export async function startPlane({
  crds = 'sandbox',
  users,
  clientCertificate,
  apiServerArgs = [],
  etcdBackup,
}: PlaneOptions = {}) {
  const definitions = readCrds(crds);
  const certificate = clientCertificate ? issueClientCertificate() : undefined;
  const plane = await startControlPlane({
    binaries,
    users,
    etcdBackup,
    apiServerArgs: [...(certificate ? [`--client-ca-file=${certificate.caFile}`] : []), ...apiServerArgs],
  });
  const client = new KubeClient(loadConnection({ kubeconfig: plane.kubeconfig }));
  const api = new ObjectClient(client);
  let kubeconfigs = 0;

  async function stop() {
    client.close();
    await plane.stop();
    certificate?.remove();
  }

  await installCrds(api, definitions).catch(async (error) => {
    await stop();
    throw error;
  });

  return {
    ...plane,
    stop,
    /** Acts as the administrator. */
    client,
    installCrds: (more: Crds) => installCrds(api, readCrds(more)),
    removeCrds: (gone: Crds) => removeCrds(api, readCrds(gone)),
    put: (...objects: KubeObject[]) => seed(api, objects, objects.length > ORDERED_PUT ? 8 : 1),
    get: (object: Identity) => api.get(object),
    list: (apiVersion: string, kind: string, namespace?: string) => api.list(apiVersion, kind, namespace),
    patch: (object: Identity, mergePatch: JsonObject) => api.patch(object, mergePatch),
    patchStatus: (object: Identity, status: JsonObject) => api.patchStatus(object, status),
    remove: (object: Identity) => api.remove(object),

    /** By default the administrator's token; with `clientCertificate`, the certificate and no token. */
    writeKubeconfig(options: { server?: string; token?: string; clientCertificate?: boolean } = {}) {
      if (options.clientCertificate && !certificate)
        throw new Error('Start the plane with clientCertificate: true');
      const token = options.token ?? (options.clientCertificate ? undefined : plane.adminToken);
      return writeKubeconfig(join(plane.folder, `kubeconfig-${++kubeconfigs}`), {
        server: options.server ?? plane.url,
        caFile: plane.caFile,
        user: { ...(token && { token }), ...(options.clientCertificate && certificate?.user) },
      });
    },

    /** Resolves to its standard output. */
    async kubectl(...args: string[]) {
      if (!binaries.kubectl) throw new Error('There is no kubectl beside kube-apiserver or on PATH');
      const own = [`--kubeconfig=${plane.kubeconfig}`, `--cache-dir=${join(plane.folder, 'kubectl-cache')}`];
      return (await promisify(execFile)(binaries.kubectl, [...own, ...args], { maxBuffer: 2 ** 26 })).stdout;
    },

    /** Resolves for any HTTP status. */
    async request({
      method,
      path,
      body,
      token = plane.adminToken,
      contentType = 'application/json',
    }: RawRequest) {
      const payload = typeof body === 'string' ? body : (JSON.stringify(body) ?? '');
      const headers = {
        authorization: `Bearer ${token}`,
        'content-type': contentType,
        'content-length': Buffer.byteLength(payload),
      };
      const request = httpsRequest(plane.url, {
        method,
        path,
        headers,
        ca: readFileSync(plane.caFile),
        agent: false,
      });
      const [response] = await once(request.end(payload), 'response');
      const answer = await text(response);
      const isJson = response.headers['content-type']?.includes('json');
      return { status: response.statusCode as number, body: isJson ? JSON.parse(answer) : answer };
    },
  };
}
