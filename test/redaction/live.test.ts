import { inspect } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { registryOf } from '../../src/default-families.js';
import { Fleet } from '../../src/sources/fleet.js';
import { everythingAbout, ROOMY } from '../families/saved/every-field.js';
import {
  CAPI2,
  groupRef,
  idOf,
  inCluster,
  INFRA2,
  MARKER as M,
  object,
  typedRef,
  using,
  WHEN,
} from '../families/objects.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { openCrdOf } from '../support/crds.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { classOf, clusterOf, HIDDEN, LISTED, PUBLIC, SECRETS, SHOWN, valuesOf } from './planted.js';

const VARIABLES = '... on CapiCluster { variables { name value } }';
const COPY = JSON.stringify({ spec: { login: M } });

describeOnControlPlane('redaction, on an API server', () => {
  let plane: TestPlane;
  let gateway: TestGateway;
  beforeAll(async () => {
    plane = await startPlane();
    gateway = await serve({ kubeconfig: plane.kubeconfig, limits: ROOMY });
  }, 180_000);
  afterAll(async () => {
    await gateway?.stop();
    await plane?.stop();
  });

  const variablesOf = async (cluster, client = gateway) =>
    valuesOf((await client.query(`{ cluster(id: "${idOf(cluster)}") { ${VARIABLES} } }`)).cluster.variables);
  const mutate = async (name, input) => {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input!`;
    const selection = 'userErrors { code field message } warnings writes { manifest }';
    return (
      await gateway.query(`mutation ($input: ${type}) { ${name}(input: $input) { ${selection} } }`, { input })
    )[name];
  };

  test('variables follow a class that comes late, gains and loses its annotation, and goes, in feeds and live queries too', async () => {
    const [cluster] = await plane.put(clusterOf('late'));
    await eventually(async () => expect(await variablesOf(cluster)).toEqual(SHOWN.withNoClass));
    const streams = [
      `subscription { clusterChanges(filter: { name: "late" }) { cluster { resourceVersion ${VARIABLES} } } }`,
      `subscription { live { cluster(id: "${idOf(cluster)}") { resourceVersion ${VARIABLES} } } }`,
    ].map((operation) => gateway.subscribe(operation));
    const allComeTo = async (expected) => {
      for (const stream of streams) {
        await eventually(() => {
          const latest = stream.values.findLast((value) => value.cluster).cluster;
          expect(valuesOf(latest.variables)).toEqual(expected);
          expect(latest.resourceVersion).toBe(cluster.metadata.resourceVersion);
        });
      }
      expect(await variablesOf(cluster)).toEqual(expected);
    };
    await allComeTo(SHOWN.withNoClass);

    const [clusterClass] = await plane.put(classOf('late'));
    await allComeTo(SHOWN.withClass);
    const listing = await mutate('updateMetadata', {
      id: idOf(clusterClass),
      setAnnotations: { [PUBLIC]: LISTED },
    });
    expect([listing.userErrors, await variablesOf(cluster)]).toEqual([[], SHOWN.whenListed]);
    await allComeTo(SHOWN.whenListed);
    await plane.patch(clusterClass, { metadata: { labels: { changes: 'nothing' } } });
    await plane.patch(clusterClass, { metadata: { annotations: { [PUBLIC]: null } } });
    await allComeTo(SHOWN.withClass);
    await plane.remove(clusterClass);
    await allComeTo(SHOWN.withNoClass);

    expect(streams[0].values.filter((value) => value.cluster)).toHaveLength(5);
    expect(JSON.stringify(streams.map(({ results }) => results))).not.toMatch(SECRETS);
  });

  test('a gateway is ready only once its clusters show what their class lists, and its store holds no secret', async () => {
    const clusters = Array.from({ length: 40 }, (_, n) => clusterOf(`start-${n}`, 'start'));
    await plane.put(classOf('start', LISTED), ...clusters);
    const proxy = await startFaultProxy(plane);
    const held = proxy.hold(({ path }) => path.endsWith('/clusterclasses'));
    const sources = [{ name: 'default', kubeconfig: proxy.kubeconfig }];
    const fleet = await Fleet.open({ registry: registryOf(), sources, logger: pino({ level: 'silent' }) });
    try {
      const table = fleet.store.table({ source: 'default', group: 'cluster.x-k8s.io', kind: 'Cluster' });
      const stored = () =>
        clusters.map((cluster) => valuesOf((table.resources.get(idOf(cluster)) as Untyped).variables));
      await eventually(() => expect(stored()).toEqual(clusters.map(() => SHOWN.withNoClass)));
      held.release();
      await fleet.when('ready');
      expect(stored()).toEqual(clusters.map(() => SHOWN.whenListed));
      const everything = { depth: null, maxArrayLength: null, maxStringLength: null, showHidden: true };
      const dump = inspect(
        [table.resources, (fleet.sources.get('default') as Untyped).catalog.redactor],
        everything,
      );
      expect(dump).toContain('Sealed');
      expect(dump).not.toMatch(SECRETS);
    } finally {
      fleet.stop();
      await proxy.stop();
    }
  });

  test('what a controller quotes is in no field, Event, problem or log line', async () => {
    const login = JSON.stringify(JSON.stringify({ login: `${M} "quoted" <&>` }));
    const message = `patch of ${login} with ${M}-tier and 90210417 via https://ops:${M}-url@vcenter.example.com failed`;
    const scrubbed = `patch of "{\\"login\\":\\"${HIDDEN}\\"}" with ${HIDDEN} and ${HIDDEN} via https://${HIDDEN}@vcenter.example.com failed`;
    const failing = {
      type: 'Available',
      status: 'False',
      reason: 'Failed',
      message,
      lastTransitionTime: WHEN,
    };
    const planted = clusterOf('quoted', 'quoted', { phase: 'Provisioned', conditions: [failing] });
    planted.metadata.annotations = {
      'kopf.zalando.org/last-handled-configuration': COPY,
      'kubernetes.io/change-cause': `kubectl apply --token=${M}-flag`,
    };
    const [cluster, clusterClass] = await plane.put(planted, classOf('quoted', LISTED));
    await plane.put({
      apiVersion: 'v1',
      kind: 'Event',
      metadata: { namespace: 'ns', name: 'quoted' },
      involvedObject: { ...typedRef(cluster), namespace: 'ns' },
      message,
    });
    await eventually(async () => {
      const answer = await everythingAbout(gateway, [
        idOf(cluster),
        `${idOf(cluster)}/deployments/gpu`,
        idOf(clusterClass),
      ]);
      const [{ conditions, events, annotations, variables }] = answer.nodes;
      const { problems } = await gateway.query('{ problems { nodes { message remedy } } }');
      expect([conditions[0].message, events[0].message]).toEqual([scrubbed, scrubbed]);
      expect(annotations).toEqual({ 'kubernetes.io/change-cause': `kubectl apply --token=${HIDDEN}` });
      expect(valuesOf(variables)).toEqual(SHOWN.whenListed);
      expect(problems.nodes.map((problem) => problem.message).join()).toContain(
        `with ${HIDDEN} and ${HIDDEN}`,
      );
      expect(JSON.stringify([answer, problems, gateway.log])).not.toMatch(SECRETS);
    });
  });

  test("the members of a kind's enums show, by its source's schema, and the kind is served without one too", async () => {
    const widget = object(INFRA2, 'WidgetMachine', 'w', { mode: 'Fast', login: M });
    const crd: Untyped = openCrdOf(widget);
    const properties = { mode: { type: 'string', enum: ['Fast', 'Slow'] }, login: { type: 'string' } };
    crd.spec.versions[0].schema.openAPIV3Schema.properties = { spec: { type: 'object', properties } };
    await plane.put(crd);
    await eventually(() => plane.put(widget));
    await plane.put(
      object(
        CAPI2,
        'Machine',
        'w',
        { clusterName: 'w', bootstrap: {}, infrastructureRef: groupRef(widget) },
        undefined,
        inCluster('w'),
      ),
    );
    const specIn = async (client) =>
      (await client.query(`{ node(id: "${idOf(widget)}") { ... on Resource { manifest } } }`)).node.manifest
        .spec;
    await eventually(async () => expect(await specIn(gateway)).toEqual({ mode: 'Fast', login: HIDDEN }));

    const proxy = await startFaultProxy(plane);
    proxy.fail(({ path }) => path.startsWith('/openapi/'), { status: 403 });
    const without = await using({ kubeconfig: proxy.kubeconfig }, specIn).finally(() => proxy.stop());
    expect(without).toEqual({ mode: HIDDEN, login: HIDDEN });
  });

  test('a write keeps what is hidden, echoes what a query shows, and refuses input that was read from the graph', async () => {
    const planted = clusterOf('written');
    planted.metadata.annotations = { copy: COPY, cause: `login --token=${M}` };
    await plane.put(classOf('written', LISTED));
    const plain = object(CAPI2, 'Cluster', 'plain', { paused: true }, undefined, {
      annotations: { copy: COPY },
    });
    const applied = await mutate('applyManifests', {
      manifests: [planted, plain].map((each) => JSON.stringify(each)).join('\n---\n'),
    });
    expect(applied.userErrors).toEqual([]);

    const id = idOf(planted);
    const [{ manifest }] = (await mutate('updateMetadata', { id, setAnnotations: { team: 'web' } })).writes;
    expect(valuesOf(manifest.spec.topology.variables)).toEqual(SHOWN.whenListed);
    expect(JSON.stringify([applied, manifest])).not.toMatch(SECRETS);
    expect(
      (await mutate('updateMetadata', { id, setAnnotations: manifest.metadata.annotations })).userErrors,
    ).toEqual([
      {
        code: 'INVALID',
        field: ['input', 'setAnnotations', 'cause'],
        message: expect.stringContaining(HIDDEN),
      },
    ]);
    const stored = await plane.get(planted);
    expect(stored.metadata.annotations).toEqual({ ...planted.metadata.annotations, team: 'web' });
    expect(stored.spec).toEqual(planted.spec);

    const readBack = applied.writes[1].manifest;
    expect(
      (await mutate('applyManifests', { manifests: JSON.stringify(readBack) })).userErrors,
    ).toMatchObject([
      { code: 'INVALID', message: expect.stringContaining('would remove the annotation "copy"') },
    ]);
    expect((await plane.get(plain)).metadata.annotations).toEqual({ copy: COPY });
  });

  test.each([
    ['Deny', ({ userErrors }) => userErrors.map(({ message }) => message)],
    ['Warn', ({ warnings }) => warnings],
  ])(
    "an admission check that is set to %s is relayed without credentials or the object's secrets",
    async (action, messagesIn) => {
      const apiVersion = 'admissionregistration.k8s.io/v1';
      const metadata = { name: action.toLowerCase() };
      const resourceRules = [
        {
          apiGroups: ['*'],
          apiVersions: ['*'],
          operations: ['UPDATE'],
          resources: ['clusters'],
          resourceNames: [metadata.name],
        },
      ];
      const messageExpression = `'cannot send ' + string(object.spec.topology.variables[4].value) + ' to https://ops:${M}-url@policy.example.com'`;
      const [cluster] = await plane.put(
        clusterOf(metadata.name),
        {
          apiVersion,
          kind: 'ValidatingAdmissionPolicy',
          metadata,
          spec: {
            matchConstraints: { resourceRules },
            validations: [{ expression: 'false', messageExpression }],
          },
        },
        {
          apiVersion,
          kind: 'ValidatingAdmissionPolicyBinding',
          metadata,
          spec: { policyName: metadata.name, validationActions: [action] },
        },
      );
      await eventually(async () => {
        const payload = await mutate('updateMetadata', {
          id: idOf(cluster),
          setLabels: { a: 'b' },
          dryRun: true,
        });
        expect(messagesIn(payload)).toEqual([
          expect.stringContaining(`cannot send ${HIDDEN} to https://${HIDDEN}@policy.example.com`),
        ]);
      });
      expect(gateway.log.join()).not.toMatch(SECRETS);
    },
  );
});
