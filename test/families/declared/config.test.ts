import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { buildSchema, validateSchema } from 'graphql';
import { stringify } from 'yaml';
import { configJsonSchema } from '../../../src/families/declared/config-schema.js';
import { createGateway } from '../../../src/index.js';
import { useScratch } from '../../kube/scratch.js';
import { startCommand } from '../../support/command.js';
import { describeOnUpstream } from '../../support/control-plane.js';
import { readDocuments } from '../../support/crds.js';
import { serve, type Untyped } from '../../support/gateway.js';
import { CAPI2, idOf, object, using } from '../objects.js';
import { crdOf, GROUP, listOf, objectOf, string, widget } from './widgets.js';

const scratch = useScratch();
const crd = crdOf({
  spec: objectOf({
    colour: string,
    size: string,
    owner: string,
    parts: listOf(objectOf({ weight: string })),
  }),
});
const ENTRY = `kinds:\n  - apiGroup: ${GROUP}\n    kind: Widget\n    crd: crds/widget.yaml\n`;

function writeConfig(content: string | Buffer) {
  scratch.write('crds/widget.yaml', crd);
  writeFileSync(scratch.path('config.yaml'), content);
  return scratch.path('config.yaml');
}

async function run(args: string[]) {
  const command = startCommand(args, { env: { KUBECONFIG: scratch.path('no-kubeconfig') } });
  return { code: await command.exited, ...command.output };
}

describe('a mistake in the config file stops the start, and names its line', () => {
  test.each([
    ['kind: []', '1: kind is not a known key'],
    ['- apiGroup: a.b', '1: its content must be a map'],
    ['# None yet.\nkinds: Widget', '2: kinds must be a list'],
    ['kinds:\n\n  - kind: Widget', '3: kinds[0].apiGroup is missing'],
    ['kinds:\n  - kind: Widget\n    apigroup: a.b', '3: kinds[0].apigroup is not a known key'],
    [
      'kinds:\n  - kind: Widget\n    apiGroup: a.b/v1',
      '3: kinds[0].apiGroup must be an API group with no version',
    ],
    ['kinds:\n  - apiGroup: a.b\n    kind: widgets', '3: kinds[0].kind must be a kind'],
    [
      "kinds:\n  - kind: Secret\n    apiGroup: ''",
      '3: kinds[0].apiGroup names the core API group, which is never read: Secrets',
    ],
    ['kinds:\n  - kind: ConfigMap\n    apiGroup: v1', '3: kinds[0].apiGroup names the core API group'],
    ['publicVariables:\n  - region\n  - a..b', '3: publicVariables[1] must be a dotted path'],
    ['kinds: []\nkinds: []', '2: Map keys must be unique'],
    ['kinds:\n\t- a', '2: '],
    ['kinds: []\n---\nkinds: []', '3: the config file must be one document'],
    ['{\n"kinds": [\n{"apiGroup": "a.b",\n "kind": 7}]}', '4: kinds[0].kind must be text'],
    [
      `${ENTRY}    show:\n      - spec.size\n      - spec.parts[0]`,
      '7: kinds[0].show[1] must be a dotted path',
    ],
    [
      `${ENTRY}    show: [spec.parts.wieght]`,
      `5: kinds[0].show[0] is not in the kind's schema: spec.parts has no field "wieght"`,
    ],
    [`${ENTRY}    show: [spec.size.more]`, '5: kinds[0].show[0] is not in'],
    [`${ENTRY}    typed: maybe`, '5: kinds[0].typed must be true or false'],
    [`${ENTRY}    typed: false\n    typeName: Gadget`, '6: kinds[0].typeName would do nothing'],
    [`${ENTRY}    typeName: Machine`, '5: kinds[0].typeName must be set to another name than Machine'],
    [
      `${ENTRY}    typeName: Summary`,
      '5: kinds[0].typeName must be set to another name than Summary, because the schema already has Query.summary',
    ],
    [`${ENTRY}  - { apiGroup: other.example.com, kind: Widget }`, '5: kinds[1].typeName must be set'],
    [`${ENTRY}  - { apiGroup: ${GROUP}, kind: Widget }`, '5: kinds[1].kind declares Widget'],
    [`${ENTRY}    scope: Cluster`, '5: kinds[0].scope must be Namespaced'],
    [`${ENTRY}    plural: widgetz`, '5: kinds[0].plural must be widgets'],
    [`${ENTRY}    cluster: {}`, '5: kinds[0].cluster must have either a label or a field'],
    [`${ENTRY}    cluster:\n      field: spec.cluster`, '6: kinds[0].cluster.field is not in'],
    [`${ENTRY}    cluster: { field: spec }`, '5: kinds[0].cluster.field must lead to a name'],
    [`${ENTRY}    cluster: { field: spec.parts.weight }`, '5: kinds[0].cluster.field must name one cluster'],
    [
      'kinds:\n  - apiGroup: a.b\n    kind: Widget\n    scope: Cluster\n    cluster: { label: c }',
      '5: kinds[0].cluster needs a namespaceLabel',
    ],
    [`${ENTRY}    ready: { field: spec.colour }`, '5: kinds[0].ready needs the values that mean ready'],
    [
      `${ENTRY}    ready: { field: spec.parts, values: [a] }`,
      '5: kinds[0].ready.field must lead to a boolean',
    ],
    [
      `${ENTRY}    references:\n      maker: { field: spec.parts.weight, kind: Widget, many: false }`,
      '6: kinds[0].references.maker must not have many: false',
    ],
    [`${ENTRY}    cluster: { label: a, type: EKS }`, '5: kinds[0].cluster.type must be one of CLUSTER_API'],
    [
      `${ENTRY}    ready: { condition: Up, values: [a] }`,
      '5: kinds[0].ready has values, so it needs a field',
    ],
    [
      `${ENTRY}    references:\n      my-owner: spec.owner`,
      '6: kinds[0].references.my-owner must have a GraphQL name',
    ],
    [`${ENTRY}    references:\n      maker: spec.owner`, '6: kinds[0].references.maker needs a kind'],
    [
      `${ENTRY}    references:\n      maker:\n        field: spec.owner\n        knd: A`,
      '8: kinds[0].references.maker.knd is not a known key',
    ],
    [
      `${ENTRY}    references:\n      maker: { field: spec.owner, kind: Cluster }`,
      '6: kinds[0].references.maker needs an apiGroup',
    ],
    [
      `${ENTRY}    references:\n      maker: { field: spec.parts, kind: Widget }`,
      '6: kinds[0].references.maker must lead to a name',
    ],
    [
      `${ENTRY}    references:\n      name: { field: spec.owner, kind: Widget }`,
      '6: kinds[0].references.name needs another name',
    ],
    [
      ENTRY.replace('widget.yaml', 'gone.yaml'),
      '4: kinds[0].crd cannot be used: "crds/gone.yaml" does not exist',
    ],
    [
      ENTRY.replace('Widget', 'Gadget'),
      '4: kinds[0].crd names "crds/widget.yaml", which has no CRD with a schema for Gadget',
    ],
    [
      'kinds:\n  - apiGroup: cluster.x-k8s.io\n    kind: Machine\n    ready: { condition: Up }',
      '4: kinds[0].ready would do nothing',
    ],
  ])('%j', async (text, expected) => {
    const { message } = await serve({ objects: [], config: writeConfig(text) }).then(
      (gateway) => gateway.stop().then(() => new Error('It started.')),
      (error) => error,
    );
    expect(message.replaceAll(`${scratch.path()}/`, '')).toContain(`config.yaml:${expected}`);
  });

  test('with the exit code of each command', async () => {
    const config = writeConfig(`${ENTRY}    shown: [spec]`);
    const stderr = `fleetgraph: ${config}:5: kinds[0].shown is not a known key.\n`;
    const commands = [['serve'], ['query', '{ __typename }'], ['check'], ['schema']];
    const outcomes = await Promise.all(commands.map((args) => run([...args, '--config', config])));
    expect(outcomes).toEqual([1, 1, 2, 1].map((code) => ({ code, stdout: '', stderr })));
  });

  test('or its place, in a config that is given as a value', async () => {
    await expect(
      serve({ objects: [], config: { kinds: [{ apiGroup: '', kind: 'Secret' }] } }),
    ).rejects.toThrow('config: kinds[0].apiGroup names the core API group');
    await expect(serve({ objects: [], config: scratch.path('none') })).rejects.toThrow('does not exist');
  });
});

const CLEAN = `${ENTRY}    typed: true\n    show: [spec.colour]\n`;

test.each([
  ['with CRLF and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  [
    'with markers, comments and an empty key',
    `# Ours.\n---\n${CLEAN.replace('true', 'yes')}publicVariables:\n# - a\n---\n`,
  ],
  [
    'as JSON',
    JSON.stringify({
      kinds: [{ apiGroup: GROUP, kind: 'Widget', crd: 'crds/widget.yaml', show: ['spec.colour'] }],
    }),
  ],
])('a config file %s reads as the clean one does', async (_, content) => {
  const options = { objects: [widget('w', { colour: 'red' })], config: writeConfig(content) };
  expect(await using(options, ({ query }) => query('{ widgets { nodes { spec { colour } } } }'))).toEqual({
    widgets: { nodes: [{ spec: { colour: 'red' } }] },
  });
});

test('publicVariables are shown, and a config file may have nothing else', async () => {
  const variables = [
    { name: 'region', value: 'eu-west' },
    { name: 'zone', value: 'a' },
  ];
  const cluster = object(CAPI2, 'Cluster', 'c', { topology: { variables } });
  const valuesWith = async (text: string) => {
    const data = await using({ objects: [cluster], config: writeConfig(text) }, ({ query }) =>
      query(`{ cluster(id: "${idOf(cluster)}") { manifest } }`),
    );
    return data.cluster.manifest.spec.topology.variables.map(({ value }) => value);
  };
  expect(await valuesWith('publicVariables: [region]')).toEqual(['eu-west', '[REDACTED]']);
  expect(await valuesWith('# Nothing yet.\n')).toEqual(['[REDACTED]', '[REDACTED]']);
});

test("the published JSON Schema is the reader's", () => {
  const published = readFileSync(new URL(import.meta.resolve('fleetgraph/config.schema.json')), 'utf8');
  expect(JSON.parse(published)).toEqual(configJsonSchema());
});

describeOnUpstream('the upstream CRDs', () => {
  const root = process.env.FLEETGRAPH_UPSTREAM_CRDS;

  test('every one can be declared with all of spec and status shown, and gives a valid schema', async () => {
    const crds = readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.yaml'))
      .flatMap((file) => readDocuments(join(root, file)))
      .filter((document) => document?.kind === 'CustomResourceDefinition');
    expect(crds).not.toEqual([]);
    // A gateway has one definition of a kind, so the releases of one kind go into different rounds.
    const rounds: Untyped[][] = [];
    for (const next of crds) {
      const round = rounds.find((others) =>
        others.every(({ metadata }) => metadata.name !== next.metadata.name),
      );
      if (round) round.push(next);
      else rounds.push([next]);
    }

    const RENAMED = {
      'nodepools.hypershift.openshift.io': 'HostedNodePool',
      'ipaddresses.ipam.metal3.io': 'Metal3IPAddress',
    };
    for (const objects of rounds) {
      const kinds = objects.map(({ metadata, spec }) => ({
        apiGroup: spec.group,
        kind: spec.names.kind,
        typeName: RENAMED[metadata.name],
        show: ['spec', 'status'],
      }));
      const { schema, stop } = await createGateway({
        sources: [{ name: 'default', objects }],
        config: { kinds },
      });
      await stop();
      expect(validateSchema(schema)).toEqual([]);
      const types = Object.values<Untyped>(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
      const fields = types.flatMap((type) => Object.values<Untyped>(type.getFields?.() ?? {}));
      expect(fields.filter(({ description }) => !description)).toEqual([]);
      for (const { metadata, spec } of objects) {
        const stored = spec.versions.find(({ storage }) => storage).schema.openAPIV3Schema.properties;
        const name = RENAMED[metadata.name] ?? spec.names.kind;
        for (const [part, suffix] of [
          ['spec', 'Spec'],
          ['status', 'Status'],
        ].filter(([key]) => stored[key]?.properties)) {
          const typed = types
            .filter((type) => type.name.endsWith(name + suffix))
            .map((type) => Object.keys(type.getFields()));
          expect(typed).toContainEqual(Object.keys(stored[part].properties));
        }
      }
    }
  }, 120_000);

  test('graphql-codegen makes types from `fleetgraph schema --config`, with no cluster at hand', async () => {
    const release = {
      apiGroup: 'helm.toolkit.fluxcd.io',
      kind: 'HelmRelease',
      crd: join(root, 'flux-helm-v1.6.3/helm.toolkit.fluxcd.io_helmreleases.yaml'),
      show: ['spec.chart', 'status.history'],
    };
    const { code, stdout, stderr } = await run([
      'schema',
      '--config',
      writeConfig(stringify({ kinds: [release] })),
    ]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const settings = scratch.write('codegen.yml', {
      schema: scratch.write('schema.graphql', stdout),
      documents: scratch.write(
        'q.graphql',
        'query Releases { helmReleases { nodes { spec { chart { spec { version valuesFiles } } } } } }',
      ),
      generates: { [scratch.path('types.ts')]: { plugins: ['typescript-operations'] } },
    });
    await promisify(execFile)(resolve('node_modules/.bin/graphql-codegen'), [
      '--silent',
      '--config',
      settings,
    ]);
    expect(readFileSync(scratch.path('types.ts'), 'utf8')).toContain(
      '{ version: string | null, valuesFiles: Array<string> | null }',
    );
  }, 120_000);
});

test('`fleetgraph schema` says which kinds it found no schema for', async () => {
  const config = writeConfig(`kinds: [{ apiGroup: ${GROUP}, kind: Widget, show: [spec] }]`);
  const { code, stdout, stderr } = await run(['schema', '--config', config]);
  expect(code).toBe(0);
  expect(stderr).toMatch(/"kind":"Widget".*give it a crd/);
  expect(String((buildSchema(stdout).getType('Widget') as Untyped).getFields().spec.type)).toBe('JSON');
});
