import { at, text } from '../../../base/json.js';
import { hasStatus } from '../../../kube/errors.js';
import { namespaceFault } from '../../../kube/names.js';
import type { KubeObject } from '../../../kube/objects.js';
import { parseEndpoint, withScheme } from '../../../model/endpoints.js';
import { url } from '../../../model/redaction.js';
import { describe } from '../../../store/ids.js';
import { SECRET } from '../../../store/resource.js';
import { create, type Part } from '../../../writes/create.js';
import type { Location } from '../../../writes/destination.js';
import { survey } from '../../../writes/guards.js';
import { type PatchStep, setting } from '../../../writes/json-patch.js';
import { type CreateInput, openNew } from '../../../writes/targets.js';
import { update } from '../../../writes/update.js';
import { Faults, reject } from '../../../writes/user-errors.js';
import type { Subject, Writer } from '../../../writes/writer.js';
import { MEMBER } from '../member.js';
import { membersWithId } from '../problems.js';

export const SECRETS_NAMESPACE = 'karmada-cluster';

/** Karmada names a namespace after each member. */
const MAX_NAME_LENGTH = 48;
const MEMBER_ID = "the uid of the member's kube-system namespace";
const CA_BUNDLE = ['data', 'caBundle'];

export interface JoinKarmadaClusterInput extends Omit<CreateInput, 'namespace'> {
  readonly syncMode: 'PUSH' | 'PULL';
  readonly memberId?: string;
  readonly endpoint?: string;
  readonly token?: string;
  readonly caBundle?: string;
  readonly provider?: string;
  readonly region?: string;
  readonly zone?: string;
  readonly proxyURL?: string;
}

export async function joinKarmadaCluster(writer: Writer, input: JoinKarmadaClusterInput): Promise<Subject> {
  const { name, labels, syncMode, endpoint, token, caBundle, provider, region, zone, proxyURL } = input;
  writer.secrets.add([token, parseEndpoint(proxyURL)?.password]);
  const location = await openNew(writer, MEMBER, input, (given) =>
    given.length > MAX_NAME_LENGTH ? `must be at most ${MAX_NAME_LENGTH} characters` : namespaceFault(given),
  );
  const { destination } = writer;
  const secret =
    syncMode === 'PUSH' ? destination.location({ ...SECRET, namespace: SECRETS_NAMESPACE, name }) : undefined;
  if (secret) await destination.require(['create', secret], ['get', secret], ['patch', secret]);
  checkJoin(input);
  await checkMemberId(writer, location, input);
  if (secret && !caBundle?.includes('-----BEGIN CERTIFICATE-----')) {
    writer.warn(
      'OTHER',
      "With no certificate in PEM as caBundle, Karmada may not trust the member's API server.",
    );
  }

  const spec = {
    id: input.memberId,
    syncMode: secret ? 'Push' : 'Pull',
    apiEndpoint: endpoint && withScheme(endpoint),
    secretRef: secret && { namespace: secret.namespace, name },
    ...{ provider, region, zone, proxyURL },
  };
  const origins = {
    'spec.id': 'memberId',
    'spec.apiEndpoint': 'endpoint',
    ...Object.fromEntries(
      ['syncMode', 'provider', 'region', 'zone', 'proxyURL'].map((field) => [`spec.${field}`, field]),
    ),
  };
  const member = await create(writer, { ...input, token: undefined, proxyURL: url(proxyURL) }, [
    ...(secret ? await secretParts(writer, secret, input) : []),
    {
      location,
      metadata: { labels },
      content: { spec },
      origins,
      credentials: (object) => ({ proxyURL: text(object, 'spec', 'proxyURL') }),
    },
  ]);
  if (secret) await completeSecret(writer, secret, member);
  return { ref: location };
}

/** No message quotes a URL, which may hold a password. */
function checkJoin({
  syncMode,
  memberId,
  endpoint,
  token,
  caBundle,
  proxyURL,
}: JoinKarmadaClusterInput): void {
  const faults = new Faults();
  const parse = (address: string, ...schemes: string[]): URL | undefined => {
    const parsed = /\s/.test(address) ? undefined : parseEndpoint(address);
    return parsed?.hostname && schemes.includes(parsed.protocol) ? parsed : undefined;
  };
  if (memberId !== undefined && !/^\S+$/.test(memberId))
    faults.add('memberId', `memberId must be ${MEMBER_ID}, with no spaces.`);
  if (endpoint !== undefined) {
    const parsed = parse(withScheme(endpoint), 'https:', 'http:');
    if (!parsed || parsed.username || parsed.password || parsed.search || parsed.hash) {
      faults.add(
        'endpoint',
        'The endpoint must be a URL such as https://10.0.0.5:6443, with no user or query.',
      );
    }
  }
  if (proxyURL !== undefined && !parse(proxyURL, 'https:', 'http:', 'socks5:')) {
    faults.add('proxyURL', 'The proxy must be an http, https or socks5 URL.');
  }
  if (syncMode === 'PUSH') {
    if (endpoint === undefined) faults.add('endpoint', 'A Push member needs an endpoint.');
    if (!token) faults.add('token', 'A Push member needs a token.');
  } else {
    for (const [field, value] of Object.entries({ token, caBundle })) {
      if (value !== undefined)
        faults.add(field, `A Pull member's agent has its own credentials, so it takes no ${field}.`);
    }
  }
  faults.raise();
}

/**
 * A Pull member's agent exits if a Cluster has its name and not its id. Karmada needs no id of a Push member,
 * and its oldest releases have no such field.
 */
async function checkMemberId(
  writer: Writer,
  location: Location,
  { syncMode, memberId }: JoinKarmadaClusterInput,
): Promise<void> {
  const { destination, fleet } = writer;
  if (memberId !== undefined) {
    const holders = survey(fleet, (graph) => membersWithId(graph, location.source, memberId));
    if (holders.length === 0 || holders.some(({ id }) => id === location.id)) return;
    throw reject('ALREADY_EXISTS', 'A member with this id has joined under another name.', 'memberId');
  }
  if (syncMode === 'PUSH' || !(await destination.specFields(MEMBER)).includes('id')) return;
  // A join that has landed can always be repeated.
  const joined = await destination.inspect(location);
  if (!joined) {
    const message = `A Pull member needs memberId, ${MEMBER_ID}, or its agent will refuse to start.`;
    throw reject('INVALID', message, 'memberId');
  }
  if (text(joined, 'spec', 'id') !== undefined) return;
  writer.warn(
    'WILL_STALL',
    `${describe(location)} has no id, so its agent will refuse to start. Delete it, and join again with memberId.`,
  );
}

function encode(value = ''): string {
  return Buffer.from(value).toString('base64');
}

/** The namespace is made by the first join, as karmadactl does. */
async function secretParts(
  { destination }: Writer,
  location: Location,
  input: JoinKarmadaClusterInput,
): Promise<Part[]> {
  const namespace = destination.location({ group: '', kind: 'Namespace', name: SECRETS_NAMESPACE });
  const missing = await destination.read(namespace).then(
    (found) => !found,
    (error: unknown) => {
      if (hasStatus(error, 403)) return false;
      throw error;
    },
  );
  // Karmada refuses a Secret that lacks the key caBundle, and accepts an empty one.
  const data = { token: encode(input.token), caBundle: encode(input.caBundle) };
  const secret: Part = {
    location,
    content: { type: 'Opaque', data },
    dependent: missing,
    credentials: (object) => ({ token: text(object, 'data', 'token'), caBundle: text(object, ...CA_BUNDLE) }),
  };
  return missing ? [{ location: namespace, content: {}, shared: true }, secret] : [secret];
}

/**
 * Makes the member the Secret's owner, so that unjoining takes the Secret with it. An adopted Secret that lacks
 * the key caBundle is given an empty one.
 */
async function completeSecret(writer: Writer, location: Location, member: KubeObject): Promise<void> {
  const {
    apiVersion,
    kind,
    metadata: { name, uid },
  } = member;
  const edit = (secret: KubeObject): PatchStep[] => {
    const steps = at(secret, ...CA_BUNDLE) === undefined ? setting(secret, CA_BUNDLE, '') : [];
    const owners = secret.metadata.ownerReferences ?? [];
    if (owners.some((owner) => owner.uid === uid)) return steps;
    // An earlier member of this name may have left its reference behind.
    const others = owners.filter(
      (owner) => owner.apiVersion !== apiVersion || owner.kind !== kind || owner.name !== name,
    );
    const owner = { apiVersion, kind, name, uid, controller: true };
    return [...steps, ...setting(secret, ['metadata', 'ownerReferences'], [...others, owner])];
  };
  const stored = await writer.destination.read(location);
  if (stored && edit(stored).length === 0) return;
  if (writer.dryRun && writer.writes.some(({ action }) => action === 'CREATED')) {
    writer.warn(
      'NOT_DRY_RUN',
      `Making the Cluster the owner of ${describe(location)} depends on an earlier write, so it was not dry-run.`,
    );
    return;
  }
  await update(writer, { location, namedBy: 'name', edit });
}
