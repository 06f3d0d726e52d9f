import type { ReactNode } from 'react';
import { type NodePoolViewFragment, ScaleDocument } from '../generated/operations';
import { plural } from '../ui/format';
import { ActionButton, permitFor } from './action-button';
import { ActionForm } from './action-form';
import { CountField } from './fields';

export function ScaleButton({ pool }: { pool: NodePoolViewFragment }): ReactNode {
  const { id, name } = pool;
  const desired = pool.nodeCount?.desired ?? undefined;
  const dialog = (
    <ActionForm
      title={`Scale ${name}`}
      verb="Scale"
      mutation={ScaleDocument}
      input={(values) => ({ id, replicas: values.number('replicas') })}
      done={(_payload, { replicas }) => `Scaling ${name} to ${plural(replicas, 'node')}.`}
    >
      <CountField
        name="replicas"
        label="Nodes"
        defaultValue={desired}
        hint={desired === undefined ? undefined : `Now ${desired}.`}
      />
    </ActionForm>
  );
  return (
    <ActionButton
      label="Scale"
      subject={name}
      className="small"
      permit={permitFor(pool, 'scaleNodePool')}
      dialog={dialog}
    />
  );
}
