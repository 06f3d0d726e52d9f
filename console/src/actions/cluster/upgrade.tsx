import type { ReactNode } from 'react';
import { ActionButton, type Look, permitFor } from '../../form/action-button';
import { ActionForm } from '../../form/action-form';
import { ChoiceField, TextField } from '../../form/fields';
import type { FormValues } from '../../form/form-values';
import {
  type ClusterSpecFragment,
  type SubjectFragment,
  UpgradeDocument,
  type UpgradeInput,
} from '../../generated/operations';
import { qualifiedName } from '../../ui/format';
import { PresentCluster, topologyOf } from './present-cluster';

export function UpgradeButton({ cluster, ...look }: Look & { cluster: SubjectFragment }): ReactNode {
  const dialog = (
    <PresentCluster id={cluster.id} title={`Upgrade ${qualifiedName(cluster)}`} Form={UpgradeForm} />
  );
  return (
    <ActionButton label="Upgrade" permit={permitFor(cluster, 'upgradeCluster')} dialog={dialog} {...look} />
  );
}

export function TemplateField({ hint }: { hint: string }): ReactNode {
  return (
    <TextField name="machineTemplate" label="Machine template" placeholder="The present one" hint={hint} />
  );
}

export function upgradeIn(id: string, values: FormValues): UpgradeInput {
  return { id, version: values.text('version'), machineTemplate: values.optional('machineTemplate') };
}

export const NEW_IMAGE = "An existing one, with the new version's image.";

function UpgradeForm({ title, cluster }: { title: string; cluster: ClusterSpecFragment }): ReactNode {
  const { id, desiredVersion, availableVersions } = cluster;
  const byParts = cluster.__typename === 'CapiCluster' && !topologyOf(cluster);
  const now = `Now ${desiredVersion ?? cluster.version ?? 'unknown'}.`;
  const field = { name: 'version', label: 'Kubernetes version', required: true };
  return (
    <ActionForm
      title={title}
      about={
        byParts
          ? 'The machines of its control plane are replaced in turn. Upgrade each pool of workers afterwards.'
          : 'Its machines are replaced in turn, the control plane first.'
      }
      verb="Upgrade"
      mutation={UpgradeDocument}
      asPlanned
      input={(values) => upgradeIn(id, values)}
      done={(_payload, { version }) => `Upgrading ${qualifiedName(cluster)} to ${version}.`}
    >
      {availableVersions ? (
        <ChoiceField
          {...field}
          choices={availableVersions}
          hint={availableVersions.length > 0 ? now : `${now} Its class lists no later version.`}
        />
      ) : (
        <TextField {...field} hint={`${now} It can go one minor version further.`} />
      )}
      {byParts && <TemplateField hint={NEW_IMAGE} />}
    </ActionForm>
  );
}
