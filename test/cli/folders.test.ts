import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { create, Header } from 'tar';
import { CAPI1, CAPI2, KUBEKEY, MARKER, object } from '../families/objects.js';
import { machine, useFiles, yamlOf } from './saved.js';

const { path, write, read, refusal } = useFiles();
const worker = yamlOf(machine('worker'));
const template = (apiVersion) =>
  `{{- range .Values.${MARKER} }}\napiVersion: ${apiVersion}\nkind: Machine\n{{- end }}\n`;

describe('a repository', () => {
  test.each([
    ['a Helm template', template('apps/v1')],
    ['a masked value', `token: ***${MARKER}***\n`],
    ['another encoding', Buffer.from(`${MARKER}: Zoë`, 'latin1')],
    ['a group that only looks like one of the graph', template('mycluster.x-k8s.io/v1')],
    ["a chart's values", `password: ${MARKER}\n`],
    ["KubeKey's configuration", `apiVersion: ${KUBEKEY}\nkind: Config\nspec: { password: ${MARKER} }\n`],
    ["kustomize's field specs", '- { kind: Cluster, group: cluster.x-k8s.io, path: spec/name }\n'],
  ])('is read past %s, with a warning that quotes nothing', async (_, content) => {
    write({ 'repo/fleet.yaml': worker, 'repo/app/other.yaml': content });
    const lines = [];
    const { names, notes, warnings } = await read('repo', {
      logLevel: 'warn',
      logTo: { write: (line) => lines.push(line) },
    });
    expect([names, notes]).toEqual([['worker'], ['FILE_SKIPPED repo/app/other.yaml']]);
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(warnings);
    expect(lines.join()).not.toContain(MARKER);
    expect(await refusal('repo/app/other.yaml')).toMatch(/^Cannot read repo\/app\/other.yaml/);
  });

  test.each([
    ['a template of a machine', template(CAPI2)],
    ["a template of a provider's kind, in UTF-16", Buffer.from(template(`bootstrap.${CAPI2}`), 'utf16le')],
    ['a machine with no metadata', `apiVersion: ${CAPI2}\nkind: Machine\nspec: {}\n`],
  ])('is not read past %s, unless that is excluded', async (_, content) => {
    write({ 'repo/fleet.yaml': worker, 'repo/app/other.yaml': content });
    expect(await refusal('repo')).toMatch(/^Cannot read repo\/app\/other.yaml, line \d.*--exclude GLOB/);
    expect(await read('repo', { exclude: ['app'] })).toMatchObject({ names: ['worker'], notes: [] });
  });

  test('a glob matches at any depth or as a whole path, and never above the folder', async () => {
    write({ 'repo/a.yaml': yamlOf(machine('a')), 'repo/x/charts/web/b.yaml': yamlOf(machine('b')) });
    const whole = path('repo/x/charts/web/b.yaml');
    for (const glob of ['charts/', './x', 'charts/**', '**/web/*.yaml', 'b.*', whole])
      expect([glob, (await read('repo', { exclude: [glob] })).names]).toEqual([glob, ['a']]);
    for (const glob of ['chart', '**/repo/**', 'x/web'])
      expect([glob, (await read('repo', { exclude: [glob] })).names]).toEqual([glob, ['a', 'b']]);
  });

  test('an answer has only the first warnings, and those about objects come first', async () => {
    write(Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`repo/${n + 10}.yaml`, 'a: 1'])));
    write({ 'repo/z.yaml': `${worker}status: ...\n` });
    const { notes } = await read('repo');
    expect(notes.slice(0, 2)).toEqual(['OBJECT_INCOMPLETE repo/z.yaml', 'FILE_SKIPPED repo/10.yaml']);
    expect(notes.slice(20)).toEqual(['WARNINGS_OMITTED ']);
  });
});

describe('two copies of an object', () => {
  const pool = (spec, metadata?, status?) =>
    yamlOf(object(CAPI2, 'MachineDeployment', 'md', spec, status, metadata));
  const base = { clusterName: 'prod', replicas: 3, template: { spec: { version: 'v1.33.1' } } };
  const query =
    '{ node(id: "files/cluster.x-k8s.io/MachineDeployment/ns/md") { ... on Resource { manifest } } }';
  async function specs() {
    const { data, notes } = await read('repo', { query });
    return [[data.node.manifest.spec], notes];
  }

  test('a patch that a kustomization names is skipped, even with no namespace', async () => {
    write({
      'repo/base/md.yaml': pool(base),
      'repo/prod/kustomization.yaml':
        'patches: [{ path: size.yaml }]\npatchesStrategicMerge: [../any.yaml]\n',
      'repo/prod/size.yaml': pool({ replicas: 9 }, { namespace: undefined }),
      'repo/any.yaml': pool({ paused: true }, { name: undefined }),
    });
    const skipped = ['any', 'prod/kustomization', 'prod/size'].map(
      (name) => `FILE_SKIPPED repo/${name}.yaml`,
    );
    expect(await specs()).toEqual([[base], skipped]);
  });

  test.each(['a', 'z'])(
    'a patch that nothing names, in %s.yaml, does not replace its object',
    async (name) => {
      write({ 'repo/md.yaml': pool(base), [`repo/${name}.yaml`]: pool({ replicas: 9 }) });
      expect(await specs()).toEqual([[base], [`OBJECT_REPEATED repo/${name}.yaml`]]);
    },
  );

  test('of two whole copies the later is read, with a warning only if they differ', async () => {
    write({ 'repo/a.yaml': pool(base), 'repo/b.yaml': pool(base) });
    expect(await specs()).toEqual([[base], []]);
    write({ 'repo/b.yaml': pool({ ...base, replicas: 9 }) });
    expect(await specs()).toEqual([[{ ...base, replicas: 9 }], ['OBJECT_REPEATED repo/a.yaml']]);
  });

  test('an older version gives way in silence, and a namesake does not', async () => {
    const older = (uid) => pool({ ...base, replicas: 1 }, { uid, resourceVersion: '9' });
    write({ 'repo/a.yaml': pool(base, { uid: 'u', resourceVersion: '10' }), 'repo/b.yaml': older('u') });
    expect(await specs()).toEqual([[base], []]);
    write({ 'repo/b.yaml': older('other') });
    expect(await specs()).toEqual([[base], ['OBJECT_REPEATED repo/b.yaml']]);
  });
});

describe('an archive', () => {
  function pack(folder: string, name: string) {
    write({ [name]: '' });
    create({ sync: true, gzip: name.endsWith('gz'), cwd: path(folder), file: path(name) }, ['.']);
    return readFileSync(path(name));
  }

  test.each(['backup.tar.gz', 'backup.tgz', 'backup.tar'])(
    "%s in Velero's layout gives each object once",
    async (name) => {
      const saved = machine('worker', { uid: 'u', resourceVersion: '5' });
      const folder = 'in/resources/machines.cluster.x-k8s.io';
      write({
        'in/metadata/version': '1.1.0',
        [`${folder}/namespaces/ns/worker.json`]: JSON.stringify(saved),
        [`${folder}/namespaces/ns/._worker.json`]: '\0\x05\x16\x07',
        [`${folder}/v1beta1/namespaces/ns/worker.json`]: JSON.stringify({
          ...saved,
          apiVersion: CAPI1,
          spec: {},
        }),
        [`${folder}/v1beta2-preferredversion/namespaces/ns/worker.json`]: JSON.stringify(saved),
      });
      pack('in', name);
      expect(await read(name)).toMatchObject({ names: ['worker'], notes: [] });
    },
  );

  test('is read inside a folder and inside another, by the rules for a folder', async () => {
    write({ 'inner/a.yaml': worker, 'inner/chart/bad.yaml': template(CAPI2), 'outer/masked.yaml': 'a: ***' });
    linkSync(path('inner/a.yaml'), path('inner/b.yaml'));
    symlinkSync('../elsewhere.yaml', path('outer/link.yaml'));
    pack('inner', 'outer/inner.tgz');
    pack('outer', 'all/bundle.tgz');
    write({ 'all/pointer.tgz': 'version 1\n', 'all/more.zip': 'PK' });
    expect(await refusal('all')).toMatch(/^Cannot read all\/bundle.tgz\/inner.tgz\/chart\/bad.yaml, line/);
    expect(await read('all', { exclude: ['chart'] })).toMatchObject({
      names: ['worker'],
      notes: ['bundle.tgz/link.yaml', 'bundle.tgz/masked.yaml', 'more.zip', 'pointer.tgz'].map(
        (name) => `FILE_SKIPPED all/${name}`,
      ),
    });
  });

  test('that is cut short, damaged, misnamed, absent or nested too deeply is refused', async () => {
    write({ 'in/a.yaml': worker });
    const [whole, plain] = [pack('in', 'd1/a.tgz'), pack('in', 'a.tar')];
    write({
      'cut/a.tgz': whole.subarray(0, -30),
      'sum.tgz': Buffer.concat([whole.subarray(0, -8), Buffer.alloc(8)]),
      'short.tar': plain.subarray(0, -1024),
      'text.tgz': gzipSync(worker),
      backup: whole,
    });
    for (const name of ['cut', 'sum.tgz', 'short.tar'])
      expect(await refusal(name)).toContain('damaged, or was cut short');
    expect(await refusal('text.tgz')).toContain('not a gzipped tar archive');
    expect(await refusal('backup')).toContain('it is compressed');
    expect(await refusal('absent.tgz')).toContain('no such file');
    for (const depth of [1, 2, 3]) pack(`d${depth}`, `d${depth + 1}/a.tgz`);
    expect((await read('d3')).names).toEqual(['worker']);
    expect(await refusal('d4')).toContain('only 3 deep');
  });

  test.each([
    ['fleet.json', 257, 'more than 256 MiB of YAML'],
    ['pod.log', 1025, 'unpacks to more than 1024 MiB'],
    ['pod.log', 257, 'cut short'],
  ])('whose %s has %d MiB is judged by its header', async (name, mebibytes, cause) => {
    const header = new Header({ path: name, type: 'File', size: mebibytes * 2 ** 20 });
    header.encode();
    write({ 'large.tgz': gzipSync(header.block) });
    expect(await refusal('large.tgz')).toContain(cause);
  });
});
