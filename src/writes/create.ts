import { digest } from '../base/digest.js';
import { GatewayError } from '../base/errors.js';
import { at, type JsonObject, text } from '../base/json.js';
import { hasStatus } from '../kube/errors.js';
import { apiVersionOf, type KubeObject, type ObjectMeta } from '../kube/objects.js';
import { resourcePath } from '../kube/paths.js';
import { describe } from '../store/ids.js';
import { canonical, isWithin } from './comparison.js';
import type { Location } from './destination.js';
import { type SecretInputs, warnOfKept, warnOfUncompared } from './kept-secrets.js';
import { type Writer, OWN_PREFIX, type Write } from './writer.js';
import type { Origins } from './api-errors.js';
import { sendDelete } from './remove.js';
import { factOf } from './store-wait.js';
import { reject, UserErrors } from './user-errors.js';

const DIGEST = `${OWN_PREFIX}input-digest`;

const METADATA: Origins = {
  'metadata.name': 'name',
  'metadata.namespace': 'namespace',
  'metadata.labels': 'labels',
};

/** One object of a create. */
export interface Part {
  readonly location: Location;
  readonly metadata?: Pick<ObjectMeta, 'labels' | 'annotations'>;
  /** Its other top-level fields. */
  readonly content: JsonObject;
  readonly origins?: Origins;
  /** The input that may hold secrets, by its path or a function that finds it. It is compared as stored, not by the digest. */
  readonly freeForm?: readonly string[] | ((object: JsonObject) => unknown);
  /** Finds the input's credentials in the object. They are not in the digest, and a repeat keeps the stored ones. */
  readonly credentials?: (object: KubeObject) => SecretInputs;
  /** Others use it too, so any namesake will do, and it is never taken back. */
  readonly shared?: boolean;
  /** The API server would refuse it until an earlier part exists. */
  readonly dependent?: boolean;
}

/**
 * Creates the parts in their order, or adopts those that the same input made before. The last part is the
 * commit point: until it exists, a failure takes back what this call created.
 *
 * `identity` is the input without its secrets. Resolves to the last part as stored, or as it would be.
 */
export async function create(writer: Writer, identity: object, parts: readonly Part[]): Promise<KubeObject> {
  return writer.inTurn(() => creationOf(writer, identity, parts).run());
}

/**
 * The same for parts that are of use only all together, so that the commit point is the last that is missing.
 * `confirm` is then given each part as stored, except in a dry run. If it throws, what this call created is taken back.
 */
export async function createAll(
  writer: Writer,
  identity: object,
  parts: readonly Part[],
  confirm: (stored: ReadonlyMap<Part, KubeObject>) => Promise<void>,
): Promise<void> {
  await creationOf(writer, identity, parts).runAll(confirm);
}

function creationOf(writer: Writer, identity: object, parts: readonly Part[]): Creation {
  const stamp = digest(canonical({ ...identity, source: undefined, dryRun: undefined }));
  const last = parts.at(-1);
  if (!last) throw new Error('A create needs at least one part.');
  return new Creation(writer, stamp, parts, last);
}

interface Preview {
  readonly part: Part;
  readonly object: KubeObject;
  readonly exists: boolean;
}

class Creation {
  private readonly made: { part: Part; object: KubeObject; write: Write }[] = [];
  private readonly stored = new Map<Part, KubeObject>();
  /** Sent with no clear answer, so it may exist. */
  private doubtful: Part | undefined;
  /** The caller may not read these, so no answer may depend on the secrets that they hold. */
  private readonly unreadable = new Set<Part>();

  constructor(
    private readonly writer: Writer,
    private readonly stamp: string,
    private readonly parts: readonly Part[],
    private commit: Part,
  ) {}

  async run(): Promise<KubeObject> {
    return this.write(await this.preview());
  }

  async runAll(confirm: (stored: ReadonlyMap<Part, KubeObject>) => Promise<void>): Promise<void> {
    const previews = await this.preview();
    this.commit = previews.findLast(({ exists }) => !exists)?.part ?? this.commit;
    await this.write(previews);
    if (this.writer.dryRun) return;
    try {
      await confirm(this.stored);
    } catch (error) {
      const left = new Set(this.made.map(({ part }) => part));
      await this.takeBack(left);
      throw withLeftovers(error, [...left]);
    }
  }

  private async preview(): Promise<Preview[]> {
    const { writer, parts } = this;
    await writer.destination.require(...parts.map(({ location }) => ['create', location] as const));
    for (const part of parts) await writer.inTurn(() => writer.secrets.addHiddenIn(this.bodyOf(part)));

    const settled = await Promise.allSettled(parts.map((part) => this.rehearse(part)));
    // Of several refusals, the one about the last part is the one that names what was asked for.
    const rejection = settled.findLast((result) => result.status === 'rejected');
    if (rejection) throw rejection.reason;
    return settled.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }

  private async write(previews: readonly Preview[]): Promise<KubeObject> {
    const { writer, commit } = this;
    if (writer.dryRun) {
      for (const { part, object, exists } of previews) this.note(part, object, !exists);
      return previews.at(-1)?.object ?? this.bodyOf(commit);
    }

    let stored = this.bodyOf(commit);
    try {
      for (const { part, object, exists } of previews) {
        stored = exists ? this.note(part, object, false) : await this.ensure(part);
      }
    } catch (error) {
      return this.recover(error);
    }
    if (this.made.at(-1)?.part === commit) await this.restore(this.adopted());
    return stored;
  }

  private bodyOf({
    location: { resource, kind, namespace, name },
    metadata,
    content,
    shared,
  }: Part): KubeObject {
    const annotations = shared ? undefined : { ...metadata?.annotations, [DIGEST]: this.stamp };
    return {
      apiVersion: apiVersionOf(resource),
      kind,
      metadata: { ...metadata, namespace, name, annotations },
      ...content,
    };
  }

  private async post(part: Part, dryRun: boolean): Promise<KubeObject> {
    const { resource, namespace } = part.location;
    const request = { method: 'POST', path: resourcePath(resource, { namespace }), body: this.bodyOf(part) };
    return (await this.writer.send(request, dryRun)).object;
  }

  private async inspect(part: Part): Promise<KubeObject | undefined> {
    const { destination } = this.writer;
    const stored = await destination.inspect(part.location);
    if (stored && this.givesSecrets(part) && !(await destination.may(['get', part.location])))
      this.unreadable.add(part);
    return stored;
  }

  private givesSecrets(part: Part): boolean {
    if (freeFormIn(part, part.content) !== undefined) return true;
    return Object.values(part.credentials?.(this.bodyOf(part)) ?? {}).some(Boolean);
  }

  private isOurs(part: Part, stored: KubeObject): boolean {
    const { freeForm, shared } = part;
    if (shared) return true;
    if (text(stored.metadata.annotations, DIGEST) !== this.stamp) return false;
    if (!freeForm || this.unreadable.has(part)) return true;
    return isWithin(freeFormIn(part, part.content), freeFormIn(part, stored));
  }

  /** The object that an earlier call with this input made. Any other namesake is refused. */
  private async existing(part: Part): Promise<KubeObject | undefined> {
    const stored = await this.inspect(part);
    if (!stored) return undefined;
    const named = describe(part.location);
    const field = part.origins?.['metadata.name'] ?? 'name';
    if (stored.metadata.deletionTimestamp) {
      throw reject('CONFLICT', `${named} is still being deleted. Try again once it has gone.`, field);
    }
    if (this.isOurs(part, stored)) return stored;
    throw reject('ALREADY_EXISTS', `${named} exists, and was not made from this input.`, field);
  }

  private async rehearse(part: Part): Promise<Preview> {
    const stored = await this.existing(part);
    if (stored) return { part, object: stored, exists: true };
    if (!part.dependent) return { part, ...(await this.createOrAdopt(part, true)) };
    this.writer.warn(
      'NOT_DRY_RUN',
      `${describe(part.location)} depends on an earlier write, so it was not dry-run.`,
    );
    return { part, object: this.bodyOf(part), exists: false };
  }

  private async createOrAdopt(part: Part, dryRun: boolean): Promise<{ object: KubeObject; exists: boolean }> {
    try {
      return { object: await this.post(part, dryRun), exists: false };
    } catch (error) {
      const explained = this.writer.explain(error, { ...METADATA, ...part.origins });
      if (!dryRun && !(explained instanceof UserErrors)) this.doubtful = part;
      const stored = hasStatus(error, 409) ? await this.existing(part) : undefined;
      if (stored) return { object: stored, exists: true };
      throw explained;
    }
  }

  private async ensure(part: Part): Promise<KubeObject> {
    const { object, exists } = await this.createOrAdopt(part, false);
    return this.note(part, object, !exists);
  }

  /** An adopted object may have been read with the gateway's rights, so the caller is shown their own input. */
  private note(part: Part, object: KubeObject, created: boolean): KubeObject {
    const { writer } = this;
    this.stored.set(part, object);
    if (created) {
      this.made.push({ part, object, write: writer.record('CREATED', part.location, object) });
    } else {
      const { location, credentials } = part;
      const body = this.bodyOf(part);
      writer.record('UNCHANGED', location, body);
      writer.expect(factOf(location, object));
      if (this.unreadable.has(part)) warnOfUncompared(writer, location);
      else if (credentials) warnOfKept(writer, location, credentials(body), credentials(object));
    }
    return object;
  }

  private adopted(): Part[] {
    return this.parts.filter((part) => !this.made.some((made) => made.part === part));
  }

  /**
   * Two calls with one input adopt each other's parts, and one may take its own back while the other
   * commits. Each looks again after its last write, so whichever comes second puts them back.
   */
  private async restore(parts: readonly Part[]): Promise<void> {
    for (const part of parts) if (!(await this.existing(part))) await this.ensure(part);
  }

  /** The part as stored, if it is this input's. */
  private async findOurs(part: Part): Promise<KubeObject | undefined> {
    const stored = await this.inspect(part);
    return stored && this.isOurs(part, stored) ? stored : undefined;
  }

  /** Resolves only if the write that seemed to fail was the commit, and landed. */
  private async recover(cause: unknown): Promise<KubeObject> {
    const { writer, commit, doubtful } = this;
    const error = writer.explain(cause);
    const left = new Set([...this.made.map(({ part }) => part), ...(doubtful ? [doubtful] : [])]);
    let committed: KubeObject | undefined;
    try {
      committed = await this.findOurs(commit);
      if (!committed) await this.undo(left);
    } catch {
      // With no way to tell whether the commit landed, nothing may be taken back.
    }
    if (!committed) throw this.parts.length > 1 ? withLeftovers(error, [...left]) : error;
    if (doubtful !== commit) throw error;
    const adopted = this.adopted();
    this.note(commit, committed, true);
    await this.restore(adopted);
    return committed;
  }

  /** Takes out of `left` each part that is known to be gone. */
  private async undo(left: Set<Part>): Promise<void> {
    const { commit, doubtful } = this;
    if (doubtful) {
      await attempt(async () => {
        const landed = doubtful === commit ? undefined : await this.findOurs(doubtful);
        if (landed) this.note(doubtful, landed, true);
        else left.delete(doubtful);
      });
    }
    const own = await this.takeBack(left);
    if (own.length > 0 && (await this.findOurs(commit))) await this.restore(own);
  }

  /** Deletes what this call made, and takes each out of `left`. Resolves to the parts that it tried to. */
  private async takeBack(left: Set<Part>): Promise<Part[]> {
    const { writer } = this;
    const own = this.made.filter(({ part }) => !part.shared);
    for (const { part, object, write } of own.toReversed()) {
      await attempt(async () => {
        await sendDelete(writer, part.location, { uid: object.metadata.uid }, false).catch(
          (error: unknown) => {
            // Gone already, or replaced by a namesake.
            if (!hasStatus(error, 404, 409)) throw error;
          },
        );
        writer.undone.add(write).add(writer.record('DELETED', part.location));
        writer.expect({ ...factOf(part.location, object), deleted: object.metadata.uid });
        left.delete(part);
      });
    }
    return own.map(({ part }) => part);
  }
}

function freeFormIn({ freeForm }: Part, object: JsonObject): unknown {
  return typeof freeForm === 'function' ? freeForm(object) : freeForm && at(object, ...freeForm);
}

function attempt(work: () => Promise<unknown>): Promise<unknown> {
  return work().catch(() => undefined);
}

function withLeftovers(error: unknown, left: readonly Part[]): unknown {
  const names = left.filter(({ shared }) => !shared).map(({ location }) => describe(location));
  if (names.length === 0) return error;
  const note = `These could not be removed and are left: ${names.join(', ')}. The same call again adopts them.`;
  if (error instanceof GatewayError) return new GatewayError(error.code, `${error.message} ${note}`);
  if (!(error instanceof UserErrors)) return error;
  return new UserErrors(error.errors.map((each) => ({ ...each, message: `${each.message} ${note}` })));
}
