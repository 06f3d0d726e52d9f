import { fillOf } from '../addresses/fill';
import type {
  ClaimViewFragment as Claim,
  ClusterViewFragment as Cluster,
  MachineViewFragment as Machine,
  NodePoolViewFragment as NodePool,
} from '../generated/operations';
import { href, hrefOf } from '../shell/route';
import { plural } from '../ui/format';
import { HEALTHS, stateOf, type Tone } from '../ui/status';
import { nodesOf } from './figures';

export const COLUMNS = ['Cluster', 'Node pools', 'Machines', 'Addresses', 'Address pools'] as const;

export interface Box {
  readonly key: string;
  readonly column: (typeof COLUMNS)[number];
  readonly title: string;
  readonly detail: string;
  /** For its tooltip. */
  readonly note?: string;
  readonly tone: Tone;
  readonly href?: string | undefined;
  /** It stands for several machines, and can be opened. */
  readonly group?: boolean;
  readonly children?: readonly Box[];
  /** The pool of an address. Many boxes lead to the same one, so it is not a child. */
  readonly pool?: Box | undefined;
}

/** With more machines than this, those of one pool that are in the same state share a box. */
const MAX_UNGROUPED = 16;
const MIN_GROUP = 4;

/** `opened` holds the keys of groups to show machine by machine. */
export function treeOf(cluster: Cluster, opened: ReadonlySet<string>): Box {
  const machines = cluster.machines?.nodes ?? [];
  const pools = cluster.nodePools ?? [];
  const machineIds = new Set(machines.map(({ id }) => id));
  const poolIds = new Set(pools.map(({ id }) => id));
  const claims = Map.groupBy(cluster.ipAddressClaims?.nodes ?? [], ({ machine }) => machine?.id);
  const byPool = Map.groupBy(machines, ({ nodePool }) =>
    nodePool && poolIds.has(nodePool.id) ? nodePool.id : undefined,
  );
  const claimsOf = ({ id }: Machine): Claim[] => claims.get(id) ?? [];

  const machineBoxes = (poolId: string | undefined): Box[] => {
    const members = byPool.get(poolId) ?? [];
    const single = (machine: Machine): Box => machineBox(machine, cluster.name, claimsOf(machine));
    if (machines.length <= MAX_UNGROUPED) return members.map(single);
    return [...Map.groupBy(members, (machine) => stateOf(machine).label)].flatMap(([label, alike]) => {
      const key = `${poolId ?? ''} ${label}`;
      return alike.length < MIN_GROUP || opened.has(key)
        ? alike.map(single)
        : groupBox(key, alike, alike.flatMap(claimsOf));
    });
  };

  const loose = [...claims].flatMap(([id, held]) => (id === undefined || !machineIds.has(id) ? held : []));
  const { tone, label } = stateOf(cluster);
  return {
    key: cluster.id,
    column: 'Cluster',
    title: cluster.name,
    detail: label,
    tone,
    children: [
      ...pools.map((pool) => poolBox(pool, machineBoxes(pool.id))),
      ...machineBoxes(undefined),
      ...(loose.length > MAX_UNGROUPED ? claimGroups('loose', loose) : loose.map(claimBox)),
    ],
  };
}

/** The same cluster as another family knows it. */
export function twinsOf(cluster: Cluster): Box[] {
  const matches = [
    ...(('karmadaMemberships' in cluster && cluster.karmadaMemberships) || []).map(
      ({ member, evidence }) => ({
        twin: member,
        evidence,
        role: 'Karmada member',
      }),
    ),
    ...('provisionedBy' in cluster && cluster.provisionedBy
      ? [
          {
            twin: cluster.provisionedBy.cluster,
            evidence: cluster.provisionedBy.evidence,
            role: 'Cluster API',
          },
        ]
      : []),
  ];
  return matches.map(({ twin, evidence, role }) => ({
    key: twin.id,
    column: 'Cluster',
    title: twin.name,
    detail: `${role} · ${stateOf(twin).label}`,
    note: `Matched by ${evidence.toLowerCase()}`,
    tone: stateOf(twin).tone,
    href: hrefOf(twin),
  }));
}

function poolBox(pool: NodePool, children: Box[]): Box {
  const nodes = nodesOf(pool);
  const { tone } = HEALTHS[pool.health ?? 'UNKNOWN'];
  return {
    key: pool.id,
    column: 'Node pools',
    title: pool.name,
    detail: pool.nodeCount?.ready != null && nodes ? `${nodes} ready` : (nodes ?? 'Not reported'),
    tone,
    href: pool.resource ? hrefOf(pool.resource) : undefined,
    children,
  };
}

function machineBox(machine: Machine, clusterName: string, claims: readonly Claim[]): Box {
  const { tone, label } = stateOf(machine);
  const reported = new Set(
    machine.addresses.filter(({ type }) => type.endsWith('IP')).map(({ address }) => address),
  );
  const { infrastructure } = machine;
  if (infrastructure?.__typename === 'KKMachine' && infrastructure.host?.address)
    reported.add(infrastructure.host.address);
  const reportedBox = (address: string): Box => ({
    key: `${machine.id} ${address}`,
    column: 'Addresses',
    title: address,
    detail: 'No claim',
    tone: 'idle',
    href: href('/addresses', { q: address }),
  });
  return {
    key: machine.id,
    column: 'Machines',
    title: machine.name.startsWith(`${clusterName}-`)
      ? machine.name.slice(clusterName.length + 1)
      : machine.name,
    detail: label,
    note: machine.name,
    tone,
    href: hrefOf(machine),
    children: claims.length > 0 ? claims.map(claimBox) : [...reported].map(reportedBox),
  };
}

function groupBox(key: string, machines: readonly Machine[], claims: readonly Claim[]): Box {
  const { tone, label } = stateOf(machines[0] as Machine);
  const title = plural(machines.length, 'machine');
  return {
    key,
    column: 'Machines',
    title,
    detail: label,
    tone,
    group: true,
    children: claimGroups(key, claims),
  };
}

function claimGroups(key: string, claims: readonly Claim[]): Box[] {
  return [...Map.groupBy(claims, ({ pool, bound }) => `${key} ${pool?.id ?? ''} ${String(bound)}`)].map(
    ([groupKey, alike]) => {
      const first = claimBox(alike[0] as Claim);
      const title = alike[0]?.bound
        ? plural(alike.length, 'address', 'addresses')
        : plural(alike.length, 'claim');
      return {
        ...first,
        key: groupKey,
        title,
        note: undefined,
        detail: alike[0]?.bound ? 'Bound' : 'Waiting',
        href: first.pool?.href,
      };
    },
  );
}

function claimBox(claim: Claim): Box {
  const { id, name, bound, ipAddress, machine, pool } = claim;
  return {
    key: id,
    column: 'Addresses',
    title: ipAddress?.address ?? (bound ? name : 'No address'),
    detail: bound ? (machine ? 'Bound' : 'No machine') : 'Waiting',
    note: name,
    tone: bound ? 'good' : 'warn',
    href: hrefOf(claim),
    pool: pool
      ? {
          key: pool.id,
          column: 'Address pools',
          title: pool.name,
          detail: fillOf(pool).label,
          tone: fillOf(pool).tone,
          href: hrefOf(pool),
        }
      : undefined,
  };
}
