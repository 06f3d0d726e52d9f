import type { ReactNode } from 'react';
import {
  type ClusterViewFragment,
  CordonDocument,
  DeleteDocument,
  PauseDocument,
  ResumeDocument,
  type TargetInput,
  UncordonDocument,
} from '../generated/operations';
import { href } from '../shell/route';
import { ActionButton, permitFor } from './action-button';
import { ActionForm } from './action-form';

const SWITCHES = {
  pauseCluster: [
    'Pause',
    'Paused',
    PauseDocument,
    'Its controllers stop acting on it. Its workloads keep running.',
  ],
  resumeCluster: [
    'Resume',
    'Resumed',
    ResumeDocument,
    'Its controllers act on it again, and on every change made meanwhile.',
  ],
  cordonCluster: [
    'Cordon',
    'Cordoned',
    CordonDocument,
    'Karmada schedules nothing new to it. What runs there stays.',
  ],
  uncordonCluster: ['Uncordon', 'Uncordoned', UncordonDocument, 'Karmada may schedule to it again.'],
} as const;

export function ClusterActions({ cluster }: { cluster: ClusterViewFragment }): ReactNode {
  const { id, uid, name, paused } = cluster;
  // The uid keeps a dialog that was left open from acting on a new cluster of the same name.
  const target = (): TargetInput => ({ id, expectedUid: uid });
  const member = cluster.__typename === 'KarmadaCluster';
  const mutation = member
    ? cluster.cordoned
      ? 'uncordonCluster'
      : 'cordonCluster'
    : paused
      ? 'resumeCluster'
      : 'pauseCluster';
  const [verb, past, document, about] = SWITCHES[mutation];
  const removal = member ? 'Unjoin' : 'Delete';

  return (
    <>
      <ActionButton
        label={verb}
        permit={permitFor(cluster, mutation)}
        dialog={
          <ActionForm
            title={`${verb} ${name}`}
            about={about}
            verb={verb}
            mutation={document}
            input={target}
            done={() => `${past} ${name}.`}
          />
        }
      />
      <ActionButton
        label={removal}
        className="bad"
        permit={permitFor(cluster, 'deleteCluster')}
        dialog={
          <ActionForm
            title={`${removal} ${name}`}
            about={
              member
                ? 'Karmada stops managing it. The cluster itself stays.'
                : 'Its machines are destroyed, with everything on them. This cannot be undone.'
            }
            verb={removal}
            mutation={DeleteDocument}
            input={target}
            confirmWith={name}
            done={() => {
              location.assign(href('/'));
              return `${member ? 'Unjoining' : 'Deleting'} ${name}.`;
            }}
          />
        }
      />
    </>
  );
}
