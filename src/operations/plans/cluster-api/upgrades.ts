import { at, items, text, texts } from '../../../base/json.js';
import { CapiCluster } from '../../../families/cluster-api/cluster.js';
import { MACHINE_TEMPLATE_PATHS } from '../../../families/cluster-api/machine-group.js';
import { poolsOf } from '../../../families/cluster-api/node-pools.js';
import { lowestVersion } from '../../../families/versions.js';
import type { KubeObject } from '../../../kube/objects.js';
import { describe } from '../../../store/ids.js';
import type { Slot } from '../../destination.js';
import type { TargetInput } from '../../expectations.js';
import { interpret, survey } from '../../guards.js';
import { setting } from '../../json-patch.js';
import type { Operation } from '../../operation.js';
import { notFound, update } from '../../update.js';
import { refuse } from '../../user-errors.js';
import { type PoolTarget, slotOfReference } from '../pool-target.js';
import { checkSuffix, checkUpgrade, isOlder, refuseDowngrade, skipsMinor, withV } from '../versions.js';
import { warnOfUnhealthyMembers } from './control-plane.js';
import { retemplating } from './machine-templates.js';
import { isLeaving } from './node-pools.js';

export interface UpgradeInput extends TargetInput {
  readonly version: string;
  readonly machineTemplate?: string;
}

const ORIGINS = {
  '': 'version',
  ...Object.fromEntries(MACHINE_TEMPLATE_PATHS.map((path) => [path.join('.'), 'machineTemplate'])),
};

/** The lowest version that a group of machines runs or is meant to. */
function lowestOf(group: KubeObject | undefined): string | undefined {
  const running = items(group, 'status', 'versions').map((entry) => text(entry, 'version'));
  const desired = text(group, 'spec', 'version') ?? text(group, 'spec', 'template', 'spec', 'version');
  return lowestVersion([...running, text(group, 'status', 'version'), desired]);
}

async function controlPlaneVersion(operation: Operation, cluster: CapiCluster): Promise<string | undefined> {
  const slot = slotOfReference(operation, cluster.controlPlaneRef);
  return lowestOf(slot && (await operation.destination.inspect(slot)));
}

export async function upgradeCapiCluster(
  operation: Operation,
  slot: Slot,
  input: UpgradeInput,
): Promise<void> {
  const { destination, fleet } = operation;
  const version = withV(input.version);
  // Which object is to be written depends on the cluster, so the right to read it comes first.
  await destination.require(['get', slot]);
  const object = await destination.read(slot);
  if (!object) throw notFound(slot);
  const cluster = interpret(fleet, CapiCluster, slot, object);
  await (cluster.topology
    ? upgradeTopology(operation, slot, { ...input, version })
    : upgradeControlPlane(operation, cluster, { ...input, version }));
  if (cluster.paused)
    operation.warn('WILL_STALL', 'The cluster is paused, so the upgrade begins only once it is resumed.');
  await warnOfUnhealthyMembers(operation, cluster, 'the upgrade');
}

async function upgradeTopology(operation: Operation, slot: Slot, input: UpgradeInput): Promise<void> {
  const { version } = input;
  if (input.machineTemplate !== undefined)
    throw refuse('UNSUPPORTED', "A topology's machine templates come from its class.", 'machineTemplate');
  await update(operation, {
    slot,
    expected: input,
    origins: ORIGINS,
    async edit(object) {
      const cluster = interpret(operation.fleet, CapiCluster, slot, object);
      const current = text(cluster.topology, 'version');
      if (current === version) return [];
      refuseDowngrade(current, version);
      checkSuffix(operation, current, version);
      if (skipsMinor(current, version) && !(await plansUpgradeTo(operation, cluster, version))) {
        checkUpgrade(current, version);
      }
      const pools = survey(operation.fleet, (graph) => poolsOf(graph, cluster, cluster, 'list'));
      const workers = pools.filter(({ role, inCluster }) => role === 'WORKER' && inCluster);
      const lowest = [
        await controlPlaneVersion(operation, cluster),
        ...workers.map(({ resource }) => lowestOf(resource?.manifest)),
      ];
      if (isOlder(lowestVersion(lowest), current)) {
        throw refuse(
          'CONFLICT',
          `The upgrade to ${current ?? ''} is still running. Wait until the cluster is settled.`,
          'version',
        );
      }
      return setting(object, ['spec', 'topology', 'version'], version);
    },
  });
}

/** A class that lists its versions, or has an extension to plan upgrades, goes through the minors between. */
async function plansUpgradeTo(operation: Operation, cluster: CapiCluster, version: string): Promise<boolean> {
  const slot = slotOfReference(operation, cluster.clusterClassRef);
  const spec = at(slot && (await operation.destination.inspect(slot)), 'spec');
  return texts(spec, 'kubernetesVersions').includes(version) || at(spec, 'upgrade', 'external') !== undefined;
}

async function upgradeControlPlane(
  operation: Operation,
  cluster: CapiCluster,
  input: UpgradeInput,
): Promise<void> {
  const { version, expectedResourceVersion } = input;
  const slot = slotOfReference(operation, cluster.controlPlaneRef);
  if (!slot)
    throw refuse('UNSUPPORTED', `${describe(cluster)} has no control plane object to upgrade.`, 'id');
  await update(operation, {
    slot,
    // The caller may have read either the cluster or the control plane.
    expected: expectedResourceVersion === cluster.resourceVersion ? {} : input,
    origins: ORIGINS,
    async edit(object) {
      const current = text(object, 'spec', 'version');
      if (current === undefined)
        throw refuse('UNSUPPORTED', `${describe(slot)} has no version to set.`, 'id');
      const changes = withV(current) !== version;
      if (changes) {
        checkUpgrade(current, version);
        checkUpgrade(lowestOf(object), version);
        checkSuffix(operation, current, version);
      }
      const steps = await retemplating(operation, { slot, object }, input.machineTemplate, changes);
      return changes ? [...setting(object, ['spec', 'version'], version), ...steps] : steps;
    },
  });
  const { view } = operation.context;
  const pools = await view.settle(() => poolsOf(view.graph.lenient, cluster, cluster, 'list'));
  const left = pools.filter(
    ({ role, desiredVersion }) => role === 'WORKER' && isOlder(desiredVersion, version),
  );
  if (left.length === 0) return;
  const names = left.map(({ name }) => name).join(', ');
  operation.warn(
    'POOLS_LEFT_BEHIND',
    `Only the control plane is upgraded. Once it has settled, run upgradeNodePool for: ${names}.`,
  );
}

export async function upgradeWorkers(
  operation: Operation,
  target: PoolTarget,
  input: UpgradeInput,
): Promise<void> {
  const { pool, cluster, slot } = target;
  const version = withV(input.version);
  if (pool.inCluster || pool.role === 'CONTROL_PLANE') {
    throw refuse('UNSUPPORTED', "This pool's version is its cluster's. Use upgradeCluster.", 'id');
  }
  if (isLeaving(pool, cluster)) throw refuse('CONFLICT', 'The pool is being deleted.', 'id');
  await update(operation, {
    slot,
    expected: input,
    origins: ORIGINS,
    async edit(object) {
      const path = ['spec', 'template', 'spec', 'version'];
      const current = text(object, ...path);
      const changes = current === undefined || withV(current) !== version;
      const steps = await retemplating(operation, { slot, object }, input.machineTemplate, changes);
      if (!changes) return steps;
      checkUpgrade(current, version);
      checkSuffix(operation, current, version);
      const ceiling =
        cluster instanceof CapiCluster ? await controlPlaneVersion(operation, cluster) : undefined;
      if (isOlder(ceiling, version)) {
        throw refuse(
          'INVALID',
          `The control plane does not run ${version} yet, and workers may not be newer.`,
          'version',
        );
      }
      return [...setting(object, path, version), ...steps];
    },
  });
}
