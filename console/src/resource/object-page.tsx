import type { ReactNode } from 'react';
import { ReleaseButton } from '../actions/addresses/claim';
import { MachineButton } from '../actions/machine';
import { LabelsButton } from '../actions/metadata';
import { useLive } from '../api/live';
import { ObjectDocument } from '../generated/operations';
import { KubeKeyPanels } from '../kubekey/panels';
import { ProblemPanel } from '../problems/problem-list';
import { Facts } from '../ui/page';
import { stateOf, Status } from '../ui/status';
import { type AnyResource, factsOf } from './facts';
import { ResourcePage } from './resource-page';

function actionsOf(resource: AnyResource): ReactNode {
  return (
    <>
      <LabelsButton resource={resource} />
      {resource.__typename === 'IPAddressClaim' && <ReleaseButton claim={resource} leaves />}
      {resource.__typename === 'Machine' &&
        (['replaceMachine', 'removeMachine'] as const).map((mutation) => (
          <MachineButton key={mutation} mutation={mutation} machine={resource} cluster={resource.cluster} />
        ))}
    </>
  );
}

/** For every kind that has no page of its own. */
export function ObjectPage({ id }: { id: string }): ReactNode {
  const live = useLive(ObjectDocument, { id });
  const node = live.data?.node;
  return (
    <ResourcePage
      id={id}
      live={live}
      resource={node && 'id' in node ? node : null}
      actions={actionsOf}
      badges={(resource) =>
        (resource.ready !== null || 'phase' in resource) && <Status {...stateOf(resource)} />
      }
    >
      {(resource) => (
        <>
          <ProblemPanel problems={resource.problems} />
          <Facts facts={factsOf(resource)} />
          {resource.__typename === 'KKCluster' && <KubeKeyPanels cluster={resource} />}
        </>
      )}
    </ResourcePage>
  );
}
