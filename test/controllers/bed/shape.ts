import { expect } from '@jest/globals';
import { CLUSTER_NAME } from '../../../src/sandbox/controllers/world.js';
import type { TestPlane } from '../../support/control-plane.js';
import type { Untyped } from '../../support/gateway.js';
import { IMAGE } from './manifests.js';
import { INFRASTRUCTURE } from './provider.js';
import { isMember } from './workload-cluster.js';

interface PoolShape {
  replicas: number;
  version: string;
  /** By default, the image that the bed's manifests start with. */
  image?: string;
}

/** What a cluster is to be when a change is over. */
export interface Shape {
  controlPlane: PoolShape;
  /** By their names in the topology, or else their MachineDeployments' names. */
  workers: Record<string, PoolShape>;
  /** The names of Machines that must no longer exist. */
  without?: string[];
}

const CONTROL_PLANE = '(control plane)';
const TOPOLOGY_NAME = 'topology.cluster.x-k8s.io/deployment-name';
const DEPLOYMENT_NAME = 'cluster.x-k8s.io/deployment-name';

export const conditionOf = (object: Untyped, type: string) =>
  object?.status?.conditions?.find((condition) => condition.type === type);

export function machineCount({ controlPlane, workers }: Shape) {
  return Object.values(workers).reduce((sum, { replicas }) => sum + replicas, controlPlane.replicas);
}

/** Asserts on the API server itself, with no help from the gateway, that a cluster has a shape and nothing else. */
export async function expectShape(plane: TestPlane, namespace: string, name: string, shape: Shape) {
  const list = async (apiVersion: string, kind: string): Promise<Untyped[]> =>
    (await plane.list(apiVersion, kind, namespace)).filter(
      ({ metadata }) => metadata.labels?.[CLUSTER_NAME] === name,
    );
  const [machines, deployments, controlPlanes, simulated] = await Promise.all([
    list('cluster.x-k8s.io/v1beta2', 'Machine'),
    list('cluster.x-k8s.io/v1beta2', 'MachineDeployment'),
    list('controlplane.cluster.x-k8s.io/v1beta2', 'KubeadmControlPlane'),
    list(INFRASTRUCTURE, 'SimulatedMachine'),
  ]);

  function describeMachine(machine: Untyped, template: string | undefined) {
    const { metadata, spec, status } = machine;
    const infrastructure = simulated.find(
      (candidate) => candidate.metadata.name === spec.infrastructureRef.name,
    );
    return {
      deleting: 'deletionTimestamp' in metadata,
      hasNode: status?.nodeRef !== undefined,
      ready: conditionOf(machine, 'Ready')?.status,
      version: spec.version,
      kubeletVersion: status?.nodeInfo?.kubeletVersion,
      image: infrastructure?.spec.image,
      fromCurrentTemplate:
        infrastructure?.metadata.annotations['cluster.x-k8s.io/cloned-from-name'] === template,
    };
  }

  const pools: Record<string, object> = {};
  const describePool = (pool: Untyped, template: Untyped, own: Untyped[]) => ({
    replicas: pool.spec.replicas,
    machines: own.map((machine) => describeMachine(machine, template.spec.infrastructureRef.name)),
  });
  for (const pool of controlPlanes) {
    pools[CONTROL_PLANE] = describePool(pool, pool.spec.machineTemplate, machines.filter(isMember));
  }
  for (const pool of deployments) {
    const own = machines.filter(({ metadata }) => metadata.labels[DEPLOYMENT_NAME] === pool.metadata.name);
    pools[pool.metadata.labels[TOPOLOGY_NAME] ?? pool.metadata.name] = describePool(
      pool,
      pool.spec.template,
      own,
    );
  }

  const wanted = Object.entries({ [CONTROL_PLANE]: shape.controlPlane, ...shape.workers });
  const names = machines.map(({ metadata }) => metadata.name);
  expect({
    pools,
    machines: names.length,
    leftBehind: names.filter((one) => shape.without?.includes(one)),
  }).toEqual({
    pools: Object.fromEntries(wanted.map(([pool, poolShape]) => [pool, finishedPool(poolShape)])),
    machines: machineCount(shape),
    leftBehind: [],
  });
}

function finishedPool({ replicas, version, image = IMAGE }: PoolShape) {
  const machine = {
    deleting: false,
    hasNode: true,
    ready: 'True',
    version,
    kubeletVersion: version,
    image,
    fromCurrentTemplate: true,
  };
  return { replicas, machines: Array.from({ length: replicas }, () => machine) };
}
