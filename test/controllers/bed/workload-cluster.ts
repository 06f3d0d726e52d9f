import { resourcePath } from '../../../src/kube/paths.js';
import { timestamp } from '../../../src/sandbox/manifests.js';
import { ignoring } from '../../../src/sandbox/object-client.js';
import { startPlane } from '../../support/control-plane.js';
import type { Untyped } from '../../support/gateway.js';
import { watch } from './watch.js';

const PODS = { group: '', version: 'v1', kind: 'Pod', plural: 'pods', namespaced: true };
const STATIC_PODS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];
const MEMBER_ROLE = 'node-role.kubernetes.io/control-plane';
const UNREACHABLE = 'node.kubernetes.io/unreachable';

export type WorkloadCluster = Awaited<ReturnType<typeof startWorkloadCluster>>;

export const isMember = (machine: Untyped) => 'cluster.x-k8s.io/control-plane' in machine.metadata.labels;

/** A real API server for one workload cluster, with simulated kubelets. Each Node has its Machine's name. */
export async function startWorkloadCluster(onError: (error: unknown) => void) {
  // That plugin gives each new Node a taint which only the node lifecycle controller would remove.
  const apiServerArgs = ['--disable-admission-plugins=TaintNodesByCondition'];
  const plane = await startPlane({ crds: 'none', apiServerArgs });
  await plane.put({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { namespace: 'kube-system', name: 'kubeadm-config' },
    data: { ClusterConfiguration: 'apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\n' },
  });

  const poweredOff = new Set<string>();
  const podsOn = async (node: string): Promise<Untyped[]> =>
    (await plane.list('v1', 'Pod')).filter((pod: Untyped) => pod.spec.nodeName === node);
  const erase = ({ metadata }: Untyped) =>
    plane.client
      .request({ method: 'DELETE', path: resourcePath(PODS, metadata), body: { gracePeriodSeconds: 0 } })
      .catch(ignoring(404));

  /** A deleted pod stays until its kubelet confirms that it has stopped, which a powered-off one cannot do. */
  async function stopIfDeleted(pod: Untyped) {
    if (pod.metadata.deletionTimestamp && !poweredOff.has(pod.spec.nodeName)) await erase(pod);
  }

  const stopping = new AbortController();
  const { signal } = stopping;
  const watching = watch({ client: plane.client, resource: PODS, signal, changed: stopIfDeleted, onError });

  return {
    plane,

    /** Registers a Machine's Node. A member's mirror pods come first, so that it is healthy when it is first seen. */
    async join(machine: Untyped, providerID: string) {
      const { name } = machine.metadata;
      const member = isMember(machine);
      if (member) await plane.put(...STATIC_PODS.map((component) => mirrorPod(component, name)));
      await plane.client.request({
        method: 'POST',
        path: '/api/v1/nodes',
        body: {
          metadata: { name, labels: member ? { [MEMBER_ROLE]: '' } : {} },
          spec: { providerID, taints: member ? [{ key: MEMBER_ROLE, effect: 'NoSchedule' }] : [] },
          status: { nodeInfo: { kubeletVersion: machine.spec.version }, conditions: nodeConditions(true) },
        },
      });
    },

    /** Clears away the pods of a machine that is gone. Cluster API deletes the Node itself. */
    async leave(name: string) {
      await Promise.all((await podsOn(name)).map(erase));
    },

    /** Writes what the node lifecycle controller does when a kubelet falls silent, or what follows its return. */
    async setPower(name: string, on: boolean) {
      if (on) poweredOff.delete(name);
      else poweredOff.add(name);
      const identity = { apiVersion: 'v1', kind: 'Node', metadata: { name } };
      const node: Untyped = await plane.patchStatus(identity, { conditions: nodeConditions(on) });
      const others = (node.spec.taints ?? []).filter(({ key }) => key !== UNREACHABLE);
      const added = on ? [] : ['NoSchedule', 'NoExecute'].map((effect) => ({ key: UNREACHABLE, effect }));
      await plane.patch(identity, { spec: { taints: [...others, ...added] } });
      for (const pod of await podsOn(name)) {
        await plane.patchStatus(pod, podStatus(on));
        await stopIfDeleted(pod);
      }
    },

    /** Runs a pod on the Node under a budget that allows no disruption. Both are named `guarded-NODE`. */
    async blockDrain(node: string) {
      const metadata = { namespace: 'default', name: `guarded-${node}` };
      const labels = { guarded: node };
      const budget = {
        apiVersion: 'policy/v1',
        kind: 'PodDisruptionBudget',
        metadata,
        spec: { minAvailable: 1, selector: { matchLabels: labels } },
        status: {
          observedGeneration: 1,
          disruptionsAllowed: 0,
          currentHealthy: 1,
          desiredHealthy: 1,
          expectedPods: 1,
        },
      };
      await plane.put(budget, runningPod({ ...metadata, labels }, node));
      return () => plane.remove(budget);
    },

    async stop() {
      stopping.abort();
      await watching;
      await plane.stop();
    },
  };
}

function nodeConditions(on: boolean) {
  const healthy = { MemoryPressure: 'False', DiskPressure: 'False', PIDPressure: 'False', Ready: 'True' };
  const silent = {
    status: 'Unknown',
    reason: 'NodeStatusUnknown',
    message: 'Kubelet stopped posting node status.',
  };
  const lastTransitionTime = timestamp(new Date());
  return Object.entries(healthy).map(([type, status]) => ({
    type,
    lastTransitionTime,
    ...(on ? { status } : silent),
  }));
}

function podStatus(ready: boolean) {
  return { phase: 'Running', conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }] };
}

function runningPod(metadata: Untyped, nodeName: string) {
  const spec = { nodeName, containers: [{ name: 'main', image: 'simulated' }] };
  return { apiVersion: 'v1', kind: 'Pod', metadata, spec, status: podStatus(true) };
}

function mirrorPod(component: string, node: string) {
  const metadata = {
    namespace: 'kube-system',
    name: `${component}-${node}`,
    labels: { component, tier: 'control-plane' },
    annotations: { 'kubernetes.io/config.mirror': component },
  };
  return runningPod(metadata, node);
}
