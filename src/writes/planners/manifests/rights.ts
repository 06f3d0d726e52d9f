import { quote } from '../../../base/errors.js';
import { reviewOwnRules, type ResourceRule } from '../../../kube/reviews.js';
import type { Registry } from '../../../model/registry.js';
import type { Source } from '../../../sources/source.js';
import { reject } from '../../user-errors.js';
import type { Writer } from '../../writer.js';

const CORE_RESOURCES = ['*', 'secrets', 'configmaps', 'namespaces'];
/** One that the caller may write in is enough, and text that only looks like a namespace is rare. */
const MAX_NAMESPACES = 16;
/** A name after `namespace:`, or after an anchor that an alias may bring there. */
const NAMESPACE_PATTERNS = [String.raw`namespace["']? {0,9}:`, String.raw`&[^\s&]{1,63}\s`].map(
  (before) => new RegExp(String.raw`${before}\s*(?:[&!|>]\S{0,63}\s+)?["']?([a-z\d][a-z\d-]{0,62})`, 'g'),
);

/**
 * Refuses a caller who may patch nothing that could be applied, before their text is parsed. No access review can
 * ask that, so this reads the caller's rules. It allows nothing: each object is reviewed once it is known.
 */
export async function requireSomeRight(
  writer: Writer,
  sources: readonly Source[],
  { manifests, namespace }: { readonly manifests: string; readonly namespace?: string },
): Promise<void> {
  const namespaces = namespacesIn(manifests, namespace);
  const obstacles: unknown[] = [];
  for (const source of sources) {
    try {
      const { client } = writer.open(source);
      for (const name of namespaces) {
        const rules = await reviewOwnRules(client, name);
        if (rules?.some((rule) => allowsApplying(writer.registry, rule)) ?? true) return;
      }
    } catch (error) {
      obstacles.push(error);
    }
  }
  if (obstacles.length > 0) throw obstacles[0];
  const advice =
    namespaces.length === MAX_NAMESPACES
      ? " If its objects are elsewhere, give that as the input's namespace."
      : '';
  throw reject(
    'FORBIDDEN',
    `The caller may not patch anything that can be applied in ${namespaces.map(quote).join(', ')}.${advice}`,
  );
}

/** Where the objects may be meant to go. The rules of any namespace include those of the whole cluster. */
function namespacesIn(manifests: string, given: string | undefined): string[] {
  const names = new Set(given === undefined ? [] : [given]);
  for (const pattern of manifests.includes('namespace') ? NAMESPACE_PATTERNS : []) {
    for (const [, name = ''] of manifests.matchAll(pattern)) {
      if (names.size === MAX_NAMESPACES) break;
      names.add(name);
    }
  }
  return names.size > 0 ? [...names] : ['default'];
}

function allowsApplying(registry: Registry, { verbs, apiGroups, resources }: ResourceRule): boolean {
  const isApplied = (group: string): boolean =>
    group === '*' ||
    registry.holdsGroup(group) ||
    (group === '' && resources.some((resource) => CORE_RESOURCES.includes(resource)));
  return (verbs.includes('patch') || verbs.includes('*')) && apiGroups.some(isApplied);
}
