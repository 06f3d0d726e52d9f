import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { groupReference } from '../../src/sandbox/manifests.js';
import { describeOnControlPlane, startPlane, type TestPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { skipMinutes } from './clock.js';
import { CLUSTER_NAME, condition, objectsIn, ownedBy, PROBLEM, summary } from './objects.js';

const held = { finalizers: ['example.com/hold'] };
const clusterId = (namespace: string) => `default/cluster.x-k8s.io/Cluster/${namespace}/prod`;

describeOnControlPlane('states that operators have reported', () => {
  let plane: TestPlane;
  let gateway: TestGateway;
  beforeAll(async () => {
    plane = await startPlane();
    gateway = await serve({ kubeconfig: plane.kubeconfig });
  }, 180_000);
  afterEach(() => void jest.restoreAllMocks());
  afterAll(async () => {
    await gateway?.stop();
    await plane?.stop();
  });

  /** Waits until these are all the problems that a filter takes, and gives them. */
  const expectProblems = (filter: object, expected: string[]) =>
    eventually(async () => {
      const text = `query ($filter: ProblemFilter) { problems(filter: $filter) { nodes { ${PROBLEM} } } }`;
      const { nodes } = (await gateway.query(text, { filter })).problems;
      expect(nodes.map(summary)).toEqual(expected);
      return nodes;
    });

  test('two overlapping pools that gave out one address are warnings', async () => {
    const { pool, lease } = objectsIn('overlap');
    const [a, b] = [pool('a', ['10.1.0.10-10.1.0.20']), pool('b', ['10.1.0.15-10.1.0.30'])];
    await plane.put(a, b, ...lease('x', a, '10.1.0.15'), ...lease('y', b, '10.1.0.15'));
    await expectProblems({ namespaces: ['overlap'] }, [
      'WARNING POOL_OVERLAP a',
      'WARNING POOL_OVERLAP b',
      'WARNING ADDRESS_DUPLICATE x',
      'WARNING ADDRESS_DUPLICATE y',
    ]);
  });

  test('one pool that gave an address twice is an error', async () => {
    const { pool, lease } = objectsIn('twice');
    const a = pool('a', ['10.2.0.10-10.2.0.20']);
    await plane.put(a, ...lease('x', a, '10.2.0.10'), ...lease('y', a, '10.2.0.10'));
    await expectProblems({ namespaces: ['twice'] }, [
      'ERROR ADDRESS_DUPLICATE x',
      'ERROR ADDRESS_DUPLICATE y',
    ]);
  });

  test('the claim after the last address is explained on its cluster, until the pool grows', async () => {
    const { pool, lease, claim, cluster } = objectsIn('full');
    const a = pool('a', ['10.3.0.10-10.3.0.11']);
    const waiting = cluster({ status: { conditions: [condition('Available', false, 1)] } });
    await plane.put(
      a,
      waiting,
      ...lease('x', a, '10.3.0.10'),
      ...lease('y', a, '10.3.0.11'),
      claim('z', a, { spec: { clusterName: 'prod' } }),
    );
    skipMinutes(0.1);
    await expectProblems({ clusterId: clusterId('full') }, [
      'ERROR CLAIM_POOL_EXHAUSTED z',
      'WARNING NOT_READY prod',
    ]);
    await plane.patch(a, { spec: { addresses: ['10.3.0.10-10.3.0.20'] } });
    await expectProblems({ namespaces: ['full'], codes: ['CLAIM_POOL_EXHAUSTED', 'POOL_NEARLY_FULL'] }, []);
  });

  test('a claim on a pool that does not exist says so', async () => {
    const { pool, claim } = objectsIn('poolless');
    await plane.put(claim('c', pool('absent', [])));
    skipMinutes(1);
    await expectProblems({ namespaces: ['poolless'] }, ['ERROR CLAIM_POOL_MISSING c']);
  });

  test('a claim that stays terminating after its cluster has gone has both problems', async () => {
    const { pool, lease, cluster } = objectsIn('left');
    const a = pool('a', ['10.4.0.10-10.4.0.20']);
    const [claim, address] = lease('c', a, '10.4.0.10', { metadata: held, spec: { clusterName: 'prod' } });
    await plane.put(a, cluster(), claim, address);
    await plane.remove(cluster());
    await plane.remove(claim);
    skipMinutes(11);
    await expectProblems({ namespaces: ['left'] }, [
      'ERROR CLAIM_CLUSTER_MISSING c',
      'ERROR DELETION_STUCK c',
    ]);
  });

  test('a restored claim that names its former owner is orphaned', async () => {
    const { pool, lease, machine, cluster } = objectsIn('restored');
    const a = pool('a', ['10.5.0.10-10.5.0.20']);
    const former = machine('m', { metadata: { uid: '00000000-0000-4000-8000-000000000000' } });
    await plane.put(a, cluster(), machine('m'), ...lease('c', a, '10.5.0.10', { metadata: ownedBy(former) }));
    skipMinutes(1);
    const [problem] = await expectProblems({ namespaces: ['restored'] }, ['WARNING CLAIM_ORPHANED c']);
    expect(problem.related).toEqual([{ kind: 'Machine', name: 'm' }]);
  });

  test('an address that stayed after its claim is orphaned', async () => {
    const { pool, lease } = objectsIn('leaked');
    const a = pool('a', ['10.6.0.10-10.6.0.20']);
    const [claim, address] = lease('c', a, '10.6.0.10');
    await plane.put(a, claim, address);
    await plane.remove(claim);
    skipMinutes(1);
    await expectProblems({ namespaces: ['leaked'] }, ['WARNING ADDRESS_ORPHANED c']);
  });

  test('an old failure beside true conditions is a warning', async () => {
    const deprecated = { v1beta1: { failureReason: 'UpdateError', failureMessage: 'long ago' } };
    await plane.put(objectsIn('failed').cluster({ status: { phase: 'Failed', deprecated } }));
    const [problem] = await expectProblems({ namespaces: ['failed'] }, ['WARNING FAILURE_REPORTED prod']);
    expect(problem.message).toContain('UpdateError: long ago');
    const answer = await gateway.query(`{ cluster(id: "${clusterId('failed')}") { phase ready } }`);
    expect(answer.cluster).toEqual({ phase: 'FAILED', ready: true });
  });

  test('a drain that a disruption budget blocks shows on the machine and its cluster', async () => {
    const { machine, cluster, deployment } = objectsIn('drain');
    const draining = condition(
      'Deleting',
      true,
      0,
      "Drain not completed yet:\n* Pod web/db-0: cannot evict pod as it would violate the pod's disruption budget",
    );
    const md = deployment('md', 'v1.33.0');
    const m = machine('m', { metadata: { ...held, ...ownedBy(md) }, status: { conditions: [draining] } });
    await plane.put(cluster(), md, m);
    await plane.remove(m);
    skipMinutes(11);
    const [problem] = await expectProblems({ namespaces: ['drain'] }, ['ERROR DELETION_STUCK m']);
    expect(problem.message).toContain(
      "Pod web/db-0: cannot evict pod as it would violate the pod's disruption budget",
    );
    const { cluster: shown } = await gateway.query(
      `{ cluster(id: "${clusterId('drain')}") { problems { id } nodePools { resource { problems { id } } } } }`,
    );
    const problems = [{ id: problem.id }];
    expect(shown).toEqual({ problems, nodePools: [{ resource: { problems } }] });
  });

  test('a cluster whose infrastructure machines hold finalizers names the deepest of them', async () => {
    const { machine, cluster, object } = objectsIn('stuck');
    const metadata = {
      finalizers: ['example.com/vm'],
      labels: { [CLUSTER_NAME]: 'prod' },
      ...ownedBy(machine('m')),
    };
    const infrastructure = object('VSphereMachine', 'infra', {
      metadata,
      spec: { template: 't', network: { devices: [{ networkName: 'n' }] } },
    });
    const objects = [
      cluster({ metadata: held }),
      machine('m', { metadata: held, spec: { infrastructureRef: groupReference(infrastructure) } }),
      infrastructure,
    ];
    await plane.put(...objects);
    for (const each of objects) await plane.remove(each);
    skipMinutes(11);
    const [, , problem] = await expectProblems({ clusterId: clusterId('stuck') }, [
      'ERROR DELETION_STUCK infra',
      'ERROR DELETION_STUCK m',
      'ERROR DELETION_STUCK prod',
    ]);
    expect(problem.message).toContain(
      'waits for VSphereMachine stuck/infra, which is held by the finalizer example.com/vm',
    );
  });

  test('a member joined under two names is a duplicate', async () => {
    const { member } = objectsIn('');
    await plane.put(
      ...['east', 'east-again'].map((name) => member(name, { apiEndpoint: 'https://east.example.com' })),
    );
    await expectProblems({ codes: ['MEMBER_DUPLICATE'] }, [
      'WARNING MEMBER_DUPLICATE east-again',
      'WARNING MEMBER_DUPLICATE east',
    ]);
  });
});
