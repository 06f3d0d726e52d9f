import type { ReactNode } from 'react';
import { ActionButton, type Look, permitFor } from '../form/action-button';
import { ActionForm } from '../form/action-form';
import {
  type NamedFragment,
  RemoveMachineDocument,
  ReplaceMachineDocument,
  type SubjectFragment,
} from '../generated/operations';
import { hrefOf } from '../shell/route';
import { qualifiedName } from '../ui/format';

const WAYS = {
  replaceMachine: {
    verb: 'Replace',
    doing: 'Replacing',
    document: ReplaceMachineDocument,
    about: 'It is drained and destroyed, and its pool makes another.',
  },
  removeMachine: {
    verb: 'Remove',
    doing: 'Removing',
    document: RemoveMachineDocument,
    about: 'It is drained and destroyed, and its pool shrinks by one.',
  },
};

interface Props extends Look {
  readonly mutation: keyof typeof WAYS;
  readonly machine: SubjectFragment;
  /** Where to go afterwards, from the machine's own page. */
  readonly cluster?: NamedFragment | null;
}

export function MachineButton({ mutation, machine, cluster, ...look }: Props): ReactNode {
  const { verb, doing, document, about } = WAYS[mutation];
  const dialog = (
    <ActionForm
      title={`${verb} the machine ${qualifiedName(machine)}`}
      about={about}
      verb={verb}
      mutation={document}
      input={() => ({ id: machine.id, expectedUid: machine.uid })}
      confirm={() => ({ text: verb.toLowerCase() })}
      done={() => `${doing} ${qualifiedName(machine)}.`}
      next={() => (cluster ? hrefOf(cluster) : null)}
    />
  );
  return (
    <ActionButton
      label={verb}
      className="bad"
      permit={permitFor(machine, mutation)}
      dialog={dialog}
      {...look}
    />
  );
}
