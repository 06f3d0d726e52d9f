import { each, hide, keep, only, redacting, scalar, scalars, url, within } from '../../model/redaction.js';
import { showing } from '../../model/shown.js';
import type { GroupKind, Redaction } from '../../store/resource.js';
import { CAPI_GROUP } from './names.js';
import { MANAGED_CONTROL_PLANES } from './providers.js';
import { variableDefinitions, variableValues } from './variable-redaction.js';

const topologyEntry = within({ variables: within({ overrides: variableValues }) });

export const redactCluster = redacting({
  spec: within({
    topology: within({
      variables: variableValues,
      controlPlane: topologyEntry,
      workers: within({ machineDeployments: each(topologyEntry), machinePools: each(topologyEntry) }),
    }),
  }),
});

const jsonPatch = within({ op: scalar, path: scalar, valueFrom: within({ variable: scalar }, hide) }, hide);

export const redactClusterClass = redacting({
  spec: within({
    variables: variableDefinitions,
    patches: each(
      within({
        definitions: each(within({ jsonPatches: each(jsonPatch) })),
        external: within({ settings: hide }),
      }),
    ),
  }),
  status: within({ variables: variableDefinitions }),
});

// Extra arguments and environment variables are free-form, and do carry client secrets.
const component = only({ ...scalars('imageRepository', 'imageTag', 'dataDir'), certSANs: keep });
const node = only({
  nodeRegistration: only({ ...scalars('name', 'criSocket', 'imagePullPolicy'), taints: keep }),
  localAPIEndpoint: keep,
  skipPhases: keep,
  timeouts: keep,
});

export const kubeadmConfigSpec = only({
  ...scalars('format', 'verbosity'),
  ntp: keep,
  files: each(only({ ...scalars('path', 'owner', 'permissions', 'encoding', 'append'), contentFrom: keep })),
  users: each(only({ ...scalars('name', 'groups', 'shell', 'sudo'), passwdFrom: keep })),
  clusterConfiguration: only({
    ...scalars('clusterName', 'kubernetesVersion', 'controlPlaneEndpoint', 'certificatesDir'),
    imageRepository: url,
    networking: keep,
    featureGates: keep,
    dns: component,
    apiServer: component,
    controllerManager: component,
    scheduler: component,
    etcd: only({ local: component, external: only({ endpoints: each(url) }) }),
  }),
  initConfiguration: node,
  joinConfiguration: node,
});

export const redactKubeadmControlPlane = redacting({ spec: within({ kubeadmConfigSpec }), usesSchema: true });

const referenceAt = (path: string): string[] =>
  ['apiVersion', 'apiGroup', 'kind', 'namespace', 'name', 'uid'].map((field) => `${path}.${field}`);

/** For any other provider: what Cluster API's contract for control planes names. */
const CONTRACT = [
  'spec.replicas',
  'spec.version',
  'spec.kubernetesVersion',
  'spec.agentConfig.version',
  'spec.controlPlaneEndpoint.host',
  ...referenceAt('spec.machineTemplate.infrastructureRef'),
  ...referenceAt('spec.machineTemplate.spec.infrastructureRef'),
  ...referenceAt('spec.infrastructureTemplate'),
  'status.version',
  'status.versions.version',
  ...['replicas', 'readyReplicas', 'availableReplicas', 'upToDateReplicas', 'updatedReplicas'].flatMap(
    (count) => [`status.${count}`, `status.v1beta2.${count}`],
  ),
];

const redactAnyControlPlane = showing(CONTRACT);
const managed = new Map(
  Object.entries(MANAGED_CONTROL_PLANES).map(([kind, spec]) => [
    kind,
    showing([...CONTRACT, ...spec.split(/\s+/).map((path) => `spec.${path}`)]),
  ]),
);

export function controlPlaneRedaction({ group, kind }: GroupKind): Redaction {
  return (group.endsWith(`.${CAPI_GROUP}`) ? managed.get(kind) : undefined) ?? redactAnyControlPlane;
}

export const vsphereMachineSpec = within({ customVMXKeys: hide });
