import { groupReference } from '../../src/sandbox/manifests.js';
import { type Case, raises, spares } from './cases.js';
import { ago, condition, DAYS, deletedAgo, edit, objectsIn, ownedBy } from './objects.js';

const { object, cluster, machine, deployment, member, pool, lease } = objectsIn('a');

const site = (name: string, changes = {}) => object('VSphereCluster', name, {}, changes);
const onSite = { spec: { infrastructureRef: groupReference(site('site')) } };
const unavailable = (minutes: number, ...more) => ({
  status: { conditions: [condition('Available', false, minutes), ...more] },
});
const unready = (minutes: number, phase = 'Running', message = '') => ({
  status: { phase, conditions: [condition('Ready', false, minutes, message)] },
});
const failure = {
  status: { deprecated: { v1beta1: { failureReason: 'CreateError', failureMessage: 'no disk' } } },
};
const provisioned = (status: object, metadata = {}) =>
  object('ProvisionerCluster', 'p', { status, metadata });
const nodes = pool('nodes', ['10.0.0.10-10.0.0.29']);
const hooks = {
  'pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup': '',
  'pre-drain.delete.hook.machine.cluster.x-k8s.io/backup': '',
};

function brokenVm() {
  const infrastructure = object('VSphereMachine', 'infra', unready(60));
  const conditions = [
    condition('Paused', false),
    condition('Ready', false),
    condition('VMProvisioned', false, 60, 'no such template'),
  ];
  return [
    cluster(unavailable(60)),
    machine('m', {
      ...unready(60, 'Provisioning'),
      spec: { infrastructureRef: groupReference(infrastructure) },
    }),
    infrastructure,
    object('VSphereVM', 'vm', { metadata: ownedBy(infrastructure), status: { conditions } }),
  ];
}

export const SYMPTOM_CASES: Record<string, Case[]> = {
  NOT_READY: [
    raises(
      'its last machine has just become ready, as a warning',
      () => [
        cluster(unavailable(45)),
        machine('m', { status: { conditions: [condition('Ready', true, 0)] } }),
      ],
      ['WARNING NOT_READY prod'],
    ),
    raises(
      "a new machine's node is still starting, as a warning",
      () => [machine('m', { ...unready(12), metadata: { creationTimestamp: ago(13) } })],
      ['WARNING NOT_READY m'],
    ),
    raises(
      'a VM has failed for an hour',
      brokenVm,
      ['ERROR NOT_READY m', 'ERROR NOT_READY prod'],
      'VSphereVM a/vm is not ready: VMProvisioned is False (Reported: no such template)',
    ),
    raises(
      'machines only wait for the infrastructure',
      () => [
        cluster({ ...onSite, ...unavailable(200) }),
        site('site', unready(60, '', 'bad password')),
        machine('m', unready(1, 'Pending')),
      ],
      ['ERROR NOT_READY prod', 'WARNING NOT_READY m'],
      'VSphereCluster a/site is not ready: Ready is False (Reported: bad password)',
    ),
    raises('a node has been down for six minutes', () => [machine('m', unready(6))], ['ERROR NOT_READY m']),
    raises('a node has been down for four, as a warning', () => [machine('m', unready(4))], [
      'WARNING NOT_READY m',
    ]),
    raises(
      'a machine has been provisioning for 25 minutes, as a warning',
      () => [machine('m', unready(25, 'Provisioning'))],
      ['WARNING NOT_READY m'],
    ),
    raises(
      'a cluster has been scaling for 25 minutes, as a warning',
      () => [cluster(unavailable(25, condition('ScalingUp', true)))],
      ['WARNING NOT_READY prod'],
    ),
    raises(
      'a long scaling still starts machines, as a warning',
      () => [cluster(unavailable(90)), machine('m', unready(2, 'Provisioning'))],
      ['WARNING NOT_READY m', 'WARNING NOT_READY prod'],
    ),
    raises(
      "a member's reports have stopped",
      () => [member('k', {}, { status: { conditions: [condition('Ready', 'Unknown', 10)] } })],
      ['ERROR NOT_READY k'],
      'Ready is Unknown',
    ),
    raises(
      "a provisioner's cluster never came up",
      () => [provisioned({ ready: false }, { generation: 1, creationTimestamp: ago(45) })],
      ['ERROR NOT_READY p'],
    ),
    raises(
      "a provisioner's cluster was edited, as a warning",
      () => [provisioned({ ready: false }, { generation: 2, creationTimestamp: ago(DAYS) })],
      ['WARNING NOT_READY p'],
    ),
    raises('a saved object has no times', () => [provisioned({ ready: false })], ['ERROR NOT_READY p']),
    spares('only conditions that are good when False are', () => [
      cluster({
        status: {
          conditions: [
            condition('Available', true),
            condition('Deleting', false),
            condition('ScalingUp', false),
          ],
        },
      }),
    ]),
    spares('a manifest has no status', () => [cluster({ status: undefined })]),
    spares('its cluster is being deleted', () => [
      cluster({ ...unavailable(60), metadata: deletedAgo(1, 'a/b') }),
      machine('m', unready(60)),
    ]),
  ],
  FAILURE_REPORTED: [
    raises(
      'a machine has failed',
      () => [edit(machine('m', unready(1)), failure)],
      ['ERROR FAILURE_REPORTED m', 'WARNING NOT_READY m'],
      'CreateError: no disk',
    ),
    raises(
      'KubeKey noted a passing error, as a warning',
      () => [
        object('KKCluster', 'kk', {
          metadata: { creationTimestamp: ago(1) },
          status: { failureReason: 'unknown' },
        }),
      ],
      ['WARNING FAILURE_REPORTED kk', 'WARNING NOT_READY kk'],
    ),
    raises(
      'a job has failed',
      () => [object('Pipeline', 'job', { status: { phase: 'Failed', taskResult: { total: 9, failed: 2 } } })],
      ['WARNING FAILURE_REPORTED job'],
      '2 of 9 tasks failed',
    ),
    spares('the fields are empty', () => [
      machine('m', { status: { failureReason: '', failureMessage: '' } }),
    ]),
  ],
  DELETION_STUCK: [
    raises(
      'eleven minutes have passed',
      () => [machine('m', { metadata: deletedAgo(11, 'a/b', 'c/d') })],
      ['ERROR DELETION_STUCK m'],
      'the finalizers a/b and c/d',
    ),
    raises(
      'a hook holds a machine',
      () => [machine('m', { metadata: { ...deletedAgo(11, 'a/b'), annotations: hooks } })],
      ['ERROR DELETION_STUCK m'],
      'the deletion hook pre-drain.delete.hook.machine.cluster.x-k8s.io/backup.',
    ),
    raises(
      'a v1beta1 machine cannot drain',
      () => [
        machine('m', {
          apiVersion: 'cluster.x-k8s.io/v1beta1',
          metadata: deletedAgo(11, 'a/b'),
          status: { conditions: [condition('DrainingSucceeded', false, 11, 'budget web')] },
        }),
      ],
      ['ERROR DELETION_STUCK m'],
      'budget web',
    ),
    raises(
      'the cluster is paused',
      () => [cluster({ spec: { paused: true }, metadata: deletedAgo(11, 'a/b') })],
      ['ERROR DELETION_STUCK prod'],
      'Cluster a/prod is paused',
    ),
    raises(
      'a pool is still in use',
      () => [edit(nodes, { metadata: deletedAgo(11, 'a/b') }), lease('x', nodes, '10.0.0.10')],
      ['ERROR DELETION_STUCK nodes'],
      'named by 1 IPAddress',
    ),
    raises(
      'a slow deletion is still moving, as a warning',
      () => [cluster({ metadata: deletedAgo(20, 'a/b') }), machine('m', { metadata: deletedAgo(1, 'c/d') })],
      ['WARNING DELETION_STUCK prod'],
      'waits for Machine a/m',
    ),
    raises(
      'a cluster waits for a machine that no MachineSet links to its deployment',
      () => [
        cluster({ metadata: deletedAgo(11, 'a/b') }),
        deployment('md', 'v1.33.0', { metadata: deletedAgo(1, 'a/b') }),
        machine('m', { metadata: deletedAgo(1, 'c/d') }),
      ],
      ['WARNING DELETION_STUCK prod'],
      'waits for Machine a/m',
    ),
    spares('nine minutes have passed', () => [machine('m', { metadata: deletedAgo(9, 'a/b') })]),
    spares('the pool delays reuse on purpose', () => [
      edit(nodes, { spec: { addressReuseGracePeriodSeconds: 3600 } }),
      lease('x', nodes, '10.0.0.10', { metadata: deletedAgo(30, 'a/b') }),
    ]),
  ],
};
