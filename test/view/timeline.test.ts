import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import {
  CAPI1,
  CAPI2,
  groupRef,
  idOf,
  inCluster,
  INFRA2,
  MARKER,
  object,
  ownedBy,
  typedRef,
  using,
  warned,
} from '../families/objects.js';
import { serve, type TestGateway } from '../support/gateway.js';

const at = (minute: number) => `2026-03-01T09:${String(minute).padStart(2, '0')}:00Z`;
const written = (manager, minute, subresource?) => ({
  manager,
  time: minute === undefined ? undefined : at(minute),
  subresource,
  fieldsV1: { [`f:${MARKER}`]: {} },
});
const condition = (type, status, minute, more = {}) => ({
  type,
  status,
  lastTransitionTime: at(minute),
  ...more,
});

describe('a timeline, from saved objects', () => {
  const cluster = object(
    CAPI1,
    'Cluster',
    'c',
    {},
    {
      conditions: [
        condition('Ready', 'True', 5),
        { type: 'Undated', status: 'True' },
        { type: 'Unset', status: 'Unknown', lastTransitionTime: '1970-01-01T00:00:00Z' },
      ],
      v1beta2: {
        conditions: [
          condition('Ready', 'True', 5, { reason: 'Ready' }),
          condition('ScalingDown', 'True', 30),
        ],
      },
    },
    {
      creationTimestamp: at(0),
      managedFields: [
        written('kubectl-edit', 29),
        written('flux', 1),
        written('flux', 20),
        written('manager', 40, 'status'),
        written('autoscaler', undefined, 'scale'),
      ],
    },
  );
  const vm = object(INFRA2, 'VSphereMachine', 'vm', {});
  const machine = object(
    CAPI2,
    'Machine',
    'm',
    { clusterName: 'c', infrastructureRef: groupRef(vm) },
    {
      conditions: [
        condition('Deleting', 'True', 30, { reason: 'DrainingNode', message: 'A budget blocks it.' }),
      ],
    },
    {
      creationTimestamp: '2026-03-01 10:02:00+0100',
      deletionTimestamp: at(30),
      managedFields: [written('capi-machineset', 2)],
      ...inCluster('c'),
    },
  );
  const stranger = object(CAPI2, 'Machine', 'stranger', { clusterName: 'other' }, undefined, {
    creationTimestamp: at(3),
  });
  const objects = [cluster, machine, { ...vm, metadata: { ...vm.metadata, ...ownedBy(machine) } }, stranger];
  const event = (name, about, fields) => ({
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { namespace: 'ns', name },
    involvedObject: { ...typedRef(about), namespace: 'ns' },
    ...fields,
  });
  const events = [
    event('a', vm, {
      type: 'Warning',
      reason: 'PowerOffFailed',
      message: `https://ops:${MARKER}@vcenter.example.com refused`,
      count: 3,
      lastTimestamp: at(31),
      source: { component: 'capv' },
    }),
    event('b', cluster, {
      reason: 'Provisioned',
      eventTime: '2026-03-01T09:04:00.250000Z',
      reportingComponent: 'capi',
    }),
    event('c', stranger, { reason: 'Elsewhere', lastTimestamp: at(6) }),
  ];
  const QUERY = `query ($since: DateTime, $last: Int) {
    cluster(id: "${idOf(cluster)}") { timeline(since: $since, last: $last) { at type actor message resource { name } } }
  }`;
  const WHOLE = [
    [at(0), 'CREATED', null, 'c', 'Cluster ns/c was created.'],
    [at(2), 'CREATED', 'capi-machineset', 'm', 'Machine ns/m was created.'],
    ['2026-03-01T09:04:00.250Z', 'EVENT', 'capi', 'c', 'Cluster ns/c: Provisioned.'],
    [at(5), 'CONDITION', null, 'c', 'Cluster ns/c: Ready became True.'],
    [at(20), 'EDITED', 'flux', 'c', 'Cluster ns/c was edited by flux.'],
    [at(29), 'EDITED', 'kubectl-edit', 'c', 'Cluster ns/c was edited by kubectl-edit.'],
    [at(30), 'DELETING', null, 'm', 'Machine ns/m began to be deleted.'],
    [at(30), 'CONDITION', null, 'c', 'Cluster ns/c: ScalingDown became True.'],
    [
      at(30),
      'CONDITION',
      null,
      'm',
      'Machine ns/m: Deleting became True (DrainingNode): A budget blocks it.',
    ],
    [
      at(31),
      'EVENT',
      'capv',
      'vm',
      expect.stringMatching(
        /^VSphereMachine ns\/vm: Warning PowerOffFailed \(3 times\): https:.*vcenter.example.com refused$/,
      ),
    ],
  ];
  const rowsOf = ({ data }) =>
    data.cluster.timeline.map((entry) => [
      entry.at,
      entry.type,
      entry.actor,
      entry.resource.name,
      entry.message,
    ]);
  let gateway: TestGateway;
  beforeAll(async () => void (gateway = await serve({ objects: [...objects, ...events] })));
  afterAll(() => gateway.stop());

  test('merges what the cluster and its parts say with their Events, oldest first', async () => {
    const answer = await gateway.request(QUERY);
    expect(rowsOf(answer)).toEqual(WHOLE);
    expect(JSON.stringify(answer)).not.toContain(MARKER);
  });

  test.each([
    [{ since: at(29) }, 5],
    [{ since: '2026-03-01T10:29:01+01:00' }, 4],
    [{ since: at(59) }, 0],
    [{ last: 2 }, 2],
    [{ last: 0 }, 0],
    [{ since: at(31), last: 3 }, 1],
    [{ since: null, last: null }, 10],
  ])('with %j has the newest %d', async (variables, count) => {
    expect(rowsOf(await gateway.request(QUERY, variables))).toEqual(WHOLE.slice(WHOLE.length - count));
  });

  test.each([
    { since: 'yesterday' },
    { since: '2026-03-01T09:00:00' },
    { since: '2026-02-30T09:00:00Z' },
    { since: 5 },
    { last: -1 },
    { last: 1001 },
  ])('refuses %j', async (variables) => {
    expect((await gateway.request(QUERY, variables)).errors).toMatchObject([
      { message: expect.stringContaining(Object.keys(variables)[0]), extensions: { code: 'BAD_USER_INPUT' } },
    ]);
  });

  test('without Events has the rest, and a warning', async () => {
    const answer = await using({ objects }, (files) => files.request(QUERY));
    expect(rowsOf(answer)).toEqual(WHOLE.filter(([, type]) => type !== 'EVENT'));
    expect(warned(answer)).toContain('SOURCE_UNAVAILABLE default Event');
    expect(warned(await gateway.request(QUERY))).not.toContain('SOURCE_UNAVAILABLE default Event');
  });

  test.each([
    'live { clusters { nodes { timeline { at } } } }',
    'clusterChanges { cluster { timeline { at } } }',
  ])('is refused in %s', async (selection) => {
    expect(await gateway.subscribe(`subscription { ${selection} }`).ended()).toMatchObject([
      { message: expect.stringContaining('"timeline" is not watched') },
    ]);
  });
});
