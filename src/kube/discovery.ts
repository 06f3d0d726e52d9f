import { messageOf } from '../base/errors.js';
import { flag, items, text, texts } from '../base/json.js';
import { contentOf } from './answers.js';
import type { KubeClient, KubeRequest } from './client.js';
import { ApiError, hasStatus, unexpectedAnswer } from './errors.js';
import { type ApiResource, apiVersionOf } from './objects.js';
import { groupVersionPath } from './paths.js';

export interface Discovery {
  /** Each kind that can be listed and watched, or created, at the highest-priority version that serves it. */
  resources: ApiResource[];
  find(group: string, kind: string): ApiResource | undefined;
  findVersion(apiVersion: string, kind: string): ApiResource | undefined;
  /** Why some kinds of a registered group may be missing, as when an aggregated API is down. */
  failure(group: string): string | undefined;
}

interface GroupVersion {
  group: string;
  version: string;
  resources: ApiResource[];
  failure?: string;
}

/** The document at /api or /apis. */
interface Root {
  etag?: string;
  body: string;
  content: unknown;
}

/** Whatever bounds a request: the caller's signal and the time that is left. */
type Bounds = () => Pick<KubeRequest, 'signal' | 'timeoutMs'>;

const AGGREGATED = 'APIGroupDiscoveryList';
const ACCEPT = [
  ...['v2', 'v2beta1'].map(
    (version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=${AGGREGATED}`,
  ),
  'application/json',
].join(',');

const lastSeen = new WeakMap<KubeClient, { roots: Root[]; discovery: Discovery }>();

/**
 * What the server serves now. Cheap to poll: where it has aggregated discovery and nothing changed,
 * this is two empty answers, and gives the same object as before.
 */
export async function discover(
  client: KubeClient,
  signal?: AbortSignal,
  timeoutMs = 5000,
): Promise<Discovery> {
  const deadline = performance.now() + timeoutMs;
  const bounds: Bounds = () => ({
    signal,
    timeoutMs: Math.max(1, Math.ceil((deadline - performance.now()) / 100) * 100),
  });
  const readRoots = (known: Root[] = []): Promise<Root[]> =>
    Promise.all(['/api', '/apis'].map((path, index) => readRoot(client, path, known[index], bounds)));

  const last = lastSeen.get(client);
  let roots = await readRoots(last?.roots);
  if (!last || roots.some((root, index) => root !== last.roots[index])) {
    await requireStarted(client, bounds);
    // It may have finished starting only after it gave those answers.
    roots = await readRoots(roots);
  } else if (roots.every(isAggregated)) {
    return last.discovery;
  }

  const versions = await Promise.all(
    roots.map(async (root) =>
      isAggregated(root) ? aggregatedVersions(root.content) : askEachVersion(client, root.content, bounds),
    ),
  );
  signal?.throwIfAborted();
  const discovery = indexVersions(versions.flat());
  lastSeen.set(client, { roots, discovery });
  return discovery;
}

async function readRoot(
  client: KubeClient,
  path: string,
  known: Root | undefined,
  bounds: Bounds,
): Promise<Root> {
  const answer = await client.exchange({ path, accept: ACCEPT, etag: known?.etag, ...bounds() });
  if (known && (answer.status === 304 || (answer.status === 200 && answer.body === known.body))) return known;
  const content = contentOf(answer);
  if (![AGGREGATED, 'APIVersions', 'APIGroupList'].includes(text(content, 'kind') ?? '')) {
    throw unexpectedAnswer('a Kubernetes discovery document');
  }
  return { etag: answer.headers.etag, body: answer.body, content };
}

/**
 * A starting API server answers discovery before it has loaded its CRDs, which would read as their
 * having been deleted. Any other reason for not being ready leaves its discovery true.
 */
async function requireStarted(client: KubeClient, bounds: Bounds): Promise<void> {
  const { status, body } = await client.exchange({ path: '/readyz', accept: '*/*', ...bounds() });
  if (status === 500 && /^\[-\](poststarthook\/|autoregister-completion)/m.test(body)) {
    throw new ApiError(503, 'ServiceUnavailable', 'the API server is still starting');
  }
}

function isAggregated(root: Root): boolean {
  return text(root.content, 'kind') === AGGREGATED;
}

function isUsable(resource: unknown): boolean {
  const verbs = texts(resource, 'verbs');
  return verbs.includes('create') || (verbs.includes('list') && verbs.includes('watch'));
}

function aggregatedVersions(document: unknown): GroupVersion[] {
  return items(document, 'items').flatMap((entry) =>
    items(entry, 'versions').map((served): GroupVersion => {
      const id = { group: text(entry, 'metadata', 'name') ?? '', version: text(served, 'version') ?? '' };
      if (text(served, 'freshness') === 'Stale') {
        return { ...id, resources: [], failure: `the API server cannot reach ${apiVersionOf(id)}` };
      }
      const resources = items(served, 'resources').flatMap((resource) => {
        const kind = text(resource, 'responseKind', 'kind');
        const plural = text(resource, 'resource');
        const namespaced = text(resource, 'scope') === 'Namespaced';
        return kind && plural && isUsable(resource) ? [{ ...id, kind, plural, namespaced }] : [];
      });
      return { ...id, resources };
    }),
  );
}

/** Servers before 1.27 only name their groups, and each version has to be asked for its kinds. */
function askEachVersion(client: KubeClient, document: unknown, bounds: Bounds): Promise<GroupVersion[]> {
  const core = texts(document, 'versions').map((version) => ({ group: '', version }));
  const named = items(document, 'groups').flatMap((entry) =>
    items(entry, 'versions').map((served) => ({
      group: text(entry, 'name') ?? '',
      version: text(served, 'version') ?? '',
    })),
  );
  return Promise.all(
    [...core, ...named].map(async (id) => {
      try {
        const list = await client.request({ path: groupVersionPath(id), ...bounds() });
        const resources = items(list, 'resources').flatMap((resource) => {
          const kind = text(resource, 'kind');
          const plural = text(resource, 'name');
          if (!kind || !plural || plural.includes('/') || !isUsable(resource)) return [];
          return [{ ...id, kind, plural, namespaced: flag(resource, 'namespaced') ?? false }];
        });
        return { ...id, resources };
      } catch (error) {
        // Throttling says nothing about this group, whose watches would be given up for a failure.
        if (hasStatus(error, 429) && lastSeen.has(client)) throw error;
        return {
          ...id,
          resources: [],
          failure: `discovery of ${apiVersionOf(id)} failed: ${messageOf(error)}`,
        };
      }
    }),
  );
}

/** The server gives each group's versions in order of priority, so the first to have a kind wins. */
function indexVersions(versions: GroupVersion[]): Discovery {
  const byGroup = new Map<string, ApiResource>();
  const byVersion = new Map<string, ApiResource>();
  for (const resource of versions.flatMap(({ resources }) => resources)) {
    const groupKey = `${resource.group} ${resource.kind}`;
    const versionKey = `${apiVersionOf(resource)} ${resource.kind}`;
    if (!byGroup.has(groupKey)) byGroup.set(groupKey, resource);
    if (!byVersion.has(versionKey)) byVersion.set(versionKey, resource);
  }
  const failed = versions.filter(({ failure }) => failure);
  return {
    resources: [...byGroup.values()],
    find: (group, kind) => byGroup.get(`${group} ${kind}`),
    findVersion: (apiVersion, kind) => byVersion.get(`${apiVersion} ${kind}`),
    failure: (group) => failed.find((version) => version.group === group)?.failure,
  };
}
