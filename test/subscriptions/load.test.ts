import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import WebSocket from 'ws';
import { FeedAudience } from '../../src/subscriptions/feed-audience.js';
import { parseFeedCursor } from '../../src/subscriptions/feed-cursor.js';
import { FeedDelivery } from '../../src/subscriptions/feed-delivery.js';
import { Journal } from '../../src/subscriptions/journal.js';
import { follow, rawSocket, STREAMS } from '../server/transports.js';
import { serveProcess } from '../support/command.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type Untyped } from '../support/gateway.js';
import { treeOf } from '../support/tree.js';

const MB = 1024 * 1024;

/** A graphql-ws connection whose socket a test can stop reading, as a library's client cannot be made to. */
async function openSocket(url: string, options = {}) {
  const { socket, messages, start } = await rawSocket(url, options);
  messages.length = 0;
  return {
    socket,
    messages,
    start,
    subscribe: (id, selection) => start(`${id}`, `subscription { ${selection} }`),
    received: (count: number) => eventually(() => expect(messages.length).toBeGreaterThanOrEqual(count)),
  };
}

describeOnControlPlane('under load', () => {
  let plane: TestPlane;
  let proxy: FaultProxy;
  const cleanUp: (() => unknown)[] = [];

  beforeAll(async () => {
    plane = await startPlane();
    proxy = await startFaultProxy(plane);
    await plane.put(treeOf('many').machine('prod', 'one'));
  });
  afterEach(async () => {
    for (const step of cleanUp.splice(0).reverse()) await step();
  });
  afterAll(async () => {
    await proxy.stop();
    await plane.stop();
  });

  async function gatewayProcess(...args: string[]) {
    const gateway = await serveProcess(['--kubeconfig', plane.kubeconfig, ...args]);
    cleanUp.push(() => gateway.stop('SIGKILL'), gateway.client.close);
    return gateway;
  }

  async function open(url: string, options?) {
    const connection = await openSocket(url, options);
    cleanUp.push(() => connection.socket.terminate());
    return connection;
  }

  test('1,000 subscribers open no more watches than one does, and one execution serves them all', async () => {
    const gateway = await serve({ kubeconfig: proxy.kubeconfig, timing: { watchSeconds: 300 } });
    cleanUp.push(gateway.stop);
    const selection = 'machineChanges(filter: {namespaces: ["many"]}) { type machine { phase } }';
    const watches = () => proxy.requests.filter(({ watch, status }) => watch && status === 200).length;
    await gateway.subscribe(`subscription { ${selection} }`).synced();
    const lists = proxy.requests.filter(
      ({ watch, query }) => !watch && query.limit && !query.fieldSelector,
    ).length;
    await eventually(() => expect(watches()).toBe(lists));

    const connections = await Promise.all(Array.from({ length: 50 }, () => open(gateway.url)));
    for (const connection of connections) for (let id = 0; id < 20; id++) connection.subscribe(id, selection);
    for (const connection of connections) await connection.received(40);
    await plane.patchStatus(treeOf('many').machine('prod', 'one'), { phase: 'Running' });
    for (const connection of connections) await connection.received(60);

    const changes = connections.flatMap(({ messages }) =>
      messages.slice(40).map(({ payload }) => payload.data.machineChanges),
    );
    expect(changes).toEqual(Array(1000).fill({ type: 'MODIFIED', machine: { phase: 'RUNNING' } }));
    expect(watches()).toBe(lists);
    expect(await gateway.metric('subscription_executions_total')).toBe(2);
  });

  test('after 10,000 subscriptions have come and gone, listeners and heap are back where they started', async () => {
    const gateway = await gatewayProcess();
    const gauges = () =>
      Promise.all(
        ['subscriptions', 'subscription_channels', 'subscription_dependencies', 'subscription_bytes'].map(
          (name) => gateway.client.metric(name),
        ),
      );

    async function comeAndGo(count: number) {
      for (let done = 0; done < count; done += 200) {
        const { socket, start, received } = await openSocket(gateway.client.url);
        for (let id = 0; id < 200; id++) {
          // Each has a name of its own, and so a channel of its own, in one of two documents.
          const query =
            id % 2 === 0
              ? 'subscription ($name: String) { machineChanges(filter: {name: $name}) { type } }'
              : 'subscription ($name: ID!) { live { machine(id: $name) { name } } }';
          const name =
            id % 2 === 0 ? `m${count}-${done + id}` : treeOf('many').id('Machine', `m${count}-${done + id}`);
          start(`${id}`, query, { name });
        }
        await received(200);
        if (done === 0) expect((await gauges()).slice(0, 2)).toEqual([200, 200]);
        // Half say goodbye, and half just vanish.
        for (let id = 0; id < 100; id++) socket.send(JSON.stringify({ id: `${id}`, type: 'complete' }));
        socket.close();
        await once(socket, 'close');
      }
      await eventually(async () => expect(await gauges()).toEqual([0, 0, 0, 0]));
    }

    await comeAndGo(2000);
    const before = await gateway.heap();
    await comeAndGo(10_000);

    // Leaking 100 bytes for each would fail this.
    await eventually(async () => expect((await gateway.heap()) - before).toBeLessThan(1_000_000));
  }, 120_000);

  test('a feed that can be resumed is dropped too, once nobody has come back for it', async () => {
    const gateway = await serve({ kubeconfig: plane.kubeconfig, timing: { lingerMs: 100 } });
    cleanUp.push(gateway.stop);
    const feed = gateway.subscribe('subscription { machineChanges { type cursor } }');
    await feed.synced();
    expect(await gateway.metric('subscription_channels')).toBe(1);

    feed.stop();

    await eventually(async () => expect(await gateway.metric('subscription_channels')).toBe(0));
    expect(await gateway.metric('subscription_bytes')).toBe(0);
  });

  /** About 1 MB a message, from 100 kB in the API server. */
  const HEAVY = `name ${Array.from({ length: 10 }, (_, index) => `a${index}: annotations`).join(' ')}`;
  const heavily = (serial: number) => ({
    annotations: { serial: `${serial}`, padding: 'x'.repeat(100_000) },
  });

  test('clients that stop reading delay nobody and cost bounded memory, and end on the latest state', async () => {
    const gateway = await gatewayProcess();
    const { url } = gateway.client;
    const [machine] = await plane.put(treeOf('slow').machine('prod', 'one', heavily(0)));
    const feed = `machineChanges(filter: {namespaces: ["slow"]}) { type machine { ${HEAVY} } }`;
    const live = `live { machines(filter: {namespaces: ["slow"]}) { nodes { ${HEAVY} } } }`;

    const [slowFeed, slowLive] = [await open(url), await open(url)];
    slowFeed.subscribe(1, feed);
    slowLive.subscribe(1, live);
    const events = get(`${url}/graphql?query=${encodeURIComponent(`subscription { ${feed} }`)}`, {
      headers: { accept: 'text/event-stream' },
    });
    cleanUp.push(() => events.on('error', () => undefined).destroy());
    const [stream] = await once(events, 'response');
    await Promise.all([slowFeed.received(2), slowLive.received(1)]);
    for (const { socket } of [slowFeed, slowLive]) socket.pause();
    const quick = gateway.client.subscribe(
      'subscription { machineChanges(filter: {namespaces: ["slow"]}) { type machine { resourceVersion } } }',
    );
    await quick.synced();
    const before = await gateway.heap();

    const CHANGES = 100;
    for (let serial = 1; serial <= CHANGES; serial++) {
      const { metadata } = await plane.patch(machine, { metadata: heavily(serial) });
      expect((await quick.next()).machine.resourceVersion).toBe(metadata.resourceVersion);
    }

    expect((await gateway.heap()) - before).toBeLessThan(20 * MB);
    const streamed: string[] = [];
    stream
      .on('error', () => undefined)
      .on('data', (chunk) => streamed.push(...(chunk.toString().match(/"serial":"\d+"/g) ?? [])));
    for (const { socket } of [slowFeed, slowLive]) socket.resume();
    await eventually(() => {
      expect(slowFeed.messages.at(-1).payload.data.machineChanges.machine?.a0.serial).toBe(`${CHANGES}`);
      expect(slowLive.messages.at(-1).payload.data.live.machines.nodes[0].a0.serial).toBe(`${CHANGES}`);
      expect(streamed.at(-1)).toBe(`"serial":"${CHANGES}"`);
    });
    // What they got is what fitted in the sockets' buffers. The rest was merged, not queued.
    const counts = [slowFeed.messages.length, slowLive.messages.length, new Set(streamed).size];
    expect(Math.max(...counts)).toBeLessThan(CHANGES / 2);
  });

  test('a large live answer counts once against the limit on unread answers, however many wait for it', async () => {
    const [machine] = await plane.put(treeOf('wide').machine('prod', 'one'));
    const gateway = await serve({ kubeconfig: plane.kubeconfig, limits: { unsentBytes: 2 * MB } });
    cleanUp.push(gateway.stop);
    const live = `subscription { live { machines(filter: {namespaces: ["wide"]}) { nodes { ${HEAVY} } } } }`;
    const readers = [...STREAMS, ...STREAMS, ...STREAMS].map((stream) => follow(stream, gateway, live));
    cleanUp.push(...readers.map(({ stop }) => stop));
    for (const { until } of readers) await until();

    await plane.patch(machine, { metadata: heavily(1) });

    for (const { until } of readers)
      await until(({ data }) => data?.live.machines.nodes[0].a9.serial === '1');
    expect(gateway.log.join('')).not.toContain('slow readers dropped');
  });

  test('a client that is slow during its first state gets each object once, as it is by then', async () => {
    const tree = treeOf('first-state');
    const names = Array.from({ length: 30 }, (_, index) => `m${10 + index}`);
    const machines = await plane.put(...names.map((name) => tree.machine('prod', name, heavily(0), null)));
    const gateway = await serve({ kubeconfig: plane.kubeconfig });
    cleanUp.push(gateway.stop);
    const selection = `machineChanges(filter: {namespaces: ["first-state"]}) { type machine { phase ${HEAVY} } }`;
    const slow = await open(gateway.url);
    slow.subscribe(1, selection);
    slow.socket.pause();
    const quick = gateway.subscribe(`subscription { ${selection} }`);
    await quick.synced();

    await plane.patchStatus(machines[0], { phase: 'Running' });
    await plane.patchStatus(machines[28], { phase: 'Running' });
    await plane.remove(machines[29]);
    await quick.until(({ type }) => type === 'DELETED');
    slow.socket.resume();
    await slow.received(31);

    const changes = slow.messages.map(({ payload }) => payload.data.machineChanges);
    expect(
      changes.map(({ type, machine }) => [type, machine?.name, machine?.phase].join(' ').trim()),
    ).toEqual([
      ...names.slice(0, 28).map((name) => `ADDED ${name} PENDING`),
      'ADDED m38 RUNNING',
      'MODIFIED m10 RUNNING',
      'SYNCED',
    ]);
  });

  test('a feed that falls further behind than the bound ends, and says why', async () => {
    const gateway = await serve({ kubeconfig: plane.kubeconfig, limits: { backlog: 5 } });
    cleanUp.push(gateway.stop);
    const slow = await open(gateway.url);
    slow.subscribe(1, `machineChanges(filter: {namespaces: ["behind"]}) { type machine { ${HEAVY} } }`);
    await slow.received(1);
    slow.socket.pause();

    for (let index = 0; index < 60 && (await gateway.metric('subscriptions')) > 0; index++) {
      await plane.put(treeOf('behind').machine('prod', `m${index}`, heavily(0), null));
    }
    slow.socket.resume();

    await eventually(() =>
      expect(slow.messages.at(-1)).toEqual({
        id: '1',
        type: 'error',
        payload: [
          {
            message: expect.stringContaining('reads too slowly: it is more than 5 objects behind'),
            extensions: { code: 'LIMIT_EXCEEDED' },
          },
        ],
      }),
    );
  });

  test('a peer that does not answer pings is dropped, and one that does is kept', async () => {
    const gateway = await serve({ kubeconfig: plane.kubeconfig, timing: { pingMs: 1000 } });
    cleanUp.push(gateway.stop);
    const [alive, dead] = [await open(gateway.url), await open(gateway.url, { autoPong: false })];
    for (const { subscribe } of [alive, dead]) subscribe(1, 'live { sources { name } }');

    await once(dead.socket, 'close');

    await eventually(async () => expect(await gateway.metric('subscriptions')).toBe(1));
    await once(alive.socket, 'ping');
    expect(alive.socket.readyState).toBe(WebSocket.OPEN);
  });
});

test('a slow client that resumes is told when an object goes that it holds from before it was made again', () => {
  const journal = new Journal();
  const object = { resourceId: 'a', resourceTypename: 'Machine' };
  const come = () => journal.record({ ...object, body: { parts: [''], errors: undefined } });
  const go = () => journal.record({ ...object, reason: 'GONE' });
  const after = parseFeedCursor(journal.cursorAt(come().position));
  go();
  come();
  const sent = [];
  const subscriber = {
    isCongested: () => false,
    send: (payload) => sent.push(JSON.parse(payload).data.feed.type),
  };
  const feed = { responseKey: 'feed', selected: [{ responseKey: 'type', field: 'type' }] };
  const delivery = new FeedDelivery({ feed, journal, subscriber, maxBacklog: 10 } as Untyped, after);

  delivery.note(go(), true);
  delivery.flush({ type: 'SYNCED', warnings: [] });

  expect(sent).toEqual(['DELETED', 'SYNCED']);
});

test('a WebSocket message comes whole at each length where its frame changes form, whatever its characters', async () => {
  const texts = [0, 65_450].flatMap((from) =>
    Array.from({ length: 70 }, (_, more) => `é😀${'x '.repeat(from / 2)}${'y'.repeat(more)}`),
  );
  const objects = texts.map((a, index) =>
    treeOf('frames').machine('prod', `m-${100 + index}`, { annotations: { a } }),
  );
  const gateway = await serve({ objects });
  try {
    const { socket, messages, start, received } = await openSocket(gateway.url);
    const lengths = new Set();
    socket.on('message', (data: Buffer) => lengths.add(data.length));
    start('ï', 'subscription { c: machineChanges { m: machine { a: annotations } } }');
    await received(texts.length);
    socket.terminate();

    expect(messages.slice(0, texts.length).map(({ id, payload }) => id + payload.data.c.m.a.a)).toEqual(
      texts.map((text) => `ï${text}`),
    );
    expect([125, 126, 65_535, 65_536].filter((length) => !lengths.has(length))).toEqual([]);
  } finally {
    await gateway.stop();
  }
});

test('subscribers who fall behind at any message, and catch up, are sent each change once and can resume', () => {
  const journal = new Journal();
  const selected = ['type', 'resourceId', 'cursor'].map((field) => ({ responseKey: field, field }));
  const audience = new FeedAudience({
    feed: { responseKey: 'feed', selected },
    journal,
    maxBacklog: 10,
  } as Untyped);
  const subscribers = [0, 1, 2, 3, 4, 5, 6, 7, Infinity].map((room) => ({
    room,
    sent: [],
    resume: undefined,
    isCongested() {
      return this.sent.length >= this.room;
    },
    send(message) {
      this.sent.push(JSON.parse(message).data.feed);
    },
    whenDrained(resume) {
      this.resume = resume;
    },
    fail: () => undefined,
  }));
  const [synced, stale] = (['SYNCED', 'STALE'] as const).map((type) => ({ type, warnings: [] }));
  const add = (status, ...ids: string[]) => {
    for (const resourceId of ids)
      audience.note(
        journal.record({ resourceId, resourceTypename: 'Machine', body: { parts: [], errors: undefined } }),
        false,
      );
    audience.flush(status);
  };

  for (const subscriber of subscribers) audience.add(subscriber, undefined);
  add(synced);
  add(synced, 'a', 'b', 'c');
  add(stale, 'd');
  add(synced, 'e');
  for (const subscriber of subscribers) Object.assign(subscriber, { room: Infinity }).resume?.();
  add(synced, 'f');
  add(synced, 'g');

  for (const { sent } of subscribers) {
    const idsIn = (changes) => changes.flatMap(({ resourceId }) => resourceId ?? []);
    expect(idsIn(sent).join('')).toBe('abcdefg');
    expect(sent.findLast(({ resourceId }) => !resourceId).type).toBe('SYNCED');
    for (const [position, { cursor }] of sent.entries()) {
      const missed = journal.since(parseFeedCursor(cursor)) ?? journal.present.values();
      expect(new Set(idsIn([...sent.slice(0, position + 1), ...missed])).size).toBe(7);
    }
  }
});

test('feeds on one socket take turns, so that a long one does not hold back the rest', async () => {
  const annotations = { padding: 'x '.repeat(50_000) };
  const objects = Array.from({ length: 200 }, (_, index) =>
    treeOf('turns').machine('prod', `m-${index}`, { annotations }),
  );
  const gateway = await serve({ objects });
  try {
    const socket = gateway.socket();
    const order = [];
    for (const feed of ['first', 'second']) {
      socket.subscribe(
        { query: 'subscription { machineChanges { type machine { annotations } } }' },
        {
          next: ({ data }: Untyped) => order.push(`${feed} ${data.machineChanges.type}`),
          error: (error) => order.push(error),
          complete: () => undefined,
        },
      );
    }
    await eventually(() => expect(order).toContain('first SYNCED'));

    expect(order.slice(0, 150)).toContain('second ADDED');
  } finally {
    await gateway.stop();
  }
});
