import { quote, type StartupError } from '../../base/errors.js';
import { text } from '../../base/json.js';
import { genericKind } from '../../model/generic.js';
import type { Registry } from '../../model/registry.js';
import { typenameOf } from '../../model/typename.js';
import { type GroupKind, isKind, type Kind, Resource } from '../../store/resource.js';
import type { ConfigFile, Place } from './config-file.js';
import type { Entry } from './config-schema.js';
import type { Definition } from './definitions.js';
import { capitalised } from './names.js';
import { follow, type Target } from './paths.js';

/** An entry of the config file that has been checked against the kind's schema and the gateway's families. */
export interface Declaration extends GroupKind {
  /** How the families would read the kind. */
  readonly base: Kind;
  /** Whether they would hold it without the config file. */
  readonly isHeld: boolean;
  /** Undefined where neither the entry nor a definition tells. */
  readonly namespaced: boolean | undefined;
  readonly schema: unknown;
  readonly show: readonly string[];
  /** `new` is a type for this kind alone, and `own` is the one that a family has given it. */
  readonly typing: 'new' | 'own' | 'none';
  readonly typeName: string;
  readonly cluster: ClusterRule | undefined;
  readonly references: readonly ReferenceRule[];
  readonly ready: Entry['ready'];
  /** For a mistake at a place within the entry. */
  mistake(place: Place, phrase: string): StartupError;
}

export interface ClusterRule extends Omit<NonNullable<Entry['cluster']>, 'type'> {
  readonly kind: Kind;
}

export interface ReferenceRule {
  readonly name: string;
  readonly field: string;
  readonly many: boolean;
  readonly kind: string | undefined;
  /** For a reference that omits the API group. */
  groupOf(kind: string): string;
}

type Mistake = Declaration['mistake'];

/** @throws StartupError */
export function declarationsOf(
  { config: { kinds = [] }, mistake: inFile }: ConfigFile,
  definitions: ReadonlyMap<Entry, Definition>,
  registry: Registry,
): Declaration[] {
  const types = kinds.map(({ apiGroup: group, kind }) => ({ group, kind }));
  return kinds.map((entry, position): Declaration => {
    const mistake: Mistake = (place, phrase) => inFile(['kinds', position, ...place], phrase);
    const type = { group: entry.apiGroup, kind: entry.kind };
    if (types.findIndex((other) => isKind(other, type)) < position)
      throw mistake(['kind'], `declares ${type.kind} of ${type.group} a second time`);
    const definition = definitions.get(entry);
    const schema = definition?.schema;
    const namespaced = definition?.namespaced ?? (entry.scope && entry.scope === 'Namespaced');
    const base = baseOf(registry, type);
    const typing = entry.typed === false ? 'none' : typenameOf(base) === 'GenericResource' ? 'new' : 'own';
    checkKeys(entry, typing, base, mistake);
    if (definition) checkAgainst(definition, entry, mistake);

    return {
      ...type,
      base,
      isHeld: registry.kindFor(type) !== undefined,
      namespaced,
      schema,
      show: entry.show ?? [],
      typing,
      typeName: entry.typeName ?? capitalised(entry.kind),
      cluster: entry.cluster && clusterRule(registry, entry.cluster, { schema, namespaced }, mistake),
      references: referenceRules(entry, schema, [...types, ...registry.knownKinds], mistake),
      ready: entry.ready,
      mistake,
    };
  });
}

/** Outside the families' groups, a name alone makes a kind a control plane, but gives it no family's type. */
function baseOf(registry: Registry, type: GroupKind): Kind {
  const held = registry.kindFor(type);
  if (held) return held;
  const provider = registry.providerKindFor(type, Resource);
  return provider && typenameOf(provider) === 'GenericResource' ? provider : genericKind(type);
}

function checkKeys(entry: Entry, typing: Declaration['typing'], base: Kind, mistake: Mistake): void {
  if (typing === 'new') return;
  const keys = [
    'cluster',
    'references',
    'ready',
    ...(typing === 'none' ? (['typeName'] as const) : []),
  ] as const;
  const idle = keys.find((key) => entry[key] !== undefined);
  const why =
    typing === 'none' ? 'typed is false' : `${entry.kind} has the built-in type ${typenameOf(base)}`;
  if (idle) throw mistake([idle], `would do nothing, because ${why}`);
}

function checkAgainst(
  { kind, schema, namespaced, plural }: Definition,
  entry: Entry,
  mistake: Mistake,
): void {
  if (entry.kind !== kind) throw mistake(['kind'], `must be written ${kind}`);
  const scope = namespaced ? 'Namespaced' : 'Cluster';
  if ((entry.scope ?? scope) !== scope)
    throw mistake(['scope'], `must be ${scope}, as the kind's definition says`);
  if (plural !== undefined && (entry.plural ?? plural) !== plural)
    throw mistake(['plural'], `must be ${plural}, as the kind's definition says`);
  // `spec` and `status` themselves may be listed for any kind, though some have only one of them.
  for (const [position, path] of (entry.show ?? []).entries())
    if (path.includes('.')) targetOf(schema, path, (phrase) => mistake(['show', position], phrase));
  checkReady(schema, entry.ready, mistake);
}

/** A rule that can never give a verdict would pass for a kind that has no problems. */
function checkReady(schema: unknown, { field, values }: Entry['ready'] = {}, mistake: Mistake): void {
  if (field === undefined) return;
  const here = (phrase: string): StartupError => mistake(['ready', 'field'], phrase);
  const type = text(targetOf(schema, field, here).schema, 'type') ?? 'boolean';
  if (type === 'object') throw here(`must lead to a boolean, a word or a number, and ${field} is an object`);
  if (type !== 'boolean' && !values)
    throw mistake(['ready'], `needs the values that mean ready, because ${field} is not a boolean`);
}

function hasField({ schema }: Target, key: string): boolean {
  return 'schema' in follow(schema, [key]);
}

/** As `targetOf`, for a field that names another object. */
function pointerOf(schema: unknown, field: string, mistake: (phrase: string) => StartupError): Target {
  const target = targetOf(schema, field, mistake);
  if (text(target.schema, 'type') === 'string' || hasField(target, 'name')) return target;
  throw mistake(`must lead to a name, or to an object that has one, and ${field} is neither`);
}

function targetOf(schema: unknown, dotted: string, mistake: (phrase: string) => StartupError): Target {
  const path = dotted.split('.');
  const target = follow(schema ?? {}, path);
  if ('schema' in target) return target;
  const known = path.slice(0, path.length - target.unknown.length).join('.');
  throw mistake(
    `is not in the kind's schema: ${known || 'it'} has no field ${quote(target.unknown[0] ?? '')}`,
  );
}

function clusterRule(
  registry: Registry,
  { type = 'CLUSTER_API', ...rule }: NonNullable<Entry['cluster']>,
  { schema, namespaced }: Pick<Declaration, 'schema' | 'namespaced'>,
  mistake: Mistake,
): ClusterRule {
  const kind = registry.knownKinds.find((known) => registry.findClusterType(known)?.name === type);
  if (!kind)
    throw mistake(
      ['cluster', 'type'],
      `must be one of ${registry.clusterTypes.map(({ name }) => name).join(', ')}`,
    );
  const here = (phrase: string): StartupError => mistake(['cluster', 'field'], phrase);
  const target = rule.field === undefined ? undefined : pointerOf(schema, rule.field, here);
  if (target?.many) throw here('must name one cluster, and not a list: for several, use references');
  const namesNamespace = rule.namespaceLabel !== undefined || (target && hasField(target, 'namespace'));
  if (namespaced === false && kind.namespaced && !namesNamespace)
    throw mistake(['cluster'], 'needs a namespaceLabel, because the kind has no namespace of its own');
  return { ...rule, kind };
}

function referenceRules(
  entry: Entry,
  schema: unknown,
  held: readonly GroupKind[],
  mistake: Mistake,
): ReferenceRule[] {
  const groupsOf = (kind: string | undefined): string[] => [
    ...new Set(held.filter((type) => type.kind === kind).map(({ group }) => group)),
  ];
  return Object.entries(entry.references ?? {}).map(([name, given]) => {
    const { field, apiGroup, kind, many } = typeof given === 'string' ? { field: given } : given;
    const here = (phrase: string): StartupError => mistake(['references', name], phrase);
    const target = pointerOf(schema, field, here);
    if (many === false && target.many) throw here(`must not have many: false, because ${field} is a list`);
    if (kind === undefined && !hasField(target, 'kind'))
      throw here(`needs a kind, because ${field} has none: write { field: ${field}, kind: … }`);
    if (apiGroup === undefined && groupsOf(kind).length > 1)
      throw here(`needs an apiGroup, because several have that kind: ${groupsOf(kind).join(', ')}`);
    const groupOf = (found: string): string => {
      const [only = '', second] = groupsOf(found);
      return apiGroup ?? (second === undefined ? only : '');
    };
    return { name, field, many: many ?? target.many, kind, groupOf };
  });
}
