import { readFileSync } from 'node:fs';
import { KINDS } from '../../src/sandbox/kinds.js';

export interface Right {
  readonly verb: string;
  readonly kind: string;
}

const quoted = (text: string) => Array.from(text.matchAll(/`(\w+)`/g), ([, word]) => word);

/**
 * The table under "Rights" in the manual, with an entry for each mutation of each row. In a cell, semicolons
 * part the clauses, and each verb of a clause goes with each of its kinds.
 */
export function documentedRights(): { mutation: string; target: string; rights: Right[] }[] {
  const [, section] = /^### Rights\n([^]*?)^#/m.exec(readFileSync('docs/provisioning.md', 'utf8'));
  const rows = section.split('\n').filter((line) => line.startsWith('|'));
  return rows.slice(2).flatMap((row) => {
    const [, mutations, target, cell] = row.split('|').map((text) => text.trim());
    const rights = cell.split(';').flatMap((clause) => {
      const words = quoted(clause);
      const verbs = words.filter((word) => /^[a-z]/.test(word));
      return words
        .filter((word) => !verbs.includes(word))
        .flatMap((kind) => verbs.map((verb) => ({ verb, kind })));
    });
    return quoted(mutations).map((mutation) => ({ mutation, target, rights }));
  });
}

export function ruleFor({ verb, kind }: Right) {
  const { group, plural } = kind === 'Secret' ? { group: '', plural: 'secrets' } : KINDS[kind];
  return { verbs: [verb], apiGroups: [group], resources: [plural] };
}
