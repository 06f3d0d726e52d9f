import { symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CAPI2, INFRA2, named, object, typedRef, using, warned } from '../families/objects.js';
import { useScratch } from '../kube/scratch.js';
import { aliasBomb, mergeChain } from '../sharing/inputs.js';

const scratch = useScratch();

const cluster = object(CAPI2, 'Cluster', 'prod', {}, undefined, { annotations: { owner: 'Zoë 東京' } });
const machine = object(CAPI2, 'Machine', 'worker', { clusterName: 'prod' });
const list = { apiVersion: 'v1', items: [cluster, machine], kind: 'List' };
const yaml = `${stringify(cluster)}---\n${stringify(machine)}`;
const json = (value) => JSON.stringify(value, null, 4);
const utf16 = (text) => Buffer.from(text, 'utf16le');

const QUERY = '{ machines { nodes { name cluster { annotations } } } }';
const ANSWER = {
  data: { machines: { nodes: [{ name: 'worker', cluster: { annotations: { owner: 'Zoë 東京' } } }] } },
};

function saved(content: string | Buffer, name = 'fleet.yaml') {
  const path = scratch.write(name, '');
  writeFileSync(path, content);
  return path;
}

const read = (files: string[], query = QUERY, options = {}) =>
  using({ sources: [{ name: 'files', files }], ...options }, (gateway) => gateway.request(query));

test.each(
  Object.entries({
    'several documents': yaml,
    'a List in YAML': stringify(list),
    'a List in JSON': json(list),
    'an array': json([cluster, machine]),
    'JSON values one after another': `${json(cluster)}\n${JSON.stringify(machine)}\n`,
    'a typed list whose items have no type': `${json(cluster)}\n${json({ apiVersion: CAPI2, kind: 'MachineList', items: [{ metadata: machine.metadata, spec: machine.spec }] })}`,
    'a byte-order mark and CRLF': `\ufeff${yaml.replaceAll('\n', '\r\n')}`,
    'files with byte-order marks, joined': `\ufeff${json(cluster)}\n\ufeff${json(machine)}`,
    'UTF-16 from PowerShell': utf16(`\ufeff${json(list).replaceAll('\n', '\r\n')}`),
    'big-endian UTF-16 with no mark': utf16(yaml).swap16(),
    'empty documents': `---\n# nothing\n---\n${yaml}---\n...\n`,
    'unrelated kinds': `${yaml}---\n${stringify(object('kind.x-k8s.io/v1alpha4', 'Cluster', 'prod'))}---\nreplicas: 3\n---\napiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Metadata\n`,
  }),
)('%s gives the same graph', async (_, content) => {
  expect(await read([saved(content)])).toEqual(ANSWER);
});

test('a folder is read to any depth, past other files, hidden files and a link to itself', async () => {
  saved(stringify(cluster), 'bundle/a/cluster.YML');
  saved(json(machine), 'bundle/b/c/machine.json');
  saved('{ not: [yaml', 'bundle/controller.log');
  saved('\0\x05\x16', 'bundle/a/._cluster.yaml');
  saved('', 'bundle/empty.yaml');
  symlinkSync(scratch.path('bundle'), scratch.path('bundle/b/loop'));
  expect(await read([scratch.path('bundle')])).toEqual(ANSWER);
});

test.each([
  ['a mistake in YAML', `${yaml}---\na: 1\n b: hunter2\n`, ', line 18: '],
  [
    'Lists joined with no separator',
    stringify(list) + stringify(list),
    ', line 19: .*Map keys must be unique',
  ],
  [
    'a mistake in a later JSON value',
    `${JSON.stringify(cluster)}\n${JSON.stringify(machine)}\n{\n"a": ["hunter2"}\n`,
    ', line 4: ',
  ],
  ['a key with no colon', 'a: 1\nhunter2\n\nb: 2\n', ', line 2: .*colon'],
  ['a quote that is never closed', 'a: 1\nb: "hunter2\nc: 3\n', ', line 2: .*quote'],
  ['aliases that multiply', aliasBomb({ seed: 'hunter2' }), ', line 1: .*aliases or merges repeat too much'],
  ['merges that multiply', mergeChain(), ', line \\d+: .*aliases or merges repeat too much'],
  ['JSON that nests too deeply', `${'['.repeat(9000)}${']'.repeat(9000)}`, ', line 1: .*nests too deeply'],
  ['an alias that leads nowhere', 'a: *hunter2\n', ', line 1: .*alias'],
  ['a List that was cut short', stringify(list).replace('kind: List\n', ''), ', line 1: a list has no kind'],
  [
    'an object with no name',
    `${yaml}---\napiVersion: ${CAPI2}\nkind: Machine\n`,
    ', line 18: .* has no metadata.name',
  ],
  [
    'an object with no apiVersion',
    'kind: Machine\nmetadata: { name: a }\n',
    ', line 1: .* has no apiVersion',
  ],
  ['a name that could have no id', json(object(CAPI2, 'Machine', 'a/b')), ', line 1: .* with a slash'],
  ['another encoding', Buffer.from(yaml, 'latin1'), ', line 7: it is not valid UTF-8'],
  ["kubectl's table", 'NAME   PHASE\nprod   Provisioned\n', ': it holds no Kubernetes objects'],
])('%s stops it, naming the place and quoting nothing', async (_, content, cause) => {
  const { message } = await read([saved(content)]).then(
    () => new Error('It was read.'),
    (error) => error,
  );
  expect(message).toMatch(new RegExp(`^Cannot read .*fleet\\.yaml${cause}`));
  expect(message).not.toContain('hunter2');
});

test('what was typed is read as kubectl would read it, and names and labels keep their spelling', async () => {
  const file = saved(`
apiVersion: ${CAPI2}
kind: Cluster
metadata: { name: 007, uid: 1, labels: { release: 1.30, country: no } }
spec: { paused: yes, mode: 0644, quoted: "yes" }
---
apiVersion: ${CAPI2}
kind: Machine
metadata: { name: worker, ownerReferences: [{ apiVersion: ${CAPI2}, kind: Cluster, name: 007, uid: 1 }] }`);
  const { data } = await read(
    [file],
    '{ clusters { nodes { id labels paused manifest } } machines { nodes { owners { state } } } }',
  );
  expect(data.clusters.nodes).toMatchObject([
    {
      id: 'files/cluster.x-k8s.io/Cluster/default/007',
      labels: { release: '1.30', country: 'no' },
      paused: true,
      manifest: { spec: { mode: 0o644, quoted: 'yes' } },
    },
  ]);
  expect(data.machines.nodes).toEqual([{ owners: [{ state: 'RESOLVED' }] }]);
});

test('aliases, merges, unknown tags and a closing bracket under its key are read', async () => {
  const file = saved(`%YAML 1.2
---
apiVersion: ${CAPI2}
kind: Cluster
metadata: { name: &name 007, labels: &labels { release: 1.30 } }
spec:
  name: *name
  selector: { <<: *labels, tier: !Tier gold }
  since: 2025-03-01
  ports: [
    6443
  ]`);
  const { data } = await read([file], '{ clusters { nodes { manifest } } }');
  expect(data.clusters.nodes[0].manifest.spec).toEqual({
    name: '007',
    selector: { release: '1.30', tier: 'gold' },
    since: '2025-03-01',
    ports: [6443],
  });
});

test('a file over the limit, or a device with no end, is refused by its name', async () => {
  const limits = { fileBytes: Buffer.byteLength(yaml) };
  expect(await read([saved(yaml)], QUERY, { limits })).toEqual(ANSWER);
  for (const file of [saved(`${yaml}\n`), '/dev/zero'])
    await expect(read([file], QUERY, { limits })).rejects.toThrow(
      `Cannot read ${file}: it is over the limit of ${limits.fileBytes} bytes in one saved file, or on standard input (--max-file-bytes).`,
    );
});

test('a port in quotes, and timestamps as Python writes them, are not lost', async () => {
  const times = {
    creationTimestamp: '2025-03-01 09:30:00+00:00',
    deletionTimestamp: '2025-03-01T12:30:00+0200',
  };
  const written = object(
    CAPI2,
    'Cluster',
    'prod',
    { controlPlaneEndpoint: { host: '10.0.0.5', port: '6443' } },
    undefined,
    times,
  );
  const { data } = await read(
    [saved(json(written))],
    '{ clusters { nodes { endpoint createdAt deletionRequestedAt } } }',
  );
  expect(data.clusters.nodes).toEqual([
    {
      endpoint: 'https://10.0.0.5:6443',
      createdAt: '2025-03-01T09:30:00Z',
      deletionRequestedAt: '2025-03-01T10:30:00Z',
    },
  ]);
});

test('of two copies the newer wins, and namespaces narrow files too', async () => {
  const copy = (resourceVersion, namespace = 'ns') =>
    object(CAPI2, 'Machine', 'worker', {}, undefined, { resourceVersion, namespace });
  const files = [
    saved(json([copy('100'), copy('7', 'other')]), 'new.json'),
    saved(json(copy('99')), 'old.json'),
  ];
  const { data } = await read(files, '{ machines { nodes { resourceVersion } } }', { namespaces: ['ns'] });
  expect(data.machines.nodes).toEqual([{ resourceVersion: '100' }]);
});

test('files are complete for the kinds that they hold, and nothing is known of the others', async () => {
  const site = object(INFRA2, 'VSphereCluster', 'site');
  const worker = object(
    CAPI2,
    'Machine',
    'worker',
    { infrastructureRef: { apiVersion: INFRA2, kind: 'VSphereMachine', name: 'vm' } },
    undefined,
    { ownerReferences: [{ ...typedRef(cluster), name: 'gone' }] },
  );
  const answer = await read(
    [saved(json([cluster, worker, site]))],
    `{
    machines { nodes { owners { state } infrastructureRef { state } } }
    node(id: "files/infrastructure.cluster.x-k8s.io/VSphereCluster/ns/site") { ... on Resource { name } }
    ipAddresses { totalCount }
    sources { readOnly state }
  }`,
  );
  expect(answer.data).toEqual({
    machines: { nodes: [{ owners: [{ state: 'MISSING' }], infrastructureRef: { state: 'UNAVAILABLE' } }] },
    node: named('site')[0],
    ipAddresses: null,
    sources: [{ readOnly: true, state: 'SYNCED' }],
  });
  expect(answer.errors).toMatchObject([{ path: ['ipAddresses'], extensions: { code: 'UNAVAILABLE' } }]);
  expect(warned(answer)).toEqual([
    'SOURCE_UNAVAILABLE files IPAddress',
    'SOURCE_UNAVAILABLE files VSphereMachine',
  ]);
});

test('saved Events are shown once, in whichever API group they were saved', async () => {
  const about = { ...typedRef(machine), namespace: 'ns' };
  const core = (name) => ({
    ...object('v1', 'Event', name),
    involvedObject: about,
    message: name,
    lastTimestamp: '2025-03-01T09:00:00Z',
  });
  const newer = {
    ...object('events.k8s.io/v1', 'Event', 'both'),
    regarding: about,
    note: 'both',
    eventTime: '2025-03-01T09:30:00.000000Z',
  };
  const { data } = await read(
    [saved(json([machine, core('both'), core('core'), newer]))],
    '{ machines { nodes { events { message } } } }',
  );
  expect(data.machines.nodes).toEqual([{ events: [{ message: 'core' }, { message: 'both' }] }]);
});
