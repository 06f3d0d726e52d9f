import { readFileSync } from 'node:fs';
import { startControllers } from '../../../src/sandbox/controllers/controllers.js';
import { CLUSTER_NAME } from '../../../src/sandbox/controllers/world.js';
import { manifest, ownerReference, timestamp } from '../../../src/sandbox/manifests.js';
import type { TestPlane } from '../../support/control-plane.js';
import type { Untyped } from '../../support/gateway.js';
import { reconcileMachine, SIMULATED_CLUSTER, SIMULATED_MACHINE } from './provider.js';
import { watch } from './watch.js';
import { isMember, startWorkloadCluster, type WorkloadCluster } from './workload-cluster.js';

const STEP_MS = 50;

const ownerOf = ({ metadata }: Untyped, kind: string) =>
  metadata.ownerReferences?.find((owner) => owner.kind === kind);
const clusterKey = ({ metadata }: Untyped) => `${metadata.namespace}/${metadata.labels?.[CLUSTER_NAME]}`;

/**
 * Simulates all that Cluster API leaves to others: an API server for each SimulatedCluster, a Node for each
 * SimulatedMachine, and the allocation of addresses.
 */
export function startInfrastructure(management: TestPlane, onError: (error: unknown) => void) {
  const workloads = new Map<string, WorkloadCluster>();
  const joined = new Set<string>();

  async function provisionCluster(simulated: Untyped) {
    const cluster = ownerOf(simulated, 'Cluster');
    if (!cluster || workloads.has(clusterKey(simulated))) return;
    const workload = await startWorkloadCluster(onError);
    workloads.set(clusterKey(simulated), workload);
    await management.put(...secretsFor(simulated, cluster.name, workload.plane));
    const { hostname, port } = new URL(workload.plane.url);
    await management.patch(simulated, {
      spec: { controlPlaneEndpoint: { host: hostname, port: Number(port) } },
    });
    await management.patchStatus(simulated, { initialization: { provisioned: true } });
  }

  async function removeCluster(simulated: Untyped) {
    const workload = workloads.get(clusterKey(simulated));
    workloads.delete(clusterKey(simulated));
    await workload?.stop();
  }

  /** The workload cluster of any object that carries a cluster's name as a label. */
  function workloadOf(object: Untyped) {
    const workload = workloads.get(clusterKey(object));
    if (!workload) throw new Error(`The cluster ${clusterKey(object)} has no API server`);
    return workload;
  }

  async function bootMachine(simulated: Untyped) {
    const { uid, namespace, deletionTimestamp } = simulated.metadata;
    if (!simulated.status?.initialization?.provisioned || deletionTimestamp || joined.has(uid)) return;
    joined.add(uid);
    const machine: Untyped = await management.get(
      manifest('Machine', { namespace, name: ownerOf(simulated, 'Machine').name }, {}),
    );
    if (isMember(machine)) {
      // Without this, the control plane's controller would read the date through a port-forward, which needs a kubelet.
      const annotations = { 'machine.cluster.x-k8s.io/certificates-expiry': timestamp(new Date(), 365) };
      const config = manifest(
        'KubeadmConfig',
        { namespace, name: machine.spec.bootstrap.configRef.name },
        {},
      );
      await management.patch(config, { metadata: { annotations } });
    }
    await workloadOf(machine).join(machine, simulated.spec.providerID);
  }

  async function removeMachine(simulated: Untyped) {
    if (!joined.delete(simulated.metadata.uid)) return;
    await workloads.get(clusterKey(simulated))?.leave(ownerOf(simulated, 'Machine').name);
  }

  const stopping = new AbortController();
  const { client } = management;
  const common = { client, signal: stopping.signal, onError };
  const watching = Promise.all([
    watch({ ...common, resource: SIMULATED_CLUSTER, changed: provisionCluster, removed: removeCluster }),
    watch({ ...common, resource: SIMULATED_MACHINE, changed: bootMachine, removed: removeMachine }),
  ]);
  const machines = { resource: SIMULATED_MACHINE, reconcile: reconcileMachine };
  const controllers = startControllers({ client, stepMs: STEP_MS, only: 'allocator', machines, onError });

  return {
    workloadOf,
    async stop() {
      stopping.abort();
      await Promise.all([watching, controllers.stop()]);
      await Promise.all([...workloads.values()].map((workload) => workload.stop()));
    },
  };
}

/**
 * The Secrets that Cluster API lets a user supply. With the kubeconfig there from the start, the controllers
 * connect at their first attempt, and do not wait 30 s for a second. External etcd needs the other two, and any
 * certificate will do, because nothing connects to it.
 */
function secretsFor(simulated: Untyped, cluster: string, plane: TestPlane) {
  const base64 = (file: string) => readFileSync(file, 'base64');
  const certificate = { 'tls.crt': base64(plane.certFile), 'tls.key': base64(plane.keyFile) };
  const contents = {
    kubeconfig: { value: base64(plane.kubeconfig) },
    etcd: certificate,
    'apiserver-etcd-client': certificate,
  };
  return Object.entries(contents).map(([purpose, data]) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: {
      namespace: simulated.metadata.namespace,
      name: `${cluster}-${purpose}`,
      labels: { [CLUSTER_NAME]: cluster },
      ownerReferences: [ownerReference(simulated)],
    },
    data,
  }));
}
