import { quote } from '../../../base/errors.js';
import { nameFault, namespaceFault } from '../../../kube/names.js';
import type { KubeObject } from '../../../kube/objects.js';
import { plural } from '../../../model/findings.js';
import type { Graph } from '../../../model/graph.js';
import { describe, type Ref } from '../../../store/ids.js';
import { annotationKeyFault, checkDistinct, checkLabels } from '../../../writes/checks.js';
import { create, createAll, type Part } from '../../../writes/create.js';
import type { Location } from '../../../writes/destination.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { guard, interpret, requireCoverage } from '../../../writes/guards.js';
import { remove } from '../../../writes/remove.js';
import { tableFor } from '../../../writes/store-wait.js';
import { locationOfRef, openSourceOf, openTarget, readId } from '../../../writes/targets.js';
import { Faults, reject, userError } from '../../../writes/user-errors.js';
import type { Subject, Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../../cluster-api/cluster.js';
import { Machine } from '../../cluster-api/machine.js';
import { CLUSTER_NAME_LABEL } from '../../cluster-api/names.js';
import { IPAddressClaim } from '../claim.js';
import { CLAIM } from '../names.js';
import { IPPool } from '../pool.js';
import { awaitAddresses, awaitReleases } from './claim-wait.js';
import { warnOfShortageFor } from './shortage.js';

export const MAX_WAIT_SECONDS = 300;
export const MAX_CLAIMS = 100;

interface ClaimInput {
  readonly namespace: string;
  readonly labels?: Record<string, string>;
  readonly annotations?: Record<string, string>;
  readonly poolId: string;
  readonly clusterId?: string;
  readonly waitSeconds: number;
  readonly dryRun: boolean;
}

export async function claimIPAddress(
  writer: Writer,
  input: ClaimInput & { readonly name: string },
): Promise<Subject> {
  const { name, waitSeconds } = input;
  const { identity, parts, needed } = await planClaims(writer, input, [name], () => 'name');
  const [{ location }] = parts as [Part];
  const { metadata } = await create(writer, { ...identity, name }, parts);
  if (waitSeconds === 0 || writer.dryRun) {
    await warnOfMissing(writer, needed);
    return { ref: location };
  }
  const delay = await awaitAddresses(writer, [{ location, uid: metadata.uid }], waitSeconds);
  if (delay) {
    const message = [
      `No address came ${delay.ended}.`,
      ...delay.why,
      'The claim stays, and the same call waits again.',
    ];
    writer.userErrors.push(userError('TIMEOUT', message.join(' '), 'waitSeconds'));
  }
  return { ref: location };
}

/**
 * All the names are in each claim's digest, so only the same call adopts it. Were another batch to share one, this
 * call could release an address that the other had already given to its caller.
 */
export async function claimIPAddresses(
  writer: Writer,
  input: ClaimInput & { readonly names: string[] },
): Promise<Subject> {
  const { names, waitSeconds } = input;
  if (names.length === 0 || names.length > MAX_CLAIMS)
    throw reject('INVALID', `names must have from 1 to ${MAX_CLAIMS} entries, not ${names.length}.`, 'names');
  const { identity, parts, needed } = await planClaims(
    writer,
    input,
    names,
    (position) => `names.${position}`,
  );
  // Without this right, a failure could not be taken back.
  await writer.destination.require(...parts.map(({ location }) => ['delete', location] as const));

  const confirm = async (stored: ReadonlyMap<Part, KubeObject>): Promise<void> => {
    const claims = parts.map((part) => ({ location: part.location, uid: stored.get(part)?.metadata.uid }));
    const delay = waitSeconds > 0 ? await awaitAddresses(writer, claims, waitSeconds) : undefined;
    if (!delay) return;
    const late = `${delay.late.length} of ${plural(claims.length, 'claim')} got no address ${delay.ended}.`;
    throw reject(
      'TIMEOUT',
      [late, ...delay.why, 'Those that this call made are released.'].join(' '),
      'waitSeconds',
    );
  };
  await createAll(writer, { ...identity, names: names.toSorted() }, parts, confirm).catch(
    async (error: unknown) => {
      await awaitReleases(writer);
      throw error;
    },
  );
  if (waitSeconds === 0 || writer.dryRun) await warnOfMissing(writer, needed);
  return { refs: parts.map(({ location }) => location) };
}

interface Plan {
  /** What the claims' digest is made from, apart from their names. */
  readonly identity: object;
  readonly parts: readonly Part[];
  /** The objects without which they get no address. */
  readonly needed: readonly Ref[];
}

/** Checks the input, the right to create and the pool's room. `fieldOf` gives the place of each name in the input. */
async function planClaims(
  writer: Writer,
  input: ClaimInput,
  names: readonly string[],
  fieldOf: (position: number) => string,
): Promise<Plan> {
  const { namespace, labels, annotations, poolId, clusterId } = input;
  const pool = readId(writer, poolId, { model: IPPool, noun: 'a pool', field: 'poolId' });
  writer.audited.pool = pool.id;
  const cluster =
    clusterId === undefined
      ? undefined
      : readId(writer, clusterId, { model: CapiCluster, noun: 'a Cluster API cluster', field: 'clusterId' });
  const destination = openSourceOf(writer, pool, 'poolId');
  // A claim may come before its provider is installed, and only then is the scope of the pool's kind known.
  if (destination.discovery.find(pool.group, pool.kind)) locationOfRef(destination, pool, 'poolId');
  checkMetadata(input, names, fieldOf);
  const locations = names.map((name) => destination.location({ ...CLAIM, namespace, name }));
  const [first] = locations as [Location];
  await destination.require(['create', first]);
  checkClaim(writer, first, input, pool, cluster);
  await warnOfShortageFor(writer, locations, pool);

  // Claims from before Cluster API 1.8 have no clusterName. Providers then go by the label.
  const namesCluster = cluster && (await destination.specFields(CLAIM)).includes('clusterName');
  const spec = {
    poolRef: { apiGroup: pool.group, kind: pool.kind, name: pool.name },
    clusterName: namesCluster ? cluster.name : undefined,
  };
  const parts = locations.map((location, position) => ({
    location,
    metadata: { labels: cluster ? { ...labels, [CLUSTER_NAME_LABEL]: cluster.name } : labels, annotations },
    content: { spec },
    origins: {
      'metadata.name': fieldOf(position),
      'metadata.annotations': 'annotations',
      'spec.poolRef': 'poolId',
      'spec.clusterName': 'clusterId',
    },
  }));
  return {
    identity: { namespace, labels, annotations, spec: { ...spec, clusterName: cluster?.name } },
    parts,
    needed: cluster ? [pool, cluster] : [pool],
  };
}

function checkMetadata(
  { namespace, labels, annotations = {} }: ClaimInput,
  names: readonly string[],
  fieldOf: (position: number) => string,
): void {
  const faults = new Faults();
  for (const [position, name] of names.entries())
    faults.check(fieldOf(position), 'The name', nameFault(name));
  checkDistinct(faults, 'names.[]', 'name', names);
  faults.check('namespace', 'The namespace', namespaceFault(namespace));
  checkLabels(faults, 'labels', labels);
  for (const key of Object.keys(annotations))
    faults.check('annotations', `The key ${quote(key)}`, annotationKeyFault(key));
  faults.raise();
}

function checkClaim(
  { fleet }: Writer,
  location: Location,
  input: ClaimInput,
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
