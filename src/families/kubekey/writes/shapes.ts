import type { JsonObject } from '../../../base/json.js';
import { CLUSTER } from '../../cluster-api/names.js';
import { parseAddress } from '../../../base/addresses.js';
import { CONFIG, DEFAULT_GROUPS, INVENTORY, KK_CLUSTER } from '../names.js';
import type { GroupKind } from '../../../store/resource.js';
import type { Part } from '../../../writes/create.js';
import type { Location } from '../../../writes/destination.js';
import type { Writer } from '../../../writes/writer.js';
import type { CreateInput } from '../../../writes/targets.js';
import { Faults, reject } from '../../../writes/user-errors.js';
import type { NetworkInput } from '../../cluster-api/writes/network.js';
import { hasOldShape, versionedReference } from '../../cluster-api/writes/shapes.js';
import { isOlder } from '../../../writes/versions.js';
import { HOST_LISTS, loginsOf } from './host-lists.js';
import { checkInstance, type HostInput, inlineHost, instance, inventoryHosts } from './hosts.js';
import { kubeVipFile } from './kube-vip.js';
import { warnOfSeveralMembers } from './stalls.js';

export interface CreateKubeKeyClusterInput extends CreateInput, NetworkInput {
  readonly namespace: string;
  readonly version: string;
  readonly endpoint: { host: string; port: number };
  readonly hosts: HostInput[];
  readonly controlPlaneReplicas: number;
  readonly workerReplicas: number;
  readonly sshSecretName?: string;
  readonly config?: unknown;
}

/** What differs between KubeKey's shapes. */
export interface Infrastructure {
  /** The KKCluster, after what it refers to. */
  readonly parts: Part[];
  readonly controlPlaneRoles: string[];
  /** For the spec of each KKMachine. */
  readonly machine?: JsonObject;
  /** For the control plane's machines. */
  readonly files?: JsonObject[];
}

/** `named` gives the location of that kind which has the cluster's name. */
type Shape = (
  writer: Writer,
  input: CreateKubeKeyClusterInput,
  named: (kind: GroupKind) => Location,
) => Infrastructure;

const SSH_ANNOTATION = 'kkcluster.infrastructure.cluster.x-k8s.io/ssh-auth';
const BUILT_IN_VERSION = 'v1.23.15';
const ENDPOINT = {
  'spec.controlPlaneEndpoint': 'endpoint',
  'spec.controlPlaneLoadBalancer': 'endpoint.host',
};

function passwordsIn(
  list: keyof typeof HOST_LISTS,
  hosts: readonly HostInput[],
): NonNullable<Part['credentials']> {
  return (object) => loginsOf(hosts, HOST_LISTS[list].known(object), ['password']);
}

/** Today's: the hosts are in the KKCluster, and its controller makes the Inventory. */
const inline: Shape = (writer, input, named) => {
  const { endpoint, hosts, sshSecretName, config, version } = input;
  warnOfSeveralMembers(writer, input.controlPlaneReplicas);
  if (config === undefined && version !== BUILT_IN_VERSION) {
    writer.warn(
      'WILL_STALL',
      `KubeKey has a built-in configuration for ${BUILT_IN_VERSION} only. Other versions need config.`,
    );
  }
  if (!hasOldShape(named(CLUSTER))) {
    writer.warn(
      'WILL_STALL',
      'KubeKey is built on Cluster API v1beta1, and may find no workers under the later version served here.',
    );
  }
  const spec = {
    controlPlaneEndpointType: parseAddress(endpoint.host) ? 'kube_vip' : 'dns',
    inventory: hosts.map(inlineHost),
  };
  const metadata = sshSecretName === undefined ? {} : { annotations: { [SSH_ANNOTATION]: sshSecretName } };
  const origins = {
    'spec.controlPlaneEndpointType': 'endpoint.host',
    'spec.inventory': 'hosts',
    'spec.inventory[]': 'hosts.[]',
    'spec.inventory[].name': 'hosts.[].name',
    'spec.inventory[].connector.host': 'hosts.[].address',
  };
  return {
    parts: [
      {
        location: named(KK_CLUSTER),
        metadata,
        content: { spec },
        origins,
        credentials: passwordsIn('inventory', hosts),
      },
    ],
    controlPlaneRoles: ['control-plane', 'master'],
    machine: { config },
  };
};

/** Of October 2024: the KKCluster refers to an Inventory and a Config. Spare hosts are in no group. */
const referring: Shape = (_operation, input, named) => {
  const {
    endpoint,
    hosts,
    controlPlaneReplicas,
    workerReplicas,
    version,
    config = { kube_version: version },
  } = input;
  if (input.sshSecretName !== undefined) {
    throw reject(
      'UNSUPPORTED',
      'The KubeKey that this source serves cannot take an SSH key from a Secret.',
      'sshSecretName',
    );
  }
  const names = hosts.map(({ name }) => name);
  const { cluster, controlPlane, worker } = DEFAULT_GROUPS;
  const groups = {
    [cluster]: { groups: [controlPlane, worker] },
    [controlPlane]: { hosts: names.slice(0, controlPlaneReplicas) },
    [worker]: { hosts: names.slice(controlPlaneReplicas, controlPlaneReplicas + workerReplicas) },
    etcd: { groups: [controlPlane] },
  };
  const spec = {
    distribution: 'kubernetes',
    controlPlaneEndpoint: endpoint,
    controlPlaneLoadBalancer: { host: endpoint.host },
    inventoryRef: versionedReference(named(INVENTORY)),
    configRef: versionedReference(named(CONFIG)),
    clusterGroupName: cluster,
    controlPlaneGroupName: controlPlane,
    workerGroupName: worker,
  };
  return {
    parts: [
      { location: named(CONFIG), content: { spec: config }, origins: { spec: 'config' }, freeForm: ['spec'] },
      {
        location: named(INVENTORY),
        content: { spec: { hosts: inventoryHosts(hosts), groups } },
        origins: { spec: 'hosts' },
        credentials: passwordsIn('inventoryRef', hosts),
      },
      { location: named(KK_CLUSTER), content: { spec }, origins: ENDPOINT },
    ],
    controlPlaneRoles: ['control-plane', 'master'],
  };
};

const v3: Shape = (writer, { endpoint, hosts, sshSecretName, config, version }, named) => {
  if (config !== undefined) {
    throw reject('UNSUPPORTED', 'KubeKey v3, which this source serves, takes no configuration.', 'config');
  }
  const faults = new Faults();
  for (const [position, host] of hosts.entries())
    checkInstance(faults, host, position, sshSecretName !== undefined);
  faults.raise();
  // The webhook wants a login for the whole cluster, whatever the hosts have. A host's own password wins over it.
  const auth = sshSecretName === undefined ? { password: hosts[0]?.password } : { secret: sshSecretName };
  const address = parseAddress(endpoint.host);
  if (address && !isOlder(version, 'v1.29.0')) {
    writer.warn(
      'WILL_STALL',
      'From Kubernetes 1.29, kube-vip may lack the rights to start during kubeadm init. A DNS name avoids it.',
    );
  }
  const spec = {
    controlPlaneEndpoint: endpoint,
    controlPlaneLoadBalancer: { host: endpoint.host },
    nodes: { auth, instances: hosts.map(instance) },
  };
  const origins = {
    ...ENDPOINT,
    'spec.nodes': 'hosts',
    'spec.nodes.auth.secret': 'sshSecretName',
    'spec.nodes.instances[]': 'hosts.[]',
    'spec.nodes.instances[].name': 'hosts.[].name',
    'spec.nodes.instances[].address': 'hosts.[].address',
  };
  return {
    parts: [
      { location: named(KK_CLUSTER), content: { spec }, origins, credentials: passwordsIn('nodes', hosts) },
    ],
    controlPlaneRoles: ['control-plane'],
    machine: { repository: { iso: 'none', update: false } },
    files: address && [kubeVipFile(address, endpoint.port)],
  };
};

/** They share one apiVersion, so each is known by a field that only its KKCluster has. */
const SHAPES: Record<string, Shape> = { inventory: inline, pipelineRef: referring, nodes: v3 };

export async function servedShape({ destination }: Writer): Promise<Shape> {
  const fields = await destination.specFields(KK_CLUSTER);
  const shape = Object.entries(SHAPES).find(([marker]) => fields.includes(marker))?.[1];
  if (shape) return shape;
  const instead = 'Create the cluster with applyManifests.';
  throw reject(
    'UNSUPPORTED',
    `The source ${destination.name} serves a shape of KKCluster that is not written. ${instead}`,
  );
}
