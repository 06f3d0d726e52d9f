import semver from 'semver';
import { badInput, quote } from '../base/errors.js';
import { Cluster, desiredVersionOf, versionOf } from '../model/cluster.js';
import type { Graph } from '../model/graph.js';
import type { Phase } from '../model/status.js';
import { parseVersion } from '../model/versions.js';
import type { Resource } from '../store/resource.js';
import { parseSelector } from './selector.js';

/** A field that is null is one that was left out. */
export type Optional<T> = { readonly [Field in keyof T]?: T[Field] | null };

export type ResourceFilter = Optional<{
  source: string;
  namespaces: readonly string[];
  name: string;
  search: string;
  labelSelector: string;
}>;

export type StateFilter = Optional<{
  phases: readonly Phase[];
  ready: boolean;
  version: string;
  desiredVersion: string;
}>;

export type ClusterFilter = ResourceFilter &
  StateFilter &
  Optional<{ types: readonly string[]; provider: string }>;

/** It is given a lenient graph, and only objects that the caller may see. */
export type Test<T> = (resource: T, graph: Graph) => boolean;

/** The test for a field, if it was given. Making one checks the value, and throws BAD_USER_INPUT. */
export function given<V, T>(value: V | null | undefined, make: (value: V) => Test<T>): Test<T>[] {
  return value == null ? [] : [make(value)];
}

/** Source, namespaces and name are not here: they narrow the list before rights are checked. */
export function resourceTests<T extends Resource>(
  { search, labelSelector }: ResourceFilter,
  aliasOf?: (resource: T) => string,
): Test<T>[] {
  return [
    ...given(search, (text): Test<T> => {
      const wanted = text.trim().toLowerCase();
      return (resource) =>
        resource.name.toLowerCase().includes(wanted) ||
        aliasOf?.(resource).toLowerCase().includes(wanted) === true;
    }),
    ...given(labelSelector, (selector): Test<Resource> => {
      const selects = parseSelector(selector);
      return ({ labels }) => selects(labels);
    }),
  ];
}

export function stateTests({ phases, ready }: StateFilter): Test<Resource & { readonly phase: Phase }>[] {
  return [
    ...given(
      phases && new Set(phases),
      (wanted): Test<{ readonly phase: Phase }> =>
        ({ phase }) =>
          wanted.has(phase),
    ),
    ...given(
      ready,
      (wanted): Test<Resource> =>
        (resource) =>
          (resource.ready === true) === wanted,
    ),
  ];
}

const MAX_RANGE_LENGTH = 256;
/** To semver, 1.30.2-eks-1552ad0 is a prerelease, which 1.30.2 would not match. */
const SUFFIX = /(\d\.\d+\.\d+)-[\w.-]+/g;

export function versionTest<T>(
  range: string | null | undefined,
  read: (resource: T, graph: Graph) => string | undefined,
): Test<T>[] {
  return given(range, (text): Test<T> => {
    if (text.length > MAX_RANGE_LENGTH || semver.validRange(text) === null) {
      throw badInput(`${quote(text)} is not a semver range, such as "<1.31" or "1.30.x".`);
    }
    const parsed = new semver.Range(text.replace(SUFFIX, '$1'));
    return (resource, graph) => {
      const version = parseVersion(read(resource, graph));
      return version !== undefined && parsed.test(`${version.major}.${version.minor}.${version.patch}`);
    };
  });
}

export function clusterTests(filter: ClusterFilter): Test<Cluster>[] {
  return [
    ...stateTests(filter),
    ...given(
      filter.provider?.toLowerCase(),
      (wanted): Test<Cluster> =>
        ({ provider }) =>
          provider?.toLowerCase() === wanted,
    ),
    ...versionTest<Cluster>(filter.version, (cluster, graph) => versionOf(graph, cluster)),
    ...versionTest<Cluster>(filter.desiredVersion, (cluster, graph) => desiredVersionOf(graph, cluster)),
  ];
}
