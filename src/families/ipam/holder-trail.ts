import { obtain } from '../../base/collections.js';
import type { Graph } from '../../model/graph.js';
import type { Ref } from '../../store/ids.js';
import { children } from '../../store/indexes.js';
import { isSameIncarnation, MAX_ANCESTORS } from '../../store/lineage.js';
import { type GroupKind, isKind, type Resource } from '../../store/resource.js';
import { CLUSTER, labelledCluster, MACHINE } from '../cluster-api/names.js';
import { Machine } from '../cluster-api/machine.js';
import { IPAddressClaim } from './claim.js';

/** The ids of those that an object belongs to. */
export interface Holder {
  machine?: string | undefined;
  cluster?: string | undefined;
}

/**
 * Follows owner chains for the log. Each kind has a watch of its own, so a machine or a claim can leave the store
 * before its address does. An object that goes therefore leaves what it knew with its children.
 */
export class HolderTrail {
  /** By the id of an object that the store holds, and then by `keyOf` a parent of it that has gone. */
  private readonly inherited = new Map<string, Map<string, Holder>>();

  constructor(private readonly links: Graph) {}

  /** `complete` is false while the chain leads to an object that a watch may be about to bring. */
  trace(resource: Resource): { holder: Holder; complete: boolean } {
    const holder: Holder = {};
    const learn = ({ machine, cluster }: Holder): void => {
      holder.machine ??= machine;
      holder.cluster ??= cluster;
    };
    let complete = true;
    const chain = new Set([resource]);
    for (const link of chain) {
      learn(namedBy(link));
      if (holder.machine && holder.cluster) return { holder, complete: true };
      for (const ref of parentsOf(link)) {
        const inherited = this.inherited.get(link.id)?.get(keyOf(ref));
        const { state, resource: parent } = this.links.reference(ref);
        if (inherited) learn(inherited);
        else if (!parent) complete &&= state === 'UNTRACKED';
        else if (chain.size < MAX_ANCESTORS) chain.add(parent);
      }
    }
    return { holder, complete };
  }

  /** For every object that has left the store, once nothing more is to be asked about it. */
  forget(gone: Resource): void {
    let holder: Holder | undefined;
    for (const child of this.links.list(children, gone.id, gone.source)) {
      const ref = parentsOf(child).find(({ id, uid }) => id === gone.id && isSameIncarnation(uid, gone));
      if (!ref) continue;
      holder ??= this.trace(gone).holder;
      obtain(this.inherited, child.id, () => new Map<string, Holder>()).set(keyOf(ref), holder);
    }
    this.inherited.delete(gone.id);
  }
}

function keyOf({ id, uid = '' }: Ref): string {
  return `${id} ${uid}`;
}

function namedBy(link: Resource): Holder {
  const parent = (kind: GroupKind): Ref | undefined => link.parents.find((ref) => isKind(ref, kind));
  const named =
    link instanceof IPAddressClaim || link instanceof Machine ? link.clusterRef : labelledCluster(link);
  return { machine: parent(MACHINE)?.id, cluster: (named ?? parent(CLUSTER))?.id };
}

/** An address names its claim with no uid, but usually has it as an owner too, which tells it from a namesake. */
function parentsOf({ parents, ownerRefs }: Resource): readonly Ref[] {
  if (parents === ownerRefs) return parents;
  return parents.map((parent) => ownerRefs.find(({ id }) => id === parent.id) ?? parent);
}
