import { groupBy } from '../base/collections.js';
import { MINUTE, plural } from '../model/findings.js';
import { formatTime } from '../sources/files/times.js';
import { describePlace } from '../sources/files/warnings.js';
import { kindName } from './client/gaps.js';
import { titleOf } from './client/lookup.js';
import type { Inspection, ReportedProblem } from './inspection.js';
import { printableLine } from './terminal.js';

const INDENT = ' '.repeat(11);
const MAX_PLACES = 10;
const MAX_CAUSES = 5;
/** Files that were saved a moment ago need no word about the clock. */
const OLD_MS = 60 * MINUTE;

/** Grouped by cluster, with the cluster of the worst problem first, and each symptom under its cause. */
export function formatReport(inspection: Inspection): string {
  const listed = new Set(inspection.problems.map(({ id }) => id));
  const rootOf = ({ id, cause }: ReportedProblem): string => (cause && listed.has(cause.id) ? cause.id : id);
  const related = groupBy(inspection.problems, rootOf);
  const roots = [...related].flatMap(([id, problems]) => problems.filter((problem) => problem.id === id));
  const symptomsOf = (root: ReportedProblem): string[] =>
    (related.get(root.id) ?? [])
      .filter((problem) => problem !== root)
      .flatMap(({ severity, code, message }) => [
        `${INDENT}Symptom: ${severity} ${code}`,
        `${INDENT}  ${message}`,
      ]);

  const groups = groupBy(roots, ({ cluster }) => cluster?.id);
  const loose = groups.get(undefined);
  groups.delete(undefined);
  const showsSource = inspection.sources.length > 1;
  const paragraphs = [
    ...[...groups.values(), ...(loose ? [loose] : [])].map((problems) => [
      headingOf(problems[0]?.cluster, showsSource),
      ...problems.flatMap((problem) => [...linesOf(problem, showsSource), ...symptomsOf(problem)]),
    ]),
    gaps(inspection),
    fileNotes(inspection),
    clockNote(inspection),
    [verdict(inspection)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printableLine).join('\n'))
    .join('\n\n');
}

/** One cluster's problems without their symptoms, errors first. The lines are not yet printable. */
export function rootCauseLines(problems: readonly ReportedProblem[], most = MAX_CAUSES): string[] {
  const listed = new Set(problems.map(({ id }) => id));
  const roots = problems
    .filter(({ cause }) => !cause || !listed.has(cause.id))
    .sort((a, b) => Number(b.severity === 'ERROR') - Number(a.severity === 'ERROR'));
  return [
    ...roots.slice(0, most).flatMap((problem) => linesOf(problem, false)),
    ...(roots.length > most ? [`  and ${plural(roots.length - most, 'more problem')}`] : []),
  ];
}

function headingOf(cluster: ReportedProblem['cluster'] | undefined, showsSource: boolean): string {
  if (!cluster) return 'In no cluster';
  return `${titleOf(cluster)}${showsSource ? ` (${cluster.source})` : ''}`;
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
        `  ${group.map(kindName).join(', ')}`,
      ]),
  );
  const bare = sources.filter(
    ({ kinds }) => kinds.length > 0 && kinds.every(({ state }) => state === 'NOT_INSTALLED'),
  );
  return [
    ...lines,
    ...bare.map(({ name }) => `The source ${name} serves none of the kinds that Fleetgraph reads.`),
  ];
}

function fileNotes({ fileWarnings }: Inspection): string[] {
  return [...groupBy(fileWarnings, ({ message }) => message)].flatMap(([message, alike]) => [
    `${alike[0]?.code === 'FILE_SKIPPED' ? 'Skipped' : 'Warning'}: ${message}`,
    ...alike.slice(0, MAX_PLACES).map((place) => `  ${describePlace(place)}`),
    ...(alike.length > MAX_PLACES ? [`  and ${alike.length - MAX_PLACES} more, which --json lists`] : []),
  ]);
}

function clockNote({ problems, savedAfter }: Inspection): string[] {
  const failing = problems.some(({ severity }) => severity === 'ERROR');
  if (!failing || savedAfter === undefined || Date.now() - savedAfter < OLD_MS) return [];
  return [
    `Ages are measured up to now, but the objects last changed at ${formatTime(savedAfter)}. If they were saved earlier than now, say when with --as-of TIME.`,
  ];
}

function verdict({ problems, warnings, fileWarnings, errors, sources }: Inspection): string {
  const errorCount = problems.filter(({ severity }) => severity === 'ERROR').length;
  const counts = `${plural(errorCount, 'error')} and ${plural(problems.length - errorCount, 'warning')}`;
  const saved = new Set(sources.filter(({ readOnly }) => readOnly).map(({ name }) => name));
  if (errors.length > 0 || warnings.some(({ source }) => !saved.has(source))) {
    const found = problems.length > 0 ? `${counts} in what could be read` : 'not everything could be read';
    return `The check is incomplete: ${found}.`;
  }
  if (problems.length > 0) return `${counts}.`;
  if (fileWarnings.length > 0) return 'No problems in what was read.';
  return warnings.length > 0 ? 'No problems in the kinds that were checked.' : 'No problems.';
}
