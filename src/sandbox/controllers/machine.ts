import { at, flag, type JsonObject, text } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { groupReference, manifest, timestamp, uuidFrom } from '../manifests.js';
import { conditions } from './conditions.js';
import {
  cloneOf,
  FINALIZERS,
  freshName,
  isProvisioned,
  lifecycle,
  removeDependents,
  under,
} from './lifecycle.js';
import { isTerminating, type World } from './world.js';
import { adopt, create, patch, setStatus, type Writes } from './writes.js';

export const CONTROL_PLANE = 'cluster.x-k8s.io/control-plane';

const POOL_LABELS = 'sandbox.fleetgraph.io/pool-labels';

export interface MachinePlan {
  cluster: KubeObject;
  version: string | undefined;
  labels: Record<string, string>;
  infrastructureTemplate: KubeObject | undefined;
  /** The spec of its KubeadmConfig, or else the Secret that holds its bootstrap data. */
  bootstrap: { config: unknown } | { dataSecretName: string };
}

/** What the Machine refers to comes first, and belongs to the Machine's owner until the Machine adopts it. */
export function* createMachine(owner: KubeObject, plan: MachinePlan, world: World): Writes {
  const { cluster, version, labels, infrastructureTemplate, bootstrap } = plan;
  const metadata = under(owner, { name: freshName(owner, 'Machine', world), labels }, 'controller');
  const infrastructure = cloneOf(infrastructureTemplate, metadata);
  if (!infrastructure) return;
  const config = 'config' in bootstrap ? manifest('KubeadmConfig', metadata, bootstrap.config) : undefined;
  yield create(infrastructure);
  if (config) yield create(config);
  yield create(
    manifest(
      'Machine',
      { ...metadata, finalizers: [FINALIZERS.Machine] },
      {
        clusterName: cluster.metadata.name,
        version,
        infrastructureRef: groupReference(infrastructure),
        bootstrap: config ? { configRef: groupReference(config) } : bootstrap,
      },
    ),
  );
}

/** Gives machines their pool's labels in place. Upstream tells by field ownership which to remove, and this by a note. */
export function* relabel(machines: KubeObject[], labels: Record<string, string>): Writes {
  const note = Object.keys(labels)
    .filter((key) => !key.includes('cluster.x-k8s.io/'))
    .join();
  for (const machine of machines) {
    const given = text(machine.metadata.annotations, POOL_LABELS);
    if (!given && !note) continue;
    const old = Object.fromEntries(given?.split(',').map((key) => [key, undefined]) ?? []);
    yield patch(machine, {
      metadata: { labels: { ...old, ...labels }, annotations: { [POOL_LABELS]: note || undefined } },
    });
  }
}

export function isRunning(machine: KubeObject): boolean {
  return text(machine, 'status', 'nodeRef', 'name') !== undefined && !isTerminating(machine);
}

export const reconcileMachine = lifecycle({
  finalizer: FINALIZERS.Machine,
  *advance(machine, world, cluster) {
    // From then on its health is left alone, so that a node can be made to look sick with kubectl.
    if (isRunning(machine)) return;
    const infrastructure = world.follow(machine, at(machine, 'spec', 'infrastructureRef'));
    const config = world.follow(machine, at(machine, 'spec', 'bootstrap', 'configRef'));
    if (infrastructure) yield adopt(infrastructure, machine, 'controller');
    if (config) yield adopt(config, machine, 'controller');

    const isControlPlane = machine.metadata.labels?.[CONTROL_PLANE] !== undefined;
    const awaited = isControlPlane ? 'infrastructureProvisioned' : 'controlPlaneInitialized';
    const was = text(machine, 'status', 'phase');
    if (was && config && flag(cluster, 'status', 'initialization', awaited)) {
      const dataSecretName = config.metadata.name;
      yield setStatus(config, {
        dataSecretName,
        initialization: { dataSecretCreated: true },
        conditions: conditions(config, world.now, { Ready: true }),
      });
      yield patch(machine, { spec: { bootstrap: { dataSecretName } } });
    }
    const provisioned = isProvisioned(infrastructure);
    if (provisioned)
      yield patch(machine, { spec: { providerID: text(infrastructure, 'spec', 'providerID') } });

    const current = world.latest(machine) ?? machine;
    const bootstrapped = text(current, 'spec', 'bootstrap', 'dataSecretName') !== undefined;
    const joined = provisioned && was === 'Provisioned';
    const parts = {
      BootstrapConfigReady:
        bootstrapped || `Waiting for the ${isControlPlane ? 'infrastructure' : 'control plane'}`,
      InfrastructureReady:
        provisioned || `Waiting for the ${infrastructure?.kind ?? 'infrastructure'} to be ready`,
      NodeHealthy: joined || 'Waiting for the node to join',
    };
    const Ready = Object.values(parts).find((verdict) => verdict !== true) ?? true;
    yield setStatus(machine, {
      observedGeneration: current.metadata.generation,
      phase: joined ? 'Running' : provisioned ? 'Provisioned' : bootstrapped ? 'Provisioning' : 'Pending',
      initialization: { bootstrapDataSecretCreated: bootstrapped, infrastructureProvisioned: provisioned },
      addresses: at(infrastructure, 'status', 'addresses'),
      conditions: conditions(current, world.now, { Available: Ready, Ready, ...parts, Deleting: false }),
      ...(joined && nodeOf(current)),
      certificatesExpiryDate: joined && isControlPlane ? timestamp(world.now, 365) : undefined,
    });
  },
  *dismantle(machine, world) {
    const Ready = 'The machine is being deleted';
    yield setStatus(machine, {
      observedGeneration: machine.metadata.generation,
      phase: 'Deleting',
      conditions: conditions(machine, world.now, { Available: Ready, Ready, Deleting: true }),
    });
    return yield* removeDependents(machine, world);
  },
});

function nodeOf(machine: KubeObject): JsonObject {
  const providerID = text(machine, 'spec', 'providerID') ?? '';
  const host = /^kk:.*\/(.+)$/.exec(providerID)?.[1];
  const version = text(machine, 'spec', 'version') ?? '';
  return {
    nodeRef: { name: host ?? machine.metadata.name },
    nodeInfo: {
      architecture: 'amd64',
      operatingSystem: 'linux',
      osImage: 'Ubuntu 24.04.3 LTS',
      kernelVersion: '6.8.0-87-generic',
      containerRuntimeVersion: 'containerd://2.1.4',
      kubeletVersion: version,
      kubeProxyVersion: version,
      bootID: uuidFrom(`boot/${providerID}`),
      machineID: uuidFrom(providerID).replaceAll('-', ''),
      systemUUID: uuidFrom(providerID),
    },
  };
}
