import { getHeapStatistics } from 'node:v8';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { ReviewOptions } from '../access/reviewer.js';
import type { Fleet } from '../sources/fleet.js';
import type { WatchObserver } from '../sources/kind-watch.js';
import type { Table } from '../store/table.js';
import type { SubscriptionManager } from '../subscriptions/manager.js';

const KIND_LABELS = ['source', 'group', 'kind'] as const;

function labelsOf({ source, kind }: Table): Record<(typeof KIND_LABELS)[number], string> {
  return { source, group: kind.group, kind: kind.kind };
}

/** Each is read when it is scraped. prom-client's own set keeps a timer and an observer running between scrapes. */
function observeProcess(registry: Registry): void {
  const add = (
    Metric: typeof Counter | typeof Gauge,
    name: string,
    help: string,
    read: () => number,
  ): void => {
    const collect = (): void => {
      metric.reset();
      metric.inc(read());
    };
    const metric: Counter | Gauge = new Metric({ name, help, registers: [registry], collect });
  };
  add(Gauge, 'process_start_time_seconds', 'When the process started.', () => performance.timeOrigin / 1000);
  add(Gauge, 'process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  add(Gauge, 'nodejs_heap_size_used_bytes', 'Heap in use.', () => getHeapStatistics().used_heap_size);
  add(Gauge, 'nodejs_heap_size_limit_bytes', "The heap's limit.", () => getHeapStatistics().heap_size_limit);
  add(Counter, 'process_cpu_seconds_total', 'User and system CPU time.', () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  add(
    Counter,
    'nodejs_eventloop_active_seconds_total',
    'Time that the event loop was busy.',
    () => performance.eventLoopUtilization().active / 1000,
  );
}

/** Every label takes its values from a fixed list or from the kinds that a source serves. None names an object. */
export class Metrics {
  readonly registry = new Registry();

  readonly operations = this.counter('operations_total', 'Operations received.', ['type', 'transport']);
  readonly errors = this.counter('errors_total', 'Answers and refusals that had an error with this code.', [
    'code',
  ]);
  readonly duration = new Histogram({
    name: 'fleetgraph_operation_duration_seconds',
    help: 'Time to execute a query or a mutation.',
    labelNames: ['type'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
    registers: [this.registry],
  });
  readonly subscriptions = this.gauge('subscriptions', 'Open subscriptions.');
  readonly executions = this.counter(
    'subscription_executions_total',
    'Executions on behalf of subscriptions.',
    [],
  );

  private readonly reviews = this.counter('reviews_total', 'Token and access reviews sent.', [
    'source',
    'type',
    'outcome',
  ]);
  private readonly restarts = this.counter(
    'watch_restarts_total',
    'Watches opened after the first.',
    KIND_LABELS,
  );
  private readonly heardAt = new WeakMap<Table, number>();

  readonly watches: WatchObserver = {
    restarted: (table) => this.restarts.inc(labelsOf(table)),
    heard: (table) => this.heardAt.set(table, performance.now()),
  };

  readonly onReview: ReviewOptions['onReview'] = (source, type, outcome) =>
    this.reviews.inc({ source, type, outcome });

  observe(fleet: Fleet, subscriptions: SubscriptionManager): void {
    observeProcess(this.registry);
    const perKind = (name: string, help: string, valueOf: (table: Table) => number | undefined): void => {
      this.gauge(name, help, KIND_LABELS, (gauge) => {
        gauge.reset();
        for (const table of [...fleet.sources.values()].flatMap(({ tables }) => tables)) {
          const value = table.served && table.sync.state !== 'NOT_INSTALLED' ? valueOf(table) : undefined;
          if (value !== undefined) gauge.set(labelsOf(table), value);
        }
      });
    };
    perKind('store_objects', 'Objects held.', ({ resources }) => resources.size);
    perKind('kind_synced', '1 while the kind is in sync, else 0.', ({ sync }) =>
      Number(sync.state === 'SYNCED'),
    );
    perKind('kind_silence_seconds', "Time since the kind's watch was last heard from.", (table) => {
      const heardAt = this.heardAt.get(table);
      return heardAt === undefined ? undefined : (performance.now() - heardAt) / 1000;
    });
    this.gauge('source_reachable', '1 while the source answers, else 0.', ['source'], (gauge) => {
      for (const { name, reachable } of fleet.sources.values())
        gauge.set({ source: name }, Number(reachable));
    });

    const single = (name: string, help: string, valueOf: () => number): void => {
      this.gauge(name, help, [], (gauge) => gauge.set(valueOf()));
    };
    single(
      'subscription_channels',
      'Distinct subscriptions being kept current.',
      () => subscriptions.channels,
    );
    single(
      'subscription_dependencies',
      'Objects and index keys that they listen to.',
      () => subscriptions.tracker.watchedKeys,
    );
    single('subscription_bytes', 'Estimated memory held for them.', () => subscriptions.heldBytes);
  }

  private counter<Label extends string>(
    name: string,
    help: string,
    labelNames: readonly Label[],
  ): Counter<Label> {
    return new Counter({ name: `fleetgraph_${name}`, help, labelNames, registers: [this.registry] });
  }

  private gauge(
    name: string,
    help: string,
    labelNames: readonly string[] = [],
    collect?: (gauge: Gauge) => void,
  ): Gauge {
    const gauge: Gauge = new Gauge({
      name: `fleetgraph_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      collect: () => collect?.(gauge),
    });
    return gauge;
  }
}
