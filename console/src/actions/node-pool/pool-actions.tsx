import type { ReactNode } from 'react';
import { useLive } from '../../api/live';
import { ActionButton, type Look, permitFor } from '../../form/action-button';
import { Loaded } from '../../form/dialog';
import { type NamedFragment, type PermitFragment, PoolSpecDocument } from '../../generated/operations';
import { qualifiedName } from '../../ui/format';
import { EditForm } from './edit';
import { DeleteForm, type PoolFormProps, RestartForm, ScaleForm, UpgradeForm } from './forms';

const ACTIONS = {
  scaleNodePool: { verb: 'Scale', Form: ScaleForm },
  updateNodePool: { verb: 'Edit', Form: EditForm },
  upgradeNodePool: { verb: 'Upgrade', Form: UpgradeForm },
  restartNodePool: { verb: 'Restart', Form: RestartForm },
  deleteNodePool: { verb: 'Delete', Form: DeleteForm },
};

type Action = keyof typeof ACTIONS;

interface Props {
  readonly cluster: NamedFragment;
  readonly pool: {
    readonly id: string;
    readonly name: string;
    readonly actions: readonly PermitFragment[] | null;
  };
}

export function PoolActions(props: Props): ReactNode {
  return (
    <span className="row actions">
      {(Object.keys(ACTIONS) as Action[]).map((mutation) => (
        <PoolButton key={mutation} mutation={mutation} {...props} />
      ))}
    </span>
  );
}

export function PoolButton({
  mutation,
  cluster,
  pool,
  ...look
}: Props & Look & { mutation: Action }): ReactNode {
  const { verb, Form } = ACTIONS[mutation];
  const subject = `${pool.name} of ${qualifiedName(cluster)}`;
  return (
    <ActionButton
      label={verb}
      subject={look.label ? undefined : pool.name}
      className={mutation === 'deleteNodePool' ? 'small bad' : 'small'}
      permit={permitFor(pool, mutation)}
      dialog={<PresentPool id={pool.id} title={`${verb} ${subject}`} subject={subject} Form={Form} />}
      {...look}
    />
  );
}

function PresentPool({
  id,
  Form,
  ...names
}: Omit<PoolFormProps, 'pool'> & { id: string; Form: (props: PoolFormProps) => ReactNode }): ReactNode {
  const live = useLive(PoolSpecDocument, { id });
  return (
    <Loaded
      title={names.title}
      live={live}
      pick={({ node }) => (node?.__typename === 'NodePool' ? node : null)}
    >
      {(pool) => <Form {...names} pool={pool} />}
    </Loaded>
  );
}
