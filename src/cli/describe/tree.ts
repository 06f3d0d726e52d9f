import { formatRange, merge, parseAddress, rangeOf } from '../../base/addresses.js';
import { groupBy, isPresent } from '../../base/collections.js';
import type {
  TreeClaimFragment as Claim,
  TreeClusterFragment,
  TreeMachineFragment as Machine,
  TreePartFragment as Part,
} from '../generated/operations.js';
import { addressesOf } from '../machines.js';

export interface Description {
  readonly cluster: TreeClusterFragment;
  readonly machines: readonly Machine[];
  readonly claims: readonly Claim[];
}

/** One line of the tree. An empty text is a column that does not apply, and null a value that nothing reports. */
export interface Branch {
  readonly label: string;
  readonly ready: boolean | string | null;
  readonly status?: string | null;
  readonly version?: string | null;
  readonly createdAt?: string | null;
  readonly addresses?: readonly string[];
  /** The codes of its own problems. */
  readonly codes: readonly string[];
  readonly children: readonly Branch[];
}

/** More machines or claims than this under one parent are grouped, but for this many that have problems. */
const MAX_SINGLE = 5;
const MAX_RANGES = 3;

export function treeOf({ cluster, machines, claims }: Description, grouping: boolean): Branch {
  const problems = groupBy(cluster.problems ?? [], ({ resource }) => resource.id);
  const branchOf = (part: Part, more: Partial<Branch> = {}): Branch => ({
    label: `${part.kind}/${part.name}`,
    ready: part.ready,
    createdAt: part.createdAt,
    codes: [...new Set(problems.get(part.id)?.map(({ code }) => code))],
    children: [],
    ...more,
  });
  const arrange = (branches: Branch[], plural: string): Branch[] =>
    grouping ? grouped(troubledFirst(branches), plural) : troubledFirst(branches);

  const shown = new Set(machines.map(({ id }) => id));
  const claimsBy = groupBy(claims, ({ machine }) =>
    machine && shown.has(machine.id) ? machine.id : undefined,
  );
  const claimBranches = (id: string | undefined): Branch[] =>
    (claimsBy.get(id) ?? []).map((claim) =>
      branchOf(claim, { addresses: claim.ipAddress ? [claim.ipAddress.address] : [] }),
    );

  const pools = cluster.nodePools ?? [];
  const poolIds = new Set(pools.map(({ id }) => id));
  const machinesBy = groupBy(machines, ({ nodePool }) =>
    nodePool && poolIds.has(nodePool.id) ? nodePool.id : undefined,
  );
  const machineBranches = (poolId: string | undefined): Branch[] =>
    arrange(
      (machinesBy.get(poolId) ?? []).map((machine) =>
        branchOf(machine, {
          status: machine.phase,
          version: versionOf(machine),
          addresses: addressesOf(machine),
          // A claim that has its address says no more than the machine's own line.
          children: claimBranches(machine.id).filter((claim) => claim.ready !== true || isTroubled(claim)),
        }),
      ),
      'Machines',
    );

  const poolBranches = pools.map((pool): Branch => {
    const { desired, ready } = pool.nodeCount ?? {};
    const own = {
      ready: (ready ?? desired) == null ? null : `${ready ?? '?'}/${desired ?? '?'}`,
      status: pool.health,
      version: versionOf(pool),
      children: machineBranches(pool.id),
    };
    // A provisioner's pools are entries of the cluster's own object.
    return pool.resource && pool.resource.id !== cluster.id
      ? branchOf(pool.resource, own)
      : { label: `NodePool/${pool.name}`, codes: [], ...own };
  });

  const capi = 'infrastructure' in cluster ? cluster : undefined;
  return branchOf(cluster, {
    status: cluster.health,
    version: versionOf(cluster),
    addresses: cluster.endpoint === null ? [] : [cluster.endpoint.replace(/^https:\/\//, '')],
    children: troubledFirst([
      ...(capi?.infrastructure ? [branchOf(capi.infrastructure)] : []),
      ...poolBranches,
      ...machineBranches(undefined),
      ...arrange(claimBranches(undefined), 'IPAddressClaims'),
      ...(capi?.karmadaMemberships ?? []).map(({ member }) =>
        branchOf(member, { label: `KarmadaCluster/${member.name}`, status: member.health }),
      ),
    ]),
  });
}

export function versionOf({
  version,
  desiredVersion,
}: Pick<Machine, 'version' | 'desiredVersion'>): string | null {
  // A kubelet adds its distribution's suffix to the version that was asked for.
  const numbers = (text: string | null): string | undefined => text?.replace(/^v|[-+].*/g, '');
  if (desiredVersion === null || numbers(version) === numbers(desiredVersion)) return version;
  return `${version ?? ''}→${desiredVersion}`;
}

function isTroubled({ codes, children }: Branch): boolean {
  return codes.length > 0 || children.some(isTroubled);
}

function troubledFirst(branches: readonly Branch[]): Branch[] {
  const rank = (branch: Branch): number => (isTroubled(branch) ? 0 : branch.ready === false ? 1 : 2);
  return branches.toSorted((a, b) => rank(a) - rank(b));
}

/** Those in the same state become one line. */
function grouped(branches: Branch[], plural: string): Branch[] {
  if (branches.length <= MAX_SINGLE) return branches;
  const single = branches.slice(0, MAX_SINGLE).filter(isTroubled);
  const codesOf = ({ codes, children }: Branch): string[] => [
    ...new Set([...codes, ...children.flatMap(codesOf)]),
  ];
  const alike = groupBy(branches.slice(single.length), (branch) =>
    JSON.stringify([branch.ready, branch.status, branch.version, codesOf(branch)]),
  );
  const lines = [...alike.values()].flatMap((group): Branch[] => {
    const [first] = group;
    if (!first || group.length === 1) return group;
    const label = `${group.length} ${plural}`;
    const addresses = rangesOf(group.flatMap((branch) => branch.addresses ?? []));
    return [{ ...first, label, addresses, createdAt: undefined, codes: codesOf(first), children: [] }];
  });
  return [...single, ...lines];
}

function rangesOf(addresses: readonly string[]): string[] {
  const ranges = merge(addresses.map(parseAddress).filter(isPresent).map(rangeOf)).map(formatRange);
  return ranges.length > MAX_RANGES ? [...ranges.slice(0, MAX_RANGES), '…'] : ranges;
}
