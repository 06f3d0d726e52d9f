import { int, text, time } from '../base/json.js';
import type { Steps } from '../base/steps.js';
import { groupOf, type KubeObject } from '../kube/objects.js';
import { type Condition, type Failure, readConditions, readFailure } from './conditions.js';
import type { PackedEdits } from './edits.js';
import { idOf, type Ref, refTo } from './ids.js';
import type { Table } from './table.js';

export interface GroupKind {
  readonly group: string;
  readonly kind: string;
}

/** A class of resources, which may be abstract and span several kinds. */
export type Model<T extends Resource = Resource> = abstract new (...args: never[]) => T;

/** What is known beside an object. Each of these can only let more of it be shown. */
export interface RedactionContext {
  /** The OpenAPI schema of its kind, or at least the enums in it. */
  readonly schema?: unknown;
  /** The dotted paths of the variables that hold no credential in any cluster. */
  readonly publicVariables?: readonly string[];
  /** The redacted object that its kind's `discloserOf` names. */
  readonly discloser?: KubeObject | undefined;
  /** For a top-level field, a rule that shows further parts of it. */
  readonly alsoShown?: (field: string) => ((value: unknown) => unknown) | undefined;
}

/** Gives a copy of the object without its credentials. */
export interface Redaction {
  (object: KubeObject, context?: RedactionContext): KubeObject;
  /** Whether to fetch the kind's schema for it. */
  readonly usesSchema?: boolean;
}

/** How the objects of one Kubernetes kind are read. */
export interface Kind<T extends Resource = Resource> extends GroupKind {
  /** The scope to assume until discovery has told. */
  readonly namespaced: boolean;
  /** That is only a guess, so saved objects are to tell. */
  readonly scopeAssumed?: boolean;
  readonly model: new (origin: Table, object: KubeObject) => T;
  readonly redact: Redaction;
  /**
   * The gateway's role may leave it out. While it is refused, only the fields that ask for objects by their kind
   * warn of it.
   */
  readonly optional?: boolean;
  /** The object that says what more of this one may be shown, as a class does of a cluster's variables. */
  discloserOf?(resource: T): Ref | undefined;
  /** References that say what their target is, whatever its kind. It is then read as that model, if a family can. */
  typedReferences?(resource: T): readonly (readonly [Ref | undefined, Model])[];
}

export function isKind(found: GroupKind, wanted: GroupKind): boolean {
  return found.kind === wanted.kind && found.group === wanted.group;
}

export function keyOfKind({ group, kind }: GroupKind): string {
  return `${group}/${kind}`;
}

export const SECRET: GroupKind = { group: '', kind: 'Secret' };

export const LEVELS = { part: 0, machine: 1, pool: 2, cluster: 3 } as const;

const NO_STRINGS: Readonly<Record<string, string>> = Object.freeze({});
const NO_REFS: readonly Ref[] = Object.freeze([]);

/**
 * One version of one redacted object. It never changes: an update makes a new one.
 *
 * Each family's subclasses absorb the differences between API versions. What lists filter and sort
 * by is a field, read once; the rest are getters, which cost no memory.
 */
export abstract class Resource implements Ref {
  /** Its type in the GraphQL schema. */
  abstract readonly typename: string;
  abstract readonly ready: boolean | undefined;

  readonly id: string;
  readonly name: string;
  readonly namespace: string | undefined;
  /** As it is read, those to a cluster-scoped kind lose their namespace. */
  ownerRefs: readonly Ref[];
  /** For a cluster or a pool, when its spec or metadata was last written, if that is known. It is set as it is read. */
  editedAt: string | undefined;
  /** Who has written it, and when each last did. It too is set as it is read. */
  edits: PackedEdits | undefined;
  /** Which redaction of this version of the object it is, if not the first. Few have it, so it takes no room. */
  declare redactions: number | undefined;

  constructor(
    readonly origin: Table,
    readonly manifest: KubeObject,
  ) {
    const { name, namespace, ownerReferences } = manifest.metadata;
    const { source } = origin;
    this.name = name;
    this.namespace = namespace;
    this.id = idOf(this);
    this.ownerRefs =
      ownerReferences?.map((owner) =>
        refTo(
          { source, group: groupOf(owner.apiVersion), kind: owner.kind, namespace, name: owner.name },
          owner.uid,
        ),
      ) ?? NO_REFS;
  }

  /** Does ahead, in steps, what a getter would take long over for a large object. A watch runs it before storing this. */
  workOut?(): Steps;

  get source(): string {
    return this.origin.source;
  }

  get group(): string {
    return this.origin.kind.group;
  }

  get kind(): string {
    return this.origin.kind.kind;
  }

  get apiVersion(): string {
    return this.manifest.apiVersion;
  }

  get uid(): string | undefined {
    return this.manifest.metadata.uid;
  }

  get resourceVersion(): string | undefined {
    return this.manifest.metadata.resourceVersion;
  }

  get generation(): number | undefined {
    return int(this.manifest.metadata, 'generation');
  }

  get labels(): Readonly<Record<string, string>> {
    return this.manifest.metadata.labels ?? NO_STRINGS;
  }

  get annotations(): Readonly<Record<string, string>> {
    return this.manifest.metadata.annotations ?? NO_STRINGS;
  }

  get createdAt(): string | undefined {
    return time(this.manifest.metadata, 'creationTimestamp');
  }

  get deletionRequestedAt(): string | undefined {
    return time(this.manifest.metadata, 'deletionTimestamp');
  }

  get deleting(): boolean {
    return this.manifest.metadata.deletionTimestamp != null;
  }

  get finalizers(): readonly string[] {
    return this.manifest.metadata.finalizers ?? [];
  }

  get spec(): unknown {
    return this.manifest.spec;
  }

  get status(): unknown {
    return this.manifest.status;
  }

  get conditions(): Condition[] {
    return readConditions(this.status);
  }

  /** Whether this condition fails, or tells of a change, even on an object of its sort that is well. */
  expects(_condition: Condition): boolean {
    return false;
  }

  /** The failure that its controller has recorded. */
  get failure(): Failure | undefined {
    return readFailure(this.status);
  }

  /** How high it stands in a cluster. Symptoms spread upwards, so the lower ones are listed first. */
  get level(): number {
    return LEVELS.part;
  }

  /** The next links up its owner chain. */
  get parents(): readonly Ref[] {
    return this.ownerRefs;
  }

  /** What it points to, apart from its owners. The kinds of these are watched too. */
  get references(): readonly (Ref | undefined)[] {
    return NO_REFS;
  }

  /** The object of that kind and name in the same source and, unless told otherwise, namespace. */
  sibling({ group, kind }: GroupKind, name: string | undefined, namespace = this.namespace): Ref | undefined {
    return name ? refTo({ source: this.source, group, kind, namespace, name }) : undefined;
  }

  /** Reads a reference that has either an apiVersion or an apiGroup. `assumed` fills in what it omits. */
  readRef(reference: unknown, assumed?: Partial<GroupKind>): Ref | undefined {
    const apiVersion = text(reference, 'apiVersion');
    const group = text(reference, 'apiGroup') ?? (apiVersion ? groupOf(apiVersion) : (assumed?.group ?? ''));
    const kind = text(reference, 'kind') ?? assumed?.kind ?? '';
    return this.sibling({ group, kind }, text(reference, 'name'), text(reference, 'namespace'));
  }
}
