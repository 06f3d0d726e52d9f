/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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

/** Which objects to take. Fields combine with AND, and the values in a list with OR. */
export type ResourceFilter = {
  /** As kubectl's -l takes it: env=prod,tier in (web, db). */
  labelSelector?: string | null | undefined;
  /** Their exact name. */
  name?: string | null | undefined;
  /** The namespaces that they may be in. */
  namespaces?: Array<string> | null | undefined;
  /** Part of their name, or of an IPAddress's address, in any case. */
  search?: string | null | undefined;
  /** The name of their source. */
  source?: string | null | undefined;
};

/** How bad a problem is. */
export type Severity =
  /** Something is broken, and waiting is not expected to mend it. */
  | 'ERROR'
  /** It may pass, be intended, or do harm only later. */
  | 'WARNING';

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

export type TargetFragment = { apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState };

export type SavedFragment = (
  { id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
  & { __typename: 'CapiCluster' | 'ClusterClass' | 'GenericResource' | 'HostedCluster' | 'IPAddress' | 'IPAddressClaim' | 'IPPool' | 'KKCluster' | 'KKMachine' | 'KKPipeline' | 'KarmadaCluster' | 'Machine' | 'MachineHealthCheck' | 'ProvisionerCluster' }
);

export type SavedPageFragment = { nodes: Array<(
    { id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
    & { __typename: 'CapiCluster' | 'ClusterClass' | 'GenericResource' | 'HostedCluster' | 'IPAddress' | 'IPAddressClaim' | 'IPPool' | 'KKCluster' | 'KKMachine' | 'KKPipeline' | 'KarmadaCluster' | 'Machine' | 'MachineHealthCheck' | 'ProvisionerCluster' }
  )>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type BundleSourcesQueryVariables = Exact<{
  namespace?: string | null | undefined;
}>;


export type BundleSourcesQuery = { sources: Array<{ name: string, now: string, absentKinds: Array<{ apiGroup: string, kind: string }>, kinds: Array<{ apiGroup: string, kind: string, version: string | null, namespaced: boolean | null, state: SyncState, message: string | null, complete: boolean }> }> };

export type BundleKindQueryVariables = Exact<{
  apiGroup: string;
  kind: string;
  filter: ResourceFilter;
  first: number;
  after?: string | null | undefined;
}>;


export type BundleKindQuery = { resources: { nodes: Array<(
      { id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
      & { __typename: 'CapiCluster' | 'ClusterClass' | 'GenericResource' | 'HostedCluster' | 'IPAddress' | 'IPAddressClaim' | 'IPPool' | 'KKCluster' | 'KKMachine' | 'KKPipeline' | 'KarmadaCluster' | 'Machine' | 'MachineHealthCheck' | 'ProvisionerCluster' }
    )>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type BundleObjectQueryVariables = Exact<{
  id: string | number;
}>;


export type BundleObjectQuery = { node:
    | (
      { type: ClusterType, id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
      & { __typename: 'CapiCluster' | 'HostedCluster' | 'KarmadaCluster' | 'ProvisionerCluster' }
    )
    | (
      { id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
      & { __typename: 'ClusterClass' | 'GenericResource' | 'IPAddress' | 'IPAddressClaim' | 'IPPool' | 'KKCluster' | 'KKMachine' | 'KKPipeline' | 'Machine' | 'MachineHealthCheck' }
    )
   | null };

export type BundlePartsQueryVariables = Exact<{
  id: string | number;
  first: number;
  after?: string | null | undefined;
}>;


export type BundlePartsQuery = { cluster: { parts: { nodes: Array<(
        { id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
        & { __typename: 'CapiCluster' | 'ClusterClass' | 'GenericResource' | 'HostedCluster' | 'IPAddress' | 'IPAddressClaim' | 'IPPool' | 'KKCluster' | 'KKMachine' | 'KKPipeline' | 'KarmadaCluster' | 'Machine' | 'MachineHealthCheck' | 'ProvisionerCluster' }
      )>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } | null };

export type BundleChildrenQueryVariables = Exact<{
  id: string | number;
  first: number;
  after?: string | null | undefined;
}>;


export type BundleChildrenQuery = { node: { children: { nodes: Array<(
        { id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
        & { __typename: 'CapiCluster' | 'ClusterClass' | 'GenericResource' | 'HostedCluster' | 'IPAddress' | 'IPAddressClaim' | 'IPPool' | 'KKCluster' | 'KKMachine' | 'KKPipeline' | 'KarmadaCluster' | 'Machine' | 'MachineHealthCheck' | 'ProvisionerCluster' }
      )>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } | null };

export type BundleAddressesQueryVariables = Exact<{
  id: string | number;
  first: number;
  after?: string | null | undefined;
}>;


export type BundleAddressesQuery = { ipPool: { ipAddresses: { nodes: Array<(
        { id: string, manifest: unknown, edits: Array<{ manager: string | null, at: string }>, events: Array<{ type: string | null, reason: string | null, message: string | null, count: number | null, lastSeenAt: string | null, reporter: string | null }> | null, owners: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }>, references: Array<{ apiGroup: string | null, kind: string | null, namespace: string | null, name: string, state: ReferenceState }> }
        & { __typename: 'IPAddress' }
      )>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } | null };

export type BundleRelatedQueryVariables = Exact<{
  id: string | number;
}>;


export type BundleRelatedQuery = { node:
    | { problems: Array<{ resource: { id: string }, related: Array<{ id: string }> }> | null, hostedCluster: { id: string } | null, karmadaMemberships: Array<{ member: { id: string } }> | null }
    | { problems: Array<{ resource: { id: string }, related: Array<{ id: string }> }> | null }
    | { problems: Array<{ resource: { id: string }, related: Array<{ id: string }> }> | null, capiCluster: { id: string } | null }
    | { problems: Array<{ resource: { id: string }, related: Array<{ id: string }> }> | null, provisionedBy: { cluster: { id: string } } | null }
   | null };

export type NamedResourceFragment = { id: string, source: string, kind: string, namespace: string | null, name: string };

export type ReportedProblemFragment = { id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null };

export type ProblemPageQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ProblemPageQuery = { problems: { nodes: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type VisibleCountsQueryVariables = Exact<{
  namespaces?: Array<string> | string | null | undefined;
}>;


export type VisibleCountsQuery = { clusters: { totalCount: number } | null, clusterClasses: { totalCount: number } | null, machines: { totalCount: number } | null, kkClusters: { totalCount: number } | null, ipPools: { totalCount: number } | null, ipAddresses: { totalCount: number } | null, ipAddressClaims: { totalCount: number } | null };

export type NamedClusterFragment = { id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string };

export type ClusterByIdQueryVariables = Exact<{
  id: string | number;
}>;


export type ClusterByIdQuery = { cluster: { id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string } | null };

export type ClustersByNameQueryVariables = Exact<{
  filter: ClusterFilter;
  after?: string | null | undefined;
}>;


export type ClustersByNameQuery = { clusters: { nodes: Array<{ id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type SourceStatesQueryVariables = Exact<{ [key: string]: never; }>;


export type SourceStatesQuery = { sources: Array<{ name: string, readOnly: boolean, kinds: Array<{ apiGroup: string, kind: string, state: SyncState, message: string | null }> }> };

export type TreePartFragment = { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null };

export type TreeMachineFragment = { phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null };

export type TreeClaimFragment = { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null };

type TreeCluster_CapiCluster_Fragment = { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, endpoint: string | null, id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string, kind: string, ready: boolean | null, createdAt: string | null, infrastructure: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null, karmadaMemberships: Array<{ member: { health: Health | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } }> | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null, nodePools: Array<{ id: string, name: string, health: Health | null, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, ready: number | null } | null, resource: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null }> | null, machines: { nodes: Array<{ phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null, ipAddressClaims: { nodes: Array<{ id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

type TreeCluster_HostedCluster_KarmadaCluster_ProvisionerCluster_Fragment = { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, endpoint: string | null, id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string, kind: string, ready: boolean | null, createdAt: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null, nodePools: Array<{ id: string, name: string, health: Health | null, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, ready: number | null } | null, resource: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null }> | null, machines: { nodes: Array<{ phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null, ipAddressClaims: { nodes: Array<{ id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type TreeClusterFragment =
  | TreeCluster_CapiCluster_Fragment
  | TreeCluster_HostedCluster_KarmadaCluster_ProvisionerCluster_Fragment
;

export type DescribeClusterQueryVariables = Exact<{
  id: string | number;
}>;


export type DescribeClusterQuery = { cluster:
    | { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, endpoint: string | null, id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string, kind: string, ready: boolean | null, createdAt: string | null, infrastructure: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null, karmadaMemberships: Array<{ member: { health: Health | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } }> | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null, nodePools: Array<{ id: string, name: string, health: Health | null, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, ready: number | null } | null, resource: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null }> | null, machines: { nodes: Array<{ phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null, ipAddressClaims: { nodes: Array<{ id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null }
    | { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, endpoint: string | null, id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string, kind: string, ready: boolean | null, createdAt: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null, nodePools: Array<{ id: string, name: string, health: Health | null, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, ready: number | null } | null, resource: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null }> | null, machines: { nodes: Array<{ phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null, ipAddressClaims: { nodes: Array<{ id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null }
   | null };

export type WatchDescriptionSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type WatchDescriptionSubscription = { live: { clusterRef: { state: ReferenceState } | null, cluster:
      | { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, endpoint: string | null, id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string, kind: string, ready: boolean | null, createdAt: string | null, infrastructure: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null, karmadaMemberships: Array<{ member: { health: Health | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } }> | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null, nodePools: Array<{ id: string, name: string, health: Health | null, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, ready: number | null } | null, resource: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null }> | null, machines: { nodes: Array<{ phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null, ipAddressClaims: { nodes: Array<{ id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null }
      | { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, endpoint: string | null, id: string, uid: string | null, source: string, type: ClusterType, namespace: string | null, name: string, kind: string, ready: boolean | null, createdAt: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null, nodePools: Array<{ id: string, name: string, health: Health | null, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, ready: number | null } | null, resource: { id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null } | null }> | null, machines: { nodes: Array<{ phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null, ipAddressClaims: { nodes: Array<{ id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null }
     | null } };

export type MoreMachinesQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type MoreMachinesQuery = { cluster: { machines: { nodes: Array<{ phase: Phase, version: string | null, desiredVersion: string | null, id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, nodePool: { id: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } | null };

export type MoreClaimsQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type MoreClaimsQuery = { cluster: { ipAddressClaims: { nodes: Array<{ id: string, kind: string, name: string, ready: boolean | null, createdAt: string | null, machine: { id: string } | null, ipAddress: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } | null };

export type ListedResourceFragment = { id: string, source: string, kind: string, namespace: string | null, name: string, labels: Record<string, string>, createdAt: string | null };

export type ListClustersQueryVariables = Exact<{
  namespaces?: Array<string> | string | null | undefined;
  labelSelector?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ListClustersQuery = { clusters: { nodes: Array<{ type: ClusterType, provider: string | null, phase: Phase, ready: boolean | null, health: Health | null, settled: boolean | null, paused: boolean, version: string | null, desiredVersion: string | null, endpoint: string | null, id: string, source: string, kind: string, namespace: string | null, name: string, labels: Record<string, string>, createdAt: string | null, nodeCount: { desired: number | null, current: number | null, ready: number | null, upToDate: number | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type ListClusterIdsQueryVariables = Exact<{
  namespaces?: Array<string> | string | null | undefined;
  labelSelector?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ListClusterIdsQuery = { clusters: { nodes: Array<{ id: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type ListMachinesQueryVariables = Exact<{
  namespaces?: Array<string> | string | null | undefined;
  labelSelector?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ListMachinesQuery = { machines: { nodes: Array<{ role: NodeRole, phase: Phase, ready: boolean | null, version: string | null, desiredVersion: string | null, nodeName: string | null, providerID: string | null, failureDomain: string | null, id: string, source: string, kind: string, namespace: string | null, name: string, labels: Record<string, string>, createdAt: string | null, cluster: { id: string, name: string } | null, nodePool: { id: string, name: string } | null, infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type ListAddressesQueryVariables = Exact<{
  namespaces?: Array<string> | string | null | undefined;
  labelSelector?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ListAddressesQuery = { ipAddresses: { nodes: Array<{ address: string, prefix: number | null, gateway: string | null, id: string, source: string, kind: string, namespace: string | null, name: string, labels: Record<string, string>, createdAt: string | null, poolRef: { kind: string | null, name: string } | null, claimRef: { name: string } | null, cluster: { id: string, name: string } | null, machine: { id: string, name: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type ListPoolsQueryVariables = Exact<{
  namespaces?: Array<string> | string | null | undefined;
  labelSelector?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ListPoolsQuery = { ipPools: { nodes: Array<{ ranges: Array<string>, excludedRanges: Array<string>, prefix: number | null, gateway: string | null, total: string | null, used: string | null, free: string | null, id: string, source: string, kind: string, namespace: string | null, name: string, labels: Record<string, string>, createdAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type ListProblemsQueryVariables = Exact<{
  namespaces?: Array<string> | string | null | undefined;
  after?: string | null | undefined;
}>;


export type ListProblemsQuery = { problems: { nodes: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type MachineAddressesFragment = { infrastructure: { host: { address: string | null } | null } | null, addresses: Array<{ type: string, address: string }>, ipAddresses: { nodes: Array<{ address: string }> } | null };

export type ProgressFragment = { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, current: number | null, ready: number | null, upToDate: number | null } | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null };

export type RolloutFragment = { uid: string | null, settled: boolean | null, phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, nodePools: Array<{ name: string, version: string | null, desiredVersion: string | null, actions?: Array<{ mutation: string }> | null }> | null, nodeCount: { desired: number | null, current: number | null, ready: number | null, upToDate: number | null } | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null };

export type WatchRolloutSubscriptionVariables = Exact<{
  id: string | number;
  planning: boolean;
}>;


export type WatchRolloutSubscription = { live: { clusterRef: { state: ReferenceState } | null, cluster: { uid: string | null, settled: boolean | null, phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, nodePools: Array<{ name: string, version: string | null, desiredVersion: string | null, actions?: Array<{ mutation: string }> | null }> | null, nodeCount: { desired: number | null, current: number | null, ready: number | null, upToDate: number | null } | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null } | null } };

export type StartUpgradeMutationVariables = Exact<{
  id: string | number;
  version: string;
  dryRun: boolean;
}>;


export type StartUpgradeMutation = { upgradeCluster: { writeToken: string | null, userErrors: Array<{ message: string }>, warningDetails: Array<{ code: WarningCode, message: string }>, writes: Array<{ action: WriteAction, resourceId: string | null, kind: string, name: string }> } | null };

export type WatchGoalSubscriptionVariables = Exact<{
  id: string | number;
  ready: boolean;
  settled: boolean;
}>;


export type WatchGoalSubscription = { live: { clusterRef: { state: ReferenceState } | null, cluster: { uid: string | null, ready?: boolean | null, settled?: boolean | null } | null } };

export type ClusterAbsenceQueryVariables = Exact<{
  id: string | number;
}>;


export type ClusterAbsenceQuery = { clusterRef: { state: ReferenceState } | null };

export type ClusterProgressQueryVariables = Exact<{
  id: string | number;
}>;


export type ClusterProgressQuery = { cluster: { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, current: number | null, ready: number | null, upToDate: number | null } | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null } | null };

export type WatchProgressSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type WatchProgressSubscription = { live: { cluster: { phase: Phase, health: Health | null, paused: boolean, version: string | null, desiredVersion: string | null, nodeCount: { desired: number | null, current: number | null, ready: number | null, upToDate: number | null } | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, resource: { id: string, source: string, kind: string, namespace: string | null, name: string }, related: Array<{ id: string, source: string, kind: string, namespace: string | null, name: string }>, cause: { id: string } | null, cluster: { type: ClusterType, id: string, source: string, kind: string, namespace: string | null, name: string } | null }> | null } | null } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const TargetFragmentDoc = new TypedDocumentString(`
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}
    `, {"fragmentName":"Target"}) as unknown as TypedDocumentString<TargetFragment, unknown>;
export const SavedFragmentDoc = new TypedDocumentString(`
    fragment Saved on Resource {
  __typename
  id
  manifest
  edits {
    manager
    at
  }
  events {
    type
    reason
    message
    count
    lastSeenAt
    reporter
  }
  owners {
    ...Target
  }
  references {
    ...Target
  }
}
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}`, {"fragmentName":"Saved"}) as unknown as TypedDocumentString<SavedFragment, unknown>;
export const SavedPageFragmentDoc = new TypedDocumentString(`
    fragment SavedPage on ResourceConnection {
  nodes {
    ...Saved
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}
fragment Saved on Resource {
  __typename
  id
  manifest
  edits {
    manager
    at
  }
  events {
    type
    reason
    message
    count
    lastSeenAt
    reporter
  }
  owners {
    ...Target
  }
  references {
    ...Target
  }
}`, {"fragmentName":"SavedPage"}) as unknown as TypedDocumentString<SavedPageFragment, unknown>;
export const NamedClusterFragmentDoc = new TypedDocumentString(`
    fragment NamedCluster on Cluster {
  id
  uid
  source
  type
  namespace
  name
}
    `, {"fragmentName":"NamedCluster"}) as unknown as TypedDocumentString<NamedClusterFragment, unknown>;
export const TreePartFragmentDoc = new TypedDocumentString(`
    fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}
    `, {"fragmentName":"TreePart"}) as unknown as TypedDocumentString<TreePartFragment, unknown>;
export const NamedResourceFragmentDoc = new TypedDocumentString(`
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
    `, {"fragmentName":"NamedResource"}) as unknown as TypedDocumentString<NamedResourceFragment, unknown>;
export const ReportedProblemFragmentDoc = new TypedDocumentString(`
    fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}`, {"fragmentName":"ReportedProblem"}) as unknown as TypedDocumentString<ReportedProblemFragment, unknown>;
export const MachineAddressesFragmentDoc = new TypedDocumentString(`
    fragment MachineAddresses on Machine {
  infrastructure {
    ... on KKMachine {
      host {
        address
      }
    }
  }
  addresses {
    type
    address
  }
  ipAddresses(first: 100) {
    nodes {
      address
    }
  }
}
    `, {"fragmentName":"MachineAddresses"}) as unknown as TypedDocumentString<MachineAddressesFragment, unknown>;
export const TreeMachineFragmentDoc = new TypedDocumentString(`
    fragment TreeMachine on Machine {
  ...TreePart
  phase
  version
  desiredVersion
  nodePool {
    id
  }
  ...MachineAddresses
}
    fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}
fragment MachineAddresses on Machine {
  infrastructure {
    ... on KKMachine {
      host {
        address
      }
    }
  }
  addresses {
    type
    address
  }
  ipAddresses(first: 100) {
    nodes {
      address
    }
  }
}`, {"fragmentName":"TreeMachine"}) as unknown as TypedDocumentString<TreeMachineFragment, unknown>;
export const TreeClaimFragmentDoc = new TypedDocumentString(`
    fragment TreeClaim on IPAddressClaim {
  ...TreePart
  machine {
    id
  }
  ipAddress {
    address
  }
}
    fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}`, {"fragmentName":"TreeClaim"}) as unknown as TypedDocumentString<TreeClaimFragment, unknown>;
export const TreeClusterFragmentDoc = new TypedDocumentString(`
    fragment TreeCluster on Cluster {
  ...NamedCluster
  ...TreePart
  phase
  health
  paused
  version
  desiredVersion
  endpoint
  problems {
    ...ReportedProblem
  }
  nodePools {
    id
    name
    health
    version
    desiredVersion
    nodeCount {
      desired
      ready
    }
    resource {
      ...TreePart
    }
  }
  machines(first: 1000) {
    nodes {
      ...TreeMachine
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
  ipAddressClaims(first: 1000) {
    nodes {
      ...TreeClaim
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
  ... on CapiCluster {
    infrastructure {
      ...TreePart
    }
    karmadaMemberships {
      member {
        ...TreePart
        health
      }
    }
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
fragment NamedCluster on Cluster {
  id
  uid
  source
  type
  namespace
  name
}
fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}
fragment TreeMachine on Machine {
  ...TreePart
  phase
  version
  desiredVersion
  nodePool {
    id
  }
  ...MachineAddresses
}
fragment TreeClaim on IPAddressClaim {
  ...TreePart
  machine {
    id
  }
  ipAddress {
    address
  }
}
fragment MachineAddresses on Machine {
  infrastructure {
    ... on KKMachine {
      host {
        address
      }
    }
  }
  addresses {
    type
    address
  }
  ipAddresses(first: 100) {
    nodes {
      address
    }
  }
}`, {"fragmentName":"TreeCluster"}) as unknown as TypedDocumentString<TreeClusterFragment, unknown>;
export const ListedResourceFragmentDoc = new TypedDocumentString(`
    fragment ListedResource on Resource {
  id
  source
  kind
  namespace
  name
  labels
  createdAt
}
    `, {"fragmentName":"ListedResource"}) as unknown as TypedDocumentString<ListedResourceFragment, unknown>;
export const ProgressFragmentDoc = new TypedDocumentString(`
    fragment Progress on Cluster {
  phase
  health
  paused
  version
  desiredVersion
  nodeCount {
    desired
    current
    ready
    upToDate
  }
  problems {
    ...ReportedProblem
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}`, {"fragmentName":"Progress"}) as unknown as TypedDocumentString<ProgressFragment, unknown>;
export const RolloutFragmentDoc = new TypedDocumentString(`
    fragment Rollout on Cluster {
  ...Progress
  uid
  settled
  nodePools {
    name
    version
    desiredVersion
    actions @include(if: $planning) {
      mutation
    }
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
fragment Progress on Cluster {
  phase
  health
  paused
  version
  desiredVersion
  nodeCount {
    desired
    current
    ready
    upToDate
  }
  problems {
    ...ReportedProblem
  }
}`, {"fragmentName":"Rollout"}) as unknown as TypedDocumentString<RolloutFragment, unknown>;
export const BundleSourcesDocument = new TypedDocumentString(`
    query BundleSources($namespace: String) {
  sources {
    name
    now
    absentKinds {
      apiGroup
      kind
    }
    kinds {
      apiGroup
      kind
      version
      namespaced
      state
      message
      complete(namespace: $namespace)
    }
  }
}
    `) as unknown as TypedDocumentString<BundleSourcesQuery, BundleSourcesQueryVariables>;
export const BundleKindDocument = new TypedDocumentString(`
    query BundleKind($apiGroup: String!, $kind: String!, $filter: ResourceFilter!, $first: Int!, $after: String) {
  resources(
    apiGroup: $apiGroup
    kind: $kind
    filter: $filter
    first: $first
    after: $after
  ) {
    ...SavedPage
  }
}
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}
fragment Saved on Resource {
  __typename
  id
  manifest
  edits {
    manager
    at
  }
  events {
    type
    reason
    message
    count
    lastSeenAt
    reporter
  }
  owners {
    ...Target
  }
  references {
    ...Target
  }
}
fragment SavedPage on ResourceConnection {
  nodes {
    ...Saved
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<BundleKindQuery, BundleKindQueryVariables>;
export const BundleObjectDocument = new TypedDocumentString(`
    query BundleObject($id: ID!) {
  node(id: $id) {
    ...Saved
    ... on Cluster {
      type
    }
  }
}
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}
fragment Saved on Resource {
  __typename
  id
  manifest
  edits {
    manager
    at
  }
  events {
    type
    reason
    message
    count
    lastSeenAt
    reporter
  }
  owners {
    ...Target
  }
  references {
    ...Target
  }
}`) as unknown as TypedDocumentString<BundleObjectQuery, BundleObjectQueryVariables>;
export const BundlePartsDocument = new TypedDocumentString(`
    query BundleParts($id: ID!, $first: Int!, $after: String) {
  cluster(id: $id) {
    parts(first: $first, after: $after) {
      ...SavedPage
    }
  }
}
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}
fragment Saved on Resource {
  __typename
  id
  manifest
  edits {
    manager
    at
  }
  events {
    type
    reason
    message
    count
    lastSeenAt
    reporter
  }
  owners {
    ...Target
  }
  references {
    ...Target
  }
}
fragment SavedPage on ResourceConnection {
  nodes {
    ...Saved
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<BundlePartsQuery, BundlePartsQueryVariables>;
export const BundleChildrenDocument = new TypedDocumentString(`
    query BundleChildren($id: ID!, $first: Int!, $after: String) {
  node(id: $id) {
    ... on Resource {
      children(first: $first, after: $after) {
        ...SavedPage
      }
    }
  }
}
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}
fragment Saved on Resource {
  __typename
  id
  manifest
  edits {
    manager
    at
  }
  events {
    type
    reason
    message
    count
    lastSeenAt
    reporter
  }
  owners {
    ...Target
  }
  references {
    ...Target
  }
}
fragment SavedPage on ResourceConnection {
  nodes {
    ...Saved
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<BundleChildrenQuery, BundleChildrenQueryVariables>;
export const BundleAddressesDocument = new TypedDocumentString(`
    query BundleAddresses($id: ID!, $first: Int!, $after: String) {
  ipPool(id: $id) {
    ipAddresses(first: $first, after: $after) {
      nodes {
        ...Saved
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Target on Reference {
  apiGroup
  kind
  namespace
  name
  state
}
fragment Saved on Resource {
  __typename
  id
  manifest
  edits {
    manager
    at
  }
  events {
    type
    reason
    message
    count
    lastSeenAt
    reporter
  }
  owners {
    ...Target
  }
  references {
    ...Target
  }
}`) as unknown as TypedDocumentString<BundleAddressesQuery, BundleAddressesQueryVariables>;
export const BundleRelatedDocument = new TypedDocumentString(`
    query BundleRelated($id: ID!) {
  node(id: $id) {
    ... on Resource {
      problems {
        resource {
          id
        }
        related {
          id
        }
      }
    }
    ... on CapiCluster {
      hostedCluster {
        id
      }
      karmadaMemberships {
        member {
          id
        }
      }
    }
    ... on HostedCluster {
      capiCluster {
        id
      }
    }
    ... on KarmadaCluster {
      provisionedBy {
        cluster {
          id
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<BundleRelatedQuery, BundleRelatedQueryVariables>;
export const ProblemPageDocument = new TypedDocumentString(`
    query ProblemPage($after: String) {
  problems(first: 1000, after: $after) {
    nodes {
      ...ReportedProblem
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}`) as unknown as TypedDocumentString<ProblemPageQuery, ProblemPageQueryVariables>;
export const VisibleCountsDocument = new TypedDocumentString(`
    query VisibleCounts($namespaces: [String!]) {
  clusters(filter: {namespaces: $namespaces}) {
    totalCount
  }
  clusterClasses(filter: {namespaces: $namespaces}) {
    totalCount
  }
  machines(filter: {namespaces: $namespaces}) {
    totalCount
  }
  kkClusters(filter: {namespaces: $namespaces}) {
    totalCount
  }
  ipPools(filter: {namespaces: $namespaces}) {
    totalCount
  }
  ipAddresses(filter: {namespaces: $namespaces}) {
    totalCount
  }
  ipAddressClaims(filter: {namespaces: $namespaces}) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<VisibleCountsQuery, VisibleCountsQueryVariables>;
export const ClusterByIdDocument = new TypedDocumentString(`
    query ClusterById($id: ID!) {
  cluster(id: $id) {
    ...NamedCluster
  }
}
    fragment NamedCluster on Cluster {
  id
  uid
  source
  type
  namespace
  name
}`) as unknown as TypedDocumentString<ClusterByIdQuery, ClusterByIdQueryVariables>;
export const ClustersByNameDocument = new TypedDocumentString(`
    query ClustersByName($filter: ClusterFilter!, $after: String) {
  clusters(filter: $filter, first: 1000, after: $after) {
    nodes {
      ...NamedCluster
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment NamedCluster on Cluster {
  id
  uid
  source
  type
  namespace
  name
}`) as unknown as TypedDocumentString<ClustersByNameQuery, ClustersByNameQueryVariables>;
export const SourceStatesDocument = new TypedDocumentString(`
    query SourceStates {
  sources {
    name
    readOnly
    kinds {
      apiGroup
      kind
      state
      message
    }
  }
}
    `) as unknown as TypedDocumentString<SourceStatesQuery, SourceStatesQueryVariables>;
export const DescribeClusterDocument = new TypedDocumentString(`
    query DescribeCluster($id: ID!) {
  cluster(id: $id) {
    ...TreeCluster
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
fragment NamedCluster on Cluster {
  id
  uid
  source
  type
  namespace
  name
}
fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}
fragment TreeMachine on Machine {
  ...TreePart
  phase
  version
  desiredVersion
  nodePool {
    id
  }
  ...MachineAddresses
}
fragment TreeClaim on IPAddressClaim {
  ...TreePart
  machine {
    id
  }
  ipAddress {
    address
  }
}
fragment TreeCluster on Cluster {
  ...NamedCluster
  ...TreePart
  phase
  health
  paused
  version
  desiredVersion
  endpoint
  problems {
    ...ReportedProblem
  }
  nodePools {
    id
    name
    health
    version
    desiredVersion
    nodeCount {
      desired
      ready
    }
    resource {
      ...TreePart
    }
  }
  machines(first: 1000) {
    nodes {
      ...TreeMachine
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
  ipAddressClaims(first: 1000) {
    nodes {
      ...TreeClaim
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
  ... on CapiCluster {
    infrastructure {
      ...TreePart
    }
    karmadaMemberships {
      member {
        ...TreePart
        health
      }
    }
  }
}
fragment MachineAddresses on Machine {
  infrastructure {
    ... on KKMachine {
      host {
        address
      }
    }
  }
  addresses {
    type
    address
  }
  ipAddresses(first: 100) {
    nodes {
      address
    }
  }
}`) as unknown as TypedDocumentString<DescribeClusterQuery, DescribeClusterQueryVariables>;
export const WatchDescriptionDocument = new TypedDocumentString(`
    subscription WatchDescription($id: ID!) {
  live {
    clusterRef(id: $id) {
      state
    }
    cluster(id: $id) {
      ...TreeCluster
    }
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
fragment NamedCluster on Cluster {
  id
  uid
  source
  type
  namespace
  name
}
fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}
fragment TreeMachine on Machine {
  ...TreePart
  phase
  version
  desiredVersion
  nodePool {
    id
  }
  ...MachineAddresses
}
fragment TreeClaim on IPAddressClaim {
  ...TreePart
  machine {
    id
  }
  ipAddress {
    address
  }
}
fragment TreeCluster on Cluster {
  ...NamedCluster
  ...TreePart
  phase
  health
  paused
  version
  desiredVersion
  endpoint
  problems {
    ...ReportedProblem
  }
  nodePools {
    id
    name
    health
    version
    desiredVersion
    nodeCount {
      desired
      ready
    }
    resource {
      ...TreePart
    }
  }
  machines(first: 1000) {
    nodes {
      ...TreeMachine
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
  ipAddressClaims(first: 1000) {
    nodes {
      ...TreeClaim
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
  ... on CapiCluster {
    infrastructure {
      ...TreePart
    }
    karmadaMemberships {
      member {
        ...TreePart
        health
      }
    }
  }
}
fragment MachineAddresses on Machine {
  infrastructure {
    ... on KKMachine {
      host {
        address
      }
    }
  }
  addresses {
    type
    address
  }
  ipAddresses(first: 100) {
    nodes {
      address
    }
  }
}`) as unknown as TypedDocumentString<WatchDescriptionSubscription, WatchDescriptionSubscriptionVariables>;
export const MoreMachinesDocument = new TypedDocumentString(`
    query MoreMachines($id: ID!, $after: String) {
  cluster(id: $id) {
    machines(first: 1000, after: $after) {
      nodes {
        ...TreeMachine
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}
fragment TreeMachine on Machine {
  ...TreePart
  phase
  version
  desiredVersion
  nodePool {
    id
  }
  ...MachineAddresses
}
fragment MachineAddresses on Machine {
  infrastructure {
    ... on KKMachine {
      host {
        address
      }
    }
  }
  addresses {
    type
    address
  }
  ipAddresses(first: 100) {
    nodes {
      address
    }
  }
}`) as unknown as TypedDocumentString<MoreMachinesQuery, MoreMachinesQueryVariables>;
export const MoreClaimsDocument = new TypedDocumentString(`
    query MoreClaims($id: ID!, $after: String) {
  cluster(id: $id) {
    ipAddressClaims(first: 1000, after: $after) {
      nodes {
        ...TreeClaim
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment TreePart on Resource {
  id
  kind
  name
  ready
  createdAt
}
fragment TreeClaim on IPAddressClaim {
  ...TreePart
  machine {
    id
  }
  ipAddress {
    address
  }
}`) as unknown as TypedDocumentString<MoreClaimsQuery, MoreClaimsQueryVariables>;
export const ListClustersDocument = new TypedDocumentString(`
    query ListClusters($namespaces: [String!], $labelSelector: String, $after: String) {
  clusters(
    filter: {namespaces: $namespaces, labelSelector: $labelSelector}
    first: 1000
    after: $after
  ) {
    nodes {
      ...ListedResource
      type
      provider
      phase
      ready
      health
      settled
      paused
      version
      desiredVersion
      endpoint
      nodeCount {
        desired
        current
        ready
        upToDate
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedResource on Resource {
  id
  source
  kind
  namespace
  name
  labels
  createdAt
}`) as unknown as TypedDocumentString<ListClustersQuery, ListClustersQueryVariables>;
export const ListClusterIdsDocument = new TypedDocumentString(`
    query ListClusterIds($namespaces: [String!], $labelSelector: String, $after: String) {
  clusters(
    filter: {namespaces: $namespaces, labelSelector: $labelSelector}
    first: 1000
    after: $after
  ) {
    nodes {
      id
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListClusterIdsQuery, ListClusterIdsQueryVariables>;
export const ListMachinesDocument = new TypedDocumentString(`
    query ListMachines($namespaces: [String!], $labelSelector: String, $after: String) {
  machines(
    filter: {namespaces: $namespaces, labelSelector: $labelSelector}
    first: 1000
    after: $after
  ) {
    nodes {
      ...ListedResource
      role
      phase
      ready
      version
      desiredVersion
      nodeName
      providerID
      failureDomain
      cluster {
        id
        name
      }
      nodePool {
        id
        name
      }
      ...MachineAddresses
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedResource on Resource {
  id
  source
  kind
  namespace
  name
  labels
  createdAt
}
fragment MachineAddresses on Machine {
  infrastructure {
    ... on KKMachine {
      host {
        address
      }
    }
  }
  addresses {
    type
    address
  }
  ipAddresses(first: 100) {
    nodes {
      address
    }
  }
}`) as unknown as TypedDocumentString<ListMachinesQuery, ListMachinesQueryVariables>;
export const ListAddressesDocument = new TypedDocumentString(`
    query ListAddresses($namespaces: [String!], $labelSelector: String, $after: String) {
  ipAddresses(
    filter: {namespaces: $namespaces, labelSelector: $labelSelector}
    orderBy: [{field: ADDRESS}]
    first: 1000
    after: $after
  ) {
    nodes {
      ...ListedResource
      address
      prefix
      gateway
      poolRef {
        kind
        name
      }
      claimRef {
        name
      }
      cluster {
        id
        name
      }
      machine {
        id
        name
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedResource on Resource {
  id
  source
  kind
  namespace
  name
  labels
  createdAt
}`) as unknown as TypedDocumentString<ListAddressesQuery, ListAddressesQueryVariables>;
export const ListPoolsDocument = new TypedDocumentString(`
    query ListPools($namespaces: [String!], $labelSelector: String, $after: String) {
  ipPools(
    filter: {namespaces: $namespaces, labelSelector: $labelSelector}
    first: 1000
    after: $after
  ) {
    nodes {
      ...ListedResource
      ranges
      excludedRanges
      prefix
      gateway
      total
      used
      free
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedResource on Resource {
  id
  source
  kind
  namespace
  name
  labels
  createdAt
}`) as unknown as TypedDocumentString<ListPoolsQuery, ListPoolsQueryVariables>;
export const ListProblemsDocument = new TypedDocumentString(`
    query ListProblems($namespaces: [String!], $after: String) {
  problems(filter: {namespaces: $namespaces}, first: 1000, after: $after) {
    nodes {
      ...ReportedProblem
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}`) as unknown as TypedDocumentString<ListProblemsQuery, ListProblemsQueryVariables>;
export const WatchRolloutDocument = new TypedDocumentString(`
    subscription WatchRollout($id: ID!, $planning: Boolean!) {
  live {
    clusterRef(id: $id) {
      state
    }
    cluster(id: $id) {
      ...Rollout
    }
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
fragment Progress on Cluster {
  phase
  health
  paused
  version
  desiredVersion
  nodeCount {
    desired
    current
    ready
    upToDate
  }
  problems {
    ...ReportedProblem
  }
}
fragment Rollout on Cluster {
  ...Progress
  uid
  settled
  nodePools {
    name
    version
    desiredVersion
    actions @include(if: $planning) {
      mutation
    }
  }
}`) as unknown as TypedDocumentString<WatchRolloutSubscription, WatchRolloutSubscriptionVariables>;
export const StartUpgradeDocument = new TypedDocumentString(`
    mutation StartUpgrade($id: ID!, $version: String!, $dryRun: Boolean!) {
  upgradeCluster(input: {id: $id, version: $version, dryRun: $dryRun}) {
    userErrors {
      message
    }
    warningDetails {
      code
      message
    }
    writes {
      action
      resourceId
      kind
      name
    }
    writeToken
  }
}
    `) as unknown as TypedDocumentString<StartUpgradeMutation, StartUpgradeMutationVariables>;
export const WatchGoalDocument = new TypedDocumentString(`
    subscription WatchGoal($id: ID!, $ready: Boolean!, $settled: Boolean!) {
  live {
    clusterRef(id: $id) {
      state
    }
    cluster(id: $id) {
      uid
      ready @include(if: $ready)
      settled @include(if: $settled)
    }
  }
}
    `) as unknown as TypedDocumentString<WatchGoalSubscription, WatchGoalSubscriptionVariables>;
export const ClusterAbsenceDocument = new TypedDocumentString(`
    query ClusterAbsence($id: ID!) {
  clusterRef(id: $id) {
    state
  }
}
    `) as unknown as TypedDocumentString<ClusterAbsenceQuery, ClusterAbsenceQueryVariables>;
export const ClusterProgressDocument = new TypedDocumentString(`
    query ClusterProgress($id: ID!) {
  cluster(id: $id) {
    ...Progress
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
fragment Progress on Cluster {
  phase
  health
  paused
  version
  desiredVersion
  nodeCount {
    desired
    current
    ready
    upToDate
  }
  problems {
    ...ReportedProblem
  }
}`) as unknown as TypedDocumentString<ClusterProgressQuery, ClusterProgressQueryVariables>;
export const WatchProgressDocument = new TypedDocumentString(`
    subscription WatchProgress($id: ID!) {
  live {
    cluster(id: $id) {
      ...Progress
    }
  }
}
    fragment NamedResource on Resource {
  id
  source
  kind
  namespace
  name
}
fragment ReportedProblem on Problem {
  id
  code
  severity
  message
  remedy
  resource {
    ...NamedResource
  }
  related {
    ...NamedResource
  }
  cause {
    id
  }
  cluster {
    ...NamedResource
    type
  }
}
fragment Progress on Cluster {
  phase
  health
  paused
  version
  desiredVersion
  nodeCount {
    desired
    current
    ready
    upToDate
  }
  problems {
    ...ReportedProblem
  }
}`) as unknown as TypedDocumentString<WatchProgressSubscription, WatchProgressSubscriptionVariables>;