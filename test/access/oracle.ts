import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, get } from 'node:https';
import { json } from 'node:stream/consumers';
import { obtain } from '../../src/base/collections.js';
import { groupOf, type KubeObject } from '../../src/kube/objects.js';
import { KINDS } from '../../src/sandbox/kinds.js';
import type { TestPlane } from '../support/control-plane.js';
import type { Untyped } from '../support/gateway.js';

/** The sandbox's kinds, its declared one, and a health check. */
export const WORLD_KINDS = [
  ...Object.values(KINDS),
  { group: 'helm.toolkit.fluxcd.io', version: 'v2', kind: 'HelmRelease', plural: 'helmreleases' },
  { ...KINDS.Cluster, kind: 'MachineHealthCheck', plural: 'machinehealthchecks' },
];

export function idOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject) {
  return ['default', groupOf(apiVersion), kind, namespace, name]
    .filter((part) => part !== undefined)
    .join('/');
}

function locate(id: string) {
  const [, group, kind, ...place] = id.split('/');
  const { version, plural } = WORLD_KINDS.find((known) => known.group === group && known.kind === kind);
  const collection = `/apis/${group}/${version}${place.length > 1 ? `/namespaces/${place[0]}` : ''}/${plural}`;
  return { collection, name: place.at(-1) };
}

export type Oracle = ReturnType<typeof oracleFor>;

/** What direct requests with a token show. It knows nothing of roles or reviews. */
export function oracleFor(plane: TestPlane, token: string) {
  const agent = new Agent({ keepAlive: true, maxSockets: 8, ca: readFileSync(plane.caFile) });
  const answers = new Map<string, Promise<{ allowed: boolean; body?: Untyped }>>();
  const request = (path: string) =>
    obtain(answers, path, async () => {
      const sent = get(`${plane.url}${path}`, { agent, headers: { authorization: `Bearer ${token}` } });
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      const { statusCode } = response;
      if (![200, 403, 404].includes(statusCode)) throw new Error(`${path} was answered with ${statusCode}`);
      if (statusCode !== 200 || !path.includes('watch=1'))
        return { allowed: statusCode !== 403, body: await json(response) };
      response.destroy();
      return { allowed: true };
    });
  const selector = (name: string, byName: boolean) => (byName ? `fieldSelector=metadata.name=${name}` : '');

  return {
    /** True also for an object that does not exist, if the API server says so. */
    async gets(id: string) {
      const { collection, name } = locate(id);
      return (await request(`${collection}/${name}`)).allowed;
    },
    async lists(id: string, byName = false) {
      const { collection, name } = locate(id);
      const { body } = await request(`${collection}?${selector(name, byName)}`);
      return Boolean(body.items?.some(({ metadata }) => metadata.name === name));
    },
    async watches(id: string, byName = false) {
      const { collection, name } = locate(id);
      return (await request(`${collection}?watch=1&resourceVersion=0&${selector(name, byName)}`)).allowed;
    },
    close: () => agent.destroy(),
  };
}

export async function keep(ids: string[], allows: (id: string) => Promise<boolean>) {
  const allowed = await Promise.all(ids.map((id) => allows(id)));
  return ids.filter((_, position) => allowed[position]);
}
