import { isPresent } from '../../base/collections.js';
import { at, int, items, type JsonObject, text } from '../../base/json.js';
import { boundsIn } from '../../families/cluster-api/autoscaling.js';
import {
  CONTROL_PLANE_TARGET,
  patched,
  valuesFor,
  workerTarget,
} from '../../families/cluster-api/patches.js';
import type { KubeObject, ObjectMeta } from '../../kube/objects.js';
import { canonical } from '../../writes/comparison.js';
import { generatedName, groupReference, manifest } from '../manifests.js';
import { cloneOf, fields, labelsAt, replacing, under } from './lifecycle.js';
import { CLUSTER_NAME, type World } from './world.js';
import { create, patch, remove, type Write, type Writes } from './writes.js';

const OWNED = 'topology.cluster.x-k8s.io/owned';
const ENTRY = 'topology.cluster.x-k8s.io/deployment-name';

interface Topology {
  cluster: KubeObject;
  clusterClass: KubeObject;
  version: string | undefined;
  world: World;
}

/** A pool, for the copies of its templates. `target` is how patches select it, and `part` goes in their names. */
interface Pool {
  entry: unknown;
  target: string;
  part: string;
  labels: Record<string, string>;
}

/** True when a cluster's objects are as its topology says, and otherwise what stands in the way. */
export function topologyVerdict(cluster: KubeObject, world: World): true | string {
  const topology = topologyOf(cluster, world);
  if (!topology)
    return `The ClusterClass ${text(cluster, 'spec', 'topology', 'classRef', 'name') ?? ''} does not exist`;
  if (!controlPlaneOf(cluster, world)) return 'The control plane could not be made from the ClusterClass';
  for (const entry of entriesOf(cluster)) {
    const deployment = deploymentOf(entry, topology);
    const name = text(entry, 'name') ?? '';
    if (!deployment) return `The MachineDeployment ${name} could not be made from the ClusterClass`;
    if (text(deployment, 'spec', 'template', 'spec', 'version') !== topology.version) {
      return `The upgrade of ${name} waits for the control plane`;
    }
  }
  return true;
}

export function* reconcileTopology(cluster: KubeObject, world: World): Writes {
  const topology = topologyOf(cluster, world);
  if (!topology) return;
  yield fillDefaults(topology);
  yield* reconcileInfrastructure(topology);
  yield* reconcileControlPlane(topology);
  for (const entry of entriesOf(cluster)) yield* reconcileDeployment(entry, topology);

  // The pool of an entry that was taken out goes first, and its templates after it.
  const names = entriesOf(cluster).map((entry) => text(entry, 'name'));
  const unwanted = world
    .dependents(cluster)
    .filter((object) => entryOf(object) && !names.includes(entryOf(object)));
  const deployments = unwanted.filter(({ kind }) => kind === 'MachineDeployment');
  yield* (deployments.length > 0 ? deployments : unwanted).map(remove);
  yield* unusedTemplates(topology).map(remove);
}

/** Cluster API writes the default of each variable that a cluster leaves out. */
function fillDefaults({ cluster, clusterClass }: Topology): Write {
  const patchFor = (current: KubeObject): JsonObject => {
    const given = items(current, 'spec', 'topology', 'variables');
    const missing = [...valuesFor(clusterClass.spec, undefined, undefined)]
      .filter(([name, value]) => value !== undefined && !given.some((one) => text(one, 'name') === name))
      .map(([name, value]) => ({ name, value }));
    return missing.length > 0 ? { spec: { topology: { variables: [...given, ...missing] } } } : {};
  };
  return { verb: 'patch', object: cluster, patchFor };
}

function* reconcileInfrastructure(topology: Topology): Writes {
  const { cluster, clusterClass } = topology;
  if (at(cluster, 'spec', 'infrastructureRef')) return;
  const template = classTemplate(at(clusterClass, 'spec', 'infrastructure'), topology);
  const infrastructure = cloneOf(template, metadataFor(cluster, ''));
  if (!infrastructure) return;
  const { name, namespace = '' } = cluster.metadata;
  const controlPlaneEndpoint = at(cluster, 'spec', 'controlPlaneEndpoint') ?? {
    host: `${name}.${namespace}.k8s.example.com`,
    port: 6443,
  };
  yield create({ ...infrastructure, spec: { ...fields(infrastructure, 'spec'), controlPlaneEndpoint } });
  yield patch(cluster, { spec: { infrastructureRef: groupReference(infrastructure) } });
}

function* reconcileControlPlane(topology: Topology): Writes {
  const { cluster, clusterClass, version, world } = topology;
  const entry = at(cluster, 'spec', 'topology', 'controlPlane');
  const definition = at(clusterClass, 'spec', 'controlPlane');
  const pool = { entry, target: CONTROL_PLANE_TARGET, part: '-control-plane', labels: {} };
  const machines = copyOf(at(definition, 'machineInfrastructure'), pool, topology);
  const labels = labelsAt(entry, 'metadata', 'labels');
  const controlPlane = cloneOf(classTemplate(definition, topology), metadataFor(cluster, '', labels));
  if (!machines || !controlPlane) return;
  yield create(machines);

  const existing = controlPlaneOf(cluster, world);
  const spec = {
    version,
    replicas: int(entry, 'replicas') ?? int(existing, 'spec', 'replicas') ?? 1,
    ...restartOf(entry),
    machineTemplate: {
      metadata: { labels: replacing(at(existing, 'spec', 'machineTemplate', 'metadata', 'labels'), labels) },
      spec: { infrastructureRef: groupReference(machines) },
    },
  };
  if (existing) {
    yield patch(existing, { metadata: { labels: ownLabels(existing, 'machineTemplate', labels) }, spec });
    return;
  }
  yield create({ ...controlPlane, spec: { ...fields(controlPlane, 'spec'), ...spec } });
  yield patch(cluster, { spec: { controlPlaneRef: groupReference(controlPlane) } });
}

function* reconcileDeployment(entry: unknown, topology: Topology): Writes {
  const { cluster, clusterClass, world } = topology;
  const [name = '', workerClass = ''] = [text(entry, 'name'), text(entry, 'class')];
  const classes = items(clusterClass, 'spec', 'workers', 'machineDeployments');
  const definition = classes.find((candidate) => text(candidate, 'class') === workerClass);
  const target = workerTarget('machineDeployments', workerClass);
  const pool = { entry, target, part: `-${name}`, labels: { [ENTRY]: name } };
  const machines = copyOf(at(definition, 'infrastructure'), pool, topology);
  const config = copyOf(at(definition, 'bootstrap'), pool, topology);
  if (!machines || !config) return;
  yield* [machines, config].map(create);

  const existing = deploymentOf(entry, topology);
  const template = at(existing, 'spec', 'template');
  const waits = existing && text(controlPlaneOf(cluster, world), 'status', 'version') !== topology.version;
  const clusterName = cluster.metadata.name;
  const matchLabels = { [CLUSTER_NAME]: clusterName, [OWNED]: '', [ENTRY]: name };
  const labels = { ...labelsAt(entry, 'metadata', 'labels'), ...matchLabels };
  const annotations = labelsAt(entry, 'metadata', 'annotations');
  const spec = {
    clusterName,
    replicas: sizeOf(entry, existing),
    ...restartOf(entry),
    selector: { matchLabels },
    template: {
      metadata: {
        labels: replacing(at(template, 'metadata', 'labels'), labels),
        annotations:
          Object.keys(annotations).length > 0
            ? replacing(at(template, 'metadata', 'annotations'), annotations)
            : undefined,
      },
      spec: {
        clusterName,
        version: waits ? text(template, 'spec', 'version') : topology.version,
        infrastructureRef: groupReference(machines),
        bootstrap: { configRef: groupReference(config) },
      },
    },
  };
  if (!existing) {
    yield create(
      manifest('MachineDeployment', { ...metadataFor(cluster, pool.part), labels, annotations }, spec),
    );
    return;
  }
  const changes = replacing(at(template, 'metadata', 'annotations'), annotations);
  const metadata = {
    labels: ownLabels(existing, 'template', labels),
    ...(Object.keys(changes).length > 0 && { annotations: changes }),
  };
  yield patch(existing, { metadata, spec });
}

/** As Cluster API's webhook chooses one for a pool that is new, or newly autoscaled. No autoscaler runs here. */
function sizeOf(entry: unknown, existing: KubeObject | undefined): number {
  const size = int(existing, 'spec', 'replicas');
  const bounds = boundsIn(at(entry, 'metadata', 'annotations'));
  const isHandedOver = bounds && !boundsIn(existing?.metadata.annotations);
  return (
    int(entry, 'replicas') ??
    (isHandedOver ? Math.min(bounds.max, Math.max(bounds.min, size ?? 0)) : (size ?? 1))
  );
}

function restartOf(entry: unknown): JsonObject {
  const after = text(entry, 'rollout', 'after');
  return after === undefined ? {} : { rollout: { after } };
}

/** A pool has its machines' labels too, beside any that others have given it. */
function ownLabels(pool: KubeObject, template: string, labels: Record<string, string>): JsonObject {
  return replacing(at(pool, 'spec', template, 'metadata', 'labels'), labels);
}

/** The copies that an edit has replaced, once no pool or MachineSet names them. */
function unusedTemplates({ cluster, world }: Topology): KubeObject[] {
  const pools = [
    controlPlaneOf(cluster, world),
    ...world.inCluster(cluster, 'MachineDeployment'),
    ...world.inCluster(cluster, 'MachineSet'),
  ];
  const specs = JSON.stringify(pools.filter(isPresent).map(({ spec }) => spec));
  return world
    .dependents(cluster)
    .filter(
      ({ kind, metadata }) =>
        kind.endsWith('Template') &&
        at(metadata.labels, OWNED) === '' &&
        !specs.includes(`"${metadata.name}"`),
    );
}

function topologyOf(cluster: KubeObject, world: World): Topology | undefined {
  const reference = at(cluster, 'spec', 'topology', 'classRef');
  const namespace = text(reference, 'namespace') ?? cluster.metadata.namespace;
  const clusterClass = world.get('ClusterClass', namespace, text(reference, 'name'));
  return (
    clusterClass && { cluster, clusterClass, version: text(cluster, 'spec', 'topology', 'version'), world }
  );
}

export function controlPlaneOf(cluster: KubeObject, world: World): KubeObject | undefined {
  return world.follow(cluster, at(world.latest(cluster), 'spec', 'controlPlaneRef'));
}

function entriesOf(cluster: KubeObject): unknown[] {
  return items(cluster, 'spec', 'topology', 'workers', 'machineDeployments');
}

function entryOf(object: KubeObject): string | undefined {
  return object.metadata.labels?.[ENTRY];
}

function deploymentOf(entry: unknown, { cluster, world }: Topology): KubeObject | undefined {
  return world
    .dependents(cluster, 'MachineDeployment')
    .find((object) => entryOf(object) === text(entry, 'name'));
}

function classTemplate(definition: unknown, { clusterClass, world }: Topology): KubeObject | undefined {
  return world.follow(clusterClass, at(definition, 'templateRef'));
}

/** The class's template with its patches. Its name follows its content, so a change makes a new one and rolls out. */
function copyOf(
  definition: unknown,
  { entry, target, part, labels }: Pool,
  topology: Topology,
): KubeObject | undefined {
  const { cluster, clusterClass } = topology;
  const template = classTemplate(definition, topology);
  if (!template) return undefined;
  const values = valuesFor(clusterClass.spec, at(cluster, 'spec', 'topology'), entry);
  const copy = patched(template, clusterClass.spec, target, values);
  const name = generatedName(cluster.metadata.name + part, canonical(copy.spec));
  return { ...copy, metadata: { ...metadataFor(cluster, part, labels), name } };
}

/** The name is the same each time, so a step that was cut short is completed and not repeated. */
function metadataFor(cluster: KubeObject, part: string, labels: Record<string, string> = {}): ObjectMeta {
  const { name, namespace = '' } = cluster.metadata;
  return under(cluster, { name: generatedName(name + part, namespace), labels: { ...labels, [OWNED]: '' } });
}
