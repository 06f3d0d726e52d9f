import type { FormattedExecutionResult } from 'graphql';
import { isPresent } from '../../base/collections.js';
import { items, text } from '../../base/json.js';
import { MAX_PAGE_SIZE, type PageInfo } from '../../view/connection.js';

// What a scrape asks of the graph. It is a client of the public API, so it can learn no more than its caller.

interface Named {
  readonly source: string;
  readonly namespace: string | null;
  readonly name: string;
}

export interface NamedCluster extends Named {
  readonly type: string;
}

export interface SurveyedCluster extends NamedCluster {
  readonly ready: boolean | null;
  readonly health: string | null;
  readonly phase: string;
  readonly provider: string | null;
  readonly version: string | null;
  readonly desiredVersion: string | null;
  readonly nodeCount: Readonly<Record<'desired' | 'current' | 'ready' | 'upToDate', number | null>> | null;
}

export interface SurveyedPool extends Named {
  readonly apiVersion: string;
  readonly kind: string;
  readonly total: string | null;
  readonly free: string | null;
}

export interface SurveyedProblem {
  readonly code: string;
  readonly severity: string;
  readonly resource: Omit<Named, 'name'>;
  readonly cluster: NamedCluster | null;
}

export interface Survey {
  readonly sources: readonly string[];
  /** The sources that do not know the caller, or that an answer warned of. */
  readonly incomplete: ReadonlySet<string>;
  /** Those of them whose objects may be out of date. */
  readonly stale: ReadonlySet<string>;
  readonly clusters: readonly SurveyedCluster[];
  readonly pools: readonly SurveyedPool[];
  readonly problems: readonly SurveyedProblem[];
}

/** Runs one query as the caller. The answer has no errors but UNAVAILABLE ones. */
export type Ask = (query: string, variables: Record<string, unknown>) => Promise<FormattedExecutionResult>;

const SOURCES = 'query FleetMetricsSources { sources { name kinds { state } } }';

function pageQuery(name: string, list: string, fields: string): string {
  return `query FleetMetrics${name}($source: String, $after: String) {
    page: ${list}(filter: { source: $source }, first: ${MAX_PAGE_SIZE}, after: $after) {
      nodes { id ${fields} }
      pageInfo { hasNextPage endCursor }
    }
  }`;
}

const CLUSTERS = pageQuery(
  'Clusters',
  'clusters',
  `source namespace name type ready health phase provider version desiredVersion
  nodeCount { desired current ready upToDate }`,
);
const POOLS = pageQuery('Pools', 'ipPools', 'source namespace name apiVersion kind total free');
const PROBLEMS = pageQuery(
  'Problems',
  'problems',
  'code severity resource { source namespace } cluster { source namespace name type }',
);

interface Options {
  /** Undefined takes every source. */
  readonly source: string | undefined;
  /** A gateway's families need not include IPAM. */
  readonly hasPools: boolean;
}

export async function survey(ask: Ask, { source, hasPools }: Options): Promise<Survey> {
  const [incomplete, stale] = [new Set<string>(), new Set<string>()];

  async function all<T>(query: string): Promise<T[]> {
    // A problem whose severity changes between two pages can be on both.
    const found = new Map<string, T>();
    for (let after: string | undefined, more = true; more;) {
      const { data, extensions } = await ask(query, { source, after });
      for (const warning of items(extensions, 'warnings')) {
        const name = text(warning, 'source') ?? '';
        incomplete.add(name);
        if (text(warning, 'code') === 'SOURCE_STALE') stale.add(name);
      }
      const page = data?.page as { nodes: (T & { id: string })[]; pageInfo: PageInfo } | null | undefined;
      for (const node of page?.nodes ?? []) found.set(node.id, node);
      after = page?.pageInfo.endCursor;
      more = page?.pageInfo.hasNextPage ?? false;
    }
    return [...found.values()];
  }

  const clusters = await all<SurveyedCluster>(CLUSTERS);
  const pools = hasPools ? await all<SurveyedPool>(POOLS) : [];
  const problems = await all<SurveyedProblem>(PROBLEMS);
  const statuses = items((await ask(SOURCES, {})).data, 'sources');
  for (const status of statuses)
    if (items(status, 'kinds').length === 0) incomplete.add(text(status, 'name') ?? '');
  const sources = source === undefined ? statuses.map((status) => text(status, 'name')) : [source];
  return { sources: sources.filter(isPresent), incomplete, stale, clusters, pools, problems };
}
