import { expect } from '@jest/globals';
import { calls } from '../../operations/calls.js';
import { describeOnUpstream } from '../../support/control-plane.js';
import { eventually } from '../../support/eventually.js';
import {
  allocation,
  groupRef,
  idOf,
  inCluster,
  IPAM1,
  IPAM2,
  METAL3,
  named,
  object,
  POOLS,
  using,
  warned,
} from '../objects.js';
import { useUpstream } from './upstream.js';

const addressCrds = (folder) =>
  ['ipaddresses', 'ipaddressclaims'].map((plural) => `${folder}/ipam.cluster.x-k8s.io_${plural}.yaml`);

const listsPools = (expected) => async (gateway) => {
  const { ipPools } = await gateway.query(`{ ipPools { nodes {
    name namespace family ranges excludedRanges prefix gateway total used free
    ipAddresses { nodes { name pool { name } } } ipAddressClaims { totalCount }
  } } }`);
  expect(ipPools.nodes).toMatchObject(expected);
};

describeOnUpstream('IPAM, on the published CRDs', () => {
  const upstream = useUpstream();

  const nodes = object(
    POOLS,
    'InClusterIPPool',
    'nodes',
    {
      addresses: ['10.0.0.0/28'],
      excludedAddresses: ['10.0.0.2-10.0.0.4'],
      prefix: 24,
      gateway: '10.0.0.1',
    },
    { ipAddresses: { total: 0, used: 0, free: -3, outOfRange: 0 } },
  );
  const shared = object(POOLS, 'GlobalInClusterIPPool', 'shared', { addresses: ['fd00::/64'], prefix: 64 });

  upstream.test(
    "HyperShift's claims and addresses are served with nothing else installed",
    ['ipam-hypershift-2024-07'],
    [
      ...allocation('bound', nodes, '10.0.0.5', { apiVersion: IPAM1, metadata: inCluster('hosted') }),
      object(
        IPAM1,
        'IPAddressClaim',
        'waiting',
        { poolRef: { kind: 'InClusterIPPool', name: 'nodes' } },
        { addressRef: {} },
      ),
    ],
    async (gateway) => {
      const answer = await gateway.request(`{
      clusters { totalCount }
      ipPools { totalCount }
      ipAddressClaims { nodes {
        name bound ready cluster { name } machine { name } poolRef { apiGroup state } ipAddress { address family claim { name } }
      } }
      ipAddresses(filter: { clusterId: "default/cluster.x-k8s.io/Cluster/ns/hosted" }) { nodes { name } }
    }`);
      const alone = {
        cluster: null,
        machine: null,
        poolRef: { apiGroup: 'ipam.cluster.x-k8s.io', state: 'MISSING' },
      };
      expect(answer).toEqual({
        data: {
          clusters: { totalCount: 0 },
          ipPools: { totalCount: 0 },
          ipAddressClaims: {
            nodes: [
              {
                name: 'bound',
                bound: true,
                ready: true,
                ...alone,
                ipAddress: { address: '10.0.0.5', family: 'IPV4', claim: { name: 'bound' } },
              },
              { name: 'waiting', bound: false, ready: null, ...alone, ipAddress: null },
            ],
          },
          ipAddresses: { nodes: named('bound') },
        },
      });
    },
  );

  upstream.test(
    'in-cluster pools, namespaced and global, are counted from their specs and not their statuses',
    ['ipam-incluster-v1.0.3', ...addressCrds('capi-v1.10.10')],
    [
      nodes,
      shared,
      ...allocation('a', nodes, '10.0.0.5', { apiVersion: IPAM1 }),
      ...allocation('b', shared, 'fd00::5', { apiVersion: IPAM1 }),
      ...allocation('c', shared, 'fd00::6', { apiVersion: IPAM1, metadata: { namespace: 'other' } }),
    ],
    listsPools([
      {
        name: 'shared',
        namespace: null,
        family: 'IPV6',
        total: '18446744073709551615',
        used: '2',
        free: '18446744073709551613',
        ipAddresses: {
          nodes: [
            { name: 'b', pool: { name: 'shared' } },
            { name: 'c', pool: { name: 'shared' } },
          ],
        },
        ipAddressClaims: { totalCount: 2 },
      },
      {
        name: 'nodes',
        family: 'IPV4',
        ranges: ['10.0.0.0/28'],
        excludedRanges: ['10.0.0.2-10.0.0.4'],
        prefix: 24,
        gateway: '10.0.0.1',
        total: '11',
        used: '1',
        free: '10',
      },
    ]),
  );

  const prefixes = object(POOLS, 'GlobalInClusterPrefixPool', 'prefixes', {
    prefixes: ['fd00::/56'],
    excludedPrefixes: ['fd00::/62'],
  });
  upstream.test(
    'a pool of prefixes counts prefixes',
    ['ipam-incluster-main', ...addressCrds('capi-v1.14.0')],
    [nodes, prefixes, ...allocation('a', prefixes, 'fd00:0:0:4::', { apiVersion: IPAM2 })],
    listsPools([
      { name: 'prefixes', prefix: 64, total: '252', used: '1', free: '251' },
      { name: 'nodes', total: '11', used: '0' },
    ]),
  );

  const subnets = Array.from({ length: 5000 }, (_, index) => `fd00:${(2 * index + 2).toString(16)}::/63`);
  const twice = [...subnets, ...subnets.toReversed()];
  upstream.test(
    'pools that are read in several steps count what overlaps across those once',
    ['ipam-incluster-main', 'metal3-ipam-v1.13.2'],
    [
      object(POOLS, 'GlobalInClusterPrefixPool', 'long', {
        prefixes: twice,
        excludedPrefixes: subnets.slice(0, 2500),
      }),
      object(METAL3, 'IPPool', 'long', { namePrefix: 'long', pools: twice.map((subnet) => ({ subnet })) }),
    ],
    async (gateway) => {
      const { ipPools } = await gateway.query('{ ipPools { nodes { total nextFree } } }');
      expect(ipPools.nodes).toEqual([
        { total: String(2 * 2500), nextFree: ['fd00:138a::'] },
        { total: String(5000n * (2n ** 65n - 1n)), nextFree: ['fd00:2::1'] },
      ]);
    },
  );

  const floating = object(
    'infrastructure.cluster.x-k8s.io/v1alpha1',
    'OpenStackFloatingIPPool',
    'public',
    { identityRef: { cloudName: 'openstack', name: 'clouds' }, reclaimPolicy: 'Delete', maxIPs: 5 },
    { claimedIPs: ['203.0.113.7', '203.0.113.8'] },
  );
  upstream.test(
    'an OpenStackFloatingIPPool has a limit and no ranges',
    ['capo-v0.14.7', ...addressCrds('capi-v1.10.10')],
    [
      floating,
      ...allocation('a', floating, '203.0.113.7', { apiVersion: IPAM1 }),
      object(IPAM1, 'IPAddressClaim', 'waiting', { poolRef: groupRef(floating) }),
    ],
    listsPools([
      {
        name: 'public',
        ranges: [],
        prefix: null,
        total: '5',
        used: '2',
        free: '3',
        ipAddresses: { nodes: [{ name: 'a', pool: { name: 'public' } }] },
        ipAddressClaims: { totalCount: 2 },
      },
    ]),
  );

  const metal = object(
    METAL3,
    'IPPool',
    'metal',
    {
      namePrefix: 'metal',
      prefix: 24,
      pools: [{ start: '10.5.0.10', end: '10.5.0.13' }],
      preAllocations: { vip: '10.5.0.11' },
    },
    { indexes: { native: '10.5.0.10' } },
  );
  const METAL3_CRDS = ['metal3-ipam-v1.13.2', 'ipam-incluster-v1.0.3', ...addressCrds('capi-v1.14.0')];
  upstream.test(
    "Metal3's pool is counted as its status changes, takes claims, and is kept while in use",
    METAL3_CRDS,
    [metal],
    async (gateway, plane) => {
      const { succeed, refusals, warnings } = calls(gateway);
      const id = idOf(metal);
      const live = gateway.subscribe(`subscription { live {
      ipPool(id: "${id}") { total used free nextFree }
      addressHolders(within: "10.5.0.0/24") { nodes { address resource { kind } } }
    } }`);
      const heldBy = (...kinds) => ({
        nodes: kinds.map((kind, n) => ({ address: `10.5.0.1${n}`, resource: { kind } })),
      });
      expect(await live.next()).toEqual({
        ipPool: { total: '4', used: '2', free: '2', nextFree: ['10.5.0.12'] },
        addressHolders: heldBy('IPPool', 'IPPool'),
      });
      expect(await refusals('deleteIPPool', { id })).toEqual(['IN_USE id']);
      expect(await refusals('updateIPPool', { id, addRanges: ['10.5.0.20'] })).toEqual(['UNSUPPORTED id']);

      const claimed = await succeed(
        'claimIPAddress',
        { namespace: 'ns', name: 'a', poolId: id },
        'ipAddressClaim { pool { id } }',
      );
      expect(claimed.ipAddressClaim.pool).toEqual({ id });
      await plane.put(...allocation('a', metal, '10.5.0.12'));
      await plane.patchStatus(metal, { indexes: { a: '10.5.0.12', second: '10.5.0.13' } });
      await eventually(() =>
        expect(live.values.at(-1)).toEqual({
          ipPool: { total: '4', used: '4', free: '0', nextFree: [] },
          addressHolders: heldBy('IPPool', 'IPPool', 'IPAddress', 'IPPool'),
        }),
      );
      const dryRun = (name) =>
        warnings('claimIPAddress', { namespace: 'ns', name, poolId: id, dryRun: true });
      expect(await dryRun('vip')).toEqual([]);
      expect(await dryRun('late')).toEqual([
        expect.stringMatching(/^ADDRESSES_SHORT .* 0 free\. Add addresses to/),
      ]);
    },
  );

  upstream.test(
    "a role with no right to Metal3's pools serves all else, and says what it lacks",
    METAL3_CRDS,
    [nodes, metal, ...allocation('a', nodes, '10.0.0.5'), ...allocation('b', metal, '10.5.0.12')],
    async (_, plane) => {
      const [apiVersion, metadata] = ['rbac.authorization.k8s.io/v1', { name: 'old' }];
      await plane.put(
        {
          apiVersion,
          kind: 'ClusterRole',
          metadata,
          rules: [{ apiGroups: ['ipam.cluster.x-k8s.io'], resources: ['*'], verbs: ['*'] }],
        },
        {
          apiVersion,
          kind: 'ClusterRoleBinding',
          metadata,
          roleRef: { kind: 'ClusterRole', name: 'old' },
          subjects: [{ kind: 'User', name: 'gateway' }],
        },
      );
      const token = plane.tokenOf('gateway');
      await eventually(async () =>
        expect((await plane.request({ path: `/apis/${IPAM2}/ipaddresses`, token })).status).toBe(200),
      );
      await using({ kubeconfig: plane.writeKubeconfig({ token }) }, async (gateway) => {
        const answer = await gateway.request(`{
          ipPools { nodes { name used } } ipAddresses { nodes { pool { name } poolRef { state } } } problems { totalCount }
        }`);
        expect(answer.errors).toBeUndefined();
        expect(answer.data).toEqual({
          ipPools: { nodes: [{ name: 'nodes', used: '1' }] },
          ipAddresses: {
            nodes: [
              { pool: { name: 'nodes' }, poolRef: { state: 'RESOLVED' } },
              { pool: null, poolRef: { state: 'UNAVAILABLE' } },
            ],
          },
          problems: { totalCount: 0 },
        });
        expect(warned(answer)).toEqual(['SOURCE_UNAVAILABLE default IPPool']);
        const { succeed, refusals } = calls(gateway);
        expect(await refusals('deleteIPPool', { id: idOf(nodes) })).toEqual(['IN_USE id']);
        await succeed('releaseIPAddress', { id: idOf(allocation('b', metal, '')[0]) });
      });
    },
  );
});
