import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { newBench, type Rig } from '../operations/bench.js';
import { calls, mutationNames } from '../operations/calls.js';
import { describeOnControlPlane, startPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { serve, type TestGateway } from '../support/gateway.js';
import { documentedRights, type Right, ruleFor } from './documented-rights.js';
import { describeWithHelm, render } from './helm.js';
import { TARGETS } from './rights-targets.js';

const RBAC = 'rbac.authorization.k8s.io';
const ROWS = documentedRights();

test('the manual lists the rights of every mutation', () => {
  expect(new Set(ROWS.map(({ mutation }) => mutation))).toEqual(new Set(mutationNames()));
  expect(new Set(ROWS.map(({ target }) => target))).toEqual(new Set(Object.keys(TARGETS)));
});

describeWithHelm("under the chart's role", () => {
  describeOnControlPlane('a caller with the documented rights', () => {
    const rig = { capi: 'v1beta2' } as Rig;
    let gateway: TestGateway;
    let callers = 0;

    /** A token of the service account, once the API server grants it this. */
    async function tokenOf(name: string, resourceAttributes: object): Promise<string> {
      const post = async (path: string, spec: object, token?: string) =>
        (await rig.plane.request({ method: 'POST', path, token, body: { spec } })).body.status;
      const { token } = await post(`/api/v1/namespaces/gateway/serviceaccounts/${name}/token`, {});
      const reviews = '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews';
      await eventually(async () =>
        expect((await post(reviews, { resourceAttributes }, token)).allowed).toBe(true),
      );
      return token;
    }

    /** A new caller, who has these rights and no others. */
    async function callerWith(rights: Right[]) {
      const name = `caller-${++callers}`;
      const marker = { apiGroups: ['example.com'], resources: ['markers'], verbs: ['use'] };
      const common = { apiVersion: `${RBAC}/v1`, metadata: { name } };
      await rig.plane.put(
        { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace: 'gateway', name } },
        { ...common, kind: 'ClusterRole', rules: [...rights.map(ruleFor), marker] },
        {
          ...common,
          kind: 'ClusterRoleBinding',
          roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name },
          subjects: [{ kind: 'ServiceAccount', namespace: 'gateway', name }],
        },
      );
      return calls(
        gateway.as(await tokenOf(name, { group: 'example.com', resource: 'markers', verb: 'use' })),
      );
    }

    beforeAll(async () => {
      const plane = (rig.plane = await startPlane());
      rig.proxy = await startFaultProxy(plane);
      await plane.put(
        ...['gateway', 'karmada-cluster'].map((name) => ({
          apiVersion: 'v1',
          kind: 'Namespace',
          metadata: { name },
        })),
        ...render().objects.filter(
          ({ apiVersion, kind }) => apiVersion.startsWith(RBAC) || kind === 'ServiceAccount',
        ),
      );
      const token = await tokenOf('fleetgraph', {
        group: 'cluster.x-k8s.io',
        resource: 'machines',
        verb: 'watch',
      });
      gateway = await serve({
        auth: 'token',
        allowKubeconfig: true,
        kubeconfig: plane.writeKubeconfig({ token }),
      });
      rig.gateway = { ...gateway, ...gateway.as(plane.adminToken) };
    }, 120_000);
    afterAll(async () => {
      await gateway?.stop();
      await rig.proxy?.stop();
      await rig.plane?.stop();
    });

    test.each(ROWS)(
      'runs $mutation on $target, and needs each of them',
      async ({ mutation, target, rights }) => {
        const input = (await TARGETS[target](await newBench(rig)))[mutation];
        for (const lacking of rights) {
          const caller = await callerWith(rights.filter((right) => right !== lacking));
          const { userErrors } = await caller.call(mutation, { ...input, dryRun: true });
          expect({ lacking, userErrors }).toMatchObject({ lacking, userErrors: [{ code: 'FORBIDDEN' }] });
        }
        const caller = await callerWith(rights);
        if (mutation === 'fetchKubeconfig') {
          expect((await caller.succeed(mutation, input, 'kubeconfig')).kubeconfig).toContain('token');
          return;
        }
        const actions = async () =>
          (await caller.succeed(mutation, input)).writes.map(({ action }) => action);
        expect(await actions()).toContainEqual(expect.stringMatching(/CREATED|UPDATED|DELETED/));
        // Only a caller who may read the object is told that an apply changed nothing.
        expect(new Set(await actions())).toEqual(
          new Set([mutation === 'applyManifests' ? 'UPDATED' : 'UNCHANGED']),
        );
      },
    );
  });
});
