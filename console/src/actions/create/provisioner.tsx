import type { ReactNode } from 'react';
import { CreateProvisionerDocument } from '../../generated/operations';
import { ActionForm } from '../action-form';
import { ChoiceField, CountField, Rows, TextField } from '../fields';
import { Basics, basicsIn, type CreateProps, CREATING } from './common';

const HIGHLY_AVAILABLE = 'Highly available';

export function ProvisionerForm({ source, chooser }: CreateProps): ReactNode {
  return (
    <ActionForm
      {...CREATING}
      mutation={CreateProvisionerDocument}
      input={(values) => ({
        source,
        ...basicsIn(values),
        infraRef: values.text('infraRef'),
        controlPlaneHA: values.text('controlPlaneHA') === HIGHLY_AVAILABLE,
        workerPools: values.rows('workerPools', (row) => ({
          name: values.text(`${row}.name`),
          quantity: values.number(`${row}.quantity`),
          cpuCores: values.number(`${row}.cpuCores`),
          memoryGb: values.number(`${row}.memoryGb`),
          diskGb: values.number(`${row}.diskGb`),
        })),
      })}
    >
      {chooser}
      <Basics />
      <div className="fields">
        <TextField name="infraRef" label="Infrastructure" required />
        <ChoiceField name="controlPlaneHA" label="Control plane" choices={['Single', HIGHLY_AVAILABLE]} />
      </div>
      <Rows name="workerPools" label="Workers" noun="pool">
        {(row, serial) => (
          <>
            <TextField name={`${row}.name`} label="Pool" required defaultValue={`pool-${serial}`} />
            <CountField name={`${row}.quantity`} label="Nodes" defaultValue={1} />
            <CountField name={`${row}.cpuCores`} label="Cores" defaultValue={4} />
            <CountField name={`${row}.memoryGb`} label="Memory, GB" defaultValue={16} />
            <CountField name={`${row}.diskGb`} label="Disk, GB" defaultValue={80} />
          </>
        )}
      </Rows>
    </ActionForm>
  );
}
