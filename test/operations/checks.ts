import type { Bench } from './bench.js';
import { memberId, provisionedId } from './calls.js';

/** By mutation: what it must leave stored, for each family that has it. */
export type Checks = Record<string, (bench: Bench) => Promise<void>>;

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
