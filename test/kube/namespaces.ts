import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';

export const CONFIG_MAPS = {
  group: '',
  version: 'v1',
  kind: 'ConfigMap',
  plural: 'configmaps',
  namespaced: true,
};

export function crd(group: string, kind: string, ...versions: string[]) {
  const plural = `${kind.toLowerCase()}s`;
  const spec = { type: 'object', properties: { colour: { type: 'string' }, size: { type: 'integer' } } };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: versions.map((name, index) => ({ name, served: true, storage: index === 0, schema })),
    },
  };
}

// Set by useNamespaces.
export const cleanups = [];
export let plane: TestPlane;
export let proxy: FaultProxy;
export let client: KubeClient;
export let namespace: string;
let namespaces = 0;

/** One control plane for a test file, with a client and a namespace of its own for each test. */
export function useNamespaces() {
  beforeAll(async () => {
    plane = await startPlane({ crds: 'none' });
    proxy = await startFaultProxy(plane);
  });
  beforeEach(async () => {
    client = new KubeClient(loadConnection({ kubeconfig: proxy.kubeconfig }));
    namespace = `test-${++namespaces}`;
    await plane.put({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  });
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0)) await cleanup();
    client.close();
    await eventually(() => expect(proxy.openConnections()).toBe(0));
    proxy.reset();
  });
  afterAll(async () => {
    await proxy?.stop();
    await plane?.stop();
  });
}
