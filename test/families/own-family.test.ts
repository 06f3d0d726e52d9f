import { describe, expect, test } from '@jest/globals';
import { Authorized, Ctx, Directive, Field, ObjectType, Query, UseMiddleware } from 'type-graphql';
import {
  Always,
  CLUSTER_INTERFACES,
  Cluster,
  clusterApi,
  ClusterInterface,
  defaultFamilies,
  Edge,
  type Family,
  identifyPools,
  ObjectOf,
  printSdl,
  redacting,
  Resolver,
  Root,
  startGateway,
} from '../../src/index.js';
import { CAPI2, idOf, object, using } from './objects.js';

// Families that a user writes, through the package's exports alone.

/** Cluster-scoped, with a pool and no writes. Each call declares the same names again. */
function boats(colour: string): Family {
  class Boat extends Cluster {
    typename = 'Boat';
    phase = 'PROVISIONED' as const;
    paused = false;
    ready = true;
    provider = undefined;
    endpoint = undefined;
  }
  @ObjectOf<Boat>('Boat', 'A cluster at sea.', CLUSTER_INTERFACES)
  class BoatType {}
  @Resolver(() => ClusterInterface)
  class ColourResolver {
    @Edge(() => String, 'Its colour.')
    colour() {
      return colour;
    }
  }
  const find = (_graph, clusterRef) =>
    identifyPools([
      {
        category: 'worker-pools',
        name: 'crew',
        role: 'WORKER',
        clusterRef,
        nodeCount: { desired: 4 },
      } as never,
    ]);
  return {
    name: 'Boats',
    kinds: [
      { group: 'sea.example.com', kind: 'GlobalBoat', namespaced: false, model: Boat, redact: redacting() },
    ],
    clusterTypes: [{ name: 'BOAT', description: 'A boat.', model: Boat, pools: { find } }],
    graphql: { resolvers: [ColourResolver], types: [BoatType] },
  };
}

const boat = object('sea.example.com/v1', 'GlobalBoat', 'dinghy');
const objects = [boat, object(CAPI2, 'Cluster', 'prod')];

test('gateways with different families run side by side, and none has anything of the others', async () => {
  const query = '{ clusters { nodes { name type colour } } }';
  await using({ objects, families: [boats('red')] }, (red) =>
    using({ objects, families: [...defaultFamilies, boats('blue')] }, (blue) =>
      using({ objects }, async (plain) => {
        expect((await red.query(query)).clusters.nodes).toEqual([
          { name: 'dinghy', type: 'BOAT', colour: 'red' },
        ]);
        expect((await blue.query(query)).clusters.nodes).toEqual([
          { name: 'prod', type: 'CLUSTER_API', colour: 'blue' },
          { name: 'dinghy', type: 'BOAT', colour: 'blue' },
        ]);
        const refused = { errors: [{ extensions: { code: 'GRAPHQL_VALIDATION_FAILED' } }] };
        expect(await plain.request(query)).toMatchObject(refused);
        expect(await red.request('{ machines { totalCount } }')).toMatchObject(refused);
      }),
    ),
  );
  expect(printSdl()).not.toMatch(/boat/i);
});

test("a cluster-scoped cluster's pool has an id, and its count is the cluster's", async () => {
  const id = `${idOf(boat)}/worker-pools/crew`;
  const query = `{ node(id: "${id}") { id ... on NodePool { cluster { nodeCount { desired } settled } } } }`;
  expect(await using({ objects, families: [boats('red')] }, (gateway) => gateway.query(query))).toEqual({
    node: { id, cluster: { nodeCount: { desired: 4 }, settled: null } },
  });
});

test.each([
  ['the name Boats twice', () => [boats('red'), boats('blue')]],
  [
    'the kind Cluster (cluster.x-k8s.io) twice',
    () => [clusterApi, { name: 'Copy', kinds: clusterApi.kinds }],
  ],
  ['among its clusterTypes', () => [{ ...boats('red'), clusterTypes: [] }]],
  [
    'the core API group',
    () => [{ name: 'Keys', kinds: [{ ...clusterApi.kinds[1], group: '', kind: 'Secret' }] }],
  ],
  ['At least one family', () => []],
  ['the typename Boat, which no family lists', () => [{ ...boats('red'), graphql: {} }]],
])('a start fails with "%s"', async (message, families) => {
  await expect(startGateway({ families: families(), sources: [{ name: 'a', objects }] })).rejects.toThrow(
    message,
  );
});

describe('a decorator that would do nothing', () => {
  const pass = (_data, next) => next();

  /** A family with one root field, after `decorate` has had its resolver class and its type. */
  function decorated(decorate) {
    @ObjectOf<{ word: string }>('Greeting', 'A greeting.')
    class GreetingType {
      @Always(() => String, 'The word.') word: string;
    }
    @Resolver()
    class GreetingResolver {
      @Root(() => GreetingType, 'Greets.')
      greeting() {
        return { word: 'hello' };
      }
    }
    decorate(GreetingResolver, GreetingType);
    return [clusterApi, { name: 'Greetings', kinds: [], graphql: { resolvers: [GreetingResolver] } }];
  }

  test.each([
    ['@Authorized', (resolver) => Authorized()(resolver.prototype, 'greeting', {})],
    ['@Authorized', (resolver) => Authorized()(resolver)],
    ['@Authorized', (_, type) => Authorized()(type.prototype, 'word')],
    ['@UseMiddleware', (resolver) => UseMiddleware(pass)(resolver.prototype, 'greeting', {})],
    ['@UseMiddleware', (resolver) => UseMiddleware(pass)(resolver)],
    ['@UseMiddleware', (_, type) => UseMiddleware(pass)(type.prototype, 'word')],
    ['@Directive', (_, type) => Directive('@auth')(type.prototype, 'word')],
    ['a decorator on a parameter', (resolver) => Ctx()(resolver.prototype, 'greeting', 0)],
    ["type-graphql's own @Query", (resolver) => Query(() => String)(resolver.prototype, 'other', {})],
    ['@Field with a name', (_, type) => Field(() => String, { name: 'said' })(type.prototype, 'spoken')],
  ])('fails the start: %s', (decorator, decorate) => {
    expect(() => printSdl(decorated(decorate))).toThrow(new RegExp(`class Greeting\\w+ uses ${decorator}`));
  });

  test("is no matter in the process's other schemas", () => {
    @ObjectType('Greeting')
    class Elsewhere {
      @Authorized() @Field(() => String) word: string;
    }
    expect([Elsewhere.name, printSdl(decorated(() => undefined))]).toEqual([
      'Elsewhere',
      expect.stringContaining('greeting: Greeting'),
    ]);
  });
});
