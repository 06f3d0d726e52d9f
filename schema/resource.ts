import { ID, Int } from 'type-graphql';
import type { NodePool } from '../src/model/cluster.js';
import { GenericResource } from '../src/model/generic.js';
import type { Phase } from '../src/model/status.js';
import type { Condition, ConditionStatus, Failure } from '../src/store/conditions.js';
import { Resource } from '../src/store/resource.js';
import type { ShownEdit } from '../src/store/edits.js';
import type { Event } from '../src/view/events.js';
import { Always, declareEnum, InterfaceOf, Maybe, ObjectOf } from './declare.js';
import { DateTime, Json, StringMap } from './scalars.js';

@InterfaceOf<Resource | NodePool>('Node', 'Anything that `Query.node` can find by its id.')
export abstract class NodeType {
  @Always(() => ID, 'Unique in the graph, and the same on every replica.') id!: string;
}

@InterfaceOf<Resource>(
  'Resource',
  'A Kubernetes object. Its id is source/group/Kind/namespace/name, each part percent-encoded, with no ' +
    'namespace part for a cluster-scoped kind: default/cluster.x-k8s.io/Cluster/team-a/prod.',
  [NodeType],
)
export abstract class ResourceType {
  @Always(() => String, 'The name of the source that it comes from.') source!: string;
  @Always(() => String, 'The group and version that it was read at.') apiVersion!: string;
  @Always(() => String, 'Its Kubernetes kind.') kind!: string;
  @Always(() => String, 'Its name.') name!: string;
  @Maybe(() => String, 'Null for a cluster-scoped kind.') namespace?: string;
  @Maybe(() => String, 'Tells it from earlier and later objects of the same name.') uid?: string;
  @Maybe(() => String, 'Changes with every write to it.') resourceVersion?: string;
  @Maybe(() => Int, 'Grows with every change to its spec.') generation?: number;
  @Always(() => StringMap, 'Its labels.') labels!: Record<string, string>;
  @Always(() => StringMap, 'Its annotations, without those that hold a copy of a spec.')
  annotations!: Record<string, string>;
  @Maybe(() => DateTime, 'When it was created.') createdAt?: string;
  @Maybe(() => DateTime, 'Set once it has been deleted, while finalizers still hold it.')
  deletionRequestedAt?: string;
  @Always(() => [String], 'What must finish before it can go.') finalizers!: string[];
  @Maybe(
    () => Boolean,
    "By its kind's own rule. Null until its controller reports, while it reports Unknown, and for a kind with no such notion.",
  )
  ready?: boolean;
  @Always(() => [ConditionType], 'Its `status.conditions`.') conditions!: Condition[];
  @Always(() => Json, 'The object as stored, without managedFields and with credentials redacted.')
  manifest!: unknown;
}

export const RESOURCE_INTERFACES = [NodeType, ResourceType];

@ObjectOf<GenericResource>(
  'GenericResource',
  'A kind with no type of its own, such as a VSphereMachine. A later release may give it one.',
  RESOURCE_INTERFACES,
)
export class GenericResourceType {}

const ConditionStatusEnum = declareEnum<ConditionStatus>('ConditionStatus', 'Whether a condition holds.', {
  TRUE: 'It holds.',
  FALSE: 'It does not hold.',
  UNKNOWN: 'The controller cannot tell.',
});

@ObjectOf<Condition>('Condition', "One aspect of an object's state, as its controller reports it.")
class ConditionType {
  @Always(() => String, 'Which aspect, such as Ready.') type!: string;
  @Always(() => ConditionStatusEnum, 'Whether it holds.') status!: ConditionStatus;
  @Maybe(() => String, 'Why, for programs.') reason?: string;
  @Maybe(() => String, 'Why, for people.') message?: string;
  @Maybe(() => String, 'Error, Warning or Info, in Cluster API v1beta1.') severity?: string;
  @Maybe(() => Int, 'The generation that it was worked out from.') observedGeneration?: number;
  @Maybe(() => DateTime, 'When its status last changed.') lastTransitionTime?: string;
}

@ObjectOf<Event>('Event', 'A Kubernetes Event.')
export class EventType {
  @Maybe(() => String, 'Normal or Warning.') type?: string;
  @Maybe(() => String, 'What happened, for programs.') reason?: string;
  @Maybe(() => String, 'What happened, for people.') message?: string;
  @Maybe(() => Int, 'How many times it happened.') count?: number;
  @Maybe(() => DateTime, 'When it last happened.') lastSeenAt?: string;
  @Maybe(() => String, 'The component that reported it.') reporter?: string;
}

@ObjectOf<ShownEdit>('Edit', "The last write of one field manager to an object's spec or metadata.")
export class EditType {
  @Maybe(() => String, 'Null for a write that left no record, as one through the scale subresource does.')
  manager?: string;
  @Always(() => DateTime, 'When it was made or, with no manager, when the gateway read it.') at!: string;
}

export const PhaseEnum = declareEnum<Phase>(
  'Phase',
  'One enum for every kind, so that fragments on different types can all select `phase`. It can grow.',
  {
    PENDING: 'Its controller has not begun.',
    PROVISIONING: 'It is being built.',
    PROVISIONED: 'Its infrastructure exists.',
    RUNNING: 'A machine has become a node, or a job is under way.',
    UPDATING: 'A machine is being changed in place.',
    SUCCEEDED: 'A job has finished well.',
    FAILED: 'Its controller reported a failure.',
    DELETING: 'It has been deleted, and finalizers still hold it.',
    UNKNOWN: 'It reports a phase that is none of these.',
  },
);

@ObjectOf<Failure>('Failure', 'A failure that a controller recorded. It may be long past.')
export class FailureType {
  @Maybe(() => String, 'What failed, for programs.') reason?: string;
  @Maybe(() => String, 'What failed, for people.') message?: string;
}
