import type { GraphQLSchema } from 'graphql';
import type { Logger } from './base/logger.js';
import type { KubeObject } from './kube/objects.js';
import type { Cluster, Hardware, NodeCount, NodePool, PoolCategory } from './model/cluster.js';
import type { Check, Finding, ProblemCodes } from './model/findings.js';
import type { Graph, ReadVerb } from './model/graph.js';
import type { Ref } from './store/ids.js';
import type { Index } from './store/indexes.js';
import type { GroupKind, Kind, Model, Resource } from './store/resource.js';
import type { Location } from './writes/destination.js';
import type { TargetInput } from './writes/expectations.js';
import type { Mutation, Offer } from './writes/mutation.js';
import type { UpgradeInput } from './writes/planners/clusters.js';
import type {
  AddNodePoolInput,
  RestartNodePoolInput,
  ScaleNodePoolInput,
  UpdateNodePoolInput,
} from './writes/planners/node-pools.js';
import type { PoolTarget } from './writes/planners/pool-target.js';
import type { Writer } from './writes/writer.js';

/**
 * What one upstream project adds to a gateway. This file is all that the core knows of families.
 *
 * A parameter named `links` is a graph that checks no rights. The core checks them on whatever comes back.
 */
export interface Family {
  readonly name: string;
  /** The families whose models it uses. A gateway that has this one gets those too. */
  readonly builtOn?: readonly Family[];

  /** Watched wherever a source serves them. */
  readonly kinds: readonly Kind[];
  /** Watched once a reference leads to them. */
  readonly followed?: readonly Kind[];
  /** Watched too, each in place of what another family has for it. The rest of its API group is not followed. */
  readonly declared?: readonly Kind[];
  readonly providers?: Providers;
  /** The dotted paths of the variables that hold no credential in any cluster, such as `vsphere.folder`. */
  readonly publicVariables?: readonly string[];
  /** What the gateway's own account must be able to read. The chart's role is made from these. */
  readonly roleRules?: readonly RoleRule[];
  /** Those that list the subjects of its checks need not be here. */
  readonly indexes?: readonly Index[];
  readonly relations?: Relations;
  readonly clusterTypes?: readonly ClusterType[];

  readonly checks?: readonly Check[];
  /** The codes that its checks add to the enum ProblemCode. */
  readonly problemCodes?: ProblemCodes;
  readonly diagnostics?: Diagnostics;

  /** Logs the changes to live sources that a log store should keep. */
  changeLog?(links: Graph, logger: Logger): ChangeLog;

  readonly mutations?: readonly Mutation[];
  readonly oversight?: Oversight;

  readonly graphql?: {
    /** Classes with `@Root`, `@Edge` and `@Stream` methods. */
    readonly resolvers?: readonly Class[];
    /** The object types that no field returns by name, such as a type of cluster. */
    readonly types?: readonly Class[];
    /** Adds the types that are made as the gateway starts, and so are not classes. */
    readonly extend?: (schema: GraphQLSchema) => GraphQLSchema;
  };
}

export type Class<T = object> = abstract new (...args: never[]) => T;

/** For kinds that cannot be listed beforehand, because each provider brings its own. */
export interface Providers {
  /** Whether kinds of this API group may be held, besides the groups of the family's own kinds. */
  holdsGroup?(group: string): boolean;
  /** A typed reference that expects one of these models is followed into any API group that the source serves. */
  readonly inAnyGroup?: readonly Model[];
  /** Whether to watch such a kind before anything refers to it. */
  watches?(type: GroupKind): boolean;
  /** How to read it, if not as a GenericResource. `expected` is the model that a typed reference has asked for. */
  kindFor?(type: GroupKind, expected: Model | undefined): Kind | undefined;
}

export interface RoleRule {
  readonly apiGroups: readonly string[];
  readonly resources: readonly string[];
  readonly clusterScoped?: boolean;
}

/** How objects belong together, beyond their ownerReferences. Each is asked about the objects of every family. */
export interface Relations {
  /** What an object consists of, with what the others wait for first. */
  partsOf?(links: Graph, resource: Resource): readonly (Resource | undefined)[];
  /** The objects that name a cluster, which they still do once it has gone. */
  membersOf?(links: Graph, cluster: Ref): readonly Resource[];
  /** All that carry a cluster's name, such as its templates. They are among its `parts`, but checks do not visit them. */
  labelledFor?(links: Graph, cluster: Ref): readonly Resource[];
  /** The cluster that an object names or is named by. */
  clusterOf?(links: Graph, resource: Resource): Ref | undefined;
  /** The network addresses that this family knows an object to have. */
  addressesOf?(graph: Graph, resource: Resource): readonly (string | undefined)[];
}

/** What the core's checks of readiness, change and deletion ask about an object. Undefined leaves it to others. */
export interface Diagnostics {
  /** Whether it is being built or changed, so that being unready is expected for a while. */
  isBusy?(graph: Graph, resource: Resource): boolean | undefined;
  /** The change that a cluster or pool has yet to finish, such as "upgrade to v1.34.1", beyond its counts and conditions. */
  changeOf?(graph: Graph, resource: Resource): string | undefined;
  /** An object outside it that it cannot get on without, while that one is unready or changing. */
  awaitedBy?(graph: Graph, resource: Resource): Resource | undefined;
  /** Why a new machine cannot be given something that it needs. */
  blockerOf?(graph: Graph, machine: Resource): Finding | undefined;
  /** What to do about its being unready or silent, as whole sentences. */
  remedyFor?(graph: Graph, resource: Resource): string | undefined;
  /** The object whose pause keeps it from being changed or deleted. */
  pauserOf?(graph: Graph, resource: Resource): Resource | undefined;
  /** What holds up its deletion, as sentences with no full stop. */
  obstaclesTo?(graph: Graph, resource: Resource): readonly string[];
  /** For how many milliseconds it is meant to stay terminating. */
  gracePeriodOf?(graph: Graph, resource: Resource): number | undefined;
}

/** It is told of the objects of every family, once the graph has the change. It must not throw. */
export interface ChangeLog {
  /** `isNews` is false for an object that was there before the gateway started. */
  came(resource: Resource, isNews: boolean): void;
  /** Two versions of one object. A namesake with another uid is one that went and one that came. */
  changed(before: Resource, after: Resource): void;
  went(resource: Resource): void;
  stop(): void;
}

/** A say in the writes to other families' objects. */
export interface Oversight {
  /** The object whose controller would put a write to this one back. Such a write is UNSUPPORTED. */
  managerOf?(links: Graph, ref: Ref): Ref | undefined;
  /** These are called after the write, in dry runs too, to add warnings. */
  afterScale?(writer: Writer, pool: NodePool, replicas: number): void | Promise<void>;
  afterUpgrade?(writer: Writer, cluster: Ref, poolId?: string): void | Promise<void>;
  /** For a restart or an edit that replaces the pool's machines. */
  afterReplace?(writer: Writer, pool: NodePool): void | Promise<void>;
  /** For any write that makes machines. Those of one call are all made at the same time. */
  afterDemand?(writer: Writer, demands: readonly MachineDemand[]): void | Promise<void>;
}

/** The machines that a write adds to a pool, for good or while it rolls out. It has only what the caller may see. */
export interface MachineDemand {
  readonly pool: NodePool;
  readonly machines: number;
  /** Reads what they are made from, as the caller. Undefined if that cannot be known. */
  template(): Promise<KubeObject | undefined>;
  /** For a rollout that moves all of the pool to another template: reads the old one and the new, as far as they can be known. */
  readonly change?: (() => Promise<[KubeObject | undefined, KubeObject | undefined]>) | undefined;
}

/** One value of the enum ClusterType. A field that it leaves out is null, and a write is UNSUPPORTED. */
export interface ClusterType<T extends Cluster = Cluster> {
  readonly name: string;
  readonly description: string;
  readonly model: Model<T>;

  version?(graph: Graph, cluster: T): string | undefined;
  desiredVersion?(graph: Graph, cluster: T): string | undefined;
  /** What it may be upgraded to, lowest first. */
  availableVersions?(graph: Graph, cluster: T): readonly string[] | undefined;
  settled?(graph: Graph, cluster: T): boolean | undefined;
  /** Whether its API server works, which `health` tells DOWN from DEGRADED by. By default its `ready`. */
  serves?(graph: Graph, cluster: T): boolean | undefined;
  /** By default the sum of its pools'. */
  nodeCount?(graph: Graph, cluster: T): NodeCount | undefined;
  /** A cluster of another type that its controller makes, and whose machines and addresses count as its own. */
  innerCluster?(links: Graph, cluster: T): Ref | undefined;

  /** The Secret that holds its kubeconfig, and the key in it. */
  readonly kubeconfig?: { secretOf(cluster: T): Ref | undefined; readonly key: string };

  readonly upgrade?: ClusterWrite<T, UpgradeInput>;
  readonly remove?: ClusterWrite<T, TargetInput>;
  readonly pools?: Pools<T>;
}

export interface Pools<T extends Cluster = Cluster> {
  /** `cluster` is undefined when it is hidden or gone, which pools with objects of their own need not be. */
  find(graph: Graph, clusterRef: Ref, cluster: T | undefined, verb: ReadVerb): NodePool[];
  /** The kind that a pool of this category has, where it is an object with the pool's name beside its cluster. */
  kindOf?(category: PoolCategory): GroupKind | undefined;
  version?(graph: Graph, pool: NodePool): string | undefined;
  /** What its next machine will have. */
  hardwareOf?(graph: Graph, pool: NodePool): Hardware | undefined;
  machinesOf?(graph: Graph, pool: NodePool): readonly Resource[];
  /** Whether its cluster has yet to make its object, or to pass a change on to it. */
  isPending?(graph: Graph, pool: NodePool): boolean;

  /** Its planner resolves to the category of the new pool. */
  readonly add?: ClusterWrite<T, AddNodePoolInput, PoolCategory>;
  readonly scale?: PoolWrite<ScaleNodePoolInput>;
  readonly update?: PoolWrite<UpdateNodePoolInput>;
  /** Its planner is given `before` in UTC, as a whole second. */
  readonly restart?: PoolWrite<RestartNodePoolInput>;
  readonly upgrade?: PoolWrite<UpgradeInput>;
  readonly remove?: PoolWrite<TargetInput>;
}

/** `offer` tells `actions` what the write needs, where that is not the usual rights on the object itself. */
export interface ClusterWrite<T extends Cluster, Input, Result = unknown> {
  plan(writer: Writer, cluster: Location, input: Input): Promise<Result>;
  offer?(links: Graph, cluster: T): Offer | undefined;
}

export interface PoolWrite<Input> {
  plan(writer: Writer, target: PoolTarget, input: Input): Promise<unknown>;
  offer?(links: Graph, pool: NodePool): Offer | undefined;
}
