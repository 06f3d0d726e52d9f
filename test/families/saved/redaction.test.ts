import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import {
  CAPI1,
  CAPI2,
  idOf,
  INFRA1,
  INFRA2,
  IPAM2,
  KARMADA,
  KUBEKEY,
  MARKER,
  object,
  POOLS,
  PROVISIONER,
  using,
} from '../objects.js';
import { everythingAbout, ROOMY } from './every-field.js';

const M = MARKER;
const auth = { user: 'visible', password: M, privateKey: M };
const connector = {
  host: 'visible',
  password: M,
  private_key: M,
  private_key_content: M,
  privateKey: M,
  token: M,
  kubeconfig: M,
};
const free = { connector, unforeseen: M, nested: [{ deep: M }], internal_ipv4: { odd: M } };
const project = { addr: `https://git:${M}@visible.example.com/x?token=${M}`, token: M };
const config = { spec: { registry: { password: M } } };
const v3 = { nodes: { auth, instances: [{ name: 'node1', auth }] }, registry: { auth: { password: M } } };
const job = { playbook: 'visible', project, config };
const output = {
  failedDetail: [{ task: 'join', hosts: [{ host: 'node1', stdout: M, stdErr: M }] }],
  result: { out: M },
  failureMessage: M,
  reason: M,
};
const node = { bootstrapTokens: [{ token: M }], nodeRegistration: { kubeletExtraArgs: { token: M } } };
const kubeadm = {
  files: [{ path: '/visible', content: M }],
  users: [{ name: 'ops', passwd: M }],
  initConfiguration: node,
  joinConfiguration: { ...node, discovery: { bootstrapToken: { token: M }, tlsBootstrapToken: M } },
  clusterConfiguration: { apiServer: { extraArgs: [{ name: 'oidc-client-secret', value: M }] } },
  ignition: { containerLinuxConfig: { additionalConfig: M } },
  bootCommands: [M],
  preKubeadmCommands: [M],
  postKubeadmCommands: [M],
};
const variables = [{ name: 'visible', value: { any: M } }];
const overridden = { variables: { overrides: variables } };
const vsphere = { template: 'visible', customVMXKeys: { 'guestinfo.password': M } };
const template = (spec) => ({ template: { spec } });

/** Each has something that is safe to show, which says "visible". */
const PLANTED = [
  [INFRA1, 'KKCluster', v3],
  [INFRA1, 'KKCluster', { inventory: [{ name: 'node1', connector, vars: free }] }],
  [INFRA1, 'KKCluster', { pipelineTemplate: { project } }],
  [INFRA1, 'KKClusterTemplate', template(v3)],
  [INFRA1, 'KKInstance', { auth }],
  [INFRA1, 'KKMachine', { roles: ['visible'], config }],
  [INFRA1, 'KKMachineTemplate', template({ roles: ['visible'], config })],
  [
    KUBEKEY,
    'Inventory',
    { hosts: { node1: free }, vars: free, groups: { a: { vars: free }, b: { hosts: { node1: free } } } },
  ],
  [KUBEKEY, 'Config', { visible: M, ...config }, { out: M }],
  [KUBEKEY, 'Pipeline', job, output],
  [KUBEKEY, 'Playbook', job, output],
  [`bootstrap.${CAPI1}`, 'KubeadmConfig', kubeadm],
  [`bootstrap.${CAPI2}`, 'KubeadmConfigTemplate', template(kubeadm)],
  [`controlplane.${CAPI2}`, 'KubeadmControlPlane', { kubeadmConfigSpec: kubeadm }],
  [
    CAPI2,
    'Cluster',
    {
      topology: {
        variables,
        controlPlane: overridden,
        workers: { machineDeployments: [overridden], machinePools: [overridden] },
      },
    },
  ],
  [
    CAPI2,
    'ClusterClass',
    {
      variables: [
        {
          name: 'visible',
          schema: { openAPIV3Schema: { default: { password: M }, properties: { token: { example: M } } } },
        },
      ],
      patches: [{ definitions: [{ jsonPatches: [{ op: 'add', value: M, valueFrom: { template: M } }] }] }],
    },
  ],
  [
    KARMADA,
    'Cluster',
    { proxyHeader: { Authorization: M }, proxyURL: `socks5://user:p@ss/${M}@visible:1080` },
  ],
  [INFRA2, 'VSphereMachine', vsphere],
  [INFRA2, 'VSphereVM', vsphere],
  [INFRA2, 'VSphereMachineTemplate', template(vsphere)],
  [
    INFRA2,
    'UnheardOfMachine',
    { userData: M, identityRef: { name: 'visible', inline: M } },
    { ready: true, rootPassword: M },
  ],
  [
    `controlplane.${CAPI1}`,
    'RKE2ControlPlane',
    { version: 'visible', files: [{ content: M }] },
    { token: M },
  ],
  [POOLS, 'InfobloxIPPool', { instanceRef: { name: 'visible' }, password: M }],
  [CAPI2, 'Machine', { version: 'visible' }],
  [CAPI2, 'MachineDeployment', { clusterName: 'visible' }],
  [IPAM2, 'IPAddressClaim', { clusterName: 'visible' }],
  [PROVISIONER, 'Cluster', { infraRef: 'visible' }],
].map(([apiVersion, kind, spec, status], position) =>
  object(apiVersion, kind, `o${position}`, spec, status, {
    annotations: {
      'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ spec, M }),
      kept: 'yes',
    },
    managedFields: [{ manager: M }],
  }),
);

describe('redaction, from saved objects', () => {
  test('a password planted wherever one can be is in no field, no feed and no log', async () => {
    await using({ objects: PLANTED, limits: ROOMY }, async (gateway) => {
      const answer = await everythingAbout(
        gateway,
        PLANTED.map((planted) => idOf(planted)),
      );
      expect(answer.nodes).toHaveLength(PLANTED.length);
      for (const { kind, manifest, yaml, annotations } of answer.nodes) {
        expect(`${kind} ${JSON.stringify(manifest.spec)}`).toContain('visible');
        expect(parse(yaml, { version: '1.1' })).toEqual(manifest);
        expect(annotations).toEqual({ kept: 'yes' });
      }
      const feed = await gateway
        .subscribe('subscription { clusterChanges { type cluster { manifest yaml } } }')
        .synced();
      expect(feed.filter(({ type }) => type === 'ADDED')).toHaveLength(3);
      expect(JSON.stringify([answer, feed, gateway.log])).not.toContain(MARKER);
    });
  });

  test('a Secret or a ConfigMap among saved objects is never served', async () => {
    const objects = ['Secret', 'ConfigMap'].map((kind) => ({
      ...object('v1', kind, 'prod-kubeconfig'),
      data: { value: MARKER },
    }));
    const answer = await using({ objects: [...objects, object(CAPI2, 'Cluster', 'prod')] }, (gateway) =>
      gateway.request(`{
      secret: node(id: "default//Secret/ns/prod-kubeconfig") { id }
      configMap: node(id: "default//ConfigMap/ns/prod-kubeconfig") { id }
      clusters { nodes { ... on CapiCluster { kubeconfigSecretRef { state resource { yaml } } } } }
    }`),
    );
    expect(answer.data).toEqual({
      secret: null,
      configMap: null,
      clusters: { nodes: [{ kubeconfigSecretRef: { state: 'UNTRACKED', resource: null } }] },
    });
  });
});
