import { type ReactNode, useEffect, useRef } from 'react';
import { stringify } from 'yaml';
import type { WriteResultFragment, WriteAction } from '../generated/operations';
import { qualifiedName } from '../ui/format';

const ACTIONS: Record<WriteAction, [label: string, tone: string]> = {
  CREATED: ['Create', 'good'],
  UPDATED: ['Update', 'busy'],
  DELETED: ['Delete', 'bad'],
  UNCHANGED: ['Unchanged', 'idle'],
};

export function DryRun({ outcome: { writes, warnings } }: { outcome: WriteResultFragment }): ReactNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section ref={section} className="dry-run" aria-label="Dry run">
      <p role="status">The dry run passed. This is what will be written:</p>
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
      {warnings.map((warning) => (
        <p key={warning} className="notice warn">
          {warning}
        </p>
      ))}
    </section>
  );
}
