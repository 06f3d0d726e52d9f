import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { type Bench, isWrite, newBench, TOKEN } from './bench.js';
import { actionsOf } from './calls.js';
import { base64 } from './checks.js';
import { useRig } from './rig.js';

const yaml = (...objects: object[]) => objects.map((object) => stringify(object)).join('---\n');

/** Applies the object in a dry run and then for real, and gives the paths that both say are removed. */
async function removedBy(bench: Bench, object: object, rest = {}) {
  const input = { manifests: yaml(object), ...rest };
  const warnings = await bench.warnings('applyManifests', { ...input, dryRun: true });
  expect(await bench.warnings('applyManifests', input)).toEqual(warnings);
  return warnings
    .map((warning) =>
      /^FIELDS_REMOVED Document 1 .* leaves out: (.*)\.$/.exec(warning)[1].replaceAll('"', ''),
    )
    .join();
}

describeOnControlPlane('manifests', () => {
  const rig = useRig();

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
    expect(await bench.warnings('applyManifests', { manifests: text })).toEqual([
      expect.stringMatching(/^OTHER .*"stringData.password" looks like a variable/),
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
    expect(payload.warningDetails).toMatchObject([{ code: 'NOT_DRY_RUN' }]);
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

  test('the fields that an apply removes are named, and those that it changes or another manager keeps are not', async () => {
    const bench = await newBench(rig);
    const map = (data: object, labels?: object) =>
      bench.object('ConfigMap', 'm', { data, metadata: { labels } });
    expect(await removedBy(bench, map({ a: '1', b: '2', c: '3' }, { team: 'edge' }))).toBe('');
    expect(await removedBy(bench, map({ c: '3', d: '4' }), { fieldManager: 'other' })).toBe('');
    expect(await removedBy(bench, map({ a: 'changed' }))).toBe('data.b, metadata.labels.team');
    expect(await removedBy(bench, map({ a: 'changed' }))).toBe('');
    const { data, metadata } = await bench.get('ConfigMap', 'm');
    expect(data).toEqual({ a: 'changed', c: '3', d: '4' });
    expect(metadata.managedFields.map(({ manager }) => manager).sort()).toEqual(['fleetgraph', 'other']);

    for (const fieldManager of ['', 'x'.repeat(129), 'a\nb']) {
      expect(await bench.refusals('applyManifests', { manifests: yaml(map({})), fieldManager })).toEqual([
        'INVALID fieldManager',
      ]);
    }
  });

  test('a removed entry of a list is named by its name, or else by its position', async () => {
    const bench = await newBench(rig);
    const cluster = (machineDeployments: object[], cidrBlocks: string[]) =>
      bench.object('Cluster', 'c', {
        spec: {
          clusterNetwork: { pods: { cidrBlocks } },
          topology: { classRef: { name: 'standard' }, version: 'v1.33.5', workers: { machineDeployments } },
        },
      });
    const [a, b, c] = [...'abc'].map((name) => ({ name, class: 'small', replicas: 1 }));
    await removedBy(bench, cluster([a, b, c], ['10.0.0.0/16', 'fd00::/56']));
    expect(await removedBy(bench, cluster([c, b, a], ['10.1.0.0/16', 'fd00::/56']))).toBe('');
    const pools = 'spec.topology.workers.machineDeployments';
    expect(await removedBy(bench, cluster([{ ...b, replicas: undefined }, a], ['10.1.0.0/16']))).toBe(
      `spec.clusterNetwork.pods.cidrBlocks[1], ${pools}[name=c], ${pools}[name=b].replicas`,
    );
  });

  test('a field that goes back to its default counts as removed', async () => {
    const bench = await newBench(rig);
    const schema = {
      type: 'object',
      properties: {
        spec: {
          type: 'object',
          properties: { color: { type: 'string' }, size: { type: 'integer', default: 1 } },
        },
      },
    };
    const [group, plural] = ['defaults.cluster.x-k8s.io', 'widgets'];
    await bench.plane.put({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `${plural}.${group}` },
      spec: {
        group,
        scope: 'Namespaced',
        names: { kind: 'Widget', plural },
        versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: schema } }],
      },
    });
    const widget = (size?: number) => ({
      ...bench.object('Widget', 'w', { spec: { color: 'red', size } }),
      apiVersion: `${group}/v1`,
    });
    await eventually(() => bench.succeed('applyManifests', { manifests: yaml(widget(3)) }));
    expect(await removedBy(bench, widget(5))).toBe('');
    expect(await removedBy(bench, widget())).toBe('spec.size');
  });

  test('a warning of removed fields is short, and shows no value that is redacted', async () => {
    const bench = await newBench(rig);
    const keys = Array.from({ length: 30 }, (_, index) => `key-${index + 10}`);
    const secret = (names: string[]) =>
      bench.object('Secret', 's', { data: Object.fromEntries(names.map((name) => [name, base64(TOKEN)])) });
    await removedBy(bench, secret(keys));
    expect(await removedBy(bench, secret(keys.slice(-1)))).toBe(
      `${keys
        .slice(0, 20)
        .map((key) => `data.${key}`)
        .join(', ')} and 9 more`,
    );

    const config = (...names: string[]) =>
      bench.object('Config', 'c', { spec: { logins: names.map((name) => ({ name })) } });
    await removedBy(bench, config('kept', TOKEN));
    expect(await removedBy(bench, config('kept'))).toBe('spec.logins[name=[REDACTED]]');
  });

  test('an apply goes ahead, with a warning, if the object cannot be seen first', async () => {
    const bench = await newBench(rig);
    const input = { manifests: yaml(bench.object('ConfigMap', 'm')) };
    bench.proxy.fail(({ path, query }) => path.endsWith('/configmaps/m') && !query.fieldManager, {
      status: 403,
    });
    expect(await bench.warnings('applyManifests', input)).toEqual([]);
    expect(await bench.warnings('applyManifests', input)).toEqual([
      expect.stringMatching(/^OTHER .* could not be read first/),
    ]);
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
});
