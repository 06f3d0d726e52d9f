import { obtain } from '../base/collections.js';
import { flag, items, type JsonObject, text } from '../base/json.js';
import type { KubeClient } from '../kube/client.js';
import { hasStatus } from '../kube/errors.js';
import { type ApiResource, groupOf, type KubeObject } from '../kube/objects.js';
import { groupVersionPath, resourcePath } from '../kube/paths.js';

export type Identity = Pick<KubeObject, 'apiVersion' | 'kind' | 'metadata'>;

export interface ServedResource extends ApiResource {
  hasStatusSubresource: boolean;
}

const STRICT = { fieldValidation: 'Strict' };

/** For `.catch`: undefined for an answer with this status code, and any other error again. */
export function ignoring(code: number): (error: unknown) => undefined {
  return (error) => {
    if (!hasStatus(error, code)) throw error;
    return undefined;
  };
}

/** Reads and writes objects of any kind, at the version that each names. Unknown fields are refused. */
export class ObjectClient {
  readonly #discovered = new Map<string, Promise<unknown>>();

  constructor(readonly client: KubeClient) {}

  /** Undefined when the server does not serve the kind. Only a fresh answer is taken for a no. */
  async resourceOf(apiVersion: string, kind: string): Promise<ServedResource | undefined> {
    const known = await this.#discovered.get(apiVersion)?.catch(() => undefined);
    const found = findResource(known, apiVersion, kind);
    if (found) return found;
    this.#discovered.delete(apiVersion);
    const path = groupVersionPath(split(apiVersion));
    const fresh = obtain(this.#discovered, apiVersion, () =>
      this.client.request({ path }).catch(ignoring(404)),
    );
    return findResource(await fresh, apiVersion, kind);
  }

  /** To be called when a CRD has changed. */
  forgetDiscovery(): void {
    this.#discovered.clear();
  }

  async get(object: Identity): Promise<KubeObject | undefined> {
    return this.client.request<KubeObject>({ path: await this.#pathOf(object) }).catch(ignoring(404));
  }

  async list(apiVersion: string, kind: string, namespace?: string): Promise<KubeObject[]> {
    const path = resourcePath(await this.#served({ apiVersion, kind }), { namespace });
    const list = await this.client.request<{ items: KubeObject[] }>({ path });
    return list.items.map((item) => ({ ...item, apiVersion, kind }));
  }

  async create(object: KubeObject): Promise<KubeObject> {
    const resource = await this.#served(object);
    const path = resourcePath(resource, {
      namespace: resource.namespaced ? object.metadata.namespace : undefined,
    });
    const stored = await this.client.request<KubeObject>({
      method: 'POST',
      path,
      query: STRICT,
      body: object,
    });
    return this.#withStatus(stored, object.status);
  }

  /** The object must carry the resourceVersion that it replaces. */
  async replace(object: KubeObject): Promise<KubeObject> {
    return this.#withStatus(await this.#update(object), object.status);
  }

  /** The object must carry the resourceVersion that it replaces. */
  replaceStatus(object: KubeObject, status: unknown): Promise<KubeObject> {
    return this.#update({ ...object, status }, 'status');
  }

  async patch(object: Identity, mergePatch: JsonObject, subresource?: 'status'): Promise<KubeObject> {
    return this.client.request<KubeObject>({
      method: 'PATCH',
      path: await this.#pathOf(object, subresource),
      query: STRICT,
      contentType: 'application/merge-patch+json',
      body: mergePatch,
    });
  }

  async patchStatus(object: Identity, status: JsonObject): Promise<KubeObject> {
    const { hasStatusSubresource } = await this.#served(object);
    return this.patch(object, { status }, hasStatusSubresource ? 'status' : undefined);
  }

  /** Asks for deletion, which finalizers may delay. With a uid, a namesake is left alone. */
  async remove(object: Identity, uid?: string): Promise<void> {
    const request = {
      method: 'DELETE',
      path: await this.#pathOf(object),
      body: { preconditions: { uid } },
    } as const;
    await this.client.request(request).catch(ignoring(404));
  }

  async #update(body: KubeObject, subresource?: 'status'): Promise<KubeObject> {
    const path = await this.#pathOf(body, subresource);
    return this.client.request<KubeObject>({ method: 'PUT', path, query: STRICT, body });
  }

  /** A write to an object ignores its status when the kind has a subresource for that. */
  async #withStatus(stored: KubeObject, status: unknown): Promise<KubeObject> {
    if (status === undefined || !(await this.#served(stored)).hasStatusSubresource) return stored;
    for (let current: KubeObject | undefined = stored; current; current = await this.get(stored)) {
      const written = await this.replaceStatus(current, status).catch(ignoring(409));
      if (written) return written;
    }
    return stored;
  }

  async #served({ apiVersion, kind }: Omit<Identity, 'metadata'>): Promise<ServedResource> {
    const resource = await this.resourceOf(apiVersion, kind);
    if (!resource) throw new Error(`The API server does not serve ${kind} at ${apiVersion}`);
    return resource;
  }

  async #pathOf(object: Identity, subresource?: 'status'): Promise<string> {
    const resource = await this.#served(object);
    const { name, namespace } = object.metadata;
    return resourcePath(resource, {
      name,
      namespace: resource.namespaced ? namespace : undefined,
      subresource,
    });
  }
}

function findResource(resourceList: unknown, apiVersion: string, kind: string): ServedResource | undefined {
  const resources = items(resourceList, 'resources');
  const found = resources.find(
    (entry) => text(entry, 'kind') === kind && !text(entry, 'name')?.includes('/'),
  );
  const plural = text(found, 'name');
  if (!plural) return undefined;
  return {
    ...split(apiVersion),
    kind,
    plural,
    namespaced: flag(found, 'namespaced') ?? false,
    hasStatusSubresource: resources.some((entry) => text(entry, 'name') === `${plural}/status`),
  };
}

function split(apiVersion: string): Pick<ApiResource, 'group' | 'version'> {
  return { group: groupOf(apiVersion), version: apiVersion.slice(apiVersion.indexOf('/') + 1) };
}
