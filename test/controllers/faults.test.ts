import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { manifest } from '../../src/sandbox/manifests.js';
import { skipMinutes } from '../problems/clock.js';
import { eventually } from '../support/eventually.js';
import { type Bed, startBed } from './bed/bed.js';
import { clusterId } from './bed/calls.js';
import { healthOf } from './bed/health.js';
import { ADDRESS_POOL, asYaml, CLASS, WORKER_CLASS } from './bed/manifests.js';
import { conditionOf } from './bed/shape.js';

const CAPI = 'cluster.x-k8s.io/v1beta2';
const NEW = 'v1.34.1';

let bed: Bed;
beforeAll(async () => {
  bed = await startBed();
});
afterAll(() => bed?.stop());

interface Outcome {
  /** Each root cause as "CODE Kind", with what its message must say. */
  roots: Record<string, RegExp>;
  mend(): Promise<unknown>;
}

const idOf = (name: string) => clusterId(name, name);
const workerOf = async (name: string) => (await bed.workers(idOf(name), 'general')).machines[0];

async function powerOff(machine: { namespace: string; name: string }) {
  await bed.powerOff(machine);
  await bed.until(machine.namespace, async () =>
    expect(conditionOf(await bed.machine(machine), 'NodeHealthy')).toMatchObject({ status: 'Unknown' }),
  );
}

const untilCondition = (namespace: string, kind: string, type: string, expected: object) =>
  bed.until(namespace, async () => {
    const objects = await bed.plane.list(CAPI, kind, namespace);
    expect(objects.map((object) => conditionOf(object, type))).toContainEqual(
      expect.objectContaining(expected),
    );
  });

/** Each is brought about in a cluster and a namespace of its name. `atOnce` is whether it shows with no wait. */
const FAULTS: Record<string, { atOnce: boolean; bringAbout(name: string): Promise<Outcome> }> = {
  'dead-node': {
    atOnce: true,
    async bringAbout(name) {
      await bed.cluster(name, { members: 1, workers: 1 });
      const worker = await workerOf(name);
      await powerOff(worker);
      return {
        roots: {
          'NOT_READY Machine': RegExp(`${worker.name} .*Node(Healthy|Ready) is Unknown .*stopped posting`),
        },
        mend: () => bed.powerOn(worker),
      };
    },
  },
  'blocked-drain': {
    atOnce: false,
    async bringAbout(name) {
      await bed.cluster(name, { members: 1, workers: 1 });
      const worker = await workerOf(name);
      const mend = await bed.blockDrain(worker);
      await bed.mutate('replaceMachine', { id: worker.id });
      await untilCondition(name, 'Machine', 'Deleting', {
        message: expect.stringContaining('disruption budget'),
      });
      const guarded = `guarded-${worker.name}`;
      return {
        roots: { 'DELETION_STUCK Machine': RegExp(`default/${guarded}.*disruption budget ${guarded}`) },
        mend,
      };
    },
  },
  'full-pool': {
    atOnce: true,
    async bringAbout(name) {
      const { id } = await bed.cluster(name, {
        members: 1,
        workers: 1,
        addresses: ['10.31.0.10-10.31.0.11'],
      });
      await bed.mutate('scaleNodePool', { id: (await bed.workers(id, 'general')).id, replicas: 2 });
      await untilCondition(name, 'Machine', 'InfrastructureReady', { reason: 'WaitingForIPAddress' });
      const pool = manifest('InClusterIPPool', { namespace: name, name: ADDRESS_POOL }, {});
      return {
        roots: {
          'CLAIM_POOL_EXHAUSTED IPAddressClaim': RegExp(`${name}/${ADDRESS_POOL}, is full, with 2 of 2`),
        },
        mend: () => bed.plane.patch(pool, { spec: { addresses: ['10.31.0.10-10.31.0.20'] } }),
      };
    },
  },
  'given-up': {
    atOnce: true,
    async bringAbout(name) {
      await bed.cluster(name, { members: 1, workers: 1 });
      const worker = await workerOf(name);
      const spec = {
        clusterName: name,
        selector: { matchExpressions: [{ key: 'cluster.x-k8s.io/deployment-name', operator: 'Exists' }] },
        checks: { unhealthyNodeConditions: [{ type: 'Ready', status: 'Unknown', timeoutSeconds: 0 }] },
        remediation: { triggerIf: { unhealthyLessThanOrEqualTo: '40%' } },
      };
      await bed.apply({
        apiVersion: CAPI,
        kind: 'MachineHealthCheck',
        metadata: { namespace: name, name: 'workers' },
        spec,
      });
      await powerOff(worker);
      await untilCondition(name, 'MachineHealthCheck', 'RemediationAllowed', { status: 'False' });
      return {
        roots: {
          'REMEDIATION_BLOCKED MachineHealthCheck': /workers has stopped .*TooManyUnhealthy/,
          'NOT_READY Machine': RegExp(worker.name),
        },
        mend: () => bed.powerOn(worker),
      };
    },
  },
  'deferred-upgrade': {
    atOnce: false,
    async bringAbout(name) {
      const { id } = await bed.cluster(name, { members: 1, workers: 1 });
      const annotate = (metadata?: object) => {
        const machineDeployments = [{ name: 'general', class: WORKER_CLASS, replicas: 1, metadata }];
        return bed.plane.patch(manifest('Cluster', { namespace: name, name }, {}), {
          spec: { topology: { workers: { machineDeployments } } },
        });
      };
      await annotate({ annotations: { 'topology.cluster.x-k8s.io/defer-upgrade': '' } });
      await bed.mutate('upgradeCluster', { id, version: NEW });
      await bed.until(name, async () => {
        const { cluster } = await bed.gateway.query('query ($id: ID!) { cluster(id: $id) { version } }', {
          id,
        });
        expect(cluster.version).toBe(NEW);
      });
      return {
        roots: { 'CHANGE_STALLED Cluster': /upgrade to v1\.34\.1: TopologyReconciled .*deferred using/ },
        mend: () => annotate(),
      };
    },
  },
  'dead-member': {
    atOnce: true,
    async bringAbout(name) {
      const { id } = await bed.cluster(name, { members: 2, workers: 0 });
      const [member] = (await bed.controlPlane(id)).machines;
      await powerOff(member);
      await bed.mutate('upgradeCluster', { id, version: NEW });
      await untilCondition(name, 'Cluster', 'TopologyReconciled', { status: 'False' });
      return { roots: { 'NOT_READY Machine': RegExp(member.name) }, mend: () => bed.powerOn(member) };
    },
  },
};

const NAMES = Object.keys(FAULTS);
const outcomes = new Map<string, Outcome>();

describe('faults that are brought about', () => {
  beforeAll(() =>
    Promise.all(NAMES.map(async (name) => outcomes.set(name, await FAULTS[name].bringAbout(name)))),
  );

  test.each(NAMES.filter((name) => FAULTS[name].atOnce))('%s makes its cluster DEGRADED at once', (name) =>
    eventually(async () =>
      expect(await healthOf(bed.gateway, idOf(name))).toMatchObject({ cluster: { health: 'DEGRADED' } }),
    ),
  );

  describe('after eleven minutes', () => {
    beforeAll(() => skipMinutes(11));
    afterAll(() => void jest.restoreAllMocks());

    test.each(NAMES)('the root causes of %s name what was done', (name) =>
      eventually(async () => {
        const { cluster, problems } = await bed.gateway.query(
          `query ($id: ID!) {
            cluster(id: $id) { health }
            problems(filter: { clusterId: $id, rootCauses: true }) { nodes { code message resource { kind } } }
          }`,
          { id: idOf(name) },
        );
        const found = problems.nodes.map(({ code, resource, message }) => [
          `${code} ${resource.kind}`,
          message,
        ]);
        const expected = Object.entries(outcomes.get(name).roots).map(([root, says]) => [
          root,
          expect.stringMatching(says),
        ]);
        expect({ found, ...cluster }).toEqual({ found: expected, health: 'DEGRADED' });
      }),
    );
  });

  test('each cluster is HEALTHY again once its fault is mended', async () => {
    const mend = async (name: string) => {
      await outcomes.get(name).mend();
      await bed.until(name, async () => {
        const { cluster } = await bed.gateway.query(
          'query ($id: ID!) { cluster(id: $id) { health settled problems { message } } }',
          { id: idOf(name) },
        );
        expect(cluster).toEqual({ health: 'HEALTHY', settled: true, problems: [] });
      });
    };
    await Promise.all(NAMES.map(mend));
  });
});

test('a cluster that is paused at rest stays settled and HEALTHY', async () => {
  const { id } = await bed.cluster('paused', { members: 1, workers: 0 });
  await bed.mutate('pauseCluster', { id });
  await untilCondition('paused', 'Cluster', 'Paused', { status: 'True' });
  await bed.until('paused', async () => {
    const { cluster } = await bed.gateway.query(
      'query ($id: ID!) { cluster(id: $id) { paused health settled problems { message } } }',
      { id },
    );
    expect(cluster).toEqual({ paused: true, health: 'HEALTHY', settled: true, problems: [] });
  });
});

test("Cluster API's own webhooks convert objects and refuse bad ones", async () => {
  const manifests = await bed.namespace('webhooks');
  const identity = { kind: 'ClusterClass', metadata: { namespace: 'webhooks', name: CLASS } };
  expect(await bed.plane.get({ ...identity, apiVersion: 'cluster.x-k8s.io/v1beta1' })).toMatchObject({
    spec: { infrastructure: { ref: { kind: 'SimulatedClusterTemplate' } } },
  });

  const objects = manifests.cluster('empty', { version: 'v1.33.5', replicas: 0 });
  const { userErrors } = await bed.attempt('applyManifests', { manifests: asYaml(objects) });
  expect(userErrors).toEqual([
    { code: 'INVALID', message: expect.stringContaining('spec.replicas: Forbidden') },
  ]);
});
