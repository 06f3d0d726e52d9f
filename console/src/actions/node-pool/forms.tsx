import type { ReactNode } from 'react';
import { once } from '../../api/follow';
import { useAnswer } from '../../api/live';
import { ActionForm } from '../../form/action-form';
import { Loaded } from '../../form/dialog';
import { CountField, TextField } from '../../form/fields';
import {
  DeletePoolDocument,
  NowDocument,
  type PoolSpecFragment,
  RestartDocument,
  ScaleDocument,
  UpgradePoolDocument,
} from '../../generated/operations';
import { plural } from '../../ui/format';
import { NEW_IMAGE, TemplateField, upgradeIn } from '../cluster/upgrade';

export interface PoolFormProps {
  readonly title: string;
  /** The pool's name with its cluster's. */
  readonly subject: string;
  /** As it is now. */
  readonly pool: PoolSpecFragment;
}

export function ScaleForm({ title, subject, pool: { id, name, nodeCount } }: PoolFormProps): ReactNode {
  const desired = nodeCount?.desired ?? undefined;
  const why =
    'With 0 nodes, every machine of the pool is destroyed. Its workloads must find room in another pool.';
  return (
    <ActionForm
      title={title}
      verb="Scale"
      mutation={ScaleDocument}
      asPlanned
      input={(values) => ({ id, replicas: values.number('replicas') })}
      confirm={({ replicas }) => (replicas === 0 ? { text: name, why } : undefined)}
      done={(_payload, { replicas }) => `Scaling ${subject} to ${plural(replicas, 'node')}.`}
    >
      <CountField
        name="replicas"
        label="Nodes"
        initial={desired}
        hint={desired === undefined ? undefined : `Now ${desired}.`}
      />
    </ActionForm>
  );
}

/** An upgrade may not skip one. */
function isWithinAMinor(from: string | null, to: string | null | undefined): boolean {
  return Number(to?.split('.')[1]) - Number(from?.split('.')[1]) <= 1;
}

export function UpgradeForm({
  title,
  subject,
  pool: { id, desiredVersion, cluster },
}: PoolFormProps): ReactNode {
  return (
    <ActionForm
      title={title}
      about="Its machines are replaced in turn. It cannot go past the control plane's version."
      verb="Upgrade"
      mutation={UpgradePoolDocument}
      asPlanned
      input={(values) => upgradeIn(id, values)}
      done={(_payload, { version }) => `Upgrading ${subject} to ${version}.`}
    >
      <TextField
        name="version"
        label="Kubernetes version"
        required
        initial={isWithinAMinor(desiredVersion, cluster?.version) ? cluster?.version : ''}
        hint={`Now ${desiredVersion ?? 'unknown'}. The control plane runs ${cluster?.version ?? 'an unknown version'}.`}
      />
      <TemplateField hint={NEW_IMAGE} />
    </ActionForm>
  );
}

export function RestartForm({ title, subject, pool }: PoolFormProps): ReactNode {
  // The gateway's time, because this computer's may be wrong, and a time ahead would only plan a restart.
  const live = useAnswer(once, NowDocument, {});
  return (
    <Loaded title={title} live={live} pick={({ sources }) => sources[0]}>
      {({ now }) => (
        <ActionForm
          title={title}
          about="Each of its machines is replaced by a new one, in turn."
          verb="Restart"
          mutation={RestartDocument}
          input={() => ({ id: pool.id, before: now })}
          done={() => `Restarting ${subject}.`}
        />
      )}
    </Loaded>
  );
}

export function DeleteForm({ title, subject, pool }: PoolFormProps): ReactNode {
  const { id, name, resource } = pool;
  // An entry in a cluster has no uid to tell it from a namesake. `asPlanned` holds it to what the dry run showed.
  const expectedUid = pool.class === null ? resource?.uid : undefined;
  return (
    <ActionForm
      title={title}
      about="Its machines are destroyed, with everything on them. This cannot be undone."
      verb="Delete"
      mutation={DeletePoolDocument}
      asPlanned
      input={() => ({ id, expectedUid })}
      confirm={() => ({ text: name })}
      done={() => `Deleting ${subject}.`}
    />
  );
}
