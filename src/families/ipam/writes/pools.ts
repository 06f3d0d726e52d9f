import {
  contains,
  firstMeeting,
  formatRange,
  intersect,
  merge,
  parseRange,
  parseRanges,
  type Range,
  subtract,
} from '../../../base/addresses.js';
import { quote } from '../../../base/errors.js';
import { at, isObject, texts } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { Graph } from '../../../model/graph.js';
import { describe, type Ref } from '../../../store/ids.js';
import { create } from '../../../writes/create.js';
import type { Location } from '../../../writes/destination.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { guard, interpret, requireCoverage } from '../../../writes/guards.js';
import { setting } from '../../../writes/json-patch.js';
import { remove } from '../../../writes/remove.js';
import {
  type CreateInput,
  locationOfRef,
  openNew,
  openSourceOf,
  openTarget,
  readId,
} from '../../../writes/targets.js';
import { update } from '../../../writes/update.js';
import { Faults, reject } from '../../../writes/user-errors.js';
import type { Subject, Writer } from '../../../writes/writer.js';
import { addressesByPool, IPAddress } from '../address.js';
import { allocatable, type Fault } from '../allocatable.js';
import { GLOBAL_POOL, NAMESPACED_POOL } from '../names.js';
import { overlapOf, poolsOverlapping } from '../overlap.js';
import { InClusterPool, IPPool } from '../pool.js';

/** With it, the provider's webhook lets a pool in use be deleted. */
const SKIP_DELETE_CHECK = 'ipam.cluster.x-k8s.io/skip-validate-delete-webhook';
const MAX_OVERLAPS = 10;

const INPUTS: Record<string, string> = {
  addresses: 'ranges',
  excludedAddresses: 'excludedRanges',
  prefix: 'prefix',
  gateway: 'gateway',
};

export interface CreateIPPoolInput extends CreateInput {
  readonly ranges: string[];
  readonly excludedRanges?: string[];
  readonly prefix: number;
  readonly gateway?: string;
}

export async function createIPPool(writer: Writer, input: CreateIPPoolInput): Promise<Subject> {
  const { namespace, labels, ranges, excludedRanges, prefix, gateway } = input;
  const location = await openNew(writer, namespace === undefined ? GLOBAL_POOL : NAMESPACED_POOL, input);
  const spec = { addresses: ranges, excludedAddresses: excludedRanges, prefix, gateway };
  const { faults } = await writer.inTurn(() => allocatable(spec));
  rejectFaults(faults, ({ path: [field = '', ...rest] }) => [INPUTS[field], ...rest].join('.'));
  const origins = Object.fromEntries(Object.entries(INPUTS).map(([field, from]) => [`spec.${field}`, from]));
  const stored = await create(writer, input, [
    { location, metadata: { labels }, content: { spec }, origins },
  ]);
  await warnAbout(writer, location, stored);
  return { ref: location };
}

function rejectFaults(found: readonly Fault[], fieldOf: (fault: Fault) => string): void {
  const faults = new Faults();
  for (const fault of found) faults.add(fieldOf(fault), `The pool is not valid: ${fault.message}.`);
  faults.raise();
}

/** Overlap can be deliberate, on separate networks. Only pools that the caller sees are named. */
async function warnAbout(writer: Writer, location: Location, object: KubeObject): Promise<void> {
  const { view, fleet } = writer.context;
  const pool = await writer.inTurn(() => interpret(fleet, InClusterPool, location, object));
  if (pool.total === 0n)
    writer.warn('OTHER', 'The pool has no address to hand out: all are excluded or reserved.');
  const overlaps = await writer.inTurn(() =>
    view.settle(() => poolsOverlapping(view.graph.lenient, pool, MAX_OVERLAPS)),
  );
  for (const other of overlaps) {
    const { firstRanges } = await writer.inTurn(() => overlapOf(pool, other));
    const where = firstRanges.slice(0, 3).map(formatRange).join(', ');
    writer.warn(
      'POOL_OVERLAP',
      `The pool overlaps ${describe(other)} in ${where}, so an address can be handed out twice.`,
    );
  }
}

export interface UpdateIPPoolInput extends TargetInput {
  readonly addRanges?: string[];
  readonly removeRanges?: string[];
}

export async function updateIPPool(writer: Writer, input: UpdateIPPoolInput): Promise<Subject> {
  const { fleet } = writer;
  const location = openTarget(writer, input.id, { model: IPPool, noun: 'a pool' });
  if (location.kind !== NAMESPACED_POOL.kind && location.kind !== GLOBAL_POOL.kind) {
    throw reject(
      'UNSUPPORTED',
      `updateIPPool changes only in-cluster pools of addresses. Use applyManifests for ${describe(location)}.`,
      'id',
    );
  }
  const stored = await update(writer, {
    location,
    expected: input,
    origins: { '': input.addRanges ? 'addRanges' : 'removeRanges' },
    async edit(object) {
      const spec = isObject(object.spec) ? object.spec : {};
      const addresses = editedRanges(texts(spec, 'addresses'), input);
      const steps = setting(object, ['spec', 'addresses'], addresses);
      if (steps.length === 0) return steps;
      const after = await writer.inTurn(() => allocatable({ ...spec, addresses }));
      rejectFaults(after.faults, ({ path: [field, position] }) => {
        const added =
          field === 'addresses' ? (input.addRanges?.indexOf(addresses[Number(position)] ?? '') ?? -1) : -1;
        if (added >= 0) return `addRanges.${added}`;
        return addresses.length > 0 && input.addRanges ? 'addRanges' : 'removeRanges';
      });
      const dropped = await writer.inTurn(() => subtract(allocatable(spec).ranges, after.ranges));
      const isDropped = ({ parsed }: IPAddress): boolean => parsed !== undefined && contains(dropped, parsed);
      if (dropped.length > 0 && guard(fleet, (graph) => allocatedFrom(graph, location).some(isDropped))) {
        throw reject(
          'IN_USE',
          'Some of the addresses to be removed are allocated. Release them first.',
          'removeRanges',
        );
      }
      const excluded = await writer.inTurn(() => parseRanges(texts(spec, 'excludedAddresses')));
      if (excluded.length > 0 && intersect(parseRanges(input.addRanges ?? []), excluded).length > 0) {
        writer.warn(
          'OTHER',
          "Some of the added addresses are among the pool's excluded ones, and stay excluded.",
        );
      }
      return steps;
    },
  });
  await warnAbout(writer, location, stored);
  return { ref: location };
}

/** By the addresses that entries stand for. */
function editedRanges(
  current: readonly string[],
  { addRanges = [], removeRanges = [] }: UpdateIPPoolInput,
): string[] {
  const faults = new Faults();
  const listed = new Set(current);
  for (const [field, entries] of Object.entries({ addRanges, removeRanges })) {
    for (const [position, entry] of entries.entries()) {
      // An entry that the pool has may be removed however it is spelled, which is how a broken pool is mended.
      if (parseRange(entry) || (field === 'removeRanges' && listed.has(entry))) continue;
      faults.add(`${field}.${position}`, `${quote(entry)} is not an address, a range or a CIDR.`);
    }
  }
  faults.raise();
  const holes = parseRanges(removeRanges);
  const removed = new Set(removeRanges);
  const cut = (entries: readonly string[]): Entry[] =>
    withoutHoles(
      entries.filter((entry) => !removed.has(entry)).map((entry) => ({ entry, range: parseRange(entry) })),
      holes,
    );
  const kept = cut(current);
  const covered = merge(kept.flatMap(({ range }) => range ?? []));
  const isCovered = (range: Range): boolean => {
    const around = firstMeeting(covered, range);
    return around !== undefined && around.first <= range.first && around.last >= range.last;
  };
  const added = cut(addRanges).filter(({ range }) => range && !isCovered(range));
  return [...kept.map(({ entry }) => entry), ...new Set(added.map(({ entry }) => entry))];
}

interface Entry {
  readonly entry: string;
  readonly range: Range | undefined;
}

/**
 * An entry that loses nothing keeps its spelling. The others are cut together, in the place of the first, since
 * many entries over the same holes would otherwise each leave all of the pieces.
 */
function withoutHoles(entries: readonly Entry[], holes: readonly Range[]): Entry[] {
  const isCut = ({ range }: Entry): boolean =>
    range !== undefined && firstMeeting(holes, range) !== undefined;
  const cut = entries.filter(isCut);
  const pieces = subtract(merge(cut.flatMap(({ range }) => range ?? [])), holes);
  return entries.flatMap((each) =>
    each === cut[0] ? pieces.map((range) => ({ entry: formatRange(range), range })) : isCut(each) ? [] : each,
  );
}

function allocatedFrom(graph: Graph, pool: Ref): readonly IPAddress[] {
  requireCoverage(graph, IPAddress, pool);
  return graph.list(addressesByPool, pool.id, pool.source);
}

export function isProtected({ annotations, allocations }: IPPool, allocated: readonly IPAddress[]): boolean {
  return allocated.length + allocations.length > 0 && at(annotations, SKIP_DELETE_CHECK) === undefined;
}

export async function deleteIPPool(writer: Writer, input: TargetInput): Promise<Subject> {
  const ref = readId(writer, input.id, { model: IPPool, noun: 'a pool' });
  const location = locationOfRef(openSourceOf(writer, ref), ref);
  await remove(writer, {
    location,
    expected: input,
    check(object) {
      const pool = interpret(writer.fleet, IPPool, location, object);
      if (!guard(writer.fleet, (graph) => isProtected(pool, allocatedFrom(graph, location)))) return;
      throw reject('IN_USE', `${describe(location)} has addresses allocated. Release them first.`, 'id');
    },
  });
  return { ref: location, targetId: location.id };
}
