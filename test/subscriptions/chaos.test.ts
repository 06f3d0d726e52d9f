import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { seeded } from '../support/seeded.js';
import { treeOf } from '../support/tree.js';

const WRITES = Number(process.env.FLEETGRAPH_CHAOS_WRITES ?? 2000);
const SEED = Number(process.env.FLEETGRAPH_CHAOS_SEED ?? 1);
const WRITES_PER_ROUND = 40;
const ROUNDS_PER_RESTART = 100;
const NAMES = 60;

const tree = treeOf('chaos');
const SELECTION = 'id uid resourceVersion phase annotations cluster { resourceVersion }';

/** A client that applies a subscription, and notes whatever breaks the delivery contract. */
class Mirror {
  held = new Map<string, Untyped>();
  faults: string[] = [];
  seen = new Set<string>();
  synced = false;

  private newest = new Map<string, number>();
  private gone = new Set<string>();
  private after: string | undefined;
  private socket: ReturnType<TestGateway['socket']>;
  private stop = () => undefined;

  constructor(
    readonly filter: object,
    readonly takes: (machine: Untyped) => boolean,
    readonly live = false,
  ) {}

  connect(gateway: TestGateway) {
    this.close();
    const query = this.live
      ? `subscription ($filter: MachineFilter) { live { machines(filter: $filter) { nodes { ${SELECTION} } } } }`
      : `subscription ($filter: MachineFilter, $after: String) {
          machineChanges(filter: $filter, after: $after) { type cursor reason resourceId machine { ${SELECTION} } }
        }`;
    let current = true;
    this.socket = gateway.socket();
    const unsubscribe = this.socket.subscribe(
      { query, variables: { filter: this.filter, after: this.after } },
      {
        next: (result) => current && this.apply(result),
        error: (error) => current && this.faults.push(`ended: ${JSON.stringify(error)}`),
        complete: () => undefined,
      },
    );
    this.stop = () => {
      current = false;
      unsubscribe();
    };
  }

  close() {
    this.synced = false;
    this.stop();
  }

  private apply({ data, errors, extensions }: Untyped) {
    if (errors) this.faults.push(JSON.stringify(errors));
    if (this.live) {
      this.held.clear();
      for (const machine of data.live.machines.nodes) this.store(machine);
      this.synced = !extensions?.warnings;
      return;
    }
    const { type, cursor, reason, resourceId, machine } = data.machineChanges;
    this.seen.add(type);
    this.after = cursor ?? this.after;
    if (type === 'MODIFIED' && !this.held.has(resourceId))
      this.faults.push(`MODIFIED before ADDED: ${resourceId}`);
    if (machine) this.store(machine);
    if (reason === 'GONE') this.gone.add(this.held.get(resourceId)?.uid);
    if (type === 'DELETED') this.held.delete(resourceId);
    if (type === 'RESET') this.held.clear();
    if (!resourceId) this.synced = type === 'SYNCED';
  }

  private store(machine: Untyped) {
    const { id, uid } = machine;
    const version = Number(machine.resourceVersion);
    if (version < this.newest.get(id))
      this.faults.push(`${id} went from ${this.newest.get(id)} back to ${version}`);
    if (this.gone.has(uid)) this.faults.push(`${id} came back after it was deleted`);
    this.newest.set(id, version);
    this.held.set(id, machine);
  }
}

describeOnControlPlane('under random writes and faults', () => {
  let plane: TestPlane;
  const replicas: { proxy: FaultProxy; gateway: TestGateway }[] = [];

  beforeAll(async () => {
    plane = await startPlane();
    await plane.put(tree.cluster('c0'), tree.cluster('c1'), tree.machine('c0', 'first'));
    for (let count = 0; count < 2; count++) {
      const proxy = await startFaultProxy(plane);
      const timing = {
        watchSeconds: 1,
        silenceGraceMs: 300,
        minBackoffMs: 20,
        maxBackoffMs: 300,
        pageSize: 20,
        discoveryMs: 500,
      };
      replicas.push({
        proxy,
        gateway: await serve({ kubeconfig: proxy.kubeconfig, timing, logLevel: 'error' }),
      });
    }
  });
  afterAll(async () => {
    for (const { gateway, proxy } of replicas) await gateway.stop().then(proxy.stop);
    await plane.stop();
  });

  const random = seeded(SEED);
  const existing = new Set<number>();

  /** Writers never share a name, so that the seed alone decides what is written. */
  function planWrite(index: number, serial: number): () => Promise<unknown> {
    const annotations = { note: `${serial} ✓ 集群` };
    const machine = tree.machine(`c${index % 2}`, `m${index}`, { annotations }, null);
    const phase = ['Provisioning', 'Running', 'Failed'][random(3)];
    const choice = existing.has(index) ? random(10) : -1;
    if (choice === 0 || choice === 1) existing.delete(index);
    else existing.add(index);
    if (choice === -1) return () => plane.put(machine);
    if (choice < 2) return () => plane.remove(machine);
    if (choice === 2) return () => plane.patch(tree.cluster(`c${index % 2}`), { metadata: { annotations } });
    if (choice < 6) return () => plane.patch(machine, { metadata: { annotations } });
    return () => plane.patchStatus(machine, { phase });
  }

  const isMachines = ({ path }) => /\/(machines|clusters)$/.test(path);
  const FAULTS: ((proxy: FaultProxy) => unknown)[] = [
    (proxy) => proxy.cut(),
    (proxy) => proxy.stall(),
    (proxy) => proxy.stall({ watchesOnly: true }),
    (proxy) => proxy.splitChunks(),
    ...[
      { status: 410 },
      { status: 410, inStream: true },
      { status: 429, retryAfter: 1 },
      { status: 500 },
    ].map((fault) => (proxy: FaultProxy) => {
      proxy.fail(isMachines, { ...fault, times: 4 });
      proxy.cut();
    }),
  ];

  async function inApiServer(takes: Mirror['takes']) {
    const clusters = await plane.list('cluster.x-k8s.io/v1beta2', 'Cluster');
    const machines: Untyped[] = await plane.list('cluster.x-k8s.io/v1beta2', 'Machine');
    const entries = machines
      .filter(takes)
      .map(({ metadata: { name, uid, resourceVersion, annotations = {} }, spec, status }) => {
        const id = tree.id('Machine', name);
        const { metadata } = clusters.find((cluster) => cluster.metadata.name === spec.clusterName);
        const phase = status?.phase?.toUpperCase() ?? 'PENDING';
        return [
          id,
          {
            id,
            uid,
            resourceVersion,
            annotations,
            phase,
            cluster: { resourceVersion: metadata.resourceVersion },
          },
        ] as const;
      });
    return new Map(entries);
  }

  test(
    `every client ends with the API server's state, and none sees an object go backwards (${WRITES} writes, seed ${SEED})`,
    async () => {
      const running = ({ status }) => status?.phase === 'Running';
      const feeds = [
        new Mirror({}, () => true),
        new Mirror({}, () => true),
        new Mirror({ phases: ['RUNNING'] }, running),
        new Mirror({ clusterId: tree.id('Cluster', 'c1') }, ({ spec }) => spec.clusterName === 'c1'),
      ];
      // These never reconnect, and so must hear of every outage from their gateway.
      const steady = [new Mirror({}, () => true), new Mirror({ phases: ['RUNNING'] }, running, true)];
      const mirrors = [...feeds, ...steady];
      for (const [position, mirror] of mirrors.entries()) mirror.connect(replicas[position % 2].gateway);

      const rounds = Math.ceil(WRITES / WRITES_PER_ROUND);
      for (let round = 0; round < rounds; round++) {
        const { proxy } = replicas[random(2)];
        proxy.reset();
        // Each fault has its turn, and after that the seed picks.
        if (round < FAULTS.length || random(4) > 0)
          FAULTS[round < FAULTS.length ? round : random(FAULTS.length)](proxy);

        const writers = [0, 1, 2, 3].map((writer) =>
          Array.from({ length: WRITES_PER_ROUND / 4 }, () =>
            planWrite(random(NAMES / 4) * 4 + writer, round),
          ),
        );
        const [mover, destination, delay] = [feeds[random(feeds.length)], replicas[random(2)], random(60)];
        await Promise.all([
          // The delay puts the move in the middle of the writes.
          sleep(delay).then(() => mover.connect(destination.gateway)),
          ...writers.map(async (writes) => {
            for (const write of writes) await write();
          }),
        ]);

        if (round % ROUNDS_PER_RESTART === 20) {
          await plane.killApiServer();
          await plane.startApiServer();
        }
      }
      for (const { proxy } of replicas) proxy.reset();

      for (const mirror of mirrors) {
        const expected = await inApiServer(mirror.takes);
        await eventually(
          () => expect([mirror.faults, mirror.synced, mirror.held]).toEqual([[], true, expected]),
          { timeoutMs: 45_000 },
        );
        expect(expected.size).toBeGreaterThan(0);
        mirror.close();
      }
      expect([...steady[0].seen].sort()).toEqual(['ADDED', 'DELETED', 'MODIFIED', 'STALE', 'SYNCED']);
      expect(feeds.some(({ seen }) => seen.has('RESET'))).toBe(true);
      expect(replicas.flatMap(({ gateway }) => gateway.log)).toEqual([]);
    },
    120_000 + WRITES * 50,
  );
});
