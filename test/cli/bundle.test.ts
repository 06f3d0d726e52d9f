import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { extract } from 'tar';
import { checkOutput, writeArchive } from '../../src/cli/bundle-archive.js';
import { makeBundle } from '../../src/cli/bundle-making.js';
import { openByUrl } from '../../src/cli/client/by-url.js';
import { parseClusterName } from '../../src/cli/client/lookup.js';
import { KubeClient } from '../../src/kube/client.js';
import { loadConnection } from '../../src/kube/credentials.js';
import { sandboxConfig } from '../../src/sandbox/add-ons.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.js';
import { seed } from '../../src/sandbox/seed.js';
import {
  allocation,
  CAPI2,
  idOf,
  inCluster,
  INFRA2,
  MARKER,
  object,
  POOLS,
  typedRef,
  using,
  WHEN,
} from '../families/objects.js';
import { everythingAbout, ROOMY } from '../families/saved/every-field.js';
import { useScratch } from '../kube/scratch.js';
import { classOf, clusterOf, LISTED, SECRETS, SHOWN, valuesOf } from '../redaction/planted.js';
import { runCommand, startCommand } from '../support/command.js';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { machine, yamlOf } from './saved.js';

const scratch = useScratch();

const PROBLEM = 'id code severity message remedy cause { id } related { id }';
const PROBLEMS = `{ problems(first: 1000) { nodes { ${PROBLEM} } } }`;
const MACHINES = '{ machines { nodes { name } } }';

async function run(args: string[], env = {}) {
  const { output, exited } = startCommand(args, { env });
  return { code: await exited, ...output };
}

/** The command's two steps in this process, which spares a start for each case. */
async function save(
  url: string,
  { token = '', cluster = '', namespaces, name = 'saved.tar.gz' }: Untyped = {},
) {
  const client = openByUrl(url, token ? { tokenFile: scratch.write('token', token) } : {});
  try {
    const made = await makeBundle(
      client,
      cluster ? parseClusterName(cluster, namespaces) : undefined,
      namespaces,
    );
    await writeArchive(scratch.path(name), made.files, made.savedAt, new AbortController().signal);
    return { ...made, file: scratch.path(name) };
  } finally {
    client.close();
  }
}

const reading = <T>(files: string | string[], use: (gateway: TestGateway) => Promise<T>, options = {}) =>
  using({ sources: [{ name: 'files', files: [files].flat() }], limits: ROOMY, ...options }, use);

const request = (files: string | string[], query: string, options = {}): Untyped =>
  reading(files, (gateway) => gateway.request(query), options);

async function idsIn(gateway) {
  const { sources } = await gateway.query('{ sources { name kinds { apiGroup kind state } } }');
  const ids: string[] = [];
  for (const { apiGroup, kind } of sources[0].kinds.filter(({ state }) => state !== 'NOT_INSTALLED')) {
    const query = `{ resources(apiGroup: "${apiGroup}", kind: "${kind}", first: 1000) { nodes { id } } }`;
    ids.push(...(await gateway.query(query)).resources.nodes.map(({ id }) => id));
  }
  return ids.sort();
}

/** Every field of these objects, but for what may be done to them, which to saved ones is nothing. */
async function fieldsOf(gateway, ids: string[]) {
  const { nodes, errors } = await everythingAbout(
    gateway,
    ids.filter((id) => !id.includes('/HelmRelease/')),
  );
  expect(errors).toEqual([]);
  const declared = await gateway.query(
    '{ resources(apiGroup: "helm.toolkit.fluxcd.io", kind: "HelmRelease") { nodes { manifest references { state } } } }',
  );
  return { nodes: nodes.map(({ actions, ...rest }) => rest), declared };
}

describeOnControlPlane('a bundle of the sandbox', () => {
  let sandbox: Sandbox;
  let gateway: TestGateway;
  let admin: Untyped;
  let tenantToken: string;
  const planted = clusterOf('planted');
  const withConfig = { config: sandboxConfig };

  beforeAll(async () => {
    // The controllers stand still, so that the graph can be compared with itself.
    sandbox = await startSandbox({ stepMs: 3_600_000, progress: () => undefined });
    const client = new KubeClient(loadConnection({ kubeconfig: sandbox.kubeconfig }));
    const rbac = (kind: string, rest: object): Untyped => ({
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind,
      metadata: { namespace: 'lab', name: 'tenant' },
      ...rest,
    });
    const login = `${MARKER} "quoted" <&>`;
    const annotations = { 'example.com/copy': JSON.stringify({ spec: { login } }), token: MARKER };
    const status = {
      conditions: [
        {
          type: 'Available',
          status: 'False',
          reason: 'Refused',
          message: `No ${login}`,
          lastTransitionTime: WHEN,
        },
      ],
    };
    await seed(
      new ObjectClient(client),
      [
        classOf('planted', LISTED),
        { ...planted, metadata: { ...planted.metadata, annotations }, status },
        { ...object('v1', 'Secret', 'planted-kubeconfig'), stringData: { value: MARKER } },
        object(`bootstrap.${CAPI2}`, 'KubeadmConfig', 'planted', {
          files: [{ path: '/a', content: MARKER }],
        }),
        {
          ...object('v1', 'Event', 'planted'),
          involvedObject: { ...typedRef(planted), namespace: 'ns' },
          reason: 'Refused',
          message: `Could not sign in as ${login} at https://ops:${MARKER}@example.com`,
          lastTimestamp: WHEN,
          source: { component: 'watcher' },
        },
        object('v1', 'ServiceAccount', 'tenant', undefined, undefined, { namespace: 'lab' }),
        rbac('Role', {
          rules: [
            {
              apiGroups: ['cluster.x-k8s.io'],
              resources: ['clusters', 'machines', 'machinepools'],
              verbs: ['get', 'list'],
            },
          ],
        }),
        rbac('RoleBinding', {
          roleRef: { kind: 'Role', name: 'tenant' },
          subjects: [{ kind: 'ServiceAccount', namespace: 'lab', name: 'tenant' }],
        }),
      ],
      1,
    );
    const issued: Untyped = await client.request({
      method: 'POST',
      path: '/api/v1/namespaces/lab/serviceaccounts/tenant/token',
      body: { spec: {} },
    });
    tenantToken = issued.status.token;
    client.close();
    gateway = await serve({ kubeconfig: sandbox.kubeconfig, auth: 'token', limits: ROOMY, ...withConfig });
    admin = gateway.as(sandbox.controlPlane.adminToken);
  }, 180_000);
  afterAll(async () => {
    await gateway?.stop();
    await sandbox?.stop();
  });

  /** What the gateway said while the bundle was made. A problem may come of age meanwhile, and then both are done again. */
  const steadily = <T>(ask: () => Promise<T>, make: () => Promise<unknown>) =>
    eventually(
      async () => {
        const before = await ask();
        await make();
        expect(await ask()).toEqual(before);
        return before;
      },
      { timeoutMs: 20_000 },
    );

  test.each(['directly', 'by --url'])(
    'made %s has every field and problem as the gateway does, and no secret',
    async (way) => {
      const file = scratch.path('all.tar.gz');
      const { adminToken } = sandbox.controlPlane;
      const source =
        way === 'directly'
          ? ['--kubeconfig', sandbox.kubeconfig, '--config', scratch.write('config.yaml', sandboxConfig)]
          : ['--url', gateway.url, '--token-file', scratch.write('token', adminToken)];
      const ids = await idsIn(admin);
      const everything = async (client) => ({
        ...(await fieldsOf(client, ids)),
        ...(await client.query(PROBLEMS)),
      });
      let outcome: Untyped;
      const live = await steadily(
        () => everything(admin),
        async () => (outcome = await run(['bundle', '--output', file, ...source])),
      );
      expect(outcome).toMatchObject({
        code: 0,
        stdout: '',
        stderr: expect.stringContaining(`${ids.length} objects and 1 Event`),
      });
      expect(outcome.stderr).not.toContain('warning');
      expect(live.problems.nodes.length).toBeGreaterThan(8);

      const content = gunzipSync(readFileSync(file)).toString();
      expect(content).toContain('Could not sign in as');
      expect(content).not.toMatch(SECRETS);
      for (const secret of [adminToken, Buffer.from(MARKER).toString('base64').slice(0, 16)])
        expect(content).not.toContain(secret);

      await reading(
        file,
        async (saved) => {
          expect(await idsIn(saved)).toEqual(ids);
          expect(await everything(saved)).toEqual(live);
          const kinds = async (client) =>
            (
              await client.query('{ sources { name kinds { apiGroup kind version namespaced state } } }')
            ).sources.map(({ name, kinds }) => [name, new Set(kinds)]);
          expect(await kinds(saved)).toEqual(await kinds(admin));
          // The sandbox serves this kind, and has none.
          expect(
            await saved.request(
              '{ resources(apiGroup: "cluster.x-k8s.io", kind: "MachinePool") { totalCount } }',
            ),
          ).toEqual({
            data: { resources: { totalCount: 0 } },
          });
          const { cluster } = await saved.query(
            `{ cluster(id: "${idOf(planted)}") { events { reporter } ... on CapiCluster { variables { name value } } } }`,
          );
          expect(cluster.events).toEqual([{ reporter: 'watcher' }]);
          expect(valuesOf(cluster.variables)).toEqual(SHOWN.whenListed);
        },
        withConfig,
      );
    },
    120_000,
  );

  test('of one cluster has its objects and problems as they are, no other cluster, and no false problem', async () => {
    const { clusters } = await admin.query('{ clusters { nodes { id type } } }');
    expect(new Set(clusters.nodes.map(({ type }) => type)).size).toBeGreaterThan(2);
    // Those of the lab have problems. Of the others, one of each type will do.
    const wanted = clusters.nodes.filter(
      ({ id, type }, position, all) =>
        /\/(lab|ns)\//.test(id) || all.findIndex((one) => one.type === type) === position,
    );
    for (const { id } of wanted) {
      const query = `{ cluster(id: "${id}") {
        health settled nodeCount { desired ready } nodePools { id health machineSize { cpuCores } }
        problems { ${PROBLEM} } timeline { at message actor }
        parts(first: 1000) { nodes { manifest references { state } } }
        ipAddressClaims { nodes { machine { id } pool { id used free } } }
        ... on CapiCluster { clusterClass { manifest } karmadaMemberships { member { id } } }
        ... on KarmadaCluster { provisionedBy { cluster { id } } }
      } }`;
      const live = await steadily(
        async () => ({ ...(await admin.query(query)), ...(await admin.query(PROBLEMS)) }),
        () => save(gateway.url, { token: sandbox.controlPlane.adminToken, cluster: id }),
      );
      await reading(
        scratch.path('saved.tar.gz'),
        async (saved) => {
          expect(await saved.request(query)).toEqual({
            data: { cluster: live.cluster },
            extensions: {
              warnings: [
                expect.objectContaining({ code: 'BUNDLE_INCOMPLETE', message: expect.stringContaining(id) }),
              ],
            },
          });
          const { problems } = await saved.query(PROBLEMS);
          expect(live.problems.nodes).toEqual(expect.arrayContaining(problems.nodes));
          const { karmadaMemberships = [], provisionedBy } = live.cluster;
          const twins = [provisionedBy?.cluster, ...karmadaMemberships.map(({ member }) => member)];
          const held = (await saved.query('{ clusters { nodes { id } } }')).clusters.nodes;
          expect(new Set(held)).toEqual(new Set([{ id }, ...twins.filter(Boolean)]));
        },
        withConfig,
      );
    }
  }, 120_000);

  test('of a cluster by its name is checked as the cluster was', async () => {
    const file = scratch.path('one.tgz');
    expect(
      await run(['bundle', 'lab/lab-crowded', '-o', file, '--kubeconfig', sandbox.kubeconfig]),
    ).toMatchObject({ code: 0 });
    const { code, stdout } = await run(['check', '--files', file]);
    expect(code).toBe(1);
    expect(stdout).toContain('CLAIM_POOL_EXHAUSTED');
    expect(stdout).not.toMatch(/lab-flaky|--as-of/);
  });

  test('made with few rights tells what was not read from what has no objects, and calls nothing missing', async () => {
    const { file, warnings } = await save(gateway.url, { token: tenantToken });
    expect(warnings).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^Not read from default: .*IPAddress/),
        expect.stringMatching(/^Read from default only in lab: .*Machine/),
        'Events were not read from default in lab.',
      ]),
    );
    const { data, errors, extensions } = await request(
      file,
      `{
        machines { totalCount nodes { infrastructureRef { state } } }
        empty: resources(apiGroup: "cluster.x-k8s.io", kind: "MachinePool") { totalCount }
        ipAddresses { totalCount }
        cluster(id: "default/cluster.x-k8s.io/Cluster/lab/lab-crowded") { events { reason } }
        problems { nodes { code } }
      }`,
    );
    const tenant = await gateway
      .as(tenantToken)
      .query('{ machines { totalCount } problems { nodes { code } } }');
    expect(data).toMatchObject({
      ...tenant,
      empty: { totalCount: 0 },
      ipAddresses: null,
      cluster: { events: null },
    });
    expect(new Set(data.machines.nodes.map(({ infrastructureRef }) => infrastructureRef.state))).toEqual(
      new Set(['UNAVAILABLE']),
    );
    expect(errors.map(({ path, extensions }) => `${path.at(-1)} ${extensions.code}`).sort()).toEqual([
      'events UNAVAILABLE',
      'ipAddresses UNAVAILABLE',
    ]);
    expect(extensions.warnings).toContainEqual(
      expect.objectContaining({
        code: 'BUNDLE_INCOMPLETE',
        message: expect.stringMatching(/only in .*lab.*Machine/),
      }),
    );

    await expect(save(gateway.url, { token: tenantToken, namespaces: ['ns'] })).rejects.toThrow(
      'Nothing was saved',
    );
    const own = await save(gateway.url, { token: tenantToken, cluster: 'lab/lab-crowded' });
    expect((await request(own.file, '{ clusters { totalCount } }')).data).toEqual({
      clusters: { totalCount: 1 },
    });
  });

  test('of one namespace ends there, and warns of a declared kind that its reader does not know', async () => {
    const token = sandbox.controlPlane.adminToken;
    const one = await save(gateway.url, { token, namespaces: ['ns'] });
    expect(one.warnings).toEqual([]);
    const { data } = await request(
      one.file,
      '{ clusters(filter: { namespaces: ["ns", "lab"] }) { nodes { name ... on CapiCluster { clusterClassRef { state } } } } }',
    );
    expect(data.clusters.nodes).toEqual([{ name: 'planted', clusterClassRef: { state: 'UNTRACKED' } }]);

    const { extensions } = await request((await save(gateway.url, { token })).file, MACHINES);
    expect(extensions.warnings).toMatchObject([
      { code: 'BUNDLE_INCOMPLETE', message: expect.stringMatching(/HelmRelease.*--config/) },
    ]);
  });

  test('that cannot be made leaves an earlier one as it was, and nothing else', async () => {
    const file = scratch.write('out/earlier.tar.gz', 'earlier');
    const url = ['bundle', '--output', file, '--url', gateway.url];
    const outcomes = await Promise.all([
      run(url, { FLEETGRAPH_TOKEN: 'wrong' }),
      run([...url, 'lab/none'], { FLEETGRAPH_TOKEN: tenantToken }),
    ]);
    expect(outcomes).toMatchObject([
      { code: 1, stderr: expect.stringContaining('does not accept the token') },
      { code: 1, stderr: expect.stringContaining('There is no cluster "lab/none"') },
    ]);
    expect(readdirSync(scratch.path('out'))).toEqual(['earlier.tar.gz']);
    expect(readFileSync(file, 'utf8')).toBe('earlier');
  });
});

describe('a bundle of saved objects', () => {
  const cluster = object(CAPI2, 'Cluster', 'prod', {});
  const bundleOf = (options, how = {}) => using(options, ({ url }) => save(url, how));
  const FOLDER = 'fleetgraph-bundle';
  const OF_MACHINES = `${FOLDER}/sources/default/Machine.cluster.x-k8s.io.json`;

  async function unpacked(objects = [cluster, machine('worker')]) {
    await extract({ file: (await bundleOf({ objects })).file, cwd: scratch.path() });
    return scratch.path(FOLDER);
  }
  const edit = (name: string, change: (text: string) => string) =>
    writeFileSync(scratch.path(name), change(readFileSync(scratch.path(name), 'utf8')));

  test('keeps their time, so that a young fault stays young, unless --as-of says otherwise', async () => {
    const status = { conditions: [{ type: 'Available', status: 'False', lastTransitionTime: WHEN }] };
    const objects = [object(CAPI2, 'Cluster', 'prod', {}, status, { creationTimestamp: WHEN })];
    const { file } = await bundleOf({ objects, asOf: '2025-03-01T09:31:00Z' });
    const query = '{ sources { now } problems { nodes { code severity } } }';
    expect((await request(file, query)).data).toEqual({
      sources: [{ now: '2025-03-01T09:31:00.000Z' }],
      problems: { nodes: [{ code: 'NOT_READY', severity: 'WARNING' }] },
    });
    const later = await request(file, query, { asOf: '2025-03-02T00:00:00Z' });
    expect(later.data.problems.nodes).toEqual([{ code: 'NOT_READY', severity: 'ERROR' }]);
  });

  test('keeps each source apart, and what each knew of a kind that it had none of', async () => {
    const infrastructureRef = { apiVersion: INFRA2, kind: 'OddMachine', name: 'gone' };
    const objects = [object(CAPI2, 'Machine', 'worker', { infrastructureRef })];
    const sources = [
      { name: 'east', objects, complete: true },
      { name: 'west', objects },
    ];
    const { data } = await request(
      (await bundleOf({ sources })).file,
      '{ machines { nodes { source infrastructureRef { state } } } }',
    );
    expect(data.machines.nodes).toEqual([
      { source: 'east', infrastructureRef: { state: 'MISSING' } },
      { source: 'west', infrastructureRef: { state: 'UNAVAILABLE' } },
    ]);
  });

  test("of one cluster counts a neighbour's address in their pool, and does not call its claim missing", async () => {
    const pool = object(POOLS, 'InClusterIPPool', 'shared', { addresses: ['10.0.0.1-10.0.0.9'], prefix: 24 });
    const objects = ['prod', 'other'].flatMap((name, position) => [
      object(CAPI2, 'Cluster', name, {}),
      ...allocation(name, pool, `10.0.0.${position + 1}`, { metadata: inCluster(name) }),
    ]);
    const { file } = await bundleOf({ objects: [pool, ...objects] }, { cluster: 'ns/prod' });
    const { data } = await request(
      file,
      '{ clusters { totalCount } ipPools { nodes { used } } ipAddresses { nodes { name claimRef { state } } } problems { totalCount } }',
    );
    expect(data).toEqual({
      clusters: { totalCount: 1 },
      ipPools: { nodes: [{ used: '2' }] },
      ipAddresses: {
        nodes: [
          { name: 'other', claimRef: { state: 'UNTRACKED' } },
          { name: 'prod', claimRef: { state: 'RESOLVED' } },
        ],
      },
      problems: { totalCount: 0 },
    });
    expect(await runCommand(['wait', 'ns/other', '--for=deleted', '--files', file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('leave the others out'),
    });
  });

  test('keeps when each was edited, and by whom', async () => {
    const managedFields = [
      { manager: 'flux', time: WHEN },
      { manager: 'autoscaler', subresource: 'scale' },
    ];
    const objects = [object(CAPI2, 'MachineDeployment', 'md', {}, undefined, { managedFields })];
    const query = `{ node(id: "${idOf(objects[0])}") { ... on Resource { edits { manager at } manifest } } }`;
    await using({ objects }, async (gateway) => {
      const { node } = await gateway.query(query);
      expect(node.edits).toEqual([
        { manager: 'flux', at: WHEN },
        { manager: null, at: expect.any(String) },
      ]);
      expect((await request((await save(gateway.url)).file, query)).data).toEqual({ node });
    });
  });

  test('has every page, where a whole page would pass a limit of the gateway', async () => {
    const objects = Array.from({ length: 700 }, (_, index) => machine(`m${index}`));
    const { file } = await bundleOf({ objects, limits: { objects: 400 } });
    expect((await request(file, '{ machines { totalCount } }')).data).toEqual({
      machines: { totalCount: 700 },
    });
  });

  test('reads the same once it is unpacked and saved again with CRLF and a byte-order mark', async () => {
    const folder = await unpacked();
    for (const name of [OF_MACHINES, `${FOLDER}/bundle.json`])
      edit(name, (text) => `\ufeff${JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n')}`);
    expect(await request(folder, MACHINES)).toEqual({ data: { machines: { nodes: [{ name: 'worker' }] } } });
  });

  test('is redacted anew where it has been edited, and warns of that', async () => {
    const folder = await unpacked();
    edit(OF_MACHINES, (text) =>
      text.replace('"name":"worker"', `"name":"renamed","annotations":{"token":"${MARKER}"}`),
    );
    const { data, extensions } = await request(folder, '{ machines { nodes { id annotations } } }');
    expect(data.machines.nodes).toEqual([
      { id: idOf(machine('renamed')), annotations: { token: '[REDACTED]' } },
    ]);
    expect(extensions.warnings).toMatchObject([
      { code: 'BUNDLE_INCOMPLETE', file: scratch.path(OF_MACHINES) },
    ]);
  });

  test('does not take a kind whose file is lost for an empty one', async () => {
    const folder = await unpacked();
    rmSync(scratch.path(OF_MACHINES));
    const { data, errors, extensions } = await request(folder, MACHINES);
    expect({ data, errors }).toMatchObject({
      data: { machines: null },
      errors: [{ extensions: { code: 'UNAVAILABLE' } }],
    });
    expect(extensions.warnings).toContainEqual(
      expect.objectContaining({ code: 'BUNDLE_INCOMPLETE', file: scratch.path(OF_MACHINES) }),
    );
  });

  test.each([
    [
      'of a later format',
      (text) => text.replace('fleetgraph.io/v1', 'fleetgraph.io/v2'),
      'needs a later release',
    ],
    ['with no time', (text) => text.replace('savedAt', 'x'), 'its field "savedAt" is missing or wrong'],
    ['with a state that is none', (text) => text.replace('SYNCED', 'x'), 'sources.0.kinds'],
    ['that was cut short', (text) => text.slice(0, 400), 'bundle.json, line'],
  ])('with an index %s is refused', async (_, change, cause) => {
    const folder = await unpacked();
    edit(`${FOLDER}/bundle.json`, change);
    await expect(request(folder, MACHINES)).rejects.toThrow(cause);
  });

  test('is read beside other files, but not beside another bundle or an API server', async () => {
    const [{ file }, other] = [
      await bundleOf({ objects: [machine('a')] }),
      await bundleOf({ objects: [cluster] }, { name: 'other.tgz' }),
    ];
    const loose = scratch.write('loose.yaml', yamlOf(machine('b')));
    const { data } = await request([file, loose], '{ machines { nodes { source name } } }');
    expect(data.machines.nodes).toEqual([
      { source: 'default', name: 'a' },
      { source: 'files', name: 'b' },
    ]);

    await expect(request([file, other.file], MACHINES)).rejects.toThrow('give one at a time');
    const beside = (source) =>
      serve({ sources: [{ name: 'files', files: [file] }, source], waitUntilReady: false });
    await expect(beside({ name: 'default', objects: [] })).rejects.toThrow(
      'its source default has the same name',
    );
    const kubeconfig = scratch.kubeconfig({ server: 'https://never-called.invalid' }, { token: 'x' });
    await expect(beside({ name: 'live', kubeconfig })).rejects.toThrow('beside the API server live');
  });
});

describe('the file', () => {
  const saved = (count = 1) =>
    scratch.write('in.yaml', yamlOf(...Array.from({ length: count }, (_, index) => machine(`m${index}`))));

  test('takes the place of an earlier one, through a link, and only its owner may read it', async () => {
    const file = scratch.write('out/real.tar.gz', 'earlier');
    symlinkSync(file, scratch.path('link.tar.gz'));
    expect(await run(['bundle', '--files', saved(), '-o', scratch.path('link.tar.gz')])).toMatchObject({
      code: 0,
    });
    expect((await request(file, MACHINES)).data.machines.nodes).toEqual([{ name: 'm0' }]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readdirSync(scratch.path('out'))).toEqual(['real.tar.gz']);
  });

  test('that fills the disk halfway is removed, and the earlier one stays', async () => {
    const file = scratch.write('out/earlier.tar.gz', 'earlier');
    const command = [process.execPath, 'dist/src/cli/bin.js', 'bundle', '--files', saved(300), '-o', file];
    const failure = await promisify(execFile)('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command]).catch(
      (error) => error,
    );
    expect(failure).toMatchObject({ code: 1, stderr: `fleetgraph: Cannot write ${file}: file too large.\n` });
    expect(readdirSync(scratch.path('out'))).toEqual(['earlier.tar.gz']);
    expect(readFileSync(file, 'utf8')).toBe('earlier');
  });

  test('is not left behind by a command that is stopped as it writes', async () => {
    const file = scratch.write('out/earlier.tar.gz', 'earlier');
    const stopping = new AbortController();
    const writing = writeArchive(file, new Map([['a.json', Buffer.alloc(1e6)]]), new Date(), stopping.signal);
    stopping.abort();
    await expect(writing).rejects.toThrow('the command was stopped');
    expect(readdirSync(scratch.path('out'))).toEqual(['earlier.tar.gz']);
    expect(readFileSync(file, 'utf8')).toBe('earlier');
  });

  test.each([
    ['fleet.zip', 'its name must end in .tar.gz or .tgz'],
    ['none/fleet.tgz', 'no such file or directory'],
    ['folder.tgz', 'it is not a plain file'],
  ])('%s is refused before anything is read', async (name, why) => {
    mkdirSync(scratch.path('folder.tgz'));
    await expect(checkOutput(scratch.path(name))).rejects.toThrow(
      `Cannot write ${scratch.path(name)}: ${why}`,
    );
  });
});
