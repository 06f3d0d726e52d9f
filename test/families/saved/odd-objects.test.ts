import { describe, expect, test } from '@jest/globals';
import { exampleFleet } from '../../../src/sandbox/fleet/example-fleet.js';
import { useScratch } from '../../kube/scratch.js';
import {
  allocation,
  ask,
  CAPI2,
  idOf,
  INFRA1,
  INFRA2,
  KUBEKEY,
  named,
  object,
  ownedBy,
  POOLS,
  using,
} from '../objects.js';
import { SAMPLES } from '../samples/all.js';
import { everythingAbout, NODE_TYPENAMES, ROOMY } from './every-field.js';

const ODD_VALUES = [
  null,
  '',
  'Hibernating',
  true,
  -1,
  1.5,
  2 ** 31,
  2 ** 63,
  [],
  [null],
  [[1]],
  {},
  { constructor: 1 },
  '\ud800',
];

/** Replaces about one value in eight, at any depth, apart from those that say which object it is. */
function spoil({ apiVersion, kind, metadata: { name, namespace, ...metadata }, spec, status }, dice) {
  const spoilt = (value) => {
    const roll = dice();
    if (roll % 8 === 0) return ODD_VALUES[(roll >> 3) % ODD_VALUES.length];
    return Array.isArray(value)
      ? value.map(spoilt)
      : value && typeof value === 'object'
        ? inside(value)
        : value;
  };
  const inside = (value) =>
    Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, spoilt(inner)]));
  return {
    apiVersion,
    kind,
    metadata: { ...inside(metadata), name, namespace },
    ...inside({ spec, status }),
  };
}

describe('odd objects, from saved objects', () => {
  const scratch = useScratch();

  async function expectEveryFieldToAnswer(objects) {
    const files = [scratch.write('objects.json', JSON.stringify(objects))];
    return using({ sources: [{ name: 'default', files }], limits: ROOMY }, async (gateway) => {
      const lists = await gateway.query(`{
        clusters(orderBy: [{ field: VERSION }, { field: CREATED_AT }]) { nodes { nodePools { id } } }
        machines(filter: { address: "10.20.0.10" }) { totalCount }
        ipAddresses(orderBy: [{ field: ADDRESS }]) { totalCount }
        summary { byVersion { key } }
      }`);
      const pools = lists.clusters.nodes.flatMap(({ nodePools }) => nodePools.map(({ id }) => id));
      const { nodes, errors, typenames } = await everythingAbout(gateway, [
        ...objects.map((one) => idOf(one)),
        ...pools,
      ]);
      // Files hold no Events here, and a spoilt reference can name a kind that they do not hold either.
      expect(errors.filter(({ extensions }) => extensions?.code !== 'UNAVAILABLE')).toEqual([]);
      expect(nodes.filter((node) => !node)).toEqual([]);
      expect(gateway.log.filter((line) => line.includes('"level":"error"'))).toEqual([]);
      return typenames;
    });
  }

  test('every field of every type answers for objects with values of the wrong type anywhere', async () => {
    let seed = 6;
    const dice = () => (seed = (seed * 48271) % (2 ** 31 - 1));
    const objects = [...exampleFleet(new Date()), ...SAMPLES.flatMap(([, , samples]) => samples)].map((one) =>
      spoil(one as never, dice),
    );
    expect(await expectEveryFieldToAnswer(objects)).toEqual(NODE_TYPENAMES);
  });

  test('every field answers for objects that have nothing but a name', async () => {
    const kinds = new Map(exampleFleet(new Date()).map((one) => [one.apiVersion + one.kind, one]));
    await expectEveryFieldToAnswer(
      [...kinds.values()].map(({ apiVersion, kind }) => object(apiVersion, kind, 'bare')),
    );
  });

  test('a number past 32 bits is null, and its neighbours are not', async () => {
    const { clusters } = await ask(
      [
        object(CAPI2, 'Cluster', 'prod', {}, undefined, { generation: 2 ** 40 }),
        object(CAPI2, 'MachineDeployment', 'md', { clusterName: 'prod', replicas: 2 ** 31 }, { replicas: 2 }),
      ],
      '{ clusters { nodes { generation nodePools { nodeCount { desired current } } } } }',
    );
    expect(clusters.nodes).toEqual([
      { generation: null, nodePools: [{ nodeCount: { desired: null, current: 2 } }] },
    ]);
  });

  test('owners that dangle or go round in a circle end the walk, and lose nothing', async () => {
    const machine = object(CAPI2, 'Machine', 'worker', { clusterName: 'gone' });
    const [a, b, c, gone] = ['a', 'b', 'c', 'gone'].map((name) => object(INFRA2, 'VSphereVM', name));
    Object.assign(machine.metadata, ownedBy(a, machine));
    Object.assign(a.metadata, ownedBy(b, a));
    Object.assign(b.metadata, ownedBy(a, gone, machine));
    Object.assign(c.metadata, ownedBy(c));
    const pool = object(POOLS, 'InClusterIPPool', 'pool');
    const claims = [a, c, gone].flatMap((owner) =>
      allocation(owner.metadata.name, pool, '10.0.0.5', { metadata: ownedBy(owner) }),
    );
    expect(
      await ask(
        [machine, a, b, c, ...claims],
        `{
      machines { nodes { nodePool { name } ipAddresses { nodes { name } } } }
      ipAddressClaims { nodes { machine { name } owners { state } } }
    }`,
      ),
    ).toEqual({
      machines: { nodes: [{ nodePool: null, ipAddresses: { nodes: named('a') } }] },
      ipAddressClaims: {
        nodes: [
          { machine: { name: 'worker' }, owners: [{ state: 'RESOLVED' }] },
          { machine: null, owners: [{ state: 'RESOLVED' }] },
          { machine: null, owners: [{ state: 'MISSING' }] },
        ],
      },
    });
  });

  test("an Inventory's groups may nest in a circle, and name hosts that it does not declare", async () => {
    const groups = {
      a: { hosts: ['10.0.0.7'], groups: ['b'] },
      b: { groups: ['a'] },
      c: { groups: ['b', 'gone'] },
    };
    const { kkClusters } = await ask(
      [
        object(INFRA1, 'KKCluster', 'site', { inventoryRef: { name: 'hosts' } }),
        object(KUBEKEY, 'Inventory', 'hosts', { groups }),
      ],
      '{ kkClusters { nodes { hosts { name address groups } } } }',
    );
    expect(kkClusters.nodes).toEqual([
      { hosts: [{ name: '10.0.0.7', address: '10.0.0.7', groups: ['a', 'b', 'c'] }] },
    ]);
  });
});
