import type { Graph } from '../../../model/graph.js';
import { describe, type Ref } from '../../../store/ids.js';
import { create } from '../../../writes/create.js';
import type { Location } from '../../../writes/destination.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { guard, interpret, requireCoverage } from '../../../writes/guards.js';
import { remove } from '../../../writes/remove.js';
import { storeComesTo, tableFor } from '../../../writes/store-wait.js';
import {
  type CreateInput,
  locationOfRef,
  openNew,
  openSourceOf,
  openTarget,
  readId,
} from '../../../writes/targets.js';
import { Faults, reject, userError } from '../../../writes/user-errors.js';
import type { Subject, Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../../cluster-api/cluster.js';
import { Machine } from '../../cluster-api/machine.js';
import { CLUSTER_NAME_LABEL } from '../../cluster-api/names.js';
import { IPAddressClaim } from '../claim.js';
import { diagnoseClaim } from '../diagnosis.js';
import { CLAIM } from '../names.js';
import { IPPool } from '../pool.js';

export const MAX_WAIT_SECONDS = 300;

export interface ClaimIPAddressInput extends Omit<CreateInput, 'source'> {
  readonly namespace: string;
  readonly poolId: string;
  readonly clusterId?: string;
  readonly waitSeconds: number;
}

export async function claimIPAddress(writer: Writer, input: ClaimIPAddressInput): Promise<Subject> {
  const { namespace, name, labels, poolId, clusterId, waitSeconds } = input;
  const pool = readId(writer, poolId, { model: IPPool, noun: 'a pool', field: 'poolId' });
  const cluster =
    clusterId === undefined
      ? undefined
      : readId(writer, clusterId, { model: CapiCluster, noun: 'a Cluster API cluster', field: 'clusterId' });
  const destination = openSourceOf(writer, pool, 'poolId');
  // A claim may come before its provider is installed, and only then is the scope of the pool's kind known.
  if (destination.discovery.find(pool.group, pool.kind)) locationOfRef(destination, pool, 'poolId');
  const location = await openNew(writer, CLAIM, { ...input, source: pool.source });
  checkClaim(writer, location, input, pool, cluster);

  // Claims from before Cluster API 1.8 have no clusterName. Providers then go by the label.
  const namesCluster = cluster && (await destination.specFields(CLAIM)).includes('clusterName');
  const spec = {
    poolRef: { apiGroup: pool.group, kind: pool.kind, name: pool.name },
    clusterName: namesCluster ? cluster.name : undefined,
  };
  const { metadata } = await create(
    writer,
    { namespace, name, labels, spec: { ...spec, clusterName: cluster?.name } },
    [
      {
        location,
        metadata: { labels: cluster ? { ...labels, [CLUSTER_NAME_LABEL]: cluster.name } : labels },
        content: { spec },
        origins: { 'spec.poolRef': 'poolId', 'spec.clusterName': 'clusterId' },
      },
    ],
  );
  if (waitSeconds > 0 && !writer.dryRun) await awaitAddress(writer, location, metadata.uid, waitSeconds);
  else await warnOfMissing(writer, cluster ? [pool, cluster] : [pool]);
  return { ref: location };
}

function checkClaim(
  { fleet }: Writer,
  location: Location,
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
  } else if (waitSeconds > 0 && !tableFor(fleet.store, location)) {
    faults.add(
      'waitSeconds',
      `The gateway does not watch the claims of ${namespace}, so it cannot wait.`,
      'UNSUPPORTED',
    );
  }
  faults.raise();
}

/** A claim may come before its pool or cluster, but more often the id is mistyped. */
async function warnOfMissing(writer: Writer, refs: readonly Ref[]): Promise<void> {
  const { view } = writer.context;
  const missing = await view.settle(() =>
    refs.filter((ref) => view.graph.reference(ref).state === 'MISSING'),
  );
  for (const ref of missing)
    writer.warn('WILL_STALL', `${describe(ref)} does not exist. The claim gets no address until it does.`);
}

async function awaitAddress(
  writer: Writer,
  location: Location,
  uid: string | undefined,
  seconds: number,
): Promise<void> {
  const {
    view,
    signal,
    fleet: { store },
  } = writer.context;
  const deadline = performance.now() + seconds * 1000;
  const stored = (): IPAddressClaim | undefined => {
    const claim = store.table(location)?.resources.get(location.id);
    return claim instanceof IPAddressClaim && claim.uid === uid && !claim.deleting ? claim : undefined;
  };
  // The address comes over a watch of its own, and the payload is to show it.
  const served = (): boolean => {
    const address = stored()?.ipAddressRef;
    return address !== undefined && tableFor(store, address)?.resources.has(address.id) !== false;
  };
  const arrived = await writer.catchUp();
  const deleted = (): boolean => arrived && !stored();
  await storeComesTo(store, () => served() || deleted(), deadline - performance.now(), signal);
  if (served()) return;
  if (deleted())
    throw reject('NOT_FOUND', `${describe(location)} was deleted while it waited for an address.`);

  view.renew();
  const diagnosis = await view.settle(() => {
    const claim = view.graph.lenient.get(IPAddressClaim, location);
    return claim && diagnoseClaim(view.graph.lenient, claim);
  });
  const ended = signal.aborted ? 'before the gateway began to shut down' : `within ${seconds} s`;
  const why = diagnosis ? [diagnosis.message, diagnosis.remedy] : [];
  const message = [`No address came ${ended}.`, ...why, 'The claim stays, and the same call waits again.'];
  writer.userErrors.push(userError('TIMEOUT', message.join(' '), 'waitSeconds'));
}

/** A machine that is being deleted still runs, and so still holds its address. */
export function isHeld(graph: Graph, claim: IPAddressClaim): boolean {
  return graph.links.owner(Machine, claim) !== undefined;
}

export async function releaseIPAddress(writer: Writer, input: TargetInput): Promise<Subject> {
  const { fleet } = writer;
  const location = openTarget(writer, input.id, { model: IPAddressClaim, noun: 'a claim' });
  await remove(writer, {
    location,
    expected: input,
    check(object) {
      const claim = interpret(fleet, IPAddressClaim, location, object);
      const held = guard(fleet, (graph) => {
        if (claim.ownerRefs.length > 0) requireCoverage(graph, Machine, location);
        return isHeld(graph, claim);
      });
      if (!held) return;
      const danger = 'Its address would be handed out again while in use. Delete the machine instead.';
      throw reject('IN_USE', `A machine holds ${describe(location)}. ${danger}`, 'id');
    },
  });
  return { ref: location, targetId: location.id };
}
