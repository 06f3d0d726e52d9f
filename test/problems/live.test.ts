import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { startControllers } from '../../src/sandbox/controllers/controllers.js';
import { topologyCluster, vsphereClass } from '../../src/sandbox/fleet/vsphere.js';
import { startCommand } from '../support/command.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { skipMinutes } from './clock.js';
import { condition, objectsIn, PROBLEM, summary } from './objects.js';

const clusterId = (namespace: string) => `default/cluster.x-k8s.io/Cluster/${namespace}/prod`;

describeOnControlPlane('problems on an API server', () => {
  let plane: TestPlane;
  let gateway: TestGateway;

  beforeAll(async () => {
    plane = await startPlane({ users: [{ name: 'tenant' }, { name: 'stranger' }] });
    gateway = await serve({ kubeconfig: plane.kubeconfig, timing: { clockMs: 100 } });
  }, 180_000);
  afterEach(() => void jest.restoreAllMocks());
  afterAll(async () => {
    await gateway?.stop();
    await plane?.stop();
  });

  test('a cluster is created, scaled, upgraded and deleted with no error on the way', async () => {
    const nodes = objectsIn('life').pool('nodes', ['10.10.0.10-10.10.0.50']);
    const site = {
      namespace: 'life',
      name: 'prod',
      env: 'test',
      region: 'eu',
      version: 'v1.33.5',
      endpoint: '10.10.0.5',
      controlPlanes: 1,
    } as const;
    const clusterWith = (replicas: number, version: string = site.version) =>
      topologyCluster({ ...site, version, workers: { 'md-0': replicas } }, { name: 'class' });
    const live = gateway.subscribe(`subscription { live {
      problems(filter: {namespaces: ["life"]}) { nodes { ${PROBLEM} } }
      cluster(id: "${clusterId('life')}") { ready settled version machines { totalCount } }
    } }`);
    const healthy = (machines: number, version: string) =>
      eventually(
        () =>
          expect(live.values.at(-1)).toEqual({
            problems: { nodes: [] },
            cluster: { ready: true, settled: true, version, machines: { totalCount: machines } },
          }),
        { timeoutMs: 60_000 },
      );

    await plane.put(nodes, ...vsphereClass('life', 'class', nodes));
    const controllers = startControllers({
      client: plane.client,
      stepMs: 10,
      onError: () => undefined,
    });
    try {
      // Past the first seconds' grace, as objects are under real controllers.
      skipMinutes(0.25);
      await plane.put(clusterWith(1));
      await healthy(2, 'v1.33.5');
      for (const [replicas, version] of [
        [2, 'v1.33.5'],
        [1, 'v1.33.5'],
        [1, 'v1.34.1'],
      ] as const) {
        await plane.patch(clusterWith(1), { spec: clusterWith(replicas, version).spec });
        await healthy(1 + replicas, version);
      }
      await plane.remove(clusterWith(1));
      await eventually(() => expect(live.values.at(-1)).toEqual({ problems: { nodes: [] }, cluster: null }), {
        timeoutMs: 60_000,
      });
    } finally {
      live.stop();
      await controllers.stop();
    }
    const seen = live.values.flatMap(({ problems }) => problems.nodes);
    expect(seen.map(summary)).toContain('WARNING NOT_READY prod');
    expect(seen.filter(({ severity }) => severity === 'ERROR')).toEqual([]);
  }, 240_000);

  test('a live query shows a problem that only time brings on', async () => {
    const { pool, claim } = objectsIn('clock');
    const a = pool('a', ['10.7.0.10-10.7.0.20']);
    await plane.put(a, claim('c', a));
    const live = gateway.subscribe(
      'subscription { live { ipAddressClaims(filter: {namespaces: ["clock"]}) { nodes { problems { code } } } } }',
    );
    await live.until(({ ipAddressClaims }) => ipAddressClaims.nodes[0]?.problems.length === 0);
    skipMinutes(1.1);
    expect((await live.next()).ipAddressClaims.nodes).toEqual([{ problems: [{ code: 'CLAIM_UNHANDLED' }] }]);
    live.stop();
  });

  test('a caller limited to one namespace learns nothing of another', async () => {
    const [mine, theirs] = [objectsIn('mine'), objectsIn('secret')];
    const rbac = (kind: string, content: object, namespace?: string) => ({
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind,
      metadata: { name: 'tenant', namespace },
      ...content,
    });
    const grant = (role: string, resources: string[], namespace?: string) => [
      rbac(role, { rules: [{ apiGroups: ['*'], resources, verbs: ['get', 'list', 'watch'] }] }, namespace),
      rbac(
        `${role}Binding`,
        { roleRef: { kind: role, name: 'tenant' }, subjects: [{ kind: 'User', name: 'tenant' }] },
        namespace,
      ),
    ];
    const shared = mine.globalPool('shared', ['10.8.1.10']);
    const [own, hidden] = [
      mine.pool('own', ['10.8.0.10-10.8.0.20']),
      theirs.pool('secret', ['10.8.0.10-10.8.0.20']),
    ];
    const topology = { version: 'v1.33.0', classRef: { name: 'class', namespace: 'secret' } };
    await plane.put(
      ...grant('Role', ['*'], 'mine'),
      ...grant('ClusterRole', ['globalinclusterippools']),
      shared,
      own,
      ...mine.lease('x', own, '10.8.0.10'),
      mine.claim('waits', shared),
      mine.claim('lost', mine.pool('absent', [])),
      mine.cluster({ spec: { topology } }),
    );

    const guarded = await serve({ kubeconfig: plane.kubeconfig, auth: 'token' });
    try {
      skipMinutes(2);
      const everything = `{
        problems { totalCount edges { cursor node { ${PROBLEM} cluster { id } } } }
        theirs: problems(filter: {clusterId: "${clusterId('secret')}"}) { totalCount }
        ipPools { nodes { problems { ${PROBLEM} } } }
        ipAddresses { nodes { problems { ${PROBLEM} } } }
        clusters { nodes { problems { ${PROBLEM} } } }
      }`;
      const tenant = guarded.as(plane.tokenOf('tenant'));
      const before = await eventually(async () => {
        const answer = await tenant.request(everything);
        expect(answer.data.problems.edges.map(({ node }) => summary(node))).toEqual([
          'ERROR CLAIM_POOL_MISSING lost',
          'WARNING CLAIM_UNHANDLED waits',
        ]);
        return answer;
      });

      await plane.put(
        hidden,
        ...theirs.lease('s1', hidden, '10.8.0.10'),
        ...theirs.lease('s2', shared, '10.8.1.10'),
        theirs.cluster({ status: { conditions: [condition('Available', false)] } }),
      );
      await eventually(async () => {
        const { problems } = await guarded
          .as(plane.adminToken)
          .query(`{ problems(filter: {namespaces: ["mine", "secret"]}) { nodes { ${PROBLEM} } } }`);
        expect(problems.nodes.map(summary)).toEqual(
          expect.arrayContaining([
            'ERROR CLAIM_POOL_EXHAUSTED waits',
            'ERROR NOT_READY prod',
            'WARNING REFERENCE_MISSING prod',
            'WARNING POOL_OVERLAP own',
            'WARNING ADDRESS_DUPLICATE x',
          ]),
        );
      });
      expect(await tenant.request(everything)).toEqual(before);
      expect((await guarded.as(plane.tokenOf('stranger')).query(everything)).problems.totalCount).toBe(0);
    } finally {
      await guarded.stop();
    }
  });

  test('`fleetgraph check` reads a live source, and does not pass one that it may not read', async () => {
    const { pool } = objectsIn('checked');
    await plane.put(pool('broken', ['10.9.0.9-10.9.0.1']));
    const check = (kubeconfig: string) =>
      startCommand(['check', '--kubeconfig', kubeconfig, '--namespace', 'checked']);
    const [allowed, refused] = [
      check(plane.kubeconfig),
      check(await plane.writeKubeconfig({ token: plane.tokenOf('stranger') })),
    ];
    expect(await Promise.all([allowed.exited, refused.exited])).toEqual([1, 2]);
    expect(allowed.output.stdout).toContain('InClusterIPPool checked/broken is invalid');
    expect(refused.output.stdout).toContain('The check is incomplete');
    expect(refused.output.stdout).not.toMatch(/no problems/i);
    expect(refused.output.stderr).toContain('The source default could not be read');
  });
});
