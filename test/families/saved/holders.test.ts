import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SortedKeys } from '../../../src/store/sorted-keys.js';
import { serve, type TestGateway } from '../../support/gateway.js';
import {
  allocation,
  ask,
  CAPI2,
  groupRef,
  idOf,
  inCluster,
  INFRA1,
  KARMADA,
  KUBEKEY,
  METAL3,
  object,
  ownedBy,
  POOLS,
  using,
  warned,
  WHEN,
} from '../objects.js';

const metal3 = (name, spec, indexes?) =>
  object(METAL3, 'IPPool', name, { namePrefix: name, ...spec }, { indexes });
const poolOf = async (objects, fields) =>
  (await ask(objects, `{ ipPool(id: "${idOf(objects[0])}") { ${fields} } }`)).ipPool;
const problemsOf = async (objects) =>
  (await ask(objects, '{ problems { nodes { code message } } }')).problems.nodes.map(
    ({ code, message }) => `${code} ${message}`,
  );

describe("Metal3's pools", () => {
  test.each([
    [{ start: '10.0.0.10', end: '10.0.0.12' }, ['10.0.0.10-10.0.0.12'], 3n],
    [{ start: '10.0.0.250', subnet: '10.0.0.0/24' }, ['10.0.0.250-10.0.0.255'], 6n],
    [{ start: '10.0.0.250', end: '10.0.1.9', subnet: '10.0.0.0/24' }, ['10.0.0.250-10.0.0.255'], 6n],
    [{ subnet: '10.0.0.0/30', gateway: '10.0.0.1' }, ['10.0.0.1-10.0.0.3'], 3n],
    [{ subnet: '10.0.0.5/29', end: '10.0.0.6' }, ['10.0.0.6-10.0.0.7'], 2n],
    [{ start: '255.255.255.254' }, ['255.255.255.254-255.255.255.255'], 2n],
    [{ subnet: 'fd00::/64' }, ['fd00::1-fd00::ffff:ffff:ffff:ffff'], 2n ** 64n - 1n],
    [{ start: '10.0.1.1', subnet: '10.0.0.0/24' }, [], 0n],
    [{ start: '10.0.0.9', end: '10.0.0.1' }, [], 0n],
    [{ start: '10.0.0.9', end: 'fd00::1' }, [], 0n],
    [{ subnet: '10.0.0.0' }, [], 0n],
    [{ end: '10.0.0.9' }, [], 0n],
    ['10.0.0.0/24', [], 0n],
  ])('the entry %j hands out %j', async (entry, ranges, total) => {
    const pool = await poolOf([metal3('p', { pools: [entry] })], 'ranges total problems { code message }');
    const invalid = { code: 'POOL_INVALID', message: expect.stringContaining('(spec.pools.0)') };
    expect(pool).toEqual({ ranges, total: String(total), problems: total ? [] : [invalid] });
  });

  const pool = metal3(
    'p',
    {
      prefix: 24,
      gateway: '10.0.0.1',
      pools: [
        { start: '10.0.1.10', end: '10.0.1.13', gateway: '10.0.1.1' },
        { start: '10.0.0.10', end: '10.0.0.12' },
        { start: '10.0.1.12', end: '10.0.1.14' },
      ],
      preAllocations: { later: '10.0.1.12', native: '10.0.1.10' },
    },
    { native: '10.0.1.10', both: '10.0.0.10', stray: '10.9.9.9' },
  );
  const objects = [pool, ...allocation('both', pool, '10.0.0.10'), ...allocation('fresh', pool, '10.0.0.11')];

  test('count native, claimed and pre-allocated addresses once each, and go through their entries in order', async () => {
    const fields =
      'family prefix gateway total used free nextFree(count: 9) blocks(limit: 1) { used } ipAddresses { totalCount }';
    expect(await poolOf(objects, fields)).toEqual({
      family: 'IPV4',
      prefix: 24,
      gateway: null,
      total: '8',
      used: '5',
      free: '4',
      nextFree: ['10.0.1.11', '10.0.1.13', '10.0.0.12', '10.0.1.14'],
      blocks: [{ used: 4 }],
      ipAddresses: { totalCount: 2 },
    });
  });

  test('have no next address if they allocate at random', async () => {
    const random = { ...pool, spec: { ...pool.spec, allocationStrategy: 'random' } };
    expect(await poolOf([random, ...objects.slice(1)], 'free nextFree')).toEqual({
      free: '4',
      nextFree: null,
    });
  });

  test('hold the addresses that no IPAddress states', async () => {
    const { addressHolders } = await ask(
      objects,
      '{ addressHolders(within: "10.0.0.0/16") { nodes { address use resource { kind } } } }',
    );
    expect(
      addressHolders.nodes.map(({ address, use, resource }) => `${address} ${use} ${resource.kind}`),
    ).toEqual([
      '10.0.0.10 ALLOCATED IPAddress',
      '10.0.0.11 ALLOCATED IPAddress',
      '10.0.1.10 ALLOCATED IPPool',
      '10.0.1.12 ALLOCATED IPPool',
    ]);
  });

  test('are checked for being full, for overlap and for endpoints, by their native allocations too', async () => {
    const full = metal3(
      'full',
      { pools: [{ start: '10.0.0.1', end: '10.0.0.2' }], preAllocations: { kept: '10.0.0.2' } },
      { native: '10.0.0.1' },
    );
    const claim = (name) =>
      object(`ipam.${CAPI2}`, 'IPAddressClaim', name, { poolRef: groupRef(full) }, undefined, {
        creationTimestamp: WHEN,
      });
    const rival = object(POOLS, 'InClusterIPPool', 'rival', { addresses: ['10.0.0.1'], prefix: 24 });
    const roomy = metal3('roomy', {
      pools: [{ subnet: '10.1.0.0/24' }],
      preAllocations: { vip: '10.1.0.5' },
    });
    const clusters = ['10.1.0.5', '10.1.0.6'].map((host, n) =>
      object(CAPI2, 'Cluster', `c${n}`, { controlPlaneEndpoint: { host } }),
    );
    const found = await problemsOf([
      full,
      rival,
      roomy,
      ...clusters,
      claim('kept'),
      claim('late'),
      allocation('a', roomy, '10.1.0.9')[1],
    ]);
    const about = (code) => found.filter((line) => line.startsWith(code));
    expect(about('CLAIM_POOL_EXHAUSTED')).toEqual([expect.stringMatching(/ns\/late .* 2 of 2 addresses/)]);
    expect(about('POOL_NEARLY_FULL')).toEqual([expect.stringContaining('ns/full is 100% full')]);
    expect(about('POOL_OVERLAP')).toHaveLength(2);
    expect(about('ENDPOINT_IN_POOL')).toEqual([expect.stringContaining('can hand out 10.1.0.6')]);
  });
});

describe('nextFree', () => {
  const inCluster6 = object(POOLS, 'InClusterIPPool', 'p', {
    addresses: ['fd00::/64'],
    prefix: 64,
    gateway: 'fd00::1',
  });
  const scattered = object(POOLS, 'InClusterIPPool', 'p', {
    addresses: ['10.0.0.9', '10.0.0.0/30'],
    prefix: 24,
  });
  const prefixes = object(POOLS, 'InClusterPrefixPool', 'p', {
    prefixes: ['fd00::/56'],
    excludedPrefixes: ['fd00::/63'],
  });
  const floating = object('infrastructure.cluster.x-k8s.io/v1alpha1', 'OpenStackFloatingIPPool', 'p', {
    maxIPs: 3,
  });
  const broken = object(POOLS, 'InClusterIPPool', 'p', { addresses: ['nonsense'], prefix: 24 });

  test.each([
    ['an IPv6 /64', inCluster6, 'FD00:0::3', ['fd00::2', 'fd00::4', 'fd00::5', 'fd00::6']],
    ['a pool with fewer than were asked for', scattered, '10.0.0.2', ['10.0.0.1', '10.0.0.3', '10.0.0.9']],
    [
      'a pool of prefixes',
      prefixes,
      'fd00:0:0:3::',
      ['fd00:0:0:2::', 'fd00:0:0:4::', 'fd00:0:0:5::', 'fd00:0:0:6::'],
    ],
    ['a pool with no ranges', floating, '203.0.113.7', null],
    ['a pool that does not parse', broken, '10.0.0.2', null],
  ])('of %s', async (_, pool, held, expected) => {
    expect(await poolOf([pool, ...allocation('a', pool, held)], 'one: nextFree nextFree(count: 4)')).toEqual({
      one: expected?.slice(0, 1) ?? null,
      nextFree: expected,
    });
  });

  test('takes a count from 1 to 1,000, and is null where the addresses are not known', () =>
    using({ objects: [inCluster6] }, async (gateway) => {
      const next = (count) => gateway.request(`{ ipPools { nodes { nextFree(count: ${count}) } } }`);
      expect((await next(1000)).data.ipPools.nodes).toEqual([{ nextFree: null }]);
      for (const count of [0, -1, 1001])
        expect((await next(count)).errors).toMatchObject([
          { message: `count must be from 1 to 1000, not ${count}.` },
        ]);
    }));
});

describe('addressHolders', () => {
  const pool = object(POOLS, 'InClusterIPPool', 'p', { addresses: ['10.0.0.0/24'], prefix: 24 });
  const prefixes = object(POOLS, 'InClusterPrefixPool', 'v6', { prefixes: ['fd01::/56'] });
  const cluster = (name, host, more = {}) =>
    object(CAPI2, 'Cluster', name, { controlPlaneEndpoint: { host, port: 6443 }, ...more });
  const machine = (name, clusterName, addresses, spec = {}) =>
    object(
      CAPI2,
      'Machine',
      name,
      { clusterName, ...spec },
      { addresses: addresses.map((address) => ({ type: 'InternalIP', address })) },
    );
  const claimer = machine('claimer', 'c', ['10.0.0.9', '10.0.0.9', 'claimer.example.com']);

  const inline = object(
    INFRA1,
    'KKCluster',
    'inline',
    {
      inventory: [
        {
          name: 'busy',
          connector: { host: '10.1.0.1:2222' },
          vars: { internal_ipv4: '10.1.0.11', internal_ipv6: 'fd00::11' },
        },
        { name: '10.1.0.2' },
      ],
    },
    undefined,
    inCluster('inline'),
  );
  const onHost = object(
    INFRA1,
    'KKMachine',
    'on-host',
    { providerID: 'kk://inline/busy' },
    undefined,
    inCluster('inline'),
  );
  const inventory = (name, hosts) => object(KUBEKEY, 'Inventory', name, { hosts });
  const v3 = object(INFRA1, 'KKCluster', 'v3', {
    controlPlaneLoadBalancer: { host: '10.3.0.100' },
    controlPlaneEndpoint: { host: '10.3.0.101' },
    nodes: { instances: [{ address: '10.3.0.1', internalAddress: '10.3.0.2' }] },
  });
  const objects = [
    pool,
    prefixes,
    cluster('c', '10.0.0.100'),
    cluster('six', 'FD00:0::100'),
    cluster('named', 'api.example.com'),
    object(KARMADA, 'Cluster', 'member', { apiEndpoint: 'https://10.0.0.100:6443/' }),
    claimer,
    machine('dhcp', 'c', ['10.0.0.10/24', 'fd00::a%eth0', 'fd00::9']),
    ...allocation('a', pool, '10.0.0.9', { metadata: ownedBy(claimer) }),
    ...allocation('block', prefixes, 'fd01:0:0:7::'),
    cluster('inline', 'inline.example.com', { infrastructureRef: groupRef(inline) }),
    inline,
    inventory('inline', { busy: { connector: { host: '10.1.0.1' } } }),
    onHost,
    machine('kk', 'inline', [], { infrastructureRef: groupRef(onHost) }),
    object(INFRA1, 'KKCluster', 'referring', { inventoryRef: { name: 'referred' } }),
    inventory('referred', { spare: { connector: { host: '10.2.0.1' } } }),
    inventory('unused', { spare: { internal_ipv4: '10.2.0.2' } }),
    cluster('v3', '10.3.0.101', { infrastructureRef: groupRef(v3) }),
    v3,
  ];
  const QUERY = `query ($within: String!, $source: String, $first: Int, $after: String) {
    addressHolders(within: $within, source: $source, first: $first, after: $after) {
      totalCount pageInfo { endCursor hasNextPage }
      nodes { address use resource { kind name } machine { name } cluster { name } }
    }
  }`;
  const lineOf = ({ address, use, resource, machine: on, cluster: of }) =>
    `${address} ${use} ${resource.kind}/${resource.name} ${on?.name ?? '-'} ${of?.name ?? '-'}`;
  let gateway: TestGateway;
  const page = async (variables) =>
    (await gateway.query(QUERY, { source: 'default', ...variables })).addressHolders;
  const holders = async (within, source = 'default') => (await page({ within, source })).nodes.map(lineOf);

  beforeAll(async () => {
    const other = [cluster('far', '10.0.0.50')];
    gateway = await serve({
      sources: [
        { name: 'default', objects, complete: true },
        { name: 'other', objects: other, complete: true },
      ],
    });
  });
  afterAll(() => gateway.stop());

  test('finds claims, machines with no claim and API addresses, in the order of their addresses', async () => {
    expect(await holders('10.0.0.0/24')).toEqual([
      '10.0.0.9 ALLOCATED IPAddress/a claimer c',
      '10.0.0.9 MACHINE Machine/claimer claimer c',
      '10.0.0.10 MACHINE Machine/dhcp dhcp c',
      '10.0.0.100 ENDPOINT Cluster/member - member',
      '10.0.0.100 ENDPOINT Cluster/c - c',
    ]);
    expect(await holders('::/0')).toEqual([
      'fd00::9 MACHINE Machine/dhcp dhcp c',
      'fd00::a MACHINE Machine/dhcp dhcp c',
      'fd00::11 HOST KKCluster/inline kk inline',
      'fd00::100 ENDPOINT Cluster/six - six',
      'fd01:0:0:7:: ALLOCATED IPAddress/block - -',
    ]);
  });

  test("finds each address of KubeKey's hosts once, spare ones too, in every shape", async () => {
    expect(await holders('10.1.0.0 - 10.3.255.255')).toEqual([
      '10.1.0.1 HOST KKCluster/inline kk inline',
      '10.1.0.2 HOST KKCluster/inline - inline',
      '10.1.0.11 HOST KKCluster/inline kk inline',
      '10.2.0.1 HOST KKCluster/referring - -',
      '10.2.0.2 HOST Inventory/unused - -',
      '10.3.0.1 HOST KKCluster/v3 - v3',
      '10.3.0.2 HOST KKCluster/v3 - v3',
      '10.3.0.100 ENDPOINT KKCluster/v3 - v3',
      '10.3.0.101 ENDPOINT Cluster/v3 - v3',
    ]);
  });

  test.each([
    [' 10.0.0.10 ', ['10.0.0.10']],
    ['10.0.0.10:22', ['10.0.0.10']],
    ['https://10.0.0.10:6443/', ['10.0.0.10']],
    ['[FD00::0:A]:443', ['fd00::a']],
    ['10.0.0.11-10.0.0.99', []],
    ['10.0.0.11/31', ['10.0.0.10']],
    ['fd01:0:0:7::5', ['fd01:0:0:7::']],
    ['fd01:0:0:8::5', []],
    ['fd00::5', []],
  ])('within %j are %j', async (within, addresses) => {
    expect((await page({ within })).nodes.map(({ address }) => address)).toEqual(addresses);
  });

  test.each([
    [{ within: '' }, 'is not an IP address'],
    [{ within: 'api.example.com' }, 'is not an IP address'],
    [{ within: '10.0.0.0/33' }, 'is not an IP address'],
    [{ within: '10.0.0.9-10.0.0.1' }, 'is not an IP address'],
    [{ within: '10.0.0.1-10.0.0.2-10.0.0.3' }, 'is not an IP address'],
    [{ within: '10.0.0.1-fd00::1' }, 'is not an IP address'],
    [{ within: '::/0', source: 'nowhere' }, 'no source "nowhere"'],
    [{ within: '::/0', first: 1001 }, 'from 0 to 1000'],
    [{ within: '::/0', after: 'nonsense' }, 'cursor'],
  ])('refuses %j', async (variables, message) => {
    expect((await gateway.request(QUERY, variables)).errors).toMatchObject([
      { message: expect.stringContaining(message), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  });

  test('looks in every source unless one is named, and pages through each holder once', async () => {
    expect(await holders('0.0.0.0/0', 'other')).toEqual(['10.0.0.50 ENDPOINT Cluster/far - far']);
    const all = await holders('0.0.0.0/0', null);
    expect(all).toHaveLength(15);
    const paged = [];
    for (let after, more = true; more;) {
      const { nodes, totalCount, pageInfo } = await page({
        within: '0.0.0.0/0',
        source: null,
        first: 1,
        after,
      });
      expect(totalCount).toBe(all.length);
      paged.push(...nodes.map(lineOf));
      ({ endCursor: after, hasNextPage: more } = pageInfo);
    }
    expect(paged).toEqual(all);
  });

  test('never passes a kind that it could not read for one that holds nothing', async () => {
    const over = (some) =>
      using({ objects: some }, (files) => files.request(QUERY, { within: '10.9.0.0/16' }));
    expect(warned(await over([claimer]))).toEqual(
      expect.arrayContaining(
        ['IPAddress', 'KKCluster', 'Cluster'].map((kind) => `SOURCE_UNAVAILABLE default ${kind}`),
      ),
    );
    expect((await over([pool])).errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);
  });
});

test('the keys of an address index stay in order, however many come and go between searches', () => {
  const run = fc.record({
    from: fc.nat(2000),
    count: fc.nat(700),
    verb: fc.constantFrom('add', 'delete', 'search'),
  });
  const keyOf = (number: number) => String((number * 7919) % 3000).padStart(4, '0');
  fc.assert(
    fc.property(fc.array(run, { minLength: 20, maxLength: 40 }), (runs) => {
      const map = new Map<string, true>();
      const keys = new SortedKeys(map);
      for (const { from, count, verb } of runs) {
        for (let number = from; verb !== 'search' && number < from + count; number++) {
          const key = keyOf(number);
          if (verb === 'delete') map.delete(key);
          else if (!map.has(key)) {
            map.set(key, true);
            keys.add(key);
          }
        }
        if (verb !== 'search') continue;
        const [first, last] = [keyOf(from), keyOf(count)].sort();
        expect(keys.between(first, last).join()).toBe(
          [...map.keys()]
            .filter((key) => first <= key && key <= last)
            .sort()
            .join(),
        );
      }
    }),
    { seed: 18, numRuns: 30 },
  );
});
