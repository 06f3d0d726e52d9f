import type { ReactNode } from 'react';
import { CreateKubeKeyDocument } from '../../generated/operations';
import { ActionForm } from '../action-form';
import { CountField, Rows, TextField } from '../fields';
import { Basics, basicsIn, type CreateProps, CREATING, Networks, networksIn } from './common';

export function KubeKeyForm({ source, chooser }: CreateProps): ReactNode {
  return (
    <ActionForm
      {...CREATING}
      mutation={CreateKubeKeyDocument}
      input={(values) => ({
        source,
        ...basicsIn(values),
        ...networksIn(values),
        endpoint: { host: values.text('endpoint.host'), port: values.number('endpoint.port') },
        controlPlaneReplicas: values.number('controlPlaneReplicas'),
        workerReplicas: values.number('workerReplicas'),
        sshSecretName: values.optional('sshSecretName'),
        hosts: values.rows('hosts', (row) => ({
          name: values.text(`${row}.name`),
          address: values.text(`${row}.address`),
          user: values.optional(`${row}.user`),
          password: values.secret(`${row}.password`),
        })),
      })}
    >
      {chooser}
      <Basics />
      <div className="fields">
        <TextField name="endpoint.host" label="API server host" required />
        <CountField name="endpoint.port" label="Port" defaultValue={6443} />
        <TextField name="sshSecretName" label="Secret with the SSH key" placeholder="Optional" />
      </div>
      <div className="fields">
        <CountField name="controlPlaneReplicas" label="Control plane nodes" defaultValue={1} />
        <CountField name="workerReplicas" label="Worker nodes" defaultValue={0} />
        <Networks />
      </div>
      <Rows name="hosts" label="Hosts" noun="host">
        {(row, serial) => (
          <>
            <TextField name={`${row}.name`} label="Host name" required defaultValue={`node-${serial + 1}`} />
            <TextField name={`${row}.address`} label="Address" required />
            <TextField name={`${row}.user`} label="SSH user" placeholder="Optional" />
            <TextField
              name={`${row}.password`}
              label="SSH password"
              type="password"
              autoComplete="new-password"
              placeholder="Optional"
            />
          </>
        )}
      </Rows>
    </ActionForm>
  );
}
