import { isPresent } from '../../base/collections.js';
import { at, int, text } from '../../base/json.js';
import {
  type Address,
  addressKey,
  contains,
  formatAddress,
  merge,
  parseAddress,
  rangeOf,
  size,
  subtract,
} from '../../base/addresses.js';
import { allocatable } from '../../families/ipam/allocatable.js';
import type { KubeObject } from '../../kube/objects.js';
import { KINDS } from '../kinds.js';
import { groupReference, manifest, ownerReference } from '../manifests.js';
import { hasPausedAnnotation, isPaused } from './lifecycle.js';
import { CLUSTER_NAME, clusterNameOf, isTerminating, kindOf, type World } from './world.js';
import { addFinalizer, create, dropFinalizer, remove, setStatus, type Writes } from './writes.js';

// Follows Cluster API's in-cluster provider, which never says why a claim waits: it writes no conditions.

const RELEASE_ADDRESS = 'ipam.cluster.x-k8s.io/ReleaseAddress';
const PROTECT_ADDRESS = 'ipam.cluster.x-k8s.io/ProtectAddress';
const PROTECT_POOL = 'ipam.cluster.x-k8s.io/ProtectPool';

/** The provider caps its counts at 2^63 - 1. This is the greatest JavaScript number that is not above that. */
const MAX_COUNT = 2n ** 63n - 1024n;

export function* reconcileClaim(claim: KubeObject, world: World): Writes {
  const { name, namespace, labels } = claim.metadata;
  const poolKind = poolKindOf(claim);
  if (!poolKind) return;
  const pool = world.get(poolKind, namespace, text(claim, 'spec', 'poolRef', 'name'));
  const cluster = world.clusterOf(claim);
  if (isPaused(claim, world) || hasPausedAnnotation(cluster) || hasPausedAnnotation(pool)) return;

  const held = world.get('IPAddress', namespace, name);
  if (isTerminating(claim)) {
    // At once, without waiting for the finalizer of whatever uses the address.
    if (held) yield* [dropFinalizer(held, PROTECT_ADDRESS), remove(held)];
    yield dropFinalizer(claim, RELEASE_ADDRESS);
    return;
  }

  if (clusterNameOf(claim) && !cluster) return;
  yield addFinalizer(claim, RELEASE_ADDRESS);
  if (!pool) return;
  if (!held) {
    const [free] = subtract(
      allocatable(pool.spec).ranges,
      merge(parsed(addressesOf(pool, world)).map(rangeOf)),
    );
    if (!free) return;
    const clusterName = labels?.[CLUSTER_NAME];
    const metadata = {
      name,
      namespace,
      labels: clusterName ? { [CLUSTER_NAME]: clusterName } : undefined,
      finalizers: [PROTECT_ADDRESS],
      ownerReferences: [
        ownerReference(claim, 'controller'),
        { ...ownerReference(pool), controller: false, blockOwnerDeletion: true },
      ],
    };
    yield create(
      manifest('IPAddress', metadata, {
        address: formatAddress({ family: free.family, value: free.first }),
        prefix: int(pool, 'spec', 'prefix'),
        gateway: text(pool, 'spec', 'gateway'),
        claimRef: { name },
        poolRef: groupReference(pool),
      }),
    );
  }
  yield setStatus(claim, { addressRef: { name } });
}

export function* reconcilePool(pool: KubeObject, world: World): Writes {
  const used = addressesOf(pool, world);
  if (isTerminating(pool)) {
    if (used.length === 0) yield dropFinalizer(pool, PROTECT_POOL);
    return;
  }
  yield addFinalizer(pool, PROTECT_POOL);
  const { ranges } = allocatable(pool.spec);
  const total = Number(size(ranges) < MAX_COUNT ? size(ranges) : MAX_COUNT);
  const outside = parsed(used).filter((address) => !contains(ranges, address));
  const outOfRange = new Set(outside.map(addressKey)).size;
  yield setStatus(pool, { ipAddresses: { total, used: used.length, free: total - used.length, outOfRange } });
}

function poolKindOf(object: KubeObject): 'InClusterIPPool' | 'GlobalInClusterIPPool' | undefined {
  const reference = at(object, 'spec', 'poolRef');
  const apiGroup = text(reference, 'apiGroup') ?? KINDS.InClusterIPPool.group;
  const kind = kindOf({ apiGroup, kind: text(reference, 'kind') });
  return kind === 'InClusterIPPool' || kind === 'GlobalInClusterIPPool' ? kind : undefined;
}

function addressesOf(pool: KubeObject, world: World): KubeObject[] {
  const { name, namespace } = pool.metadata;
  return world
    .all('IPAddress')
    .filter(
      (address) => text(address, 'spec', 'poolRef', 'name') === name && poolKindOf(address) === pool.kind,
    )
    .filter((address) => namespace === undefined || address.metadata.namespace === namespace);
}

function parsed(addresses: KubeObject[]): Address[] {
  return addresses.map((address) => parseAddress(text(address, 'spec', 'address') ?? '')).filter(isPresent);
}
