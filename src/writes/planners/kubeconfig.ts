import { text } from '../../base/json.js';
import { Cluster } from '../../model/cluster.js';
import { describe } from '../../store/ids.js';
import { checkUid, checkVersion, type TargetInput } from '../expectations.js';
import { interpret } from '../guards.js';
import type { Availability } from '../mutation.js';
import { openCluster } from '../targets.js';
import { nameFault } from '../../kube/names.js';
import { notFound } from '../update.js';
import { reject } from '../user-errors.js';
import type { Subject, Writer } from '../writer.js';

/** Both objects are read with `read`, which has the caller's credentials and never tries the gateway's. */
export async function fetchKubeconfig(writer: Writer, input: TargetInput): Promise<Subject> {
  if (!writer.registry.allowKubeconfig)
    throw reject('UNSUPPORTED', 'fetchKubeconfig is off. Start the gateway with --allow-kubeconfig.');
  const { location, found } = openCluster(writer, input.id, (type) => type.kubeconfig, 'fetchKubeconfig');
  const { destination } = writer;
  writer.audited.cluster = location.id;
  await destination.require(['get', location]);
  const object = await destination.read(location);
  if (!object) throw notFound(location);
  checkUid(location, object, input);
  checkVersion(location, object, input);

  const ref = found.secretOf(interpret(writer.fleet, Cluster, location, object));
  const absent = (why: string): Error =>
    reject('NOT_FOUND', `${describe(location)} has no kubeconfig yet: ${why}.`, 'id');
  if (!ref || nameFault(ref.name)) throw absent('it names no Secret');
  const secret = destination.location(ref);
  writer.audited.secret = { namespace: secret.namespace, name: secret.name };
  await destination.require(['get', secret]);
  const stored = await destination.read(secret);
  if (!stored) throw absent(`${describe(secret)} does not exist`);
  const encoded = text(stored, 'data', found.key);
  if (!encoded) throw absent(`${describe(secret)} has no key "${found.key}"`);
  return { kubeconfig: writer.dryRun ? undefined : Buffer.from(encoded, 'base64').toString() };
}

export const offerKubeconfig: Availability['offer'] = ({ registry }, cluster) => {
  if (!registry.allowKubeconfig || !(cluster instanceof Cluster)) return undefined;
  const secret = registry.clusterTypeOf(cluster).kubeconfig?.secretOf(cluster);
  return secret && { needs: [cluster, secret].map((ref) => ['get', ref]) };
};
