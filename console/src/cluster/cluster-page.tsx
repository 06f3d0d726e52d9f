import type { ReactNode } from 'react';
import { ClusterActions } from '../actions/cluster-actions';
import { ScaleButton } from '../actions/scale';
import { useLive } from '../api/live';
import { nameOfType } from '../fleet/cluster-query';
import { ClusterDocument, type ClusterViewFragment } from '../generated/operations';
import { HEALTHS, Status } from '../ui/status';
import { ProblemPanel } from '../problems/problem-list';
import { ResourcePage } from '../resource/resource-page';
import { href } from '../shell/route';
import { count, sentenceCase } from '../ui/format';
import { Facts, Panel } from '../ui/page';
import { linkTo, ResourceLink } from '../ui/resource-link';
import { Table } from '../ui/table';
import { Capacity } from './capacity';
import { Graph } from './graph';
import { ClusterBadges, nodesOf, versionOf } from './parts';

export function ClusterPage({ id }: { id: string }): ReactNode {
  const live = useLive(ClusterDocument, { id });
  const { cluster: found, problems } = live.data ?? {};
  const more = problems && problems.totalCount > problems.nodes.length && (
    <a href={href('/problems', { cluster: id })}>All {count(problems.totalCount)}</a>
  );
  return (
    <ResourcePage
      id={id}
      live={live}
      resource={found}
      noun={found?.type === 'KARMADA' ? nameOfType(found.type) : undefined}
      badges={(cluster) => <ClusterBadges cluster={cluster} />}
      actions={(cluster) => <ClusterActions cluster={cluster} />}
    >
      {(cluster) => (
        <>
          <ProblemPanel problems={problems?.nodes} aside={more} />
          <Facts facts={factsOf(cluster)} />
          <Graph cluster={cluster} />
          {cluster.__typename === 'KarmadaCluster' ? (
            <Capacity resources={cluster.resources} />
          ) : (
            <NodePools cluster={cluster} />
          )}
        </>
      )}
    </ResourcePage>
  );
}

function factsOf(cluster: ClusterViewFragment): Record<string, ReactNode> {
  return {
    Type: nameOfType(cluster.type),
    Provider: cluster.provider,
    Phase: sentenceCase(cluster.phase),
    Version: versionOf(cluster),
    'Nodes ready': nodesOf(cluster),
    Endpoint: cluster.endpoint,
    ...(cluster.__typename === 'CapiCluster' && {
      Class: linkTo(cluster.clusterClass),
      Infrastructure: linkTo(
        cluster.infrastructure && { ...cluster.infrastructure, name: cluster.infrastructure.kind },
      ),
      Pods: cluster.podCidrs.join(', '),
      Services: cluster.serviceCidrs.join(', '),
    }),
    ...(cluster.__typename === 'KarmadaCluster' && {
      'Sync mode': cluster.syncMode && sentenceCase(cluster.syncMode),
      Region: cluster.region,
      Taints: cluster.taints.map(({ key, effect }) => `${key}:${effect}`).join(', '),
    }),
  };
}

function NodePools({ cluster }: { cluster: ClusterViewFragment }): ReactNode {
  if (!cluster.nodePools?.length) return null;
  return (
    <Panel title="Node pools">
      <Table
        label="Node pools"
        rows={cluster.nodePools}
        keyOf={({ id }) => id}
        columns={[
          { title: 'Name', cell: ({ name }) => name, className: 'name' },
          {
            title: 'Role',
            cell: ({ role, autoscaled }) => `${sentenceCase(role)}${autoscaled ? ', autoscaled' : ''}`,
          },
          { title: 'Object', cell: ({ resource }) => resource && <ResourceLink to={resource} full /> },
          { title: 'Version', cell: versionOf },
          { title: 'Nodes ready', cell: nodesOf, className: 'number' },
          { title: 'State', cell: ({ health }) => health && <Status {...HEALTHS[health]} /> },
          { title: 'Actions', cell: (pool) => <ScaleButton pool={pool} />, className: 'number' },
        ]}
      />
    </Panel>
  );
}
