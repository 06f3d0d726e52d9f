import pLimit from 'p-limit';
import { isPresent, obtain } from '../base/collections.js';
import { groupOf, type KubeObject, type OwnerReference } from '../kube/objects.js';
import { type Identity, ignoring, type ObjectClient } from './object-client.js';

/**
 * Creates or replaces objects, with their status and their namespaces, and returns them as stored.
 * Owners go first. An owner reference gets the stored owner's uid if it has none, or if it has the
 * uid that one of the given objects carries. Any other uid is kept, so that it may dangle.
 */
export async function seed(
  api: ObjectClient,
  objects: readonly KubeObject[],
  concurrency = 1,
): Promise<KubeObject[]> {
  for (const name of new Set(objects.map(({ metadata }) => metadata.namespace).filter(isPresent))) {
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name } };
    if (!(await api.get(namespace))) await api.create(namespace).catch(ignoring(409));
  }

  const limit = pLimit(concurrency);
  const given = new Map(objects.map((object) => [keyOf(object), object]));
  const writes = new Map<KubeObject, Promise<KubeObject>>();

  async function resolve(reference: OwnerReference, chain: KubeObject[]): Promise<OwnerReference> {
    const { apiVersion, kind, name, uid } = reference;
    const identity = { apiVersion, kind, metadata: { name, namespace: chain.at(-1)?.metadata.namespace } };
    const owner = given.get(keyOf(identity)) ?? given.get(keyOf({ ...identity, metadata: { name } }));
    if (uid && uid !== owner?.metadata.uid) return reference;
    const stored = await (owner && !chain.includes(owner) ? write(owner, chain) : api.get(identity));
    if (!stored)
      throw new Error(`The owner ${kind} ${name} does not exist. Give the reference a uid to let it dangle.`);
    return { ...reference, uid: stored.metadata.uid };
  }

  function write(object: KubeObject, dependents: KubeObject[]): Promise<KubeObject> {
    return obtain(writes, object, async () => {
      const references = object.metadata.ownerReferences;
      const ownerReferences =
        references &&
        (await Promise.all(references.map((reference) => resolve(reference, [...dependents, object]))));
      const { uid, resourceVersion, ...metadata } = object.metadata;
      return limit(() => put(api, { ...object, metadata: { ...metadata, ownerReferences } }));
    });
  }

  return Promise.all(objects.map((object) => write(object, [])));
}

export async function put(api: ObjectClient, object: KubeObject): Promise<KubeObject> {
  let stored = await api.create(object).catch(ignoring(409));
  while (!stored) {
    const current = await api.get(object);
    const metadata = { ...object.metadata, resourceVersion: current?.metadata.resourceVersion };
    stored = await (current ? api.replace({ ...object, metadata }) : api.create(object)).catch(ignoring(409));
  }
  return stored;
}

function keyOf({ apiVersion, kind, metadata }: Identity): string {
  return `${groupOf(apiVersion)}/${kind}/${metadata.namespace ?? ''}/${metadata.name}`;
}
