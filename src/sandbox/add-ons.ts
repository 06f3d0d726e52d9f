import type { JsonObject } from '../base/json.js';
import type { Config } from '../families/declared/config-schema.js';
import type { KubeObject } from '../kube/objects.js';
import { timestamp } from './manifests.js';

// The sandbox's declared kind: a cut-down HelmRelease, which no family knows and no controller acts on.

const GROUP = 'helm.toolkit.fluxcd.io';

/** What the sandbox's gateway has in place of a config file. */
export const sandboxConfig: Config = {
  kinds: [
    {
      apiGroup: GROUP,
      kind: 'HelmRelease',
      show: ['spec.chart', 'spec.suspend', 'status.history'],
      cluster: { label: 'cluster.x-k8s.io/cluster-name' },
      references: { dependencies: { field: 'spec.dependsOn', kind: 'HelmRelease', many: true } },
    },
  ],
};

const string = { type: 'string' };
const anything = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const object = (properties: JsonObject): JsonObject => ({ type: 'object', properties });
const list = (items: JsonObject): JsonObject => ({ type: 'array', items });

const openAPIV3Schema = object({
  spec: object({
    chart: object({ spec: object({ chart: string, version: string }) }),
    dependsOn: list(object({ name: string, namespace: string })),
    suspend: { type: 'boolean' },
    values: anything,
  }),
  status: object({
    conditions: list(anything),
    history: list(
      object({ chartVersion: string, status: string, lastDeployed: { ...string, format: 'date-time' } }),
    ),
  }),
});

export const addOnCrd: KubeObject = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `helmreleases.${GROUP}` },
  spec: {
    group: GROUP,
    scope: 'Namespaced',
    names: { kind: 'HelmRelease', plural: 'helmreleases', shortNames: ['hr'] },
    versions: [
      { name: 'v2', served: true, storage: true, schema: { openAPIV3Schema }, subresources: { status: {} } },
    ],
  },
};

type Row = [namespace: string, cluster: string, chart: string, version: string, needs?: string];

const RELEASES: readonly Row[] = [
  ['payments', 'payments-prod', 'cilium', '1.17.8'],
  ['payments', 'payments-prod', 'cert-manager', '1.18.2', 'cilium'],
  ['payments', 'payments-staging', 'cilium', '1.18.2'],
  ['storefront', 'storefront-eu', 'cilium', '1.17.8'],
];

export function addOns(now: Date): KubeObject[] {
  const deployed = timestamp(now, -12);
  return RELEASES.map(([namespace, cluster, chart, version, needs]) => ({
    apiVersion: `${GROUP}/v2`,
    kind: 'HelmRelease',
    metadata: {
      namespace,
      name: `${cluster}-${chart}`,
      labels: { 'cluster.x-k8s.io/cluster-name': cluster },
    },
    spec: {
      chart: { spec: { chart, version } },
      ...(needs && { dependsOn: [{ name: `${cluster}-${needs}` }] }),
      values: { registry: { password: 'not-shown' } },
    },
    status: {
      conditions: [
        { type: 'Ready', status: 'True', reason: 'InstallSucceeded', lastTransitionTime: deployed },
      ],
      history: [{ chartVersion: version, status: 'deployed', lastDeployed: deployed }],
    },
  }));
}
