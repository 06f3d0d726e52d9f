import { type Case, raises, spares } from './cases.js';
import { ago, CLUSTER_NAME, condition, deletedAgo, edit, justNow, objectsIn, ownedBy } from './objects.js';

const { object, pool, globalPool, claim, address, lease, cluster, machine } = objectsIn('a');
const elsewhere = objectsIn('b');

const nodes = pool('nodes', ['10.0.0.10-10.0.0.29']);
const one = pool('one', ['10.0.1.10']);
const absent = pool('absent', []);
const taken = lease('taken', nodes, '10.0.0.10');
const leases = (count: number) =>
  Array.from({ length: count }, (_, n) => lease(`n${n}`, nodes, `10.0.0.${10 + n}`)).flat();
const paused = { metadata: { annotations: { 'cluster.x-k8s.io/paused': '' } } };
const created = (creationTimestamp: string) => ({ metadata: { creationTimestamp } });
const inProd = { spec: { clusterName: 'prod' } };
const other = cluster({ metadata: { name: 'other' } });
const saysExhausted = { status: { conditions: [{ ...condition('Ready', false), reason: 'PoolExhausted' }] } };
const vm = (uid: string, name = 'vm') => object('VSphereVM', name, { metadata: { uid } });
const reporting = (name: string, value: string, changes = {}) =>
  edit(machine(name, { status: { addresses: [{ type: 'InternalIP', address: value }] } }), changes);
const v6 = pool('v6', ['fd00::/64'], { spec: { prefix: 64 } });
const floating = edit(pool('floating', []), {
  apiVersion: 'infrastructure.cluster.x-k8s.io/v1alpha1',
  kind: 'OpenStackFloatingIPPool',
  spec: { maxIPs: 1 },
});

export const ADDRESS_CASES: Record<string, Case[]> = {
  CLAIM_POOL_MISSING: [
    raises(
      'the pool does not exist',
      () => [nodes, claim('c', absent)],
      ['ERROR CLAIM_POOL_MISSING c'],
      'InClusterIPPool a/absent',
    ),
    raises('a pool of that name is only in another namespace', () => [nodes, elsewhere.claim('c', nodes)], [
      'ERROR CLAIM_POOL_MISSING c',
    ]),
    raises('a condition blames exhaustion', () => [nodes, claim('c', absent, saysExhausted)], [
      'ERROR CLAIM_POOL_MISSING c',
    ]),
    raises('the claim is new, as a warning', () => [nodes, claim('c', absent, created(justNow()))], [
      'WARNING CLAIM_POOL_MISSING c',
    ]),
    spares('no pool has been read', () => [claim('c', absent)], 'WARNING CLAIM_UNHANDLED c'),
  ],
  CLAIM_CLUSTER_MISSING: [
    raises(
      'its spec names the cluster',
      () => [nodes, other, claim('c', nodes, inProd)],
      ['ERROR CLAIM_CLUSTER_MISSING c'],
      'Cluster a/prod',
    ),
    raises(
      'only its label does',
      () => [nodes, other, claim('c', nodes, { metadata: { labels: { [CLUSTER_NAME]: 'prod' } } })],
      ['ERROR CLAIM_CLUSTER_MISSING c'],
    ),
    raises('the claim still holds an address', () => [nodes, other, lease('c', nodes, '10.0.0.10', inProd)], [
      'WARNING CLAIM_CLUSTER_MISSING c',
    ]),
    spares(
      'no cluster has been read',
      () => [nodes, taken, claim('c', nodes, inProd)],
      'WARNING CLAIM_UNHANDLED c',
    ),
    spares('the claim has only just been deleted', () => [
      nodes,
      other,
      lease('c', nodes, '10.0.0.10', { ...inProd, metadata: deletedAgo(0, 'a/b') }),
    ]),
  ],
  CLAIM_PAUSED: [
    raises(
      'the cluster is paused',
      () => [nodes, cluster({ spec: { paused: true } }), claim('c', nodes, inProd)],
      ['WARNING CLAIM_PAUSED c'],
      'Cluster a/prod, is paused',
    ),
    raises('the cluster has the annotation', () => [nodes, cluster(paused), claim('c', nodes, inProd)], [
      'WARNING CLAIM_PAUSED c',
    ]),
    raises(
      'the pool has the annotation',
      () => [edit(nodes, paused), claim('c', nodes)],
      ['WARNING CLAIM_PAUSED c'],
      'its pool',
    ),
    raises(
      'the claim has the annotation',
      () => [nodes, claim('c', nodes, paused)],
      ['WARNING CLAIM_PAUSED c'],
      'it is paused',
    ),
    spares('the claim has its address', () => [
      nodes,
      cluster(paused),
      lease('c', nodes, '10.0.0.10', inProd),
    ]),
  ],
  CLAIM_POOL_EXHAUSTED: [
    raises(
      'every address is held',
      () => [nodes, leases(20), claim('c', nodes)],
      ['ERROR CLAIM_POOL_EXHAUSTED c', 'WARNING POOL_NEARLY_FULL nodes'],
      '20 of 20 addresses',
    ),
    raises(
      'another namespace has filled a global pool',
      () => {
        const shared = globalPool('shared', ['10.0.0.10']);
        return [shared, elsewhere.lease('x', shared, '10.0.0.10'), claim('c', shared)];
      },
      ['ERROR CLAIM_POOL_EXHAUSTED c', 'WARNING POOL_NEARLY_FULL shared'],
    ),
    raises(
      'a floating pool is at its limit',
      () => [floating, lease('x', floating, '192.0.2.1'), claim('c', floating)],
      ['ERROR CLAIM_POOL_EXHAUSTED c', 'WARNING POOL_NEARLY_FULL floating'],
    ),
    raises(
      'only a condition can tell',
      () => [nodes, claim('c', nodes, saysExhausted)],
      ['ERROR CLAIM_POOL_EXHAUSTED c'],
      'its provider reports',
    ),
    raises(
      "only the pool's status can tell",
      () => [edit(nodes, { status: { ipAddresses: { free: 0 } } }), claim('c', nodes)],
      ['ERROR CLAIM_POOL_EXHAUSTED c'],
      'reports that none is free',
    ),
    spares(
      'a condition says so of a pool with room',
      () => [nodes, taken, claim('c', nodes, saysExhausted)],
      'ERROR CLAIM_UNHANDLED c',
    ),
    spares(
      "the last address is the claim's own",
      () => [one, claim('c', one, created(justNow())), address('c', one, '10.0.1.10')],
      'WARNING POOL_NEARLY_FULL one',
    ),
    spares(
      'an address out of range makes the count look full',
      () => [one, lease('x', one, '10.0.1.99'), claim('c', one, created(justNow()))],
      'WARNING ADDRESS_OUT_OF_RANGE x',
    ),
  ],
  CLAIM_UNHANDLED: [
    raises(
      'a minute has passed with no cause',
      () => [nodes, taken, claim('c', nodes, created(ago(1.1)))],
      ['ERROR CLAIM_UNHANDLED c'],
      'no provider has taken it up',
    ),
    raises(
      'the provider says why',
      () => [
        nodes,
        taken,
        claim('c', nodes, { status: { conditions: [condition('Ready', false, 5, 'no route')] } }),
      ],
      ['ERROR CLAIM_UNHANDLED c'],
      'no route',
    ),
    spares('the claim is ten seconds old', () => [nodes, taken, claim('c', nodes, created(ago(1 / 6)))]),
  ],
  CLAIM_ORPHANED: [
    raises(
      'its owner is gone',
      () => [nodes, vm('2', 'other'), lease('c', nodes, '10.0.0.10', { metadata: ownedBy(vm('1')) })],
      ['WARNING CLAIM_ORPHANED c'],
      'VSphereVM a/vm',
    ),
    raises(
      "a namesake has taken its owner's place",
      () => [nodes, vm('2'), lease('c', nodes, '10.0.0.10', { metadata: ownedBy(vm('1')) })],
      ['WARNING CLAIM_ORPHANED c'],
      'another uid',
    ),
    spares('it has no owner', () => [nodes, vm('1'), taken]),
    spares('its owner exists', () => [
      nodes,
      vm('1'),
      lease('c', nodes, '10.0.0.10', { metadata: ownedBy(vm('1')) }),
    ]),
    spares("its owner's kind has not been read", () => [
      nodes,
      lease('c', nodes, '10.0.0.10', { metadata: ownedBy(vm('1')) }),
    ]),
  ],
  ADDRESS_ORPHANED: [
    raises(
      'its claim is gone',
      () => [nodes, taken, address('x', nodes, '10.0.0.11')],
      ['WARNING ADDRESS_ORPHANED x'],
      '10.0.0.11',
    ),
    raises(
      'a finalizer has kept it from the garbage collector',
      () => [nodes, taken, address('x', nodes, '10.0.0.11', { metadata: deletedAgo(2, 'a/b') })],
      ['WARNING ADDRESS_ORPHANED x'],
    ),
    spares('it is new', () => [nodes, taken, address('x', nodes, '10.0.0.11', created(justNow()))]),
    spares('no claim has been read', () => [nodes, address('x', nodes, '10.0.0.11')]),
  ],
  ADDRESS_DUPLICATE: [
    raises(
      'one pool gave it in two spellings',
      () => [v6, lease('x', v6, 'fd00::a'), lease('y', v6, 'FD00:0::000A')],
      ['ERROR ADDRESS_DUPLICATE x', 'ERROR ADDRESS_DUPLICATE y'],
      'IPAddress a/y',
    ),
    raises(
      'pools of one name in two namespaces gave it',
      () => [address('x', nodes, '10.0.0.10'), elsewhere.address('y', nodes, '10.0.0.10')],
      ['WARNING ADDRESS_DUPLICATE x', 'WARNING ADDRESS_DUPLICATE y'],
      'another pool',
    ),
    raises(
      'two machines of a cluster report it',
      () => [cluster(), reporting('m1', '10.0.0.7'), reporting('m2', '10.0.0.7')],
      ['ERROR ADDRESS_DUPLICATE m1', 'ERROR ADDRESS_DUPLICATE m2'],
      'Machine a/m2',
    ),
    spares('the addresses are neighbours', () => [nodes, leases(2)]),
    spares('the machines are of two clusters', () => [
      cluster(),
      other,
      reporting('m1', '10.0.0.7'),
      reporting('m2', '10.0.0.7', { spec: { clusterName: 'other' } }),
    ]),
    spares('one of the machines is being deleted', () => [
      cluster(),
      reporting('m1', '10.0.0.7'),
      reporting('m2', '10.0.0.7', { metadata: deletedAgo(1, 'a/b') }),
    ]),
    spares("it is the API server's virtual address", () => [
      cluster({ spec: { controlPlaneEndpoint: { host: 'fd00::5', port: 6443 } } }),
      reporting('m1', 'fd00::5'),
      reporting('m2', 'fd00::5'),
    ]),
    spares('it is link-local', () => [
      cluster(),
      reporting('m1', '169.254.20.10'),
      reporting('m2', '169.254.20.10'),
    ]),
  ],
  ADDRESS_OUT_OF_RANGE: [
    raises(
      'it is one past the end',
      () => [nodes, lease('x', nodes, '10.0.0.30')],
      ['WARNING ADDRESS_OUT_OF_RANGE x'],
      '10.0.0.10-10.0.0.29',
    ),
    raises('it is excluded', () => [edit(nodes, { spec: { excludedAddresses: ['10.0.0.10'] } }), taken], [
      'WARNING ADDRESS_OUT_OF_RANGE taken',
    ]),
    raises(
      'it is no address',
      () => [nodes, lease('x', nodes, 'ten')],
      ['WARNING ADDRESS_OUT_OF_RANGE x'],
      '"ten"',
    ),
    spares('it is the last of the range', () => [nodes, lease('x', nodes, '10.0.0.29')]),
  ],
  POOL_INVALID: [
    raises(
      'a range runs backwards',
      () => [pool('p', ['10.0.0.9-10.0.0.1']), claim('c', pool('p', []))],
      ['ERROR POOL_INVALID p', 'ERROR CLAIM_UNHANDLED c'],
      'spec.addresses.0',
    ),
    raises(
      'nothing is left to hand out',
      () => [pool('p', ['10.0.0.0/31'], { spec: { prefix: 31 } })],
      ['ERROR POOL_INVALID p'],
      'reserved',
    ),
    raises(
      'a range leaves the subnet',
      () => [pool('p', ['10.0.0.9-10.0.1.9'])],
      ['WARNING POOL_INVALID p'],
      "outside the pool's subnet",
    ),
    spares('the gateway is outside the ranges', () => [edit(nodes, { spec: { gateway: '10.9.9.9' } })]),
  ],
  POOL_OVERLAP: [
    raises(
      'two pools share one address',
      () => [nodes, globalPool('g', ['10.0.0.29-10.0.0.200'])],
      ['WARNING POOL_OVERLAP g', 'WARNING POOL_OVERLAP nodes'],
      '1 address (10.0.0.29) with InClusterIPPool a/nodes',
    ),
    raises(
      'one lies inside a huge one',
      () => [v6, pool('w', ['fd00::1:0/112'], { spec: { prefix: 64 } })],
      ['WARNING POOL_OVERLAP v6', 'WARNING POOL_OVERLAP w'],
      '65536 addresses',
    ),
    spares('they only touch', () => [nodes, pool('next', ['10.0.0.30-10.0.0.40'])]),
    spares('one excludes the other', () => [
      nodes,
      pool('rest', ['10.0.0.0/24'], { spec: { excludedAddresses: ['10.0.0.10-10.0.0.29'] } }),
    ]),
    spares('their numbers are equal in different families', () => [
      nodes,
      pool('low', ['::a00:a-::a00:1d'], { spec: { prefix: 64 } }),
    ]),
  ],
  POOL_NEARLY_FULL: [
    raises(
      '90% is in use',
      () => [nodes, leases(18)],
      ['WARNING POOL_NEARLY_FULL nodes'],
      '90% full, with 18 of 20 addresses in use and 2 free',
    ),
    spares('85% is in use', () => [nodes, leases(17)]),
  ],
};
