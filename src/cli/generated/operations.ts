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

export type NamedClusterFragment = { id: string, source: string, type: ClusterType, namespace: string | null, name: string };

export type ClusterByIdQueryVariables = Exact<{
  id: string | number;
}>;


export type ClusterByIdQuery = { cluster: { id: string, source: string, type: ClusterType, namespace: string | null, name: string } | null };

export type ClustersByNameQueryVariables = Exact<{
  filter: ClusterFilter;
  after?: string | null | undefined;
}>;


export type ClustersByNameQuery = { clusters: { nodes: Array<{ id: string, source: string, type: ClusterType, namespace: string | null, name: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type SourceStatesQueryVariables = Exact<{ [key: string]: never; }>;


export type SourceStatesQuery = { sources: Array<{ name: string, readOnly: boolean, kinds: Array<{ apiGroup: string, kind: string, state: SyncState, message: string | null }> }> };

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
export const NamedClusterFragmentDoc = new TypedDocumentString(`
    fragment NamedCluster on Cluster {
  id
  source
  type
  namespace
  name
}
    `, {"fragmentName":"NamedCluster"}) as unknown as TypedDocumentString<NamedClusterFragment, unknown>;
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