import { StartupError } from '../base/errors.js';
import type { Severity } from '../model/findings.js';
import type { FileWarning } from '../sources/files/warnings.js';
import { MAX_PAGE_SIZE, type PageInfo } from '../view/connection.js';
import { compareWarnings, type Warning } from '../view/coverage.js';
import type { SourceStatus } from '../view/source-status.js';
import type { DirectGraph } from './direct.js';

const PROBLEMS = `
  query ($after: String) {
    problems(first: ${MAX_PAGE_SIZE}, after: $after) {
      nodes {
        id code severity message remedy
        resource { ...Named }
        related { ...Named }
        cause { id }
        cluster { ...Named type }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
  fragment Named on Resource { id source kind namespace name }`;

const SOURCES = '{ sources { name readOnly kinds { apiGroup kind state message } } }';

interface Named {
  readonly id: string;
  readonly source: string;
  readonly kind: string;
  readonly namespace: string | null;
  readonly name: string;
}

export interface ReportedProblem {
  readonly id: string;
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly remedy: string | null;
  readonly resource: Named;
  readonly related: Named[];
  readonly cause: { readonly id: string } | null;
  readonly cluster: (Named & { readonly type: string }) | null;
}

const NOTHING_CHECKED =
  'Nothing was checked: no source has a cluster, a machine, an address or another kind that Fleetgraph checks, in the namespaces that were read.';

export interface Inspection {
  /** Worst first. */
  readonly problems: ReportedProblem[];
  /** The kinds that could not be read, or are out of date. */
  readonly warnings: (Warning & { readonly message: string })[];
  readonly fileWarnings: readonly FileWarning[];
  /** Why whole sources, or all of them, went unchecked. */
  readonly errors: string[];
  readonly sources: SourceStatus[];
  /** The latest change to a saved object, if ages were measured up to the present. In milliseconds. */
  readonly savedAfter: number | undefined;
}

/** Asks the graph for all of its problems, and for what it could not look at. */
export async function inspect(graph: DirectGraph): Promise<Inspection> {
  const problems = new Map<string, ReportedProblem>();
  const failures: string[] = [];
  for (let after: string | undefined, more = true; more;) {
    const { data, errors = [] } = await graph.execute(PROBLEMS, { after });
    failures.push(...errors.map(({ message }) => message));
    const page = data?.problems as { nodes: ReportedProblem[]; pageInfo: PageInfo } | null | undefined;
    // One whose severity changes between two pages can be on both.
    for (const problem of page?.nodes ?? []) problems.set(problem.id, problem);
    after = page?.pageInfo.endCursor;
    more = page?.pageInfo.hasNextPage ?? false;
  }

  const answer = await graph.execute(SOURCES);
  const sources = answer.data?.sources as SourceStatus[] | undefined;
  if (!sources) throw new StartupError(answer.errors?.[0]?.message ?? 'The sources could not be listed.');
  const unread = sources.flatMap(whyUnread);
  // With every source unread, the graph's own error only says so again.
  const errors = unread.length === sources.length ? unread : [...unread, ...new Set(failures)];
  const { nothingToCheck, savedAfter } = graph.extent();
  if (nothingToCheck && problems.size === 0 && errors.length === 0) errors.push(NOTHING_CHECKED);
  return {
    problems: [...problems.values()],
    warnings: sources.flatMap(warningsOf).sort(compareWarnings),
    fileWarnings: graph.fileWarnings,
    errors,
    sources,
    savedAfter,
  };
}

function warningsOf({ name: source, kinds }: SourceStatus): Inspection['warnings'] {
  return kinds.flatMap(({ apiGroup, kind, state, message }) =>
    state === 'STALE' || state === 'UNAVAILABLE'
      ? { code: `SOURCE_${state}` as const, source, apiGroup, kind, message: message ?? '' }
      : [],
  );
}

function whyUnread({ name, readOnly, kinds }: SourceStatus): string[] {
  const failed = kinds.find(({ state }) => state === 'UNAVAILABLE');
  if (!failed || kinds.some(({ state }) => state === 'SYNCED' || state === 'STALE')) return [];
  const why = readOnly ? 'It holds no object of a kind that Fleetgraph reads.' : (failed.message ?? '');
  return [`The source ${name} could not be read, so it was not checked. ${why}`];
}
