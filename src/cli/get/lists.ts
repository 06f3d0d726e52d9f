import { type Everything, everything } from '../client/answers.js';
import type { Client } from '../client/client.js';
import {
  ListAddressesDocument,
  ListClusterIdsDocument,
  ListClustersDocument,
  type ListedResourceFragment,
  ListMachinesDocument,
  ListPoolsDocument,
  ListProblemsDocument,
  type ReportedProblemFragment,
} from '../generated/operations.js';
import type { ListName } from '../get.js';
import { addressesOf } from '../machines.js';
import type { Cell } from '../output/table.js';

interface Filter {
  readonly namespaces: string[] | undefined;
  readonly labelSelector: string | undefined;
}

export type Columns<Node> = Record<string, (node: Node) => Cell>;

export interface List<Node extends { id: string } = { id: string }> {
  fetch(client: Client, filter: Filter): Promise<Everything<Node>>;
  readonly sourceOf: (node: Node) => string;
  readonly createdAt?: (node: Node) => string | null;
  readonly columns: Columns<Node>;
  /** The columns that `wide` and `csv` add. */
  readonly wide: Columns<Node>;
}

/** A list's columns are given only its own nodes, so their type need not be known outside it. */
function defineList<Node extends { id: string }>(list: List<Node>): List {
  return list as unknown as List;
}

function resourceList<Node extends ListedResourceFragment>({
  fetch,
  columns,
  wide,
}: Pick<List<Node>, 'columns' | 'wide'> & { fetch: List<Node>['fetch'] }): List {
  return defineList<Node>({
    fetch,
    sourceOf: ({ source }) => source,
    createdAt: ({ createdAt }) => createdAt,
    columns: { NAMESPACE: ({ namespace }) => namespace, NAME: ({ name }) => name, ...columns },
    wide,
  });
}

const joined = (values: readonly string[]): Cell => values.join(',') || null;

/** A problem has no labels, so a selector takes those of the clusters that it matches. */
async function fetchProblems(client: Client, filter: Filter): Promise<Everything<ReportedProblemFragment>> {
  const { namespaces, labelSelector } = filter;
  const problems = await everything(client, ListProblemsDocument, { namespaces }, (data) => data.problems);
  if (labelSelector === undefined) return problems;
  const clusters = await everything(client, ListClusterIdsDocument, filter, (data) => data.clusters);
  const ids = new Set(clusters.nodes.map(({ id }) => id));
  return {
    nodes: problems.nodes.filter(({ cluster }) => cluster && ids.has(cluster.id)),
    errors: [...problems.errors, ...clusters.errors],
    warnings: problems.warnings,
  };
}

export const LISTS: Record<ListName, List> = {
  clusters: resourceList({
    fetch: (client: Client, filter: Filter) =>
      everything(client, ListClustersDocument, filter, (data) => data.clusters),
    columns: {
      TYPE: ({ type }) => type,
      HEALTH: ({ health }) => health,
      READY: ({ ready }) => ready,
      NODES: ({ nodeCount }) => nodeCount?.desired,
      'READY-NODES': ({ nodeCount }) => nodeCount?.ready,
      VERSION: ({ version }) => version,
    },
    wide: {
      'DESIRED-VERSION': ({ desiredVersion }) => desiredVersion,
      PHASE: ({ phase }) => phase,
      SETTLED: ({ settled }) => settled,
      PAUSED: ({ paused }) => String(paused),
      PROVIDER: ({ provider }) => provider,
      ENDPOINT: ({ endpoint }) => endpoint,
    },
  }),

  machines: resourceList({
    fetch: (client: Client, filter: Filter) =>
      everything(client, ListMachinesDocument, filter, (data) => data.machines),
    columns: {
      CLUSTER: ({ cluster }) => cluster?.name,
      ROLE: ({ role }) => role,
      PHASE: ({ phase }) => phase,
      READY: ({ ready }) => ready,
      VERSION: ({ version }) => version,
      ADDRESSES: (machine) => joined(addressesOf(machine)),
    },
    wide: {
      'DESIRED-VERSION': ({ desiredVersion }) => desiredVersion,
      'NODE-POOL': ({ nodePool }) => nodePool?.name,
      NODE: ({ nodeName }) => nodeName,
      'FAILURE-DOMAIN': ({ failureDomain }) => failureDomain,
      'PROVIDER-ID': ({ providerID }) => providerID,
    },
  }),

  addresses: resourceList({
    fetch: (client: Client, filter: Filter) =>
      everything(client, ListAddressesDocument, filter, (data) => data.ipAddresses),
    columns: {
      ADDRESS: ({ address }) => address,
      POOL: ({ poolRef }) => poolRef?.name,
      CLUSTER: ({ cluster }) => cluster?.name,
      MACHINE: ({ machine }) => machine?.name,
    },
    wide: {
      PREFIX: ({ prefix }) => prefix,
      GATEWAY: ({ gateway }) => gateway,
      'POOL-KIND': ({ poolRef }) => poolRef?.kind,
      CLAIM: ({ claimRef }) => claimRef?.name,
    },
  }),

  pools: resourceList({
    fetch: (client: Client, filter: Filter) =>
      everything(client, ListPoolsDocument, filter, (data) => data.ipPools),
    columns: {
      KIND: ({ kind }) => kind,
      TOTAL: ({ total }) => total,
      USED: ({ used }) => used,
      FREE: ({ free }) => free,
    },
    wide: {
      PREFIX: ({ prefix }) => prefix,
      GATEWAY: ({ gateway }) => gateway,
      RANGES: ({ ranges }) => joined(ranges),
      EXCLUDED: ({ excludedRanges }) => joined(excludedRanges),
    },
  }),

  problems: defineList({
    fetch: fetchProblems,
    sourceOf: ({ resource }) => resource.source,
    columns: {
      NAMESPACE: ({ resource }) => resource.namespace,
      OBJECT: ({ resource }) => `${resource.kind}/${resource.name}`,
      CLUSTER: ({ cluster }) => cluster?.name,
      SEVERITY: ({ severity }) => severity,
      CODE: ({ code }) => code,
      MESSAGE: ({ message }) => message,
    },
    wide: { REMEDY: ({ remedy }) => remedy, CAUSE: ({ cause }) => cause?.id },
  }),
};
