import { type ReactNode, useState } from 'react';
import { useLive } from '../../api/live';
import { ClassesDocument, CreateFromClassDocument } from '../../generated/operations';
import { qualifiedName } from '../../ui/format';
import { Errors } from '../../ui/states';
import { ActionForm } from '../action-form';
import { ChoiceField, CountField, Rows, TextField } from '../fields';
import { Basics, basicsIn, type CreateProps, CREATING, Networks, networksIn } from './common';
import { Variables, variablesIn } from './variables';

export function FromClassForm({ source, chooser }: CreateProps): ReactNode {
  const { data, errors } = useLive(ClassesDocument, { source });
  const classes = data?.clusterClasses?.nodes ?? [];
  const [chosenId, setChosenId] = useState<string>();
  const chosen = classes.find(({ id }) => id === chosenId) ?? classes[0];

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
        workers: values.rows('workers', (row) => ({
          name: values.text(`${row}.name`),
          class: values.text(`${row}.class`),
          replicas: values.number(`${row}.replicas`),
        })),
        variables: variablesIn(values, chosen?.variables ?? []),
      })}
    >
      {chooser}
      <Errors messages={errors} />
      <ChoiceField
        name="className"
        label="Class"
        required
        hint={data && !chosen ? 'There is no ClusterClass that you may list.' : undefined}
        choices={classes.map((each) => [each.id, qualifiedName(each)] as const)}
        value={chosen?.id ?? ''}
        onChange={({ target }) => setChosenId(target.value)}
      />
      {chosen && (
        <>
          <Basics namespace={chosen.namespace ?? undefined} />
          <div className="fields">
            <CountField name="controlPlaneReplicas" label="Control plane nodes" defaultValue={1} />
            <Networks />
          </div>
          {chosen.workerClasses.length > 0 && (
            <Rows name="workers" label="Workers" noun="pool">
              {(row, serial) => (
                <>
                  <TextField name={`${row}.name`} label="Pool" required defaultValue={`md-${serial}`} />
                  <ChoiceField name={`${row}.class`} label="Worker class" choices={chosen.workerClasses} />
                  <CountField name={`${row}.replicas`} label="Nodes" defaultValue={1} />
                </>
              )}
            </Rows>
          )}
          <Variables key={chosen.id} variables={chosen.variables} />
        </>
      )}
    </ActionForm>
  );
}
