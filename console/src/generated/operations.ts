/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** More hosts for a KubeKey cluster, named by its own id or by that of its KKCluster. */
export type AddKubeKeyHostsInput = {
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The hosts to add. One that is there already is left as it is. */
  hosts: Array<HostInput>;
  /** The id of what to act on. */
  id: string | number;
};

/** A new pool of workers. */
export type AddNodePoolInput = {
  /** For a topology, in place of `replicas`. */
  autoscaling?: AutoscalingInput | null | undefined;
  /** For a topology: one of the ClusterClass's worker classes. */
  class?: string | null | undefined;
  /** The cluster to add it to. */
  clusterId: string | number;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** For a topology: the labels of its machines. */
  labels?: Record<string, string> | null | undefined;
  /** For a provisioner's pool. */
  machineSize?: MachineSizeInput | null | undefined;
  /** Its name within the cluster. */
  name: string;
  /** How many machines it has. For a provisioner's pool, 1 if left out. */
  replicas?: number | null | undefined;
  /** For a topology: variable name, or a path to a field, to the value that overrides the cluster's. */
  variables?: unknown;
};

/** How an address is used. It can grow. */
export type AddressUse =
  /** A pool has given it to a claim, or keeps it for one. */
  | 'ALLOCATED'
  /** It is a cluster's API address. */
  | 'ENDPOINT'
  /** A host that a cluster may build on has it, whether or not a machine runs there. */
  | 'HOST'
  /** A machine reports it. */
  | 'MACHINE';

/** Objects to apply. */
export type ApplyManifestsInput = {
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** By default fleetgraph. Callers who give different names do not remove each other's fields. */
  fieldManager?: string | null | undefined;
  /** Take over fields that another manager owns. */
  force?: boolean;
  /** YAML or JSON documents of the graph's API groups, Secrets, ConfigMaps and Namespaces. */
  manifests: string;
  /** For documents that name none. */
  namespace?: string | null | undefined;
  /** May be left out where only one source serves the first kind. */
  source?: string | null | undefined;
};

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

/** Claims for several addresses from one pool. */
export type ClaimIpAddressesInput = {
  /** The annotations of each. */
  annotations?: Record<string, string> | null | undefined;
  /** The Cluster API cluster that they are for. */
  clusterId?: string | number | null | undefined;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** The labels of each. */
  labels?: Record<string, string> | null | undefined;
  /** A name for each claim, up to 100. */
  names: Array<string>;
  /** Their namespace, which is the pool's unless that is global. */
  namespace: string;
  /** The pool to ask. */
  poolId: string | number;
  /** How long to wait for the addresses, up to 300. With 0 the claims are made, and may get none. */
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

/** A pool of the in-cluster IPAM provider. */
export type CreateIpPoolInput = {
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** What not to hand out, in the same forms. */
  excludedRanges?: Array<string> | null | undefined;
  /** The subnet's gateway, which is never handed out. */
  gateway?: string | null | undefined;
  /** Its labels. */
  labels?: Record<string, string> | null | undefined;
  /** Its name. */
  name: string;
  /** Left out, the pool is global. */
  namespace?: string | null | undefined;
  /** The length of the subnet's prefix. */
  prefix: number;
  /** Addresses, ranges (first-last) or CIDRs, all in one subnet. */
  ranges: Array<string>;
  /** May be left out where only one source serves the kind. */
  source?: string | null | undefined;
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

/** The size of one machine. */
export type MachineSizeInput = {
  /** Processor cores. */
  cpuCores: number;
  /** Disk in gigabytes. */
  diskGb: number;
  /** Memory in gigabytes. */
  memoryGb: number;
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

/** A replacement of a pool's machines. */
export type RestartNodePoolInput = {
  /** Usually the present time. Send the same one in a retry, so that no machine is replaced twice. */
  before: string;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
};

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

/** What happened. It can grow. */
export type TimelineEntryType =
  /** A condition took the status that it has now. */
  | 'CONDITION'
  /** The object was created. */
  | 'CREATED'
  /** The object was deleted, and finalizers still hold it. */
  | 'DELETING'
  /** A field manager wrote the object's spec or metadata for the last time. */
  | 'EDITED'
  /** A Kubernetes Event was last seen. */
  | 'EVENT';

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

/** Changes to a cluster's topology. What it does not name stays as it is. */
export type UpdateClusterInput = {
  /** Moves the cluster to another class, in the namespace of its present one. */
  className?: string | null | undefined;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
  /** The variables, or paths to fields, to remove. One that has a default goes back to it. */
  removeVariables?: Array<string> | null | undefined;
  /** Variable name, or a path such as "vsphere.cpus", to value. A value replaces what its key names, and may not hold [REDACTED]. */
  setVariables?: unknown;
};

/** A change to a pool's addresses. */
export type UpdateIpPoolInput = {
  /** Addresses, ranges or CIDRs to add. */
  addRanges?: Array<string> | null | undefined;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
  /** Those to take out. An entry that is partly taken out is split. */
  removeRanges?: Array<string> | null | undefined;
};

/** A change to an object's labels and annotations. */
export type UpdateMetadataInput = {
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
  /** The keys of annotations to remove. */
  removeAnnotations?: Array<string> | null | undefined;
  /** The keys of labels to remove. */
  removeLabels?: Array<string> | null | undefined;
  /** Annotations to add or change. */
  setAnnotations?: Record<string, string> | null | undefined;
  /** Labels to add or change. */
  setLabels?: Record<string, string> | null | undefined;
};

/** Changes to a node pool. What it does not name stays as it is. */
export type UpdateNodePoolInput = {
  /** Hands the pool's size to the autoscaler, or changes its bounds. */
  autoscaling?: AutoscalingInput | null | undefined;
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
  /** For a provisioner's pool. */
  machineSize?: MachineSizeInput | null | undefined;
  /** For a pool with no topology: an existing machine template of the same kind. */
  machineTemplate?: string | null | undefined;
  /** Takes the size back from the autoscaler, as it is now. */
  removeAutoscaling?: boolean;
  /** The keys of the labels to take from its machines. */
  removeLabels?: Array<string> | null | undefined;
  /** The overrides to remove, so that the cluster's values apply, or paths to fields of them. */
  removeVariables?: Array<string> | null | undefined;
  /** Labels to give its machines, in place. */
  setLabels?: Record<string, string> | null | undefined;
  /** For a topology: variable name, or a path to a field, to the value that overrides the cluster's. It may not hold [REDACTED]. */
  setVariables?: unknown;
};

/** An upgrade of Kubernetes. */
export type UpgradeInput = {
  /** Checks everything, on the API server too, and writes nothing. */
  dryRun?: boolean;
  /** Refuses with CONFLICT if there is something to write and the object has changed since. */
  expectedResourceVersion?: string | null | undefined;
  /** The id of what to act on. */
  id: string | number;
  /** With no topology: an existing machine template of the same kind, with the new version's image. Both change in one write. */
  machineTemplate?: string | null | undefined;
  /** The version to go to: one of `availableVersions` or, where that is null, at most one minor ahead. */
  version: string;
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

export type MayCreateQueryVariables = Exact<{
  mutation: string;
  source?: string | null | undefined;
  namespace?: string | null | undefined;
  anyNamespace?: boolean | null | undefined;
}>;


export type MayCreateQuery = { canCreate: boolean | null };

export type NowQueryVariables = Exact<{ [key: string]: never; }>;


export type NowQuery = { sources: Array<{ now: string }> };

export type LabelsQueryVariables = Exact<{
  id: string | number;
}>;


export type LabelsQuery = { node:
    | { __typename: 'CapiCluster', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'ClusterClass', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'GenericResource', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'HostedCluster', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'IPAddress', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'IPAddressClaim', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'IPPool', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'KKCluster', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'KKMachine', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'KKPipeline', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'KarmadaCluster', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'Machine', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'MachineHealthCheck', namespace: string | null, name: string, labels: Record<string, string> }
    | { __typename: 'NodePool' }
    | { __typename: 'ProvisionerCluster', namespace: string | null, name: string, labels: Record<string, string> }
   | null };

export type ClusterSpecQueryVariables = Exact<{
  id: string | number;
}>;


export type ClusterSpecQuery = { cluster:
    | { __typename: 'CapiCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null, variables: Array<{ name: string, value: unknown }>, clusterClassRef: { namespace: string | null, name: string } | null, clusterClass: { id: string, name: string, namespace: string | null, workerClasses: Array<string>, versions: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> } | null }
    | { __typename: 'HostedCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
   | null };

export type PoolSpecQueryVariables = Exact<{
  id: string | number;
}>;


export type PoolSpecQuery = { node:
    | { __typename: 'CapiCluster' }
    | { __typename: 'ClusterClass' }
    | { __typename: 'GenericResource' }
    | { __typename: 'HostedCluster' }
    | { __typename: 'IPAddress' }
    | { __typename: 'IPAddressClaim' }
    | { __typename: 'IPPool' }
    | { __typename: 'KKCluster' }
    | { __typename: 'KKMachine' }
    | { __typename: 'KKPipeline' }
    | { __typename: 'KarmadaCluster' }
    | { __typename: 'Machine' }
    | { __typename: 'MachineHealthCheck' }
    | { __typename: 'NodePool', id: string, name: string, role: NodeRole, class: string | null, labels: Record<string, string>, desiredVersion: string | null, autoscaled: boolean, resource:
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
        | { uid: string | null }
       | null, autoscaling: { min: number, max: number } | null, nodeCount: { desired: number | null } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, variables: Array<{ name: string, value: unknown }>, cluster:
        | { __typename: 'CapiCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null, variables: Array<{ name: string, value: unknown }>, clusterClassRef: { namespace: string | null, name: string } | null, clusterClass: { id: string, name: string, namespace: string | null, workerClasses: Array<string>, versions: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> } | null }
        | { __typename: 'HostedCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KarmadaCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'ProvisionerCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
       | null }
    | { __typename: 'ProvisionerCluster' }
   | null };

export type ClassesQueryVariables = Exact<{
  filter?: ResourceFilter | null | undefined;
}>;


export type ClassesQuery = { clusterClasses: { nodes: Array<{ id: string, name: string, namespace: string | null, workerClasses: Array<string>, versions: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> }> } | null };

type ClusterSpec_CapiCluster_Fragment = { __typename: 'CapiCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null, variables: Array<{ name: string, value: unknown }>, clusterClassRef: { namespace: string | null, name: string } | null, clusterClass: { id: string, name: string, namespace: string | null, workerClasses: Array<string>, versions: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> } | null };

type ClusterSpec_HostedCluster_Fragment = { __typename: 'HostedCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null };

type ClusterSpec_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null };

type ClusterSpec_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null };

export type ClusterSpecFragment =
  | ClusterSpec_CapiCluster_Fragment
  | ClusterSpec_HostedCluster_Fragment
  | ClusterSpec_KarmadaCluster_Fragment
  | ClusterSpec_ProvisionerCluster_Fragment
;

export type PoolSpecFragment = { id: string, name: string, role: NodeRole, class: string | null, labels: Record<string, string>, desiredVersion: string | null, autoscaled: boolean, resource:
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
    | { uid: string | null }
   | null, autoscaling: { min: number, max: number } | null, nodeCount: { desired: number | null } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, variables: Array<{ name: string, value: unknown }>, cluster:
    | { __typename: 'CapiCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null, variables: Array<{ name: string, value: unknown }>, clusterClassRef: { namespace: string | null, name: string } | null, clusterClass: { id: string, name: string, namespace: string | null, workerClasses: Array<string>, versions: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> } | null }
    | { __typename: 'HostedCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', source: string, type: ClusterType, version: string | null, desiredVersion: string | null, availableVersions: Array<string> | null, id: string, kind: string, name: string, namespace: string | null }
   | null };

export type ValueFragment = { name: string, value: unknown };

export type ClassChoiceFragment = { id: string, name: string, namespace: string | null, workerClasses: Array<string>, versions: Array<string>, variables: Array<{ name: string, required: boolean, schema: unknown }> };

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

export type ClaimSeveralMutationVariables = Exact<{
  input: ClaimIpAddressesInput;
}>;


export type ClaimSeveralMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type CreateAddressPoolMutationVariables = Exact<{
  input: CreateIpPoolInput;
}>;


export type CreateAddressPoolMutation = { payload: { warnings: Array<string>, ipPool: { __typename: 'IPPool', id: string } | null, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type UpdateAddressPoolMutationVariables = Exact<{
  input: UpdateIpPoolInput;
}>;


export type UpdateAddressPoolMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type DeleteAddressPoolMutationVariables = Exact<{
  input: TargetInput;
}>;


export type DeleteAddressPoolMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type UpgradeMutationVariables = Exact<{
  input: UpgradeInput;
}>;


export type UpgradeMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type UpdateClusterMutationVariables = Exact<{
  input: UpdateClusterInput;
}>;


export type UpdateClusterMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type KubeconfigMutationVariables = Exact<{
  input: TargetInput;
}>;


export type KubeconfigMutation = { payload: { kubeconfig: string | null, warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type AddHostsMutationVariables = Exact<{
  input: AddKubeKeyHostsInput;
}>;


export type AddHostsMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type AddPoolMutationVariables = Exact<{
  input: AddNodePoolInput;
}>;


export type AddPoolMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type UpdatePoolMutationVariables = Exact<{
  input: UpdateNodePoolInput;
}>;


export type UpdatePoolMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type UpgradePoolMutationVariables = Exact<{
  input: UpgradeInput;
}>;


export type UpgradePoolMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type RestartMutationVariables = Exact<{
  input: RestartNodePoolInput;
}>;


export type RestartMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type DeletePoolMutationVariables = Exact<{
  input: TargetInput;
}>;


export type DeletePoolMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type ReplaceMachineMutationVariables = Exact<{
  input: TargetInput;
}>;


export type ReplaceMachineMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type RemoveMachineMutationVariables = Exact<{
  input: TargetInput;
}>;


export type RemoveMachineMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type UpdateMetadataMutationVariables = Exact<{
  input: UpdateMetadataInput;
}>;


export type UpdateMetadataMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type ApplyMutationVariables = Exact<{
  input: ApplyManifestsInput;
}>;


export type ApplyMutation = { payload: { warnings: Array<string>, writes: Array<{ action: WriteAction, kind: string, namespace: string | null, name: string, manifest: unknown }>, userErrors: Array<{ code: UserErrorCode, message: string, field: Array<string> | null }> } | null };

export type PoolsQueryVariables = Exact<{
  search?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type PoolsQuery = { ipPools: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'IPPool', source: string, ranges: Array<string>, total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null, blocks: Array<{ first: string, last: string, size: string, used: number }> | null, waiting: { totalCount: number } | null }> } | null };

export type PoolQueryVariables = Exact<{
  id: string | number;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type PoolQuery = { ipPool: { __typename: 'IPPool', excludedRanges: Array<string>, prefix: number | null, gateway: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, ranges: Array<string>, total: string | null, used: string | null, free: string | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
      > }> | null, blocks: Array<{ first: string, last: string, size: string, used: number }> | null, ipAddresses: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'IPAddress', id: string, address: string, namespace: string | null, createdAt: string | null, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null, claim: { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, waiting: { totalCount: number } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null } | null };

export type SearchAddressesQueryVariables = Exact<{
  text?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type SearchAddressesQuery = { ipAddresses: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'IPAddress', id: string, address: string, namespace: string | null, createdAt: string | null, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null, claim: { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null }> } | null };

export type WhoHasQueryVariables = Exact<{
  within: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type WhoHasQuery = { addressHolders: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ address: string, use: AddressUse, resource:
        | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null, pool: { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null } | null }
        | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      , machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster:
        | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
       | null }> } | null, ipPoolsOffering: Array<{ __typename: 'IPPool', free: string | null, id: string, kind: string, name: string, namespace: string | null }> | null };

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

type Subject_CapiCluster_Fragment = { __typename: 'CapiCluster', uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_ClusterClass_Fragment = { __typename: 'ClusterClass', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_GenericResource_Fragment = { __typename: 'GenericResource', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_HostedCluster_Fragment = { __typename: 'HostedCluster', uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_IpAddress_Fragment = { __typename: 'IPAddress', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_IpAddressClaim_Fragment = { __typename: 'IPAddressClaim', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_IpPool_Fragment = { __typename: 'IPPool', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_KkCluster_Fragment = { __typename: 'KKCluster', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_KkMachine_Fragment = { __typename: 'KKMachine', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_KkPipeline_Fragment = { __typename: 'KKPipeline', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_Machine_Fragment = { __typename: 'Machine', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_MachineHealthCheck_Fragment = { __typename: 'MachineHealthCheck', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Subject_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

export type SubjectFragment =
  | Subject_CapiCluster_Fragment
  | Subject_ClusterClass_Fragment
  | Subject_GenericResource_Fragment
  | Subject_HostedCluster_Fragment
  | Subject_IpAddress_Fragment
  | Subject_IpAddressClaim_Fragment
  | Subject_IpPool_Fragment
  | Subject_KkCluster_Fragment
  | Subject_KkMachine_Fragment
  | Subject_KkPipeline_Fragment
  | Subject_KarmadaCluster_Fragment
  | Subject_Machine_Fragment
  | Subject_MachineHealthCheck_Fragment
  | Subject_ProvisionerCluster_Fragment
;

export type HardwareFragment = { cpuCores: number | null, memoryGb: number | null, diskGb: number | null };

export type ClusterQueryVariables = Exact<{
  id: string | number;
}>;


export type ClusterQuery = { cluster:
    | { __typename: 'CapiCluster', podCidrs: Array<string>, serviceCidrs: Array<string>, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, clusterClass: { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null } | null, infrastructure:
        | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null, uid: string | null, hosts: Array<{ name: string, address: string | null, groups: Array<string>, machine: { __typename: 'KKMachine', reportedPhase: string | null, ready: boolean | null, id: string, kind: string, name: string, namespace: string | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null } | null }> | null, pipelines: Array<{ __typename: 'KKPipeline', phase: Phase, playbook: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, tasks: { total: number, succeeded: number, failed: number, ignored: number } | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
        | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
        | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
       | null, karmadaMemberships: Array<{ evidence: MatchEvidence, member: { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } }> | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
           | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'HostedCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
           | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KarmadaCluster', cordoned: boolean, syncMode: SyncMode | null, region: string | null, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, taints: Array<{ key: string, effect: string }>, resources: Array<{ name: string, used: { text: string, value: number | null } | null, allocatable: { text: string, value: number | null } | null }>, provisionedBy: { evidence: MatchEvidence, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
           | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
           | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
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
      > }> } | null };

type ClusterView_CapiCluster_Fragment = { __typename: 'CapiCluster', podCidrs: Array<string>, serviceCidrs: Array<string>, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, clusterClass: { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null } | null, infrastructure:
    | { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ClusterClass', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'GenericResource', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddress', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddressClaim', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPPool', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null, uid: string | null, hosts: Array<{ name: string, address: string | null, groups: Array<string>, machine: { __typename: 'KKMachine', reportedPhase: string | null, ready: boolean | null, id: string, kind: string, name: string, namespace: string | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null } | null }> | null, pipelines: Array<{ __typename: 'KKPipeline', phase: Phase, playbook: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, tasks: { total: number, succeeded: number, failed: number, ignored: number } | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KKMachine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKPipeline', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'MachineHealthCheck', id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
   | null, karmadaMemberships: Array<{ evidence: MatchEvidence, member: { __typename: 'KarmadaCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } }> | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type ClusterView_HostedCluster_Fragment = { __typename: 'HostedCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type ClusterView_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', cordoned: boolean, syncMode: SyncMode | null, region: string | null, type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, taints: Array<{ key: string, effect: string }>, resources: Array<{ name: string, used: { text: string, value: number | null } | null, allocatable: { text: string, value: number | null } | null }>, provisionedBy: { evidence: MatchEvidence, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null } } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type ClusterView_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', type: ClusterType, paused: boolean, provider: string | null, endpoint: string | null, version: string | null, desiredVersion: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, ready: boolean | null, health: Health | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, nodePools: Array<{ id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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
       | null }> } | null, ipAddressClaims: { totalCount: number, nodes: Array<{ __typename: 'IPAddressClaim', id: string, name: string, bound: boolean, machine: { id: string } | null, ipAddress: { address: string } | null, pool: { __typename: 'IPPool', total: string | null, used: string | null, free: string | null, id: string, kind: string, name: string, namespace: string | null } | null }> } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

export type ClusterViewFragment =
  | ClusterView_CapiCluster_Fragment
  | ClusterView_HostedCluster_Fragment
  | ClusterView_KarmadaCluster_Fragment
  | ClusterView_ProvisionerCluster_Fragment
;

export type NodePoolViewFragment = { id: string, name: string, role: NodeRole, health: Health | null, autoscaled: boolean, instanceType: string | null, version: string | null, desiredVersion: string | null, autoscaling: { min: number, max: number } | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, resource:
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

export type MachinesQueryVariables = Exact<{
  id: string | number;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type MachinesQuery = { cluster:
    | { id: string, machines: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'Machine', phase: Phase, ready: boolean | null, version: string | null, desiredVersion: string | null, instanceType: string | null, image: string | null, failureDomain: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null }> } | null }
    | { id: string, machines: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'Machine', phase: Phase, ready: boolean | null, version: string | null, desiredVersion: string | null, instanceType: string | null, image: string | null, failureDomain: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null }> } | null }
    | { id: string, machines: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'Machine', phase: Phase, ready: boolean | null, version: string | null, desiredVersion: string | null, instanceType: string | null, image: string | null, failureDomain: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null }> } | null }
    | { id: string, machines: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ __typename: 'Machine', phase: Phase, ready: boolean | null, version: string | null, desiredVersion: string | null, instanceType: string | null, image: string | null, failureDomain: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null }> } | null }
   | null };

export type TimelineQueryVariables = Exact<{
  id: string | number;
  last?: number | null | undefined;
}>;


export type TimelineQuery = { cluster:
    | { id: string, timeline: Array<{ at: string, type: TimelineEntryType, message: string, actor: string | null, resource:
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
         | null }> | null }
    | { id: string, timeline: Array<{ at: string, type: TimelineEntryType, message: string, actor: string | null, resource:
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
         | null }> | null }
    | { id: string, timeline: Array<{ at: string, type: TimelineEntryType, message: string, actor: string | null, resource:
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
         | null }> | null }
    | { id: string, timeline: Array<{ at: string, type: TimelineEntryType, message: string, actor: string | null, resource:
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
         | null }> | null }
   | null };

export type PartsQueryVariables = Exact<{
  id: string | number;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type PartsQuery = { cluster:
    | { id: string, parts: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
          | { __typename: 'CapiCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        > } | null }
    | { id: string, parts: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
          | { __typename: 'CapiCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        > } | null }
    | { id: string, parts: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
          | { __typename: 'CapiCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        > } | null }
    | { id: string, parts: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
          | { __typename: 'CapiCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ClusterClass', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'GenericResource', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'HostedCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddress', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPAddressClaim', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'IPPool', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKCluster', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKMachine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KKPipeline', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'KarmadaCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'Machine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'MachineHealthCheck', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
          | { __typename: 'ProvisionerCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
        > } | null }
   | null };

export type FleetQueryVariables = Exact<{
  filter?: ClusterFilter | null | undefined;
  orderBy?: Array<Order> | Order | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type FleetQuery = { clusters: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
      | { __typename: 'CapiCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
      | { __typename: 'HostedCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
      | { __typename: 'KarmadaCluster', cordoned: boolean, source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
      | { __typename: 'ProvisionerCluster', source: string, type: ClusterType, paused: boolean, provider: string | null, version: string | null, desiredVersion: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, phase: Phase, ready: boolean | null, health: Health | null, nodeCount: { ready: number | null, desired: number | null, current: number | null } | null, problems: Array<{ severity: Severity }> | null }
    > } | null };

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

export type SummaryQueryVariables = Exact<{ [key: string]: never; }>;


export type SummaryQuery = { clusterTypes: Array<ClusterType>, summary: { clusters: number, readyClusters: number, machines: number, readyMachines: number, byVersion: Array<{ key: string | null, count: number }>, byHealth: Array<{ key: string | null, count: number }>, byProvider: Array<{ key: string | null, count: number }> } | null };

export type VersionsQueryVariables = Exact<{
  filter?: ClusterFilter | null | undefined;
}>;


export type VersionsQuery = { summary: { byVersion: Array<{ key: string | null, count: number }> } | null };

export type KubeKeyClusterFragment = { __typename: 'KKCluster', uid: string | null, id: string, kind: string, name: string, namespace: string | null, hosts: Array<{ name: string, address: string | null, groups: Array<string>, machine: { __typename: 'KKMachine', reportedPhase: string | null, ready: boolean | null, id: string, kind: string, name: string, namespace: string | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null } | null }> | null, pipelines: Array<{ __typename: 'KKPipeline', phase: Phase, playbook: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, tasks: { total: number, succeeded: number, failed: number, ignored: number } | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

export type JobFragment = { __typename: 'KKPipeline', phase: Phase, playbook: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, tasks: { total: number, succeeded: number, failed: number, ignored: number } | null };

export type ProblemsQueryVariables = Exact<{
  filter?: ProblemFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ProblemsQuery = { problems: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
      > }> } | null };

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

export type ProblemCodesQueryVariables = Exact<{ [key: string]: never; }>;


export type ProblemCodesQuery = { problemCodes: Array<ProblemCode> };

export type RemedyQueryVariables = Exact<{
  id: string | number;
}>;


export type RemedyQuery = { node:
    | { __typename: 'CapiCluster', version: string | null, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, nodePools: Array<{ id: string, name: string, desiredVersion: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'ClusterClass', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'GenericResource', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'HostedCluster', version: string | null, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, nodePools: Array<{ id: string, name: string, desiredVersion: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'IPAddress', uid: string | null, id: string, kind: string, name: string, namespace: string | null, pool: { __typename: 'IPPool', ranges: Array<string>, uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null } | null, claim: { __typename: 'IPAddressClaim', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null } | null, machine: { __typename: 'Machine', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'IPAddressClaim', source: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, poolRef: { kind: string | null, name: string } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'IPPool', ranges: Array<string>, uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KKCluster', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KKMachine', uid: string | null, id: string, kind: string, name: string, namespace: string | null, machine: { __typename: 'Machine', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KKPipeline', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KarmadaCluster', version: string | null, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, nodePools: Array<{ id: string, name: string, desiredVersion: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'Machine', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'MachineHealthCheck', uid: string | null, id: string, kind: string, name: string, namespace: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'NodePool' }
    | { __typename: 'ProvisionerCluster', version: string | null, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, nodePools: Array<{ id: string, name: string, desiredVersion: string | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
   | null };

export type ObjectQueryVariables = Exact<{
  id: string | number;
}>;


export type ObjectQuery = { node:
    | { __typename: 'CapiCluster', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'ClusterClass', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'GenericResource', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'HostedCluster', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'IPAddress', ready: boolean | null, address: string, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'IPAddressClaim', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, ipAddress: { address: string } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'IPPool', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KKCluster', ready: boolean | null, reportedPhase: string | null, distribution: string | null, controlPlaneEndpoint: string | null, loadBalancerHost: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, hosts: Array<{ name: string, address: string | null, groups: Array<string>, machine: { __typename: 'KKMachine', reportedPhase: string | null, ready: boolean | null, id: string, kind: string, name: string, namespace: string | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null } | null }> | null, pipelines: Array<{ __typename: 'KKPipeline', phase: Phase, playbook: string | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null, tasks: { total: number, succeeded: number, failed: number, ignored: number } | null }> | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KKMachine', ready: boolean | null, reportedPhase: string | null, roles: Array<string>, providerID: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, host: { name: string, address: string | null } | null, machine: { __typename: 'Machine', id: string, kind: string, name: string, namespace: string | null } | null, kkCluster: { __typename: 'KKCluster', id: string, kind: string, name: string, namespace: string | null } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KKPipeline', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, phase: Phase, playbook: string | null, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, tasks: { total: number, succeeded: number, failed: number, ignored: number } | null, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'KarmadaCluster', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'Machine', ready: boolean | null, phase: Phase, role: NodeRole, version: string | null, desiredVersion: string | null, instanceType: string | null, image: string | null, failureDomain: string | null, nodeName: string | null, providerID: string | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, machineSize: { cpuCores: number | null, memoryGb: number | null, diskGb: number | null } | null, addresses: Array<{ address: string }>, cluster: { __typename: 'CapiCluster', type: ClusterType, id: string, kind: string, name: string, namespace: string | null } | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'MachineHealthCheck', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
    | { __typename: 'NodePool' }
    | { __typename: 'ProvisionerCluster', ready: boolean | null, source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, problems: Array<{ id: string, code: ProblemCode, severity: Severity, message: string, remedy: string | null, cause: { id: string, code: ProblemCode, resource:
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
         | null }>, references: Array<{ kind: string | null, name: string, state: ReferenceState, resource:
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
         | null }>, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null }
   | null };

export type ResourcesQueryVariables = Exact<{
  apiGroup: string;
  kind: string;
  filter?: ResourceFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}>;


export type ResourcesQuery = { resources: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
      | { __typename: 'CapiCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ClusterClass', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'GenericResource', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'HostedCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddress', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPAddressClaim', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'IPPool', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKCluster', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKMachine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KKPipeline', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'KarmadaCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'Machine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'MachineHealthCheck', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
      | { __typename: 'ProvisionerCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    > } | null };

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

type Details_CapiCluster_Fragment = { __typename: 'CapiCluster', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_ClusterClass_Fragment = { __typename: 'ClusterClass', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_GenericResource_Fragment = { __typename: 'GenericResource', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_HostedCluster_Fragment = { __typename: 'HostedCluster', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_IpAddress_Fragment = { __typename: 'IPAddress', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_IpAddressClaim_Fragment = { __typename: 'IPAddressClaim', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_IpPool_Fragment = { __typename: 'IPPool', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_KkCluster_Fragment = { __typename: 'KKCluster', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_KkMachine_Fragment = { __typename: 'KKMachine', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_KkPipeline_Fragment = { __typename: 'KKPipeline', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_KarmadaCluster_Fragment = { __typename: 'KarmadaCluster', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_Machine_Fragment = { __typename: 'Machine', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_MachineHealthCheck_Fragment = { __typename: 'MachineHealthCheck', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

type Details_ProvisionerCluster_Fragment = { __typename: 'ProvisionerCluster', source: string, createdAt: string | null, labels: Record<string, string>, annotations: Record<string, string>, yaml: string, uid: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null, conditions: Array<{ type: string, status: ConditionStatus, reason: string | null, message: string | null, lastTransitionTime: string | null }>, actions: Array<{ mutation: string, allowed: boolean, reason: UserErrorCode | null }> | null };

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

export type ReferentFragment = { kind: string | null, name: string, state: ReferenceState, resource:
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
   | null };

export type ResourceRowsFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<
    | { __typename: 'CapiCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ClusterClass', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'GenericResource', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'HostedCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddress', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPAddressClaim', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'IPPool', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKCluster', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKMachine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KKPipeline', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'KarmadaCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'Machine', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'MachineHealthCheck', source: string, ready: boolean | null, createdAt: string | null, id: string, kind: string, name: string, namespace: string | null }
    | { __typename: 'ProvisionerCluster', source: string, ready: boolean | null, createdAt: string | null, type: ClusterType, id: string, kind: string, name: string, namespace: string | null }
  > };

export type UsernamesQueryVariables = Exact<{ [key: string]: never; }>;


export type UsernamesQuery = { sources: Array<{ name: string, username: string | null }> };

export type SourcesQueryVariables = Exact<{ [key: string]: never; }>;


export type SourcesQuery = { sources: Array<{ name: string, state: SyncState, readOnly: boolean, username: string | null, kinds: Array<{ apiGroup: string, kind: string, state: SyncState, message: string | null }> }> };

export type WatchableQueryVariables = Exact<{ [key: string]: never; }>;


export type WatchableQuery = { sources: Array<{ watchable: boolean }> };

export type SourceStatusFragment = { name: string, state: SyncState, readOnly: boolean, username: string | null, kinds: Array<{ apiGroup: string, kind: string, state: SyncState, message: string | null }> };

export type ProblemCountsQueryVariables = Exact<{ [key: string]: never; }>;


export type ProblemCountsQuery = { errors: { totalCount: number } | null, warnings: { totalCount: number } | null };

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
export const HardwareFragmentDoc = new TypedDocumentString(`
    fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}
    `, {"fragmentName":"Hardware"}) as unknown as TypedDocumentString<HardwareFragment, unknown>;
export const ValueFragmentDoc = new TypedDocumentString(`
    fragment Value on Variable {
  name
  value
}
    `, {"fragmentName":"Value"}) as unknown as TypedDocumentString<ValueFragment, unknown>;
export const NamedFragmentDoc = new TypedDocumentString(`
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
    `, {"fragmentName":"Named"}) as unknown as TypedDocumentString<NamedFragment, unknown>;
export const ClassChoiceFragmentDoc = new TypedDocumentString(`
    fragment ClassChoice on ClusterClass {
  id
  name
  namespace
  workerClasses
  versions
  variables {
    name
    required
    schema
  }
}
    `, {"fragmentName":"ClassChoice"}) as unknown as TypedDocumentString<ClassChoiceFragment, unknown>;
export const ClusterSpecFragmentDoc = new TypedDocumentString(`
    fragment ClusterSpec on Cluster {
  ...Named
  source
  type
  version
  desiredVersion
  availableVersions
  ... on CapiCluster {
    variables {
      ...Value
    }
    clusterClassRef {
      namespace
      name
    }
    clusterClass {
      ...ClassChoice
    }
  }
}
    fragment Value on Variable {
  name
  value
}
fragment ClassChoice on ClusterClass {
  id
  name
  namespace
  workerClasses
  versions
  variables {
    name
    required
    schema
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`, {"fragmentName":"ClusterSpec"}) as unknown as TypedDocumentString<ClusterSpecFragment, unknown>;
export const PoolSpecFragmentDoc = new TypedDocumentString(`
    fragment PoolSpec on NodePool {
  resource {
    uid
  }
  id
  name
  role
  class
  labels
  desiredVersion
  autoscaled
  autoscaling {
    min
    max
  }
  nodeCount {
    desired
  }
  machineSize {
    ...Hardware
  }
  variables {
    ...Value
  }
  cluster {
    ...ClusterSpec
  }
}
    fragment ClusterSpec on Cluster {
  ...Named
  source
  type
  version
  desiredVersion
  availableVersions
  ... on CapiCluster {
    variables {
      ...Value
    }
    clusterClassRef {
      namespace
      name
    }
    clusterClass {
      ...ClassChoice
    }
  }
}
fragment Value on Variable {
  name
  value
}
fragment ClassChoice on ClusterClass {
  id
  name
  namespace
  workerClasses
  versions
  variables {
    name
    required
    schema
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}`, {"fragmentName":"PoolSpec"}) as unknown as TypedDocumentString<PoolSpecFragment, unknown>;
export const WriteResultFragmentDoc = new TypedDocumentString(`
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}
    `, {"fragmentName":"WriteResult"}) as unknown as TypedDocumentString<WriteResultFragment, unknown>;
export const CreatedFragmentDoc = new TypedDocumentString(`
    fragment Created on ClusterPayload {
  ...WriteResult
  cluster {
    ...Named
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`, {"fragmentName":"Created"}) as unknown as TypedDocumentString<CreatedFragment, unknown>;
export const PoolUseFragmentDoc = new TypedDocumentString(`
    fragment PoolUse on IPPool {
  ...Named
  source
  ranges
  total
  used
  free
  waiting: ipAddressClaims(filter: {bound: false}, first: 0) {
    totalCount
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`, {"fragmentName":"PoolUse"}) as unknown as TypedDocumentString<PoolUseFragment, unknown>;
export const BlockFragmentDoc = new TypedDocumentString(`
    fragment Block on AddressBlock {
  first
  last
  size
  used
}
    `, {"fragmentName":"Block"}) as unknown as TypedDocumentString<BlockFragment, unknown>;
export const PagingFragmentDoc = new TypedDocumentString(`
    fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `, {"fragmentName":"Paging"}) as unknown as TypedDocumentString<PagingFragment, unknown>;
export const HoldersFragmentDoc = new TypedDocumentString(`
    fragment Holders on IPAddressConnection {
  totalCount
  pageInfo {
    ...Paging
  }
  nodes {
    __typename
    id
    address
    namespace
    createdAt
    pool {
      ...Named
    }
    claim {
      ...Named
    }
    machine {
      ...Named
    }
    cluster {
      ...Named
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}`, {"fragmentName":"Holders"}) as unknown as TypedDocumentString<HoldersFragment, unknown>;
export const PermitFragmentDoc = new TypedDocumentString(`
    fragment Permit on Action {
  mutation
  allowed
  reason
}
    `, {"fragmentName":"Permit"}) as unknown as TypedDocumentString<PermitFragment, unknown>;
export const SubjectFragmentDoc = new TypedDocumentString(`
    fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}`, {"fragmentName":"Subject"}) as unknown as TypedDocumentString<SubjectFragment, unknown>;
export const DetailsFragmentDoc = new TypedDocumentString(`
    fragment Details on Resource {
  ...Subject
  source
  createdAt
  labels
  annotations
  conditions {
    type
    status
    reason
    message
    lastTransitionTime
  }
  yaml
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}`, {"fragmentName":"Details"}) as unknown as TypedDocumentString<DetailsFragment, unknown>;
export const ClusterStateFragmentDoc = new TypedDocumentString(`
    fragment ClusterState on Cluster {
  phase
  ready
  health
}
    `, {"fragmentName":"ClusterState"}) as unknown as TypedDocumentString<ClusterStateFragment, unknown>;
export const NodePoolViewFragmentDoc = new TypedDocumentString(`
    fragment NodePoolView on NodePool {
  id
  name
  role
  health
  autoscaled
  autoscaling {
    min
    max
  }
  instanceType
  machineSize {
    ...Hardware
  }
  version
  desiredVersion
  nodeCount {
    ready
    desired
    current
  }
  resource {
    ...Named
  }
  actions {
    ...Permit
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}`, {"fragmentName":"NodePoolView"}) as unknown as TypedDocumentString<NodePoolViewFragment, unknown>;
export const MachineViewFragmentDoc = new TypedDocumentString(`
    fragment MachineView on Machine {
  __typename
  id
  name
  phase
  ready
  nodePool {
    id
  }
  addresses {
    type
    address
  }
  infrastructure {
    __typename
    ... on KKMachine {
      host {
        address
      }
    }
  }
}
    `, {"fragmentName":"MachineView"}) as unknown as TypedDocumentString<MachineViewFragment, unknown>;
export const ClaimViewFragmentDoc = new TypedDocumentString(`
    fragment ClaimView on IPAddressClaim {
  __typename
  id
  name
  bound
  machine {
    id
  }
  ipAddress {
    address
  }
  pool {
    ...Named
    total
    used
    free
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`, {"fragmentName":"ClaimView"}) as unknown as TypedDocumentString<ClaimViewFragment, unknown>;
export const JobFragmentDoc = new TypedDocumentString(`
    fragment Job on KKPipeline {
  ...Named
  phase
  playbook
  createdAt
  tasks {
    total
    succeeded
    failed
    ignored
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`, {"fragmentName":"Job"}) as unknown as TypedDocumentString<JobFragment, unknown>;
export const KubeKeyClusterFragmentDoc = new TypedDocumentString(`
    fragment KubeKeyCluster on KKCluster {
  ...Subject
  hosts {
    name
    address
    groups
    machine {
      ...Named
      reportedPhase
      ready
      machine {
        ...Named
      }
    }
  }
  pipelines {
    ...Job
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}
fragment Job on KKPipeline {
  ...Named
  phase
  playbook
  createdAt
  tasks {
    total
    succeeded
    failed
    ignored
  }
}`, {"fragmentName":"KubeKeyCluster"}) as unknown as TypedDocumentString<KubeKeyClusterFragment, unknown>;
export const ClusterViewFragmentDoc = new TypedDocumentString(`
    fragment ClusterView on Cluster {
  ...Details
  ...ClusterState
  type
  paused
  provider
  endpoint
  version
  desiredVersion
  nodeCount {
    ready
    desired
    current
  }
  nodePools {
    ...NodePoolView
  }
  machines(first: 1000, orderBy: [{field: NAME}]) {
    totalCount
    nodes {
      ...MachineView
    }
  }
  ipAddressClaims(first: 1000) {
    totalCount
    nodes {
      ...ClaimView
    }
  }
  ... on CapiCluster {
    podCidrs
    serviceCidrs
    clusterClass {
      ...Named
    }
    infrastructure {
      ...Named
      ...KubeKeyCluster
    }
    karmadaMemberships {
      evidence
      member {
        ...Named
        ...ClusterState
      }
    }
  }
  ... on KarmadaCluster {
    cordoned
    syncMode
    region
    taints {
      key
      effect
    }
    resources {
      name
      used {
        text
        value
      }
      allocatable {
        text
        value
      }
    }
    provisionedBy {
      evidence
      cluster {
        ...Named
        ...ClusterState
      }
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment ClusterState on Cluster {
  phase
  ready
  health
}
fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}
fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}
fragment NodePoolView on NodePool {
  id
  name
  role
  health
  autoscaled
  autoscaling {
    min
    max
  }
  instanceType
  machineSize {
    ...Hardware
  }
  version
  desiredVersion
  nodeCount {
    ready
    desired
    current
  }
  resource {
    ...Named
  }
  actions {
    ...Permit
  }
}
fragment MachineView on Machine {
  __typename
  id
  name
  phase
  ready
  nodePool {
    id
  }
  addresses {
    type
    address
  }
  infrastructure {
    __typename
    ... on KKMachine {
      host {
        address
      }
    }
  }
}
fragment ClaimView on IPAddressClaim {
  __typename
  id
  name
  bound
  machine {
    id
  }
  ipAddress {
    address
  }
  pool {
    ...Named
    total
    used
    free
  }
}
fragment KubeKeyCluster on KKCluster {
  ...Subject
  hosts {
    name
    address
    groups
    machine {
      ...Named
      reportedPhase
      ready
      machine {
        ...Named
      }
    }
  }
  pipelines {
    ...Job
  }
}
fragment Job on KKPipeline {
  ...Named
  phase
  playbook
  createdAt
  tasks {
    total
    succeeded
    failed
    ignored
  }
}
fragment Details on Resource {
  ...Subject
  source
  createdAt
  labels
  annotations
  conditions {
    type
    status
    reason
    message
    lastTransitionTime
  }
  yaml
}`, {"fragmentName":"ClusterView"}) as unknown as TypedDocumentString<ClusterViewFragment, unknown>;
export const ClusterRowFragmentDoc = new TypedDocumentString(`
    fragment ClusterRow on Cluster {
  ...Named
  ...ClusterState
  source
  type
  paused
  provider
  version
  desiredVersion
  createdAt
  nodeCount {
    ready
    desired
    current
  }
  problems {
    severity
  }
  ... on KarmadaCluster {
    cordoned
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment ClusterState on Cluster {
  phase
  ready
  health
}`, {"fragmentName":"ClusterRow"}) as unknown as TypedDocumentString<ClusterRowFragment, unknown>;
export const ProblemItemFragmentDoc = new TypedDocumentString(`
    fragment ProblemItem on Problem {
  id
  code
  severity
  message
  remedy
  cause {
    id
    code
    resource {
      ...Named
    }
  }
  resource {
    ...Named
  }
  cluster {
    ...Named
  }
  related {
    ...Named
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`, {"fragmentName":"ProblemItem"}) as unknown as TypedDocumentString<ProblemItemFragment, unknown>;
export const ReferentFragmentDoc = new TypedDocumentString(`
    fragment Referent on Reference {
  kind
  name
  state
  resource {
    ...Named
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`, {"fragmentName":"Referent"}) as unknown as TypedDocumentString<ReferentFragment, unknown>;
export const ResourceRowsFragmentDoc = new TypedDocumentString(`
    fragment ResourceRows on ResourceConnection {
  totalCount
  pageInfo {
    ...Paging
  }
  nodes {
    ...Named
    source
    ready
    createdAt
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}`, {"fragmentName":"ResourceRows"}) as unknown as TypedDocumentString<ResourceRowsFragment, unknown>;
export const SourceStatusFragmentDoc = new TypedDocumentString(`
    fragment SourceStatus on Source {
  name
  state
  readOnly
  username
  kinds {
    apiGroup
    kind
    state
    message
  }
}
    `, {"fragmentName":"SourceStatus"}) as unknown as TypedDocumentString<SourceStatusFragment, unknown>;
export const MayCreateDocument = new TypedDocumentString(`
    query MayCreate($mutation: String!, $source: String, $namespace: String, $anyNamespace: Boolean) @live {
  canCreate(
    mutation: $mutation
    source: $source
    namespace: $namespace
    anyNamespace: $anyNamespace
  )
}
    `) as unknown as TypedDocumentString<MayCreateQuery, MayCreateQueryVariables>;
export const NowDocument = new TypedDocumentString(`
    query Now {
  sources {
    now
  }
}
    `) as unknown as TypedDocumentString<NowQuery, NowQueryVariables>;
export const LabelsDocument = new TypedDocumentString(`
    query Labels($id: ID!) @live {
  node(id: $id) {
    __typename
    ... on Resource {
      namespace
      name
      labels
    }
  }
}
    `) as unknown as TypedDocumentString<LabelsQuery, LabelsQueryVariables>;
export const ClusterSpecDocument = new TypedDocumentString(`
    query ClusterSpec($id: ID!) @live {
  cluster(id: $id) {
    ...ClusterSpec
  }
}
    fragment ClusterSpec on Cluster {
  ...Named
  source
  type
  version
  desiredVersion
  availableVersions
  ... on CapiCluster {
    variables {
      ...Value
    }
    clusterClassRef {
      namespace
      name
    }
    clusterClass {
      ...ClassChoice
    }
  }
}
fragment Value on Variable {
  name
  value
}
fragment ClassChoice on ClusterClass {
  id
  name
  namespace
  workerClasses
  versions
  variables {
    name
    required
    schema
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`) as unknown as TypedDocumentString<ClusterSpecQuery, ClusterSpecQueryVariables>;
export const PoolSpecDocument = new TypedDocumentString(`
    query PoolSpec($id: ID!) @live {
  node(id: $id) {
    __typename
    ...PoolSpec
  }
}
    fragment ClusterSpec on Cluster {
  ...Named
  source
  type
  version
  desiredVersion
  availableVersions
  ... on CapiCluster {
    variables {
      ...Value
    }
    clusterClassRef {
      namespace
      name
    }
    clusterClass {
      ...ClassChoice
    }
  }
}
fragment PoolSpec on NodePool {
  resource {
    uid
  }
  id
  name
  role
  class
  labels
  desiredVersion
  autoscaled
  autoscaling {
    min
    max
  }
  nodeCount {
    desired
  }
  machineSize {
    ...Hardware
  }
  variables {
    ...Value
  }
  cluster {
    ...ClusterSpec
  }
}
fragment Value on Variable {
  name
  value
}
fragment ClassChoice on ClusterClass {
  id
  name
  namespace
  workerClasses
  versions
  variables {
    name
    required
    schema
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}`) as unknown as TypedDocumentString<PoolSpecQuery, PoolSpecQueryVariables>;
export const ClassesDocument = new TypedDocumentString(`
    query Classes($filter: ResourceFilter) @live {
  clusterClasses(filter: $filter, first: 1000) {
    nodes {
      ...ClassChoice
    }
  }
}
    fragment ClassChoice on ClusterClass {
  id
  name
  namespace
  workerClasses
  versions
  variables {
    name
    required
    schema
  }
}`) as unknown as TypedDocumentString<ClassesQuery, ClassesQueryVariables>;
export const CreateFromClassDocument = new TypedDocumentString(`
    mutation CreateFromClass($input: CreateClusterFromClassInput!) {
  payload: createClusterFromClass(input: $input) {
    ...Created
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}
fragment Created on ClusterPayload {
  ...WriteResult
  cluster {
    ...Named
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`) as unknown as TypedDocumentString<CreateFromClassMutation, CreateFromClassMutationVariables>;
export const CreateKubeKeyDocument = new TypedDocumentString(`
    mutation CreateKubeKey($input: CreateKubeKeyClusterInput!) {
  payload: createKubeKeyCluster(input: $input) {
    ...Created
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}
fragment Created on ClusterPayload {
  ...WriteResult
  cluster {
    ...Named
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`) as unknown as TypedDocumentString<CreateKubeKeyMutation, CreateKubeKeyMutationVariables>;
export const CreateProvisionerDocument = new TypedDocumentString(`
    mutation CreateProvisioner($input: CreateProvisionerClusterInput!) {
  payload: createProvisionerCluster(input: $input) {
    ...Created
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}
fragment Created on ClusterPayload {
  ...WriteResult
  cluster {
    ...Named
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`) as unknown as TypedDocumentString<CreateProvisionerMutation, CreateProvisionerMutationVariables>;
export const JoinKarmadaDocument = new TypedDocumentString(`
    mutation JoinKarmada($input: JoinKarmadaClusterInput!) {
  payload: joinKarmadaCluster(input: $input) {
    ...Created
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}
fragment Created on ClusterPayload {
  ...WriteResult
  cluster {
    ...Named
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`) as unknown as TypedDocumentString<JoinKarmadaMutation, JoinKarmadaMutationVariables>;
export const ScaleDocument = new TypedDocumentString(`
    mutation Scale($input: ScaleNodePoolInput!) {
  payload: scaleNodePool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<ScaleMutation, ScaleMutationVariables>;
export const PauseDocument = new TypedDocumentString(`
    mutation Pause($input: TargetInput!) {
  payload: pauseCluster(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<PauseMutation, PauseMutationVariables>;
export const ResumeDocument = new TypedDocumentString(`
    mutation Resume($input: TargetInput!) {
  payload: resumeCluster(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<ResumeMutation, ResumeMutationVariables>;
export const CordonDocument = new TypedDocumentString(`
    mutation Cordon($input: TargetInput!) {
  payload: cordonCluster(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<CordonMutation, CordonMutationVariables>;
export const UncordonDocument = new TypedDocumentString(`
    mutation Uncordon($input: TargetInput!) {
  payload: uncordonCluster(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<UncordonMutation, UncordonMutationVariables>;
export const DeleteDocument = new TypedDocumentString(`
    mutation Delete($input: TargetInput!) {
  payload: deleteCluster(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<DeleteMutation, DeleteMutationVariables>;
export const ClaimDocument = new TypedDocumentString(`
    mutation Claim($input: ClaimIPAddressInput!) {
  payload: claimIPAddress(input: $input) {
    ...WriteResult
    ipAddressClaim {
      __typename
      id
    }
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<ClaimMutation, ClaimMutationVariables>;
export const ReleaseDocument = new TypedDocumentString(`
    mutation Release($input: TargetInput!) {
  payload: releaseIPAddress(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<ReleaseMutation, ReleaseMutationVariables>;
export const ClaimSeveralDocument = new TypedDocumentString(`
    mutation ClaimSeveral($input: ClaimIPAddressesInput!) {
  payload: claimIPAddresses(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<ClaimSeveralMutation, ClaimSeveralMutationVariables>;
export const CreateAddressPoolDocument = new TypedDocumentString(`
    mutation CreateAddressPool($input: CreateIPPoolInput!) {
  payload: createIPPool(input: $input) {
    ...WriteResult
    ipPool {
      __typename
      id
    }
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<CreateAddressPoolMutation, CreateAddressPoolMutationVariables>;
export const UpdateAddressPoolDocument = new TypedDocumentString(`
    mutation UpdateAddressPool($input: UpdateIPPoolInput!) {
  payload: updateIPPool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<UpdateAddressPoolMutation, UpdateAddressPoolMutationVariables>;
export const DeleteAddressPoolDocument = new TypedDocumentString(`
    mutation DeleteAddressPool($input: TargetInput!) {
  payload: deleteIPPool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<DeleteAddressPoolMutation, DeleteAddressPoolMutationVariables>;
export const UpgradeDocument = new TypedDocumentString(`
    mutation Upgrade($input: UpgradeInput!) {
  payload: upgradeCluster(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<UpgradeMutation, UpgradeMutationVariables>;
export const UpdateClusterDocument = new TypedDocumentString(`
    mutation UpdateCluster($input: UpdateClusterInput!) {
  payload: updateCluster(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<UpdateClusterMutation, UpdateClusterMutationVariables>;
export const KubeconfigDocument = new TypedDocumentString(`
    mutation Kubeconfig($input: TargetInput!) {
  payload: fetchKubeconfig(input: $input) {
    ...WriteResult
    kubeconfig
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<KubeconfigMutation, KubeconfigMutationVariables>;
export const AddHostsDocument = new TypedDocumentString(`
    mutation AddHosts($input: AddKubeKeyHostsInput!) {
  payload: addKubeKeyHosts(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<AddHostsMutation, AddHostsMutationVariables>;
export const AddPoolDocument = new TypedDocumentString(`
    mutation AddPool($input: AddNodePoolInput!) {
  payload: addNodePool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<AddPoolMutation, AddPoolMutationVariables>;
export const UpdatePoolDocument = new TypedDocumentString(`
    mutation UpdatePool($input: UpdateNodePoolInput!) {
  payload: updateNodePool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<UpdatePoolMutation, UpdatePoolMutationVariables>;
export const UpgradePoolDocument = new TypedDocumentString(`
    mutation UpgradePool($input: UpgradeInput!) {
  payload: upgradeNodePool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<UpgradePoolMutation, UpgradePoolMutationVariables>;
export const RestartDocument = new TypedDocumentString(`
    mutation Restart($input: RestartNodePoolInput!) {
  payload: restartNodePool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<RestartMutation, RestartMutationVariables>;
export const DeletePoolDocument = new TypedDocumentString(`
    mutation DeletePool($input: TargetInput!) {
  payload: deleteNodePool(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<DeletePoolMutation, DeletePoolMutationVariables>;
export const ReplaceMachineDocument = new TypedDocumentString(`
    mutation ReplaceMachine($input: TargetInput!) {
  payload: replaceMachine(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<ReplaceMachineMutation, ReplaceMachineMutationVariables>;
export const RemoveMachineDocument = new TypedDocumentString(`
    mutation RemoveMachine($input: TargetInput!) {
  payload: removeMachine(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<RemoveMachineMutation, RemoveMachineMutationVariables>;
export const UpdateMetadataDocument = new TypedDocumentString(`
    mutation UpdateMetadata($input: UpdateMetadataInput!) {
  payload: updateMetadata(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<UpdateMetadataMutation, UpdateMetadataMutationVariables>;
export const ApplyDocument = new TypedDocumentString(`
    mutation Apply($input: ApplyManifestsInput!) {
  payload: applyManifests(input: $input) {
    ...WriteResult
  }
}
    fragment WriteResult on Payload {
  writes {
    action
    kind
    namespace
    name
    manifest
  }
  userErrors {
    code
    message
    field
  }
  warnings
}`) as unknown as TypedDocumentString<ApplyMutation, ApplyMutationVariables>;
export const PoolsDocument = new TypedDocumentString(`
    query Pools($search: String, $first: Int, $after: String, $last: Int, $before: String) @live {
  ipPools(
    filter: {search: $search}
    orderBy: [{field: NAME}]
    first: $first
    after: $after
    last: $last
    before: $before
  ) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...PoolUse
      blocks(limit: 256) {
        ...Block
      }
    }
  }
}
    fragment PoolUse on IPPool {
  ...Named
  source
  ranges
  total
  used
  free
  waiting: ipAddressClaims(filter: {bound: false}, first: 0) {
    totalCount
  }
}
fragment Block on AddressBlock {
  first
  last
  size
  used
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}`) as unknown as TypedDocumentString<PoolsQuery, PoolsQueryVariables>;
export const PoolDocument = new TypedDocumentString(`
    query Pool($id: ID!, $first: Int, $after: String, $last: Int, $before: String) @live {
  ipPool(id: $id) {
    ...Details
    ...PoolUse
    excludedRanges
    prefix
    gateway
    problems {
      ...ProblemItem
    }
    blocks(limit: 1024) {
      ...Block
    }
    ipAddresses(
      orderBy: [{field: ADDRESS}]
      first: $first
      after: $after
      last: $last
      before: $before
    ) {
      ...Holders
    }
  }
}
    fragment PoolUse on IPPool {
  ...Named
  source
  ranges
  total
  used
  free
  waiting: ipAddressClaims(filter: {bound: false}, first: 0) {
    totalCount
  }
}
fragment Block on AddressBlock {
  first
  last
  size
  used
}
fragment Holders on IPAddressConnection {
  totalCount
  pageInfo {
    ...Paging
  }
  nodes {
    __typename
    id
    address
    namespace
    createdAt
    pool {
      ...Named
    }
    claim {
      ...Named
    }
    machine {
      ...Named
    }
    cluster {
      ...Named
    }
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}
fragment ProblemItem on Problem {
  id
  code
  severity
  message
  remedy
  cause {
    id
    code
    resource {
      ...Named
    }
  }
  resource {
    ...Named
  }
  cluster {
    ...Named
  }
  related {
    ...Named
  }
}
fragment Details on Resource {
  ...Subject
  source
  createdAt
  labels
  annotations
  conditions {
    type
    status
    reason
    message
    lastTransitionTime
  }
  yaml
}`) as unknown as TypedDocumentString<PoolQuery, PoolQueryVariables>;
export const SearchAddressesDocument = new TypedDocumentString(`
    query SearchAddresses($text: String, $first: Int, $after: String, $last: Int, $before: String) @live {
  ipAddresses(
    filter: {search: $text}
    orderBy: [{field: ADDRESS}]
    first: $first
    after: $after
    last: $last
    before: $before
  ) {
    ...Holders
  }
}
    fragment Holders on IPAddressConnection {
  totalCount
  pageInfo {
    ...Paging
  }
  nodes {
    __typename
    id
    address
    namespace
    createdAt
    pool {
      ...Named
    }
    claim {
      ...Named
    }
    machine {
      ...Named
    }
    cluster {
      ...Named
    }
  }
}
fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}`) as unknown as TypedDocumentString<SearchAddressesQuery, SearchAddressesQueryVariables>;
export const WhoHasDocument = new TypedDocumentString(`
    query WhoHas($within: String!, $first: Int, $after: String) @live {
  addressHolders(within: $within, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      address
      use
      resource {
        ...Named
        ... on IPAddress {
          pool {
            ...Named
          }
        }
      }
      machine {
        ...Named
      }
      cluster {
        ...Named
      }
    }
  }
  ipPoolsOffering(within: $within) {
    ...Named
    free
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}`) as unknown as TypedDocumentString<WhoHasQuery, WhoHasQueryVariables>;
export const ClusterDocument = new TypedDocumentString(`
    query Cluster($id: ID!) @live {
  cluster(id: $id) {
    ...ClusterView
  }
  problems(filter: {clusterId: $id}, first: 20) {
    totalCount
    nodes {
      ...ProblemItem
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment ClusterState on Cluster {
  phase
  ready
  health
}
fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}
fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}
fragment ClusterView on Cluster {
  ...Details
  ...ClusterState
  type
  paused
  provider
  endpoint
  version
  desiredVersion
  nodeCount {
    ready
    desired
    current
  }
  nodePools {
    ...NodePoolView
  }
  machines(first: 1000, orderBy: [{field: NAME}]) {
    totalCount
    nodes {
      ...MachineView
    }
  }
  ipAddressClaims(first: 1000) {
    totalCount
    nodes {
      ...ClaimView
    }
  }
  ... on CapiCluster {
    podCidrs
    serviceCidrs
    clusterClass {
      ...Named
    }
    infrastructure {
      ...Named
      ...KubeKeyCluster
    }
    karmadaMemberships {
      evidence
      member {
        ...Named
        ...ClusterState
      }
    }
  }
  ... on KarmadaCluster {
    cordoned
    syncMode
    region
    taints {
      key
      effect
    }
    resources {
      name
      used {
        text
        value
      }
      allocatable {
        text
        value
      }
    }
    provisionedBy {
      evidence
      cluster {
        ...Named
        ...ClusterState
      }
    }
  }
}
fragment NodePoolView on NodePool {
  id
  name
  role
  health
  autoscaled
  autoscaling {
    min
    max
  }
  instanceType
  machineSize {
    ...Hardware
  }
  version
  desiredVersion
  nodeCount {
    ready
    desired
    current
  }
  resource {
    ...Named
  }
  actions {
    ...Permit
  }
}
fragment MachineView on Machine {
  __typename
  id
  name
  phase
  ready
  nodePool {
    id
  }
  addresses {
    type
    address
  }
  infrastructure {
    __typename
    ... on KKMachine {
      host {
        address
      }
    }
  }
}
fragment ClaimView on IPAddressClaim {
  __typename
  id
  name
  bound
  machine {
    id
  }
  ipAddress {
    address
  }
  pool {
    ...Named
    total
    used
    free
  }
}
fragment KubeKeyCluster on KKCluster {
  ...Subject
  hosts {
    name
    address
    groups
    machine {
      ...Named
      reportedPhase
      ready
      machine {
        ...Named
      }
    }
  }
  pipelines {
    ...Job
  }
}
fragment Job on KKPipeline {
  ...Named
  phase
  playbook
  createdAt
  tasks {
    total
    succeeded
    failed
    ignored
  }
}
fragment ProblemItem on Problem {
  id
  code
  severity
  message
  remedy
  cause {
    id
    code
    resource {
      ...Named
    }
  }
  resource {
    ...Named
  }
  cluster {
    ...Named
  }
  related {
    ...Named
  }
}
fragment Details on Resource {
  ...Subject
  source
  createdAt
  labels
  annotations
  conditions {
    type
    status
    reason
    message
    lastTransitionTime
  }
  yaml
}`) as unknown as TypedDocumentString<ClusterQuery, ClusterQueryVariables>;
export const MachinesDocument = new TypedDocumentString(`
    query Machines($id: ID!, $first: Int, $after: String, $last: Int, $before: String) @live {
  cluster(id: $id) {
    id
    machines(
      orderBy: [{field: NAME}]
      first: $first
      after: $after
      last: $last
      before: $before
    ) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        ...Named
        phase
        ready
        version
        desiredVersion
        instanceType
        machineSize {
          ...Hardware
        }
        image
        failureDomain
        createdAt
      }
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}`) as unknown as TypedDocumentString<MachinesQuery, MachinesQueryVariables>;
export const TimelineDocument = new TypedDocumentString(`
    query Timeline($id: ID!, $last: Int) {
  cluster(id: $id) {
    id
    timeline(last: $last) {
      at
      type
      message
      actor
      resource {
        ...Named
      }
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}`) as unknown as TypedDocumentString<TimelineQuery, TimelineQueryVariables>;
export const PartsDocument = new TypedDocumentString(`
    query Parts($id: ID!, $first: Int, $after: String) @live {
  cluster(id: $id) {
    id
    parts(first: $first, after: $after) {
      ...ResourceRows
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment ResourceRows on ResourceConnection {
  totalCount
  pageInfo {
    ...Paging
  }
  nodes {
    ...Named
    source
    ready
    createdAt
  }
}`) as unknown as TypedDocumentString<PartsQuery, PartsQueryVariables>;
export const FleetDocument = new TypedDocumentString(`
    query Fleet($filter: ClusterFilter, $orderBy: [Order!], $first: Int, $after: String, $last: Int, $before: String) @live {
  clusters(
    filter: $filter
    orderBy: $orderBy
    first: $first
    after: $after
    last: $last
    before: $before
  ) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...ClusterRow
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment ClusterState on Cluster {
  phase
  ready
  health
}
fragment ClusterRow on Cluster {
  ...Named
  ...ClusterState
  source
  type
  paused
  provider
  version
  desiredVersion
  createdAt
  nodeCount {
    ready
    desired
    current
  }
  problems {
    severity
  }
  ... on KarmadaCluster {
    cordoned
  }
}`) as unknown as TypedDocumentString<FleetQuery, FleetQueryVariables>;
export const SummaryDocument = new TypedDocumentString(`
    query Summary @live {
  clusterTypes
  summary {
    clusters
    readyClusters
    machines
    readyMachines
    byVersion {
      key
      count
    }
    byHealth {
      key
      count
    }
    byProvider {
      key
      count
    }
  }
}
    `) as unknown as TypedDocumentString<SummaryQuery, SummaryQueryVariables>;
export const VersionsDocument = new TypedDocumentString(`
    query Versions($filter: ClusterFilter) @live {
  summary(filter: $filter) {
    byVersion {
      key
      count
    }
  }
}
    `) as unknown as TypedDocumentString<VersionsQuery, VersionsQueryVariables>;
export const ProblemsDocument = new TypedDocumentString(`
    query Problems($filter: ProblemFilter, $first: Int, $after: String) @live {
  problems(filter: $filter, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...ProblemItem
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment ProblemItem on Problem {
  id
  code
  severity
  message
  remedy
  cause {
    id
    code
    resource {
      ...Named
    }
  }
  resource {
    ...Named
  }
  cluster {
    ...Named
  }
  related {
    ...Named
  }
}`) as unknown as TypedDocumentString<ProblemsQuery, ProblemsQueryVariables>;
export const ProblemCodesDocument = new TypedDocumentString(`
    query ProblemCodes {
  problemCodes
}
    `) as unknown as TypedDocumentString<ProblemCodesQuery, ProblemCodesQueryVariables>;
export const RemedyDocument = new TypedDocumentString(`
    query Remedy($id: ID!) {
  node(id: $id) {
    __typename
    ...Subject
    ... on IPPool {
      ranges
    }
    ... on IPAddress {
      pool {
        ...Subject
        ranges
      }
      claim {
        ...Subject
      }
      machine {
        ...Subject
      }
    }
    ... on KKMachine {
      machine {
        ...Subject
      }
    }
    ... on IPAddressClaim {
      source
      poolRef {
        kind
        name
      }
    }
    ... on Cluster {
      version
      nodePools {
        id
        name
        desiredVersion
        actions {
          ...Permit
        }
      }
    }
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}`) as unknown as TypedDocumentString<RemedyQuery, RemedyQueryVariables>;
export const ObjectDocument = new TypedDocumentString(`
    query Object($id: ID!) @live {
  node(id: $id) {
    __typename
    ... on Resource {
      ...Details
      ready
      problems {
        ...ProblemItem
      }
      owners {
        ...Referent
      }
      references {
        ...Referent
      }
    }
    ... on Machine {
      phase
      role
      version
      desiredVersion
      instanceType
      machineSize {
        ...Hardware
      }
      image
      failureDomain
      nodeName
      providerID
      addresses {
        address
      }
      cluster {
        ...Named
      }
    }
    ... on IPAddressClaim {
      ipAddress {
        address
      }
      machine {
        ...Named
      }
      cluster {
        ...Named
      }
    }
    ... on IPAddress {
      address
      machine {
        ...Named
      }
      cluster {
        ...Named
      }
    }
    ... on KKCluster {
      ...KubeKeyCluster
      reportedPhase
      distribution
      controlPlaneEndpoint
      loadBalancerHost
      cluster {
        ...Named
      }
    }
    ... on KKMachine {
      reportedPhase
      roles
      providerID
      host {
        name
        address
      }
      machine {
        ...Named
      }
      kkCluster {
        ...Named
      }
    }
    ...Job
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Permit on Action {
  mutation
  allowed
  reason
}
fragment Subject on Resource {
  ...Named
  uid
  actions {
    ...Permit
  }
}
fragment Hardware on MachineSize {
  cpuCores
  memoryGb
  diskGb
}
fragment KubeKeyCluster on KKCluster {
  ...Subject
  hosts {
    name
    address
    groups
    machine {
      ...Named
      reportedPhase
      ready
      machine {
        ...Named
      }
    }
  }
  pipelines {
    ...Job
  }
}
fragment Job on KKPipeline {
  ...Named
  phase
  playbook
  createdAt
  tasks {
    total
    succeeded
    failed
    ignored
  }
}
fragment ProblemItem on Problem {
  id
  code
  severity
  message
  remedy
  cause {
    id
    code
    resource {
      ...Named
    }
  }
  resource {
    ...Named
  }
  cluster {
    ...Named
  }
  related {
    ...Named
  }
}
fragment Details on Resource {
  ...Subject
  source
  createdAt
  labels
  annotations
  conditions {
    type
    status
    reason
    message
    lastTransitionTime
  }
  yaml
}
fragment Referent on Reference {
  kind
  name
  state
  resource {
    ...Named
  }
}`) as unknown as TypedDocumentString<ObjectQuery, ObjectQueryVariables>;
export const ResourcesDocument = new TypedDocumentString(`
    query Resources($apiGroup: String!, $kind: String!, $filter: ResourceFilter, $first: Int, $after: String, $last: Int, $before: String) @live {
  resources(
    apiGroup: $apiGroup
    kind: $kind
    filter: $filter
    orderBy: [{field: NAME}]
    first: $first
    after: $after
    last: $last
    before: $before
  ) {
    ...ResourceRows
  }
}
    fragment Named on Resource {
  __typename
  id
  kind
  name
  namespace
  ... on Cluster {
    type
  }
}
fragment Paging on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
fragment ResourceRows on ResourceConnection {
  totalCount
  pageInfo {
    ...Paging
  }
  nodes {
    ...Named
    source
    ready
    createdAt
  }
}`) as unknown as TypedDocumentString<ResourcesQuery, ResourcesQueryVariables>;
export const EventsDocument = new TypedDocumentString(`
    query Events($id: ID!) {
  node(id: $id) {
    __typename
    ... on Resource {
      events(last: 100) {
        type
        reason
        message
        count
        lastSeenAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<EventsQuery, EventsQueryVariables>;
export const UsernamesDocument = new TypedDocumentString(`
    query Usernames {
  sources {
    name
    username
  }
}
    `) as unknown as TypedDocumentString<UsernamesQuery, UsernamesQueryVariables>;
export const SourcesDocument = new TypedDocumentString(`
    query Sources @live {
  sources {
    ...SourceStatus
  }
}
    fragment SourceStatus on Source {
  name
  state
  readOnly
  username
  kinds {
    apiGroup
    kind
    state
    message
  }
}`) as unknown as TypedDocumentString<SourcesQuery, SourcesQueryVariables>;
export const WatchableDocument = new TypedDocumentString(`
    query Watchable @live {
  sources {
    watchable
  }
}
    `) as unknown as TypedDocumentString<WatchableQuery, WatchableQueryVariables>;
export const ProblemCountsDocument = new TypedDocumentString(`
    query ProblemCounts @live {
  errors: problems(filter: {severity: ERROR}, first: 0) {
    totalCount
  }
  warnings: problems(filter: {severity: WARNING}, first: 0) {
    totalCount
  }
}
    `) as unknown as TypedDocumentString<ProblemCountsQuery, ProblemCountsQueryVariables>;