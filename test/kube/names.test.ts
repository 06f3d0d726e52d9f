import { describe, expect, test } from '@jest/globals';
import { labelKeyFault, labelValueFault, nameFault, namespaceFault } from '../../src/kube/names.js';
import { resourcePath } from '../../src/kube/paths.js';

describe('names', () => {
  test('a fault says which rule was broken', () => {
    expect(nameFault('')).toBe('must not be empty');
    expect(nameFault('a'.repeat(254))).toBe('must be at most 253 characters');
    expect(nameFault('A')).toMatch(/^must be lower-case letters/);
    expect(namespaceFault('a'.repeat(64))).toBe('must be at most 63 characters');
    expect(labelKeyFault('a/b/c')).toBe("must have at most one '/'");
    expect(labelKeyFault('/b')).toBe('has a prefix that must not be empty');
    expect(labelKeyFault('a/')).toBe("has a name after '/' that must not be empty");
    expect(labelValueFault('-')).toMatch(/^must be letters/);
  });
});

describe('resourcePath', () => {
  const machines = { group: 'cluster.x-k8s.io', version: 'v1beta2', plural: 'machines' };

  test('builds the paths of collections, objects and subresources', () => {
    expect(resourcePath({ group: '', version: 'v1', plural: 'nodes' })).toBe('/api/v1/nodes');
    expect(resourcePath(machines, { namespace: 'a', name: 'b', subresource: 'status' })).toBe(
      '/apis/cluster.x-k8s.io/v1beta2/namespaces/a/machines/b/status',
    );
  });

  test('keeps a name from reaching the query', () => {
    expect(resourcePath(machines, { name: 'a?b#c d' })).toMatch(/\/machines\/a%3Fb%23c%20d$/);
  });

  test.each(['', '.', '..', 'a/b', '%2e', '\ud800'])('refuses the segment %j', (bad) => {
    expect(() => resourcePath(machines, { name: bad })).toThrow('is not a valid name');
    expect(() => resourcePath(machines, { namespace: bad })).toThrow('is not a valid namespace');
    expect(() => resourcePath({ ...machines, version: bad })).toThrow('is not a valid API version');
  });

  test('refuses a subresource of no object', () => {
    expect(() => resourcePath(machines, { subresource: 'status' })).toThrow('needs a name');
  });
});
