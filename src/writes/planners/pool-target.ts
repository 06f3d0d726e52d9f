import { quote } from '../../base/errors.js';
import type { Pools } from '../../family.js';
import { hasStatus } from '../../kube/errors.js';
import { Cluster, type NodePool, type PoolCategory } from '../../model/cluster.js';
import { namedCluster } from '../../model/relations.js';
import { type Ref, refTo, splitId } from '../../store/ids.js';
import { Resource } from '../../store/resource.js';
import { findNodePool, type NodePoolId, parseNodePoolId } from '../../view/lookup.js';
import type { Location, Permission } from '../destination.js';
import type { Expectations } from '../expectations.js';
import { interpret, survey } from '../guards.js';
import { absenceOf } from '../store-wait.js';
import { locationOfReference, openCluster, readingId } from '../targets.js';
import { reject, UserErrors } from '../user-errors.js';
import { Writer } from '../writer.js';

/** A node pool, and where it is written. It was found with the gateway's rights, so none of it is shown. */
export interface PoolTarget {
  readonly pool: NodePool;
  readonly clusterLocation: Location;
  readonly cluster: Cluster | undefined;
  /** Of the pool's `specRef`: the cluster, if the pool is an entry in it, and otherwise the pool's own object. */
  readonly location: Location;
}

export type PoolWriteName = 'scale' | 'update' | 'restart' | 'upgrade' | 'remove';

interface OpenedPool<Name extends PoolWriteName> {
  readonly id: NodePoolId;
  readonly clusterLocation: Location;
  readonly write: NonNullable<Pools[Name]>;
  /** Undefined if there is no such pool, or none that the caller could know of. */
  readonly target: PoolTarget | undefined;
}

export function noSuchPool(id: string): UserErrors {
  return reject('NOT_FOUND', `The node pool ${quote(id)} does not exist.`, 'id');
}

/** For a pool whose id would pass to a namesake, which a blind repeat would then delete too. */
export function requireExpectedVersion({ expectedResourceVersion }: Expectations): void {
  if (expectedResourceVersion !== undefined) return;
  const message = 'Several pools have this name, so deleting one needs expectedResourceVersion.';
  throw reject('INVALID', message, 'expectedResourceVersion');
}

/** Finds the pool that an id names, and the write that its type of cluster has for this mutation. */
export async function openPool<Name extends PoolWriteName>(
  writer: Writer,
  text: string,
  name: Name,
  mutation: string,
): Promise<OpenedPool<Name>> {
  const id = readingId('id', () => parseNodePoolId(writer.registry, text));
  if (!id) throw reject('INVALID', `${quote(text)} is not the id of a node pool.`, 'id');
  writer.audited.pool = id.id;
  const { location: clusterLocation, found: write } = openCluster(
    writer,
    id.clusterId,
    ({ pools }) => pools?.[name],
    mutation,
  );
  const { destination, context } = writer;
  const namesake = namesakeOf(writer, id, clusterLocation);
  const target = await locate(writer, id, clusterLocation, namesake).catch((error: unknown) => {
    if (hasStatus(error, 403)) return undefined;
    throw error;
  });
  // An entry in a cluster is always patched, and only a pool's own object is ever deleted.
  const need = (location: Location): Permission => [
    name === 'remove' && location.id !== clusterLocation.id ? 'delete' : 'patch',
    location,
  ];
  if (target && (await destination.may(need(target.location)))) return { id, clusterLocation, write, target };

  // Which right is needed depends on the pool, so one that is hidden is answered for as one that is absent.
  const seen = target && (await context.view.settle(() => findNodePool(context.view, id)));
  const rights = await Promise.all(
    [clusterLocation, namesake ?? clusterLocation].map((location) => destination.may(need(location))),
  );
  if (!seen && rights.includes(true)) return { id, clusterLocation, write, target: undefined };
  throw reject('FORBIDDEN', `The caller may not change the node pool ${quote(id.id)}.`);
}

/** Where the pool's object would be, if it has one under its own name. */
function namesakeOf(writer: Writer, { id, clusterId }: NodePoolId, cluster: Location): Location | undefined {
  const [category, name = ''] = splitId(id).slice(splitId(clusterId).length);
  const kind = writer.registry.clusterTypeOf(cluster).pools?.kindOf?.(category as PoolCategory);
  return kind && locationOfReference(writer, refTo({ ...cluster, ...kind, name }));
}

async function locate(
  writer: Writer,
  { id }: NodePoolId,
  clusterLocation: Location,
  namesake: Location | undefined,
): Promise<PoolTarget | undefined> {
  const { destination, fleet, registry } = writer;
  const object = await destination.inspect(clusterLocation);
  const cluster = object && interpret(fleet, Cluster, clusterLocation, object);
  const { pools } = registry.clusterTypeOf(clusterLocation);
  const stored = (): NodePool | undefined =>
    survey(fleet, (links) => pools?.find(links, clusterLocation, cluster, 'get'))?.find(
      (pool) => pool.id === id,
    );
  // A pool that the store lacks may be only moments old. One that the store cannot learn of is not absent.
  if (!stored() && namesake) await awaitPoolObject(writer, namesake, clusterLocation);
  const pool = stored();
  if (!pool) return undefined;
  const location = locationOfReference(writer, pool.specRef);
  if (location) return { pool, clusterLocation, cluster, location };
  if (!(await destination.may(['get', clusterLocation]))) return undefined;
  throw reject('UNSUPPORTED', "The gateway does not write to the kind of this pool's object.", 'id');
}

async function awaitPoolObject(writer: Writer, location: Location, cluster: Ref): Promise<void> {
  const object = await writer.destination.inspect(location);
  if (!object) {
    writer.expect(absenceOf(location));
    return;
  }
  const resource = interpret(writer.fleet, Resource, location, object);
  if (survey(writer.fleet, (links) => namedCluster(links, resource))?.id === cluster.id)
    await writer.awaitStored(location, object);
}
