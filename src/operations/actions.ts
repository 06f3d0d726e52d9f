import { CapiCluster } from '../families/cluster-api/cluster.js';
import { ControlPlane } from '../families/cluster-api/machine-group.js';
import { Machine } from '../families/cluster-api/machine.js';
import { controlPlaneOf, poolOfMachine, poolsOf } from '../families/cluster-api/node-pools.js';
import type { NodePool } from '../families/cluster.js';
import type { Graph } from '../families/graph.js';
import { addressesByPool } from '../families/ipam/address.js';
import { IPAddressClaim } from '../families/ipam/claim.js';
import { InClusterPool, IPPool } from '../families/ipam/pool.js';
import { KarmadaCluster } from '../families/karmada/member.js';
import { KKCluster } from '../families/kubekey/kk-cluster.js';
import { ProvisionerCluster } from '../families/provisioner/cluster.js';
import { isGraphGroup } from '../families/registry.js';
import type { Ref } from '../store/ids.js';
import type { Resource } from '../store/resource.js';
import type { View } from '../view/view.js';
import { attributesOf, type Verb } from './destination.js';
import { quorumRefusal } from './plans/cluster-api/control-plane.js';
import { irreplaceable, shrunkFor } from './plans/cluster-api/machines.js';
import { isLeaving } from './plans/cluster-api/node-pools.js';
import { isHeld } from './plans/ipam/claims.js';
import { isProtected } from './plans/ipam/pools.js';
import { writtenFor } from './plans/pool-target.js';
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

export function actionsOfPool(view: View, shown: NodePool): Action[] {
  const { links } = view.graph;
  const { clusterRef } = shown;
  // The mutations go by the whole pool. The caller's view may lack the topology that manages it.
  const cluster = links.get(CapiCluster, clusterRef);
  const pool =
    (cluster && poolsOf(links, cluster, cluster, 'get').find(({ id }) => id === shown.id)) ?? shown;
  const written = writtenFor(pool, cluster);
  if (!written) return [];
  const leaving = isLeaving(pool, cluster);
  const offers = [offer('scaleNodePool', toUpdate(written), () => resizeObstacle(pool, cluster))];
  if (pool.role === 'WORKER' && !pool.inCluster)
    offers.push(offer('upgradeNodePool', toUpdate(written), () => (leaving ? 'CONFLICT' : undefined)));
  if (pool.role === 'WORKER') {
    const needs = pool.inCluster
      ? toUpdate(written)
      : [...toDelete(written), ...(leaving ? toUpdate(clusterRef) : [])];
    offers.push(offer('deleteNodePool', needs));
  }
  return offers.map((each) => judge(view, clusterRef.source, each));
}

function resizeObstacle(pool: NodePool, cluster: CapiCluster | undefined): UserErrorCode | undefined {
  if (pool.autoscaled || isLeaving(pool, cluster)) return 'CONFLICT';
  return pool.resource instanceof ControlPlane && pool.resource.isHosted ? 'UNSUPPORTED' : undefined;
}

function offersOf(links: Graph, resource: Resource): Offer[] {
  const [update, remove] = [toUpdate(resource), toDelete(resource)];
  const updates = (...mutations: string[]): Offer[] => mutations.map((mutation) => offer(mutation, update));
  if (resource instanceof CapiCluster) {
    const { topology, controlPlaneRef, infrastructureRef } = resource;
    const upgraded = topology ? resource : controlPlaneRef;
    const unversioned = (): UserErrorCode | undefined => {
      const controlPlane = topology ? undefined : controlPlaneOf(links, resource);
      return controlPlane && controlPlane.desiredVersion === undefined ? 'UNSUPPORTED' : undefined;
    };
    return [
      ...hostOffers(links.get(KKCluster, infrastructureRef), ['get', resource]),
      ...(topology ? updates('addNodePool') : []),
      ...(upgraded ? [offer('upgradeCluster', [['get', resource], ...toUpdate(upgraded)], unversioned)] : []),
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
    const shrunk = shrunkFor(pool);
    const vital = (): UserErrorCode | undefined => quorumRefusal(links, resource)?.errors[0]?.code;
    return [
      offer('replaceMachine', remove, () =>
        resource.deleting ? undefined : irreplaceable(links, resource) ? 'UNSUPPORTED' : vital(),
      ),
      offer('removeMachine', [...update, ...(shrunk ? toUpdate(shrunk) : [])], () =>
        pool && shrunk ? resizeObstacle(pool, links.get(CapiCluster, pool.clusterRef)) : 'UNSUPPORTED',
      ),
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
    const served =
      source.readOnly || !isGraphGroup(ref.group) ? undefined : source.discovery?.find(ref.group, ref.kind);
    return served && view.may(sourceName, attributesOf(verb, served, ref));
  });
  const reason = verdicts.includes(undefined)
    ? 'UNSUPPORTED'
    : verdicts.includes(false)
      ? 'FORBIDDEN'
      : obstacle?.();
  return { mutation, allowed: reason === undefined, reason };
}
