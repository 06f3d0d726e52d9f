// What a family is written with. docs/families.md shows how these fit together.

export type {
  ChangeLog,
  Class,
  ClusterType,
  ClusterWrite,
  Diagnostics,
  Family,
  MachineDemand,
  Oversight,
  Pools,
  PoolWrite,
  Providers,
  Relations,
  RoleRule,
} from './family.js';

// Reading objects.
export { parseHost } from './base/addresses.js';
export { at, entries, flag, int, items, text, texts, time } from './base/json.js';
export type { KubeObject } from './kube/objects.js';
export { defineAddressIndex } from './model/address-index.js';
export { Cluster, identifyPools, type NodeCount, type NodePool } from './model/cluster.js';
export { GenericResource, genericKind } from './model/generic.js';
export { NodeGroup } from './model/node-group.js';
export type { Graph } from './model/graph.js';
export {
  each,
  hide,
  keep,
  only,
  redacting,
  reference,
  type Rule,
  scalar,
  scalars,
  url,
  within,
} from './model/redaction.js';
export { showing } from './model/shown.js';
export { type Phase, reportedPhase } from './model/status.js';
export { conditionHolds } from './store/conditions.js';
export { describe, type Ref } from './store/ids.js';
export { defineIndex, type Index, listOf } from './store/indexes.js';
export { type GroupKind, type Kind, Resource } from './store/resource.js';

// Checks.
export { type Check, defineCheck, type Finding } from './model/findings.js';
export { stateChecks } from './problems/checks.js';
export { notReady } from './problems/readiness.js';

// GraphQL types and resolvers.
export { Edge, Resolver, Root, Stream } from '../resolvers/declare.js';
export { feedOf } from '../schema/change.js';
export { CLUSTER_INTERFACES, ClusterInterface } from '../schema/cluster.js';
export {
  Always,
  Arguments,
  declareEnum,
  Defaulted,
  Input,
  InterfaceOf,
  Maybe,
  ObjectOf,
} from '../schema/declare.js';
export { ResourceFilterInput } from '../schema/filters.js';
export { byId, declareList, type IdArgs } from '../schema/lists.js';
export { RESOURCE_INTERFACES, ResourceType } from '../schema/resource.js';
export { DateTime, Json, StringMap } from '../schema/scalars.js';
export { defineFeed, type FeedDefinition } from './subscriptions/topic.js';
export type { Context } from './view/context.js';
export { COMMON_ORDERS, type Listing } from './view/listings.js';
export { type ListArgs, type Page, pageOf, pageOfAll } from './view/lists.js';
export { findById } from './view/lookup.js';

// Writes.
export { defineMutation } from '../resolvers/mutations/declare.js';
export { ChangeInput, CreateClusterInput, CreateInput, TargetInput } from '../schema/mutations/inputs.js';
export {
  ClusterPayload,
  DeletePayload,
  NodePoolPayload,
  ResourcePayload,
} from '../schema/mutations/payloads.js';
export { create } from './writes/create.js';
export type { Location } from './writes/destination.js';
export { appending, removing, setting } from './writes/json-patch.js';
export { type Mutation, type Offer, offerFor, toCreate, toDelete, toUpdate } from './writes/mutation.js';
export type { PoolTarget } from './writes/planners/pool-target.js';
export { remove } from './writes/remove.js';
export { openClusterOf, openNew, openTarget } from './writes/targets.js';
export { update } from './writes/update.js';
export { Faults, reject } from './writes/user-errors.js';
export type { Writer } from './writes/writer.js';

// The models of Cluster API, for a family that builds on it.
export { CapiCluster } from './families/cluster-api/cluster.js';
export { Machine } from './families/cluster-api/machine.js';
export { CapiClusterType, MachineType } from './families/cluster-api/schema.js';
