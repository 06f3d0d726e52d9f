import type { ReactNode } from 'react';
import { ReleaseButton } from '../actions/claim';
import { useLive } from '../api/live';
import { ObjectDocument, type ObjectSubscription } from '../generated/operations';
import { ProblemPanel } from '../problems/problem-list';
import { sentenceCase } from '../ui/format';
import { Facts } from '../ui/page';
import { linkTo, ResourceLink } from '../ui/resource-link';
import { stateOf, Status } from '../ui/status';
import { ResourcePage } from './resource-page';

type AnyResource = Extract<ObjectSubscription['live']['node'], { id: string }>;

function factsOf(resource: AnyResource): Record<string, ReactNode> {
  switch (resource.__typename) {
    case 'Machine':
      return {
        Cluster: linkTo(resource.cluster),
        Role: sentenceCase(resource.role),
        Version: resource.version,
        Node: resource.nodeName,
        Addresses: [...new Set(resource.addresses.map(({ address }) => address))].join(', '),
        'Provider ID': resource.providerID,
        Infrastructure: resource.infrastructure && <ResourceLink to={resource.infrastructure} full />,
      };
    case 'IPAddress':
    case 'IPAddressClaim':
      return {
        Address: 'address' in resource ? resource.address : (resource.ipAddress?.address ?? 'None yet'),
        Pool: linkTo(resource.pool),
        Machine: linkTo(resource.machine),
        Cluster: linkTo(resource.cluster),
      };
    default:
      return {};
  }
}

function ownersOf({ owners }: AnyResource): ReactNode {
  if (owners.length === 0) return null;
  return owners.map(({ kind, name, state, resource }, position) => (
    <div key={position}>
      {resource ? <ResourceLink to={resource} full /> : `${kind ?? ''} ${name} (${state.toLowerCase()})`}
    </div>
  ));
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
      actions={(resource) => resource.__typename === 'IPAddressClaim' && <ReleaseButton claim={resource} />}
      badges={(resource) =>
        (resource.ready !== null || 'phase' in resource) && <Status {...stateOf(resource)} />
      }
    >
      {(resource) => (
        <>
          <ProblemPanel problems={resource.problems} />
          <Facts
            facts={{
              ...factsOf(resource),
              'Owned by': ownersOf(resource),
            }}
          />
        </>
      )}
    </ResourcePage>
  );
}
