import type { Session } from '../access/caller.js';
import { isPresent } from '../base/collections.js';
import { quote, unavailable } from '../base/errors.js';
import type { Answer } from '../kube/answers.js';
import type { KubeClient, KubeRequest } from '../kube/client.js';
import type { Discovery } from '../kube/discovery.js';
import { hasStatus } from '../kube/errors.js';
import type { ApiResource, KubeObject } from '../kube/objects.js';
import { specProperties } from '../kube/openapi.js';
import { resourcePath } from '../kube/paths.js';
import { type Attributes, reviewOwnAccess } from '../kube/reviews.js';
import type { ApiSource, Source } from '../sources/source.js';
import { describe, type Ref, refTo } from '../store/ids.js';
import type { GroupKind } from '../store/resource.js';
import type { Context } from '../view/context.js';
import type { View } from '../view/view.js';
import { managerOf, survey } from './guards.js';
import { reject, userError, UserErrors } from './user-errors.js';

/** Where an object is or would be, with the version that it is written at. */
export interface Location extends Ref {
  readonly resource: ApiResource;
}

export type Verb = 'get' | 'create' | 'patch' | 'delete';
export type Permission<Place = Location> = readonly [Verb, Place];

/** A create names no object to the authoriser. */
export function attributesOf(
  verb: Verb,
  { group, plural }: ApiResource,
  { namespace, name }: { namespace?: string | undefined; name?: string },
): Attributes {
  return { verb, group, resource: plural, namespace, name: verb === 'create' ? undefined : name };
}

export function pathOf({ resource, namespace, name }: Location): string {
  return resourcePath(resource, { namespace, name });
}

/** The source of that name or, with none, the only one that serves the kind. */
export function chooseSource(
  view: View,
  name: string | undefined,
  kind: GroupKind,
  field = 'source',
): Source {
  const { sources } = view;
  const listed = (some: Source[]): string => some.map((source) => source.name).join(', ');
  if (name !== undefined) {
    const named = sources.find((source) => source.name === name);
    if (named) return named;
    throw reject('INVALID', `There is no source ${quote(name)}. The sources are: ${listed(sources)}.`, field);
  }
  const serving = sources.filter(
    (source) => !source.readOnly && source.discovery?.find(kind.group, kind.kind),
  );
  if (serving.length > 1) {
    throw reject('INVALID', `Several sources serve ${kind.kind}. Name one of: ${listed(serving)}.`, field);
  }
  // Where none serves it, opening the likeliest one says why.
  const unsure = (source: Source): boolean =>
    !source.readOnly && (!source.discovery || source.discovery.failure(kind.group) !== undefined);
  const chosen =
    serving[0] ?? sources.find(unsure) ?? sources.find(({ readOnly }) => !readOnly) ?? sources[0];
  if (!chosen) throw unavailable('There is no source.');
  return chosen;
}

/** The API server that one mutation writes to, as its caller. */
export class Destination {
  readonly name: string;
  readonly session: Session;
  /** Has the caller's credentials. */
  readonly client: KubeClient;
  readonly discovery: Discovery;

  private readonly source: ApiSource;
  private readonly verdicts = new Map<string, Promise<boolean>>();

  constructor(
    source: Source,
    private readonly context: Context,
    /** Gives the JSON of a success, and throws any other answer. */
    private readonly take: (answer: Answer) => Promise<unknown>,
  ) {
    const { name } = source;
    if (source.readOnly)
      throw reject('UNSUPPORTED', `The source ${name} is read from files, and is read-only.`);
    const standing = context.view.caller.at(name);
    if (standing.state === 'unknown')
      throw reject('FORBIDDEN', `The source ${name} does not know the caller.`);
    if (standing.state !== 'known' || !standing.client || !source.discovery) {
      throw unavailable(`The API server of the source ${name} cannot be reached.`);
    }
    this.name = name;
    this.source = source;
    this.session = standing;
    this.client = standing.client;
    this.discovery = source.discovery;
  }

  /** At the version that the gateway reads it at, unless one is named. */
  served({ group, kind }: GroupKind, apiVersion?: string): ApiResource {
    const { discovery, name } = this;
    const resource = apiVersion ? discovery.findVersion(apiVersion, kind) : discovery.find(group, kind);
    if (resource) return resource;
    const failure = discovery.failure(group);
    if (failure !== undefined) throw unavailable(`The source ${name} cannot serve ${group} now: ${failure}`);
    throw reject(
      'UNSUPPORTED',
      `The source ${name} does not serve ${quote(kind)} in ${quote(apiVersion ?? group)}.`,
    );
  }

  location(
    place: GroupKind & { namespace?: string | undefined; name: string },
    apiVersion?: string,
  ): Location {
    const resource = this.served(place, apiVersion);
    const { group, kind, name } = place;
    const namespace = resource.namespaced ? place.namespace : undefined;
    return { ...refTo({ source: this.name, group, kind, namespace, name }), resource };
  }

  /** By a review made for this mutation, never by a remembered one. */
  may([verb, location]: Permission): Promise<boolean> {
    const attributes = attributesOf(verb, location.resource, location);
    const key = JSON.stringify(attributes);
    const verdict = this.verdicts.get(key) ?? reviewOwnAccess(this.client, attributes);
    this.verdicts.set(key, verdict);
    return verdict;
  }

  /** @throws FORBIDDEN, in the same words whether or not the objects exist; or UNSUPPORTED, for a managed object. */
  async require(...needs: Permission[]): Promise<void> {
    const denials = await Promise.all(
      needs.map(async (need) =>
        (await this.may(need))
          ? undefined
          : userError('FORBIDDEN', `The caller may not ${need[0]} ${describe(need[1])}.`),
      ),
    );
    const [first] = denials.filter(isPresent);
    if (first) throw new UserErrors([first]);
    for (const need of needs) {
      const manager = survey(this.context.fleet, (links) => managerOf(links, need));
      if (!manager) continue;
      const why = `${describe(need[1])} is managed by ${describe(manager)}, whose controller would put this write back.`;
      throw reject('UNSUPPORTED', `${why} Change that instead.`);
    }
  }

  /** The object as it is now, whole, read as the caller. */
  read(location: Location): Promise<KubeObject | undefined> {
    return this.readWith(this.client, location);
  }

  /** For a request that is answered with an object. */
  async fetch(request: KubeRequest, client = this.client): Promise<KubeObject> {
    return (await this.take(await client.exchange(request))) as KubeObject;
  }

  /** The same, read by the gateway where the caller may not: to decide by, and never to show or write back. */
  async inspect(location: Location): Promise<KubeObject | undefined> {
    try {
      return await this.read(location);
    } catch (error) {
      if (!hasStatus(error, 403) || location.group === '') throw error;
      return this.readWith(this.source.client, location).catch((second: unknown) => {
        throw hasStatus(second, 401, 403) ? error : second;
      });
    }
  }

  /** The fields that the kind's spec has here. */
  async specFields(kind: GroupKind): Promise<string[]> {
    try {
      return await specProperties(this.source.client, this.served(kind));
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      throw unavailable(`The source ${this.name} has not published the schema of ${kind.kind} yet.`);
    }
  }

  private async readWith(client: KubeClient, location: Location): Promise<KubeObject | undefined> {
    try {
      return await this.fetch({ path: pathOf(location) }, client);
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }
}
