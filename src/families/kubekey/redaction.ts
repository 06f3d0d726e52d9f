import {
  each,
  hide,
  keep,
  only,
  redacting,
  reference,
  scalar,
  scalars,
  url,
  within,
} from '../../model/redaction.js';

const auth = only(scalars('user', 'port', 'privateKeyPath', 'secret', 'timeout'));
const connector = only(scalars('type', 'host', 'port', 'user'));
const variables = only({ connector, ...scalars('internal_ipv4', 'internal_ipv6') });
/** KubeKey's own configuration: its keys show, and of its values only what is harmless. */
const config = only({});

/** In Ansible's own spelling these are maps, with variables under each name. */
const names = each(scalar);

const job = only({
  ...scalars('playbook', 'debug', 'serviceAccountName'),
  project: only({ addr: url, ...scalars('name', 'branch', 'tag', 'insecureSkipTLS') }),
  configRef: reference,
  inventoryRef: reference,
  tags: keep,
  skipTags: keep,
});

export const kkClusterSpec = within({
  nodes: within({ auth, instances: each(within({ auth })) }),
  registry: hide,
  component: within({ host: url, overrides: each(within({ url })) }),
  inventory: each(only({ ...scalars('name'), connector, vars: variables })),
  pipelineTemplate: job,
});

export const kkMachineSpec = within({ config, repository: within({ iso: url }) });

export const redactInstance = redacting({ spec: within({ auth, repository: within({ iso: url }) }) });

export const redactConfig = redacting({ spec: config, status: hide });

export const redactInventory = redacting({
  spec: only({
    hosts: each(variables),
    vars: variables,
    groups: each(only({ hosts: names, groups: names, vars: variables })),
  }),
});

/** Most of a job's status is the output of commands. */
export const redactJob = redacting({
  spec: job,
  status: only({
    ...scalars('phase', 'failureReason'),
    taskResult: keep,
    statistics: keep,
    failedDetail: each(only({ ...scalars('task'), hosts: each(only(scalars('host'))) })),
  }),
});
