import { hostKey } from '../../../base/addresses.js';
import { quote } from '../../../base/errors.js';
import { text } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe, parseId } from '../../../store/ids.js';
import { isKind, type Model, type Resource } from '../../../store/resource.js';
import type { Location } from '../../../writes/destination.js';
import type { TargetInput } from '../../../writes/expectations.js';
import { interpret, survey } from '../../../writes/guards.js';
import { warnOfKept } from '../../../writes/kept-secrets.js';
import { locationOfReference, openClusterOf, openTarget, readingId } from '../../../writes/targets.js';
import { notFound, update } from '../../../writes/update.js';
import { Faults, reject } from '../../../writes/user-errors.js';
import type { Subject, Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../../cluster-api/cluster.js';
import { clusterRefOf } from '../edges.js';
import { KKCluster } from '../kk-cluster.js';
import { INVENTORY, KK_CLUSTER } from '../names.js';
import { HOST_LISTS, type KnownHost, loginsOf } from './host-lists.js';
import { checkHosts, checkInstance, type HostInput } from './hosts.js';

export interface AddKubeKeyHostsInput extends TargetInput {
  readonly hosts: HostInput[];
}

const NOT_KUBEKEY = 'Only a KubeKey cluster has hosts.';
/** The fields of v3's `nodes.auth` that let a host do without a password of its own. */
const SHARED_LOGINS = ['password', 'privateKey', 'privateKeyPath', 'secret'];

/** Which object is to be written depends on these, so the right to read them comes first. */
async function read<T extends Resource>(writer: Writer, model: Model<T>, location: Location): Promise<T> {
  await writer.destination.require(['get', location]);
  const object = await writer.destination.read(location);
  if (!object) throw notFound(location);
  return interpret(writer.fleet, model, location, object);
}

async function readClusters(
  writer: Writer,
  id: string,
): Promise<{ cluster?: CapiCluster; kkCluster: KKCluster }> {
  if (
    isKind(
      readingId('id', () => parseId(id)),
      KK_CLUSTER,
    )
  ) {
    const location = openTarget(writer, id, { model: KKCluster, noun: 'a KKCluster' });
    return { kkCluster: await read(writer, KKCluster, location) };
  }
  const cluster = await read(writer, CapiCluster, openClusterOf(writer, id, CapiCluster, 'addKubeKeyHosts'));
  const location = locationOfReference(writer, cluster.infrastructureRef);
  if (!location || !isKind(location, KK_CLUSTER)) throw reject('UNSUPPORTED', NOT_KUBEKEY, 'id');
  return { cluster, kkCluster: await read(writer, KKCluster, location) };
}

export async function addKubeKeyHosts(writer: Writer, input: AddKubeKeyHostsInput): Promise<Subject> {
  const { hosts, expectedResourceVersion } = input;
  writer.secrets.add(hosts.map(({ password }) => password));
  const { cluster, kkCluster } = await readClusters(writer, input.id);
  const { hostsIn, inventoryRef } = kkCluster;
  const location = locationOfReference(writer, hostsIn === 'inventoryRef' ? inventoryRef : kkCluster);
  if (!location || !(isKind(location, INVENTORY) || location.id === kkCluster.id)) {
    throw reject('UNSUPPORTED', `${describe(kkCluster)} has no list of hosts, and names no Inventory.`, 'id');
  }
  await update(writer, {
    location,
    // The caller may have read the object that the id names, or the one that holds the hosts.
    expected:
      expectedResourceVersion === (cluster ?? kkCluster).resourceVersion &&
      location.id !== (cluster ?? kkCluster).id
        ? {}
        : input,
    origins: { '': 'hosts' },
    edit(object) {
      const known = HOST_LISTS[hostsIn].known(object);
      const added = newHosts(hosts, known, hostsIn === 'nodes' ? object : undefined);
      const kept = hosts.filter((host) => !added.has(host));
      warnOfKept(writer, location, loginsOf(hosts, kept), loginsOf(hosts, known));
      return HOST_LISTS[hostsIn].adding(object, [...added]);
    },
  });
  return { ref: cluster ?? survey(writer.fleet, (graph) => clusterRefOf(graph, kkCluster)) };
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
