import { at, entries, items, text } from '../../../base/json.js';
import { hostAddress } from '../inventory.js';
import type { KKCluster } from '../kk-cluster.js';
import type { KubeObject } from '../../../kube/objects.js';
import { appending, type PatchStep, settingAll } from '../../../writes/json-patch.js';
import type { SecretInputs } from '../../../writes/kept-secrets.js';
import { type HostInput, inlineHost, instance, inventoryHosts } from './hosts.js';

export type KnownHost = { readonly [Field in keyof HostInput]?: string | undefined };

/** Where a shape keeps its hosts. New ones are added beside the others, which are never written. */
interface HostList {
  known(object: KubeObject): KnownHost[];
  adding(object: KubeObject, hosts: readonly HostInput[]): PatchStep[];
}

function connected(name: string, connector: unknown, variables: unknown): KnownHost {
  const address = hostAddress(name, connector, variables);
  return { name, address, user: text(connector, 'user'), password: text(connector, 'password') };
}

export const HOST_LISTS: Record<KKCluster['hostsIn'], HostList> = {
  inventory: {
    known: (object) =>
      items(object, 'spec', 'inventory').map((host) =>
        connected(text(host, 'name') ?? '', at(host, 'connector'), at(host, 'vars')),
      ),
    adding: (object, hosts) => appending(object, ['spec', 'inventory'], hosts.map(inlineHost)),
  },
  inventoryRef: {
    known: (object) =>
      entries(object, 'spec', 'hosts').map(([name, host]) => connected(name, at(host, 'connector'), host)),
    adding: (object, hosts) => settingAll(object, ['spec', 'hosts'], inventoryHosts(hosts)),
  },
  nodes: {
    known: (object) =>
      items(object, 'spec', 'nodes', 'instances').map((host) => {
        const auth = (field: string): string | undefined =>
          text(host, 'auth', field) ?? text(object, 'spec', 'nodes', 'auth', field);
        const [name, address] = [text(host, 'name'), text(host, 'address')];
        return { name, address, user: auth('user'), password: auth('password') };
      }),
    adding: (object, hosts) => appending(object, ['spec', 'nodes', 'instances'], hosts.map(instance)),
  },
};

/** These fields of the input's hosts, as `known` has them. */
export function loginsOf(
  hosts: readonly HostInput[],
  known: readonly KnownHost[],
  fields: readonly ('user' | 'password')[] = ['user', 'password'],
): SecretInputs {
  const byName = new Map(known.map((host) => [host.name, host]));
  return Object.fromEntries(
    hosts.flatMap(({ name }, position) =>
      fields.map((field) => [`hosts.${position}.${field}`, byName.get(name)?.[field]]),
    ),
  );
}
