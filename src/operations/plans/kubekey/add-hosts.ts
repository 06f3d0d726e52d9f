import { quote } from '../../../base/errors.js';
import { at, entries, items, text } from '../../../base/json.js';
import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { CLUSTER } from '../../../families/cluster-api/names.js';
import { hostKey } from '../../../families/ipam/addresses.js';
import { clusterRefOf } from '../../../families/kubekey/edges.js';
import { hostAddress } from '../../../families/kubekey/inventory.js';
import { KKCluster } from '../../../families/kubekey/kk-cluster.js';
import { INVENTORY, KK_CLUSTER } from '../../../families/kubekey/names.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe, parseId } from '../../../store/ids.js';
import { isKind, type Model, type Resource } from '../../../store/resource.js';
import type { Slot } from '../../destination.js';
import type { TargetInput } from '../../expectations.js';
import { interpret, survey } from '../../guards.js';
import { appending, type PatchStep, settingAll } from '../../json-patch.js';
import type { Operation, Subject } from '../../operation.js';
import { openCluster, openTarget, readingId } from '../../targets.js';
import { notFound, update } from '../../update.js';
import { Faults, refuse } from '../../user-errors.js';
import { slotOfReference } from '../pool-target.js';
import { checkHosts, type HostInput, inlineHost, instance, inventoryHosts } from './hosts.js';

export interface AddKubeKeyHostsInput extends TargetInput {
  readonly hosts: HostInput[];
}

type Known = readonly (readonly [name: string | undefined, address: string | undefined])[];

/** Where a shape keeps its hosts. New ones are added beside the others, which are never written. */
interface HostList {
  known(object: KubeObject): Known;
  adding(object: KubeObject, hosts: readonly HostInput[]): PatchStep[];
}

const LISTS: Record<KKCluster['hostsIn'], HostList> = {
  inventory: {
    known: (object) =>
      items(object, 'spec', 'inventory').map((host) => {
        const name = text(host, 'name') ?? '';
        return [name, hostAddress(name, at(host, 'connector'), at(host, 'vars'))];
      }),
    adding: (object, hosts) => appending(object, ['spec', 'inventory'], hosts.map(inlineHost)),
  },
  inventoryRef: {
    known: (object) =>
      entries(object, 'spec', 'hosts').map(([name, host]) => [
        name,
        hostAddress(name, at(host, 'connector'), host),
      ]),
    adding: (object, hosts) => settingAll(object, ['spec', 'hosts'], inventoryHosts(hosts)),
  },
  nodes: {
    known: (object) =>
      items(object, 'spec', 'nodes', 'instances').map((host) => [text(host, 'name'), text(host, 'address')]),
    adding: (object, hosts) => appending(object, ['spec', 'nodes', 'instances'], hosts.map(instance)),
  },
};

const NOT_KUBEKEY = 'Only a KubeKey cluster has hosts.';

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
    edit: (object) => LISTS[hostsIn].adding(object, newHosts(hosts, LISTS[hostsIn].known(object))),
  });
  return { ref: cluster ?? survey(operation.fleet, (graph) => clusterRefOf(graph, kkCluster)) };
}

/** A host that is there already, by name and address, is left as it is, credentials and all. */
function newHosts(hosts: readonly HostInput[], known: Known): HostInput[] {
  const faults = new Faults();
  if (hosts.length === 0) faults.add('hosts', 'Give at least one host.');
  checkHosts(faults, hosts);
  const addresses = new Map(known.map(([name, address]) => [name, address && hostKey(address)]));
  const taken = new Set(known.map(([, address]) => address && hostKey(address)));
  const added = hosts.filter(({ name, address }, position) => {
    if (addresses.get(name) === hostKey(address)) return false;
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
  return added;
}
