import { CAPI2, MARKER as M, object } from '../families/objects.js';

export const HIDDEN = '[REDACTED]';
export const PUBLIC = 'fleetgraph.io/public-variables';

const string = { type: 'string' };
const of = (properties) => ({ type: 'object', properties });

export const definitions = (schemas) =>
  Object.entries(schemas).map(([name, openAPIV3Schema]) => ({
    name,
    required: false,
    schema: { openAPIV3Schema },
  }));
export const pairs = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
export const valuesOf = (variables) => Object.fromEntries(variables.map(({ name, value }) => [name, value]));

/** In a namespace of its own, so that no cluster is beside it. */
export const classOf = (name, listed?: string) =>
  object(
    CAPI2,
    'ClusterClass',
    name,
    {
      patches: [
        {
          name: 'folder',
          definitions: [{ jsonPatches: [{ op: 'add', path: '/spec/a', value: 'vsphere.folder' }] }],
        },
      ],
      variables: definitions({
        cni: { ...string, enum: ['cilium', 'calico'] },
        tier: { ...string, enum: ['gold'] },
        region: string,
        proxy: string,
        vsphere: of({ folder: string, login: string, cpus: { type: 'integer' } }),
        unlock: { type: 'integer', format: 'password' },
      }),
    },
    undefined,
    { namespace: 'classes', annotations: listed === undefined ? undefined : { [PUBLIC]: listed } },
  );

export const LISTED = 'region, vsphere.folder\nproxy';

export const clusterOf = (name, className = name, status?) =>
  object(
    CAPI2,
    'Cluster',
    name,
    {
      topology: {
        classRef: { name: className, namespace: 'classes' },
        version: 'v1.33.1',
        variables: pairs({
          audit: true,
          nodes: 3,
          pin: 90210417,
          cni: 'calico',
          tier: `${M}-tier`,
          region: 'eu-north-1',
          proxy: `http://ops:${M}@proxy.example.com:3128`,
          vsphere: { folder: '/dc/vm', login: `${M} "quoted" <&>`, cpus: 4 },
          env: pairs({ DB_PASSWORD: 90210417 }),
        }),
        controlPlane: { variables: { overrides: pairs({ cni: 'cilium' }) } },
        workers: {
          machineDeployments: [
            {
              name: 'gpu',
              class: 'worker',
              variables: { overrides: pairs({ region: 'eu-west-3', login: M }) },
            },
            { name: 'plain', class: 'worker' },
          ],
        },
      },
    },
    status,
  );

/** What the variables of `clusterOf` read, by what is known of its class. */
const withNoClass = {
  audit: true,
  nodes: 3,
  pin: HIDDEN,
  cni: HIDDEN,
  tier: HIDDEN,
  region: HIDDEN,
  proxy: HIDDEN,
  vsphere: { folder: HIDDEN, login: HIDDEN, cpus: 4 },
  env: HIDDEN,
};
export const SHOWN = {
  withNoClass,
  withClass: { ...withNoClass, cni: 'calico' },
  whenListed: {
    ...withNoClass,
    cni: 'calico',
    region: 'eu-north-1',
    proxy: `http://${HIDDEN}@proxy.example.com:3128`,
    vsphere: { folder: '/dc/vm', login: HIDDEN, cpus: 4 },
  },
};

export const SECRETS = new RegExp(`${M}|90210417`);
