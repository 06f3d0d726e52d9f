import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { isWrite, newBench, type Rig, TOKEN } from './bench.js';
import { actionsOf } from './calls.js';

const yaml = (...objects: object[]) => objects.map((object) => stringify(object)).join('---\n');

export function manifests(rig: Rig) {
  test('a document that may not be applied is pointed out, and stops all of them', async () => {
    const bench = await newBench(rig);
    const { object } = bench;
    const pool = (spec: object, name = 'p') =>
      object('InClusterIPPool', name, { spec: { addresses: ['10.0.0.1'], prefix: 24, ...spec } });
    const cases: [object, string, RegExp][] = [
      [{ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'x' } }, 'UNSUPPORTED', /"Pod" of "v1"/],
      [
        { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRoleBinding', metadata: { name: 'x' } },
        'UNSUPPORTED',
        /only the graph's/,
      ],
      [
        {
          apiVersion: 'v1',
          kind: 'List',
          items: [{ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'x' } }],
        },
        'UNSUPPORTED',
        /item 1/,
      ],
      [{ ...pool({}), apiVersion: 'ipam.cluster.x-k8s.io/v9' }, 'UNSUPPORTED', /does not serve/],
      [{ kind: 'Secret' }, 'INVALID', /apiVersion/],
      [pool({}, '${CLUSTER_NAME}-pool'), 'INVALID', /\$\{CLUSTER_NAME\} in "metadata.name"/],
      [pool({ prefix: '${PREFIX:=24}' }), 'INVALID', /\$\{PREFIX\} in "spec.prefix"/],
      [pool({ gateway: '[REDACTED]' }), 'INVALID', /"spec.gateway" holds \[REDACTED\]/],
      [pool({ prefix: 'wide' }), 'INVALID', /spec\.prefix/],
      [pool({ addresses: undefined }), 'INVALID', /spec\.addresses/],
      [object('Secret', '..'), 'INVALID', /its name must/],
      [object('Secret', 's', { metadata: { namespace: '..' } }), 'INVALID', /its namespace must/],
      [object('Secret', 's', { metadata: { namespace: undefined } }), 'INVALID', /names no namespace/],
      [object('Secret', 's', { stringData: TOKEN }), 'INVALID', /stringData/],
      [object('ConfigMap', 'good'), 'INVALID', /given twice/],
    ];
    for (const [document, code, pattern] of cases) {
      const { userErrors } = await bench.call('applyManifests', {
        manifests: yaml(object('ConfigMap', 'good'), document),
      });
      expect(userErrors).toMatchObject([{ code, message: expect.stringMatching(pattern) }]);
      expect(userErrors[0].message).toMatch(/^Document 2 \(line 7\)/);
      expect(userErrors[0].message).not.toContain(TOKEN);
    }
    const deep = JSON.stringify(object('ConfigMap', 'm', { data: 0 })).replace(
      ':0',
      `:${'['.repeat(9000)}${']'.repeat(9000)}`,
    );
    for (const text of ['', deep, 'a: [', 'a: 1\n---\n'.repeat(201)])
      expect(await bench.refusals('applyManifests', { manifests: text })).toEqual(['INVALID manifests']);
    expect(bench.proxy.requests.filter(isWrite)).toEqual([]);
  });

  test("a script's own variables pass, and a value that is nothing but a variable is warned of", async () => {
    const bench = await newBench(rig);
    const spec = { template: { spec: { preKubeadmCommands: ['echo ${HOSTNAME}'] } } };
    const text = yaml(
      bench.object('KubeadmConfigTemplate', 't', { spec }),
      bench.object('Secret', 's', { stringData: { password: '${PASSWORD}' } }),
    );
    expect((await bench.succeed('applyManifests', { manifests: text })).warnings).toEqual([
      expect.stringContaining('"stringData.password" looks like a variable'),
    ]);
    expect((await bench.get('KubeadmConfigTemplate', 't')).spec).toEqual(spec);
  });

  test('a new namespace goes first, and a warning says that its objects were not dry-run', async () => {
    const bench = await newBench(rig);
    const namespace = `${bench.namespace}-new`;
    const text = yaml(
      { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'm' } },
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
    );
    const payload = await bench.thrice('applyManifests', { manifests: text, namespace });
    expect(actionsOf(payload)).toEqual([`CREATED Namespace ${namespace}`, 'CREATED ConfigMap m']);
    expect(payload.warnings).toEqual([expect.stringContaining('not dry-run')]);
  });

  test("another manager's field is taken over only with force", async () => {
    const bench = await newBench(rig);
    const map = (value: string) => bench.object('ConfigMap', 'm', { data: { value } });
    await bench.plane.put(map('theirs'));
    const input = { manifests: yaml(map('ours')) };
    expect(await bench.refusals('applyManifests', input)).toEqual(['CONFLICT manifests']);
    expect(actionsOf(await bench.thrice('applyManifests', { ...input, force: true }))).toEqual([
      'UPDATED ConfigMap m',
    ]);
    expect((await bench.get('ConfigMap', 'm')).data).toEqual({ value: 'ours' });
  });

  test('a refusal halfway tells what was applied', async () => {
    const bench = await newBench(rig);
    bench.proxy.fail((request) => isWrite(request) && request.path.endsWith('/b'), { status: 422, times: 1 });
    const payload = await bench.call(
      'applyManifests',
      { manifests: yaml(...[...'abc'].map((name) => bench.claim(name))) },
      'resources { name }',
    );
    expect(payload).toMatchObject({
      writes: [{ name: 'a' }],
      resources: [{ name: 'a' }],
      userErrors: [{ message: expect.stringMatching(/^Document 2 .* 1 of 3 objects were applied/) }],
    });
  });
}
