import { describe } from '../../../store/ids.js';
import type { Resource } from '../../../store/resource.js';
import type { Location } from '../../../writes/destination.js';
import { storeComesTo, tableFor } from '../../../writes/store-wait.js';
import { reject } from '../../../writes/user-errors.js';
import { listSome } from '../../../writes/warnings.js';
import type { Writer } from '../../../writes/writer.js';
import { IPAddressClaim } from '../claim.js';
import { diagnoseClaim } from '../diagnosis.js';

/** One incarnation of a claim. */
export interface AwaitedClaim {
  readonly location: Location;
  readonly uid: string | undefined;
}

/** Why a wait ran out. */
export interface Delay {
  /** The claims that got no address. */
  readonly late: readonly AwaitedClaim[];
  /** Such as "within 60 s". */
  readonly ended: string;
  /** The cause and the remedy for the first of them, as sentences, if the caller may see it. */
  readonly why: readonly string[];
}

/**
 * Resolves to undefined once every claim has its address.
 * @throws NOT_FOUND if one is deleted meanwhile.
 */
export async function awaitAddresses(
  writer: Writer,
  claims: readonly AwaitedClaim[],
  seconds: number,
): Promise<Delay | undefined> {
  const { view, signal, fleet } = writer.context;
  const { store } = fleet;
  const deadline = performance.now() + seconds * 1000;
  const stored = ({ location, uid }: AwaitedClaim): IPAddressClaim | undefined => {
    const claim = store.table(location)?.resources.get(location.id);
    return claim instanceof IPAddressClaim && claim.uid === uid && !claim.deleting ? claim : undefined;
  };
  const addressOf = (claim: AwaitedClaim): Resource | undefined => {
    const ref = stored(claim)?.ipAddressRef;
    return ref && store.table(ref)?.resources.get(ref.id);
  };
  // The address comes over a watch of its own, and the payload is to show it.
  const isServed = (claim: AwaitedClaim): boolean => {
    const ref = stored(claim)?.ipAddressRef;
    return ref !== undefined && (!tableFor(store, ref) || addressOf(claim) !== undefined);
  };
  const arrived = await writer.catchUp();
  const isDeleted = (claim: AwaitedClaim): boolean => arrived && !stored(claim);
  const isOver = (): boolean => claims.every(isServed) || claims.some(isDeleted);
  await storeComesTo(store, isOver, deadline - performance.now(), signal);

  const deleted = claims.find(isDeleted);
  if (deleted)
    throw reject('NOT_FOUND', `${describe(deleted.location)} was deleted while it waited for an address.`);
  const late = claims.filter((claim) => !isServed(claim));
  const [first] = late;
  if (!first) {
    // Whoever follows the write token is to see the addresses too.
    for (const held of [...claims.map(stored), ...claims.map(addressOf)])
      if (held) writer.expect({ ref: held, resourceVersion: held.resourceVersion });
    return undefined;
  }

  view.renew();
  const diagnosis = await view.settle(() => {
    const claim = view.graph.lenient.get(IPAddressClaim, first.location);
    return claim && diagnoseClaim(view.graph.lenient, claim);
  });
  return {
    late,
    ended: signal.aborted ? 'before the gateway began to shut down' : `within ${seconds} s`,
    why: diagnosis ? [diagnosis.message, diagnosis.remedy] : [],
  };
}

const RELEASE_WAIT_MS = 5000;

/** A provider's finalizer holds a deleted claim until its address is free, and until then the name cannot be used. */
export async function awaitReleases(writer: Writer): Promise<void> {
  const { signal, fleet } = writer.context;
  const undone = [...writer.undone].filter(({ action }) => action === 'CREATED');
  const held = (): string[] =>
    undone.flatMap(({ apiGroup: group, kind, resourceId = '', manifest }) => {
      const claim = fleet.store
        .table({ source: writer.destination.name, group, kind })
        ?.resources.get(resourceId);
      return claim && claim.uid === manifest?.metadata.uid ? describe(claim) : [];
    });
  await writer.catchUp();
  if (await storeComesTo(fleet.store, () => held().length === 0, RELEASE_WAIT_MS, signal)) return;
  writer.warn('OTHER', `These are deleted, but finalizers still hold them: ${listSome(held())}.`);
}
