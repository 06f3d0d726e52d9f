import type { Family } from '../../family.js';
import { genericKind } from '../../model/generic.js';
import { keep, only, redacting, reference, scalars } from '../../model/redaction.js';
import { stateChecks } from '../../problems/checks.js';
import { isKind } from '../../store/resource.js';
import { CapiCluster } from '../cluster-api/cluster.js';
import { clusterApi } from '../cluster-api/index.js';
import { referenceCheck } from '../cluster-api/missing-references.js';
import { hostedClusterType } from './cluster-type.js';
import { hostedClusterAbove, hostedClustersByInner, innerClusterOf } from './edges.js';
import { HostedClusterResolver, HostedClusterType, InnerClusterResolver } from './graphql.js';
import {
  HOSTED_CLUSTER,
  HostedCluster,
  HostedNodePool,
  hostedNodePools,
  HYPERSHIFT_GROUP,
  isPaused,
  NODE_POOL,
} from './models.js';

/** The rest holds signed URLs, proxies' passwords and identity providers' parameters. */
const clusterSpec = only({
  ...scalars(
    'infraID',
    'clusterID',
    'channel',
    'pausedUntil',
    'fips',
    'controllerAvailabilityPolicy',
    'infrastructureAvailabilityPolicy',
  ),
  release: keep,
  controlPlaneRelease: keep,
  platform: only(scalars('type')),
  networking: keep,
  dns: keep,
  services: keep,
  autoscaling: keep,
  etcd: only(scalars('managementType')),
  pullSecret: reference,
  sshKey: reference,
});

export const hypershift: Family = {
  name: 'HyperShift',
  builtOn: [clusterApi],
  kinds: [
    {
      ...HOSTED_CLUSTER,
      namespaced: true,
      model: HostedCluster,
      redact: redacting({ spec: clusterSpec, usesSchema: true }),
    },
    { ...NODE_POOL, namespaced: true, model: HostedNodePool, redact: redacting() },
  ],
  // The inner cluster names it as its control plane. Its version is an OpenShift release, so it is not read as one.
  followed: [genericKind({ group: HYPERSHIFT_GROUP, kind: 'HostedControlPlane' })],
  roleRules: [
    { apiGroups: [HYPERSHIFT_GROUP], resources: ['hostedclusters', 'hostedcontrolplanes', 'nodepools'] },
  ],
  indexes: [hostedClustersByInner],
  relations: {
    partsOf: (links, resource) =>
      resource instanceof HostedCluster ? [links.get(CapiCluster, innerClusterOf(links, resource))] : [],
    membersOf: (links, cluster) =>
      isKind(cluster, HOSTED_CLUSTER) ? links.list(hostedNodePools, cluster.id, cluster.source) : [],
    clusterOf: (_links, resource) => (resource instanceof HostedNodePool ? resource.clusterRef : undefined),
  },
  clusterTypes: [hostedClusterType],
  checks: [
    ...stateChecks(hostedNodePools),
    referenceCheck(hostedNodePools, ({ clusterRef }) => [clusterRef]),
  ],
  diagnostics: {
    pauserOf: (graph, resource) =>
      resource.group === HYPERSHIFT_GROUP && isPaused(resource, graph) ? resource : undefined,
  },
  oversight: { managerOf: hostedClusterAbove },
  graphql: { resolvers: [HostedClusterResolver, InnerClusterResolver], types: [HostedClusterType] },
};
