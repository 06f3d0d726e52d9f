import { obtain } from '../../src/base/collections.js';
import type { Client } from '../rig/http.js';
import { until } from '../rig/timing.js';
import type { Api, Stored } from './api.js';
import { idOf, type Layout, machineAt, MACHINES_PER_CLUSTER } from './objects.js';

interface Level {
  name: string;
  phase: string;
  ready: boolean;
}

export interface MachineTree extends Level {
  ipAddresses: { nodes: { name: string; address: string; ready: null }[] };
}

export interface ClusterTree extends Level {
  machines: { nodes: MachineTree[] };
}

/** An address has no phase, so it gives its address instead. */
export const TREE =
  'name phase ready machines { nodes { name phase ready ipAddresses { nodes { name address ready } } } }';
export const ONE_TREE = `query ($id: ID!) { cluster(id: $id) { ${TREE} } }`;

/** Each is owned by the one before it. */
export const JOINED_KINDS = [
  'Cluster',
  'Machine',
  'VSphereMachine',
  'VSphereVM',
  'IPAddressClaim',
  'IPAddress',
] as const;

export function levelOf({ metadata, status }: Stored, condition: 'Available' | 'Ready'): Level {
  const ready = status.conditions.some((held) => held.type === condition && held.status === 'True');
  return { name: metadata.name, phase: status.phase.toUpperCase(), ready };
}

/** What a client must do with the lists of JOINED_KINDS. It shares no code with the gateway. */
export function join([clusters = [], machines = [], ...owned]: Stored[][]): ClusterTree[] {
  const byOwner = new Map<string | undefined, Stored[]>();
  for (const object of owned.flat())
    obtain(byOwner, object.metadata.ownerReferences[0]?.uid, () => []).push(object);
  const under = ({ metadata }: Stored): Stored[] => byOwner.get(metadata.uid) ?? [];

  const byCluster = new Map<string, MachineTree[]>();
  for (const machine of machines) {
    const addresses = under(machine).flatMap(under).flatMap(under).flatMap(under);
    const nodes = addresses.map(({ metadata, spec }) => ({
      name: metadata.name,
      address: spec.address,
      ready: null,
    }));
    const key = `${machine.metadata.namespace}/${machine.spec.clusterName}`;
    obtain(byCluster, key, () => []).push({ ...levelOf(machine, 'Ready'), ipAddresses: { nodes } });
  }
  return clusters.map((cluster) => ({
    ...levelOf(cluster, 'Available'),
    machines: { nodes: byCluster.get(`${cluster.metadata.namespace}/${cluster.metadata.name}`) ?? [] },
  }));
}

export async function readTrees(api: Api, namespace?: string): Promise<ClusterTree[]> {
  return join(await Promise.all(JOINED_KINDS.map(async (kind) => (await api.list(kind, namespace)).items)));
}

const PAGE = 1000;

/** One query for every cluster's tree, with an alias for each page, and the answer that it should have. */
export async function wholeFleet(
  client: Client,
  trees: ClusterTree[],
): Promise<{ query: string; expected: object }> {
  const fields: string[] = [];
  const expected: Record<string, object> = {};
  for (let start = 0, after: string | null = null; start < trees.length; start += PAGE) {
    const page: string = `clusters(first: ${PAGE}, after: ${JSON.stringify(after)})`;
    fields.push(`from${start}: ${page} { nodes { ${TREE} } }`);
    expected[`from${start}`] = { nodes: trees.slice(start, start + PAGE) };
    type Cursor = { clusters: { pageInfo: { endCursor: string } } };
    after = (await client.query<Cursor>(`{ ${page} { pageInfo { endCursor } } }`)).clusters.pageInfo
      .endCursor;
  }
  return { query: `{ ${fields.join(' ')} }`, expected };
}

/**
 * Gives a function that changes the phase of one of the first cluster's Machines, notes it in `trees`, and
 * waits until the gateway has heard. So no answer that is kept from before can be right.
 */
export function changer(
  layout: Layout,
  api: Api,
  gateway: Client,
  trees: ClusterTree[],
): () => Promise<void> {
  let turn = 0;
  return async () => {
    const slot = turn++ % MACHINES_PER_CLUSTER;
    const place = machineAt(layout, slot);
    const known = trees[0]?.machines.nodes[slot];
    if (!known) throw new Error(`The API server did not list the Machine ${place.name}`);
    const stored = await api.setStatus(place, { phase: known.phase === 'RUNNING' ? 'Updating' : 'Running' });
    Object.assign(known, levelOf(stored, 'Ready'));
    const query = 'query ($id: ID!) { machine(id: $id) { phase } }';
    const hasHeard = async (): Promise<boolean> =>
      (await gateway.query<{ machine: Level }>(query, { id: idOf('Machine', place) })).machine.phase ===
      known.phase;
    await until('the gateway to hear of a change', hasHeard, 1);
  };
}
