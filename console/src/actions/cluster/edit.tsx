import type { ReactNode } from 'react';
import { useLive } from '../../api/live';
import { ActionButton, permitFor } from '../../form/action-button';
import { ActionForm } from '../../form/action-form';
import { ChoiceField, useChoice } from '../../form/fields';
import {
  ClassesDocument,
  type ClusterSpecFragment,
  type SubjectFragment,
  UpdateClusterDocument,
} from '../../generated/operations';
import { qualifiedName } from '../../ui/format';
import { slotsOf, Variables, variablesIn } from '../variables';
import { PresentCluster, topologyOf } from './present-cluster';

export function EditButton({ cluster }: { cluster: SubjectFragment }): ReactNode {
  const dialog = <PresentCluster id={cluster.id} title={`Edit ${qualifiedName(cluster)}`} Form={EditForm} />;
  return <ActionButton label="Edit" permit={permitFor(cluster, 'updateCluster')} dialog={dialog} />;
}

function EditForm({ title, cluster }: { title: string; cluster: ClusterSpecFragment }): ReactNode {
  const { clusterClassRef: present, clusterClass, variables } = topologyOf(cluster) ?? {};
  const filter = { source: cluster.source, namespaces: [present?.namespace ?? cluster.namespace ?? ''] };
  const classes = useLive(ClassesDocument, { filter }).data?.clusterClasses?.nodes ?? [];
  const choice = {
    name: 'className',
    label: 'Class',
    choices: [...new Set([present?.name ?? '', ...classes.map(({ name }) => name)])],
  };
  const chosen = useChoice(choice);
  const className = chosen === present?.name ? undefined : chosen;
  const slots = slotsOf(
    (classes.find(({ name }) => name === className) ?? clusterClass)?.variables,
    variables,
  );
  return (
    <ActionForm
      title={title}
      about="Only what you edit is sent. A variable that you empty goes back to its default."
      verb="Save"
      mutation={UpdateClusterDocument}
      asPlanned
      input={(values) => ({ id: cluster.id, className, ...variablesIn(values, 'setVariables', slots) })}
      done={() => `Saved the changes to ${qualifiedName(cluster)}.`}
    >
      <ChoiceField {...choice} />
      <Variables name="setVariables" slots={slots} />
    </ActionForm>
  );
}
