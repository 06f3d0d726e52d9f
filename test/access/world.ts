import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { GatewayOptions } from '../../src/index.js';
import type { KubeObject } from '../../src/kube/objects.js';
import { addOnCrd, addOns, sandboxConfig } from '../../src/sandbox/add-ons.js';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { installCrds } from '../../src/sandbox/install-crds.js';
import { ObjectClient } from '../../src/sandbox/object-client.js';
import { startPlane, type TestPlane } from '../support/control-plane.js';
import { openCrdOf } from '../support/crds.js';
import { eventually } from '../support/eventually.js';
import { type FaultProxy, startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway, type Untyped } from '../support/gateway.js';
import { WORLD_KINDS } from './oracle.js';

const RBAC = 'rbac.authorization.k8s.io';
const READ = ['get', 'list', 'watch'];
const FLEET_GROUPS = [...new Set(WORLD_KINDS.map(({ group }) => group))];

export const PROD = 'default/cluster.x-k8s.io/Cluster/payments/payments-prod';

const HEALTH_CHECKS = [
  ['payments', 'payments-prod'],
  ['storefront', 'storefront-eu'],
].map(([namespace, name]) => ({
  apiVersion: 'cluster.x-k8s.io/v1beta2',
  kind: 'MachineHealthCheck',
  metadata: { namespace, name },
  spec: { clusterName: name },
}));

interface Grant {
  namespace?: string;
  verbs?: string[];
  apiGroups?: string[];
  resources?: string[];
  resourceNames?: string[];
}

/** What each caller is granted by RBAC. A name that ends in `-team` is a group's. */
const GRANTS: Record<string, Grant[]> = {
  gateway: [{}],
  reader: [{}],
  tenant: [{ namespace: 'payments' }, { namespace: 'payments', apiGroups: [''], resources: ['events'] }],
  named: [{ namespace: 'payments', resources: ['clusters'], resourceNames: ['payments-prod'] }],
  getter: [{ namespace: 'storefront', verbs: ['get'] }],
  lister: [{ verbs: ['list'] }],
  'edge-team': [{ namespace: 'edge' }],
  machinist: [{ resources: ['machines', 'ipaddresses'] }],
  writer: [{ namespace: 'payments', verbs: [...READ, 'create', 'delete', 'patch'] }],
};

/** They start with no rights. Each belongs to one test, which grants it some. */
const SPARE = ['leaver', 'joiner'];

/** Lets `hooked` get anything in `payments` but one name. */
async function startAuthoriser() {
  const server = createServer(async (request, response) => {
    const review: Untyped = await json(request);
    const { verb, namespace, name } = review.spec.resourceAttributes ?? {};
    const concerned = review.spec.user === 'hooked' && verb === 'get' && namespace === 'payments';
    const denied = concerned && name === 'payments-staging';
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ ...review, status: { allowed: concerned && !denied, denied } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-authoriser-'));
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [
      { name: 'a', cluster: { server: `http://127.0.0.1:${(server.address() as AddressInfo).port}` } },
    ],
    contexts: [{ name: 'a', context: { cluster: 'a' } }],
    'current-context': 'a',
  };
  writeFileSync(join(folder, 'config'), JSON.stringify(config));
  return {
    apiServerArgs: [
      '--authorization-mode=Webhook',
      '--authorization-webhook-version=v1',
      `--authorization-webhook-config-file=${join(folder, 'config')}`,
    ],
    stop() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}

export type World = ReturnType<typeof useWorld>;

/** One API server with the example fleet and the callers above, for all the tests of access. */
export function useWorld() {
  let authoriser: Awaited<ReturnType<typeof startAuthoriser>>;
  const ownedByTest: { stop(): Promise<void> }[] = [];
  let bindings = 0;

  const world = {
    plane: undefined as TestPlane,
    objects: [] as KubeObject[],
    /** In token mode, with an administrator's client certificate and default timing. */
    gateway: undefined as TestGateway,

    as: (user: string, gateway: TestGateway = world.gateway) => gateway.as(world.plane.tokenOf(user)),

    /** Gives the binding. */
    async grant(
      name: string,
      { namespace, verbs = READ, apiGroups = FLEET_GROUPS, resources = ['*'], resourceNames }: Grant,
    ) {
      const role = `role-${++bindings}`;
      await world.plane.put({
        apiVersion: `${RBAC}/v1`,
        kind: 'ClusterRole',
        metadata: { name: role },
        rules: [{ verbs, apiGroups, resources, resourceNames }],
      });
      return world.bind(name, role, namespace);
    },

    async bind(name: string, role: string, namespace?: string) {
      const [binding] = await world.plane.put({
        apiVersion: `${RBAC}/v1`,
        kind: namespace ? 'RoleBinding' : 'ClusterRoleBinding',
        metadata: { namespace, name: `binding-${++bindings}` },
        roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: role },
        subjects: [{ apiGroup: RBAC, kind: name.endsWith('-team') ? 'Group' : 'User', name }],
      });
      return binding;
    },

    /** Waits until the API server answers the user's own list of the clusters in `payments` with this status. */
    untilListGives: (user: string, status: number) =>
      eventually(async () => {
        const path = '/apis/cluster.x-k8s.io/v1beta2/namespaces/payments/clusters';
        expect((await world.plane.request({ path, token: world.plane.tokenOf(user) })).status).toBe(status);
      }),

    /**
     * A gateway for one test, with a proxy in front of each source. Its account has only the rights that the
     * security page asks for.
     */
    async proxied(options: GatewayOptions = {}, names = ['default']) {
      const proxies: FaultProxy[] = await Promise.all(names.map(() => startFaultProxy(world.plane)));
      ownedByTest.push(...proxies);
      const sources = names.map((name, position) => ({
        name,
        kubeconfig: world.plane.writeKubeconfig({
          server: proxies[position].url,
          token: world.plane.tokenOf('gateway'),
        }),
      }));
      const gateway = await serve({ auth: 'token', sources, ...options });
      ownedByTest.push(gateway);
      return { gateway, proxy: proxies[0], proxies };
    },
  };

  beforeAll(async () => {
    authoriser = await startAuthoriser();
    const names = [
      ...Object.keys(GRANTS).filter((name) => !name.endsWith('-team')),
      ...SPARE,
      'hooked',
      'nobody',
    ];
    const users = [...names.map((name) => ({ name })), { name: 'member', groups: ['edge-team'] }];
    world.plane = await startPlane({
      users,
      clientCertificate: true,
      apiServerArgs: authoriser.apiServerArgs,
    });
    await installCrds(new ObjectClient(world.plane.client), [addOnCrd, openCrdOf(HEALTH_CHECKS[0])]);
    world.objects = await world.plane.put(
      ...exampleFleet(new Date()),
      ...addOns(new Date()),
      ...HEALTH_CHECKS,
    );
    await world.bind('gateway', 'system:auth-delegator');
    for (const [name, grants] of Object.entries(GRANTS))
      for (const grant of grants) await world.grant(name, grant);
    await world.untilListGives('writer', 200);
    // One document asks for every edge of every object.
    const limits = { aliases: 1000, fields: 500_000, comparisons: 10_000_000 };
    world.gateway = await serve({
      auth: 'token',
      limits,
      config: sandboxConfig,
      kubeconfig: world.plane.writeKubeconfig({ clientCertificate: true }),
    });
  }, 180_000);

  afterEach(async () => {
    for (const owned of ownedByTest.splice(0).reverse()) {
      if ('reset' in owned) (owned as FaultProxy).reset();
      await owned.stop();
    }
  });

  afterAll(async () => {
    await world.gateway?.stop();
    await world.plane?.stop();
    authoriser?.stop();
  });

  return world;
}

export const isTokenReview = ({ path }) => path.endsWith('/tokenreviews');
export const isAccessReview = ({ path }) => path.endsWith('/subjectaccessreviews');

export const CLUSTER_NAMES = '{ clusters { nodes { name } } }';
export const PAYMENTS = { clusters: { nodes: [{ name: 'payments-prod' }, { name: 'payments-staging' }] } };
