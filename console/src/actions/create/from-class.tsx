import type { ReactNode } from 'react';
import { useLive } from '../../api/live';
import { ClassesDocument, CreateFromClassDocument } from '../../generated/operations';
import { qualifiedName } from '../../ui/format';
import { Errors } from '../../ui/states';
import { ActionForm } from '../../form/action-form';
import { ChoiceField, CountField, Rows, TextField, useChoice } from '../../form/fields';
import { Basics, basicsIn, type CreateProps, CREATING, Networks, networksIn } from './common';
import { slotsOf, Variables, variablesIn } from '../variables';

export function FromClassForm({ source, namespace, chooser }: CreateProps): ReactNode {
  const { data, errors } = useLive(ClassesDocument, { filter: { source } });
  const classes = data?.clusterClasses?.nodes ?? [];
  const choices = classes.map((each) => [each.id, qualifiedName(each)] as const);
  const choice = {
    name: 'className',
    label: 'Class',
    choices,
    initial: classes.find((each) => each.namespace === namespace)?.id,
  };
  const chosenId = useChoice(choice);
  const chosen = classes.find(({ id }) => id === chosenId);
  const slots = slotsOf(chosen?.variables);

  return (
    <ActionForm
      {...CREATING}
      mutation={CreateFromClassDocument}
      input={(values) => ({
        source,
        ...basicsIn(values),
        ...networksIn(values),
        className: chosen?.name ?? '',
        classNamespace: chosen?.namespace === values.text('namespace') ? undefined : chosen?.namespace,
        controlPlaneReplicas: values.number('controlPlaneReplicas'),
        workers: values.rows('workers').map((row) => ({
          name: values.text(`${row}.name`),
          class: values.text(`${row}.class`),
          replicas: values.number(`${row}.replicas`),
        })),
        variables: variablesIn(values, 'variables', slots).setVariables,
      })}
    >
      {chooser}
      <Errors messages={errors} />
      <ChoiceField
        {...choice}
        required
        hint={data && !chosen ? 'There is no ClusterClass that you may list.' : undefined}
      />
      {chosen && (
        <>
          <Basics
            mutation="createClusterFromClass"
            source={source}
            namespace={namespace ?? chosen.namespace ?? undefined}
            versions={chosen.versions}
          />
          <div className="fields">
            <CountField name="controlPlaneReplicas" label="Control plane nodes" initial={1} />
            <Networks />
          </div>
          {chosen.workerClasses.length > 0 && (
            <Rows name="workers" label="Workers" noun="pool">
              {(row, serial) => (
                <>
                  <TextField name={`${row}.name`} label="Pool" required initial={`md-${serial}`} />
                  <ChoiceField name={`${row}.class`} label="Worker class" choices={chosen.workerClasses} />
                  <CountField name={`${row}.replicas`} label="Nodes" initial={1} />
                </>
              )}
            </Rows>
          )}
          <Variables name="variables" slots={slots} />
        </>
      )}
    </ActionForm>
  );
}
