import { badInput, quote, unavailable } from '../base/errors.js';
import { CLUSTER, SECRET } from '../families/cluster-api/names.js';
import { CLAIM, GLOBAL_POOL, NAMESPACED_POOL } from '../families/ipam/names.js';
import { MEMBER } from '../families/karmada/member.js';
import { CONFIG, INVENTORY, PIPELINE } from '../families/kubekey/names.js';
import { PROVISIONER_CLUSTER } from '../families/provisioner/cluster.js';
import type { Discovery } from '../kube/discovery.js';
import { namespaceFault } from '../kube/names.js';
import type { GroupKind } from '../store/resource.js';
import type { View } from '../view/view.js';
import { attributesOf, type Verb } from './destination.js';
import { SECRETS_NAMESPACE } from './plans/karmada/members.js';
import { KUBEKEY_KINDS } from './plans/kubekey/create.js';

type Right = readonly [verb: Verb, kind: GroupKind, namespace: string | undefined];
type Needs = (namespace: string | undefined, discovery: Discovery) => Right[];

const creating = (namespace: string | undefined, ...kinds: GroupKind[]): Right[] =>
  kinds.map((kind) => ['create', kind, namespace]);

const NEEDS = new Map<string, Needs>(
  Object.entries({
    // The shape that needs an Inventory and a Config is the one that came with Pipelines.
    createKubeKeyCluster: (namespace, discovery) =>
      creating(
        namespace,
        ...KUBEKEY_KINDS,
        ...(discovery.find(PIPELINE.group, PIPELINE.kind) ? [INVENTORY, CONFIG] : []),
      ),
    createClusterFromClass: (namespace) => creating(namespace, CLUSTER),
    createProvisionerCluster: (namespace) => creating(namespace, PROVISIONER_CLUSTER),
    joinKarmadaCluster: () => [
      ...creating(undefined, MEMBER),
      ...(['create', 'get', 'patch'] as const).map((verb) => [verb, SECRET, SECRETS_NAMESPACE] as const),
    ],
    createIPPool: (namespace) => creating(namespace, namespace === undefined ? GLOBAL_POOL : NAMESPACED_POOL),
    claimIPAddress: (namespace) => creating(namespace, CLAIM),
    applyManifests: (namespace) => [...creating(namespace, CLUSTER), ['patch', CLUSTER, namespace]],
  } satisfies Record<string, Needs>),
);

export const CREATE_MUTATIONS = [...NEEDS.keys()];

/** With no source, whether there is any in which the caller may. */
export function canCreate(
  view: View,
  mutation: string,
  source: string | undefined,
  namespace: string | undefined,
): boolean {
  const needs = NEEDS.get(mutation);
  if (!needs)
    throw badInput(`${quote(mutation)} is not one of the create mutations: ${CREATE_MUTATIONS.join(', ')}.`);
  const fault = namespace === undefined ? undefined : namespaceFault(namespace);
  if (fault) throw badInput(`The namespace ${fault}.`);

  const sources = (source === undefined ? view.sources : [view.source(source)]).flatMap((each) =>
    each.readOnly ? [] : each,
  );
  const allowed = sources.some(({ name, discovery }) => {
    const verdicts =
      discovery &&
      needs(namespace, discovery).map(([verb, { group, kind }, where]) => {
        const served = discovery.find(group, kind);
        return served !== undefined && view.may(name, attributesOf(verb, served, { namespace: where }));
      });
    return verdicts?.every(Boolean);
  });
  const unreached = sources.find(({ discovery }) => !discovery);
  if (allowed || !unreached) return allowed;
  throw unavailable(`The API server of the source ${unreached.name} cannot be reached.`);
}
