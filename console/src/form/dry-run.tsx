import { type ReactNode, useEffect, useRef } from 'react';
import { stringify } from 'yaml';
import type { WriteAction, WriteResultFragment } from '../generated/operations';
import { qualifiedName } from '../ui/format';

type Write = WriteResultFragment['writes'][number];

const ACTIONS: Record<WriteAction, [label: string, tone: string]> = {
  CREATED: ['Create', 'good'],
  UPDATED: ['Update', 'busy'],
  DELETED: ['Delete', 'bad'],
  UNCHANGED: ['Unchanged', 'idle'],
};

export function Writes({ title, writes }: { title: string; writes: readonly Write[] }): ReactNode {
  return (
    <div className="writes">
      <p role="status">{title}</p>
      {writes.length > 0 && (
        <div className="card">
          {writes.map(({ action, manifest, ...object }, position) => (
            <details key={position}>
              <summary>
                <span className={`tag ${ACTIONS[action][1]}`}>{ACTIONS[action][0]}</span>{' '}
                <span className="muted">{object.kind}</span> {qualifiedName(object)}
              </summary>
              <pre>{manifest ? stringify(manifest) : 'There is no manifest to show.'}</pre>
            </details>
          ))}
        </div>
      )}
    </div>
  );
}

interface Props {
  readonly writes: readonly Write[];
  readonly warnings: readonly string[];
  readonly reads: boolean | undefined;
}

export function DryRun({ writes, warnings, reads }: Props): ReactNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const title = writes.some(({ action }) => action !== 'UNCHANGED')
    ? 'The dry run passed. This is what will be written:'
    : reads
      ? 'The dry run passed.'
      : 'There is nothing to write: it is so already.';
  return (
    <section ref={section} className="writes" aria-label="Dry run">
      <Writes title={title} writes={writes} />
      {warnings.map((warning) => (
        <p key={warning} className="notice warn">
          {warning}
        </p>
      ))}
    </section>
  );
}
