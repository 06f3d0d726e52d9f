import { CapiCluster } from '../families/cluster-api/cluster.js';
import { WorkerGroup } from '../families/cluster-api/machine-group.js';
import { Machine } from '../families/cluster-api/machine.js';
import { poolOfMachine } from '../families/cluster-api/node-pools.js';
import type { NodePool } from '../families/cluster.js';
import type { Graph } from '../families/graph.js';
import { addressesByPool } from '../families/ipam/address.js';
import { IPAddressClaim } from '../families/ipam/claim.js';
import { InClusterPool, IPPool } from '../families/ipam/pool.js';
import { KarmadaCluster } from '../families/karmada/member.js';
import { KKCluster } from '../families/kubekey/kk-cluster.js';
import { ProvisionerCluster } from '../families/provisioner/cluster.js';
import type { Ref } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import type { View } from '../view/view.js';
import { attributesOf, type Verb } from './destination.js';
import { canShrink, irreplaceable } from './plans/cluster-api/machines.js';
import { isHeld } from './plans/ipam/claims.js';
import { isProtected } from './plans/ipam/pools.js';
import type { UserErrorCode } from './user-errors.js';

export interface Action {
  readonly mutation: string;
  readonly allowed: boolean;
  readonly reason: UserErrorCode | undefined;
}

type Right = readonly [Verb, Ref];

/** A mutation that applies. `obstacle` is asked only for a caller with the rights, whom the mutation would tell. */
interface Offer {
  readonly mutation: string;
  readonly needs: readonly Right[];
  readonly obstacle?: (() => UserErrorCode | undefined) | undefined;
}

function offer(mutation: string, needs: readonly Right[], obstacle?: Offer['obstacle']): Offer {
  return { mutation, needs, obstacle };
}

const toUpdate = (ref: Ref): Right[] => [
  ['patch', ref],
  ['get', ref],
];
const toDelete = (ref: Ref): Right[] => [['delete', ref]];

export function actionsOfResource(view: View, resource: Resource): Action[] {
  const offers = [...offersOf(view.graph.links, resource), offer('updateMetadata', toUpdate(resource))];
  return offers.map((each) => judge(view, resource.source, each));
}

export function actionsOfPool(view: View, pool: NodePool): Action[] {
  const { role, inCluster, autoscaled, clusterRef } = pool;
  const written = writtenFor(view.graph.links, pool);
  if (!written) return [];
  const offers = [offer('scaleNodePool', toUpdate(written), () => (autoscaled ? 'CONFLICT' : undefined))];
  const isEntry = written.id === clusterRef.id;
  if (role === 'WORKER' && !inCluster && !isEntry) offers.push(offer('upgradeNodePool', toUpdate(written)));
  if (role === 'WORKER')
    offers.push(offer('deleteNodePool', isEntry ? toUpdate(written) : toDelete(written)));
  return offers.map((each) => judge(view, clusterRef.source, each));
}

/** The object that scaling the pool writes to. The caller's view may lack it, or the topology that manages the pool. */
function writtenFor(links: Graph, { inCluster, clusterRef, category, resource }: NodePool): Ref | undefined {
  if (inCluster) return clusterRef;
  const cluster = links.get(CapiCluster, clusterRef);
  if (category === 'control-plane') return cluster?.controlPlaneRef;
  return cluster?.topology && resource instanceof WorkerGroup && resource.topologyName
    ? clusterRef
    : resource;
}

function offersOf(links: Graph, resource: Resource): Offer[] {
  const [update, remove] = [toUpdate(resource), toDelete(resource)];
  const updates = (...mutations: string[]): Offer[] => mutations.map((mutation) => offer(mutation, update));
  if (resource instanceof CapiCluster) {
    const { topology, controlPlaneRef, infrastructureRef } = resource;
    const upgraded = topology ? resource : controlPlaneRef;
    return [
      ...hostOffers(links.get(KKCluster, infrastructureRef), ['get', resource]),
      ...(topology ? updates('addNodePool') : []),
      ...(upgraded ? [offer('upgradeCluster', [['get', resource], ...toUpdate(upgraded)])] : []),
      ...updates('pauseCluster', 'resumeCluster'),
      offer('deleteCluster', remove),
    ];
  }
  if (resource instanceof KarmadaCluster)
    return [...updates('cordonCluster', 'uncordonCluster'), offer('deleteCluster', remove)];
  if (resource instanceof ProvisionerCluster)
    return [...updates('addNodePool', 'upgradeCluster'), offer('deleteCluster', remove)];
  if (resource instanceof KKCluster) return hostOffers(resource);
  if (resource instanceof Machine) {
    const pool = poolOfMachine(links, resource);
    const scaled = canShrink(pool) ? writtenFor(links, pool) : undefined;
    const blocked = (): UserErrorCode | undefined =>
      !scaled ? 'UNSUPPORTED' : pool?.autoscaled ? 'CONFLICT' : undefined;
    return [
      offer('replaceMachine', remove, () => irreplaceable(links, resource)?.errors[0]?.code),
      offer('removeMachine', [...update, ...(scaled ? toUpdate(scaled) : [])], blocked),
    ];
  }
  if (resource instanceof IPAddressClaim) {
    return [offer('releaseIPAddress', remove, () => (isHeld(links, resource) ? 'IN_USE' : undefined))];
  }
  if (resource instanceof IPPool) {
    const inUse = (): UserErrorCode | undefined =>
      isProtected(resource.manifest, links.list(addressesByPool, resource.id, resource.source))
        ? 'IN_USE'
        : undefined;
    return [
      ...(resource instanceof InClusterPool ? updates('updateIPPool') : []),
      offer('deleteIPPool', remove, inUse),
    ];
  }
  return [];
}

function hostOffers(kkCluster: KKCluster | undefined, ...also: Right[]): Offer[] {
  const written = kkCluster?.hostsIn === 'inventoryRef' ? kkCluster.inventoryRef : kkCluster;
  return kkCluster && written
    ? [offer('addKubeKeyHosts', [...also, ['get', kkCluster], ...toUpdate(written)])]
    : [];
}

function judge(view: View, sourceName: string, { mutation, needs, obstacle }: Offer): Action {
  const source = view.source(sourceName);
  // Every right is asked about at once, so that their reviews go out together.
  const verdicts = needs.map(([verb, ref]) => {
    const served = source.readOnly ? undefined : source.discovery?.find(ref.group, ref.kind);
    return served && view.may(sourceName, attributesOf(verb, served, ref));
  });
  const reason = verdicts.includes(undefined)
    ? 'UNSUPPORTED'
    : verdicts.includes(false)
      ? 'FORBIDDEN'
      : obstacle?.();
  return { mutation, allowed: reason === undefined, reason };
}
