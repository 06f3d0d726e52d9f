import { quote } from '../../../base/errors.js';
import { text } from '../../../base/json.js';
import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { CLUSTER } from '../../../families/cluster-api/names.js';
import { hostKey } from '../../../families/ipam/addresses.js';
import { clusterRefOf } from '../../../families/kubekey/edges.js';
import { KKCluster } from '../../../families/kubekey/kk-cluster.js';
import { INVENTORY, KK_CLUSTER } from '../../../families/kubekey/names.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe, parseId } from '../../../store/ids.js';
import { isKind, type Model, type Resource } from '../../../store/resource.js';
import type { Slot } from '../../destination.js';
import type { TargetInput } from '../../expectations.js';
import { interpret, survey } from '../../guards.js';
import { warnOfKept } from '../../kept-secrets.js';
import type { Operation, Subject } from '../../operation.js';
import { openCluster, openTarget, readingId } from '../../targets.js';
import { notFound, update } from '../../update.js';
import { Faults, refuse } from '../../user-errors.js';
import { slotOfReference } from '../pool-target.js';
import { HOST_LISTS, type KnownHost, loginsOf } from './host-lists.js';
import { checkHosts, checkInstance, type HostInput } from './hosts.js';

export interface AddKubeKeyHostsInput extends TargetInput {
  readonly hosts: HostInput[];
}

const NOT_KUBEKEY = 'Only a KubeKey cluster has hosts.';
/** The fields of v3's `nodes.auth` that let a host do without a password of its own. */
const SHARED_LOGINS = ['password', 'privateKey', 'privateKeyPath', 'secret'];

/** Which object is to be written depends on these, so the right to read them comes first. */
async function read<T extends Resource>(operation: Operation, model: Model<T>, slot: Slot): Promise<T> {
  await operation.destination.require(['get', slot]);
  const object = await operation.destination.read(slot);
  if (!object) throw notFound(slot);
  return interpret(operation.fleet, model, slot, object);
}

async function readClusters(
  operation: Operation,
  id: string,
): Promise<{ cluster?: CapiCluster; kkCluster: KKCluster }> {
  if (
    isKind(
      readingId('id', () => parseId(id)),
      KK_CLUSTER,
    )
  ) {
    const slot = openTarget(operation, id, { model: KKCluster, noun: 'a KKCluster' });
    return { kkCluster: await read(operation, KKCluster, slot) };
  }
  const cluster = await read(
    operation,
    CapiCluster,
    openCluster(operation, id, { kinds: [CLUSTER], otherwise: NOT_KUBEKEY }),
  );
  const slot = slotOfReference(operation, cluster.infrastructureRef);
  if (!slot || !isKind(slot, KK_CLUSTER)) throw refuse('UNSUPPORTED', NOT_KUBEKEY, 'id');
  return { cluster, kkCluster: await read(operation, KKCluster, slot) };
}

export async function addKubeKeyHosts(operation: Operation, input: AddKubeKeyHostsInput): Promise<Subject> {
  const { hosts, expectedResourceVersion } = input;
  operation.secrets.add(hosts.map(({ password }) => password));
  const { cluster, kkCluster } = await readClusters(operation, input.id);
  const { hostsIn, inventoryRef } = kkCluster;
  const slot = slotOfReference(operation, hostsIn === 'inventoryRef' ? inventoryRef : kkCluster);
  if (!slot || !(isKind(slot, INVENTORY) || slot.id === kkCluster.id)) {
    throw refuse('UNSUPPORTED', `${describe(kkCluster)} has no list of hosts, and names no Inventory.`, 'id');
  }
  await update(operation, {
    slot,
    // The caller may have read the object that the id names, or the one that holds the hosts.
    expected:
      expectedResourceVersion === (cluster ?? kkCluster).resourceVersion &&
      slot.id !== (cluster ?? kkCluster).id
        ? {}
        : input,
    origins: { '': 'hosts' },
    edit(object) {
      const known = HOST_LISTS[hostsIn].known(object);
      const added = newHosts(hosts, known, hostsIn === 'nodes' ? object : undefined);
      const kept = hosts.filter((host) => !added.has(host));
      warnOfKept(operation, slot, loginsOf(hosts, kept), loginsOf(hosts, known));
      return HOST_LISTS[hostsIn].adding(object, [...added]);
    },
  });
  return { ref: cluster ?? survey(operation.fleet, (graph) => clusterRefOf(graph, kkCluster)) };
}

/**
 * A host that is there already, by name and address, is left as it is, credentials and all.
 * `v3` is the KKCluster, where it has that shape.
 */
function newHosts(hosts: readonly HostInput[], known: readonly KnownHost[], v3?: KubeObject): Set<HostInput> {
  const faults = new Faults();
  if (hosts.length === 0) faults.add('hosts', 'Give at least one host.');
  checkHosts(faults, hosts);
  const addresses = new Map(known.map(({ name, address }) => [name, address && hostKey(address)]));
  const taken = new Set(known.map(({ address }) => address && hostKey(address)));
  const sharesLogin = SHARED_LOGINS.some((field) => text(v3, 'spec', 'nodes', 'auth', field));
  const added = hosts.filter((host, position) => {
    const { name, address } = host;
    if (addresses.get(name) === hostKey(address)) return false;
    if (v3) checkInstance(faults, host, position, sharesLogin);
    if (addresses.has(name)) {
      faults.add(
        `hosts.${position}.name`,
        `The cluster has a host ${quote(name)} at another address.`,
        'ALREADY_EXISTS',
      );
    } else if (taken.has(hostKey(address))) {
      faults.add(
        `hosts.${position}.address`,
        `Another host of the cluster is at ${quote(address)}.`,
        'ALREADY_EXISTS',
      );
    }
    return true;
  });
  faults.raise();
  return new Set(added);
}
