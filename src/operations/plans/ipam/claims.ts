import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { Machine } from '../../../families/cluster-api/machine.js';
import { CLUSTER_NAME_LABEL } from '../../../families/cluster-api/names.js';
import type { Graph } from '../../../families/graph.js';
import { IPAddressClaim } from '../../../families/ipam/claim.js';
import { diagnoseClaim } from '../../../families/ipam/diagnosis.js';
import { CLAIM } from '../../../families/ipam/names.js';
import { IPPool } from '../../../families/ipam/pool.js';
import { describe, type Ref } from '../../../store/ids.js';
import { create } from '../../create.js';
import type { Slot } from '../../destination.js';
import type { TargetInput } from '../../expectations.js';
import { guard, interpret, requireCoverage } from '../../guards.js';
import type { Operation, Subject } from '../../operation.js';
import { remove } from '../../remove.js';
import { storeComesTo, tableFor } from '../../store-wait.js';
import { type CreateInput, openNew, openSourceOf, openTarget, readId, slotOfRef } from '../../targets.js';
import { Faults, refuse, userError } from '../../user-errors.js';

export const MAX_WAIT_SECONDS = 300;

export interface ClaimIPAddressInput extends Omit<CreateInput, 'source'> {
  readonly namespace: string;
  readonly poolId: string;
  readonly clusterId?: string;
  readonly waitSeconds: number;
}

export async function claimIPAddress(operation: Operation, input: ClaimIPAddressInput): Promise<Subject> {
  const { namespace, name, labels, poolId, clusterId, waitSeconds } = input;
  const pool = readId(poolId, { model: IPPool, noun: 'a pool', field: 'poolId' }, true);
  const cluster =
    clusterId === undefined
      ? undefined
      : readId(clusterId, { model: CapiCluster, noun: 'a Cluster API cluster', field: 'clusterId' });
  const destination = openSourceOf(operation, pool, 'poolId');
  // A claim may come before its provider is installed, and only then is the scope of the pool's kind known.
  if (destination.discovery.find(pool.group, pool.kind)) slotOfRef(destination, pool, 'poolId');
  const slot = await openNew(operation, CLAIM, { ...input, source: pool.source });
  checkClaim(operation, slot, input, pool, cluster);

  // Claims from before Cluster API 1.8 have no clusterName. Providers then go by the label.
  const namesCluster = cluster && (await destination.specFields(CLAIM)).includes('clusterName');
  const spec = {
    poolRef: { apiGroup: pool.group, kind: pool.kind, name: pool.name },
    clusterName: namesCluster ? cluster.name : undefined,
  };
  const { metadata } = await create(
    operation,
    { namespace, name, labels, spec: { ...spec, clusterName: cluster?.name } },
    [
      {
        slot,
        metadata: { labels: cluster ? { ...labels, [CLUSTER_NAME_LABEL]: cluster.name } : labels },
        content: { spec },
        origins: { 'spec.poolRef': 'poolId', 'spec.clusterName': 'clusterId' },
      },
    ],
  );
  if (waitSeconds > 0 && !operation.dryRun) await awaitAddress(operation, slot, metadata.uid, waitSeconds);
  else await warnOfMissing(operation, cluster ? [pool, cluster] : [pool]);
  return { ref: slot };
}

function checkClaim(
  { fleet }: Operation,
  slot: Slot,
  input: ClaimIPAddressInput,
  pool: Ref,
  cluster?: Ref,
): void {
  const { namespace, waitSeconds } = input;
  const faults = new Faults();
  if (pool.namespace !== undefined && pool.namespace !== namespace) {
    faults.add('poolId', `${describe(pool)} serves only claims in its own namespace.`);
  }
  if (cluster && (cluster.source !== pool.source || cluster.namespace !== namespace)) {
    faults.add('clusterId', "The cluster must be in the claim's namespace, and in the pool's source.");
  }
  if (waitSeconds < 0 || waitSeconds > MAX_WAIT_SECONDS) {
    faults.add('waitSeconds', `waitSeconds must be from 0 to ${MAX_WAIT_SECONDS}.`);
  } else if (waitSeconds > 0 && !tableFor(fleet.store, slot)) {
    faults.add(
      'waitSeconds',
      `The gateway does not watch the claims of ${namespace}, so it cannot wait.`,
      'UNSUPPORTED',
    );
  }
  faults.raise();
}

/** A claim may come before its pool or cluster, but more often the id is mistyped. */
async function warnOfMissing(operation: Operation, refs: readonly Ref[]): Promise<void> {
  const { view } = operation.context;
  const missing = await view.settle(() =>
    refs.filter((ref) => view.graph.reference(ref).state === 'MISSING'),
  );
  for (const ref of missing)
    operation.warn('WILL_STALL', `${describe(ref)} does not exist. The claim gets no address until it does.`);
}

async function awaitAddress(
  operation: Operation,
  slot: Slot,
  uid: string | undefined,
  seconds: number,
): Promise<void> {
  const {
    view,
    signal,
    fleet: { store },
  } = operation.context;
  const deadline = performance.now() + seconds * 1000;
  const stored = (): IPAddressClaim | undefined => {
    const claim = store.table(slot)?.resources.get(slot.id);
    return claim instanceof IPAddressClaim && claim.uid === uid && !claim.deleting ? claim : undefined;
  };
  // The address comes over a watch of its own, and the payload is to show it.
  const served = (): boolean => {
    const address = stored()?.ipAddressRef;
    return address !== undefined && tableFor(store, address)?.resources.has(address.id) !== false;
  };
  const arrived = await operation.catchUp();
  const deleted = (): boolean => arrived && !stored();
  await storeComesTo(store, () => served() || deleted(), deadline - performance.now(), signal);
  if (served()) return;
  if (deleted()) throw refuse('NOT_FOUND', `${describe(slot)} was deleted while it waited for an address.`);

  view.renew();
  const diagnosis = await view.settle(() => {
    const claim = view.graph.lenient.get(IPAddressClaim, slot);
    return claim && diagnoseClaim(view.graph.lenient, claim);
  });
  const ended = signal.aborted ? 'before the gateway began to shut down' : `within ${seconds} s`;
  const why = diagnosis ? [diagnosis.message, diagnosis.remedy] : [];
  const message = [`No address came ${ended}.`, ...why, 'The claim stays, and the same call waits again.'];
  operation.userErrors.push(userError('TIMEOUT', message.join(' '), 'waitSeconds'));
}

/** A machine that is being deleted still runs, and so still holds its address. */
export function isHeld(graph: Graph, claim: IPAddressClaim): boolean {
  return graph.links.owner(Machine, claim) !== undefined;
}

export async function releaseIPAddress(operation: Operation, input: TargetInput): Promise<Subject> {
  const { fleet } = operation;
  const slot = openTarget(operation, input.id, { model: IPAddressClaim, noun: 'a claim' });
  await remove(operation, {
    slot,
    expected: input,
    check(object) {
      const claim = interpret(fleet, IPAddressClaim, slot, object);
      const held = guard(fleet, (graph) => {
        if (claim.ownerRefs.length > 0) requireCoverage(graph, Machine, slot);
        return isHeld(graph, claim);
      });
      if (!held) return;
      const danger = 'Its address would be handed out again while in use. Delete the machine instead.';
      throw refuse('IN_USE', `A machine holds ${describe(slot)}. ${danger}`, 'id');
    },
  });
  return { ref: slot, targetId: slot.id };
}
