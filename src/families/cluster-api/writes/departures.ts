import { LRUCache } from 'lru-cache';
import { text } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import { MINUTE } from '../../../model/findings.js';
import type { Graph } from '../../../model/graph.js';
import type { Ref } from '../../../store/ids.js';
import { type PatchStep, removing, setting } from '../../../writes/json-patch.js';
import { OWN_PREFIX } from '../../../writes/writer.js';
import type { CapiCluster } from '../cluster.js';

// The record of the control-plane and etcd machines that have been given up lately.

/**
 * On a Cluster, as UID@TIME@DETAILS. Every replica writes it on condition that the Cluster has not changed,
 * so two calls cannot each count on the other's machine.
 */
const LEAVING = `${OWN_PREFIX}leaving-machines`;
/** By then every watch has heard of the delete, or the delete was never made. */
const LEAVING_MS = 10 * MINUTE;

/** The same entries in this process, by cluster id, for callers who may not patch the cluster. */
const leavingHere = new LRUCache<string, readonly string[]>({ max: 10_000, ttl: LEAVING_MS });

export interface Departure {
  readonly uid: string | undefined;
  /** How many members its etcd had, where no pool says how many it should have. */
  readonly seats?: number | undefined;
  /** Of its pool, if that is to shrink and may choose another machine. A later generation tells for itself. */
  readonly generation?: number | undefined;
}

/** `call` keeps apart the entries of two calls for one machine, so that each takes back only its own. */
export function entryFor({ uid = '', ...details }: Departure, call: string): string {
  const known = Object.entries<number | undefined>(details).filter(([, value]) => value !== undefined);
  const pairs = [`call=${call}`, ...known.map(([key, value]) => `${key}=${String(value)}`)];
  return `${uid}@${new Date().toISOString()}@${pairs.join('&')}`;
}

function recent(entries: readonly string[], now: number): string[] {
  return entries.filter((entry) => now - Date.parse(entry.split('@')[1] ?? '') < LEAVING_MS);
}

export function departuresFrom(
  graph: Graph,
  ref: Ref | undefined,
  cluster: CapiCluster | undefined,
): Departure[] {
  const entries = [
    ...(text(cluster?.annotations, LEAVING)?.split(',') ?? []),
    ...(leavingHere.get(ref?.id ?? '') ?? []),
  ];
  return (entries.length > 0 ? recent(entries, graph.now()) : []).map((entry) => {
    const [uid, , rest] = entry.split('@');
    const details = new URLSearchParams(rest);
    const number = (key: string): number | undefined => Number(details.get(key)) || undefined;
    return { uid, seats: number('seats'), generation: number('generation') };
  });
}

/** A change to a list of entries. */
export type Revision = (entries: readonly string[]) => string[];

export function revising(cluster: KubeObject, revise: Revision): PatchStep[] {
  const path = ['metadata', 'annotations', LEAVING];
  const entries = revise(recent(text(cluster, ...path)?.split(',') ?? [], Date.now()));
  return entries.length > 0 ? setting(cluster, path, entries.join()) : removing(cluster, path);
}

export function reviseHere(cluster: Ref | undefined, revise: Revision): void {
  if (cluster) leavingHere.set(cluster.id, revise(recent(leavingHere.get(cluster.id) ?? [], Date.now())));
}
