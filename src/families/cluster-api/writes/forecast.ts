import { obtain } from '../../../base/collections.js';
import { at, int, text } from '../../../base/json.js';
import { TimeLimit } from '../../../base/time-limit.js';
import type { MachineDemand } from '../../../family.js';
import type { KubeObject } from '../../../kube/objects.js';
import type { NodePool } from '../../../model/cluster.js';
import type { Ref } from '../../../store/ids.js';
import { interpret } from '../../../writes/guards.js';
import { locationOfReference } from '../../../writes/targets.js';
import type { Writer } from '../../../writes/writer.js';
import { ClusterClass } from '../cluster-class.js';
import { CapiCluster } from '../cluster.js';
import { MachineGroup, WorkerGroup } from '../machine-group.js';
import { poolsOf } from '../node-pools.js';
import { patched, valuesFor } from '../patches.js';
import { definitionOf, targetOf } from './classes.js';
import { entryOf } from './entries.js';

/** How a write changes what a pool's machines are made from, if it does. */
export interface TemplateChange {
  /** The new template of a pool that has no topology. */
  readonly templateName?: string | undefined;
  /** The Cluster before an edit of its topology. */
  readonly before?: KubeObject | undefined;
}

/** Tells the other families which machines a write will make. It goes by what the caller may read. */
export class Forecast {
  private readonly objects = new Map<string, Promise<KubeObject | undefined>>();
  private readonly limit = new TimeLimit();

  private constructor(
    private readonly writer: Writer,
    private readonly cluster: CapiCluster | undefined,
    readonly pools: readonly NodePool[],
    /** Whether a pool with no object has none, as against one that is hidden. */
    private readonly seesWorkers: boolean,
  ) {}

  /** `written` is the Cluster as the caller's write left it, which in a dry run the store does not have. */
  static async of(writer: Writer, ref: Ref, written?: KubeObject): Promise<Forecast> {
    const { view } = writer.context;
    return view.settle(() => {
      const graph = view.graph.lenient;
      const cluster = written
        ? interpret(writer.fleet, CapiCluster, ref, written)
        : graph.get(CapiCluster, ref);
      const pools = poolsOf(graph, ref, cluster, 'get');
      return new Forecast(writer, cluster, pools, graph.covers(WorkerGroup, ref.source, ref.namespace));
    });
  }

  /** Cluster API gives a pool with no size its autoscaler's minimum, or else one machine. */
  creation(pools: readonly NodePool[]): Promise<void> {
    return this.announce(pools, ({ nodeCount, autoscaling }) => nodeCount.desired ?? autoscaling?.min ?? 1);
  }

  scaling(poolId: string, replicas: number): Promise<void> {
    const isUnmade = ({ category }: NodePool): boolean =>
      category === 'control-plane' ? !this.cluster?.controlPlaneRef : this.seesWorkers;
    const pools = this.pools.filter((pool) => pool.id === poolId && (pool.resource ?? isUnmade(pool)));
    return this.announce(pools, ({ nodeCount }) => replicas - (nodeCount.current ?? 0));
  }

  /** For pools that roll out at the same time. */
  rollout(pools: readonly Pick<NodePool, 'id'>[], change: TemplateChange): Promise<void> {
    const ids = new Set(pools.map(({ id }) => id));
    return this.announce(
      this.pools.filter(({ id, resource }) => ids.has(id) && resource),
      surgeOf,
      change,
    );
  }

  private async announce(
    pools: readonly NodePool[],
    count: (pool: NodePool) => number,
    change?: TemplateChange,
  ): Promise<void> {
    const { writer } = this;
    const demands = pools
      .map((pool) => ({
        pool,
        machines: count(pool),
        template: () => this.templateOf(pool),
        change: this.changeOf(pool, change),
      }))
      .filter((demand) => demand.machines > 0 || demand.change);
    if (demands.length === 0) return;
    for (const { oversight } of writer.registry.families) await oversight?.afterDemand?.(writer, demands);
  }

  private changeOf(pool: NodePool, { templateName, before }: TemplateChange = {}): MachineDemand['change'] {
    if (templateName) return () => Promise.all([this.templateOf(pool), this.templateOf(pool, templateName)]);
    const earlier = before && interpret(this.writer.fleet, CapiCluster, pool.clusterRef, before);
    return (
      earlier &&
      (() =>
        Promise.all([
          this.templateFromClass(pool, earlier, entryOf(before, pool)),
          this.templateFromClass(pool),
        ]))
    );
  }

  private async templateOf(pool: NodePool, name?: string): Promise<KubeObject | undefined> {
    const { resource } = pool;
    // A pool's own template has all of its class's patches, but not yet those of an edit that this write makes.
    const own = resource instanceof MachineGroup ? resource.machineTemplateRef : undefined;
    return own ? this.read({ ...own, name: name ?? own.name }) : this.templateFromClass(pool);
  }

  private async templateFromClass(
    pool: NodePool,
    cluster = this.cluster,
    entry = pool.entry,
  ): Promise<KubeObject | undefined> {
    const { topology, clusterClassRef } = cluster ?? {};
    const object = await this.read(clusterClassRef);
    if (!object || !clusterClassRef) return undefined;
    const of = interpret(this.writer.fleet, ClusterClass, clusterClassRef, object);
    const definition = definitionOf(of.spec, pool);
    const part =
      at(definition, 'machineInfrastructure') ??
      at(at(definition, 'template') ?? definition, 'infrastructure');
    const template = await this.read(of.readRef(at(part, 'templateRef') ?? at(part, 'ref')));
    const values = (): Map<string, unknown> => valuesFor(of.spec, topology, entry);
    return template && this.limit.run(() => patched(template, of.spec, targetOf(pool), values()));
  }

  private async read(ref: Ref | undefined): Promise<KubeObject | undefined> {
    const location = locationOfReference(this.writer, ref);
    // The write has been made, so no failure here may hide that.
    return (
      location &&
      obtain(this.objects, location.id, () => this.writer.destination.read(location).catch(() => undefined))
    );
  }
}

/** How many machines a pool has beyond its size while it rolls out. A MachinePool's provider decides for itself. */
function surgeOf({ resource, category, nodeCount: { desired = 0 } }: NodePool): number {
  if (category === 'machine-pools') return 0;
  const strategy = strategyOf(resource?.spec);
  if (text(strategy, 'type') === 'OnDelete') return 0;
  const surge = at(strategy, 'rollingUpdate', 'maxSurge');
  const percent = /^(\d+)%$/.exec(text(surge) ?? '')?.[1];
  return Math.min(desired, percent ? Math.ceil((desired * Number(percent)) / 100) : (int(surge) ?? 1));
}

/** In v1beta2, in a MachineDeployment of v1beta1, and in a control plane of v1beta1. */
export function strategyOf(spec: unknown): unknown {
  return at(spec, 'rollout', 'strategy') ?? at(spec, 'strategy') ?? at(spec, 'rolloutStrategy');
}
