import type { FileWarning } from '../sources/files/warnings.js';
import { compareWarnings, type Warning } from '../view/coverage.js';
import { everything } from './client/answers.js';
import type { Client } from './client/client.js';
import { isAboutFile } from './client/gaps.js';
import { type Source, sourcesOf, whyUnread } from './client/sources.js';
import {
  ProblemPageDocument,
  type ReportedProblemFragment,
  VisibleCountsDocument,
} from './generated/operations.js';

export type ReportedProblem = ReportedProblemFragment;

const NOTHING_CHECKED =
  'Nothing was checked: no source has a cluster, a machine, an address or another kind that Fleetgraph checks, in the namespaces that were read.';
const NOTHING_SEEN =
  'Nothing was checked: the gateway shows you no cluster, machine, address or pool. The token may lack the rights.';

export interface Inspection {
  /** Worst first. */
  readonly problems: ReportedProblem[];
  /** The kinds that could not be read, or are out of date. */
  readonly warnings: (Warning & { readonly message: string })[];
  readonly fileWarnings: readonly FileWarning[];
  /** Why whole sources, or all of them, went unchecked. */
  readonly errors: string[];
  readonly sources: Source[];
  /** The latest change to a saved object, if ages were measured up to the present. In milliseconds. */
  readonly savedAfter: number | undefined;
}

/** Asks the graph for all of its problems, and for what it could not look at. */
export async function inspect(client: Client, namespaces: string[] | undefined): Promise<Inspection> {
  const found = await everything(client, ProblemPageDocument, {}, (data) => data.problems);
  // As where only some namespaces are read, objects that have none count too.
  const problems = found.nodes.filter(
    ({ resource: { namespace } }) => namespace === null || (namespaces?.includes(namespace) ?? true),
  );
  const sources = await sourcesOf(client);
  const unread = sources.flatMap((source) => {
    const why = whyUnread(source) ?? whyCutOff(source);
    return why === undefined
      ? []
      : `The source ${source.name} could not be read, so it was not checked. ${why}`;
  });
  // With every source unread, the graph's own error only says so again.
  const errors = unread.length === sources.length ? unread : [...unread, ...found.errors];
  const extent = client.local?.extent();
  if (problems.length === 0 && errors.length === 0) {
    if (extent?.nothingToCheck) errors.push(NOTHING_CHECKED);
    if (!extent && (await seesNothing(client, namespaces))) errors.push(NOTHING_SEEN);
  }
  return {
    problems,
    warnings: sources.flatMap(unsyncedKinds).sort(compareWarnings),
    fileWarnings: client.local?.fileWarnings ?? found.warnings.filter(isAboutFile),
    errors,
    sources,
    savedAfter: extent?.savedAfter,
  };
}

/** A gateway that has lost its API server still answers, from a state of any age. */
function whyCutOff({ readOnly, kinds }: Source): string | undefined {
  if (readOnly || kinds.some(({ state }) => state === 'SYNCED')) return undefined;
  const stale = kinds.find(({ state }) => state === 'STALE');
  return stale && `Contact with it is lost. ${stale.message ?? ''}`;
}

/** A gateway answers a caller with no rights as it would for an empty fleet, and neither has been checked. */
async function seesNothing(client: Client, namespaces: string[] | undefined): Promise<boolean> {
  const { data } = await client.execute(VisibleCountsDocument, { namespaces });
  return !Object.values(data ?? {}).some((list) => list?.totalCount);
}

function unsyncedKinds({ name: source, kinds }: Source): Inspection['warnings'] {
  return kinds.flatMap(({ apiGroup, kind, state, message }) =>
    state === 'STALE' || state === 'UNAVAILABLE'
      ? { code: `SOURCE_${state}` as const, source, apiGroup, kind, message: message ?? '' }
      : [],
  );
}
