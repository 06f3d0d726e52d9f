import { isPresent } from '../../base/collections.js';
import { text, valuesAt } from '../../base/json.js';
import type { Relations } from '../../family.js';
import type { Cluster } from '../../model/cluster.js';
import { everyPartOf } from '../../model/relations.js';
import { byId, type Ref, refTo } from '../../store/ids.js';
import { defineIndex, type Index } from '../../store/indexes.js';
import { keyOfKind, type Kind, type Resource } from '../../store/resource.js';
import { admitKinds } from '../../view/any-kind.js';
import type { View } from '../../view/view.js';
import { capiRefOf } from '../cluster-api/cluster.js';
import { labelledCluster } from '../cluster-api/names.js';
import type { ClusterRule, Declaration } from './declaration.js';

// Which cluster an object of a declared kind is under.

export interface Declared {
  readonly declaration: Declaration;
  readonly kind: Kind;
  /** By the id of the cluster that each names. Those that only have owners to go by are under their source's name. */
  readonly byCluster: Index;
}

export function placed(declaration: Declaration, kind: Kind): Declared {
  const byCluster = defineIndex(`${keyOfKind(kind)} by cluster`, kind.model, (resource) => [
    clusterNamedBy(resource, declaration)?.id ??
      (resource.ownerRefs.length > 0 ? resource.source : undefined),
  ]);
  return { declaration, kind, byCluster };
}

export function relationsOf(all: readonly Declared[]): Relations {
  // The checks reach a provider's object through its owners. As a member it would also be visited where all is well.
  const members = all.filter(({ declaration }) => declaration.cluster !== undefined || !declaration.isHeld);
  return {
    membersOf: (links, { id, source }) =>
      members.flatMap(({ byCluster }) => links.list(byCluster, id, source)),
    clusterOf(_links, resource) {
      const rule = all.find(({ kind }) => kind === resource.origin.kind)?.declaration.cluster;
      return rule && clusterByRule(resource, rule);
    },
  };
}

/** The cluster's parts are walked only if some object has nothing but its owners to go by. */
export function objectsOfCluster(
  view: View,
  cluster: Cluster,
  { kind, byCluster }: Declared,
): readonly Resource[] {
  const { source } = cluster;
  const ids = new Set([cluster.id, capiRefOf(view.graph, cluster)?.id].filter(isPresent));
  const named = [...ids].flatMap((id) => view.filed(byCluster, id));
  const parts = view.filed(byCluster, source).length > 0 ? everyPartOf(view.graph, cluster) : [];
  const owned = parts.filter((part) => part.origin.kind === kind && byCluster.keys(part).includes(source));
  return admitKinds(view, kind, source, [...named, ...owned].sort(byId));
}

function clusterNamedBy(resource: Resource, { cluster: rule }: Declaration): Ref | undefined {
  return (rule && clusterByRule(resource, rule)) ?? labelledCluster(resource);
}

function clusterByRule(
  resource: Resource,
  { kind: type, label = '', field, namespaceLabel = '' }: ClusterRule,
): Ref | undefined {
  const { source, labels, manifest } = resource;
  const [value] = field === undefined ? [text(labels, label)] : valuesAt(manifest, field);
  const name = text(value) ?? text(value, 'name');
  if (name === undefined) return undefined;
  const namespace = text(value, 'namespace') ?? text(labels, namespaceLabel) ?? resource.namespace;
  return refTo({
    source,
    group: type.group,
    kind: type.kind,
    name,
    namespace: type.namespaced ? namespace : undefined,
  });
}
