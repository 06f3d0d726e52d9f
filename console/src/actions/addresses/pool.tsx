import type { ReactNode } from 'react';
import { ActionButton, type Look, permitFor, permitIf } from '../../form/action-button';
import { ActionForm } from '../../form/action-form';
import { AreaField, CountField, TextField } from '../../form/fields';
import {
  CreateAddressPoolDocument,
  DeleteAddressPoolDocument,
  type SubjectFragment,
  UpdateAddressPoolDocument,
} from '../../generated/operations';
import { href, hrefOf } from '../../shell/route';
import { serves, useWritableSources } from '../../shell/sources';
import { qualifiedName } from '../../ui/format';
import { NamespaceField, useSource } from '../place-fields';

const RANGES = 'Addresses, ranges such as 10.0.0.10-10.0.0.50, or CIDRs, with commas or lines between them.';

/** A pool that a claim names. */
interface Wanted {
  readonly source: string;
  readonly namespace: string | null;
  readonly name: string;
}

export function CreatePoolButton({ wanted, ...look }: Look & { wanted?: Wanted }): ReactNode {
  const sources = useWritableSources()
    .filter((source) => serves(source, 'ipam.cluster.x-k8s.io', 'InClusterIPPool'))
    .flatMap(({ name }) => (wanted && wanted.source !== name ? [] : name));
  return (
    <ActionButton
      label="Create a pool"
      className="primary"
      permit={permitIf(sources.length > 0)}
      dialog={<CreatePool sources={sources} wanted={wanted} />}
      {...look}
    />
  );
}

function CreatePool({
  sources,
  wanted,
}: {
  sources: readonly string[];
  wanted: Wanted | undefined;
}): ReactNode {
  const [source, sourceField] = useSource(sources);
  return (
    <ActionForm
      title="Create an address pool"
      verb="Create"
      mutation={CreateAddressPoolDocument}
      input={(values) => ({
        source,
        name: values.text('name'),
        namespace: values.optional('namespace'),
        ranges: values.list('ranges'),
        excludedRanges: values.list('excludedRanges'),
        prefix: values.number('prefix'),
        gateway: values.optional('gateway'),
      })}
      done={(_payload, input) => `Created the pool ${qualifiedName(input)}.`}
      next={({ ipPool }) => ipPool && hrefOf(ipPool)}
    >
      <div className="fields">
        <TextField name="name" label="Name" required initial={wanted?.name} />
        <NamespaceField
          mutation="createIPPool"
          source={source}
          initial={wanted?.namespace}
          placeholder="Every namespace"
        />
        {sourceField}
      </div>
      <AreaField name="ranges" label="Addresses" required hint={RANGES} />
      <div className="fields">
        <CountField name="prefix" label="Prefix length" initial={24} />
        <TextField name="gateway" label="Gateway" placeholder="Optional" />
        <TextField name="excludedRanges" label="Excluded" placeholder="Optional" />
      </div>
    </ActionForm>
  );
}

export function EditAddressesButton({
  pool,
  ...look
}: Look & { pool: SubjectFragment & { ranges: readonly string[] } }): ReactNode {
  const dialog = (
    <ActionForm
      title={`Edit the addresses of ${qualifiedName(pool)}`}
      about={`It has ${pool.ranges.join(', ')}.`}
      verb="Save"
      mutation={UpdateAddressPoolDocument}
      asPlanned
      input={(values) => ({
        id: pool.id,
        addRanges: values.list('addRanges'),
        removeRanges: values.list('removeRanges'),
      })}
      done={() => `Saved the addresses of ${qualifiedName(pool)}.`}
    >
      <AreaField name="addRanges" label="Addresses to add" hint={RANGES} />
      <AreaField name="removeRanges" label="Addresses to take out" hint="None of them may be in use." />
    </ActionForm>
  );
  return (
    <ActionButton label="Edit addresses" permit={permitFor(pool, 'updateIPPool')} dialog={dialog} {...look} />
  );
}

export function DeletePoolButton({ pool }: { pool: SubjectFragment }): ReactNode {
  const dialog = (
    <ActionForm
      title={`Delete the pool ${qualifiedName(pool)}`}
      about="Claims that name it will get no address."
      verb="Delete"
      mutation={DeleteAddressPoolDocument}
      input={() => ({ id: pool.id, expectedUid: pool.uid })}
      confirm={() => ({ text: pool.name })}
      done={() => `Deleting the pool ${qualifiedName(pool)}.`}
      next={() => href('/addresses')}
    />
  );
  return (
    <ActionButton label="Delete" className="bad" permit={permitFor(pool, 'deleteIPPool')} dialog={dialog} />
  );
}
