import type { ReactNode } from 'react';
import { ActionButton, permitFor } from '../../form/action-button';
import { ActionForm } from '../../form/action-form';
import { ChoiceField, CountField, TextField } from '../../form/fields';
import { AddPoolDocument, type ClusterSpecFragment, type SubjectFragment } from '../../generated/operations';
import { qualifiedName } from '../../ui/format';
import { PresentCluster, topologyOf } from '../cluster/present-cluster';
import { useLabels } from '../pairs';
import { slotsOf, Variables, variablesIn } from '../variables';
import { autoscalingIn, HardwareFields, hardwareIn, SizingFields, USUAL_HARDWARE } from './size-fields';

const NO_LABELS = {};

export function AddPoolButton({ cluster }: { cluster: SubjectFragment }): ReactNode {
  const dialog = (
    <PresentCluster id={cluster.id} title={`Add a pool to ${qualifiedName(cluster)}`} Form={AddForm} />
  );
  return (
    <ActionButton
      label="Add a pool"
      className="small"
      permit={permitFor(cluster, 'addNodePool')}
      dialog={dialog}
    />
  );
}

function AddForm({ title, cluster }: { title: string; cluster: ClusterSpecFragment }): ReactNode {
  const topology = topologyOf(cluster);
  const clusterClass = topology?.clusterClass;
  const slots = slotsOf(clusterClass?.variables);
  const labels = useLabels('Labels of its machines', NO_LABELS);
  const replicas = <CountField name="replicas" label="Nodes" initial={1} />;
  const workerClass = { name: 'class', label: 'Worker class', required: true };
  return (
    <ActionForm
      title={title}
      verb="Add"
      mutation={AddPoolDocument}
      input={(values) => ({
        clusterId: cluster.id,
        name: values.text('name'),
        replicas: values.optional('replicas') === undefined ? undefined : values.number('replicas'),
        ...(topology
          ? {
              class: values.text('class'),
              autoscaling: autoscalingIn(values),
              labels: labels.changesIn(values).setLabels,
              variables: variablesIn(values, 'variables', slots).setVariables,
            }
          : { machineSize: hardwareIn(values, 'machineSize') }),
      })}
      done={(_payload, { name }) => `Added the pool ${name} to ${qualifiedName(cluster)}.`}
    >
      <div className="fields">
        <TextField name="name" label="Name" required />
        {!topology && replicas}
        {topology &&
          (clusterClass ? (
            <ChoiceField {...workerClass} choices={clusterClass.workerClasses} />
          ) : (
            <TextField {...workerClass} />
          ))}
      </div>
      {topology ? (
        <>
          <SizingFields autoscaled={false} bounds={{ min: 1, max: 3 }}>
            {replicas}
          </SizingFields>
          {labels.field}
          <Variables name="variables" slots={slots} overrides />
        </>
      ) : (
        <div className="fields">
          <HardwareFields prefix="machineSize" size={USUAL_HARDWARE} />
        </div>
      )}
    </ActionForm>
  );
}
