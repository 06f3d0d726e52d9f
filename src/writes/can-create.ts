import { badInput, quote, unavailable } from '../base/errors.js';
import { namespaceFault } from '../kube/names.js';
import type { View } from '../view/view.js';
import { attributesOf } from './destination.js';

/** With no source, whether there is any in which the caller may. */
export function canCreate(
  view: View,
  mutation: string,
  source: string | undefined,
  namespace: string | undefined,
): boolean {
  const { registry } = view.graph;
  const create = registry.first(({ mutations }) => mutations?.find(({ name }) => name === mutation));
  if (!create || !('needs' in create)) {
    const creates = registry.all(({ mutations }) => mutations).filter((each) => 'needs' in each);
    const names = creates.map(({ name }) => name).join(', ');
    throw badInput(`${quote(mutation)} is not one of the create mutations: ${names}.`);
  }
  const fault = namespace === undefined ? undefined : namespaceFault(namespace);
  if (fault) throw badInput(`The namespace ${fault}.`);

  const sources = (source === undefined ? view.sources : [view.source(source)]).flatMap((each) =>
    each.readOnly ? [] : each,
  );
  // One right after another, so that a caller who has none costs one review.
  const allowed = sources.some(
    ({ name, discovery }) =>
      discovery &&
      create.needs?.({ namespace, discovery, registry }).every(([verb, { group, kind }, where]) => {
        const served = discovery.find(group, kind);
        return served !== undefined && view.may(name, attributesOf(verb, served, { namespace: where }));
      }),
  );
  const unreached = sources.find(({ discovery }) => !discovery);
  if (allowed || !unreached) return allowed;
  throw unavailable(`The API server of the source ${unreached.name} cannot be reached.`);
}

/** The gateway does not read Namespaces, so it knows none that holds nothing of the graph. */
export function canCreateSomewhere(view: View, mutation: string, source: string | undefined): boolean {
  if (canCreate(view, mutation, source, undefined)) return true;
  // Nothing notes which namespaces have objects, so a subscription looks again as time passes.
  view.graph.now();
  // Every namespace is asked about, so that their reviews go out together.
  const verdicts = (source === undefined ? view.sources : [view.source(source)]).flatMap(({ name, tables }) =>
    [...new Set(tables.flatMap((table) => [...table.occupiedNamespaces()]))].map(
      (namespace) => namespaceFault(namespace) === undefined && canCreate(view, mutation, name, namespace),
    ),
  );
  return verdicts.includes(true);
}
