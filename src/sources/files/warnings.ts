import { compareText } from '../../base/collections.js';

/** Those that bear on an object of the graph come first, so that a shortened list keeps them. */
const CODES = [
  'BUNDLE_INCOMPLETE',
  'OBJECT_INCOMPLETE',
  'OBJECT_MISNAMED',
  'OBJECT_REPEATED',
  'OBJECT_AFTER_CLOCK',
  'FILE_SKIPPED',
] as const;

export interface Place {
  /** A file in an archive is named as if the archive were a folder. */
  readonly file: string;
  readonly line?: number | undefined;
  /** Its position in a list, from 1. */
  readonly item?: number | undefined;
}

/** Something in the files that was not read as it stands. It quotes none of their text, which may hold credentials. */
export interface FileNote extends Place {
  readonly code: (typeof CODES)[number];
  readonly message: string;
}

export interface FileWarning extends FileNote {
  readonly source: string;
}

export function describePlace({ file, line, item }: Place): string {
  return [file, line && `line ${line}`, item && `item ${item}`].filter(Boolean).join(', ');
}

export function compareFileWarnings(a: FileWarning, b: FileWarning): number {
  return (
    CODES.indexOf(a.code) - CODES.indexOf(b.code) ||
    compareText(a.source, b.source) ||
    compareText(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.item ?? 0) - (b.item ?? 0) ||
    compareText(a.message, b.message)
  );
}

/** A repository can have thousands of files that are skipped, and every answer carries these. */
const MAX_IN_ANSWER = 20;

export interface OmittedWarnings {
  readonly code: 'WARNINGS_OMITTED';
  readonly message: string;
}

export function shortened(warnings: readonly FileWarning[]): readonly (FileWarning | OmittedWarnings)[] {
  if (warnings.length <= MAX_IN_ANSWER) return warnings;
  const message = `These are the first ${MAX_IN_ANSWER} of ${warnings.length} warnings about files. The log has them all, at the level warn.`;
  return [...warnings.slice(0, MAX_IN_ANSWER), { code: 'WARNINGS_OMITTED', message }];
}
