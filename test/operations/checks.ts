import type { Bench } from './bench.js';
import { memberId, provisionedId } from './calls.js';

/** By mutation: what it must leave stored, for each family that has it. */
export type Checks = Record<string, (bench: Bench) => Promise<void>>;

export const bounds = (min: number, max: number) => ({
  'cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size': String(min),
  'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size': String(max),
});

export const base64 = (text: string) => Buffer.from(text).toString('base64');
export const topologyOf = async (bench: Bench) => (await bench.get('Cluster', 'c')).spec.topology;
export const workerPoolsOf = async (bench: Bench) => (await bench.stored(bench.provisioned)).spec.workerPools;

export async function provisionerCluster(bench: Bench) {
  await bench.succeed('createProvisionerCluster', bench.inputs.provisioner);
  return provisionedId(bench.namespace, 'c');
}

export async function kubeKeyCluster(bench: Bench) {
  await bench.succeed('createKubeKeyCluster', bench.inputs.kubeKey);
}

export async function member(bench: Bench) {
  await bench.succeed('joinKarmadaCluster', bench.inputs.join);
  return memberId(bench.namespace);
}

/** The same as `deploymentFor`, for an entry that has these annotations. */
export function annotatedDeploymentFor(bench: Bench, name: string, annotations: object, spec: object = {}) {
  const deployment = deploymentFor(bench, name, spec, { annotations });
  deployment.spec.template.metadata.annotations = annotations;
  return deployment;
}

/** The MachineDeployment `c-NAME` that a topology's controller would make for the entry `name`. */
export function deploymentFor(bench: Bench, name: string, spec: object = {}, metadata: object = {}) {
  const labels = { 'topology.cluster.x-k8s.io/deployment-name': name };
  const template = { metadata: { labels }, spec: bench.machine('m').spec };
  return bench.object('MachineDeployment', `c-${name}`, {
    metadata: { labels, ...metadata },
    spec: { clusterName: 'c', replicas: 2, selector: { matchLabels: labels }, template, ...spec },
  });
}
