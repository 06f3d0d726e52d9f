/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** The sizes between which an autoscaler may keep a pool. */
export type AutoscalingInput = {
  /** The most machines. It may not be below `min`. */
  max: number;
  /** The fewest machines. */
  min: number;
};

/** A Cluster API cluster with a topology. */
export type CreateClusterFromClassInput = {
  /** The name of its ClusterClass. */
  className: string;
  /** The class's namespace, if it is not the cluster's. */
  classNamespace?: string | null | undefined;
  /** Left out, the control plane decides. */
  controlPlaneReplicas?: number | null | undefined;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Its labels. */
  labels?: Record<string, string> | null | undefined;
  /** Its name. */
  name: string;
  /** Its namespace, which must exist. */
  namespace: string;
  /** The range of its pods' addresses. */
  podCidr?: string | null | undefined;
  /** The range of its services' addresses. */
  serviceCidr?: string | null | undefined;
  /** May be left out where only one source serves the kind. */
  source?: string | null | undefined;
  /** Variable name to value. */
  variables?: unknown;
  /** Its Kubernetes version, such as v1.33.5. */
  version: string;
  /** Its pools of workers. */
  workers?: Array<TopologyWorkersInput> | null | undefined;
};

/** What a node is for. */
export type NodeRole =
  /** It runs the API server. */
  | 'CONTROL_PLANE'
  /** It runs etcd alone, and may have no Node. */
  | 'ETCD'
  /** It runs workloads. */
  | 'WORKER';

/** One enum for every kind, so that fragments on different types can all select `phase`. It can grow. */
export type Phase =
  /** It has been deleted, and finalizers still hold it. */
  | 'DELETING'
  /** Its controller reported a failure. */
  | 'FAILED'
  /** Its controller has not begun. */
  | 'PENDING'
  /** Its infrastructure exists. */
  | 'PROVISIONED'
  /** It is being built. */
  | 'PROVISIONING'
  /** A machine has become a node, or a job is under way. */
  | 'RUNNING'
  /** A job has finished well. */
  | 'SUCCEEDED'
  /** It reports a phase that is none of these. */
  | 'UNKNOWN'
  /** A machine is being changed in place. */
  | 'UPDATING';

/** A pool of workers in a topology. */
export type TopologyWorkersInput = {
  /** In place of `replicas`. */
  autoscaling?: AutoscalingInput | null | undefined;
  /** One of the ClusterClass's worker classes. */
  class: string;
  /** The labels of its machines. */
  labels?: Record<string, string> | null | undefined;
  /** Its name within the cluster. */
  name: string;
  /** Left out, Cluster API or an autoscaler decides. */
  replicas?: number | null | undefined;
  /** Variable name to the value that overrides the cluster's. */
  variables?: unknown;
};

/** Why a mutation was refused. It can grow. */
export type UserErrorCode =
  /** The name is taken by something that was made from another input. */
  | 'ALREADY_EXISTS'
  /** The object is not in a state that allows this, or not as expected. */
  | 'CONFLICT'
  /** The caller may not do this. */
  | 'FORBIDDEN'
  /** The input is wrong, to the gateway or to the API server. */
  | 'INVALID'
  /** Something still depends on it. */
  | 'IN_USE'
  /** Something that the input names does not exist. */
  | 'NOT_FOUND'
  /** The write was made, and the wait that followed ran out. The message says whether the write stays. */
  | 'TIMEOUT'
  /** The source or the family has no such thing. */
  | 'UNSUPPORTED';

/** What a warning is about. It can grow. */
export type WarningCode =
  /** New machines or claims need more addresses than an IP pool has free. The message has the figures. */
  | 'ADDRESSES_SHORT'
  /** Fields are removed that an earlier apply set, or that a variable had. */
  | 'FIELDS_REMOVED'
  /** The version changes, but the machines are still made from the same template. */
  | 'IMAGE_UNCHANGED'
  /** The change replaces machines. The message names their pools. */
  | 'MACHINES_REPLACED'
  /** A write depends on an earlier one, so the API server could not check it beforehand. */
  | 'NOT_DRY_RUN'
  /** The gateway has not seen the write in its watches, so queries may not show it. */
  | 'NOT_OBSERVED'
  /** Anything else. A later release may give it a code of its own. */
  | 'OTHER'
  /** Only the control plane is upgraded. The message names the pools that are not. */
  | 'POOLS_LEFT_BEHIND'
  /** Another pool can hand out the same addresses. */
  | 'POOL_OVERLAP'
  /** An earlier call stored other passwords or tokens, and those are kept. */
  | 'SECRETS_UNCHANGED'
  /** It comes from the API server or an admission webhook. */
  | 'UPSTREAM'
  /** The write is accepted, but its controller is not expected to finish it as things are. */
  | 'WILL_STALL'
  /** What Karmada has propagated to the member is left running there. */
  | 'WORKLOADS_LEFT'
  /** Karmada deletes what it has propagated to the member. */
  | 'WORKLOADS_REMOVED';

export type CreateClusterMutationVariables = Exact<{
  input: CreateClusterFromClassInput;
}>;


export type CreateClusterMutation = { payload: { cluster:
      | { id: string, uid: string | null, availableVersions: Array<string> | null, nodePools: Array<{ id: string, role: NodeRole }> | null }
      | { id: string, uid: string | null, availableVersions: Array<string> | null, nodePools: Array<{ id: string, role: NodeRole }> | null }
      | { id: string, uid: string | null, availableVersions: Array<string> | null, nodePools: Array<{ id: string, role: NodeRole }> | null }
      | { id: string, uid: string | null, availableVersions: Array<string> | null, nodePools: Array<{ id: string, role: NodeRole }> | null }
     | null, warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> } | null };

export type ScalePoolMutationVariables = Exact<{
  id: string | number;
  replicas: number;
}>;


export type ScalePoolMutation = { payload: { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> } | null };

export type EditClusterMutationVariables = Exact<{
  id: string | number;
  variables: unknown;
}>;


export type EditClusterMutation = { payload: { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> } | null };

export type UpgradeClusterMutationVariables = Exact<{
  id: string | number;
  version: string;
  dryRun: boolean;
}>;


export type UpgradeClusterMutation = { payload: { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> } | null };

export type DeleteClusterMutationVariables = Exact<{
  id: string | number;
  uid?: string | null | undefined;
}>;


export type DeleteClusterMutation = { payload: { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> } | null };

export type WatchClusterSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type WatchClusterSubscription = { live: { cluster:
      | { phase: Phase, ready: boolean | null, settled: boolean | null, machines: { totalCount: number } | null }
      | { phase: Phase, ready: boolean | null, settled: boolean | null, machines: { totalCount: number } | null }
      | { phase: Phase, ready: boolean | null, settled: boolean | null, machines: { totalCount: number } | null }
      | { phase: Phase, ready: boolean | null, settled: boolean | null, machines: { totalCount: number } | null }
     | null } };

type Verdict_ApplyPayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_ClusterPayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_DeletePayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_IpAddressClaimPayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_IpAddressClaimsPayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_IpPoolPayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_KubeconfigPayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_NodePoolPayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

type Verdict_ResourcePayload_Fragment = { warningDetails: Array<{ code: WarningCode, message: string }>, userErrors: Array<{ code: UserErrorCode, message: string }> };

export type VerdictFragment =
  | Verdict_ApplyPayload_Fragment
  | Verdict_ClusterPayload_Fragment
  | Verdict_DeletePayload_Fragment
  | Verdict_IpAddressClaimPayload_Fragment
  | Verdict_IpAddressClaimsPayload_Fragment
  | Verdict_IpPoolPayload_Fragment
  | Verdict_KubeconfigPayload_Fragment
  | Verdict_NodePoolPayload_Fragment
  | Verdict_ResourcePayload_Fragment
;

export const VerdictFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Verdict"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"warningDetails"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<VerdictFragment, unknown>;
export const CreateClusterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateCluster"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateClusterFromClassInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"createClusterFromClass"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Verdict"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"uid"}},{"kind":"Field","name":{"kind":"Name","value":"availableVersions"}},{"kind":"Field","name":{"kind":"Name","value":"nodePools"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"role"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Verdict"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"warningDetails"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<CreateClusterMutation, CreateClusterMutationVariables>;
export const ScalePoolDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ScalePool"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"replicas"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"scaleNodePool"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"replicas"},"value":{"kind":"Variable","name":{"kind":"Name","value":"replicas"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Verdict"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Verdict"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"warningDetails"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<ScalePoolMutation, ScalePoolMutationVariables>;
export const EditClusterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"EditCluster"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"variables"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"JSON"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"updateCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"setVariables"},"value":{"kind":"Variable","name":{"kind":"Name","value":"variables"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Verdict"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Verdict"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"warningDetails"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<EditClusterMutation, EditClusterMutationVariables>;
export const UpgradeClusterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpgradeCluster"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"version"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"dryRun"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"upgradeCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"version"},"value":{"kind":"Variable","name":{"kind":"Name","value":"version"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"dryRun"},"value":{"kind":"Variable","name":{"kind":"Name","value":"dryRun"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Verdict"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Verdict"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"warningDetails"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<UpgradeClusterMutation, UpgradeClusterMutationVariables>;
export const DeleteClusterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DeleteCluster"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"uid"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"deleteCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"expectedUid"},"value":{"kind":"Variable","name":{"kind":"Name","value":"uid"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Verdict"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Verdict"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"warningDetails"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<DeleteClusterMutation, DeleteClusterMutationVariables>;
export const WatchClusterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"WatchCluster"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"settled"}},{"kind":"Field","name":{"kind":"Name","value":"machines"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"ready"},"value":{"kind":"BooleanValue","value":true}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}}]}}]}}]} as unknown as DocumentNode<WatchClusterSubscription, WatchClusterSubscriptionVariables>;