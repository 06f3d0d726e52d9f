import type { ReactNode } from 'react';
import { useLive } from '../../api/live';
import { ActionButton, type Look, permitFor } from '../../form/action-button';
import { ActionForm } from '../../form/action-form';
import { useDialog } from '../../form/dialog';
import { TextField } from '../../form/fields';
import {
  ClaimDocument,
  ClaimSeveralDocument,
  MayCreateDocument,
  type PoolUseFragment,
  ReleaseDocument,
  type SubjectFragment,
} from '../../generated/operations';
import { href, hrefOf, useRoute } from '../../shell/route';
import { TextFilter, textIn } from '../../ui/filters';
import { plural, qualifiedName } from '../../ui/format';
import { NamespaceField } from '../place-fields';

/** `small` is for a list. On the pool's own page, a user can name a namespace that the gateway does not know. */
export function ClaimButton({ pool, small = false }: { pool: PoolUseFragment; small?: boolean }): ReactNode {
  const { parameters } = useRoute();
  const namespace = pool.namespace ?? textIn(parameters, 'namespace');
  const may = { mutation: 'claimIPAddress', source: pool.source, namespace, anyNamespace: true };
  const allowed = useLive(MayCreateDocument, may).data?.canCreate;
  return (
    <>
      {!small && pool.namespace === null && (allowed === false || namespace !== undefined) && (
        <TextFilter name="namespace" label="Namespace to claim in" />
      )}
      <ActionButton
        label="Claim an address"
        subject={`from ${pool.name}`}
        className={small ? 'small' : ''}
        permit={{ allowed: allowed === true, reason: null }}
        dialog={<Claim pool={pool} namespace={namespace} />}
      />
    </>
  );
}

function Claim({ pool, namespace }: { pool: PoolUseFragment; namespace: string | undefined }): ReactNode {
  const several = useDialog().draft.get('name')?.includes(',');
  const form = { title: `Claim an address from ${qualifiedName(pool)}`, verb: 'Claim' };
  const fields = (
    <div className="fields">
      <TextField
        name="name"
        label="Name of the claim"
        required
        hint="Several, with commas, are claimed all or none."
      />
      <NamespaceField
        mutation="claimIPAddress"
        source={pool.source}
        initial={namespace}
        readOnly={pool.namespace !== null}
      />
    </div>
  );
  return several ? (
    <ActionForm
      {...form}
      mutation={ClaimSeveralDocument}
      input={(values) => ({
        poolId: pool.id,
        namespace: values.text('namespace'),
        names: values.list('name'),
      })}
      done={(_payload, { names }) =>
        `Claimed ${plural(names.length, 'address', 'addresses')} from ${qualifiedName(pool)}.`
      }
      next={() => hrefOf(pool)}
    >
      {fields}
    </ActionForm>
  ) : (
    <ActionForm
      {...form}
      mutation={ClaimDocument}
      input={(values) => ({
        poolId: pool.id,
        namespace: values.text('namespace'),
        name: values.text('name'),
      })}
      done={(_payload, input) => `Created the claim ${qualifiedName(input)}.`}
      next={({ ipAddressClaim }) => ipAddressClaim && hrefOf(ipAddressClaim)}
    >
      {fields}
    </ActionForm>
  );
}

/** `leaves` is for the claim's own page. */
export function ReleaseButton({
  claim,
  leaves,
  ...look
}: Look & { claim: SubjectFragment; leaves?: boolean }): ReactNode {
  const dialog = (
    <ActionForm
      title={`Release ${qualifiedName(claim)}`}
      about="The claim is deleted, and its pool may hand the address to another."
      verb="Release"
      mutation={ReleaseDocument}
      input={() => ({ id: claim.id, expectedUid: claim.uid })}
      confirm={() => ({ text: claim.name })}
      done={() => `Releasing ${qualifiedName(claim)}.`}
      next={() => (leaves ? href('/addresses') : null)}
    />
  );
  return (
    <ActionButton
      label="Release"
      className="bad"
      permit={permitFor(claim, 'releaseIPAddress')}
      dialog={dialog}
      {...look}
    />
  );
}
