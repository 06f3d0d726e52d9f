import { StartupError } from '../base/errors.js';
import type { ClusterType, Family } from '../family.js';
import { groupOf, type KubeObject } from '../kube/objects.js';
import { extendsModel, type Index } from '../store/indexes.js';
import { type GroupKind, isKind, type Kind, type Model } from '../store/resource.js';
import { Cluster } from './cluster.js';
import type { Check, ProblemCodes } from './findings.js';
import { genericKind, redactUnknown } from './generic.js';

/** The families of one gateway, and what they add up to. */
export class Registry {
  /** Each comes after those that it builds on. */
  readonly families: readonly Family[];
  readonly watchedKinds: readonly Kind[];
  /** Those, and the kinds that the families follow by name. */
  readonly knownKinds: readonly Kind[];
  readonly clusterTypes: readonly ClusterType[];
  readonly checks: readonly Check[];
  readonly problemCodes: ProblemCodes;
  readonly indexes: readonly Index[];
  readonly publicVariables: readonly string[];

  private readonly followedGroups: ReadonlySet<string>;

  /** @throws StartupError if the families clash, or one is incomplete. */
  constructor(
    families: readonly Family[],
    /** Whether `fetchKubeconfig` is on. The schema has it either way. */
    readonly allowKubeconfig = false,
  ) {
    const withBases = (family: Family): Family[] => [...(family.builtOn ?? []).flatMap(withBases), family];
    this.families = [...new Set(families.flatMap(withBases))];
    const [watched, followed] = [this.all(({ kinds }) => kinds), this.all((family) => family.followed)];
    const declared = this.all((family) => family.declared);
    const asDeclared = (kind: Kind): Kind => declared.find((other) => isKind(other, kind)) ?? kind;
    this.watchedKinds = [
      ...watched.map(asDeclared),
      ...declared.filter((kind) => !watched.some((other) => isKind(other, kind))),
    ];
    this.knownKinds = [...this.watchedKinds, ...followed.filter((kind) => asDeclared(kind) === kind)];
    this.followedGroups = new Set([...watched, ...followed].map(({ group }) => group));
    this.clusterTypes = this.all(({ clusterTypes }) => clusterTypes);
    this.checks = this.all(({ checks }) => checks);
    this.problemCodes = Object.fromEntries(this.all(({ problemCodes = {} }) => Object.entries(problemCodes)));
    this.indexes = [
      ...new Set([...this.all(({ indexes }) => indexes), ...this.checks.map(({ subjects }) => subjects)]),
    ];
    this.publicVariables = this.all(({ publicVariables }) => publicVariables);
    this.check();
  }

  /** What all the families give, in their order. */
  all<T>(ask: (family: Family) => readonly T[] | undefined): T[] {
    return this.families.flatMap((family) => ask(family) ?? []);
  }

  /** The first answer, with a family asked before those that it builds on. */
  first<T>(ask: (family: Family) => T | undefined): T | undefined {
    for (let position = this.families.length - 1; position >= 0; position--) {
      const answer = ask(this.families[position] as Family);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** Whether the graph may hold kinds of this API group. The core group, with its Secrets, is never one. */
  holdsGroup(group: string): boolean {
    return this.followsGroup(group) || this.watchedKinds.some((kind) => kind.group === group);
  }

  /** Whether a family names the kind itself, so that its scope is known without discovery. */
  knows(kind: Kind): boolean {
    return this.knownKinds.includes(kind) && !kind.scopeAssumed;
  }

  /** How to read a kind, or undefined if the graph never holds it. `expected` comes from a typed reference. */
  kindFor(type: GroupKind, expected?: Model): Kind | undefined {
    const known = this.knownKinds.find((kind) => isKind(kind, type));
    if (known || !type.kind || !this.followsGroup(type.group)) return known;
    return this.first(({ providers }) => providers?.kindFor?.(type, expected)) ?? genericKind(type);
  }

  /** How to read a kind of a group that is not held, which a reference names as a provider. Never one of Kubernetes' own. */
  providerKindFor(type: GroupKind, expected: Model): Kind | undefined {
    const isBuiltIn = !type.group.includes('.') || type.group.endsWith('.k8s.io');
    const family = this.families.find(({ providers }) => providers?.inAnyGroup?.includes(expected));
    if (isBuiltIn || !family) return undefined;
    return family.providers?.kindFor?.(type, expected) ?? genericKind(type);
  }

  /** A copy of any object, a Secret included, that is safe to show. */
  redact(object: KubeObject): KubeObject {
    const kind = this.kindFor({ group: groupOf(object.apiVersion), kind: object.kind });
    return (kind?.redact ?? redactUnknown)(object);
  }

  /** Undefined unless it is a kind of cluster. */
  findClusterType(type: GroupKind): ClusterType | undefined {
    const kind = this.knownKinds.find((known) => isKind(known, type));
    return kind && this.clusterTypes.find(({ model }) => extendsModel(kind.model, model));
  }

  /** For a cluster, or a reference that is known to be to one. */
  clusterTypeOf(cluster: GroupKind): ClusterType {
    const type = this.findClusterType(cluster);
    if (!type) throw new Error(`${cluster.kind} (${cluster.group}) is not a kind of cluster.`);
    return type;
  }

  /** Whether any kind of this API group is read once a reference leads to it. */
  private followsGroup(group: string): boolean {
    return (
      group !== '' &&
      (this.followedGroups.has(group) ||
        this.families.some(({ providers }) => providers?.holdsGroup?.(group)))
    );
  }

  private check(): void {
    const nameOf = ({ group, kind }: GroupKind): string => `${kind} (${group})`;
    const names = {
      name: this.families.map(({ name }) => name),
      kind: this.knownKinds.map(nameOf),
      'type of cluster': this.clusterTypes.map(({ name }) => name),
      index: this.indexes.map(({ name }) => name),
      'problem code': this.all(({ problemCodes = {} }) => Object.keys(problemCodes)),
      mutation: this.all(({ mutations }) => mutations).map(({ name }) => name),
    };
    for (const [noun, all] of Object.entries(names)) {
      const repeated = all.find((name, position) => all.indexOf(name) < position);
      if (repeated !== undefined) throw new StartupError(`The families have the ${noun} ${repeated} twice.`);
    }
    for (const kind of this.knownKinds) {
      if (kind.group === '')
        throw new StartupError(
          `A family has the kind ${kind.kind}, but the core API group is never watched.`,
        );
      if (extendsModel(kind.model, Cluster) && !this.findClusterType(kind))
        throw new StartupError(
          `${nameOf(kind)} is a cluster, but no family has its model among its clusterTypes.`,
        );
    }
    if (this.clusterTypes.length === 0)
      throw new StartupError('At least one family must have a type of cluster.');
  }
}
