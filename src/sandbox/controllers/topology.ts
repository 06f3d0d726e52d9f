import { at, int, items, text } from '../../base/json.js';
import type { KubeObject, ObjectMeta } from '../../kube/objects.js';
import { generatedName, groupReference, manifest } from '../manifests.js';
import { cloneOf, fields, labelsAt, under } from './lifecycle.js';
import { CLUSTER_NAME, type World } from './world.js';
import { create, patch, remove, type Writes } from './writes.js';

// A class's variables and patches are not applied.

const OWNED = 'topology.cluster.x-k8s.io/owned';
const ENTRY = 'topology.cluster.x-k8s.io/deployment-name';

interface Topology {
  cluster: KubeObject;
  clusterClass: KubeObject;
  version: string | undefined;
  world: World;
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
  const replicas = int(cluster, 'spec', 'topology', 'controlPlane', 'replicas');
  const existing = controlPlaneOf(cluster, world);
  if (existing) {
    yield patch(existing, { spec: { version, ...(replicas !== undefined && { replicas }) } });
    return;
  }
  const definition = at(clusterClass, 'spec', 'controlPlane');
  const controlPlane = cloneOf(classTemplate(definition, topology), metadataFor(cluster, ''));
  const machines = copyOf(
    at(definition, 'machineInfrastructure'),
    metadataFor(cluster, '-control-plane'),
    topology,
  );
  if (!controlPlane || !machines) return;
  const machineTemplate = { spec: { infrastructureRef: groupReference(machines) } };
  const spec = { ...fields(controlPlane, 'spec'), version, replicas: replicas ?? 1, machineTemplate };
  yield create(machines);
  yield create({ ...controlPlane, spec });
  yield patch(cluster, { spec: { controlPlaneRef: groupReference(controlPlane) } });
}

function* reconcileDeployment(entry: unknown, topology: Topology): Writes {
  const { cluster, clusterClass, version, world } = topology;
  const replicas = int(entry, 'replicas');
  const annotations = at(entry, 'metadata', 'annotations') as ObjectMeta['annotations'];
  const existing = deploymentOf(entry, topology);
  if (existing) {
    if (annotations) yield patch(existing, { metadata: { annotations } });
    if (replicas !== undefined) yield patch(existing, { spec: { replicas } });
    if (text(controlPlaneOf(cluster, world), 'status', 'version') === version) {
      yield patch(existing, { spec: { template: { spec: { version } } } });
    }
    return;
  }

  const name = text(entry, 'name') ?? '';
  const classes = items(clusterClass, 'spec', 'workers', 'machineDeployments');
  const definition = classes.find((candidate) => text(candidate, 'class') === text(entry, 'class'));
  const metadata = metadataFor(cluster, `-${name}`, { [ENTRY]: name });
  const machines = copyOf(at(definition, 'infrastructure'), metadata, topology);
  const config = copyOf(at(definition, 'bootstrap'), metadata, topology);
  if (!machines || !config) return;
  const clusterName = cluster.metadata.name;
  const matchLabels = { [CLUSTER_NAME]: clusterName, [OWNED]: '', [ENTRY]: name };
  const labels = { ...labelsAt(entry, 'metadata', 'labels'), ...matchLabels };
  const bootstrap = { configRef: groupReference(config) };
  const spec = { clusterName, version, infrastructureRef: groupReference(machines), bootstrap };
  yield* [machines, config].map(create);
  yield create(
    manifest(
      'MachineDeployment',
      { ...metadata, labels, annotations },
      {
        clusterName,
        replicas: replicas ?? 1,
        selector: { matchLabels },
        template: { metadata: { labels }, spec },
      },
    ),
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

function copyOf(definition: unknown, metadata: ObjectMeta, topology: Topology): KubeObject | undefined {
  const template = classTemplate(definition, topology);
  return template && { ...template, metadata };
}

/** The name is the same each time, so a step that was cut short is completed and not repeated. */
function metadataFor(cluster: KubeObject, part: string, labels: Record<string, string> = {}): ObjectMeta {
  const { name, namespace = '' } = cluster.metadata;
  return under(cluster, { name: generatedName(name + part, namespace), labels: { ...labels, [OWNED]: '' } });
}
