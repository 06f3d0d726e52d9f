import { LRUCache } from 'lru-cache';
import { at, entries, items, text } from '../base/json.js';
import type { KubeClient } from '../kube/client.js';
import { hasStatus } from '../kube/errors.js';
import type { ApiResource, KubeObject } from '../kube/objects.js';
import { groupVersionPath } from '../kube/paths.js';
import { pause } from '../kube/signals.js';

type VersionedKind = Pick<ApiResource, 'group' | 'version' | 'kind'>;

/** The kinds of one API group start within moments of each other, and its document can have megabytes. */
const SHARED_MS = 10_000;
const TIMEOUT_MS = 5000;
/** A schema is published a moment after its kind appears in discovery. */
const ATTEMPTS = 5;
const RETRY_MS = 200;
const MAX_DEPTH = 32;

/** Reads which fields of one API server's kinds are enums. Any account may read /openapi/v3. */
export class Enums {
  /** By the path of an API group's version, then by kind. */
  private readonly documents = new LRUCache<string, ReadonlyMap<unknown, object>>({
    max: 64,
    ttl: SHARED_MS,
    fetchMethod: async (path) => {
      const document = await this.client.request({ path, signal: this.signal, timeoutMs: TIMEOUT_MS });
      return new Map(
        entries(document, 'components', 'schemas').flatMap(([, schema]) =>
          items(schema, 'x-kubernetes-group-version-kind').map((id) => [
            at(id, 'kind'),
            enumsIn(schema) ?? {},
          ]),
        ),
      );
    },
  });

  constructor(
    private readonly client: KubeClient,
    private readonly signal: AbortSignal,
  ) {}

  /** The kind's schema with nothing but its enums. Undefined if none is published. */
  async of(type: VersionedKind): Promise<object | undefined> {
    const path = `/openapi/v3${groupVersionPath(type)}`;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (attempt > 1) await pause(RETRY_MS, this.signal);
      const kinds = await this.documents
        .fetch(path, { forceRefresh: attempt > 0 })
        .catch((error: unknown) => {
          if (!hasStatus(error, 404)) throw error;
        });
      if (kinds?.has(type.kind)) return kinds.get(type.kind);
    }
    return undefined;
  }
}

/** Saved objects have a schema only if their CRD was saved with them. */
export function enumsInCrds(
  crds: readonly KubeObject[],
  { group, version, kind }: VersionedKind,
): object | undefined {
  const crd = crds.find(({ spec }) => text(spec, 'group') === group && text(spec, 'names', 'kind') === kind);
  const served = items(crd?.spec, 'versions').find((entry) => text(entry, 'name') === version);
  return enumsIn(at(served, 'schema', 'openAPIV3Schema'));
}

function enumsIn(schema: unknown, depth = 0): object | undefined {
  if (schema === undefined || depth > MAX_DEPTH) return undefined;
  // A field that repeats its type's enum has both under `allOf`.
  const members = [schema, ...items(schema, 'allOf')].map((part) => at(part, 'enum')).find(Array.isArray);
  if (members) return { enum: members };
  const present = (parts: [string, object | undefined][]): object | undefined => {
    const found = parts.filter(([, part]) => part !== undefined);
    return found.length > 0 ? Object.fromEntries(found) : undefined;
  };
  const below = ([name, inner]: [string, unknown]): [string, object | undefined] => [
    name,
    enumsIn(inner, depth + 1),
  ];
  if (text(schema, 'format') === 'password') return { format: 'password' };
  return present([
    ['properties', present(entries(schema, 'properties').map(below))],
    below(['items', at(schema, 'items')]),
    below(['additionalProperties', at(schema, 'additionalProperties')]),
  ]);
}
