import type { ReactNode } from 'react';
import { ClusterActions } from '../actions/cluster/cluster-actions';
import { useLive } from '../api/live';
import { nameOfType } from '../fleet/cluster-query';
import { ClusterDocument, type ClusterViewFragment } from '../generated/operations';
import { KubeKeyPanels } from '../kubekey/panels';
import { ProblemPanel } from '../problems/problem-list';
import { ResourcePage } from '../resource/resource-page';
import { href } from '../shell/route';
import { count, sentenceCase } from '../ui/format';
import { Facts } from '../ui/page';
import { linkTo } from '../ui/resource-link';
import { Capacity } from './capacity';
import { ClusterBadges, nodesOf, versionOf } from './figures';
import { Graph } from './graph';
import { NodePools } from './node-pools';
import { tabsOf } from './tabs';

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
      tabs={found ? tabsOf(found) : undefined}
    >
      {(cluster) => (
        <>
          <ProblemPanel problems={problems?.nodes} aside={more} />
          <Facts facts={factsOf(cluster)} />
          {cluster.__typename === 'KarmadaCluster' ? (
            <Capacity resources={cluster.resources} />
          ) : (
            <NodePools cluster={cluster} />
          )}
          <Graph cluster={cluster} />
          {cluster.__typename === 'CapiCluster' && cluster.infrastructure?.__typename === 'KKCluster' && (
            <KubeKeyPanels cluster={cluster.infrastructure} />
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
