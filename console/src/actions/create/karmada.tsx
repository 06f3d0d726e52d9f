import type { ReactNode } from 'react';
import { JoinKarmadaDocument, type SyncMode } from '../../generated/operations';
import { ActionForm } from '../../form/action-form';
import { AreaField, ChoiceField, TextField, useChoice } from '../../form/fields';
import { type CreateProps, CREATING } from './common';

const MODES = [
  ['PUSH', 'Push: Karmada calls it'],
  ['PULL', 'Pull: its agent calls Karmada'],
] as const;

export function KarmadaForm({ source, chooser }: CreateProps): ReactNode {
  const mode = { name: 'syncMode', label: 'Sync mode', choices: MODES };
  const syncMode = useChoice(mode) as SyncMode;
  return (
    <ActionForm
      {...CREATING}
      verb="Join"
      done={(_payload, { name }) => `Joined ${name} to Karmada.`}
      mutation={JoinKarmadaDocument}
      input={(values) => ({
        source,
        syncMode,
        name: values.text('name'),
        memberId: values.optional('memberId'),
        endpoint: values.optional('endpoint'),
        token: values.optional('token'),
        caBundle: values.optional('caBundle'),
        provider: values.optional('provider'),
        region: values.optional('region'),
        zone: values.optional('zone'),
      })}
    >
      {chooser}
      <div className="fields">
        <TextField name="name" label="Name" required />
        <ChoiceField {...mode} />
      </div>
      <TextField
        name="memberId"
        label="Member id"
        hint="The uid of its kube-system namespace."
        placeholder={syncMode === 'PUSH' ? 'Optional' : undefined}
      />
      {syncMode === 'PUSH' && (
        <>
          <div className="fields">
            <TextField name="endpoint" label="API server URL" required placeholder="https://" />
            <TextField name="token" label="Its bearer token" type="password" autoComplete="new-password" />
          </div>
          <AreaField name="caBundle" label="Its certificate authority, in PEM" />
        </>
      )}
      <div className="fields">
        <TextField name="provider" label="Provider" placeholder="Optional" />
        <TextField name="region" label="Region" placeholder="Optional" />
        <TextField name="zone" label="Zone" placeholder="Optional" />
      </div>
    </ActionForm>
  );
}
