import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  allocation,
  ask,
  CAPI2,
  idOf,
  INFRA2,
  named,
  object,
  ownedBy,
  POOLS,
  using,
  warned,
} from '../objects.js';

const poolWith = (spec, name = 'pool') => object(POOLS, 'InClusterIPPool', name, spec);
const poolsOf = async (objects, fields) =>
  (await ask(objects, `{ ipPools(first: 1000) { nodes { ${fields} } } }`)).ipPools.nodes;

/** Pools within 512 addresses, given as offsets, so that a test can count them one by one. */
const offset = fc.nat(511);
const entry = fc.oneof(
  offset.map((at) => ({ first: at, last: at, text: (spell) => spell(at) })),
  fc.tuple(offset, offset).map((ends) => {
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    return { first, last, text: (spell) => `${spell(first)}-${spell(last)}` };
  }),
  fc.tuple(offset, fc.nat(9)).map(([at, hostBits]) => {
    const first = at - (at % 2 ** hostBits);
    return {
      first,
      last: first + 2 ** hostBits - 1,
      text: (spell, bits) => `${spell(at)}/${bits - hostBits}`,
    };
  }),
);
const smallPool = fc.record({
  v6: fc.boolean(),
  listed: fc.array(entry, { minLength: 1, maxLength: 4 }),
  excluded: fc.array(entry, { maxLength: 3 }),
  hostBits: fc.nat(9),
  gateway: fc.option(offset),
  reserved: fc.boolean(),
  held: fc.array(offset, { maxLength: 5 }),
});

const spelling = (v6, at) => (v6 ? `fd00::${at ? at.toString(16) : ''}` : `10.0.${at >> 8}.${at & 255}`);

function enumerate({ v6, listed, excluded, hostBits, gateway, reserved }) {
  const covers = (entries, at) => entries.some(({ first, last }) => first <= at && at <= last);
  const all = [...Array(512).keys()].filter((at) => covers(listed, at));
  const network = all[0] - (all[0] % 2 ** hostBits);
  const kept = reserved ? [] : v6 ? [network] : [network, network + 2 ** hostBits - 1];
  return all.filter((at) => !covers(excluded, at) && at !== gateway && !kept.includes(at));
}

describe('IPAM, from saved objects', () => {
  test.each([
    ['10.0.0.10-10.0.0.20', 24, undefined, '11'],
    ['10.0.0.10-10.0.0.20', 24, '10.0.0.10', '10'],
    ['10.0.0.10-10.0.0.20', 24, '10.0.0.1', '11'],
    ['10.0.0.0-10.0.0.1', 24, '10.0.0.2', '1'],
    ['10.0.0.254-10.0.0.255', 24, '10.0.0.1', '1'],
    ['fe80::ffff', 120, 'fe80::a', '1'],
    ['10.0.0.0/31', 31, undefined, '0'],
    ['fd00::/64', 64, 'fd00::1', String(2n ** 64n - 2n)],
    ['fe80::1/65', 64, undefined, String(2n ** 63n - 1n)],
    ['::/0', 0, undefined, String(2n ** 128n - 1n)],
    ['10.0.0.20-10.0.0.10', 24, undefined, null],
    ['10.0.0.010', 24, undefined, null],
    ['10.0.0.1', 33, undefined, null],
  ])('a pool of %s with prefix %d and gateway %s holds %s', async (range, prefix, gateway, total) => {
    expect(await poolsOf([poolWith({ addresses: [range], prefix, gateway })], 'total')).toEqual([{ total }]);
  });

  test('total, used, free and nextFree agree with enumeration', async () => {
    const cases = fc.sample(smallPool, { seed: 2409, numRuns: 600 });
    const objects = cases.flatMap(({ v6, listed, excluded, hostBits, gateway, reserved, held }, position) => {
      const bits = v6 ? 128 : 32;
      const spell = (at) => spelling(v6, at);
      const pool = poolWith(
        {
          addresses: listed.map(({ text }) => text(spell, bits)),
          excludedAddresses: excluded.map(({ text }) => text(spell, bits)),
          prefix: bits - hostBits,
          gateway: gateway === null ? undefined : spell(gateway),
          allocateReservedIPAddresses: reserved,
        },
        `p${1000 + position}`,
      );
      return [pool, ...held.flatMap((at, turn) => allocation(`a${position}-${turn}`, pool, spell(at)))];
    });
    expect(await poolsOf(objects, 'total used free nextFree(count: 7)')).toEqual(
      cases.map((given) => {
        const usable = enumerate(given);
        const free = usable.filter((at) => !given.held.includes(at));
        return {
          total: `${usable.length}`,
          used: `${given.held.length}`,
          free: `${free.length}`,
          nextFree: free.slice(0, 7).map((at) => spelling(given.v6, at)),
        };
      }),
    );
  });

  test('a pool of v1alpha1 may give a subnet, a start and an end', async () => {
    const spec = { subnet: '10.0.0.0/24', start: '10.0.0.250' };
    const pool = object('ipam.cluster.x-k8s.io/v1alpha1', 'InClusterIPPool', 'old', spec);
    expect(await poolsOf([pool], 'ranges prefix total')).toEqual([
      { ranges: ['10.0.0.250-10.0.0.255'], prefix: 24, total: '5' },
    ]);
  });

  test('a pool of an unknown kind has its addresses and no arithmetic, and one of a foreign group is untracked', async () => {
    const infoblox = object('ipam.cluster.x-k8s.io/v1alpha1', 'InfobloxIPPool', 'blox', {
      subnets: ['10.0.0.0/24'],
    });
    const network = object('ipam.cluster.x-k8s.io/v1alpha1', 'GlobalNetwork', 'net', {});
    const foreign = object('ipam.example.com/v1alpha1', 'IPPool', 'foreign', {});
    const objects = [infoblox, network, foreign].flatMap((pool, position) => [
      pool,
      ...allocation(`a${position}`, pool, '10.0.0.5'),
    ]);
    const data = await ask(
      objects,
      `{
      ipPools { nodes { name ranges total used free ipAddresses { nodes { name } } } }
      ipAddressClaims { nodes { poolRef { state } pool { name } } }
      ipAddresses(filter: { poolId: "${idOf(foreign)}" }) { nodes { name } }
    }`,
    );
    const unknown = { ranges: [], total: null, used: '1', free: null };
    expect(data.ipPools.nodes).toEqual([
      { name: 'net', ...unknown, ipAddresses: { nodes: named('a1') } },
      { name: 'blox', ...unknown, ipAddresses: { nodes: named('a0') } },
    ]);
    expect(data.ipAddressClaims.nodes).toEqual([
      { poolRef: { state: 'RESOLVED' }, pool: { name: 'blox' } },
      { poolRef: { state: 'RESOLVED' }, pool: { name: 'net' } },
      { poolRef: { state: 'UNTRACKED' }, pool: null },
    ]);
    expect(data.ipAddresses.nodes).toEqual(named('a2'));
  });

  const machine = object(CAPI2, 'Machine', 'worker', {}, undefined, { uid: 'now' });
  const server = (uid) =>
    object(INFRA2, 'ProxmoxMachine', 'server', {}, undefined, {
      ownerReferences: [{ ...ownedBy(machine).ownerReferences[0], uid }],
    });
  const claimed = allocation('ip', poolWith({}), '10.0.0.5', { metadata: ownedBy(server('now')) });
  const CHAIN = `{
    machines { nodes { ipAddresses { totalCount } ipAddressClaims { totalCount } } }
    ipAddresses { nodes { machine { name } claim { owners { state resource { owners { state } } } } } }
  }`;

  test.each([
    ['now', 1, { name: 'worker' }, 'RESOLVED'],
    ['earlier', 0, null, 'MISSING'],
  ])('an owner whose uid is %s gives its machine %d addresses', async (uid, totalCount, owner, state) => {
    expect(await ask([machine, server(uid), ...claimed], CHAIN)).toEqual({
      machines: { nodes: [{ ipAddresses: { totalCount }, ipAddressClaims: { totalCount } }] },
      ipAddresses: {
        nodes: [
          { machine: owner, claim: { owners: [{ state: 'RESOLVED', resource: { owners: [{ state }] } }] } },
        ],
      },
    });
  });

  test.each([
    'machines { nodes { ipAddresses { totalCount } } }',
    'machines { nodes { ipAddressClaims { totalCount } } }',
    'machines(filter: { address: "10.0.0.5" }) { totalCount }',
    'ipAddresses { nodes { machine { name } } }',
  ])('a link of an owner chain that was not saved is warned of in %s', async (selection) => {
    const answer = await using({ objects: [machine, ...claimed] }, (gateway) =>
      gateway.request(`{ ${selection} }`),
    );
    expect(warned(answer)).toEqual(['SOURCE_UNAVAILABLE default ProxmoxMachine']);
  });
});
