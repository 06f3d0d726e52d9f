import type { ReactNode } from 'react';
import { CreateKubeKeyDocument } from '../../generated/operations';
import { ActionForm } from '../../form/action-form';
import { CountField, TextField } from '../../form/fields';
import { HostRows, hostsIn } from '../hosts';
import { Basics, basicsIn, type CreateProps, CREATING, Networks, networksIn } from './common';

export function KubeKeyForm({ source, namespace, chooser }: CreateProps): ReactNode {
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
        hosts: hostsIn(values),
      })}
    >
      {chooser}
      <Basics mutation="createKubeKeyCluster" source={source} namespace={namespace} />
      <div className="fields">
        <TextField name="endpoint.host" label="API server host" required />
        <CountField name="endpoint.port" label="Port" initial={6443} />
        <TextField name="sshSecretName" label="Secret with the SSH key" placeholder="Optional" />
      </div>
      <div className="fields">
        <CountField name="controlPlaneReplicas" label="Control plane nodes" initial={1} />
        <CountField name="workerReplicas" label="Worker nodes" initial={0} />
        <Networks />
      </div>
      <HostRows named />
    </ActionForm>
  );
}
