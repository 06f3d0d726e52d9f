import { GatewayError, quote } from '../base/errors.js';
import type { ClusterType } from '../family.js';
import { nameFault, namespaceFault } from '../kube/names.js';
import { Cluster } from '../model/cluster.js';
import { parseId, type Ref } from '../store/ids.js';
import { extendsModel } from '../store/indexes.js';
import type { GroupKind, Model } from '../store/resource.js';
import { parseNodePoolId } from '../view/lookup.js';
import { checkLabels } from './checks.js';
import { chooseSource, type Destination, type Location } from './destination.js';
import { Faults, reject } from './user-errors.js';
import type { Writer } from './writer.js';

/** What an id must name: `noun` is how to call it in a message, and `field` is the input that holds it. */
export interface Wanted {
  readonly model: Model;
  readonly noun: string;
  readonly field?: string;
  /** What to do instead, for a caller who gives a node pool's id. */
  readonly forPool?: string;
}

/** In a mutation, an id that cannot be read is a user error at its field. */
export function readingId<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof GatewayError ? reject('INVALID', error.message, field) : error;
  }
}

export function readId({ registry }: Writer, id: string, wanted: Wanted): Ref {
  const { model, noun, field = 'id', forPool = '' } = wanted;
  if (readingId(field, () => parseNodePoolId(registry, id)))
    throw reject(
      'INVALID',
      `${quote(id)} is the id of a node pool, not of ${noun}. ${forPool}`.trim(),
      field,
    );
  const ref = readingId(field, () => parseId(id));
  const kind = registry.kindFor(ref, model);
  if (!kind || !extendsModel(kind.model, model))
    throw reject('INVALID', `${quote(id)} is not the id of ${noun}.`, field);
  const faults = new Faults();
  faults.check(field, 'The name in the id', nameFault(ref.name));
  if (ref.namespace !== undefined)
    faults.check(field, 'The namespace in the id', namespaceFault(ref.namespace));
  faults.raise();
  return ref;
}

export function openSourceOf(writer: Writer, ref: Ref, field = 'id'): Destination {
  return writer.open(chooseSource(writer.context.view, ref.source, ref, field));
}

export function locationOfRef(destination: Destination, ref: Ref, field = 'id'): Location {
  const location = destination.location(ref);
  const { namespaced } = location.resource;
  if (namespaced === (ref.namespace !== undefined)) return location;
  const why = `a ${ref.kind} of that group ${namespaced ? 'needs a' : 'has no'} namespace`;
  throw reject('INVALID', `The id ${quote(ref.id)} is malformed: ${why}.`, field);
}

/** Opens the source of the object that an id names. Nothing is known yet of whether it exists. */
export function openTarget(writer: Writer, id: string, wanted: Wanted): Location {
  const ref = readId(writer, id, wanted);
  return locationOfRef(openSourceOf(writer, ref, wanted.field), ref, wanted.field);
}

/**
 * For a mutation that only some types of cluster have. `find` gives what the type has for it.
 * @throws UNSUPPORTED, naming the type, if that is nothing.
 */
export function openCluster<T>(
  writer: Writer,
  id: string,
  find: (type: ClusterType) => T | undefined | false,
  mutation: string,
  field = 'id',
): { location: Location; found: NonNullable<T> } {
  const location = openTarget(writer, id, { model: Cluster, noun: 'a cluster', field });
  const type = writer.registry.clusterTypeOf(location);
  const found = find(type);
  if (found) return { location, found };
  throw reject('UNSUPPORTED', `${mutation} does not apply to a cluster of type ${type.name}.`, field);
}

/** The same, for a mutation that belongs to one model of cluster. */
export function openClusterOf(writer: Writer, id: string, model: Model, mutation: string): Location {
  return openCluster(writer, id, (type) => type.model === model, mutation).location;
}

/** Whoever writes an object can name anything in its references, so only the graph's kinds are followed. */
export function locationOfReference(
  { destination, registry }: Writer,
  ref: Ref | undefined,
): Location | undefined {
  const followed = ref && registry.kindFor(ref) && destination.discovery.find(ref.group, ref.kind);
  return followed && !nameFault(ref.name) ? destination.location(ref) : undefined;
}

export interface CreateInput {
  readonly source?: string;
  readonly namespace?: string;
  readonly name: string;
  readonly labels?: Record<string, string>;
  readonly dryRun: boolean;
}

/** Opens the source of an object to be created, checks its metadata, and that the caller may create it. */
export async function openNew(
  writer: Writer,
  kind: GroupKind,
  { source, namespace, name, labels }: CreateInput,
  faultOfName = nameFault,
): Promise<Location> {
  const destination = writer.open(chooseSource(writer.context.view, source, kind));
  const faults = new Faults();
  faults.check('name', 'The name', faultOfName(name));
  if (namespace !== undefined) faults.check('namespace', 'The namespace', namespaceFault(namespace));
  checkLabels(faults, 'labels', labels);
  faults.raise();
  const location = destination.location({ ...kind, namespace, name });
  await destination.require(['create', location]);
  return location;
}
