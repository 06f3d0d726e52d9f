import { Int, InterfaceType, ObjectType } from 'type-graphql';
import type { ClusterType as Family } from '../src/families/cluster.js';
import type { Phase } from '../src/families/status.js';
import { Always, declareEnum, Maybe } from './declare.js';
import { PhaseEnum, RESOURCE } from './resource.js';

export const ClusterTypeEnum = declareEnum<Family>(
  'ClusterType',
  'The system that a cluster belongs to. It can grow.',
  {
    CLUSTER_API: 'A Cluster API cluster, KubeKey ones included.',
    KARMADA: 'A member of Karmada.',
    PROVISIONER: 'A k8sprovisioner cluster.',
  },
);

@InterfaceType('Cluster', { implements: RESOURCE, description: 'A Kubernetes cluster of any family.' })
export abstract class ClusterInterface {
  @Always(() => ClusterTypeEnum, 'The system that it belongs to.') type!: Family;
  @Always(() => PhaseEnum, 'Where it is in its life, which says nothing of its health.') phase!: Phase;
  @Always(() => Boolean, 'Whether its controllers have been told to leave it alone.') paused!: boolean;
  @Maybe(
    () => String,
    "What it runs on, such as vsphere or kubekey. A Karmada member's is as it was registered.",
  )
  provider?: string;
  @Maybe(
    () => String,
    'The URL of its API server. A bare host or host:port is given https://, here and when matching.',
  )
  endpoint?: string;
}

export const CLUSTER = [...RESOURCE, ClusterInterface];

@ObjectType('NodeCount', { description: 'Numbers of nodes. Each is null where nothing reports it.' })
export class NodeCountType {
  @Maybe(() => Int, 'How many there should be.') desired?: number;
  @Maybe(() => Int, 'How many exist.') current?: number;
  @Maybe(() => Int, 'How many are ready.') ready?: number;
  @Maybe(() => Int, 'How many have the latest spec.') upToDate?: number;
}
