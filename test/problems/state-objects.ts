import { groupReference } from '../../src/sandbox/manifests.js';
import { ago, CLUSTER_NAME, condition, DAYS, edit, objectsIn } from './objects.js';

// Builders for the tests of health and of the problems that hide under a ready object.

const { deployment, ...builders } = objectsIn('a');
export const { object, cluster, machine, member, pool, claim, lease } = builders;

export const V1BETA1 = { apiVersion: 'cluster.x-k8s.io/v1beta1' };
export const OLD = { metadata: { creationTimestamp: ago(DAYS) } };

/** A condition with a reason, and whatever else it has. */
export const says = (
  type: string,
  status: boolean | 'Unknown',
  reason: string,
  more = {},
  minutes = DAYS,
) => ({
  ...condition(type, status, minutes),
  reason,
  ...more,
});

export const reports = (...conditions: object[]) => ({ status: { conditions } });

/** An available pool of three, with these counts and further conditions. */
export const workers = (counts: object = {}, ...conditions: object[]) =>
  deployment('md', 'v1.33.0', {
    spec: { replicas: 3 },
    status: {
      replicas: 3,
      readyReplicas: 3,
      upToDateReplicas: 3,
      ...counts,
      conditions: [condition('Available', true), ...conditions],
    },
  });

export const worker = (name: string, changes = {}) =>
  edit(machine(name, { metadata: { labels: { 'cluster.x-k8s.io/deployment-name': 'md' } } }), changes);

/** A machine whose node was powered off, as v1beta2 tells it. */
export const poweredOff = (minutes = 60, reason = 'NodeHealthyUnknown') => ({
  status: {
    nodeRef: { name: 'node' },
    conditions: [
      says('Available', false, 'NotReady', {}, minutes),
      says('Ready', 'Unknown', 'ReadyUnknown', { message: '* NodeHealthy: the kubelet is silent' }, minutes),
      says('NodeHealthy', 'Unknown', reason, { message: 'the kubelet is silent' }, minutes),
    ],
  },
});

/** A machine that was made so many minutes ago and has yet to boot. */
export const starting = (minutes: number) => ({
  metadata: { creationTimestamp: ago(minutes) },
  status: { phase: 'Provisioning', conditions: [condition('Ready', false, minutes)] },
});

/** A cluster with a control plane of any kind. */
export function withControlPlane(
  apiVersion: string,
  kind: string,
  spec: object,
  status?: object,
  changes = {},
) {
  const metadata = { namespace: 'a', name: 'cp', labels: { [CLUSTER_NAME]: 'prod' } };
  const controlPlane = { apiVersion, kind, metadata, spec, status };
  return [edit(cluster({ spec: { controlPlaneRef: groupReference(controlPlane) } }), changes), controlPlane];
}

export const kubeadm = (readyReplicas: number, ...conditions: object[]) =>
  withControlPlane(
    'controlplane.cluster.x-k8s.io/v1beta1',
    'KubeadmControlPlane',
    { replicas: 3, version: 'v1.33.0' },
    {
      ready: true,
      replicas: 3,
      readyReplicas,
      updatedReplicas: 3,
      conditions: [condition('Ready', true), ...conditions],
    },
  );

export const healthCheck = (allowed: boolean) => ({
  apiVersion: 'cluster.x-k8s.io/v1beta2',
  kind: 'MachineHealthCheck',
  metadata: { namespace: 'a', name: 'check' },
  spec: { clusterName: 'prod' },
  ...reports(says('RemediationAllowed', allowed, allowed ? 'RemediationAllowed' : 'TooManyUnhealthy')),
});
