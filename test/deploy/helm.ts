import { spawnSync } from 'node:child_process';
import { describe } from '@jest/globals';
import { parseAllDocuments } from 'yaml';
import type { Untyped } from '../support/gateway.js';

export const CHART = 'deploy/chart';

const HELM = process.env.FLEETGRAPH_HELM || 'helm';
const found = spawnSync(HELM, ['version']).status === 0;

if (!found) {
  const why = `Cannot run ${HELM}. Put Helm on PATH, or name it in FLEETGRAPH_HELM.`;
  if (process.env.CI === 'true') throw new Error(`With CI=true the chart's tests may not be skipped. ${why}`);
  const rule = '!'.repeat(100);
  process.stderr.write(`\n${rule}\nSKIPPED: the tests of the Helm chart.\n${why}\n${rule}\n\n`);
}

export const describeWithHelm = found ? describe : describe.skip;

/** Gives its standard output. Unless `env` names a kubeconfig, it has no cluster to reach. */
export function helm(args: string[], values = {}, env = {}) {
  const { status, stdout, stderr } = spawnSync(HELM, [...args, '--values=-'], {
    input: JSON.stringify(values),
    encoding: 'utf8',
    env: { ...process.env, KUBECONFIG: '/dev/null', ...env },
  });
  if (status !== 0) throw new Error(stdout + stderr);
  return stdout;
}

export function render(values = {}, namespace = 'gateway') {
  const text = helm(['template', 'fleetgraph', CHART, `--namespace=${namespace}`], values);
  const objects: Untyped[] = parseAllDocuments(text).map((document) => document.toJS());
  const one = (kind: string) => objects.find((object) => object.kind === kind);
  const pod = one('Deployment').spec.template.spec;
  return { objects, one, pod, container: pod.containers[0] };
}

/** Turns on every optional part. */
export const EVERYTHING = {
  image: { repository: 'registry.example.com/fleetgraph', tag: '1', pullSecrets: ['registry'] },
  sources: [{ name: 'karmada', secretName: 'karmada', key: 'config', context: 'admin@karmada: #1' }],
  shareToken: true,
  allowKubeconfig: true,
  namespaces: ['storefront', 'team-b'],
  config: { kinds: [{ apiGroup: 'helm.toolkit.fluxcd.io', kind: 'HelmRelease' }] },
  allowedOrigins: ['*'],
  introspection: false,
  extraArgs: ['--max-depth=15'],
  extraEnv: [{ name: 'NO_PROXY', value: '10.0.0.0/8' }],
  tls: { secretName: 'serving' },
  serviceAccount: { annotations: { owner: 'platform' } },
  rbac: { extraKinds: [{ apiGroups: ['example.cluster.x-k8s.io'], resources: ['*'] }] },
  service: { annotations: { owner: 'platform' } },
  ingress: {
    enabled: true,
    className: 'edge',
    host: 'fleet.example.com',
    tlsSecretName: 'edge',
    annotations: { 'nginx.ingress.kubernetes.io/upstream-hash-by': '$remote_addr' },
  },
  disruptionBudget: { maxUnavailable: '50%' },
  autoscaling: { enabled: true },
  serviceMonitor: {
    enabled: true,
    labels: { release: 'prometheus' },
    tlsConfig: { serverName: 'fleet' },
    fleet: { tokenSecret: 'metrics', source: 'default' },
  },
  prometheusRule: { enabled: true, labels: { release: 'prometheus' }, without: ['FleetgraphNoClusters'] },
  dashboard: { enabled: true },
  podAnnotations: { owner: 'platform' },
  podLabels: { tier: 'api' },
  priorityClassName: 'system-cluster-critical',
  nodeSelector: { 'kubernetes.io/os': 'linux' },
  tolerations: [{ key: 'dedicated', operator: 'Exists' }],
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { topologyKey: 'topology.kubernetes.io/zone', labelSelector: { matchLabels: { tier: 'api' } } },
      ],
    },
  },
};
