import { groupBy } from '../base/collections.js';
import { plural } from '../model/findings.js';
import type { Inspection, ReportedProblem } from './inspection.js';
import { printableLine } from './terminal.js';

const CLUSTER_TITLES: Record<string, string> = {
  KARMADA: 'Karmada member',
  PROVISIONER: 'Provisioner cluster',
};
const INDENT = ' '.repeat(11);

/** Grouped by cluster, with the cluster of the worst problem first. */
export function formatReport(inspection: Inspection): string {
  const groups = groupBy(inspection.problems, ({ cluster }) => cluster?.id);
  const loose = groups.get(undefined);
  groups.delete(undefined);
  const showsSource = inspection.sources.length > 1;
  const paragraphs = [
    ...[...groups.values(), ...(loose ? [loose] : [])].map((problems) => [
      titleOf(problems[0]?.cluster, showsSource),
      ...problems.flatMap((problem) => linesOf(problem, showsSource)),
    ]),
    gaps(inspection),
    [verdict(inspection)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printableLine).join('\n'))
    .join('\n\n');
}

function titleOf(cluster: ReportedProblem['cluster'] | undefined, showsSource: boolean): string {
  if (!cluster) return 'In no cluster';
  const { type, namespace, name, source } = cluster;
  const path = namespace === null ? name : `${namespace}/${name}`;
  return `${CLUSTER_TITLES[type] ?? 'Cluster'} ${path}${showsSource ? ` (${source})` : ''}`;
}

function linesOf(
  { severity, code, message, remedy, cluster, resource }: ReportedProblem,
  showsSource: boolean,
): string[] {
  return [
    `  ${severity.padEnd(9)}${code}${showsSource && !cluster ? ` (${resource.source})` : ''}`,
    INDENT + message,
    ...(remedy === null ? [] : [`${INDENT}Remedy: ${remedy}`]),
  ];
}

function gaps({ warnings, sources }: Inspection): string[] {
  const alike = groupBy(warnings, ({ code, source, message }) => JSON.stringify([code, source, message]));
  const lines = [...alike.values()].flatMap((group) =>
    group
      .slice(0, 1)
      .flatMap(({ code, source, message }) => [
        `${code === 'SOURCE_STALE' ? 'Checked as last seen' : 'Not checked'} in ${source}: ${message}`,
        `  ${group.map(({ kind, apiGroup }) => (kind === 'Cluster' ? `${kind} (${apiGroup})` : kind)).join(', ')}`,
      ]),
  );
  const bare = sources.filter(({ kinds }) => kinds.every(({ state }) => state === 'NOT_INSTALLED'));
  return [
    ...lines,
    ...bare.map(({ name }) => `The source ${name} serves none of the kinds that Fleetgraph reads.`),
  ];
}

function verdict({ problems, warnings, errors, sources }: Inspection): string {
  const errorCount = problems.filter(({ severity }) => severity === 'ERROR').length;
  const counts = `${plural(errorCount, 'error')} and ${plural(problems.length - errorCount, 'warning')}`;
  const saved = new Set(sources.filter(({ readOnly }) => readOnly).map(({ name }) => name));
  if (errors.length > 0 || warnings.some(({ source }) => !saved.has(source))) {
    const found = problems.length > 0 ? `${counts} in what could be read` : 'not everything could be read';
    return `The check is incomplete: ${found}.`;
  }
  if (problems.length > 0) return `${counts}.`;
  return warnings.length > 0 ? 'No problems in the kinds that were checked.' : 'No problems.';
}
