import { isPresent } from '../base/collections.js';
import { idOf, parseId } from '../store/ids.js';
import { dataWithout, objectsIn, type Saved } from './bundle-pages.js';
import type { Client } from './client/client.js';
import {
  BundleAddressesDocument,
  BundleChildrenDocument,
  BundleObjectDocument,
  BundlePartsDocument,
  BundleRelatedDocument,
  type TargetFragment,
} from './generated/operations.js';

/** How an object was come to, which decides where the search goes from there. */
type Way = 'named' | 'reference' | 'owner';

const RELATIONS = ['problems', 'hostedCluster', 'karmadaMemberships', 'capiCluster', 'provisionedBy'];

export function idOfTarget(source: string, { apiGroup, kind, namespace, name }: TargetFragment): string {
  return idOf({ source, group: apiGroup ?? '', kind: kind ?? '', namespace: namespace ?? undefined, name });
}

/**
 * A cluster and what it takes to explain it: its parts, what they refer to, every address of their pools, and what
 * its problems name. A reference or an owner never leads on into another cluster.
 */
export async function objectsOfCluster(client: Client, clusterId: string): Promise<Iterable<Saved>> {
  const found = new Map<string, Saved>();
  /** They count towards their pools, and lead nowhere. */
  const addresses = new Map<string, Saved>();
  const wanted: [id: string, way: Way][] = [[clusterId, 'named']];
  const asked = new Set<string>();

  const want = ({ id }: Saved, targets: readonly TargetFragment[], way: Way): void => {
    for (const target of targets)
      if (target.state === 'RESOLVED') wanted.push([idOfTarget(parseId(id).source, target), way]);
  };

  async function take(object: Saved, isCluster: boolean): Promise<void> {
    const { id, __typename } = object;
    if (found.has(id)) return;
    found.set(id, object);
    want(object, object.references, 'reference');
    if (isCluster || __typename === 'IPPool')
      for (const related of await relatedTo(client, id)) wanted.push([related, 'named']);

    if (__typename === 'IPPool') {
      const handedOut = objectsIn(
        client,
        BundleAddressesDocument,
        { id },
        (data) => data.ipPool?.ipAddresses,
        ['ipAddresses'],
      );
      for await (const address of handedOut) addresses.set(address.id, address);
    } else if (__typename === 'ClusterClass') {
      const templates = objectsIn(client, BundleChildrenDocument, { id }, (data) => data.node?.children);
      for await (const template of templates) await take(template, false);
    } else if (isCluster) {
      const parts = objectsIn(client, BundlePartsDocument, { id }, (data) => data.cluster?.parts);
      for await (const part of parts) await take(part, false);
    }
  }

  for (const [id, way] of wanted) {
    if (found.has(id) || asked.has(`${way} ${id}`)) continue;
    asked.add(`${way} ${id}`);
    const { node } = dataWithout(['events'], await client.execute(BundleObjectDocument, { id }));
    const isCluster = node !== null && 'type' in node;
    if (!node || (isCluster && way !== 'named')) continue;
    await take(node, isCluster);
    // A problem names the machine that holds an address, which the owner chain tells.
    if (way !== 'reference' && !isCluster && node.__typename !== 'Machine') want(node, node.owners, 'owner');
  }
  return new Map([...addresses, ...found]).values();
}

/** What its problems name, and the same cluster as other families know it. */
async function relatedTo(client: Client, id: string): Promise<string[]> {
  const { node } = dataWithout(RELATIONS, await client.execute(BundleRelatedDocument, { id }));
  if (!node) return [];
  return [
    ...(node.problems ?? []).flatMap(({ resource, related }) => [resource, ...related]),
    ...('hostedCluster' in node
      ? [node.hostedCluster, ...(node.karmadaMemberships ?? []).map(({ member }) => member)]
      : []),
    'capiCluster' in node ? node.capiCluster : null,
    'provisionedBy' in node ? node.provisionedBy?.cluster : null,
  ]
    .filter(isPresent)
    .map((related) => related.id);
}
