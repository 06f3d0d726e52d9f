import { type ReactNode, use } from 'react';
import { useLive } from '../api/live';
import {
  ClaimDocument,
  MayClaimDocument,
  type PermitFragment,
  type PoolUseFragment,
  ReleaseDocument,
} from '../generated/operations';
import { href, hrefOf } from '../shell/route';
import { SourcesContext } from '../shell/sources';
import { ActionButton, permitFor } from './action-button';
import { ActionForm } from './action-form';
import { TextField } from './fields';

export function ClaimButton({ pool, small = false }: { pool: PoolUseFragment; small?: boolean }): ReactNode {
  const { id, name, source, namespace } = pool;
  const allowed = useLive(MayClaimDocument, { source, namespace }).data?.canCreate;
  const readOnly = use(SourcesContext).find((each) => each.name === source)?.readOnly;
  const dialog = (
    <ActionForm
      title={`Claim an address from ${name}`}
      verb="Claim"
      mutation={ClaimDocument}
      input={(values) => ({ poolId: id, namespace: values.text('namespace'), name: values.text('name') })}
      done={({ ipAddressClaim }, input) => {
        if (ipAddressClaim) location.assign(hrefOf(ipAddressClaim));
        return `Created the claim ${input.name}.`;
      }}
    >
      <div className="fields">
        <TextField name="name" label="Name of the claim" required />
        <TextField
          name="namespace"
          label="Namespace"
          required
          defaultValue={namespace ?? ''}
          readOnly={namespace !== null}
        />
      </div>
    </ActionForm>
  );
  // A global pool serves any namespace, so only the dry run can tell whether the caller may claim in theirs.
  const permit = { allowed: readOnly === false && (allowed === true || namespace === null), reason: null };
  return (
    <ActionButton
      label="Claim an address"
      subject={`from ${name}`}
      className={small ? 'small' : ''}
      permit={permit}
      dialog={dialog}
    />
  );
}

interface Claim {
  readonly id: string;
  readonly uid: string | null;
  readonly name: string;
  readonly actions: readonly PermitFragment[] | null;
}

export function ReleaseButton({ claim }: { claim: Claim }): ReactNode {
  const { id, uid, name } = claim;
  const dialog = (
    <ActionForm
      title={`Release ${name}`}
      about="The claim is deleted, and its pool may hand the address to another."
      verb="Release"
      mutation={ReleaseDocument}
      input={() => ({ id, expectedUid: uid })}
      confirmWith={name}
      done={() => {
        location.assign(href('/addresses'));
        return `Released ${name}.`;
      }}
    />
  );
  return (
    <ActionButton
      label="Release"
      className="bad"
      permit={permitFor(claim, 'releaseIPAddress')}
      dialog={dialog}
    />
  );
}
