import { type KindName, KINDS } from '../../src/sandbox/kinds.js';
import { Client, StatusError } from '../rig/http.js';
import { until } from '../rig/timing.js';
import type { Fleet } from './fleet.js';
import type { Place } from './objects.js';

/** The fields that the benchmark reads. Each kind has only some of them. */
export interface Stored {
  metadata: Place & { uid: string; ownerReferences: { uid: string }[] };
  spec: { clusterName: string; address: string };
  status: { phase: string; nodeRef: { name: string }; conditions: { type: string; status: string }[] };
}

export interface Listing {
  metadata: { resourceVersion: string; continue?: string };
  items: Stored[];
}

export function pathOf(kind: KindName, { namespace, name }: Partial<Place> = {}): string {
  const { group, version, plural } = KINDS[kind];
  return ['/apis', group, version, namespace && `namespaces/${namespace}`, plural, name]
    .filter(Boolean)
    .join('/');
}

/** A fleet's API server, as one user. */
export class Api {
  readonly client: Client;

  constructor({ url, caFile, tokens }: Fleet, user = 'admin') {
    this.client = new Client(url, { caFile, token: tokens[user] });
  }

  /** From the watch cache, in one piece: the fastest list there is. */
  list(kind: KindName, namespace?: string): Promise<Listing> {
    return this.client.json('GET', `${pathOf(kind, { namespace })}?resourceVersion=0`);
  }

  /** Lists as kubectl does, consistently and in pages of 500, and gives the number of objects. */
  async count(kind: KindName): Promise<number> {
    for (let count = 0, next = ''; ;) {
      const path = `${pathOf(kind)}?limit=500&continue=${encodeURIComponent(next)}`;
      const { metadata, items } = await this.client.json<Listing>('GET', path);
      count += items.length;
      if (!metadata.continue) return count;
      next = metadata.continue;
    }
  }

  create(kind: KindName, namespace: string, object: object): Promise<Stored> {
    return this.client.json('POST', pathOf(kind, { namespace }), object);
  }

  setStatus(machine: Place, status: Partial<Stored['status']>): Promise<Stored> {
    return this.client.json('PATCH', `${pathOf('Machine', machine)}/status`, { status });
  }

  /** The API server answers such a list with a 429 until its watch cache of the kind is full. */
  untilCached(kind: KindName): Promise<void> {
    const path = `${pathOf(kind)}?resourceVersion=0&fieldSelector=metadata.name%3Dnone`;
    const isCached = (): Promise<boolean> =>
      this.client.send('GET', path).then(
        () => true,
        (error: unknown) =>
          error instanceof StatusError && error.status === 429 ? false : Promise.reject(error),
      );
    return until(`the API server to cache ${kind}`, isCached, 200);
  }
}
