import type { ReactNode } from 'react';
import { ActionButton, permitFor } from '../form/action-button';
import { ActionForm } from '../form/action-form';
import { Rows, TextField } from '../form/fields';
import type { FormValues } from '../form/form-values';
import { AddHostsDocument, type HostInput, type SubjectFragment } from '../generated/operations';
import { plural, qualifiedName } from '../ui/format';

/** `named` gives each row a name to start with. */
export function HostRows({ named = false }: { named?: boolean }): ReactNode {
  return (
    <Rows name="hosts" label="Hosts" noun="host">
      {(row, serial) => (
        <>
          <TextField
            name={`${row}.name`}
            label="Host name"
            required
            initial={named ? `node-${serial + 1}` : ''}
          />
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
  );
}

export function hostsIn(values: FormValues): HostInput[] {
  return values.rows('hosts').map((row) => ({
    name: values.text(`${row}.name`),
    address: values.text(`${row}.address`),
    user: values.optional(`${row}.user`),
    password: values.exact(`${row}.password`),
  }));
}

/** For a cluster or its KKCluster. */
export function AddHostsButton({ cluster }: { cluster: SubjectFragment }): ReactNode {
  const name = qualifiedName(cluster);
  const dialog = (
    <ActionForm
      title={`Add hosts to ${name}`}
      about="They stand by until a pool is scaled onto them."
      verb="Add"
      mutation={AddHostsDocument}
      input={(values) => ({ id: cluster.id, hosts: hostsIn(values) })}
      done={(_payload, { hosts }) => `Gave ${name} ${plural(hosts.length, 'host')}.`}
    >
      <HostRows />
    </ActionForm>
  );
  return (
    <ActionButton
      label="Add hosts"
      className="small"
      permit={permitFor(cluster, 'addKubeKeyHosts')}
      dialog={dialog}
    />
  );
}
