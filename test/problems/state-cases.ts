import { groupReference } from '../../src/sandbox/manifests.js';
import { type Case, raises, spares } from './cases.js';
import { ago, CLUSTER_NAME, condition, edit, ownedBy } from './objects.js';
import {
  claim,
  cluster,
  healthCheck,
  kubeadm,
  lease,
  machine,
  member,
  object,
  OLD,
  pool,
  poweredOff,
  reports,
  says,
  starting,
  V1BETA1,
  withControlPlane,
  worker,
  workers,
} from './state-objects.js';

const ready = condition('Ready', true);
const paused = { spec: { paused: true } };
const rollingOut = (minutes: number) => says('RollingOut', true, 'RollingOut', {}, minutes);
const nodes = pool('nodes', ['10.0.0.10-10.0.0.29']);
const atAddress = (host: string) => cluster({ spec: { controlPlaneEndpoint: { host, port: 6443 } } });
const labelled = (name = 'prod') => ({ metadata: { labels: { [CLUSTER_NAME]: name } } });
const topology = (...conditions: object[]) => cluster({ ...V1BETA1, ...reports(ready, ...conditions) });

function onVm(status: object, changes = {}) {
  const owner = machine('m', changes);
  const vm = object('VSphereVM', 'vm', { metadata: { ...ownedBy(owner), ...OLD.metadata }, status });
  return [edit(owner, { spec: { infrastructureRef: groupReference(vm) } }), vm];
}

export const STATE_CASES: Record<string, Case[]> = {
  DEGRADED: [
    raises(
      'a pool lacks a node',
      () => [workers({ readyReplicas: 2 })],
      ['WARNING DEGRADED md'],
      'it has 2 of 3 nodes ready',
    ),
    raises(
      "a control plane's etcd is unhealthy",
      () =>
        kubeadm(3, says('EtcdClusterHealthy', false, 'Alarm', { severity: 'Error', message: 'no space' })),
      ['ERROR DEGRADED cp'],
      'EtcdClusterHealthy is False (Alarm: no space)',
    ),
    raises(
      'a condition that names a fault holds',
      () => [machine('m', reports(ready, condition('DiskPressure', true)))],
      ['WARNING DEGRADED m'],
      'DiskPressure is True',
    ),
    raises(
      "a ready machine's VM has a failing condition",
      () => onVm({ ready: true, conditions: [says('PowerOn', false, 'Suspended')] }),
      ['WARNING DEGRADED m'],
      'VSphereVM a/vm',
    ),
    raises(
      'a member lacks nodes',
      () => [member('k', {}, { status: { conditions: [ready], nodeSummary: { totalNum: 5, readyNum: 3 } } })],
      ['WARNING DEGRADED k'],
      '3 of 5 nodes',
    ),
    raises(
      'a cluster has a fault of its own while a pool is changing',
      () => [topology(says('CertificatesAvailable', false, 'Lost')), worker('m', starting(1))],
      ['WARNING NOT_READY m', 'WARNING DEGRADED prod'],
    ),
    spares(
      'the node that a pool lacks is starting',
      () => [workers({ readyReplicas: 2 }, condition('MachinesReady', false)), worker('m', starting(1))],
      'WARNING NOT_READY m',
    ),
    spares('its last machine has only just become ready', () => [
      workers({ readyReplicas: 2 }),
      worker('m', reports(condition('Ready', true, 0))),
    ]),
    spares('the conditions that are False are good so, or do not apply', () => [
      machine(
        'm',
        reports(
          ready,
          ...['DiskPressure', 'Degraded', 'InstanceCreating', 'AutoscalingEnabled'].map((type) =>
            condition(type, false),
          ),
          condition('NoDiskPressure', true),
          condition('ValidKMSConfig', 'Unknown'),
        ),
      ),
    ]),
    spares('etcd is external, and so cannot be inspected', () => {
      const [owner, controlPlane] = kubeadm(3, condition('EtcdClusterHealthy', 'Unknown'));
      return [
        owner,
        edit(controlPlane, {
          spec: { kubeadmConfigSpec: { clusterConfiguration: { etcd: { external: {} } } } },
        }),
      ];
    }),
    spares('an emptied MachineSet keeps its last conditions', () => [
      workers(),
      object('MachineSet', 'old', {
        metadata: ownedBy(workers()),
        spec: { replicas: 0 },
        ...reports(condition('MachinesReady', false)),
      }),
    ]),
  ],
  CHANGE_STALLED: [
    raises(
      'a scaling waits in a paused cluster',
      () => [cluster(paused), edit(workers(), { spec: { replicas: 5 } })],
      ['WARNING CHANGE_STALLED md'],
      'scaling from 3 to 5 nodes: Cluster a/prod is paused',
    ),
    raises(
      'a paused topology has a size that its pool has not been given',
      () => [
        cluster({
          spec: {
            paused: true,
            topology: { version: 'v1.33.0', workers: { machineDeployments: [{ name: 'md', replicas: 5 }] } },
          },
        }),
        edit(workers(), { metadata: { labels: { 'topology.cluster.x-k8s.io/deployment-name': 'md' } } }),
      ],
      ['WARNING CHANGE_STALLED prod'],
      'change to the topology: it is paused',
    ),
    raises(
      'a preflight check keeps its MachineSet from making machines',
      () => [
        workers({ upToDateReplicas: 0 }),
        object('MachineSet', 'new', {
          metadata: ownedBy(workers()),
          spec: { replicas: 1 },
          ...reports(says('MachinesCreated', false, 'PreflightCheckFailed', { severity: 'Error' })),
        }),
      ],
      ['ERROR CHANGE_STALLED md'],
      '(0 of 3 nodes up to date): MachinesCreated is False (PreflightCheckFailed)',
    ),
    raises(
      'a topology cannot be reconciled',
      () => [
        topology(
          says('TopologyReconciled', false, 'TopologyReconcileFailed', {
            severity: 'Error',
            message: 'no such variable',
          }),
        ),
      ],
      ['ERROR CHANGE_STALLED prod'],
      'no such variable',
    ),
    raises(
      'a hook holds an upgrade, as a warning',
      () => [
        topology(
          says('TopologyReconciled', false, 'LifecycleHookBlocking', {
            severity: 'Info',
            message: 'hook "BeforeClusterUpgrade" is blocking',
          }),
        ),
      ],
      ['WARNING CHANGE_STALLED prod'],
      'BeforeClusterUpgrade',
    ),
    raises(
      'the new machine of a rollout finds its address pool full',
      () => {
        const [small, waiting] = [pool('small', ['10.0.0.10']), worker('m', starting(1))];
        return [
          workers({ replicas: 4, upToDateReplicas: 1 }),
          waiting,
          small,
          lease('held', small, '10.0.0.10'),
          claim('c', small, { metadata: ownedBy(waiting) }),
        ];
      },
      [
        'ERROR CLAIM_POOL_EXHAUSTED c',
        'ERROR CHANGE_STALLED md',
        'WARNING POOL_NEARLY_FULL small',
        'WARNING NOT_READY m',
      ],
    ),
    raises(
      'a rollout has not moved for 40 minutes, as a warning',
      () => [workers({ upToDateReplicas: 1 }, rollingOut(40))],
      ['WARNING CHANGE_STALLED md'],
      'has not moved since',
    ),
    raises(
      'a rollout has not moved for four hours',
      () => [workers({ upToDateReplicas: 1 }, rollingOut(240))],
      ['ERROR CHANGE_STALLED md'],
    ),
    raises(
      'machines have come and failed for four hours',
      () => [workers({ upToDateReplicas: 1 }, rollingOut(240)), worker('m', starting(2))],
      ['ERROR CHANGE_STALLED md', 'WARNING NOT_READY m'],
    ),
    spares(
      'an old pool with no condition for it has a new machine',
      () => [workers({ replicas: 4, upToDateReplicas: 1 }), worker('m', starting(2))],
      'WARNING NOT_READY m',
    ),
    spares('a rollout began 20 minutes ago', () => [workers({ upToDateReplicas: 1 }, rollingOut(20))]),
    spares('a long rollout still brings up machines', () => [
      workers({ upToDateReplicas: 1 }, rollingOut(240)),
      worker('m', reports(condition('Ready', true, 5))),
    ]),
    spares('an old pool has only just been edited', () => [
      edit(workers(), {
        metadata: { ...OLD.metadata, managedFields: [{ manager: 'kubectl', time: ago(1) }] },
        spec: { replicas: 5 },
      }),
    ]),
    spares('a cluster is paused with nothing waiting', () => [
      cluster({ ...paused, metadata: { generation: 2 }, status: { observedGeneration: 1 } }),
      workers(),
    ]),
    spares('a pool waits for a control plane that is getting on', () => [
      kubeadm(3, rollingOut(10)),
      edit(
        workers(
          {},
          says(
            'ScalingUp',
            true,
            'ScalingUp',
            { message: 'blocked because the control plane is upgrading' },
            10,
          ),
        ),
        { spec: { replicas: 5 } },
      ),
    ]),
  ],
  REMEDIATION_BLOCKED: [
    raises(
      'a health check is over its limit',
      () => [healthCheck(false), worker('m', poweredOff())],
      ['ERROR REMEDIATION_BLOCKED check', 'ERROR NOT_READY m'],
      'TooManyUnhealthy',
    ),
    raises(
      'a control plane will not replace its member',
      () => [
        machine(
          'm',
          reports(
            condition('Ready', false),
            says('OwnerRemediated', false, 'CannotBeRemediated', { message: 'etcd would lose its quorum' }),
          ),
        ),
      ],
      ['ERROR REMEDIATION_BLOCKED m', 'ERROR NOT_READY m'],
      'etcd would lose its quorum',
    ),
    spares(
      'it is within its limit',
      () => [healthCheck(true), worker('m', poweredOff())],
      'ERROR NOT_READY m',
    ),
    spares(
      'the machines that it counts are starting',
      () => [healthCheck(false), worker('m', starting(1))],
      'WARNING NOT_READY m',
    ),
  ],
  NEVER_REPORTED: [
    raises(
      'a member has been silent since it joined',
      () => [member('k', {}, { ...OLD, status: { nodeSummary: {} } })],
      ['ERROR NEVER_REPORTED k'],
    ),
    raises(
      'a cluster is ten minutes old, as a warning',
      () => [cluster({ metadata: { creationTimestamp: ago(10) }, status: undefined })],
      ['WARNING NEVER_REPORTED prod'],
    ),
    raises(
      "a machine's provider is not running",
      () => onVm(undefined, starting(10)),
      ['ERROR NEVER_REPORTED vm', 'WARNING NOT_READY m'],
      'VSphereVM a/vm',
    ),
    spares('it is four minutes old', () => [member('k', {}, { metadata: { creationTimestamp: ago(4) } })]),
    spares('it is a manifest that no API server has stored', () => [member('k')]),
    spares('a ready machine does not wait for it', () => onVm(undefined)),
    spares('it is a template', () =>
      withControlPlane('controlplane.cluster.x-k8s.io/v1beta2', 'KubeadmControlPlaneTemplate', {})
        .slice(1)
        .map((found) => edit(found, OLD)),
    ),
  ],
  ENDPOINT_IN_POOL: [
    raises(
      'a worker has been given it',
      () => [
        atAddress('10.0.0.10'),
        nodes,
        worker('m'),
        lease('x', nodes, '10.0.0.10', { metadata: ownedBy(worker('m')) }),
      ],
      ['ERROR ENDPOINT_IN_POOL prod'],
      'given 10.0.0.10, the API address of Cluster a/prod, to Machine a/m',
    ),
    raises(
      'another cluster has been given it',
      () => [
        atAddress('10.0.0.10'),
        cluster({ metadata: { name: 'other' } }),
        nodes,
        lease('x', nodes, '10.0.0.10', labelled('other')),
      ],
      ['ERROR ENDPOINT_IN_POOL prod'],
    ),
    raises(
      'it is still free, as a warning',
      () => [atAddress('10.0.0.11'), nodes],
      ['WARNING ENDPOINT_IN_POOL prod'],
      'can hand out 10.0.0.11',
    ),
    spares('the pool excludes it', () => [
      atAddress('10.0.0.11'),
      edit(nodes, { spec: { excludedAddresses: ['10.0.0.11'] } }),
    ]),
    spares("the cluster's own claim reserves it", () => [
      atAddress('10.0.0.10'),
      nodes,
      lease('vip', nodes, '10.0.0.10', labelled()),
    ]),
  ],
};
