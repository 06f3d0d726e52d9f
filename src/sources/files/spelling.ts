import { type JsonObject, text } from '../../base/json.js';
import { nameFault, namespaceFault } from '../../kube/names.js';
import { groupOf, type KubeObject } from '../../kube/objects.js';
import type { Registry } from '../../model/registry.js';
import { isKind } from '../../store/resource.js';

export const TOP_FIELDS = ['apiVersion', 'kind', 'metadata', 'spec', 'status'];

/** Some of Kubernetes' own kinds, such as roles, have looser rules for their names than custom resources do. */
const BUILT_IN_GROUP = /^[^.]*$|\.k8s\.io$/;

const fold = (word: string): string => word.trim().toLowerCase();

/**
 * Why an object that is meant for the graph would not be recognised, or not all of it. An API server would
 * refuse each of these.
 */
export function misspelling(registry: Registry, value: JsonObject): string | undefined {
  const keyFor = (field: string): string =>
    Object.keys(value).find((key) => fold(key) === fold(field)) ?? field;
  const apiVersion = text(value, keyFor('apiVersion')) ?? '';
  const [group = '', version] = fold(apiVersion).split('/');
  if (!registry.holdsGroup(group)) return undefined;

  const field = TOP_FIELDS.find((name) => !(name in value) && keyFor(name) !== name);
  if (field) return `the field ${field} is in the wrong letter case`;
  if (!version) return 'an apiVersion has a group and no version';
  if (groupOf(apiVersion) !== group) return 'an apiVersion must be in lower case, with no spaces';

  const kind = text(value, 'kind');
  if (kind === undefined || registry.knownKinds.some((type) => isKind(type, { group, kind })))
    return undefined;
  const known = registry.knownKinds.filter((type) => type.group === group).map((type) => type.kind);
  const meant = known.find((name) => fold(name) === fold(kind));
  if (meant) return `the kind must be written ${meant}, in that letter case`;
  const singular = known.find((name) => [`${fold(name)}s`, `${fold(name)}es`].includes(fold(kind)));
  if (singular) return `the kind must be written ${singular}, in the singular`;
  if (/[^\w-]/.test(kind)) return 'a kind has a character that is not an ASCII letter or a digit';
  return /^[a-z]/.test(kind) ? 'a kind is in the wrong letter case: it must start with a capital' : undefined;
}

/** Why an API server would refuse an object's name or namespace, as sentences. */
export function misnamings({ apiVersion, metadata: { name, namespace } }: KubeObject): string[] {
  const faults = {
    name: !BUILT_IN_GROUP.test(groupOf(apiVersion)) && nameFault(name),
    namespace: namespace !== undefined && namespaceFault(namespace),
  };
  return Object.entries(faults).flatMap(([field, fault]) =>
    fault
      ? `The object's ${field} ${fault}. It is read as written, so references to it may not resolve.`
      : [],
  );
}
