import { GatewayError, quote } from '../base/errors.js';
import { Cluster } from '../families/cluster.js';
import { kindFor } from '../families/registry.js';
import { nameFault, namespaceFault } from '../kube/names.js';
import { parseId, type Ref } from '../store/ids.js';
import { extendsModel } from '../store/indexes.js';
import { type GroupKind, isKind, type Model } from '../store/resource.js';
import { checkLabels } from './checks.js';
import { chooseSource, type Destination, type Slot } from './destination.js';
import type { Operation } from './operation.js';
import { Faults, refuse } from './user-errors.js';

/** What an id must name: `noun` is how to call it in a message, and `field` is the input that holds it. */
export interface Wanted {
  readonly model: Model;
  readonly noun: string;
  readonly field?: string;
}

/** In a mutation, an id that cannot be read is a user error at its field. */
export function readingId<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof GatewayError ? refuse('INVALID', error.message, field) : error;
  }
}

export function readId(id: string, { model, noun, field = 'id' }: Wanted, isPool = false): Ref {
  const ref = readingId(field, () => parseId(id));
  const kind = kindFor(ref, isPool);
  if (!kind || !extendsModel(kind.model, model))
    throw refuse('INVALID', `${quote(id)} is not the id of ${noun}.`, field);
  const faults = new Faults();
  faults.check(field, 'The name in the id', nameFault(ref.name));
  if (ref.namespace !== undefined)
    faults.check(field, 'The namespace in the id', namespaceFault(ref.namespace));
  faults.raise();
  return ref;
}

export function openSourceOf(operation: Operation, ref: Ref, field = 'id'): Destination {
  return operation.open(chooseSource(operation.context.view, ref.source, ref, field));
}

export function slotOfRef(destination: Destination, ref: Ref, field = 'id'): Slot {
  const slot = destination.slot(ref);
  const { namespaced } = slot.resource;
  if (namespaced === (ref.namespace !== undefined)) return slot;
  const why = `a ${ref.kind} of that group ${namespaced ? 'needs a' : 'has no'} namespace`;
  throw refuse('INVALID', `The id ${quote(ref.id)} is malformed: ${why}.`, field);
}

/** Opens the source of the object that an id names. Nothing is known yet of whether it exists. */
export function openTarget(operation: Operation, id: string, wanted: Wanted): Slot {
  const ref = readId(id, wanted);
  return slotOfRef(openSourceOf(operation, ref, wanted.field), ref, wanted.field);
}

/** For an action that only some families have. `otherwise` is what the others are told. */
export function openCluster(
  operation: Operation,
  id: string,
  { kinds, otherwise, field = 'id' }: { kinds: readonly GroupKind[]; otherwise: string; field?: string },
): Slot {
  const slot = openTarget(operation, id, { model: Cluster, noun: 'a cluster', field });
  if (kinds.some((kind) => isKind(slot, kind))) return slot;
  throw refuse('UNSUPPORTED', otherwise, field);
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
  operation: Operation,
  kind: GroupKind,
  { source, namespace, name, labels }: CreateInput,
  faultOfName = nameFault,
): Promise<Slot> {
  const destination = operation.open(chooseSource(operation.context.view, source, kind));
  const faults = new Faults();
  faults.check('name', 'The name', faultOfName(name));
  if (namespace !== undefined) faults.check('namespace', 'The namespace', namespaceFault(namespace));
  checkLabels(faults, 'labels', labels);
  faults.raise();
  const slot = destination.slot({ ...kind, namespace, name });
  await destination.require(['create', slot]);
  return slot;
}
