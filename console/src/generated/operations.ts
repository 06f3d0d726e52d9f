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

/** Whether a condition holds. */
export type ConditionStatus =
  /** It does not hold. */
  | 'FALSE'
  /** It holds. */
  | 'TRUE'
  /** The controller cannot tell. */
  | 'UNKNOWN';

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

/** A Cluster API cluster that KubeKey builds on existing hosts. */
export type CreateKubeKeyClusterInput = {
  /** KubeKey's own configuration. */
  config?: unknown;
  /** An odd number. */
  controlPlaneReplicas?: number;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Where its API server is to answer. */
  endpoint: EndpointInput;
  /** At least one for each machine. */
  hosts: Array<HostInput>;
  /** Its labels. */
  labels?: Record<string, string> | null | undefined;
  /** Its name. */
  name: string;
  /** Its namespace, which must exist. */
  namespace: string;
  /** The range of its pods' addresses. By default 10.233.64.0/18. */
  podCidr?: string | null | undefined;
  /** The range of its services' addresses. By default 10.233.0.0/18. */
  serviceCidr?: string | null | undefined;
  /** May be left out where only one source serves the kind. */
  source?: string | null | undefined;
  /** An existing Secret that holds the SSH key. */
  sshSecretName?: string | null | undefined;
  /** Its Kubernetes version, such as v1.33.5. */
  version: string;
  /** How many workers it has. */
  workerReplicas?: number;
};

/** A k8sprovisioner cluster. */
export type CreateProvisionerClusterInput = {
  /** Whether its control plane is highly available. */
  controlPlaneHA?: boolean;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** The name of the infrastructure that it runs on. */
  infraRef: string;
  /** Its labels. */
  labels?: Record<string, string> | null | undefined;
  /** Its name. */
  name: string;
  /** Its namespace, which must exist. */
  namespace: string;
  /** May be left out where only one source serves the kind. */
  source?: string | null | undefined;
  /** Its Kubernetes version, such as v1.33.5. */
  version: string;
  /** Its pools of workers. */
  workerPools: Array<WorkerPoolInput>;
};

/** Where a cluster's API server is to answer. */
export type EndpointInput = {
  /** A free IP address, for kube-vip to hold, or a DNS name. */
  host: string;
  /** Its port. */
  port?: number;
};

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

/** A machine that KubeKey reaches over SSH. */
export type HostInput = {
  /** Its IP address or DNS name. */
  address: string;
  /** Its name within the cluster. */
  name: string;
  /** Stored in KubeKey's objects and never returned. */
  password?: string | null | undefined;
  /** The user to log in as. */
  user?: string | null | undefined;
};

/** Which addresses to take. Fields combine with AND, and the values in a list with OR. */
export type IpAddressFilter = {
  /** The id of their cluster. */
  clusterId?: string | number | null | undefined;
  /** As kubectl's -l takes it: env=prod,tier in (web, db). */
  labelSelector?: string | null | undefined;
  /** Their exact name. */
  name?: string | null | undefined;
  /** The namespaces that they may be in. */
  namespaces?: Array<string> | null | undefined;
  /** The id of their pool. */
  poolId?: string | number | null | undefined;
  /** Part of their name, or of an IPAddress's address, in any case. */
  search?: string | null | undefined;
  /** The name of their source. */
  source?: string | null | undefined;
  /** An address, a range or a CIDR, in any valid spelling. */
  within?: string | null | undefined;
};

/** An existing cluster, to be made a member of Karmada. */
export type JoinKarmadaClusterInput = {
  /** The authority of its API server's certificate, in PEM. */
  caBundle?: string | null | undefined;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** The URL of its API server, which PUSH needs. */
  endpoint?: string | null | undefined;
  /** Its labels. */
  labels?: Record<string, string> | null | undefined;
  /** The uid of its kube-system namespace, which PULL needs where Karmada records ids. */
  memberId?: string | null | undefined;
  /** Its name. */
  name: string;
  /** What it runs on. */
  provider?: string | null | undefined;
  /** The proxy that Karmada reaches it through. */
  proxyURL?: string | null | undefined;
  /** Its region. */
  region?: string | null | undefined;
  /** May be left out where only one source serves the kind. */
  source?: string | null | undefined;
  /** How work reaches it. */
  syncMode?: SyncMode;
  /** A token for it, which PUSH needs. Stored in a Secret and never returned. */
  token?: string | null | undefined;
  /** Its zone. */
  zone?: string | null | undefined;
};

/** What a match rests on. */
export type MatchEvidence =
  /** Their API servers have the same URL. */
  | 'ENDPOINT'
  /** They have the same name, and no other cluster has it. */
  | 'NAME';

/** What a node is for. */
export type NodeRole =
  /** It runs the API server. */
  | 'CONTROL_PLANE'
  /** It runs etcd alone, and may have no Node. */
  | 'ETCD'
  /** It runs workloads. */
  | 'WORKER';

/** One field to sort by. */
export type Order = {
  /** Which way. */
  direction?: OrderDirection;
  /** The field. */
  field: OrderField;
};

/** Which way to sort. Objects without a value come last either way. */
export type OrderDirection =
  /** Lowest first. */
  | 'ASC'
  /** Highest first. */
  | 'DESC';

/** Versions and addresses sort by value, not as text. A field that the type lacks is an error. */
export type OrderField =
  /** For addresses, with IPv4 first. */
  | 'ADDRESS'
  /** For every list. */
  | 'CREATED_AT'
  /** For every list. */
  | 'NAME'
  /** For every list. */
  | 'NAMESPACE'
  /** For clusters and machines, by its name. */
  | 'PHASE'
  /** For clusters and machines. */
  | 'VERSION';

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

/** What kind of problem it is. It can grow. */
export type ProblemCode =
  /** One address is held twice, by IPAddress objects or by the machines of one cluster. */
  | 'ADDRESS_DUPLICATE'
  /** An IPAddress has outlived its claim. */
  | 'ADDRESS_ORPHANED'
  /** An IPAddress holds an address that its pool cannot hand out. */
  | 'ADDRESS_OUT_OF_RANGE'
  /** An upgrade, a scaling, a rollout or a topology's change is not getting on. The message says what holds it. */
  | 'CHANGE_STALLED'
  /** A claim names a cluster that does not exist, so it is neither served nor released. Or it names none, so a pause misses it. */
  | 'CLAIM_CLUSTER_MISSING'
  /** A claim names an owner that no longer exists. */
  | 'CLAIM_ORPHANED'
  /** A claim has no address because it, its pool or its cluster is paused. */
  | 'CLAIM_PAUSED'
  /** A claim has no address because its pool has none free. */
  | 'CLAIM_POOL_EXHAUSTED'
  /** A claim has no address because its pool does not exist. */
  | 'CLAIM_POOL_MISSING'
  /** A claim has had no address for a minute, and none of the other causes is seen. */
  | 'CLAIM_UNHANDLED'
  /** A provisioner's token or a machine's certificates have expired, or soon will. */
  | 'CREDENTIAL_EXPIRING'
  /** It counts as ready, but lacks nodes or has a failing condition. */
  | 'DEGRADED'
  /** An object has been terminating for ten minutes. The message says what blocks it. */
  | 'DELETION_STUCK'
  /** A pool can hand out, or has handed out to something else, a cluster's API address. */
  | 'ENDPOINT_IN_POOL'
  /** A controller has recorded a failure, which may be long past. */
  | 'FAILURE_REPORTED'
  /** A KubeKey host is listed twice, or is given to several machines. */
  | 'HOST_DUPLICATE'
  /** One cluster is joined to Karmada under several names. */
  | 'MEMBER_DUPLICATE'
  /** No controller has ever reported on it. */
  | 'NEVER_REPORTED'
  /** An object is not ready. The message has the deepest failing condition below it. */
  | 'NOT_READY'
  /** A pool's spec is malformed, or leaves no address to hand out. */
  | 'POOL_INVALID'
  /** At least 90% of a pool is in use. */
  | 'POOL_NEARLY_FULL'
  /** Two pools can hand out the same address. */
  | 'POOL_OVERLAP'
  /** An object refers to one that does not exist. */
  | 'REFERENCE_MISSING'
  /** Unhealthy machines are not being replaced: a health check has stopped, or their owner refuses. */
  | 'REMEDIATION_BLOCKED'
  /** A cluster's versions are further apart than Kubernetes' skew policy allows. */
  | 'VERSION_SKEW';

/** Which problems to take. Fields combine with AND, and the values in a list with OR. */
export type ProblemFilter = {
  /** The id of the cluster that their object is, or is under. */
  clusterId?: string | number | null | undefined;
  /** The codes that they may have. */
  codes?: Array<ProblemCode> | null | undefined;
  /** The namespaces that their object may be in. */
  namespaces?: Array<string> | null | undefined;
  /** True takes only those with no `cause`. */
  rootCauses?: boolean | null | undefined;
  /** Their exact severity. */
  severity?: Severity | null | undefined;
  /** The name of their object's source. */
  source?: string | null | undefined;
};

/** What came of following a reference. */
export type ReferenceState =
  /** The caller may not get the target, whether or not it exists. */
  | 'FORBIDDEN'
  /** The target does not exist. */
  | 'MISSING'
  /** The target exists. */
  | 'RESOLVED'
  /** The target's kind could not be read. */
  | 'UNAVAILABLE'
  /** The gateway never reads that kind, such as Secret, or that namespace. Or a bundle left the target out. */
  | 'UNTRACKED';

/** A new size for a node pool. */
export type ScaleNodePoolInput = {
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
  /** How many machines it should have. */
  replicas: number;
};

/** How bad a problem is. */
export type Severity =
  /** Something is broken, and waiting is not expected to mend it. */
  | 'ERROR'
  /** It may pass, be intended, or do harm only later. */
  | 'WARNING';

/** How work reaches a Karmada member. */
export type SyncMode =
  /** An agent in the member calls Karmada. */
  | 'PULL'
  /** Karmada calls the member's API server. */
  | 'PUSH';

/** How well the gateway knows a kind or a source. */
export type SyncState =
  /** The source does not serve it, so there are none. */
  | 'NOT_INSTALLED'
  /** Contact is lost and the last known state is served. */
  | 'STALE'
  /** It has been read and is being watched. */
  | 'SYNCED'
  /** It has never been read. */
  | 'UNAVAILABLE';

/** Names what a mutation acts on. */
export type TargetInput = {
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** Guards a late retry against a new object of the same name. */
  expectedUid?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
};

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

/** A pool of a provisioner's cluster. */
export type WorkerPoolInput = {
  /** Processor cores. */
  cpuCores: number;
  /** Disk in gigabytes. */
  diskGb: number;
  /** Memory in gigabytes. */
  memoryGb: number;
  /** Its name within the cluster. */
  name: string;
  /** How many machines it has. */
  quantity: number;
};

/** What a write did to its object. */
export type WriteAction =
  /** It made it. */
  | 'CREATED'
  /** It deleted it. Finalizers may still hold it. */
  | 'DELETED'
  /** It was already as asked for. */
  | 'UNCHANGED'
  /** It changed it. */
  | 'UPDATED';

type WriteResult_ApplyPayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_ClusterPayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_DeletePayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_IpAddressClaimPayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_IpAddressClaimsPayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_IpPoolPayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_KubeconfigPayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_NodePoolPayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

type WriteResult_ResourcePayload_Fragment = { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

export type WriteResultFragment =
  | WriteResult_ApplyPayload_Fragment
  | WriteResult_ClusterPayload_Fragment
  | WriteResult_DeletePayload_Fragment
  | WriteResult_IpAddressClaimPayload_Fragment
  | WriteResult_IpAddressClaimsPayload_Fragment
  | WriteResult_IpPoolPayload_Fragment
  | WriteResult_KubeconfigPayload_Fragment
  | WriteResult_NodePoolPayload_Fragment
  | WriteResult_ResourcePayload_Fragment
;

export type MayCreateClusterSubscriptionVariables = Exact<{
  source?: string | null | undefined;
  namespace?: string | null | undefined;
}>;


export type MayCreateClusterSubscription = { live: { fromClass: boolean | null, kubeKey: boolean | null, provisioner: boolean | null, karmada: boolean | null } };

export type MayClaimSubscriptionVariables = Exact<{
  source?: string | null | undefined;
  namespace?: string | null | undefined;
}>;


export type MayClaimSubscription = { live: { canCreate: boolean | null } };

export type ClassesSubscriptionVariables = Exact<{
  source?: string | null | undefined;
}>;


export type ClassesSubscription = { live: { clusterClasses: { nodes: Array<{ id: string, name: string, namespace: string | null, workerClasses: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> }> } | null } };

export type ClassChoiceFragment = { id: string, name: string, namespace: string | null, workerClasses: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> };

export type CreateFromClassMutationVariables = Exact<{
  input: CreateClusterFromClassInput;
}>;


export type CreateFromClassMutation = { payload: { warnings: Array<string>, cluster:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type CreateKubeKeyMutationVariables = Exact<{
  input: CreateKubeKeyClusterInput;
}>;


export type CreateKubeKeyMutation = { payload: { warnings: Array<string>, cluster:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type CreateProvisionerMutationVariables = Exact<{
  input: CreateProvisionerClusterInput;
}>;


export type CreateProvisionerMutation = { payload: { warnings: Array<string>, cluster:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type JoinKarmadaMutationVariables = Exact<{
  input: JoinKarmadaClusterInput;
}>;


export type JoinKarmadaMutation = { payload: { warnings: Array<string>, cluster:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type CreatedFragment = { warnings: Array<string>, cluster:
    | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
   | null, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> };

export type ScaleMutationVariables = Exact<{
  input: ScaleNodePoolInput;
}>;


export type ScaleMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type PauseMutationVariables = Exact<{
  input: TargetInput;
}>;


export type PauseMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type ResumeMutationVariables = Exact<{
  input: TargetInput;
}>;


export type ResumeMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type CordonMutationVariables = Exact<{
  input: TargetInput;
}>;


export type CordonMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type UncordonMutationVariables = Exact<{
  input: TargetInput;
}>;


export type UncordonMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type DeleteMutationVariables = Exact<{
  input: TargetInput;
}>;


export type DeleteMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type ClaimMutationVariables = Exact<{
  input: ClaimIpAddressInput;
}>;


export type ClaimMutation = { payload: { warnings: Array<string>, ipAddressClaim: { __typename: 'IPAddressClaim', id: string } | null, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type ReleaseMutationVariables = Exact<{
  input: TargetInput;
}>;


export type ReleaseMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type PoolsSubscriptionVariables = Exact<{
  search?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type PoolsSubscription = { live: { ipPools: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'IPPool', source: string, ranges: Array<string>, total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null, blocks: Array<{ first: string, last: string, size: string, used: number }> | null, waiting: { totalCount: number } | null }> } | null } };

export type PoolSubscriptionVariables = Exact<{
  id: string | number;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type PoolSubscription = { live: { ipPool: { __typename: 'IPPool', excludedRanges: Array<string>, prefix: number | null, gateway: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, ranges: Array<string>, total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           } | null, resource:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        , cluster:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
         | null, related: Array<
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        > }> | null, blocks: Array<{ first: string, last: string, size: string, used: number }> | null, ipAddresses: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'IPAddress', id: string, address: string, namespace: string | null, createdAt: string | null, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null, claim: { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, waiting: { totalCount: number } | null } | null } };

export type WhoHasSubscriptionVariables = Exact<{
  filter?: IpAddressFilter | null | undefined;
  address?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type WhoHasSubscription = { live: { ipAddresses: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'IPAddress', id: string, address: string, namespace: string | null, createdAt: string | null, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null, claim: { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, machines: { nodes: Array<{ __typename: 'Machine', phase: Phase, ready: boolean | null, id: string, kind: string, name: string, namespace: string | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null }> } | null } };

export type PoolUseFragment = { __typename: 'IPPool', source: string, ranges: Array<string>, total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null, waiting: { totalCount: number } | null };

export type BlockFragment = { first: string, last: string, size: string, used: number };

export type HoldersFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'IPAddress', id: string, address: string, namespace: string | null, createdAt: string | null, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null, claim: { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null }> };

type Named_CapiCluster_Fragment = { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null };

type Named_ClusterClass_Fragment = { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null };

type Named_GenericResource_Fragment = { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null };

type Named_HostedCluster_Fragment = { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null };

type Named_IpAddress_Fragment = { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null };

type Named_IpAddressClaim_Fragment = { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null };

type Named_IpPool_Fragment = { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null };

type Named_KkCluster_Fragment = { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null };

type Named_KkMachine_Fragment = { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null };

type Named_KkPipeline_Fragment = { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null };

type Named_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null };

type Named_Machine_Fragment = { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null };

type Named_MachineHealthCheck_Fragment = { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null };

type Named_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null };

export type NamedFragment =
  | Named_CapiCluster_Fragment
  | Named_ClusterClass_Fragment
  | Named_GenericResource_Fragment
  | Named_HostedCluster_Fragment
  | Named_IpAddress_Fragment
  | Named_IpAddressClaim_Fragment
  | Named_IpPool_Fragment
  | Named_KkCluster_Fragment
  | Named_KkMachine_Fragment
  | Named_KkPipeline_Fragment
  | Named_KarmadaCluster_Fragment
  | Named_Machine_Fragment
  | Named_MachineHealthCheck_Fragment
  | Named_ProvisionerCluster_Fragment
;

export type PagingFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PermitFragment = { mutation: string, allowed: boolean, reason: UserErrorCode | null };

type ClusterState_CapiCluster_Fragment = { phase: Phase, ready: boolean | null, health: Health | null };

type ClusterState_HostedCluster_Fragment = { phase: Phase, ready: boolean | null, health: Health | null };

type ClusterState_KarmadaCluster_Fragment = { phase: Phase, ready: boolean | null, health: Health | null };

type ClusterState_ProvisionerCluster_Fragment = { phase: Phase, ready: boolean | null, health: Health | null };

export type ClusterStateFragment =
  | ClusterState_CapiCluster_Fragment
  | ClusterState_HostedCluster_Fragment
  | ClusterState_KarmadaCluster_Fragment
  | ClusterState_ProvisionerCluster_Fragment
;

export type ClusterSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type ClusterSubscription = { live: { cluster:
      | { __typename: 'CapiCluster', podCidrs: Array<string>, serviceCidrs: Array<string>, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, clusterClass: { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null } | null, infrastructure:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
         | null, karmadaMemberships: Array<{ evidence: MatchEvidence, member: { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } }> | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
              | { __typename: 'CapiCluster' }
              | { __typename: 'ClusterClass' }
              | { __typename: 'GenericResource' }
              | { __typename: 'HostedCluster' }
              | { __typename: 'IPAddress' }
              | { __typename: 'IPAddressClaim' }
              | { __typename: 'IPPool' }
              | { __typename: 'KKCluster' }
              | { __typename: 'KKMachine', host: { address: string | null } | null }
              | { __typename: 'KKPipeline' }
              | { __typename: 'KarmadaCluster' }
              | { __typename: 'Machine' }
              | { __typename: 'MachineHealthCheck' }
              | { __typename: 'ProvisionerCluster' }
             | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'HostedCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
              | { __typename: 'CapiCluster' }
              | { __typename: 'ClusterClass' }
              | { __typename: 'GenericResource' }
              | { __typename: 'HostedCluster' }
              | { __typename: 'IPAddress' }
              | { __typename: 'IPAddressClaim' }
              | { __typename: 'IPPool' }
              | { __typename: 'KKCluster' }
              | { __typename: 'KKMachine', host: { address: string | null } | null }
              | { __typename: 'KKPipeline' }
              | { __typename: 'KarmadaCluster' }
              | { __typename: 'Machine' }
              | { __typename: 'MachineHealthCheck' }
              | { __typename: 'ProvisionerCluster' }
             | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'KarmadaCluster', cordoned: boolean, syncMode: SyncMode | null, region: string | null, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, taints: Array<{ key: string, effect: string }>, resources: Array<{ name: string, used: { text: string, value: number | null } | null, allocatable: { text: string, value: number | null } | null }>, provisionedBy: { evidence: MatchEvidence, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
              | { __typename: 'CapiCluster' }
              | { __typename: 'ClusterClass' }
              | { __typename: 'GenericResource' }
              | { __typename: 'HostedCluster' }
              | { __typename: 'IPAddress' }
              | { __typename: 'IPAddressClaim' }
              | { __typename: 'IPPool' }
              | { __typename: 'KKCluster' }
              | { __typename: 'KKMachine', host: { address: string | null } | null }
              | { __typename: 'KKPipeline' }
              | { __typename: 'KarmadaCluster' }
              | { __typename: 'Machine' }
              | { __typename: 'MachineHealthCheck' }
              | { __typename: 'ProvisionerCluster' }
             | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'ProvisionerCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
              | { __typename: 'CapiCluster' }
              | { __typename: 'ClusterClass' }
              | { __typename: 'GenericResource' }
              | { __typename: 'HostedCluster' }
              | { __typename: 'IPAddress' }
              | { __typename: 'IPAddressClaim' }
              | { __typename: 'IPPool' }
              | { __typename: 'KKCluster' }
              | { __typename: 'KKMachine', host: { address: string | null } | null }
              | { __typename: 'KKPipeline' }
              | { __typename: 'KarmadaCluster' }
              | { __typename: 'Machine' }
              | { __typename: 'MachineHealthCheck' }
              | { __typename: 'ProvisionerCluster' }
             | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
     | null, problems: { totalCount: number, nodes: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           } | null, resource:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        , cluster:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
         | null, related: Array<
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        > }> } | null } };

type ClusterView_CapiCluster_Fragment = { __typename: 'CapiCluster', podCidrs: Array<string>, serviceCidrs: Array<string>, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, clusterClass: { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null } | null, infrastructure:
    | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
   | null, karmadaMemberships: Array<{ evidence: MatchEvidence, member: { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } }> | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
        | { __typename: 'CapiCluster' }
        | { __typename: 'ClusterClass' }
        | { __typename: 'GenericResource' }
        | { __typename: 'HostedCluster' }
        | { __typename: 'IPAddress' }
        | { __typename: 'IPAddressClaim' }
        | { __typename: 'IPPool' }
        | { __typename: 'KKCluster' }
        | { __typename: 'KKMachine', host: { address: string | null } | null }
        | { __typename: 'KKPipeline' }
        | { __typename: 'KarmadaCluster' }
        | { __typename: 'Machine' }
        | { __typename: 'MachineHealthCheck' }
        | { __typename: 'ProvisionerCluster' }
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type ClusterView_HostedCluster_Fragment = { __typename: 'HostedCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
        | { __typename: 'CapiCluster' }
        | { __typename: 'ClusterClass' }
        | { __typename: 'GenericResource' }
        | { __typename: 'HostedCluster' }
        | { __typename: 'IPAddress' }
        | { __typename: 'IPAddressClaim' }
        | { __typename: 'IPPool' }
        | { __typename: 'KKCluster' }
        | { __typename: 'KKMachine', host: { address: string | null } | null }
        | { __typename: 'KKPipeline' }
        | { __typename: 'KarmadaCluster' }
        | { __typename: 'Machine' }
        | { __typename: 'MachineHealthCheck' }
        | { __typename: 'ProvisionerCluster' }
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type ClusterView_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', cordoned: boolean, syncMode: SyncMode | null, region: string | null, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, taints: Array<{ key: string, effect: string }>, resources: Array<{ name: string, used: { text: string, value: number | null } | null, allocatable: { text: string, value: number | null } | null }>, provisionedBy: { evidence: MatchEvidence, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
        | { __typename: 'CapiCluster' }
        | { __typename: 'ClusterClass' }
        | { __typename: 'GenericResource' }
        | { __typename: 'HostedCluster' }
        | { __typename: 'IPAddress' }
        | { __typename: 'IPAddressClaim' }
        | { __typename: 'IPPool' }
        | { __typename: 'KKCluster' }
        | { __typename: 'KKMachine', host: { address: string | null } | null }
        | { __typename: 'KKPipeline' }
        | { __typename: 'KarmadaCluster' }
        | { __typename: 'Machine' }
        | { __typename: 'MachineHealthCheck' }
        | { __typename: 'ProvisionerCluster' }
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type ClusterView_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, machines: { totalCount: number, nodes: Array<{ __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
        | { __typename: 'CapiCluster' }
        | { __typename: 'ClusterClass' }
        | { __typename: 'GenericResource' }
        | { __typename: 'HostedCluster' }
        | { __typename: 'IPAddress' }
        | { __typename: 'IPAddressClaim' }
        | { __typename: 'IPPool' }
        | { __typename: 'KKCluster' }
        | { __typename: 'KKMachine', host: { address: string | null } | null }
        | { __typename: 'KKPipeline' }
        | { __typename: 'KarmadaCluster' }
        | { __typename: 'Machine' }
        | { __typename: 'MachineHealthCheck' }
        | { __typename: 'ProvisionerCluster' }
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

export type ClusterViewFragment =
  | ClusterView_CapiCluster_Fragment
  | ClusterView_HostedCluster_Fragment
  | ClusterView_KarmadaCluster_Fragment
  | ClusterView_ProvisionerCluster_Fragment
;

export type NodePoolViewFragment = { id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, version: string | null, desiredVersion: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
    | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
   | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

export type MachineViewFragment = { __typename: 'Machine', id: string, name: string, phase: Phase, ready: boolean | null, nodePool: { id: string } | null, addresses: Array<{ type: string, address: string }>, infrastructure:
    | { __typename: 'CapiCluster' }
    | { __typename: 'ClusterClass' }
    | { __typename: 'GenericResource' }
    | { __typename: 'HostedCluster' }
    | { __typename: 'IPAddress' }
    | { __typename: 'IPAddressClaim' }
    | { __typename: 'IPPool' }
    | { __typename: 'KKCluster' }
    | { __typename: 'KKMachine', host: { address: string | null } | null }
    | { __typename: 'KKPipeline' }
    | { __typename: 'KarmadaCluster' }
    | { __typename: 'Machine' }
    | { __typename: 'MachineHealthCheck' }
    | { __typename: 'ProvisionerCluster' }
   | null };

export type ClaimViewFragment = { __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null };

export type FleetSubscriptionVariables = Exact<{
  filter?: ClusterFilter | null | undefined;
  orderBy?: Array<Order> | Order | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type FleetSubscription = { live: { clusters: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
        | { __typename: 'CapiCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
        | { __typename: 'HostedCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
        | { __typename: 'KarmadaCluster', cordoned: boolean, source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
        | { __typename: 'ProvisionerCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
      > } | null } };

type ClusterRow_CapiCluster_Fragment = { __typename: 'CapiCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null };

type ClusterRow_HostedCluster_Fragment = { __typename: 'HostedCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null };

type ClusterRow_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', cordoned: boolean, source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null };

type ClusterRow_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null };

export type ClusterRowFragment =
  | ClusterRow_CapiCluster_Fragment
  | ClusterRow_HostedCluster_Fragment
  | ClusterRow_KarmadaCluster_Fragment
  | ClusterRow_ProvisionerCluster_Fragment
;

export type SummarySubscriptionVariables = Exact<{ [key: string]: never; }>;


export type SummarySubscription = { live: { clusterTypes: Array<ClusterType>, summary: { clusters: number, readyClusters: number, machines: number, readyMachines: number, byVersion: Array<{ key: string | null, count: number }>, byProvider: Array<{ key: string | null, count: number }> } | null } };

export type ProblemsSubscriptionVariables = Exact<{
  filter?: ProblemFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ProblemsSubscription = { live: { problems: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           } | null, resource:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        , cluster:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
         | null, related: Array<
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        > }> } | null } };

export type ProblemItemFragment = { id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
      | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
     } | null, resource:
    | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
  , cluster:
    | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
   | null, related: Array<
    | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
  > };

export type ObjectSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type ObjectSubscription = { live: { node:
      | { __typename: 'CapiCluster', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'ClusterClass', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'GenericResource', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'HostedCluster', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'IPAddress', ready: boolean | null, address: string, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'IPAddressClaim', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'IPPool', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'KKCluster', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'KKMachine', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'KKPipeline', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'KarmadaCluster', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'Machine', ready: boolean | null, phase: Phase, role: NodeRole, version: string | null, nodeName: string | null, providerID: string | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, addresses: Array<{ address: string }>, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null, infrastructure:
          | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
         | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'MachineHealthCheck', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
      | { __typename: 'NodePool' }
      | { __typename: 'ProvisionerCluster', ready: boolean | null, source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
              | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
              | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
             } | null, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          , cluster:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null, related: Array<
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          > }> | null, owners: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
            | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
            | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
           | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> }
     | null } };

type Details_CapiCluster_Fragment = { __typename: 'CapiCluster', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_ClusterClass_Fragment = { __typename: 'ClusterClass', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_GenericResource_Fragment = { __typename: 'GenericResource', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_HostedCluster_Fragment = { __typename: 'HostedCluster', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_IpAddress_Fragment = { __typename: 'IPAddress', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_IpAddressClaim_Fragment = { __typename: 'IPAddressClaim', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_IpPool_Fragment = { __typename: 'IPPool', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_KkCluster_Fragment = { __typename: 'KKCluster', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_KkMachine_Fragment = { __typename: 'KKMachine', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_KkPipeline_Fragment = { __typename: 'KKPipeline', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_Machine_Fragment = { __typename: 'Machine', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_MachineHealthCheck_Fragment = { __typename: 'MachineHealthCheck', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

type Details_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', source: string, uid: string | null, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }> };

export type DetailsFragment =
  | Details_CapiCluster_Fragment
  | Details_ClusterClass_Fragment
  | Details_GenericResource_Fragment
  | Details_HostedCluster_Fragment
  | Details_IpAddress_Fragment
  | Details_IpAddressClaim_Fragment
  | Details_IpPool_Fragment
  | Details_KkCluster_Fragment
  | Details_KkMachine_Fragment
  | Details_KkPipeline_Fragment
  | Details_KarmadaCluster_Fragment
  | Details_Machine_Fragment
  | Details_MachineHealthCheck_Fragment
  | Details_ProvisionerCluster_Fragment
;

export type EventsQueryVariables = Exact<{
  id: string | number;
}>;


export type EventsQuery = { node:
    | { __typename: 'CapiCluster', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'ClusterClass', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'GenericResource', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'HostedCluster', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'IPAddress', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'IPAddressClaim', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'IPPool', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'KKCluster', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'KKMachine', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'KKPipeline', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'KarmadaCluster', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'Machine', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'MachineHealthCheck', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
    | { __typename: 'NodePool' }
    | { __typename: 'ProvisionerCluster', events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null }> | null }
   | null };

export type SourcesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type SourcesSubscription = { live: { sources: Array<{ name: string, state: SyncState, readOnly: boolean, username: string | null, kinds: Array<{ apiGroup: string, kind: string, state: SyncState, message: string | null }> }> } };

export type SourceStatusFragment = { name: string, state: SyncState, readOnly: boolean, username: string | null, kinds: Array<{ apiGroup: string, kind: string, state: SyncState, message: string | null }> };

export type ProblemCountsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type ProblemCountsSubscription = { live: { errors: { totalCount: number } | null, warnings: { totalCount: number } | null } };

export const ClassChoiceFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClassChoice"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterClass"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"workerClasses"}},{"kind":"Field","name":{"kind":"Name","value":"variables"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"required"}},{"kind":"Field","name":{"kind":"Name","value":"schema"}}]}}]}}]} as unknown as DocumentNode<ClassChoiceFragment, unknown>;
export const WriteResultFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<WriteResultFragment, unknown>;
export const NamedFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}}]} as unknown as DocumentNode<NamedFragment, unknown>;
export const CreatedFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Created"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterPayload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}}]} as unknown as DocumentNode<CreatedFragment, unknown>;
export const PoolUseFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PoolUse"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPPool"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"ranges"}},{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"free"}},{"kind":"Field","alias":{"kind":"Name","value":"waiting"},"name":{"kind":"Name","value":"ipAddressClaims"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"bound"},"value":{"kind":"BooleanValue","value":false}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}}]} as unknown as DocumentNode<PoolUseFragment, unknown>;
export const BlockFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Block"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AddressBlock"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"first"}},{"kind":"Field","name":{"kind":"Name","value":"last"}},{"kind":"Field","name":{"kind":"Name","value":"size"}},{"kind":"Field","name":{"kind":"Name","value":"used"}}]}}]} as unknown as DocumentNode<BlockFragment, unknown>;
export const PagingFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Paging"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"hasPreviousPage"}},{"kind":"Field","name":{"kind":"Name","value":"startCursor"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<PagingFragment, unknown>;
export const HoldersFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Holders"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressConnection"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Paging"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"claim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Paging"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"hasPreviousPage"}},{"kind":"Field","name":{"kind":"Name","value":"startCursor"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}}]} as unknown as DocumentNode<HoldersFragment, unknown>;
export const DetailsFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Details"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"uid"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"labels"}},{"kind":"Field","name":{"kind":"Name","value":"annotations"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"lastTransitionTime"}}]}},{"kind":"Field","name":{"kind":"Name","value":"yaml"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}}]} as unknown as DocumentNode<DetailsFragment, unknown>;
export const ClusterStateFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"health"}}]}}]} as unknown as DocumentNode<ClusterStateFragment, unknown>;
export const PermitFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Permit"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Action"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mutation"}},{"kind":"Field","name":{"kind":"Name","value":"allowed"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}}]} as unknown as DocumentNode<PermitFragment, unknown>;
export const NodePoolViewFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NodePoolView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"NodePool"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"autoscaled"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"desiredVersion"}},{"kind":"Field","name":{"kind":"Name","value":"nodeCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"desired"}},{"kind":"Field","name":{"kind":"Name","value":"current"}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"actions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Permit"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Permit"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Action"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mutation"}},{"kind":"Field","name":{"kind":"Name","value":"allowed"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}}]} as unknown as DocumentNode<NodePoolViewFragment, unknown>;
export const MachineViewFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MachineView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Machine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"nodePool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addresses"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"infrastructure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KKMachine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"host"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]}}]}}]} as unknown as DocumentNode<MachineViewFragment, unknown>;
export const ClaimViewFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClaimView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressClaim"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"bound"}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddress"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"free"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}}]} as unknown as DocumentNode<ClaimViewFragment, unknown>;
export const ClusterViewFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Details"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"paused"}},{"kind":"Field","name":{"kind":"Name","value":"provider"}},{"kind":"Field","name":{"kind":"Name","value":"endpoint"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"desiredVersion"}},{"kind":"Field","name":{"kind":"Name","value":"nodeCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"desired"}},{"kind":"Field","name":{"kind":"Name","value":"current"}}]}},{"kind":"Field","name":{"kind":"Name","value":"actions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Permit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodePools"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"NodePoolView"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machines"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1000"}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"ListValue","values":[{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"field"},"value":{"kind":"EnumValue","value":"NAME"}}]}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MachineView"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddressClaims"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1000"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClaimView"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CapiCluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"podCidrs"}},{"kind":"Field","name":{"kind":"Name","value":"serviceCidrs"}},{"kind":"Field","name":{"kind":"Name","value":"clusterClass"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"infrastructure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"karmadaMemberships"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evidence"}},{"kind":"Field","name":{"kind":"Name","value":"member"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}}]}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KarmadaCluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cordoned"}},{"kind":"Field","name":{"kind":"Name","value":"syncMode"}},{"kind":"Field","name":{"kind":"Name","value":"region"}},{"kind":"Field","name":{"kind":"Name","value":"taints"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"effect"}}]}},{"kind":"Field","name":{"kind":"Name","value":"resources"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"used"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"allocatable"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"provisionedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evidence"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Permit"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Action"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mutation"}},{"kind":"Field","name":{"kind":"Name","value":"allowed"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Details"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"uid"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"labels"}},{"kind":"Field","name":{"kind":"Name","value":"annotations"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"lastTransitionTime"}}]}},{"kind":"Field","name":{"kind":"Name","value":"yaml"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"health"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NodePoolView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"NodePool"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"autoscaled"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"desiredVersion"}},{"kind":"Field","name":{"kind":"Name","value":"nodeCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"desired"}},{"kind":"Field","name":{"kind":"Name","value":"current"}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"actions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Permit"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MachineView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Machine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"nodePool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addresses"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"infrastructure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KKMachine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"host"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClaimView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressClaim"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"bound"}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddress"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"free"}}]}}]}}]} as unknown as DocumentNode<ClusterViewFragment, unknown>;
export const ClusterRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"paused"}},{"kind":"Field","name":{"kind":"Name","value":"provider"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"desiredVersion"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"nodeCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"desired"}},{"kind":"Field","name":{"kind":"Name","value":"current"}}]}},{"kind":"Field","name":{"kind":"Name","value":"problems"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"severity"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KarmadaCluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cordoned"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"health"}}]}}]} as unknown as DocumentNode<ClusterRowFragment, unknown>;
export const ProblemItemFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProblemItem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Problem"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"severity"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"remedy"}},{"kind":"Field","name":{"kind":"Name","value":"cause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"related"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}}]} as unknown as DocumentNode<ProblemItemFragment, unknown>;
export const SourceStatusFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SourceStatus"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Source"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"kinds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"apiGroup"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<SourceStatusFragment, unknown>;
export const MayCreateClusterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"MayCreateCluster"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"source"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"namespace"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"fromClass"},"name":{"kind":"Name","value":"canCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"mutation"},"value":{"kind":"StringValue","value":"createClusterFromClass","block":false}},{"kind":"Argument","name":{"kind":"Name","value":"source"},"value":{"kind":"Variable","name":{"kind":"Name","value":"source"}}},{"kind":"Argument","name":{"kind":"Name","value":"namespace"},"value":{"kind":"Variable","name":{"kind":"Name","value":"namespace"}}}]},{"kind":"Field","alias":{"kind":"Name","value":"kubeKey"},"name":{"kind":"Name","value":"canCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"mutation"},"value":{"kind":"StringValue","value":"createKubeKeyCluster","block":false}},{"kind":"Argument","name":{"kind":"Name","value":"source"},"value":{"kind":"Variable","name":{"kind":"Name","value":"source"}}},{"kind":"Argument","name":{"kind":"Name","value":"namespace"},"value":{"kind":"Variable","name":{"kind":"Name","value":"namespace"}}}]},{"kind":"Field","alias":{"kind":"Name","value":"provisioner"},"name":{"kind":"Name","value":"canCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"mutation"},"value":{"kind":"StringValue","value":"createProvisionerCluster","block":false}},{"kind":"Argument","name":{"kind":"Name","value":"source"},"value":{"kind":"Variable","name":{"kind":"Name","value":"source"}}},{"kind":"Argument","name":{"kind":"Name","value":"namespace"},"value":{"kind":"Variable","name":{"kind":"Name","value":"namespace"}}}]},{"kind":"Field","alias":{"kind":"Name","value":"karmada"},"name":{"kind":"Name","value":"canCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"mutation"},"value":{"kind":"StringValue","value":"joinKarmadaCluster","block":false}},{"kind":"Argument","name":{"kind":"Name","value":"source"},"value":{"kind":"Variable","name":{"kind":"Name","value":"source"}}}]}]}}]}}]} as unknown as DocumentNode<MayCreateClusterSubscription, MayCreateClusterSubscriptionVariables>;
export const MayClaimDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"MayClaim"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"source"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"namespace"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"canCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"mutation"},"value":{"kind":"StringValue","value":"claimIPAddress","block":false}},{"kind":"Argument","name":{"kind":"Name","value":"source"},"value":{"kind":"Variable","name":{"kind":"Name","value":"source"}}},{"kind":"Argument","name":{"kind":"Name","value":"namespace"},"value":{"kind":"Variable","name":{"kind":"Name","value":"namespace"}}}]}]}}]}}]} as unknown as DocumentNode<MayClaimSubscription, MayClaimSubscriptionVariables>;
export const ClassesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Classes"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"source"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"clusterClasses"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"source"},"value":{"kind":"Variable","name":{"kind":"Name","value":"source"}}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1000"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClassChoice"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClassChoice"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterClass"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"workerClasses"}},{"kind":"Field","name":{"kind":"Name","value":"variables"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"required"}},{"kind":"Field","name":{"kind":"Name","value":"schema"}}]}}]}}]} as unknown as DocumentNode<ClassesSubscription, ClassesSubscriptionVariables>;
export const CreateFromClassDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateFromClass"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateClusterFromClassInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"createClusterFromClass"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Created"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Created"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterPayload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]} as unknown as DocumentNode<CreateFromClassMutation, CreateFromClassMutationVariables>;
export const CreateKubeKeyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateKubeKey"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateKubeKeyClusterInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"createKubeKeyCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Created"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Created"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterPayload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]} as unknown as DocumentNode<CreateKubeKeyMutation, CreateKubeKeyMutationVariables>;
export const CreateProvisionerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateProvisioner"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateProvisionerClusterInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"createProvisionerCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Created"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Created"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterPayload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]} as unknown as DocumentNode<CreateProvisionerMutation, CreateProvisionerMutationVariables>;
export const JoinKarmadaDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"JoinKarmada"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"JoinKarmadaClusterInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"joinKarmadaCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Created"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Created"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterPayload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]} as unknown as DocumentNode<JoinKarmadaMutation, JoinKarmadaMutationVariables>;
export const ScaleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Scale"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ScaleNodePoolInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"scaleNodePool"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<ScaleMutation, ScaleMutationVariables>;
export const PauseDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Pause"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"TargetInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"pauseCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<PauseMutation, PauseMutationVariables>;
export const ResumeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Resume"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"TargetInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"resumeCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<ResumeMutation, ResumeMutationVariables>;
export const CordonDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Cordon"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"TargetInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"cordonCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<CordonMutation, CordonMutationVariables>;
export const UncordonDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Uncordon"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"TargetInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"uncordonCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<UncordonMutation, UncordonMutationVariables>;
export const DeleteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Delete"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"TargetInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"deleteCluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<DeleteMutation, DeleteMutationVariables>;
export const ClaimDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Claim"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ClaimIPAddressInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"claimIPAddress"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}},{"kind":"Field","name":{"kind":"Name","value":"ipAddressClaim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<ClaimMutation, ClaimMutationVariables>;
export const ReleaseDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Release"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"TargetInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"payload"},"name":{"kind":"Name","value":"releaseIPAddress"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WriteResult"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WriteResult"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Payload"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"writes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"action"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"manifest"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"field"}}]}},{"kind":"Field","name":{"kind":"Name","value":"warnings"}}]}}]} as unknown as DocumentNode<ReleaseMutation, ReleaseMutationVariables>;
export const PoolsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Pools"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"last"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"before"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ipPools"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}}]}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"ListValue","values":[{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"field"},"value":{"kind":"EnumValue","value":"NAME"}}]}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}},{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"Variable","name":{"kind":"Name","value":"last"}}},{"kind":"Argument","name":{"kind":"Name","value":"before"},"value":{"kind":"Variable","name":{"kind":"Name","value":"before"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Paging"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PoolUse"}},{"kind":"Field","name":{"kind":"Name","value":"blocks"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"IntValue","value":"256"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Block"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Paging"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"hasPreviousPage"}},{"kind":"Field","name":{"kind":"Name","value":"startCursor"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PoolUse"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPPool"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"ranges"}},{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"free"}},{"kind":"Field","alias":{"kind":"Name","value":"waiting"},"name":{"kind":"Name","value":"ipAddressClaims"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"bound"},"value":{"kind":"BooleanValue","value":false}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Block"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AddressBlock"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"first"}},{"kind":"Field","name":{"kind":"Name","value":"last"}},{"kind":"Field","name":{"kind":"Name","value":"size"}},{"kind":"Field","name":{"kind":"Name","value":"used"}}]}}]} as unknown as DocumentNode<PoolsSubscription, PoolsSubscriptionVariables>;
export const PoolDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Pool"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"last"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"before"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ipPool"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Details"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"PoolUse"}},{"kind":"Field","name":{"kind":"Name","value":"excludedRanges"}},{"kind":"Field","name":{"kind":"Name","value":"prefix"}},{"kind":"Field","name":{"kind":"Name","value":"gateway"}},{"kind":"Field","name":{"kind":"Name","value":"problems"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ProblemItem"}}]}},{"kind":"Field","name":{"kind":"Name","value":"blocks"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"IntValue","value":"1024"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Block"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddresses"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"ListValue","values":[{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"field"},"value":{"kind":"EnumValue","value":"ADDRESS"}}]}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}},{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"Variable","name":{"kind":"Name","value":"last"}}},{"kind":"Argument","name":{"kind":"Name","value":"before"},"value":{"kind":"Variable","name":{"kind":"Name","value":"before"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Holders"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Paging"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"hasPreviousPage"}},{"kind":"Field","name":{"kind":"Name","value":"startCursor"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Details"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"uid"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"labels"}},{"kind":"Field","name":{"kind":"Name","value":"annotations"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"lastTransitionTime"}}]}},{"kind":"Field","name":{"kind":"Name","value":"yaml"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PoolUse"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPPool"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"ranges"}},{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"free"}},{"kind":"Field","alias":{"kind":"Name","value":"waiting"},"name":{"kind":"Name","value":"ipAddressClaims"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"bound"},"value":{"kind":"BooleanValue","value":false}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProblemItem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Problem"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"severity"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"remedy"}},{"kind":"Field","name":{"kind":"Name","value":"cause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"related"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Block"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"AddressBlock"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"first"}},{"kind":"Field","name":{"kind":"Name","value":"last"}},{"kind":"Field","name":{"kind":"Name","value":"size"}},{"kind":"Field","name":{"kind":"Name","value":"used"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Holders"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressConnection"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Paging"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"claim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]}}]} as unknown as DocumentNode<PoolSubscription, PoolSubscriptionVariables>;
export const WhoHasDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"WhoHas"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"address"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"last"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"before"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ipAddresses"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"ListValue","values":[{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"field"},"value":{"kind":"EnumValue","value":"ADDRESS"}}]}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}},{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"Variable","name":{"kind":"Name","value":"last"}}},{"kind":"Argument","name":{"kind":"Name","value":"before"},"value":{"kind":"Variable","name":{"kind":"Name","value":"before"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Holders"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machines"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"address"},"value":{"kind":"Variable","name":{"kind":"Name","value":"address"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Paging"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"hasPreviousPage"}},{"kind":"Field","name":{"kind":"Name","value":"startCursor"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Holders"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressConnection"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Paging"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"claim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]}}]} as unknown as DocumentNode<WhoHasSubscription, WhoHasSubscriptionVariables>;
export const ClusterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Cluster"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cluster"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterView"}}]}},{"kind":"Field","name":{"kind":"Name","value":"problems"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"clusterId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"20"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ProblemItem"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Details"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"uid"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"labels"}},{"kind":"Field","name":{"kind":"Name","value":"annotations"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"lastTransitionTime"}}]}},{"kind":"Field","name":{"kind":"Name","value":"yaml"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"health"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Permit"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Action"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mutation"}},{"kind":"Field","name":{"kind":"Name","value":"allowed"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NodePoolView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"NodePool"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"health"}},{"kind":"Field","name":{"kind":"Name","value":"autoscaled"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"desiredVersion"}},{"kind":"Field","name":{"kind":"Name","value":"nodeCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"desired"}},{"kind":"Field","name":{"kind":"Name","value":"current"}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"actions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Permit"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MachineView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Machine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"nodePool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addresses"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"infrastructure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KKMachine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"host"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClaimView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressClaim"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"bound"}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddress"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"free"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterView"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Details"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"paused"}},{"kind":"Field","name":{"kind":"Name","value":"provider"}},{"kind":"Field","name":{"kind":"Name","value":"endpoint"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"desiredVersion"}},{"kind":"Field","name":{"kind":"Name","value":"nodeCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"desired"}},{"kind":"Field","name":{"kind":"Name","value":"current"}}]}},{"kind":"Field","name":{"kind":"Name","value":"actions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Permit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodePools"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"NodePoolView"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machines"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1000"}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"ListValue","values":[{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"field"},"value":{"kind":"EnumValue","value":"NAME"}}]}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MachineView"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddressClaims"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1000"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClaimView"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CapiCluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"podCidrs"}},{"kind":"Field","name":{"kind":"Name","value":"serviceCidrs"}},{"kind":"Field","name":{"kind":"Name","value":"clusterClass"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"infrastructure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"karmadaMemberships"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evidence"}},{"kind":"Field","name":{"kind":"Name","value":"member"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}}]}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KarmadaCluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cordoned"}},{"kind":"Field","name":{"kind":"Name","value":"syncMode"}},{"kind":"Field","name":{"kind":"Name","value":"region"}},{"kind":"Field","name":{"kind":"Name","value":"taints"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"effect"}}]}},{"kind":"Field","name":{"kind":"Name","value":"resources"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"used"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"allocatable"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"provisionedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"evidence"}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProblemItem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Problem"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"severity"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"remedy"}},{"kind":"Field","name":{"kind":"Name","value":"cause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"related"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]} as unknown as DocumentNode<ClusterSubscription, ClusterSubscriptionVariables>;
export const FleetDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Fleet"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ClusterFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Order"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"last"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"before"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"clusters"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"orderBy"},"value":{"kind":"Variable","name":{"kind":"Name","value":"orderBy"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}},{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"Variable","name":{"kind":"Name","value":"last"}}},{"kind":"Argument","name":{"kind":"Name","value":"before"},"value":{"kind":"Variable","name":{"kind":"Name","value":"before"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Paging"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterRow"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterState"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"health"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Paging"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"hasPreviousPage"}},{"kind":"Field","name":{"kind":"Name","value":"startCursor"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ClusterRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ClusterState"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"paused"}},{"kind":"Field","name":{"kind":"Name","value":"provider"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"desiredVersion"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"nodeCount"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"desired"}},{"kind":"Field","name":{"kind":"Name","value":"current"}}]}},{"kind":"Field","name":{"kind":"Name","value":"problems"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"severity"}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"KarmadaCluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cordoned"}}]}}]}}]} as unknown as DocumentNode<FleetSubscription, FleetSubscriptionVariables>;
export const SummaryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Summary"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"clusterTypes"}},{"kind":"Field","name":{"kind":"Name","value":"summary"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"clusters"}},{"kind":"Field","name":{"kind":"Name","value":"readyClusters"}},{"kind":"Field","name":{"kind":"Name","value":"machines"}},{"kind":"Field","name":{"kind":"Name","value":"readyMachines"}},{"kind":"Field","name":{"kind":"Name","value":"byVersion"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"byProvider"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}}]}}]}}]}}]} as unknown as DocumentNode<SummarySubscription, SummarySubscriptionVariables>;
export const ProblemsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Problems"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ProblemFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"problems"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Paging"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ProblemItem"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Paging"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"hasPreviousPage"}},{"kind":"Field","name":{"kind":"Name","value":"startCursor"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProblemItem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Problem"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"severity"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"remedy"}},{"kind":"Field","name":{"kind":"Name","value":"cause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"related"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]} as unknown as DocumentNode<ProblemsSubscription, ProblemsSubscriptionVariables>;
export const ObjectDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Object"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"node"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Details"}},{"kind":"Field","name":{"kind":"Name","value":"ready"}},{"kind":"Field","name":{"kind":"Name","value":"problems"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ProblemItem"}}]}},{"kind":"Field","name":{"kind":"Name","value":"owners"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Machine"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"phase"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"nodeName"}},{"kind":"Field","name":{"kind":"Name","value":"providerID"}},{"kind":"Field","name":{"kind":"Name","value":"addresses"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"infrastructure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddressClaim"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"actions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Permit"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ipAddress"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"IPAddress"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"pool"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"machine"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Named"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"namespace"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Cluster"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Details"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"uid"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"labels"}},{"kind":"Field","name":{"kind":"Name","value":"annotations"}},{"kind":"Field","name":{"kind":"Name","value":"conditions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"lastTransitionTime"}}]}},{"kind":"Field","name":{"kind":"Name","value":"yaml"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProblemItem"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Problem"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"severity"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"remedy"}},{"kind":"Field","name":{"kind":"Name","value":"cause"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"resource"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cluster"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}},{"kind":"Field","name":{"kind":"Name","value":"related"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Named"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Permit"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Action"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mutation"}},{"kind":"Field","name":{"kind":"Name","value":"allowed"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}}]}}]} as unknown as DocumentNode<ObjectSubscription, ObjectSubscriptionVariables>;
export const EventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Events"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"node"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}},{"kind":"InlineFragment","typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Resource"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"IntValue","value":"100"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"count"}},{"kind":"Field","name":{"kind":"Name","value":"lastSeenAt"}}]}}]}}]}}]}}]} as unknown as DocumentNode<EventsQuery, EventsQueryVariables>;
export const SourcesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Sources"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"sources"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SourceStatus"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SourceStatus"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Source"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"kinds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"apiGroup"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<SourcesSubscription, SourcesSubscriptionVariables>;
export const ProblemCountsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"ProblemCounts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"live"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"errors"},"name":{"kind":"Name","value":"problems"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"severity"},"value":{"kind":"EnumValue","value":"ERROR"}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"warnings"},"name":{"kind":"Name","value":"problems"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"severity"},"value":{"kind":"EnumValue","value":"WARNING"}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}}]}}]} as unknown as DocumentNode<ProblemCountsSubscription, ProblemCountsSubscriptionVariables>;