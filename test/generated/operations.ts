/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** What a message of a feed says. */
export type ChangeType =
  /** It exists, or has come to match the filter. */
  | 'ADDED'
  /** It is gone, no longer matches, or may no longer be seen. */
  | 'DELETED'
  /** It has changed, or something that the subscription selects of it has. */
  | 'MODIFIED'
  /** The cursor could not be resumed from: drop what you hold. The whole state follows. */
  | 'RESET'
  /** Contact with a source is lost. SYNCED follows once it is back and caught up. */
  | 'STALE'
  /** The client now holds the whole current state. */
  | 'SYNCED';

/** A claim for one address. */
export type ClaimIpAddressInput = {
  /** Its annotations. */
  annotations?: Record<string, string> | null | undefined;
  /** The Cluster API cluster that it is for. */
  clusterId?: string | number | null | undefined;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Its labels. */
  labels?: Record<string, string> | null | undefined;
  /** Its name. */
  name: string;
  /** Its namespace, which is the pool's unless that is global. */
  namespace: string;
  /** The pool to ask. */
  poolId: string | number;
  /** How long to wait for the address, up to 300; 0 does not wait. When a wait runs out, the claim stays and TIMEOUT says why. */
  waitSeconds?: number;
};

/** Which clusters to take. Fields combine with AND, and the values in a list with OR. */
export type ClusterFilter = {
  /** The same, for the version that they should run. */
  desiredVersion?: string | null | undefined;
  /** The states of `health` that they may be in. */
  healths?: Array<Health> | null | undefined;
  /** As kubectl's -l takes it: env=prod,tier in (web, db). */
  labelSelector?: string | null | undefined;
  /** Their exact name. */
  name?: string | null | undefined;
  /** The namespaces that they may be in. */
  namespaces?: Array<string> | null | undefined;
  /** The phases that they may be in. */
  phases?: Array<Phase> | null | undefined;
  /** Their provider, in any case. */
  provider?: string | null | undefined;
  /** false also takes those that have not reported. */
  ready?: boolean | null | undefined;
  /** Part of their name, or of an IPAddress's address, in any case. */
  search?: string | null | undefined;
  /** The name of their source. */
  source?: string | null | undefined;
  /** The systems that they may belong to. */
  types?: Array<ClusterType> | null | undefined;
  /** A semver range, such as <1.31. Build and distribution suffixes are ignored. */
  version?: string | null | undefined;
};

/** The system that a cluster belongs to. It can grow. */
export type ClusterType =
  /** A Cluster API cluster, KubeKey ones included. */
  | 'CLUSTER_API'
  /** An OpenShift cluster whose control plane HyperShift hosts. */
  | 'HYPERSHIFT'
  /** A member of Karmada. */
  | 'KARMADA'
  /** A k8sprovisioner cluster. */
  | 'PROVISIONER';

/** One word for a list. `ready` is the controller's own verdict; this also looks at what is under it. */
export type Health =
  /** It serves, but a part has failed or a change has stalled. */
  | 'DEGRADED'
  /** It does not serve, and is not merely being built. */
  | 'DOWN'
  /** It serves, and nothing in it is failing or changing. */
  | 'HEALTHY'
  /** It is being built, changed or deleted, and that is getting on. */
  | 'PROGRESSING'
  /** Nothing reports on it, or what does cannot tell. */
  | 'UNKNOWN';

/** Which machines to take. Fields combine with AND, and the values in a list with OR. */
export type MachineFilter = {
  /** An address that it reports, has claimed, or has as a KubeKey host. */
  address?: string | null | undefined;
  /** The id of their cluster. */
  clusterId?: string | number | null | undefined;
  /** The same, for the version that they should run. */
  desiredVersion?: string | null | undefined;
  /** As kubectl's -l takes it: env=prod,tier in (web, db). */
  labelSelector?: string | null | undefined;
  /** Their exact name. */
  name?: string | null | undefined;
  /** The namespaces that they may be in. */
  namespaces?: Array<string> | null | undefined;
  /** The name of their node. */
  nodeName?: string | null | undefined;
  /** The phases that they may be in. */
  phases?: Array<Phase> | null | undefined;
  /** false also takes those that have not reported. */
  ready?: boolean | null | undefined;
  /** What their node is for. */
  role?: NodeRole | null | undefined;
  /** Part of their name, or of an IPAddress's address, in any case. */
  search?: string | null | undefined;
  /** The name of their source. */
  source?: string | null | undefined;
  /** A semver range, such as <1.31. Build and distribution suffixes are ignored. */
  version?: string | null | undefined;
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

/** Why an object left a feed. */
export type RemovalReason =
  /** It no longer matches the filter. */
  | 'FILTERED'
  /** It no longer exists. */
  | 'GONE'
  /** The caller may no longer see it. */
  | 'HIDDEN';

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

export type TreeQueryVariables = Exact<{
  filter?: ClusterFilter | null | undefined;
}>;


export type TreeQuery = { clusters: { nodes: Array<
      | { name: string, machines: { nodes: Array<{ name: string, ipAddresses: { nodes: Array<{ name: string, address: string }> } | null }> } | null }
      | { name: string, machines: { nodes: Array<{ name: string, ipAddresses: { nodes: Array<{ name: string, address: string }> } | null }> } | null }
      | { name: string, machines: { nodes: Array<{ name: string, ipAddresses: { nodes: Array<{ name: string, address: string }> } | null }> } | null }
      | { name: string, machines: { nodes: Array<{ name: string, ipAddresses: { nodes: Array<{ name: string, address: string }> } | null }> } | null }
    > } | null };

export type WhoHasQueryVariables = Exact<{
  address: string;
}>;


export type WhoHasQuery = { ipAddresses: { nodes: Array<{ claim: { name: string } | null, pool: { name: string } | null, cluster: { name: string } | null, machine: { name: string, cluster: { name: string } | null } | null }> } | null };

export type MachineChangesSubscriptionVariables = Exact<{
  filter?: MachineFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type MachineChangesSubscription = { machineChanges: { type: ChangeType, cursor: string | null, resourceId: string | null, resourceTypename: string | null, reason: RemovalReason | null, machine: { name: string, phase: Phase, ready: boolean | null, resourceVersion: string | null } | null } };

export type ClaimMutationVariables = Exact<{
  input: ClaimIpAddressInput;
}>;


export type ClaimMutation = { claimIPAddress: { userErrors: Array<{ code: UserErrorCode, field: Array<string> | null, message: string }>, ipAddressClaim: { name: string, ipAddress: { address: string } | null } | null } | null };


export const TreeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Tree"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterFilter"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"clusters"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"machines"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"ipAddresses"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<TreeQuery, TreeQueryVariables>;
export const WhoHasDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WhoHas"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"address"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ipAddresses"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"within"},"value":{"kind":"Variable","name":{"kind":"Name","value":"address"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"claim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<WhoHasQuery, WhoHasQueryVariables>;
export const MachineChangesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"MachineChanges"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"MachineFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"machineChanges"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"resourceId"}},{"kind":"Field","name":{"kind":"Name","value":"resourceTypename"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"resourceVersion"}}]}}]}}]}}]} as unknown as DocumentNode<MachineChangesSubscription, MachineChangesSubscriptionVariables>;
export const ClaimDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Claim"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ClaimIPAddressInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"claimIPAddress"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddressClaim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"ipAddress"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]}}]}}]} as unknown as DocumentNode<ClaimMutation, ClaimMutationVariables>;