import { obtain } from '../../base/collections.js';
import { at, entries, text, texts } from '../../base/json.js';
import { GenericResource } from '../../model/generic.js';
import { parseAddress } from '../../base/addresses.js';
import { reportedReady } from './names.js';

export interface InventoryHost {
  readonly name: string;
  readonly address: string | undefined;
  /** Worked out when asked for, since the groups of all the hosts can come to the square of an Inventory's size. */
  readonly groups: () => readonly string[];
}

export class Inventory extends GenericResource {
  private read: ReadonlyMap<string, InventoryHost> | undefined;
  private bindings: ReadonlyMap<string | undefined, string> | undefined;

  /** Only the shape that checks its hosts, and so has a phase, has a readiness. */
  override get ready(): boolean | undefined {
    return text(this.status, 'phase') === undefined ? super.ready : reportedReady(this.status);
  }

  /** By name. A host that only a group names is a host too. */
  get hosts(): ReadonlyMap<string, InventoryHost> {
    return (this.read ??= readHosts(this.spec));
  }

  /** The host that its status gives to a machine of that name. */
  hostBoundTo(machineName: string): string | undefined {
    this.bindings ??= new Map(
      entries(this.status, 'hostMachineMapping')
        .reverse()
        .map(([host, bound]) => [text(bound, 'machine'), host]),
    );
    return this.bindings.get(machineName);
  }
}

/** KubeKey connects to a host's name when its connector names nothing else. */
export function hostAddress(name: string, connector: unknown, variables: unknown): string | undefined {
  const address =
    text(connector, 'host') ?? text(variables, 'internal_ipv4') ?? text(variables, 'internal_ipv6');
  return address ?? (parseAddress(name) ? name : undefined);
}

function readHosts(spec: unknown): Map<string, InventoryHost> {
  const declared = new Map(entries(spec, 'hosts'));
  const groupsOfHost = new Map<string, string[]>([...declared.keys()].map((name) => [name, []]));
  const groupsOfGroup = new Map<string, string[]>();
  for (const [name, group] of entries(spec, 'groups')) {
    for (const host of texts(group, 'hosts')) obtain(groupsOfHost, host, () => []).push(name);
    for (const inner of texts(group, 'groups')) obtain(groupsOfGroup, inner, () => []).push(name);
  }

  const groupsOf = (name: string): string[] => {
    // A Set's loop reaches what is added during it, and only once, so groups may nest in a cycle.
    const groups = new Set(groupsOfHost.get(name));
    for (const group of groups) groupsOfGroup.get(group)?.forEach((outer) => groups.add(outer));
    return [...groups].sort();
  };

  const hosts = new Map<string, InventoryHost>();
  for (const name of [...groupsOfHost.keys()].sort()) {
    const variables = declared.get(name);
    const address = hostAddress(name, at(variables, 'connector'), variables);
    hosts.set(name, { name, address, groups: () => groupsOf(name) });
  }
  return hosts;
}
