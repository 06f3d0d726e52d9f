import { isPresent } from '../../base/collections.js';
import { at, flag, text, texts } from '../../base/json.js';
import { DEFAULT_GROUPS } from '../../families/kubekey/names.js';
import type { KubeObject } from '../../kube/objects.js';
import { manifest, versionedReference } from '../manifests.js';
import { fields, isProvisioned, lifecycle, under } from './lifecycle.js';
import { kindOf, type World } from './world.js';
import { adopt, create, patch, setStatus } from './writes.js';

export type Role = 'controlPlane' | 'worker';

export const reconcileKKCluster = lifecycle({
  *advance(infrastructure, world, cluster) {
    const inventory = referenced(infrastructure, 'Inventory', world);
    const config = referenced(infrastructure, 'Config', world);
    if (!inventory) {
      yield setStatus(infrastructure, { ready: false, phase: 'Pending' });
      return;
    }
    const { name, namespace } = infrastructure.metadata;
    const pipelineName = text(infrastructure, 'spec', 'pipelineRef', 'name') ?? `${name}-create`;
    const planned = manifest('Pipeline', under(cluster, { name: pipelineName }), {
      playbook: 'playbooks/create_cluster.yaml',
      inventoryRef: versionedReference(inventory),
      configRef: config && versionedReference(config),
    });
    yield create(planned);
    yield patch(infrastructure, { spec: { pipelineRef: versionedReference(planned) } });
    const pipeline = world.get('Pipeline', namespace, pipelineName);
    yield* [inventory, config, pipeline].filter(isPresent).map((part) => adopt(part, cluster));

    const phase = text(pipeline, 'status', 'phase') ?? 'Pending';
    yield setStatus(infrastructure, { phase, ready: phase === 'Succeed' || isProvisioned(infrastructure) });
  },
});

export const reconcilePipeline = lifecycle({
  *advance(pipeline) {
    const phase = text(pipeline, 'status', 'phase') ?? 'Pending';
    if (phase === 'Pending') yield setStatus(pipeline, { phase: 'Running' });
    if (phase !== 'Running') return;
    yield setStatus(pipeline, { phase: 'Succeed', taskResult: { total: 148, success: 141, ignored: 7 } });
  },
});

export const reconcileKKMachine = lifecycle({
  *advance(infrastructure, world, cluster) {
    const machine = world.owner(infrastructure, 'Machine');
    if (!text(machine, 'spec', 'bootstrap', 'dataSecretName') || flag(infrastructure, 'status', 'ready'))
      return;
    if (hostOf(infrastructure)) {
      yield setStatus(infrastructure, { ready: true, phase: 'Running' });
      return;
    }
    const isControlPlane = machine?.metadata.labels?.['cluster.x-k8s.io/control-plane'] !== undefined;
    const free = freeHost(cluster, isControlPlane ? 'controlPlane' : 'worker', world);
    if (free) {
      const { host, group, inventory } = free;
      if (!hostsIn(inventory, group).includes(host)) {
        const hosts = [...texts(inventory, 'spec', 'groups', group, 'hosts'), host];
        yield patch(inventory, { spec: { groups: { [group]: { hosts } } } });
      }
      yield patch(infrastructure, { spec: { providerID: `kk://${cluster.metadata.name}/${host}` } });
    }
    yield setStatus(infrastructure, { ready: false, phase: 'Creating' });
  },
});

/** A pool can add a machine before it removes one, unless that takes a host and none is free. */
export function canSurge(cluster: KubeObject, role: Role, world: World): boolean {
  return (
    kindOf(at(cluster, 'spec', 'infrastructureRef')) !== 'KKCluster' ||
    freeHost(cluster, role, world) !== undefined
  );
}

/** One of the role's own group if possible, and otherwise one that is in neither role's group. */
function freeHost(
  cluster: KubeObject,
  role: Role,
  world: World,
): { host: string; group: string; inventory: KubeObject } | undefined {
  const infrastructure = world.follow(cluster, at(cluster, 'spec', 'infrastructureRef'));
  const inventory = infrastructure && referenced(infrastructure, 'Inventory', world);
  if (!inventory) return undefined;
  const groupFor = (which: Role): string =>
    text(infrastructure, 'spec', `${which}GroupName`) ?? DEFAULT_GROUPS[which];
  const taken = world.inCluster(cluster, 'KKMachine').map(hostOf);
  const free = Object.keys(fields(inventory, 'spec', 'hosts')).filter((host) => !taken.includes(host));
  const own = hostsIn(inventory, groupFor(role));
  const others = hostsIn(inventory, groupFor(role === 'worker' ? 'controlPlane' : 'worker'));
  const host = free.find((name) => own.includes(name)) ?? free.find((name) => !others.includes(name));
  return host === undefined ? undefined : { host, group: groupFor(role), inventory };
}

function hostsIn(inventory: KubeObject, group: string): string[] {
  // A Set's iterator reaches what is added meanwhile, and visits nothing twice, so groups may form a cycle.
  const groups = new Set([group]);
  for (const name of groups)
    for (const nested of texts(inventory, 'spec', 'groups', name, 'groups')) groups.add(nested);
  return [...groups].flatMap((name) => texts(inventory, 'spec', 'groups', name, 'hosts'));
}

function hostOf(kkMachine: KubeObject): string | undefined {
  return text(kkMachine, 'spec', 'providerID')?.split('/').at(-1);
}

function referenced(
  kkCluster: KubeObject,
  kind: 'Inventory' | 'Config',
  world: World,
): KubeObject | undefined {
  return world.get(
    kind,
    kkCluster.metadata.namespace,
    text(kkCluster, 'spec', `${kind.toLowerCase()}Ref`, 'name'),
  );
}
