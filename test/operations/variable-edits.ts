import { expect, test } from '@jest/globals';
import { digest } from '../../src/base/digest.js';
import { canonical } from '../../src/writes/comparison.js';
import { type Bench, newBench, overtaken, type Rig } from './bench.js';
import { actionsOf } from './calls.js';
import { topologyOf } from './checks.js';

const SECRET = 'hunter2-registry';

const defining = (schemas: Record<string, object>) => ({
  variables: Object.entries({ zone: { type: 'string' }, ...schemas }).map(([name, openAPIV3Schema]) => ({
    name,
    required: name === 'zone',
    schema: { openAPIV3Schema },
  })),
});

async function clusterOf(rig: Rig, classSpec: object) {
  const bench = await newBench(rig);
  await bench.putClass(classSpec);
  await bench.succeed('createClusterFromClass', bench.inputs.fromClass);
  return bench;
}

/** Each way to give variables, as the mutation, its input, and the path to them. */
function waysToGive({ id, inputs: { fromClass } }: Bench, given: object): [string, object, string][] {
  const pool = { name: 'new', class: 'small', variables: given };
  return [
    ['updateCluster', { id, setVariables: given }, 'setVariables'],
    ['updateNodePool', { id: `${id}/deployments/a`, setVariables: given }, 'setVariables'],
    ['addNodePool', { clusterId: id, ...pool }, 'variables'],
    [
      'createClusterFromClass',
      { ...fromClass, name: 'new', variables: { zone: 'z', ...given } },
      'variables',
    ],
    ['createClusterFromClass', { ...fromClass, name: 'new', workers: [pool] }, 'workers.0.variables'],
  ];
}

export function variableEdits(rig: Rig, callerWith) {
  test('12 callers edit a variable each at once, and every other byte of the topology stays', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `v${index}`);
    const bench = await clusterOf(
      rig,
      defining(Object.fromEntries(names.map((name) => [name, { type: 'string' }]))),
    );
    const path = `/apis/cluster.x-k8s.io/v1beta2/namespaces/${bench.namespace}/clusters/c`;
    // JavaScript cannot hold this number, so it would not survive being read and sent back.
    const registry = `{"name":"registry","value":{"password":"${SECRET}","serial":9007199254740993}}`;
    const variables = [registry, ...names.map((name) => `{"name":"${name}","value":"old-${name}"}`)];
    const body = `{"spec":{"topology":{"variables":[${variables.join()}]}}}`;
    await bench.plane.request({ method: 'PATCH', path, body, contentType: 'application/merge-patch+json' });
    const bytes = async () => /"topology":.*/s.exec((await bench.plane.client.exchange({ path })).body)[0];
    const before = await bytes();
    expect(before).toContain(registry);

    const answers = await Promise.all(
      names.map((name) =>
        bench.succeed('updateCluster', { id: bench.id, setVariables: { [name]: `new-${name}` } }),
      ),
    );
    expect(await bytes()).toBe(before.replaceAll('"old-', '"new-'));
    expect(JSON.stringify(answers)).not.toContain(SECRET);
  });

  test('a path changes one field of a value whose other fields are hidden, and a value without them is warned of', async () => {
    const string = { type: 'string' };
    const login = { type: 'object', required: ['host'], properties: { host: string, password: string } };
    const properties = {
      cpus: { type: 'integer', minimum: 2 },
      serial: { type: 'integer' },
      logins: { type: 'array', items: login },
    };
    const bench = await clusterOf(rig, defining({ site: { type: 'object', properties } }));
    const { id } = bench;
    const path = `/apis/cluster.x-k8s.io/v1beta2/namespaces/${bench.namespace}/clusters/c`;
    const site = (cpus: number, host: string) =>
      `{"name":"site","value":{"cpus":${cpus},"logins":[{"host":"${host}","password":"${SECRET}"}],"serial":9007199254740993}}`;
    const body = `{"spec":{"topology":{"variables":[${site(2, 'a')}]}}}`;
    await bench.plane.request({ method: 'PATCH', path, body, contentType: 'application/merge-patch+json' });

    const answers = await Promise.all(
      [{ 'site.cpus': 4 }, { 'site.logins.0.host': 'b' }].map((setVariables) =>
        bench.succeed('updateCluster', { id, setVariables }),
      ),
    );
    const pool = `${id}/deployments/a`;
    answers.push(await bench.thrice('updateNodePool', { id: pool, setVariables: { 'site.cpus': 8 } }));
    const stored = (await bench.plane.client.exchange({ path })).body;
    expect(stored).toContain(`"variables":[${site(4, 'b')}]`);
    expect(stored).toContain(`"overrides":[${site(8, 'b')}]`);
    expect(answers.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(JSON.stringify(answers)).not.toContain(SECRET);

    for (const [name, target] of [
      ['updateCluster', id],
      ['updateNodePool', pool],
    ]) {
      for (const key of [
        'site.cpus',
        'site.logins.0',
        'site.logins.1.host',
        'site.logins.length.a',
        'site.other',
      ])
        expect(await bench.refusals(name, { id: target, setVariables: { [key]: 1 } })).toEqual([
          'INVALID setVariables.site',
        ]);
      expect(await bench.refusals(name, { id: target, removeVariables: ['site.logins.0.host'] })).toEqual([
        'INVALID removeVariables.0',
      ]);
      for (const setVariables of [{ site: { cpus: 4 } }, { 'site.logins': [{ host: 'b' }] }])
        expect(await bench.warnings(name, { id: target, setVariables, dryRun: true })).toEqual([
          expect.stringMatching(/^FIELDS_REMOVED The new value of "site/),
        ]);
    }
  });

  test('no refusal quotes a key of a stored value', async () => {
    const tokens = (schema: object) => defining({ tokens: { type: 'object', ...schema } });
    const bench = await clusterOf(rig, tokens({}));
    const { id } = bench;
    await bench.succeed('updateCluster', { id, setVariables: { tokens: { [SECRET]: 'alice' } } });
    const messages = async (name: string, input: object) =>
      (await bench.call(name, input)).userErrors.map(({ message }) => message);
    for (const [schema, phrase] of [
      [{ additionalProperties: { type: 'integer' } }, 'at "/*" must be of type integer'],
      [{ properties: { known: { type: 'integer' } } }, 'has a field that its schema does not'],
    ] as const) {
      await bench.putClass(tokens(schema), 'strict');
      for (const setVariables of [{}, { 'tokens.known': 1 }])
        expect(await messages('updateCluster', { id, className: 'strict', setVariables })).toEqual([
          `The variable "tokens" ${phrase}.`,
        ]);
    }
  });

  test("a document's variable can stand for a value or a label, and one that is not given leaves that alone", async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    const { updateNodePool } = await bench.gateway.query(
      `mutation ($id: ID!, $zone: String, $cni: String, $host: String, $team: String, $tier: String) {
        updateNodePool(input: {
          id: $id
          setVariables: { zone: $zone, cni: $cni, registry: { host: $host, mirrors: [$zone] } }
          setLabels: { team: $team, tier: $tier }
        }) { userErrors { message } }
      }`,
      { id: `${bench.id}/deployments/a`, zone: 'south', team: 'web' },
    );
    expect(updateNodePool.userErrors).toEqual([]);
    const { metadata, variables } = (await topologyOf(bench)).workers.machineDeployments[0];
    expect([metadata.labels, variables.overrides]).toEqual([
      { team: 'web' },
      [
        { name: 'zone', value: 'south' },
        { name: 'registry', value: { mirrors: ['south'] } },
      ],
    ]);
  });

  test('an edit finds its variable and its pool again when another writer has just moved them', async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    const [cni, b] = [
      { name: 'cni', value: 'calico' },
      { name: 'b', class: 'small', replicas: 2 },
    ];
    const change = (topology: object) => () => bench.patch('Cluster', 'c', { spec: { topology } });
    const workers = (...machineDeployments: object[]) => change({ workers: { machineDeployments } });
    const id = `${bench.id}/deployments/b`;
    await overtaken(
      bench,
      () => bench.succeed('updateCluster', { id: bench.id, setVariables: { zone: 'south' } }),
      change({ variables: [cni, { name: 'zone', value: 'north' }] }),
    );
    await overtaken(
      bench,
      () => bench.succeed('updateNodePool', { id, setVariables: { cni: 'calico' } }),
      workers(b),
    );
    const edited = { ...b, variables: { overrides: [cni] } };
    expect((await topologyOf(bench)).workers.machineDeployments).toEqual([edited]);
    const [after, first] = ['2026-03-01T09:30:00Z', { name: 'first', class: 'small' }];
    await overtaken(
      bench,
      () => bench.succeed('restartNodePool', { id, before: after }),
      workers(first, edited),
    );
    expect(await topologyOf(bench)).toMatchObject({
      variables: [cni, { name: 'zone', value: 'south' }],
      workers: { machineDeployments: [first, { ...edited, rollout: { after } }] },
    });

    for (const [name, input] of [
      ['updateCluster', { id: bench.id, setVariables: { zone: 'north' } }],
      ['updateNodePool', { id, removeVariables: ['cni'] }],
      ['restartNodePool', { id, before: '2026-04-01T00:00:00Z' }],
    ] as const) {
      const { resourceVersion: expectedResourceVersion } = (await bench.get('Cluster', 'c')).metadata;
      expect(await bench.refusals(name, { ...input, expectedResourceVersion: '1' })).toEqual([
        'CONFLICT expectedResourceVersion',
      ]);
      await bench.thrice(name, { ...input, expectedResourceVersion });
    }
  });

  const integer = { type: 'integer' };
  const disk = {
    type: 'object',
    required: ['size', 'tier'],
    properties: { size: { ...integer, minimum: 10 }, tier: { type: 'string', default: 'ssd' } },
  };
  /** A schema, a value that suits it, one that does not, and what is said of that one. */
  const CASES: Record<string, [object, unknown, unknown, string]> = {
    type: [integer, 7, SECRET, 'must be of type integer'],
    choice: [{ type: 'string', enum: ['a'] }, 'a', SECRET, 'must be one of the values that its schema lists'],
    posix: [{ type: 'string', pattern: '(?i)\\A[[:alpha:]]+\\z' }, 'Ab', SECRET, 'must match the pattern'],
    backtracking: [
      { type: 'string', pattern: '^(a+)+$' },
      'aa',
      `${'a'.repeat(64)}!`,
      'must match the pattern',
    ],
    length: [{ type: 'string', maxLength: 2 }, '🙂🙂', SECRET, 'must not have more than 2 characters'],
    exclusive: [{ type: 'number', minimum: 1, exclusiveMinimum: true }, 1.5, 1, 'must be > 1'],
    either: [{ 'x-kubernetes-int-or-string': true }, '25%', 2.5, 'must be of type integer or string'],
    nested: [{ type: 'array', items: disk }, [{ size: 10 }], [{ size: 9 }], 'at "/0/size" must be >= 10'],
    missing: [disk, { size: 10, tier: null }, { tier: SECRET }, "must have required property 'size'"],
    unknown: [
      disk,
      { size: 10 },
      { size: 10, sise: SECRET },
      'has the field "sise", which its schema does not',
    ],
    open: [
      { ...disk, 'x-kubernetes-preserve-unknown-fields': true },
      { size: 10, more: null },
      [],
      'must be of type object',
    ],
    map: [
      { type: 'object', additionalProperties: integer },
      { a: 1 },
      { a: SECRET },
      'at "/a" must be of type integer',
    ],
    one: [
      { ...disk, oneOf: [{ properties: { size: { maximum: 20 } } }] },
      { size: 10, tier: 'a' },
      { size: 30 },
      'must match exactly one',
    ],
  };
  const column = (position: number) =>
    Object.fromEntries(Object.entries(CASES).map(([name, row]) => [name, row[position]]));

  test('wherever a value is given, it is checked against its schema, and the error leads to it without quoting it', async () => {
    const bench = await clusterOf(rig, defining(column(0) as Record<string, object>));
    for (const [name, input] of waysToGive(bench, column(1)))
      expect(await bench.warnings(name, { ...input, dryRun: true })).toEqual([]);
    for (const [name, input, path] of waysToGive(bench, column(2))) {
      const { userErrors } = await bench.call(name, input);
      expect(userErrors).toEqual(
        Object.entries(column(3)).map(([variable, phrase]) => ({
          code: 'INVALID',
          field: ['input', ...path.split('.'), variable],
          message: expect.stringContaining(`The variable "${variable}" ${phrase}`),
        })),
      );
      expect(JSON.stringify(userErrors)).not.toContain(SECRET);
    }
    for (const given of [
      { zone: 'was [REDACTED]' },
      { open: { size: 10, key: '[REDACTED]' } },
      { undeclared: 1 },
    ])
      for (const [name, input, path] of waysToGive(bench, given))
        expect(await bench.refusals(name, input)).toEqual([`INVALID ${path}.${Object.keys(given)[0]}`]);
  });

  test('a schema that is malformed or too slow is left to Cluster API, with a warning', async () => {
    const slow = { type: 'array', uniqueItems: true, items: { type: 'object' } };
    const bench = await clusterOf(rig, defining({ slow, broken: { type: 'string', pattern: '(' } }));
    // Each pair of these would be compared.
    const many = Array.from({ length: 15_000 }, (_, n) => ({ n }));
    for (const setVariables of [{ broken: 'a' }, { slow: many }]) {
      expect(await bench.warnings('updateCluster', { id: bench.id, setVariables, dryRun: true })).toEqual([
        expect.stringMatching(/^OTHER Some variables were left for Cluster API to check/),
      ]);
    }
  });

  test('an edit that makes no sense is refused at its input', async () => {
    const bench = await newBench(rig);
    await bench.topologyCluster();
    await bench.putClass(
      { ...defining({}), workers: { machineDeployments: [{ class: 'other' }] } },
      'narrow',
    );
    await bench.putClass({ kubernetesVersions: ['v1.34.1'] }, 'newer');
    await bench.putClass({ variables: [{ name: 'region', required: true }] }, 'regional');
    const many = Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`v${n}`, n]));
    for (const [input, ...refusals] of [
      [{ setVariables: ['zone'] }, 'INVALID setVariables'],
      [{ setVariables: many }, 'INVALID setVariables'],
      [{ setVariables: { 'registry..host': 'a' } }, 'INVALID setVariables'],
      [{ setVariables: { [`registry${'.a'.repeat(33)}`]: 'a' } }, 'INVALID setVariables'],
      [{ setVariables: { 'zone.name': 'a' } }, 'INVALID setVariables.zone'],
      [{ setVariables: { registry: {}, 'registry.host': 'a' } }, 'INVALID setVariables.registry'],
      [{ setVariables: { registry: { serial: 2 ** 53 } } }, 'INVALID setVariables.registry'],
      [{ setVariables: { registry: {} }, removeVariables: ['registry.host'] }, 'INVALID removeVariables.0'],
      [{ removeVariables: ['zone.name'] }, 'INVALID removeVariables.0'],
      [{ removeVariables: Object.keys(many) }, 'INVALID removeVariables'],
      [{ setVariables: { cni: null } }, 'INVALID setVariables.cni'],
      [{ setVariables: { cni: 'a' }, removeVariables: ['cni'] }, 'INVALID removeVariables.0'],
      [{ removeVariables: ['cni', 'zone'] }, 'INVALID removeVariables.1'],
      [{ className: '../a' }, 'INVALID className'],
      [{ className: 'absent' }, 'NOT_FOUND className'],
      [{ className: 'narrow' }, 'INVALID className', 'INVALID className'],
      [{ className: 'newer' }, 'INVALID className'],
      [{ className: 'regional' }, 'INVALID setVariables.region', 'INVALID className'],
    ] as [object, ...string[]][])
      expect([input, await bench.refusals('updateCluster', { id: bench.id, ...input })]).toEqual([
        input,
        refusals,
      ]);
    const move = {
      id: bench.id,
      className: 'regional',
      setVariables: { region: 'eu' },
      removeVariables: ['zone'],
    };
    expect(await bench.warnings('updateCluster', move)).toEqual([
      'MACHINES_REPLACED This may replace the machines of: control-plane, a, b.',
    ]);
    expect(actionsOf(await bench.succeed('updateCluster', { id: bench.id }))).toEqual([
      'UNCHANGED Cluster c',
    ]);
  });

  test('the pools whose machines an edit replaces are named, by the patches that read the variable', async () => {
    const patch = (matchResources: object, valueFrom: object, more = {}) => ({
      ...more,
      definitions: [{ selector: { matchResources }, jsonPatches: [{ valueFrom }] }],
    });
    const small = { machineDeploymentClass: { names: ['sm*'] } };
    const patches = [
      patch(small, { variable: 'disk.size' }),
      patch({ controlPlane: true }, { template: '{{ .audit | toJson }}' }, { enabledIf: '{{ .hardened }}' }),
      patch({ infrastructureCluster: true }, { variable: 'zone' }),
    ];
    const classSpec = { ...defining({ disk, audit: integer, hardened: integer }), patches };
    const bench = await clusterOf(rig, classSpec);
    const [{ id }, pool] = [bench, { id: `${bench.id}/deployments/b` }];
    const replaced = (names: string, verb = 'replaces') => [
      `MACHINES_REPLACED This ${verb} the machines of: ${names}.`,
    ];
    const setting = (setVariables: object, caller = bench) =>
      caller.warnings('updateCluster', { id, setVariables, dryRun: true });
    const [ten, twenty] = [{ disk: { size: 10 } }, { disk: { size: 20 } }];

    expect(await setting({ zone: 'south' })).toEqual([]);
    expect(await setting({ audit: 1 })).toEqual(replaced('control-plane'));
    expect(await setting({ hardened: 1 })).toEqual(replaced('control-plane'));
    expect(await bench.warnings('updateCluster', { id, setVariables: ten })).toEqual(replaced('a, b'));
    expect(await setting(ten)).toEqual([]);
    expect(await setting({ 'disk.tier': 'hdd' })).toEqual([]);
    expect(await bench.warnings('updateNodePool', { ...pool, setVariables: ten })).toEqual([]);
    expect(await bench.warnings('updateCluster', { id, setVariables: twenty })).toEqual(replaced('a'));
    expect(await bench.warnings('updateNodePool', { ...pool, removeVariables: ['disk'] })).toEqual(
      replaced('b'),
    );

    const unsure = replaced('control-plane, a, b', 'may replace');
    expect(await setting({ zone: 'south' }, await callerWith(bench, 'clusters'))).toEqual([
      expect.stringMatching(/^OTHER The caller may not read ClusterClass/),
      ...unsure,
    ]);
    await bench.putClass({ ...classSpec, patches: [{ name: 'extension', external: {} }] });
    expect(await setting({ zone: 'south' })).toEqual(unsure);
  });

  test("a pool's overrides are not in a create's digest, and a repeat with others is refused", async () => {
    const bench = await newBench(rig);
    await bench.putClass();
    const pool = (token: string) => ({ name: 'a', class: 'small', variables: { registry: { token } } });
    const input = (token: string) => ({ ...bench.inputs.fromClass, workers: [pool(token)] });
    const stamp = async (token: string) =>
      (await bench.succeed('createClusterFromClass', { ...input(token), dryRun: true })).writes[0].manifest
        .metadata.annotations;
    expect(await stamp('one')).toEqual(await stamp('other'));
    // Clusters that an earlier release made carry a digest of just this.
    const { fromClass } = bench.inputs;
    const { writes } = await bench.succeed('createClusterFromClass', { ...fromClass, dryRun: true });
    expect(Object.values(writes[0].manifest.metadata.annotations)).toEqual([
      digest(canonical({ ...fromClass, variables: ['zone'] })),
    ]);
    await bench.thrice('createClusterFromClass', input('one'));
    expect(await bench.refusals('createClusterFromClass', input('other'))).toEqual(['ALREADY_EXISTS name']);
    expect(await bench.refusals('addNodePool', { clusterId: bench.id, ...pool('other') })).toEqual([
      'ALREADY_EXISTS name',
    ]);
  });
}
