import { isObject, text } from '../../base/json.js';
import { READINESS, referencesAnd } from '../../model/generic.js';
import {
  each,
  fields,
  hide,
  keep,
  only,
  redacting,
  reference,
  type Rule,
  scalars,
  url,
  within,
} from '../../model/redaction.js';

const variables = each(only(scalars('name', 'definitionFrom')));
const topologyEntry = within({ variables: within({ overrides: variables }) });

export const redactCluster = redacting({
  spec: within({
    topology: within({
      variables,
      controlPlane: topologyEntry,
      workers: within({ machineDeployments: each(topologyEntry), machinePools: each(topologyEntry) }),
    }),
  }),
});

const SECRET_NAME = /pass(word|wd|phrase)|secret|token|key|credential/i;

/** A form needs a variable's schema, but the sample values of one that looks like a credential are hidden. */
function variableSchema(name: string): Rule {
  return (schema) => {
    const secret = SECRET_NAME.test(name) || text(schema, 'format') === 'password';
    const inner = secret ? 'secret' : '';
    const sample: Rule = (value) => (secret ? hide(value) : withoutSecretFields(value));
    return within({
      default: sample,
      example: sample,
      enum: sample,
      properties: fields((property) => variableSchema(inner + property)),
      items: variableSchema(inner),
      additionalProperties: (value) => (isObject(value) ? variableSchema(inner)(value) : value),
    })(schema);
  };
}

function withoutSecretFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutSecretFields);
  return isObject(value)
    ? fields((field) => (SECRET_NAME.test(field) ? hide : withoutSecretFields))(value)
    : value;
}

const classVariables = each((variable) => {
  const schema = within({ openAPIV3Schema: variableSchema(text(variable, 'name') ?? '') });
  return within({ schema, definitions: each(within({ schema })) })(variable);
});

export const redactClusterClass = redacting({
  spec: within({
    variables: classVariables,
    patches: each(
      within({
        definitions: each(within({ jsonPatches: each(only(scalars('op', 'path'))) })),
        external: within({ settings: hide }),
      }),
    ),
  }),
  status: within({ variables: classVariables }),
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

export const redactKubeadmControlPlane = redacting({ spec: within({ kubeadmConfigSpec }) });

const machineTemplate = only({ infrastructureRef: reference, spec: only({ infrastructureRef: reference }) });

/** For any other provider: what Cluster API's contract for control planes names. */
export const redactControlPlane = redacting({
  spec: referencesAnd({
    ...scalars('replicas', 'version', 'kubernetesVersion'),
    agentConfig: only(scalars('version')),
    machineTemplate,
    infrastructureTemplate: reference,
  }),
  status: only({
    ...READINESS,
    ...scalars(
      'version',
      'replicas',
      'readyReplicas',
      'availableReplicas',
      'upToDateReplicas',
      'updatedReplicas',
    ),
    versions: each(only(scalars('version', 'replicas'))),
  }),
});

export const vsphereMachineSpec = within({ customVMXKeys: hide });
