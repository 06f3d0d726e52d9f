import { describe, expect, test } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import type { Untyped } from '../../support/gateway.js';
import {
  CAPI2,
  conditions,
  groupRef,
  idOf,
  inCluster,
  INFRA2,
  KARMADA,
  MARKER,
  object,
  ownedBy,
  POOLS,
  using,
  WHEN,
} from '../objects.js';
import { crdOf, GROUP, listOf, mapOf, objectOf, string, WIDGET, widget } from './widgets.js';

const withKinds = (kinds, objects, use) =>
  using({ config: { kinds }, sources: [{ name: 'default', objects, complete: true }] }, use);
const answer = (kinds, objects, text: string): Untyped =>
  withKinds(kinds, objects, ({ query }) => query(text));

async function typesOf(query, name: string) {
  const type: Untyped = buildClientSchema(await query(getIntrospectionQuery())).getType(name);
  return Object.fromEntries(
    Object.values<Untyped>(type.getFields()).map((field) => [field.name, String(field.type)]),
  );
}

describe("a declared kind's values", () => {
  /** The schema, the GraphQL type, a stored value, what it reads as, and a value that does not fit. */
  const FIELDS: Record<string, [object, string, unknown, unknown, unknown]> = {
    text: [{ ...string, enum: ['a-b', 'true'] }, 'String', 'a-b', 'a-b', {}],
    on: [{ type: 'boolean' }, 'Boolean', 'false', false, 1],
    ratio: [{ type: 'number' }, 'Float', 0.5, 0.5, 'half'],
    small: [{ type: 'integer', format: 'int32' }, 'Int', '7', 7, 2 ** 31],
    port: [{ type: 'integer', minimum: 0, maximum: 65_535 }, 'Int', 443, 443, 1.5],
    count: [{ type: 'integer' }, 'Integer', 2 ** 40, 2 ** 40, true],
    bytes: [{ type: 'integer', format: 'int64' }, 'BigInt', 2 ** 53 - 1, '9007199254740991', 2 ** 63],
    surge: [{ 'x-kubernetes-int-or-string': true }, 'IntOrString', '25%', '25%', []],
    spare: [{ 'x-kubernetes-int-or-string': true }, 'IntOrString', 3, 3, {}],
    at: [{ ...string, format: 'date-time' }, 'DateTime', '2025-03-01T10:30:00+01:00', WHEN, 'noon'],
    tags: [mapOf(string), 'StringMap', { 'a/b': 'c' }, { 'a/b': 'c' }, { a: 1 }],
    grid: [listOf(listOf(string)), '[[String!]!]', [['a'], []], [['a'], []], [['a', 1]]],
    gaps: [listOf({ ...string, nullable: true }), '[String]', ['a', null], ['a', null], 'a'],
    free: [{ 'x-kubernetes-preserve-unknown-fields': true }, 'JSON', [{ a: null }], [{ a: null }], null],
    empty: [{ type: 'object' }, 'JSON', {}, {}, null],
  };
  const column = (position: number) =>
    Object.fromEntries(Object.entries(FIELDS).map(([name, row]) => [name, row[position]]));

  test('each has a type that fits it, and one that does not fit is null', async () => {
    const objects = [
      crdOf({ spec: objectOf(column(0)) }),
      widget('a', column(2)),
      widget('b', column(4)),
      widget('c', 'text'),
    ];
    await withKinds([{ ...WIDGET, show: ['spec', 'status'] }], objects, async ({ query }) => {
      expect(await typesOf(query, 'WidgetSpec')).toEqual(column(1));
      expect(await typesOf(query, 'Widget')).not.toHaveProperty('status');
      const { widgets } = await query(`{ widgets { nodes { spec { ${Object.keys(FIELDS).join(' ')} } } } }`);
      expect(widgets.nodes).toEqual([
        { spec: column(3) },
        { spec: Object.fromEntries(Object.keys(FIELDS).map((name) => [name, null])) },
        { spec: null },
      ]);
    });
  });

  test('names that GraphQL cannot spell, or that clash, all get one of their own', async () => {
    const names = ['a-b', 'a_b', 'a.b', '3des', '__proto__', '__typename', 'größe', '', 'constructor'];
    const inner = objectOf({ name: { ...string, description: 'Has """ and \\ and \ud800.' } });
    const properties = {
      ...Object.fromEntries(names.map((name) => [name, string])),
      'x-y': inner,
      xY: inner,
      limits: mapOf(inner),
    };
    const stored = {
      ...Object.fromEntries(names.map((name) => [name, `of ${name}`])),
      xY: { name: 'y' },
      limits: { cpu: { name: 'c' } },
    };
    const objects = [crdOf({ spec: objectOf(properties) }), widget('a', stored), widget('b', {})];
    await withKinds([{ ...WIDGET, show: ['spec'] }], objects, async ({ query }) => {
      const spelled = [
        'a_b_2',
        'a_b',
        'a_b_3',
        '_3des',
        '_proto__',
        '_typename',
        'gr__e',
        '_',
        'constructor',
      ];
      expect(await typesOf(query, 'WidgetSpec')).toEqual({
        ...Object.fromEntries(spelled.map((name) => [name, 'String'])),
        x_y: 'WidgetSpecXY',
        xY: 'WidgetSpecXY_2',
        limits: '[WidgetSpecLimitsEntry!]',
      });
      // From the third time, the answer is a kept one.
      for (let round = 0; round < 3; round++) {
        const { widgets } = await query(
          `{ widgets { nodes { spec { ${spelled.join(' ')} xY { name } limits { key value { name } } } } } }`,
        );
        expect(widgets.nodes.map(({ spec }) => Object.values(spec))).toEqual([
          [...names.map((name) => `of ${name}`), { name: 'y' }, [{ key: 'cpu', value: { name: 'c' } }]],
          Array(11).fill(null),
        ]);
      }
    });
  });

  test('the type reaches as far as `show`, and nothing else of the object is shown', async () => {
    const disk = objectOf({ size: string, key: string });
    const open = { ...objectOf({ known: string }), 'x-kubernetes-preserve-unknown-fields': true };
    const crd = crdOf({
      spec: objectOf({
        disks: listOf(disk),
        zones: mapOf(disk),
        extra: open,
        note: string,
        peer: objectOf({ name: string, note: string }),
      }),
    });
    const stored = { size: '1Gi', key: MARKER };
    const spec = {
      disks: [stored],
      zones: { a: stored },
      extra: { known: MARKER, more: [1] },
      note: MARKER,
      peer: { name: 'b', note: MARKER },
    };
    const entry = {
      ...WIDGET,
      show: ['spec.disks.size', 'spec.zones.*.size', 'spec.extra.more'],
      references: { peer: { field: 'spec.peer', kind: 'Widget' } },
    };
    await withKinds([entry], [crd, widget('a', spec, { note: MARKER }), widget('b')], async ({ query }) => {
      expect(Object.keys(await typesOf(query, 'WidgetSpec'))).toEqual(['disks', 'zones', 'extra']);
      expect(await typesOf(query, 'WidgetSpecDisks')).toEqual({ size: 'String' });
      const found = (
        await query(`{ widget(id: "${idOf(widget('a'))}") {
        spec { disks { size } zones { value { size } } extra { more } } peer { name } manifest yaml
      } }`)
      ).widget;
      expect(found).toMatchObject({
        spec: { disks: [{ size: '1Gi' }], zones: [{ value: { size: '1Gi' } }], extra: { more: [1] } },
        peer: { name: 'b' },
      });
      expect(JSON.stringify(found)).not.toContain(MARKER);
    });
  });

  test('the schema is that of the served version with the highest priority', async () => {
    const crd = crdOf({});
    crd.spec.versions = ['v1', 'v2beta1', 'v10', 'v11', 'next', 'v9'].map((name) => ({
      name,
      served: name !== 'v11',
      storage: name === 'v1',
      schema: { openAPIV3Schema: objectOf({ spec: objectOf({ [name]: string }) }) },
    }));
    expect(
      await withKinds([{ ...WIDGET, show: ['spec'] }], [crd], ({ query }) => typesOf(query, 'WidgetSpec')),
    ).toEqual({ v10: 'String' });
  });
});

describe("a declared kind's edges", () => {
  const prod = object(CAPI2, 'Cluster', 'prod', {}, conditions({ Available: 'True' }));
  const member = object(KARMADA, 'Cluster', 'prod', {});
  const workers = object(CAPI2, 'MachineDeployment', 'workers', {}, {}, ownedBy(prod));
  const elsewhere = { namespace: 'other' };

  test.each([
    ['its owner', {}, widget('w', {}, {}, ownedBy(prod)), prod],
    ["Cluster API's label", {}, widget('w', {}, {}, inCluster('prod')), prod],
    ["its owner's owner", {}, widget('w', {}, {}, ownedBy(workers)), prod],
    [
      "Cluster API's label, where its own is absent",
      { label: 'c' },
      widget('w', {}, {}, inCluster('prod')),
      prod,
    ],
    ['a field', { field: 'spec.target' }, widget('w', { target: 'prod' }), prod],
    [
      'a reference',
      { field: 'spec.target' },
      widget('w', { target: { name: 'prod', namespace: 'ns' } }, {}, elsewhere),
      prod,
    ],
    [
      'two labels',
      { label: 'c', namespaceLabel: 'n' },
      widget('w', {}, {}, { ...elsewhere, labels: { c: 'prod', n: 'ns' } }),
      prod,
    ],
    [
      "another type's name",
      { field: 'spec.target', type: 'KARMADA' },
      widget('w', { target: 'prod' }),
      member,
    ],
  ])('%s puts it under a cluster', async (_, rule, placed, cluster) => {
    const entry = { ...WIDGET, ...(Object.keys(rule).length > 0 && { cluster: rule }) };
    const data = await answer(
      [entry],
      [prod, member, workers, placed, widget('free')],
      `{
      widget(id: "${idOf(placed)}") { cluster { id } }
      clusters { nodes { id widgets { totalCount } parts(kind: "Widget") { totalCount } } }
    }`,
    );
    expect(data.widget.cluster.id).toBe(idOf(cluster));
    for (const { id, widgets, parts } of data.clusters.nodes)
      expect([widgets.totalCount, parts.totalCount]).toEqual(id === idOf(cluster) ? [1, 1] : [0, 0]);
  });

  test('references lead to one object or to many, and a missing one is a problem', async () => {
    const named = objectOf({ kind: string, name: string });
    const crd = crdOf({ spec: objectOf({ needs: listOf(named), secretName: string }) });
    const needs = [{ kind: 'Widget', name: 'b' }, { kind: 'Widget', name: 'gone' }, groupRef(prod)];
    const references = { needs: 'spec.needs', secret: { field: 'spec.secretName', kind: 'Secret' } };
    const data = await answer(
      [{ ...WIDGET, references }],
      [crd, prod, widget('a', { needs, secretName: 's' }), widget('b')],
      `{
      widget(id: "${idOf(widget('a'))}") { needs { name } needsRefs { state } secret { id } secretRef { name state } problems { code } }
    }`,
    );
    expect(data.widget).toEqual({
      needs: [{ name: 'b' }, { name: 'prod' }],
      needsRefs: [{ state: 'RESOLVED' }, { state: 'MISSING' }, { state: 'RESOLVED' }],
      secret: null,
      secretRef: { name: 's', state: 'UNTRACKED' },
      problems: [{ code: 'REFERENCE_MISSING' }],
    });
  });

  test.each([
    ['by default', undefined, conditions({ Ready: 'True' }), conditions({ Ready: 'False' })],
    [
      'by a condition',
      { condition: 'Up' },
      conditions({ Up: 'True', Ready: 'False' }),
      conditions({ Up: 'False' }),
    ],
    ['by a flag', { field: 'status.up' }, { up: true }, { up: false }],
    [
      'by every item of a list',
      { field: 'status.parts.up' },
      { parts: [{ up: true }, { up: true }] },
      { parts: [{ up: true }, { up: false }] },
    ],
    ['by a word', { field: 'status.state', values: ['OK'] }, { state: 'OK' }, { state: 'error' }],
  ])("readiness is read %s, and an unready object is its cluster's problem", async (_, ready, good, bad) => {
    const objects = [
      prod,
      ...Object.entries({ good, bad, mute: undefined }).map(([name, status]) =>
        widget(name, {}, status, inCluster('prod')),
      ),
    ];
    const data = await answer(
      [{ ...WIDGET, ready }],
      objects,
      `{
      widgets { nodes { name ready } }
      problems { nodes { code resource { name } } }
      cluster(id: "${idOf(prod)}") { health problems { code resource { name } } }
    }`,
    );
    expect(data.widgets.nodes.map(Object.values)).toEqual([
      ['bad', false],
      ['good', true],
      ['mute', null],
    ]);
    expect(data.problems.nodes).toEqual([
      { code: 'NOT_READY', resource: { name: 'bad' } },
      { code: 'DEGRADED', resource: { name: 'prod' } },
    ]);
    expect(data.cluster).toEqual({ health: 'DEGRADED', problems: data.problems.nodes });
  });

  test('with no schema, `many` keeps a list of references whole, and the start warns of the others', async () => {
    const needs = { field: 'spec.needs', kind: 'Widget' };
    const entry = { ...WIDGET, references: { needs: { ...needs, many: true }, first: needs } };
    const objects = [widget('a', { needs: ['b', 'c'] }), widget('b'), widget('c')];
    await withKinds([entry], objects, async ({ query, log }) => {
      const data = await query(`{ widget(id: "${idOf(objects[0])}") { needs { name } } }`);
      expect(data.widget.needs).toEqual([{ name: 'b' }, { name: 'c' }]);
      expect(log.join()).toMatch(/"references":\["first"\].*many: true/);
    });
  });

  test('with no schema, saved objects tell its scope, and the rest of its group stays out', async () => {
    const global = widget('g', { a: 'b' }, undefined, { namespace: undefined });
    const pool = object(`${GROUP}/v1`, 'IPPool', 'p', {}, undefined, ownedBy(global));
    await withKinds([{ ...WIDGET, show: ['spec'] }], [global, pool], async ({ request }) => {
      expect(
        await request('{ widgets { nodes { id spec children { totalCount } } } ipPools { totalCount } }'),
      ).toEqual({
        data: {
          widgets: { nodes: [{ id: idOf(global), spec: { a: 'b' }, children: { totalCount: 0 } }] },
          ipPools: { totalCount: 0 },
        },
      });
    });
  });
});

describe('a kind that a family reads', () => {
  const definitionOf = ({ apiVersion, kind, metadata }, properties) => {
    const crd = crdOf(
      { spec: objectOf(properties) },
      { kind, scope: metadata.namespace ? 'Namespaced' : 'Cluster' },
    );
    const [apiGroup] = apiVersion.split('/');
    return [
      { apiGroup, kind, show: Object.keys(properties).map((key) => `spec.${key}`) },
      { ...crd, spec: { ...crd.spec, group: apiGroup } },
    ];
  };

  test('with `typed: false` only shows more', async () => {
    const machine = object(INFRA2, 'AWSMachine', 'm', {
      instanceType: 'm5.large',
      rack: 'r1',
      userData: MARKER,
    });
    const entry = {
      apiGroup: 'infrastructure.cluster.x-k8s.io',
      kind: 'AWSMachine',
      show: ['spec.rack'],
      typed: false,
    };
    const { node } = await answer(
      [entry],
      [machine],
      `{ node(id: "${idOf(machine)}") { __typename ... on Resource { manifest } } }`,
    );
    expect(node.__typename).toBe('GenericResource');
    expect(node.manifest.spec).toEqual({ instanceType: 'm5.large', rack: 'r1', userData: '[REDACTED]' });
  });

  test('is still what it was, with a type of its own or with `spec` on the type that it had', async () => {
    const plane = object(`controlplane.${CAPI2}`, 'RKE2ControlPlane', 'cp', { replicas: 3, cni: 'canal' });
    const cluster = object(CAPI2, 'Cluster', 'c', { controlPlaneRef: groupRef(plane), note: 'n' });
    const pools = ['InClusterIPPool', 'GlobalInClusterIPPool'].map((kind) =>
      object(POOLS, kind, 'p', { gateway: '10.0.0.1' }),
    );
    const declared = [
      definitionOf(plane, { cni: string }),
      definitionOf(cluster, { note: string }),
      definitionOf(pools[0], { gateway: string }),
    ];
    const data = await answer(
      declared.map(([entry]) => entry),
      [plane, cluster, ...pools, ...declared.map(([, crd]) => crd)],
      `{
      clusters { nodes {
        ... on CapiCluster { spec { note } }
        nodePools { nodeCount { desired } resource { ... on RKE2ControlPlane { spec { cni } cluster { name } } } }
      } }
      rke2ControlPlanes { totalCount }
      ipPools { nodes { inClusterIPPoolSpec { gateway } } }
    }`,
    );
    expect(data).toEqual({
      clusters: {
        nodes: [
          {
            spec: { note: 'n' },
            nodePools: [
              { nodeCount: { desired: 3 }, resource: { spec: { cni: 'canal' }, cluster: { name: 'c' } } },
            ],
          },
        ],
      },
      rke2ControlPlanes: { totalCount: 1 },
      ipPools: { nodes: [{ inClusterIPPoolSpec: null }, { inClusterIPPoolSpec: { gateway: '10.0.0.1' } }] },
    });
  });
});
