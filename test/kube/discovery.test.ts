import { expect, test } from '@jest/globals';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { discover } from '../../src/kube/discovery.js';
import { specProperties } from '../../src/kube/openapi.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { cleanups, client, CONFIG_MAPS, crd, namespace, plane, proxy, useNamespaces } from './namespaces.js';

describeOnControlPlane('discovery', () => {
  useNamespaces();

  /** A client of a server that has no aggregated discovery. */
  async function olderServer() {
    const older = await startFaultProxy(plane, {
      rewrite: ({ headers }) => (headers.accept = 'application/json'),
    });
    const olderClient = new KubeClient(loadConnection({ kubeconfig: older.kubeconfig }));
    cleanups.push(() => olderClient.close(), older.stop);
    return olderClient;
  }

  test('finds each kind at the highest-priority version that serves it', async () => {
    await discover(client);
    await plane.put(crd('mixed.test', 'Claim', 'v1alpha1', 'v1beta1'), crd('mixed.test', 'Pool', 'v1alpha1'));
    for (const each of [client, await olderServer()]) {
      await eventually(async () => {
        const found = await discover(each);
        expect(['Claim', 'Pool'].map((kind) => found.find('mixed.test', kind)?.version)).toEqual([
          'v1beta1',
          'v1alpha1',
        ]);
        expect(found.findVersion('mixed.test/v1alpha1', 'Claim')).toMatchObject({ plural: 'claims' });
        expect(found.findVersion('mixed.test/v1beta1', 'Pool')).toBeUndefined();
      });
    }
  });

  test('has core kinds and those that can only be created, and no subresources, on older servers too', async () => {
    const found = await discover(client);
    expect(found.findVersion('v1', 'ConfigMap')).toEqual(CONFIG_MAPS);
    expect(found.find('authentication.k8s.io', 'TokenReview')).toMatchObject({ namespaced: false });
    expect(
      found.resources.filter(({ kind }) => ['Scale', 'Eviction', 'ComponentStatus'].includes(kind)),
    ).toEqual([]);
    expect(new Set((await discover(await olderServer())).resources)).toEqual(new Set(found.resources));
  });

  test('costs two empty answers while nothing changes', async () => {
    await eventually(async () => {
      const before = await discover(client);
      proxy.reset();
      expect(await discover(client)).toBe(before);
      expect(proxy.requests.map(({ status }) => status)).toEqual([304, 304]);
    });
  });

  test('tells a group that is down from one that is not there', async () => {
    const service = {
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: 'v1.down.test' },
      spec: {
        group: 'down.test',
        version: 'v1',
        groupPriorityMinimum: 1,
        versionPriority: 1,
        service: { namespace, name: 'absent' },
      },
    };
    await plane.put(service);
    cleanups.push(() => plane.remove(service));
    for (const each of [client, await olderServer()]) {
      await eventually(async () => {
        const found = await discover(each);
        expect(found.failure('down.test')).toContain('down.test/v1');
        expect([found.failure('absent.test'), found.failure('')]).toEqual([undefined, undefined]);
      });
    }
  });

  test('fails rather than find nothing', async () => {
    proxy.fail(({ path }) => path === '/apis', { status: 200, body: '{}', times: 1 });
    await expect(discover(client)).rejects.toThrow('is not a Kubernetes discovery document');
    proxy.stall();
    await expect(discover(client, undefined, 100)).rejects.toThrow('within 0.1 s');
  });

  test('waits for a server that is starting, but not for one that is unready otherwise', async () => {
    const readyz = (check: string) =>
      proxy.fail(({ path }) => path === '/readyz', {
        status: 500,
        times: 1,
        body: `[+]ping ok\n[-]${check} failed\n`,
      });
    readyz('poststarthook/crd-informer-synced');
    await expect(discover(client)).rejects.toThrow('the API server is still starting');
    readyz('etcd');
    expect((await discover(client)).find('', 'ConfigMap')).toEqual(CONFIG_MAPS);
  });

  test("reads the properties of a kind's spec from its published schema", async () => {
    await plane.put(crd('shape.test', 'Widget', 'v1'));
    const widget = { group: 'shape.test', version: 'v1', kind: 'Widget' };
    expect(await eventually(() => specProperties(client, widget))).toEqual(['colour', 'size']);
    const lease = { group: 'coordination.k8s.io', version: 'v1', kind: 'Lease' };
    expect(await specProperties(client, lease)).toContain('holderIdentity');
    await expect(specProperties(client, { ...widget, kind: 'Other' })).rejects.toMatchObject({ code: 404 });
  });
});
