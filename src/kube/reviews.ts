import { at, entries, isObject, items, text, texts } from '../base/json.js';
import type { KubeClient } from './client.js';
import { hasStatus, unexpectedAnswer } from './errors.js';
import { resourcePath } from './paths.js';

export interface UserInfo {
  username: string;
  uid?: string;
  groups?: string[];
  extra?: Record<string, string[]>;
}

/** What is asked for. No namespace means every namespace, and no name every object. */
export interface Attributes {
  verb: string;
  group: string;
  resource: string;
  subresource?: string;
  namespace?: string;
  name?: string;
}

const GROUPS = {
  TokenReview: 'authentication.k8s.io',
  SelfSubjectReview: 'authentication.k8s.io',
  SubjectAccessReview: 'authorization.k8s.io',
  SelfSubjectAccessReview: 'authorization.k8s.io',
  SelfSubjectRulesReview: 'authorization.k8s.io',
};

/** The status of a review. One that could not be made is thrown, and never reads as a denial. */
async function review(
  client: KubeClient,
  kind: keyof typeof GROUPS,
  spec: unknown,
  timeoutMs?: number,
): Promise<unknown> {
  const group = GROUPS[kind];
  const answer = await client.request({
    method: 'POST',
    path: resourcePath({ group, version: 'v1', plural: `${kind.toLowerCase()}s` }),
    body: { apiVersion: `${group}/v1`, kind, spec },
    // A review stores nothing.
    repeatable: true,
    timeoutMs,
  });
  const status = at(answer, 'status');
  if (!isObject(status)) throw unexpectedAnswer(`a ${kind}`);
  return status;
}

function readUser(user: unknown): UserInfo | undefined {
  const username = text(user, 'username');
  if (!username) return undefined;
  const extra = entries(user, 'extra').map(([key, values]) => [key, texts(values)] as const);
  return {
    username,
    uid: text(user, 'uid'),
    groups: texts(user, 'groups'),
    extra: extra.length > 0 ? Object.fromEntries(extra) : undefined,
  };
}

/** Whose token this is, or undefined if the API server does not accept it. */
export async function reviewToken(
  client: KubeClient,
  token: string,
  timeoutMs?: number,
): Promise<UserInfo | undefined> {
  if (token === '') return undefined;
  const status = await review(client, 'TokenReview', { token }, timeoutMs);
  return at(status, 'authenticated') === true ? readUser(at(status, 'user')) : undefined;
}

export async function reviewAccess(
  client: KubeClient,
  { username, uid, groups, extra }: UserInfo,
  attributes: Attributes,
  timeoutMs?: number,
): Promise<boolean> {
  const spec = { user: username, uid, groups, extra, resourceAttributes: attributes };
  return at(await review(client, 'SubjectAccessReview', spec, timeoutMs), 'allowed') === true;
}

export async function reviewOwnAccess(
  client: KubeClient,
  attributes: Attributes,
  timeoutMs?: number,
): Promise<boolean> {
  const spec = { resourceAttributes: attributes };
  return at(await review(client, 'SelfSubjectAccessReview', spec, timeoutMs), 'allowed') === true;
}

export type ResourceRule = Readonly<Record<'verbs' | 'apiGroups' | 'resources', readonly string[]>>;

/** All that the client may do in a namespace. Undefined where an authoriser, such as a webhook, cannot list it. */
export async function reviewOwnRules(
  client: KubeClient,
  namespace: string,
): Promise<ResourceRule[] | undefined> {
  const status = await review(client, 'SelfSubjectRulesReview', { namespace }).catch((error: unknown) => {
    if (!hasStatus(error, 403)) throw error;
  });
  if (at(status, 'incomplete') !== false) return undefined;
  return items(status, 'resourceRules').map((rule) => ({
    verbs: texts(rule, 'verbs'),
    apiGroups: texts(rule, 'apiGroups'),
    resources: texts(rule, 'resources'),
  }));
}

/** Who the client is, or undefined where the server will not say. */
export async function reviewSelf(client: KubeClient, timeoutMs?: number): Promise<UserInfo | undefined> {
  try {
    return readUser(at(await review(client, 'SelfSubjectReview', undefined, timeoutMs), 'userInfo'));
  } catch (error) {
    // Authorisation comes before routing, so a server from before 1.28 tells most users 403.
    if (hasStatus(error, 403, 404)) return undefined;
    throw error;
  }
}
