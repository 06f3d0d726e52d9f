import { createHash } from 'node:crypto';
import {
  groupOf,
  apiVersionOf,
  type KubeObject,
  type ObjectMeta,
  type OwnerReference,
} from '../kube/objects.js';
import { type KindName, KINDS } from './kinds.js';

export function manifest(name: KindName, metadata: ObjectMeta, spec: unknown, status?: unknown): KubeObject {
  return { apiVersion: apiVersionOf(KINDS[name]), kind: KINDS[name].kind, metadata, spec, status };
}

export function ownerReference(
  { apiVersion, kind, metadata }: KubeObject,
  role?: 'controller',
): OwnerReference {
  const { name, uid } = metadata;
  return { apiVersion, kind, name, uid, ...(role && { controller: true, blockOwnerDeletion: true }) };
}

/** A reference as Cluster API's v1beta2 writes it. */
export function groupReference({ apiVersion, kind, metadata }: KubeObject): Record<string, string> {
  return { apiGroup: groupOf(apiVersion), kind, name: metadata.name };
}

export function versionedReference({ apiVersion, kind, metadata }: KubeObject): Record<string, string> {
  return { apiVersion, kind, name: metadata.name };
}

export function timestamp(from: Date, plusDays = 0): string {
  return new Date(from.getTime() + plusDays * 86_400_000).toISOString().replace(/\.\d+Z$/, 'Z');
}

/** Looks random, and is always the same for one seed. */
export function uuidFrom(seed: string): string {
  const hex = createHash('sha256').update(seed).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** A name such as Kubernetes generates, short enough for a label, and always the same for one seed. */
export function generatedName(base: string, seed: string): string {
  const letters = 'bcdfghjklmnpqrstvwxz2456789';
  const bytes = [...createHash('sha256').update(`${base}/${seed}`).digest().subarray(0, 5)];
  const stem = base.slice(0, 57).replace(/[.-]+$/, '');
  return `${stem}-${bytes.map((byte) => letters.charAt(byte % letters.length)).join('')}`;
}
