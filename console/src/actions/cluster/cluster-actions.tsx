import type { ReactNode } from 'react';
import { ActionButton, type Look, permitFor } from '../../form/action-button';
import { ActionForm } from '../../form/action-form';
import {
  type ClusterViewFragment,
  CordonDocument,
  DeleteDocument,
  KubeconfigDocument,
  PauseDocument,
  ResumeDocument,
  type SubjectFragment,
  type TargetInput,
  UncordonDocument,
} from '../../generated/operations';
import { href } from '../../shell/route';
import { qualifiedName } from '../../ui/format';
import { LabelsButton } from '../metadata';
import { EditButton } from './edit';
import { UpgradeButton } from './upgrade';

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

/** The uid keeps a dialog that was left open from acting on a new cluster of the same name. */
const targetOf = ({ id, uid }: SubjectFragment): TargetInput => ({ id, expectedUid: uid });

export function ClusterActions({ cluster }: { cluster: ClusterViewFragment }): ReactNode {
  const member = cluster.__typename === 'KarmadaCluster';
  return (
    <>
      <UpgradeButton cluster={cluster} />
      <EditButton cluster={cluster} />
      <LabelsButton resource={cluster} />
      <KubeconfigButton cluster={cluster} />
      {member ? (
        <SwitchButton cluster={cluster} mutation={cluster.cordoned ? 'uncordonCluster' : 'cordonCluster'} />
      ) : (
        <SwitchButton cluster={cluster} mutation={cluster.paused ? 'resumeCluster' : 'pauseCluster'} />
      )}
      <DeleteButton cluster={cluster} member={member} />
    </>
  );
}

export function SwitchButton({
  cluster,
  mutation,
  ...look
}: Look & { cluster: SubjectFragment; mutation: keyof typeof SWITCHES }): ReactNode {
  const [verb, past, document, about] = SWITCHES[mutation];
  const dialog = (
    <ActionForm
      title={`${verb} ${qualifiedName(cluster)}`}
      about={about}
      verb={verb}
      mutation={document}
      input={() => targetOf(cluster)}
      done={() => `${past} ${qualifiedName(cluster)}.`}
    />
  );
  return <ActionButton label={verb} permit={permitFor(cluster, mutation)} dialog={dialog} {...look} />;
}

function DeleteButton({ cluster, member }: { cluster: SubjectFragment; member: boolean }): ReactNode {
  const verb = member ? 'Unjoin' : 'Delete';
  const dialog = (
    <ActionForm
      title={`${verb} ${qualifiedName(cluster)}`}
      about={
        member
          ? 'Karmada stops managing it. The cluster itself stays.'
          : 'Its machines are destroyed, with everything on them. This cannot be undone.'
      }
      verb={verb}
      mutation={DeleteDocument}
      input={() => targetOf(cluster)}
      confirm={() => ({ text: cluster.name })}
      done={() => `${member ? 'Unjoining' : 'Deleting'} ${qualifiedName(cluster)}.`}
      next={() => href('/')}
    />
  );
  return (
    <ActionButton label={verb} className="bad" permit={permitFor(cluster, 'deleteCluster')} dialog={dialog} />
  );
}

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  link.click();
  URL.revokeObjectURL(link.href);
}

function KubeconfigButton({ cluster }: { cluster: SubjectFragment }): ReactNode {
  const dialog = (
    <ActionForm
      title={`Download the kubeconfig of ${qualifiedName(cluster)}`}
      about="It usually holds the credentials of the cluster's administrator. The gateway logs that you have taken it."
      verb="Download"
      mutation={KubeconfigDocument}
      reads
      input={() => targetOf(cluster)}
      done={({ kubeconfig }) => {
        download(`${cluster.name}.kubeconfig`, kubeconfig ?? '');
        return `Fetched the kubeconfig of ${qualifiedName(cluster)}.`;
      }}
    />
  );
  return <ActionButton label="Kubeconfig" permit={permitFor(cluster, 'fetchKubeconfig')} dialog={dialog} />;
}
