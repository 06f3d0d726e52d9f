import { Int } from 'type-graphql';
import { Cluster, type NodeCount } from '../src/model/cluster.js';
import type { Phase } from '../src/model/status.js';
import type { Health } from '../src/problems/health.js';
import { Always, declareEnum, InterfaceOf, Maybe, ObjectOf } from './declare.js';
import { PhaseEnum, RESOURCE_INTERFACES } from './resource.js';

/** Each gateway's families add the values. */
export const ClusterTypeEnum = declareEnum(
  'ClusterType',
  'The system that a cluster belongs to. It can grow.',
  {},
);

export const HealthEnum = declareEnum<Health>(
  'Health',
  "One word for a list. `ready` is the controller's own verdict; this also looks at what is under it.",
  {
    HEALTHY: 'It serves, and nothing in it is failing or changing.',
    PROGRESSING: 'It is being built, changed or deleted, and that is getting on.',
    DEGRADED: 'It serves, but a part has failed or a change has stalled.',
    DOWN: 'It does not serve, and is not merely being built.',
    UNKNOWN: 'Nothing reports on it, or what does cannot tell.',
  },
);

@InterfaceOf<Cluster>('Cluster', 'A Kubernetes cluster of any family.', RESOURCE_INTERFACES)
export abstract class ClusterInterface {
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

export const CLUSTER_INTERFACES = [...RESOURCE_INTERFACES, ClusterInterface];

@ObjectOf<NodeCount>('NodeCount', 'Numbers of nodes. Each is null where nothing reports it.')
export class NodeCountType {
  @Maybe(() => Int, 'How many there should be.') desired?: number;
  @Maybe(() => Int, 'How many exist.') current?: number;
  @Maybe(() => Int, 'How many are ready.') ready?: number;
  @Maybe(() => Int, 'How many have the latest spec.') upToDate?: number;
}
