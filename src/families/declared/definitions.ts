import { isAbsolute, join } from 'node:path';
import { compareText, obtain } from '../../base/collections.js';
import { messageOf, quote, StartupError } from '../../base/errors.js';
import { at, flag, items, text } from '../../base/json.js';
import type { Logger } from '../../base/logger.js';
import { KubeClient } from '../../kube/client.js';
import { loadConnection } from '../../kube/credentials.js';
import { discover } from '../../kube/discovery.js';
import { schemaOf } from '../../kube/openapi.js';
import type { SourceOptions } from '../../sources/fleet.js';
import { type ConfigFile, readDocuments, whyUnread } from './config-file.js';
import type { Entry } from './config-schema.js';

/** What a CRD or an API server says of a kind. */
export interface Definition {
  /** It differs from the entry's if that is misspelt. */
  readonly kind: string;
  /** The OpenAPI schema of a whole object. */
  readonly schema: unknown;
  readonly namespaced: boolean;
  readonly plural: string | undefined;
}

type Definitions = Map<Entry, Definition>;

/** The start waits no longer than this for a source's schemas. */
const TIMEOUT_MS = 15_000;

/**
 * For each entry, from its `crd` or else the first source that has the kind. A source that fails is logged and
 * passed over, so an entry may get none.
 * @throws StartupError for a `crd` that cannot be used.
 */
export async function findDefinitions(
  file: ConfigFile,
  sources: readonly SourceOptions[],
  logger: Logger,
): Promise<Definitions> {
  const { kinds = [] } = file.config;
  const found = await fromCrdFiles(file);
  const lacking = kinds.filter((entry) => !found.has(entry));
  if (lacking.length === 0) return found;
  const offers = await Promise.all(sources.map((source) => fromSource(source, lacking, logger)));
  return new Map([...offers.reverse().flatMap((offer) => [...offer]), ...found]);
}

async function fromCrdFiles({ config, folder, mistake }: ConfigFile): Promise<Definitions> {
  const found: Definitions = new Map();
  const files = new Map<string, ReturnType<typeof readDocuments>>();
  for (const [position, entry] of (config.kinds ?? []).entries()) {
    if (entry.crd === undefined) continue;
    const place = ['kinds', position, 'crd'];
    const path = isAbsolute(entry.crd) ? entry.crd : join(folder, entry.crd);
    const { documents } = await obtain(files, path, () => readDocuments(path)).catch((error: unknown) => {
      const why = error instanceof StartupError ? error.message.replace(/\.$/, '') : whyUnread(path, error);
      throw mistake(place, `cannot be used: ${why}`);
    });
    const objects = documents.flatMap(({ value }) => [value, ...items(value), ...items(value, 'items')]);
    const definition = definitionIn(objects, entry);
    if (!definition)
      throw mistake(
        place,
        `names ${quote(path)}, which has no CRD with a schema for ${entry.kind} of ${entry.apiGroup}`,
      );
    found.set(entry, definition);
  }
  return found;
}

async function fromSource(
  source: SourceOptions,
  entries: readonly Entry[],
  logger: Logger,
): Promise<Definitions> {
  const found: Definitions = new Map();
  if ('files' in source) return found;
  if ('objects' in source) {
    for (const entry of entries) {
      const definition = definitionIn(source.objects, entry);
      if (definition) found.set(entry, definition);
    }
    return found;
  }

  const failed = (error: unknown): void =>
    logger.warn({ source: source.name, reason: messageOf(error) }, 'source could not be asked for schemas');
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let client: KubeClient | undefined;
  try {
    client = new KubeClient(loadConnection(source));
    const discovery = await discover(client, signal);
    for (const entry of entries) {
      const served =
        discovery.find(entry.apiGroup, entry.kind) ??
        discovery.resources.find(
          ({ group, kind, plural }) =>
            group === entry.apiGroup && [kind.toLowerCase(), plural].includes(entry.kind.toLowerCase()),
        );
      const schema = served && (await schemaOf(client, served, signal).catch(failed));
      if (schema) found.set(entry, { ...served, schema });
    }
  } catch (error) {
    failed(error);
  } finally {
    client?.close();
  }
  return found;
}

/** From the version that the gateway would read, which is the served one of the highest priority. */
function definitionIn(objects: readonly unknown[], { apiGroup, kind }: Entry): Definition | undefined {
  const crd = objects.findLast(
    (object) => text(object, 'spec', 'group') === apiGroup && text(object, 'spec', 'names', 'kind') === kind,
  );
  const [version] = items(crd, 'spec', 'versions')
    .filter((candidate) => flag(candidate, 'served'))
    .sort((a, b) => byPriority(text(a, 'name') ?? '', text(b, 'name') ?? ''));
  const schema = at(version, 'schema', 'openAPIV3Schema');
  if (!schema) return undefined;
  return {
    kind,
    schema,
    namespaced: text(crd, 'spec', 'scope') !== 'Cluster',
    plural: text(crd, 'spec', 'names', 'plural'),
  };
}

/** Kubernetes' order: stable before beta before alpha, then the higher numbers, and other names last. */
function byPriority(a: string, b: string): number {
  const rankOf = (name: string): number[] => {
    const [whole, major = 0, stage = '', minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name) ?? [];
    return [whole ? ['alpha', 'beta', ''].indexOf(stage) : -1, Number(major), Number(minor)];
  };
  const other = rankOf(b);
  return (
    rankOf(a)
      .map((part, position) => (other[position] ?? 0) - part)
      .find(Boolean) ?? compareText(a, b)
  );
}
