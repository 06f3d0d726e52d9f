import { groupReference, manifest, ownerReference } from '../../src/sandbox/manifests.js';

/** Saved clusters, each with its machines, and a claim and an address for each of those. */
export function largeFleet(clusters: number, machinesEach: number) {
  const pool = manifest('GlobalInClusterIPPool', { name: 'pool' }, { addresses: ['10.0.0.0/8'], prefix: 8 });
  const poolRef = groupReference(pool);
  const objects = [pool];
  for (let c = 0; c < clusters; c++) {
    const [namespace, clusterName] = [`team-${c % 50}`, `cluster-${c}`];
    objects.push(manifest('Cluster', { namespace, name: clusterName }, {}, { phase: 'Provisioned' }));
    for (let m = 0; m < machinesEach; m++) {
      const name = `${clusterName}-machine-${m}`;
      const owned = (owner) => ({ namespace, name, ownerReferences: [ownerReference(owner, 'controller')] });
      const machine = manifest('Machine', { namespace, name }, { clusterName, version: 'v1.34.1' });
      const claim = manifest(
        'IPAddressClaim',
        owned(machine),
        { clusterName, poolRef },
        { addressRef: { name } },
      );
      const address = `10.${c >> 8}.${c & 255}.${m + 1}`;
      objects.push(
        machine,
        claim,
        manifest('IPAddress', owned(claim), { address, prefix: 8, poolRef, claimRef: { name } }),
      );
    }
  }
  return JSON.parse(JSON.stringify(objects));
}

/** `count` pieces of a document, each made from its number. */
export function times(count: number, piece: (position: number) => string, separator = ' ') {
  return Array.from({ length: count }, (_, position) => piece(position)).join(separator);
}

export const aliases = (count: number, field: string) => times(count, (position) => `a${position}: ${field}`);
