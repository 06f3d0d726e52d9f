import { describe, expect, test } from '@jest/globals';
import { groupReference } from '../../src/sandbox/manifests.js';
import type { Untyped } from '../support/gateway.js';
import { condition, deletedAgo, edit, ownedBy, problemsIn, withSaved } from './objects.js';
import {
  cluster,
  kubeadm,
  machine,
  member,
  object,
  poweredOff,
  reports,
  says,
  starting,
  V1BETA1,
  withControlPlane,
  worker,
  workers,
} from './state-objects.js';

const unavailable = reports(condition('Available', false));
const draining = (minutes: number) => ({
  metadata: deletedAgo(minutes, 'a/b'),
  ...reports(
    condition('Ready', false),
    says('Deleting', true, 'DrainingNode', { message: 'Pod shop/web-1: the budget web allows none' }),
  ),
});
const eks = (status: object, spec = {}) =>
  withControlPlane('controlplane.cluster.x-k8s.io/v1beta2', 'AWSManagedControlPlane', spec, status);

/** Each problem as "CODE name", followed by " < CODE name" if it has a cause. */
const LINKS: [when: string, objects: () => Untyped[], links: string[]][] = [
  [
    'a dead node is the cause for its pool and its cluster, and one that is starting is not',
    () => [
      cluster(unavailable),
      workers({ readyReplicas: 2 }),
      worker('b', poweredOff()),
      machine('a', starting(60)),
    ],
    ['NOT_READY a', 'NOT_READY b', 'NOT_READY prod < NOT_READY b', 'DEGRADED md < NOT_READY b'],
  ],
  [
    'a fault of its own is no symptom of a dead node',
    () => [
      cluster(reports(condition('Available', true), condition('CertificatesAvailable', false))),
      worker('m', poweredOff()),
    ],
    ['NOT_READY m', 'DEGRADED prod'],
  ],
  [
    "machines wait for their cluster's infrastructure",
    () => {
      const site = object('VSphereCluster', 'site', reports(condition('Ready', false)));
      return [
        cluster({ ...unavailable, spec: { infrastructureRef: groupReference(site) } }),
        site,
        worker('m', starting(60)),
      ];
    },
    ['NOT_READY m < NOT_READY prod', 'NOT_READY prod'],
  ],
  [
    'nothing is heard of a worker while the control plane is down',
    () => [kubeadm(0), worker('m', poweredOff(60, 'ConnectionDown')), worker('n', poweredOff())],
    ['NOT_READY m < NOT_READY cp', 'NOT_READY n', 'NOT_READY cp'],
  ],
  [
    "a provider's failure is copied upwards",
    () => {
      const failed = (failureMessage: string) => ({ status: { failureMessage } });
      const owner = machine('m', { ...V1BETA1, ...edit(starting(60), failed('Failure detected: no quota')) });
      return [owner, object('VSphereVM', 'vm', { metadata: ownedBy(owner), ...failed('no quota') })];
    },
    ['FAILURE_REPORTED vm', 'FAILURE_REPORTED m < FAILURE_REPORTED vm', 'NOT_READY m < FAILURE_REPORTED vm'],
  ],
  [
    'a drain is blocked',
    () => [edit(workers(), unavailable), worker('m', draining(20))],
    ['DELETION_STUCK m', 'NOT_READY md < DELETION_STUCK m'],
  ],
];

describe('causes', () => {
  test.each(LINKS)('%s', (_when, objects, links) =>
    withSaved(objects(), async ({ query }) => {
      const { all, roots } = await query(`
        { all: problems { nodes { ...Name cause { ...Name } } } roots: problems(filter: { rootCauses: true }) { nodes { ...Name } } }
        fragment Name on Problem { code resource { name } }`);
      const nameOf = ({ code, resource }) => `${code} ${resource.name}`;
      const found = all.nodes.map((problem) =>
        [problem, ...(problem.cause ? [problem.cause] : [])].map(nameOf).join(' < '),
      );
      expect(found.sort()).toEqual(links.toSorted());
      expect(roots.nodes.map(nameOf).sort()).toEqual(links.filter((link) => !link.includes('<')).sort());
    }),
  );

  test('owners that form a cycle still leave a root cause', () => {
    const looped = (name: string, owner: string) =>
      machine(name, { ...poweredOff(), metadata: ownedBy(machine(owner)) });
    return withSaved([looped('m1', 'm2'), looped('m2', 'm1')], async ({ query }) => {
      expect(await query('{ problems(filter: { rootCauses: true }) { totalCount } }')).toEqual({
        problems: { totalCount: 1 },
      });
    });
  });
});

describe('a message', () => {
  test('quotes the condition that says most of a dead node, and its remedy says where to look', async () => {
    const [{ message, remedy }] = await problemsIn([machine('m', poweredOff())]);
    expect(message).toMatch(/: NodeHealthy is Unknown \(NodeHealthyUnknown: the kubelet is silent\)\.$/);
    expect(remedy).toMatch(/powered on.*replace the machine/);
  });

  test('names the pod and the budget that block a drain, before the deletion counts as stuck', async () => {
    const [{ code, message }] = await problemsIn([edit(workers(), unavailable), worker('m', draining(2))]);
    expect([code, message]).toEqual(['NOT_READY', expect.stringContaining('Pod shop/web-1: the budget web')]);
  });

  test("quotes a provider's failure, blames no finished step, and asks no control plane to replace a machine", async () => {
    const finished = says('EKSControlPlaneCreating', false, 'created', { severity: 'Info' });
    const found = await problemsIn(
      eks({ ready: false, failureMessage: 'that version is withdrawn', conditions: [finished] }),
    );
    expect(found.map(({ code }) => code)).toEqual(['FAILURE_REPORTED', 'NOT_READY']);
    expect(found[0].message).toContain('that version is withdrawn');
    expect(JSON.stringify(found)).not.toMatch(/Creating|replace/);
  });

  test.each(['failureMessage', 'errorMessage'])("takes credentials out of a provider's %s", async (field) => {
    const text =
      'login with hidden-marker at https://admin:url-marker@vcenter.example.com/sdk?token=query-marker was refused';
    await withSaved(
      eks({ ready: false, [field]: text }, { tags: { note: 'hidden-marker' } }),
      async ({ query }) => {
        const answer = await query('{ problems { nodes { message resource { manifest } } } }');
        expect(answer.problems.nodes[0].message).toContain(
          'login with [REDACTED] at https://[REDACTED]@vcenter.example.com/sdk?token=[REDACTED] was refused',
        );
        expect(JSON.stringify(answer)).not.toContain('marker');
      },
    );
  });

  test.each([
    ['Push', 'ClusterNotReachable', /https:\/\/edge\.example\.com .*can be reached/],
    ['Push', 'ClusterNotReady', /readyz/],
    ['Pull', 'ClusterStatusUnknown', /karmada-agent/],
  ])('has a remedy for a %s member that is %s', async (syncMode, reason, advice) => {
    const [{ remedy }] = await problemsIn([
      member('k', { syncMode, apiEndpoint: 'edge.example.com' }, reports(says('Ready', false, reason))),
    ]);
    expect(remedy).toMatch(advice);
  });
});
