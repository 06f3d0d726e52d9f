import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestPlane } from './control-plane.js';

const CHECKSUM_BYTES = 32;

async function call({ etcdUrl }: TestPlane, path: string, body = {}) {
  const response = await fetch(`${etcdUrl}/v3/${path}`, { method: 'POST', body: JSON.stringify(body) });
  const lines = (await response.text()).trim().split('\n');
  if (!response.ok) throw new Error(`etcd answered ${path} with ${lines[0]}`);
  return lines.map((line) => JSON.parse(line));
}

/**
 * Saves a snapshot as a data folder, which goes when the plane stops. etcdutl would give the snapshot a new
 * Raft log, but it does not come with every etcd, so the member's own log is copied.
 */
export async function backUpEtcd(plane: TestPlane) {
  const pieces = await call(plane, 'maintenance/snapshot');
  const snapshot = Buffer.concat(pieces.map(({ result }) => Buffer.from(result.blob, 'base64')));
  const backup = join(plane.folder, 'backup');
  await cp(join(plane.folder, 'etcd'), backup, { recursive: true });
  await writeFile(join(backup, 'member/snap/db'), snapshot.subarray(0, -CHECKSUM_BYTES));
  return backup;
}

export async function revisionOf(plane: TestPlane) {
  return Number((await call(plane, 'maintenance/status'))[0].header.revision);
}

/** Writes a key that Kubernetes does not read, as the leases of a real cluster move its revision on. */
export async function advanceTo(plane: TestPlane, revision: number) {
  for (let reached = await revisionOf(plane); reached < revision;)
    reached = Number((await call(plane, 'kv/put', { key: btoa('tick') }))[0].header.revision);
}

/** Drops the history before the present revision. */
export async function compact(plane: TestPlane) {
  await call(plane, 'kv/compaction', { revision: await revisionOf(plane), physical: true });
}
