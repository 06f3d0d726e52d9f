import { type ReactNode, useId } from 'react';
import type { CreatedFragment } from '../../generated/operations';
import { hrefOf } from '../../shell/route';
import { qualifiedName } from '../../ui/format';
import { NamespaceField } from '../place-fields';
import { TextField } from '../../form/fields';
import type { FormValues } from '../../form/form-values';

export interface CreateProps {
  readonly source: string | undefined;
  /** The one to start with. */
  readonly namespace: string | undefined;
  /** The choice of the kind of cluster, which every form starts with. */
  readonly chooser: ReactNode;
}

export const CREATING = {
  title: 'Create a cluster',
  verb: 'Create',
  done: (_payload: CreatedFragment, input: { namespace?: string; name: string }): string =>
    `Created the cluster ${qualifiedName(input)}.`,
  next: ({ cluster }: CreatedFragment): string | null => cluster && hrefOf(cluster),
};

interface BasicsProps extends Pick<CreateProps, 'source' | 'namespace'> {
  readonly mutation: string;
  /** Those to suggest. */
  readonly versions?: readonly string[];
}

export function Basics({ mutation, source, namespace, versions = [] }: BasicsProps): ReactNode {
  const list = useId();
  return (
    <div className="fields">
      <TextField name="name" label="Name" required />
      <NamespaceField mutation={mutation} source={source} initial={namespace} />
      <TextField
        name="version"
        label="Kubernetes version"
        required
        placeholder={versions.at(-1) ?? 'v1.34.1'}
        list={list}
      />
      <datalist id={list}>
        {versions.map((version) => (
          <option key={version} value={version} />
        ))}
      </datalist>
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
