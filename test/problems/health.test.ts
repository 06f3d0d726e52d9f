import { describe, expect, test } from '@jest/globals';
import { groupReference } from '../../src/sandbox/manifests.js';
import type { Untyped } from '../support/gateway.js';
import { ago, condition, deletedAgo, edit, withSaved } from './objects.js';
import {
  cluster,
  kubeadm,
  member,
  object,
  OLD,
  poweredOff,
  reports,
  says,
  starting,
  worker,
  workers,
} from './state-objects.js';

const unavailable = reports(condition('Available', false, 1), condition('ControlPlaneAvailable', true));
const young = { metadata: { creationTimestamp: ago(3) } };
const joining = (availableSince: number) => ({
  ...young,
  status: {
    nodeRef: { name: 'node' },
    conditions: [
      condition('Available', false, availableSince),
      condition('Ready', false, 1),
      condition('InfrastructureReady', true, 2),
      condition('NodeHealthy', false, 1),
    ],
  },
});
const topology = { version: 'v1.33.0', workers: { machineDeployments: [{ name: 'new', replicas: 1 }] } };

/** Files tell that a pool is absent only if they hold both kinds of pool. */
const elsewhere = edit(workers(), { kind: 'MachinePool', spec: { clusterName: 'other' } });

/** The health of the one cluster, then of each of its pools. */
const CASES: [when: string, objects: () => Untyped[], healths: string[]][] = [
  ['all is well', () => [kubeadm(3), workers(), worker('m')], ['HEALTHY', 'HEALTHY', 'HEALTHY']],
  [
    'a machine is starting',
    () => [cluster(unavailable), workers({ readyReplicas: 2 }), worker('m', starting(2))],
    ['PROGRESSING', 'PROGRESSING'],
  ],
  [
    'a new node is not ready yet',
    () => [cluster(), workers(), worker('m', joining(3))],
    ['PROGRESSING', 'PROGRESSING'],
  ],
  [
    'a new node was ready, and no longer is',
    () => [cluster(), workers(), worker('m', joining(1))],
    ['DEGRADED', 'DEGRADED'],
  ],
  [
    'a new node has just been powered off',
    () => [cluster(unavailable), workers(), worker('m', { ...young, ...poweredOff(0) })],
    ['DEGRADED', 'DEGRADED'],
  ],
  [
    'a node is off while another starts',
    () => [cluster(), workers(), worker('m', poweredOff(1)), worker('n', starting(1))],
    ['DEGRADED', 'DEGRADED'],
  ],
  [
    'no worker is ready',
    () => [kubeadm(3), edit(workers({ readyReplicas: 0 }), reports(condition('Available', false)))],
    ['DEGRADED', 'HEALTHY', 'DOWN'],
  ],
  [
    'a pool is empty on purpose',
    () => [
      cluster(),
      edit(workers({ replicas: 0, readyReplicas: 0, upToDateReplicas: 0 }), { spec: { replicas: 0 } }),
    ],
    ['HEALTHY', 'HEALTHY'],
  ],
  [
    "a pool's count has yet to follow its new machine",
    () => [cluster(), workers({ readyReplicas: 0 }), worker('m', reports(condition('Ready', true, 0)))],
    ['PROGRESSING', 'PROGRESSING'],
  ],
  [
    'a machine has just gone, and the next is yet to be made',
    () => [
      cluster(),
      workers({ readyReplicas: 2 }, condition('MachinesReady', false, 0)),
      worker('m'),
      worker('n'),
    ],
    ['PROGRESSING', 'PROGRESSING'],
  ],
  [
    'that was ten minutes ago',
    () => [
      cluster(),
      workers({ readyReplicas: 2 }, condition('MachinesReady', false, 10)),
      worker('m'),
      worker('n'),
    ],
    ['DEGRADED', 'DEGRADED'],
  ],
  ['no control plane node is ready', () => kubeadm(0), ['DOWN', 'DOWN']],
  ['one control plane node is not', () => kubeadm(2), ['DEGRADED', 'DEGRADED']],
  [
    'its API server cannot be reached',
    () => [cluster(reports(condition('Available', false, 1), condition('RemoteConnectionProbe', false, 1)))],
    ['DOWN'],
  ],
  [
    'it is being built',
    () => [cluster({ status: { phase: 'Provisioning', conditions: [condition('Available', false, 20)] } })],
    ['PROGRESSING'],
  ],
  [
    'it has been for an hour',
    () => [cluster({ status: { phase: 'Provisioning', conditions: [condition('Available', false, 60)] } })],
    ['DOWN'],
  ],
  [
    'it is being deleted',
    () => [cluster({ metadata: deletedAgo(2, 'a/b') }), workers()],
    ['PROGRESSING', 'PROGRESSING'],
  ],
  ['its deletion is stuck', () => [cluster({ metadata: deletedAgo(20, 'a/b') })], ['DEGRADED']],
  ['it has only just been created', () => [cluster({ ...young, status: undefined })], ['PROGRESSING']],
  ['nothing has ever reported on it', () => [cluster({ ...OLD, status: undefined })], ['UNKNOWN']],
  ['it is a manifest', () => [cluster({ status: undefined })], ['UNKNOWN']],
  [
    'a pause keeps a new pool from being made',
    () => [edit(kubeadm(3)[0], { spec: { paused: true, topology } }), kubeadm(3)[1], workers(), elsewhere],
    ['DEGRADED', 'HEALTHY', 'DOWN', 'HEALTHY'],
  ],
  [
    'a member is unreachable',
    () => [member('k', {}, reports(says('Ready', false, 'ClusterNotReachable', {}, 1)))],
    ['DOWN'],
  ],
  [
    "a member's agent has stopped",
    () => [member('k', {}, reports(condition('Ready', 'Unknown')))],
    ['UNKNOWN'],
  ],
  [
    "only a provider's object under a ready machine has failed",
    () => {
      const vm = object('VSphereVM', 'vm', reports(condition('PowerOn', false)));
      return [cluster(), workers(), worker('m', { spec: { infrastructureRef: groupReference(vm) } }), vm];
    },
    ['DEGRADED', 'DEGRADED'],
  ],
];

describe('health', () => {
  test.each(CASES)('when %s', (_when, objects, healths) =>
    withSaved(objects(), async ({ request }) => {
      const { data } = await request('{ clusters { nodes { health nodePools { health } } } }');
      const [found] = data.clusters.nodes;
      expect([found, ...(found.nodePools ?? [])].map(({ health }) => health)).toEqual(healths);
    }),
  );

  test('filters and tallies clusters', () => {
    const members = [true, true, false, 'Unknown' as const].map((status, n) =>
      member(`k${n}`, {}, reports(condition('Ready', status))),
    );
    return withSaved(members, async ({ query }) => {
      expect(
        await query(`{
          clusters(filter: { healths: [DOWN, UNKNOWN] }) { nodes { name } }
          none: clusters(filter: { healths: [] }) { totalCount }
          summary { byHealth { key count } }
        }`),
      ).toEqual({
        clusters: { nodes: [{ name: 'k2' }, { name: 'k3' }] },
        none: { totalCount: 0 },
        summary: {
          byHealth: [
            { key: 'HEALTHY', count: 2 },
            { key: 'DOWN', count: 1 },
            { key: 'UNKNOWN', count: 1 },
          ],
        },
      });
    });
  });
});
