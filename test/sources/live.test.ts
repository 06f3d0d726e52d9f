import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import * as builtIn from '../../src/families/index.js';
import { sandboxCrds } from '../../src/sandbox/crds.js';
import {
  allocation,
  CAPI2,
  groupRef,
  idOf,
  INFRA2,
  IPAM2,
  KARMADA,
  named,
  object,
  ownedBy,
  POOLS,
  using,
  warned,
} from '../families/objects.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import type { Untyped } from '../support/gateway.js';

const crdOf = (name) => sandboxCrds().find(({ metadata }) => metadata.name === name) as Untyped;
const timing = { discoveryMs: 200 };

function tree(namespace, address) {
  const metadata = { namespace };
  const cluster = object(
    CAPI2,
    'Cluster',
    namespace,
    { controlPlaneEndpoint: { host: `${namespace}.example.com`, port: 6443 } },
    undefined,
    metadata,
  );
  const machine = object(
    CAPI2,
    'Machine',
    'worker',
    { clusterName: namespace, infrastructureRef: { kind: 'VSphereMachine', name: 'worker' } },
    undefined,
    metadata,
  );
  const vm = object(INFRA2, 'VSphereVM', 'worker', {}, undefined, { namespace, ...ownedBy(machine) });
  const pool = object(POOLS, 'GlobalInClusterIPPool', 'shared', { addresses: ['10.0.0.0/24'], prefix: 24 });
  return [
    cluster,
    machine,
    vm,
    pool,
    ...allocation('worker-0-0', pool, address, { metadata: { namespace, ...ownedBy(vm) } }),
  ];
}

describeOnControlPlane('on API servers', () => {
  let plane: TestPlane;
  beforeAll(async () => {
    plane = await startPlane({ users: [{ name: 'tenant' }] });
    await plane.put(...tree('red', '10.0.0.5'));
    await plane.put(...tree('blue', '10.0.0.6'));
  }, 180_000);
  afterAll(() => plane?.stop());

  describe('with Karmada on one of its own', () => {
    let karmada: TestPlane;
    beforeAll(async () => {
      karmada = await startPlane({ crds: 'none' });
      await karmada.put(crdOf('clusters.cluster.karmada.io'));
      const member = object(KARMADA, 'Cluster', 'member', {
        syncMode: 'Push',
        apiEndpoint: 'red.example.com:6443',
      });
      await eventually(() => karmada.put(member));
    }, 180_000);
    afterAll(() => karmada?.stop());

    const ACROSS = `{ clusters(filter: { types: [KARMADA] }) { nodes { id ... on KarmadaCluster {
      provisionedBy { evidence cluster { id machines { nodes { ipAddresses { nodes { address } } } } } }
    } } } }`;
    const machines = { nodes: [{ ipAddresses: { nodes: [{ address: '10.0.0.5' }] } }] };
    const member = {
      id: 'karmada/cluster.karmada.io/Cluster/member',
      provisionedBy: {
        evidence: 'ENDPOINT',
        cluster: { id: 'capi/cluster.x-k8s.io/Cluster/red/red', machines },
      },
    };
    const sourcesOf = (capi, other) => [
      { name: 'capi', kubeconfig: capi },
      { name: 'karmada', kubeconfig: other },
    ];

    test("one query goes from a member to its machines' addresses, and still does while a source is lost", async () => {
      const proxy = await startFaultProxy(plane);
      await using({ sources: sourcesOf(proxy.kubeconfig, karmada.kubeconfig), timing }, async (gateway) => {
        const whole = { data: { clusters: { nodes: [member] } } };
        expect(await gateway.request(ACROSS)).toEqual(whole);

        const mend = proxy.fail(() => true, {});
        proxy.cut();
        const stale = await eventually(async () => {
          const answer = await gateway.request(ACROSS);
          expect(warned(answer)).toEqual(
            expect.arrayContaining(['SOURCE_STALE capi Cluster', 'SOURCE_STALE capi Machine']),
          );
          return answer;
        });
        expect(stale.data).toEqual(whole.data);
        expect(
          await gateway.request(
            '{ clusters(filter: { source: "karmada" }) { totalCount } sources { state } }',
          ),
        ).toEqual({
          data: { clusters: { totalCount: 1 }, sources: [{ state: 'STALE' }, { state: 'SYNCED' }] },
        });

        mend();
        await eventually(async () => expect(await gateway.request(ACROSS)).toEqual(whole));
      }).finally(() => proxy.stop());
    });

    test('a source that is down from the start is left out with a warning, and joins when it is up', async () => {
      const proxy = await startFaultProxy(plane);
      const mend = proxy.fail(() => true, {});
      const sources = sourcesOf(proxy.kubeconfig, karmada.kubeconfig);
      const families = [builtIn.ipam, builtIn.karmada, builtIn.kubekey];
      await using({ sources, timing, families }, async (gateway) => {
        const answer = await gateway.request(
          '{ clusters { nodes { name } } machines { totalCount } sources { state } }',
        );
        expect(answer.data).toEqual({
          clusters: { nodes: named('member') },
          machines: null,
          sources: [{ state: 'UNAVAILABLE' }, { state: 'SYNCED' }],
        });
        expect(answer.errors).toMatchObject([{ path: ['machines'], extensions: { code: 'UNAVAILABLE' } }]);
        expect(new Set(warned(answer))).toEqual(
          new Set(['SOURCE_UNAVAILABLE capi Cluster', 'SOURCE_UNAVAILABLE capi Machine']),
        );

        mend();
        await eventually(async () =>
          expect(await gateway.request(ACROSS)).toEqual({ data: { clusters: { nodes: [member] } } }),
        );
      }).finally(() => proxy.stop());
    });
  });

  test('a kind is served once its CRD comes, follows it to another version, and goes with it', async () => {
    const crd = crdOf('inclusterippools.ipam.cluster.x-k8s.io');
    const [first] = crd.spec.versions;
    crd.metadata.name = 'leasepools.ipam.cluster.x-k8s.io';
    crd.spec.names = { kind: 'LeasePool', plural: 'leasepools' };
    const pool = object(POOLS, 'LeasePool', 'leases', { addresses: [], prefix: 24 }, undefined, {
      namespace: 'red',
    });

    await using({ kubeconfig: plane.kubeconfig }, async (gateway) => {
      const serves = (version, state) =>
        eventually(async () => {
          const { data, ...rest } = await gateway.request(
            '{ ipPools(filter: { name: "leases" }) { nodes { apiVersion } } sources { kinds { kind version state } } }',
          );
          expect(rest).toEqual({});
          expect(data.ipPools.nodes).toEqual(
            version ? [{ apiVersion: `ipam.cluster.x-k8s.io/${version}` }] : [],
          );
          expect(data.sources[0].kinds).toContainEqual({ kind: 'LeasePool', version, state });
        });
      await plane.put(crd);
      await eventually(() => plane.put(pool));
      await serves('v1alpha2', 'SYNCED');

      await plane.patch(crd, {
        spec: {
          versions: [
            { ...first, served: false },
            { ...first, name: 'v1beta1', storage: false },
          ],
        },
      });
      await serves('v1beta1', 'SYNCED');

      await plane.remove(crd);
      await serves(null, 'NOT_INSTALLED');
    });
  });

  test("a provider's kind is watched from the moment that something refers to it", async () => {
    const site = object(INFRA2, 'VSphereCluster', 'site', {}, { ready: true }, { namespace: 'late' });
    await plane.put(site);
    await using({ kubeconfig: plane.kubeconfig }, async (gateway) => {
      const query = `{ node(id: "${idOf(site)}") { ... on GenericResource { ready } } }`;
      expect((await gateway.request(query)).errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);
      await plane.put(
        object(CAPI2, 'Cluster', 'late', { infrastructureRef: groupRef(site) }, undefined, {
          namespace: 'late',
        }),
      );
      await eventually(async () => expect(await gateway.query(query)).toEqual({ node: { ready: true } }));
    });
  });

  test('a link of an owner chain that the gateway may not read is warned of, until it may', async () => {
    const proxy = await startFaultProxy(plane);
    const allow = proxy.fail(({ path }) => path.endsWith('/vspherevms'), { status: 403 });
    await using({ kubeconfig: proxy.kubeconfig }, async (gateway) => {
      const query = '{ machines(filter: { namespaces: ["red"] }) { nodes { ipAddresses { totalCount } } } }';
      expect(warned(await gateway.request(query))).toEqual(['SOURCE_UNAVAILABLE default VSphereVM']);
      allow();
      await eventually(
        async () =>
          expect(await gateway.request(query)).toEqual({
            data: { machines: { nodes: [{ ipAddresses: { totalCount: 1 } }] } },
          }),
        { timeoutMs: 50_000 },
      );
    }).finally(() => proxy.stop());
  });

  describe('with credentials that reach one namespace', () => {
    let kubeconfig;
    beforeAll(async () => {
      const rbac = (kind, rest) => ({
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind,
        metadata: { namespace: 'red', name: 'tenant' },
        ...rest,
      });
      await plane.put(
        rbac('Role', { rules: [{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch'] }] }),
        rbac('RoleBinding', {
          roleRef: { kind: 'Role', name: 'tenant' },
          subjects: [{ kind: 'User', name: 'tenant' }],
        }),
      );
      const token = plane.tokenOf('tenant');
      await eventually(async () =>
        expect(
          (await plane.request({ path: `/apis/${IPAM2}/namespaces/red/ipaddresses`, token })).status,
        ).toBe(200),
      );
      kubeconfig = plane.writeKubeconfig({ token });
    });

    test('naming it gives its whole graph, and a warning for kinds that have no namespace', async () => {
      await using({ kubeconfig, namespaces: ['red'] }, async (gateway) => {
        expect(
          await gateway.request(
            '{ machines { nodes { cluster { name } ipAddresses { nodes { address } } } } }',
          ),
        ).toEqual({
          data: {
            machines: {
              nodes: [{ cluster: { name: 'red' }, ipAddresses: { nodes: [{ address: '10.0.0.5' }] } }],
            },
          },
        });
        const answer = await gateway.request('{ ipAddresses { nodes { poolRef { state } } } }');
        expect(answer.data.ipAddresses.nodes).toEqual([{ poolRef: { state: 'UNAVAILABLE' } }]);
        expect(warned(answer)).toEqual(['SOURCE_UNAVAILABLE default GlobalInClusterIPPool']);
      });
    });

    test('naming another as well gives what could be read, with a warning', async () => {
      const answer = await using({ kubeconfig, namespaces: ['red', 'blue'] }, (gateway) =>
        gateway.request('{ machines { nodes { namespace } } }'),
      );
      expect(answer.data.machines.nodes).toEqual([{ namespace: 'red' }]);
      expect(warned(answer)).toEqual(['SOURCE_STALE default Machine']);
    });

    test('not naming it gives an error, and not an empty fleet', async () => {
      await using({ kubeconfig, waitUntilReady: false }, (gateway) =>
        eventually(async () => {
          const { errors } = await gateway.request('{ machines { totalCount } }');
          expect(errors).toMatchObject([
            { message: expect.stringContaining('forbidden'), extensions: { code: 'UNAVAILABLE' } },
          ]);
        }),
      );
    });
  });

  test('a global pool is not counted from some of the namespaces', async () => {
    const query =
      '{ ipPools(filter: { name: "shared" }) { nodes { total used } } machines { nodes { namespace } } }';
    expect(
      await using({ kubeconfig: plane.kubeconfig, namespaces: ['red', 'blue'] }, (gateway) =>
        gateway.query(query),
      ),
    ).toEqual({
      ipPools: { nodes: [{ total: '254', used: null }] },
      machines: { nodes: [{ namespace: 'blue' }, { namespace: 'red' }] },
    });
  });
});
