import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { defaultFamilies } from '../../src/index.js';
import {
  ask,
  CAPI2,
  groupRef,
  idOf,
  INFRA1,
  INFRA2,
  MARKER as M,
  object,
  using,
} from '../families/objects.js';
import {
  classOf,
  clusterOf,
  definitions,
  HIDDEN,
  LISTED,
  pairs,
  PUBLIC,
  SECRETS,
  SHOWN,
  valuesOf,
} from './planted.js';

/** The manifests of all these objects, as one gateway shows them. */
async function shown(objects, others = []) {
  const fields = objects.map(
    (each, n) => `n${n}: node(id: "${idOf(each)}") { ... on Resource { manifest } }`,
  );
  const data = await using({ objects: [...objects, ...others] }, ({ query }) =>
    query(`{ ${fields.join(' ')} }`),
  );
  return objects.map((_, n) => data[`n${n}`].manifest);
}

const saying = (...messages) => ({
  conditions: messages.map((message, n) => ({ type: `C${n}`, status: 'False', message })),
});
const messagesOf = ({ status }) => status.conditions.map(({ message }) => message);
const base64 = (content) => Buffer.from(content).toString('base64');

describe('annotations', () => {
  const copy = { spec: { files: [{ content: M }] } };
  const COPIES = {
    kopf: `${JSON.stringify(copy)}\n`,
    indented: JSON.stringify(copy, null, 2),
    k3s: JSON.stringify({ kubeAPIServerArg: [M], clusterDomain: 'cluster.local' }),
    'flat-server-configuration': JSON.stringify({ login: M }),
    withinJson: JSON.stringify({ applied: JSON.stringify(copy) }),
    patch: JSON.stringify([{ op: 'replace', path: '/spec/login', value: M }]),
    command: `kubectl patch cluster prod -p '${JSON.stringify(copy)}' --record`,
    yaml: stringify(copy),
    crlf: stringify(copy).replaceAll('\n', '\r\n'),
    flow: `{spec: {login: ${M}}}`,
    go: `map[spec:map[login:${M}]]`,
    kappOperations: `- type: replace\n  path: /spec/login\n  value: ${M}\n`,
    kappDiff: `  8,  8   login: old\n      9 + login: ${M}\n`,
    unified: `@@ -1 +1 @@\n-${M}\n+other`,
    json64: base64(JSON.stringify({ login: M })),
    yaml64: base64(stringify(copy)).replace(/.{28}/g, '$&\n'),
    twice64: base64(base64(JSON.stringify(copy))),
    gzip: base64(gzipSync(JSON.stringify(copy))),
    zlib: `zlib:${deflateSync(JSON.stringify(copy)).toString('base64url')}`,
    'cluster.x-k8s.io/packed': gzipSync(JSON.stringify(copy)).toString('base64url'),
  };
  const ORDINARY = {
    owner: 'Payments team <payments@example.com>',
    note: 'Contact: Ana\nRunbook: https://wiki.example.com/a?page=7\n\nSteps:\n- drain\n- reboot',
    empty: '',
    checksum: '9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08',
    'fleetgraph.io/input-digest': 'eJx4gYhMfWWaL-qgxVrQFaO_TxsrC4Is0V1sFbDwCgg',
    signature: 'MEUCIQDx7kP0n3vB1qLw9sZt5YhRjC2aFgU8eXoN4mKdT6iWbwIgH+3pQz/Vy0cE',
    image: 'oci://registry.example.com:5000/node:1.2@sha256:9f86d081884c7d65',
    repository: 'ssh://git@github.com/example/fleet.git',
    zones: '["a","b"]',
    remediation: '{"machine":"prod-x7","timestamp":"2025-03-01T09:30:00Z","retryCount":0}',
    'cert-manager.io/inject-ca-from-secret': 'system/webhook',
    'argocd.argoproj.io/tracking-id': 'fleet:cluster.x-k8s.io/Cluster:ns/prod',
    'kubernetes.io/change-cause': 'kubectl scale md/prod --replicas=3 --record',
  };

  test('copies of a spec are dropped by their shape, at any depth, and the others stay as they are', async () => {
    const metadata = { annotations: { ...COPIES, ...ORDINARY } };
    const [pool, cluster] = await shown([
      object(CAPI2, 'MachineDeployment', 'pool', { template: { metadata } }, undefined, metadata),
      object(CAPI2, 'Cluster', 'prod', { topology: { workers: { machineDeployments: [{ metadata }] } } }),
    ]);
    expect(pool.metadata.annotations).toEqual(ORDINARY);
    expect(pool.spec.template.metadata.annotations).toEqual(ORDINARY);
    expect(cluster.spec.topology.workers.machineDeployments[0].metadata.annotations).toEqual(ORDINARY);
  });

  test('one that is named as a credential, or repeats a hidden value, is hidden, but a name that is followed stays', async () => {
    const annotations = {
      'example.com/api-token': 'x7',
      was: M,
      'fleetgraph.io/leaving-machines': 'payments-x7@2025-03-01T09:30:00Z',
      'cluster.x-k8s.io/cloned-from-name': 'payments-md-0',
    };
    const spec = { login: M, group: 'payments' };
    const [{ metadata }] = await shown([
      object(INFRA2, 'OtherMachine', 'm', spec, undefined, { annotations }),
    ]);
    expect(metadata.annotations).toEqual({ ...annotations, 'example.com/api-token': HIDDEN, was: HIDDEN });
  });
});

describe('text', () => {
  /** The credential stands at each §. */
  const FORMS = [
    'kubectl apply --token=§ --server=https://api.example.com',
    'kubectl apply --token § -f prod.yaml',
    "login --password '§' --user ops",
    'login --client-secret="§"',
    'kubectl create secret generic s --from-literal=login=§ --record',
    'helm upgrade --set db.password=§,replicas=2',
    'DB_PASS=§ make',
    'curl -u ops:§ -H "Authorization: token §"',
    'password = §',
    '["server","--token","§"]',
    '{"user":"ops","apiKey": "§"}',
    'body "{\\"password\\":\\"§\\",\\"user\\":\\"ops\\"}"',
    'user: ops\npassword: §\nport: 22',
    'config {User:ops Password:§ Port:22}',
    'GET https://§@vcenter.example.com/sdk failed',
    'GET https://blobs.example.com/a?sv=1&sig=§&x=1',
    'dial ops:§@proxy.example.com:3128',
    'spec.topology.variables[login].value: Invalid value: "§": too short',
  ];
  const WHOLE = [
    ['--password=a,b&c next', `--password=${HIDDEN} next`],
    ['https://ops:p@ss/w0rd@host/x', `https://${HIDDEN}@host/x`],
    [`--password "two \\" words" next`, `--password "${HIDDEN}" next`],
    ['Authorization: Bearer abcdefgh12345678', `Authorization: Bearer ${HIDDEN}`],
    ['join with abcdef.0123456789abcdef now', `join with ${HIDDEN} now`],
    [`as ${Buffer.from('{"alg":"RS256","typ":"JWT"}').toString('base64url')}.e30.c2ln`, `as ${HIDDEN}`],
    [
      'key -----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- is bad',
      `key ${HIDDEN} is bad`,
    ],
  ];
  const PROSE = [
    'failed to get secret: secrets "prod-kubeconfig" not found',
    'invalid token: expired',
    'Basic authentication/authorization failed',
    'Get "https://10.0.0.1:6443/readyz?timeout=10s": dial tcp 10.0.0.1:6443: i/o timeout',
    'taint key=value on topologyKey=zone',
  ];

  test('loses each form of a credential, in a condition and in a change-cause, and nothing else', async () => {
    const cases = [
      ...FORMS.map((form) => [form.replaceAll('§', M), form.replaceAll('§', HIDDEN)]),
      ...WHOLE,
      ...PROSE.map((text) => [text, text]),
    ];
    const [given, expected] = [cases.map(([text]) => text), cases.map(([, text]) => text)];
    const annotations = Object.fromEntries(given.entries());
    const [machine] = await shown([object(CAPI2, 'Machine', 'm', {}, saying(...given), { annotations })]);
    expect(messagesOf(machine)).toEqual(expected);
    expect(Object.values(machine.metadata.annotations)).toEqual(expected);
  });

  test("loses the values hidden in its own object, however they are quoted, and keeps the object's name", async () => {
    const awkward = `${M} "<&>\n`;
    const long = `${M} ${'x'.repeat(100)}`;
    const spec = { a: awkward, b: long, pin: 90210417, short: 'k9', c: 'worker', d: 'payments' };
    const status = saying(
      `got ${JSON.stringify(awkward)}`,
      `got ${JSON.stringify(JSON.stringify(awkward).replace('<&>', '\\u003c\\u0026\\u003e'))}`,
      `got ${long.slice(0, 60)}`,
      'pin 90210417 and "k9", in k9s',
      'worker is not among the workers of payments-1',
    );
    const [machine] = await shown([object(INFRA2, 'OtherMachine', 'payments-1', spec, status)]);
    expect(messagesOf(machine)).toEqual([
      `got "${HIDDEN}"`,
      `got "\\"${HIDDEN}\\""`,
      `got ${HIDDEN}`,
      `pin ${HIDDEN} and ${HIDDEN}, in k9s`,
      `${HIDDEN} is not among the workers of payments-1`,
    ]);
  });
});

describe('a kind that is not known', () => {
  const spec = {
    spot: true,
    cores: 4,
    tokenTTL: 60,
    adminPwd: 90210417,
    auth: { enabled: true, code: 90210417 },
    tokens: { [M]: true },
    env: pairs({ API_KEY: 90210417, WORKERS: 2 }),
    mode: 'Fast',
    disks: [{ bus: 'scsi' }, { bus: M }],
    userData: { [M]: M, [`${M}-2`]: {} },
    none: [],
  };
  const harmless = {
    spot: true,
    cores: 4,
    tokenTTL: 60,
    adminPwd: HIDDEN,
    auth: { enabled: true, code: HIDDEN },
    tokens: HIDDEN,
    env: [HIDDEN, { name: HIDDEN, value: 2 }],
    mode: HIDDEN,
    disks: HIDDEN,
    userData: HIDDEN,
    none: [],
  };
  const machine = object(INFRA2, 'OtherMachine', 'm', spec, { up: false });

  test('shows booleans, and numbers that are not named as credentials', async () => {
    expect(await shown([machine])).toMatchObject([{ spec: harmless, status: { up: false } }]);
  });

  test('shows the members of enums too, if its CRD was saved with it', async () => {
    const properties = {
      mode: { enum: ['Fast'] },
      disks: { items: { properties: { bus: { enum: ['scsi'] } } } },
    };
    const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'crd', {
      group: 'infrastructure.cluster.x-k8s.io',
      names: { kind: 'OtherMachine' },
      versions: [{ name: 'v1beta2', schema: { openAPIV3Schema: { properties: { spec: { properties } } } } }],
    });
    const [manifest] = await shown([machine], [crd]);
    expect(manifest.spec).toEqual({ ...harmless, mode: 'Fast', disks: [{ bus: 'scsi' }, HIDDEN] });
  });
});

describe('variables', () => {
  const QUERY = `{ clusters { nodes { manifest nodePools { name variables { name value redacted } }
    ... on CapiCluster { variables { name value redacted } } } } }`;
  const cluster = clusterOf('prod');

  test.each([
    ['with no class', [cluster], SHOWN.withNoClass],
    ['with a class', [cluster, classOf('prod')], SHOWN.withClass],
    ['listed by a class that comes later', [cluster, classOf('prod', LISTED)], SHOWN.whenListed],
    ['listed by a class that comes first', [classOf('prod', LISTED), cluster], SHOWN.whenListed],
    ['listed by another class', [cluster, classOf('other', LISTED)], SHOWN.withNoClass],
    ['under a wildcard, which lists nothing', [cluster, classOf('prod', '*, vsphere.*')], SHOWN.withClass],
  ])('%s', async (_, objects, expected) => {
    const { data } = await using({ objects }, ({ request }) => request(QUERY));
    const [{ variables, manifest }] = data.clusters.nodes;
    expect(valuesOf(variables)).toEqual(expected);
    expect(valuesOf(manifest.spec.topology.variables)).toEqual(expected);
    expect(JSON.stringify(data)).not.toMatch(SECRETS);
  });

  test("those that the gateway is told are public need no class, and a pool's overrides follow the same rules", async () => {
    const families = [
      ...defaultFamilies,
      { name: 'Ours', kinds: [], publicVariables: ['region', 'vsphere.folder'] },
    ];
    const { data } = await using({ objects: [cluster], families }, ({ request }) => request(QUERY));
    const [{ variables, nodePools }] = data.clusters.nodes;
    expect(valuesOf(variables)).toEqual({ ...SHOWN.whenListed, cni: HIDDEN, proxy: HIDDEN });
    expect(variables.filter(({ redacted }) => !redacted).map(({ name }) => name)).toEqual([
      'audit',
      'nodes',
      'region',
    ]);
    expect(nodePools).toEqual([
      { name: 'control-plane', variables: [{ name: 'cni', value: HIDDEN, redacted: true }] },
      {
        name: 'gpu',
        variables: [
          { name: 'region', value: 'eu-west-3', redacted: false },
          { name: 'login', value: HIDDEN, redacted: true },
        ],
      },
      { name: 'plain', variables: [] },
    ]);
  });

  test("a class's defaults, examples and enums show only where its clusters' values would", async () => {
    const schemas = (secret, number, proxy, env, choices) => ({
      region: { type: 'string', default: 'eu-north-1', example: 'eu-west-3' },
      cni: { enum: ['cilium', 'calico'], default: 'cilium', example: secret },
      nodes: { default: 3, minimum: 1 },
      proxy: { default: secret },
      mirror: {
        enum: [`https://${proxy}@mirror.example.com`],
        description: `Not https://${proxy}@old.example.com`,
      },
      pwd: { default: secret, example: number, enum: choices },
      code: { format: 'password', default: number },
      env: { default: env, items: { properties: { value: { example: secret } } } },
      vsphere: {
        default: { folder: '/dc/vm', login: secret, thin: true },
        properties: { folder: { default: '/dc' }, login: { anyOf: [{ default: secret }] } },
        additionalProperties: { example: secret },
      },
      credentials: { properties: { user: { enum: choices } } },
    });
    const classWith = (found) => {
      const variables = definitions(found);
      const status = { variables: variables.map(({ name, ...rest }) => ({ name, definitions: [rest] })) };
      return object(CAPI2, 'ClusterClass', 'c', { variables }, status, {
        annotations: { [PUBLIC]: 'region,vsphere.folder' },
      });
    };
    const proxied = `http://ops:${M}@proxy:3128`;
    expect(
      await shown([classWith(schemas(proxied, 90210417, `ops:${M}`, pairs({ LOGIN: M }), [proxied, M]))]),
    ).toEqual([classWith(schemas(HIDDEN, HIDDEN, HIDDEN, HIDDEN, HIDDEN))]);
  });
});

describe('what a machine is made of', () => {
  const size = (cpuCores, memoryGb, diskGb) => ({ cpuCores, memoryGb, diskGb });
  const marketplace = { publisher: 'cncf', offer: 'capi', sku: 'ubuntu', version: '1.0' };
  const HARDWARE = 'instanceType image machineSize { cpuCores memoryGb diskGb }';
  const poolOf = (kind, name, infrastructure) =>
    object(CAPI2, kind, name, {
      clusterName: 'prod',
      template: { spec: { infrastructureRef: groupRef(infrastructure) } },
    });
  const poolsIn = async (objects) =>
    (
      await ask(
        [object(CAPI2, 'Cluster', 'prod'), ...objects],
        `{ clusters { nodes { nodePools { ${HARDWARE} } } } }`,
      )
    ).clusters.nodes[0].nodePools;
  const expectedOf = (rows) =>
    rows.map(([, , instanceType, image, machineSize]) => ({ instanceType, image, machineSize }));

  test("comes from its provider's machine, and a pool's from its template", async () => {
    const rows = [
      [
        'VSphere',
        { template: 'ubuntu', numCPUs: 4, memoryMiB: 8000, diskGiB: 80 },
        null,
        'ubuntu',
        size(4, 8, 80),
      ],
      ['VSphere', { template: '', numCPUs: 0, memoryMiB: 2 ** 40, diskGiB: {} }, null, null, null],
      [
        'AWS',
        { instanceType: 'm6i.large', ami: { id: 'ami-1' }, rootVolume: { size: 50 } },
        'm6i.large',
        'ami-1',
        size(null, null, 50),
      ],
      [
        'Azure',
        { vmSize: 'Standard_D2s_v3', image: { marketplace }, osDisk: { diskSizeGB: 30 } },
        'Standard_D2s_v3',
        'cncf:capi:ubuntu:1.0',
        size(null, null, 30),
      ],
      ['OpenStack', { flavor: 'm1.large', image: 'old' }, 'm1.large', 'old', null],
      [
        'OpenStack',
        {
          flavor: { filter: { name: 'm1' } },
          image: { filter: { name: 'new' } },
          rootVolume: { sizeGiB: 20 },
        },
        'm1',
        'new',
        size(null, null, 20),
      ],
      [
        'Proxmox',
        {
          templateID: 9000,
          numSockets: 2,
          numCores: 3,
          memoryMiB: 4096,
          disks: { bootVolume: { sizeGb: 40 } },
        },
        null,
        '9000',
        size(6, 4, 40),
      ],
      [
        'Proxmox',
        { templateSelector: { matchTags: ['capi', 'v1.33'] }, numCores: 3 },
        null,
        'capi:v1.33',
        null,
      ],
      ['Other', { instanceType: M }, null, null, null],
    ];
    const objects = rows.flatMap(([provider, spec], n) => {
      const machine = object(INFRA1, `${provider}Machine`, `m${n}`, spec);
      const template = object(INFRA1, `${provider}MachineTemplate`, `t${n}`, { template: { spec } });
      const infrastructureRef = groupRef(machine);
      return [
        machine,
        template,
        object(CAPI2, 'Machine', `m${n}`, { infrastructureRef }),
        poolOf('MachineDeployment', `p${n}`, template),
      ];
    });
    expect((await ask(objects, `{ machines { nodes { ${HARDWARE} } } }`)).machines.nodes).toEqual(
      expectedOf(rows),
    );
    expect(await poolsIn(objects)).toEqual(expectedOf(rows));
  });

  test("a MachinePool's comes from its provider's pool", async () => {
    const rows = [
      [
        'AWS',
        { awsLaunchTemplate: { instanceType: 't3.large', ami: { id: 'ami-2' } } },
        't3.large',
        'ami-2',
        null,
      ],
      [
        'AWS',
        {
          awsLaunchTemplate: { instanceType: 't3.large' },
          mixedInstancesPolicy: { overrides: [{ instanceType: 'm5.large' }, { instanceType: 'm6i.large' }] },
        },
        'm5.large:m6i.large',
        null,
        null,
      ],
      [
        'AzureASOManaged',
        { resources: [{ spec: { vmSize: 'Standard_D4s_v5', osDiskSizeGB: 128, tags: { a: M } } }] },
        'Standard_D4s_v5',
        null,
        size(null, null, 128),
      ],
      [
        'AWSManaged',
        { instanceType: 't3.small', amiType: 'AL2_x86_64', diskSize: 20 },
        't3.small',
        'AL2_x86_64',
        size(null, null, 20),
      ],
      [
        'Azure',
        { template: { vmSize: 'Standard_B2s', image: { id: '/images/a' } } },
        'Standard_B2s',
        '/images/a',
        null,
      ],
      [
        'AzureManaged',
        { sku: 'Standard_B4ms', osDiskSizeGB: 64 },
        'Standard_B4ms',
        null,
        size(null, null, 64),
      ],
    ];
    const objects = rows.flatMap(([provider, spec], n) => {
      const pool = object(INFRA1, `${provider}MachinePool`, `p${n}`, spec);
      return [pool, poolOf('MachinePool', `p${n}`, pool)];
    });
    expect(await poolsIn(objects)).toEqual(expectedOf(rows));
  });

  test("a HyperShift pool's comes from its own platform", async () => {
    const aws = { instanceType: 'm6i.large', ami: 'ami-3', rootVolume: { size: 120 } };
    const objects = [
      object('hypershift.openshift.io/v1beta1', 'HostedCluster', 'hosted'),
      object('hypershift.openshift.io/v1beta1', 'NodePool', 'p', {
        clusterName: 'hosted',
        platform: { aws },
      }),
    ];
    const { clusters } = await ask(objects, `{ clusters { nodes { nodePools { ${HARDWARE} } } } }`);
    expect(clusters.nodes[0].nodePools).toContainEqual({
      instanceType: 'm6i.large',
      image: 'ami-3',
      machineSize: size(null, null, 120),
    });
  });

  test("a provider's ordinary fields show, and its free-form ones do not", async () => {
    const specs = (secret) => ({
      AWSMachine: { subnet: { id: 'subnet-1' }, additionalTags: secret, ignition: secret },
      AzureMachine: { subnetName: 'nodes', vmExtensions: secret },
      AzureManagedControlPlane: { location: 'westeurope', httpProxyConfig: secret },
      OpenStackCluster: { apiServerFixedIP: '10.0.0.5', tags: secret },
      OpenStackMachine: { sshKeyName: 'ops', serverMetadata: secret },
      ProxmoxCluster: { allowedNodes: ['pve1'], cloneSpec: secret },
      VSphereClusterTemplate: { template: { spec: { server: 'vcenter', unforeseen: secret } } },
    });
    const manifests = await shown(
      Object.entries(specs({ a: M })).map(([kind, spec]) => object(INFRA1, kind, 'x', spec)),
    );
    expect(manifests.map(({ spec }) => spec)).toEqual(Object.values(specs(HIDDEN)));
  });
});

test('an object past the bounds of redaction is hidden further, and its neighbours are served', async () => {
  const deep = JSON.parse(`${'{"a":'.repeat(9000)}"${M}"${'}'.repeat(9000)}`);
  const many = Array.from({ length: 20_000 }, (_, n) => `${M}-${n}`);
  const cluster = clusterOf('deep', 'prod');
  cluster.spec.topology.variables = pairs({ region: deep, audit: true });
  const [crowded, nested, wordy, neighbour] = await shown(
    [
      object(INFRA2, 'OtherMachine', 'crowded', { many, spot: true }, saying(`refused ${many.at(-1)}`)),
      cluster,
      object(CAPI2, 'Machine', 'wordy', {}, saying(`${' '.repeat(300_000)}--token=${M}`, 'short')),
      clusterOf('prod'),
    ],
    [classOf('prod', LISTED)],
  );
  expect([crowded.spec, messagesOf(crowded)]).toEqual([{ many: HIDDEN, spot: true }, [HIDDEN]]);
  expect(valuesOf(nested.spec.topology.variables)).toEqual({ region: HIDDEN, audit: true });
  expect(messagesOf(wordy)).toEqual([HIDDEN, 'short']);
  expect(valuesOf(neighbour.spec.topology.variables)).toEqual(SHOWN.whenListed);
});
