import { isObject, type JsonObject } from '../../../base/json.js';
import {
  BOOTSTRAP_GROUP,
  CLUSTER,
  CLUSTER_NAME_LABEL,
  CONTROL_PLANE_GROUP,
  MACHINE_DEPLOYMENT,
} from '../../cluster-api/names.js';
import { KK_CLUSTER, KK_MACHINE_TEMPLATE } from '../names.js';
import { nameFault } from '../../../kube/names.js';
import type { GroupKind } from '../../../store/resource.js';
import { checkAtLeast, shortNameFault } from '../../../writes/checks.js';
import { create, type Part } from '../../../writes/create.js';
import type { Location } from '../../../writes/destination.js';
import type { Writer, Subject } from '../../../writes/writer.js';
import { openNew } from '../../../writes/targets.js';
import { Faults } from '../../../writes/user-errors.js';
import { checkNetwork, clusterNetwork, NETWORK_ORIGINS } from '../../cluster-api/writes/network.js';
import { hasOldShape, reference } from '../../cluster-api/writes/shapes.js';
import { checkVersionText, withV } from '../../../writes/versions.js';
import { checkAddress, checkHosts } from './hosts.js';
import { type CreateKubeKeyClusterInput, type Infrastructure, servedShape } from './shapes.js';

const CONTROL_PLANE: GroupKind = { group: CONTROL_PLANE_GROUP, kind: 'KubeadmControlPlane' };
const CONFIG_TEMPLATE: GroupKind = { group: BOOTSTRAP_GROUP, kind: 'KubeadmConfigTemplate' };

/** What is written in every shape. */
export const KUBEKEY_KINDS = [
  KK_CLUSTER,
  KK_MACHINE_TEMPLATE,
  CONFIG_TEMPLATE,
  CONTROL_PLANE,
  MACHINE_DEPLOYMENT,
  CLUSTER,
];

const CONTROL_PLANE_SUFFIX = '-control-plane';
const WORKER_SUFFIX = '-md-0';
const NETWORK = { podCidr: '10.233.64.0/18', serviceCidr: '10.233.0.0/18' };
const NODE = { nodeRegistration: { criSocket: 'unix:///run/containerd/containerd.sock' } };

export async function createKubeKeyCluster(
  writer: Writer,
  given: CreateKubeKeyClusterInput,
): Promise<Subject> {
  const { namespace, name, hosts, config } = given;
  writer.secrets.add(hosts.map(({ password }) => password));
  // The names of its parts go into labels.
  await openNew(writer, KK_CLUSTER, given, (text) => shortNameFault(text, 63 - CONTROL_PLANE_SUFFIX.length));
  const named = (kind: GroupKind, suffix = ''): Location =>
    writer.destination.location({ ...kind, namespace, name: name + suffix });
  const cluster = named(CLUSTER);
  await writer.destination.require(['create', cluster]);
  checkInput(given);

  const input = { ...NETWORK, ...given, version: withV(given.version) };
  const infrastructure = (await servedShape(writer))(writer, input, named);
  const identity = {
    ...input,
    hosts: hosts.map((host) => ({ ...host, password: undefined })),
    config: config && Object.keys(config).sort(),
  };
  await create(writer, identity, partsOf(input, infrastructure, named));
  return { ref: cluster };
}

function checkInput(input: CreateKubeKeyClusterInput): void {
  const { endpoint, hosts, controlPlaneReplicas, workerReplicas, sshSecretName, config } = input;
  const faults = new Faults();
  checkVersionText(faults, input.version);
  checkAddress(faults, 'endpoint.host', endpoint.host);
  if (endpoint.port < 1 || endpoint.port > 65535)
    faults.add('endpoint.port', 'The port must be from 1 to 65535.');
  checkHosts(faults, hosts);
  if (controlPlaneReplicas < 1 || controlPlaneReplicas % 2 === 0) {
    faults.add(
      'controlPlaneReplicas',
      'A control plane needs an odd number of machines, so that etcd has a majority.',
    );
  }
  checkAtLeast(faults, 'workerReplicas', workerReplicas, 0);
  const machines = controlPlaneReplicas + workerReplicas;
  if (hosts.length < machines)
    faults.add('hosts', `${machines} machines need as many hosts, and there are ${hosts.length}.`);
  if (sshSecretName !== undefined)
    faults.check('sshSecretName', 'The name of the Secret', nameFault(sshSecretName));
  if (config !== undefined && !isObject(config)) faults.add('config', 'The configuration must be an object.');
  checkNetwork(faults, { ...NETWORK, ...input }, input.serviceCidr === undefined ? 'podCidr' : 'serviceCidr');
  faults.raise();
}

/** No host is touched until the Cluster exists, so that comes last. */
function partsOf(
  input: CreateKubeKeyClusterInput,
  { parts, controlPlaneRoles, machine, files }: Infrastructure,
  named: (kind: GroupKind, suffix?: string) => Location,
): Part[] {
  const { name: clusterName, labels, version, endpoint } = input;
  const member = { [CLUSTER_NAME_LABEL]: clusterName };
  const cluster = named(CLUSTER);
  const controlPlane = named(CONTROL_PLANE, CONTROL_PLANE_SUFFIX);
  const deployment = named(MACHINE_DEPLOYMENT, WORKER_SUFFIX);
  const bootstrap = named(CONFIG_TEMPLATE, WORKER_SUFFIX);
  const template = (suffix: string, roles: string[]): Part => ({
    location: named(KK_MACHINE_TEMPLATE, suffix),
    content: { spec: { template: { spec: { roles, ...machine } } } },
    origins: { 'spec.template.spec.config': 'config' },
    freeForm: ['spec', 'template', 'spec', 'config'],
  });
  const controlPlaneTemplate = template(CONTROL_PLANE_SUFFIX, controlPlaneRoles);
  const workerTemplate = template(WORKER_SUFFIX, ['worker']);
  const controlPlaneMachine: JsonObject = {
    infrastructureRef: reference(controlPlane, controlPlaneTemplate.location),
  };

  const members: Part[] = [
    ...parts,
    controlPlaneTemplate,
    workerTemplate,
    { location: bootstrap, content: { spec: { template: { spec: { joinConfiguration: NODE } } } } },
    {
      location: controlPlane,
      origins: { 'spec.version': 'version', 'spec.replicas': 'controlPlaneReplicas' },
      content: {
        spec: {
          version,
          replicas: input.controlPlaneReplicas,
          machineTemplate: hasOldShape(controlPlane) ? controlPlaneMachine : { spec: controlPlaneMachine },
          kubeadmConfigSpec: { files, initConfiguration: NODE, joinConfiguration: NODE },
        },
      },
    },
    {
      location: deployment,
      origins: { 'spec.template.spec.version': 'version', 'spec.replicas': 'workerReplicas' },
      content: {
        spec: {
          clusterName,
          replicas: input.workerReplicas,
          selector: { matchLabels: member },
          template: {
            metadata: { labels: member },
            spec: {
              clusterName,
              version,
              bootstrap: { configRef: reference(deployment, bootstrap) },
              infrastructureRef: reference(deployment, workerTemplate.location),
            },
          },
        },
      },
    },
  ];
  const spec = {
    controlPlaneEndpoint: endpoint,
    clusterNetwork: { ...clusterNetwork(input), serviceDomain: 'cluster.local' },
    infrastructureRef: reference(cluster, named(KK_CLUSTER)),
    controlPlaneRef: reference(cluster, controlPlane),
  };
  const origins = { ...NETWORK_ORIGINS, 'spec.controlPlaneEndpoint': 'endpoint' };
  return [
    ...members.map((part) => ({ ...part, metadata: { ...part.metadata, labels: member } })),
    { location: cluster, metadata: { labels }, content: { spec }, origins },
  ];
}
