import { at, items, text, texts } from '../../../base/json.js';
import type { KubeObject } from '../../../kube/objects.js';
import { lowestVersion } from '../../../model/versions.js';
import { describe } from '../../../store/ids.js';
import type { Location } from '../../../writes/destination.js';
import { interpret, survey } from '../../../writes/guards.js';
import { setting } from '../../../writes/json-patch.js';
import type { UpgradeInput } from '../../../writes/planners/clusters.js';
import type { PoolTarget } from '../../../writes/planners/pool-target.js';
import { locationOfReference } from '../../../writes/targets.js';
import { notFound, update } from '../../../writes/update.js';
import { reject } from '../../../writes/user-errors.js';
import { checkSuffix, checkUpgrade, isOlder, rejectDowngrade, withV } from '../../../writes/versions.js';
import type { Writer } from '../../../writes/writer.js';
import { CapiCluster } from '../cluster.js';
import { MACHINE_TEMPLATE_PATHS } from '../machine-group.js';
import { poolsOf, WORKER_LISTS } from '../node-pools.js';
import { inspectClass } from './classes.js';
import { warnOfUnhealthyMembers } from './control-plane.js';
import { Forecast } from './forecast.js';
import { retemplating } from './machine-templates.js';
import { isLeaving } from './leaving-pools.js';
import { heldBack } from './preflight.js';
import { warnOfHeldRollout } from './rollouts.js';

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

async function controlPlaneVersion(writer: Writer, cluster: CapiCluster): Promise<string | undefined> {
  const location = locationOfReference(writer, cluster.controlPlaneRef);
  return lowestOf(location && (await writer.destination.inspect(location)));
}

export async function upgradeCapiCluster(
  writer: Writer,
  location: Location,
  input: UpgradeInput,
): Promise<void> {
  const { destination, fleet } = writer;
  const version = withV(input.version);
  // Which object is to be written depends on the cluster, so the right to read it comes first.
  await destination.require(['get', location]);
  const object = await destination.read(location);
  if (!object) throw notFound(location);
  const cluster = interpret(fleet, CapiCluster, location, object);
  await (cluster.topology
    ? upgradeTopology(writer, location, { ...input, version })
    : upgradeControlPlane(writer, cluster, { ...input, version }));
  if (cluster.paused)
    writer.warn('WILL_STALL', 'The cluster is paused, so the upgrade begins only once it is resumed.');
  const held = WORKER_LISTS.flatMap(({ list }) => heldBack(cluster, list));
  if (held.length > 0)
    writer.warn(
      'WILL_STALL',
      `An annotation in the topology defers or holds the upgrade of: ${held.join(', ')}.`,
    );
  await warnOfUnhealthyMembers(writer, cluster, 'the upgrade');
  if (!writer.hasChanged) return;
  const forecast = await Forecast.of(writer, location);
  // A topology upgrades one pool at a time.
  for (const pool of forecast.pools.filter(
    ({ inCluster, category }) => inCluster || category === 'control-plane',
  )) {
    warnOfHeldRollout(writer, pool);
    await forecast.rollout([pool], { templateName: input.machineTemplate });
  }
}

async function upgradeTopology(writer: Writer, location: Location, input: UpgradeInput): Promise<void> {
  const { version } = input;
  if (input.machineTemplate !== undefined)
    throw reject('UNSUPPORTED', "A topology's machine templates come from its class.", 'machineTemplate');
  await update(writer, {
    location,
    expected: input,
    origins: ORIGINS,
    async edit(object) {
      const cluster = interpret(writer.fleet, CapiCluster, location, object);
      const current = text(cluster.topology, 'version');
      if (current === version) return [];
      rejectDowngrade(current, version);
      checkSuffix(writer, current, version);
      const classSpec = await inspectClass(writer, cluster);
      const listed = texts(classSpec, 'kubernetesVersions');
      // A class that lists its versions, or has an extension to plan upgrades, goes through the minors between.
      if (listed.length === 0 && !at(classSpec, 'upgrade', 'external')) checkUpgrade(current, version);
      const pools = survey(writer.fleet, (graph) => poolsOf(graph, cluster, cluster, 'list'));
      const workers = pools.filter(({ role, inCluster }) => role === 'WORKER' && inCluster);
      const lowest = [
        await controlPlaneVersion(writer, cluster),
        ...workers.map(({ resource }) => lowestOf(resource?.manifest)),
      ];
      if (isOlder(lowestVersion(lowest), current)) {
        throw reject(
          'CONFLICT',
          `The upgrade to ${current ?? ''} is still running. Wait until the cluster is settled.`,
          'version',
        );
      }
      if (listed.length > 0 && !listed.includes(version)) {
        const message = `The cluster's class does not list ${version}. Choose one of its availableVersions.`;
        throw reject('INVALID', message, 'version');
      }
      return setting(object, ['spec', 'topology', 'version'], version);
    },
  });
}

async function upgradeControlPlane(writer: Writer, cluster: CapiCluster, input: UpgradeInput): Promise<void> {
  const { version, expectedResourceVersion } = input;
  const location = locationOfReference(writer, cluster.controlPlaneRef);
  if (!location)
    throw reject('UNSUPPORTED', `${describe(cluster)} has no control plane object to upgrade.`, 'id');
  await update(writer, {
    location,
    // The caller may have read either the cluster or the control plane.
    expected: expectedResourceVersion === cluster.resourceVersion ? {} : input,
    origins: ORIGINS,
    async edit(object) {
      const current = text(object, 'spec', 'version');
      if (current === undefined)
        throw reject('UNSUPPORTED', `${describe(location)} has no version to set.`, 'id');
      const changes = withV(current) !== version;
      if (changes) {
        checkUpgrade(current, version);
        checkUpgrade(lowestOf(object), version);
        checkSuffix(writer, current, version);
      }
      const steps = await retemplating(writer, { location, object }, input.machineTemplate, changes);
      return changes ? [...setting(object, ['spec', 'version'], version), ...steps] : steps;
    },
  });
  const { view } = writer.context;
  const pools = await view.settle(() => poolsOf(view.graph.lenient, cluster, cluster, 'list'));
  const left = pools.filter(
    ({ role, desiredVersion }) => role === 'WORKER' && isOlder(desiredVersion, version),
  );
  if (left.length === 0) return;
  const names = left.map(({ name }) => name).join(', ');
  writer.warn(
    'POOLS_LEFT_BEHIND',
    `Only the control plane is upgraded. Once it has settled, run upgradeNodePool for: ${names}.`,
  );
}

export async function upgradeWorkers(writer: Writer, target: PoolTarget, input: UpgradeInput): Promise<void> {
  const { pool, cluster, location } = target;
  const version = withV(input.version);
  if (pool.inCluster || pool.category === 'control-plane') {
    throw reject('UNSUPPORTED', "This pool's version is its cluster's. Use upgradeCluster.", 'id');
  }
  if (isLeaving(pool, cluster)) throw reject('CONFLICT', 'The pool is being deleted.', 'id');
  await update(writer, {
    location,
    expected: input,
    origins: ORIGINS,
    async edit(object) {
      const path = ['spec', 'template', 'spec', 'version'];
      const current = text(object, ...path);
      const changes = current === undefined || withV(current) !== version;
      const steps = await retemplating(writer, { location, object }, input.machineTemplate, changes);
      if (!changes) return steps;
      checkUpgrade(current, version);
      checkSuffix(writer, current, version);
      const ceiling = cluster instanceof CapiCluster ? await controlPlaneVersion(writer, cluster) : undefined;
      if (isOlder(ceiling, version)) {
        throw reject(
          'INVALID',
          `The control plane does not run ${version} yet, and workers may not be newer.`,
          'version',
        );
      }
      return [...setting(object, path, version), ...steps];
    },
  });
  if (!writer.hasChanged) return;
  warnOfHeldRollout(writer, pool);
  const forecast = await Forecast.of(writer, target.clusterLocation);
  await forecast.rollout([pool], { templateName: input.machineTemplate });
}
