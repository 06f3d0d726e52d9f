import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { startControllers } from '../../src/sandbox/controllers/controllers.js';
import { serveProcess } from '../support/command.js';
import { describeOnControlPlane, startPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { connect, type Untyped } from '../support/gateway.js';
import { CLAIM, claimantRights, poolIn } from './claims.js';
import { startRoundRobin } from './round-robin.js';

const CALLERS = 6;
const MAX_CLAIMS = 1000;
const PATIENT = { timeoutMs: 60_000 };
const IPAM = 'ipam.cluster.x-k8s.io/v1beta2';
const FEED = `subscription ($after: String) {
  ipAddressClaimChanges(after: $after) {
    type cursor resourceId
    ipAddressClaim { name uid resourceVersion ipAddress { address } }
  }
}`;

/** Holds what the feed says, and resumes from its last cursor whenever the connection ends. */
function follow(client) {
  const held = new Map();
  const changes: Untyped[] = [];
  const resumedFrom: string[] = [];
  let after: string | undefined;
  let stopped = false;
  const done = (async () => {
    while (!stopped) {
      let first = true;
      try {
        for await (const { data } of client.socket().iterate({ query: FEED, variables: { after } })) {
          const change = data.ipAddressClaimChanges;
          if (first && after) resumedFrom.push(after);
          first = false;
          changes.push(change);
          after = change.cursor ?? after;
          if (change.type === 'RESET') held.clear();
          if (change.type === 'DELETED') held.delete(change.resourceId);
          if (change.ipAddressClaim) held.set(change.resourceId, change.ipAddressClaim);
        }
      } catch {
        await sleep(20);
      }
    }
  })();
  return {
    changes,
    resumedFrom,
    held: () =>
      Object.fromEntries(
        [...held.values()].map(({ name, uid, ipAddress }) => [name, [uid, ipAddress?.address]]),
      ),
    async stop() {
      stopped = true;
      await client.close();
      await done;
    },
  };
}

/** Makes claims until it is stopped, and repeats each until it is answered with an address. */
function load({ url, headers }, namespace: string) {
  /** By name: the uid and the address that the caller was told. */
  const granted: Record<string, string[]> = {};
  /** By name: how each attempt ended. */
  const attempts: Record<string, string[]> = {};
  let started = 0;
  let stopped = false;

  async function attempt(name: string) {
    const input = { namespace, name, poolId: poolIn(namespace).id, waitSeconds: 30 };
    const body = JSON.stringify({ query: CLAIM, variables: { input } });
    const answer: Untyped = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { ...headers, connection: 'close' },
      body,
    })
      .then((response) => response.json())
      .catch(() => undefined);
    const { writes = [], userErrors = [], ipAddressClaim } = answer?.data?.claimIPAddress ?? {};
    const outcome = [...writes, ...userErrors, ...(answer?.errors ?? [])]
      .map(({ action, code, extensions }) => action ?? code ?? extensions.code)
      .join();
    (attempts[name] ??= []).push(answer ? outcome : 'NO_ANSWER');
    if (!ipAddressClaim?.ipAddress) throw new Error(`${name} has no address: ${JSON.stringify(answer)}`);
    granted[name] = [ipAddressClaim.uid, ipAddressClaim.ipAddress.address];
  }

  const callers = Array.from({ length: CALLERS }, async () => {
    while (!stopped && started < MAX_CLAIMS) {
      const name = `claim-${started++}`;
      await eventually(() => attempt(name), PATIENT);
      await sleep(50);
    }
  });
  const settled = Promise.allSettled(callers);
  return {
    granted,
    attempts,
    /** Resolves once this many further claims have been granted. */
    progress(more: number) {
      const goal = Object.keys(granted).length + more;
      return eventually(() => expect(Object.keys(granted).length).toBeGreaterThanOrEqual(goal), PATIENT);
    },
    async stop() {
      stopped = true;
      await settled;
      await Promise.all(callers);
    },
  };
}

describeOnControlPlane('two replicas behind a round-robin proxy', () => {
  const cleanups = [];
  let plane, allocator;

  const allocate = () =>
    (allocator = startControllers({ client: plane.client, stepMs: 5, only: 'allocator', onError() {} }));
  const startReplica = async (port = 0) => {
    const replica = await serveProcess([
      '--auth=token',
      `--kubeconfig=${plane.kubeconfig}`,
      `--port=${port}`,
    ]);
    cleanups.push(() => replica.stop('SIGKILL'));
    return { ...replica, port: Number(new URL(replica.client.url).port) };
  };

  beforeAll(async () => {
    plane = await startPlane({ users: [{ name: 'sigterm' }, { name: 'sigkill' }] });
  }, 120_000);
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse())
      await Promise.resolve(cleanup()).catch(() => undefined);
    await allocator?.stop();
  }, 120_000);
  afterAll(() => plane?.stop());

  test.each([
    // A replica that drains tells a waiting caller what it wrote. One that is killed tells nothing.
    { signal: 'SIGTERM', exitCode: 0, cutShort: 'CREATED,TIMEOUT' },
    { signal: 'SIGKILL', exitCode: null, cutShort: 'NO_ANSWER' },
  ] as const)(
    'lose no write, double none and miss no change when each in turn gets $signal under load',
    async ({ signal, exitCode, cutShort }) => {
      const namespace = signal.toLowerCase();
      const stored = (kind: string) => plane.list(IPAM, kind, namespace);
      await plane.put(poolIn(namespace).object, ...claimantRights(namespace, namespace));
      allocate();
      const replicas = await Promise.all([startReplica(), startReplica()]);
      const proxy = await startRoundRobin(replicas.map(({ port }) => port));
      cleanups.push(() => proxy.stop());
      const newClient = () => connect(proxy.url, { token: plane.tokenOf(namespace) });

      // One on each replica.
      const feeds = [follow(newClient()), follow(newClient())];
      cleanups.push(() => Promise.all(feeds.map((feed) => feed.stop())));
      await eventually(() =>
        expect(feeds.map(({ changes }) => changes[0]?.type)).toEqual(['SYNCED', 'SYNCED']),
      );
      const calls = load(newClient(), namespace);
      cleanups.push(() => calls.stop());
      await calls.progress(2 * CALLERS);

      // With no allocator every caller comes to wait between its write and its answer, the worst moment to stop.
      await allocator.stop();
      const waiting = await eventually(async () => {
        const claims = await stored('IPAddressClaim');
        const unserved = claims
          .filter(({ status }) => !status?.addressRef)
          .map(({ metadata }) => metadata.name);
        expect(unserved).toHaveLength(CALLERS);
        return unserved;
      });
      const first = proxy.busiest();
      expect(await replicas[first].stop(signal)).toBe(exitCode);
      allocate();
      await plane.remove({
        apiVersion: IPAM,
        kind: 'IPAddressClaim',
        metadata: { namespace, name: 'claim-0' },
      });
      await calls.progress(2 * CALLERS);
      await startReplica(replicas[first].port);
      await calls.progress(2 * CALLERS);

      // The other goes at whatever moment the load has reached, and leaves the feeds to the restarted one.
      expect(await replicas[1 - first].stop(signal)).toBe(exitCode);
      await plane.remove({
        apiVersion: IPAM,
        kind: 'IPAddressClaim',
        metadata: { namespace, name: 'claim-1' },
      });
      await calls.progress(2 * CALLERS);
      await calls.stop();

      const { 'claim-0': _first, 'claim-1': _second, ...granted } = calls.granted;
      expect(Object.keys(calls.granted).sort()).toEqual(Object.keys(calls.attempts).sort());
      await eventually(async () => {
        const addresses = new Map(
          (await stored('IPAddress')).map(({ spec }) => [spec.claimRef.name, spec.address]),
        );
        const claims = (await stored('IPAddressClaim')).map(({ metadata: { name, uid } }) => [
          name,
          [uid, addresses.get(name)],
        ]);
        expect(Object.fromEntries(claims)).toEqual(granted);
        expect(new Set(addresses.values()).size).toBe(claims.length);
      });

      const interrupted = waiting
        .map((name) => calls.attempts[name])
        .filter((ends) => ends.at(-1) === 'UNCHANGED');
      expect(interrupted.map(([end]) => end)).toContain(cutShort);
      for (const ends of Object.values(calls.attempts))
        expect(ends.join(' ')).toMatch(
          /^(NO_ANSWER )*(CREATED(,TIMEOUT)? ?)?((NO_ANSWER|UNCHANGED(,TIMEOUT)?) ?)*$/,
        );

      for (const feed of feeds) {
        await eventually(() => expect(feed.held()).toEqual(granted));
        expect(feed.resumedFrom).not.toEqual([]);
        const versions = new Map<string, number>();
        for (const { resourceId, ipAddressClaim } of feed.changes.filter((change) => change.ipAddressClaim)) {
          expect(Number(ipAddressClaim.resourceVersion)).toBeGreaterThanOrEqual(
            versions.get(resourceId) ?? 0,
          );
          versions.set(resourceId, Number(ipAddressClaim.resourceVersion));
        }
      }
    },
    240_000,
  );
});
