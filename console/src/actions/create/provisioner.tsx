import type { ReactNode } from 'react';
import { CreateProvisionerDocument } from '../../generated/operations';
import { ActionForm } from '../../form/action-form';
import { ChoiceField, CountField, Rows, TextField } from '../../form/fields';
import { HardwareFields, hardwareIn, USUAL_HARDWARE } from '../node-pool/size-fields';
import { Basics, basicsIn, type CreateProps, CREATING } from './common';

const HIGHLY_AVAILABLE = 'Highly available';

export function ProvisionerForm({ source, namespace, chooser }: CreateProps): ReactNode {
  return (
    <ActionForm
      {...CREATING}
      mutation={CreateProvisionerDocument}
      input={(values) => ({
        source,
        ...basicsIn(values),
        infraRef: values.text('infraRef'),
        controlPlaneHA: values.text('controlPlaneHA') === HIGHLY_AVAILABLE,
        workerPools: values.rows('workerPools').map((row) => ({
          name: values.text(`${row}.name`),
          quantity: values.number(`${row}.quantity`),
          ...hardwareIn(values, row),
        })),
      })}
    >
      {chooser}
      <Basics mutation="createProvisionerCluster" source={source} namespace={namespace} />
      <div className="fields">
        <TextField name="infraRef" label="Infrastructure" required />
        <ChoiceField name="controlPlaneHA" label="Control plane" choices={['Single', HIGHLY_AVAILABLE]} />
      </div>
      <Rows name="workerPools" label="Workers" noun="pool">
        {(row, serial) => (
          <>
            <TextField name={`${row}.name`} label="Pool" required initial={`pool-${serial}`} />
            <CountField name={`${row}.quantity`} label="Nodes" initial={1} />
            <HardwareFields prefix={row} size={USUAL_HARDWARE} />
          </>
        )}
      </Rows>
    </ActionForm>
  );
}
