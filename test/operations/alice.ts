import { expect } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import type { TestGateway } from '../support/gateway.js';
import type { Bench } from './bench.js';
import { calls } from './calls.js';

export const USERS = [{ name: 'alice' }];

/** Alice, with these rights in the bench's namespace and no others there. */
export async function grant({ plane, namespace }: Bench, rules: object[], through: TestGateway) {
  const [apiVersion, metadata] = ['rbac.authorization.k8s.io/v1', { namespace, name: 'alice' }];
  const marker = { apiGroups: ['example.com'], resources: ['markers'], verbs: ['use'] };
  await plane.put(
    { apiVersion, kind: 'Role', metadata, rules: [...rules, marker] },
    {
      apiVersion,
      kind: 'RoleBinding',
      metadata,
      roleRef: { kind: 'Role', name: 'alice' },
      subjects: [{ kind: 'User', name: 'alice' }],
    },
  );
  const token = plane.tokenOf('alice');
  const body = {
    spec: { resourceAttributes: { namespace, group: 'example.com', resource: 'markers', verb: 'use' } },
  };
  const path = '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews';
  await eventually(async () =>
    expect((await plane.request({ method: 'POST', path, body, token })).body.status.allowed).toBe(true),
  );
  const client = through.as(token);
  return { ...calls(client), query: client.query, token };
}
