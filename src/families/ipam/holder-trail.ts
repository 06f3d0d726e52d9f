import type { Graph } from '../../model/graph.js';
import type { Ref } from '../../store/ids.js';
import { children } from '../../store/indexes.js';
import { isSameIncarnation } from '../../store/lineage.js';
import { isKind, type Resource } from '../../store/resource.js';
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
  /** By the id of an object that the store holds. */
  private readonly inherited = new Map<string, Holder>();

  constructor(private readonly links: Graph) {}

  /** `complete` is false while the chain leads to an object that a watch may be about to bring. */
  trace(resource: Resource): { holder: Holder; complete: boolean } {
    const holder: Holder = {};
    let complete = true;
    const chain = new Set([resource]);
    for (const link of chain) {
      const inherited = this.inherited.get(link.id);
      const named =
        link instanceof IPAddressClaim || link instanceof Machine ? link.clusterRef : labelledCluster(link);
      holder.machine ??= link.parents.find((ref) => isKind(ref, MACHINE))?.id ?? inherited?.machine;
      holder.cluster ??=
        (named ?? link.parents.find((ref) => isKind(ref, CLUSTER)))?.id ?? inherited?.cluster;
      if (holder.machine && holder.cluster) return { holder, complete: true };
      for (const ref of parentsOf(link)) {
        const { state, resource: parent } = this.links.reference(ref);
        if (parent) chain.add(parent);
        else if (!inherited && state !== 'UNTRACKED') complete = false;
      }
    }
    return { holder, complete };
  }

  /** For every object that has left the store, once nothing more is to be asked about it. */
  forget(gone: Resource): void {
    const heirs = this.links
      .list(children, gone.id, gone.source)
      .filter((child) =>
        parentsOf(child).some(({ id, uid }) => id === gone.id && isSameIncarnation(uid, gone)),
      );
    const holder = heirs.length > 0 ? this.trace(gone).holder : {};
    for (const { id } of heirs) {
      const { machine = holder.machine, cluster = holder.cluster } = this.inherited.get(id) ?? {};
      this.inherited.set(id, { machine, cluster });
    }
    this.inherited.delete(gone.id);
  }
}

/** An address names its claim with no uid, but usually has it as an owner too, which tells it from a namesake. */
function parentsOf({ parents, ownerRefs }: Resource): readonly Ref[] {
  if (parents === ownerRefs) return parents;
  return parents.map((parent) => ownerRefs.find(({ id }) => id === parent.id) ?? parent);
}
