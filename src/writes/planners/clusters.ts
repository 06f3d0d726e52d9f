import type { ClusterType, ClusterWrite } from '../../family.js';
import { Cluster } from '../../model/cluster.js';
import type { Ref } from '../../store/ids.js';
import type { Permission } from '../destination.js';
import type { TargetInput } from '../expectations.js';
import type { Availability } from '../mutation.js';
import { openCluster } from '../targets.js';
import { checkUpgradeInput } from '../versions.js';
import type { Subject, Writer } from '../writer.js';

export interface UpgradeInput extends TargetInput {
  readonly version: string;
  readonly machineTemplate?: string;
}

export async function upgradeCluster(writer: Writer, input: UpgradeInput): Promise<Subject> {
  const { location, found: upgrade } = openCluster(
    writer,
    input.id,
    (type) => type.upgrade,
    'upgradeCluster',
  );
  checkUpgradeInput(input);
  await upgrade.plan(writer, location, input);
  for (const { oversight } of writer.registry.families) await oversight?.afterUpgrade?.(writer, location);
  return { ref: location };
}

export async function deleteCluster(writer: Writer, input: TargetInput): Promise<Subject> {
  const { location, found: removal } = openCluster(writer, input.id, (type) => type.remove, 'deleteCluster');
  await removal.plan(writer, location, input);
  return { ref: location, targetId: location.id };
}

/** Offers a mutation for each cluster whose type has this write. `usual` is what it needs unless the type says more. */
export function offeredBy(
  writeOf: (type: ClusterType) => ClusterWrite<Cluster, never> | undefined,
  usual: (cluster: Ref) => Permission<Ref>[],
): Availability['offer'] {
  return (links, resource) => {
    if (!(resource instanceof Cluster)) return undefined;
    const write = writeOf(links.registry.clusterTypeOf(resource));
    return write?.offer ? write.offer(links, resource) : write && { needs: usual(resource) };
  };
}
