import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { groupReference, manifest } from '../../src/sandbox/manifests.js';
import { serve, type TestGateway } from '../support/gateway.js';

function pool(name, spec, held: string[] = []) {
  const object = manifest('InClusterIPPool', { namespace: 'a', name }, spec);
  const poolRef = groupReference(object);
  return [
    object,
    ...held.map((address, at) =>
      manifest('IPAddress', { namespace: 'a', name: `${name}-${at}` }, { address, poolRef }),
    ),
  ];
}

let gateway: TestGateway;
beforeAll(async () => {
  const holed = {
    addresses: ['10.0.0.0/28'],
    excludedAddresses: ['10.0.0.4-10.0.0.6'],
    prefix: 28,
    gateway: '10.0.0.1',
  };
  gateway = await serve({
    objects: [
      ...pool('holed', holed, ['10.0.0.2', '10.0.0.2', '10.0.0.5', '10.0.0.8', '10.0.0.14', '10.9.9.9']),
      ...pool('vast', { addresses: ['fd00::/64'], prefix: 64 }, ['fd00::ffff:0:0:1']),
      ...pool('broken', { addresses: ['nonsense'], prefix: 24 }),
    ],
  });
});
afterAll(() => gateway.stop());

const ask = (name, limit) =>
  gateway.request(
    'query ($name: String, $limit: Int!) { ipPools(filter: {name: $name}) { nodes { blocks(limit: $limit) { first last size used } } } }',
    { name, limit },
  );
const blocksOf = async (name, limit) => (await ask(name, limit)).data.ipPools.nodes[0].blocks;

test('blocks skip what the pool never hands out, and count an address once', async () => {
  expect(await blocksOf('holed', 3)).toEqual([
    { first: '10.0.0.2', last: '10.0.0.8', size: '4', used: 2 },
    { first: '10.0.0.9', last: '10.0.0.12', size: '4', used: 0 },
    { first: '10.0.0.13', last: '10.0.0.14', size: '2', used: 1 },
  ]);
});

test('a pool that fits the limit has a block for each address', async () => {
  expect((await blocksOf('holed', 10)).map(({ used }) => used)).toEqual([1, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
});

test('a /64 is cut exactly', async () => {
  expect(await blocksOf('vast', 2)).toEqual([
    { first: 'fd00::1', last: 'fd00::8000:0:0:0', size: `${2n ** 63n}`, used: 0 },
    { first: 'fd00::8000:0:0:1', last: 'fd00::ffff:ffff:ffff:ffff', size: `${2n ** 63n - 1n}`, used: 1 },
  ]);
});

test('a pool whose ranges cannot be read has no map', async () => {
  expect(await blocksOf('broken', 2)).toBeNull();
});

test.each([0, 1025])('a limit of %d is refused', async (limit) => {
  expect((await ask('holed', limit)).errors).toMatchObject([
    { message: `limit must be from 1 to 1024, not ${limit}.`, extensions: { code: 'BAD_USER_INPUT' } },
  ]);
});
