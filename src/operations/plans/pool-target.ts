import { quote } from '../../base/errors.js';
import { CapiCluster } from '../../families/cluster-api/cluster.js';
import { WorkerGroup } from '../../families/cluster-api/machine-group.js';
import { CLUSTER } from '../../families/cluster-api/names.js';
import { poolsOf, WORKER_LISTS } from '../../families/cluster-api/node-pools.js';
import { Cluster, type NodePool } from '../../families/cluster.js';
import { ProvisionerCluster } from '../../families/provisioner/cluster.js';
import { isGraphGroup } from '../../families/registry.js';
import { hasStatus } from '../../kube/errors.js';
import { nameFault } from '../../kube/names.js';
import { type Ref, splitId } from '../../store/ids.js';
import { isKind } from '../../store/resource.js';
import { findNodePool, type NodePoolId, parseNodePoolId } from '../../view/lookup.js';
import type { Need, Slot } from '../destination.js';
import type { Expectations } from '../expectations.js';
import { interpret, survey } from '../guards.js';
import type { Operation } from '../operation.js';
import { openTarget, readingId } from '../targets.js';
import { refuse, type Refused } from '../user-errors.js';

/** A node pool, and where it is written. It was found with the gateway's rights, so none of it is shown. */
export interface PoolTarget {
  readonly pool: NodePool;
  readonly clusterSlot: Slot;
  readonly cluster: Cluster | undefined;
  /** The cluster, if the pool is an entry in it. Otherwise the pool's own object. */
  readonly slot: Slot;
}

export interface OpenedPool {
  readonly id: NodePoolId;
  readonly clusterSlot: Slot;
  /** Undefined if there is no such pool, or none that the caller could know of. */
  readonly target: PoolTarget | undefined;
}

export function noSuchPool(id: string): Refused {
  return refuse('NOT_FOUND', `The node pool ${quote(id)} does not exist.`, 'id');
}

/** For a pool whose id would pass to a namesake, which a blind repeat would then delete too. */
export function requireExpectedVersion({ expectedResourceVersion }: Expectations): void {
  if (expectedResourceVersion !== undefined) return;
  const message = 'Several pools have this name, so deleting one needs expectedResourceVersion.';
  throw refuse('INVALID', message, 'expectedResourceVersion');
}

/** `verb` is what is to be done to a pool's own object. An entry in a cluster is always patched. */
export async function openPool(
  operation: Operation,
  text: string,
  verb: 'patch' | 'delete',
): Promise<OpenedPool> {
  const id = readingId('id', () => parseNodePoolId(text));
  if (!id) throw refuse('INVALID', `${quote(text)} is not the id of a node pool.`, 'id');
  const clusterSlot = openTarget(operation, id.clusterId, { model: Cluster, noun: 'a cluster' });
  const { destination, context } = operation;
  const namesake = namesakeOf(operation, id, clusterSlot);
  const target = await locate(operation, id, clusterSlot, namesake).catch((error: unknown) => {
    if (hasStatus(error, 403)) return undefined;
    throw error;
  });
  const need = (slot: Slot): Need => [slot.id === clusterSlot.id ? 'patch' : verb, slot];
  if (target && (await destination.may(need(target.slot)))) return { id, clusterSlot, target };

  // Which right is needed depends on the pool, so one that is hidden is answered for as one that is absent.
  const seen = target && (await context.view.settle(() => findNodePool(context.view, id)));
  const rights = await Promise.all(
    [clusterSlot, namesake ?? clusterSlot].map((slot) => destination.may(need(slot))),
  );
  if (!seen && rights.includes(true)) return { id, clusterSlot, target: undefined };
  throw refuse('FORBIDDEN', `The caller may not change the node pool ${quote(id.id)}.`);
}

/** Where the pool's object would be, if no topology made it. */
function namesakeOf({ destination }: Operation, { id }: NodePoolId, cluster: Slot): Slot | undefined {
  const [category, name = ''] = splitId(id).slice(5);
  const kind = WORKER_LISTS.find((list) => list.category === category)?.kind;
  const served = kind && isKind(cluster, CLUSTER) && destination.discovery.find(kind.group, kind.kind);
  return served && !nameFault(name)
    ? destination.slot({ ...kind, namespace: cluster.namespace, name })
    : undefined;
}

async function locate(
  operation: Operation,
  { id }: NodePoolId,
  clusterSlot: Slot,
  namesake: Slot | undefined,
): Promise<PoolTarget | undefined> {
  const { destination, fleet } = operation;
  const object = await destination.inspect(clusterSlot);
  const cluster = object && interpret(fleet, Cluster, clusterSlot, object);
  const find = (pools: NodePool[]): NodePool | undefined => pools.find((pool) => pool.id === id);
  if (!isKind(clusterSlot, CLUSTER)) {
    const pool = cluster instanceof ProvisionerCluster ? find(cluster.workerPools) : undefined;
    return pool && { pool, clusterSlot, cluster, slot: clusterSlot };
  }

  const capi = cluster instanceof CapiCluster ? cluster : undefined;
  const stored = (): NodePool | undefined =>
    find(survey(fleet, (graph) => poolsOf(graph, clusterSlot, capi, 'get')));
  // A pool that the store lacks may be only moments old. One that the store cannot learn of is not absent.
  if (!stored() && namesake) await awaitGroup(operation, namesake, clusterSlot);
  const pool = stored();
  if (!pool) return undefined;
  const slot = slotOfReference(operation, writtenFor(pool, capi));
  if (slot) return { pool, clusterSlot, cluster, slot };
  if (!(await destination.may(['get', clusterSlot]))) return undefined;
  throw refuse('UNSUPPORTED', "The gateway does not write to this control plane's kind.", 'id');
}

/** The object that holds the pool's spec. */
export function writtenFor(pool: NodePool, cluster: CapiCluster | undefined): Ref | undefined {
  if (pool.inCluster) return pool.clusterRef;
  return pool.category === 'control-plane' ? cluster?.controlPlaneRef : pool.resource;
}

async function awaitGroup(operation: Operation, slot: Slot, cluster: Ref): Promise<void> {
  const object = await operation.destination.inspect(slot);
  if (!object || interpret(operation.fleet, WorkerGroup, slot, object).clusterRef?.id !== cluster.id) return;
  await operation.awaitStored(slot, object);
}

/** Whoever writes an object can name anything in its references, so only the graph's kinds are followed. */
export function slotOfReference({ destination }: Operation, ref: Ref | undefined): Slot | undefined {
  const followed = ref && isGraphGroup(ref.group) && destination.discovery.find(ref.group, ref.kind);
  return followed && !nameFault(ref.name) ? destination.slot(ref) : undefined;
}
