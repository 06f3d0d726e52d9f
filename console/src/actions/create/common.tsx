import type { ReactNode } from 'react';
import type { CreatedFragment } from '../../generated/operations';
import { hrefOf } from '../../shell/route';
import { TextField } from '../fields';
import type { FormValues } from '../form-values';

export interface CreateProps {
  readonly source: string;
  /** The choice of the kind of cluster, which every form starts with. */
  readonly chooser: ReactNode;
}

export const CREATING = {
  title: 'Create a cluster',
  verb: 'Create',
  done({ cluster }: CreatedFragment, { name }: { name: string }): string {
    if (cluster) location.assign(hrefOf(cluster));
    return `Created ${name}.`;
  },
};

export function Basics({ namespace }: { namespace?: string | undefined }): ReactNode {
  return (
    <div className="fields">
      <TextField name="name" label="Name" required />
      <TextField key={namespace} name="namespace" label="Namespace" required defaultValue={namespace} />
      <TextField name="version" label="Kubernetes version" required placeholder="v1.34.1" />
    </div>
  );
}

export function basicsIn(values: FormValues): { name: string; namespace: string; version: string } {
  return { name: values.text('name'), namespace: values.text('namespace'), version: values.text('version') };
}

export function Networks(): ReactNode {
  return (
    <>
      <TextField name="podCidr" label="Pod CIDR" placeholder="Optional" />
      <TextField name="serviceCidr" label="Service CIDR" placeholder="Optional" />
    </>
  );
}

export function networksIn(values: FormValues): { podCidr?: string; serviceCidr?: string } {
  return { podCidr: values.optional('podCidr'), serviceCidr: values.optional('serviceCidr') };
}
