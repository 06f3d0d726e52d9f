import { groupBy } from '../../base/collections.js';
import { describePlace, type FileWarning } from '../../sources/files/warnings.js';
import type { Warning } from '../../view/coverage.js';
import type { AnswerWarning } from './client.js';

export function isAboutKind(warning: AnswerWarning): warning is Warning {
  return 'kind' in warning;
}

export function isAboutFile(warning: AnswerWarning): warning is FileWarning {
  return 'file' in warning;
}

/** `Cluster` is the name of several kinds. */
export function kindName({ kind, apiGroup }: Pick<Warning, 'kind' | 'apiGroup'>): string {
  return kind === 'Cluster' ? `${kind} (${apiGroup})` : kind;
}

/** An answer's warnings as sentences, each once. */
export function gapsOf(warnings: readonly AnswerWarning[]): string[] {
  const headings = groupBy(warnings.filter(isAboutKind), ({ code, source }) =>
    code === 'SOURCE_UNAVAILABLE' ? `Not read from ${source}` : `Out of date in ${source}`,
  );
  const kinds = [...headings].map(
    ([heading, alike]) => `${heading}: ${[...new Set(alike.map(kindName))].join(', ')}.`,
  );
  const files = warnings.flatMap((warning) => {
    if (isAboutKind(warning)) return [];
    return isAboutFile(warning) ? `${describePlace(warning)}: ${warning.message}` : warning.message;
  });
  return [...kinds, ...new Set(files)];
}
